package formula

import (
	"errors"
	"fmt"
	"math/big"
	"slices"

	"example.com/regress/cmd/internal/table"
	"example.com/regress/matrix/exact"
	"example.com/regress/matrix/show"
)

// Fractions grow as they are eliminated: those of (XᵀX)⁻¹ are about as long as one from each column, twice over.
const (
	maxExactColumns = 20   // of X, and of Y
	maxExactBits    = 3322 // in all the columns together, each over its common denominator: 1000 digits
)

var errTooLong = errors.New("the fractions pass the limit of 1000 digits that --exact has: " +
	"round the data, lower the powers, or leave the flag out")

// checkExact refuses a model that has no exact form, or too large a one.
func (d *Data) checkExact() error {
	if n := max(len(d.x), len(d.y)); n > maxExactColumns {
		return fmt.Errorf("--exact has a limit of %d columns, and this model has %d: leave the flag out", maxExactColumns, n)
	}
	for _, v := range d.inUse() {
		for _, n := range v.all() {
			if n.kind == call && n.text != "I" && n.text != "factor" {
				return d.errorAt(n.pos, "--exact needs fractions, and %s is irrational: leave out the flag or the term",
					show.Safe(n.String()))
			}
		}
	}
	return nil
}

// Exact returns X and Y as fractions, computed from the file's decimals with no rounding. The file must have been
// read with the option Exact.
func (d *Data) Exact() (x, y *exact.Matrix, err error) {
	if !d.exact {
		return nil, nil, errors.New("the file was not read for --exact")
	}
	rows, bits := d.table.Rows(), 0
	var columns [][]*big.Rat
	for _, p := range slices.Concat(d.x, d.y) {
		column, denominator, longest := make([]*big.Rat, rows), big.NewInt(1), 0
		for row := range column {
			if column[row], err = d.exactProduct(p, row); err != nil {
				return nil, nil, fmt.Errorf("%s on line %d: %w", show.Safe(p.name()), d.Line(row), err)
			}
			lacking := new(big.Rat).SetFrac(denominator, column[row].Denom()).Denom()
			denominator.Mul(denominator, lacking) // the least common multiple so far
			longest = max(longest, column[row].Num().BitLen()-column[row].Denom().BitLen())
			if bits+longest+denominator.BitLen() > maxExactBits {
				return nil, nil, fmt.Errorf("with %s, %w", show.Safe(p.name()), errTooLong)
			}
		}
		columns, bits = append(columns, column), bits+longest+denominator.BitLen()
	}
	x = exact.New(rows, len(d.x), func(i, j int) *big.Rat { return columns[j][i] })
	y = exact.New(rows, len(d.y), func(i, j int) *big.Rat { return columns[len(d.x)+j][i] })
	return x, y, nil
}

func (d *Data) exactProduct(p product, row int) (*big.Rat, error) {
	result := exact.Int(1)
	for _, part := range p {
		if part.levels != nil {
			result = exact.Mul(result, exact.Int(int(part.reader(d.columns.input)(row))))
			continue
		}
		x, err := d.exactValue(part.node, row)
		if err != nil {
			return nil, err
		}
		result = exact.Mul(result, x)
	}
	return result, nil
}

// exactValue is compile, in fractions and for one row.
func (d *Data) exactValue(n *node, row int) (*big.Rat, error) {
	switch n.kind {
	case name:
		return d.columns[pick{name: n.text}].Exact(row)
	case number:
		if x, ok := table.Fraction(n.text); ok {
			return x, nil
		}
		return nil, errTooLong
	}
	args := make([]*big.Rat, len(n.args))
	for i, arg := range n.args {
		var err error
		if args[i], err = d.exactValue(arg, row); err != nil {
			return nil, err
		}
		if length(args[i]) > 2*maxExactBits {
			return nil, errTooLong
		}
	}
	switch n.kind {
	case '+':
		return exact.Add(args[0], args[1]), nil
	case '-':
		return exact.Sub(args[0], args[1]), nil
	case '*':
		return exact.Mul(args[0], args[1]), nil
	case '/':
		return exactQuotient(args[0], args[1])
	case '^':
		return exactPower(args[0], args[1])
	case negation:
		return new(big.Rat).Neg(args[0]), nil
	}
	return args[0], nil // in brackets, or in I( )
}

func length(x *big.Rat) int { return x.Num().BitLen() + x.Denom().BitLen() }

func exactQuotient(a, b *big.Rat) (*big.Rat, error) {
	if b.Sign() == 0 {
		return nil, errors.New("it divides by zero")
	}
	return exact.Quo(a, b), nil
}

func exactPower(x, p *big.Rat) (*big.Rat, error) {
	if !p.IsInt() {
		return nil, errors.New("--exact needs fractions, so a power must be a whole number: leave out the flag or the term")
	}
	n := new(big.Int).Abs(p.Num())
	if n.BitLen() > 16 || int(n.Int64())*length(x) > 2*maxExactBits {
		return nil, errTooLong
	}
	power := new(big.Rat).SetFrac(new(big.Int).Exp(x.Num(), n, nil), new(big.Int).Exp(x.Denom(), n, nil))
	if p.Sign() < 0 {
		return exactQuotient(exact.Int(1), power)
	}
	return power, nil
}

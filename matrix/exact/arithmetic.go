package exact

import (
	"math"
	"math/big"
)

// Int returns n as a rational.
func Int(n int) *big.Rat { return big.NewRat(int64(n), 1) }

// Add returns a + b.
func Add(a, b *big.Rat) *big.Rat { return new(big.Rat).Add(a, b) }

// Sub returns a − b.
func Sub(a, b *big.Rat) *big.Rat { return new(big.Rat).Sub(a, b) }

// Mul returns ab.
func Mul(a, b *big.Rat) *big.Rat { return new(big.Rat).Mul(a, b) }

// Quo returns a/b. Where that does not exist, or a or b does not, it is nil: the rationals' NaN.
func Quo(a, b *big.Rat) *big.Rat {
	if a == nil || b == nil || b.Sign() == 0 {
		return nil
	}
	return new(big.Rat).Quo(a, b)
}

// Float returns the float64 nearest to a, and NaN for nil.
func Float(a *big.Rat) float64 {
	if a == nil {
		return math.NaN()
	}
	x, _ := a.Float64()
	return x
}

// Add returns A + B.
func (A *Matrix) Add(B *Matrix) *Matrix {
	mustMatch(A.rows, B.rows)
	mustMatch(A.cols, B.cols)
	return New(A.rows, A.cols, func(i, j int) *big.Rat { return Add(A.at(i, j), B.at(i, j)) })
}

// Sub returns A − B.
func (A *Matrix) Sub(B *Matrix) *Matrix { return A.Add(B.Scale(Int(-1))) }

// Scale returns cA.
func (A *Matrix) Scale(c *big.Rat) *Matrix {
	return New(A.rows, A.cols, func(i, j int) *big.Rat { return Mul(c, A.at(i, j)) })
}

// Mul returns the product AB. Reducing a fraction is slow, so it works over common denominators, in whole
// numbers, and reduces each entry once.
func (A *Matrix) Mul(B *Matrix) *Matrix {
	mustMatch(A.cols, B.rows)
	a, aDenominator := A.whole()
	b, bDenominator := B.whole()
	denominator := new(big.Int).Mul(aDenominator, bDenominator)
	var sum, term big.Int
	return New(A.rows, B.cols, func(i, j int) *big.Rat {
		sum.SetInt64(0)
		for k := range A.cols {
			sum.Add(&sum, term.Mul(&a[i*A.cols+k], &b[k*B.cols+j]))
		}
		return new(big.Rat).SetFrac(&sum, denominator)
	})
}

// whole returns the entries' numerators over their least common denominator.
func (A *Matrix) whole() (numerators []big.Int, denominator *big.Int) {
	denominator = big.NewInt(1)
	var common big.Int
	for _, a := range A.entries {
		if !a.IsInt() {
			common.GCD(nil, nil, denominator, a.Denom())
			denominator.Mul(denominator, common.Quo(a.Denom(), &common))
		}
	}
	numerators = make([]big.Int, len(A.entries))
	for i, a := range A.entries {
		numerators[i].Mul(a.Num(), common.Quo(denominator, a.Denom()))
	}
	return numerators, denominator
}

// Gram returns AᵀA.
func (A *Matrix) Gram() *Matrix { return A.T().Mul(A) }

// Trace returns the sum of the diagonal.
func (A *Matrix) Trace() *big.Rat {
	mustMatch(A.rows, A.cols)
	trace := new(big.Rat)
	for i := range A.rows {
		trace.Add(trace, A.at(i, i))
	}
	return trace
}

// Means returns the row of the columns' means.
func (A *Matrix) Means() *Matrix {
	return Ones(A.rows).T().Mul(A).Scale(big.NewRat(1, int64(A.rows)))
}

// Deviations returns A with each column less its mean.
func (A *Matrix) Deviations() *Matrix { return A.Sub(Ones(A.rows).Mul(A.Means())) }

package formula

import (
	"errors"
	"slices"
	"strings"

	"example.com/regress/matrix"
	"example.com/regress/matrix/show"
)

// A linear is a sum of multiples of the coefficients, with a constant in its last place.
type linear []float64

func (a linear) plus(k float64, b linear) linear {
	sum := slices.Clone(a)
	for j := range sum {
		sum[j] += float64(k * b[j])
	}
	return sum
}

func (a linear) times(k float64) linear { return make(linear, len(a)).plus(k, a) }

// constant returns the last place, and whether that is all there is.
func (a linear) constant() (float64, bool) {
	last := len(a) - 1
	return a[last], !slices.ContainsFunc(a[:last], func(x float64) bool { return x != 0 })
}

// Hypothesis turns equations in the names of the coefficients, such as "x1 = x2" or "2*x3 + x4 = 1", into Lβ = c.
// Without an = the right side is 0. The name of a category stands for all its coefficients.
func (d *Data) Hypothesis(equations ...string) (L *matrix.Dense, c []float64, err error) {
	var rows [][]float64
	for _, text := range equations {
		h, p := hypothesis{d, source(text)}, newParser(source(text))
		p.levels = true
		var chains [][]*node
		for len(chains) == 0 || p.accept(',') {
			sides := []*node{p.expression(0)}
			for p.accept('=') {
				sides = append(sides, p.expression(0))
			}
			chains = append(chains, sides)
		}
		if p.expect(end, "an equation such as a = b or 2*a + b = 1"); p.err != nil {
			return nil, nil, p.err
		}
		for _, sides := range chains {
			zeros, err := h.chain(sides, 2*maxColumns-len(rows))
			if err != nil {
				return nil, nil, err
			}
			for _, zero := range zeros {
				k, _ := zero.constant()
				rows, c = append(rows, zero[:len(zero)-1]), append(c, 0-k)
			}
		}
	}
	if rows == nil {
		return nil, nil, errors.New("there is no hypothesis to test")
	}
	return matrix.FromRows(rows), c, nil
}

// A hypothesis is the text of some equations about a model.
type hypothesis struct {
	data *Data
	source
}

// chain returns the sums that a = b = … says are zero, if there is room for them.
func (h hypothesis) chain(sides []*node, room int) (zeros []linear, err error) {
	if len(sides) == 1 {
		sides = append(sides, &node{kind: number})
	}
	// Each side is compared with the last. A whole category can only be compared with a number, so that goes last.
	if sides[0].kind == number {
		slices.Reverse(sides)
	}
	last := sides[len(sides)-1]
	right, err := h.linear(last)
	if err != nil {
		return nil, err
	}
	_, toConstant := right.constant()
	for _, side := range sides[:len(sides)-1] {
		if len(zeros) >= room {
			return nil, h.errorAt(side.pos, "there are more equations than the limit of %d", 2*maxColumns)
		}
		if columns, err := h.find(side); err == nil && toConstant {
			for _, j := range columns {
				zeros = append(zeros, h.unit(j).plus(-1, right))
			}
			continue
		}
		left, err := h.linear(side)
		if err != nil {
			return nil, err
		}
		zeros = append(zeros, left.plus(-1, right))
	}
	for _, zero := range zeros {
		if slices.ContainsFunc(zero, notFinite) {
			return nil, h.errorAt(last.pos, "this equation divides by zero, or has too large a number")
		}
	}
	if !slices.ContainsFunc(sides, func(n *node) bool { return len(n.names()) > 0 }) {
		return nil, h.errorAt(last.pos, "this equation names no coefficient")
	}
	return zeros, nil
}

// unit returns coefficient j alone, or for j just past the last one, the constant 1.
func (h hypothesis) unit(j int) linear {
	a := make(linear, h.data.coefficients()+1)
	a[j] = 1
	return a
}

// linear returns the sum that n stands for.
func (h hypothesis) linear(n *node) (linear, error) {
	if isConstant(n) {
		return h.unit(h.data.coefficients()).times(compile(n, nil)(0)), nil
	}
	if !strings.ContainsRune("+-*/(n", n.kind) {
		columns, err := h.find(n)
		if err != nil {
			return nil, err
		}
		if len(columns) > 1 {
			return nil, h.errorAt(n.pos, "this stands for %d coefficients: test it alone, or name one, such as %s",
				len(columns), show.Safe(h.data.coefficientName(columns[0])))
		}
		return h.unit(columns[0]), nil
	}
	args := make([]linear, len(n.args))
	for i, arg := range n.args {
		var err error
		if args[i], err = h.linear(arg); err != nil {
			return nil, err
		}
	}
	a, b := args[0], args[len(args)-1]
	ka, aConstant := a.constant()
	kb, bConstant := b.constant()
	switch {
	case n.kind == brackets:
		return a, nil
	case n.kind == negation:
		return a.times(-1), nil
	case n.kind == '+':
		return a.plus(1, b), nil
	case n.kind == '-':
		return a.plus(-1, b), nil
	case n.kind == '*' && aConstant:
		return b.times(ka), nil
	case n.kind == '*' && bConstant:
		return a.times(kb), nil
	case bConstant:
		return a.times(1 / kb), nil
	}
	return nil, h.errorAt(n.pos, "this is not linear in the coefficients: "+
		"multiply and divide only by numbers; an interaction is a:b")
}

// isConstant reports whether n is arithmetic on numbers alone, such as 1/3 or log(2).
func isConstant(n *node) bool {
	switch n.kind {
	case name, dot, level, ':':
		return false
	case call:
		if functions[n.text] == nil || len(n.args) > 1 {
			return false
		}
	}
	for _, arg := range slices.Backward(n.args) { // a long sum leans left, so this soon finds a name
		if !isConstant(arg) {
			return false
		}
	}
	return true
}

package formula

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"example.com/regress/cmd/internal/table"
	"example.com/regress/matrix"
	"example.com/regress/matrix/show"
)

var functions = map[string]func(float64) float64{
	"log": math.Log, "sqrt": math.Sqrt, "exp": math.Exp, "I": func(x float64) float64 { return x },
}

// A reader gives a number for each row.
type reader func(row int) float64

// An input gives the reader of a column of the file.
type input func(pick) reader

func (c columns) input(p pick) reader { return c[p].At }

// compile returns the reader of the arithmetic in n.
func compile(n *node, in input) reader {
	switch n.kind {
	case name:
		return in(pick{name: n.text})
	case number:
		return func(int) float64 { return n.value }
	}
	a := compile(n.args[0], in)
	switch n.kind {
	case brackets:
		return a
	case negation:
		return func(row int) float64 { return -a(row) }
	case call:
		f := functions[n.text]
		return func(row int) float64 { return f(a(row)) }
	}
	b, op := compile(n.args[1], in), operators[n.kind]
	return func(row int) float64 { return op(a(row), b(row)) }
}

var operators = map[rune]func(a, b float64) float64{
	'+': func(a, b float64) float64 { return a + b },
	'-': func(a, b float64) float64 { return a - b },
	'*': func(a, b float64) float64 { return a * b },
	'/': func(a, b float64) float64 { return a / b },
	'^': power,
}

// power returns xᵖ. For a small whole p it carries the rounding error of each product along, and so rounds only
// once. math.Pow rounds at every step, and a polynomial of high degree magnifies that.
func power(x, p float64) float64 {
	if p < 1 || p > 64 || p != math.Trunc(p) {
		return math.Pow(x, p)
	}
	hi, lo := x, 0.0
	for range int(p) - 1 {
		product := float64(hi * x)
		hi, lo = product, math.FMA(lo, x, math.FMA(hi, x, -product))
	}
	return hi + lo
}

// reader returns the part's value in each row.
func (p part) reader(in input) reader {
	if p.levels == nil {
		return compile(p.node, in)
	}
	level := in(pickOf(p.variable, p.names()[0]))
	return func(row int) float64 {
		if level(row) == float64(p.level) {
			return 1
		}
		return 0
	}
}

// fill writes the product's value in each row. It returns the first row where that is not finite, or −1.
func (p product) fill(column []float64, in input) int {
	for i, part := range p {
		value := part.reader(in)
		for row := range column {
			if i == 0 {
				column[row] = value(row)
			} else {
				column[row] *= value(row)
			}
		}
	}
	return slices.IndexFunc(column, notFinite)
}

func notFinite(x float64) bool { return math.IsNaN(x) || math.IsInf(x, 0) }

// build returns the matrix whose columns are the products. It makes a few at a time, in parallel, and then tells
// done, if there is one, how many are finished.
func build(products []product, t *table.Table, c columns, done func(finished int)) (*matrix.Dense, error) {
	parts := []*matrix.Dense{matrix.Generate(t.Rows(), 0, nil)}
	for few := range slices.Chunk(products, 4) {
		made, bad := make([]*matrix.Dense, len(few)), make([]int, len(few))
		matrix.InParallel(len(few), t.Rows(), func(j int) {
			made[j] = matrix.Generate(t.Rows(), 1, func(_ int, column []float64) { bad[j] = few[j].fill(column, c.input) })
		})
		for j, row := range bad {
			if row >= 0 {
				return nil, few[j].explain(row, t.Line(row), c)
			}
		}
		if parts = append(parts, made...); done != nil {
			done(len(parts) - 1)
		}
	}
	return matrix.Beside(parts...), nil
}

// explain says why the product has no value in a row, by finding the innermost step that has none.
func (p product) explain(row, line int, c columns) error {
	cause := "the result is too large: rescale the column"
	var cells []string
	for _, part := range slices.Backward(p) {
		if part.levels != nil {
			continue
		}
		for _, column := range slices.Backward(picks([]*variable{part.variable})) {
			cells = slices.Insert(cells, 0, table.Quote(column.name)+" is "+c[column].Text(row))
		}
		nodes := part.all()
		if i := slices.IndexFunc(nodes, func(n *node) bool { return notFinite(compile(n, c.input)(row)) }); i >= 0 {
			cause = cmp.Or(whyUndefined(nodes[i], compile(nodes[i].args[0], c.input)(row)), cause)
		}
	}
	place := "where"
	if line > 0 {
		place = fmt.Sprintf("on line %d, where", line)
	}
	return fmt.Errorf("%s has no value %s %s: %s", show.Safe(p.name()), place, show.List(cells), cause)
}

// whyUndefined names the fault in a step whose first argument is x, unless it is an overflow.
func whyUndefined(n *node, x float64) string {
	switch {
	case n.calls("log"):
		return "zero and negative numbers have no logarithm; correct the cell, or shift the column, as in log(x + 1)"
	case n.calls("sqrt"):
		return "a negative number has no square root; correct the cell, or shift the column"
	case n.kind == '/' || n.kind == '^' && x == 0:
		return "it divides by zero, or nearly; correct the cell, or leave the row out"
	case n.kind == '^' && x < 0:
		return "that power of a negative number is not real, or is too large"
	}
	return ""
}

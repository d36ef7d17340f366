package lesson

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"example.com/regress/cmd/internal/report"
	"example.com/regress/matrix"
	"example.com/regress/matrix/show"
)

// cell writes one entry.
func (v twin) cell(i, j int) string {
	if v.exact != nil {
		a := v.exact.At(i, j)
		if places, ends := a.FloatPrec(); v.decimals && ends && places <= 15 && math.Abs(v.float.At(i, j)) < 1e15 {
			return a.FloatString(places)
		}
		return fraction(a)
	}
	x := v.float.At(i, j)
	switch {
	case math.IsNaN(x):
		return "undefined"
	case x == 0 || v.scale != nil && math.Abs(x) <= 1e-11*math.Abs(v.scale(i, j)):
		return "0"
	}
	// A number that ends within ten digits is not rounded, nor are data and their sums that end within twelve.
	digits := 10
	if v.decimals {
		digits = 12
	}
	if short := strconv.FormatFloat(x, 'g', digits, 64); short == strconv.FormatFloat(x, 'g', 14, 64) && !strings.Contains(short, "e") {
		return short
	}
	// The whole part of a large result may end in rounding noise, so unlike that of the data it is not written out.
	switch size, fine := math.Abs(x), 0 < v.uncertainty && v.uncertainty < math.Abs(x)/10; {
	case fine && (size < 1e12 || v.uncertainty < 1e4 || v.decimals):
		return show.Within(x, v.uncertainty)
	case fine:
		return strconv.FormatFloat(x, 'e', show.Digits(x, v.uncertainty)-1, 64)
	case size >= 1e7 && !v.decimals:
		return strconv.FormatFloat(x, 'g', 5, 64)
	}
	return show.Number(x)
}

// String writes a number for a sentence.
func (v twin) String() string { return strings.ReplaceAll(v.cell(0, 0), "-", "−") }

// rounded writes a number for a sentence that interprets it, where a fraction would not help.
func (v twin) rounded() string { return scalarTwin(v.value(), nil).within(v.uncertainty).String() }

// gap stands among the indices from [abridge] for those that are left out.
const gap = -1

// abridge returns the indices from 0 to n−1 or, if there are more than most, the first few, a gap and the last.
func abridge(n, most int) (indices []int) {
	for i := range n {
		if n > most && i == min(most-2, 4) {
			return append(indices, gap, n-1)
		}
		indices = append(indices, i)
	}
	return indices
}

const mostRows = 12 // of a matrix or a table that is shown whole

// elide returns as much of a matrix as can be read, and asks for no other cell.
func elide(rows, cols int, brief bool, cell func(i, j int) string) report.Matrix {
	most, width := mostRows, 86
	if brief {
		most, width = 8, 42
	}
	down := abridge(rows, most)
	for ; ; most-- {
		across := abridge(cols, most)
		cells := matrix.Cells(len(down), len(across), func(i, j int) string {
			switch i, j := down[i], across[j]; {
			case i == gap && j == gap:
				return "⋱"
			case i == gap:
				return "⋮"
			case j == gap:
				return "⋯"
			default:
				return cell(i, j)
			}
		})
		if top, _, _ := strings.Cut(matrix.Bracket(cells), "\n"); show.Width(top) <= width || most == 3 {
			return report.Matrix{Rows: rows, Cols: cols, Cells: cells}
		}
	}
}

// A blackboard writes twins into a document.
type blackboard struct{ *report.Document }

// math adds an equation, as [report.Document.Math] does. A value is a twin, a float64, an int, a name or a
// report.Value. A result that is a fraction is followed by its decimal.
func (b blackboard) math(formula string, args ...any) {
	var values []report.Value
	for _, arg := range args {
		switch arg := arg.(type) {
		case twin:
			if arg.scalar {
				values = append(values, report.Number(arg.cell(0, 0)))
			} else {
				values = append(values, elide(arg.rows(), arg.cols(), arg.brief, arg.cell))
			}
		case float64:
			values = append(values, report.Number(decimal(arg)))
		case int:
			values = append(values, report.Number(strconv.Itoa(arg)))
		case string:
			values = append(values, report.Name(arg))
		default:
			values = append(values, arg.(report.Value))
		}
	}
	if strings.HasSuffix(formula, "= ?") {
		if last, ok := args[len(args)-1].(twin); ok && last.scalar && strings.Contains(last.String(), "/") {
			relation := " ≈ ?"
			if a, _ := new(big.Rat).SetString(strings.ReplaceAll(last.rounded(), "−", "-")); a != nil && a.Cmp(last.exact.At(0, 0)) == 0 {
				relation = " = ?"
			}
			formula, values = formula+relation, append(values, report.Number(last.rounded()))
		}
	}
	b.Math(formula, values...)
}

func decimal(x float64) string { return scalarTwin(x, nil).String() }

// table adds a table of n rows, abridged if there are many.
func (b blackboard) table(header []string, n int, row func(i int) []string, footer ...[]string) {
	rows := [][]string{header}
	for _, i := range abridge(n, mostRows) {
		if i == gap {
			rows = append(rows, strings.Split(strings.Repeat("⋮", len(header)), ""))
		} else {
			rows = append(rows, row(i))
		}
	}
	b.Table(append(rows, footer...))
}

// cellsOf writes numbers for a row of a table.
func cellsOf(label string, numbers ...twin) []string {
	row := []string{label}
	for _, v := range numbers {
		row = append(row, v.cell(0, 0))
	}
	return row
}

// series returns the formula and the values for n terms, of which at most most are written out. Each term
// starts with its sign, "+ " or "− ".
func series(n, most int, term func(i int) (string, []any)) (formula string, values []any) {
	for _, i := range abridge(n, most) {
		if i == gap {
			formula += " + ⋯"
			continue
		}
		f, v := term(i)
		formula, values = formula+" "+f, append(values, v...)
	}
	if rest, negative := strings.CutPrefix(formula, " − "); negative {
		return "−" + rest, values
	}
	return strings.TrimPrefix(formula, " + "), values
}

// signed returns "+ ?" or "− ?", and the size of v to go with it.
func signed(v twin) (string, report.Value) {
	if size, negative := strings.CutPrefix(v.String(), "−"); negative {
		return "− ?", report.Number(size)
	}
	return "+ ?", report.Number(v.String())
}

// subscript writes indices below the line, with a comma where they would run together.
func subscript(indices ...int) string {
	text := strings.Trim(fmt.Sprint(indices), "[]")
	if len(text) > 2*len(indices)-1 && len(indices) > 1 {
		return "_{" + strings.ReplaceAll(text, " ", ",") + "}"
	}
	return strings.Map(func(digit rune) rune { return '₀' + digit - '0' }, strings.ReplaceAll(text, " ", ""))
}

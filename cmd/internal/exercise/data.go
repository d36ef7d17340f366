package exercise

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"

	"example.com/regress/cmd/internal/lesson"
	"example.com/regress/cmd/internal/report"
	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
	"example.com/regress/mvreg"
	"example.com/regress/ols"
)

// The numbers in this file are small and whole, so float64 holds them and their sums of products exactly.

// level is that of every interval, and 1 − level that of every test.
const level = 0.95

func between(random *rand.Rand, least, most int) float64 {
	return float64(least + random.IntN(most-least+1))
}

// nonzero returns one of ±1, …, ±most.
func nonzero(random *rand.Rand, most int) float64 {
	return between(random, 1, most) * float64(2*random.IntN(2)-1)
}

// centred returns n numbers from −most to most that add up to 0, and are not all 0.
func centred(random *rand.Rand, n, most int) []float64 {
	for v := make([]float64, n); ; {
		v[0] = 0
		for i := 1; i < n; i++ {
			v[i] = between(random, -most, most)
			v[0] -= v[i]
		}
		if math.Abs(v[0]) <= float64(most) && slices.Max(v) > 0 {
			return v
		}
	}
}

// predictor returns n numbers from 0 to 8, with a whole mean and at least four different values.
func predictor(random *rand.Rand, n int) []float64 {
	for {
		x := centred(random, n, 4)
		slices.Sort(x)
		shift := between(random, 0, 1) - x[0]
		for i := range x {
			x[i] += shift
		}
		if x[n-1] <= 8 && len(slices.Compact(slices.Clone(x))) >= 4 {
			return x
		}
	}
}

// residuals returns numbers from −3 to 3 that are at right angles to the column of ones and to each predictor,
// or nil if it finds none.
func residuals(random *rand.Rand, predictors ...[]float64) []float64 {
	for range 100 {
		r := centred(random, len(predictors[0]), 3)
		if !slices.ContainsFunc(predictors, func(x []float64) bool { return matrix.Dot(x, r) != 0 }) {
			return r
		}
	}
	return nil
}

// response returns Y = XB + r for a whole B. Since Xᵀr = 0, that B is the least-squares fit of Y (step 2.6). It
// returns nil if r is nil, or if it finds no Y that stays between 0 and 15.
func response(random *rand.Rand, r []float64, predictors ...[]float64) []float64 {
	for try := 0; r != nil && try < 20; try++ {
		y, intercept := slices.Clone(r), between(random, 1, 12)
		for _, x := range predictors {
			slope := nonzero(random, 3)
			for i := range y {
				y[i] += slope * x[i]
			}
		}
		for i := range y {
			y[i] += intercept
		}
		if slices.Min(y) >= 0 && slices.Max(y) <= 15 {
			return y
		}
	}
	return nil
}

// A line is a data set with one predictor.
type line struct {
	x, y     []float64
	mean     float64 // of x
	sxx, ssr float64
}

// drawLine returns a data set of n rows whose x and SS_R are acceptable, and whose (XᵀX)⁻¹ is simple.
func drawLine(random *rand.Rand, n int, acceptable func(line) bool) line {
	for {
		l := line{x: predictor(random, n)}
		squares := matrix.Dot(l.x, l.x)
		l.mean = matrix.Mean(l.x)
		l.sxx = squares - float64(n)*l.mean*l.mean
		if l.sxx > 30 || !isSimple(big.NewRat(int64(squares), int64(n)*int64(l.sxx))) {
			continue
		}
		r := residuals(random, l.x)
		if l.ssr = matrix.Dot(r, r); r != nil && acceptable(l) {
			if l.y = response(random, r, l.x); l.y != nil {
				return l
			}
		}
	}
}

// isSquare reports whether a/b is the square of a fraction, as it is just when ab is a square.
func isSquare(a, b float64) bool {
	root := math.Round(math.Sqrt(a * b))
	return root*root == a*b
}

// A dataSet is the columns of a problem, and their fit in fractions.
type dataSet struct {
	columns []quantity
	*mvreg.Exact
}

// newDataSet fits columns of which the first k are predictors. It sorts the rows, so that two problems never
// differ in their order alone. ok is false if the predictors are dependent.
func newDataSet(k int, names []string, columns ...[]float64) (d dataSet, ok bool) {
	rows := make([][]float64, len(columns[0]))
	for i := range rows {
		rows[i] = matrix.FromColumns(columns...).Row(i)
	}
	slices.SortFunc(rows, slices.Compare)
	all := exact.FromRows(rows)
	for j, name := range names {
		d.columns = append(d.columns, quantity{name, all.Column(j)})
	}
	var err error
	d.Exact, err = mvreg.FitExact(all.Slice(0, len(rows), 0, k), all.Slice(0, len(rows), k, len(names)),
		ols.Predictors(names[:k]...), ols.Responses(names[k:]...))
	return d, err == nil
}

func (l line) dataSet() dataSet {
	d, _ := newDataSet(1, []string{"x", "y"}, l.x, l.y) // x is not constant
	return d
}

// explain returns the working of the given steps. The point, which may be nil, is where to predict.
func (d dataSet) explain(point *exact.Matrix, steps ...string) func(*report.Document) error {
	return func(doc *report.Document) error { return lesson.Solution(doc, d.Exact, level, point, steps...) }
}

// rounded returns the first response's fit in floating point, for what needs a distribution.
func (d dataSet) rounded() *ols.Model {
	m, err := d.Response(0).Rounded()
	if err != nil {
		panic(err) // only numbers out of float64's range could cause it
	}
	return m
}

// root returns √a: a fraction if it is one, and otherwise a float64.
func root(a *big.Rat) any {
	r := new(big.Rat).SetFrac(new(big.Int).Sqrt(a.Num()), new(big.Int).Sqrt(a.Denom()))
	if exact.Mul(r, r).Cmp(a) == 0 {
		return r
	}
	return math.Sqrt(exact.Float(a))
}

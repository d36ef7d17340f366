package ols_test

import (
	"errors"
	"math"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
	"example.com/regress/matrix/matrixtest"
	"example.com/regress/ols"
)

var allMethods = []ols.Method{ols.QR, ols.Cholesky, ols.Inverse}

// Every method, with and without an intercept, is held to exact arithmetic.
func TestAgreesWithExact(t *testing.T) {
	for seed := range uint64(60) {
		random := matrixtest.Seeded(seed)
		k := 1 + random.IntN(4)
		c := matrixtest.RandomCase(random, k+4+random.IntN(10), k, 1)
		options := []ols.Option{ols.Using(allMethods[seed%3])}
		if seed%2 == 1 {
			options = append(options, ols.NoIntercept())
		}
		e, point := exactFit(c, options...), matrixtest.Integers(random, 1, k)
		fit, leverage := e.Predict(point)
		for _, m := range []*ols.Model{floatFit(c, options...), matrixtest.Must(e.Rounded())} {
			at := matrixtest.Must(m.At(point.Dense()))
			for name, pair := range map[string][2]any{
				"B": {m.Coefficients(), e.Coefficients()}, "XB": {m.Fitted(), e.Fitted()}, "r": {m.Residuals(), e.Residuals()},
				"C": {m.C(), e.C()}, "Cov(B)": {m.Covariance(), e.Covariance()}, "R²": {m.RSquared(), e.RSquared()},
				"adjusted R²": {m.AdjustedRSquared(), e.AdjustedRSquared()}, "F": {m.OverallF().F, e.OverallF()},
				"xᵀB": {m.Predict(at, 0.9).Fit, fit}, "h": {at.Leverages(), leverage},
			} {
				matrixtest.Near(t, name, pair[0], pair[1], 11)
			}
		}
	}
}

// Whole numbers can be shifted by 10⁹, and scaled by a power of two, with no rounding. So nothing may be lost.
func TestShiftAndScaleCostNothing(t *testing.T) {
	c := matrixtest.RandomCase(matrixtest.Seeded(1), 50, 3, 1)
	plain, x := floatFit(c), c.Predictors.Dense()
	for _, scale := range []float64{1, 0x1p-400, 0x1p380} {
		moved := matrix.New(c.N, c.K, func(i, j int) float64 { return scale * (x.At(i, j) + 1e9) })
		m := matrixtest.Must(ols.Fit(moved, asFloats(c.Y)))
		want := matrixtest.Must(ols.FitExact(exact.FromDense(moved), c.Y)).Coefficients()
		for j, B := range m.Coefficients() {
			matrixtest.Near(t, "B", B, want.At(j, 0), 15)
		}
		matrixtest.Near(t, "t", m.TValues()[1:], plain.TValues()[1:], 14)
		matrixtest.Near(t, "leverages", m.Leverages(), plain.Leverages(), 14)
		matrixtest.Near(t, "studentized", m.Studentized(), plain.Studentized(), 12)
		matrixtest.Near(t, "F", m.Test(m.Term([]int{1, 3}, nil)).F, plain.Test(plain.Term([]int{1, 3}, nil)).F, 13)
		matrixtest.Near(t, "upper limits", m.Predict(matrixtest.Must(m.At(moved)), 0.95).Upper,
			plain.Predict(matrixtest.Must(plain.At(x)), 0.95).Upper, 14)
	}
}

func TestSameBitsOnAnyNumberOfCores(t *testing.T) {
	random := matrixtest.Seeded(2)
	x, y := matrixtest.Noise(random, 20_011, 4), matrixtest.Noise(random, 20_011, 1).Column(0)
	results := func(cores int) [][]float64 {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		m := matrixtest.Must(ols.Fit(x, y))
		return [][]float64{m.Coefficients(), m.StdErrors(), m.Residuals(), m.Leverages()}
	}
	if one := results(1); !reflect.DeepEqual(one, results(2)) || !reflect.DeepEqual(one, results(7)) {
		t.Error("the results depend on GOMAXPROCS")
	}
}

func TestModelDoesNotChange(t *testing.T) {
	y, names := []float64{1, 4, 3, 8, 9}, []string{"x"}
	m := matrixtest.Must(ols.Fit(matrixtest.Columns("five", "x"), y, ols.Predictors(names...)))
	before := m.String()
	y[0], names[0] = 100, "changed"
	var readers sync.WaitGroup
	for range 4 {
		readers.Add(1)
		go func() {
			defer readers.Done()
			for _, out := range [][]float64{m.Coefficients(), m.Residuals(), m.Effects(), m.Leverages(), m.StdErrors()} {
				clear(out)
			}
			clear(m.Names())
		}()
	}
	readers.Wait()
	if m.String() != before || m.Leverages()[0] == 0 || m.Residuals()[1] == 0 {
		t.Errorf("the model changed:\n%v", m)
	}
}

func TestBadInput(t *testing.T) {
	y, a := []float64{12.4, 15.1, 13.9, 18.2, 17.5}, []float64{1003.7, 1011.3, 1007.9, 1002.1, 1019.3}
	extra, total := []float64{0.7, 0.3, 1.1, 0.9, 0.2}, []float64{101.07, 101.43, 101.89, 101.11, 102.13}
	start, end := []float64{9997898.6, 6996129.6, 7422071.8, 6394610.6, 3485777.5}, []float64{9997986.8, 6996167.8, 7422138.0, 6394673.5, 3485828.7}
	for _, c := range []struct {
		x     *matrix.Dense
		y     []float64
		names string
		want  error
		says  string
	}{
		{matrix.FromColumns(a), y[:4], "a", ols.ErrLength, "y has 4 values and the predictors have 5"},
		{matrix.FromColumns(a), y, "a b", ols.ErrLength, "2 names for 1"},
		{matrix.FromColumns(a, []float64{1, 2, math.NaN(), 4, 5}), y, "a b", ols.ErrNotFinite, "b is NaN at index 2"},
		{matrix.FromColumns(a), []float64{1, math.Inf(-1), 3, 4, 5}, "a", ols.ErrNotFinite, "y is -Inf at index 1"},
		{matrix.FromColumns(a).Scale(1e200), y, "a", ols.ErrScale, "a is on a scale of 1e+203"},
		{matrix.FromColumns(a).Scale(1e-200), y, "a", ols.ErrScale, "rescale"},
		// The example with n = 3 and k = 3 that circulates with this derivation.
		{matrix.FromRows([][]float64{{1, 2, 3}, {4, 5, 7}, {9, 8, 1}}), y[:3], "a b c", ols.ErrTooFewRows, "3 rows cannot determine 4"},
		{matrix.FromColumns(), nil, "", ols.ErrTooFewRows, "0 rows"},
		{matrix.FromColumns(a, slices.Repeat([]float64{0.1}, 5)), y, "a rate", ols.ErrConstant, "rate = 0.1 in every row"},
		{matrix.FromColumns(a, make([]float64, 5)), y, "a zero", ols.ErrConstant, "zero = 0 in every row"},
		{matrix.FromColumns(a, extra, total), y, "base extra total", ols.ErrDependent, "total = 0.1·base + extra, so"},
		{matrix.FromColumns(start, end, []float64{88.2, 38.2, 66.2, 62.9, 51.2}), y, "start end duration", ols.ErrDependent, "duration = −start + end,"},
		{matrix.FromColumns([]float64{0, 10, 25, 37, 100}, a, []float64{32, 50, 77, 98.6, 212}), y, "C a F", ols.ErrDependent, "F = 32 + 1.8·C,"},
	} {
		for _, method := range allMethods {
			_, err := ols.Fit(c.x, c.y, ols.Predictors(strings.Fields(c.names)...), ols.Using(method))
			if !errors.Is(err, c.want) || !strings.Contains(err.Error(), c.says) {
				t.Errorf("%v: got %v, want %v with %q", method, err, c.want, c.says)
			}
		}
	}
	for _, c := range []struct {
		x, y []float64
		want error
	}{
		{a, y[:2], ols.ErrLength}, {a[:1], y[:1], ols.ErrTooFewRows},
		{[]float64{0.1, 0.1, 0.1}, y[:3], ols.ErrConstant}, {[]float64{1, math.NaN()}, y[:2], ols.ErrNotFinite},
	} {
		if _, err := ols.Simple(c.x, c.y); !errors.Is(err, c.want) {
			t.Errorf("Simple(%v, %v): got %v, want %v", c.x, c.y, err, c.want)
		}
	}
}

func TestManyRowsOfIndicatorsThatSumToOne(t *testing.T) {
	const n = 100_000
	x := matrix.New(n, 3, func(i, j int) float64 { return []float64{1, 0, 0}[(i*i/7+j)%3] })
	var dependent *ols.DependentError
	if _, err := ols.NewDesign(x); !errors.As(err, &dependent) || dependent.Equation() != "x3 = 1 − x1 − x2" {
		t.Errorf("got %v", err)
	}
}

// The expected coefficients are those from which each y was written down.
func TestRoundingIsNotAFinding(t *testing.T) {
	x := matrix.FromColumns([]float64{1.5, 2.7, 2.1, 4.4, 3.6, 5.9}, []float64{8, 3, 6, 5, 9, 2})
	nan := math.NaN()
	for _, c := range []struct {
		note      string
		y, B      []float64
		sigma, r2 float64
	}{
		{"is perfect", []float64{1.95, 3.27, 2.61, 5.14, 4.26, 6.79}, []float64{0.3, 1.1, 0}, 0, 1},
		{"y is constant", []float64{0.1, 0.1, 0.1, 0.1, 0.1, 0.1}, []float64{0.1, 0, 0}, 0, nan},
		{"y is constant", []float64{0.3, 0.30000000000000004, 0.3, 0.3, 0.3, 0.3}, []float64{0.3, 0, 0}, 0, nan},
		{"y is constant", make([]float64, 6), []float64{0, 0, 0}, 0, nan},
		{"No degrees of freedom", []float64{9.5, 5.7, 8.1}, []float64{0, 1, 1}, nan, 1},
	} {
		for _, method := range allMethods {
			m := matrixtest.Must(ols.Fit(x.Slice(0, len(c.y), 0, 2), c.y, ols.Using(method)))
			matrixtest.Near(t, c.note+": B", m.Coefficients(), c.B, 8)
			matrixtest.Near(t, c.note+": σ̂, R², t, p, F and Cook's distance",
				[]float64{m.Sigma(), m.RSquared(), m.TValues()[1], m.PValues()[1], m.OverallF().F, m.Cooks()[0]},
				[]float64{c.sigma, c.r2, nan, nan, nan, nan}, 17)
			for j, B := range m.Coefficients() {
				if c.B[j] == 0 && B != 0 {
					t.Errorf("%s by %v: B[%d] is the noise %g", c.note, method, j, B)
				}
			}
			if !strings.Contains(strings.Join(m.Notes(), " "), c.note) {
				t.Errorf("%v: the notes %q lack %q", method, m.Notes(), c.note)
			}
		}
	}
}

// Small is not the same as rounding: errors of 1e-11 on values near 1 are real, and so is a coefficient of 1
// in a response of 10¹³ when the data are whole numbers.
func TestSmallFindingsSurvive(t *testing.T) {
	x := matrixtest.Columns("five", "x")
	m := matrixtest.Must(ols.Fit(x, []float64{1, 2 + 1e-11, 3 - 2e-11, 4 + 1e-11, 5}))
	matrixtest.Near(t, "σ̂", m.Sigma(), math.Sqrt2*1e-11, 3)

	powers, ones := matrixtest.Columns("wampler1", powersOfX(10)), slices.Repeat([]float64{1}, 10)
	m = matrixtest.Must(ols.Fit(powers, powers.MulVec(ones)))
	matrixtest.Near(t, "B", m.Coefficients(), append([]float64{0}, ones...), 12)
}

func TestHypothesis(t *testing.T) {
	m := matrixtest.Must(ols.Fit(matrixtest.Columns("hald", "x1 x2 x3 x4"), matrixtest.Columns("hald", "y").Column(0)))
	first, second, sum := []float64{0, 1, -1, 0, 0}, []float64{0, 0, 0, 2, 1}, []float64{0, 0.1, -0.1, 0.6, 0.3}
	state := func(c []float64, L ...[]float64) (*ols.Hypothesis, error) { return m.Hypothesis(matrix.FromRows(L), c) }

	// The F and p are from linearHypothesis in R's package car.
	test := m.Test(matrixtest.Must(state([]float64{0, 0, 0, 1, 0.3}, first, first, make([]float64, 5), second, sum)))
	matrixtest.Near(t, "with redundant equations", []float64{test.F, test.DF1, test.P}, []float64{10.561458342210468, 2, 0.005694039517239274}, 10)

	if _, err := state([]float64{0, 0, 1, 0.4}, first, first, second, sum); !errors.Is(err, ols.ErrContradiction) || !strings.Contains(err.Error(), "equation 4") {
		t.Errorf("a contradiction gives %v", err)
	}
	if _, err := state([]float64{0}, make([]float64, 5)); !errors.Is(err, ols.ErrEmpty) {
		t.Errorf("0 = 0 gives %v", err)
	}
	if _, err := state([]float64{0}, first[:4]); !errors.Is(err, ols.ErrLength) {
		t.Errorf("a short row gives %v", err)
	}
}

// A type II test compares two smaller fits, and divides by the σ̂² of the whole.
func TestTermSetsAside(t *testing.T) {
	y := matrixtest.Columns("hald", "y").Column(0)
	fit := func(terms string) *ols.Model { return matrixtest.Must(ols.Fit(matrixtest.Columns("hald", terms), y)) }
	whole := fit("x1 x2 x1*x2")
	matrixtest.Near(t, "F", whole.Test(whole.Term([]int{1}, []int{3})).F, (fit("x2").SSR()-fit("x1 x2").SSR())/whole.Sigma2(), 12)
}

func TestOutside(t *testing.T) {
	x := matrix.FromColumns([]float64{1, 2, 3, 4, 5, 6}, []float64{1, 3, 2, 5, 4, 6})
	d := matrixtest.Must(ols.NewDesign(x))
	byRange, byLeverage := matrixtest.Must(d.At(matrix.FromRows([][]float64{{3, 3}, {1, 1}, {6, 6}, {1, 6}, {9, 9}}))).Outside()
	if !slices.Equal(byRange, []bool{false, false, false, false, true}) || !slices.Equal(byLeverage, []bool{false, false, false, true, true}) {
		t.Errorf("by range %v, by leverage %v", byRange, byLeverage)
	}
}

func TestRowsThatCannotBeChecked(t *testing.T) {
	m := matrixtest.Must(ols.Fit(matrixtest.Columns("anscombe", "x4"), matrixtest.Columns("anscombe", "y4").Column(0)))
	matrixtest.Near(t, "the lone x", []float64{m.Leverages()[7], m.Studentized()[7], m.Cooks()[7]}, []float64{1, math.NaN(), math.NaN()}, 17)

	m = matrixtest.Must(ols.Fit(matrixtest.Columns("five", "x"), []float64{0.1, 0.2, 7, 0.4, 0.5}))
	matrixtest.Near(t, "the one row off a line", m.Studentized()[2], math.Inf(1), 17)
}

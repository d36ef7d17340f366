package mvreg_test

import (
	"errors"
	"math"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
	"example.com/regress/matrix/matrixtest"
	"example.com/regress/mvreg"
	"example.com/regress/ols"
)

func TestWhatExistsWhenEIsSingular(t *testing.T) {
	x := matrix.FromColumns([]float64{1.5, 2.7, 2.1, 4.4, 3.6, 5.9, 5.2, 7.3}, []float64{8, 3, 6, 5, 9, 2, 7, 4})
	sand, silt := []float64{.52, .47, .49, .41, .38, .40, .31, .29}, []float64{.31, .33, .27, .35, .33, .29, .36, .34}
	clay, flat := []float64{.17, .20, .24, .24, .29, .31, .33, .37}, []float64{.1, .1, .1, .1, .1, .1, .1, .1}
	before, after := []float64{2.3, 2.9, 4.8, 4.1, 7.2, 5.9, 8.8, 8.1}, []float64{3.35, 4.79, 6.27, 7.18, 9.72, 10.03, 12.44, 13.21}
	perfect := []float64{1.95, 3.27, 2.61, 5.14, 4.26, 6.79, 6.02, 8.33}
	for _, c := range []struct {
		n     int
		Y     [][]float64
		names string
		r2    float64
		note  string
	}{
		{8, [][]float64{sand, before, silt, clay}, "sand before silt clay", math.NaN(), "A mix of sand, silt and clay is constant"},
		{8, [][]float64{sand, flat}, "sand flat", math.NaN(), "flat does not vary"},
		{8, [][]float64{before, sand, after}, "before sand after", 1, "give a mix of before and after exactly"},
		{8, [][]float64{perfect, sand}, "perfect sand", 1, "give perfect exactly"},
		{5, [][]float64{sand, silt, before}, "sand silt before", 1, "degrees of freedom, and there are 2"},
		{3, [][]float64{sand, silt, before}, "sand silt before", math.NaN(), "degrees of freedom, and there are 0"},
	} {
		for _, method := range []ols.Method{ols.QR, ols.Cholesky, ols.Inverse} {
			Y := matrix.FromColumns(c.Y...).Slice(0, c.n, 0, len(c.Y))
			m := matrixtest.Must(mvreg.Fit(x.Slice(0, c.n, 0, 2), Y, ols.Responses(strings.Fields(c.names)...), ols.Using(method)))
			matrixtest.Near(t, c.names+": r₁²", m.R1Squared(), c.r2, 17)
			if m.OverallTests() != nil || !strings.Contains(strings.Join(m.Notes(), " "), c.note) {
				t.Errorf("%s by %v: want no tests and the note %q, got\n%v", c.names, method, c.note, m)
			}
		}
	}
}

// When r₁² is within 10⁻¹⁶ of 1, neither λ₁ = r₁²/(1−r₁²) nor the small eigenvalue beside it may be lost. The
// expected values are the trace and the determinant, in exact arithmetic.
func TestNearlyPerfectMix(t *testing.T) {
	c := matrixtest.RandomCase(matrixtest.Seeded(3), 12, 2, 2)
	first := c.Y.Column(0)
	Y := exact.Beside(first.Add(c.Predictors.Column(0).Scale(exact.Int(1e9))), c.Y.Column(1))
	E := matrixtest.Must(mvreg.FitExact(c.Predictors, Y)).E()
	T := Y.Deviations().Gram()
	tests := matrixtest.Must(mvreg.Fit(c.Predictors.Dense(), Y.Dense())).OverallTests()
	matrixtest.Near(t, "Λ", tests.Wilks.Value, exact.Quo(E.Det(), T.Det()), 6)
	matrixtest.Near(t, "Σλ", tests.HotellingLawley.Value, E.Inverse().Mul(T.Sub(E)).Trace(), 11)
}

func TestOneResponseIsOLS(t *testing.T) {
	x, Y := matrixtest.Columns("hald", "x1 x2 x3 x4"), matrixtest.Columns("hald", "y")
	for _, options := range [][]ols.Option{nil, {ols.NoIntercept()}} {
		tests, F := matrixtest.Must(mvreg.Fit(x, Y, options...)).OverallTests(), matrixtest.Must(ols.Fit(x, Y.Column(0), options...)).OverallF()
		for _, test := range []mvreg.Test{tests.Wilks, tests.Pillai, tests.HotellingLawley, tests.Roy} {
			matrixtest.Near(t, "F", []float64{test.F, test.DF1, test.DF2}, []float64{F.F, F.DF1, F.DF2}, 12)
		}
	}
}

func TestUnitsDoNotMatter(t *testing.T) {
	x, Y := matrixtest.Columns("linnerud", "chins situps jumps"), matrixtest.Columns("linnerud", "weight waist pulse")
	moved := matrix.New(Y.Rows(), 3, func(i, j int) float64 { return []float64{0x1p300, 1, 0x1p-300}[j] * (Y.At(i, j) + 1e9) })
	got, want := matrixtest.Must(mvreg.Fit(x, moved)), matrixtest.Must(mvreg.Fit(x, Y))
	matrixtest.Near(t, "r²", got.Summary(0.95).CanonicalR2, want.Summary(0.95).CanonicalR2, 12)
}

func TestNoInterceptAndNoPredictors(t *testing.T) {
	x, Y := matrixtest.Columns("five", "x"), matrixtest.Columns("five", "y y2")
	m := matrixtest.Must(mvreg.Fit(x, Y, ols.NoIntercept()))
	if !math.IsNaN(m.R1Squared()) || m.OverallTests() == nil || !strings.Contains(m.String(), "need an intercept") {
		t.Errorf("without an intercept:\n%v", m)
	}
	m = matrixtest.Must(mvreg.Fit(x.Slice(0, 5, 0, 0), Y))
	matrixtest.Near(t, "with no predictors, Σ̂", m.Sigma(), m.S().Syy, 14)
	if !math.IsNaN(m.R1Squared()) || m.OverallTests() != nil || m.String() == "" {
		t.Errorf("with no predictors:\n%v", m)
	}
}

func TestBadResponses(t *testing.T) {
	x := matrixtest.Columns("five", "x")
	for want, Y := range map[error]*matrix.Dense{
		ols.ErrEmpty:     matrix.FromColumns(),
		ols.ErrLength:    matrix.FromColumns([]float64{1, 2}),
		ols.ErrNotFinite: matrix.FromColumns([]float64{1, 2, 3, 4, 6}, []float64{1, 2, math.NaN(), 4, 5}),
	} {
		if _, err := mvreg.Fit(x, Y); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestSameBitsOnAnyNumberOfCores(t *testing.T) {
	random := matrixtest.Seeded(4)
	x, Y := matrixtest.Noise(random, 5003, 3), matrixtest.Noise(random, 5003, 4)
	canonical := func(cores int) []mvreg.Pair {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		return matrixtest.Must(mvreg.Fit(x, Y)).Canonical()
	}
	if !reflect.DeepEqual(canonical(1), canonical(5)) {
		t.Error("the results depend on GOMAXPROCS")
	}
}

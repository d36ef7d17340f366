package dist_test

import (
	"math"
	"testing"

	"example.com/regress/dist"
)

var inf, nan = math.Inf(1), math.NaN()

func TestLimits(t *testing.T) {
	for _, c := range []struct {
		d      distribution
		lowest float64
	}{
		{dist.Normal{Mean: 3, SD: 2}, -inf},
		{dist.StudentT{DF: 0.01}, -inf},
		{dist.StudentT{DF: inf}, -inf},
		{dist.ChiSquared{DF: 0.01}, 0},
		{dist.ChiSquared{DF: 1e12}, 0},
		{dist.F{DF1: 3, DF2: 0.01}, 0},
		{dist.F{DF1: inf, DF2: 3}, 0},
	} {
		d := c.d
		for x, cdf := range map[float64]float64{-inf: 0, c.lowest - 1: 0, inf: 1, nan: nan} {
			check(t, d.CDF(x), cdf, "%s.CDF(%v)", name(d), x)
			check(t, d.Survival(x), 1-cdf, "%s.Survival(%v)", name(d), x)
			check(t, d.PDF(x), 0*cdf, "%s.PDF(%v)", name(d), x)
		}
		check(t, d.CDF(c.lowest), 0, "%s.CDF(%v)", name(d), c.lowest)
		for p, x := range map[float64]float64{0: c.lowest, 1: inf, -1e-300: nan, 1 + 1e-15: nan, inf: nan, nan: nan} {
			check(t, d.Quantile(p), x, "%s.Quantile(%v)", name(d), p)
		}
	}
}

func TestBadParametersGiveNaN(t *testing.T) {
	bad := []distribution{
		dist.ChiSquared{DF: inf}, dist.Normal{SD: inf}, dist.Normal{Mean: inf, SD: 1}, dist.Normal{Mean: nan, SD: 1},
	}
	for _, v := range []float64{0, -1, -inf, nan} {
		bad = append(bad, dist.Normal{SD: v}, dist.StudentT{DF: v}, dist.ChiSquared{DF: v},
			dist.F{DF1: v, DF2: 1}, dist.F{DF1: 1, DF2: v})
	}
	for _, d := range bad {
		for _, x := range []float64{-inf, -1, 0, 0.5, 1, 1e200, inf} {
			for _, got := range []float64{d.PDF(x), d.CDF(x), d.Survival(x), d.Quantile(x)} {
				check(t, got, nan, "a method of %s at %v", name(d), x)
			}
		}
	}
}

func TestIncompleteFunctionsAtTheEdges(t *testing.T) {
	for _, c := range []struct{ a, b, x, want float64 }{
		{2, 3, 0, 0}, {2, 3, 1, 1}, {0.01, 0.01, 0, 0}, {0.01, 0.01, 1, 1}, {1e20, 1e20, 0, 0}, {1e300, 1e300, 0.5, 0.5},
		{2, 3, -0.1, nan}, {2, 3, 1.1, nan}, {2, 3, nan, nan}, {0, 3, 0.5, nan}, {2, -1, 0.5, nan}, {inf, 3, 0.5, nan},
	} {
		lower, upper := dist.IncompleteBeta(c.a, c.b, c.x)
		check(t, lower, c.want, "lower IncompleteBeta(%v, %v, %v)", c.a, c.b, c.x)
		check(t, upper, 1-c.want, "upper IncompleteBeta(%v, %v, %v)", c.a, c.b, c.x)
	}
	for _, c := range []struct{ a, x, want float64 }{
		{2, 0, 0}, {2, inf, 1}, {0.01, math.MaxFloat64, 1}, {1e300, 1e299, 0}, {1e300, 1e301, 1},
		{2, -1, nan}, {2, nan, nan}, {0, 1, nan}, {inf, 1, nan},
	} {
		lower, upper := dist.IncompleteGamma(c.a, c.x)
		check(t, lower, c.want, "lower IncompleteGamma(%v, %v)", c.a, c.x)
		check(t, upper, 1-c.want, "upper IncompleteGamma(%v, %v)", c.a, c.x)
	}
}

// TestClosedForms takes its expected values from formulas that hold for one or two degrees of freedom, or for
// infinitely many.
func TestClosedForms(t *testing.T) {
	cauchy, normal := dist.StudentT{DF: 1}, dist.Normal{Mean: 0, SD: 1}
	flat := math.Pow(0.4, 200) // Iₓ(a,1) = xᵃ
	for _, c := range []struct {
		what      string
		got, want float64
	}{
		{"χ² density at 0, DF < 2", dist.ChiSquared{DF: 1}.PDF(0), inf},
		{"χ² density at 0, DF = 2", dist.ChiSquared{DF: 2}.PDF(0), 0.5},
		{"χ² density at 0, DF > 2", dist.ChiSquared{DF: 3}.PDF(0), 0},
		{"F density at 0, DF1 = 2", dist.F{DF1: 2, DF2: 7}.PDF(0), 1},
		{"t density at 0", cauchy.PDF(0), 1 / math.Pi},
		{"t median", cauchy.Quantile(0.5), 0},
		{"t next to the median, above", cauchy.Quantile(0.5 + 0x1p-53), math.Pi * 0x1p-53},
		{"t next to the median, below", cauchy.Quantile(0.5 - 0x1p-54), -math.Pi * 0x1p-54},
		{"normal next to the median", normal.Quantile(0.5 + 0x1p-53), math.Sqrt(2*math.Pi) * 0x1p-53},
		{"t next to p = 1", cauchy.Quantile(1 - 0x1p-53), 0x1p53 / math.Pi},
		{"χ² next to p = 1", dist.ChiSquared{DF: 2}.Quantile(1 - 0x1p-53), 2 * 53 * math.Ln2},
		{"F next to p = 1", dist.F{DF1: 2, DF2: 2}.Quantile(1 - 0x1p-53), 0x1p53 - 1},
		{"t whose square overflows", cauchy.Survival(1e299), 1e-299 / math.Pi},
		{"t whose square underflows", cauchy.CDF(1e-200), 0.5},
		{"t quantile past the largest float64", dist.StudentT{DF: 0.5}.Quantile(1e-300), -inf},
		{"χ² quantile below the smallest float64", dist.ChiSquared{DF: 0.5}.Quantile(1e-300), 0},
		{"χ² at a subnormal number", dist.ChiSquared{DF: 1}.CDF(0x1p-1060), 0x1p-530 * math.Sqrt(2/math.Pi)},
		{"χ² quantile of a subnormal number", dist.ChiSquared{DF: 2}.Quantile(0x1p-1030), 0x1p-1029},
		{"F quantile, where the CDF is nearly flat", dist.F{DF1: 0.01, DF2: 2}.Quantile(0.4), flat / (1 - flat) * 200},
		{"t tail, DF = Inf", dist.StudentT{DF: inf}.Survival(30), normal.Survival(30)},
		{"t density, DF = Inf", dist.StudentT{DF: inf}.PDF(30), normal.PDF(30)},
		{"F tail, DF2 = Inf", dist.F{DF1: 2, DF2: inf}.Survival(300), math.Exp(-300)},
		{"F tail, DF1 = Inf", dist.F{DF1: inf, DF2: 2}.CDF(0.25), math.Exp(-4)},
		{"F quantile, both Inf", dist.F{DF1: inf, DF2: inf}.Quantile(0.01), 1},
		{"shifted normal tail", dist.Normal{Mean: 3, SD: 2}.Survival(43), normal.CDF(-20)},
		{"shifted normal density", dist.Normal{Mean: 3, SD: 2}.PDF(3), 1 / math.Sqrt(8*math.Pi)},
		{"shifted normal quantile", dist.Normal{Mean: 3, SD: 2}.Quantile(normal.CDF(1)), 5},
	} {
		check(t, c.got, c.want, "%s", c.what)
	}
}

// TestAbsurdInputs goes far past the range where digits are promised. Results must still be what they claim to be.
func TestAbsurdInputs(t *testing.T) {
	sizes := []float64{1e-200, 1e-20, 1, 1e20, 1e200, math.MaxFloat64}
	var all []distribution
	for _, df := range sizes {
		all = append(all, dist.StudentT{DF: df}, dist.ChiSquared{DF: df})
		for _, df2 := range sizes {
			all = append(all, dist.F{DF1: df, DF2: df2})
		}
	}
	for _, d := range all {
		for _, x := range append(sizes, math.SmallestNonzeroFloat64) {
			lower, upper, pdf := d.CDF(x), d.Survival(x), d.PDF(x)
			if !(lower >= 0 && upper >= 0 && math.Abs(lower+upper-1) < 1e-15 && pdf >= 0) {
				t.Errorf("%s at %v: CDF %v, Survival %v, PDF %v", name(d), x, lower, upper, pdf)
			}
		}
		for _, p := range []float64{math.SmallestNonzeroFloat64, 0.3, 1 - 1e-16} {
			if math.IsNaN(d.Quantile(p)) {
				t.Errorf("%s.Quantile(%v) is NaN", name(d), p)
			}
		}
	}
}

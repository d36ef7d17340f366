package dist_test

import (
	"math"
	"testing"

	"example.com/regress/dist"
	"example.com/regress/matrix/matrixtest"
)

// TestPrintedTables holds the quantiles to the three decimals of NIST's tables. Six entries are wrong in print,
// such as 4.782 for t with 7 degrees of freedom at 0.001, which is 4.785. Those are held to the right value.
func TestPrintedTables(t *testing.T) {
	tables := map[string]func(r record) float64{
		"normal.csv": func(r record) float64 {
			return dist.Normal{Mean: 0, SD: 1}.Quantile(1 - r.number("upper_tail"))
		},
		"t.csv": func(r record) float64 {
			return dist.StudentT{DF: r.number("df")}.Quantile(1 - r.number("upper_tail"))
		},
		"chisq.csv": func(r record) float64 {
			return dist.ChiSquared{DF: r.number("df")}.Quantile(r.number("lower_tail"))
		},
		"f.csv": func(r record) float64 {
			return dist.F{DF1: r.number("df1"), DF2: r.number("df2")}.Quantile(1 - r.number("upper_tail"))
		},
	}
	for file, quantile := range tables {
		for _, r := range readTable(t, file) {
			got := quantile(r)
			misprint := r["corrected"] != ""
			if misprint {
				t.Logf("%s: printed as %s, but it is %.3f", file, r["printed"], got)
				check(t, got, r.number("corrected"), "%s %v", file, r)
			}
			if matrixtest.RoundsTo(got, r["printed"]) == misprint {
				t.Errorf("%s %v: got %v", file, r, got)
			}
		}
	}
}

// TestReferenceValues goes from the centre out to tails of 10⁻³⁰⁰, against mpmath's integrals of the densities.
func TestReferenceValues(t *testing.T) {
	for _, r := range readTable(t, "reference.csv") {
		df1, df2, x := r.number("df1"), r.number("df2"), r.number("x")
		cdf, survival, pdf := r.number("cdf"), r.number("survival"), r.number("pdf")
		d := map[string]distribution{
			"normal": dist.Normal{Mean: 0, SD: 1},
			"t":      dist.StudentT{DF: df1},
			"chisq":  dist.ChiSquared{DF: df1},
			"f":      dist.F{DF1: df1, DF2: df2},
		}[r["family"]]

		check(t, d.CDF(x), cdf, "%s.CDF(%v)", name(d), x)
		check(t, d.Survival(x), survival, "%s.Survival(%v)", name(d), x)
		if pdf > 1e-300 {
			check(t, d.PDF(x), pdf, "%s.PDF(%v)", name(d), x)
		}
		// Rounding cdf to a float64 moves its quantile by up to 10⁻¹⁶·cdf/pdf. Ask for x back where that is harmless.
		if cdf/(pdf*math.Abs(x)) < 1000 {
			check(t, d.Quantile(cdf), x, "%s.Quantile(%v)", name(d), cdf)
		}
		if r["family"] == "chisq" {
			lower, upper := dist.IncompleteGamma(df1/2, x/2)
			check(t, lower, cdf, "lower IncompleteGamma(%v, %v)", df1/2, x/2)
			check(t, upper, survival, "upper IncompleteGamma(%v, %v)", df1/2, x/2)
		}
	}
}

// TestIncompleteBetaReference has values from mpmath, by integration in 45 digits.
func TestIncompleteBetaReference(t *testing.T) {
	for _, c := range []struct{ a, b, x, lower, upper float64 }{
		{0.005, 0.005, 0.3, 0.49789691944612857, 0.5021030805538714},
		{0.5, 40, 1e-300, 7.114230301912578e-150, 1.0},
		{2.5, 7, 0.999, 1.0, 1.7781811681992733e-20},
		{300, 20, 0.1, 2.416308757532669e-271, 1.0},
		{1000000000000, 0.5, 0.9999999997, 1.6741262844584643e-132, 1.0},
		{0.5, 1000000000000, 6e-10, 1.0, 6.0995677168884496e-263},
		{300000000000.1, 700000000000.3, 0.3, 0.5000001335043572, 0.49999986649564276},
		{300000000000.1, 700000000000.3, 0.300016, 1.0, 2.2392081688050807e-267},
	} {
		lower, upper := dist.IncompleteBeta(c.a, c.b, c.x)
		check(t, lower, c.lower, "lower IncompleteBeta(%v, %v, %v)", c.a, c.b, c.x)
		check(t, upper, c.upper, "upper IncompleteBeta(%v, %v, %v)", c.a, c.b, c.x)
	}
}

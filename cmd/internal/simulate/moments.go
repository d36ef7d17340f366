package simulate

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/regress/dist"
	"example.com/regress/matrix"
	"example.com/regress/matrix/show"
	"example.com/regress/ols"
	"example.com/regress/ols/sample"
)

var errNoIntercept = errors.New("this theorem is about a model with an intercept: take the − 1 or + 0 out of the formula")

// rSquared shows step 2.8.
func rSquared(t *truth) (experiment, error) {
	if !t.HasIntercept() {
		return experiment{}, errNoIntercept
	}
	measure := func(m *ols.Model) []float64 { return []float64{m.RSquared(), m.AdjustedRSquared()} }
	return experiment{t.fits(measure), func(columns [][]float64, f *findings) {
		k := float64(t.K())
		f.claim("mean of R²", sample.Mean(columns[0], k/float64(t.N()-1)))
		f.claim("mean of adjusted R²", sample.Mean(columns[1], 0))
		f.draw("R²", columns[0], shareOf(1, dist.F{DF1: k, DF2: float64(t.DF())}), "its law with normal errors")
	}}, nil
}

// shareOf returns the density of a share v of some whole, given the law of F = v/(whole−v) · DF2/DF1.
func shareOf(whole float64, law dist.F) func(v float64) float64 {
	return func(v float64) float64 {
		scale := law.DF2 / law.DF1 / (whole - v)
		return law.PDF(scale*v) * scale * whole / (whole - v)
	}
}

func coefficients(m *ols.Model) []float64 { return watched(m.Coefficients()) }

// drawSlope draws the first slope under its law with normal errors, which is centred as given (step 4.1).
func (f *findings) drawSlope(name string, values []float64, centre float64) {
	law := f.Law(f.firstSlope(), centre, f.σ())
	f.draw(name, values, law.PDF, fmt.Sprintf("normal, with mean %s and sd %s",
		show.Within(centre, 10*law.SD), show.Within(law.SD, 10*law.SD)))
}

// unbiased shows step 3.2.
func unbiased(t *truth) (experiment, error) {
	return experiment{t.fits(coefficients), func(B [][]float64, f *findings) {
		for j := range B {
			f.claim("mean of "+t.symbol("B", j), sample.Mean(B[j], t.β()[j]))
		}
		j := t.firstSlope()
		f.drawSlope("B₁", B[j], t.β()[j])
	}}, nil
}

// covariance shows step 3.4.
func covariance(t *truth) (experiment, error) {
	return experiment{t.fits(coefficients), func(B [][]float64, f *findings) {
		predicted := t.XtXInverse().Scale(t.σ() * t.σ())
		for i := range B {
			f.claim("Var("+t.symbol("B", i)+")", sample.Covariance(B[i], B[i], predicted.At(i, i)))
			for j := i + 1; j < len(B); j++ {
				f.claim("Cov("+t.symbol("B", i)+", "+t.symbol("B", j)+")", sample.Covariance(B[i], B[j], predicted.At(i, j)))
			}
		}
		j := t.firstSlope()
		f.drawSlope("B₁", B[j], t.β()[j])
	}}, nil
}

// gaussMarkov shows step 3.5. The rival is weighted least squares: the ordinary fit, after each row of X and
// Y is divided by a spread. Its first slope is dᵀY, where d is a row of that fit's C, divided likewise.
func gaussMarkov(t *truth) (experiment, error) {
	X, j, spreads := t.X(), t.firstSlope(), t.spreads()
	divide := func(column []float64) []float64 {
		for i := range column {
			column[i] /= spreads[i]
		}
		return column
	}
	weighted, err := ols.NewDesign(matrix.Generate(X.Rows(), X.Cols(), func(j int, column []float64) {
		copy(column, divide(X.Column(j)))
	}), ols.NoIntercept(), ols.Predictors(t.Names()...))
	if err != nil {
		return experiment{}, fmt.Errorf("the rival estimator cannot be fitted: %w", err)
	}
	measure := func(random *rand.Rand) []float64 {
		y := t.draw(random)
		return []float64{t.fit(y).Coefficients()[j], must(weighted.Fit(divide(y))).Coefficients()[j]}
	}
	return experiment{measure, func(columns [][]float64, f *findings) {
		B, rival, βj := columns[0], columns[1], t.β()[j]
		ours := sample.Covariance(B, B, math.Pow(t.Law(j, βj, t.σ()).SD, 2))
		theirs := sample.Covariance(rival, rival, math.Pow(t.σ()*matrix.Norm(divide(weighted.C().Row(j))), 2))
		f.claim("mean of B₁", sample.Mean(B, βj))
		f.claim("mean of the rival", sample.Mean(rival, βj))
		f.claim("variance of B₁", ours)
		f.claim("variance of the rival", theirs)
		f.say("The rival is weighted least squares, with the weights that would suit --break unequal. In these "+
			"samples its variance is %.2f times that of B₁.", theirs.Observed/ours.Observed)
		f.drawSlope("the rival", rival, βj)
		f.figures[0].Caption = "The bars are the rival's estimates of β₁, and the curve is the law of B₁."
	}}, nil
}

// divisor shows step 3.6, and what two other divisors would estimate.
func divisor(t *truth) (experiment, error) {
	measure := func(m *ols.Model) []float64 { return []float64{m.Sigma2(), m.SSR()} }
	return experiment{t.fits(measure), func(columns [][]float64, f *findings) {
		σ2, df := t.σ()*t.σ(), float64(t.DF())
		f.claim("mean of SS_R/(n−k−1): σ² itself", sample.Mean(columns[0], σ2))
		over := func(label string, divisor float64) {
			f.claim(label, sample.Mean(matrix.FromColumns(columns[1]).Scale(1/divisor).Column(0), σ2*df/divisor))
		}
		over("mean of SS_R/n: too small", float64(t.N()))
		if df > 1 {
			over("mean of SS_R/(n−k−2): too large", df-1)
		}
		f.drawVariance("SS_R/(n−k−1)", columns[0])
	}}, nil
}

// drawVariance draws estimates of σ² under their law with normal errors (step 4.2).
func (f *findings) drawVariance(name string, values []float64) {
	χ2 := dist.ChiSquared{DF: float64(f.DF())}
	scale := χ2.DF / (f.σ() * f.σ())
	f.draw(name, values, func(v float64) float64 { return scale * χ2.PDF(scale*v) }, "its law with normal errors")
}

// leftOut shows step 3.8 twice on the same errors: for a z that is correlated with the first predictor, and
// for one that is uncorrelated with all of them.
func leftOut(t *truth) (experiment, error) {
	γ, correlated, unrelated := []float64{t.σ()}, t.outsider(0.8), t.outsider(0)
	measure := func(random *rand.Rand) []float64 {
		y := t.draw(random)
		without := func(z []float64) []float64 {
			return coefficients(t.fit(matrix.FromColumns(y, z).MulVec([]float64{1, γ[0]})))
		}
		return slices.Concat(without(correlated), without(unrelated))
	}
	return experiment{measure, func(columns [][]float64, f *findings) {
		β, bias, half := t.β(), t.Bias(matrix.FromColumns(correlated), γ), len(columns)/2
		for j, B := range columns[:half] {
			f.claim("z correlated: bias of "+t.symbol("B", j), less(β[j], sample.Mean(B, β[j]+bias[j])))
		}
		for j, B := range columns[half:] {
			f.claim("z uncorrelated: bias of "+t.symbol("B", j), less(β[j], sample.Mean(B, β[j])))
		}
		j := t.firstSlope()
		f.say("The truth has one more term, γz with γ = σ, which the fit leaves out. In the first case z has a "+
			"correlation of 0.8 with %s. In the second it has none with any predictor, and does no harm to B.", t.Names()[j])
		f.drawSlope("B₁, with z correlated", columns[j], β[j]+bias[j])
	}}, nil
}

// less turns the check of a mean into the check of a bias.
func less(βj float64, c sample.Check) sample.Check {
	c.Predicted, c.Observed = c.Predicted-βj, c.Observed-βj
	return c
}

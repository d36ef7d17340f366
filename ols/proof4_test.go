package ols_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/regress/dist"
	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
	"example.com/regress/matrix/matrixtest"
	"example.com/regress/matrix/show"
	"example.com/regress/ols"
	"example.com/regress/ols/sample"
)

// Steps 4.1 to 4.6. Each proof checks its algebra first, and then its distribution by simulation.

func TestProof4_1_BIsNormal(t *testing.T) {
	board := matrixtest.NewBoard(t, "With normal errors, B ~ N(β, σ²(XᵀX)⁻¹).")
	board.Algebra(matrixtest.Five(1, 1), func(c matrixtest.Case) {
		fit, β := exactFit(c), anyCoefficients(c)
		X, C, e := c.X, fit.C(), c.Y.Sub(c.X.Mul(β))

		board.Given("β", β, "e", e, "C", C)
		board.Start("B", fit.Coefficients()).
			Equals("C(Xβ + e)", C.Mul(X.Mul(β).Add(e)), "step 3.1, and the model").
			Equals("β + Ce", β.Add(C.Mul(e)), "CX = I; so B is a linear map of e").Show()

		const β1, σ = 5, 2
		law, sd := floatFit(c).Law(1, β1, σ), σ*math.Sqrt(exact.Float(fit.XtXInverse().At(1, 1)))
		board.Agrees("Design.Law", []float64{law.Mean, law.SD}, []float64{β1, sd})
	})

	w, skewed := simulateFive(board, 41), drawFive(41, sample.Skewed)
	B0, B1 := w.each(coefficient(0)), w.each(coefficient(1))
	law0, law1 := w.design.Law(0, w.β[0], w.σ), w.design.Law(1, w.β[1], w.σ)
	board.Simulation().
		Confirms("B₀ ~ N(β₀, 0.6σ²)", sample.Follows(B0, law0.CDF)).
		Confirms("B₁ ~ N(β₁, 0.1σ²)", sample.Follows(B1, law1.CDF)).
		Confirms("Cov(B₀,B₁) = −0.2σ²", sample.Covariance(B0, B1, -0.2*w.σ*w.σ)).
		Confirms("with skewed errors, E[B₀] = β₀", sample.Mean(skewed.each(coefficient(0)), w.β[0])).
		Rejects("with skewed errors, B₀ ~ N(β₀, 0.6σ²)", sample.Follows(skewed.each(coefficient(0)), law0.CDF)).Show()
}

func TestProof4_2_ChiSquaredLaw(t *testing.T) {
	board := matrixtest.NewBoard(t, "SS_R/σ² ~ χ² with ν = n−k−1 degrees of freedom, because SS_R is a sum "+
		"of ν squares: those of the errors along ν perpendicular directions u.")
	board.Algebra(matrixtest.Five(1, 1), func(c matrixtest.Case) {
		fit := exactFit(c)
		e, M := c.Y.Sub(c.X.Mul(anyCoefficients(c))), exact.Identity(c.N).Sub(c.X.Mul(fit.C()))
		U := perpendicularColumns(M)
		squares := Σ(U.Cols(), func(j int) *big.Rat {
			u := U.Column(j)
			return exact.Quo(exact.Mul(inner(u, e), inner(u, e)), inner(u, u))
		})

		board.Given("e", e, "the directions u", U)
		board.Start("SS_R", fit.SSR()).
			Equals("‖(I − H)e‖²", M.Mul(e).Gram(), "r = (I − H)Y, and (I − H)X = 0").
			Equals("eᵀ(I − H)e", inner(e, M.Mul(e)), "I − H is a projection").
			Equals("Σ (uᵀe/‖u‖)²", squares, "I − H is the sum of the uuᵀ/‖u‖²").Show()
		board.Start("the number of u's", U.Cols()).
			Equals("tr(I − H)", M.Trace(), "each uuᵀ/‖u‖² has trace 1").
			Equals("n − tr(CX)", exact.Sub(exact.Int(c.N), fit.C().Mul(c.X).Trace()), "tr(XC) = tr(CX)").
			Equals("n − k − 1", c.N-c.K-1, "CX = I").Show()

		lower, upper := floatFit(c).Sigma2Interval(0.95)
		χ2, SSR := chiSquaredCDF(U.Cols()), exact.Float(fit.SSR())
		board.Agrees("Model.Sigma2Interval", []float64{χ2(SSR / upper), χ2(SSR / lower)}, []float64{0.025, 0.975})
	})

	w := simulateFive(board, 42)
	V := w.each(func(m *ols.Model) float64 { return m.SSR() / (w.σ * w.σ) })
	covered := w.each(func(m *ols.Model) float64 {
		lower, upper := m.Sigma2Interval(0.95)
		return isBetween(lower, w.σ*w.σ, upper)
	})
	board.Simulation().
		Confirms("SS_R/σ² ~ χ²(3)", sample.Follows(V, chiSquaredCDF(3))).
		Rejects("SS_R/σ² ~ χ²(2)", sample.Follows(V, chiSquaredCDF(2))).
		Rejects("SS_R/σ² ~ χ²(4)", sample.Follows(V, chiSquaredCDF(4))).
		Confirms("the 95% interval contains σ²", sample.Share(covered, 0.95)).Show()
}

// perpendicularColumns splits a projection P into a sum of uuᵀ/‖u‖², and returns the u's. Taking away the part
// along one of its columns leaves a projection whose columns are all perpendicular to that one.
func perpendicularColumns(P *exact.Matrix) *exact.Matrix {
	U := P.Slice(0, P.Rows(), 0, 0)
	for j := range P.Cols() {
		if u := P.Column(j); inner(u, u).Sign() != 0 {
			U = exact.Beside(U, u)
			P = P.Sub(u.Mul(u.T()).Scale(exact.Quo(exact.Int(1), inner(u, u))))
		}
	}
	return U
}

func TestProof4_3_Independence(t *testing.T) {
	board := matrixtest.NewBoard(t, "B = β + Ce and r = (I − H)e have covariance σ²C(I − H)ᵀ = 0. "+
		"So with normal errors, SS_R is independent of B.")
	board.Algebra(matrixtest.Five(1, 1), func(c matrixtest.Case) {
		fit := exactFit(c)
		X, C := c.X, fit.C()
		M := exact.Identity(c.N).Sub(X.Mul(C))

		board.Given("C", C, "I − H", M)
		board.Start("C(I − H)ᵀ", C.Mul(M.T())).
			Equals("C − CXC", C.Sub(C.Mul(X).Mul(C)), "H is symmetric, and H = XC").
			Equals("C − C", C.Sub(C), "CX = I").Show()

		// T's top and bottom move separately: adding r to Y doubles σ̂ and leaves B alone.
		doubled := floatFit(matrixtest.NewCase(c.Predictors, c.Y.Add(fit.Residuals())))
		B1, se := exact.Float(fit.Coefficients().At(1, 0)), math.Sqrt(exact.Float(fit.Covariance().At(1, 1)))
		board.Agrees("Model.TTest", doubled.TTest(1, 20).T, (B1-20)/(2*se))
	})

	w, skewed := simulateFive(board, 43), drawFive(43, sample.Skewed)
	SSR, skewedSSR := w.each((*ols.Model).SSR), skewed.each((*ols.Model).SSR)
	board.Say("Independence is measured by Pearson's χ² for a 4×4 table of quartiles, which should be near 9.")
	board.Simulation().
		Confirms("SS_R is independent of B₀", sample.Independent(SSR, w.each(coefficient(0)))).
		Confirms("SS_R is independent of B₁", sample.Independent(SSR, w.each(coefficient(1)))).
		Rejects("Σ(Yᵢ−Ȳ)² is independent of B₁", sample.Independent(w.each((*ols.Model).Total), w.each(coefficient(1)))).
		Rejects("with skewed errors, SS_R is independent of B₁", sample.Independent(skewedSSR, skewed.each(coefficient(1)))).Show()
}

func TestProof4_4_TTest(t *testing.T) {
	board := matrixtest.NewBoard(t, "T = (B₁−β₁)/se(B₁) is N/√(V/ν), where N = (B₁−β₁)/sd(B₁) and V = SS_R/σ². "+
		"So T ~ t with ν = n−k−1 degrees of freedom.")
	board.Say("Suppose that β₁ = 0 and σ = 2. We square everything to stay in fractions, and write v for (XᵀX)⁻¹₁₁.")
	board.Algebra(matrixtest.Five(1, 1), func(c matrixtest.Case) {
		fit, β1, σ2 := exactFit(c), exact.Int(0), exact.Int(4)
		miss, v, ν := exact.Sub(fit.Coefficients().At(1, 0), β1), fit.XtXInverse().At(1, 1), exact.Int(fit.DF())
		miss2 := exact.Mul(miss, miss)
		N2, V := exact.Quo(miss2, exact.Mul(σ2, v)), exact.Quo(fit.SSR(), σ2)
		T2 := exact.Quo(miss2, fit.Covariance().At(1, 1))

		board.Given("B₁−β₁", miss, "v", v, "N²", N2, "V", V, "ν", ν)
		board.Start("N²/(V/ν)", exact.Quo(N2, exact.Quo(V, ν))).
			Equals("(B₁−β₁)² / (v·SS_R/ν)", exact.Quo(miss2, exact.Mul(v, exact.Quo(fit.SSR(), ν))), "σ² cancels").
			Equals("(B₁−β₁)² / (v·σ̂²)", exact.Quo(miss2, exact.Mul(v, fit.Sigma2())), "step 3.6").
			Equals("T²", T2, "se(B₁)² = v·σ̂², step 3.7").Show()
		board.Agrees("Model.TTest", floatFit(c).TTest(1, 0).T, float64(miss.Sign())*math.Sqrt(exact.Float(T2)))
	})

	w := simulateFive(board, 44)
	T := w.each(func(m *ols.Model) float64 { return m.TTest(1, w.β[1]).T })
	rejected := w.each(func(m *ols.Model) float64 { return sample.Indicator(m.TTest(1, w.β[1]).Rejects(0.05)) })
	board.Simulation().
		Confirms("T ~ t(3)", sample.Follows(T, studentCDF(3))).
		Rejects("T ~ t(2)", sample.Follows(T, studentCDF(2))).
		Rejects("T ~ t(4)", sample.Follows(T, studentCDF(4))).
		Rejects("T ~ N(0, 1)", sample.Follows(T, dist.Normal{Mean: 0, SD: 1}.CDF)).
		Confirms("the 5% test rejects the true β₁", sample.Share(rejected, 0.05)).Show()
}

func TestProof4_5_PValue(t *testing.T) {
	board := matrixtest.NewBoard(t, "p = 2F_t(−|t|) is the chance of a T at least as far from 0 as t. "+
		"So if the hypothesis is true, p is uniform.")
	test := floatFit(matrixtest.Five(1, 1)).TTest(1, 0)
	F, size := studentCDF(3), math.Abs(test.T)
	θ := math.Atan(size / math.Sqrt(3))

	board.Given("t", test.T, "ν", test.DF, "θ = arctan(|t|/√3)", θ)
	board.Start("P(|T| ≥ |t|)", dist.F{DF1: 1, DF2: 3}.Survival(size*size)). // T² is F with 1 and ν
											Equals("F_t(−|t|) + 1 − F_t(|t|)", F(-size)+1-F(size), "the two tails").
											Equals("2F_t(−|t|)", 2*F(-size), "by symmetry").
											Equals("1 − (2θ + sin 2θ)/π", 1-(2*θ+math.Sin(2*θ))/math.Pi, "integrating the density, for ν = 3").Show()
	board.Agrees("TTest.P", test.P(), 2*F(-size))

	limit := math.Erfc(0.5 / math.Sqrt2) // 2Φ(−0.5)
	table, previous, falling := [][]string{{"ν"}, {"p at t = −0.5"}}, 1.0, true
	for _, ν := range []int{1, 3, 10, 30, 100, 1000, 1_000_000} {
		p := ols.TTest{T: -0.5, DF: ν}.P()
		table[0], table[1] = append(table[0], fmt.Sprint(ν)), append(table[1], show.Fixed(p, 4))
		previous, falling = p, falling && limit < p && p < previous
	}
	board.Table(table)
	board.Holds(falling && previous-limit < 1e-6, "These fall, to within 10⁻⁶ of 2Φ(−0.5) = %.4f.", limit)
	board.Kind("identities in floating point, to a tolerance of 10⁻¹².")

	w := simulateFive(board, 45)
	pWith := func(ν int) []float64 {
		return w.each(func(m *ols.Model) float64 { return ols.TTest{T: m.TTest(1, w.β[1]).T, DF: ν}.P() })
	}
	disagree := func(m *ols.Model) bool { return m.TTest(1, 0).Rejects(0.05) != (m.TTest(1, 0).P() < 0.05) }
	uniform := func(p float64) float64 { return p }
	board.Holds(!slices.ContainsFunc(w.fits, disagree), "In every sample, the 5%% test rejects just when p < 0.05.")
	board.Simulation().
		Confirms("p ~ uniform", sample.Follows(pWith(3), uniform)).
		Rejects("p from t(2) ~ uniform", sample.Follows(pWith(2), uniform)).
		Rejects("p from t(4) ~ uniform", sample.Follows(pWith(4), uniform)).Show()
}

func TestProof4_6_ConfidenceIntervals(t *testing.T) {
	board := matrixtest.NewBoard(t, "B₁ ± t*·se(B₁) holds the values that the test does not reject, "+
		"and so contains β₁ with probability 1 − α.")
	m := floatFit(matrixtest.Five(1, 1))
	B1, se, tStar := m.Coefficients()[1], m.StdErrors()[1], dist.StudentT{DF: 3}.Quantile(0.975)
	ends := []float64{B1 - tStar*se, B1 + tStar*se}
	lower, upper := m.Intervals(0.95)

	board.Given("B₁", B1, "se(B₁)", se, "t*", tStar, "ends", ends)
	board.Start("p for β₁ = each end", []float64{m.TTest(1, ends[0]).P(), m.TTest(1, ends[1]).P()}).
		Equals("2F_t(−t*)", slices.Repeat([]float64{2 * studentCDF(3)(-tStar)}, 2), "there, |T| = t*").
		Equals("α", []float64{0.05, 0.05}, "t* leaves α/2 in each tail").Show()
	board.Agrees("Model.Intervals", []float64{lower[1], upper[1]}, ends)
	board.Kind("an identity in floating point, to a tolerance of 10⁻¹².")

	w := simulateFive(board, 46)
	covered := w.each(func(m *ols.Model) float64 {
		lower, upper := m.Intervals(0.95)
		return isBetween(lower[1], w.β[1], upper[1])
	})
	coveredWith := func(ν float64) []float64 {
		tStar := dist.StudentT{DF: ν}.Quantile(0.975)
		return w.each(func(m *ols.Model) float64 { return isBetween(-tStar, m.TTest(1, w.β[1]).T, tStar) })
	}
	board.Simulation().
		Confirms("the 95% interval contains β₁", sample.Share(covered, 0.95)).
		Rejects("so does one with t* from t(2)", sample.Share(coveredWith(2), 0.95)).
		Rejects("so does one with t* from t(4)", sample.Share(coveredWith(4), 0.95)).Show()
}

// A sampledWorld is fiveWorld with other errors: the truth, and the fit of each of many samples from it.
type sampledWorld struct {
	design *ols.Design
	β      []float64
	σ      float64
	fits   []*ols.Model
}

// drawFive draws samples with the given errors.
func drawFive(seed uint64, errors sample.Errors) sampledWorld {
	five := fiveWorld()
	w, mean := sampledWorld{floatFit(five.Case).Design, asFloats(five.β), exact.Float(five.σ), nil}, asFloats(five.mean)
	samples := matrix.FromColumns(sample.Run(matrixtest.Runs, seed, func(random *rand.Rand) []float64 {
		return sample.Response(random, mean, w.σ, errors)
	})...)
	for run := range samples.Rows() {
		w.fits = append(w.fits, matrixtest.Must(w.design.Fit(samples.Row(run))))
	}
	return w
}

// simulateFive draws samples with normal errors, and says so on the board.
func simulateFive(board *matrixtest.Board, seed uint64) sampledWorld {
	w := drawFive(seed, sample.Normal)
	board.Say("Now draw samples at the same five x's, from β = (%g, %g) and normal errors with σ = %g. So ν = %d.",
		w.β[0], w.β[1], w.σ, w.design.DF())
	return w
}

// each returns a statistic of each sample.
func (w sampledWorld) each(statistic func(*ols.Model) float64) []float64 {
	values := make([]float64, len(w.fits))
	for run, m := range w.fits {
		values[run] = statistic(m)
	}
	return values
}

// coefficient returns the statistic Bⱼ.
func coefficient(j int) func(*ols.Model) float64 {
	return func(m *ols.Model) float64 { return m.Coefficients()[j] }
}

func isBetween(lower, x, upper float64) float64 { return sample.Indicator(lower <= x && x <= upper) }

func chiSquaredCDF(ν int) func(float64) float64 { return dist.ChiSquared{DF: float64(ν)}.CDF }
func studentCDF(ν int) func(float64) float64    { return dist.StudentT{DF: float64(ν)}.CDF }

package mvreg_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"example.com/regress/dist"
	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
	"example.com/regress/matrix/matrixtest"
	"example.com/regress/mvreg"
	"example.com/regress/ols/sample"
)

// Steps 5.7 to 5.10.

func TestProof5_7_BlocksOfS(t *testing.T) {
	board := matrixtest.NewBoard(t, "The slopes are B̂ₛ = Sxx⁻¹Sxy, and (n−1)Syy = E + H, where H = (n−1)SyxSxx⁻¹Sxy. "+
		"Yc and Xc are the responses and the predictors, less their means.")
	board.Algebra(matrixtest.Five(2, 2), func(c matrixtest.Case) {
		fit, Yc, Xc, n1 := exactModel(c), c.Y.Deviations(), c.Predictors.Deviations(), exact.Int(c.N-1)
		Syy, Syx, Sxy, Sxx := fit.S()
		b0T, Bs, ΞHat := fit.Coefficients().Row(0), fit.Coefficients().Slice(1, c.K+1, 0, c.P), fit.Residuals()
		H := Syx.Mul(Sxx.Inverse()).Mul(Sxy).Scale(n1)

		board.Given("Syy", Syy, "Sxy", Sxy, "Sxx", Sxx)
		board.Start("b₀ᵀ", b0T).
			Equals("ȳᵀ − x̄ᵀB̂ₛ", c.Y.Means().Sub(c.Predictors.Means().Mul(Bs)), "the residuals add up to 0").Show()
		board.Start("Ξ̂", ΞHat).
			Equals("Yc − XcB̂ₛ", Yc.Sub(Xc.Mul(Bs)), "substituting for b₀")
		board.Start("B̂ₛ", Bs).
			Equals("(XcᵀXc)⁻¹XcᵀYc", Xc.Gram().Inverse().Mul(Xc.T()).Mul(Yc), "XcᵀΞ̂ = 0").
			Equals("Sxx⁻¹Sxy", Sxx.Inverse().Mul(Sxy), "n−1 cancels").Show()
		board.Start("(n−1)Syy", Syy.Scale(n1)).
			Equals("(Ξ̂ + XcB̂ₛ)ᵀ(Ξ̂ + XcB̂ₛ)", ΞHat.Add(Xc.Mul(Bs)).Gram(), "it is YcᵀYc").
			Equals("E + B̂ₛᵀXcᵀXcB̂ₛ", fit.E().Add(Xc.Mul(Bs).Gram()), "XcᵀΞ̂ = 0").
			Equals("E + H", fit.E().Add(H), "substituting for B̂ₛ").Show()

		m := floatModel(c)
		S := m.S()
		board.Agrees("Model.S", matrix.Beside(S.Syy, S.Syx), exact.Beside(Syy, Syx))
		board.Agrees("Model.S", matrix.Beside(S.Sxy, S.Sxx), exact.Beside(Sxy, Sxx))
		board.Agrees("Model.H", m.H(), H)
	})
}

func TestProof5_8_FirstCanonicalCorrelation(t *testing.T) {
	board := matrixtest.NewBoard(t, "The greatest squared correlation ρ²(a, b) of Ya with xb is r₁², the largest "+
		"eigenvalue of Syy⁻¹K, where K = SyxSxx⁻¹Sxy.")
	board.Say("First fix a. Its best partner is f = Sxx⁻¹Sxy·a, the slopes of its own fit.")
	board.Algebra(matrixtest.Five(2, 2), func(c matrixtest.Case) {
		Syy, Syx, Sxy, Sxx := exactModel(c).S()
		a, b, K := exact.Vector(1, -1), exact.Ones(c.K), Syx.Mul(Sxx.Inverse()).Mul(Sxy)
		f := Sxx.Inverse().Mul(Sxy).Mul(a)
		best, other, aKa, aSa := ρ2(c, a, f), ρ2(c, a, b), form(a, K, a), form(a, Syy, a)

		board.Given("Syy", Syy, "K", K, "a", a, "f", f)
		board.Start("ρ²(a, f)", best).
			Equals("(aᵀKa)² / (aᵀSyy·a · aᵀKa)", exact.Quo(squared(aKa), exact.Mul(aSa, aKa)), "fᵀSxy·a and fᵀSxx·f are both aᵀKa").
			Equals("aᵀKa / aᵀSyy·a", exact.Quo(aKa, aSa), "cancelling").
			Equals("the R² of Ya", exactResponse(c, c.Y.Mul(a)).RSquared(), "explained over total, step 5.7").Show()
		board.Holds(other.Cmp(best) <= 0, "Another partner does no better: b = (1, 1) gives %s.", other.RatString())
	})

	board.Say("Now choose a. With Syy = LLᵀ and v = Lᵀa, that ratio is vᵀMv/vᵀv for the symmetric M = L⁻¹KL⁻ᵀ.")
	board.Tolerance(1e-10)
	greatest := func(c matrixtest.Case) {
		fit := exactModel(c)
		Syy, Syx, Sxy, Sxx := fit.S()
		product, slopes := fit.CanonicalProduct(), Sxx.Inverse().Mul(Sxy)
		Lt := matrixtest.Must(matrix.Cholesky(Syy.Dense())).T()
		LtInverse := matrix.InvertUpper(Lt)
		M := LtInverse.T().Mul(Syx.Mul(slopes).Dense()).Mul(LtInverse)
		μ, V, _ := matrix.Jacobi(M)
		a := LtInverse.Mul(V.Slice(0, 2, 0, 1))
		bestFor := func(a *matrix.Dense) float64 {
			return exact.Float(ρ2(c, exact.FromDense(a), slopes.Mul(exact.FromDense(a))))
		}
		trace, det := exact.Float(product.Trace()), exact.Float(product.Det())
		r12 := (trace + math.Sqrt(trace*trace-4*det)) / 2

		board.Given("M", M, "a = L⁻ᵀv₁", a)
		board.Start("L⁻ᵀMLᵀ", LtInverse.Mul(M).Mul(Lt)).
			Equals("Syy⁻¹K", product, "so the two have the same eigenvalues").Show()
		board.Start("ρ²(a, f)", bestFor(a)).
			Equals("M's largest eigenvalue", μ[0], "v₁ is its eigenvector").
			Equals("(tr + √(tr² − 4det))/2", r12, "the larger root for the 2×2 matrix Syy⁻¹K").Show()
		random, tried := matrixtest.Seeded(58), 0.0
		for range 20 {
			tried = max(tried, bestFor(matrixtest.Noise(random, 2, 1)))
		}
		board.Holds(tried <= r12 && r12 <= 1, "The best of 20 random mixes reaches %.6f ≤ r₁² ≤ 1.", tried)
		board.Agrees("Model.Symmetric", floatModel(c).Symmetric(), M)
		board.Agrees("Model.R1Squared", floatModel(c).R1Squared(), r12)
	}
	greatest(matrixtest.Five(2, 2))
	board.Repeat(10, func(random *rand.Rand) { greatest(randomPair(random)) })

	one, few := matrixtest.Five(2, 1), matrixtest.RandomCase(matrixtest.Seeded(58), 4, 2, 2)
	board.Start("r₁² of y alone", floatModel(one).R1Squared()).
		Equals("its R²", exactResponse(one, one.Y).RSquared(), "when p = 1, a cancels").Show()
	board.Start("r₁² of random numbers (n = p+q)", floatModel(few).R1Squared()).
		Equals("1", 1, "the columns must be dependent")
	board.Kind("identities in floating point, to a tolerance of 10⁻¹⁰. Those for M hold for 10 random data sets too.")
}

// ρ2 returns the squared sample correlation of Ya with xb, from its definition.
func ρ2(c matrixtest.Case, a, b *exact.Matrix) *big.Rat {
	S := exact.Beside(c.Y.Mul(a), c.Predictors.Mul(b)).Deviations().Gram()
	return exact.Quo(squared(S.At(0, 1)), exact.Mul(S.At(0, 0), S.At(1, 1)))
}

func TestProof5_9_RootsAndTests(t *testing.T) {
	board := matrixtest.NewBoard(t, "The canonical pairs are uncorrelated with each other. E⁻¹H has the eigenvalues "+
		"λᵢ = rᵢ²/(1−rᵢ²), and the four tests are summaries of them.")
	board.Tolerance(1e-10)
	board.Digits(10)
	roots := func(c matrixtest.Case) {
		m, E, total := floatModel(c), exactModel(c).E(), c.Y.Deviations().Gram()
		H, pairs := total.Sub(E), m.Canonical()
		A := matrix.FromColumns(pairs[0].YWeights, pairs[1].YWeights)
		B := matrix.FromColumns(pairs[0].XWeights, pairs[1].XWeights)
		mixes := exact.Beside(c.Y.Mul(exact.FromDense(A)), c.Predictors.Mul(exact.FromDense(B)))
		r1, r2 := pairs[0].R, pairs[1].R
		λ1, λ2 := r1*r1/(1-r1*r1), r2*r2/(1-r2*r2)
		Λ, V, U := exact.Quo(E.Det(), total.Det()), total.Inverse().Mul(H).Trace(), E.Inverse().Mul(H).Trace()

		board.Given("E", E, "H", H, "r", []float64{r1, r2}, "λ", []float64{λ1, λ2})
		board.Start("Cov(Ya₁, Ya₂, xb₁, xb₂)", mixes.Deviations().Gram().Dense().Scale(1/float64(c.N-1))).
			Equals("[I r; r I]", matrix.FromRows([][]float64{{1, 0, r1, 0}, {0, 1, 0, r2}, {r1, 0, 1, 0}, {0, r2, 0, 1}}),
				"M's eigenvectors are orthonormal").Show()
		board.Start("E⁻¹H[a₁ a₂]", E.Inverse().Mul(H).Dense().Mul(A)).
			Equals("[λ₁a₁ λ₂a₂]", A.Mul(matrix.FromRows([][]float64{{λ1, 0}, {0, λ2}})), "Ha = r²(E + H)a")
		board.Start("Λ = |E|/|E+H|", Λ).Equals("Π 1/(1+λᵢ)", 1/(1+λ1)/(1+λ2), "a determinant is a product of eigenvalues").Show()
		board.Start("V = tr((E+H)⁻¹H)", V).Equals("Σ λᵢ/(1+λᵢ)", λ1/(1+λ1)+λ2/(1+λ2), "a trace is a sum of eigenvalues").Show()
		board.Start("U = tr(E⁻¹H)", U).Equals("Σ λᵢ", λ1+λ2, "likewise").Show()

		tests, want := m.OverallTests(), []float64{exact.Float(Λ), exact.Float(V), exact.Float(U), λ1}
		allSlopes := m.Design().Term([]int{1, 2, 3, 4}[:c.K], nil)
		bartlett := -(float64(c.N-1) - float64(c.P+c.K+1)/2) * math.Log(exact.Float(Λ))
		board.Agrees("Model.Canonical", []float64{pairs[0].Wilks, pairs[0].ChiSquared}, []float64{exact.Float(Λ), bartlett})
		board.Agrees("Model.OverallTests", fourValues(tests), want)
		board.Agrees("Model.Test", fourValues(m.Test(allSlopes)), want)
	}
	roots(matrixtest.Five(2, 2))
	board.Repeat(10, func(random *rand.Rand) { roots(randomPair(random)) })
	board.Kind("identities in floating point, to a tolerance of 10⁻¹⁰, here and for 10 random data sets.")

	board.Say("Now draw two responses with no slopes at all, and correlated normal errors. On x alone, all four " +
		"tests have one exact F. On x and w, only Wilks' is exact.")
	onX := simulatePair(matrixtest.Five(1, 2), 59, func(m *mvreg.Model, _ *rand.Rand) []float64 {
		tests := m.OverallTests()
		return []float64{tests.Pillai.F,
			rejects(tests.Wilks), rejects(tests.Pillai), rejects(tests.HotellingLawley), rejects(tests.Roy)}
	})
	onBoth := simulatePair(matrixtest.Five(2, 2), 60, func(m *mvreg.Model, _ *rand.Rand) []float64 {
		tests := m.OverallTests()
		return []float64{tests.Wilks.F, rejects(tests.Wilks), rejects(tests.Roy)}
	})
	board.Simulation().
		Confirms("on x, F ~ F(2, 2)", sample.Follows(onX[0], fCDF(2, 2))).
		Rejects("on x, F ~ F(2, 1)", sample.Follows(onX[0], fCDF(2, 1))).
		Rejects("on x, F ~ F(2, 3)", sample.Follows(onX[0], fCDF(2, 3))).
		Confirms("on x, Wilks' test has level 5%", sample.Share(onX[1], 0.05)).
		Confirms("so has Pillai's", sample.Share(onX[2], 0.05)).
		Confirms("so has Hotelling–Lawley's", sample.Share(onX[3], 0.05)).
		Confirms("so has Roy's", sample.Share(onX[4], 0.05)).
		Confirms("on x and w, Wilks' F ~ F(4, 2)", sample.Follows(onBoth[0], fCDF(4, 2))).
		Rejects("on x and w, Wilks' F ~ F(4, 1)", sample.Follows(onBoth[0], fCDF(4, 1))).
		Rejects("on x and w, Wilks' F ~ F(4, 3)", sample.Follows(onBoth[0], fCDF(4, 3))).
		Confirms("on x and w, Wilks' test has level 5%", sample.Share(onBoth[1], 0.05)).
		Rejects("so has Roy's bound", sample.Share(onBoth[2], 0.05)).Show()
}

func TestProof5_10_PredictingAllAtOnce(t *testing.T) {
	board := matrixtest.NewBoard(t, "Let d be a new row's miss, over √(1+h). Its worst mix misses by T standard errors, "+
		"where T² = dᵀΣ̂⁻¹d, and T²(ν−p+1)/(pν) ~ F with p and ν−p+1 degrees of freedom.")
	board.Say("Take any d. The worst mix is a = Σ̂⁻¹d. Rotate the rows of Ξ̂ so that the last axis points along d, " +
		"and let z be the residuals of the last column on the first.")
	board.Algebra(matrixtest.Five(1, 2), func(c matrixtest.Case) {
		fit, d := exactModel(c), exact.Vector(3, 4)
		Q := exact.Beside(exact.Vector(4, -3), d).Scale(big.NewRat(1, 5)) // orthogonal, with last column d/‖d‖
		ΣHat, ΞHat, ν := fit.Sigma(), fit.Residuals(), exact.Int(c.N-c.K-1)
		a, I := ΣHat.Inverse().Mul(d), exact.Identity(2)
		missOf := func(a *exact.Matrix) *big.Rat { return exact.Quo(squared(form(a, I, d)), form(a, ΣHat, a)) }
		first, last := ΞHat.Mul(Q.Column(0)), ΞHat.Mul(Q.Column(1))
		z := last.Sub(first.Mul(first.Gram().Inverse()).Mul(first.T().Mul(last)))

		board.Given("Σ̂", ΣHat, "ν", ν, "d", d, "a", a, "z", z)
		board.Start("(aᵀd)² / aᵀΣ̂a", missOf(a)).
			Equals("dᵀΣ̂⁻¹d", form(d, ΣHat.Inverse(), d), "aᵀd and aᵀΣ̂a are both this").
			Equals("ν·dᵀE⁻¹d", exact.Mul(ν, form(d, fit.E().Inverse(), d)), "Σ̂ = E/ν").
			Equals("ν‖d‖²/zᵀz", exact.Quo(exact.Mul(ν, form(d, I, d)), z.Gram().At(0, 0)), "rotating d to the last axis; step 3.7").Show()
		y, y2 := missOf(I.Column(0)), missOf(I.Column(1))
		board.Holds(y.Cmp(missOf(a)) <= 0 && y2.Cmp(missOf(a)) <= 0, "The responses' own squared misses, %s and %s, are no larger.",
			y.RatString(), y2.RatString())
	})

	five := matrixtest.Five(1, 2)
	m := floatModel(five)
	at := matrixtest.Must(m.Design().At(matrix.FromColumns([]float64{5})))
	const p, ν, h, FStar = 2.0, 3.0, 1.1, 19.0 // F(2, 2) has the CDF f/(1+f), which is 0.95 at 19
	tStar, alone := m.CriticalT(0.95), m.Design().CriticalT(0.95)
	board.Agrees("Model.CriticalT", tStar*tStar, p*ν/(ν-p+1)*FStar)
	board.Agrees("Model.Predict", m.Predict(at, 0.95)[1].Upper, 4+math.Sqrt(57*(1+h)*4/3)) // y2: the fit is 4, and σ̂² = 4/3

	board.Say("Now draw samples on x with correlated normal errors, and a new row at x = 5. So p = 2, ν = 3 and t* = %.2f.", tStar)
	columns := simulatePair(five, 61, func(m *mvreg.Model, random *rand.Rand) []float64 {
		y := sample.Rows(random, 1, trueL.Dense(), sample.Normal)
		d := y.Sub(matrix.FromRows([][]float64{{1, 5}}).Mul(m.Coefficients())).Scale(1 / math.Sqrt(1+h)).Row(0)
		ΣHat := m.Sigma()
		T := matrix.Norm(matrix.SolveLower(matrixtest.Must(matrix.Cholesky(ΣHat)), d))
		larger := max(math.Abs(d[0])/math.Sqrt(ΣHat.At(0, 0)), math.Abs(d[1])/math.Sqrt(ΣHat.At(1, 1)))
		return []float64{T * T * (ν - p + 1) / (p * ν),
			sample.Indicator(T <= tStar), sample.Indicator(larger <= alone), sample.Indicator(larger <= tStar)}
	})
	F, everyMix, bothAlone, both := columns[0], columns[1], columns[2], matrix.Mean(columns[3])
	board.Holds(both >= 0.95, "Both responses are inside their intervals in %.1f%% of the samples, which is at least 95%%.", 100*both)
	board.Simulation().
		Confirms("T²(ν−p+1)/(pν) ~ F(2, 2)", sample.Follows(F, fCDF(2, 2))).
		Rejects("T²(ν−p+1)/(pν) ~ F(2, 1)", sample.Follows(F, fCDF(2, 1))).
		Rejects("T²(ν−p+1)/(pν) ~ F(2, 3)", sample.Follows(F, fCDF(2, 3))).
		Confirms("every mix is inside its interval", sample.Share(everyMix, 0.95)).
		Rejects("both are inside those of step 4.8", sample.Share(bothAlone, 0.95)).Show()
}

// simulatePair fits many samples of two responses on a case's predictors, where the truth is B = 0 and the
// errors are normal with covariance LLᵀ. It returns a column for each statistic.
func simulatePair(c matrixtest.Case, seed uint64, statistics func(*mvreg.Model, *rand.Rand) []float64) [][]float64 {
	design, L := floatModel(c).Design(), trueL.Dense()
	return sample.Run(matrixtest.Runs, seed, func(random *rand.Rand) []float64 {
		return statistics(matrixtest.Must(mvreg.FitDesign(design, sample.Rows(random, c.N, L, sample.Normal))), random)
	})
}

// randomPair returns a case with two responses and two to four predictors.
func randomPair(random *rand.Rand) matrixtest.Case {
	return matrixtest.RandomCase(random, 8+random.IntN(4), 2+random.IntN(3), 2)
}

func fourValues(t *mvreg.Tests) []float64 {
	return []float64{t.Wilks.Value, t.Pillai.Value, t.HotellingLawley.Value, t.Roy.Value}
}

// rejects is 1 if a test rejects at the 5% level, and 0 if not.
func rejects(test mvreg.Test) float64 { return sample.Indicator(test.P < 0.05) }

func fCDF(df1, df2 float64) func(float64) float64 { return dist.F{DF1: df1, DF2: df2}.CDF }

func squared(a *big.Rat) *big.Rat { return exact.Mul(a, a) }

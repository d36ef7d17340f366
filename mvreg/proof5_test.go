package mvreg_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
	"example.com/regress/matrix/matrixtest"
	"example.com/regress/mvreg"
	"example.com/regress/ols"
)

// Steps 5.1 to 5.6.

func TestProof5_1_TheModel(t *testing.T) {
	board := matrixtest.NewBoard(t, "In Y = XB + Ξ, let Ξ = ZLᵀ and Σ = LLᵀ. Then columns 0 and 1 of Ξ have "+
		"covariance σ₀₁I, and a mix Ya has coefficients Ba and error variance aᵀΣa.")
	inSignWorlds(board, func(w signWorld) {
		X, B, I, a := w.X, w.B, exact.Identity(w.N), exact.Vector(1, -1)
		equations := exact.New(w.N, w.P, func(r, j int) *big.Rat {
			sum := B.At(0, j)
			for k := range w.K {
				sum.Add(sum, exact.Mul(B.At(1+k, j), w.Predictors.At(r, k)))
			}
			return sum
		})

		board.Given("X", X, "B", B, "L", w.L, "Σ", w.Σ, "a", a)
		board.Start("E[Y]", w.E(w.response)).
			Equals("β₀ⱼ + β₁ⱼxᵣ₁ + … in entry (r, j)", equations, "the errors have mean 0").
			Equals("XB", X.Mul(B), "row r of X times column j of B")
		board.Start("E[ξ₀ξ₁ᵀ]", w.E(crossColumns)).
			Equals("σ₀₁I", I.Scale(w.Σ.At(0, 1)), "only errors in the same row are related").Show()
		board.Start("E[(Ξa)(Ξa)ᵀ]", w.E(func(Ξ *exact.Matrix) *exact.Matrix { return Ξ.Mul(a).T().Gram() })).
			Equals("(aᵀΣa)I", I.Scale(form(a, w.Σ, a)), "Ya = X(Ba) + Ξa is the model of step 2.1")

		m := floatModel(matrixtest.NewCase(w.Predictors, equations))
		board.Agrees("Model.Design", m.Design().X(), X)
		board.Agrees("the fit of E[Y]", m.Coefficients(), B)
	})
}

func TestProof5_2_OneFitForEachResponse(t *testing.T) {
	board := matrixtest.NewBoard(t, "Column j of B̂ = (XᵀX)⁻¹XᵀY is the fit of response j alone, and B̂a is the fit of Ya.")
	board.Algebra(matrixtest.Five(1, 2), func(c matrixtest.Case) {
		X, Y, BHat, a := c.X, c.Y, exactModel(c).Coefficients(), exact.Vector(1, -1)
		C, y0, y1 := X.Gram().Inverse().Mul(X.T()), Y.Column(0), Y.Column(1)
		fit := func(y *exact.Matrix) *exact.Matrix { return exactResponse(c, y).Coefficients() }

		board.Given("C = (XᵀX)⁻¹Xᵀ", C, "Y", Y, "a", a)
		board.Start("B̂", BHat).
			Equals("[Cy₀  Cy₁]", exact.Beside(C.Mul(y0), C.Mul(y1)), "a product is made column by column").
			Equals("[fit of y₀  fit of y₁]", exact.Beside(fit(y0), fit(y1)), "step 3.1").Show()
		board.Start("B̂a", BHat.Mul(a)).
			Equals("C(Ya)", C.Mul(Y.Mul(a)), "regrouping").
			Equals("the fit of Ya", fit(Y.Mul(a)), "step 3.1").Show()

		m := floatModel(c)
		board.Agrees("Fit", m.Coefficients(), BHat)
		board.Agrees("Model.Response", m.Response(1).Coefficients(), fit(y1))
	})
}

func TestProof5_3_WhatIsMinimised(t *testing.T) {
	board := matrixtest.NewBoard(t, "For any A, W(A) = (Y−XA)ᵀ(Y−XA) is E plus a positive semidefinite D. "+
		"So B̂ has the least trace and determinant, and B̂ and E/n have the greatest likelihood.")
	board.Algebra(matrixtest.Five(1, 2), func(c matrixtest.Case) {
		fit := exactModel(c)
		X, Y, BHat, ΞHat, E := c.X, c.Y, fit.Coefficients(), fit.Residuals(), fit.E()
		A := exact.New(c.K+1, c.P, func(i, j int) *big.Rat { return big.NewRat(int64(2-2*j), int64(i+1)) })
		W, move := Y.Sub(X.Mul(A)).Gram(), X.Mul(BHat.Sub(A))
		D, cross := move.Gram(), ΞHat.T().Mul(move)

		board.Given("B̂", BHat, "A", A, "E", E, "D = FᵀF", D)
		board.Start("W(A)", W).
			Equals("(Ξ̂ + F)ᵀ(Ξ̂ + F)", ΞHat.Add(move).Gram(), "with F = X(B̂ − A)").
			Equals("E + Ξ̂ᵀF + FᵀΞ̂ + D", E.Add(cross).Add(cross.T()).Add(D), "multiplying out").
			Equals("E + D", E.Add(D), "XᵀΞ̂ = 0").Show()
		board.Holds(W.Trace().Cmp(E.Trace()) >= 0 && W.Det().Cmp(E.Det()) >= 0,
			"The trace rises from %s to %s, and the determinant from %s to %s.",
			E.Trace().RatString(), W.Trace().RatString(), E.Det().RatString(), W.Det().RatString())
		board.Agrees("Model.Coefficients", floatModel(c).Coefficients(), BHat)
		board.Agrees("Model.E", floatModel(c).E(), E)
	})

	c := matrixtest.Five(1, 2)
	m, n, p := floatModel(c), float64(c.N), float64(c.P)
	BHat, ΣML, E := m.Coefficients(), m.SigmaML(), exactModel(c).E()
	best, constant, Σ := logLikelihood(c, BHat, ΣML), -n*p/2*math.Log(2*math.Pi), exact.FromDense(ΣML)
	logDet := func(A *exact.Matrix) float64 { return math.Log(exact.Float(A.Det())) }
	trace := exact.Float(Σ.Inverse().Mul(E).Trace())

	board.Say("The log-likelihood ℓ adds up the rows' log densities. Put Σ = E/n and c = −(np/2) log 2π.")
	board.Start("ℓ(B̂, Σ)", best).
		Equals("c − (n/2) log|Σ| − tr(Σ⁻¹E)/2", constant-n/2*logDet(Σ)-trace/2, "uᵀv = tr(vuᵀ)").
		Equals("c − (n/2) log|E/n| − np/2", constant-n/2*(logDet(E)-p*math.Log(n))-n*p/2, "Σ⁻¹E = nI").Show()
	unbiased := logLikelihood(c, BHat, m.Sigma())
	board.Holds(unbiased < best, "With Σ̂ = E/(n−q−1) it is lower, by %.4f.", best-unbiased)
	board.Repeat(100, func(random *rand.Rand) {
		nudge := func() *matrix.Dense { return matrixtest.Noise(random, 2, 2).Scale(0.01) }
		T := matrix.Identity(2).Add(nudge())
		board.Holds(logLikelihood(c, BHat.Add(nudge()), ΣML) < best, "a small change to B̂ lowers ℓ")
		board.Holds(logLikelihood(c, BHat, T.T().Mul(ΣML).Mul(T)) < best, "a small change to E/n lowers ℓ")
	})
	board.Kind("identities in floating point, to a tolerance of 10⁻¹². Each of 100 small random changes to B̂, " +
		"and of 100 to E/n, lowers ℓ.")
}

// logLikelihood adds up, row by row, the log of the N(0, Σ) density at Y − XA.
func logLikelihood(c matrixtest.Case, A, Σ *matrix.Dense) float64 {
	misses, det, inverse := c.Y.Sub(c.X.Mul(exact.FromDense(A))), exact.FromDense(Σ).Det(), exact.FromDense(Σ).Inverse()
	ℓ := 0.0
	for r := range c.N {
		miss := misses.Row(r).T()
		ℓ -= (float64(c.P)*math.Log(2*math.Pi) + math.Log(exact.Float(det)) + exact.Float(form(miss, inverse, miss))) / 2
	}
	return ℓ
}

func TestProof5_4_MeanAndCovariance(t *testing.T) {
	board := matrixtest.NewBoard(t, "E[B̂] = B, and columns 0 and 1 of B̂ have covariance σ₀₁(XᵀX)⁻¹.")
	inSignWorlds(board, func(w signWorld) {
		B, C, σ01 := w.B, w.C, w.Σ.At(0, 1)
		BHat := func(Ξ *exact.Matrix) *exact.Matrix { return C.Mul(w.response(Ξ)) }
		covariance := w.E(func(Ξ *exact.Matrix) *exact.Matrix { return crossColumns(BHat(Ξ).Sub(B)) })

		board.Given("B", B, "Σ", w.Σ, "C", C)
		board.Start("E[B̂]", w.E(BHat)).
			Equals("B + E[CΞ]", B.Add(w.E(C.Mul)), "B̂ = C(XB + Ξ), and CX = I").
			Equals("B", B, "the errors have mean 0")
		board.Start("Cov(B̂₀,B̂₁)", covariance).
			Equals("C·E[ξ₀ξ₁ᵀ]·Cᵀ", C.Mul(w.E(crossColumns)).Mul(C.T()), "column j misses by Cξⱼ").
			Equals("σ₀₁CCᵀ", C.Mul(C.T()).Scale(σ01), "step 5.1").
			Equals("σ₀₁(XᵀX)⁻¹", w.X.Gram().Inverse().Scale(σ01), "step 3.4").Show()
		estimate := func(m *mvreg.Model) *matrix.Dense { return m.Covariance(0, 1) }
		board.Agrees("the mean of Model.Covariance", w.floatE(estimate), covariance)
	})
}

func TestProof5_5_FittedValuesAndResiduals(t *testing.T) {
	board := matrixtest.NewBoard(t, "With P = XC, Ŷ = PY and Ξ̂ = (I − P)Ξ. The residuals are orthogonal to X and to Ŷ.")
	board.Algebra(matrixtest.Five(1, 2), func(c matrixtest.Case) {
		fit := exactModel(c)
		X, Y, BHat, YHat, ΞHat := c.X, c.Y, fit.Coefficients(), fit.Fitted(), fit.Residuals()
		B := exact.Ones(c.K + 1).Mul(exact.Ones(c.P).T()) // any truth will do
		Ξ, P, I := Y.Sub(X.Mul(B)), X.Mul(fit.Response(0).C()), exact.Identity(c.N)
		zero := func(rows int) *exact.Matrix {
			return exact.New(rows, c.P, func(int, int) *big.Rat { return exact.Int(0) })
		}

		board.Given("Y", Y, "Ŷ", YHat, "B", B, "Ξ", Ξ)
		board.Start("Ξ̂", ΞHat).
			Equals("Y − PY", Y.Sub(P.Mul(Y)), "Ŷ = XB̂ = XCY").
			Equals("(I − P)(XB + Ξ)", I.Sub(P).Mul(X.Mul(B).Add(Ξ)), "the model").
			Equals("(I − P)Ξ", I.Sub(P).Mul(Ξ), "PX = X").Show()
		board.Start("XᵀΞ̂", X.T().Mul(ΞHat)).
			Equals("(X − PX)ᵀΞ", X.Sub(P.Mul(X)).T().Mul(Ξ), "P is symmetric").
			Equals("0", zero(c.K+1), "PX = X")
		board.Start("ŶᵀΞ̂", YHat.T().Mul(ΞHat)).
			Equals("B̂ᵀ(XᵀΞ̂)", BHat.T().Mul(X.T().Mul(ΞHat)), "Ŷ = XB̂").
			Equals("0", zero(c.P), "by the lines above")

		m := floatModel(c)
		board.Agrees("Model.Fitted", m.Fitted(), YHat)
		board.Agrees("Model.Residuals", m.Residuals(), ΞHat)
	})
}

func TestProof5_6_EstimatingSigma(t *testing.T) {
	board := matrixtest.NewBoard(t, "E[Ξ̂ᵀΞ̂] = (n−q−1)Σ. So Σ̂ = Ξ̂ᵀΞ̂/(n−q−1) is unbiased, and Ξ̂ᵀΞ̂/n is not.")
	inSignWorlds(board, func(w signWorld) {
		M, ν := exact.Identity(w.N).Sub(w.X.Mul(w.C)), w.N-w.K-1
		mean := w.E(func(Ξ *exact.Matrix) *exact.Matrix { return M.Mul(w.response(Ξ)).Gram() })
		ofErrors := w.E(func(Ξ *exact.Matrix) *exact.Matrix { return Ξ.T().Mul(M.Mul(Ξ)) })
		meanΣHat, meanML := mean.Scale(big.NewRat(1, int64(ν))), mean.Scale(big.NewRat(1, int64(w.N)))

		board.Given("n", w.N, "q", w.K, "Σ", w.Σ)
		board.Start("E[Ξ̂ᵀΞ̂]", mean).
			Equals("E[Ξᵀ(I − P)Ξ]", ofErrors, "step 5.5; I − P is a projection").
			Equals("tr(I − P)·Σ", w.Σ.Scale(M.Trace()), "only errors in the same row are related").
			Equals("(n−q−1)Σ", w.Σ.Scale(exact.Int(ν)), "as in step 4.2").Show()
		board.Start("E[Σ̂]", meanΣHat).Equals("Σ", w.Σ, "dividing by n−q−1")
		board.Start("E[Ξ̂ᵀΞ̂/n]", meanML).Equals("Σ·(n−q−1)/n", w.Σ.Scale(big.NewRat(int64(ν), int64(w.N))), "too small").Show()
		board.Agrees("the mean of Model.Sigma", w.floatE((*mvreg.Model).Sigma), meanΣHat)
		board.Agrees("the mean of Model.SigmaML", w.floatE((*mvreg.Model).SigmaML), meanML)
	})
}

// A signWorld is a model with two responses whose truth we know: Y = XB + ZLᵀ, where each entry of Z is +1 or
// −1 by the toss of a coin. There are only 2ⁿᵖ possible samples, so a mean is found exactly, by visiting them all.
type signWorld struct {
	matrixtest.Case               // whose Y is XB, with no errors
	B, L, Σ, C      *exact.Matrix // C is (XᵀX)⁻¹Xᵀ
}

func newSignWorld(predictors, B, L *exact.Matrix) signWorld {
	X := exact.Beside(exact.Ones(predictors.Rows()), predictors)
	return signWorld{matrixtest.NewCase(predictors, X.Mul(B)), B, L, L.Mul(L.T()), X.Gram().Inverse().Mul(X.T())}
}

// trueL gives the running example's errors their covariance, Σ = LLᵀ.
var trueL = exact.FromRows([][]float64{{2, 0}, {1, 3}})

// inSignWorlds works a proof on the board for the running example's x, and then quietly in random worlds.
func inSignWorlds(board *matrixtest.Board, proof func(w signWorld)) {
	const count = 3
	proof(newSignWorld(matrixtest.Five(1, 2).Predictors, exact.FromRows([][]float64{{2, 0}, {1, 1}}), trueL))
	board.Repeat(count, func(random *rand.Rand) {
		q := 1 + random.IntN(2)
		predictors := matrixtest.RandomCase(random, q+2, q, 1).Predictors
		proof(newSignWorld(predictors, matrixtest.Integers(random, q+1, 2), matrixtest.Integers(random, 2, 2)))
	})
	board.Kind("exact means, over all 2ⁿᵖ errors Ξ = ZLᵀ in which Z holds ±1, which are far from normal. "+
		"Every line holds in fractions, here and for %d random models.", count)
}

// E returns the mean of f(Ξ) over all the errors.
func (w signWorld) E(f func(Ξ *exact.Matrix) *exact.Matrix) *exact.Matrix {
	Lt := w.L.T()
	return matrixtest.Expectation(w.N, w.P, func(Z *exact.Matrix) *exact.Matrix { return f(Z.Mul(Lt)) })
}

// response returns Y = XB + Ξ.
func (w signWorld) response(Ξ *exact.Matrix) *exact.Matrix { return w.Y.Add(Ξ) }

// floatE returns the mean of a result of the floating-point fit, over all the errors.
func (w signWorld) floatE(result func(*mvreg.Model) *matrix.Dense) *matrix.Dense {
	design := floatModel(w.Case).Design()
	return w.E(func(Ξ *exact.Matrix) *exact.Matrix {
		return exact.FromDense(result(matrixtest.Must(mvreg.FitDesign(design, w.response(Ξ).Dense()))))
	}).Dense()
}

// floatModel returns the fit of a case in floating point, which the proofs hold to the exact values.
func floatModel(c matrixtest.Case) *mvreg.Model {
	return matrixtest.Must(mvreg.Fit(c.Predictors.Dense(), c.Y.Dense()))
}

// exactModel returns the fit of a case in fractions.
func exactModel(c matrixtest.Case) *mvreg.Exact {
	return matrixtest.Must(mvreg.FitExact(c.Predictors, c.Y))
}

// exactResponse returns chapter 2's fit of the single response y on a case's predictors.
func exactResponse(c matrixtest.Case, y *exact.Matrix) *ols.Exact {
	return matrixtest.Must(ols.FitExact(c.Predictors, y))
}

// crossColumns returns column 0 of A times the transpose of column 1.
func crossColumns(A *exact.Matrix) *exact.Matrix { return A.Column(0).Mul(A.Column(1).T()) }

// form returns the number aᵀMb.
func form(a, M, b *exact.Matrix) *big.Rat { return a.T().Mul(M).Mul(b).At(0, 0) }

package mvreg_test

import (
	"errors"
	"math"
	"testing"

	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
	"example.com/regress/matrix/matrixtest"
	"example.com/regress/mvreg"
)

// Each test here refutes one slip of docs/slips.md. One counterexample is enough for that. Slips 1 to 9 are
// in package ols.

func TestSlip10_MinimisingAMatrix(t *testing.T) {
	board := matrixtest.NewBoard(t, "B̂ does not make every entry of W(B) = (Y−XB)ᵀ(Y−XB) least.")
	c := matrixtest.Five(1, 2)
	best := matrixtest.Must(mvreg.FitExact(c.Predictors, c.Y)).Coefficients()
	other := exact.FromRows([][]float64{{2, -2}, {2, 1}})
	W := func(B *exact.Matrix) *exact.Matrix { return c.Y.Sub(c.X.Mul(B)).Gram() }

	board.Given("B̂", best, "W(B̂)", W(best), "B", other, "W(B)", W(other))
	board.Holds(W(other).At(0, 1).Cmp(W(best).At(0, 1)) < 0, "Off the diagonal, this other B gives the smaller entry.")
	board.Start("W(B) − W(B̂)", W(other).Sub(W(best))).
		Equals("(X(B − B̂))ᵀ(X(B − B̂))", c.X.Mul(other.Sub(best)).Gram(), "positive semidefinite: step 5.3").Show()
	board.Holds(W(best).Trace().Cmp(W(other).Trace()) < 0 && W(best).Det().Cmp(W(other).Det()) < 0,
		"In that sense W(B̂) is the smaller, and so are its trace and its determinant.")
	board.Given("tr W(B̂)", W(best).Trace(), "tr W(B)", W(other).Trace())
	board.Given("det W(B̂)", W(best).Det(), "det W(B)", W(other).Det())
	board.Kind("a counterexample, in fractions.")
}

func TestSlip11_LikelihoodAndResiduals(t *testing.T) {
	board := matrixtest.NewBoard(t, "Σ̂ = E/(n−q−1) does not maximise the likelihood, and residuals are not errors.")
	c := matrixtest.Five(1, 2)
	fit := matrixtest.Must(mvreg.FitExact(c.Predictors, c.Y))
	logLikelihood := func(Σ *exact.Matrix) float64 { // at B̂ (step 5.3)
		n, p := float64(c.N), float64(c.P)
		logDet, trace := math.Log(exact.Float(Σ.Det())), exact.Float(Σ.Inverse().Mul(fit.E()).Trace())
		return -(n*p*math.Log(2*math.Pi) + n*logDet + trace) / 2
	}
	unbiased, likeliest := logLikelihood(fit.Sigma()), logLikelihood(fit.SigmaML())

	board.Given("E/(n−q−1)", fit.Sigma(), "its log-likelihood", unbiased)
	board.Given("E/n", fit.SigmaML(), "its log-likelihood", likeliest)
	board.Holds(likeliest > unbiased, "Dividing by n gives the higher likelihood.")

	board.Say("Now let one response be pure error, each entry +1 or −1 by the toss of a coin.")
	covErrors := matrixtest.Expectation(c.N, 1, func(e *exact.Matrix) *exact.Matrix { return e.Mul(e.T()) })
	covResiduals := matrixtest.Expectation(c.N, 1, func(e *exact.Matrix) *exact.Matrix {
		r := matrixtest.Must(mvreg.FitExact(c.Predictors, e)).Residuals()
		return r.Mul(r.T())
	})
	I, H := exact.Identity(c.N), c.X.Mul(c.X.Gram().Inverse()).Mul(c.X.T())
	board.Start("Cov(errors)", covErrors).
		Equals("I", I, "variance 1, and no correlation")
	board.Start("Cov(residuals)", covResiduals).
		Equals("I − X(XᵀX)⁻¹Xᵀ", I.Sub(H), "smaller, unequal and correlated").Show()
	board.Kind("two counterexamples. The covariances are exact means over all 2ⁿ samples.")
}

func TestSlip12_ProductIsNotSymmetric(t *testing.T) {
	board := matrixtest.NewBoard(t, "Syy⁻¹SyxSxx⁻¹Sxy is not symmetric, and a routine that assumes so gets r₁² wrong.")
	c := matrixtest.Five(2, 2)
	product := matrixtest.Must(mvreg.FitExact(c.Predictors, c.Y)).CanonicalProduct()
	board.Given("the product", product)
	_, _, err := matrix.Jacobi(product.Dense())
	board.Holds(errors.Is(err, matrix.ErrNotSymmetric), "matrix.Jacobi refuses it. Many routines read only one triangle.")

	upper := matrix.New(2, 2, func(i, j int) float64 { return exact.Float(product.At(min(i, j), max(i, j))) })
	wrong, _, err := matrix.Jacobi(upper)
	board.Given("its upper triangle, mirrored", upper, "eigenvalues", wrong)
	board.Holds(err == nil && wrong[0] > 1, "The largest is above 1, which no squared correlation can be.")

	trace, det := exact.Float(product.Trace()), exact.Float(product.Det())
	m := matrixtest.Must(mvreg.Fit(c.Predictors.Dense(), c.Y.Dense()))
	root := (trace + math.Sqrt(trace*trace-4*det)) / 2
	board.Start("r₁²", m.R1Squared()).
		Equals("the larger root of λ² − λ tr product + det product", root, "product's own eigenvalue").Show()
	board.Kind("a counterexample, in floating point.")
}

package ols_test

import (
	"errors"
	"math"
	"math/big"
	"testing"

	"example.com/regress/matrix/exact"
	"example.com/regress/matrix/matrixtest"
	"example.com/regress/ols"
)

// anyCoefficients returns 2, 1, 2/3, …: coefficients that owe nothing to the data.
func anyCoefficients(c matrixtest.Case) *exact.Matrix {
	return exact.New(c.K+1, 1, func(j, _ int) *big.Rat { return big.NewRat(2, int64(j+1)) })
}

// equationFor returns b₀ + b₁xᵢ₁ + … + bₖxᵢₖ, with no matrix product.
func equationFor(c matrixtest.Case, i int, b *exact.Matrix) *big.Rat {
	return exact.Add(b.At(0, 0), Σ(c.K, func(j int) *big.Rat { return exact.Mul(b.At(1+j, 0), c.Predictors.At(i, j)) }))
}

// squaresFor returns S(b) = ‖Y − Xb‖².
func squaresFor(c matrixtest.Case, b *exact.Matrix) *exact.Matrix { return c.Y.Sub(c.X.Mul(b)).Gram() }

func TestProof2_1_ModelInMatrices(t *testing.T) {
	board := matrixtest.NewBoard(t, "The n equations Yᵢ = β₀ + β₁xᵢ₁ + … + βₖxᵢₖ + eᵢ are the rows of Y = Xβ + e.")
	board.Algebra(matrixtest.Five(1, 1), func(c matrixtest.Case) {
		X, β := c.X, anyCoefficients(c)
		byRows := exact.New(c.N, 1, func(i, _ int) *big.Rat { return equationFor(c, i, β) })

		board.Given("X", X, "β", β)
		board.Start("Xβ", X.Mul(β)).
			Equals("β₀ + β₁xᵢ₁ + … + βₖxᵢₖ in row i", byRows, "the column of ones carries β₀").Show()
		board.Agrees("Design.X", floatFit(c).X(), X)
	})

	board.Say("The model need not be linear in x. For example, give x² a column, and fit Y = 1 + 6x − x².")
	parabola := matrixtest.NewCase(exact.FromDense(matrixtest.Columns("five", "x x*x")), exact.Vector(1, 6, 9, 10, 9))
	board.Given("X", parabola.X, "Y", parabola.Y)
	board.Start("Bᵀ", exactFit(parabola).Coefficients().T()).
		Equals("[1  6  −1]", exact.Vector(1, 6, -1).T(), "the parabola, which peaks at x = 3")
	board.Agrees("Model.Vertex", floatFit(parabola).Vertex(1, 2), 3)
}

func TestProof2_2_SumOfSquares(t *testing.T) {
	board := matrixtest.NewBoard(t, "For any b, S(b) = Σ(Yᵢ − b₀ − b₁xᵢ₁ − … − bₖxᵢₖ)² is YᵀY − 2bᵀXᵀY + bᵀXᵀXb.")
	board.Algebra(matrixtest.Five(1, 1), func(c matrixtest.Case) {
		X, Y, b := c.X, c.Y, anyCoefficients(c)
		S := Σ(c.N, func(i int) *big.Rat {
			miss := exact.Sub(Y.At(i, 0), equationFor(c, i, b))
			return exact.Mul(miss, miss)
		})
		YtY, btXtXb := Y.Gram(), b.T().Mul(X.Gram()).Mul(b)
		YtXb, btXtY, two := Y.T().Mul(X).Mul(b), b.T().Mul(X.T()).Mul(Y), exact.Int(2)

		board.Given("X", X, "Y", Y, "b", b, "Y − Xb", Y.Sub(X.Mul(b)))
		board.Start("S(b)", S).
			Equals("(Y − Xb)ᵀ(Y − Xb)", squaresFor(c, b), "a column times itself adds its squares").
			Equals("YᵀY − YᵀXb − bᵀXᵀY + bᵀXᵀXb", YtY.Sub(YtXb).Sub(btXtY).Add(btXtXb), "multiplying out").
			Equals("YᵀY − 2bᵀXᵀY + bᵀXᵀXb", YtY.Sub(btXtY.Scale(two)).Add(btXtXb), "a number is its own transpose").Show()
		board.Agrees("Design.SumOfSquares", floatFit(c).SumOfSquares(asFloats(Y), asFloats(b)), S)
	})
}

func TestProof2_3_NormalEquations(t *testing.T) {
	board := matrixtest.NewBoard(t, "The k+1 partial derivatives of S are all 0 just where XᵀXB = XᵀY.")
	board.Say("S is a quadratic, so its derivative in bⱼ is exactly half its rise from bⱼ − 1 to bⱼ + 1. " +
		"That is how ∂S/∂b is measured here.")
	board.Algebra(matrixtest.Five(1, 1), func(c matrixtest.Case) {
		X, Y, b, B := c.X, c.Y, anyCoefficients(c), exactFit(c).Coefficients()
		XtX, XtY, I, miss := X.Gram(), X.T().Mul(Y), exact.Identity(c.K+1), Y.Sub(X.Mul(b))
		derivatives := func(b *exact.Matrix) *exact.Matrix {
			return exact.New(c.K+1, 1, func(j, _ int) *big.Rat {
				rise := squaresFor(c, b.Add(I.Column(j))).Sub(squaresFor(c, b.Sub(I.Column(j))))
				return exact.Quo(rise.At(0, 0), exact.Int(2))
			})
		}
		sums := exact.New(c.K+1, 1, func(j, _ int) *big.Rat { return inner(X.Column(j), miss) })

		board.Given("XᵀX", XtX, "XᵀY", XtY, "b", b, "B", B)
		board.Start("∂S/∂b", derivatives(b)).
			Equals("−2Σᵢ xᵢⱼ(Y − Xb)ᵢ in row j", sums.Scale(exact.Int(-2)), "the chain rule").
			Equals("−2Xᵀ(Y − Xb)", X.T().Mul(miss).Scale(exact.Int(-2)), "row j of Xᵀ is column j of X").
			Equals("2(XᵀXb − XᵀY)", XtX.Mul(b).Sub(XtY).Scale(exact.Int(2)), "multiplying out").Show()
		board.Start("∂S/∂b at B", derivatives(B)).
			Equals("2(XᵀXB − XᵀY)", XtX.Mul(B).Sub(XtY).Scale(exact.Int(2)), "the same, at b = B").
			Equals("0", zeroColumn(c.K+1), "B solves the normal equations")

		left, right := floatFit(c).NormalEquations(asFloats(Y))
		board.Agrees("Design.NormalEquations", left, XtX)
		board.Agrees("Design.NormalEquations", right, XtY)
	})
}

func TestProof2_4_SolvingForB(t *testing.T) {
	board := matrixtest.NewBoard(t, "The normal equations have the one solution B = (XᵀX)⁻¹XᵀY if the columns of X "+
		"are independent, and many if they are not.")
	board.Digits(11) // two of the three methods form XᵀX (step 6.6)
	board.Algebra(matrixtest.Five(1, 1), func(c matrixtest.Case) {
		X, Y, B := c.X, c.Y, exactFit(c).Coefficients()
		XtX, XtY := X.Gram(), X.T().Mul(Y)
		inverse := XtX.Inverse()

		board.Given("XᵀX", XtX, "(XᵀX)⁻¹", inverse, "XᵀY", XtY)
		board.Start("B", B).
			Equals("(XᵀX)⁻¹(XᵀXB)", inverse.Mul(XtX.Mul(B)), "since (XᵀX)⁻¹XᵀX = I").
			Equals("(XᵀX)⁻¹XᵀY", inverse.Mul(XtY), "the normal equations").Show()
		for _, method := range []ols.Method{ols.Inverse, ols.Cholesky, ols.QR} {
			board.Agrees("method "+method.String(), floatFit(c, ols.Using(method)).Coefficients(), B)
		}

		board.Say("Now add a dependent column: the first predictor again, doubled. B gains a coefficient of 0.")
		c = matrixtest.NewCase(exact.Beside(c.Predictors, X.Column(1).Scale(exact.Int(2))), Y)
		X, B = c.X, exact.Beside(B.T(), exact.Vector(0)).T()
		I := exact.Identity(c.K + 1)
		v := I.Column(1).Scale(exact.Int(2)).Sub(I.Column(c.K))
		board.Given("X", X, "B", B, "v", v, "Xv", X.Mul(v))
		board.Start("XᵀX(B + v)", X.Gram().Mul(B.Add(v))).
			Equals("XᵀXB", X.Gram().Mul(B), "since Xv = 0").
			Equals("XᵀY", X.T().Mul(Y), "so B + v is a solution too")
		_, err := ols.Fit(c.Predictors.Dense(), asFloats(Y))
		board.Holds(X.Gram().Inverse() == nil && errors.Is(err, ols.ErrDependent),
			"XᵀX has no inverse, and ols.Fit refuses: %q.", err)
	})
}

func TestProof2_5_Minimum(t *testing.T) {
	board := matrixtest.NewBoard(t, "Any b gives S(b) = SS_R + ‖X(b−B)‖², so B gives the least.")
	board.Algebra(matrixtest.Five(1, 1), func(c matrixtest.Case) {
		X, b, B := c.X, anyCoefficients(c), exactFit(c).Coefficients()
		r, move := c.Y.Sub(X.Mul(B)), X.Mul(b.Sub(B))
		cross := b.Sub(B).T().Mul(X.T().Mul(r)).Scale(exact.Int(2))

		board.Given("b", b, "B", B, "r = Y − XB", r, "X(b−B)", move)
		board.Start("S(b)", squaresFor(c, b)).
			Equals("‖r − X(b−B)‖²", r.Sub(move).Gram(), "adding and subtracting XB").
			Equals("rᵀr − 2(b−B)ᵀXᵀr + ‖X(b−B)‖²", r.Gram().Sub(cross).Add(move.Gram()), "multiplying out").
			Equals("SS_R + ‖X(b−B)‖²", squaresFor(c, B).Add(move.Gram()), "Xᵀr = 0, by the normal equations").Show()
		board.Given("SS_R", squaresFor(c, B), "‖X(b−B)‖²", move.Gram())
		board.Agrees("Model.Excess", floatFit(c).Excess(asFloats(b)), move.Gram())
	})
}

func TestProof2_6_Projection(t *testing.T) {
	board := matrixtest.NewBoard(t, "Xᵀr = 0, and XB = HY, where H = X(XᵀX)⁻¹Xᵀ is a projection.")
	board.Algebra(matrixtest.Five(1, 1), func(c matrixtest.Case) {
		fit := exactFit(c)
		X, Y, B, r, inverse := c.X, c.Y, fit.Coefficients(), fit.Residuals(), fit.XtXInverse()
		H := X.Mul(inverse).Mul(X.T())

		board.Given("Y", Y, "r", r, "H", H)
		board.Start("Xᵀr", X.T().Mul(r)).
			Equals("XᵀY − XᵀXB", X.T().Mul(Y).Sub(X.Gram().Mul(B)), "since r = Y − XB").
			Equals("0", zeroColumn(c.K+1), "the normal equations")
		board.Start("XB", X.Mul(B)).
			Equals("X(XᵀX)⁻¹XᵀY = HY", H.Mul(Y), "step 2.4").Show()
		board.Start("Hᵀ", H.T()).
			Equals("H", H, "since (XᵀX)⁻¹ is symmetric")
		board.Start("HH", H.Mul(H)).
			Equals("X(XᵀX)⁻¹(XᵀX)(XᵀX)⁻¹Xᵀ", X.Mul(inverse.Mul(X.Gram()).Mul(inverse)).Mul(X.T()), "regrouping").
			Equals("H", H, "since (XᵀX)⁻¹XᵀX = I")

		m := floatFit(c)
		board.Agrees("Model.Residuals", m.Residuals(), r)
		board.Agrees("Model.Fitted", m.Fitted(), H.Mul(Y))
		board.Agrees("Design.H", m.H(), H)
	})
}

func TestProof2_7_ResidualSumOfSquares(t *testing.T) {
	board := matrixtest.NewBoard(t, "SS_R = rᵀr = YᵀY − BᵀXᵀY.")
	board.Algebra(matrixtest.Five(1, 1), func(c matrixtest.Case) {
		fit := exactFit(c)
		X, Y, B, r := c.X, c.Y, fit.Coefficients(), fit.Residuals()

		board.Given("r", r, "YᵀY", Y.Gram(), "B", B, "XᵀY", X.T().Mul(Y))
		board.Start("SS_R", fit.SSR()).
			Equals("rᵀr", r.Gram(), "step 2.2, at b = B").
			Equals("Yᵀr − BᵀXᵀr", Y.T().Mul(r).Sub(B.T().Mul(X.T().Mul(r))), "since rᵀ = Yᵀ − BᵀXᵀ").
			Equals("Yᵀr", Y.T().Mul(r), "since Xᵀr = 0").
			Equals("YᵀY − YᵀXB", Y.Gram().Sub(Y.T().Mul(X).Mul(B)), "since r = Y − XB").
			Equals("YᵀY − BᵀXᵀY", Y.Gram().Sub(B.T().Mul(X.T()).Mul(Y)), "a number is its own transpose").Show()
		board.Agrees("Model.SSR", floatFit(c).SSR(), r.Gram())
	})
}

func TestProof2_8_RSquared(t *testing.T) {
	board := matrixtest.NewBoard(t, "With an intercept, total = explained + SS_R, so R² = 1 − SS_R/total lies in [0,1].")
	board.Algebra(matrixtest.Five(1, 1), func(c matrixtest.Case) {
		fit, m, one := exactFit(c), floatFit(c), exact.Int(1)
		Y, r, SSR := c.Y, fit.Residuals(), fit.SSR()
		d, f := Y.Deviations(), fit.Fitted().Sub(exact.Ones(c.N).Mul(Y.Means()))
		total, explained := inner(d, d), inner(f, f)
		share := exact.Quo(exact.Quo(SSR, exact.Int(c.N-c.K-1)), exact.Quo(total, exact.Int(c.N-1)))

		board.Given("Y − Ȳ", d, "f = Ŷ − Ȳ", f, "r", r)
		board.Start("total", total).
			Equals("‖f + r‖²", f.Add(r).Gram(), "since Y = Ŷ + r").
			Equals("fᵀf + 2fᵀr + rᵀr", f.Gram().Add(f.T().Mul(r).Scale(exact.Int(2))).Add(r.Gram()), "multiplying out").
			Equals("explained + SS_R", exact.Add(explained, SSR), "f is a mix of X's columns, so fᵀr = 0").Show()
		board.Start("R²", fit.RSquared()).
			Equals("1 − SS_R/total", exact.Sub(one, exact.Quo(SSR, total)), "its definition").
			Equals("explained/total", exact.Quo(explained, total), "a part over the whole, so in [0,1]").Show()
		board.Start("adj. R²", fit.AdjustedRSquared()).
			Equals("1 − (SS_R/(n−k−1))/(total/(n−1))", exact.Sub(one, share), "its definition").Show()
		board.Agrees("Model.Total", m.Total(), total)
		board.Agrees("Model.Explained", m.Explained(), explained)
		board.Agrees("Model.RSquared", m.RSquared(), fit.RSquared())
		board.Agrees("Model.AdjustedRSquared", 1-m.AdjustedRSquared(), share) // it can be all but 0

		board.Say("Without an intercept, squares are measured from 0 and not from Ȳ.")
		fit = exactFit(c, ols.NoIntercept())
		Ŷ := fit.Fitted()
		board.Start("R²", fit.RSquared()).
			Equals("1 − SS_R/YᵀY", exact.Sub(one, exact.Quo(fit.SSR(), inner(Y, Y))), "its definition").
			Equals("ŶᵀŶ/YᵀY", exact.Quo(inner(Ŷ, Ŷ), inner(Y, Y)), "since Ŷᵀr = 0").Show()
		board.Agrees("Model.RSquared", floatFit(c, ols.NoIntercept()).RSquared(), fit.RSquared())
	})
}

func TestProof2_9_WhatACoefficientMeans(t *testing.T) {
	board := matrixtest.NewBoard(t, "Bⱼ is the slope of Y on u, what the other columns of X leave of xⱼ. Here j = k.")
	board.Algebra(matrixtest.Five(2, 1), func(c matrixtest.Case) {
		fit, j := exactFit(c), c.K
		X, Y, B, r, xj := c.X, c.Y, fit.Coefficients(), fit.Residuals(), c.X.Column(j)
		u := exactFit(matrixtest.NewCase(X.Slice(0, c.N, 1, j), xj)).Residuals()
		Bj := B.At(j, 0)

		board.Given("X", X, "Y", Y, "u", u, "uᵀX", u.T().Mul(X))
		board.Start("uᵀY", inner(u, Y)).
			Equals("uᵀXB + uᵀr", u.T().Mul(X).Mul(B).Add(u.T().Mul(r)), "since Y = XB + r").
			Equals("uᵀXB", u.T().Mul(X).Mul(B), "u is a mix of X's columns, and Xᵀr = 0").
			Equals("Bⱼuᵀxⱼ", exact.Mul(Bj, inner(u, xj)), "u is orthogonal to the other columns").
			Equals("Bⱼuᵀu", exact.Mul(Bj, inner(u, u)), "and xⱼ − u is a mix of those").Show()
		board.Start("Bⱼ", Bj).
			Equals("uᵀY/uᵀu", exact.Quo(inner(u, Y), inner(u, u)), "dividing by uᵀu").Show()

		m, sdRatio := floatFit(c), math.Sqrt(exact.Float(exact.Quo(xj.Deviations().Gram().At(0, 0), fit.Total())))
		board.Agrees("Design.Leftover", m.Leftover(j), u)
		board.Agrees("Model.Standardised", m.Standardised()[j], exact.Float(Bj)*sdRatio)
	})

	c := matrixtest.Five(2, 2)
	w, y2 := c.Predictors.Column(1), c.Y.Column(1)
	alone := exactFit(matrixtest.NewCase(w, y2)).Coefficients().At(1, 0)
	besideX := exactFit(matrixtest.NewCase(c.Predictors, y2)).Coefficients().At(2, 0)
	board.Holds(alone.Sign()*besideX.Sign() < 0, "So a sign can change, as it does for the example's y2.")
	board.Given("its slope on w", alone, "its slope on what x leaves of w", besideX)
}

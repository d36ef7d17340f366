package ols_test

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"testing"

	"example.com/regress/matrix/exact"
	"example.com/regress/matrix/matrixtest"
	"example.com/regress/ols"
)

func TestProof1_1_TheModel(t *testing.T) {
	board := matrixtest.NewBoard(t, "If yᵢ = β₀ + β₁xᵢ + εᵢ, and the errors have mean 0, variance σ² and no "+
		"correlation, then the means of the yᵢ lie on the line, and Cov(y) = σ²I.")
	proof := func(w coinWorld) {
		x, β0, β1 := w.Predictors, w.β.At(0, 0), w.β.At(1, 0)
		line := exact.Ones(w.N).Scale(β0).Add(x.Scale(β1))
		y, ε := w.response, w.e

		board.Given("x", x.T(), "β₀", β0, "β₁", β1, "σ", w.σ)
		board.Start("E[y]", w.E(y).T()).
			Equals("β₀ + β₁x + E[ε]", line.Add(w.E(ε)).T(), "the line is fixed").
			Equals("β₀ + β₁x", line.T(), "each error has mean 0").Show()
		board.Start("Cov(y)", w.Cov(y)).
			Equals("Cov(ε)", w.Cov(ε), "a fixed shift changes no covariance").
			Equals("σ²I", exact.Identity(w.N).Scale(w.σ2), "variance σ², and no correlation").Show()

		throughMeans := matrixtest.Must(ols.Simple(asFloats(x), asFloats(w.E(y))))
		board.Agrees("ols.Line", []float64{throughMeans.Intercept, throughMeans.Slope}, w.β)
	}
	proof(fiveWorld())
	board.Repeat(coinWorlds, func(random *rand.Rand) { proof(randomWorld(random, 1)) })
	board.Kind(byCoins, coinWorlds)
}

func TestProof1_2_LeastSquaresLine(t *testing.T) {
	board := matrixtest.NewBoard(t, "The line with β̂₁ = Sxy/Sxx and β̂₀ = ȳ − β̂₁x̄ has the least sum of squares.")
	board.Algebra(matrixtest.Five(1, 1), func(c matrixtest.Case) {
		x, y, n := c.Predictors.Column(0), c.Y, exact.Int(c.N)
		xBar, yBar, dx, dy := x.Means().At(0, 0), y.Means().At(0, 0), x.Deviations(), y.Deviations()
		Sxx, Sxy, Syy := inner(dx, dx), inner(dx, dy), inner(dy, dy)
		β1 := exact.Quo(Sxy, Sxx)
		β0 := exact.Sub(yBar, exact.Mul(β1, xBar))
		board.Given("x", x.T(), "y", y.T())
		board.Given("x̄", xBar, "ȳ", yBar, "Sxx", Sxx, "Sxy", Sxy, "Syy", Syy, "β̂₁", β1, "β̂₀", β0)

		b0, b1, ones := exact.Int(2), exact.Int(1), exact.Ones(c.N)
		S := func(b0, b1 *big.Rat) *exact.Matrix { return y.Sub(ones.Scale(b0)).Sub(x.Scale(b1)).Gram() }
		square := func(a *big.Rat) *big.Rat { return exact.Mul(a, a) }
		u, d := dy.Sub(dx.Scale(b1)), exact.Sub(yBar, exact.Add(b0, exact.Mul(b1, xBar)))
		least := exact.Sub(Syy, exact.Quo(square(Sxy), Sxx))
		tilt, shift := exact.Mul(Sxx, square(exact.Sub(b1, β1))), exact.Mul(n, square(d))
		board.Say("Take any line b₀ + b₁x. Let d = ȳ − b₀ − b₁x̄, and uᵢ = (yᵢ−ȳ) − b₁(xᵢ−x̄).")
		board.Given("b₀", b0, "b₁", b1, "d", d, "u", u.T())
		board.Start("S(b₀,b₁)", S(b0, b1)).
			Equals("Σ(uᵢ + d)²", u.Add(ones.Scale(d)).Gram(), "measuring from the means").
			Equals("Σuᵢ² + nd²", exact.Add(inner(u, u), shift), "the uᵢ add up to 0").
			Equals("Syy − Sxy²/Sxx + Sxx(b₁−β̂₁)² + nd²", exact.Add(least, exact.Add(tilt, shift)),
				"completing the square in b₁").Show()
		board.Start("S(β̂₀,β̂₁)", S(β0, β1)).
			Equals("Syy − Sxy²/Sxx", least, "both squares are 0, the least they can be").Show()

		line := matrixtest.Must(ols.Simple(asFloats(x), asFloats(y)))
		board.Agrees("ols.Simple", line.Slope, β1)
		board.Agrees("ols.Simple", line.Intercept, β0)
		_, err := ols.Simple(asFloats(ones), asFloats(y))
		board.Holds(errors.Is(err, ols.ErrConstant), "If x is constant, Sxx = 0, and ols.Simple refuses.")
	})
}

func TestProof1_3_FittedValues(t *testing.T) {
	board := matrixtest.NewBoard(t, "ŷᵢ = β̂₀ + β̂₁xᵢ is chapter 2's fit, and rᵢ = yᵢ − ŷᵢ has Σrᵢ = Σxᵢrᵢ = 0.")
	board.Algebra(matrixtest.Five(1, 1), func(c matrixtest.Case) {
		x, y, ones := c.Predictors.Column(0), c.Y, exact.Ones(c.N)
		dx, dy, yBar := x.Deviations(), y.Deviations(), y.Means()
		Sxx, Sxy := inner(dx, dx), inner(dx, dy)
		β1 := exact.Quo(Sxy, Sxx)
		β0 := yBar.Sub(x.Means().Scale(β1))
		ŷ := ones.Mul(β0).Add(x.Scale(β1))
		r := y.Sub(ŷ)

		board.Given("x", x.T(), "y", y.T(), "β̂₀", β0, "β̂₁", β1)
		board.Start("ŷ", ŷ.T()).
			Equals("ȳ + β̂₁(x − x̄)", ones.Mul(yBar).Add(dx.Scale(β1)).T(), "since β̂₀ = ȳ − β̂₁x̄").
			Equals("XB", exactFit(matrixtest.NewCase(x, y)).Fitted().T(), "step 2.4, with the columns 1 and x").Show()
		board.Given("r", r.T())
		board.Start("Σrᵢ", inner(ones, r)).
			Equals("Σ(yᵢ−ȳ) − β̂₁Σ(xᵢ−x̄)", exact.Sub(inner(ones, dy), exact.Mul(β1, inner(ones, dx))), "since r = y − ŷ").
			Equals("0", 0, "deviations add up to 0")
		board.Start("Σxᵢrᵢ", inner(x, r)).
			Equals("Σ(xᵢ−x̄)rᵢ", inner(dx, r), "since x̄Σrᵢ = 0").
			Equals("Sxy − β̂₁Sxx", exact.Sub(Sxy, exact.Mul(β1, Sxx)), "since r = y − ŷ").
			Equals("0", 0, "since β̂₁ = Sxy/Sxx")

		line := matrixtest.Must(ols.Simple(asFloats(x), asFloats(y)))
		for i, xi := range asFloats(x) {
			board.Agrees("Line.At", line.At(xi), ŷ.At(i, 0))
		}
	})
}

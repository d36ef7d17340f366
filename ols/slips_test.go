package ols_test

import (
	"errors"
	"math"
	"math/big"
	"slices"
	"strconv"
	"testing"

	"example.com/regress/dist"
	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
	"example.com/regress/matrix/matrixtest"
	"example.com/regress/matrix/show"
	"example.com/regress/ols"
)

// Each test here refutes one slip of docs/slips.md. One counterexample is enough for that. Slips 10 to 12
// are in package mvreg.

func TestSlip1_DividingByNMinusKMinus2(t *testing.T) {
	board, w := matrixtest.NewBoard(t, "Dividing SS_R by n−k−2 overestimates σ²."), fiveWorld()
	meanSSR := w.E(func(Y *exact.Matrix) *exact.Matrix { return w.refit(Y).Residuals().Gram() }).At(0, 0)

	board.Given("n", w.N, "k", w.K, "σ²", w.σ2, "E[SS_R]", meanSSR)
	board.Start("E[SS_R/(n−k−2)]", exact.Quo(meanSSR, exact.Int(w.N-w.K-2))).
		Equals("3σ²/2", exact.Mul(w.σ2, big.NewRat(3, 2)), "the slip: half as much again").Show()
	board.Start("E[SS_R/(n−k−1)]", exact.Quo(meanSSR, exact.Int(floatFit(w.Case).DF()))).
		Equals("σ²", w.σ2, "step 3.6").Show()
	board.Kind("a counterexample, with exact means over all 2ⁿ samples whose errors are ±σ.")
}

func TestSlip2_ThreeRowsAndThreePredictors(t *testing.T) {
	board := matrixtest.NewBoard(t, "With k = 3 predictors, B needs n ≥ 4 rows, and σ̂² needs n ≥ 5.")
	x, y := matrixtest.Columns("five", "x w x*x"), matrixtest.Columns("five", "y").Column(0)
	firstRows := func(n int) (*ols.Model, error) { return ols.Fit(x.Slice(0, n, 0, 3), y[:n]) }
	X := exact.Beside(exact.Ones(3), exact.FromDense(x.Slice(0, 3, 0, 3)))

	board.Given("X", X, "XᵀX", X.Gram())
	board.Start("det XᵀX", X.Gram().Det()).
		Equals("0", 0, "four columns in three rows are dependent")
	_, err := firstRows(3)
	board.Holds(errors.Is(err, ols.ErrTooFewRows), "With 3 rows, ols.Fit refuses: %q.", err)
	four, five := matrixtest.Must(firstRows(4)), matrixtest.Must(firstRows(5))
	board.Holds(four.SSR() == 0 && math.IsNaN(four.Sigma2()), "With 4 rows, the fit meets every point, and σ̂² is 0/0.")
	board.Holds(five.Sigma2() > 0, "With 5 rows, σ̂² = %s.", show.Number(five.Sigma2()))
	board.Kind("a counterexample.")
}

func TestSlip3_RootOfTheWholeMatrix(t *testing.T) {
	board := matrixtest.NewBoard(t, "Only the diagonal of the covariance matrix is sure to have square roots.")
	m := floatFit(matrixtest.Five(1, 1))
	V := m.Covariance()
	roots := matrix.New(2, 2, func(i, j int) float64 { return math.Sqrt(V.At(i, j)) })

	board.Given("σ̂²(XᵀX)⁻¹", V, "the root of each entry", roots)
	board.Holds(math.IsNaN(roots.At(0, 1)), "The covariance of B₀ and B₁ is negative, and has no root.")
	board.Start("se", m.StdErrors()).
		Equals("the diagonal of the roots", roots.Diagonal(), "step 3.7").Show()
	board.Kind("a counterexample, in floating point.")
}

func TestSlip4_AcceptingTheHypothesis(t *testing.T) {
	board := matrixtest.NewBoard(t, "A test that does not reject β₁ = 0 has not shown that β₁ is 0, or even small.")
	c := matrixtest.Five(1, 1)
	fit := exactFit(c)
	c.Y = fit.Fitted().Add(fit.Residuals().Scale(exact.Int(5)))
	m := floatFit(c)

	board.Say("Keep the running example's line, and make its residuals five times as large.")
	board.Given("Y", c.Y.T(), "B₁", m.Coefficients()[1], "se(B₁)", m.StdErrors()[1])
	for _, β1 := range []float64{0, 4} {
		test := m.TTest(1, β1)
		board.Holds(!test.Rejects(0.05), "β₁ = %g is not rejected at 5%%: p = %.3f.", β1, test.P())
	}
	board.Say("To accept the first, we would have to accept the second too.")
	board.Kind("a counterexample, in floating point.")
}

func TestSlip5_MoreDataCannotLowerP(t *testing.T) {
	board := matrixtest.NewBoard(t, "With the slope and the scatter held, |t| grows like √n, and p falls towards 0.")
	x, y := []float64{0, 1, 2, 3, 4}, []float64{16, 5, 4, 3, 12}
	board.Given("x", exact.Vector(x...).T(), "y", exact.Vector(y...).T())
	board.Say("These five rows have t = −0.5. Copies of them stand for larger samples with the same slope and scatter.")

	rows, floor := [][]string{{"n", "t", "p", "p if t stayed at −0.5"}}, 2*dist.Normal{SD: 1}.CDF(-0.5)
	var test, held ols.TTest
	for _, copies := range []int{1, 4, 16, 64} {
		n := 5 * copies
		m := matrixtest.Must(ols.Fit(matrix.FromColumns(slices.Repeat(x, copies)), slices.Repeat(y, copies)))
		test, held = m.TTest(1, 0), ols.TTest{T: -0.5, DF: m.DF()}
		board.Agrees("t = −0.5·√((n−2)/3)", test.T, -0.5*math.Sqrt(float64(n-2)/3))
		rows = append(rows, []string{strconv.Itoa(n), show.Number(test.T), show.P(test.P()), show.P(held.P())})
	}
	board.Table(rows)
	board.Holds(held.P() > floor && test.P() < 1e-6, "Only the last column stays above 2Φ(−0.5) = %.3f.", floor)
	board.Kind("a counterexample, in floating point.")
}

func TestSlip6_UnbiasedHenceNormal(t *testing.T) {
	board, w := matrixtest.NewBoard(t, "B₁ can be unbiased and far from normal."), fiveWorld()
	values := exact.New(1, 7, func(_, j int) *big.Rat { return big.NewRat(int64(2*j-1), 5) })
	chances := w.E(func(Y *exact.Matrix) *exact.Matrix { // a chance is the mean of a 1 or a 0
		B1 := w.B(Y).At(1, 0)
		return exact.New(1, 7, func(_, j int) *big.Rat {
			if B1.Cmp(values.At(0, j)) == 0 {
				return exact.Int(1)
			}
			return exact.Int(0)
		})
	})

	board.Say("Let the true line be 2 + x, and each error +2 or −2 by the toss of a coin.")
	board.Given("values of B₁", values)
	board.Given("their chances", chances)
	board.Start("Σ chance", chances.Mul(exact.Ones(7))).
		Equals("1", 1, "B₁ takes seven values only: it is not normal")
	board.Start("E[B₁]", chances.Mul(values.T())).
		Equals("β₁", w.β.At(1, 0), "and yet it is unbiased").Show()
	board.Kind("a counterexample, with exact means over all 2ⁿ samples whose errors are ±σ.")
}

func TestSlip7_NoPolynomials(t *testing.T) {
	board := matrixtest.NewBoard(t, "Linear regression fits a polynomial, given a column for each power.")
	β := exact.Vector(1, 9, -6, 1)
	c := matrixtest.NewCase(exact.FromDense(matrixtest.Columns("five", "x x*x x*x*x")), exact.Vector(1, 5, 3, 1, 5))

	board.Say("Y is the cubic 1 + 9x − 6x² + x³, which rises, falls and rises again.")
	board.Given("X", c.X, "Y", c.Y)
	board.Start("Bᵀ", exactFit(c).Coefficients().T()).
		Equals("the cubic's coefficients", β.T(), "Y is linear in them").Show()
	board.Agrees("ols.Fit", floatFit(c).Coefficients(), β)
	board.Kind("a counterexample, in fractions.")
}

func TestSlip8_FormulasInFloatingPoint(t *testing.T) {
	board := matrixtest.NewBoard(t, "YᵀY − BᵀXᵀY and (XᵀX)⁻¹XᵀY can lose most or all of their digits in floating point.")
	five := matrixtest.Five(1, 1)
	plus := func(A *exact.Matrix, shift int) *exact.Matrix { return A.Add(exact.Ones(5).Scale(exact.Int(shift))) }

	board.Say("Add 10⁹ to each y of the running example. Only the intercept should change.")
	c := matrixtest.NewCase(five.Predictors, plus(five.Y, 1e9))
	m, Y := floatFit(c), asFloats(c.Y)
	_, XtY := m.NormalEquations(Y)
	board.Start("SS_R", exactFit(c).SSR()).
		Equals("rᵀr in floating point", m.SSR(), "Model.SSR").Show()
	board.Holds(matrixtest.Digits(matrix.Dot(Y, Y)-matrix.Dot(m.Coefficients(), XtY), m.SSR()) < 1,
		"YᵀY − BᵀXᵀY has no correct digit. Both terms are near 5·10¹⁸, where floating-point numbers are 1024 apart.")

	board.Say("Add 10⁷ to each x instead. Again only the intercept should change.")
	c = matrixtest.NewCase(plus(five.Predictors, 1e7), five.Y)
	B1 := exactFit(c).Coefficients().At(1, 0)
	board.Start("B₁", B1).
		Equals("the slope by QR", floatFit(c).Coefficients()[1], "the default method").Show()
	board.Holds(matrixtest.Digits(floatFit(c, ols.Using(ols.Inverse)).Coefficients()[1], B1) < 4,
		"Through the inverse, the slope has fewer than 4 correct digits of the 16.")
	board.Kind("two counterexamples, in floating point, held against fractions.")
}

func TestSlip9_RegressionSumOfSquares(t *testing.T) {
	board := matrixtest.NewBoard(t, "In R² = 1 − SS_R/total, SS_R cannot be the regression (explained) sum of squares.")
	c := matrixtest.Five(1, 1)
	c.Y = exactFit(c).Fitted()
	fit, one := exactFit(c), exact.Int(1)

	board.Say("Take points that lie exactly on a line.")
	board.Given("Y", c.Y.T(), "total", fit.Total(), "explained", fit.Explained(), "SS_R", fit.SSR())
	board.Start("1 − explained/total", exact.Sub(one, exact.Quo(fit.Explained(), fit.Total()))).
		Equals("0", 0, "the slip gives a perfect fit the worst score")
	board.Start("1 − SS_R/total", exact.Sub(one, exact.Quo(fit.SSR(), fit.Total()))).
		Equals("1", 1, "step 2.8")
	board.Agrees("Model.RSquared", floatFit(c).RSquared(), 1)
	board.Kind("a counterexample, in fractions.")
}

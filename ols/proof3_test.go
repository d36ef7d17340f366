package ols_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
	"example.com/regress/matrix/matrixtest"
	"example.com/regress/ols"
)

func TestProof3_1_BIsLinearInY(t *testing.T) {
	board := matrixtest.NewBoard(t, "B = CY, where C = (XᵀX)⁻¹Xᵀ depends on X alone, and CX = I.")
	board.Algebra(matrixtest.Five(1, 1), func(c matrixtest.Case) {
		fit := exactFit(c)
		X, Y, C, inverse := c.X, c.Y, fit.C(), c.X.Gram().Inverse()
		sums := exact.New(c.K+1, 1, func(i, _ int) *big.Rat {
			return Σ(c.N, func(r int) *big.Rat { return exact.Mul(C.At(i, r), Y.At(r, 0)) })
		})

		board.Given("C", C, "Y", Y)
		board.Start("B", fit.Coefficients()).
			Equals("(XᵀX)⁻¹(XᵀY)", inverse.Mul(X.T().Mul(Y)), "step 2.4").
			Equals("CY", C.Mul(Y), "regrouping").
			Equals("Σᵣ CᵢᵣYᵣ in row i", sums, "a weighted sum of the responses").Show()
		board.Start("CX", C.Mul(X)).
			Equals("(XᵀX)⁻¹(XᵀX)", inverse.Mul(X.Gram()), "regrouping").
			Equals("I", exact.Identity(c.K+1), "a matrix and its inverse")
		board.Agrees("Design.C", floatFit(c).C(), C)
	})
}

func TestProof3_2_Unbiased(t *testing.T) {
	board := matrixtest.NewBoard(t, "E[B] = β.")
	inCoinWorlds(board, func(w coinWorld) {
		X, β, C := w.X, w.β, w.fit.C()

		board.Given("X", X, "β", β, "σ", w.σ)
		board.Start("E[B]", w.E(w.B)).
			Equals("E[CY]", w.E(C.Mul), "step 3.1").
			Equals("C·E[Y]", C.Mul(w.E(w.response)), "C is fixed").
			Equals("C(Xβ + E[e])", C.Mul(X.Mul(β).Add(w.E(w.e))), "the model").
			Equals("CXβ", C.Mul(X).Mul(β), "the errors have mean 0").
			Equals("β", β, "since CX = I").Show()
		board.Agrees("the mean of Model.Coefficients", w.floatE(func(m *ols.Model) *matrix.Dense {
			return matrix.FromColumns(m.Coefficients())
		}), β)
	})
}

func TestProof3_3_CovarianceOfTwoCoefficients(t *testing.T) {
	board := matrixtest.NewBoard(t, "Cov(Bᵢ,Bⱼ) = σ²(CCᵀ)ᵢⱼ. Each line is worked for every i and j.")
	inCoinWorlds(board, func(w coinWorld) {
		C, covY, covB := w.fit.C(), w.Cov(w.response), w.Cov(w.B)
		doubleSum := exact.New(w.K+1, w.K+1, func(i, j int) *big.Rat {
			return Σ(w.N, func(r int) *big.Rat {
				return Σ(w.N, func(l int) *big.Rat { return exact.Mul(exact.Mul(C.At(i, r), C.At(j, l)), covY.At(r, l)) })
			})
		})
		singleSum := exact.New(w.K+1, w.K+1, func(i, j int) *big.Rat {
			return Σ(w.N, func(r int) *big.Rat { return exact.Mul(C.At(i, r), C.At(j, r)) })
		})

		board.Given("σ", w.σ, "C", C, "Cov(Yᵣ,Yₗ)", covY)
		board.Start("Cov(Bᵢ,Bⱼ)", covB).
			Equals("Cov(Σᵣ CᵢᵣYᵣ, Σₗ CⱼₗYₗ)", w.Cov(C.Mul), "step 3.1").
			Equals("Σᵣ Σₗ CᵢᵣCⱼₗ Cov(Yᵣ,Yₗ)", doubleSum, "covariance is linear in each place").
			Equals("σ² Σᵣ CᵢᵣCⱼᵣ", singleSum.Scale(w.σ2), "Cov(Yᵣ,Yₗ) is σ² if l = r, and 0 if not").
			Equals("σ²(CCᵀ)ᵢⱼ", C.Mul(C.T()).Scale(w.σ2), "row i of C times column j of Cᵀ").Show()
		board.Agrees("the mean of Model.Covariance", w.floatE((*ols.Model).Covariance), covB)
	})
}

func TestProof3_4_CovarianceOfB(t *testing.T) {
	board := matrixtest.NewBoard(t, "CCᵀ = (XᵀX)⁻¹, where C = (XᵀX)⁻¹Xᵀ. So by step 3.3, Cov(B) = σ²(XᵀX)⁻¹.")
	board.Algebra(matrixtest.Five(1, 1), func(c matrixtest.Case) {
		fit := exactFit(c)
		X, C, inverse := c.X, fit.C(), c.X.Gram().Inverse()
		CCt := C.Mul(C.T())

		board.Given("X", X, "C", C)
		board.Start("CCᵀ", CCt).
			Equals("(XᵀX)⁻¹Xᵀ · X(XᵀX)⁻¹", inverse.Mul(X.T()).Mul(X.Mul(inverse)), "since (XᵀX)⁻¹ is symmetric").
			Equals("(XᵀX)⁻¹(XᵀX)(XᵀX)⁻¹", inverse.Mul(X.Gram()).Mul(inverse), "regrouping").
			Equals("(XᵀX)⁻¹", inverse, "since (XᵀX)⁻¹XᵀX = I").Show()

		m := floatFit(c)
		board.Agrees("Design.XtXInverse", m.XtXInverse(), CCt)
		board.Agrees("Model.Covariance", m.Covariance(), CCt.Scale(fit.Sigma2()))
	})
}

func TestProof3_5_GaussMarkov(t *testing.T) {
	board := matrixtest.NewBoard(t, "If AY is unbiased, then Cov(AY) = Cov(B) + σ²DDᵀ, where D = A − C.")
	board.Say("The rival here is the line through the first and the last point.")
	proof := func(w coinWorld, A *exact.Matrix) {
		X, C := w.X, w.fit.C()
		D, covA, covB := A.Sub(C), w.Cov(A.Mul), w.Cov(w.B)
		CCt, CDt, DCt, DDt := C.Mul(C.T()), C.Mul(D.T()), D.Mul(C.T()), D.Mul(D.T())

		board.Given("σ", w.σ, "A", A, "D", D)
		board.Start("E[AY]", w.E(A.Mul)).
			Equals("AXβ", A.Mul(X).Mul(w.β), "since E[Y] = Xβ").
			Equals("β", w.β, "the rival is unbiased: AX = I")
		board.Start("DCᵀ", DCt).
			Equals("(AX − CX)(XᵀX)⁻¹", A.Mul(X).Sub(C.Mul(X)).Mul(w.fit.XtXInverse()), "since Cᵀ = X(XᵀX)⁻¹").
			Equals("0", DCt.Scale(exact.Int(0)), "AX and CX are both I")
		board.Start("Cov(AY)", covA).
			Equals("σ²AAᵀ", A.Mul(A.T()).Scale(w.σ2), "step 3.3, with A for C").
			Equals("σ²(CCᵀ + CDᵀ + DCᵀ + DDᵀ)", CCt.Add(CDt).Add(DCt).Add(DDt).Scale(w.σ2), "since A = C + D").
			Equals("Cov(B) + σ²DDᵀ", covB.Add(DDt.Scale(w.σ2)), "DCᵀ and its transpose are 0").Show()
		for j := range w.K + 1 {
			rival, ours := covA.At(j, j), covB.At(j, j)
			board.Holds(rival.Cmp(ours) >= 0, "Coefficient %d: the rival's variance %s is at least B's, %s.",
				j, rival.RatString(), ours.RatString())
		}
		board.Agrees("Design.C", floatFit(w.Case).C(), C)
	}
	proof(fiveWorld(), exact.FromRows([][]float64{{1, 0, 0, 0, 0}, {-0.25, 0, 0, 0, 0.25}}))
	board.Repeat(coinWorlds, func(random *rand.Rand) {
		w := randomWorld(random, 1+random.IntN(2))
		C, M := w.fit.C(), matrixtest.Integers(random, w.K+1, w.N)
		proof(w, C.Add(M).Sub(M.Mul(w.X).Mul(C))) // every A with AX = I is C + M − MXC, for some M
	})
	board.Kind(byCoins, coinWorlds)
}

func TestProof3_6_EstimatingSigma2(t *testing.T) {
	board := matrixtest.NewBoard(t, "E[SS_R] = (n−k−1)σ², so σ̂² = SS_R/(n−k−1) is unbiased.")
	inCoinWorlds(board, func(w coinWorld) {
		X, C, n := w.X, w.fit.C(), exact.Int(w.N)
		M := exact.Identity(w.N).Sub(X.Mul(C))
		SSR := func(Y *exact.Matrix) *exact.Matrix { return w.refit(Y).Residuals().Gram() }
		Me2 := func(Y *exact.Matrix) *exact.Matrix { return M.Mul(w.e(Y)).Gram() }
		eMe := func(Y *exact.Matrix) *exact.Matrix { return w.e(Y).T().Mul(M).Mul(w.e(Y)) }
		σ2Hat := func(Y *exact.Matrix) *exact.Matrix { return exact.Ones(1).Scale(w.refit(Y).Sigma2()) }

		board.Given("n", w.N, "k", w.K, "σ", w.σ, "I − H", M)
		board.Start("E[SS_R]", w.E(SSR)).
			Equals("E[‖(I − H)e‖²]", w.E(Me2), "r = (I − H)Y, and (I − H)X = 0").
			Equals("E[eᵀ(I − H)e]", w.E(eMe), "I − H is a projection").
			Equals("σ² tr(I − H)", exact.Mul(w.σ2, M.Trace()), "E[eᵣeₗ] is σ² if l = r, and 0 if not").
			Equals("σ²(n − tr(CX))", exact.Mul(w.σ2, exact.Sub(n, C.Mul(X).Trace())), "H = XC, and tr(XC) = tr(CX)").
			Equals("σ²(n − k − 1)", exact.Mul(w.σ2, exact.Int(w.N-w.K-1)), "CX is the identity of size k+1").Show()
		board.Start("E[σ̂²]", w.E(σ2Hat)).
			Equals("σ²", w.σ2, "dividing by n−k−1").Show()

		m := floatFit(w.Case)
		board.Agrees("Model.Sigma2", m.Sigma2(), w.fit.Sigma2())
		board.Agrees("Model.Sigma", m.Sigma(), math.Sqrt(exact.Float(w.fit.Sigma2())))
	})
}

func TestProof3_7_StandardErrors(t *testing.T) {
	board := matrixtest.NewBoard(t, "se(Bⱼ)² = σ̂²(XᵀX)⁻¹ⱼⱼ is an unbiased estimate of Var(Bⱼ). Row j is for Bⱼ.")
	diagonal := func(A *exact.Matrix) *exact.Matrix {
		return exact.New(A.Rows(), 1, func(j, _ int) *big.Rat { return A.At(j, j) })
	}
	inCoinWorlds(board, func(w coinWorld) {
		inverse := w.fit.XtXInverse()
		se2 := func(Y *exact.Matrix) *exact.Matrix { return diagonal(w.refit(Y).Covariance()) }

		board.Given("σ", w.σ, "(XᵀX)⁻¹", inverse)
		board.Start("E[se(Bⱼ)²]", w.E(se2)).
			Equals("σ²(XᵀX)⁻¹ⱼⱼ", diagonal(inverse).Scale(w.σ2), "E[σ̂²] = σ², by step 3.6").
			Equals("Var(Bⱼ)", diagonal(w.Cov(w.B)), "step 3.4").Show()

		se := asFloats(se2(w.Y))
		for j := range se {
			se[j] = math.Sqrt(se[j])
		}
		board.Say("The one sample that we have gives these estimates. Only the square root is rounded.")
		board.Given("σ̂²", w.fit.Sigma2(), "se²", se2(w.Y), "se", se)
		board.Agrees("Model.StdErrors", floatFit(w.Case).StdErrors(), se)
	})
}

func TestProof3_8_LeavingAPredictorOut(t *testing.T) {
	board := matrixtest.NewBoard(t, "If the truth is Y = Xβ + Zγ + e, and we fit X alone, then E[B] = β + CZγ.")
	proof := func(w coinWorld, Z, γ *exact.Matrix) {
		X, β, C := w.X, w.β, w.fit.C()
		w.mean = X.Mul(β).Add(Z.Mul(γ))
		bias := C.Mul(Z).Mul(γ)

		board.Given("X", X, "β", β, "Z", Z, "γ", γ, "CZ", C.Mul(Z))
		board.Start("E[B]", w.E(w.B)).
			Equals("C·E[Y]", C.Mul(w.E(w.response)), "B = CY, and C is fixed").
			Equals("CXβ + CZγ", C.Mul(X).Mul(β).Add(bias), "since E[Y] = Xβ + Zγ").
			Equals("β + CZγ", β.Add(bias), "since CX = I").Show()
		board.Agrees("Design.Bias", floatFit(w.Case).Bias(Z.Dense(), asFloats(γ)), bias)
	}
	proof(fiveWorld(), matrixtest.Five(2, 1).Predictors.Column(1), exact.Vector(5))
	board.Repeat(coinWorlds, func(random *rand.Rand) {
		w := randomWorld(random, 1+random.IntN(2))
		proof(w, matrixtest.Integers(random, w.N, 2), matrixtest.Integers(random, 2, 1))
	})
	board.Kind(byCoins, coinWorlds)
}

package ols_test

import (
	"math"
	"math/big"
	"testing"

	"example.com/regress/dist"
	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
	"example.com/regress/matrix/matrixtest"
	"example.com/regress/ols"
	"example.com/regress/ols/sample"
)

// Steps 4.7 to 4.9.

func TestProof4_7_FTest(t *testing.T) {
	board := matrixtest.NewBoard(t, "Put d = LB − c and W = L(XᵀX)⁻¹Lᵀ. Obeying the h equations Lβ = c adds "+
		"SS_H = dᵀW⁻¹d to SS_R. If they are true, F = (SS_H/h)/σ̂² ~ F with h and n−k−1 degrees of freedom.")
	board.Algebra(matrixtest.Five(1, 1), func(data matrixtest.Case) {
		fit, m := exactFit(data), floatFit(data)
		X, Y, B, inverse := data.X, data.Y, fit.Coefficients(), fit.XtXInverse()
		// Two equations: "the line is y = x", with arbitrary weights on any further coefficients.
		L, c := exact.Beside(exact.Identity(2), X.Slice(0, 2, 2, data.K+1)), exact.Vector(0, 1)
		d, W := L.Mul(B).Sub(c), L.Mul(inverse).Mul(L.T())
		BH, SSH := B.Sub(inverse.Mul(L.T()).Mul(W.Inverse()).Mul(d)), inner(d, W.Inverse().Mul(d))

		board.Given("L", L, "c", c, "B", B, "d", d, "W", W)
		board.Say("The best fit that obeys is B_H = B − (XᵀX)⁻¹LᵀW⁻¹d.")
		board.Start("L·B_H", L.Mul(BH)).
			Equals("LB − WW⁻¹d", L.Mul(B).Sub(W.Mul(W.Inverse()).Mul(d)), "L(XᵀX)⁻¹Lᵀ is W").
			Equals("c", c, "d = LB − c")
		board.Start("‖Y − XB_H‖² − SS_R", exact.Sub(Y.Sub(X.Mul(BH)).Gram().At(0, 0), fit.SSR())).
			Equals("‖X(B_H − B)‖²", X.Mul(BH.Sub(B)).Gram(), "step 2.5").
			Equals("dᵀW⁻¹WW⁻¹d", inner(d, W.Inverse().Mul(W).Mul(W.Inverse()).Mul(d)), "XᵀX cancels its inverse").
			Equals("SS_H", SSH, "WW⁻¹ = I").Show()

		hypothesis := matrixtest.Must(m.Hypothesis(L.Dense(), asFloats(c)))
		board.Agrees("Model.Test", m.Test(hypothesis).F, exact.Quo(exact.Quo(SSH, exact.Int(2)), fit.Sigma2()))
		board.Agrees("Model.OverallF", m.OverallF().F, fit.OverallF())
		board.Agrees("F = T²", m.Test(m.Term([]int{1}, nil)).F, math.Pow(m.TTest(1, 0).T, 2))
	})

	w := simulateFive(board, 47)
	truth := matrixtest.Must(w.design.Hypothesis(matrix.Identity(2), w.β))
	F := w.each(func(m *ols.Model) float64 { return m.Test(truth).F })
	rejected := w.each(func(m *ols.Model) float64 { return sample.Indicator(m.Test(truth).P < 0.05) })
	board.Simulation().
		Confirms("for the true line, F ~ F(2, 3)", sample.Follows(F, dist.F{DF1: 2, DF2: 3}.CDF)).
		Rejects("F ~ F(1, 3)", sample.Follows(F, dist.F{DF1: 1, DF2: 3}.CDF)).
		Rejects("F ~ F(3, 3)", sample.Follows(F, dist.F{DF1: 3, DF2: 3}.CDF)).
		Rejects("F ~ F(2, 2)", sample.Follows(F, dist.F{DF1: 2, DF2: 2}.CDF)).
		Rejects("F ~ F(2, 4)", sample.Follows(F, dist.F{DF1: 2, DF2: 4}.CDF)).
		Confirms("the 5% test rejects the true line", sample.Share(rejected, 0.05)).Show()
}

func TestProof4_7_TypeII(t *testing.T) {
	board := matrixtest.NewBoard(t, "In y ~ x + w + xw, the type II test of w sets xw aside. Its SS_H is "+
		"what dropping both costs, less what dropping xw costs. SS_R(x) is that of the fit on x alone.")
	five := matrixtest.NewCase(exact.FromDense(matrixtest.Columns("five", "x w x*w")), matrixtest.Five(1, 1).Y)
	board.Algebra(five, func(c matrixtest.Case) {
		fit, m, w, xw := exactFit(c), floatFit(c), c.K-1, c.K // the last two coefficients
		SSRBefore := func(j int) *big.Rat {
			return exactFit(matrixtest.NewCase(c.Predictors.Slice(0, c.N, 0, j-1), c.Y)).SSR()
		}
		SSHFrom := func(j int) *big.Rat { // dᵀW⁻¹d, for "coefficients j and after are 0"
			d, W := fit.Coefficients().Slice(j, c.K+1, 0, 1), fit.XtXInverse().Slice(j, c.K+1, j, c.K+1)
			return inner(d, W.Inverse().Mul(d))
		}
		SSH := exact.Sub(SSHFrom(w), SSHFrom(xw))
		F := exact.Quo(SSH, fit.Sigma2())

		board.Given("X", c.X, "Y", c.Y)
		board.Start("SS_H(w, xw) − SS_H(xw)", SSH).
			Equals("SS_R(x) − SS_R(x, w)", exact.Sub(SSRBefore(w), SSRBefore(xw)), "the whole model's SS_R cancels").Show()
		board.Given("σ̂²", fit.Sigma2(), "F", F)
		board.Agrees("Design.Term", m.Test(m.Term([]int{w}, []int{xw})).F, F)
	})
}

func TestProof4_8_Prediction(t *testing.T) {
	board := matrixtest.NewBoard(t, "At a point x with h = xᵀ(XᵀX)⁻¹x, the mean response lies in xᵀB ± t*σ̂√h, "+
		"and a new observation in xᵀB ± t*σ̂√(1+h), each with probability 1 − α.")
	inCoinWorlds(board, func(w coinWorld) {
		point := exact.Ones(w.K).T().Scale(exact.Int(5)) // every predictor is 5
		xT := exact.Beside(exact.Ones(1), point)
		fit, h := w.fit.Predict(point)
		predict := func(Y *exact.Matrix) *exact.Matrix { return xT.Mul(w.B(Y)) }
		missSquared := func(signs *exact.Matrix) *exact.Matrix { // n errors for the sample, and one more
			e := signs.Scale(w.σ)
			Y, Ynew := w.mean.Add(e.Slice(0, w.N, 0, 1)), xT.Mul(w.β).Add(e.Row(w.N))
			return Ynew.Sub(predict(Y)).Gram()
		}

		board.Given("xᵀ", xT, "h", h, "σ", w.σ)
		board.Start("Var(xᵀB)", w.Cov(predict)).
			Equals("xᵀCov(B)x", xT.Mul(w.Cov(w.B)).Mul(xT.T()), "the variance of a mix").
			Equals("σ²h", exact.Mul(w.σ2, h), "step 3.4").Show()
		board.Start("E[(Y_new − xᵀB)²]", matrixtest.Expectation(w.N+1, 1, missSquared)).
			Equals("σ² + Var(xᵀB)", exact.Add(w.σ2, w.Cov(predict).At(0, 0)), "the new error is independent of B").
			Equals("σ²(1 + h)", exact.Mul(w.σ2, exact.Add(exact.Int(1), h)), "by the lines above").Show()

		m := floatFit(w.Case)
		p, σHat2 := m.PredictWithin(matrixtest.Must(m.At(point.Dense())), 1), exact.Float(w.fit.Sigma2())
		board.Agrees("Model.PredictWithin", []float64{p.Fit[0], p.MeanUpper[0] - p.Fit[0], p.Fit[0] - p.Lower[0]},
			[]float64{exact.Float(fit), math.Sqrt(σHat2 * exact.Float(h)), math.Sqrt(σHat2 * (1 + exact.Float(h)))})
	})

	w, random := simulateFive(board, 48), matrixtest.Seeded(48)
	at, mean := matrixtest.Must(w.design.At(matrix.FromColumns([]float64{5}))), w.β[0]+5*w.β[1]
	newY := func() float64 { return sample.Response(random, []float64{mean}, w.σ, sample.Normal)[0] }
	meanInMean := func(p ols.Prediction) float64 { return isBetween(p.MeanLower[0], mean, p.MeanUpper[0]) }
	newInMean := func(p ols.Prediction) float64 { return isBetween(p.MeanLower[0], newY(), p.MeanUpper[0]) }
	newInNew := func(p ols.Prediction) float64 { return isBetween(p.Lower[0], newY(), p.Upper[0]) }
	t2, t3, t4 := dist.StudentT{DF: 2}.Quantile(0.975), w.design.CriticalT(0.95), dist.StudentT{DF: 4}.Quantile(0.975)
	share := func(event func(ols.Prediction) float64, tStar float64) sample.Check {
		return sample.Share(w.each(func(m *ols.Model) float64 { return event(m.PredictWithin(at, tStar)) }), 0.95)
	}
	board.Agrees("Model.Predict", w.fits[0].Predict(at, 0.95).Upper, w.fits[0].PredictWithin(at, t3).Upper)
	board.Simulation().
		Confirms("at x = 5, the mean is within t*σ̂√h", share(meanInMean, t3)).
		Rejects("so is a new observation", share(newInMean, t3)).
		Confirms("a new observation is within t*σ̂√(1+h)", share(newInNew, t3)).
		Rejects("so it is with t* from t(2)", share(newInNew, t2)).
		Rejects("so it is with t* from t(4)", share(newInNew, t4)).Show()
}

func TestProof4_9_Diagnostics(t *testing.T) {
	board := matrixtest.NewBoard(t, "The fit without row i, marked (i), follows from that row's residual r and "+
		"leverage h. Below, the left sides come from really fitting again.")
	board.Digits(10) // SS_R − r²/(1−h) cancels when row i holds most of SS_R
	board.Algebra(matrixtest.Five(1, 1), func(c matrixtest.Case) {
		const i = 2
		fit, I := exactFit(c), exact.Identity(c.N)
		x, H, r := c.X.Row(i).T(), c.X.Mul(fit.C()), fit.Residuals().At(i, 0)
		h, rest := H.At(i, i), I.Sub(H).At(i, i) // h and 1 − h
		others := exact.Beside(I.Slice(0, c.N, 0, i), I.Slice(0, c.N, i+1, c.N)).T()
		without := exactFit(matrixtest.NewCase(others.Mul(c.Predictors), others.Mul(c.Y)))
		d := exact.Sub(c.Y.At(i, 0), inner(x, without.Coefficients()))
		move, d2 := fit.Coefficients().Sub(without.Coefficients()), exact.Mul(d, d)

		board.Given("i", i, "r", r, "h", h, "B", fit.Coefficients(), "B₍ᵢ₎", without.Coefficients())
		board.Start("B − B₍ᵢ₎", move).
			Equals("(XᵀX)⁻¹xᵢ·d", fit.XtXInverse().Mul(x).Scale(d), "leaving out is lowering Yᵢ by d = Yᵢ − xᵢᵀB₍ᵢ₎")
		board.Start("d", d).
			Equals("r + xᵢᵀ(B − B₍ᵢ₎)", exact.Add(r, inner(x, move)), "r = Yᵢ − xᵢᵀB").
			Equals("r + hd", exact.Add(r, exact.Mul(h, d)), "h = xᵢᵀ(XᵀX)⁻¹xᵢ").
			Equals("r/(1−h)", exact.Quo(r, rest), "solving for d").Show()
		board.Start("SS_R₍ᵢ₎", without.SSR()).
			Equals("‖(I − H)(Y − dv)‖²", I.Sub(H).Mul(c.Y.Sub(I.Column(i).Scale(d))).Gram(), "v is column i of I").
			Equals("SS_R − r²/(1−h)", exact.Sub(fit.SSR(), exact.Quo(exact.Mul(r, r), rest)), "multiplying out").Show()
		board.Start("‖X(B − B₍ᵢ₎)‖²", c.X.Mul(move).Gram()).
			Equals("d²‖Hu‖²", H.Column(i).Gram().Scale(d2), "X(XᵀX)⁻¹xᵢ is column i of H").
			Equals("d²h", exact.Mul(d2, h), "H is a projection").Show()

		m, t2 := floatFit(c), exact.Quo(exact.Mul(d2, rest), without.Sigma2())
		board.Agrees("Design.Leverages", m.Leverages()[i], h)
		board.Agrees("Model.Studentized", m.Studentized()[i], float64(r.Sign())*math.Sqrt(exact.Float(t2)))
		board.Agrees("Model.Cooks", m.Cooks()[i], exact.Quo(exact.Mul(d2, h), exact.Mul(exact.Int(c.K+1), fit.Sigma2())))
	})

	w := simulateFive(board, 49)
	studentized := w.each(func(m *ols.Model) float64 { return m.Studentized()[2] })
	board.Agrees("Design.OutlierBound", 2*studentCDF(2)(-w.design.OutlierBound(0.05)), 0.05/5)
	board.Simulation().
		Confirms("the studentized residual ~ t(2)", sample.Follows(studentized, studentCDF(2))).
		Rejects("the studentized residual ~ t(1)", sample.Follows(studentized, studentCDF(1))).
		Rejects("the studentized residual ~ t(3)", sample.Follows(studentized, studentCDF(3))).Show()
}

func TestProof4_9_VarianceInflation(t *testing.T) {
	board := matrixtest.NewBoard(t, "The other predictors inflate Var(B₁) by 1/(1−R₁²), where R₁² is that of x₁ on them.")
	board.Algebra(matrixtest.Five(2, 1), func(c matrixtest.Case) {
		x1, one := c.Predictors.Column(0), exact.Int(1)
		onOthers := exactFit(matrixtest.NewCase(c.Predictors.Slice(0, c.N, 1, c.K), x1))
		u, inflation := onOthers.Residuals(), exact.Quo(one, exact.Sub(one, onOthers.RSquared()))

		board.Given("x₁", x1, "u", u, "R₁²", onOthers.RSquared(), "VIF", inflation)
		board.Start("(XᵀX)⁻¹₁₁", exactFit(c).XtXInverse().At(1, 1)).
			Equals("1/uᵀu", exact.Quo(one, inner(u, u)), "u is what the others leave of x₁; step 3.7").
			Equals("VIF / Σ(xᵢ₁−x̄₁)²", exact.Quo(inflation, onOthers.Total()), "zᵀz = (1−R₁²)·total, step 2.8").Show()
		board.Agrees("Design.VIF", floatFit(c).VIF()[0], inflation)
	})
}

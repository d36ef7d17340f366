package lesson

import (
	"math"
	"slices"

	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
	"example.com/regress/matrix/show"
	"example.com/regress/mvreg"
)

// Chapter 5: several responses.

func (e *explainer) responseNames() (names []string) {
	for j := range e.Model.P() {
		names = append(names, e.Model.Response(j).Response())
	}
	return names
}

func (e *explainer) severalResponses() {
	e.math("Y = XB + Ξ")
	e.math("? = ? B + Ξ", e.allResponses(), e.X.again())
	e.Paragraphf("Y has p = %s: %s. With q = %s, B is %d×%d and Ξ is %d×%[5]d. The rows of Ξ are independent, but "+
		"within a row the errors have a covariance matrix Σ.", show.Count(e.Model.P(), "column"), show.List(e.responseNames()),
		show.Count(e.m.K(), "predictor"), e.X.cols(), e.Model.P(), e.m.N())
}

func (e *explainer) bHat() twin { return e.joint(e.Model.Coefficients(), (*mvreg.Exact).Coefficients) }

func (e *explainer) oneFitEach() {
	XtX, sizes := e.XtX().float, e.Model.Y().ColumnNorms()
	XtY := e.X.T().mul(e.allResponses()).madeFrom(func(i, j int) float64 { return math.Sqrt(XtX.At(i, i)) * sizes[j] / 1e3 })
	e.math("B̂ = (XᵀX)⁻¹XᵀY = ? ? = ?", e.inverse.again(), XtY, e.bHat())
	e.Paragraphf("The rows belong to %s. Each column uses only its own column of Y, so the first is chapter 2's B for %s.",
		show.List(e.m.Names()), e.m.Response())
}

func (e *explainer) errorMatrix() twin { return e.joint(e.Model.E(), (*mvreg.Exact).E).symmetric() }

func (e *explainer) leastMatrix() {
	e.math("(Y − XB)ᵀ(Y − XB) = E + (B − B̂)ᵀXᵀX(B − B̂)")
	e.math("E = (Y − XB̂)ᵀ(Y − XB̂) = ?", e.errorMatrix())
	e.Paragraph("The diagonal of E holds each response's SS_R. Any other B adds a positive semidefinite matrix to E, " +
		"which cannot lower its trace or its determinant.")
}

func (e *explainer) sigmaHat() twin {
	return e.joint(e.Model.Sigma(), (*mvreg.Exact).Sigma).symmetric()
}

func (e *explainer) covarianceOfColumns() {
	other := min(1, e.Model.P()-1)
	σ := e.sigmaHat().at(0, other)
	covariance := e.joint(e.Model.Covariance(0, other), func(f *mvreg.Exact) *exact.Matrix {
		return e.inverse.exact.Scale(f.Sigma().At(0, other))
	}).madeFrom(func(i, j int) float64 { return e.inverse.scale(i, j) * σ.scale(0, 0) })
	e.math("E[B̂] = B, Cov(B̂ᵢ, B̂ⱼ) = σᵢⱼ(XᵀX)⁻¹")
	e.Paragraphf("Here B̂ᵢ is a column of B̂. For the columns of %s and %s, the estimate of σᵢⱼ from step 5.6 gives:",
		e.m.Response(), e.responseNames()[other])
	e.math("σ̂ᵢⱼ(XᵀX)⁻¹ = ?·? = ?", σ, e.inverse.again(), covariance)
	e.Paragraph("Responses whose errors move together have estimates that miss together.")
}

// byResponse says that column j of v is on the scale of response j.
func (e *explainer) byResponse(v twin) twin {
	return v.madeFrom(func(_, j int) float64 { return residualScale(e.Model.Response(j)) })
}

func (e *explainer) xiHat() twin {
	return e.byResponse(e.joint(e.Model.Residuals(), (*mvreg.Exact).Residuals))
}

func (e *explainer) residualMatrix() {
	fitted := e.byResponse(e.joint(e.Model.Fitted(), (*mvreg.Exact).Fitted))
	e.math("Ŷ = XB̂ = ? ? = ?", e.X.again(), e.bHat().again(), fitted)
	e.math("Ξ̂ = Y − Ŷ = ? − ? = ?", e.allResponses().again(), fitted.again(), e.xiHat())
	e.Paragraph("The residuals Ξ̂ stand in for the errors Ξ, which are never seen.")
}

func (e *explainer) estimateSigmaMatrix() {
	e.math("Σ̂ = Ξ̂ᵀΞ̂/("+e.freedom("q")+") = 1/? ? ? = 1/? ? = ?",
		e.m.DF(), e.xiHat().T().again(), e.xiHat().again(), e.m.DF(), e.errorMatrix().again(), e.sigmaHat())
	e.Paragraphf("This is unbiased, and its diagonal holds each response's σ̂². The maximum-likelihood estimate divides by n = %d instead.", e.m.N())
	if ρ := e.Model.Correlations().Row(0); len(ρ) > 1 && !math.IsNaN(ρ[1]) {
		e.Paragraphf("The other entries say how the errors move together: those of %s and %s have a correlation of %v.",
			e.m.Response(), e.responseNames()[1], scalarTwin(ρ[1], nil).onScale(1))
	}
}

// blocks returns Syy, Sxy and Sxx.
func (e *explainer) blocks() (Syy, Sxy, Sxx twin) {
	S := e.s()
	Syy, Sxy, Sxx = twin{float: S.Syy}, twin{float: S.Sxy}, twin{float: S.Sxx}
	if e.Exact != nil {
		Syy.exact, _, Sxy.exact, Sxx.exact = e.Exact.S()
	}
	scale := func(i, j int) float64 { return math.Sqrt(S.Sxx.At(i, i)) * math.Sqrt(S.Syy.At(j, j)) }
	return Syy.symmetric(), Sxy.madeFrom(scale), Sxx.symmetric()
}

func (e *explainer) blocksOfS() {
	Syy, Sxy, Sxx := e.blocks()
	e.Paragraphf("S is the sample covariance of the responses and the predictors together: products of deviations from the "+
		"means, summed and divided by n − 1 = %d. It has four blocks.", e.m.N()-1)
	e.math("S_{yy} = ?, S_{yx} = ?", Syy, Sxy.T())
	e.math("S_{xy} = ?, S_{xx} = ?", Sxy, Sxx)
	e.math("S_{xx}⁻¹S_{xy} = ?⁻¹ ? = ?", Sxx.again(), Sxy.again(), e.bHat().slice(1, e.X.cols(), 0, e.Model.P()))
	e.Paragraph("These are the slopes: B̂ without its first row.")
}

func (e *explainer) firstCanonical() {
	Syy, Sxy, Sxx := e.blocks()
	product := e.joint(e.Model.CanonicalProduct(), (*mvreg.Exact).CanonicalProduct).madeFrom(func(i, j int) float64 {
		return math.Sqrt(Syy.float.At(j, j) / Syy.float.At(i, i))
	})
	e.math("S_{yy}⁻¹S_{yx}S_{xx}⁻¹S_{xy} = ?⁻¹ ? ?⁻¹ ? = ?", Syy.again(), Sxy.T().again(), Sxx.again(), Sxy.again(), product)
	first := e.Model.Canonical()[0]
	r2 := scalarTwin(first.R2, nil).within(1 - first.R2)
	if product.exact != nil { // an eigenvalue is seldom a fraction, but the determinant can tell when it is
		for _, guess := range []*exact.Matrix{scalarTwin(0, product.exact.Trace()).exact, fractionsIn(r2.float).exact} {
			if guess != nil && product.exact.Sub(exact.Identity(product.rows()).Scale(guess.At(0, 0))).Det().Sign() == 0 {
				r2.exact = guess
			}
		}
	}
	if product.rows() == 2 {
		a, b, c, d := product.at(0, 0), product.at(0, 1), product.at(1, 0), product.at(1, 1)
		trace, det := a.add(d), a.mul(d).sub(b.mul(c)).onScale(1)
		e.Paragraph("The eigenvalues of a 2×2 matrix solve a quadratic, made of its trace and its determinant. The larger root is r₁².")
		e.math("λ² − ?·λ + ? = 0", trace, det)
		e.math("r₁² = (? + √(?² − 4·?))/2 = ?", trace, trace, det, r2)
	} else {
		e.Paragraph("Its largest eigenvalue is r₁². It is not symmetric, so Cholesky first turns it into a symmetric matrix M with " +
			"the same eigenvalues, and Jacobi's rotations find them (step 6.5).")
		e.math("r₁² = ?", r2)
	}
	e.Paragraphf("No mix of the responses has a higher correlation than r₁ = %s with any mix of the predictors.",
		scalarTwin(first.R, nil).within(1-first.R))
	e.draw(e.canonicalFigures()...)
}

func (e *explainer) fourTests() {
	total := e.Model.H().Add(e.Model.E())
	H := e.joint(e.Model.H(), func(f *mvreg.Exact) *exact.Matrix {
		if e.m.HasIntercept() {
			return f.Fitted().Deviations().Gram()
		}
		return f.Fitted().Gram()
	}).madeFrom(twin{float: total}.symmetric().scale)
	e.Paragraph("To test that every slope is 0, set the explained sums of squares and products, H, against the residual ones, E.")
	e.math("E⁻¹H = ?⁻¹ ?", e.errorMatrix().again(), H)
	summary := e.Model.Summary(e.Level)
	if e.m.HasIntercept() {
		e.Paragraph("Its eigenvalues are λ = r²/(1 − r²), one for each canonical correlation r. Bartlett's χ² tests whether a " +
			"correlation and all those after it are 0.")
		e.Table(summary.CanonicalTable())
	}
	e.math(`"Wilks" = ∏1/(1 + λ), "Pillai" = ∑λ/(1 + λ), "Hotelling–Lawley" = ∑λ, "Roy" = λ₁`)
	e.Table(summary.Tests.Table())
	e.Paragraphf("They are four summaries of the same roots. By Wilks' test, the chance of so strong a relation if "+
		"there were none is %s.", show.PEquals(summary.Tests.Wilks.P))
}

func (e *explainer) jointPrediction() {
	x, at := e.thePoint()
	predictions, h := e.Model.Predict(at, e.Level), at.Leverages()[0]
	fits := e.joint(matrix.New(1, len(predictions), func(_, j int) float64 { return predictions[j].Fit[0] }),
		func(f *mvreg.Exact) *exact.Matrix { return x.exact.Mul(f.Coefficients()) })
	fits = e.byResponse(fits)
	e.math("ŷᵀ = xᵀB̂ = ? ? = ?", x, e.bHat().again(), fits)
	e.math("yⱼ ∈ ŷⱼ ± t√(σ̂ⱼⱼ(1 + h)), t = ?, h = ?", e.Model.CriticalT(e.Level), e.leverage(x, h))
	e.table([]string{"response", "fit", "lower", "upper"}, len(predictions), func(j int) []string {
		p, σ := predictions[j], e.Model.Response(j).Sigma()
		return slices.Concat(cellsOf(e.responseNames()[j], fits.at(0, j).within(σ)), []string{show.Within(p.Lower[0], σ), show.Within(p.Upper[0], σ)})
	})
	e.Paragraphf("A new row at x falls within all these intervals at once with a chance of at least %s. That is why this t, from "+
		"Hotelling's T², takes the place of the %s that serves one response.", e.percent(), decimal(e.m.CriticalT(e.Level)))
}

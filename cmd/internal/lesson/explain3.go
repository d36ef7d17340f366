package lesson

import (
	"fmt"
	"math"

	"example.com/regress/cmd/internal/report"
	"example.com/regress/matrix/exact"
	"example.com/regress/matrix/show"
	"example.com/regress/ols"
)

// Chapter 3: how good is B?

// weight returns entry (j, i) of C. The whole of C is as large as the data, and only its corners are shown.
func (e *explainer) weight(j, i int) twin {
	x := e.X.row(i)
	column := e.matrix(e.m.Weights(x.float.Row(0)[e.ones():]), func(f *ols.Exact) *exact.Matrix {
		return f.XtXInverse().Mul(x.exact.T())
	})
	return column.at(j, 0).onScale(math.Sqrt(e.inverse.float.At(j, j)))
}

func (e *explainer) c(brief bool) report.Matrix {
	return elide(e.X.cols(), e.m.N(), brief, func(j, i int) string { return e.weight(j, i).cell(0, 0) })
}

func (e *explainer) linearInY() {
	e.math("C = (XᵀX)⁻¹Xᵀ = ? ? = ?", e.inverse.again(), e.X.T().again(), e.c(false))
	e.math("B = CY = ? ? = ?", e.c(true), e.Y.again(), e.B)
	e.Paragraphf("Each coefficient is a weighted sum of the values of %s. Its row of C holds the weights, and they "+
		"depend on X alone.", e.m.Response())
}

func (e *explainer) unbiased() {
	e.math("E[B] = CE[Y] = CXβ = (XᵀX)⁻¹XᵀXβ = β")
	e.Paragraphf(e.about(e.focus, "Measure %s again at the same X, and Bⱼ will seldom be %s again. But over many such samples "+
		"it averages βⱼ, if the errors have mean 0."), e.m.Response(), e.B.at(e.focus, 0).rounded())
}

func (e *explainer) covarianceOfTwo() {
	i, j := 0, max(e.focus, min(1, e.X.cols()-1))
	e.math("Cov(Bᵢ, Bⱼ) = ∑ᵣ∑ₗCᵢᵣCⱼₗCov(Yᵣ, Yₗ) = σ²∑ᵣCᵢᵣCⱼᵣ")
	e.Paragraph("Different rows are uncorrelated, so only the terms with l = r are left: two rows of C, multiplied entry by entry.")
	products, values := series(e.m.N(), 5, func(r int) (string, []any) { return "+ ?·?", []any{e.weight(i, r), e.weight(j, r)} })
	entry := e.inverse.at(i, j)
	e.math(fmt.Sprintf("Cov(B%s, B%s)/σ² = %s = ?", subscript(e.index(i)), subscript(e.index(j)), products), append(values, entry)...)
	switch {
	case i == j:
		e.Paragraph("With only one coefficient, this is its variance.")
	case entry.String() == "0":
		e.Paragraphf("So an error in the estimate for %s says nothing about that for %s.", e.term(i), e.term(j))
	default:
		e.Paragraphf("So a sample that puts the estimate for %s too high tends to put that for %s too %s.", e.term(i), e.term(j),
			map[bool]string{true: "high", false: "low"}[entry.value() > 0])
	}
}

func (e *explainer) covariance() twin {
	return e.matrix(e.m.Covariance(), (*ols.Exact).Covariance).symmetric()
}

func (e *explainer) covarianceOfB() {
	e.math("Cov(B) = σ²CCᵀ = σ²(XᵀX)⁻¹ = σ² ?", e.inverse)
	if e.m.DF() > 0 {
		e.Paragraphf("σ² is unknown. Its estimate from step 3.6, σ̂² = %v, gives:", e.σ2)
		e.math("σ̂²(XᵀX)⁻¹ = ?·? = ?", e.σ2, e.inverse.again(), e.covariance())
	}
	e.Paragraph("The diagonal holds the coefficients' variances, and the other entries the covariances of step 3.3.")
}

func (e *explainer) gaussMarkov() {
	j := e.focus
	e.Paragraph("Any other linear unbiased estimate is (C + D)Y for some D with DX = 0, and its covariance is σ²(XᵀX)⁻¹ + σ²DDᵀ.")
	e.math(e.about(j, `Var("rival") ≥ Var(Bⱼ) = σ²(XᵀX)⁻¹ⱼⱼ = ?·σ²`), e.inverse.at(j, j))
	e.Paragraphf("No weighted sum of these %s estimates the coefficient for %s more precisely without a bias.",
		show.Count(e.m.N(), "row"), e.term(j))
}

func (e *explainer) estimateSigma() {
	e.math("σ̂² = SS_R/("+e.freedom("k")+") = ?/? = ?", e.ssr, e.m.DF(), e.σ2)
	e.math("σ̂ = √? = ?", e.σ2, e.m.Sigma())
	e.Paragraphf("Fitting %s to %s leaves %s, and dividing by that makes σ̂² unbiased. A typical error in %s is about %s.",
		show.Count(e.X.cols(), "coefficient"), show.Count(e.m.N(), "row"), show.Count(e.m.DF(), "degree of freedom"),
		e.m.Response(), decimal(e.m.Sigma()))
}

func (e *explainer) standardErrors() {
	se, covariance := e.m.StdErrors(), e.covariance()
	e.math("se(Bⱼ) = √(σ̂²(XᵀX)⁻¹ⱼⱼ)")
	e.forEach(func(j int) {
		e.math(e.about(j, "se(Bⱼ) = √(?·?) = √? = ?"), e.σ2, e.inverse.at(j, j), covariance.at(j, j), se[j])
	}, []string{"(XᵀX)⁻¹ⱼⱼ", "variance", "se(Bⱼ)"}, func(j int) []string {
		return cellsOf(e.m.Names()[j], e.inverse.at(j, j), covariance.at(j, j), scalarTwin(se[j], nil))
	})
	e.Paragraph("A standard error is the typical distance of an estimate from the truth. Only the diagonal has its roots taken.")
}

func (e *explainer) omittedPredictor() {
	last := e.X.cols() - 1
	// The last column of (XᵀX)⁻¹ is a multiple of (−CZ, 1), so this takes no second fit.
	CZ := e.inverse.slice(0, last, last, last+1).over(whole(0).sub(e.inverse.at(last, last))).madeFrom(func(i, _ int) float64 {
		return math.Sqrt(e.inverse.float.At(i, i) / e.inverse.float.At(last, last))
	})
	kept, γ := e.B.slice(0, last, 0, 1), e.B.at(last, 0)
	e.Paragraphf("Suppose that %s were left out. Call its column Z and its coefficient γ. With C for the columns that remain, "+
		"CZ is the fit of Z on them.", e.m.Names()[last])
	e.math("E[B] = β + CZγ")
	e.math(`B_{" without"} = ? + ?·? = ?`, kept, CZ, γ, kept.add(CZ.mul(γ)).madeFrom(func(i, _ int) float64 {
		return math.Sqrt(e.inverse.float.At(i, i) * e.m.Total())
	}))
	e.Paragraphf("The other coefficients take over whatever part of %s they can imitate. A predictor that was never "+
		"measured does the same, unseen.", e.m.Names()[last])
}

package lesson

import (
	"fmt"
	"math"
	"math/big"
	"slices"

	"example.com/regress/cmd/internal/report"
	"example.com/regress/dist"
	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
	"example.com/regress/matrix/show"
	"example.com/regress/ols"
)

// Chapter 4: tests and intervals.

func (e *explainer) normalB() {
	j := e.focus
	e.Paragraph("From here on the errors are taken to be independent and normal. B = CY is a weighted sum of normals, so it is normal too.")
	e.math(e.about(j, "B ~ N(β, σ²(XᵀX)⁻¹), Bⱼ ~ N(βⱼ, ?·σ²)"), e.inverse.at(j, j))
}

func (e *explainer) chiSquaredLaw() {
	χ2, tail := dist.ChiSquared{DF: float64(e.m.DF())}, (1-e.Level)/2
	small, large := χ2.Quantile(tail), χ2.Quantile(1-tail)
	lower, upper := e.m.Sigma2Interval(e.Level)
	e.math("SS_R/σ² ~ χ²("+e.freedom("k")+") = χ²(?)", e.m.DF())
	e.Paragraphf("With a chance of %s, that lies between %s and %s. Turned round, this is an interval for σ²:",
		e.percent(), decimal(small), decimal(large))
	e.math("σ² ∈ [?/?, ?/?] = [?, ?]", e.ssr, large, e.ssr, small, lower, upper)
}

func (e *explainer) independence() {
	e.math("Cov(B, r) = σ²C(I − H) = σ²(C − C) = 0")
	e.Paragraphf("Normal vectors that are uncorrelated are independent. So SS_R = rᵀr = %v says how large the errors are, "+
		"and nothing about which way B has missed β.", e.ssr)
}

// pFormula returns the end of an equation that gives a p-value, and its value.
func pFormula(p float64) (string, report.Value) {
	if text := show.P(p); text[0] == '<' {
		return " < ?", report.Number(text[1:])
	}
	return " = ?", report.Number(show.P(p))
}

func (e *explainer) tTest() {
	se, T, α := e.m.StdErrors(), e.m.TValues(), 1-e.Level
	e.math("T = (Bⱼ − βⱼ)/se(Bⱼ) ~ t("+e.freedom("k")+") = t(?)", e.m.DF())
	e.Paragraph("To test the hypothesis βⱼ = 0, put 0 for βⱼ.")
	e.forEach(func(j int) {
		e.math(e.about(j, "Tⱼ = Bⱼ/se(Bⱼ) = ?/? = ?"), e.B.at(j, 0), se[j], T[j])
	}, []string{"Bⱼ", "se(Bⱼ)", "T"}, func(j int) []string {
		return cellsOf(e.m.Names()[j], e.B.at(j, 0), scalarTwin(se[j], nil), scalarTwin(T[j], nil))
	})
	var rejected, others []string
	for j := range T {
		if e.m.TTest(j, 0).Rejects(α) {
			rejected = append(rejected, e.term(j))
		} else {
			others = append(others, e.term(j))
		}
	}
	verdict := fmt.Sprintf("At the level α = %s, the test rejects when |T| > %s.", show.Percent(α), decimal(e.m.CriticalT(e.Level)))
	if rejected != nil {
		verdict += " It rejects βⱼ = 0 for " + show.List(rejected) + "."
	}
	if others != nil {
		verdict += " It does not reject for " + show.List(others) + ": there the data cannot tell βⱼ from 0, which is not to say that it is 0."
	}
	e.Paragraph(verdict)
}

func (e *explainer) pValue() {
	T, P := e.m.TValues(), e.m.PValues()
	e.math("p = 2Fₜ(−|T|)")
	e.forEach(func(j int) {
		equals, p := pFormula(P[j])
		e.math(e.about(j, "pⱼ = 2Fₜ(?)")+equals, -math.Abs(T[j]), p)
	}, []string{"T", "p"}, func(j int) []string {
		return append(cellsOf(e.m.Names()[j], scalarTwin(T[j], nil)), show.P(P[j]))
	})
	e.Paragraphf("Fₜ is the distribution function of t with %s. For %s, %s is the chance of a T this far from 0 "+
		"if the true coefficient is 0. It is not the chance that the coefficient is 0.", show.Count(e.m.DF(), "degree of freedom"), e.term(e.focus), show.PEquals(P[e.focus]))
	e.draw(e.tailsFigure(0))
}

func (e *explainer) intervals() {
	se, t := e.m.StdErrors(), e.m.CriticalT(e.Level)
	lower, upper := e.m.Intervals(e.Level)
	ends := func(j int) (twin, twin) {
		return scalarTwin(lower[j], nil).within(se[j]), scalarTwin(upper[j], nil).within(se[j])
	}
	e.math("βⱼ ∈ Bⱼ ± t·se(Bⱼ), t = ?", t)
	e.forEach(func(j int) {
		lower, upper := ends(j)
		e.math(e.about(j, "βⱼ ∈ ? ± ?·? = [?, ?]"), e.B.at(j, 0).within(se[j]), t, se[j], lower, upper)
	}, []string{"Bⱼ", "lower", "upper"}, func(j int) []string {
		lower, upper := ends(j)
		return cellsOf(e.m.Names()[j], e.B.at(j, 0).within(se[j]), lower, upper)
	})
	e.Paragraphf("Intervals made this way catch the true coefficient in %s of samples. One holds 0 exactly when the t test does not reject.", e.percent())
	e.draw(e.coefficientsFigure(0))
}

func (e *explainer) fTest() {
	test := e.m.OverallF()
	e.math(`F = ("explained"/k)/σ̂² = (?/?)/? = ?`, e.number(e.m.Explained(), (*ols.Exact).Explained), e.m.K(), e.σ2,
		e.number(test.F, (*ols.Exact).OverallF))
	sentence := fmt.Sprintf("If every slope were 0, this would follow F with %d and %d degrees of freedom. The chance of one so "+
		"large would be %s.", e.m.K(), e.m.DF(), show.PEquals(test.P))
	if e.m.K() == 1 {
		sentence += " With one slope F = T², so this is the t test again."
	}
	e.Paragraph(sentence)
}

// typed returns a row of predictors that the user typed. In an exact lesson 0.1 is 1/10, as it is in the file.
func (e *explainer) typed(row *matrix.Dense) twin {
	return e.matrix(row, func(*ols.Exact) *exact.Matrix {
		return exact.New(1, row.Cols(), func(_, j int) *big.Rat {
			if simple := fractionsIn(row.Slice(0, 1, j, j+1)).exact; simple != nil {
				return simple.At(0, 0)
			}
			a, _ := new(big.Rat).SetString(fmt.Sprintf("%.15g", row.At(0, j)))
			return a
		})
	})
}

// predictAt sets the point of steps 4.8 and 5.10 to a row of predictors.
func (e *explainer) predictAt(row twin) (err error) {
	beside := func(A, B *matrix.Dense) *matrix.Dense { return matrix.Beside(A, B) }
	e.point = e.X.slice(0, 1, 0, e.ones()).combine(row.asDecimals(), beside, exact.Beside)
	e.at, err = e.m.At(row.float)
	return err
}

// thePoint returns the point at which to predict, and chooses one if the user has not.
func (e *explainer) thePoint() (twin, *ols.Points) {
	if e.at == nil {
		e.Paragraph("Take the predictors of the first row as the point x. The flag --at chooses another.")
		_ = e.predictAt(e.X.slice(0, 1, e.ones(), e.X.cols())) // the fit has accepted that row
	}
	return e.point, e.at
}

// leverage returns xᵀ(XᵀX)⁻¹x, given its floating-point value.
func (e *explainer) leverage(x twin, h float64) twin {
	return e.number(h, func(*ols.Exact) *big.Rat { return x.mul(e.inverse).mul(x.T()).exact.At(0, 0) })
}

func (e *explainer) prediction() {
	x, at := e.thePoint()
	p, σ, t := e.m.Predict(at, e.Level), e.m.Sigma(), e.m.CriticalT(e.Level)
	h := e.leverage(x, at.Leverages()[0])
	margin := σ * math.Sqrt(h.value())
	fit := e.number(p.Fit[0], func(*ols.Exact) *big.Rat { return x.mul(e.B).exact.At(0, 0) }).within(margin).onScale(residualScale(e.m))
	e.math("ŷ = xᵀB = ? ? = ?", x, e.B.again(), fit)
	e.math("h = xᵀ(XᵀX)⁻¹x = ? ? ? = ?", x.again(), e.inverse.again(), x.T().again(), h)
	if e.needsErrors() != "" {
		return
	}
	end := func(ends []float64) twin { return scalarTwin(ends[0], nil).within(margin) }
	e.math(`"mean" ∈ ŷ ± tσ̂√h = ? ± ?·?·√? = [?, ?]`, fit, t, σ, h, end(p.MeanLower), end(p.MeanUpper))
	e.math(`"new" ∈ ŷ ± tσ̂√(1 + h) = ? ± ?·?·√(1 + ?) = [?, ?]`, fit, t, σ, h, end(p.Lower), end(p.Upper))
	sentence := fmt.Sprintf("The first %s interval is for the average of %s at x. The second is for one new observation "+
		"there, which brings an error of its own.", e.percent(), e.m.Response())
	if byRange, byLeverage := at.Outside(); byRange[0] || byLeverage[0] {
		sentence += " This x lies outside the data, so both trust the model where it has not been tried."
	}
	e.Paragraph(sentence)
}

func (e *explainer) assumptions() {
	h, cooks := e.m.Leverages(), e.m.Cooks()
	i := greatest(cooks)
	e.Paragraphf("A row's leverage h is its pull on its own fitted value, and Cook's distance D is how far all the fitted values "+
		"move without it. The greatest D is that of %s.", e.rowName(i))
	hi, r := e.leverage(e.X.row(i), h[i]), e.r.at(i, 0)
	rest := whole(1).sub(hi)
	D := e.number(cooks[i], func(*ols.Exact) *big.Rat {
		return exact.Quo(r.mul(r).mul(hi).exact.At(0, 0), whole(e.X.cols()).mul(e.σ2).mul(rest).mul(rest).exact.At(0, 0))
	})
	e.math("h = xᵀ(XᵀX)⁻¹x = ?", hi)
	e.math("D = r²h/("+[]string{"k", "(k + 1)"}[e.ones()]+"σ̂²(1 − h)²) = (?²·?)/(?·?·?²) = ?", r, hi, e.X.cols(), e.σ2, rest, D)
	sentence := fmt.Sprintf("A distance above %v deserves a look.", highCooks)
	if t := e.m.Studentized()[i]; math.IsInf(t, 0) {
		sentence += " The other rows fit perfectly, so this row's studentized residual is infinite."
	} else if !math.IsNaN(t) {
		sentence += fmt.Sprintf(" This row's studentized residual, measured against the σ̂ of the other rows, is %s.", decimal(t))
	}
	if pinned := slices.Index(h, 1); pinned >= 0 {
		sentence += fmt.Sprintf(" But %s has leverage 1 and no D: the fit passes through it whatever its value.", e.rowName(pinned))
	}
	if vif := e.m.VIF(); len(vif) > 1 {
		j := greatest(vif)
		sentence += fmt.Sprintf(" The greatest variance inflation is that of %s: sharing its variation with the other "+
			"predictors multiplies its coefficient's variance by %s.", e.m.Names()[e.ones()+j], decimal(vif[j]))
	}
	e.Paragraph(sentence + " The verb diagnose goes through every row.")
	e.draw(e.diagnosticFigures(0)...)
}

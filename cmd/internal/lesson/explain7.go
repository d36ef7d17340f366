package lesson

import (
	"math"

	"example.com/regress/dist"
	"example.com/regress/matrix/show"
)

// Chapter 7: where the p-values and the critical values of chapter 4 came from.

// tailAsBeta works the upper tail of F with d and ν degrees of freedom. That of |T| is the case F = T², d = 1.
func (e *explainer) tailAsBeta(F float64, d int, p float64) {
	ν := float64(e.m.DF())
	equals, value := pFormula(p)
	e.math("x = ?/(? + ?) = ?", ν, ν, float64(d)*F, scalarTwin(ν/(ν+float64(d)*F), nil).within(float64(d)*F/ν))
	e.math("p = Iₓ(?, ?)"+equals, ν/2, float64(d)/2, value)
}

func (e *explainer) incompleteBeta() {
	e.math("Iₓ(a, b) = 1/B(a, b) ∫₀ˣu^{a−1}(1 − u)^{b−1}du")
	e.Paragraphf("This is the share of the whole integral B(a, b) that lies below x. Every t and F test of this model is one "+
		"value of it, with a = ν/2 for the ν = %s.", show.Count(e.m.DF(), "degree of freedom"))
}

func (e *explainer) studentT() {
	test := e.m.TTest(e.focus, 0)
	e.math("p = Iₓ(ν/2, 1/2), x = ν/(ν + T²)")
	e.Paragraphf("For %s, T = %s.", e.term(e.focus), decimal(test.T))
	e.tailAsBeta(test.T*test.T, 1, test.P())
}

func (e *explainer) fTail() {
	test := e.m.OverallF()
	e.math("p = Iₓ(ν/2, k/2), x = ν/(ν + kF)")
	e.Paragraphf("For all slopes, k = %d and F = %s.", e.m.K(), decimal(test.F))
	e.tailAsBeta(test.F, e.m.K(), test.P)
}

func (e *explainer) incompleteGamma() {
	χ2 := dist.ChiSquared{DF: float64(e.m.DF())}
	c := χ2.Quantile((1 + e.Level) / 2)
	e.Paragraphf("The chance that χ² is below c is the incomplete gamma function P(ν/2, c/2). Step 4.2 used c = %s:", decimal(c))
	e.math("P(?, ?) = ?", χ2.DF/2, c/2, χ2.CDF(c))
}

func (e *explainer) farTails() {
	t, T := dist.StudentT{DF: float64(e.m.DF())}, e.m.TValues()
	j := greatest(T)
	equals, tail := pFormula(t.Survival(math.Abs(T[j])))
	e.Paragraphf("The largest |T| is that of %s. Its tail is computed directly, since 1 − Fₜ would round anything below 1e−16 to 0.", e.term(j))
	e.math("P(T > ?)"+equals, math.Abs(T[j]), tail)
	e.Paragraph("A quantile is found by searching for the point that has the tail wanted:")
	e.math("P(T > ?) = ?", e.m.CriticalT(e.Level), t.Survival(e.m.CriticalT(e.Level)))
}

package lesson

import (
	"cmp"
	"fmt"
	"math"
)

// Some data leaves a step with nothing to show. Each of these returns the reason, or "" if all is well.

func unless(ok bool, format string, args ...any) string {
	if ok {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

func (e *explainer) needsOnePredictor() string {
	return unless(e.m.K() == 1 && e.m.HasIntercept(), "It takes one predictor and an intercept. Chapter 2 is the general case.")
}

func (e *explainer) needsSlope() string { return unless(e.m.K() > 0, "The model has no predictor.") }

func (e *explainer) needsTwoColumns() string {
	return unless(e.X.cols() > 1, "X has only one column, so nothing would be left without it.")
}

func (e *explainer) needsVariation() string {
	return unless(e.m.Total() > 0, "%s does not vary, so there is nothing to explain.", e.m.Response())
}

func (e *explainer) needsFreedom() string {
	return unless(e.m.DF() > 0, "With as many coefficients as rows, no degree of freedom is left to estimate the "+
		"errors' variance. It takes one more row.")
}

func (e *explainer) needsErrors() string {
	return cmp.Or(e.needsFreedom(), unless(!e.m.Perfect(), "The fit of %s is perfect, so σ̂ = 0 and there are no errors "+
		"to test against.", e.m.Response()))
}

func (e *explainer) needsSlopeAndErrors() string { return cmp.Or(e.needsErrors(), e.needsSlope()) }

func (e *explainer) needsSlopeAndIntercept() string {
	return cmp.Or(e.needsSlope(), unless(e.m.HasIntercept(), "Covariances are measured from the means, which takes an intercept."))
}

func (e *explainer) needsCanonical() string {
	return cmp.Or(e.needsSlopeAndIntercept(), unless(!math.IsNaN(e.Model.R1Squared()),
		"Some mix of the responses is constant, so Syy has no inverse."))
}

func (e *explainer) needsFreedomForAll() string {
	return unless(e.m.DF() >= e.Model.P(), "It takes as many degrees of freedom as responses, %d, and there are %d.",
		e.Model.P(), e.m.DF())
}

func (e *explainer) needsInvertibleE() string {
	return cmp.Or(e.needsSlope(), e.needsFreedomForAll(), unless(e.Model.Testable(),
		"Some mix of the responses is fitted perfectly, so E has no inverse."))
}

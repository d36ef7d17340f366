package mvreg

import (
	"fmt"
	"slices"

	"example.com/regress/matrix"
	"example.com/regress/matrix/show"
)

// tied returns the names of responses that are dependent, up to rounding, in the matrix whose triangle is R
// (step 6.6). It is nil if there are none.
func (m *Model) tied(R *matrix.Dense) []string {
	slack := R.ColumnNorms()
	for j, response := range m.responses {
		slack[j] = response.Rounding() + float64(m.design.N())*matrix.Epsilon*slack[j]
	}
	last, weights, found := matrix.Dependency(R, slack)
	if !found {
		return nil
	}
	var names []string
	for j, response := range m.responses[:last+1] {
		if j == last || weights[j] != 0 {
			names = append(names, response.Response())
		}
	}
	return names
}

// Notes returns each response's notes, and then a sentence for each multivariate result that does not exist.
func (m *Model) Notes() []string {
	var notes []string
	for _, response := range m.responses {
		for _, note := range response.Notes() {
			if !slices.Contains(notes, note) {
				notes = append(notes, note)
			}
		}
	}
	if m.P() == 1 {
		return notes
	}
	if why := m.whyNotTestable(); why != "" {
		notes = append(notes, why)
	} else if m.design.DF() == m.P() && m.design.K() > 1 {
		notes = append(notes, "With only as many degrees of freedom as responses, Hotelling–Lawley has no F "+
			"for a hypothesis of two or more equations.")
	}
	if !m.design.HasIntercept() {
		notes = append(notes, "Canonical correlations need an intercept, so there are none.")
	}
	return notes
}

// whyNotTestable says why E is singular, if it is.
func (m *Model) whyNotTestable() string {
	const singular = "E is singular, and the multivariate tests do not exist. Each response's own fit stands."
	inY, inResiduals := m.tied(m.totalTriangle(m.effects())), m.tied(m.e)
	switch {
	case m.design.DF() < m.P():
		return fmt.Sprintf("The %d responses (%s) need as many residual degrees of freedom, and there are %d. So %s "+
			"Where r₁² exists, it is 1 whatever the data. Add rows or drop responses.",
			m.P(), show.List(m.names()), m.design.DF(), singular)
	case len(inY) == 1:
		return fmt.Sprintf("%s does not vary, so there are no canonical correlations, %s Drop it to get the rest.", inY[0], singular)
	case len(inY) > 1:
		return fmt.Sprintf("A mix of %s is constant, as when parts add up to a whole. So there are no canonical "+
			"correlations, %s Drop one of them to get the rest.", show.List(inY), singular)
	case len(inResiduals) == 1:
		return fmt.Sprintf("The predictors give %s exactly, so r₁² = 1, %s Drop it to get the tests.", inResiduals[0], singular)
	case len(inResiduals) > 1:
		return fmt.Sprintf("The predictors give a mix of %s exactly, so r₁² = 1, %s Drop one of them to get the tests.",
			show.List(inResiduals), singular)
	}
	return ""
}

func (m *Model) names() []string {
	var names []string
	for _, response := range m.responses {
		names = append(names, response.Response())
	}
	return names
}

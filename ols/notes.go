package ols

import (
	"fmt"

	"example.com/regress/matrix/show"
)

// Notes returns a sentence for each thing that a reader of the results must know: why a quantity does not
// exist, how R² is measured, and whether rounding may show.
func (m *Model) Notes() []string {
	var notes []string
	note := func(format string, args ...any) { notes = append(notes, fmt.Sprintf(format, args...)) }
	switch {
	case m.DF() == 0:
		note("With as many coefficients as rows (%d), any response is fitted perfectly. No degrees of freedom are "+
			"left, so σ̂, the standard errors and the tests do not exist. They need one more row.", m.N())
	case m.Total() == 0:
		note("%s is constant, so the fit is perfect and there is nothing to explain: R², t, p and F do not exist.", m.response)
	case m.Perfect():
		note("The fit of %s is perfect: its residuals are 0, rounding aside. So σ̂ and the standard errors are 0, "+
			"and t, p and F do not exist. Was %[1]s calculated from the predictors?", m.response)
	}
	if !m.intercept {
		note("There is no intercept, so R² and F are uncentred: they compare the fit with 0, not with the mean, " +
			"and are not comparable with those of a model that has one.")
	}
	if digits := m.Digits(); digits < m.digitsShown() {
		advice := "Centring a predictor before taking its powers, or dropping one, would help."
		if m.method != QR {
			advice = "The qr method keeps more."
		}
		note("The condition number is %.0e, and the %v method may have lost digits that are printed: trust about %d. %s",
			m.Condition(), m.method, int(digits), advice)
	}
	return notes
}

// digitsShown returns the most digits that the table shows of a number that the method could spoil. QR's
// coefficients are refined, and an exact fit spoils nothing.
func (m *Model) digitsShown() float64 {
	if m.exact {
		return 0
	}
	digits := 5
	if m.method != QR {
		for j, B := range m.coefficients {
			digits = max(digits, show.Digits(B, m.stdError(j)))
		}
	}
	return float64(digits)
}

package ols

import (
	"fmt"
	"math"
	"strings"

	"example.com/regress/matrix/show"
)

// A Summary is a model's results as plain data. The slices have one entry for each coefficient.
type Summary struct {
	Name         string    `json:"name"` // of the response
	Terms        []string  `json:"-"`
	Level        float64   `json:"-"` // of the intervals
	Estimate     []float64 `json:"estimate"`
	StdError     []float64 `json:"std_error"`
	T            []float64 `json:"t"`
	P            []float64 `json:"p"`
	Lower        []float64 `json:"lower"`
	Upper        []float64 `json:"upper"`
	Standardised []float64 `json:"standardised"`
	Sigma        float64   `json:"sigma"`
	RSquared     float64   `json:"r_squared"`
	AdjRSquared  float64   `json:"adj_r_squared"`
	F            float64   `json:"f"` // for all slopes
	FP           float64   `json:"f_p"`
	K            int       `json:"df_explained"`
	DF           int       `json:"df_residual"`
	Explained    float64   `json:"ss_explained"`
	SSR          float64   `json:"ss_residual"`
	Total        float64   `json:"ss_total"`
	Notes        []string  `json:"-"`
}

// Summary returns the model's results, with intervals at a level such as 0.95.
func (m *Model) Summary(level float64) Summary {
	lower, upper := m.Intervals(level)
	overall := m.OverallF()
	return Summary{
		Name: m.Response(), Terms: m.Names(), Level: level,
		Estimate: m.Coefficients(), StdError: m.StdErrors(), T: m.TValues(), P: m.PValues(),
		Lower: lower, Upper: upper, Standardised: m.Standardised(),
		Sigma: m.Sigma(), RSquared: m.RSquared(), AdjRSquared: m.AdjustedRSquared(), F: overall.F, FP: overall.P,
		K: m.K(), DF: m.DF(), Explained: m.Explained(), SSR: m.SSR(), Total: m.Total(),
		Notes: m.Notes(),
	}
}

// String returns the regression table, with 95% intervals.
func (m *Model) String() string { return m.Summary(0.95).String() }

// String returns the regression table, the quality of the fit, and the notes.
func (s Summary) String() string {
	parts := []string{show.Table(s.Table()), show.Wrap(s.Quality())}
	for _, note := range s.Notes {
		parts = append(parts, show.Wrap(note))
	}
	return strings.Join(parts, "\n\n")
}

// Table returns the cells of the regression table, header first. A row has the decimals that its standard
// error warrants.
func (s Summary) Table() [][]string {
	level := show.Percent(s.Level)
	rows := [][]string{{s.Name, "estimate", "std. error", "t", "p", level + " lower", "upper", "standardised"}}
	for j, term := range s.Terms {
		se, standardised := s.StdError[j], ""
		if j >= len(s.Terms)-s.K {
			standardised = show.Within(s.Standardised[j], max(1, math.Abs(s.Standardised[j])))
		}
		rows = append(rows, []string{term, show.Within(s.Estimate[j], se), show.Within(se, se), show.Statistic(s.T[j]),
			show.P(s.P[j]), show.Within(s.Lower[j], se), show.Within(s.Upper[j], se), standardised})
	}
	return rows
}

// ANOVA returns the cells of the analysis-of-variance table, header first (steps 2.8 and 4.7).
func (s Summary) ANOVA() [][]string {
	sums := show.Column([]float64{s.Explained, s.SSR, s.Total})
	if s.SSR < s.Total/1000 {
		sums[1] = show.Number(s.SSR)
	}
	return [][]string{
		{"source", "sum of squares", "df", "mean square", "F", "p"},
		{"explained", sums[0], fmt.Sprint(s.K), show.Number(s.Explained / float64(s.K)), show.Statistic(s.F), show.P(s.FP)},
		{"residual", sums[1], fmt.Sprint(s.DF), show.Number(s.Sigma * s.Sigma), "", ""},
		{"total", sums[2], fmt.Sprint(s.K + s.DF), "", "", ""},
	}
}

// Quality returns σ̂, R² and the overall F, as a line of text.
func (s Summary) Quality() string {
	decimals := 4 // and more if it takes them to tell R² from 1
	if gap := 1 - s.RSquared; 1e-11 < gap && gap < 1e-3 {
		decimals = 1 - int(math.Floor(math.Log10(gap)))
	}
	line := fmt.Sprintf("σ̂ = %s on %s, R² = %s, adjusted R² = %s", show.Number(s.Sigma),
		show.Count(s.DF, "degree of freedom"), show.Fixed(s.RSquared, decimals), show.Fixed(s.AdjRSquared, decimals))
	if !math.IsNaN(s.F) {
		line += fmt.Sprintf(", F = %s, %s", show.Statistic(s.F), show.PEquals(s.FP))
	}
	return line + "."
}

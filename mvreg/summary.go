package mvreg

import (
	"fmt"
	"slices"
	"strings"

	"example.com/regress/matrix"
	"example.com/regress/matrix/show"
	"example.com/regress/ols"
)

// A Summary is a model's results as plain data.
type Summary struct {
	Responses    []ols.Summary `json:"-"`
	Sigma        [][]float64   `json:"sigma"`
	Correlations [][]float64   `json:"correlations"` // of the residuals
	CanonicalR2  []float64     `json:"canonical_r2"`
	Canonical    []Pair        `json:"canonical"`
	Tests        *Tests        `json:"tests"` // of all slopes; nil if they do not exist
	Notes        []string      `json:"-"`
}

// Summary returns the model's results, with intervals at a level such as 0.95.
func (m *Model) Summary(level float64) Summary {
	s := Summary{Canonical: m.Canonical(), Tests: m.OverallTests(), Notes: m.Notes()}
	Σ, correlations := m.Sigma(), m.Correlations()
	for j, response := range m.responses {
		s.Responses = append(s.Responses, response.Summary(level))
		s.Sigma, s.Correlations = append(s.Sigma, Σ.Row(j)), append(s.Correlations, correlations.Row(j))
	}
	for _, pair := range s.Canonical {
		s.CanonicalR2 = append(s.CanonicalR2, pair.R2)
	}
	return s
}

// String returns all the tables, with 95% intervals.
func (m *Model) String() string { return m.Summary(0.95).String() }

// String returns each response's table, Σ̂, the canonical correlations, the four tests and the notes.
func (s Summary) String() string {
	var parts []string
	for _, response := range s.Responses {
		parts = append(parts, show.Table(response.Table()), show.Wrap(response.Quality()))
	}
	parts = append(parts, show.Table(s.SigmaTable()), show.Table(s.CanonicalTable()))
	if s.Tests != nil {
		parts = append(parts, show.Table(s.Tests.Table()))
	}
	for _, note := range s.Notes {
		parts = append(parts, show.Wrap(note))
	}
	return strings.Join(parts, "\n\n")
}

// ANOVA returns the cells of each response's analysis of variance, one to a row, header first.
func (s Summary) ANOVA() [][]string {
	rows := [][]string{{"sums of squares", "explained", "df", "residual", "df", "total", "F", "p"}}
	for _, response := range s.Responses {
		own := response.ANOVA()
		rows = append(rows, slices.Concat([]string{response.Name}, own[1][1:3], own[2][1:3], own[3][1:2], own[1][4:]))
	}
	return rows
}

// SigmaTable returns the cells of Σ̂, header first.
func (s Summary) SigmaTable() [][]string {
	rows := [][]string{{"Σ̂"}}
	for i, a := range s.Responses {
		row := []string{a.Name}
		for j, b := range s.Responses {
			row = append(row, show.Within(s.Sigma[i][j], a.Sigma*b.Sigma))
		}
		rows[0] = append(rows[0], a.Name)
		rows = append(rows, row)
	}
	return rows
}

// CanonicalTable returns the cells of the canonical correlations and their tests, header first.
func (s Summary) CanonicalTable() [][]string {
	rows := [][]string{{"pair", "r", "r²", "Wilks' Λ", "Bartlett's χ²", "df", "p"}}
	for i, pair := range s.Canonical {
		rows = append(rows, []string{fmt.Sprint(i + 1), show.Fixed(pair.R, 4), show.Fixed(pair.R2, 4),
			show.Number(pair.Wilks), show.Statistic(pair.ChiSquared), fmt.Sprint(pair.DF), show.P(pair.P)})
	}
	return rows
}

// WeightsTable returns the cells of the canonical weights, header first: a column for each pair, and a row for
// each response and then each predictor.
func (s Summary) WeightsTable() [][]string {
	first := s.Responses[0]
	rows := [][]string{{"weights"}}
	var weights [][]float64
	for i, pair := range s.Canonical {
		rows[0], weights = append(rows[0], fmt.Sprint("pair ", i+1)), append(weights, slices.Concat(pair.YWeights, pair.XWeights))
	}
	var names []string
	for _, response := range s.Responses {
		names = append(names, response.Name)
	}
	W := matrix.FromColumns(weights...)
	for i, name := range slices.Concat(names, first.Terms[len(first.Terms)-first.K:])[:W.Rows()] {
		rows = append(rows, append([]string{name}, show.Column(W.Row(i))...))
	}
	return rows
}

// Table returns the cells of the four tests, header first.
func (t Tests) Table() [][]string {
	row := func(name string, test Test, otherwise string) []string {
		if test.Exact {
			otherwise = "exact"
		}
		return []string{name, show.Number(test.Value), show.Statistic(test.F),
			show.Number(test.DF1), show.Number(test.DF2), show.P(test.P), otherwise}
	}
	return [][]string{
		{"test", "value", "F", "df1", "df2", "p", "F is"},
		row("Wilks", t.Wilks, "approximate (Rao)"),
		row("Pillai", t.Pillai, "approximate"),
		row("Hotelling–Lawley", t.HotellingLawley, "approximate (Pillai–Samson)"),
		row("Roy (largest λ)", t.Roy, "an upper bound, so p is a lower bound"),
	}
}

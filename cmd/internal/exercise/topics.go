package exercise

import (
	"math/rand/v2"
	"slices"

	"example.com/regress/cmd/internal/report"
)

// A topic is a kind of problem.
type topic struct {
	name, title, steps string
	draw               func(*rand.Rand) *problem // nil if this draw is of no use
}

var topics = []topic{
	{"simple", "The least-squares line", "1.2, 1.3", simple},
	{"normal-equations", "The normal equations", "2.3, 2.4, 2.6", normalEquations},
	{"r-squared", "R²", "2.7, 2.8", rSquared},
	{"covariance", "Covariance and standard errors", "3.4, 3.6, 3.7", covariance},
	{"t-test", "The t test and its interval", "4.4, 4.6", tTest},
	{"prediction", "Prediction", "4.8", prediction},
	{"sigma", "Two responses and Σ̂", "5.2, 5.5, 5.6", sigma},
	{"canonical", "The first canonical correlation", "5.7, 5.8", canonical},
	{"cholesky", "Cholesky's factorisation", "6.2", cholesky},
	{"householder", "A Householder reflection", "6.3", householder},
	{"jacobi", "A Jacobi rotation", "6.5", jacobi},
}

// List returns the table of topics.
func List() *report.Document {
	d := &report.Document{Title: "Exercises"}
	rows, cells := [][]string{{"Topic", "Problem", "Steps"}}, [][]any{{"topic", "problem", "steps"}}
	for _, t := range topics {
		rows, cells = append(rows, []string{t.name, t.title, t.steps}), append(cells, []any{t.name, t.title, t.steps})
	}
	d.Table(rows)
	d.Preformatted("regress exercise simple\nregress exercise t-test --seed 7 --solution")
	d.CSV = slices.Values(cells)
	return d
}

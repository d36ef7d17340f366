// Package lesson turns a fitted model into the document of each verb: fit, predict, test, diagnose and
// explain. It chooses and words what is shown. Every number comes from packages ols and mvreg.
package lesson

import (
	"errors"
	"fmt"
	"iter"
	"strings"

	"example.com/regress/cmd/internal/formula"
	"example.com/regress/cmd/internal/report"
	"example.com/regress/matrix/show"
	"example.com/regress/mvreg"
	"example.com/regress/ols"
)

// A Problem is a formula on a data set, and once it is solved, the fit. One response is the case p = 1.
type Problem struct {
	Source      string // where the data came from
	Data        *formula.Data
	Level       float64
	Method      ols.Method
	InFractions bool

	Model *mvreg.Model
	Exact *mvreg.Exact // if InFractions; Model is then this, rounded
}

// Solve fits the model. If columns are dependent, it adds what in a formula tends to cause that.
func (p *Problem) Solve() error {
	var dependent *ols.DependentError
	switch err := p.solve(); {
	case !errors.As(err, &dependent):
		return err
	case strings.Contains(dependent.Column, "[") && strings.Contains(dependent.Column, ":"):
		return fmt.Errorf("%w; an interaction does this if a category has too few rows, or if a:b stands where a*b is meant", err)
	case strings.Contains(dependent.Column, "^") && !p.InFractions:
		return fmt.Errorf("%w; if the column is far from 0, centre it before taking powers, as in I((year - 2000)^2)", err)
	default:
		return err
	}
}

func (p *Problem) solve() (err error) {
	if !p.InFractions {
		p.Model, err = mvreg.Fit(p.Data.X, p.Data.Y, p.options()...)
		return err
	}
	x, Y, err := p.Data.Exact()
	if err != nil {
		return err
	}
	if p.Exact, err = mvreg.FitExact(x, Y, p.options()...); err != nil {
		return err
	}
	p.Model, err = p.Exact.Rounded()
	return err
}

func (p *Problem) options() []ols.Option { return append(p.Data.Options(), ols.Using(p.Method)) }

// responses yields each response's own fit.
func (p *Problem) responses() iter.Seq2[int, *ols.Model] {
	return func(yield func(int, *ols.Model) bool) {
		for j := 0; j < p.Model.P() && yield(j, p.Model.Response(j)); j++ {
		}
	}
}

func (p *Problem) several() bool { return len(p.Data.Responses) > 1 }

// α returns the level of the tests, as in "the 5% level".
func (p *Problem) α() float64 { return 1 - p.Level }

// begin starts a document with the formula, and a line on the data.
func (p *Problem) begin() *report.Document {
	doc := &report.Document{Title: p.Data.Formula()}
	line := fmt.Sprintf("%s from %s", show.Count(p.Data.X.Rows(), "row"), p.Source)
	if p.Data.Dropped > 0 {
		line += fmt.Sprintf(", after dropping %d with missing cells", p.Data.Dropped)
	}
	doc.Paragraph(line + ".")
	return doc
}

// end closes a document with the verb's own notes, and those on the file and on the model.
func (p *Problem) end(doc *report.Document, notes ...string) *report.Document {
	notes = append(append(notes, p.Data.Notes...), p.Model.Notes()...)
	if len(notes) > 0 {
		doc.Heading("Notes")
		doc.Notes(notes...)
	}
	return doc
}

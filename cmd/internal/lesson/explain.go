package lesson

import (
	"cmp"
	"math"
	"math/big"
	"slices"
	"strings"
	"sync"

	"example.com/regress/cmd/internal/formula"
	"example.com/regress/cmd/internal/report"
	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
	"example.com/regress/matrix/show"
	"example.com/regress/mvreg"
	"example.com/regress/ols"
)

// Explain fits the model and replays the named steps or chapters of the book on it. With no names it replays
// the derivation: those of chapters 1 to 5 that suit the model. Predictions are at the point, if it is not nil.
// explain_steps.go lists the steps, and each chapter has a file.
func (p *Problem) Explain(point *formula.Points, names ...string) (*report.Document, error) {
	doc := p.begin()
	if err := p.Solve(); err != nil {
		return doc, p.explainDependency(doc, err, names)
	}
	e := newExplainer(p, doc)
	var notes []string
	if point != nil {
		if err := e.predictAt(e.typed(point.X)); err != nil {
			return nil, err
		}
		notes = point.Notes
	}
	if len(names) == 0 {
		doc.Paragraph("These are the book's steps, on these numbers. A decimal is rounded only to be shown, so a check " +
			"by hand may differ in its last digit. Dots stand for rows or columns that are left out.")
		names = []string{"2", "3", "4"}
		if e.needsOnePredictor() == "" {
			names = append(names, "1")
		}
		if p.several() {
			names = append(names, "5")
		}
	}
	chosen := chooseSteps(names...)
	if p.several() && slices.ContainsFunc(chosen, func(s step) bool { return s.chapter() != "5" }) {
		doc.Paragraphf("Chapter 5 takes all %d responses together. The others follow the first of them, %s.", p.Model.P(), e.m.Response())
	}
	for i, s := range chosen {
		if len(chosen) > 1 && (i == 0 || s.chapter() != chosen[i-1].chapter()) {
			doc.Heading(s.chapter() + " " + chapterTitles[s.chapter()])
		}
		e.replay(s)
	}
	return p.end(doc, notes...), nil
}

// Solution adds the named steps of chapters 1 to 5 to doc as Explain would write them in fractions, but with no
// pictures and no file: the worked solution of an exercise. The point is a row of predictors, or nil.
func Solution(doc *report.Document, fit *mvreg.Exact, level float64, point *exact.Matrix, names ...string) error {
	model, err := fit.Rounded()
	if err != nil {
		return err
	}
	e := newExplainer(&Problem{Level: level, Model: model, Exact: fit, InFractions: true}, doc)
	if point != nil {
		if err := e.predictAt(twin{float: point.Dense(), exact: point}); err != nil {
			return err
		}
	}
	for _, s := range chooseSteps(names...) {
		e.replay(s)
	}
	return nil
}

// An explainer writes steps. It holds what several of them show.
type explainer struct {
	*Problem // with no Data, for an exercise
	blackboard
	lastMissing string // why the step before this one was left out

	m          *ols.Model // the first response, which chapters 1 to 4 follow
	first      *ols.Exact // the same in fractions, or nil
	X, Y, B, r twin
	inverse    twin // (XᵀX)⁻¹
	ssr, σ2    twin
	XtX, XtY   func() twin          // found once, if needed, since they take a pass over the rows
	s          func() mvreg.Blocks  // likewise
	triangle   func() *matrix.Dense // likewise: that of [X Y], which is R with QᵀY beside it
	point      twin                 // the row xᵀ at which to predict, and
	at         *ols.Points          // the same for the library; nil if none was given
	focus      int                  // the coefficient that serves as the example
}

func newExplainer(p *Problem, doc *report.Document) *explainer {
	m := p.Model.Response(0)
	e := &explainer{Problem: p, blackboard: blackboard{doc}, m: m, focus: weakest(m)}
	if p.Exact != nil {
		e.first = p.Exact.Response(0)
	}
	e.X = e.matrix(m.X(), (*ols.Exact).X).asDecimals().within(finestRange(m.Design))
	e.Y = e.allResponses().column(0)
	if spread := math.Sqrt(m.Total() / float64(m.N())); math.Abs(e.Y.value()) > farFromZero*spread {
		e.Y = e.Y.within(spread)
	}
	e.B = e.matrix(matrix.FromColumns(m.Coefficients()), (*ols.Exact).Coefficients).within(slices.Max(m.StdErrors()))
	e.r = e.matrix(m.ResidualColumn(), (*ols.Exact).Residuals).onScale(residualScale(m))
	e.inverse = e.matrix(m.XtXInverse(), (*ols.Exact).XtXInverse).symmetric()
	e.ssr, e.σ2 = e.number(m.SSR(), (*ols.Exact).SSR), e.number(m.Sigma2(), (*ols.Exact).Sigma2)
	e.s = sync.OnceValue(p.Model.S)
	e.triangle = sync.OnceValue(func() *matrix.Dense { return matrix.Triangle(matrix.Beside(e.X.float, e.Y.float)) })
	e.XtX = sync.OnceValue(e.X.gram)
	e.XtY = sync.OnceValue(func() twin {
		XtX, size := e.XtX().float, e.Y.float.ColumnNorms()[0]
		return e.X.T().mul(e.Y).madeFrom(func(i, _ int) float64 { return math.Sqrt(XtX.At(i, i)) * size / 1e3 })
	})
	return e
}

// A column that is farFromZero times as large as its spread, such as a timestamp, looks constant in five digits.
const farFromZero = 1000

// finestRange returns the least range of any such predictor, or 0 if there is none.
func finestRange(d *ols.Design) (finest float64) {
	for j := range d.K() {
		if least, greatest := d.Range(j); math.Abs(least) > farFromZero*(greatest-least) {
			finest = min(cmp.Or(finest, math.Inf(1)), greatest-least)
		}
	}
	return finest
}

// residualScale is the size against which a residual or a fitted value can be told from rounding.
func residualScale(m *ols.Model) float64 {
	return (math.Sqrt(m.SSR()) + 1e11*m.Rounding()) / math.Sqrt(float64(m.N()))
}

func (e *explainer) replay(s step) {
	e.Subheading(s.number + " " + s.title)
	missing := ""
	if s.needs != nil {
		missing = s.needs(e)
	}
	switch missing {
	case "":
		s.write(e)
	case e.lastMissing:
		e.Paragraph("Nor does this one, for the same reason.")
	default:
		e.Paragraph("This step does not apply. " + missing)
	}
	e.lastMissing = missing
}

// matrix, number and joint pair a floating-point result with the method that gives it in fractions.

func (e *explainer) matrix(A *matrix.Dense, method func(*ols.Exact) *exact.Matrix) twin {
	if e.Exact == nil {
		return twin{float: A}
	}
	return twin{float: A, exact: method(e.first)}
}

func (e *explainer) number(x float64, method func(*ols.Exact) *big.Rat) twin {
	if e.Exact == nil {
		return scalarTwin(x, nil)
	}
	return scalarTwin(x, method(e.first))
}

func (e *explainer) joint(A *matrix.Dense, method func(*mvreg.Exact) *exact.Matrix) twin {
	if e.Exact == nil {
		return twin{float: A}
	}
	return twin{float: A, exact: method(e.Exact)}
}

func whole(n int) twin { return scalarTwin(float64(n), exact.Int(n)) }

func (e *explainer) allResponses() twin { return e.joint(e.Model.Y(), (*mvreg.Exact).Y).asDecimals() }

// ones returns the number of columns of ones, and index a coefficient's subscript: slopes count from 1.
func (e *explainer) ones() int       { return e.X.cols() - e.m.K() }
func (e *explainer) index(j int) int { return j + 1 - e.ones() }

// term names coefficient j in a sentence.
func (e *explainer) term(j int) string {
	if j < e.ones() {
		return "the intercept"
	}
	return e.m.Names()[j]
}

// about puts coefficient j's subscript in place of each ⱼ in a formula or a sentence.
func (e *explainer) about(j int, text string) string {
	return strings.NewReplacer("ⱼⱼ", subscript(e.index(j), e.index(j)), "ⱼ", subscript(e.index(j))).Replace(text)
}

// freedom returns the formula for the residuals' degrees of freedom, where the predictors number k or q.
func (e *explainer) freedom(k string) string {
	return "n − " + k + strings.Repeat(" − 1", e.ones())
}

// forEach works a formula for every coefficient, if they are few. Otherwise it works one, and tabulates them all.
func (e *explainer) forEach(work func(j int), header []string, row func(j int) []string) {
	if e.X.cols() <= 3 {
		for j := range e.X.cols() {
			work(j)
		}
		return
	}
	work(e.focus)
	e.Paragraphf("That is for %s. The same for every term gives:", e.term(e.focus))
	e.table(append([]string{"term"}, header...), e.X.cols(), row)
}

func (e *explainer) draw(figures ...report.Figure) {
	if e.Data != nil {
		e.Figures(figures...)
	}
}

// drawFit is apart from draw because even to prepare this picture takes the data's formula.
func (e *explainer) drawFit() {
	if e.Data != nil {
		e.Figures(e.fitFigure(0))
	}
}

func (e *explainer) percent() string { return show.Percent(e.Level) }

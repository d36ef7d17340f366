package simulate

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"example.com/regress/cmd/internal/formula"
	"example.com/regress/cmd/internal/table"
	"example.com/regress/docs/data"
	"example.com/regress/matrix"
	"example.com/regress/matrix/show"
	"example.com/regress/mvreg"
	"example.com/regress/ols"
	"example.com/regress/ols/sample"
)

// A truth is a model whose parameters are known: Y = XB + Ξ, where the rows of Ξ have covariance LLᵀ. With one
// response, B is β and L is σ. Its design is factored once, and serves every run.
type truth struct {
	*ols.Design
	x, B, L   *matrix.Dense
	mean      *matrix.Dense // XB
	errors    sample.Errors
	responses []string
	source    string // where it comes from, in a sentence
	notes     []string
}

// builtIn returns the truth for one response: few rows, so that degrees of freedom matter, and two far out.
func builtIn() (*truth, []ols.Option) {
	return &truth{
		x:         matrix.FromColumns([]float64{0, 1, 1, 2, 2, 3, 6, 9}, []float64{0, 1, 1, 0, 0, 1, 1, 0}),
		B:         matrix.FromColumns([]float64{1, 2, -1}),
		L:         matrix.FromColumns([]float64{2}),
		responses: []string{"y"},
		source:    "The design is built in: x = 0 1 1 2 2 3 6 9 and w = 0 1 1 0 0 1 1 0.",
	}, []ols.Option{ols.Predictors("x", "w")}
}

// supermarket returns the example that stands in for the user's data when there are several responses.
func supermarket() (*formula.Data, error) {
	set, _ := data.Find("supermarket")
	f, err := formula.Parse(set.Formula)
	if err != nil {
		return nil, err
	}
	return f.Read(strings.NewReader(set.CSV()), table.Options{})
}

// truth returns the model to draw from, with the rows and the errors that were asked for.
func (s *Simulation) truth(d *formula.Data) (t *truth, err error) {
	var options []ols.Option
	if d == nil && s.theorem.several {
		if d, err = supermarket(); err != nil {
			return nil, err
		}
	}
	if d == nil {
		t, options = builtIn()
	} else if t, options, err = s.fitted(d); err != nil {
		return nil, err
	}
	if err := s.resize(t); err != nil {
		return nil, SizeError{err}
	}
	if t.Design, err = ols.NewDesign(t.x, options...); err != nil {
		return nil, SizeError{fmt.Errorf("--rows %d thins the design too far, so give more: %w", s.Rows, err)}
	}
	if s.theorem.null {
		t.B = matrix.New(t.B.Rows(), t.B.Cols(), func(i, j int) float64 {
			return t.B.At(i, j) * sample.Indicator(i < t.firstSlope())
		})
	}
	t.mean, t.errors = t.X().Mul(t.B), sample.Normal
	if s.broken != nil {
		t.errors = s.broken.errors(t)
	}
	return t, nil
}

// maxScale bounds σ, so that no sample is too large or too small to fit.
const maxScale = 1e50

// fitted returns the fit of the data, to be taken as the truth.
func (s *Simulation) fitted(d *formula.Data) (*truth, []ols.Option, error) {
	t := &truth{x: d.X, responses: d.Responses, notes: d.Notes}
	t.source = fmt.Sprintf("The fit of %s is taken as the truth.", d.Formula())
	options := d.Options()
	switch p := len(d.Responses); {
	case d.X.Cols() == 0:
		return nil, nil, errors.New("the formula has no predictor, and a simulation needs one: add it after the ~")
	case p == 1 && s.theorem.several:
		return nil, nil, fmt.Errorf("step %s is about several responses, and the formula has one: "+
			"write cbind(y1, y2) ~ x, or leave out the data for a built-in case", s.theorem.step)
	case p > 1 && !s.theorem.several:
		t.responses = d.Responses[:1]
		t.source += fmt.Sprintf(" This theorem is about one response, so it takes the first, %s.", d.Responses[0])
	}
	p := len(t.responses)
	m, err := mvreg.Fit(d.X, d.Y.Slice(0, d.Y.Rows(), 0, p), options...)
	if err != nil {
		return nil, nil, err
	}
	if df := m.Design().DF(); df < p {
		return nil, nil, fmt.Errorf("the fit leaves %s, and it takes %d to estimate the errors of %s: "+
			"add rows or drop predictors", show.Count(df, "degree of freedom"), p, show.Count(p, "response"))
	}
	for j, name := range t.responses {
		switch r := m.Response(j); {
		case r.Sigma() <= 100*r.Rounding():
			return nil, nil, fmt.Errorf("the fit of %s is perfect, or so near it that rounding would swamp the "+
				"errors: use data with noise, or leave out the data for a built-in case", show.Safe(name))
		case r.Sigma() < 1/maxScale || r.Sigma() > maxScale:
			return nil, nil, fmt.Errorf("the errors of %s are on a scale of %.0e, and a simulation needs one from "+
				"%.0e to %.0e: rescale it to other units", show.Safe(name), r.Sigma(), 1/maxScale, maxScale)
		}
	}
	t.B = m.Coefficients()
	if t.L, err = matrix.Cholesky(m.Sigma()); err != nil || !m.Testable() {
		return nil, nil, errors.New("some mix of the responses is fitted perfectly, so Σ̂ is singular: drop a response")
	}
	return t, options, nil
}

// resize repeats or thins the rows evenly, in their order, until there are as many as were asked for.
func (s *Simulation) resize(t *truth) error {
	x, n, p := t.x, t.x.Rows(), t.B.Cols()
	if s.Rows > 0 {
		n = s.Rows
	}
	if least := t.B.Rows() + p; n < least {
		return fmt.Errorf("--rows %d leaves too few degrees of freedom for this model: give %d or more", n, least)
	}
	if work := float64(s.Runs) * float64(n) * float64(t.B.Rows()*p); work > maxWork {
		return fmt.Errorf("%d runs × %d rows × %d coefficients is past the limit of %.0f billion: lower --runs or --rows",
			s.Runs, n, t.B.Rows()*p, maxWork/1e9)
	}
	if n != x.Rows() {
		t.x = matrix.New(n, x.Cols(), func(i, j int) float64 { return x.At(int(int64(i)*int64(x.Rows())/int64(n)), j) })
		t.source += fmt.Sprintf(" Its %d rows are repeated or thinned evenly to make %d.", x.Rows(), n)
	}
	return nil
}

// mostWatched is the most coefficients, and the most responses, that get checks of their own.
const mostWatched = 8

// watched returns the first few of a list with an entry for each coefficient.
func watched[T any](list []T) []T { return list[:min(len(list), mostWatched)] }

func (t *truth) β() []float64 { return t.B.Column(0) }
func (t *truth) σ() float64   { return t.L.At(0, 0) }

// firstSlope returns the index of the coefficient that is drawn, and that single checks are about.
func (t *truth) firstSlope() int { return t.B.Rows() - t.K() }

// symbol returns a letter with the subscript of coefficient j, such as B₁.
func (t *truth) symbol(letter string, j int) string {
	return letter + string('₁'+rune(j-t.firstSlope()))
}

// draw returns a new Y, for one response.
func (t *truth) draw(random *rand.Rand) []float64 {
	return sample.Response(random, t.mean.Column(0), t.σ(), t.errors)
}

// fit returns the fit of a Y that was drawn, which has the length and the scale that Fit requires.
func (t *truth) fit(y []float64) *ols.Model { return must(t.Fit(y)) }

// fits returns the experiment that draws one response, fits it, and measures the fit.
func (t *truth) fits(measure func(m *ols.Model) []float64) sample.Experiment {
	return func(random *rand.Rand) []float64 { return measure(t.fit(t.draw(random))) }
}

// fitsAll is fits, for several responses.
func (t *truth) fitsAll(measure func(m *mvreg.Model) []float64) sample.Experiment {
	return func(random *rand.Rand) []float64 {
		Y := t.mean.Add(sample.Rows(random, t.N(), t.L, t.errors))
		return measure(must(mvreg.FitDesign(t.Design, Y)))
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

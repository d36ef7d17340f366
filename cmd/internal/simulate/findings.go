package simulate

import (
	"fmt"
	"math"
	"slices"

	"example.com/regress/cmd/internal/plot"
	"example.com/regress/cmd/internal/report"
	"example.com/regress/matrix/show"
	"example.com/regress/ols/sample"
)

// findings are what an experiment made of its runs.
type findings struct {
	*truth
	rows     []row
	claims   []sample.Check // the rows on which the verdict rests
	comments []string
	figures  []report.Figure
}

// A row is one quantity. If the theorem predicts nothing for it, Predicted and P are NaN.
type row struct {
	Quantity  string  `json:"quantity"`
	Predicted float64 `json:"predicted"`
	Observed  float64 `json:"observed"`
	Error     float64 `json:"monte_carlo_error"`
	P         float64 `json:"p"`
}

// claim adds a prediction of the theorem.
func (f *findings) claim(quantity string, c sample.Check) {
	f.rows = append(f.rows, row{quantity, c.Predicted, c.Observed, c.Error, c.P})
	f.claims = append(f.claims, c)
}

// observe adds the mean of a statistic about which the theorem says nothing.
func (f *findings) observe(quantity string, values []float64) {
	c := sample.Mean(values, math.NaN())
	f.rows = append(f.rows, row{quantity, c.Predicted, c.Observed, c.Error, c.P})
}

// follows adds the prediction of a whole law.
func (f *findings) follows(name string, values []float64, cdf func(float64) float64) {
	c := sample.Follows(values, cdf)
	f.claim(fmt.Sprintf("share of %s below its law's %s point", name, show.Percent(c.Predicted)), c)
	f.say("A law is checked at eleven points, from 0.5%% to 99.5%%, and the table shows the worst.")
}

// say adds a comment on the table, once.
func (f *findings) say(format string, args ...any) {
	if comment := fmt.Sprintf(format, args...); !slices.Contains(f.comments, comment) {
		f.comments = append(f.comments, comment)
	}
}

// draw adds a histogram under the density of a law.
func (f *findings) draw(name string, values []float64, density func(float64) float64, law string) {
	h := plot.Histogram{Name: name, Values: values, Density: density, Law: law}
	f.figures = append(f.figures, report.Figure{ID: fmt.Sprint("histogram-", len(f.figures)+1), SVG: h.SVG, Text: h.Text,
		Caption: fmt.Sprintf("%s of %s.", show.Count(len(values), "value"), name)})
}

func (f *findings) holds() bool { return sample.Hold(falseAlarm, f.claims...) }

// agrees says whether a row is within its part of the false-alarm level, or "" if it claims nothing.
func (f *findings) agrees(r row) string {
	switch {
	case math.IsNaN(r.Predicted):
		return ""
	case r.P*float64(len(f.claims)) > falseAlarm:
		return "yes"
	}
	return "no"
}

// table returns the rows as text, each to the two digits of its Monte Carlo error.
func (f *findings) table() [][]string {
	cells := [][]string{{"Quantity", "Predicted", "Observed", "Monte Carlo error", "Agrees"}}
	for _, r := range f.rows {
		predicted := ""
		if !math.IsNaN(r.Predicted) {
			predicted = within(r.Predicted, r.Error)
		}
		cells = append(cells, []string{r.Quantity, predicted, within(r.Observed, r.Error), within(r.Error, r.Error), f.agrees(r)})
	}
	return cells
}

func within(x, err float64) string {
	if math.Abs(x) < 1e-6*err {
		x = 0 // only rounding
	}
	return show.Within(x, 100*err)
}

package lesson

import (
	"fmt"
	"math"
	"slices"

	"example.com/regress/cmd/internal/report"
	"example.com/regress/matrix/show"
)

// The usual rules of thumb for what deserves a look.
const (
	highCooks    = 0.5
	highVIF      = 10
	highLeverage = 3 // times the mean
)

type diagnosis struct {
	Lines     []int          `json:"lines"`
	Leverage  []float64      `json:"leverage"`
	VIF       []float64      `json:"vif"`
	Responses []rowDiagnosis `json:"responses"`
}

type rowDiagnosis struct {
	Name        string    `json:"name"`
	Fitted      []float64 `json:"fitted"`
	Residual    []float64 `json:"residual"`
	Studentized []float64 `json:"studentized"`
	Cooks       []float64 `json:"cooks"`
}

// Diagnose returns what deserves a look among the rows and the predictors, and then the figures behind it.
func (p *Problem) Diagnose() *report.Document {
	doc, design := p.begin(), p.Model.Design()
	d := diagnosis{Lines: make([]int, design.N()), Leverage: design.Leverages(), VIF: design.VIF()}
	for i := range d.Lines {
		d.Lines[i] = p.Data.Line(i)
	}
	for _, m := range p.responses() {
		d.Responses = append(d.Responses, rowDiagnosis{m.Response(), m.Fitted(), m.Residuals(), m.Studentized(), m.Cooks()})
	}
	doc.JSON, doc.CSV = func() any { return d }, d.csv

	doc.Heading("What deserves a look")
	doc.Notes(p.concerns(d)...)
	doc.Paragraph("No such number shows a curve or a fan in the residuals. That takes the pictures, which the HTML format has.")
	for j, r := range d.Responses {
		doc.Heading("The rows that matter most to " + r.Name)
		doc.Table(d.table(r, p.Model.Response(j).Sigma()))
		doc.Figures(p.diagnosticFigures(j)...)
	}
	if design.K() > 1 {
		doc.Heading("Variance inflation")
		rows := [][]string{{"predictor", "VIF"}}
		for j, name := range p.Data.Predictors {
			rows = append(rows, []string{name, show.Statistic(d.VIF[j])})
		}
		doc.Table(rows)
	}
	if design.DF() == 1 {
		return p.end(doc, "With 1 degree of freedom, leaving a row out leaves none, so there are no studentized residuals.")
	}
	return p.end(doc)
}

// concerns returns a sentence for each kind of trouble that is found.
func (p *Problem) concerns(d diagnosis) (sentences []string) {
	design := p.Model.Design()
	add := func(format string, values []float64, flagged func(v float64) bool, args ...any) {
		if lines := d.list(values, flagged); lines != "" {
			sentences = append(sentences, fmt.Sprintf(format, append([]any{lines}, args...)...))
		}
	}
	add("Leverage 1 at %s: the fit passes through such a row whatever its response, as when it is the only one of its "+
		"category. It cannot be checked, so it has no studentized residual or Cook's distance.",
		d.Leverage, func(h float64) bool { return h == 1 })
	bound := design.OutlierBound(p.α())
	for _, r := range d.Responses {
		add("Outlier in %[2]s at %[1]s: by chance, a studentized residual passes ±%[3]s in at most %[4]s of data sets. "+
			"Check the value.", r.Studentized, func(t float64) bool { return math.Abs(t) > bound },
			r.Name, show.Fixed(bound, 2), show.Percent(p.α()))
		add("The studentized residual of %[2]s is infinite at %[1]s, because the other rows fit perfectly.",
			r.Studentized, func(t float64) bool { return math.IsInf(t, 0) }, r.Name)
		add("Influence on %[2]s at %[1]s: Cook's distance is above %[3]v, so the fit would change without such a row.",
			r.Cooks, func(D float64) bool { return D > highCooks }, r.Name, highCooks)
	}
	high := highLeverage * float64(design.N()-design.DF()) / float64(design.N())
	add("High leverage at %s: over %d times the mean, so the predictors are unusual there.",
		d.Leverage, func(h float64) bool { return high < h && h < 1 }, highLeverage)

	var inflated []string
	for j, vif := range d.VIF {
		if vif > highVIF {
			inflated = append(inflated, p.Data.Predictors[j])
		}
	}
	if len(inflated) > 0 {
		sentences = append(sentences, fmt.Sprintf("Variance inflation above %d for %s: the other predictors nearly determine "+
			"each, so its own coefficient is uncertain. Powers and interactions do this by nature, and predictions inside "+
			"the data do not suffer.", highVIF, show.List(inflated)))
	}
	if len(sentences) == 0 {
		return []string{"No row stands out by its residual, leverage or influence, and no predictor by its variance inflation."}
	}
	return sentences
}

// list names the flagged rows, worst first, as in "line 7 (3.13) and line 2 (-3.01)".
func (d diagnosis) list(values []float64, flagged func(v float64) bool) string {
	rows, count := largest(values, flagged)
	var names []string
	for _, i := range rows {
		names = append(names, fmt.Sprintf("line %d (%s)", d.Lines[i], show.Within(values[i], 10*values[i])))
	}
	if count > len(rows) {
		names = append(names, fmt.Sprint(count-len(rows), " more"))
	}
	return show.List(names)
}

// largest returns the five flagged rows whose values are largest in size, and how many are flagged in all.
// Values that differ only by rounding stay in the order of the file.
func largest(values []float64, flagged func(v float64) bool) (rows []int, count int) {
	for i, v := range values {
		if !flagged(v) {
			continue
		}
		count++
		place := len(rows)
		for place > 0 && math.Abs(v) > (1+1e-9)*math.Abs(values[rows[place-1]]) {
			place--
		}
		rows = slices.Insert(rows, place, i)
		rows = rows[:min(len(rows), 5)]
	}
	return rows, count
}

// table returns the rows with the most influence, the largest residuals and the most leverage.
func (d diagnosis) table(r rowDiagnosis, σ float64) [][]string {
	var chosen []int
	for _, values := range [][]float64{r.Cooks, r.Studentized, d.Leverage} {
		rows, _ := largest(values, func(v float64) bool { return !math.IsNaN(v) })
		chosen = append(chosen, rows[:min(len(rows), 3)]...)
	}
	slices.Sort(chosen)
	greatest := slices.Max(d.Leverage)
	rows := [][]string{{"line", "fitted", "residual", "studentized", "leverage", "Cook's distance"}}
	for _, i := range slices.Compact(chosen) {
		rows = append(rows, []string{fmt.Sprint(d.Lines[i]), show.Within(r.Fitted[i], σ), show.Within(r.Residual[i], σ),
			show.Statistic(r.Studentized[i]), show.Within(d.Leverage[i], 10*greatest), show.Fixed(r.Cooks[i], 4)})
	}
	return rows
}

func (d diagnosis) csv(yield func([]any) bool) {
	row := []any{"line", "response", "fitted", "residual", "studentized", "leverage", "cooks"}
	more := yield(row)
	for i := 0; more && i < len(d.Lines); i++ {
		for _, r := range d.Responses {
			more = more && yield(append(row[:0], d.Lines[i], r.Name, r.Fitted[i], r.Residual[i], r.Studentized[i], d.Leverage[i], r.Cooks[i]))
		}
	}
}

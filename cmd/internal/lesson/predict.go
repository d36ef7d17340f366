package lesson

import (
	"fmt"
	"slices"

	"example.com/regress/cmd/internal/formula"
	"example.com/regress/cmd/internal/report"
	"example.com/regress/matrix/show"
	"example.com/regress/ols"
)

// predictionRows is the most rows of predictions in a document that is meant to be read.
const predictionRows = 200

type predictJSON struct {
	Level     float64      `json:"level"`
	Lines     []int        `json:"lines,omitempty"`
	Leverage  []float64    `json:"leverage"`
	Outside   []bool       `json:"outside"`
	Responses []prediction `json:"responses"`
}

type prediction struct {
	Name string `json:"name"`
	ols.Prediction
	AllAtOnce *ols.Prediction `json:"simultaneous,omitempty"`
}

// Predict returns the fit and its intervals at each of the points.
func (p *Problem) Predict(points *formula.Points) (*report.Document, error) {
	at, err := p.Model.Design().At(points.X)
	if err != nil {
		return nil, err
	}
	result := predictJSON{Level: p.Level, Leverage: at.Leverages()}
	for _, m := range p.responses() {
		result.Responses = append(result.Responses, prediction{Name: m.Response(), Prediction: m.Predict(at, p.Level)})
	}
	if p.several() {
		for j, all := range p.Model.Predict(at, p.Level) {
			result.Responses[j].AllAtOnce = &all
		}
	}
	byRange, byLeverage := at.Outside()
	result.Outside, result.Lines = make([]bool, len(byRange)), make([]int, len(byRange))
	for i := range byRange {
		result.Outside[i], result.Lines[i] = byRange[i] || byLeverage[i], points.Line(i)
	}
	if points.Line(0) == 0 { // typed points have no lines
		result.Lines = nil
	}

	doc := p.begin()
	p.predictionTables(doc, points, result.Responses)
	doc.Paragraph(p.aboutIntervals())
	doc.JSON, doc.CSV = func() any { return result }, result.csv
	notes := slices.Concat(outsideNotes(points, byRange, byLeverage), points.Notes)
	if names := p.Data.Transformed(); len(names) > 0 {
		notes = append(notes, fmt.Sprintf("Predictions are on the scale of %s, not in the original units. Undoing a log "+
			"or a square root on the fit and the limits gives a median and its intervals, not a mean.", show.List(names)))
	}
	return p.end(doc, notes...), nil
}

// predictionTables adds one table of points for one response, or one table of responses for each point.
func (p *Problem) predictionTables(doc *report.Document, points *formula.Points, responses []prediction) {
	header := []string{"fit", "mean lower", "mean upper", "new lower", "new upper"}
	shown := min(points.X.Rows(), max(1, predictionRows/len(responses)))
	rows := [][]string{append([]string{responses[0].Name + " at"}, header...)}
	for i := range shown {
		label := points.Label(i)
		if line := points.Line(i); line > 0 && show.Width(label) > 32 {
			label = fmt.Sprint("line ", line)
		} else if line > 0 {
			label = fmt.Sprintf("line %d: %s", line, label)
		}
		if !p.several() {
			rows = append(rows, responses[0].cells(label, i))
			continue
		}
		rows = [][]string{slices.Concat([]string{"response"}, header, []string{"all lower", "all upper"})}
		for _, r := range responses {
			rows = append(rows, r.cells(r.Name, i))
		}
		doc.Heading(label)
		doc.Table(rows)
	}
	if !p.several() {
		doc.Table(rows)
	}
	if shown < points.X.Rows() {
		doc.Paragraphf("These are the first %d of %d points. Use --format csv or --format json for all of them.", shown, points.X.Rows())
	}
}

// values returns the fit and the limits at point i.
func (r prediction) values(i int) []float64 {
	values := []float64{r.Fit[i], r.MeanLower[i], r.MeanUpper[i], r.Lower[i], r.Upper[i]}
	if r.AllAtOnce != nil {
		values = append(values, r.AllAtOnce.Lower[i], r.AllAtOnce.Upper[i])
	}
	return values
}

func (r prediction) cells(label string, i int) []string {
	cells := []string{label}
	for _, value := range r.values(i) {
		cells = append(cells, show.Within(value, 5*(r.Upper[i]-r.Lower[i])))
	}
	return cells
}

func (result predictJSON) csv(yield func([]any) bool) {
	row := []any{"line", "response", "outside", "fit", "mean_lower", "mean_upper", "lower", "upper"}
	if result.Responses[0].AllAtOnce != nil {
		row = append(row, "simultaneous_lower", "simultaneous_upper")
	}
	if result.Lines == nil {
		row[0] = "point"
	}
	more := yield(row)
	for i := 0; more && i < len(result.Outside); i++ {
		place := i + 1
		if result.Lines != nil {
			place = result.Lines[i]
		}
		for _, r := range result.Responses {
			row = append(row[:0], place, r.Name, fmt.Sprint(result.Outside[i]))
			for _, value := range r.values(i) {
				row = append(row, value)
			}
			more = more && yield(row)
		}
	}
}

func (p *Problem) aboutIntervals() string {
	text := fmt.Sprintf(`The intervals are at the %s level. "Mean" is for the average response at that point. "New" is `+
		"for one new observation, and is wider because that has an error of its own.", show.Percent(p.Level))
	if p.several() {
		text += fmt.Sprintf(` "All" is wider still: it holds for all %d responses of a new observation at once. To have `+
			`enough of one, plan for its "new upper"; to have enough of every one, plan for "all upper".`, p.Model.P())
	}
	return text
}

// outsideNotes names the points at which a prediction is extrapolation.
func outsideNotes(points *formula.Points, byRange, byLeverage []bool) (notes []string) {
	var pastRange, unusual []string
	for i := range byRange {
		if !byRange[i] && !byLeverage[i] {
			continue
		}
		name := fmt.Sprint("line ", points.Line(i))
		if points.Line(i) == 0 {
			name = "(" + points.Label(i) + ")"
		}
		if byRange[i] {
			pastRange = append(pastRange, name)
		} else {
			unusual = append(unusual, name)
		}
	}
	const warning = "That is extrapolation: the intervals hold only if the model does there too."
	if len(pastRange) > 0 {
		notes = append(notes, fmt.Sprintf("Outside the data, past the range of a predictor: %s. %s", show.List(pastRange), warning))
	}
	if len(unusual) > 0 {
		notes = append(notes, fmt.Sprintf("Outside the data, by leverage: %s. Each value is within its range, but no row "+
			"of the data combines them so unusually. %s", show.List(unusual), warning))
	}
	return notes
}

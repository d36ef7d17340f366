package simulate

import (
	"fmt"
	"slices"
	"strings"

	"example.com/regress/cmd/internal/report"
	"example.com/regress/matrix"
	"example.com/regress/matrix/show"
	"example.com/regress/ols/sample"
)

func (s *Simulation) document(f *findings) *report.Document {
	d := &report.Document{Title: "Step " + s.theorem.step + ": " + s.theorem.title}
	d.Math(s.theorem.claim)
	s.describe(d, f.truth)

	d.Heading(fmt.Sprintf("What happened in %d samples", s.Runs))
	d.Table(f.table())
	for _, comment := range f.comments {
		d.Paragraph(comment)
	}
	d.Figures(f.figures...)

	d.Heading("Verdict")
	d.Paragraph(s.verdict(f))
	if s.broken != nil {
		d.Paragraph(s.explanation(f.holds()))
	}
	d.Notes(s.notes(f.truth)...)

	d.JSON = func() any { return s.summary(f) }
	d.CSV = func(yield func([]any) bool) {
		more := yield([]any{"quantity", "predicted", "observed", "monte_carlo_error", "p", "agrees"})
		for _, r := range f.rows {
			more = more && yield([]any{r.Quantity, r.Predicted, r.Observed, r.Error, r.P, f.agrees(r)})
		}
	}
	return d
}

// describe says what the samples are drawn from.
func (s *Simulation) describe(d *report.Document, t *truth) {
	source, errors := t.source, "The errors are independent and normal."
	if s.theorem.null {
		source += " Every slope is set to 0, so that there is no relation."
	}
	if s.broken != nil {
		errors = s.broken.about
	}
	d.Paragraphf("%s Each sample keeps the %d rows of X, draws new errors, and is fitted afresh.", source, t.N())
	if s.theorem.several {
		d.Paragraphf("There are p = %d responses and q = %s. %s", len(t.responses), show.Count(t.K(), "predictor"), errors)
		return
	}
	var values []string
	for j, βj := range watched(t.β()) {
		name := t.Names()[j]
		if j < t.firstSlope() {
			name = "intercept"
		}
		value := strings.ReplaceAll(show.Number(βj), "-", "−")
		values = append(values, fmt.Sprintf("%s = %s (%s), ", t.symbol("β", j), value, name))
	}
	d.Paragraphf("The truth is %sand σ = %s. %s", strings.Join(values, ""), show.Number(t.σ()), errors)
}

// verdict comes from the samples alone, since a theorem may survive a broken assumption.
func (s *Simulation) verdict(f *findings) string {
	if f.holds() {
		return fmt.Sprintf("The samples agree with what step %s predicts: no gap is wider than chance allows.", s.theorem.step)
	}
	wrong := 0
	for _, r := range f.rows {
		if f.agrees(r) == "no" {
			wrong++
		}
	}
	verdict := fmt.Sprintf("The samples contradict what step %s predicts: the gap is wider than chance allows in %d of %s.",
		s.theorem.step, wrong, show.Count(len(f.claims), "check"))
	if s.broken == nil || s.theorem.uses&s.broken.breaks == 0 {
		verdict += " Its assumptions hold, so this should be a false alarm: try another --seed."
	}
	return verdict
}

// explanation comes from the assumptions that the step uses.
func (s *Simulation) explanation(holds bool) string {
	th, b := s.theorem, s.broken
	if th.uses&b.breaks == 0 {
		return fmt.Sprintf("Step %s never assumes that %s. %s", th.step, b.assumption, th.argument)
	}
	text := fmt.Sprintf("Step %s assumes that %s. %s", th.step, b.assumption, th.argument)
	if holds {
		text += fmt.Sprintf(" So it promises nothing here, but any harm is too small for %d samples to show.", s.Runs)
	}
	return strings.TrimSpace(text + " " + remarks[[2]string{th.step, b.name}])
}

func (s *Simulation) notes(t *truth) []string {
	chance := fmt.Sprintf("The seed is %d. When a theorem's assumptions hold, about 1 seed in %.0f or fewer "+
		"contradicts it, counting all its checks together.", s.Seed, 1/falseAlarm)
	if s.Runs < 1000 {
		chance += " With fewer than 1000 runs that rate is rough, and a fault must be large to show."
	}
	notes := slices.Concat([]string{chance}, t.notes)
	if t.B.Rows() > mostWatched && !s.theorem.several || t.B.Cols() > mostWatched {
		notes = append(notes, fmt.Sprintf("The whole model is fitted, but at most its first %d coefficients or "+
			"responses are shown and checked one by one.", mostWatched))
	}
	return notes
}

// A summary is the result as JSON.
type summary struct {
	Theorem     string      `json:"theorem"`
	Step        string      `json:"step"`
	Runs        int         `json:"runs"`
	Rows        int         `json:"rows"`
	Seed        uint64      `json:"seed"`
	Break       string      `json:"break,omitempty"`
	Terms       []string    `json:"terms"`
	Responses   []string    `json:"responses"`
	Beta        [][]float64 `json:"true_coefficients"` // a list for each response
	Sigma       [][]float64 `json:"true_covariance"`   // Σ, or σ²
	Checks      []row       `json:"checks"`
	FalseAlarm  float64     `json:"false_alarm"`
	P           float64     `json:"p"` // of all the checks together
	Holds       bool        `json:"holds"`
	Verdict     string      `json:"verdict"`
	Explanation string      `json:"explanation,omitempty"`
}

func (s *Simulation) summary(f *findings) summary {
	result := summary{
		Theorem: s.theorem.word, Step: s.theorem.step, Runs: s.Runs, Rows: f.N(), Seed: s.Seed,
		Terms: f.Names(), Responses: f.responses, Beta: columns(f.B), Sigma: columns(f.L.T().Gram()),
		Checks: f.rows, FalseAlarm: falseAlarm, P: sample.Worst(f.claims...).P, Holds: f.holds(), Verdict: s.verdict(f),
	}
	if s.broken != nil {
		result.Break, result.Explanation = s.broken.name, s.explanation(f.holds())
	}
	return result
}

func columns(A *matrix.Dense) (all [][]float64) {
	for j := range A.Cols() {
		all = append(all, A.Column(j))
	}
	return all
}

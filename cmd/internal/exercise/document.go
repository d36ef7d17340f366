package exercise

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.com/regress/cmd/internal/report"
	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
	"example.com/regress/matrix/show"
)

// Document returns the sheets, then the answers, then the working, as far as each is asked for. A sheet or a
// worked solution has a page of its own. Answers alone run on, to make a short key.
func (s *Set) Document(sheets, key, working bool) (*report.Document, error) {
	d, pages := &report.Document{Title: "Exercise: " + s.topic.title}, 0
	page := func(kind string, i int) {
		if pages++; pages > 1 && (sheets || working) {
			d.PageBreak()
		}
		if len(s.problems) > 1 {
			kind += fmt.Sprint(" ", i+1)
		}
		d.Heading(fmt.Sprintf("%s (%s, seed %d)", kind, s.topic.name, s.problems[i].seed))
	}
	for i, p := range s.problems {
		if sheets {
			page("Problem", i)
			p.writeSheet(d)
		}
	}
	for i, p := range s.problems {
		if key {
			page("Solution", i)
			if err := p.writeSolution(d, working); err != nil {
				return nil, err
			}
		}
	}
	d.JSON = func() any { return s.summary(sheets, key) }
	d.CSV = slices.Values(s.table(sheets, key))
	return d, nil
}

func (p *problem) writeSheet(d *report.Document) {
	d.Paragraph(p.statement)
	if p.data != nil {
		d.Table(matrix.Cells(1+p.data[0].value.(*exact.Matrix).Rows(), len(p.data), func(i, j int) string {
			if i == 0 {
				return p.data[j].name
			}
			return p.data[j].value.(*exact.Matrix).At(i-1, 0).RatString()
		}))
	}
	write(d, "", p.given)
	for i, part := range p.parts {
		d.Paragraph(p.letter(i) + part.question)
	}
}

// writeSolution gives the answers first, for marking, and then the working.
func (p *problem) writeSolution(d *report.Document, working bool) error {
	if working {
		d.Subheading("Answers")
	}
	for i, part := range p.parts {
		label := p.letter(i)
		if label != "" {
			label = `"` + label + `"`
		}
		write(d, label, part.answers)
	}
	if !working {
		return nil
	}
	if p.data == nil { // the steps of a fit bring their own headings
		d.Subheading("Working")
	}
	return p.solve(d)
}

// letter returns the label of part i, if there are several.
func (p *problem) letter(i int) string {
	if len(p.parts) == 1 {
		return ""
	}
	return fmt.Sprintf("(%c) ", 'a'+i)
}

// write adds quantities side by side, after a label.
func write(d *report.Document, label string, quantities []quantity) {
	var equations []string
	var values []report.Value
	for _, q := range quantities {
		relation := " = ?"
		switch v := q.value.(type) {
		case *exact.Matrix:
			values = append(values, report.Matrix{Rows: v.Rows(), Cols: v.Cols(), Cells: v.Cells()})
		case *big.Rat:
			values = append(values, report.Number(v.RatString()))
		case float64:
			relation, values = " ≈ ?", append(values, report.Number(show.Fixed(v, 3)))
		case [2]float64:
			relation, values = " ∈ [?, ?]", append(values, report.Number(show.Fixed(v[0], 2)), report.Number(show.Fixed(v[1], 2)))
		case bool:
			if relation = ""; !v {
				q.name = `"not "` + q.name
			}
		}
		equations = append(equations, q.name+relation)
	}
	if equations != nil {
		d.Math(label+strings.Join(equations, ", "), values...)
	}
}

// plain turns a formula into a name for JSON and CSV.
var plain = strings.NewReplacer("_{", "", "}", "", `"`, "").Replace

// A summary is one problem as JSON. Fractions are strings such as "7/6".
type summary struct {
	Seed      uint64         `json:"seed"`
	Statement string         `json:"statement,omitempty"`
	Given     map[string]any `json:"given,omitempty"`
	Questions []string       `json:"questions,omitempty"`
	Answers   map[string]any `json:"answers,omitempty"`
}

func (s *Set) summary(sheets, key bool) any {
	summaries := make([]summary, len(s.problems))
	for i, p := range s.problems {
		summaries[i].Seed = p.seed
		if sheets {
			summaries[i].Statement, summaries[i].Given = p.statement, byName(slices.Concat(p.data, p.given))
			for _, part := range p.parts {
				summaries[i].Questions = append(summaries[i].Questions, part.question)
			}
		}
		if key {
			summaries[i].Answers = byName(p.answers())
		}
	}
	return struct {
		Topic    string    `json:"topic"`
		Problems []summary `json:"problems"`
	}{s.topic.name, summaries}
}

func byName(quantities []quantity) map[string]any {
	values := map[string]any{}
	for _, q := range quantities {
		if A, ok := q.value.(*exact.Matrix); ok {
			q.value = A.Cells()
		}
		values[plain(q.name)] = q.value
	}
	return values
}

// table has a row for each number, in decimals, since a spreadsheet would read 1/2 as a date.
func (s *Set) table(sheets, key bool) [][]any {
	rows := [][]any{{"seed", "role", "name", "row", "column", "value"}}
	add := func(p *problem, role string, quantities []quantity) {
		for _, r := range records(quantities) {
			if a, ok := r.value.(*big.Rat); ok {
				r.value = exact.Float(a)
			}
			rows = append(rows, []any{p.seed, role, plain(r.name), r.row, r.column, r.value})
		}
	}
	for _, p := range s.problems {
		if sheets {
			add(p, "given", slices.Concat(p.data, p.given))
		}
		if key {
			add(p, "answer", p.answers())
		}
	}
	return rows
}

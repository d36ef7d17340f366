package formula

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"example.com/regress/cmd/internal/table"
	"example.com/regress/matrix"
)

// Points are new rows of X, at which to predict.
type Points struct {
	X     *matrix.Dense
	Notes []string

	table *table.Table
}

// Line returns the line of the file on which a row starts, or 0 for a point that was typed.
func (p *Points) Line(row int) int { return p.table.Line(row) }

// Label returns a row as it was understood, such as "temp=31, gas=3.4".
func (p *Points) Label(row int) string {
	var cells []string
	for _, c := range p.table.Columns {
		cells = append(cells, c.Name+"="+c.Text(row))
	}
	return strings.Join(slices.Compact(cells), ", ")
}

// inputs returns the columns of the file from which X is made.
func (d *Data) inputs() (inputs []*table.Column) {
	for _, p := range picks(d.predictors()) {
		inputs = append(inputs, d.columns[p])
	}
	return inputs
}

// NewRows reads a file of points, in the way that the fitted file was read. Its columns are matched by name, and it
// need not have the responses. A row with a missing cell is dropped, with a note.
func (d *Data) NewRows(r io.Reader) (*Points, error) {
	t, err := d.table.ReadMore(r, d.inputs())
	if err != nil {
		return nil, err
	}
	return d.points(t)
}

func (d *Data) points(t *table.Table) (*Points, error) {
	if err := checkSize(t.Rows(), len(d.x)); err != nil {
		return nil, err
	}
	c := columns{}
	for j, p := range picks(d.predictors()) {
		c[p] = t.Columns[j]
	}
	X, err := build(d.x, t, c, nil)
	if err != nil {
		return nil, err
	}
	return &Points{X: X, Notes: t.Notes, table: t}, nil
}

// At reads points such as "temp=31,gas=3.4". Each value is read as a cell of the fitted file would be.
func (d *Data) At(points ...string) (*Points, error) {
	inputs := d.inputs()
	rows := make([][]string, len(points))
	for i, point := range points {
		values, err := d.assignments(point)
		if err != nil {
			return nil, err
		}
		var lacking []string
		for _, c := range inputs {
			value, ok := values[c.Name]
			if rows[i] = append(rows[i], value); !ok {
				lacking = append(lacking, c.Name)
			}
		}
		if lacking != nil {
			return nil, fmt.Errorf("the point %s gives no value for %s: every predictor needs one",
				table.Quote(point), table.QuoteAll(lacking))
		}
	}
	t, err := d.table.Typed(rows, inputs)
	if err != nil {
		return nil, err
	}
	return d.points(t)
}

// assigned matches a name and its =, at the start or after a comma. Its value runs up to the next match, and so may
// hold commas of its own, as 1,5 does.
var assigned = regexp.MustCompile("(?:^|[,;])\\s*(`[^`]+`|\"[^\"]+\"|[^,;=]+?)\\s*=")

// assignments returns the values in a point, by the names that the header gives their columns.
func (d *Data) assignments(point string) (map[string]string, error) {
	matches := assigned.FindAllStringSubmatchIndex(point, -1)
	if (matches == nil || matches[0][0] > 0) && strings.TrimSpace(point) != "" {
		return nil, source(point).syntaxError(0, "write a point as name=value, with commas between, as in temp=31,gas=3.4")
	}
	values := map[string]string{}
	for i, m := range matches {
		stop := len(point)
		if i+1 < len(matches) {
			stop = matches[i+1][0]
		}
		j, err := table.Find(d.header, unquote(point[m[2]:m[3]]), "column")
		if err != nil {
			return nil, source(point).errorAt(m[2], "%v", err)
		}
		if _, twice := values[d.header[j]]; twice {
			return nil, source(point).syntaxError(m[2], "%s has two values: give each point its own --at", table.Quote(d.header[j]))
		}
		values[d.header[j]] = unquote(strings.Trim(point[m[1]:stop], ",; "))
	}
	return values, nil
}

func unquote(text string) string {
	if n := len(text); n >= 2 && text[0] == text[n-1] && strings.Contains("\"'`", text[:1]) {
		return text[1 : n-1]
	}
	return text
}

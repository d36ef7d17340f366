package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/regress/matrix/show"
)

var usuallyMissing = []string{"NA", "N/A", "#N/A", "NaN", "null", "."}

func (c *Column) isMissing(text string, parsed cell) bool {
	return text == "" || parsed.form == number && slices.Contains(c.codes, parsed.value) ||
		slices.ContainsFunc(c.missing, func(m string) bool { return strings.EqualFold(text, strings.TrimSpace(m)) })
}

// dropMissing drops the rows that lack a cell, and accounts for them.
func (t *Table) dropMissing() error {
	var gappy []*Column
	var causes []string
	for _, c := range t.Columns {
		var counts []string
		for _, s := range c.spelt(missing) {
			text := Quote(s.text)
			if s.text == "" {
				text = "empty"
			}
			counts = append(counts, fmt.Sprintf("%d %s", s.count, text))
		}
		if counts != nil {
			gappy, causes = append(gappy, c), append(causes, fmt.Sprintf("%s (%s)", Quote(c.Name), show.List(counts)))
		}
	}
	if gappy == nil {
		return nil
	}
	var rows []int
	for row := range t.Rows() {
		if slices.ContainsFunc(gappy, func(c *Column) bool { return c.forms.at(row) == missing }) {
			rows = append(rows, row)
		}
	}
	if len(rows) == t.Rows() {
		return fmt.Errorf("no rows are left, since each has a missing cell, in %s: fill them in, or leave the column out",
			show.List(causes))
	}
	t.note("Dropped %s (%s) for missing cells in %s.", show.Count(len(rows), "row"), t.lineList(rows), show.List(causes))
	t.Dropped = len(rows)
	t.drop(rows)
	return nil
}

// lineList returns "line 3" or "lines 3, 5 and 9".
func (t *Table) lineList(rows []int) string {
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = strconv.Itoa(t.Line(row))
	}
	if len(lines) == 1 {
		return "line " + lines[0]
	}
	return "lines " + show.List(lines)
}

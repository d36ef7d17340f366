package table

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// dropTotals drops the rows that add up the rows above: all of those, or those since the last total. The less a row
// says that it is a total, the less likely its numbers must be to agree by chance.
func (t *Table) dropTotals() error {
	last := t.lastWithNumber()
	candidates := append(slices.Collect(maps.Keys(t.labels)), last)
	slices.Sort(candidates)

	all, group, unused := newTallies(t.Columns), newTallies(t.Columns), newTallies(t.witnesses)
	ordinary := map[string]bool{} // labels that have been seen on data, such as a rating of "average"
	var totals []int
	for _, row := range slices.Compact(candidates) {
		label, labelled := t.labels[row]
		bare := strings.EqualFold(label.text, "total") // it may be a company, or a category
		follows := len(totals) > 0 && totals[len(totals)-1] == row-1
		if len(totals) > 0 && !follows {
			group.startAt(totals[len(totals)-1] + 1)
		}
		isTotal := false
		switch {
		case labelled && label.statistic:
			isTotal = follows && t.labelledFrom(row, last)
		case labelled && (!ordinary[label.text] || bare && row == last):
			final, fewest := label.outright && t.labelledFrom(row, last), 2
			if bare && !final {
				fewest = 4
			}
			for _, m := range []match{group.compare(row, fewest), all.compare(row, fewest)} {
				isTotal = isTotal || m.ok && (m.exact || m.chance < 0.01 || final)
			}
			if final && !isTotal && (row == last || t.labels[row+1].statistic) && t.fitted == nil {
				return fmt.Errorf("line %d is labelled %s, but its numbers are not the totals or means of the rows above: "+
					"delete it, or if it is data, move it up", t.Line(row), Quote(label.text))
			}
			isTotal = isTotal || final && row > last
			ordinary[label.text] = !isTotal
		case row == last && t.fitted == nil:
			// In a few rows of small whole numbers the last may agree by accident, but then its year does not, or it has
			// a category like any other row's.
			m := all.compare(row, 4)
			isTotal = m.ok && (m.chance < 1e-4 || m.exact && !unused.compare(row, 4).contradicted && !t.hasUsualCategory(row))
			if isTotal && m.means && m.chance >= 1e-4 { // so does the centre point of a designed experiment
				return fmt.Errorf("line %d holds the means of the rows above, so it may be data or a row of totals: "+
					"if it is data, move it up, and if not, delete it", t.Line(row))
			}
		}
		if isTotal {
			totals = append(totals, row)
			for _, tallies := range []tallies{all, group, unused} {
				tallies.skip(row)
			}
		}
	}
	if len(totals) > 0 {
		t.note("Dropped %s: totals and other summaries of the rows above are not data. If such a row is data, move it to the top.", t.lineList(totals))
	}
	t.drop(totals)
	return nil
}

// hasUsualCategory reports whether a row has a word that other rows have too.
func (t *Table) hasUsualCategory(row int) bool {
	return slices.ContainsFunc(slices.Concat(t.Columns, t.witnesses), func(c *Column) bool {
		return row < c.forms.len && c.forms.at(row) == word && c.spellings[int(c.At(row))].count > 1
	})
}

// lastWithNumber returns the last row that has a number, as a footnote has not.
func (t *Table) lastWithNumber() int {
	for row := t.Rows() - 1; row >= 0; row-- {
		if slices.ContainsFunc(t.Columns, func(c *Column) bool { return c.hasNumber(row) }) {
			return row
		}
	}
	return t.Rows() - 1
}

func (c *Column) hasNumber(row int) bool {
	return !c.Factor && row < c.forms.len && c.forms.at(row) == number
}

// labelledFrom reports whether the rows from first to last are a short block of summaries, each with a label.
func (t *Table) labelledFrom(first, last int) bool {
	for row := first; row <= last; row++ {
		if _, ok := t.labels[row]; !ok || row-first > len(statisticWords) {
			return false
		}
	}
	return true
}

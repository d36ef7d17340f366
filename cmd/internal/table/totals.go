package table

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

var (
	totalWords = []string{"total", "totals", "subtotal", "sum", "average", "avg", "mean",
		"summe", "gesamt", "mittelwert", "totale", "totaal", "somme", "moyenne", "suma", "promedio"}
	// statisticWords label the rows that may follow a total.
	statisticWords = []string{"median", "sd", "std", "stdev", "standard", "variance", "min", "minimum", "max", "maximum", "count"}
)

// A rowLabel is a cell that says that its row may not be data.
type rowLabel struct {
	text      string
	outright  bool // "Grand total", as opposed to "North total" or "below average"
	statistic bool
}

// findLabel looks for a cell whose first or last word is one of those above.
func findLabel(cells []string) (label rowLabel, found bool) {
	for j, text := range cells {
		if len(text) < 2 || len(text) > 60 || text[0] < 'A' && text[1] < 'A' && text[len(text)-1] < 'A' {
			continue // as numbers are
		}
		text = strings.TrimFunc(text, notLetter)
		first, last := text, text
		if i := strings.IndexFunc(text, notLetter); i >= 0 {
			first, last = text[:i], text[strings.LastIndexAny(text, " -_")+1:]
		}
		switch {
		case isOneOf(first, totalWords) || last != first && isOneOf(last, totalWords):
			outright := first == text || isOneOf(first, []string{"grand", "sub", "overall"}) || j == 0 && strings.EqualFold(first, "total")
			return rowLabel{text: strings.Clone(tidy(cells[j])), outright: outright}, true
		case j == 0 && isOneOf(first, statisticWords):
			label, found = rowLabel{text: strings.Clone(tidy(cells[j])), statistic: true}, true
		}
	}
	return label, found
}

func notLetter(r rune) bool { return !unicode.IsLetter(r) }

func isOneOf(text string, words []string) bool {
	return slices.ContainsFunc(words, func(w string) bool { return len(w) == len(text) && strings.EqualFold(w, text) })
}

// A tally sums up one column over some rows.
type tally struct {
	n                 int
	sum, size, lo, hi float64 // size is Σ|x|
}

func (s *tally) add(x float64) {
	if s.n == 0 || x < s.lo {
		s.lo = x
	}
	if s.n == 0 || x > s.hi {
		s.hi = x
	}
	s.n, s.sum, s.size = s.n+1, s.sum+x, s.size+math.Abs(x)
}

// A match says how well a row's numbers agree with the sums or means of some rows above it.
type match struct {
	ok     bool    // each agrees, to the digits that it shows
	exact  bool    // each agrees to the last digit of a float64, or nearly
	chance float64 // roughly, that a row of data would agree as well
}

// compare matches a row with a tally for each column. A spreadsheet shows rounded cells but adds unrounded ones,
// so a sum may be out by more than its own last digit.
func compare(columns []*Column, row int, tallies []tally, fewest int) match {
	m, varied := match{true, true, 1}, false
	for j, c := range columns {
		if !c.hasNumber(row) {
			continue
		}
		x, s := c.At(row), tallies[j]
		step, n := lastPlace(x), float64(s.n)
		offSum, offMean := math.Abs(x-s.sum), math.Abs(x-s.sum/n)
		noise := 1e-12 * s.size
		switch {
		case s.n >= fewest && offSum <= noise:
			varied = varied || x != 0
		case s.n >= 4 && offMean <= noise/n:
			varied = varied || s.lo < s.hi
		case s.n >= 4 && offMean <= step/2+noise/n:
			m.exact, varied = false, true
		case s.n >= 4 && offSum <= min(step*math.Sqrt(n), s.size/1000):
			m.exact, varied = false, true
		default:
			return match{}
		}
		if s.lo < s.hi {
			m.chance *= min(1, 4*step/(s.hi-s.lo))
		}
	}
	m.ok = varied
	return m
}

func (c *Column) hasNumber(row int) bool {
	return !c.Factor && row < c.forms.len && c.forms.at(row) == number
}

// lastPlace returns the worth of the last decimal of x: 0.01 for 22.89, and 1 for 2200.
func lastPlace(x float64) float64 {
	_, decimals, _ := strings.Cut(strconv.FormatFloat(x, 'f', -1, 64), ".")
	return math.Pow10(-len(decimals))
}

// dropTotals drops the rows that add up the rows above: all of those, or those since the last total. The less a row
// says that it is a total, the less likely its numbers must be to agree by chance.
func (t *Table) dropTotals() error {
	all, group := make([]tally, len(t.Columns)), make([]tally, len(t.Columns))
	ordinary := map[string]bool{} // labels that have been seen on data, such as a rating of "average"
	last := t.lastWithNumber()
	var totals []int
	for row := range t.Rows() {
		label, labelled := t.labels[row]
		labelled = labelled && !ordinary[label.text]
		afterTotal := len(totals) > 0 && totals[len(totals)-1] == row-1
		isTotal := false
		switch {
		case labelled && label.statistic:
			isTotal = afterTotal && t.labelledFrom(row, last)
		case labelled:
			for _, tallies := range [][]tally{group, all} {
				m := compare(t.Columns, row, tallies, 2)
				isTotal = isTotal || m.ok && (m.exact || m.chance < 0.01 || row >= last && label.outright)
			}
			if isTotal = isTotal || row > last && label.outright; !isTotal && row == last && label.outright && t.fitted == nil {
				return fmt.Errorf("line %d is labelled %s, but its numbers are not the totals or means of the rows above: "+
					"delete it, or if it is data, move it up", t.Line(row), Quote(label.text))
			}
		case row == last && t.fitted == nil:
			m := compare(t.Columns, row, all, 4)
			isTotal = m.ok && (m.chance < 1e-4 || m.exact && t.witnessesAgree(row, totals))
		}
		if isTotal {
			totals = append(totals, row)
			continue
		}
		if labelled {
			ordinary[label.text] = true
		}
		if afterTotal {
			clear(group)
		}
		for j, c := range t.Columns {
			if c.hasNumber(row) {
				all[j].add(c.At(row))
				group[j].add(c.At(row))
			}
		}
	}
	if len(totals) == t.Rows() {
		return nil // they cannot be totals of anything
	}
	if totals != nil {
		t.note("Dropped %s: totals or averages of other rows are not data.", t.lineList(totals))
	}
	t.drop(totals)
	return nil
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

// labelledFrom reports whether the rows from first to last are a short block of summaries, each with a label.
func (t *Table) labelledFrom(first, last int) bool {
	for row := first; row <= last; row++ {
		if _, ok := t.labels[row]; !ok || row-first > len(statisticWords) {
			return false
		}
	}
	return true
}

// witnessesAgree reports whether the unused columns leave it possible that a row is a total. In a few rows of small
// whole numbers, the last may be the mean by accident, but then its number or its year is not.
func (t *Table) witnessesAgree(row int, totals []int) bool {
	for _, c := range t.witnesses {
		if !c.hasNumber(row) {
			continue
		}
		var s tally
		for above := range row {
			if _, isTotal := slices.BinarySearch(totals, above); !isTotal && c.hasNumber(above) {
				s.add(c.At(above))
			}
		}
		if s.lo < s.hi && !compare([]*Column{c}, row, []tally{s}, 4).ok {
			return false
		}
	}
	return true
}

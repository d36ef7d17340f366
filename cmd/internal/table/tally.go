package table

import (
	"math"
	"strconv"
	"strings"
)

// A tally sums up the numbers of a column from row first to just before row next. It advances only when asked, since
// one column is mostly enough to show that a row is no total.
type tally struct {
	column            *Column
	first, next, n    int
	sum, size, lo, hi float64 // size is Σ|x|
}

func (s *tally) advance(to int) {
	for ; s.next < min(to, s.column.forms.len); s.next++ {
		if s.column.hasNumber(s.next) {
			x := s.column.At(s.next)
			if s.n == 0 {
				s.lo, s.hi = x, x
			}
			s.n, s.sum, s.size, s.lo, s.hi = s.n+1, s.sum+x, s.size+math.Abs(x), min(s.lo, x), max(s.hi, x)
		}
	}
}

type tallies []*tally

func newTallies(columns []*Column) (all tallies) {
	for _, c := range columns {
		all = append(all, &tally{column: c})
	}
	return all
}

func (all tallies) startAt(row int) {
	for _, s := range all {
		if s.first != row {
			*s = tally{column: s.column, first: row, next: row}
		}
	}
}

func (all tallies) skip(row int) {
	for _, s := range all {
		s.advance(row)
		s.next++
	}
}

// A match says how well a row's numbers agree with the sums or means of some rows above it.
type match struct {
	contradicted bool    // some number is neither, even to the digits that it shows
	ok           bool    // none is, and not only because they are zeros or constants
	exact        bool    // all agree with no rounding
	means        bool    // some number is an exact mean, and not a sum
	chance       float64 // roughly, that a row of data would agree as well
}

// compare matches a row with the tallies. An exact sum needs only the fewest rows, and all else needs four. A
// spreadsheet shows rounded cells but adds unrounded ones, so a sum may be out by more than its own last digit.
func (all tallies) compare(row, fewest int) match {
	m := match{exact: true, chance: 1}
	for _, s := range all {
		if !s.column.hasNumber(row) {
			continue
		}
		s.advance(row)
		x, n := s.column.At(row), float64(s.n)
		step, noise := lastPlace(x), 1e-12*s.size
		offSum, offMean := math.Abs(x-s.sum), math.Abs(x-s.sum/n)
		switch {
		case s.n >= fewest && offSum <= noise:
			m.ok = m.ok || x != 0
		case s.n >= 4 && offMean <= noise/n:
			m.ok, m.means = m.ok || s.lo < s.hi, m.means || s.lo < s.hi
		case s.n >= 4 && (offMean <= step/2+noise/n || offSum <= min(step*math.Sqrt(n), s.size/1000)):
			m.ok, m.exact = true, false
		case x != s.lo || x != s.hi: // a constant, such as the year, may simply be repeated
			return match{contradicted: true}
		}
		if s.lo < s.hi {
			m.chance *= min(1, 4*step/(s.hi-s.lo))
		}
	}
	return m
}

// lastPlace returns the worth of the last decimal of x: 0.01 for 22.89, and 1 for 2200.
func lastPlace(x float64) float64 {
	_, decimals, _ := strings.Cut(strconv.FormatFloat(x, 'f', -1, 64), ".")
	return math.Pow10(-len(decimals))
}

package table

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// A convention is one of two ways to write numbers, or one of two ways to write dates. A cell that reads both
// ways is doubtful. It is stored as the first way reads it, and turned round at the end if need be, so that the
// file is read only once.
type convention uint8

const (
	unknown convention = iota
	decimalPoint
	decimalComma
	monthFirst
	dayFirst
	conventions // how many there are

	disputed = conventions // the columns disagree
)

var (
	decimalFlags = map[string]convention{
		"": unknown, "point": decimalPoint, ".": decimalPoint, "comma": decimalComma, ",": decimalComma,
	}
	dateFlags = map[string]convention{"": unknown, "mdy": monthFirst, "dmy": dayFirst}

	conventionNames = [conventions]string{"", "a decimal point", "a decimal comma", "the month first", "the day first"}
	conventionFlags = [conventions]string{"", "--decimal point", "--decimal comma", "--dates mdy", "--dates dmy"}
)

// A question is the choice between two conventions.
type question struct {
	first, second     convention
	doubtful, settled form
	kind              Kind
	turn              func(float64) float64 // from the first reading to the second
}

var (
	whichMark  = question{decimalPoint, decimalComma, doubtfulNumber, number, Numbers, withDecimalComma}
	whichOrder = question{monthFirst, dayFirst, doubtfulDate, date, Dates, withDayFirst}
)

// settleConventions gives every doubtful cell its value.
func (t *Table) settleConventions() error {
	usualMark := decimalPoint
	if t.separator.char == ';' { // the separator of countries that write a decimal comma
		usualMark = unknown
	}
	markFlag, fileMark := decimalFlags[t.options.Decimal], whichMark.ask(t.Columns, t.witnesses)
	orderFlag, fileOrder := dateFlags[t.options.Dates], whichOrder.ask(t.Columns, t.witnesses)
	for j, c := range t.Columns {
		var fitted Column
		if t.fitted != nil {
			fitted = *t.fitted[j]
		}
		if words := c.counts[word]; c.Factor && words > 0 || 2*words > t.Rows() || fitted.Kind == Categories && !fitted.valued {
			continue // any numbers in it are only labels
		}
		var err error
		if c.mark, err = t.settle(c, whichMark, markFlag, cmp.Or(fileMark, fitted.mark, usualMark)); err != nil {
			return err
		}
		if c.order, err = t.settle(c, whichOrder, orderFlag, cmp.Or(fileOrder, fitted.order)); err != nil {
			return err
		}
	}
	return nil
}

// ask returns the convention that the first group of columns with an opinion proves.
func (q question) ask(groups ...[]*Column) convention {
	for _, columns := range groups {
		proved := func(v convention) bool {
			return slices.ContainsFunc(columns, func(c *Column) bool {
				return c.proofs[v].exists() && c.counts[q.settled]+c.counts[q.doubtful] > c.counts[word]
			})
		}
		switch first, second := proved(q.first), proved(q.second); {
		case first && second:
			return disputed
		case first:
			return q.first
		case second:
			return q.second
		}
	}
	return unknown
}

// settle answers q for one column: by the flag, else by the column's own cells, else as the context has it.
func (t *Table) settle(c *Column, q question, flag, context convention) (convention, error) {
	answer := flag
	for _, v := range []convention{q.first, q.second} {
		switch proof := c.proofs[v]; {
		case !proof.exists() || answer == v:
		case answer == unknown:
			answer = v
		case answer == flag:
			return 0, fmt.Errorf("in column %s, %v has %s, which goes against %s",
				Quote(c.Name), proof, conventionNames[v], conventionFlags[flag])
		default:
			return 0, fmt.Errorf("in column %s, %v has %s, but %v has %s: write them all one way",
				Quote(c.Name), c.proofs[answer], conventionNames[answer], proof, conventionNames[v])
		}
	}
	proved := answer != unknown
	if !proved && context != disputed {
		answer = context
	}
	if c.counts[q.doubtful] == 0 {
		return answer, nil
	}
	doubt := c.first[q.doubtful]
	x := parse(doubt.text).value
	readings := map[convention]string{q.first: formatValue(x, q.kind), q.second: formatValue(q.turn(x), q.kind)}
	if answer == unknown {
		return 0, fmt.Errorf("in column %s, %v could be %s or %s: say which with %s or %s", Quote(c.Name), doubt,
			readings[q.first], readings[q.second], conventionFlags[q.first], conventionFlags[q.second])
	}
	if !proved && (answer != decimalPoint || math.Abs(x) >= 1000) { // that 1.250 is 1.25 is no news
		other := q.first + q.second - answer
		t.note("In %s, %s is read as %s; %s would make it %s.", Quote(c.Name), Quote(doubt.text),
			readings[answer], conventionFlags[other], readings[other])
	}
	c.resolve(q, answer)
	return answer, nil
}

// resolve makes the doubtful cells ordinary ones.
func (c *Column) resolve(q question, answer convention) {
	turn := q.turn
	if answer == q.first {
		turn = func(x float64) float64 { return x }
	}
	for i := range c.spellings {
		if s := &c.spellings[i]; s.form == q.doubtful {
			s.form, s.value = q.settled, turn(s.value)
		}
	}
	for row, left := 0, c.counts[q.doubtful]; left > 0; row++ {
		if c.forms.at(row) == q.doubtful {
			c.forms.set(row, q.settled)
			if left--; !c.Factor {
				c.values.set(row, turn(c.At(row)))
			}
		}
	}
	c.counts[q.settled] += c.counts[q.doubtful]
	c.counts[q.doubtful] = 0
	c.first[q.settled] = cmp.Or(c.first[q.settled], c.first[q.doubtful])
}

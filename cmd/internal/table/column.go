package table

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// A form is what one cell looks like.
type form uint8

const (
	word form = iota
	missing
	number
	date
	doubtfulNumber // such as 1,250, until the decimal mark is settled
	doubtfulDate   // such as 03/04/2024, until the order is
	forms
)

// A cell is one text, parsed.
type cell struct {
	form   form
	proves convention // the only one under which the text is a number or a date
	value  float64
	unit   string // % or a currency sign
}

func parse(text string) cell {
	if !strings.ContainsAny(text, "0123456789") {
		return cell{}
	}
	if c, ok := parseNumber(text); ok {
		return c
	}
	if c, ok := parseDate(text); ok {
		return c
	}
	return cell{}
}

// An example is a cell to quote in a message. The zero value is none.
type example struct {
	text string
	line int
}

// noLine is the line of a cell that was typed, not read from a file.
const noLine = -1

func (e example) String() string {
	if e.line == noLine {
		return Quote(e.text)
	}
	return fmt.Sprintf("%s on line %d", Quote(e.text), e.line)
}

func (e example) exists() bool { return e.line != 0 }

// keepFirst records a cell, unless one is recorded already. The copy lets go of the rest of the row.
func (e *example) keepFirst(text string, line int) {
	if !e.exists() {
		*e = example{strings.Clone(text), line}
	}
}

// A spelling is one of the different texts that a column keeps: words, marks of missing cells, and all that a
// factor holds.
type spelling struct {
	example
	cell
	count int
}

// A Column holds one number for each row: the cell's value, its date in days from 1970-01-01, or the place of its
// category in Levels.
type Column struct {
	Pick
	Name   string
	Kind   Kind
	Levels []string // the categories, in order

	// Until the kind is decided, a cell that has a spelling holds its place in spellings.
	values    series[float64]
	forms     series[form]
	texts     series[string] // only for Exact
	spellings []spelling
	places    map[string]int // in spellings

	counts      [forms]int
	first       [forms]example
	proofs      [conventions]example
	units       []spelling // the first cell with each unit, the empty one included
	mark, order convention // the decimal mark and the order of dates, once settled
	levels      []spelling // one for each of Levels
	valued      bool       // the levels are numbers or dates, so that 1 and 1.0 are one category

	missing []string
	codes   []float64 // the numbers in missing, so that -99 also matches -99.0
	exact   bool
	routine [forms][conventions]bool // the bare numbers that would tell nothing new about the column
}

func (t *Table) newColumn(p Pick) *Column {
	c := &Column{Pick: p, Name: t.Names[p.Index], places: map[string]int{}, exact: t.options.Exact}
	if c.missing = t.options.Missing; c.missing == nil {
		c.missing = usuallyMissing
	}
	for _, text := range t.options.Missing {
		if code := parse(tidy(text)); code.form == number {
			c.codes = append(c.codes, code.value)
		}
	}
	return c
}

// At returns the number in a row.
func (c *Column) At(row int) float64 { return c.values.at(row) }

// Release frees the column's rows. Its name, kind and levels remain.
func (c *Column) Release() { c.values, c.forms = series[float64]{}, series[form]{} }

// add parses the cell of the next row.
func (c *Column) add(text string, line int) error {
	text = strings.TrimSpace(text)
	if c.exact {
		c.texts.add(text)
	}
	if len(text) > maxCell {
		return fmt.Errorf("in column %s, %v is longer than the limit of %d bytes", Quote(c.Name), example{text, line}, maxCell)
	}
	if x, f, proves, ok := parseBare(text); ok && c.routine[f][proves] {
		c.store(f, x)
		return nil
	}
	place, known := c.places[text]
	if !known {
		parsed := c.examine(text, line)
		if parsed.form >= number && !c.Factor {
			c.store(parsed.form, parsed.value)
			return nil
		}
		if place = len(c.spellings); place > MaxCategories+len(c.missing) { // findLevels has the exact count
			return c.tooManyCategories()
		}
		text = strings.Clone(text)
		c.spellings, c.places[text] = append(c.spellings, spelling{example{tidy(text), line}, parsed, 0}), place
	}
	c.spellings[place].count++
	c.store(c.spellings[place].form, float64(place))
	return nil
}

func (c *Column) store(f form, x float64) {
	c.values.add(x)
	c.forms.add(f)
	c.counts[f]++
}

// examine parses a text, and records what it shows about the column.
func (c *Column) examine(text string, line int) cell {
	parsed := parse(text)
	if c.isMissing(text, parsed) {
		return cell{form: missing}
	}
	c.first[parsed.form].keepFirst(text, line)
	c.proofs[parsed.proves].keepFirst(text, line)
	if parsed.form == number || parsed.form == doubtfulNumber {
		if len(c.units) < 3 && !slices.ContainsFunc(c.units, func(s spelling) bool { return s.unit == parsed.unit }) {
			c.units = append(c.units, spelling{example: example{strings.Clone(text), line}, cell: parsed})
		}
		if parsed.unit == "" && !c.Factor && c.codes == nil {
			c.routine[parsed.form][parsed.proves] = true
		}
	}
	return parsed
}

// spelling returns the spelling of a row, which must have one.
func (c *Column) spelling(row int) *spelling { return &c.spellings[int(c.At(row))] }

// remove takes out the rows, which are in ascending order.
func (c *Column) remove(rows []int) {
	for _, row := range rows {
		f := c.forms.at(row)
		if c.counts[f]--; f < number || c.Factor {
			c.spelling(row).count--
		}
	}
	c.values.remove(rows)
	c.forms.remove(rows)
	if c.exact {
		c.texts.remove(rows)
	}
}

// Exact returns the number in a row as the file has it, not as a float64 rounds it. It needs Options.Exact.
func (c *Column) Exact(row int) (*big.Rat, error) {
	if c.Kind == Dates {
		return big.NewRat(int64(math.Round(c.At(row)*secondsPerDay*1000)), secondsPerDay*1000), nil
	}
	digits, _, _ := undress(c.texts.at(row))
	mark := byte('.')
	if c.mark == decimalComma {
		mark = ','
	}
	digits, _ = plainDigits(digits, mark)
	if x, ok := Fraction(digits); ok {
		return x, nil
	}
	return nil, fmt.Errorf("in column %s, %s has too large an exponent for --exact", Quote(c.Name), Quote(c.texts.at(row)))
}

// Fraction returns a plain decimal as a fraction, unless its exponent has more than three digits.
func Fraction(decimal string) (*big.Rat, bool) {
	if _, exponent, _ := strings.Cut(strings.ToLower(decimal), "e"); len(strings.TrimLeft(exponent, "+-0")) > 3 {
		return nil, false
	}
	return new(big.Rat).SetString(decimal)
}

// Text returns the cell in a row, written plainly.
func (c *Column) Text(row int) string {
	if c.Kind == Categories {
		return c.Levels[int(c.At(row))]
	}
	return formatValue(c.At(row), c.Kind)
}

func formatValue(x float64, k Kind) string {
	if k == Dates {
		return formatDate(x)
	}
	if size := math.Abs(x); size != 0 && (size < 1e-6 || size > 1e18) {
		return strconv.FormatFloat(x, 'g', -1, 64)
	}
	return strconv.FormatFloat(x+0, 'f', -1, 64) // adding 0 turns −0 into 0
}

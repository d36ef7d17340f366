// Package table reads a data file, as people save it, into columns of numbers, dates and categories. Where a
// file can be read in two ways it stops and says so. docs/files.md gives the rules, with examples that the
// tests run.
//
// The files follow the data: records.go splits text into cells, layout.go and header.go find the table,
// read.go passes the rows to column.go, which parses them with number.go and date.go. When all are in,
// convention.go settles the decimal mark and the order of dates, totals.go and missing.go drop rows, and
// kind.go and categories.go decide what each column is.
package table

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"unicode/utf8"

	"example.com/regress/matrix/show"
)

// The limits are far above real use. They turn a wrong or hostile file into a message.
const (
	MaxCells      = 250_000_000 // kept in memory: 2 GB
	MaxCategories = 1000        // in one column
	maxColumns    = 16_384      // as in Excel
	maxLine       = 1 << 20     // bytes in one row
	maxCell       = 1000        // bytes in a cell that is used
	maxExactRows  = 2000
)

// Options are the flags that settle how a file is read. The zero value lets the file speak for itself.
type Options struct {
	Decimal string   // "point" or ".", "comma" or ","
	Dates   string   // "dmy" or "mdy"
	Missing []string // what a missing cell looks like, besides being empty; nil means NA, NaN and the like
	Exact   bool     // keep each cell's text, for Column.Exact
}

// Check reports a flag whose value means nothing.
func (o Options) Check() error {
	if _, ok := decimalFlags[o.Decimal]; !ok {
		return fmt.Errorf("--decimal is point or comma, not %s", Quote(o.Decimal))
	}
	if _, ok := dateFlags[o.Dates]; !ok {
		return fmt.Errorf("--dates is dmy or mdy, not %s", Quote(o.Dates))
	}
	return nil
}

// A Pick asks for one column of the file.
type Pick struct {
	Index  int  // its place in the header
	Factor bool // read it as categories, whatever it holds
}

// A Chooser picks columns by the names in a header, where a column of row labels has the name "". It may be
// shown several lines before one proves to be the header; the last call is the one that counts.
type Chooser func(names []string) ([]Pick, error)

// A Table holds the picked columns, without the rows that are totals or lack a cell.
type Table struct {
	Names   []string  // the whole header
	Columns []*Column // one for each Pick
	Dropped int       // rows that lacked a cell
	Notes   []string  // what the reader did that its user should know, in sentences

	options   Options
	separator separator
	lines     series[int32]    // where each row starts
	witnesses []*Column        // the top of the other columns, as evidence of conventions and of totals
	labels    map[int]rowLabel // the rows that call themselves totals
	fitted    []*Column        // for new rows, the columns that they are read like
}

// Read reads the columns that choose picks, and keeps no others.
func Read(r io.Reader, o Options, choose Chooser) (*Table, error) {
	if err := o.Check(); err != nil {
		return nil, err
	}
	t := &Table{options: o}
	if err := t.read(r, choose); err != nil {
		return nil, err
	}
	return t, t.finish()
}

// Rows returns the number of rows.
func (t *Table) Rows() int { return t.lines.len }

// Line returns the line of the file on which a row starts, counting from 1.
func (t *Table) Line(row int) int { return int(t.lines.at(row)) }

// finish makes the decisions that need every row.
func (t *Table) finish() error {
	steps := []func() error{t.settleConventions, t.dropTotals, t.decideKinds, t.dropMissing, t.codeCategories}
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	t.witnesses, t.labels = nil, nil
	return nil
}

// drop removes the rows, which are in ascending order.
func (t *Table) drop(rows []int) {
	t.lines.remove(rows)
	for _, c := range t.Columns {
		c.remove(rows)
	}
}

func (t *Table) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(t.Notes, note) {
		t.Notes = append(t.Notes, note)
	}
}

// Quote returns a user's text as a message shows it: in quotes, made safe, and cut short if it is long.
func Quote(text string) string {
	if utf8.RuneCountInString(text) > 60 {
		return fmt.Sprintf("%.50q…", text)
	}
	return strconv.Quote(text)
}

// QuoteAll returns a list of quoted texts, such as `"a", "b" and "c"`.
func QuoteAll(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = Quote(text)
	}
	return show.List(quoted)
}

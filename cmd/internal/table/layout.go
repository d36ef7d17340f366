package table

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/regress/matrix/show"
)

const (
	sampleRows = 200 // how far down to look for the header, comments and empty rows aside
	saveAsUTF8 = `save it as "CSV UTF-8" (in Excel, under File, Save As)`
)

var (
	binaryStart = regexp.MustCompile(`^[^\r\n]*[\x00-\x08\x0e-\x19]`) // UTF-16, .xlsx, .xls, .gz and so on
	sepLine     = regexp.MustCompile(`^"?(?i:sep)=([^"\r\n\x{fffd}])`)
)

// A row is one record from the top of the file.
type row struct {
	line    int
	cells   []string
	numbers int // how many of the cells are numbers or dates
}

func (r row) comment() bool { return strings.HasPrefix(r.cells[0], "#") && r.cells[0] != "#" }

// A layout is the top of the file as one separator splits it.
type layout struct {
	separator
	rows    []row
	err     error // what cut the rows short
	body    []row // the rows that have the commonest number of cells
	headers []row // the lines that may be the header, the likeliest first
	score   int   // how much like a table this is
}

// open looks at the top of the file, and returns its header and the records that follow it.
func open(r io.Reader, choose Chooser) (header []string, picks []Pick, rs *records, err error) {
	text := bufio.NewReaderSize(r, 2*maxLine)
	if start, _ := text.Peek(3); string(start) == "\ufeff" {
		text.Discard(3) // cannot fail after Peek
	}
	top, err := text.Peek(2 * maxLine)
	if err != nil && err != io.EOF {
		return nil, nil, nil, err
	}
	if binaryStart.Match(top) || bytes.HasPrefix(top, []byte("\xff\xfe")) || bytes.HasPrefix(top, []byte("\xfe\xff")) {
		return nil, nil, nil, errors.New("this is not UTF-8 text: " + saveAsUTF8)
	}
	s, h, picks, err := findHeader(layouts(top), choose)
	if err != nil {
		return nil, nil, nil, err
	}
	rs = newRecords(text, s)
	for err == nil && rs.start < h.line {
		_, err = rs.next()
	}
	return h.cells, picks, rs, err
}

// layouts returns the ways to split the text, the best first.
func layouts(top []byte) []layout {
	tried := append(slices.Clone(separators), noSeparator)
	if hint := sepLine.FindSubmatch(top); hint != nil {
		char, _ := utf8.DecodeRune(hint[1])
		tried = []separator{{char: char}}
	}
	var all []layout
	for _, s := range tried {
		l := split(top, s)
		l.findBody(s == noSeparator || len(tried) == 1)
		l.findHeaders()
		all = append(all, l)
	}
	slices.SortStableFunc(all, func(a, b layout) int { return b.score - a.score })
	return all
}

// findHeader returns the likeliest header from which choose can pick its columns. If there is none, the error is
// that of the likeliest.
func findHeader(layouts []layout, choose Chooser) (separator, row, []Pick, error) {
	best, failure := layouts[0], layouts[0].noHeader()
	for _, l := range layouts {
		if 3*l.score < best.score {
			break
		}
		for _, h := range l.headers {
			if len(h.cells) > maxColumns {
				return separator{}, row{}, nil, fmt.Errorf("line %d has %d cells, and the limit is %d columns",
					h.line, len(h.cells), maxColumns)
			}
			picks, err := choose(h.cells)
			if err == nil {
				return l.separator, h, picks, nil
			}
			failure = cmp.Or(failure, err)
		}
	}
	return separator{}, row{}, nil, failure
}

// split returns the first rows that are not empty.
func split(top []byte, s separator) layout {
	l, rs := layout{separator: s}, newRecords(bytes.NewReader(top), s)
	for counted := 0; counted < sampleRows && len(l.rows) < 50*sampleRows; {
		cells, err := rs.next()
		if err != nil {
			l.err = err
			break
		}
		if filled(cells) == 0 || rs.start == 1 && sepLine.Match(top) {
			continue
		}
		r := row{line: rs.start, cells: make([]string, len(cells))}
		for j, cell := range cells {
			if r.cells[j] = tidy(cell); parse(r.cells[j]).form != word {
				r.numbers++
			}
		}
		if l.rows = append(l.rows, r); !r.comment() {
			counted++
		}
	}
	return l
}

// findBody finds the width of the table, and scores it by its rows: one that holds a number counts thrice. Rows
// of one cell are no evidence for a separator, and count only if single is set.
func (l *layout) findBody(single bool) {
	scores, width := map[int]int{}, 0
	for _, r := range l.rows {
		if n := len(r.cells); !r.comment() && (n > 1 || single) {
			if scores[n] += 1 + 2*min(r.numbers, 1); scores[n] > l.score {
				l.score, width = scores[n], n
			}
		}
	}
	l.body = slices.DeleteFunc(slices.Clone(l.rows), func(r row) bool { return r.comment() || len(r.cells) != width })
}

// findHeaders collects the lines that name every column with data, except perhaps the first, down to the first
// line with a number, which may still be a header of years.
func (l *layout) findHeaders() {
	columns := l.dataColumns()
	var comment []row
	for i, r := range l.rows {
		if l.lacksLabelName(i) {
			r.cells = slices.Insert(slices.Clone(r.cells), 0, "")
		}
		r.cells = r.cells[:filled(r.cells)]
		if unnamed(r, columns) >= 0 || len(l.body) == 0 {
			continue
		}
		if r.comment() {
			comment = []row{r} // the last resort, for a name such as "# of rooms"
			continue
		}
		if l.headers = append(l.headers, r); r.numbers > 0 || len(l.headers) == 5 {
			break
		}
	}
	if len(l.headers) > 0 && l.headers[0].numbers == 0 {
		l.score *= 2
	}
	l.headers = append(l.headers, comment...)
}

// dataColumns returns the columns after the first that most rows fill.
func (l *layout) dataColumns() (columns []int) {
	if len(l.body) == 0 {
		return nil
	}
	for j := 1; j < len(l.body[0].cells); j++ {
		n := 0
		for _, r := range l.body {
			n += min(1, len(r.cells[j]))
		}
		if 2*n > len(l.body) {
			columns = append(columns, j)
		}
	}
	return columns
}

// unnamed returns the first of the columns that r leaves empty, or −1.
func unnamed(r row, columns []int) int {
	for _, j := range columns {
		if j >= len(r.cells) || r.cells[j] == "" {
			return j
		}
	}
	return -1
}

// lacksLabelName reports whether row i is a header as R and pandas print it, and as R's write.table saves it:
// aligned text with no cell at all above the row labels, which differ from each other.
func (l *layout) lacksLabelName(i int) bool {
	r := l.rows[i]
	if l.gap == 0 || r.numbers > 0 || i+1 == len(l.rows) || len(l.body) == 0 ||
		l.rows[i+1].line != l.body[0].line || len(r.cells)+1 != len(l.body[0].cells) || l.body[0].numbers == 0 {
		return false
	}
	labels := map[string]bool{}
	for _, r := range l.body {
		labels[r.cells[0]] = true
	}
	return len(labels) == len(l.body)
}

// noHeader says why the layout has no header, or returns nil if it seems to have one.
func (l *layout) noHeader() error {
	switch {
	case len(l.headers) > 0 && l.headers[0].numbers == 0:
		return nil
	case l.err != nil && l.err != io.EOF:
		return l.err
	case len(l.headers) == 0:
		return errors.New("there is no header and there are no rows: the file is empty")
	}
	first := l.headers[0]
	if i := slices.IndexFunc(l.rows, func(r row) bool { return r.line == first.line }); i > 0 {
		above := l.rows[i-1]
		j := unnamed(above, l.dataColumns())
		if j >= len(above.cells) && above.numbers == 0 && len(above.cells) > 1 {
			return wrongWidth(first.line, len(first.cells), len(above.cells), l.separator)
		}
		if j >= 0 && above.numbers == 0 && filled(above.cells) > 1 {
			return fmt.Errorf("line %d cannot be the header, since it does not name column %d: give that column a name",
				above.line, j+1)
		}
	}
	return fmt.Errorf("no header has the names in the formula: line %d, which holds %s, looks like data; "+
		"put a line of column names above it", first.line, QuoteAll(first.cells))
}

func wrongWidth(line, cells, names int, s separator) error {
	advice := "fill in what is missing, with NA if need be"
	if cells > names {
		advice = "name every column, and put quotes round any cell with the separator in it"
	}
	if cells > names && s.char == ',' {
		advice = `name every column, and put quotes round any cell with a comma in it, as in "1,5"`
	}
	return fmt.Errorf("line %d has %s, but the header has %d: %s", line, show.Count(cells, "cell"), names, advice)
}

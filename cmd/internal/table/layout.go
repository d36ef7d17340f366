package table

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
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
	comment bool
	shifted bool // a header that has been given an empty name for the row labels
}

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
func open(r io.Reader, choose Chooser) (header row, picks []Pick, rs *records, err error) {
	text := bufio.NewReaderSize(r, 2*maxLine)
	if start, _ := text.Peek(3); string(start) == "\ufeff" {
		text.Discard(3) // cannot fail after Peek
	}
	top, err := text.Peek(2 * maxLine)
	if err != nil && err != io.EOF {
		return row{}, nil, nil, err
	}
	if binaryStart.Match(top) || bytes.HasPrefix(top, []byte("\xff\xfe")) || bytes.HasPrefix(top, []byte("\xfe\xff")) {
		return row{}, nil, nil, errors.New("this is not UTF-8 text: " + saveAsUTF8)
	}
	s, h, picks, err := chooseHeader(layouts(top), choose)
	if err != nil {
		return row{}, nil, nil, err
	}
	rs = newRecords(text, s)
	for err == nil && rs.start < h.line {
		_, err = rs.next()
	}
	return h, picks, rs, err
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
		if s.loose() {
			l.score = (2*l.score + 2) / 3
		}
		all = append(all, l)
	}
	slices.SortStableFunc(all, func(a, b layout) int { return b.score - a.score })
	return all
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
		r.comment = strings.HasPrefix(r.cells[0], "#") && (r.cells[0] != "#" || s.gap > 0) // a lone # names a column
		if l.rows = append(l.rows, r); !r.comment {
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
		if n := len(r.cells); !r.comment && (n > 1 || single) {
			if scores[n] += 1 + 2*min(r.numbers, 1); scores[n] > l.score {
				l.score, width = scores[n], n
			}
		}
	}
	l.body = slices.DeleteFunc(slices.Clone(l.rows), func(r row) bool { return r.comment || len(r.cells) != width })
}

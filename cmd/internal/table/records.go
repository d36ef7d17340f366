package table

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
)

// A separator is what stands between the cells of a row.
type separator struct {
	char rune
	gap  int // in aligned text, the fewest spaces that stand for char
}

var (
	// separators are the usual ones, in the order that breaks a tie. The last is for aligned cells that have
	// spaces of their own, such as New York.
	separators = []separator{{'\t', 0}, {';', 0}, {'|', 0}, {',', 0}, {' ', 1}, {'\t', 2}}
	// noSeparator reads a file of one column, by a character that text does not contain.
	noSeparator = separator{'\x1f', 0}
)

// loose reports whether almost any text can be split in this way, so that it takes more evidence.
func (s separator) loose() bool { return s.gap > 0 || s == noSeparator }

// records splits text into rows of cells. Quotes are left to encoding/csv, which is handed one line at a time, so
// that a line may end in CR and has a limited length.
type records struct {
	separator
	csv    *csv.Reader
	lines  *bufio.Scanner
	line   []byte // the latest line, with its end
	unread []byte // what csv has yet to take of it
	number int    // of the latest line
	start  int    // the number of the line on which the latest row starts
	size   int    // the bytes in that row

	cells  []string       // reused from row to row
	padded *regexp.Regexp // a quoted cell with spaces round it
}

func newRecords(r io.Reader, s separator) *records {
	rs := &records{separator: s, lines: bufio.NewScanner(r)}
	rs.lines.Buffer(make([]byte, 1<<16), maxLine)
	rs.lines.Split(scanLine)
	rs.csv = rs.newCSV(rs)
	return rs
}

func (rs *records) newCSV(r io.Reader) *csv.Reader {
	c := csv.NewReader(r)
	c.Comma, c.FieldsPerRecord, c.ReuseRecord = rs.char, -1, true
	return c
}

// next returns the cells of the next row, which last until the following call, or io.EOF.
func (rs *records) next() ([]string, error) {
	rs.size = 0
	err := rs.advance()
	if err == nil && !bytes.Contains(rs.line, []byte{'"'}) {
		return rs.cut(), nil
	}
	var cells []string
	if err == nil {
		cells, err = rs.csv.Read()
	}
	if err == nil || err == io.EOF {
		return cells, err
	}
	syntax := errors.Is(err, csv.ErrQuote) || errors.Is(err, csv.ErrBareQuote)
	switch long := errors.Is(err, bufio.ErrTooLong); {
	case long && rs.number <= rs.start:
		return nil, fmt.Errorf("line %d is longer than the limit of 1 MB: is this a table?", rs.number)
	case syntax && rs.number == rs.start:
		return rs.forgive()
	case syntax || long:
		return nil, fmt.Errorf("line %d opens a quote that its cell does not close: add the closing \"", rs.start)
	}
	return nil, err
}

// cut splits the latest line, which has no quotes. csv would give the same cells, but copies each one twice, and
// that is a fifth of the time that a large file takes.
func (rs *records) cut() []string {
	line, separator := string(rs.line[:len(rs.line)-1]), string(rs.char)
	rs.cells = rs.cells[:0]
	for {
		i := strings.Index(line, separator)
		if i < 0 {
			rs.cells = append(rs.cells, line)
			return rs.cells
		}
		rs.cells, line = append(rs.cells, line[:i]), line[i+len(separator):]
	}
}

// forgive reads the latest line again, allowing spaces round quoted cells and quotes as in 5'10". Allowing them
// in the whole file would let a stray quote swallow the rows below it.
func (rs *records) forgive() ([]string, error) {
	if rs.padded == nil {
		rs.padded = regexp.MustCompile(` *("(?:[^"]|"")*") *(` + regexp.QuoteMeta(string(rs.char)) + `|\n)`)
	}
	line := rs.line
	if rs.char != ' ' {
		line = rs.padded.ReplaceAll(line, []byte("$1$2"))
	}
	c := rs.newCSV(bytes.NewReader(line))
	c.LazyQuotes = true
	return c.Read()
}

// Read hands csv the next line.
func (rs *records) Read(p []byte) (int, error) {
	if len(rs.unread) == 0 {
		if err := rs.advance(); err != nil {
			return 0, err
		}
	}
	n := copy(p, rs.unread)
	rs.unread = rs.unread[n:]
	return n, nil
}

func (rs *records) advance() error {
	more := rs.lines.Scan()
	if !more && rs.lines.Err() == nil {
		return io.EOF
	}
	if rs.number++; rs.size == 0 {
		rs.start = rs.number
	}
	if !more {
		return rs.lines.Err()
	}
	rs.line = append(rs.closeGaps(rs.line[:0], rs.lines.Bytes()), '\n')
	rs.unread = rs.line
	if rs.size += len(rs.line); rs.size > maxLine {
		return bufio.ErrTooLong
	}
	return nil
}

// closeGaps appends line to out, with one separator in place of each gap of aligned text.
func (s separator) closeGaps(out, line []byte) []byte {
	if s.gap == 0 {
		return append(out, line...)
	}
	spaces := 0
	for _, b := range bytes.TrimSpace(line) {
		switch {
		case b == ' ':
			spaces++
		case b == '\t':
			spaces += s.gap
		case spaces >= s.gap:
			out, spaces = append(out, byte(s.char), b), 0
		case spaces > 0:
			out, spaces = append(out, ' ', b), 0
		default:
			out = append(out, b)
		}
	}
	return out
}

// scanLine is bufio.ScanLines for lines that end in LF, CRLF or CR.
func scanLine(data []byte, atEOF bool) (advance int, line []byte, err error) {
	advance, line, err = bufio.ScanLines(data, atEOF)
	if advance == 0 {
		line = data[:max(0, len(data)-1)] // a final CR may be half of a CRLF
	}
	if cr := bytes.IndexByte(line, '\r'); cr >= 0 {
		return cr + 1, line[:cr], nil
	}
	if advance == 0 {
		line = nil
	}
	return advance, line, err
}

// filled returns the number of cells up to the last one that is not empty.
func filled(cells []string) int {
	n := len(cells)
	for n > 0 && strings.TrimSpace(cells[n-1]) == "" {
		n--
	}
	return n
}

// tidy returns a name or a word with single plain spaces inside it and none around it.
func tidy(cell string) string {
	return strings.Join(strings.Fields(cell), " ")
}

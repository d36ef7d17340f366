package table

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"example.com/regress/matrix/show"
)

// chooseHeader returns the likeliest header from which choose can pick its columns. If there is none, the error is
// that of the likeliest.
func chooseHeader(layouts []layout, choose Chooser) (separator, row, []Pick, error) {
	best := layouts[0]
	var failure error
	for _, l := range layouts {
		if l.loose() && 3*l.score < best.score {
			continue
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
	return separator{}, row{}, nil, best.noHeader(failure)
}

// findHeaders collects the lines that name every column with data, except perhaps the first, down to the first
// line with a number, which may still be a header of years.
func (l *layout) findHeaders() {
	columns := l.dataColumns()
	var comment []row
	for i, r := range l.rows {
		if l.lacksLabelName(i) {
			r.cells, r.shifted = slices.Insert(slices.Clone(r.cells), 0, ""), true
		}
		r.cells = r.cells[:filled(r.cells)]
		if unnamed(r, columns) >= 0 || len(l.body) == 0 {
			continue
		}
		if r.comment {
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

// dataColumns returns the columns after the first that most rows fill. It looks at the lower half, below any titles.
func (l *layout) dataColumns() (columns []int) {
	if len(l.body) == 0 {
		return nil
	}
	lower := l.body[len(l.body)/2:]
	for j := 1; j < len(lower[0].cells); j++ {
		n := 0
		for _, r := range lower {
			n += min(1, len(r.cells[j]))
		}
		if 2*n > len(lower) {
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
// aligned text with no cell at all above the row labels, which are different words or rising whole numbers.
func (l *layout) lacksLabelName(i int) bool {
	r := l.rows[i]
	if l.gap == 0 || r.numbers > 0 || i+1 == len(l.rows) || len(l.body) == 0 ||
		l.rows[i+1].line != l.body[0].line || len(r.cells)+1 != len(l.body[0].cells) || l.body[0].numbers == 0 {
		return false
	}
	seen, previous := map[string]bool{}, -1.0
	for _, r := range l.body {
		label := r.cells[0]
		if parsed := parse(label); parsed.form == number || parsed.form == doubtfulNumber {
			if !allDigits(label) || parsed.value <= previous {
				return false
			}
			previous = parsed.value
		}
		seen[label] = true
	}
	return len(seen) == len(l.body)
}

// noHeader says what is wrong with the layout, given why the columns could not be chosen.
func (l *layout) noHeader(failure error) error {
	switch {
	case len(l.headers) > 0 && l.headers[0].numbers == 0:
		return failure
	case l.err != nil && l.err != io.EOF:
		return l.err
	case len(l.rows) == 0:
		return errors.New("the file is empty: it needs a header, and rows below it")
	case len(l.headers) == 0:
		return errors.New("there is no header: the file needs a line that names every column, and rows below it")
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
	return fmt.Errorf("line %d has numbers in it, and if the file has no header, put a line of names above that; "+
		"if it is the header, %w", first.line, failure)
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

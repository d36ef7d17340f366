package table

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/regress/matrix"
)

const (
	batchCells   = 1 << 14 // few enough to stay in the cache
	witnessCells = 1 << 18 // how much of the file is read in every column
)

// A batch is some rows of the file, on their way from the goroutine that splits to the one that parses.
type batch struct {
	cells []string // row after row
	lines []int
}

// read fills the picked columns with every row of the file.
func (t *Table) read(r io.Reader, choose Chooser) error {
	header, picks, rs, err := open(r, choose)
	if err != nil {
		return err
	}
	if header.shifted {
		t.note("The header has one name fewer than the rows have cells, so the first column is taken for row labels.")
	}
	names := header.cells
	t.Names, t.separator, t.labels = names, rs.separator, map[int]rowLabel{}
	picked := make([]bool, len(names))
	for _, p := range picks {
		if !utf8.ValidString(names[p.Index]) {
			return fmt.Errorf("the name %s is not UTF-8 text: %s", Quote(names[p.Index]), saveAsUTF8)
		}
		t.Columns, picked[p.Index] = append(t.Columns, t.newColumn(p)), true
	}
	for j, name := range names {
		if !picked[j] && name != "" {
			t.witnesses = append(t.witnesses, t.newColumn(Pick{Index: j}))
		}
	}
	if err := t.stream(rs); err != nil {
		return err
	}
	if t.Rows() == 0 {
		return errors.New("there are no rows of data below the header")
	}
	return nil
}

// stream splits rows on this goroutine and parses them on another, since the two take about as long.
func (t *Table) stream(rs *records) error {
	// csv leaves a string of garbage for each row. Left alone, that would grow as large as the columns themselves.
	defer debug.SetGCPercent(debug.SetGCPercent(25))

	const inFlight = 4
	full, empty := make(chan *batch, inFlight), make(chan *batch, inFlight)
	for range inFlight {
		empty <- new(batch)
	}
	var parseErr, splitErr error
	go func() {
		defer close(empty)
		for b := range full {
			if parseErr = t.parse(b); parseErr != nil {
				return
			}
			empty <- b
		}
	}()
	for b := range empty {
		if splitErr != nil {
			continue // until the parser is done
		}
		splitErr = t.split(rs, b)
		if full <- b; splitErr != nil {
			close(full)
		}
	}
	if parseErr != nil || splitErr == io.EOF {
		return parseErr
	}
	return splitErr
}

// split refills b with the next rows, which must be as wide as the header.
func (t *Table) split(rs *records, b *batch) error {
	width := len(t.Names)
	b.cells, b.lines = b.cells[:0], b.lines[:0]
	for len(b.cells) < batchCells {
		cells, err := rs.next()
		if err != nil {
			return err
		}
		switch n := filled(cells); {
		case n == 0 || isRule(cells[:n]):
			continue
		case n > width || len(cells) < width:
			return wrongWidth(rs.start, len(cells), width, rs.separator)
		}
		b.cells, b.lines = append(b.cells, cells[:width]...), append(b.lines, rs.start)
	}
	return nil
}

// isRule reports whether a row is only drawing, as under the header of a Markdown table, or a code fence.
func isRule(cells []string) bool {
	last := cells[len(cells)-1]
	return len(last) >= 3 && (last[1] == '-' || last[1] == '=' || last[1] == '`') &&
		!slices.ContainsFunc(cells, func(cell string) bool { return strings.Trim(cell, "-=+:` ") != "" })
}

// parse adds a batch of rows to the columns.
func (t *Table) parse(b *batch) error {
	rows, width := t.Rows()+len(b.lines), len(t.Names)
	if rows*max(1, len(t.Columns)) > MaxCells {
		return fmt.Errorf("the columns in use pass the limit of %d cells: use fewer of them, or fewer rows", MaxCells)
	}
	if t.options.Exact && rows > maxExactRows {
		return fmt.Errorf("--exact has a limit of %d rows, and this file has more: leave the flag out", maxExactRows)
	}
	// A column at a time, which keeps each one's storage in the cache, and lets an idle core take some of them.
	columns := t.Columns
	if t.Rows()*width < witnessCells {
		columns = slices.Concat(columns, t.witnesses)
	}
	errs := make([]error, len(columns))
	matrix.InParallel(len(columns), len(b.lines), func(j int) { errs[j] = columns[j].addAll(b, width) })
	for i, line := range b.lines {
		if label, ok := findLabel(b.cells[i*width : (i+1)*width]); ok {
			t.labels[t.Rows()] = label
		}
		t.lines.add(int32(line))
	}
	return cmp.Or(errs[:len(t.Columns)]...) // a problem in a column that is not used is no problem
}

// addAll adds the column's cells in a batch.
func (c *Column) addAll(b *batch, width int) error {
	for i, line := range b.lines {
		if err := c.add(b.cells[i*width+c.Index], line); err != nil {
			return err
		}
	}
	return nil
}

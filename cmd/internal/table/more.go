package table

import (
	"fmt"
	"io"
	"strings"
)

// ReadMore reads new rows of some of t's columns, which it finds by name. They are read as t's were, and their
// categories are t's. The result has the columns in the order given.
func (t *Table) ReadMore(r io.Reader, columns []*Column) (*Table, error) {
	more := t.like(columns)
	err := more.read(r, func(names []string) ([]Pick, error) {
		picks := make([]Pick, len(columns))
		for j, c := range columns {
			index, err := Find(names, c.Name, "column")
			if err != nil {
				return nil, err
			}
			picks[j] = Pick{index, c.Kind == Categories}
		}
		return picks, nil
	})
	if err != nil {
		return nil, err
	}
	return more, more.finish()
}

// Typed is ReadMore for rows that were typed, each with a cell for each of the columns. They have no lines, and
// none may be missing.
func (t *Table) Typed(rows [][]string, columns []*Column) (*Table, error) {
	more := t.like(columns)
	for j, fitted := range columns {
		more.Names = append(more.Names, fitted.Name)
		c := more.newColumn(Pick{j, fitted.Kind == Categories})
		for _, cells := range rows {
			if err := c.add(cells[j], noLine); err != nil {
				return nil, err
			}
			if list := c.proofs[decimalComma].exists() || c.counts[word] > 0 && strings.Contains(cells[j], ","); list &&
				fitted.Kind == Numbers && fitted.mark != decimalComma && t.separator.char != ';' {
				return nil, fmt.Errorf("%s has the value %s: give each point its own --at, and write decimals with a point, "+
					"as the file does", Quote(c.Name), Quote(cells[j]))
			}
			if c.counts[missing] > 0 {
				return nil, fmt.Errorf("%s needs a value, and %s stands for a missing one", Quote(c.Name), Quote(cells[j]))
			}
		}
		more.Columns = append(more.Columns, c)
	}
	for range rows {
		more.lines.add(0)
	}
	return more, more.finish()
}

func (t *Table) like(columns []*Column) *Table {
	more := &Table{options: t.options, fitted: append([]*Column{}, columns...)} // never nil
	more.options.Exact = false
	return more
}

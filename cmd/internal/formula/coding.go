package formula

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/regress/cmd/internal/table"
	"example.com/regress/matrix/show"
)

// A part is one factor of a column of X: a variable's value, or for a category, 1 at one level and 0 elsewhere.
type part struct {
	*variable
	level int
}

func (p part) name() string {
	if p.levels == nil {
		return p.label
	}
	return p.label + "[" + p.levels[p.level] + "]"
}

// A product is the recipe of one column of X or Y.
type product []part

func (p product) name() string {
	names := make([]string, len(p))
	for i := range p {
		names[i] = p[i].name()
	}
	return strings.Join(names, ":")
}

// times returns each product times each level of v from the first on, with the earlier variables changing fastest.
func times(products []product, v *variable, first int) (longer []product) {
	for level := first; level < max(1, len(v.levels)); level++ {
		for _, p := range products {
			longer = append(longer, append(slices.Clone(p), part{v, level}))
		}
	}
	return longer
}

// code lays out the columns of X as R's model.matrix does. A category in a term gets a column for each level but
// its baseline, if the rest of the term is in the model already and can stand for the baseline. Otherwise it gets a
// column for every level, and so does the first category of a model without an intercept.
func (d *Data) code() error {
	constant := d.Intercept // whether the columns so far can add up to the ones
	for i, t := range d.terms {
		columns, earlier := []product{nil}, slices.Concat(d.dropped, d.terms[:i])
		for k, place := range t {
			v, first := d.variables[place], 0
			rest := slices.Delete(slices.Clone(t), k, k+1)
			if v.levels != nil {
				if constant && (len(rest) == 0 || slices.ContainsFunc(earlier, func(u term) bool { return u.contains(rest) })) {
					first = 1
					d.note("The baseline of %s is %s: its other categories are compared with that one.",
						table.Quote(v.label), table.Quote(v.levels[0]))
				}
				constant = true
			}
			if len(d.x)+len(columns)*max(1, len(v.levels)-first) > maxColumns {
				return fmt.Errorf("with %s, X passes the limit of %d columns: use fewer terms or fewer categories",
					table.Quote(d.label(t)), maxColumns)
			}
			columns = times(columns, v, first)
		}
		if err := d.checkCells(t); err != nil {
			return err
		}
		coded := Term{Name: d.label(t)}
		for _, p := range columns {
			coded.Columns = append(coded.Columns, d.coefficients())
			d.x, d.Predictors = append(d.x, p), append(d.Predictors, p.name())
		}
		d.Terms = append(d.Terms, coded)
	}
	for i, t := range d.terms {
		for j, higher := range d.terms {
			if len(higher) > len(t) && higher.contains(t) {
				d.Terms[i].Containing = append(d.Terms[i].Containing, d.Terms[j].Columns...)
			}
		}
	}
	return nil
}

// coefficients returns the number of columns of X, counting the ones.
func (d *Data) coefficients() int {
	if d.Intercept {
		return len(d.x) + 1
	}
	return len(d.x)
}

var shortDate = regexp.MustCompile(`^\d\d?[-/.]\w+[-/.]\d\d$`)

// findLevels gives each variable that is a category its levels, and refuses categories where they cannot be used.
func (d *Data) findLevels(v *variable, response bool) error {
	for _, n := range v.names() {
		c := d.columns[pickOf(v, n)]
		if c.Kind != table.Categories {
			continue
		}
		quoted := table.Quote(c.Name)
		switch {
		case response:
			return d.errorAt(n.pos, "a response must be numbers, but column %s holds words such as %s",
				quoted, table.Quote(c.Levels[0]))
		case v.kind != name && !c.Factor:
			return d.errorAt(n.pos, "%s needs numbers, but column %s holds words such as %s",
				show.Safe(v.label), quoted, table.Quote(c.Levels[0]))
		case len(c.Levels) == 1:
			return fmt.Errorf("column %s is %s in every row that is used, so it has no effect to estimate: "+
				"leave it out of the formula", quoted, table.Quote(c.Levels[0]))
		case len(c.Levels) == d.table.Rows() && !c.Factor:
			advice := "leave it out, as in y ~ . - " + table.Backquote(c.Name)
			if shortDate.MatchString(c.Text(0)) {
				advice = "if these are dates, write their years with four digits"
			}
			return fmt.Errorf("column %s is text with a different value in every row, such as %s, "+
				"so as categories it would fit anything: %s", quoted, table.Quote(c.Text(0)), advice)
		}
		v.levels = c.Levels
	}
	return nil
}

// checkCells refuses an interaction of categories if some combination of them has no rows.
func (d *Data) checkCells(t term) error {
	var categories []*variable
	for _, place := range t {
		if v := d.variables[place]; v.levels != nil {
			categories = append(categories, v)
		}
	}
	if len(categories) < 2 {
		return nil
	}
	// Number the combinations as the digits of a mixed radix. If there are more of them than rows, one of the first
	// rows+1 is empty, so the later ones can share a number.
	rows, combinations := d.table.Rows(), 1
	cells := make([]int, rows)
	for _, v := range categories {
		c := d.columns.of(v)
		for row := range cells {
			cells[row] = min(cells[row]+combinations*int(c.At(row)), rows+1)
		}
		combinations = min(combinations*len(v.levels), rows+1)
	}
	seen := make([]bool, rows+2)
	for _, cell := range cells {
		seen[cell] = true
	}
	empty := slices.Index(seen[:combinations], false)
	if empty < 0 {
		return nil
	}
	var levels []string
	for _, v := range categories {
		levels = append(levels, show.Safe(v.label)+" = "+table.Quote(v.levels[empty%len(v.levels)]))
		empty /= len(v.levels)
	}
	return fmt.Errorf("the interaction %s has an empty cell: no row has %s; leave the interaction out, or merge some categories",
		show.Safe(d.label(t)), show.List(levels))
}

package formula

import (
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"

	"example.com/regress/cmd/internal/table"
	"example.com/regress/matrix"
	"example.com/regress/matrix/show"
	"example.com/regress/ols"
)

// Data is a formula applied to a file: all that a fit needs, and the recipe to make more rows of X.
type Data struct {
	X, Y                  *matrix.Dense // X has no column of ones, and may have no columns at all
	Predictors, Responses []string      // the names of their columns
	Intercept             bool
	Terms                 []Term
	Dropped               int      // rows with a missing cell
	Notes                 []string // sentences on how the file was read and coded

	*model
	table   *table.Table
	columns columns
	x, y    []product
	uses    map[string][]int // see termsByColumn
	dropped []term           // the response, if it was repeated on the right; as in R, it still counts in coding
	exact   bool
}

// A Term is one term of the formula. Its columns are places among the coefficients, where the intercept, if there
// is one, is at 0.
type Term struct {
	Name       string
	Columns    []int
	Containing []int // the columns of the higher terms that contain this one, which a type II test leaves out
}

// A pick is a column of the file, as it is or as a factor. One formula may use both.
type pick struct {
	name   string
	factor bool
}

// pickOf returns the pick for the name n inside v.
func pickOf(v *variable, n *node) pick { return pick{n.text, v.calls("factor")} }

// columns are those of the file that are in use.
type columns map[pick]*table.Column

// of returns the column of a variable that has only one.
func (c columns) of(v *variable) *table.Column { return c[pickOf(v, v.names()[0])] }

// picks returns the columns that the variables use, each once.
func picks(variables []*variable) (used []pick) {
	seen := map[pick]bool{}
	for _, v := range variables {
		for _, n := range v.names() {
			if p := pickOf(v, n); !seen[p] {
				used, seen[p] = append(used, p), true
			}
		}
	}
	return used
}

// predictors returns the variables that some term uses. One that was taken away, as in . - a, is not among them.
func (m *model) predictors() (used []*variable) {
	places := slices.Concat(m.terms...)
	slices.Sort(places)
	for _, place := range slices.Compact(places) {
		used = append(used, m.variables[place])
	}
	return used
}

func (m *model) inUse() []*variable { return slices.Concat(m.variables[:m.responses], m.predictors()) }

// Read reads the columns that the formula uses, and builds X and Y.
func (f *Formula) Read(r io.Reader, o table.Options) (*Data, error) {
	d := &Data{columns: columns{}, exact: o.Exact}
	var err error
	d.table, err = table.Read(r, o, func(header []string) (wanted []table.Pick, err error) {
		if d.model, err = f.expand(header); err != nil {
			return nil, err
		}
		for _, p := range picks(d.inUse()) {
			wanted = append(wanted, table.Pick{Index: d.index[p.name], Factor: p.factor})
		}
		return wanted, nil
	})
	if err != nil {
		return nil, err
	}
	for _, c := range d.table.Columns {
		d.columns[pick{c.Name, c.Factor}] = c
	}
	d.Intercept, d.Dropped, d.Notes = d.intercept, d.table.Dropped, d.table.Notes
	if d.idle != nil {
		d.note("Taking %s away changed nothing. A minus removes a term: for a difference, write I(a - b).", table.QuoteAll(d.idle))
	}
	if err := d.layOut(); err != nil {
		return nil, err
	}
	if o.Exact {
		if err := d.checkExact(); err != nil {
			return nil, err
		}
	}
	if d.Y, err = build(d.y, d.table, d.columns, nil); err != nil {
		return nil, err
	}
	if d.X, err = build(d.x, d.table, d.columns, d.releaser()); err != nil {
		return nil, err
	}
	return d, nil
}

// layOut decides what the columns of X and Y will be.
func (d *Data) layOut() error {
	for i, v := range d.inUse() {
		if err := d.findLevels(v, i < d.responses); err != nil {
			return err
		}
	}
	for place, v := range d.variables[:d.responses] {
		d.y, d.Responses = append(d.y, product{{variable: v}}), append(d.Responses, v.label)
		if i := d.alone(place); i >= 0 {
			if d.responses > 1 {
				return fmt.Errorf("%s is both a response and a predictor: leave it out on one side", table.Quote(v.label))
			}
			d.terms, d.dropped = slices.Delete(d.terms, i, i+1), []term{{place}}
			d.note("The response %s is also on the right of the formula, and was dropped there.", table.Quote(v.label))
		}
	}
	if len(d.terms) == 0 && !d.Intercept {
		return d.errorAt(len(d.source), "there is nothing to fit: add a predictor, or keep the intercept")
	}
	d.uses = d.termsByColumn()
	if err := d.code(); err != nil {
		return err
	}
	return checkSize(d.table.Rows(), len(d.x)+len(d.y))
}

func checkSize(rows, cols int) error {
	if rows*cols > table.MaxCells {
		return fmt.Errorf("%d rows of %s pass the limit of %d cells: use fewer terms, categories or rows",
			rows, show.Count(cols, "column"), table.MaxCells)
	}
	return nil
}

// releaser returns a function to call as columns of X are finished. It frees the columns of the file that are
// not needed again, so that the data is in memory once and not twice.
func (d *Data) releaser() func(finished int) {
	if d.exact || len(picks(d.predictors())) == 1 { // Exact and Curve come back for them
		return nil
	}
	lastUse := map[pick]int{}
	for j, p := range d.x {
		for _, part := range p {
			for _, n := range part.names() {
				lastUse[pickOf(part.variable, n)] = j
			}
		}
	}
	unreturned := 0
	return func(finished int) {
		for p, c := range d.columns {
			if lastUse[p] < finished {
				c.Release()
			}
		}
		// The freed blocks are too scattered to hold a column of X, so they go back to the system, now and then.
		if unreturned += d.table.Rows(); unreturned > 1<<18 {
			debug.FreeOSMemory()
			unreturned = 0
		}
	}
}

func (d *Data) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(d.Notes, note) {
		d.Notes = append(d.Notes, note)
	}
}

// Options returns what a fit needs to know besides X and Y: their names, and whether there is an intercept.
func (d *Data) Options() []ols.Option {
	options := []ols.Option{ols.Predictors(d.Predictors...), ols.Responses(d.Responses...)}
	if !d.Intercept {
		options = append(options, ols.NoIntercept())
	}
	return options
}

// Line returns the line of the file on which a row of X and Y starts.
func (d *Data) Line(row int) int { return d.table.Line(row) }

// Formula returns the formula, evenly spaced. If it has a dot, its terms are written out.
func (d *Data) Formula() string {
	right := d.right.String()
	if len(d.terms) > 0 && slices.ContainsFunc(d.right.all(), func(n *node) bool { return n.kind == dot }) {
		terms := make([]string, len(d.terms))
		for i, t := range d.terms {
			terms[i] = d.join(t, (*variable).String)
		}
		if right = strings.Join(terms, " + "); !d.Intercept {
			right += " - 1"
		}
	}
	return d.left.String() + " ~ " + right
}

// Transformed returns the responses that are not plain columns, such as log(y).
func (d *Data) Transformed() (names []string) {
	for _, v := range d.variables[:d.responses] {
		if v.kind != name {
			names = append(names, v.label)
		}
	}
	return names
}

package formula

import (
	"slices"
	"strings"

	"example.com/regress/cmd/internal/table"
)

// A variable is a response, or one of the things that a term multiplies: x, x^2, log(x), soil or factor(dose).
type variable struct {
	*node           // with each name as the header spells it
	label  string   // its name in the output
	levels []string // if it is a category, once the data is read
}

// A term is a product of variables, which it lists by their places in ascending order.
type term []int

func (t term) contains(other term) bool {
	return !slices.ContainsFunc(other, func(v int) bool { return !slices.Contains(t, v) })
}

// A model is a formula expanded against a header.
type model struct {
	source
	left, right *node
	header      []string
	index       map[string]int // of the names that are in the header just once
	variables   []*variable    // in order of appearance, the responses first
	places      map[string]int // of each variable, by its key
	responses   int
	terms       []term
	intercept   bool
	idle        []string // the terms that were taken away without being there
	work        int      // the products formed so far
}

// expand finds the formula's columns in the header, and multiplies out its terms as R does.
func (f *Formula) expand(header []string) (*model, error) {
	m := &model{source: f.source, left: f.left, right: f.right, header: header, intercept: true,
		index: map[string]int{}, places: map[string]int{}}
	for j, name := range header {
		if _, seen := m.index[name]; seen {
			j = -1
		}
		m.index[name] = j
	}
	for i, n := range f.responses {
		v, err := m.variable(n)
		if err != nil {
			return nil, err
		}
		if v != i {
			return nil, m.errorAt(n.pos, "this response is given twice: leave one out")
		}
	}
	m.responses = len(f.responses)
	var err error
	if m.terms, err = m.expand(f.right, true); err != nil {
		return nil, err
	}
	slices.SortStableFunc(m.terms, func(a, b term) int { return len(a) - len(b) })
	return m, nil
}

// expand returns the terms that n stands for. They are being added to the model, or else taken away.
func (m *model) expand(n *node, adding bool) ([]term, error) {
	switch n.kind {
	case number:
		m.intercept = (n.value == 1) == adding
		return nil, nil
	case dot:
		return m.otherColumns(n)
	case brackets:
		return m.expand(n.args[0], adding)
	case negation:
		_, err := m.expand(n.args[0], !adding)
		return nil, err
	case name, call, '^':
		v, err := m.variable(n)
		return []term{{v}}, err
	}
	left, err := m.expand(n.args[0], adding)
	if err != nil {
		return nil, err
	}
	right, err := m.expand(n.args[1], adding != (n.kind == '-'))
	if err != nil {
		return nil, err
	}
	var terms []term
	switch n.kind {
	case '-':
		for _, t := range right {
			if !has(left, t) {
				m.idle = append(m.idle, m.label(t))
			}
		}
		return slices.DeleteFunc(left, func(t term) bool { return has(right, t) }), nil
	case '+':
		terms = union(left, right)
	default:
		if len(left) == 0 || len(right) == 0 {
			return nil, m.errorAt(n.pos, "%c needs a term on each side", n.kind)
		}
		if m.work += len(left) * len(right); m.work > 10*maxColumns {
			return nil, m.tooManyTerms(n)
		}
		if n.kind == '*' {
			terms = union(slices.Clone(left), right)
		}
		terms = union(terms, products(left, right))
		if slices.ContainsFunc(terms, func(t term) bool { return len(t) > maxOrder }) {
			return nil, m.errorAt(n.pos, "this interaction passes the limit of %d variables", maxOrder)
		}
	}
	if len(terms) > maxColumns {
		return nil, m.tooManyTerms(n)
	}
	return terms, nil
}

func (m *model) tooManyTerms(n *node) error {
	return m.errorAt(n.pos, "this expands past the limit of %d terms: name the ones that you need", maxColumns)
}

func has(terms []term, t term) bool {
	return slices.ContainsFunc(terms, func(u term) bool { return slices.Equal(t, u) })
}

// union appends the new ones among more to terms. It stops once they are past the limit.
func union(terms, more []term) []term {
	for _, t := range more {
		if len(terms) <= maxColumns && !has(terms, t) {
			terms = append(terms, t)
		}
	}
	return terms
}

// products returns each left term times each right one. A variable times itself is itself.
func products(left, right []term) (terms []term) {
	for _, a := range left {
		for _, b := range right {
			t := slices.Concat(a, b)
			slices.Sort(t)
			terms = append(terms, slices.Compact(t))
		}
	}
	return terms
}

// otherColumns returns the terms of a dot: the columns that have a name and are no part of a response.
func (m *model) otherColumns(at *node) (terms []term, err error) {
	taken := map[string]bool{"": true}
	for _, response := range m.variables[:m.responses] {
		for _, n := range response.names() {
			taken[n.text] = true
		}
	}
	for _, column := range m.header {
		if taken[column] {
			continue
		}
		v, err := m.variable(&node{kind: name, text: column, pos: at.pos})
		if err != nil {
			return nil, err
		}
		terms = append(terms, term{v})
	}
	if m.work += len(terms); len(terms) > maxColumns || m.work > 10*maxColumns {
		return nil, m.tooManyTerms(at)
	}
	return terms, nil
}

// variable returns the place of n among the variables, to which it is added if it is new.
func (m *model) variable(n *node) (int, error) {
	n, err := m.resolve(n)
	if err != nil {
		return 0, err
	}
	place, known := m.places[key(n)]
	if !known {
		v := &variable{node: n, label: n.String()}
		if n.kind == name {
			v.label = n.text
		}
		place = len(m.variables)
		m.variables, m.places[key(n)] = append(m.variables, v), place
	}
	return place, nil
}

// resolve returns a copy of n in which each name is spelt as in the header.
func (m *model) resolve(n *node) (*node, error) {
	resolved := *n
	resolved.args = make([]*node, len(n.args))
	if j, ok := m.index[n.text]; n.kind == name && (!ok || j < 0) {
		j, err := table.Find(m.header, n.text, "column")
		if err != nil {
			return nil, m.errorAt(n.pos, "%v", err)
		}
		resolved.text = m.header[j]
	}
	for i, arg := range n.args {
		var err error
		if resolved.args[i], err = m.resolve(arg); err != nil {
			return nil, err
		}
	}
	return &resolved, nil
}

// key is the same for all spellings of a variable: x^2 and I(x^2), or x and x^1.
func key(n *node) string {
	switch {
	case n.calls("I"), n.kind == brackets, n.kind == '^' && n.args[1].kind == number && n.args[1].value == 1:
		return key(n.args[0])
	}
	return n.String()
}

// alone returns the place of the term that is just the given variable, or −1.
func (m *model) alone(variable int) int {
	return slices.IndexFunc(m.terms, func(t term) bool { return slices.Equal(t, term{variable}) })
}

// join returns the names of a term's variables, with colons between them.
func (m *model) join(t term, name func(v *variable) string) string {
	names := make([]string, len(t))
	for i, v := range t {
		names[i] = name(m.variables[v])
	}
	return strings.Join(names, ":")
}

func (m *model) label(t term) string {
	return m.join(t, func(v *variable) string { return v.label })
}

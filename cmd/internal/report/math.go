package report

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/regress/matrix/show"
)

// A Value takes the place of a ? in a formula: a [Number], a [Name] or a [Matrix].
type Value interface{ node() node }

// A Number is a number already written out, such as "−2.5", "1.2e-07" or "7/6".
// Anything else, such as "undefined", is set as text.
type Number string

// A Name is a user's text, such as the name of a column.
type Name string

// A Matrix is shown in brackets, with its shape beneath. Cells holds numbers as
// for [Number], and may stand for a larger matrix by means of ⋮, ⋯ and ⋱.
type Matrix struct {
	Rows  int        `json:"rows"`
	Cols  int        `json:"cols"`
	Cells [][]string `json:"cells"`
}

type equation struct {
	formula string
	values  []Value
}

// A node is a part of a formula. The parser builds a tree of them, and each of
// text, LaTeX and MathML is one walk over that tree.
type node struct {
	kind   kind
	text   string // the node as it stands in a terminal, apart from its parts
	parts  []node
	matrix Matrix
}

type kind int

const (
	letter      kind = iota // with its accent, if any
	digits                  // 12.5
	function                // Cov
	words                   // set as they are
	operator                // + = , and the like
	space                   // seen only in a terminal
	row                     // parts, one after another
	bracketed               // parts[0], between the two brackets in text
	subscript               // parts[0] with parts[1] below
	superscript             // parts[0] with parts[1] above
	fraction                // parts[0] over parts[1]
	root                    // of parts[0]
	numeral                 // a Number: text in a terminal, and parts[0] in print
	grid                    // a Matrix
)

var numberPattern = regexp.MustCompile(`^(−?[\d.]+)(?:/(\d+)|e\+?(−?)0*(\d+))?$`)

func (n Name) node() node   { return node{kind: words, text: show.Safe(string(n))} }
func (m Matrix) node() node { return node{kind: grid, matrix: m} }

func (n Number) node() node {
	text := strings.ReplaceAll(string(n), "-", "−")
	m := numberPattern.FindStringSubmatch(text)
	switch {
	case n == "⋮" || n == "⋯" || n == "⋱":
		return node{kind: operator, text: string(n)}
	case m == nil:
		return Name(n).node()
	}
	typeset := text
	if m[4] != "" {
		typeset = m[1] + "×10^{" + m[3] + m[4] + "}"
	}
	return node{kind: numeral, text: text, parts: []node{parse(typeset, nil)}}
}

// inner returns what is inside a pair of round brackets, which a fraction's
// bar or a root's roof makes needless. Any other node is returned as it is.
func (n node) inner() node {
	if n.kind == row && len(n.parts) == 1 {
		return n.parts[0].inner()
	}
	if n.kind == bracketed && n.text == "()" {
		return n.parts[0]
	}
	return n
}

// tall reports whether brackets round the node must be stretched.
func (n node) tall() bool {
	return n.kind == fraction || n.kind == grid || slices.ContainsFunc(n.parts, node.tall)
}

func (n node) brackets() (left, right string) {
	_, size := utf8.DecodeRuneInString(n.text)
	return n.text[:size], n.text[size:]
}

func (n node) is(operators string) bool {
	return n.kind == operator && strings.Contains(operators, n.text)
}

const relations = "=≈≠<>≤≥~∈→"

// A clause is a stretch of an equation that is best kept on one line: from one
// equals sign to the next. If it must be broken, that is between its terms.
type clause []node

// clauses cuts the equation after each comma and before each relation, unless
// that would leave a symbol alone. Within a clause, a term starts at a plus or
// a minus, and at a matrix that is a second factor.
func (e equation) clauses() []clause {
	var clauses []clause
	var last node
	for i, n := range parse(e.formula, e.values).parts {
		switch {
		case i == 0, n.is(relations) && i > 2, last.is(",") && n.kind != space:
			clauses = append(clauses, clause{{kind: row}})
		case n.is(relations), n.is("+−±") && last.kind != operator, n.hasMatrix() && (last.hasMatrix() || last.is("·")):
			clauses[len(clauses)-1] = append(clauses[len(clauses)-1], node{kind: row})
		}
		c := clauses[len(clauses)-1]
		term := &c[len(c)-1]
		term.parts = append(term.parts, n)
		if n.is(",") {
			term.parts = append(term.parts, node{kind: space, text: "  "})
		}
		if n.kind != space {
			last = n
		}
	}
	return clauses
}

// endsInComma reports whether another equation follows this term.
func (n node) endsInComma() bool {
	return slices.ContainsFunc(n.parts, func(part node) bool { return part.is(",") })
}

func (n node) hasMatrix() bool {
	return n.kind == grid || n.kind == superscript && n.parts[0].hasMatrix()
}

// lines deals the equation's terms into lines, given the room on each line.
func (e equation) lines(room int) [][]node {
	var lines [][]node
	used := room
	for _, c := range e.clauses() {
		for i, term := range c {
			need := textWidth(term)
			if whole := textWidth(c...); i == 0 && whole <= room {
				need = whole
			}
			if used+need > room {
				lines, used = append(lines, nil), 0
			}
			lines[len(lines)-1] = append(lines[len(lines)-1], term)
			used += textWidth(term)
		}
	}
	return lines
}

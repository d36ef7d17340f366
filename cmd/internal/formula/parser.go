package formula

import "slices"

// precedence says how tightly each operator binds. A leading minus binds as * does, so -x^2 is -(x^2).
var precedence = map[rune]int{'+': 1, '-': 1, '*': 2, '/': 2, ':': 3, '^': 4}

// A parser builds trees from tokens by precedence climbing. Formulas and hypotheses share it, and each gives the
// operators its own meaning. After an error it sees only the end, so that the first error is the one reported.
type parser struct {
	source
	tokens []*node
	levels bool // a name may be followed by a category, as in a hypothesis
	depth  int
	err    error
}

func newParser(s source) *parser {
	tokens, err := s.tokens()
	return &parser{source: s, tokens: tokens, err: err}
}

func (p *parser) peek() *node {
	if p.err != nil {
		return &node{kind: end}
	}
	return p.tokens[0]
}

// accept takes the next token if it is of the given kind.
func (p *parser) accept(kind rune) bool {
	if p.peek().kind != kind {
		return false
	}
	p.tokens = p.tokens[1:]
	return true
}

func (p *parser) fail(format string, args ...any) {
	if p.err == nil {
		p.err = p.syntaxError(p.peek().pos, format, args...)
	}
}

// expect takes a token that must come next.
func (p *parser) expect(kind rune, what string) {
	switch next := p.peek().kind; {
	case next == kind && kind == end || p.accept(kind):
	case next == name || next == number || next == brackets:
		p.fail("an operator such as + or * is missing; a name with spaces or a leading digit goes in backquotes, as in `gas price`")
	case next == '=' && p.depth > 0:
		p.fail("named arguments are not supported")
	default:
		p.fail("expected %s", what)
	}
}

// expression reads operands, joined by operators that bind more tightly than floor.
func (p *parser) expression(floor int) *node {
	if p.depth++; p.depth > maxNesting {
		p.fail("this is nested deeper than the limit of %d", maxNesting)
	}
	left := p.operand(floor)
	for op := p.peek(); precedence[op.kind] > floor; op = p.peek() {
		p.accept(op.kind)
		tighter := precedence[op.kind]
		if op.kind == '^' { // a^b^c is a^(b^c)
			tighter--
		}
		op.args = []*node{left, p.expression(tighter)}
		left = op
	}
	p.depth--
	return left
}

func (p *parser) operand(floor int) *node {
	t := p.peek()
	switch {
	case p.accept(number), p.accept(dot):
	case p.accept('+'):
		return p.expression(max(floor, precedence['*']))
	case p.accept('-'):
		t.kind, t.args = negation, []*node{p.expression(max(floor, precedence['*']))}
	case p.accept(brackets):
		t.args = []*node{p.expression(0)}
		p.expect(')', "a closing )")
	case p.accept(name):
		if p.accept(brackets) {
			for t.kind = call; len(t.args) == 0 || p.accept(','); {
				t.args = append(t.args, p.expression(0))
			}
			p.expect(')', "a closing )")
		}
		return p.withLevel(t)
	default:
		p.fail("expected a name")
	}
	return t
}

// withLevel adds the category that follows a name, as in soil[clay] or R's factor(dose)20.
func (p *parser) withLevel(n *node) *node {
	t := p.peek()
	joined := n.calls("factor") && slices.Contains([]rune{name, number}, t.kind)
	if !p.levels || t.kind != level && !joined {
		return n
	}
	p.accept(t.kind)
	return &node{kind: level, text: t.text, pos: n.pos, args: []*node{n}}
}

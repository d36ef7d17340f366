package formula

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/regress/cmd/internal/table"
	"example.com/regress/matrix/show"
)

// A SyntaxError is a formula, hypothesis or point that is wrong whatever the data.
type SyntaxError struct{ error }

// source is the text of a formula or of a hypothesis.
type source string

// errorAt returns an error that shows the text, or the part of it near byte pos, with a caret under that place.
func (s source) errorAt(pos int, format string, args ...any) error {
	before, after := []rune(string(s[:pos])), []rune(string(s[pos:]))
	if len(before) > 50 {
		before = append([]rune("…"), before[len(before)-40:]...)
	}
	if len(after) > 40 {
		after = append(after[:30], '…')
	}
	left := show.Safe(string(before))
	return fmt.Errorf("%s\n    %s%s\n    %s^", fmt.Sprintf(format, args...), left, show.Safe(string(after)),
		strings.Repeat(" ", show.Width(left)))
}

func (s source) syntaxError(pos int, format string, args ...any) error {
	return &SyntaxError{s.errorAt(pos, format, args...)}
}

// The kinds of token and of node, besides the operators, each of which is its own character.
const (
	end      = 0
	name     = 'a'
	number   = '0'
	dot      = '.'
	level    = '[' // the [clay] of soil[clay], in a hypothesis
	call     = 'f'
	brackets = '('
	negation = 'n'
)

// A node is a token, or a part of the tree that the parser builds from tokens.
type node struct {
	kind  rune
	text  string // of a name, a number, a level or a function
	value float64
	pos   int
	args  []*node
}

var numberPattern = regexp.MustCompile(`^(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?`)

// tokens splits the text into names, numbers and operators, followed by an end.
func (s source) tokens() ([]*node, error) {
	if len(s) > maxLength {
		return nil, s.syntaxError(0, "this is longer than the limit of %d bytes: a dot stands for all columns", maxLength)
	}
	var tokens []*node
	for rest := string(s); ; {
		rest = strings.TrimLeftFunc(rest, unicode.IsSpace)
		t := &node{pos: len(s) - len(rest)}
		if tokens = append(tokens, t); rest == "" {
			return tokens, nil
		}
		size, problem := t.scan(rest)
		if problem != "" {
			return nil, s.syntaxError(t.pos, "%s", problem)
		}
		rest = rest[size:]
	}
}

// scan makes t the first token of text, and returns its size in bytes, or what is wrong with it.
func (t *node) scan(text string) (size int, problem string) {
	char, size := utf8.DecodeRuneInString(text)
	switch digits := numberPattern.FindString(text); {
	case digits != "":
		x, err := strconv.ParseFloat(digits, 64)
		if t.kind, t.text, t.value = number, digits, x; err != nil {
			return 0, "this number is too large"
		}
		return len(digits), ""
	case table.InName(char):
		if t.kind, t.text = name, text[:len(text)-len(strings.TrimLeftFunc(text, table.InName))]; t.text == "." {
			t.kind = dot
		}
		return len(t.text), ""
	case char == '`' || char == '[':
		closer := "`"
		if t.kind = name; char == '[' {
			t.kind, closer = level, "]"
		}
		inside, _, closed := strings.Cut(text[1:], closer)
		if t.text = inside; !closed || inside == "" {
			return 0, fmt.Sprintf("this %c needs a name and a closing %s", char, closer)
		}
		return len(inside) + 2, ""
	case strings.HasPrefix(text, "**"):
		return 0, "write a power as x^2"
	case strings.HasPrefix(text, "=="):
		t.kind, size = '=', 2
	case char == '−':
		t.kind = '-'
	case strings.ContainsRune("~+-*/:^(),=", char):
		t.kind = char
	case char == '%':
		return 0, "operators such as %in% are not supported: for b within a, write a + a:b; a name with % goes in backquotes"
	case char == '|':
		return 0, "random effects and conditioning with | are not supported"
	case char == '"' || char == '\'':
		return 0, "quoted text has no meaning here: a name goes in backquotes, as in `gas price`, and there is no relevel()"
	case char == '<' || char == '>':
		return 0, "comparisons are not supported: tests are two-sided, and a condition needs a column of 0 and 1 in the file; " +
			"a name with this sign goes in backquotes"
	case char == '$':
		return 0, "write a column's name alone, as y and not d$y; a name with $ goes in backquotes"
	default:
		return 0, fmt.Sprintf("%q has no meaning here: a name that contains it goes in backquotes, as in `cost ($)`", char)
	}
	return size, ""
}

// String writes the node with R's spacing.
func (n *node) String() string {
	var b strings.Builder
	n.write(&b)
	return b.String()
}

func (n *node) write(b *strings.Builder) {
	before, between, after := "", string(n.kind), ""
	switch n.kind {
	case name:
		before = table.Backquote(n.text)
	case number, dot:
		before = n.text
	case call, brackets:
		before, between, after = n.text+"(", ", ", ")"
	case level:
		after = "[" + n.text + "]"
	case negation:
		before = "-"
	case '+', '-', '*':
		between = " " + between + " "
	}
	b.WriteString(before)
	for i, arg := range n.args {
		if i > 0 {
			b.WriteString(between)
		}
		arg.write(b)
	}
	b.WriteString(after)
}

// all returns the nodes of the tree under n, each after its arguments.
func (n *node) all() []*node { return n.appendTo(nil) }

func (n *node) appendTo(nodes []*node) []*node {
	for _, arg := range n.args {
		nodes = arg.appendTo(nodes)
	}
	return append(nodes, n)
}

// names returns the nodes under n that name columns.
func (n *node) names() []*node {
	return slices.DeleteFunc(n.all(), func(n *node) bool { return n.kind != name })
}

func (n *node) calls(function string) bool { return n.kind == call && n.text == function }

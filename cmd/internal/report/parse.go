package report

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Raised and lowered characters, each above the plain one that it stands for.
var (
	raised  = script("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ᵀⁿᵏˣ", "0123456789−+Tnkx")
	lowered = script("₀₁₂₃₄₅₆₇₈₉₋₊ₐₑₕᵢⱼₖₗₘₙₚᵣₛₜₓ", "0123456789−+aehijklmnprstx")
)

func script(small, plain string) map[rune]rune {
	m, to := map[rune]rune{}, []rune(plain)
	for i, r := range []rune(small) {
		m[r] = to[i]
	}
	return m
}

const (
	hat = "\u0302"
	bar = "\u0304"
)

var unjoin = strings.NewReplacer("ŷ", "y"+hat, "Ŷ", "Y"+hat, "ȳ", "y"+bar, "Ȳ", "Y"+bar)

// accent splits a letter from its hat or bar, which Unicode may have joined to it.
func accent(text string) (base, mark string) {
	text = unjoin.Replace(text)
	_, size := utf8.DecodeRuneInString(text)
	return text[:size], text[size:]
}

var (
	digitsPattern   = regexp.MustCompile(`^\d+([.,]\d+)*`)
	functionPattern = regexp.MustCompile(`^(SS|Cov|Var|VIF|se|sd|tr|det|diag|max|min|sign|sin|cos|tan|log|ln|exp)`)
	bracketPairs    = map[string]string{"(": ")", "[": "]", "|": "|", "‖": "‖"}
)

// A parser reads a formula, by recursive descent.
type parser struct {
	formula string
	rest    string // what is still to be read
	values  []Value
}

// parse returns a formula as a row. Too few values, or too many, is a bug and panics.
func parse(formula string, values []Value) node {
	p := parser{formula, formula, values}
	n := p.row("")
	if len(p.values) > 0 {
		panic("report: too many values for " + formula)
	}
	return n
}

func (p *parser) skip(prefix string) (found bool) {
	p.rest, found = strings.CutPrefix(p.rest, prefix)
	return found
}

func (p *parser) take(size int) (text string) {
	text, p.rest = p.rest[:size], p.rest[size:]
	return text
}

// row reads products, fractions and operators, up to the closing bracket.
func (p *parser) row(closing string) node {
	n := node{kind: row}
	for p.rest != "" && (closing == "" || !p.skip(closing)) {
		factors := p.product(closing)
		switch {
		case len(factors) > 0 && p.skip("/"):
			below := node{kind: row, parts: p.product(closing)}
			n.parts = append(n.parts, node{kind: fraction, parts: []node{{kind: row, parts: factors}, below}})
		case len(factors) > 0:
			n.parts = append(n.parts, factors...)
		case p.skip(" "):
			n.parts = append(n.parts, node{kind: space, text: " "})
		default:
			_, size := utf8.DecodeRuneInString(p.rest)
			n.parts = append(n.parts, node{kind: operator, text: p.take(size)})
		}
	}
	return n
}

// product reads factors that stand side by side, up to a space or an operator.
func (p *parser) product(closing string) (factors []node) {
	for closing == "" || !strings.HasPrefix(p.rest, closing) {
		n, ok := p.factor()
		if !ok {
			break
		}
		factors = append(factors, n)
	}
	return factors
}

// factor reads an atom and its scripts. A number gets brackets where its sign
// would follow an operator, and where a power or a division would bind to a part of it.
func (p *parser) factor() (n node, ok bool) {
	before, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(strings.TrimSuffix(p.formula, p.rest)))
	if n, ok = p.atom(); !ok {
		return n, false
	}
	if n.kind == numeral {
		next, _ := utf8.DecodeRuneInString(p.rest)
		negative, compound := strings.HasPrefix(n.text, "−"), strings.ContainsAny(n.text, "/e")
		if negative && (strings.ContainsRune("+−±·×/√", before) || raised[next] != 0) ||
			compound && (strings.ContainsRune("/√", before) || raised[next] != 0 || next == '/') {
			n = bracket(n)
		}
	}
	for {
		if text, plain := p.script(lowered, "_"); text != "" {
			n = node{kind: subscript, text: text, parts: []node{n, parse(plain, nil)}}
		} else if text, plain := p.script(raised, "^"); text != "" {
			n = node{kind: superscript, text: text, parts: []node{n, parse(plain, nil)}}
		} else {
			return n, true
		}
	}
}

func bracket(n node) node { return node{kind: bracketed, text: "()", parts: []node{n}} }

// script reads small characters, or a mark and what it governs. It returns the
// script as a terminal shows it, and as a formula of its own.
func (p *parser) script(small map[rune]rune, mark string) (text, plain string) {
	if p.skip(mark + "{") {
		plain, p.rest, _ = strings.Cut(p.rest, "}")
		if mark == "^" {
			return "^(" + plain + ")", plain
		}
		return strings.ReplaceAll(plain, `"`, ""), plain
	}
	if p.skip(mark) {
		_, size := utf8.DecodeRuneInString(p.rest)
		plain = p.take(size)
		return mark + plain, plain
	}
	rest := strings.TrimLeftFunc(p.rest, func(r rune) bool { return small[r] != 0 })
	text = p.take(len(p.rest) - len(rest))
	return text, strings.Map(func(r rune) rune { return small[r] }, text)
}

func (p *parser) atom() (n node, ok bool) {
	r, size := utf8.DecodeRuneInString(p.rest)
	switch {
	case p.skip("?"):
		n, p.values = p.values[0].node(), p.values[1:]
	case p.skip(`"`):
		n.kind = words
		n.text, p.rest, _ = strings.Cut(p.rest, `"`)
	case p.skip("√"):
		under, _ := p.factor()
		n = node{kind: root, parts: []node{under}}
	case bracketPairs[string(r)] != "":
		left := p.take(size)
		n = node{kind: bracketed, text: left + bracketPairs[left], parts: []node{p.row(bracketPairs[left])}}
	case digitsPattern.MatchString(p.rest):
		n = node{kind: digits, text: p.take(len(digitsPattern.FindString(p.rest)))}
	case functionPattern.MatchString(p.rest):
		n = node{kind: function, text: p.take(len(functionPattern.FindString(p.rest)))}
	case strings.ContainsRune("∑∏∫", r):
		n = node{kind: operator, text: p.take(size)}
	case unicode.IsLetter(r):
		if strings.HasPrefix(p.rest[size:], hat) || strings.HasPrefix(p.rest[size:], bar) {
			size += len(hat)
		}
		n = node{kind: letter, text: p.take(size)}
	default:
		return n, false
	}
	return n, true
}

// Package formula turns a formula in R's notation, such as y ~ x + x^2 + soil, and a data file into the matrices
// X and Y. docs/formulas.md describes the language.
//
// The files follow the work: syntax.go and parser.go build a tree, formula.go checks it, terms.go expands it
// against the file's header, coding.go lays out the columns of X, and data.go fills them by arithmetic.go. The
// rest serve a fitted model: new points, hypotheses, exact fractions and curves.
package formula

import (
	"cmp"

	"example.com/regress/cmd/internal/table"
)

// The limits are far above real use. They turn a slip such as a*b*c*…*z into a message.
const (
	maxLength  = 50_000 // bytes in a formula
	maxNesting = 100
	maxSteps   = 1000 // names, numbers and operators in one variable
	maxOrder   = 20   // variables in one term
	maxColumns = 2000 // terms, and columns of X or of Y
)

// A Formula has been parsed and checked, but has not yet met its data.
type Formula struct {
	source
	left, right *node
	responses   []*node
}

// Parse reads a formula. Any error is a *SyntaxError.
func Parse(text string) (*Formula, error) {
	f, p := &Formula{source: source(text)}, newParser(source(text))
	if p.peek().kind == '~' {
		p.fail("the response is missing: write it before the ~, as in y ~ x")
	}
	f.left = p.expression(0)
	p.expect('~', "a ~ between the response and the predictors, as in y ~ x")
	f.right = p.expression(0)
	p.expect(end, "an operator such as +, or the end of the formula")
	if p.err != nil {
		return nil, p.err
	}
	if err := cmp.Or(f.addResponses(f.left), f.checkTerms(f.right)); err != nil {
		return nil, err
	}
	return f, nil
}

// addResponses splits the left side at each +, or into the arguments of cbind.
func (f *Formula) addResponses(n *node) error {
	switch {
	case n.kind == '+' && n.args[0].kind == '-', n.kind == '-' && n.args[0].kind == '+':
		return f.syntaxError(n.pos, "on the left, + separates responses: put arithmetic inside I( )")
	case n.kind == '+':
		return cmp.Or(f.addResponses(n.args[0]), f.addResponses(n.args[1]))
	}
	responses := []*node{n}
	if n.calls("cbind") {
		responses = n.args
	}
	for _, response := range responses {
		if err := f.checkVariable(response); err != nil {
			return err
		}
	}
	f.responses = append(f.responses, responses...)
	return nil
}

// checkTerms checks the right side, where the operators combine terms and do no arithmetic.
func (f *Formula) checkTerms(n *node) error {
	switch n.kind {
	case '/':
		return f.syntaxError(n.pos, "R's nesting a/b is not supported: write a + a:b for that, or I(a/b) to divide")
	case number:
		if n.value != 0 && n.value != 1 {
			return f.syntaxError(n.pos, "a number is not a term: put arithmetic inside I( ), and a name such as `2019` in backquotes")
		}
	case '^':
		base, exponent := n.args[0], n.args[1]
		if base.kind != name && base.kind != call {
			return f.syntaxError(n.pos, "R's crossing (a + b)^2 is not supported: write a*b for that, or I((a + b)^2) to square the sum")
		}
		if len(exponent.names()) > 0 {
			return f.syntaxError(exponent.pos, "the power must be a number: put other arithmetic inside I( )")
		}
		return f.checkVariable(n)
	case call:
		if !n.calls("factor") {
			return f.checkVariable(n)
		}
		if len(n.args) > 1 || n.args[0].kind != name {
			return f.syntaxError(n.pos, "factor takes the name of one column")
		}
	default:
		for _, arg := range n.args {
			if (n.kind == ':' || n.kind == '*') && arg.kind == number {
				return f.syntaxError(n.pos, "here %c joins terms: to multiply by a number, write I(2*x)", n.kind)
			}
			if err := f.checkTerms(arg); err != nil {
				return err
			}
		}
	}
	return nil
}

// instead says what to write in place of a function of R's that formulas lack.
var instead = map[string]string{
	"poly":      "write x + x^2 + x^3, which gives the same fitted values",
	"offset":    "subtract it from the response, as in I(y - z) ~ x",
	"ln":        "log is the natural logarithm",
	"log10":     "write I(log(x)/log(10))",
	"log2":      "write I(log(x)/log(2))",
	"scale":     "fit reports standardised coefficients as it is",
	"as.factor": "write factor(g)",
	"C":         "write factor(g)",
	"c":         "write cbind(y1, y2)",
	"factor":    "it makes categories, which are predictors and take no arithmetic",
	"cbind":     "it joins responses, on the left of the ~",
}

// checkVariable checks a response or a predictor: arithmetic on at least one column.
func (f *Formula) checkVariable(variable *node) error {
	steps := variable.all()
	if len(steps) > maxSteps {
		return f.syntaxError(variable.pos, "this arithmetic is longer than the limit of %d steps", maxSteps)
	}
	for _, n := range steps {
		switch {
		case n.kind == dot:
			return f.syntaxError(n.pos, "the dot stands for the other columns only as a term, as in y ~ .")
		case n.kind == ':':
			return f.syntaxError(n.pos, "a:b joins terms, and is not arithmetic: to multiply, write *")
		case n.kind == call && functions[n.text] == nil:
			return f.syntaxError(n.pos, "%s( ) is not supported here: %s", table.Backquote(n.text),
				cmp.Or(instead[n.text], "the functions are log, sqrt, exp, I and factor; a name with brackets goes in backquotes"))
		case n.kind == call && len(n.args) > 1:
			return f.syntaxError(n.args[1].pos, "%s takes one argument", n.text)
		}
	}
	if len(variable.names()) == 0 {
		return f.syntaxError(variable.pos, "this uses no column: put arithmetic inside I( ), and a name such as `2019` in backquotes")
	}
	return nil
}

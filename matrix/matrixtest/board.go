// Package matrixtest is what the tests of all packages share: the blackboard on which proofs are written,
// comparisons that count digits, and data sets both published and random.
//
// A value on the board is exact (*exact.Matrix, *big.Rat or int) or floating (*matrix.Dense, []float64 or
// float64). A slice is a column, and a number is a 1×1 matrix.
package matrixtest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/regress/matrix/show"
)

// A Board is the blackboard of one proof. Whatever is claimed on it is asserted. It is printed when the
// test ends, under go test -v or if the proof fails.
type Board struct {
	t         testing.TB
	lines     []string
	tolerance float64  // for floating values, relative to the largest entry
	agreeing  []string // the floating-point functions that were held to a value
	digits    float64  // to how many digits
	quiet     string   // the name of the random case in hand, which is checked but not written
}

// NewBoard starts the proof of a claim.
func NewBoard(t testing.TB, claim string) *Board {
	b := &Board{t: t, tolerance: 1e-12, digits: 12}
	b.Say("Claim: %s", claim)
	t.Cleanup(func() {
		if len(b.agreeing) > 0 && !t.Failed() {
			b.write(show.Wrap(fmt.Sprintf("In floating point, to %g digits or more: %s.", b.digits, show.List(b.agreeing))))
		}
		if testing.Verbose() || t.Failed() {
			text := "    " + strings.ReplaceAll(strings.Join(b.lines, "\n"), "\n", "\n    ") + "\n"
			fmt.Print(strings.ReplaceAll(text, "\n    \n", "\n\n"))
		}
	})
	return b
}

// Tolerance sets how far floating values may differ in a chain of equalities, relative to their size. It
// starts at 1e-12. Exact values must always be equal.
func (b *Board) Tolerance(tolerance float64) { b.tolerance = tolerance }

// Digits sets how many digits Agrees demands. It starts at 12.
func (b *Board) Digits(digits float64) { b.digits = digits }

// Say writes a paragraph.
func (b *Board) Say(format string, args ...any) {
	b.paragraph(show.Wrap(fmt.Sprintf(format, args...)))
}

// Given writes names and their values, side by side: Given("X", X, "Y", Y).
func (b *Board) Given(namesAndValues ...any) {
	if b.quiet != "" {
		return
	}
	var blocks []string
	for i := 0; i < len(namesAndValues); i += 2 {
		blocks = append(blocks, fmt.Sprint(namesAndValues[i], " = "), text(namesAndValues[i+1]), "     ")
	}
	b.paragraph(show.Beside(blocks...))
}

// Table writes rows of cells, of which the first is the header.
func (b *Board) Table(rows [][]string) { b.paragraph(show.Table(rows)) }

// Holds asserts a statement that is not an equality, and writes it.
func (b *Board) Holds(truth bool, format string, args ...any) {
	b.t.Helper()
	b.Say(format, args...)
	if !truth {
		b.fail("false: %s", fmt.Sprintf(format, args...))
	}
}

// Agrees holds the result of the named floating-point function to the value that the proof found.
func (b *Board) Agrees(function string, got, want any) {
	b.t.Helper()
	if digits := Digits(got, want); !(digits >= b.digits) {
		b.fail("%s has %.1f correct digits: got\n%s\nwant\n%s", function, digits, text(got), text(want))
	}
	if b.quiet == "" && !slices.Contains(b.agreeing, function) {
		b.agreeing = append(b.agreeing, function)
	}
}

// Kind says what kind of check the proof is, and so how much it shows.
func (b *Board) Kind(format string, args ...any) { b.Say("Kind: "+format, args...) }

// Repeat runs a proof again on count cases that it draws from a seeded generator. They are asserted in
// full, but not written.
func (b *Board) Repeat(count int, proof func(random *rand.Rand)) {
	for i := range count {
		b.quiet = fmt.Sprintf("random case %d: ", i)
		proof(Seeded(uint64(i)))
	}
	b.quiet = ""
}

// Algebra works a proof in exact arithmetic: on the board for the example, and then quietly for 100 random
// cases that have as many responses, and at least as many predictors.
func (b *Board) Algebra(example Case, proof func(c Case)) {
	const count = 100
	proof(example)
	b.Repeat(count, func(random *rand.Rand) {
		k, p := example.K+random.IntN(3), example.P
		proof(RandomCase(random, k+p+1+random.IntN(4), k, p))
	})
	b.Kind("exact algebra. Every line holds in fractions, here and for %d random data sets.", count)
}

// A Chain is a run of equalities, each with its reason.
type Chain struct {
	board *Board
	head  string // the left side, and then spaces as wide
	value any
}

// Start opens a chain of equalities with its left side.
func (b *Board) Start(expression string, value any) *Chain {
	b.paragraph()
	return &Chain{b, expression, value}
}

// Equals asserts that another expression has the chain's value, and writes it with the reason.
func (c *Chain) Equals(expression string, value any, reason string) *Chain {
	c.board.t.Helper()
	if !equal(c.value, value, c.board.tolerance) {
		c.board.fail("%s is\n%s\nand not\n%s", expression, text(value), text(c.value))
	}
	line := c.head + " = " + expression
	c.board.write(strings.TrimRight(line+strings.Repeat(" ", max(3, 48-show.Width(line)))+reason, " "))
	c.head = strings.Repeat(" ", show.Width(c.head))
	return c
}

// Show ends a chain by writing its value.
func (c *Chain) Show() {
	if c.board.quiet == "" {
		c.board.write(show.Beside(c.head+" = ", text(c.value)))
	}
}

// paragraph leaves a blank line, and writes.
func (b *Board) paragraph(lines ...string) {
	if len(b.lines) > 0 {
		b.write("")
	}
	b.write(lines...)
}

func (b *Board) write(lines ...string) {
	if b.quiet == "" {
		b.lines = append(b.lines, lines...)
	}
}

func (b *Board) fail(format string, args ...any) {
	b.t.Helper()
	b.t.Fatalf("%s%s", b.quiet, fmt.Sprintf(format, args...))
}

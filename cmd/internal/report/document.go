// Package report holds the one kind of document that every verb builds, and
// writes it as terminal text, Markdown, HTML, JSON or CSV.
//
// Every string in a document is plain text: each format escapes what it must,
// so a column called <b> or =1+1 needs no care from the caller. The exception
// is the formula given to [Document.Math], which is always the program's own.
package report

import (
	"fmt"
	"iter"
)

// A Document is a title and a list of blocks, which its methods append.
// What only some formats need is a function, and only they call it.
type Document struct {
	Title string

	// JSON returns the struct or map to write as JSON, to which the document's
	// notes are added. If JSON is nil, the blocks are written instead.
	JSON func() any

	// CSV yields a header and then the rows of a result that is one table. A
	// cell is a string, an int or a float64, and a row's slice may be reused.
	CSV iter.Seq[[]any]

	blocks []any
}

type (
	heading struct {
		level int // 2 or 3; the title is 1
		text  string
	}
	paragraph    string
	notes        []string
	table        [][]string
	preformatted string
	pageBreak    struct{}
)

// A Figure is a picture. HTML shows its SVG; text and Markdown show its Text,
// and leave the figure out if that is nil.
type Figure struct {
	ID      string // unique in the document, such as "residuals"
	Caption string
	SVG     func() string
	Text    func() string
}

// Heading starts a section.
func (d *Document) Heading(text string) { d.blocks = append(d.blocks, heading{2, text}) }

// Subheading starts a part of a section.
func (d *Document) Subheading(text string) { d.blocks = append(d.blocks, heading{3, text}) }

// Paragraph adds prose.
func (d *Document) Paragraph(text string) { d.blocks = append(d.blocks, paragraph(text)) }

// Paragraphf adds prose, formatted as by fmt.Sprintf.
func (d *Document) Paragraphf(format string, args ...any) { d.Paragraph(fmt.Sprintf(format, args...)) }

// Notes adds a list of remarks, if there are any. JSON gathers them all under "notes".
func (d *Document) Notes(sentences ...string) {
	if len(sentences) > 0 {
		d.blocks = append(d.blocks, notes(sentences))
	}
}

// Table adds rows of equal length, of which the first is the header.
func (d *Document) Table(rows [][]string) { d.blocks = append(d.blocks, table(rows)) }

// Preformatted adds lines whose spacing matters, such as commands.
func (d *Document) Preformatted(text string) { d.blocks = append(d.blocks, preformatted(text)) }

// Math adds an equation on a line of its own. Each ? in the formula stands for
// the next value, which gets brackets if it needs them:
//
//	d.Math("σ̂² = SS_R/(n − k − 1) = ?/? = ?", Number("6"), Number("3"), Number("2"))
//
// The formula is Unicode as one would type it: XᵀX, ⁻¹, B̂, βⱼ, √x, √(a + b).
// Beyond that:
//
//	a/b       is a fraction, whose two parts reach to the nearest space or operator
//	∑         is a sum (U+2211), and Σ is the letter
//	SS_R      has a subscript; S_{yy} has a longer one, and x^{k} a superscript
//	"words"   are set upright, as are names such as Cov and se
//	a, b      with the comma outside all brackets is two equations side by side
//
// A long equation is broken before an equals sign where possible.
func (d *Document) Math(formula string, values ...Value) {
	d.blocks = append(d.blocks, equation{formula, values})
}

// Figures adds pictures. A wide page sets neighbours side by side.
func (d *Document) Figures(figures ...Figure) {
	for _, f := range figures {
		d.blocks = append(d.blocks, f)
	}
}

// PageBreak starts a new sheet of paper.
func (d *Document) PageBreak() { d.blocks = append(d.blocks, pageBreak{}) }

// AllNotes returns the remarks of all the document's lists of notes.
func (d *Document) AllNotes() (all []string) {
	for _, b := range d.blocks {
		if sentences, ok := b.(notes); ok {
			all = append(all, sentences...)
		}
	}
	return all
}

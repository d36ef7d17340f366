// Package plot draws small statistical pictures as SVG.
//
// A [Plot] is a pair of named axes and a list of marks, drawn in the order in
// which they were added. The axes grow to hold every mark, and values that are
// NaN or infinite are left out. The SVG has no script and no style sheet, and
// its colours read on white and on black, so the same text serves as a file of
// its own and inside a page.
package plot

import (
	"math"
	"slices"
)

// A Colour is the colour of a mark.
type Colour string

// The colours can be told apart with any common colour blindness.
const (
	Ink    Colour = "currentColor" // that of the surrounding text
	Blue   Colour = "#2f81f7"
	Orange Colour = "#db6d28"
)

// A Plot is a picture under construction.
type Plot struct {
	title      string
	x, y       axis
	categories []string // the rows of a plot of intervals, from the top
	marks      []func(*canvas)
	keys       []key
}

// A key is an entry of the legend.
type key struct {
	text    string
	colour  Colour
	opacity float64 // of a filled shape; 0 for a line
}

// New returns an empty plot. The title is for screen readers and tool tips.
func New(title, xName, yName string) *Plot {
	return &Plot{title: title, x: newAxis(xName), y: newAxis(yName)}
}

// Include makes the axes reach the point (x, y). Pass NaN to leave one alone.
func (p *Plot) Include(x, y float64) {
	p.x.include(x)
	p.y.include(y)
}

func (p *Plot) add(x, y []float64, mark func(*canvas)) {
	p.x.include(x...)
	p.y.include(y...)
	p.marks = append(p.marks, mark)
}

// Points adds a dot at each (x[i], y[i]). Thousands of dots are thinned where
// they overlap; one that stands alone is always drawn.
func (p *Plot) Points(x, y []float64) {
	p.add(x, y, func(c *canvas) { c.points(x, y) })
}

// Line adds a line through the points. A legend of "" makes no entry.
func (p *Plot) Line(x, y []float64, colour Colour, legend string) {
	p.addKey(key{legend, colour, 0})
	p.add(x, y, func(c *canvas) {
		c.printf(`<path d="%s" fill="none" stroke="%s" stroke-width="2"/>`, c.path(x, y), colour)
	})
}

// Band shades the region between two curves. Each band is darker than the one
// before, so add the widest first.
func (p *Plot) Band(x, lower, upper []float64, colour Colour, legend string) {
	opacity := 0.16
	for _, k := range p.keys {
		if k.opacity > 0 {
			opacity = 0.34
		}
	}
	p.addKey(key{legend, colour, opacity})
	p.fill(slices.Concat(x, reversed(x)), slices.Concat(lower, reversed(upper)), colour, opacity)
}

// Area shades the region between a curve and y = 0.
func (p *Plot) Area(x, y []float64, colour Colour, legend string) {
	const opacity = 0.5
	p.addKey(key{legend, colour, opacity})
	p.fill(slices.Concat(x[:1], x, x[len(x)-1:]), slices.Concat([]float64{0}, y, []float64{0}), colour, opacity)
}

func (p *Plot) fill(x, y []float64, colour Colour, opacity float64) {
	p.add(x, y, func(c *canvas) {
		if outline := c.path(x, y); outline != "" {
			c.printf(`<path d="%sz" fill="%s" fill-opacity="%g"/>`, outline, colour, opacity)
		}
	})
}

func (p *Plot) addKey(k key) {
	if k.text != "" {
		p.keys = append(p.keys, k)
	}
}

// Horizontal adds a dashed line across the plot at height y.
func (p *Plot) Horizontal(y float64) {
	p.add(nil, []float64{y}, func(c *canvas) { c.dashed(c.x.lo, y, c.x.hi, y) })
}

// Vertical adds a dashed line up the plot at x.
func (p *Plot) Vertical(x float64) {
	p.add([]float64{x}, nil, func(c *canvas) { c.dashed(x, c.y.lo, x, c.y.hi) })
}

// Label writes text beside the point (x, y), on the side that has more room.
func (p *Plot) Label(x, y float64, text string) {
	p.add([]float64{x}, []float64{y}, func(c *canvas) { c.label(x, y, text) })
}

// Intervals returns a plot with one row for each name: a dot at the estimate,
// on a line from lower to upper.
func Intervals(title, xName string, names []string, estimate, lower, upper []float64) *Plot {
	p := New(title, xName, "")
	p.categories = names
	for i := range names {
		row := -float64(i)
		p.Include(math.NaN(), row-0.4)
		p.Include(math.NaN(), row+0.4)
		p.Line([]float64{lower[i], upper[i]}, []float64{row, row}, Blue, "")
		p.Points(estimate[i:i+1], []float64{row})
	}
	return p
}

// Curve returns f at evenly spaced points from lo to hi, enough of them to look smooth.
func Curve(f func(x float64) float64, lo, hi float64) (x, y []float64) {
	const pieces = 96
	for i := range pieces + 1 {
		x = append(x, lo+(hi-lo)*float64(i)/pieces)
		y = append(y, f(x[i]))
	}
	return x, y
}

func reversed(x []float64) []float64 {
	x = slices.Clone(x)
	slices.Reverse(x)
	return x
}

func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

package plot

import (
	"fmt"
	"html"
	"math"
	"strconv"
	"strings"

	"example.com/regress/matrix/show"
)

// Sizes, in pixels. The picture is small so that its text can be read on a phone.
const (
	width      = 460
	plotHeight = 240 // inside the frame
	rowHeight  = 28  // for one category
	charWidth  = 7.5 // of a digit or a wide letter, at 13 pixels
	lineHeight = 20
)

// A canvas is an SVG being written, and the frame within it that the axes span.
type canvas struct {
	strings.Builder
	x, y                     axis
	left, right, top, bottom float64
}

// SVG returns the plot as one svg element, which is also a whole SVG file.
func (p *Plot) SVG() string {
	c := &canvas{x: p.x.padded(), y: p.y.padded(), right: width - 16}
	yTicks, height := c.y.ticks(7), float64(plotHeight)
	if p.categories != nil {
		yTicks, height = nil, float64(rowHeight*max(2, len(p.categories)))
		for i, name := range p.categories {
			yTicks = append(yTicks, tick{-float64(i), shorten(name, 22)})
		}
	}
	c.left = 14 + widest(yTicks)
	if p.y.name != "" {
		c.left += lineHeight
	}
	c.top = c.legend(p.keys) + 8
	c.bottom = c.top + height
	c.axes(yTicks)
	for _, mark := range p.marks {
		mark(c)
	}
	// The grey is for a file on its own. A page overrides it with its text's colour.
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[2]g" width="%[1]d" height="%[2]g" `+
		`role="img" color="#737c87" fill="currentColor" font-family="system-ui, sans-serif" font-size="13">`+
		"\n<title>%[3]s</title>\n%[4]s</svg>\n", width, c.bottom+48, escape(p.title), c.String())
}

// legend draws the keys in rows above the plot, and returns the height they take.
func (c *canvas) legend(keys []key) (height float64) {
	x := math.Inf(1)
	for _, k := range keys {
		text := shorten(k.text, 48)
		room := 40 + 0.9*textWidth(text)
		if x+room > width {
			x, height = min(c.left, width-room), height+lineHeight
		}
		if k.opacity == 0 {
			c.printf(`<path d="M%s %gh16" stroke="%s" stroke-width="2"/>`, pixels(x), height-10, k.colour)
		} else {
			c.printf(`<path d="M%s %gh16v10h-16z" fill="%s" fill-opacity="%g"/>`, pixels(x), height-15, k.colour, k.opacity)
		}
		c.text(x+21, height-6, "start", text)
		x += room
	}
	return height
}

// axes draws the frame, the grid, the ticks' labels and the axes' names.
func (c *canvas) axes(yTicks []tick) {
	xTicks := c.x.ticks(8)
	for most := 7; most > 1 && float64(len(xTicks))*(widest(xTicks)+12) > c.right-c.left; most-- {
		if fewer := c.x.ticks(most); len(fewer) >= 2 {
			xTicks = fewer
		}
	}
	var grid string
	for _, t := range xTicks {
		grid += c.path([]float64{t.at, t.at}, []float64{c.y.lo, c.y.hi})
		c.text(min(c.across(t.at), width-textWidth(t.label)/2), c.bottom+18, "middle", t.label)
	}
	for _, t := range yTicks {
		grid += c.path([]float64{c.x.lo, c.x.hi}, []float64{t.at, t.at})
		c.text(c.left-7, c.down(t.at)+4.5, "end", t.label)
	}
	frame := c.path([]float64{c.x.lo, c.x.lo, c.x.hi}, []float64{c.y.hi, c.y.lo, c.y.lo})
	c.printf(`<path d="%s" stroke="currentColor" stroke-opacity="0.15"/>`, grid)
	c.printf(`<path d="%s" fill="none" stroke="currentColor" stroke-opacity="0.7"/>`, frame)
	c.text((c.left+c.right)/2, c.bottom+40, "middle", shorten(c.x.name, 50))
	if c.y.name != "" {
		c.printf(`<text transform="translate(14 %s) rotate(-90)" text-anchor="middle">%s</text>`,
			pixels((c.top+c.bottom)/2), escape(shorten(c.y.name, 36)))
	}
}

// across and down turn the data's x and y into pixels from the top left corner.
func (c *canvas) across(x float64) float64 { return c.left + c.x.fraction(x)*(c.right-c.left) }
func (c *canvas) down(y float64) float64   { return c.bottom - c.y.fraction(y)*(c.bottom-c.top) }

// path returns SVG's description of a line through the finite points.
func (c *canvas) path(x, y []float64) string {
	var d strings.Builder
	command := "M"
	for i := range x {
		if finite(x[i]) && finite(y[i]) {
			d.WriteString(command + pixels(c.across(x[i])) + " " + pixels(c.down(y[i])))
			command = "L"
		}
	}
	return d.String()
}

func (c *canvas) dashed(x0, y0, x1, y1 float64) {
	c.printf(`<path d="%s" stroke="currentColor" stroke-dasharray="5 4"/>`, c.path([]float64{x0, x1}, []float64{y0, y1}))
}

func (c *canvas) label(x, y float64, text string) {
	switch {
	case !finite(x) || !finite(y):
	case c.x.fraction(x) < 0.6:
		c.text(c.across(x)+8, c.down(y)+4.5, "start", shorten(text, 24))
	default:
		c.text(c.across(x)-8, c.down(y)+4.5, "end", shorten(text, 24))
	}
}

func (c *canvas) text(x, y float64, anchor, text string) {
	c.printf(`<text x="%s" y="%s" text-anchor="%s">%s</text>`, pixels(x), pixels(y), anchor, escape(text))
}

func (c *canvas) printf(format string, args ...any) { fmt.Fprintf(c, format+"\n", args...) }

// pixels writes a coordinate to a tenth of a pixel. Round data often lands on
// a half, where processors that differ in the last bit would round apart; the
// nudge settles it.
func pixels(x float64) string {
	return strconv.FormatFloat(math.Floor(x*10+0.5001)/10, 'f', -1, 64)
}

func escape(text string) string { return html.EscapeString(show.Safe(text)) }

func textWidth(text string) float64 { return charWidth * float64(show.Width(show.Safe(text))) }

func widest(ticks []tick) (w float64) {
	for _, t := range ticks {
		w = max(w, textWidth(t.label))
	}
	return w
}

// shorten cuts the middle out of a long name, since names in a series differ at the end.
func shorten(text string, most int) string {
	if r := []rune(text); len(r) > most {
		return string(r[:most/2]) + "…" + string(r[len(r)-(most-1)/2:])
	}
	return text
}

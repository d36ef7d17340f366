package plot

import "strings"

const (
	crowd = 1000 // more points than this are thinned
	cell  = 4    // the side, in pixels, of a square that gets one dot when thinning
)

func (c *canvas) points(x, y []float64) {
	if len(x) > crowd {
		c.thinned(x, y)
		return
	}
	radius, opacity := 3.5, 0.85
	if len(x) > 100 {
		radius, opacity = 2.5, 0.55
	}
	c.printf(`<g fill="%s" fill-opacity="%g">`, Blue, opacity)
	for i := range x {
		if finite(x[i]) && finite(y[i]) {
			c.printf(`<circle cx="%s" cy="%s" r="%g"/>`, pixels(c.across(x[i])), pixels(c.down(y[i])), radius)
		}
	}
	c.printf(`</g>`)
}

// thinned divides the frame into small squares and draws the first point in
// each, darker where the square holds more. So the picture's size does not
// depend on the number of points, and unlike a sample it loses no outlier.
func (c *canvas) thinned(x, y []float64) {
	const columns = width/cell + 1
	squares := make([]struct{ first, count int }, columns*(int(c.bottom)/cell+1))
	fullest := 0
	for i := range x {
		if finite(x[i]) && finite(y[i]) {
			s := &squares[int(c.down(y[i]))/cell*columns+int(c.across(x[i]))/cell]
			if s.count++; s.count == 1 {
				s.first = i
			}
			fullest = max(fullest, s.count)
		}
	}
	opacities := [...]float64{0.62, 0.75, 0.88, 1}
	var dots [len(opacities)]strings.Builder
	for _, s := range squares {
		if s.count > 0 {
			shade := len(opacities) * (s.count - 1) / fullest
			// A line of no length with round ends is the shortest way to write a dot.
			dots[shade].WriteString("M" + pixels(c.across(x[s.first])) + " " + pixels(c.down(y[s.first])) + "h0")
		}
	}
	for shade, opacity := range opacities {
		c.printf(`<path d="%s" stroke="%s" stroke-opacity="%g" stroke-width="5" stroke-linecap="round"/>`,
			dots[shade].String(), Blue, opacity)
	}
}

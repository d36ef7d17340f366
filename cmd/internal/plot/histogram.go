package plot

import (
	"math"
	"slices"
	"strings"

	"example.com/regress/matrix/show"
)

// A Histogram compares a sample with the density that a theorem predicts for it.
type Histogram struct {
	Name    string // of the quantity
	Values  []float64
	Density func(x float64) float64 // nil for no curve
	Law     string                  // the curve's name, such as "χ² with 8 degrees of freedom"
}

// bars returns n bars of equal width across the axis. Their heights are on the
// density's scale. The furthest 0.2% of the values on each side count in the
// total but get no bar, so that a heavy tail does not squash the rest.
func (h Histogram) bars(n int) (x axis, heights []float64) {
	values := slices.DeleteFunc(slices.Clone(h.Values), func(v float64) bool { return !finite(v) })
	slices.Sort(values)
	total, tail := float64(len(values)), len(values)/500
	values = values[tail : len(values)-tail]
	x = newAxis(h.Name)
	if x.include(values...); x.lo >= x.hi {
		x = x.padded()
	}
	heights = make([]float64, n)
	for _, v := range values {
		heights[min(n-1, int(x.fraction(v)*float64(n)))] += float64(n) / (total * (x.hi - x.lo))
	}
	return x, heights
}

// curve returns the density, or NaN where it soars above the bars, as that of χ² with 1 degree of freedom does.
func (h Histogram) curve(x float64, heights []float64) float64 {
	if h.Density == nil || h.Density(x) > 3*slices.Max(heights) {
		return math.NaN()
	}
	return h.Density(x)
}

// SVG draws the bars under the curve.
func (h Histogram) SVG() string {
	const n = 40
	x, heights := h.bars(n)
	var xs, ys []float64
	for i, height := range heights {
		xs = append(xs, x.lo+(x.hi-x.lo)*float64(i)/n, x.lo+(x.hi-x.lo)*float64(i+1)/n)
		ys = append(ys, height, height)
	}
	p := New("Histogram of "+h.Name, h.Name, "density")
	p.Area(xs, ys, Blue, "observed")
	if h.Density != nil {
		xs, ys = Curve(func(v float64) float64 { return h.curve(v, heights) }, x.lo, x.hi)
		p.Line(xs, ys, Orange, h.Law)
	}
	return p.SVG()
}

// Text draws the same picture in characters, for a terminal.
func (h Histogram) Text() string {
	const n, barWidth, rows = 32, 2, 12
	x, heights := h.bars(n)
	curve := make([]float64, n*barWidth)
	y := newAxis("")
	for i := range curve {
		curve[i] = h.curve(x.lo+(x.hi-x.lo)*(float64(i)+0.5)/float64(len(curve)), heights)
	}
	y.include(slices.Concat(heights, curve)...)

	var lines []string
	for row := float64(rows); row > 0; row-- {
		line := []rune(strings.Repeat(" ", len(curve)))
		for i := range line {
			if math.Round(rows*curve[i]/y.hi) == row {
				line[i] = '•'
			} else if math.Round(rows*heights[i/barWidth]/y.hi) >= row {
				line[i] = '░'
			}
		}
		lines = append(lines, strings.TrimRight(string(line), " "))
	}

	rule, labels := []rune(strings.Repeat("─", len(curve))), ""
	for _, t := range x.ticks(8) {
		i := min(len(rule)-1, int(x.fraction(t.at)*float64(len(rule))))
		if gap := max(0, i-show.Width(t.label)/2) - show.Width(labels); gap > 0 || labels == "" {
			rule[i] = '┬'
			labels += strings.Repeat(" ", gap) + t.label
		}
	}
	legend := "░ " + show.Safe(h.Name) + ", observed"
	if h.Density != nil {
		legend += "    • " + show.Safe(h.Law)
	}
	return strings.Join(append(lines, string(rule), labels, legend), "\n")
}

package plot

import (
	"encoding/xml"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/regress/dist"
)

func TestTicksAreRound(t *testing.T) {
	for _, c := range []struct {
		values []float64
		want   string
	}{
		{[]float64{0, 4}, "0 1 2 3 4"},
		{[]float64{-0.31, 0.3}, "−0.3 −0.2 −0.1 0.0 0.1 0.2 0.3"},
		{[]float64{1.7e12, 1.7e12 + 100}, "1700000000000 1700000000020 1700000000040 1700000000060 1700000000080 1700000000100"},
		{[]float64{0, 3e100}, "0 5e99 1e100 1.5e100 2e100 2.5e100 3e100"},
		{[]float64{1e-100, 5e-100}, "1e−100 2e−100 3e−100 4e−100 5e−100"},
		{[]float64{-math.MaxFloat64, math.MaxFloat64}, "−1e308 0 1e308"},
		{[]float64{7, 7}, "6.4 6.6 6.8 7.0 7.2 7.4 7.6"},
		{[]float64{math.NaN(), math.Inf(1)}, "−1.0 −0.5 0.0 0.5 1.0"},
	} {
		a := newAxis("")
		a.include(c.values...)
		var labels []string
		for _, tick := range a.padded().ticks(7) {
			labels = append(labels, tick.label)
		}
		if got := strings.Join(labels, " "); got != c.want {
			t.Errorf("ticks for %v are %s, want %s", c.values, got, c.want)
		}
	}
}

func TestEveryRangeHasTicksThatSayWhereTheyAre(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		a := newAxis("")
		start := random.NormFloat64() * math.Pow10(random.IntN(400)-200)
		a.include(start, start+start*random.Float64()*math.Pow10(random.IntN(22)-18))
		a = a.padded()
		ticks := a.ticks(7)
		if len(ticks) < 2 || len(ticks) > 9 {
			t.Fatalf("%v has the ticks %v", a, ticks)
		}
		for _, tick := range ticks {
			if v, _ := strconv.ParseFloat(strings.ReplaceAll(tick.label, "−", "-"), 64); v != tick.at {
				t.Fatalf("%v has the tick %v", a, tick)
			}
		}
	}
}

// A picture is what an XML parser finds in a plot.
type picture struct {
	Texts []string `xml:"text"`
	Dots  []struct {
		X float64 `xml:"cx,attr"`
		Y float64 `xml:"cy,attr"`
	} `xml:"g>circle"`
}

func read(t *testing.T, svg string) (p picture) {
	t.Helper()
	if err := xml.Unmarshal([]byte(svg), &p); err != nil || strings.Contains(svg, "NaN") || strings.Contains(svg, "Inf") {
		t.Fatalf("error %v in\n%s", err, svg)
	}
	return p
}

func TestPointsLandWhereTheyBelong(t *testing.T) {
	p := New("", "x", "y")
	p.Points([]float64{0, 1, math.NaN(), 4}, []float64{0, 3, 1, 4})
	d := read(t, p.SVG()).Dots
	if len(d) != 3 {
		t.Fatalf("%d dots, want 3", len(d))
	}
	across, up := (d[1].X-d[0].X)/(d[2].X-d[0].X), (d[1].Y-d[0].Y)/(d[2].Y-d[0].Y)
	if math.Abs(across-0.25) > 1e-3 || math.Abs(up-0.75) > 1e-3 || d[2].X < d[0].X || d[2].Y > d[0].Y {
		t.Errorf("the dots are at %v", d)
	}
}

func TestNamesStayText(t *testing.T) {
	const name = "<b>&\x1b"
	nan := []float64{math.NaN()}
	p := Intervals(name, name, []string{name}, []float64{1}, nan, nan)
	p.Band(nan, nan, nan, Blue, name)
	p.Label(1, 0, name)
	texts := slices.DeleteFunc(read(t, p.SVG()).Texts, func(s string) bool { return s != `<b>&\x1b` })
	if len(texts) != 4 {
		t.Errorf("found the name %d times, want the axis, the row, the key and the label", len(texts))
	}
}

func TestThinningKeepsTheOutlier(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	x, y := make([]float64, 200_000), make([]float64, 200_000)
	for i := range x {
		x[i], y[i] = random.Float64(), random.Float64() // filling the frame is the worst case
	}
	x[123456], y[123456] = 0.5, 1.05
	p := New("", "x", "y")
	p.Points(x, y)
	svg := p.SVG()
	if len(svg) > 100_000 {
		t.Errorf("the picture takes %d bytes", len(svg))
	}
	top := 8 + plotHeight*0.05/1.1 // the margin is 5% at each end
	if !strings.Contains(svg, fmt.Sprintf(" %.1fh0", top)) {
		t.Errorf("there is no dot at the top, %.1f pixels down", top)
	}
}

func TestHistogramFollowsItsDensity(t *testing.T) {
	normal := dist.Normal{Mean: 0, SD: 1}
	h := Histogram{Name: "z", Density: normal.PDF, Law: "N(0, 1)"}
	for i := range 4000 {
		h.Values = append(h.Values, normal.Quantile((float64(i)+0.5)/4000))
	}
	h.Values[0] = -1e9 // must not squash the rest
	x, heights := h.bars(40)
	for i, height := range heights {
		if want := normal.PDF(x.lo + (x.hi-x.lo)*(float64(i)+0.5)/40); math.Abs(height-want) > 0.005 {
			t.Errorf("bar %d is %g high, want %g", i, height, want)
		}
	}
	if texts := read(t, h.SVG()).Texts; !slices.Contains(texts, "N(0, 1)") {
		t.Errorf("the curve has no key among %q", texts)
	}
	text := h.Text()
	t.Log("\n" + text)
	if top, _, _ := strings.Cut(text, "\n"); len(top)-len(strings.TrimLeft(top, " ")) < 26 || !strings.Contains(top, "•") {
		t.Errorf("the peak is not in the middle:\n%s", text)
	}
}

func TestHistogramOfNoSpread(t *testing.T) {
	for _, values := range [][]float64{nil, {math.NaN()}, {3, 3, 3}} {
		h := Histogram{Name: "z", Values: values}
		read(t, h.SVG())
		if got, want := strings.Count(h.Text(), "░") > 1, len(values) == 3; got != want {
			t.Errorf("%v gives\n%s", values, h.Text())
		}
	}
}

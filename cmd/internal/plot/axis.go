package plot

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// An axis has a name and covers the values from lo to hi.
type axis struct {
	name   string
	lo, hi float64
}

func newAxis(name string) axis { return axis{name, math.Inf(1), math.Inf(-1)} }

func (a *axis) include(values ...float64) {
	for _, v := range values {
		if finite(v) {
			a.lo, a.hi = min(a.lo, v), max(a.hi, v)
		}
	}
}

// padded returns the axis with a margin at each end. An axis that holds no
// values, or values that differ only by rounding, is given a width.
func (a axis) padded() axis {
	if a.lo > a.hi {
		a.lo, a.hi = 0, 0
	}
	size := max(math.Abs(a.lo), math.Abs(a.hi))
	margin := 0.05*a.hi - 0.05*a.lo
	switch {
	case size < 1e-300:
		margin = 1
	case margin < 2e-16*size:
		margin = size / 10
	}
	a.lo, a.hi = max(a.lo-margin, -math.MaxFloat64), min(a.hi+margin, math.MaxFloat64)
	return a
}

// fraction says how far along the axis v lies, from 0 to 1. Halving first
// keeps the differences from overflowing.
func (a axis) fraction(v float64) float64 {
	return (v/2 - a.lo/2) / (a.hi/2 - a.lo/2)
}

// A tick is a labelled place on an axis.
type tick struct {
	at    float64
	label string
}

// ticks returns the multiples of a round step that lie on the axis: at most
// most+1 of them, and at least two if most is 5 or more.
func (a axis) ticks(most int) []tick {
	digit, exponent := roundStep(a.hi/float64(most) - a.lo/float64(most))
	step := decimal(digit, exponent)
	size := max(math.Abs(a.lo), math.Abs(a.hi))
	var ticks []tick
	for i := int64(math.Ceil(a.lo / step)); i <= int64(math.Floor(a.hi/step)); i++ {
		at := decimal(i*digit, exponent)
		label := strconv.FormatFloat(at, 'f', max(0, -exponent), 64)
		if exponent > 5 || size > 1e16 || size < 1e-4 {
			label = strings.NewReplacer("0e+00", "0", "e+0", "e", "e+", "e", "e-0", "e-").
				Replace(strconv.FormatFloat(at, 'e', -1, 64))
		}
		ticks = append(ticks, tick{at, strings.ReplaceAll(label, "-", "−")})
	}
	return ticks
}

// roundStep returns the least digit·10^exponent, with digit 1, 2 or 5, that is
// at least x. It reads x's decimal digits, so x's last bits do not matter.
func roundStep(x float64) (digit int64, exponent int) {
	mantissa, power, _ := strings.Cut(strconv.FormatFloat(x, 'e', 3, 64), "e")
	exponent, _ = strconv.Atoi(power)
	switch {
	case mantissa <= "1.000":
		return 1, exponent
	case mantissa <= "2.000":
		return 2, exponent
	case mantissa <= "5.000":
		return 5, exponent
	}
	return 1, exponent + 1
}

// decimal returns the float nearest to digits·10^exponent, which a product would miss.
func decimal(digits int64, exponent int) float64 {
	x, _ := strconv.ParseFloat(fmt.Sprintf("%de%d", digits, exponent), 64)
	return x
}

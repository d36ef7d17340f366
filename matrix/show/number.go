// Package show turns numbers, names and tables into text. The library's summaries, the proofs and the
// command all use it, so a number looks the same wherever it appears.
package show

import (
	"math"
	"strconv"
	"strings"
)

// Number returns x with five significant digits and no trailing zeros. It never rounds the whole part.
func Number(x float64) string {
	mantissa, exponent, found := strings.Cut(Within(x, x/10), "e")
	if strings.Contains(mantissa, ".") {
		mantissa = strings.TrimSuffix(strings.TrimRight(mantissa, "0"), ".")
	}
	if found {
		return mantissa + "e" + exponent
	}
	return mantissa
}

// Within returns x with as many decimals as give four significant digits of its uncertainty, such as its
// standard error. With no uncertainty to go by, it is Number. A number that does not exist is NaN.
func Within(x, uncertainty float64) string {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return strings.TrimPrefix(strconv.FormatFloat(x, 'g', -1, 64), "+")
	}
	if u := math.Abs(uncertainty); !(0 < u && u < math.Inf(1)) {
		if math.Abs(x) < 1e-320 {
			return "0"
		}
		return Number(x)
	}
	digits, size := Digits(x, uncertainty), max(math.Abs(x), math.Abs(uncertainty))
	if exponent(size) < -4 || size >= 1e15 {
		return strconv.FormatFloat(x+0, 'e', max(digits, 2)-1, 64)
	}
	return Fixed(x, max(0, digits-1-exponent(size)))
}

// Digits returns how many significant digits Within aims to show: from 4 to 12.
func Digits(x, uncertainty float64) int {
	if u := math.Abs(uncertainty); 0 < u && u < math.Inf(1) {
		return min(12, 4+exponent(max(math.Abs(x), u))-exponent(u))
	}
	return 5
}

// exponent returns the power of ten of x's first digit, counting 0.99999999 as 1.
func exponent(x float64) int { return int(math.Floor(math.Log10(x) + 1e-7)) }

// Fixed returns x with the given number of decimals, and never as a negative zero. It first drops the last
// few bits, so that a value halfway between two decimals goes the same way on every machine.
func Fixed(x float64, decimals int) string {
	if math.IsNaN(x) || math.Abs(x) >= 1e15 {
		return Number(x)
	}
	if math.Abs(x)*math.Pow10(decimals) < 1e9 {
		x *= 1 + 1e-12
	}
	s := strconv.FormatFloat(x, 'f', decimals, 64)
	if strings.Trim(s, "-0.") == "" {
		return strings.TrimPrefix(s, "-")
	}
	return s
}

// Statistic returns a test statistic such as t or F: with two decimals, unless it is huge.
func Statistic(x float64) string {
	if math.Abs(x) >= 1e6 {
		return strconv.FormatFloat(x, 'g', 4, 64)
	}
	return Fixed(x, 2)
}

// Column returns the numbers with the same decimals: enough for five significant digits of the largest.
func Column(xs []float64) []string {
	largest := 0.0
	for _, x := range xs {
		if math.Abs(x) > largest && !math.IsInf(x, 0) {
			largest = math.Abs(x)
		}
	}
	cells := make([]string, len(xs))
	for i, x := range xs {
		cells[i] = Within(x, largest/10)
	}
	return cells
}

// P returns a p-value. It is never 0: past the range of float64 it is "<1e-300".
func P(p float64) string {
	switch {
	case p < 1e-300:
		return "<1e-300"
	case p < 0.001:
		return strconv.FormatFloat(p, 'e', 1, 64)
	}
	return Fixed(p, 4)
}

// PEquals returns "p = 0.0123" or "p < 1e-300", for use in a sentence.
func PEquals(p float64) string {
	if bound, ok := strings.CutPrefix(P(p), "<"); ok {
		return "p < " + bound
	}
	return "p = " + P(p)
}

// Percent returns a level such as 0.95 as "95%".
func Percent(level float64) string {
	return strconv.FormatFloat(100*level, 'g', 10, 64) + "%"
}

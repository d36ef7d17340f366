package dist

import (
	"fmt"
	"math"
	"testing"
)

// TestInvertTakesFewSteps counts evaluations: halving the bracket alone would also find each root, in about 50.
func TestInvertTakesFewSteps(t *testing.T) {
	const limit = 20
	count := func(what string, at func(float64) tails, start, least float64) {
		for _, p := range []float64{1e-300, 1e-100, 1e-15, 0.025, 0.5} {
			for _, target := range [][2]float64{{max(p, least), 1 - p}, {1 - p, p}} {
				calls := 0
				invert(func(x float64) tails { calls++; return at(x) }, target[0], target[1], start)
				if calls > limit {
					t.Errorf("%s: %d evaluations to find the tails %v", what, calls, target)
				}
			}
		}
	}
	// A symmetric distribution is never asked for less than 2⁻⁵³ in the middle, where p is next to ½.
	count("normal", foldedNormal, 1, 0x1p-53)
	for power := -2; power <= 12; power += 2 {
		df := math.Pow10(power)
		count(fmt.Sprint("t, ", df), StudentT{df}.folded, 1, 0x1p-53)
		count(fmt.Sprint("χ², ", df), ChiSquared{df}.scaled().tails, df, 0)
		count(fmt.Sprint("F, 5 and ", df), F{5, df}.scaled().tails, 1, 0)
	}
}

package dist

import "math"

// invert returns the x ≥ 0 at which a distribution has the tails lower and upper (step 7.5). It matches the
// smaller of the two, which is the one that has all its digits. The search begins at start.
//
// It is Newton's method on log(−log tail) as a function of log x. On those scales a tail like exp(−x) is a
// straight line and a tail like a power of x is a gentle curve, so a few steps go from ½ to 10⁻³⁰⁰. Every point
// tried narrows a bracket round the answer, and a step that would leave the bracket halves it instead.
func invert(at func(x float64) tails, lower, upper, start float64) float64 {
	const (
		smallest, largest = math.SmallestNonzeroFloat64, math.MaxFloat64
		closeEnough       = 1e-12 // the error left by a Newton step is about the square of the step
		maxSteps          = 100   // halving alone needs about 50
	)
	switch {
	case !(lower >= 0 && upper >= 0) || math.IsNaN(at(0).lower):
		return math.NaN()
	case lower == 0:
		return 0
	case upper == 0:
		return math.Inf(1)
	}

	left, right, x := 0.0, math.Inf(1), start
	for range maxSteps {
		t := at(x)
		tail, target, slope := t.lower, lower, t.slope
		if upper < lower {
			tail, target, slope = t.upper, upper, -t.slope
		}
		if (tail < target) == (upper < lower) {
			right = x
		} else {
			left = x
		}
		switch {
		case right <= smallest:
			return 0
		case left >= largest:
			return math.Inf(1)
		}

		step := log(log(target)/log(tail)) * log(tail) * (tail / slope)
		next := min(max(x*math.Exp(step), smallest), largest)
		switch {
		case math.Abs(next-x) <= closeEnough*x:
			return next
		case left < next && next < right:
			x = next
		default:
			x = math.Sqrt(max(left, smallest)) * math.Sqrt(min(right, largest))
		}
	}
	return x
}

// invertSymmetric returns the p quantile of an X that is symmetric about 0, given the tails of |X|. Whichever of
// those is the smaller is found from p with no rounding, even when p is next to 0, ½ or 1.
func invertSymmetric(folded func(x float64) tails, p float64) float64 {
	return math.Copysign(invert(folded, math.Abs(2*p-1), 2*min(p, 1-p), 1), p-0.5)
}

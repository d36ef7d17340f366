package dist

import "math"

// negligible is a relative change too small to show in a float64.
const negligible = 0x1p-56

// fraction returns the continued fraction of step 7.1,
//
//	xᵃ(1−x)ᵇ / (B(a,b) Iₓ(a,b)) = β₀ + α₁/(β₁ + α₂/(β₂ + …)),
//
// in the form that DiDonato and Morris gave it, with λ = a − (a+b)x in place of a difference that cancels.
//
// Cutting the fraction off after βₙ gives an estimate. Each estimate differs from the one before by a multiple
// of the previous difference, so they are summed from the top down until they stop changing. That takes some
// tens of terms; at the mean, when a and b are both large, it takes about 5·∛min(a,b).
func (p betaPoint) fraction() float64 {
	a, b, x, lambda := p.a, p.b, p.x(), p.lambda
	// terms returns αₙ and βₙ for n ≥ 1, with large factors paired off so that nothing overflows.
	terms := func(n float64) (alpha, beta float64) {
		below := a + (2*n - 1)
		w := (b - n) * x / below * n
		alpha = w * ((a + (n - 1)) / below) * ((a + b + (n - 1)) * x)
		beta = n + w + (a+n)/(below+2)*(lambda+1+n*(2-x))
		return alpha, beta
	}

	alpha, beta := terms(1)
	ratio := 1 / beta // of the last two estimates' denominators
	change := alpha * ratio
	estimate := a/(a+1)*(lambda+1) + change
	for n := 2.0; math.Abs(change) > negligible*math.Abs(estimate); n++ {
		alpha, beta = terms(n)
		next := 1 / (beta + alpha*ratio)
		change *= -alpha * ratio * next
		estimate += change
		ratio = next
	}
	return estimate
}

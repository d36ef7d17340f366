package dist

import "math"

// endless stands in for an infinite parameter of the incomplete beta. The limit is approached like 1/b, so by
// here it has been reached to the last bit.
const endless = 1e100

// IncompleteGamma returns the regularised incomplete gamma function (step 7.4),
//
//	P(a,x) = ∫₀ˣ tᵃ⁻¹e⁻ᵗ dt / Γ(a),
//
// as lower, and 1 − P(a,x) as upper. Each keeps its digits however small it is. Both are NaN unless a is
// positive and finite, and x ≥ 0.
//
// P(a,x) is the limit of I(a,b) at x/(x+b) as b grows, and it is computed as just that.
func IncompleteGamma(a, x float64) (lower, upper float64) {
	switch {
	case !(0 < a && a < math.Inf(1) && x >= 0):
		return math.NaN(), math.NaN()
	case math.IsInf(x, 1):
		return 1, 0
	}
	t := ratioPoint(a, endless, x, a).tails() // f = x/a makes af/(af+b) = x/(x+b)
	return t.lower, t.upper
}

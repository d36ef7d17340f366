package dist

import "math"

// IncompleteBeta returns the regularised incomplete beta function (step 7.1),
//
//	Iₓ(a,b) = ∫₀ˣ tᵃ⁻¹(1−t)ᵇ⁻¹ dt / B(a,b),
//
// as lower, and 1 − Iₓ(a,b) as upper. Each keeps its digits however small it is. Both are NaN unless a and b
// are positive, with a finite sum, and 0 ≤ x ≤ 1.
func IncompleteBeta(a, b, x float64) (lower, upper float64) {
	sum := a + b
	if !(a > 0 && b > 0 && sum < math.Inf(1) && 0 <= x && x <= 1) {
		return math.NaN(), math.NaN()
	}
	// Near the mean λ = a − (a+b)x cancels, so neither the sum nor the product may be rounded on the way.
	roundedAway := min(a, b) - (sum - max(a, b))
	lambda := math.FMA(-sum, x, a) - roundedAway*x
	t := betaPoint{a: a, b: b, u: x * (sum / a), v: (1 - x) * (sum / b), lambda: lambda}.tails()
	return t.lower, t.upper
}

// tails describes a distribution on either side of one point.
type tails struct {
	lower, upper float64 // the probabilities below and above the point
	slope        float64 // x times the density at x: how fast lower grows with log x, for the root finder
}

var (
	allAbove  = tails{lower: 0, upper: 1}
	allBelow  = tails{lower: 1, upper: 0}
	undefined = tails{math.NaN(), math.NaN(), math.NaN()}
)

// A betaPoint is the argument of Iₓ(a,b). It says three times over where x lies, measured from the mean
// x₀ = a/(a+b), because in floating point each of the three loses its digits where another keeps them.
type betaPoint struct {
	a, b   float64
	u      float64 // x/x₀, for x near 0
	v      float64 // (1−x)/(1−x₀), for x near 1
	lambda float64 // λ = (a+b)(x₀−x), for x near x₀
}

// ratioPoint returns the point x = af/(af+b) for the ratio f = top/bottom, which is how t, F and χ² meet the
// incomplete beta. It rounds neither x nor f, so that λ keeps its digits when f is near 1.
func ratioPoint(a, b, top, bottom float64) betaPoint {
	x0, y0 := a/(a+b), b/(a+b)
	mean := x0*top + y0*bottom
	return betaPoint{a: a, b: b, u: top / mean, v: bottom / mean, lambda: a * y0 * ((bottom - top) / mean)}
}

// x returns the point itself.
func (p betaPoint) x() float64 {
	return p.u * (p.a / (p.a + p.b))
}

// mirror returns the argument of I₁₋ₓ(b,a), which is 1 − Iₓ(a,b).
func (p betaPoint) mirror() betaPoint {
	return betaPoint{a: p.b, b: p.a, u: p.v, v: p.u, lambda: -p.lambda}
}

// tails returns Iₓ(a,b) and its complement. One tail is the kernel over the continued fraction (step 7.1). The
// other is found by subtraction, which is safe because that tail is never small (step 7.5).
func (p betaPoint) tails() tails {
	kernel := math.Exp(p.logKernel())
	switch {
	case min(p.a, p.b) > nearlyNormal:
		z := p.normalScore()
		return tails{normalCDF(z), normalCDF(-z), kernel}
	case p.onTheLeft():
		lower := min(kernel/p.fraction(), 1)
		return tails{lower, 1 - lower, kernel}
	default:
		upper := min(kernel/p.mirror().fraction(), 1)
		return tails{1 - upper, upper, kernel}
	}
}

// onTheLeft reports whether the lower tail is the one to compute. Its fraction is the quicker of the two when
// x < (a+1)/(a+b+2), that is when λ > 2x − 1. But a tiny a or b puts nearly all the probability on one side of
// that border, so then the border moves towards the mean, where λ = 0.
func (p betaPoint) onTheLeft() bool {
	border := 2*p.x() - 1
	if min(p.a, p.b) < 0.1 {
		border /= 10
	}
	return p.lambda > border
}

// nearlyNormal is the size of a and b past which the continued fraction would need too many terms at the mean,
// and the normal approximation is as good.
const nearlyNormal = 1e14

// normalScore returns the z with Φ(z) = Iₓ(a,b), for enormous a and b: the signed root of twice the deviance,
// plus a shift for the skewness.
func (p betaPoint) normalScore() float64 {
	shift := (p.b - p.a) / (p.a + p.b) / (3 * math.Sqrt(p.spread()))
	return math.Copysign(math.Sqrt(2*p.deviance()), -p.lambda) + shift
}

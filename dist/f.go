package dist

import "math"

// F is the distribution of (U/DF1)/(V/DF2), where U and V are independent χ² variables with DF1 and DF2 degrees
// of freedom (step 7.3). Both must be positive; +Inf gives the limit.
type F struct {
	DF1, DF2 float64
}

// PDF returns the density at f, which is xᵃ(1−x)ᵇ / (f B(a,b)) with a, b and x as for [F.CDF].
func (d F) PDF(f float64) float64 {
	return d.scaled().pdf(f)
}

// CDF returns P(F ≤ f) = Iₓ(a,b), where a = DF1/2, b = DF2/2 and x = af/(af+b) (step 7.3).
func (d F) CDF(f float64) float64 {
	return d.scaled().tails(f).lower
}

// Survival returns P(F > f), the p-value of an F test.
func (d F) Survival(f float64) float64 {
	return d.scaled().tails(f).upper
}

// Quantile returns the f with CDF(f) = p.
func (d F) Quantile(p float64) float64 {
	return invert(d.scaled().tails, p, 1-p, 1)
}

func (d F) scaled() scaledF {
	return scaledF{a: min(d.DF1/2, endless), b: min(d.DF2/2, endless), scale: 1}
}

// scaledF is the distribution of scale·F, where F has 2a and 2b degrees of freedom. F, t² and χ² are all of
// this kind, so their edge cases are settled here, once.
type scaledF struct {
	a, b, scale float64
}

func (d scaledF) valid() bool {
	return d.a > 0 && d.b > 0 && d.scale < math.Inf(1)
}

func (d scaledF) tails(x float64) tails {
	switch {
	case !d.valid() || math.IsNaN(x):
		return undefined
	case x <= 0:
		return allAbove
	case math.IsInf(x, 1):
		return allBelow
	}
	return ratioPoint(d.a, d.b, x, d.scale).tails()
}

func (d scaledF) pdf(x float64) float64 {
	switch {
	case !d.valid() || math.IsNaN(x):
		return math.NaN()
	case x < 0 || math.IsInf(x, 1):
		return 0
	case x == 0:
		// Near 0 the density is a multiple of xᵃ⁻¹, and when a = 1 the multiple is 1/scale.
		return math.Pow(0, d.a-1) / d.scale
	}
	// The kernel may underflow where the density does not, so divide by x before leaving logarithms.
	return math.Exp(ratioPoint(d.a, d.b, x, d.scale).logKernel() - log(x))
}

package dist

import "math"

// StudentT is the distribution of Z/√(V/DF), where Z is standard normal and V is an independent χ² variable
// with DF degrees of freedom (step 7.2). DF must be positive; +Inf gives the standard normal.
type StudentT struct {
	DF float64
}

// PDF returns the density at t, which is (1 + t²/ν)^(−(ν+1)/2) / (√ν B(½, ν/2)) with ν = DF.
func (d StudentT) PDF(t float64) float64 {
	if !(d.DF > 0) {
		return math.NaN()
	}
	nu := min(d.DF, endless)
	// The constant is written with Stirling's formula, for the reason given in step 7.5.
	logPeak := stirling((nu+1)/2) - stirling(nu/2) + (nu*math.Log1p(1/nu)-1)/2
	logBase := math.Log1p(t * t / nu)
	if math.IsInf(logBase, 1) { // t²/ν overflowed, so the 1 does not count
		logBase = 2*math.Log(math.Abs(t)) - math.Log(nu)
	}
	return math.Exp(logPeak-(nu+1)/2*logBase) / math.Sqrt(2*math.Pi)
}

// CDF returns P(T ≤ t). By symmetry that is P(T > −t).
func (d StudentT) CDF(t float64) float64 {
	return d.Survival(-t)
}

// Survival returns P(T > t). For t ≥ 0 that is half of P(|T| > t) = 1 − Iₓ(½, DF/2), where x = t²/(t²+DF)
// (step 7.2).
func (d StudentT) Survival(t float64) float64 {
	tail := d.folded(math.Abs(t)).upper / 2
	if t < 0 {
		return 1 - tail
	}
	return tail
}

// Quantile returns the t with CDF(t) = p.
func (d StudentT) Quantile(p float64) float64 {
	return invertSymmetric(d.folded, p)
}

// folded returns the tails of |T| at t ≥ 0. They are those of T², an F with 1 and DF degrees of freedom, at t².
func (d StudentT) folded(t float64) tails {
	const far = 1e150
	if t > far {
		// t² could overflow. But this far out the tail is a multiple of t^(−DF), to the last bit.
		upper := d.folded(far).upper * math.Pow(far/t, d.DF)
		return tails{1 - upper, upper, d.DF * upper}
	}
	square := F{DF1: 1, DF2: d.DF}.scaled().tails(t * t)
	return tails{square.lower, square.upper, 2 * square.slope} // log t² = 2 log t
}

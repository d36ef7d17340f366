package dist

// ChiSquared is the distribution of a sum of DF squared independent standard normal variables (step 7.4).
// DF must be positive and finite.
type ChiSquared struct {
	DF float64
}

// PDF returns the density at x, which is (x/2)ᵃ exp(−x/2) / (x Γ(a)) with a = DF/2.
func (d ChiSquared) PDF(x float64) float64 {
	return d.scaled().pdf(x)
}

// CDF returns P(X ≤ x), which is the incomplete gamma function P(DF/2, x/2) (step 7.4).
func (d ChiSquared) CDF(x float64) float64 {
	return d.scaled().tails(x).lower
}

// Survival returns P(X > x).
func (d ChiSquared) Survival(x float64) float64 {
	return d.scaled().tails(x).upper
}

// Quantile returns the x with CDF(x) = p.
func (d ChiSquared) Quantile(p float64) float64 {
	return invert(d.scaled().tails, p, 1-p, d.DF)
}

// scaled says that X/DF is an F whose denominator has so many degrees of freedom that it is constant.
func (d ChiSquared) scaled() scaledF {
	return scaledF{a: d.DF / 2, b: endless, scale: d.DF}
}

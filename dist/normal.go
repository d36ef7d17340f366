package dist

import "math"

// Normal is the normal distribution. Mean must be finite, and SD positive and finite: the standard normal is
// Normal{Mean: 0, SD: 1}.
type Normal struct {
	Mean, SD float64
}

// PDF returns the density at x, which is exp(−z²/2) / (SD √(2π)) with z = (x − Mean)/SD.
func (d Normal) PDF(x float64) float64 {
	return normalPDF((x-d.Mean)/d.sd()) / d.SD
}

// CDF returns P(X ≤ x).
func (d Normal) CDF(x float64) float64 {
	return normalCDF((x - d.Mean) / d.sd())
}

// Survival returns P(X > x), by symmetry and not as 1 − CDF (step 7.5).
func (d Normal) Survival(x float64) float64 {
	return normalCDF((d.Mean - x) / d.sd())
}

// Quantile returns the x with CDF(x) = p.
func (d Normal) Quantile(p float64) float64 {
	return d.Mean + d.sd()*invertSymmetric(foldedNormal, p)
}

// sd returns SD, or NaN if the parameters describe no distribution.
func (d Normal) sd() float64 {
	if math.Abs(d.Mean) < math.Inf(1) && 0 < d.SD && d.SD < math.Inf(1) {
		return d.SD
	}
	return math.NaN()
}

// normalPDF returns φ(z), the standard normal density.
func normalPDF(z float64) float64 {
	return math.Exp(-z*z/2) / math.Sqrt(2*math.Pi)
}

// normalCDF returns Φ(z), the probability that a standard normal Z is at most z.
func normalCDF(z float64) float64 {
	return math.Erfc(-z/math.Sqrt2) / 2
}

// foldedNormal returns the tails of |Z| at z ≥ 0.
func foldedNormal(z float64) tails {
	return tails{math.Erf(z / math.Sqrt2), math.Erfc(z / math.Sqrt2), 2 * z * normalPDF(z)}
}

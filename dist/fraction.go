package dist

import "math"

// fraction returns the continued fraction of step 7.1,
//
//	xᵃ(1−x)ᵇ / (B(a,b) Iₓ(a,b)) = β₀ + α₁/(β₁ + α₂/(β₂ + …)),
//
// in DiDonato and Morris's form, where λ = a − (a+b)x stands for the one difference that could cancel.
//
// Cut off after βₙ, it is a quotient Pₙ/Qₙ, where Pₙ = βₙPₙ₋₁ + αₙPₙ₋₂ and Qₙ follows the same rule. Both would
// overflow, so Lentz's method keeps only the factors by which they grow, and stops when those agree. That
// takes some tens of terms; at the mean, when a and b are both large, it takes about 5·∛min(a,b).
func (p betaPoint) fraction() float64 {
	const (
		settled  = 0x1p-51
		maxTerms = 1e6 // never reached, since a or b is below nearlyNormal
	)
	a, b, x, lambda := p.a, p.b, p.x(), p.lambda
	value := a / (a + 1) * (lambda + 1) // β₀
	growP, growQ := value, math.Inf(1)  // Pₙ/Pₙ₋₁ and Qₙ/Qₙ₋₁, from P₋₁ = Q₀ = 1 and Q₋₁ = 0
	for n := 1.0; n < maxTerms; n++ {
		// Large factors are paired off, so that nothing overflows.
		m := a + (2*n - 1)
		w := (b - n) * x / m * n
		alpha := w * ((a + (n - 1)) / m) * ((a + b + (n - 1)) * x)
		beta := n + w + (a+n)/(m+2)*(lambda+1+n*(2-x))

		growP, growQ = beta+alpha/growP, beta+alpha/growQ
		change := growP / growQ
		value *= change
		if !(math.Abs(change-1) > settled) {
			break
		}
	}
	return value
}

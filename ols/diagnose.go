package ols

import (
	"math"
	"slices"
)

// Leverages returns the diagonal of H (step 4.9): hᵢ = xᵢᵀ(XᵀX)⁻¹xᵢ is the weight of Yᵢ in its own fitted value.
// They add up to k+1. At hᵢ = 1 the fit passes through row i, whatever Yᵢ is.
func (d *Design) Leverages() []float64 { return slices.Clone(d.leverages()) }

// findLeverages computes each hᵢ as ‖R⁻ᵀxᵢ‖², so that H is never formed.
func (d *Design) findLeverages() []float64 {
	h, nearlyOne := d.z.SolvedSquares(d.r), 1-d.leverageError()
	for i := range h {
		if h[i] >= nearlyOne {
			h[i] = 1
		}
	}
	return h
}

// Studentized returns rᵢ/(σ̂₍ᵢ₎√(1−hᵢ)) for each row, where σ̂₍ᵢ₎ comes from the fit without row i (step 4.9).
// Each follows Student's t with n−k−2 degrees of freedom. It is infinite if the other rows fit perfectly.
func (m *Model) Studentized() []float64 {
	h, df := m.leverages(), float64(m.DF()-1)
	return tabulate(m.N(), func(i int) float64 {
		if h[i] == 1 || df < 1 || m.Perfect() {
			return math.NaN()
		}
		r := m.residuals.At(i, 0)
		ssrWithout := m.SSR() - r*r/(1-h[i])
		if ssrWithout <= 16*rounding*m.SSR()/(1-h[i])+m.rounding*m.rounding {
			return math.Copysign(math.Inf(1), r)
		}
		return r / math.Sqrt(ssrWithout/df*(1-h[i]))
	})
}

// OutlierBound returns the size that, in a correct model, some studentized residual exceeds with a chance of
// at most α. It is Bonferroni's: each of the n rows is tested at level α/n (step 4.9).
func (d *Design) OutlierBound(α float64) float64 {
	return criticalT(d.DF()-1, 1-α/float64(d.N()))
}

// Cooks returns Cook's distance rᵢ²hᵢ / ((k+1)σ̂²(1−hᵢ)²) for each row: how far all the fitted values move when
// row i is left out (step 4.9).
func (m *Model) Cooks() []float64 {
	h, scale := m.leverages(), float64(len(m.b))*m.Sigma2()
	return tabulate(m.N(), func(i int) float64 {
		r := m.residuals.At(i, 0)
		return ratio(r*r*h[i], scale*(1-h[i])*(1-h[i]))
	})
}

// VIF returns each slope's variance inflation factor 1/(1−Rⱼ²), where Rⱼ² is that of xⱼ on the other
// predictors (step 4.9). It equals (XᵀX)⁻¹ⱼⱼ·Σ(xᵢⱼ−x̄ⱼ)², so it takes no further fit.
func (d *Design) VIF() []float64 {
	spreads := d.spreads()
	return tabulate(d.K(), func(j int) float64 { return math.Pow(d.sd[d.ones()+j]*spreads[j], 2) })
}

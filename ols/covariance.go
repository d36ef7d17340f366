package ols

import (
	"math"
	"slices"

	"example.com/regress/matrix"
)

// C returns the (k+1)×n matrix C = (XᵀX)⁻¹Xᵀ, for which B = CY (step 3.1). Of all the matrices that give an
// unbiased estimate, it gives the least variance (step 3.5). With X = QR, it is R⁻¹Qᵀ.
func (d *Design) C() *matrix.Dense {
	return d.q().Mul(d.root.T()).T()
}

// Weights returns (XᵀX)⁻¹x for one row of predictors: that row's column of C, without the others (step 3.1).
func (d *Design) Weights(x []float64) *matrix.Dense {
	z := slices.Concat([]float64{1}[:d.ones()], x)
	for j, mean := range d.z.Centres() {
		z[j] -= mean
	}
	return d.root.Mul(matrix.FromColumns(matrix.SolveLower(d.r.T(), z)))
}

// XtXInverse returns (XᵀX)⁻¹, which is also CCᵀ (step 3.4). With XᵀX = RᵀR, it is R⁻¹R⁻ᵀ.
func (d *Design) XtXInverse() *matrix.Dense {
	return d.root.Mul(d.root.T())
}

// Covariance returns the estimate of Cov(B) = σ²(XᵀX)⁻¹, whose entry (i, j) is Cov(Bᵢ,Bⱼ) (steps 3.3 and 3.4).
func (m *Model) Covariance() *matrix.Dense {
	return m.XtXInverse().Scale(m.Sigma2())
}

// Sigma2 returns σ̂² = SS_R/(n−k−1), the unbiased estimate of σ² (step 3.6).
func (m *Model) Sigma2() float64 {
	return m.SSR() / float64(m.DF())
}

// Sigma returns σ̂, the typical size of an error (step 3.6).
func (m *Model) Sigma() float64 {
	return math.Sqrt(m.Sigma2())
}

// StdErrors returns se(Bⱼ) = σ̂√(XᵀX)⁻¹ⱼⱼ, the square roots of the diagonal of Covariance (step 3.7).
func (m *Model) StdErrors() []float64 {
	return m.each(m.stdError)
}

func (m *Model) stdError(j int) float64 { return m.Sigma() * m.sd[j] }

// Bias returns E[B] − β = CZγ, when the truth has further predictors Z with coefficients γ (step 3.8).
func (d *Design) Bias(Z *matrix.Dense, γ []float64) []float64 {
	return d.C().MulVec(Z.MulVec(γ))
}

// each returns f(j) for each coefficient j.
func (d *Design) each(f func(j int) float64) []float64 {
	return tabulate(d.ones()+d.K(), f)
}

// tabulate returns f(0), …, f(n−1).
func tabulate(n int, f func(i int) float64) []float64 {
	values := make([]float64, n)
	for i := range values {
		values[i] = f(i)
	}
	return values
}

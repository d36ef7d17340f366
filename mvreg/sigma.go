package mvreg

import (
	"example.com/regress/matrix"
	"example.com/regress/ols"
)

// E returns Ξ̂ᵀΞ̂, the residuals' sums of squares and products. Any B other than B̂ would add a positive
// semidefinite matrix to it (step 5.3).
func (m *Model) E() *matrix.Dense { return m.e.Gram() }

// Sigma returns Σ̂ = Ξ̂ᵀΞ̂/(n−q−1), the unbiased estimate of Σ (step 5.6).
func (m *Model) Sigma() *matrix.Dense {
	return m.E().Scale(1 / float64(m.design.DF()))
}

// SigmaML returns Ξ̂ᵀΞ̂/n, the maximum-likelihood estimate of Σ, which is biased low (steps 5.3 and 5.6).
func (m *Model) SigmaML() *matrix.Dense {
	return m.E().Scale(1 / float64(m.design.N()))
}

// Correlations returns Σ̂ scaled to a unit diagonal: how the responses' errors move together (step 5.6).
func (m *Model) Correlations() *matrix.Dense {
	E, norms := m.E(), m.e.ColumnNorms()
	return matrix.New(m.P(), m.P(), func(i, j int) float64 { return E.At(i, j) / norms[i] / norms[j] })
}

// Blocks are the parts of S, the sample covariance matrix of the responses and the predictors together.
type Blocks struct {
	Syy, Syx *matrix.Dense // p×p and p×q
	Sxy, Sxx *matrix.Dense // q×p and q×q
}

// S returns the sample covariance of the columns of [Y x], in blocks. The slopes in B̂ are Sxx⁻¹Sxy (step 5.7).
func (m *Model) S() Blocks {
	n, p, q := m.design.N(), m.P(), m.design.K()
	R := matrix.Centre(matrix.Beside(m.y, m.predictors())).Triangle()
	// Below the row that belongs to the ones, R is the triangle of the deviations from the means.
	S := R.Slice(1, 1+p+q, 1, 1+p+q).Gram().Scale(1 / float64(n-1))
	return Blocks{
		Syy: S.Slice(0, p, 0, p), Syx: S.Slice(0, p, p, p+q),
		Sxy: S.Slice(p, p+q, 0, p), Sxx: S.Slice(p, p+q, p, p+q),
	}
}

// H returns the explained sums of squares and products, (n−1)SyxSxx⁻¹Sxy. It is the hypothesis matrix for all
// slopes, and E + H = (n−1)Syy (step 5.9).
func (m *Model) H() *matrix.Dense { return m.effects().Gram() }

// effects returns the q×p matrix G with GᵀG = H.
func (m *Model) effects() *matrix.Dense { return m.columns((*ols.Model).Effects) }

package ols

import (
	"math"
	"slices"

	"example.com/regress/matrix"
)

// Fitted returns XB, the projection of Y onto the columns of X (step 2.6).
func (m *Model) Fitted() []float64 { return m.tidy(m.z.MulVec(m.b)) }

// Residuals returns r = Y − XB, which is at right angles to every column of X (step 2.6).
func (m *Model) Residuals() []float64 { return m.residuals.Column(0) }

// ResidualColumn returns r as an n×1 matrix, which needs no copy.
func (m *Model) ResidualColumn() *matrix.Dense { return m.residuals }

// H returns the hat matrix X(XᵀX)⁻¹Xᵀ = QQᵀ, which takes Y to XB (step 2.6). It is n×n, so it is for small
// examples: nothing else uses it.
func (d *Design) H() *matrix.Dense {
	Q := d.q()
	return Q.Mul(Q.T())
}

// SSR returns the residual sum of squares SS_R = rᵀr (step 2.7). It equals YᵀY − BᵀXᵀY, but that difference
// cancels in floating point.
func (m *Model) SSR() float64 { return m.ssr }

// Effects returns the fit's departure from Ȳ, in coordinates along k perpendicular axes: one for each
// predictor, after those before it. Their squares add up to the explained sum of squares (step 2.8).
func (m *Model) Effects() []float64 { return slices.Clone(m.effects) }

// Explained returns the explained sum of squares Σ(Ŷᵢ−Ȳ)², or ΣŶᵢ² without an intercept (step 2.8).
func (m *Model) Explained() float64 { return matrix.Dot(m.effects, m.effects) }

// Total returns the total sum of squares Σ(Yᵢ−Ȳ)² = explained + SS_R, or ΣYᵢ² without an intercept (step 2.8).
func (m *Model) Total() float64 { return m.Explained() + m.SSR() }

// RSquared returns R² = 1 − SS_R/total (step 2.8). It is written explained/total, which is equal, and keeps
// the digits of a small R².
func (m *Model) RSquared() float64 { return m.Explained() / m.Total() }

// AdjustedRSquared returns 1 − σ̂² / (total/(n−1)), which charges for each predictor (step 2.8).
func (m *Model) AdjustedRSquared() float64 {
	if m.K() == 0 {
		return m.RSquared()
	}
	return 1 - m.Sigma2()/(m.Total()/float64(m.DF()+m.K()))
}

// Leftover returns what the other columns of X leave of column j: its residuals on them. Bⱼ is the slope of
// Y on this alone (step 2.9). It is row j of C, divided by (XᵀX)⁻¹ⱼⱼ.
func (d *Design) Leftover(j int) []float64 {
	return d.z.MulVec(matrix.SolveUpper(d.r, d.root.Scale(1/(d.sd[j]*d.sd[j])).Row(j)))
}

// Standardised returns Bⱼ·sd(xⱼ)/sd(Y), the slopes if every variable were measured in its own standard
// deviations (step 2.9). The intercept has none. Without one, spread is measured from 0, as it is for R².
func (m *Model) Standardised() []float64 {
	standardised := slices.Repeat([]float64{math.NaN()}, m.ones())
	for j, spread := range m.spreads() {
		standardised = append(standardised, m.coefficients[m.ones()+j]*spread/math.Sqrt(m.Total()))
	}
	return standardised
}

// spreads returns √Σ(xᵢⱼ−x̄ⱼ)² for each predictor: the length of its column of R, below the intercept's row.
func (d *Design) spreads() []float64 {
	return d.r.Slice(d.ones(), d.r.Rows(), d.ones(), d.r.Cols()).ColumnNorms()
}

// Vertex returns the x at which B_linear·x + B_square·x² peaks or bottoms out, given the indices of those two
// coefficients. A model that is linear in β can still bend in x (step 2.1).
func (m *Model) Vertex(linear, square int) float64 {
	return ratio(-m.coefficients[linear], 2*m.coefficients[square])
}

// ratio returns a/b, or NaN if b is 0.
func ratio(a, b float64) float64 {
	if b == 0 {
		return math.NaN()
	}
	return a / b
}

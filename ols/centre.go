package ols

import (
	"math"

	"example.com/regress/matrix"
)

// A predictor far from 0, such as a year or a timestamp, is nearly parallel to the column of ones, and that
// costs digits. So a design works on Z = [1, x − x̄], which has the same fits and the same slopes (step 6.7).
// If Zb = XB, only the intercepts differ: B₀ = b₀ − x̄ᵀb. This file goes between the two.

// centre returns Z. Without an intercept a shift would change the model, so Z is X.
func (s settings) centre(x *matrix.Dense) matrix.Centred {
	if s.intercept {
		return matrix.Centre(x)
	}
	return matrix.Uncentred(x, false)
}

// uncentre converts each column of A from coefficients of Z to coefficients of X (step 6.7).
func (d *Design) uncentre(A *matrix.Dense) *matrix.Dense {
	return matrix.Generate(A.Rows(), A.Cols(), func(j int, column []float64) {
		copy(column, d.z.Uncentre(matrix.Widen(A.Column(j))))
	})
}

// centreEquations restates LB in terms of b, by putting b₀ − x̄ᵀb for B₀.
func (d *Design) centreEquations(L *matrix.Dense) *matrix.Dense {
	means := d.z.Centres()
	return matrix.New(L.Rows(), L.Cols(), func(i, j int) float64 { return L.At(i, j) - L.At(i, 0)*means[j] })
}

// uncentredNorms returns the lengths of X's columns: ‖x‖² = ‖x − x̄‖² + nx̄².
func (d *Design) uncentredNorms() []float64 {
	centred, means := d.r.ColumnNorms(), d.z.Centres()
	return d.each(func(j int) float64 { return math.Hypot(centred[j], math.Sqrt(float64(d.N()))*means[j]) })
}

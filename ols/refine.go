package ols

import "example.com/regress/matrix"

// maxRefinements is reached only when the columns are all but dependent. Ordinary data takes one pass.
const maxRefinements = 12

// refine improves a solution b of the normal equations (step 6.7). Its error δ solves RᵀRδ = Zᵀr, where
// r = y − Zb. With r and Zᵀr found in twice the precision, δ has nearly as many correct digits as b had, so
// each pass adds that many again. It stops when the last δ no longer moves the residuals.
func (d *Design) refine(y *matrix.Dense, start []float64) (b []matrix.Twice, r *matrix.Dense) {
	b = matrix.Widen(start)
	floor := matrix.Epsilon * matrix.Norm(d.r.MulVec(start)) // for a fit with no residuals at all
	for range maxRefinements {
		var Ztr []float64
		r, Ztr = d.z.Residual(y, b)
		δ := d.solveNormal(Ztr)
		for j := range b {
			b[j] = b[j].Add(δ[j])
		}
		if matrix.Norm(d.r.MulVec(δ)) <= 1e-12*max(r.ColumnNorms()[0], floor) {
			break
		}
	}
	return b, r
}

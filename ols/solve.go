package ols

import (
	"fmt"

	"example.com/regress/matrix"
)

// SumOfSquares returns Σ(Yᵢ − b₀ − b₁xᵢ₁ − … − b_k xᵢₖ)², for any coefficients b (step 2.2). B is the b that
// makes it least.
func (d *Design) SumOfSquares(y, b []float64) float64 {
	miss := matrix.FromColumns(y).Sub(d.X().Mul(matrix.FromColumns(b)))
	return miss.Gram().At(0, 0)
}

// NormalEquations returns the two sides of XᵀXB = XᵀY, which says that every partial derivative of the sum
// of squares is zero at B (step 2.3).
func (d *Design) NormalEquations(y []float64) (XtX *matrix.Dense, XtY []float64) {
	X := d.X()
	return X.T().Mul(X), X.T().MulVec(y)
}

// A Method is a way to solve the normal equations. On paper all three give B = (XᵀX)⁻¹XᵀY. In floating point
// the two that form XᵀX lose twice as many digits (step 6.6), and they are kept plain to show it.
type Method int

const (
	QR       Method = iota // R from Householder's QR of the centred X, then refinement
	Cholesky               // R = Lᵀ from XᵀX = LLᵀ
	Inverse                // the formula as it is written
)

func (method Method) String() string { return [...]string{"qr", "cholesky", "inverse"}[method] }

// solveByInverse returns B = (XᵀX)⁻¹XᵀY (step 2.4).
func (d *Design) solveByInverse(y *matrix.Dense) []float64 {
	return d.XtXInverse().MulVec(d.z.TMul(y))
}

// solveByCholesky solves RᵀRB = XᵀY, and inverts nothing (step 2.4).
func (d *Design) solveByCholesky(y *matrix.Dense) []float64 {
	return d.solveNormal(d.z.TMul(y))
}

// solveByQR solves the same equations with the R of X = QR, found without forming XᵀX (step 6.4), and then
// refines the answer (step 6.7). It returns the residuals too, since refinement has found them.
func (d *Design) solveByQR(y *matrix.Dense) (b []matrix.Twice, r *matrix.Dense) {
	return d.refine(y, d.solveNormal(d.z.TMul(y)))
}

// solveNormal solves RᵀRb = v as two triangular systems (step 6.1).
func (d *Design) solveNormal(v []float64) []float64 {
	return matrix.SolveUpper(d.r, matrix.SolveLower(d.r.T(), v))
}

// solve returns the coefficients of Z and the residuals, by the design's method.
func (d *Design) solve(y *matrix.Dense) (b []matrix.Twice, r *matrix.Dense) {
	switch d.method {
	case Inverse:
		b = matrix.Widen(d.solveByInverse(y))
	case Cholesky:
		b = matrix.Widen(d.solveByCholesky(y))
	default:
		return d.solveByQR(y)
	}
	r, _ = d.z.Residual(y, b)
	return b, r
}

// byCholesky returns the design of the two plain methods: Z is X itself, and R is Lᵀ (step 6.2).
func (d *Design) byCholesky() (*Design, error) {
	L, err := matrix.Cholesky(d.X().Gram())
	if err != nil {
		return nil, fmt.Errorf("%w: forming XᵀX has lost every digit (%w): use the qr method", ErrIllConditioned, err)
	}
	plain := newDesign(d.settings, d.x, matrix.Uncentred(d.x, d.intercept), L.T())
	plain.byQR, d.method = d, QR
	return plain, nil
}

package ols

import (
	"cmp"
	"slices"

	"example.com/regress/matrix"
)

// A Model is the least-squares fit of one response on a design.
type Model struct {
	*Design
	response     string
	coefficients []float64     // B
	b            []float64     // the same fit, as coefficients of Z
	effects      []float64     // see Effects
	residuals    *matrix.Dense // r, as a column
	ssr          float64       // rᵀr
	rounding     float64       // see Rounding
	byQR         *Model        // for the other methods, the default fit
	exact        bool          // rounded from an Exact
}

// Fit returns the least-squares fit of y on an intercept and the columns of x.
func Fit(x *matrix.Dense, y []float64, options ...Option) (*Model, error) {
	d, err := NewDesign(x, options...)
	if err != nil {
		return nil, err
	}
	return d.Fit(y)
}

// Fit returns the least-squares fit of y.
func (d *Design) Fit(y []float64) (*Model, error) {
	return d.fit(matrix.FromColumns(y), d.responseName(0, 1))
}

// FitColumn returns the least-squares fit of column j of Y, under that column's name.
func (d *Design) FitColumn(Y *matrix.Dense, j int) (*Model, error) {
	return d.fit(Y.Slice(0, Y.Rows(), j, j+1), d.responseName(j, Y.Cols()))
}

func (d *Design) fit(y *matrix.Dense, name string) (*Model, error) {
	yNorm := y.ColumnNorms()[0]
	if err := cmp.Or(checkLength(d.N(), y.Rows(), name), checkColumn(name, y, 0, yNorm)); err != nil {
		return nil, err
	}
	b, r := d.solve(y)
	m := &Model{Design: d, response: name, coefficients: d.z.Uncentre(b), b: matrix.Round(b), residuals: r}
	m.effects = d.r.MulVec(m.b)[d.ones():]
	m.ssr = r.Gram().At(0, 0)
	if d.method == QR {
		m.discardRounding(yNorm)
	} else {
		best, _ := d.byQR.fit(y, name) // y has passed its checks
		m.discardLike(best)
	}
	return m, nil
}

// Response returns the response's name.
func (m *Model) Response() string { return m.response }

// Coefficients returns B = (XᵀX)⁻¹XᵀY (step 2.4), the unbiased estimate of β (step 3.2).
func (m *Model) Coefficients() []float64 { return slices.Clone(m.coefficients) }

// Excess returns ‖X(b−B)‖², by which the sum of squares of any other coefficients b exceeds SS_R (step 2.5).
func (m *Model) Excess(b []float64) float64 {
	move := matrix.FromColumns(b).Sub(matrix.FromColumns(m.coefficients))
	return m.X().Mul(move).Gram().At(0, 0)
}

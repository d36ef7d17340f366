package mvreg

import (
	"cmp"
	"fmt"

	"example.com/regress/matrix"
	"example.com/regress/ols"
)

// A Model is the least-squares fit of Y = XB + Ξ (step 5.1): one design, and one fit for each response.
type Model struct {
	design    *ols.Design
	y         *matrix.Dense
	responses []*ols.Model
	e         *matrix.Dense // the triangle of the residuals: eᵀe = E
}

// Fit returns the fit of the n×p matrix Y on an intercept and the columns of x. Column j of B̂ = (XᵀX)⁻¹XᵀY
// involves only column j of Y, so each response is fitted on its own (step 5.2).
func Fit(x, Y *matrix.Dense, options ...ols.Option) (*Model, error) {
	design, err := ols.NewDesign(x, options...)
	if err != nil {
		return nil, err
	}
	return FitDesign(design, Y)
}

// FitDesign is Fit, on a design that is already factored.
func FitDesign(design *ols.Design, Y *matrix.Dense) (*Model, error) {
	return assemble(Y, func(j int) (*ols.Model, error) { return design.FitColumn(Y, j) })
}

var errNoResponse = fmt.Errorf("%w: Y has no columns: give at least one response", ols.ErrEmpty)

// assemble makes a model from the fit of each column of Y.
func assemble(Y *matrix.Dense, fit func(j int) (*ols.Model, error)) (*Model, error) {
	if Y.Cols() == 0 {
		return nil, errNoResponse
	}
	m, errs := &Model{y: Y, responses: make([]*ols.Model, Y.Cols())}, make([]error, Y.Cols())
	matrix.InParallel(Y.Cols(), 8*Y.Rows(), func(j int) { m.responses[j], errs[j] = fit(j) })
	if err := cmp.Or(errs...); err != nil {
		return nil, err
	}
	m.design = m.responses[0].Design
	m.e = matrix.Triangle(m.Residuals())
	return m, nil
}

// Design returns what the responses share: X, and all that follows from it.
func (m *Model) Design() *ols.Design { return m.design }

// Y returns the n×p matrix of the responses (step 5.1).
func (m *Model) Y() *matrix.Dense { return m.y }

// predictors returns X without its ones.
func (m *Model) predictors() *matrix.Dense {
	X := m.design.X()
	return X.Slice(0, X.Rows(), X.Cols()-m.design.K(), X.Cols())
}

// P returns p, the number of responses.
func (m *Model) P() int { return len(m.responses) }

// Response returns the fit of response j alone (step 5.2).
func (m *Model) Response(j int) *ols.Model { return m.responses[j] }

// Coefficients returns the (q+1)×p matrix B̂ = (XᵀX)⁻¹XᵀY (step 5.2). It makes (Y−XB)ᵀ(Y−XB) least in trace and
// in determinant, and is the maximum-likelihood estimate of B (step 5.3).
func (m *Model) Coefficients() *matrix.Dense { return m.columns((*ols.Model).Coefficients) }

// Covariance returns the estimate of σᵢⱼ(XᵀX)⁻¹, the covariance of columns i and j of B̂ (step 5.4).
func (m *Model) Covariance(i, j int) *matrix.Dense {
	return m.design.XtXInverse().Scale(m.Sigma().At(i, j))
}

// Fitted returns Ŷ = XB̂ (step 5.5).
func (m *Model) Fitted() *matrix.Dense { return m.columns((*ols.Model).Fitted) }

// Residuals returns Ξ̂ = Y − Ŷ (step 5.5).
func (m *Model) Residuals() *matrix.Dense {
	var columns []*matrix.Dense
	for _, response := range m.responses {
		columns = append(columns, response.ResidualColumn())
	}
	return matrix.Beside(columns...)
}

// columns returns the matrix whose column j is that result of response j.
func (m *Model) columns(result func(*ols.Model) []float64) *matrix.Dense {
	var columns []*matrix.Dense
	for _, response := range m.responses {
		columns = append(columns, matrix.FromColumns(result(response)))
	}
	return matrix.Beside(columns...)
}

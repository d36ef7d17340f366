package mvreg

import (
	"example.com/regress/matrix/exact"
	"example.com/regress/ols"
)

// Exact is a fit in fractions, with each formula just as the book has it. A matrix that does not exist is nil.
type Exact struct {
	x, y      *exact.Matrix
	responses []*ols.Exact
}

// FitExact returns the fit of Y on an intercept and the columns of x. It is for small data.
func FitExact(x, Y *exact.Matrix, options ...ols.Option) (*Exact, error) {
	if Y.Cols() == 0 {
		return nil, errNoResponse
	}
	first, err := ols.FitExact(x, Y, options...)
	if err != nil {
		return nil, err
	}
	e := &Exact{x, Y, []*ols.Exact{first}}
	for j := 1; j < Y.Cols(); j++ {
		response, _ := first.FitColumn(Y, j) // it is as long as the first
		e.responses = append(e.responses, response)
	}
	return e, nil
}

// Y returns Y (step 5.1).
func (e *Exact) Y() *exact.Matrix { return e.y }

// Response returns the fit of response j alone (step 5.2).
func (e *Exact) Response(j int) *ols.Exact { return e.responses[j] }

// Coefficients returns B̂ = (XᵀX)⁻¹XᵀY (step 5.2).
func (e *Exact) Coefficients() *exact.Matrix {
	first := e.responses[0]
	return first.XtXInverse().Mul(first.X().T().Mul(e.y))
}

// Fitted returns Ŷ = XB̂ (step 5.5).
func (e *Exact) Fitted() *exact.Matrix { return e.responses[0].X().Mul(e.Coefficients()) }

// Residuals returns Ξ̂ = Y − Ŷ (step 5.5).
func (e *Exact) Residuals() *exact.Matrix { return e.y.Sub(e.Fitted()) }

// E returns Ξ̂ᵀΞ̂ (step 5.6).
func (e *Exact) E() *exact.Matrix { return e.Residuals().Gram() }

// Sigma returns Σ̂ = Ξ̂ᵀΞ̂/(n−q−1) (step 5.6).
func (e *Exact) Sigma() *exact.Matrix { return over(e.E(), e.responses[0].DF()) }

// SigmaML returns Ξ̂ᵀΞ̂/n (step 5.6).
func (e *Exact) SigmaML() *exact.Matrix { return over(e.E(), e.y.Rows()) }

// S returns the blocks of the sample covariance (step 5.7).
func (e *Exact) S() (Syy, Syx, Sxy, Sxx *exact.Matrix) {
	y, x, n := e.y.Deviations(), e.x.Deviations(), e.y.Rows()
	return over(y.Gram(), n-1), over(y.T().Mul(x), n-1), over(x.T().Mul(y), n-1), over(x.Gram(), n-1)
}

// CanonicalProduct returns Syy⁻¹SyxSxx⁻¹Sxy, whose largest eigenvalue is r₁² (step 5.8).
func (e *Exact) CanonicalProduct() *exact.Matrix {
	Syy, Syx, Sxy, Sxx := e.S()
	if Syy == nil || !e.responses[0].HasIntercept() || Syy.Det().Sign() == 0 {
		return nil
	}
	return Syy.Inverse().Mul(Syx).Mul(Sxx.Inverse()).Mul(Sxy)
}

// Rounded returns the fit as a [Model], for what needs eigenvalues or a distribution.
func (e *Exact) Rounded() (*Model, error) {
	return assemble(e.y.Dense(), func(j int) (*ols.Model, error) { return e.responses[j].Rounded() })
}

// over returns A/divisor.
func over(A *exact.Matrix, divisor int) *exact.Matrix {
	if divisor == 0 {
		return nil
	}
	return A.Scale(exact.Quo(exact.Int(1), exact.Int(divisor)))
}

package ols

import (
	"cmp"
	"math"
	"math/big"

	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
)

// Exact is a fit in fractions. With no rounding to fear, each formula is just as the book has it, so this is
// what the floating-point code is held to. A quantity that does not exist is nil.
type Exact struct {
	settings
	response               string
	x, y, inverse, b, rest *exact.Matrix // X, Y, (XᵀX)⁻¹, B and r
}

// FitExact returns the fit of the column y on an intercept and the columns of x. Its time grows with the
// length of the fractions, so it is for small data.
func FitExact(x, y *exact.Matrix, options ...Option) (*Exact, error) {
	s, err := newSettings(x.Rows(), x.Cols(), options)
	if err != nil {
		return nil, err
	}
	X := exact.Beside(exact.Ones(x.Rows()).Slice(0, x.Rows(), 0, s.ones()), x)
	e := &Exact{settings: s, x: X, inverse: X.Gram().Inverse()}
	if e.inverse == nil {
		return nil, e.dependency()
	}
	return e.FitColumn(y, 0)
}

// FitColumn returns the fit of column j of Y on the same X.
func (e Exact) FitColumn(Y *exact.Matrix, j int) (*Exact, error) {
	e.response, e.y = e.responseName(j, Y.Cols()), Y.Column(j)
	if err := checkLength(e.x.Rows(), Y.Rows(), e.response); err != nil {
		return nil, err
	}
	e.b = e.inverse.Mul(e.x.T().Mul(e.y))
	e.rest = e.y.Sub(e.Fitted())
	return &e, nil
}

// X returns X (step 2.1).
func (e *Exact) X() *exact.Matrix { return e.x }

// Coefficients returns B = (XᵀX)⁻¹XᵀY (step 2.4).
func (e *Exact) Coefficients() *exact.Matrix { return e.b }

// Fitted returns XB (step 2.6).
func (e *Exact) Fitted() *exact.Matrix { return e.x.Mul(e.b) }

// Residuals returns r = Y − XB (step 2.6).
func (e *Exact) Residuals() *exact.Matrix { return e.rest }

// SSR returns SS_R = rᵀr (step 2.7).
func (e *Exact) SSR() *big.Rat { return e.rest.Gram().At(0, 0) }

// Total returns Σ(Yᵢ−Ȳ)², or ΣYᵢ² without an intercept (step 2.8).
func (e *Exact) Total() *big.Rat {
	if e.intercept {
		return e.y.Deviations().Gram().At(0, 0)
	}
	return e.y.Gram().At(0, 0)
}

// Explained returns total − SS_R (step 2.8).
func (e *Exact) Explained() *big.Rat { return exact.Sub(e.Total(), e.SSR()) }

// RSquared returns R² = explained/total (step 2.8).
func (e *Exact) RSquared() *big.Rat { return exact.Quo(e.Explained(), e.Total()) }

// AdjustedRSquared returns 1 − σ̂² / (total/(n−1)) (step 2.8).
func (e *Exact) AdjustedRSquared() *big.Rat {
	share := exact.Quo(e.Sigma2(), exact.Quo(e.Total(), exact.Int(e.x.Rows()-e.ones())))
	if share == nil {
		return nil
	}
	return exact.Sub(exact.Int(1), share)
}

// C returns C = (XᵀX)⁻¹Xᵀ (step 3.1).
func (e *Exact) C() *exact.Matrix { return e.inverse.Mul(e.x.T()) }

// XtXInverse returns (XᵀX)⁻¹ (step 3.4).
func (e *Exact) XtXInverse() *exact.Matrix { return e.inverse }

// DF returns n−k−1 (step 3.6).
func (e *Exact) DF() int { return e.x.Rows() - e.x.Cols() }

// Sigma2 returns σ̂² = SS_R/(n−k−1) (step 3.6).
func (e *Exact) Sigma2() *big.Rat { return exact.Quo(e.SSR(), exact.Int(e.DF())) }

// Covariance returns σ̂²(XᵀX)⁻¹ (step 3.4).
func (e *Exact) Covariance() *exact.Matrix {
	if e.DF() == 0 {
		return nil
	}
	return e.inverse.Scale(e.Sigma2())
}

// OverallF returns F = (explained/k)/σ̂² (step 4.7).
func (e *Exact) OverallF() *big.Rat {
	return exact.Quo(exact.Quo(e.Explained(), exact.Int(len(e.predictors))), e.Sigma2())
}

// Predict returns the fit xᵀB and the leverage xᵀ(XᵀX)⁻¹x at one row of predictors (step 4.8).
func (e *Exact) Predict(point *exact.Matrix) (fit, leverage *big.Rat) {
	xT := exact.Beside(exact.Ones(1).Slice(0, 1, 0, e.ones()), point)
	return xT.Mul(e.b).At(0, 0), xT.Mul(e.inverse).Mul(xT.T()).At(0, 0)
}

// dependency writes the first column that elimination finds dependent in terms of those before it.
func (e *Exact) dependency() error {
	XtX := e.x.Gram()
	_, j := XtX.Eliminate()
	c := XtX.Slice(0, j, 0, j).Inverse().Mul(XtX.Slice(0, j, j, j+1)).Dense().Column(0)
	err := &DependentError{Column: e.Names()[j], Weights: c[e.ones():], Earlier: e.predictors[:j-e.ones()]}
	if e.intercept {
		err.Constant = c[0]
	}
	return err
}

// Rounded returns the fit as a [Model], for what needs a square root or a distribution. Its parts are found
// in fractions and rounded last, so its coefficients, standard errors and R² are right to 15 digits however
// ill-conditioned X is.
func (e *Exact) Rounded() (*Model, error) {
	n, m := e.x.Rows(), e.x.Cols()
	x := e.x.Slice(0, n, e.ones(), m).Dense()
	columnsErr := checkVector(e.response, e.y.Dense().Column(0))
	for j, name := range e.predictors {
		columnsErr = cmp.Or(columnsErr, checkVector(name, x.Column(j)))
	}
	if columnsErr != nil {
		return nil, columnsErr
	}
	// The matrix I + shift takes B to b, and X(I − shift) is Z (step 6.7).
	z, I := e.centre(x), exact.Identity(m)
	shift := I.Column(0).Mul(exact.Vector(z.Centres()...).T())
	b := I.Add(shift).Mul(e.b)
	// Elimination takes ZᵀZ to U, which is R with row i multiplied by Rᵢᵢ = √Uᵢᵢ.
	U, _ := I.Sub(shift).T().Mul(e.x.Gram()).Mul(I.Sub(shift)).Eliminate()
	overRoot := func(A *exact.Matrix) *matrix.Dense {
		return matrix.New(m, A.Cols(), func(i, j int) float64 { return exact.Float(A.At(i, j)) / root(U.At(i, i)) })
	}
	s := e.settings
	s.method = QR
	d := newDesign(s, x, z, overRoot(U))
	d.sd = d.each(func(j int) float64 { return root(e.inverse.At(j, j)) })
	return &Model{
		Design: d, response: e.response, exact: true,
		coefficients: e.b.Dense().Column(0), b: b.Dense().Column(0), effects: overRoot(U.Mul(b)).Column(0)[e.ones():],
		residuals: e.rest.Dense(), ssr: exact.Float(e.SSR()),
	}, nil
}

func root(a *big.Rat) float64 { return math.Sqrt(exact.Float(a)) }

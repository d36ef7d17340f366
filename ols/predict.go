package ols

import (
	"fmt"
	"math"
	"slices"

	"example.com/regress/matrix"
)

// Points are values of the predictors at which to predict, ready for any model on their design.
type Points struct {
	design    *Design
	x         *matrix.Dense
	leverages []float64
}

// At returns the points that are the rows of x, which has the design's k columns.
func (d *Design) At(x *matrix.Dense) (*Points, error) {
	if x.Cols() != d.K() {
		return nil, fmt.Errorf("%w: the points have %d predictors and the model has %d", ErrLength, x.Cols(), d.K())
	}
	for j, norm := range x.ColumnNorms() {
		// A point may be as near to 0 as it likes, so its norm counts as at least 1.
		if err := checkColumn(d.predictors[j], x, j, max(norm, 1)); err != nil && x.Rows() > 0 {
			return nil, err
		}
	}
	return &Points{d, x, d.z.At(x).SolvedSquares(d.r)}, nil
}

// Leverages returns h = xᵀ(XᵀX)⁻¹x for each point x. The fit there has variance σ²h (step 4.8).
func (p *Points) Leverages() []float64 { return slices.Clone(p.leverages) }

// A Prediction has one entry for each point.
type Prediction struct {
	Fit       []float64 `json:"fit"`        // xᵀB
	MeanLower []float64 `json:"mean_lower"` // an interval for the mean response xᵀβ
	MeanUpper []float64 `json:"mean_upper"`
	Lower     []float64 `json:"lower"` // an interval for one new observation
	Upper     []float64 `json:"upper"`
}

// Predict returns the fit at each point, with intervals at a level such as 0.95 (step 4.8).
func (m *Model) Predict(at *Points, level float64) Prediction {
	return m.PredictWithin(at, m.CriticalT(level))
}

// PredictWithin returns the fit with intervals of t standard errors (step 4.8). The mean response lies in
// xᵀB ± tσ̂√h. A new observation brings an error of its own, and lies in xᵀB ± tσ̂√(1+h).
func (m *Model) PredictWithin(at *Points, t float64) Prediction {
	σ, h := m.Sigma(), at.leverages
	p := Prediction{Fit: m.tidy(m.z.At(at.x).MulVec(m.b))}
	p.MeanLower, p.MeanUpper = around(p.Fit, t, func(i int) float64 { return σ * math.Sqrt(h[i]) })
	p.Lower, p.Upper = around(p.Fit, t, func(i int) float64 { return σ * math.Sqrt(1+h[i]) })
	return p
}

// Outside reports, for each point, whether predicting there is extrapolation: whether it is past the range
// of a predictor, or has more leverage than any row of the data. The second catches a point whose values
// have each been seen, but never together.
func (p *Points) Outside() (byRange, byLeverage []bool) {
	byRange, byLeverage = make([]bool, p.x.Rows()), make([]bool, p.x.Rows())
	for j := range p.x.Cols() {
		least, greatest := p.design.Range(j)
		for i := range byRange {
			if x := p.x.At(i, j); x < least || x > greatest {
				byRange[i] = true
			}
		}
	}
	greatest := slices.Max(p.design.leverages()) * (1 + p.design.leverageError())
	for i, h := range p.leverages {
		byLeverage[i] = h > greatest
	}
	return byRange, byLeverage
}

// Range returns the least and the greatest value of predictor j, counting the predictors from 0.
func (d *Design) Range(j int) (least, greatest float64) { return d.x.Range(j) }

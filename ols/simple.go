package ols

import (
	"math"

	"example.com/regress/matrix"
)

// A Line is the fit of the model yᵢ = β₀ + β₁xᵢ + εᵢ (step 1.1), with the sums that gave it.
type Line struct {
	Intercept, Slope float64 // β̂₀ and β̂₁
	XMean, YMean     float64 // x̄ and ȳ
	Sxx, Sxy         float64 // Σ(xᵢ−x̄)² and Σ(xᵢ−x̄)(yᵢ−ȳ)
}

// Simple returns the least-squares line: β̂₁ = Sxy/Sxx and β̂₀ = ȳ − β̂₁x̄ (step 1.2).
func Simple(x, y []float64) (Line, error) {
	if err := checkPairs(x, y); err != nil {
		return Line{}, err
	}
	l := Line{XMean: matrix.Mean(x), YMean: matrix.Mean(y)}
	for i := range x {
		l.Sxx += (x[i] - l.XMean) * (x[i] - l.XMean)
		l.Sxy += (x[i] - l.XMean) * (y[i] - l.YMean)
	}
	if math.Sqrt(l.Sxx) <= rounding*matrix.Norm(x) {
		return Line{}, &DependentError{Column: "x", Constant: l.XMean}
	}
	l.Slope = l.Sxy / l.Sxx
	l.Intercept = l.YMean - l.Slope*l.XMean
	return l, nil
}

// At returns the fitted value ŷ = β̂₀ + β̂₁x (step 1.3). It is written ȳ + β̂₁(x − x̄), which is equal, and
// keeps its digits when x is far from 0 (step 6.7).
func (l Line) At(x float64) float64 {
	return l.YMean + l.Slope*(x-l.XMean)
}

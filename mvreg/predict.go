package mvreg

import (
	"math"

	"example.com/regress/dist"
	"example.com/regress/ols"
)

// Predict returns each response's fit at the points, with intervals that hold for all p responses at once, at
// a level such as 0.95 (step 5.10). For one response's own, narrower intervals, use its [ols.Model].
func (m *Model) Predict(at *ols.Points, level float64) []ols.Prediction {
	t := m.CriticalT(level)
	predictions := make([]ols.Prediction, m.P())
	for j, response := range m.responses {
		predictions[j] = response.PredictWithin(at, t)
	}
	return predictions
}

// CriticalT returns the number of standard errors that covers every mix of the responses at once (step 5.10).
// It is the root of Hotelling's T² = pν/(ν−p+1) · F, where ν = n−q−1 and F has p and ν−p+1 degrees of freedom.
// It needs ν ≥ p.
func (m *Model) CriticalT(level float64) float64 {
	p, ν := float64(m.P()), float64(m.design.DF())
	return math.Sqrt(p * ν / (ν - p + 1) * dist.F{DF1: p, DF2: ν - p + 1}.Quantile(level))
}

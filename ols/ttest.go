package ols

import (
	"math"

	"example.com/regress/dist"
)

// Law returns the distribution of Bⱼ when the errors are normal: N(βⱼ, σ²(XᵀX)⁻¹ⱼⱼ) (step 4.1).
func (d *Design) Law(j int, βj, σ float64) dist.Normal {
	return dist.Normal{Mean: βj, SD: σ * d.sd[j]}
}

// Sigma2Interval returns a confidence interval for σ², at a level such as 0.95. It rests on SS_R/σ² being χ²
// with n−k−1 degrees of freedom (step 4.2).
func (m *Model) Sigma2Interval(level float64) (lower, upper float64) {
	χ2 := dist.ChiSquared{DF: float64(m.DF())}
	return m.SSR() / χ2.Quantile(1-tail(level)), m.SSR() / χ2.Quantile(tail(level))
}

// A TTest is the test of the hypothesis βⱼ = b.
type TTest struct {
	T  float64 // (Bⱼ − b)/se(Bⱼ)
	DF int     // n−k−1
}

// TTest returns the test of βⱼ = b (step 4.4). If that is true, T is a normal over the root of a χ² that is
// independent of it (step 4.3), and so follows Student's t.
func (m *Model) TTest(j int, b float64) TTest {
	return TTest{T: ratio(m.coefficients[j]-b, m.stdError(j)), DF: m.DF()}
}

// Rejects reports whether the test at level α rejects the hypothesis: whether |T| is past the point that
// leaves α/2 in each tail (step 4.4).
func (t TTest) Rejects(α float64) bool {
	return math.Abs(t.T) > criticalT(t.DF, 1-α)
}

// P returns p = 2F_t(−|T|): if the hypothesis is true, the chance of a T at least this far from 0 (step 4.5).
func (t TTest) P() float64 {
	return 2 * dist.StudentT{DF: float64(t.DF)}.CDF(-math.Abs(t.T))
}

// TValues returns T for each hypothesis βⱼ = 0 (step 4.4).
func (m *Model) TValues() []float64 {
	return m.each(func(j int) float64 { return m.TTest(j, 0).T })
}

// PValues returns p for each hypothesis βⱼ = 0 (step 4.5).
func (m *Model) PValues() []float64 {
	return m.each(func(j int) float64 { return m.TTest(j, 0).P() })
}

// Intervals returns the confidence interval Bⱼ ± t·se(Bⱼ) for each βⱼ, at a level such as 0.95 (step 4.6).
func (m *Model) Intervals(level float64) (lower, upper []float64) {
	return around(m.coefficients, m.CriticalT(level), m.stdError)
}

// CriticalT returns the t for which Student's T lies between −t and t with the given chance (step 4.6).
func (d *Design) CriticalT(level float64) float64 { return criticalT(d.DF(), level) }

func criticalT(df int, level float64) float64 {
	return -dist.StudentT{DF: float64(df)}.Quantile(tail(level))
}

// tail returns α/2, the chance that a two-sided interval leaves on each side. It is NaN for an absurd level.
func tail(level float64) float64 {
	if level < 0 {
		return math.NaN()
	}
	return (1 - level) / 2
}

// around returns the intervals centre[i] ± t·se(i).
func around(centre []float64, t float64, se func(i int) float64) (lower, upper []float64) {
	lower, upper = make([]float64, len(centre)), make([]float64, len(centre))
	for i := range centre {
		margin := t * se(i)
		lower[i], upper[i] = centre[i]-margin, centre[i]+margin
	}
	return lower, upper
}

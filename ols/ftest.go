package ols

import (
	"example.com/regress/dist"
	"example.com/regress/matrix"
)

// An FTest is a statistic that follows the F distribution if its hypothesis is true.
type FTest struct {
	F   float64 `json:"f"`
	DF1 float64 `json:"df1"`
	DF2 float64 `json:"df2"`
	P   float64 `json:"p"` // the chance of an F at least this large
}

// NewFTest returns the test with the given statistic and degrees of freedom.
func NewFTest(F, df1, df2 float64) FTest {
	return FTest{F, df1, df2, dist.F{DF1: df1, DF2: df2}.Survival(F)}
}

// Test returns the F test of a hypothesis Lβ = c with h equations (step 4.7):
//
//	F = (SS_H/h) / σ̂²,  where SS_H = (LB−c)ᵀ [L(XᵀX)⁻¹Lᵀ]⁻¹ (LB−c).
//
// SS_H is how much SS_R would grow if the fit had to obey the hypothesis.
func (m *Model) Test(h *Hypothesis) FTest { return m.fTest(m.Departure(h)) }

// OverallF returns the test that all k slopes are 0, for which SS_H is the explained sum of squares (step 4.7).
func (m *Model) OverallF() FTest { return m.fTest(m.effects) }

// fTest returns the test whose SS_H is gᵀg.
func (m *Model) fTest(g []float64) FTest {
	h := float64(len(g))
	return NewFTest(ratio(matrix.Dot(g, g)/h, m.Sigma2()), h, float64(m.DF()))
}

// Departure returns g = U⁻ᵀ(LB−c), where UᵀU = L(XᵀX)⁻¹Lᵀ (step 4.7). It says how far B is from the hypothesis,
// in h numbers that are uncorrelated and have variance σ². SS_H is gᵀg.
func (m *Model) Departure(h *Hypothesis) []float64 {
	miss := h.l.MulVec(m.b)
	for i := range miss {
		miss[i] -= h.c[i]
	}
	return matrix.SolveLower(h.u.T(), miss)[h.setAside:]
}

package mvreg

import (
	"math"

	"example.com/regress/matrix"
	"example.com/regress/ols"
)

// A Test is one summary of the eigenvalues λᵢ of E⁻¹H, with the F that it is turned into.
type Test struct {
	Value float64 `json:"value"`
	ols.FTest
	Exact bool `json:"exact"` // if not, F is an approximation, and Roy's p is a lower bound
}

// Tests are the four usual tests of one hypothesis about all the responses (step 5.9).
type Tests struct {
	Wilks           Test `json:"wilks"`
	Pillai          Test `json:"pillai"`
	HotellingLawley Test `json:"hotelling_lawley"`
	Roy             Test `json:"roy"`
}

// OverallTests returns the tests that every slope of every response is 0 (step 5.9). It is nil unless the
// model is Testable.
func (m *Model) OverallTests() *Tests { return m.tests(m.effects()) }

// Test returns the tests that a hypothesis Lβ = c holds for every response (step 5.9). It is nil unless the
// model is Testable. The hypothesis matrix is H = GᵀG, where G holds each response's departure (step 4.7).
func (m *Model) Test(h *ols.Hypothesis) *Tests {
	return m.tests(m.columns(func(response *ols.Model) []float64 { return response.Departure(h) }))
}

// Testable reports whether E is invertible, as the tests require. It is not when n−q−1 < p, or when some mix
// of the responses is fitted perfectly.
func (m *Model) Testable() bool { return m.design.DF() >= m.P() && m.tied(m.e) == nil }

func (m *Model) tests(G *matrix.Dense) *Tests {
	if G.Rows() == 0 || !m.Testable() {
		return nil
	}
	roots, p, h, ν := m.roots(G), float64(m.P()), float64(G.Rows()), float64(m.design.DF())
	return &Tests{wilks(roots, p, h, ν), pillai(roots, p, h, ν), hotellingLawley(roots, p, h, ν), roy(roots, p, h, ν)}
}

// In the four functions below there are p responses, h equations and ν = n−q−1 degrees of freedom, and
// s = min(p, h) eigenvalues that can be other than 0.

// wilks returns Λ = |E|/|E+H| = Π 1/(1+λᵢ), with Rao's F.
func wilks(roots []root, p, h, ν float64) Test {
	logΛ, t := logWilks(roots), 1.0
	if p*p+h*h > 5 {
		t = math.Sqrt((p*p*h*h - 4) / (p*p + h*h - 5))
	}
	df1, df2 := p*h, (ν-(p-h+1)/2)*t-p*h/2+1
	return test(math.Exp(logΛ), math.Expm1(-logΛ/t), df1, df2, min(p, h) <= 2)
}

// logWilks returns log Λ, which keeps its digits when Λ is near 1.
func logWilks(roots []root) float64 {
	return -sum(roots, func(r root) float64 { return math.Log1p(r.λ()) })
}

// pillai returns the trace V = Σ λᵢ/(1+λᵢ). Its F comes from V/(s−V).
func pillai(roots []root, p, h, ν float64) Test {
	s, V := min(p, h), sum(roots, root.r2)
	rest := sum(roots, func(r root) float64 { return 1 / (1 + r.λ()) }) // s − V
	return test(V, V/rest, p*h, s*(ν-p+s), s == 1)
}

// hotellingLawley returns the trace U = Σλᵢ, with the F of Pillai and Samson, as R has it.
func hotellingLawley(roots []root, p, h, ν float64) Test {
	s, U := min(p, h), sum(roots, root.λ)
	return test(U, U/s, p*h, s*(ν-p-1)+2, s == 1)
}

// roy returns the largest eigenvalue λ₁. Its F is an upper bound.
func roy(roots []root, p, h, ν float64) Test {
	λ1, d := roots[0].λ(), max(p, h)
	return test(λ1, λ1, d, ν-d+h, min(p, h) == 1)
}

// test returns the test with F = odds·df2/df1, where odds is a kind of explained over unexplained.
func test(value, odds, df1, df2 float64, exact bool) Test {
	if df2 <= 0 { // too few rows for this approximation
		df2 = math.NaN()
	}
	return Test{value, ols.NewFTest(odds*df2/df1, df1, df2), exact}
}

func sum(roots []root, f func(root) float64) float64 {
	total := 0.0
	for _, r := range roots {
		total += f(r)
	}
	return total
}

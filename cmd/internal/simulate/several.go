package simulate

import (
	"fmt"
	"math"
	"slices"

	"example.com/regress/dist"
	"example.com/regress/mvreg"
	"example.com/regress/ols/sample"
)

// sigma shows step 5.6, for the entries on and above the diagonal.
func sigma(t *truth) (experiment, error) {
	var entries [][2]int
	for j := range watched(t.responses) {
		for i := range j + 1 {
			entries = append(entries, [2]int{i, j})
		}
	}
	measure := func(m *mvreg.Model) []float64 {
		estimate, row := m.Sigma(), []float64{m.SigmaML().At(0, 0)}
		for _, at := range entries {
			row = append(row, estimate.At(at[0], at[1]))
		}
		return row
	}
	return experiment{t.fitsAll(measure), func(columns [][]float64, f *findings) {
		Σ, first := t.L.T().Gram(), t.responses[0]
		for c, at := range entries {
			label := fmt.Sprintf("mean of Σ̂[%s, %s]", t.responses[at[0]], t.responses[at[1]])
			f.claim(label, sample.Mean(columns[1+c], Σ.At(at[0], at[1])))
		}
		f.claim(fmt.Sprintf("[%s, %[1]s] with the divisor n: too small", first),
			sample.Mean(columns[0], Σ.At(0, 0)*float64(t.DF())/float64(t.N())))
		f.drawVariance(fmt.Sprintf("Σ̂[%s, %[1]s]", first), columns[1])
	}}, nil
}

// canonical shows the last claim of step 5.8.
func canonical(t *truth) (experiment, error) {
	if !t.HasIntercept() {
		return experiment{}, errNoIntercept
	}
	measure := func(m *mvreg.Model) []float64 {
		pairs, sum := m.Canonical(), 0.0
		for _, pair := range pairs {
			sum += pair.R2
		}
		return []float64{sum, pairs[0].R2}
	}
	return experiment{t.fitsAll(measure), func(columns [][]float64, f *findings) {
		p, q, ν := float64(len(t.responses)), float64(t.K()), float64(t.DF())
		f.claim("mean of Σrᵢ²", sample.Mean(columns[0], p*q/float64(t.N()-1)))
		f.observe("mean of r₁²", columns[1])
		s := min(p, q)
		f.draw("Σrᵢ²", columns[0], shareOf(s, dist.F{DF1: p * q, DF2: s * (ν - p + s)}), "Pillai's approximation")
	}}, nil
}

// fourTests shows step 5.9. With one predictor tested, every F is exact and the four tests are one. With all
// of them tested, a level is claimed only where the test says that its F is exact.
func fourTests(t *truth) (experiment, error) {
	first := t.Term([]int{t.firstSlope()}, nil)
	measure := func(m *mvreg.Model) []float64 {
		if !m.Testable() { // by a rare chance, E is singular to within rounding
			return slices.Repeat([]float64{math.NaN()}, 9)
		}
		row, all := []float64{m.Test(first).Wilks.P}, m.OverallTests()
		for _, test := range []mvreg.Test{all.Wilks, all.Pillai, all.HotellingLawley, all.Roy} {
			row = append(row, test.P, sample.Indicator(test.Exact))
		}
		return row
	}
	return experiment{t.fitsAll(measure), func(columns [][]float64, f *findings) {
		const α = 0.05
		name := t.Names()[t.firstSlope()]
		f.claim(name+" alone: all four reject at 5%", sample.Share(below(columns[0], α), α))
		for i, test := range []string{"Wilks", "Pillai", "Hotelling–Lawley", "Roy"} {
			p, exact, label := columns[1+2*i], columns[2+2*i][0] == 1, "all slopes: "+test+" rejects at 5%"
			switch {
			case exact:
				f.claim(label, sample.Share(below(p, α), α))
			case !math.IsNaN(p[0]): // with very few rows, an approximation may not exist
				f.observe(label, below(p, α))
			}
		}
		f.say("A level is a theorem only where F is exact: when one predictor is tested, and for Wilks also when " +
			"there are two predictors or two responses. Elsewhere it is only observed. Roy's F is then a bound, " +
			"which rejects too often.")
		uniform := func(float64) float64 { return 1 }
		f.draw("p for "+name+" alone", columns[0], uniform, "uniform")
		f.draw("Roy's p for all slopes", columns[7], uniform, "uniform")
	}}, nil
}

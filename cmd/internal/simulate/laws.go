package simulate

import (
	"fmt"
	"math"
	"math/rand/v2"

	"example.com/regress/cmd/internal/plot"
	"example.com/regress/cmd/internal/report"
	"example.com/regress/dist"
	"example.com/regress/matrix/show"
	"example.com/regress/ols"
	"example.com/regress/ols/sample"
)

// chiSquared shows step 4.2.
func chiSquared(t *truth) (experiment, error) {
	measure := func(m *ols.Model) []float64 { return []float64{m.SSR() / (t.σ() * t.σ())} }
	return experiment{t.fits(measure), func(columns [][]float64, f *findings) {
		χ2, law := columns[0], dist.ChiSquared{DF: float64(t.DF())}
		f.claim("mean of SS_R/σ²", sample.Mean(χ2, law.DF))
		f.claim("variance of SS_R/σ²", sample.Covariance(χ2, χ2, 2*law.DF))
		f.follows("SS_R/σ²", χ2, law.CDF)
		f.draw("SS_R/σ²", χ2, law.PDF, "χ² with "+t.degrees())
	}}, nil
}

func (t *truth) degrees() string { return show.Count(t.DF(), "degree of freedom") }

// independence shows step 4.3.
func independence(t *truth) (experiment, error) {
	measure := func(m *ols.Model) []float64 { return append([]float64{m.SSR()}, coefficients(m)...) }
	return experiment{t.fits(measure), func(columns [][]float64, f *findings) {
		SSR, B := columns[0], columns[1:]
		for j := range B {
			f.claim("correlation of SS_R with "+t.symbol("B", j), sample.Correlation(SSR, B[j]))
			f.claim("χ² of their 4×4 table", sample.Independent(SSR, B[j]))
		}
		f.say("Independent means more than uncorrelated. So SS_R and each coefficient are also cut at their " +
			"quartiles, and χ² measures how unevenly the samples fill the 16 cells.")
		j, median := t.firstSlope(), t.σ()*t.σ()*dist.ChiSquared{DF: float64(t.DF())}.Quantile(0.5)
		var halves [2][]float64
		for run, ssr := range SSR {
			half := int(sample.Indicator(ssr > median))
			halves[half] = append(halves[half], B[j][run])
		}
		f.drawSlope("B₁ when SS_R is small", halves[0], t.β()[j])
		f.drawSlope("B₁ when SS_R is large", halves[1], t.β()[j])
	}}, nil
}

// tValues returns T for each of the true hypotheses.
func (t *truth) tValues(m *ols.Model) (T []float64) {
	for j, βj := range watched(t.β()) {
		T = append(T, m.TTest(j, βj).T)
	}
	return T
}

func (t *truth) student() dist.StudentT { return dist.StudentT{DF: float64(t.DF())} }

// tLaw shows step 4.4.
func tLaw(t *truth) (experiment, error) {
	return experiment{t.fits(t.tValues), func(T [][]float64, f *findings) {
		for j := range T {
			f.follows(t.symbol("T", j), T[j], t.student().CDF)
		}
		f.draw("T₁", T[t.firstSlope()], t.student().PDF, "t with "+t.degrees())
	}}, nil
}

// level shows step 4.5 for the first slope, and the power against hypotheses that are further and further off.
func level(t *truth) (experiment, error) {
	j := t.firstSlope()
	law := t.Law(j, t.β()[j], t.σ())
	measure := func(m *ols.Model) (p []float64) {
		for off := range 5 {
			p = append(p, m.TTest(j, law.Mean-float64(off)*law.SD).P())
		}
		return p
	}
	return experiment{t.fits(measure), func(p [][]float64, f *findings) {
		for _, α := range []float64{0.1, 0.05, 0.01} {
			f.claim("rejects the true β₁ at level "+show.Percent(α), sample.Share(below(p[0], α), α))
		}
		f.follows("p", p[0], func(p float64) float64 { return p })
		for off := 1; off < len(p); off++ {
			f.observe(fmt.Sprintf("power at 5%%, for a hypothesis %d sd off", off), below(p[off], 0.05))
		}
		f.say("Power is the share of samples that reject a false hypothesis. Here sd is that of B₁, %s.", show.Number(law.SD))
		f.draw("p for the true β₁", p[0], func(float64) float64 { return 1 }, "uniform")
	}}, nil
}

// below returns the indicators of the values that are less than a bound.
func below(values []float64, bound float64) []float64 {
	indicators := make([]float64, len(values))
	for i, v := range values {
		indicators[i] = sample.Indicator(v < bound)
	}
	return indicators
}

func covers(lower, upper, target float64) float64 {
	return sample.Indicator(lower <= target && target <= upper)
}

// coverage shows step 4.6. Its columns are T₁, B₁ and the two ends of its interval, and then the indicators.
func coverage(t *truth) (experiment, error) {
	first, β := t.firstSlope(), t.β()
	measure := func(m *ols.Model) []float64 {
		lower, upper := m.Intervals(0.95)
		row := []float64{m.TTest(first, β[first]).T, m.Coefficients()[first], lower[first], upper[first]}
		for j := range watched(β) {
			row = append(row, covers(lower[j], upper[j], β[j]))
		}
		return row
	}
	return experiment{t.fits(measure), func(columns [][]float64, f *findings) {
		for j, covered := range columns[4:] {
			f.claim("95% interval covers "+t.symbol("β", j), sample.Share(covered, 0.95))
		}
		f.draw("T₁", columns[0], t.student().PDF, "t with "+t.degrees())
		const shown = 20
		names := make([]string, shown)
		for run := range names {
			names[run] = fmt.Sprint("sample ", run+1)
		}
		p := plot.Intervals("Intervals for β₁", "β₁", names, columns[1][:shown], columns[2][:shown], columns[3][:shown])
		for run, covered := range columns[4+first][:shown] {
			if row := -float64(run); covered == 0 {
				p.Line([]float64{columns[2][run], columns[3][run]}, []float64{row, row}, plot.Orange, "")
			}
		}
		p.Vertical(β[first])
		f.figures = append(f.figures, report.Figure{ID: "intervals", SVG: p.SVG,
			Caption: "The first 20 intervals. They move from sample to sample, and β₁ stays where it is. Orange ones miss it."})
	}}, nil
}

// prediction shows step 4.8, at the row of greatest leverage. Errors that are not normal can leave the total
// coverage near 95% by luck, so it also checks each side, and a second level.
func prediction(t *truth) (experiment, error) {
	row := t.byLeverage()[t.N()-1]
	at, err := t.At(t.x.Slice(row, row+1, 0, t.K()))
	if err != nil {
		return experiment{}, err
	}
	mean, h, t95, t50 := t.mean.At(row, 0), at.Leverages()[0], t.CriticalT(0.95), t.CriticalT(0.5)
	measure := func(random *rand.Rand) []float64 {
		m, y := t.fit(t.draw(random)), t.draw(random)[row]
		wide, narrow := m.PredictWithin(at, t95), m.PredictWithin(at, t50)
		return []float64{
			covers(wide.MeanLower[0], wide.MeanUpper[0], mean),
			covers(wide.Lower[0], wide.Upper[0], y),
			sample.Indicator(y < wide.Lower[0]),
			sample.Indicator(y > wide.Upper[0]),
			covers(narrow.Lower[0], narrow.Upper[0], y),
			(y - wide.Fit[0]) / (m.Sigma() * math.Sqrt(1+h)),
		}
	}
	return experiment{measure, func(columns [][]float64, f *findings) {
		f.claim("95% interval for the mean covers it", sample.Share(columns[0], 0.95))
		f.claim("95% prediction interval covers a new Y", sample.Share(columns[1], 0.95))
		f.claim("the new Y falls below it", sample.Share(columns[2], 0.025))
		f.claim("the new Y falls above it", sample.Share(columns[3], 0.025))
		f.claim("50% prediction interval covers a new Y", sample.Share(columns[4], 0.5))
		f.say("Each sample predicts a new observation at the row of greatest leverage, where h = %s.", show.Number(h))
		f.draw("(new Y − fit)/σ̂√(1+h)", columns[5], t.student().PDF, "t with "+t.degrees())
	}}, nil
}

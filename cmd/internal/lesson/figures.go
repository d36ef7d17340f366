package lesson

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/regress/cmd/internal/plot"
	"example.com/regress/cmd/internal/report"
	"example.com/regress/dist"
	"example.com/regress/matrix/show"
	"example.com/regress/ols"
)

// The pictures of a fit. In a page, those of the first response have the ids fit, coefficients, t,
// residuals, quantiles and leverage, those of the second fit-2 and so on, and the last is canonical.

// mostPictured is how many responses get pictures, which keeps a page of a million rows under 1 MB.
const mostPictured = 3

// figure returns a picture of response j, to be drawn only if a page shows it.
func figure(id string, j int, caption string, draw func() *plot.Plot) report.Figure {
	if j > 0 {
		id += fmt.Sprint("-", j+1)
	}
	return report.Figure{ID: id, Caption: caption, SVG: func() string { return draw().SVG() }}
}

// fitFigures returns the pictures of response j that go with its regression table.
func (p *Problem) fitFigures(j int) []report.Figure {
	if !p.pictured(j) {
		return nil
	}
	return []report.Figure{p.fitFigure(j), p.coefficientsFigure(j)}
}

// pictured reports whether response j gets pictures. A crowded one takes up to 80 kB, so they are rationed.
func (p *Problem) pictured(j int) bool {
	return j < mostPictured || p.Model.Design().N()*p.Model.P() <= 4000 && j < 12
}

// fitFigure draws the data with the fitted curve and both bands or, if the model has more than one variable,
// the observed values against the fitted ones.
func (p *Problem) fitFigure(j int) report.Figure {
	m, level := p.Model.Response(j), show.Percent(p.Level)
	if name, observed, grid, X, ok := p.Data.Curve(97); ok {
		if at, err := m.At(X); err == nil {
			caption := "The data and the fit."
			if !m.Perfect() {
				caption += " At each " + name + ", the inner band is the " + level + " interval for the mean, and the outer one that for a new observation."
			}
			return figure("fit", j, caption, func() *plot.Plot {
				picture, curve := plot.New("The fit of "+m.Response(), name, m.Response()), m.Predict(at, p.Level)
				if !m.Perfect() {
					picture.Band(grid, curve.Lower, curve.Upper, plot.Orange, "new observation")
					picture.Band(grid, curve.MeanLower, curve.MeanUpper, plot.Orange, "mean")
				}
				picture.Points(observed, p.Model.Y().Column(j))
				picture.Line(grid, curve.Fit, plot.Orange, "fit")
				return picture
			})
		}
	}
	return figure("fit", j, "Observed against fitted. A perfect fit would put every row on the line.", func() *plot.Plot {
		picture, fitted := plot.New("The fit of "+m.Response(), "fitted "+m.Response(), "observed "+m.Response()), m.Fitted()
		ends := []float64{slices.Min(fitted), slices.Max(fitted)}
		picture.Points(fitted, p.Model.Y().Column(j))
		picture.Line(ends, ends, plot.Orange, "")
		return picture
	})
}

// coefficientsFigure draws the coefficients with their intervals. They have different units, so one axis may
// not suit them all. Then each is measured in its own standard errors.
func (p *Problem) coefficientsFigure(j int) report.Figure {
	s := p.Model.Response(j).Summary(p.Level)
	first := min(len(s.Terms)-s.K, max(0, s.K-1)) // several slopes are drawn without the intercept
	last := min(len(s.Terms), first+30)
	names, se := slices.Clone(s.Terms[first:last]), s.StdError[first:last]
	estimate, lower, upper := s.Estimate[first:last], s.Lower[first:last], s.Upper[first:last]
	axis := "coefficient, for " + s.Name
	caption := "Each estimate with its " + show.Percent(p.Level) + " interval. One that crosses 0 is not significant."
	if slices.Max(se) > 15*slices.Min(se) {
		axis = "coefficient, in its own standard errors"
		caption += " The coefficients differ too much in size to share an axis, so each is divided by its standard error."
		for i := range names {
			estimate[i], lower[i], upper[i] = estimate[i]/se[i], lower[i]/se[i], upper[i]/se[i]
		}
	}
	if last < len(s.Terms) {
		caption += fmt.Sprintf(" These are the first %d.", len(names))
	}
	return figure("coefficients", j, caption, func() *plot.Plot {
		picture := plot.Intervals("The coefficients for "+s.Name, axis, names, estimate, lower, upper)
		picture.Vertical(0)
		return picture
	})
}

// weakest returns the slope that is fewest standard errors from 0: the one whose test is most worth watching.
func weakest(m *ols.Model) int {
	T := m.TValues()
	best := min(len(T)-m.K(), len(T)-1)
	for j := best; j < len(T); j++ {
		if math.Abs(T[j]) < (1-1e-9)*math.Abs(T[best]) {
			best = j
		}
	}
	return best
}

// tailsFigure draws the t density, with the p-value of the weakest slope shaded. The fit must not be perfect.
func (p *Problem) tailsFigure(j int) report.Figure {
	m := p.Model.Response(j)
	test, name := m.TTest(weakest(m), 0), m.Names()[weakest(m)]
	T, t := math.Abs(test.T), dist.StudentT{DF: float64(test.DF)}
	edge := 4.0
	if T < 10 {
		edge = max(4, 1.5*T)
	}
	caption := fmt.Sprintf("How T would vary if the true coefficient of %s were 0. The two tails beyond ±%s have the area %s",
		name, show.Fixed(T, 2), show.PEquals(test.P()))
	if T >= edge {
		caption += ", and lie far outside the picture"
	}
	return figure("t", j, caption+".", func() *plot.Plot {
		picture := plot.New("The t test for "+name, "T", "density")
		x, y := plot.Curve(t.PDF, -edge, edge)
		picture.Line(x, y, plot.Blue, "t with "+show.Count(test.DF, "degree of freedom"))
		if T < edge {
			shade := func(from, to float64, legend string) {
				x, y := plot.Curve(t.PDF, from, to)
				picture.Area(x, y, plot.Orange, legend)
				picture.Line(x, y, plot.Orange, "") // or a thin tail would not show
			}
			shade(-edge, -T, "")
			shade(T, edge, show.PEquals(test.P()))
			picture.Vertical(test.T)
			picture.Label(test.T, t.PDF(0), "T = "+strings.ReplaceAll(show.Fixed(test.T, 2), "-", "−"))
		}
		return picture
	})
}

// canonicalFigures draws the first pair of canonical variates, if there is one.
func (p *Problem) canonicalFigures() []report.Figure {
	pairs := p.Model.Canonical()
	if len(pairs) == 0 || !(pairs[0].R2 > 0) {
		return nil
	}
	caption := fmt.Sprintf("The mix of the responses and the mix of the predictors that agree best. Each has variance 1, "+
		"so the line's slope is their correlation, r₁ = %s.", show.Fixed(pairs[0].R, 4))
	return []report.Figure{figure("canonical", 0, caption, func() *plot.Plot {
		picture := plot.New("The first canonical pair", "mix of the predictors", "mix of the responses")
		ofY, ofX := p.Model.Variates(pairs[0])
		left, right := slices.Min(ofX), slices.Max(ofX)
		picture.Points(ofX, ofY)
		picture.Line([]float64{left, right}, []float64{pairs[0].R * left, pairs[0].R * right}, plot.Orange, "")
		return picture
	})}
}

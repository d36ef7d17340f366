package lesson

import (
	"fmt"
	"math"
	"slices"

	"example.com/regress/cmd/internal/plot"
	"example.com/regress/cmd/internal/report"
	"example.com/regress/dist"
	"example.com/regress/ols"
)

// diagnosticFigures returns the three pictures of response j's residuals. A perfect fit has none.
func (p *Problem) diagnosticFigures(j int) []report.Figure {
	m := p.Model.Response(j)
	if m.Perfect() || !p.pictured(j) {
		return nil
	}
	axis := "residual of " + m.Response()
	return []report.Figure{
		figure("residuals", j, "Residuals against fitted values. They should form an even band: a curve points to a missing "+
			"term, and a fan to unequal variance.", func() *plot.Plot {
			picture := plot.New("Residuals against fitted values", "fitted "+m.Response(), axis)
			picture.Horizontal(0)
			picture.Points(m.Fitted(), m.Residuals())
			return picture
		}),
		figure("quantiles", j, "The sorted residuals against a normal sample's. Normal errors keep near the line; a bow "+
			"means skew, and ends that turn away mean heavy tails.", func() *plot.Plot { return normalQuantiles(m, axis) }),
		figure("leverage", j, "Residuals against leverage, with dashes at ±2σ̂. A row far to the right and far from 0 steers the "+
			"fit. The one named has the most influence.", func() *plot.Plot {
			picture, h, r := plot.New("Residuals against leverage", "leverage", axis), m.Leverages(), m.Residuals()
			picture.Include(0, 0)
			picture.Horizontal(2 * m.Sigma())
			picture.Horizontal(-2 * m.Sigma())
			picture.Points(h, r)
			i := slices.Index(h, 1) // such a row has no Cook's distance, but decides its own fit
			if i < 0 {
				i = greatest(m.Cooks())
			}
			picture.Label(h[i], r[i], p.rowName(i))
			return picture
		}),
	}
}

func normalQuantiles(m *ols.Model, axis string) *plot.Plot {
	sorted, n := slices.Sorted(slices.Values(m.Residuals())), m.N()
	var x, y []float64
	// Neighbours overlap, the more so the further from the ends, so most of a long list can be skipped.
	for i := 0; i < n; i += 1 + min(i, n-1-i)/100 {
		x = append(x, dist.Normal{Mean: 0, SD: 1}.Quantile((float64(i)+0.5)/float64(n)))
		y = append(y, sorted[i])
	}
	picture := plot.New("Normal quantiles of the residuals", "normal quantile", axis)
	edge, spread := x[len(x)-1], math.Sqrt(m.SSR()/float64(n))
	picture.Line([]float64{-edge, edge}, []float64{-edge * spread, edge * spread}, plot.Orange, "")
	picture.Points(x, y)
	return picture
}

// greatest returns the index of the value that is largest in size, or 0 if all are NaN.
func greatest(values []float64) int {
	rows, _ := largest(values, func(v float64) bool { return !math.IsNaN(v) })
	return append(rows, 0)[0]
}

// rowName names a row by its line in the file, if there is a file.
func (p *Problem) rowName(i int) string {
	if p.Data == nil {
		return fmt.Sprint("row ", i+1)
	}
	return fmt.Sprint("line ", p.Data.Line(i))
}

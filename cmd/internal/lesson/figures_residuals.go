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

// diagnosticFigures returns the pictures of response j's residuals. A perfect fit has none, and one degree of
// freedom gives no studentized residuals.
func (p *Problem) diagnosticFigures(j int) []report.Figure {
	m := p.Model.Response(j)
	if m.Perfect() || !p.pictured(j) {
		return nil
	}
	figures := []report.Figure{figure("residuals", j, "Residuals against fitted values. They should form an even band: a "+
		"curve points to a missing term, and a fan to unequal variance.", func() *plot.Plot {
		picture := plot.New("Residuals against fitted values", "fitted "+m.Response(), "residual of "+m.Response())
		picture.Horizontal(0)
		picture.Points(m.Fitted(), m.Residuals())
		return picture
	})}
	if m.DF() < 2 {
		return figures
	}
	return append(figures,
		figure("quantiles", j, "The sorted studentized residuals against a normal sample's. Normal errors keep near the "+
			"line; a bow means skew, and ends that turn away mean heavy tails.", func() *plot.Plot { return normalQuantiles(m) }),
		figure("leverage", j, "Studentized residuals against leverage. Past the dashes, a row is an outlier. A row far to the "+
			"right and far from 0 steers the fit, and the one named does so most.", func() *plot.Plot { return p.influence(m) }))
}

func normalQuantiles(m *ols.Model) *plot.Plot {
	sorted := slices.DeleteFunc(m.Studentized(), math.IsNaN)
	slices.Sort(sorted)
	var x, y []float64
	// Neighbours overlap, the more so the further from the ends, so most of a long list can be skipped.
	for i, n := 0, len(sorted); i < n; i += 1 + min(i, n-1-i)/100 {
		x = append(x, dist.Normal{Mean: 0, SD: 1}.Quantile((float64(i)+0.5)/float64(n)))
		y = append(y, sorted[i])
	}
	picture := plot.New("Normal quantiles of the residuals", "normal quantile", "studentized residual of "+m.Response())
	picture.Line(x, x, plot.Orange, "")
	picture.Points(x, y)
	return picture
}

func (p *Problem) influence(m *ols.Model) *plot.Plot {
	picture := plot.New("Residuals against leverage", "leverage", "studentized residual of "+m.Response())
	h, t, bound := m.Leverages(), m.Studentized(), m.OutlierBound(p.α())
	i := slices.Index(h, 1) // such a row has no Cook's distance, but decides its own fit
	if i < 0 {
		i = greatest(m.Cooks())
	}
	for row := range t { // what has no place on the axis is drawn on the zero line, or past the dashes
		if math.IsNaN(t[row]) {
			t[row] = 0
		} else if math.IsInf(t[row], 0) {
			t[row] = math.Copysign(2*bound, t[row])
		}
	}
	picture.Include(0, 0)
	picture.Horizontal(bound)
	picture.Horizontal(-bound)
	picture.Points(h, t)
	picture.Label(h[i], t[i], p.rowName(i))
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

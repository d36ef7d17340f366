package ols_test

import (
	"testing"

	"example.com/regress/matrix"
	"example.com/regress/matrix/matrixtest"
	"example.com/regress/ols"
)

func TestPublished(t *testing.T) {
	for _, row := range published {
		for _, method := range []ols.Method{ols.QR, ols.Cholesky, ols.Inverse} {
			t.Run(row.set+"/"+method.String(), func(t *testing.T) {
				x, y := matrixtest.Columns(row.set, row.predictors), matrixtest.Columns(row.set, row.response).Column(0)
				m := matrixtest.Must(ols.Fit(x, y, ols.Using(method)))
				ours := map[string][]float64{
					"coefficients": m.Coefficients(), "standard errors": m.StdErrors(), "t": m.TValues(), "p": m.PValues(),
					"regression ss": {m.Explained()}, "residual ss": {m.SSR()}, "residual ms": {m.Sigma2()},
					"residual sd": {m.Sigma()}, "residual df": {float64(m.DF())},
					"r squared": {m.RSquared()}, "adjusted r squared": {m.AdjustedRSquared()},
					"f": {m.OverallF().F}, "f p": {m.OverallF().P},
					"vif": m.VIF(), "xtx inverse diagonal": m.XtXInverse().Diagonal(),
				}
				for name, printed := range row.figures {
					matrixtest.Printed(t, row.source+": "+name, printed, ours[name]...)
				}
			})
		}
	}
}

// Ross's steel example was not seen in print. The values are from exact fractions and mpmath 1.4.1.
func TestSteelPrediction(t *testing.T) {
	m := matrixtest.Must(ols.Fit(matrixtest.Columns("steel", "copper temperature"), matrixtest.Columns("steel", "hardness").Column(0)))
	p := m.Predict(matrixtest.Must(m.At(matrix.FromRows([][]float64{{0.15, 1.15}}))), 0.95)
	matrixtest.Near(t, "the fit and its limits", []float64{p.Fit[0], p.MeanLower[0], p.MeanUpper[0], p.Lower[0], p.Upper[0]},
		[]float64{69.862261109831913, 65.779898830313784, 73.944623389350043, 61.500940827775208, 78.223581391888618}, 13)
}

package mvreg_test

import (
	"testing"

	"example.com/regress/matrix"
	"example.com/regress/matrix/matrixtest"
	"example.com/regress/mvreg"
)

func TestVariatesHaveVarianceOneAndCorrelationR(t *testing.T) {
	const n = 20
	random := matrixtest.Seeded(1)
	m := matrixtest.Must(mvreg.Fit(matrixtest.Noise(random, n, 3), matrixtest.Noise(random, n, 2)))
	for _, pair := range m.Canonical() {
		covariance := matrix.FromColumns(m.Variates(pair)).Gram().Scale(1.0 / (n - 1))
		matrixtest.Near(t, "covariance", covariance, matrix.FromRows([][]float64{{1, pair.R}, {pair.R, 1}}), 12)
	}
}

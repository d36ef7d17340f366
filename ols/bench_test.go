package ols_test

import (
	"fmt"
	"testing"

	"example.com/regress/matrix/matrixtest"
	"example.com/regress/ols"
)

func BenchmarkFit(b *testing.B) {
	for _, shape := range [][2]int{{30, 3}, {1000, 10}, {5000, 20}, {100_000, 20}, {1_000_000, 10}, {2000, 200}, {20_000, 200}} {
		b.Run(fmt.Sprintf("%dx%d", shape[0], shape[1]), func(b *testing.B) {
			random := matrixtest.Seeded(1)
			x, y := matrixtest.Noise(random, shape[0], shape[1]), matrixtest.Noise(random, shape[0], 1).Column(0)
			b.ReportAllocs()
			for b.Loop() {
				m := matrixtest.Must(ols.Fit(x, y))
				m.StdErrors()
				m.PValues()
			}
		})
	}
}

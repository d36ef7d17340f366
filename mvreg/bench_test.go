package mvreg_test

import (
	"fmt"
	"testing"

	"example.com/regress/matrix/matrixtest"
	"example.com/regress/mvreg"
)

func BenchmarkFit(b *testing.B) {
	for _, shape := range [][3]int{{30, 3, 5}, {100_000, 10, 5}, {1_000_000, 10, 5}, {20_000, 5, 20}} {
		b.Run(fmt.Sprintf("%dx%dx%d", shape[0], shape[1], shape[2]), func(b *testing.B) {
			random := matrixtest.Seeded(1)
			x, Y := matrixtest.Noise(random, shape[0], shape[1]), matrixtest.Noise(random, shape[0], shape[2])
			b.ReportAllocs()
			for b.Loop() {
				m := matrixtest.Must(mvreg.Fit(x, Y))
				m.Sigma()
				m.R1Squared()
			}
		})
	}
}

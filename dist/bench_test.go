package dist_test

import (
	"fmt"
	"testing"

	"example.com/regress/dist"
)

// BenchmarkTSurvival times a p-value. Near t = 1.75 the continued fraction is at its slowest.
func BenchmarkTSurvival(b *testing.B) {
	for _, df := range []float64{3, 30, 1e6, 1e12} {
		for _, t := range []float64{0.5, 1.75, 10} {
			b.Run(fmt.Sprintf("df=%g/t=%g", df, t), func(b *testing.B) {
				for b.Loop() {
					dist.StudentT{DF: df}.Survival(t)
				}
			})
		}
	}
}

var benchmarked = []distribution{
	dist.Normal{Mean: 0, SD: 1},
	dist.StudentT{DF: 30},
	dist.ChiSquared{DF: 30},
	dist.ChiSquared{DF: 1e12},
	dist.F{DF1: 5, DF2: 30},
	dist.F{DF1: 1e12, DF2: 1e12},
}

// BenchmarkCDF times the median, which is the slowest place for large degrees of freedom, and the 95% point.
func BenchmarkCDF(b *testing.B) {
	for _, d := range benchmarked {
		for _, p := range []float64{0.5, 0.95} {
			x := d.Quantile(p)
			b.Run(fmt.Sprintf("%s/p=%g", name(d), p), func(b *testing.B) {
				for b.Loop() {
					d.CDF(x)
				}
			})
		}
	}
}

func BenchmarkQuantile(b *testing.B) {
	for _, d := range benchmarked {
		for _, p := range []float64{0.975, 1e-300} {
			b.Run(fmt.Sprintf("%s/p=%g", name(d), p), func(b *testing.B) {
				for b.Loop() {
					d.Quantile(p)
				}
			})
		}
	}
}

package sample_test

import (
	"fmt"
	"math/rand/v2"

	"example.com/regress/dist"
	"example.com/regress/matrix"
	"example.com/regress/ols"
	"example.com/regress/ols/sample"
)

// Five rows and one predictor leave 3 degrees of freedom, and 10,000 runs can tell that from 4.
func Example() {
	design, _ := ols.NewDesign(matrix.FromColumns([]float64{0, 1, 2, 3, 4}))
	β, σ := []float64{1, 2}, 1.5
	mean := design.X().MulVec(β)

	columns := sample.Run(10_000, 1, func(random *rand.Rand) []float64 {
		m, _ := design.Fit(sample.Response(random, mean, σ, sample.Normal))
		return []float64{m.Coefficients()[1], m.TTest(1, β[1]).T}
	})
	B1, T := columns[0], columns[1]

	const α = 0.001
	fmt.Println("E[B₁] = β₁:", sample.Hold(α, sample.Mean(B1, β[1])))
	fmt.Println("T is t with 3:", sample.Hold(α, sample.Follows(T, dist.StudentT{DF: 3}.CDF)))
	fmt.Println("T is t with 4:", sample.Hold(α, sample.Follows(T, dist.StudentT{DF: 4}.CDF)))
	// Output:
	// E[B₁] = β₁: true
	// T is t with 3: true
	// T is t with 4: false
}

package mvreg_test

import (
	"fmt"
	"log"

	"example.com/regress/matrix"
	"example.com/regress/mvreg"
)

func Example() {
	x := matrix.FromColumns([]float64{0, 1, 2, 3, 4})
	Y := matrix.FromColumns([]float64{1, 4, 3, 8, 9}, []float64{-1, -1, 2, 3, 2})
	m, err := mvreg.Fit(x, Y)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.Coefficients())
	fmt.Println(m.Sigma())
	fmt.Printf("r₁² = %.4f, and Wilks' p = %.4f\n", m.R1Squared(), m.OverallTests().Wilks.P)
	// Output:
	// ⎡1  −1⎤
	// ⎣2   1⎦
	// ⎡        2  −0.666667⎤
	// ⎣−0.666667    1.33333⎦
	// r₁² = 0.9375, and Wilks' p = 0.0625
}

func ExampleSummary_SigmaTable() {
	x := matrix.FromColumns([]float64{0, 1, 2, 3, 4})
	m, _ := mvreg.Fit(x, matrix.FromColumns([]float64{1, 4, 3, 8, 9}, []float64{-1, -1, 2, 3, 2}))
	fmt.Println(m.Summary(0.95).SigmaTable())
	// Output: [[Σ̂ y1 y2] [y1 2.000 -0.667] [y2 -0.667 1.333]]
}

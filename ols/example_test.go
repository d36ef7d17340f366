package ols_test

import (
	"errors"
	"fmt"
	"log"

	"example.com/regress/matrix"
	"example.com/regress/ols"
)

func Example() {
	hours := []float64{0, 1, 2, 3, 4}
	score := []float64{1, 4, 3, 8, 9}
	m, err := ols.Fit(matrix.FromColumns(hours), score, ols.Predictors("hours"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("B = %.4g, se = %.4g, p = %.4g\n", m.Coefficients(), m.StdErrors(), m.PValues())
	// Output: B = [1 2], se = [1.095 0.4472], p = [0.4286 0.02084]
}

func ExampleSimple() {
	line, _ := ols.Simple([]float64{0, 1, 2, 3, 4}, []float64{1, 4, 3, 8, 9})
	fmt.Println(line.Intercept, line.Slope, line.At(10))
	// Output: 1 2 21
}

func ExampleModel_String() {
	m, _ := ols.Fit(matrix.FromColumns([]float64{0, 1, 2, 3, 4}), []float64{1, 4, 3, 8, 9})
	fmt.Println(m)
	// Output:
	// y            estimate  std. error     t       p  95% lower   upper  standardised
	// (Intercept)    1.000       1.095   0.91  0.4286    -2.486   4.486
	// x1             2.0000      0.4472  4.47  0.0208     0.5768  3.4232         0.933
	//
	// σ̂ = 1.4142 on 3 degrees of freedom, R² = 0.8696, adjusted R² = 0.8261, F = 20.00, p = 0.0208.
}

func ExampleModel_Predict() {
	m, _ := ols.Fit(matrix.FromColumns([]float64{0, 1, 2, 3, 4}), []float64{1, 4, 3, 8, 9})
	at, _ := m.At(matrix.FromRows([][]float64{{2.5}}))
	p := m.Predict(at, 0.95)
	fmt.Printf("%.2f, and a new y between %.2f and %.2f\n", p.Fit[0], p.Lower[0], p.Upper[0])
	// Output: 6.00, and a new y between 1.02 and 10.98
}

func ExampleModel_Test() {
	x := matrix.FromColumns([]float64{0, 1, 2, 3, 4}, []float64{0, 1, 0, 1, 1})
	m, _ := ols.Fit(x, []float64{1, 4, 3, 8, 9})
	equalSlopes, _ := m.Hypothesis(matrix.FromRows([][]float64{{0, 1, -1}}), []float64{0})
	fmt.Printf("F = %.3g\n", m.Test(equalSlopes).F)
	// Output: F = 1.05
}

func ExampleDependentError() {
	x := matrix.FromColumns([]float64{10, 20, 40, 30}, []float64{1, 3, 2, 5}, []float64{2, 5, 6, 8})
	_, err := ols.Fit(x, []float64{1, 4, 3, 8}, ols.Predictors("base", "extra", "total"))
	fmt.Println(errors.Is(err, ols.ErrDependent))
	fmt.Println(err)
	// Output:
	// true
	// dependent columns: total = 0.1·base + extra, so their effects cannot be separated: drop one
}

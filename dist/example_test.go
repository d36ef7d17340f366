package dist_test

import (
	"fmt"

	"example.com/regress/dist"
)

// A slope of 2 with a standard error of √0.2, on 3 degrees of freedom: its p-value and its 95% interval.
func ExampleStudentT() {
	t := dist.StudentT{DF: 3}
	slope, se := 2.0, 0.4472136
	margin := t.Quantile(0.975) * se
	fmt.Printf("p = %.4f, interval %.3f to %.3f\n", 2*t.Survival(slope/se), slope-margin, slope+margin)
	// Output: p = 0.0208, interval 0.577 to 3.423
}

// Far out, 1 − CDF has no digits left. Survival has them all.
func ExampleStudentT_Survival() {
	t := dist.StudentT{DF: 30}
	fmt.Printf("%.6g\n%.6g\n", 1-t.CDF(40), t.Survival(40))
	// Output:
	// 0
	// 6.86302e-28
}

// A 95% interval for σ², from SS_R = 6 on 3 degrees of freedom.
func ExampleChiSquared() {
	chi2 := dist.ChiSquared{DF: 3}
	fmt.Printf("%.3f to %.3f\n", 6/chi2.Quantile(0.975), 6/chi2.Quantile(0.025))
	// Output: 0.642 to 27.804
}

func ExampleF() {
	f := dist.F{DF1: 1, DF2: 3}
	fmt.Printf("F = 20 has p = %.4f; the 5%% point is %.3f\n", f.Survival(20), f.Quantile(0.95))
	// Output: F = 20 has p = 0.0208; the 5% point is 10.128
}

func ExampleNormal() {
	height := dist.Normal{Mean: 170, SD: 10}
	fmt.Printf("%.4f are above 190; 90%% are below %.1f\n", height.Survival(190), height.Quantile(0.9))
	// Output: 0.0228 are above 190; 90% are below 182.8
}

// With whole a and b, Iₓ(a,b) is the chance of at least a successes in a+b−1 trials: here, two heads in four tosses.
func ExampleIncompleteBeta() {
	lower, upper := dist.IncompleteBeta(2, 3, 0.5)
	fmt.Printf("%.4f %.4f\n", lower, upper)
	// Output: 0.6875 0.3125
}

// P(1,x) is 1 − exp(−x).
func ExampleIncompleteGamma() {
	lower, upper := dist.IncompleteGamma(1, 100)
	fmt.Printf("%.6g %.6g\n", lower, upper)
	// Output: 1 3.72008e-44
}

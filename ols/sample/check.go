package sample

import (
	"math"
	"slices"
	"sort"

	"example.com/regress/dist"
	"example.com/regress/matrix"
)

// A Check puts what a claim predicts beside what the runs did.
type Check struct {
	Predicted, Observed float64
	Error               float64 // the Monte Carlo error: how far Observed typically strays by chance
	P                   float64 // if the claim is true, the chance of a gap at least this wide
}

// Hold reports whether the checks all agree with their claims. If the claims are true, it says no with a
// chance of at most α, the false-alarm level: each check gets an equal part of α (Bonferroni's inequality).
func Hold(α float64, checks ...Check) bool {
	return Worst(checks...).P > α
}

// Worst returns the check with the least P, and makes that P stand for all of them. NaN counts as least.
func Worst(checks ...Check) Check {
	c := checks[0]
	for _, other := range checks {
		if other.P < c.P || math.IsNaN(other.P) {
			c = other
		}
	}
	c.P = min(1, c.P*float64(len(checks)))
	return c
}

// Mean checks that a statistic has the predicted expectation. It relies on the central limit theorem, so it
// needs a finite variance, and P is rough for fewer than a thousand runs. The mean of a skewed statistic is
// itself a little skewed, and Hall's cubic in z takes that out.
func Mean(x []float64, predicted float64) Check {
	mean, sd := moments(x)
	n, skew := float64(len(x)), 0.0
	for _, v := range x {
		u := (v - mean) / sd
		skew += u * u * u / n
	}
	se, a := sd/math.Sqrt(n), skew/(3*math.Sqrt(n))
	z := (mean - predicted) / se
	return Check{predicted, mean, se, twoTails(z + a*z*z + a*a*z*z*z/3 + a/2)}
}

// Covariance checks that two statistics have the predicted covariance, or one the predicted variance.
func Covariance(x, y []float64, predicted float64) Check {
	xMean, yMean, n := matrix.Mean(x), matrix.Mean(y), float64(len(x))
	products := make([]float64, len(x))
	for i := range x {
		products[i] = (x[i] - xMean) * (y[i] - yMean) * n / (n - 1)
	}
	return Mean(products, predicted)
}

// Share checks that an event has the predicted chance, given its [Indicator] in each run. The count of
// events is binomial, so P is exact.
func Share(indicators []float64, predicted float64) Check {
	count := 0.0
	for _, happened := range indicators {
		count += happened
	}
	return binomial(count, float64(len(indicators)), predicted)
}

// cuts are the chances at which Follows compares. They reach far into the tails, where a t with one degree
// of freedom too many differs most.
var cuts = []float64{0.005, 0.025, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 0.975, 0.995}

// Follows checks that a statistic has the distribution with the given CDF. If so, a share c of the runs lies
// below the quantile c, for every c. The result is the worst of eleven such shares, and its P allows for that.
func Follows(x []float64, cdf func(float64) float64) Check {
	sorted := slices.Sorted(slices.Values(x))
	var checks []Check
	for _, c := range cuts {
		below := sort.Search(len(x), func(i int) bool { return cdf(sorted[i]) > c })
		checks = append(checks, binomial(float64(below), float64(len(x)), c))
	}
	return Worst(checks...)
}

// Correlation checks that two independent statistics have a correlation of 0.
func Correlation(x, y []float64) Check {
	_, xSD := moments(x)
	_, ySD := moments(y)
	r, se := Covariance(x, y, 0).Observed/xSD/ySD, 1/math.Sqrt(float64(len(x)-1))
	return Check{0, r, se, twoTails(r / se)}
}

// Independent checks that two statistics are independent, which is more than uncorrelated. Cut at their
// quartiles, they put a sixteenth of the runs in each cell of a 4×4 table. Observed is Pearson's χ² for that
// table, which has 9 degrees of freedom.
func Independent(x, y []float64) Check {
	var table [4][4]float64
	row, column := quarter(x), quarter(y)
	for i := range x {
		table[row(x[i])][column(y[i])]++
	}
	expected, χ2 := float64(len(x))/16, 0.0
	for _, counts := range table {
		for _, count := range counts {
			χ2 += (count - expected) * (count - expected) / expected
		}
	}
	const df = 9
	return Check{df, χ2, math.Sqrt(2 * df), dist.ChiSquared{DF: df}.Survival(χ2)}
}

// quarter returns the function that says in which quarter of x a value lies, from 0 to 3.
func quarter(x []float64) func(value float64) int {
	sorted, n := slices.Sorted(slices.Values(x)), len(x)
	quartiles := []float64{sorted[n/4], sorted[n/2], sorted[3*n/4]}
	return func(value float64) int { return sort.SearchFloat64s(quartiles, value) }
}

func moments(x []float64) (mean, sd float64) {
	mean = matrix.Mean(x)
	deviations := make([]float64, len(x))
	for i := range x {
		deviations[i] = x[i] - mean
	}
	return mean, matrix.Norm(deviations) / math.Sqrt(float64(len(x)-1))
}

// twoTails returns the chance that a standard normal is further from 0 than z.
func twoTails(z float64) float64 { return 2 * dist.Normal{Mean: 0, SD: 1}.Survival(math.Abs(z)) }

// binomial is the two-sided check of k events in n runs, each with chance p. The chance of k or more is the
// incomplete beta function I_p(k, n−k+1) (step 7.1).
func binomial(k, n, p float64) Check {
	atLeast, atMost := 1.0, 1.0
	if k > 0 {
		atLeast, _ = dist.IncompleteBeta(k, n-k+1, p)
	}
	if k < n {
		_, atMost = dist.IncompleteBeta(k+1, n-k, p)
	}
	return Check{p, k / n, math.Sqrt(p * (1 - p) / n), min(1, 2*atLeast, 2*atMost)}
}

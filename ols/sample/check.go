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
	return worst(checks).P > α
}

// worst returns the check with the least P, and makes that P stand for all of them. NaN counts as least.
func worst(checks []Check) Check {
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
// needs a finite variance, and a thousand runs or more.
func Mean(x []float64, predicted float64) Check {
	mean, sd := moments(x)
	return nearlyNormal(predicted, mean, sd/math.Sqrt(float64(len(x))))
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
	return worst(checks)
}

// Correlation checks that two independent statistics have a correlation of 0.
func Correlation(x, y []float64) Check {
	xMean, xSD := moments(x)
	yMean, ySD := moments(y)
	df, r := float64(len(x)-1), 0.0
	for i := range x {
		r += (x[i] - xMean) / xSD * (y[i] - yMean) / ySD / df
	}
	return nearlyNormal(0, r, 1/math.Sqrt(df))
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

// nearlyNormal is the two-sided check of an observation that is normal, with the given standard error.
func nearlyNormal(predicted, observed, se float64) Check {
	gap := math.Abs(observed - predicted)
	return Check{predicted, observed, se, 2 * dist.Normal{Mean: 0, SD: se}.Survival(gap)}
}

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

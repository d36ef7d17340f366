// Package dist computes the normal, t, χ² and F distributions: chapter 7 of the book.
//
// Each has four methods. PDF is the density, CDF is P(X ≤ x), Survival is P(X > x), and Quantile is the
// inverse of CDF. For a p-value call Survival: 1 − CDF has no digits left below 10⁻¹⁶ (step 7.5).
//
// # Reading order
//
// One function, the incomplete beta, does the work for t, F and χ².
//
//	beta.go        7.1  the incomplete beta function, and which of its tails to compute
//	fraction.go    7.1  its continued fraction
//	t.go           7.2  Student's t
//	f.go           7.3  F
//	gamma.go       7.4  the incomplete gamma function, a limit of the incomplete beta
//	chisquared.go  7.4  χ²
//	normal.go           the normal distribution, from math.Erfc
//	kernel.go      7.5  xᵃ(1−x)ᵇ/B(a,b) without cancellation
//	quantile.go    7.5  the one root finder
//
// # Accuracy and limits
//
// Results have 12 correct digits or more for probabilities down to 10⁻³⁰⁰, in either tail, and degrees of
// freedom from 0.01 to 10¹², whole or not. Below 0.01, each factor of ten costs about one digit. Arguments and
// results below 2.2·10⁻³⁰⁸, where a float64 itself runs short of digits, have fewer.
//
// A NaN argument, a parameter outside its domain or a probability outside [0, 1] gives NaN. At ±Inf, and at the
// probabilities 0 and 1, the result is the limit. A quantile too large or too small for a float64 is ±Inf or 0.
package dist

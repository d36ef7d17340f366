// Package mvreg is linear regression with several responses at once: chapter 5 of the book.
//
//	m, err := mvreg.Fit(x, Y) // x is n×q and Y is n×p; the options are those of package ols
//	fmt.Println(m)
//
// The model is Y = XB + Ξ, with n rows, q predictors and p responses. B̂ estimates B, and the rows of the
// errors Ξ have covariance Σ. Each response has its own fit from package ols. What is new here is how the
// responses vary together.
//
// Read it in this order:
//
//	model.go       5.1–5.5  B̂, its covariance, fitted values and residuals
//	sigma.go       5.6–5.7  Σ̂, and the blocks of S
//	canonical.go   5.8–5.9  r₁², and all the canonical correlations
//	manova.go      5.9      the tests of Wilks, Pillai, Hotelling–Lawley and Roy
//	predict.go     5.10     predicting all responses at once
//	exact.go                the same formulas in fractions
//
// Errors, NaN and concurrent use are as in package ols.
package mvreg

// Package ols is linear regression with one response, by ordinary least squares: chapters 1 to 4 of the book.
//
//	m, err := ols.Fit(x, y) // x is the n×k matrix of predictors; Fit adds the column of ones
//	fmt.Println(m)          // the regression table
//
// The model is Y = Xβ + e, with n rows and k predictors. B estimates β, and SS_R is the residual sum of
// squares. A [Design] holds all that depends on X alone, and a [Model] is a design with a response.
//
// Each step of the derivation is one small function. Read them in this order:
//
//	simple.go                 1.1–1.3  one predictor
//	design.go                 2.1      the model in matrices
//	solve.go, model.go        2.2–2.5  the normal equations, and three ways to solve them
//	residuals.go              2.6–2.9  residuals, SS_R, R², and what a coefficient means
//	covariance.go             3.1–3.8  how good B is
//	ttest.go                  4.1–4.6  t tests and intervals
//	ftest.go                  4.7      the F test of Lβ = c
//	predict.go                4.8      prediction
//	diagnose.go               4.9      checking the assumptions
//	exact.go                           the same formulas in fractions
//
// What floating point demands is kept apart, in centre.go, refine.go and rounding.go (steps 6.6 and 6.7).
//
// Whatever the data can cause is an error that [errors.Is] can tell apart, and a quantity that does not
// exist is NaN. Designs and models never change, and are safe for concurrent use. Slices with one entry for
// each coefficient have the intercept first. Without an intercept, read k for k+1 throughout.
package ols

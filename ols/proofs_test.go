package ols_test

import (
	"example.com/regress/matrix/exact"
	"example.com/regress/matrix/matrixtest"
	"example.com/regress/ols"
)

// What the proofs of chapters 1 to 4 share.

// floatFit returns the fit of a case in floating point, which the proofs hold to the exact values.
func floatFit(c matrixtest.Case, options ...ols.Option) *ols.Model {
	return matrixtest.Must(ols.Fit(c.Predictors.Dense(), asFloats(c.Y), options...))
}

// exactFit returns the fit of a case in fractions.
func exactFit(c matrixtest.Case, options ...ols.Option) *ols.Exact {
	return matrixtest.Must(ols.FitExact(c.Predictors, c.Y, options...))
}

// asFloats rounds an exact column.
func asFloats(column *exact.Matrix) []float64 { return column.Dense().Column(0) }

package ols

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"example.com/regress/matrix"
	"example.com/regress/matrix/show"
)

// What can be wrong with the data. Each error that is returned wraps one of these, and adds the place and
// the way out.
var (
	ErrLength         = errors.New("unequal lengths")
	ErrNotFinite      = errors.New("not a finite number")
	ErrScale          = errors.New("out of range")
	ErrEmpty          = errors.New("nothing to estimate")
	ErrTooFewRows     = errors.New("too few rows")
	ErrConstant       = errors.New("constant predictor")
	ErrDependent      = errors.New("dependent columns")
	ErrIllConditioned = errors.New("too ill-conditioned for this method")
	ErrContradiction  = errors.New("contradictory equations")
)

// A DependentError says that a predictor is a combination of the columns before it, so that B is not unique
// (step 2.4). It wraps [ErrDependent], or [ErrConstant] if no other predictor takes part.
type DependentError struct {
	Column   string    // this predictor equals
	Constant float64   // this constant plus
	Weights  []float64 // these multiples of
	Earlier  []string  // the predictors before it
}

// Equation returns the dependency, as in "total = 0.1·base + extra".
func (e *DependentError) Equation() string {
	weights, names := slices.Concat([]float64{e.Constant}, e.Weights), slices.Concat([]string{""}, e.Earlier)
	return show.Safe(e.Column + " = " + show.Sum(weights, names))
}

func (e *DependentError) Error() string {
	if e.Unwrap() == ErrConstant {
		return fmt.Sprintf("%v: %s in every row, so its effect cannot be estimated: drop it", ErrConstant, e.Equation())
	}
	return fmt.Sprintf("%v: %s, so their effects cannot be separated: drop one", ErrDependent, e.Equation())
}

func (e *DependentError) Unwrap() error {
	if matrix.Norm(e.Weights) == 0 {
		return ErrConstant
	}
	return ErrDependent
}

func checkRows(n, coefficients int) error {
	switch {
	case coefficients == 0:
		return fmt.Errorf("%w: the model has no intercept and no predictor: add one", ErrEmpty)
	case n < coefficients:
		return fmt.Errorf("%w: %s cannot determine %s: add rows or drop predictors (B needs %d, and σ̂² one more)",
			ErrTooFewRows, show.Count(n, "row"), show.Count(coefficients, "coefficient"), coefficients)
	}
	return nil
}

func checkLength(n, values int, response string) error {
	if values != n {
		return fmt.Errorf("%w: %s has %d values and the predictors have %d: give one of each for every row",
			ErrLength, show.Safe(response), values, n)
	}
	return nil
}

// largestScale bounds the size of a column, and its inverse does so from below. Within these limits no sum
// of squares overflows or underflows.
const largestScale = 1e130

// checkColumn returns an error if column j of A, whose length is norm, has an entry that is not finite or is
// on an absurd scale. Either shows in the norm, so good data is not searched.
func checkColumn(name string, A *matrix.Dense, j int, norm float64) error {
	if size := norm / math.Sqrt(float64(A.Rows())); norm == 0 || 1/largestScale <= size && size <= largestScale {
		return nil
	}
	largest := 0.0
	for i, a := range A.Column(j) {
		if math.IsNaN(a) || math.IsInf(a, 0) {
			return fmt.Errorf("%w: %s is %v at index %d: correct that row or leave it out", ErrNotFinite, show.Safe(name), a, i)
		}
		largest = max(largest, math.Abs(a))
	}
	return fmt.Errorf("%w: %s is on a scale of %.0e, and its squares need one from %.0e to %.0e: rescale it to other units",
		ErrScale, show.Safe(name), largest, 1/largestScale, largestScale)
}

func checkVector(name string, v []float64) error {
	return checkColumn(name, matrix.FromColumns(v), 0, matrix.Norm(v))
}

func checkPairs(x, y []float64) error {
	return cmp.Or(checkLength(len(x), len(y), "y"), checkRows(len(x), 2), checkVector("x", x), checkVector("y", y))
}

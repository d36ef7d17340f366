package matrix

import (
	"errors"
	"fmt"
	"math"
)

// The ways in which a matrix's entries can defeat Cholesky or Jacobi. Test for them with errors.Is.
var (
	ErrNotFinite           = errors.New("the matrix has an entry that is not a finite number")
	ErrNotSymmetric        = errors.New("the matrix is not symmetric")
	ErrNotPositiveDefinite = errors.New("the matrix is not positive definite")
	ErrNoConvergence       = errors.New("the rotations did not converge")
)

// checkSymmetric returns an error unless A is finite and, rounding aside, equal to Aᵀ.
func checkSymmetric(A *Dense) error {
	mustMatch("a square matrix with sides", A.Rows(), A.Cols())
	largest := 0.0
	for j := range A.Cols() {
		for i, a := range A.column(j) {
			if math.IsNaN(a) || math.IsInf(a, 0) {
				return fmt.Errorf("%w: entry (%d, %d) is %v", ErrNotFinite, i, j, a)
			}
			largest = max(largest, math.Abs(a))
		}
	}
	for i := range A.Rows() {
		for j := range i {
			if math.Abs(A.At(i, j)-A.At(j, i)) > 1e-12*largest {
				return fmt.Errorf("%w: entry (%d, %d) is %v, but entry (%d, %d) is %v",
					ErrNotSymmetric, i, j, A.At(i, j), j, i, A.At(j, i))
			}
		}
	}
	return nil
}

package matrix

import (
	"fmt"
	"math"
)

// Cholesky returns the lower triangular L with a positive diagonal and A = LLᵀ (step 6.2). Entry (i, j) of
// that equation says that Aᵢⱼ is row i of L dotted with row j. Taken row by row, it has one unknown:
//
//	Lᵢⱼ = (Aᵢⱼ − Σ LᵢₖLⱼₖ) / Lⱼⱼ,  summed over k < j
//	Lᵢᵢ = √(Aᵢᵢ − Σ Lᵢₖ²),        summed over k < i
//
// A must be symmetric and positive definite, by a margin that rounding cannot explain.
func Cholesky(A *Dense) (*Dense, error) {
	if err := checkSymmetric(A); err != nil {
		return nil, err
	}
	m := A.Rows()
	l, slack := make([][]float64, m), make([]float64, m) // l[i] is row i of L
	for i := range m {
		l[i] = make([]float64, m)
		for j := range i {
			l[i][j] = (A.At(i, j) - Dot(l[i][:j], l[j][:j])) / l[j][j]
		}
		pivot := A.At(i, i) - Dot(l[i][:i], l[i][:i])
		if !(pivot > 0) {
			return nil, fmt.Errorf("%w: the pivot in row %d is %.3g, and has to be above 0",
				ErrNotPositiveDefinite, i, pivot)
		}
		l[i][i] = math.Sqrt(pivot)
		// A holds squares, so rounding it by a few ε blurs a row of L by √ε of its length (step 6.6).
		slack[i] = math.Sqrt(8*Epsilon) * math.Sqrt(A.At(i, i))
	}
	L := FromRows(l)
	if i, _, found := Dependency(L.T(), slack); found {
		return nil, fmt.Errorf("%w: up to rounding, row %d is a combination of the rows above it",
			ErrNotPositiveDefinite, i)
	}
	return L, nil
}

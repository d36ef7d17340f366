package matrix

import (
	"math"
	"slices"
)

// Condition estimates the condition number κ = ‖A‖‖A⁻¹‖ of any matrix A whose triangle is R (step 6.6): the
// most that A stretches a vector, over the least. The columns are first scaled to length 1, since their
// units cost no digits.
func Condition(R *Dense) float64 {
	norms := R.ColumnNorms()
	R = New(R.Rows(), R.Cols(), func(i, j int) float64 { return R.At(i, j) / norms[j] })
	return stretch(R) * stretch(InvertUpper(R))
}

// stretch estimates ‖A‖, the greatest ‖Ax‖ over x of length 1. Multiplying by AᵀA again and again turns x
// towards the direction that A stretches most. A's longest row is a start that is never far from it.
func stretch(A *Dense) float64 {
	lengths := A.T().ColumnNorms()
	longest := max(0, slices.Index(lengths, slices.Max(lengths))) // −1 if there is a NaN
	x := FromColumns(A.Row(longest))
	for range 30 {
		x = A.T().Mul(A.Mul(x))
		x = x.Scale(1 / x.ColumnNorms()[0])
	}
	return A.Mul(x).ColumnNorms()[0]
}

// Dependency finds the first column j that is, up to rounding, a combination Σcᵢaᵢ of the columns before
// it, in any matrix whose triangle is R (step 6.6). slack[i] is how far rounding may have moved column i.
//
// Rⱼⱼ is the distance from column j to the nearest such combination. Rounding alone could have opened a gap
// of slack[j] + Σ|cᵢ|slack[i], so a distance within that is no evidence of independence.
func Dependency(R *Dense, slack []float64) (j int, c []float64, found bool) {
	for j := range R.Cols() {
		c := SolveUpper(R.leading(j), R.column(j)[:j])
		gap := slack[j]
		for i := range c {
			gap += math.Abs(c[i]) * slack[i]
		}
		if math.Abs(R.At(j, j)) > gap {
			continue
		}
		norms := R.ColumnNorms()
		for i := range c {
			if math.Abs(c[i])*norms[i] <= gap+1e-9*norms[j] {
				c[i] = 0 // column i takes no real part
			}
		}
		return j, c, true
	}
	return 0, nil, false
}

package matrix

import "slices"

// SolveLower returns the x with Lx = b, for a lower triangular L (step 6.1). Row i has one unknown that
// the rows above it have not settled:
//
//	xᵢ = (bᵢ − Σ Lᵢⱼxⱼ) / Lᵢᵢ,  summed over j < i.
//
// A zero on the diagonal gives infinities or NaN.
func SolveLower(L *Dense, b []float64) []float64 {
	mustMatch("a system with sides of length", L.Rows(), len(b))
	x := make([]float64, len(b))
	for i := range x {
		row := L.T().column(i)
		x[i] = (b[i] - Dot(row[:i], x[:i])) / row[i]
	}
	return x
}

// SolveUpper returns the x with Rx = b, for an upper triangular R (step 6.1). It works from the last row up.
// R is stored by column, so as each xⱼ is found, its term is taken from all the rows above.
func SolveUpper(R *Dense, b []float64) []float64 {
	mustMatch("a system with sides of length", R.Rows(), len(b))
	x := slices.Clone(b)
	for j := len(x) - 1; j >= 0; j-- {
		column := R.column(j)
		x[j] /= column[j]
		addScaled(x[:j], -x[j], column[:j])
	}
	return x
}

// InvertUpper returns R⁻¹, for an upper triangular R (step 6.1). Its column j solves Rx = eⱼ, and is zero
// below row j, so only the leading block of R takes part.
func InvertUpper(R *Dense) *Dense {
	return Generate(R.Rows(), R.Cols(), func(j int, column []float64) {
		column[j] = 1
		copy(column, SolveUpper(R.leading(j+1), column[:j+1]))
	})
}

// leading returns the m×m block in the top left corner.
func (A *Dense) leading(m int) *Dense { return A.Slice(0, m, 0, m) }

package matrix

import "math"

// Add returns A + B.
func (A *Dense) Add(B *Dense) *Dense {
	mustMatch("a sum of matrices of height", A.Rows(), B.Rows())
	mustMatch("a sum of matrices of width", A.Cols(), B.Cols())
	return New(A.Rows(), A.Cols(), func(i, j int) float64 { return A.At(i, j) + B.At(i, j) })
}

// Sub returns A − B.
func (A *Dense) Sub(B *Dense) *Dense { return A.Add(B.Scale(-1)) }

// Scale returns cA.
func (A *Dense) Scale(c float64) *Dense {
	return New(A.Rows(), A.Cols(), func(i, j int) float64 { return c * A.At(i, j) })
}

// Mul returns the product AB. Its column j is A times column j of B.
func (A *Dense) Mul(B *Dense) *Dense {
	mustMatch("a product with inner sizes", A.Cols(), B.Rows())
	AB := &Dense{height: A.Rows()}
	for j := range B.Cols() {
		AB.columns = append(AB.columns, A.MulVec(B.column(j)))
	}
	return AB
}

// MulVec returns Ax. There are two ways to see it, and each reads the storage in order: entry i is row i
// dotted with x, and the whole is x₀ times column 0, plus x₁ times column 1, and so on.
func (A *Dense) MulVec(x []float64) []float64 {
	mustMatch("a product with inner sizes", A.Cols(), len(x))
	Ax := make([]float64, A.Rows())
	for j, stored := range A.columns {
		if A.transposed {
			Ax[j] = Dot(stored, x)
		} else {
			addScaled(Ax, x[j], stored)
		}
	}
	return Ax
}

// Gram returns AᵀA, the dot products of A's columns with each other.
func (A *Dense) Gram() *Dense { return A.T().Mul(A) }

// ColumnNorms returns the length of each column.
func (A *Dense) ColumnNorms() []float64 {
	norms := make([]float64, A.Cols())
	for j := range norms {
		norms[j] = Norm(A.column(j))
	}
	return norms
}

// Range returns the least and the greatest entry of column j.
func (A *Dense) Range(j int) (least, greatest float64) {
	least, greatest = math.Inf(1), math.Inf(-1)
	for _, a := range A.column(j) {
		if a < least {
			least = a
		}
		if a > greatest {
			greatest = a
		}
	}
	return least, greatest
}

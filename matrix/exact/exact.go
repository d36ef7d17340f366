// Package exact is matrix arithmetic with no rounding: small matrices of rational numbers, for proofs,
// exercises and exact fits. Its operations have the names of package matrix's, and a matrix is as immutable.
package exact

import (
	"fmt"
	"math/big"
	"slices"

	"example.com/regress/matrix"
)

// Matrix is an immutable matrix of rationals.
type Matrix struct {
	rows, cols int
	entries    []*big.Rat // row by row
}

// New returns the rows×cols matrix with copies of the given entries.
func New(rows, cols int, entry func(i, j int) *big.Rat) *Matrix {
	A := &Matrix{rows, cols, make([]*big.Rat, 0, rows*cols)}
	for i := range rows {
		for j := range cols {
			A.entries = append(A.entries, new(big.Rat).Set(entry(i, j)))
		}
	}
	return A
}

// FromDense returns the exact value of each entry of A, which must be finite. Whole numbers and halves are
// what they seem, but the float64 called 0.1 is not 1/10.
func FromDense(A *matrix.Dense) *Matrix {
	return New(A.Rows(), A.Cols(), func(i, j int) *big.Rat { return new(big.Rat).SetFloat64(A.At(i, j)) })
}

// FromRows is FromDense of matrix.FromRows.
func FromRows(rows [][]float64) *Matrix { return FromDense(matrix.FromRows(rows)) }

// Vector returns the column with the given entries.
func Vector(entries ...float64) *Matrix { return FromDense(matrix.FromColumns(entries)) }

// Identity returns the n×n identity matrix.
func Identity(n int) *Matrix { return FromDense(matrix.Identity(n)) }

// Ones returns the column of n ones.
func Ones(n int) *Matrix { return New(n, 1, func(int, int) *big.Rat { return Int(1) }) }

// Beside returns [A B].
func Beside(A, B *Matrix) *Matrix {
	mustMatch(A.rows, B.rows)
	return New(A.rows, A.cols+B.cols, func(i, j int) *big.Rat {
		if j < A.cols {
			return A.at(i, j)
		}
		return B.at(i, j-A.cols)
	})
}

// Rows returns the number of rows.
func (A *Matrix) Rows() int { return A.rows }

// Cols returns the number of columns.
func (A *Matrix) Cols() int { return A.cols }

// At returns a copy of the entry in row i and column j.
func (A *Matrix) At(i, j int) *big.Rat { return new(big.Rat).Set(A.at(i, j)) }

func (A *Matrix) at(i, j int) *big.Rat { return A.entries[i*A.cols:][:A.cols][j] }

// T returns the transpose Aᵀ.
func (A *Matrix) T() *Matrix {
	return New(A.cols, A.rows, func(i, j int) *big.Rat { return A.at(j, i) })
}

// Slice returns rows top to bottom−1 of columns left to right−1.
func (A *Matrix) Slice(top, bottom, left, right int) *Matrix {
	return New(bottom-top, right-left, func(i, j int) *big.Rat { return A.at(top+i, left+j) })
}

// Column returns column j, as a matrix.
func (A *Matrix) Column(j int) *Matrix { return A.Slice(0, A.rows, j, j+1) }

// Row returns row i, as a matrix.
func (A *Matrix) Row(i int) *Matrix { return A.Slice(i, i+1, 0, A.cols) }

// Equal reports whether A and B have the same shape and the same entries.
func (A *Matrix) Equal(B *Matrix) bool {
	return A.rows == B.rows && slices.EqualFunc(A.entries, B.entries, func(a, b *big.Rat) bool { return a.Cmp(b) == 0 })
}

// Dense returns A with each entry correctly rounded.
func (A *Matrix) Dense() *matrix.Dense {
	return matrix.New(A.rows, A.cols, func(i, j int) float64 { return Float(A.at(i, j)) })
}

// Cells returns the entries as fractions, row by row.
func (A *Matrix) Cells() [][]string {
	return matrix.Cells(A.rows, A.cols, func(i, j int) string { return A.at(i, j).RatString() })
}

// String draws the matrix, with its entries as fractions.
func (A *Matrix) String() string { return matrix.Bracket(A.Cells()) }

func mustMatch(a, b int) {
	if a != b {
		panic(fmt.Sprintf("exact: wrong shapes: sizes %d and %d have to agree", a, b))
	}
}

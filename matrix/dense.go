package matrix

import (
	"fmt"
	"slices"
)

// Dense is an immutable matrix. Constructors copy their input, and since nothing changes afterwards, a
// transpose or a slice shares its parent's storage.
type Dense struct {
	columns    [][]float64 // stored by column, because in regression a column is a variable
	height     int         // the length of each stored column
	transposed bool        // the stored columns are this matrix's rows
}

// Generate returns the rows×cols matrix whose columns are written by fill, from left to right. Each
// column starts as zeros, and fill must not keep it.
func Generate(rows, cols int, fill func(j int, column []float64)) *Dense {
	A := &Dense{columns: make([][]float64, cols), height: rows}
	for j := range cols {
		A.columns[j] = make([]float64, rows)
		fill(j, A.columns[j])
	}
	return A
}

// New returns the rows×cols matrix with the given entries.
func New(rows, cols int, entry func(i, j int) float64) *Dense {
	return Generate(rows, cols, func(j int, column []float64) {
		for i := range column {
			column[i] = entry(i, j)
		}
	})
}

// FromColumns returns the matrix with the given columns, which must be of one length.
func FromColumns(columns ...[]float64) *Dense {
	if len(columns) == 0 {
		return &Dense{}
	}
	return Generate(len(columns[0]), len(columns), func(j int, column []float64) {
		mustMatch("a matrix from vectors of length", len(column), len(columns[j]))
		copy(column, columns[j])
	})
}

// FromRows returns the matrix with the given rows, which must be of one length.
func FromRows(rows [][]float64) *Dense {
	if len(rows) == 0 {
		return &Dense{}
	}
	for _, row := range rows {
		mustMatch("a matrix from rows of length", len(rows[0]), len(row))
	}
	return New(len(rows), len(rows[0]), func(i, j int) float64 { return rows[i][j] })
}

// Identity returns the n×n identity matrix.
func Identity(n int) *Dense {
	return Generate(n, n, func(j int, column []float64) { column[j] = 1 })
}

// Beside returns [A B …]: the columns of its arguments, side by side.
func Beside(parts ...*Dense) *Dense {
	whole := &Dense{height: parts[0].Rows()}
	for _, A := range parts {
		mustMatch("side by side, matrices of height", whole.height, A.Rows())
		for j := range A.Cols() {
			whole.columns = append(whole.columns, A.column(j))
		}
	}
	return whole
}

// Rows returns the number of rows.
func (A *Dense) Rows() int {
	if A.transposed {
		return len(A.columns)
	}
	return A.height
}

// Cols returns the number of columns.
func (A *Dense) Cols() int {
	if A.transposed {
		return A.height
	}
	return len(A.columns)
}

// At returns the entry in row i and column j.
func (A *Dense) At(i, j int) float64 {
	if A.transposed {
		return A.columns[i][j]
	}
	return A.columns[j][i]
}

// T returns the transpose Aᵀ.
func (A *Dense) T() *Dense {
	return &Dense{A.columns, A.height, !A.transposed}
}

// Slice returns rows top to bottom−1 of columns left to right−1.
func (A *Dense) Slice(top, bottom, left, right int) *Dense {
	if A.transposed {
		return A.T().Slice(left, right, top, bottom).T()
	}
	part := &Dense{columns: slices.Clone(slices.Clip(A.columns)[left:right]), height: bottom - top}
	for j, column := range part.columns {
		part.columns[j] = slices.Clip(column)[top:bottom]
	}
	return part
}

// Column returns a copy of column j.
func (A *Dense) Column(j int) []float64 { return slices.Clone(A.column(j)) }

// Row returns a copy of row i.
func (A *Dense) Row(i int) []float64 { return A.T().Column(i) }

// Diagonal returns a copy of the diagonal.
func (A *Dense) Diagonal() []float64 {
	d := make([]float64, min(A.Rows(), A.Cols()))
	for i := range d {
		d[i] = A.At(i, i)
	}
	return d
}

// column returns column j for reading only: it may be the storage itself.
func (A *Dense) column(j int) []float64 {
	if !A.transposed {
		return A.columns[j]
	}
	column := make([]float64, A.Rows())
	for i := range column {
		column[i] = A.columns[i][j]
	}
	return column
}

// clone returns a copy that shares nothing, for an algorithm to overwrite.
func (A *Dense) clone() *Dense { return New(A.Rows(), A.Cols(), A.At) }

// mustMatch panics if two sizes that have to agree do not.
func mustMatch(what string, a, b int) {
	if a != b {
		panic(fmt.Sprintf("matrix: wrong shapes: %s %d and %d", what, a, b))
	}
}

package exact

import "math/big"

// Eliminate runs Gaussian elimination, and returns the upper triangular U that it leaves and the
// count of pivots found before the first column that depends on those before it. It adds rows to each
// other and never swaps them, so the determinant is kept.
func (A *Matrix) Eliminate() (U *Matrix, pivots int) {
	U = New(A.rows, A.cols, A.at)
	for j := range min(A.rows, A.cols) {
		for i := j + 1; i < A.rows && U.at(j, j).Sign() == 0; i++ {
			U.addRow(j, Int(1), i)
		}
		if U.at(j, j).Sign() == 0 {
			return U, j
		}
		for i := j + 1; i < A.rows; i++ {
			U.addRow(i, Mul(Int(-1), Quo(U.at(i, j), U.at(j, j))), j)
		}
	}
	return U, min(A.rows, A.cols)
}

// addRow adds c times row from to row to, in place.
func (A *Matrix) addRow(to int, c *big.Rat, from int) {
	for j := range A.cols {
		if a := A.at(from, j); a.Sign() != 0 {
			A.at(to, j).Add(A.at(to, j), Mul(c, a))
		}
	}
}

// Det returns the determinant: the product of the pivots.
func (A *Matrix) Det() *big.Rat {
	mustMatch(A.rows, A.cols)
	U, _ := A.Eliminate()
	det := Int(1)
	for j := range A.rows {
		det.Mul(det, U.at(j, j))
	}
	return det
}

// Inverse returns A⁻¹, or nil if A is singular. Row operations that take [A I] to [I ·] leave it on the right.
func (A *Matrix) Inverse() *Matrix {
	mustMatch(A.rows, A.cols)
	n := A.rows
	U, pivots := Beside(A, Identity(n)).Eliminate()
	if pivots < n {
		return nil
	}
	for j := n - 1; j >= 0; j-- {
		for i := range j {
			U.addRow(i, Mul(Int(-1), Quo(U.at(i, j), U.at(j, j))), j)
		}
	}
	return New(n, n, func(i, j int) *big.Rat { return Quo(U.at(i, n+j), U.at(i, i)) })
}

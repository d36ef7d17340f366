// Package matrix is the linear algebra that regression needs: chapter 6 of the book.
//
// Read it in this order:
//
//	dense.go, arithmetic.go  a matrix, and the operations of the derivation
//	vector.go                the two loops in which nearly all the time is spent
//	triangular.go            6.1  triangular systems
//	cholesky.go              6.2  A = LLᵀ
//	reflection.go, qr.go     6.3  a Householder reflection; 6.4  A = QR
//	jacobi.go                6.5  eigenvalues by rotations
//	condition.go             6.6  how near the columns are to dependent
//	centred.go, twice.go     6.7  winning digits back
//	tall.go                  6.8  the same QR, one block of rows at a time
//
// Indices start at 0. A matrix never changes: every operation returns a new one. Operands of the wrong
// shape are a bug in the caller, and panic. What the entries can cause is an error.
package matrix

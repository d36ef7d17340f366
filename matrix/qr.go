package matrix

import (
	"iter"
	"slices"
)

// QR returns the thin factorisation A = QR of an n×m matrix (step 6.4). Q is n×m with orthonormal columns,
// and R is m×m, upper triangular, with no negative entry on its diagonal. If n < m, Q is n×n and R is n×m.
//
// The reflections H₀, H₁, … take A to R. Each is its own inverse, so Q is H₀H₁… times the first columns
// of the identity.
func QR(A *Dense) (Q, R *Dense) {
	work := A.clone()
	var reflections []Reflection
	triangularise(work, func(h Reflection) bool {
		h.V = slices.Clone(h.V)
		reflections = append(reflections, h)
		return true
	})
	Q = Generate(A.Rows(), len(reflections), func(j int, q []float64) {
		q[j] = work.diagonalSign(j)
		for i := j; i >= 0; i-- {
			reflections[i].reflect(q[i:])
		}
	})
	return Q, work.upper()
}

// Reflections yields each reflection that QR makes, and the matrix as it stands afterwards. Reflection j
// acts on rows j and below.
func Reflections(A *Dense) iter.Seq2[Reflection, *Dense] {
	return func(yield func(Reflection, *Dense) bool) {
		work := A.clone()
		triangularise(work, func(h Reflection) bool {
			h.V = slices.Clone(h.V)
			return yield(h, work.clone())
		})
	}
}

// triangularise is Householder's algorithm (step 6.4). For each column of A in turn, it reflects the part
// from the diagonal down onto the diagonal, and gives the later columns the same reflection. It overwrites
// A, and offers each reflection to next, whose h.V lasts only for that call.
func triangularise(A *Dense, next func(h Reflection) bool) {
	v := make([]float64, A.Rows())
	for j := range min(A.Rows(), A.Cols()) {
		x := A.columns[j][j:]
		h := reflection(append(v[:0], x...))
		clear(x)
		x[0] = h.Image
		for _, later := range A.columns[j+1:] {
			h.reflect(later[j:])
		}
		if !next(h) {
			return
		}
	}
}

// upper returns the R in a triangularised matrix: its top rows, each signed to make the diagonal positive.
func (A *Dense) upper() *Dense {
	return New(min(A.Rows(), A.Cols()), A.Cols(), func(i, j int) float64 {
		return A.diagonalSign(i) * A.At(i, j)
	})
}

// diagonalSign returns −1 if Aⱼⱼ is negative, and 1 otherwise.
func (A *Dense) diagonalSign(j int) float64 {
	if A.At(j, j) < 0 {
		return -1
	}
	return 1
}

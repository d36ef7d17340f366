package matrix

import "sync"

// Triangle returns the m×m matrix R of A = QR, so that RᵀR = AᵀA, without forming Q or AᵀA (step 6.8).
func Triangle(A *Dense) *Dense { return Uncentred(A, false).Triangle() }

// Triangle returns the R of Z = QR (step 6.8). A set of rows can be replaced by its own triangle, since
// both have the same RᵀR. So each part of the rows is reduced on its own, and then the stack of the parts'
// triangles is reduced.
func (Z Centred) Triangle() *Dense {
	parts := inParts(Z.x.Rows(), func(top, bottom int) *Dense { return Z.reduce(top, bottom).T() })
	if len(parts) == 1 {
		return parts[0].T()
	}
	stack := Beside(parts...).T()
	return Uncentred(stack, false).reduce(0, stack.Rows())
}

// reduce returns the triangle of rows top to bottom−1. The triangle so far sits in the m spare rows above
// each block, and one run of Householder's algorithm folds the block into it.
func (Z Centred) reduce(top, bottom int) *Dense {
	m := Z.Cols()
	R := Identity(m).Scale(0)
	for _, R = range Z.blocks(top, bottom, m) {
		triangularise(R, func(Reflection) bool { return true })
	}
	return R.upper()
}

// blockRows is the height of a block of m columns: small enough to stay in the processor's cache while it is
// worked on, and several times the height of the triangle above it.
func blockRows(m int) int { return max(256, 4*m) }

// partRows is the most rows that one goroutine is given.
const partRows = 8192

// inParts cuts n rows into equal parts, runs work on all of them at once, and returns the results in order.
// The cuts depend on n alone, so the number of cores changes no bit of any result.
func inParts[T any](n int, work func(top, bottom int) T) []T {
	count := 1
	for n > count*partRows {
		count *= 2
	}
	results := make([]T, count)
	var others sync.WaitGroup
	others.Add(count - 1)
	for i := 1; i < count; i++ {
		go func() {
			defer others.Done()
			results[i] = work(i*n/count, (i+1)*n/count)
		}()
	}
	results[0] = work(0, n/count)
	others.Wait()
	return results
}

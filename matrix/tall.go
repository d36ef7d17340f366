package matrix

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Triangle returns the m×m matrix R of A = QR, so that RᵀR = AᵀA, without forming Q or AᵀA (step 6.8).
func Triangle(A *Dense) *Dense { return Uncentred(A, false).Triangle() }

// Triangle returns the R of Z = QR (step 6.8). A set of rows can be replaced by its own triangle, since
// both have the same RᵀR. So each part of the rows is reduced on its own, and then the stack of the parts'
// triangles is reduced.
func (Z Centred) Triangle() *Dense {
	parts := inParts(Z, func(top, bottom int) *Dense { return Z.reduce(top, bottom).T() })
	if len(parts) == 1 {
		return parts[0].T()
	}
	stack := Beside(parts...).T().clone()
	triangularise(stack, ignore)
	return stack.upper()
}

// reduce returns the triangle of rows top to bottom−1. The triangle so far sits in the m spare rows above
// each block, and one run of Householder's algorithm folds the block into it.
func (Z Centred) reduce(top, bottom int) *Dense {
	m := Z.Cols()
	R := Identity(m).Scale(0)
	for _, R = range Z.blocks(top, bottom, m) {
		triangularise(R, ignore)
	}
	return R.upper()
}

// ignore lets a reflection go: a triangle needs no Q.
func ignore(Reflection) bool { return true }

// blockRows is the height of a block of m columns: small enough to stay in the processor's cache while it is
// worked on, and several times the height of the triangle above it.
func blockRows(m int) int { return max(256, 4*m) }

// inParts cuts Z's rows into equal parts, runs work on each, and returns the results in order. The cuts
// depend on Z's shape alone, so the number of cores changes no bit of any result.
func inParts[T any](Z Centred, work func(top, bottom int) T) []T {
	n, count := Z.x.Rows(), 1
	for count < 16 && n/(2*count) >= max(400, 4*count*Z.Cols()) { // the stack of triangles must stay the small job
		count *= 2
	}
	results := make([]T, count)
	InParallel(count, n/count*Z.Cols(), func(i int) { results[i] = work(i*n/count, (i+1)*n/count) })
	return results
}

// InParallel runs job(0), …, job(count−1) on all cores, and waits for them. size is about how many numbers
// each job reads: a small piece of work is done sooner than a second core can be woken.
func InParallel(count, size int, job func(i int)) {
	var next atomic.Int64
	var jobs sync.WaitGroup
	jobs.Add(count)
	worker := func() {
		for i := int(next.Add(1)) - 1; i < count; i = int(next.Add(1)) - 1 {
			job(i)
			jobs.Done()
		}
	}
	for range min(count, runtime.GOMAXPROCS(0), count*size/4000) - 1 {
		go worker()
	}
	worker()
	jobs.Wait()
}

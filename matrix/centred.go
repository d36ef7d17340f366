package matrix

import (
	"iter"
	"slices"
)

// Centred is the matrix Z = [1, x − 1cᵀ]: a column of ones, then each column of x less its centre
// (step 6.7). Z has the same column space as X = [1, x], but where x is far from the origin, Z's columns
// are much further from parallel. Z is never stored: it is made a few rows at a time.
type Centred struct {
	x      *Dense
	centre []float64
	ones   int // how many columns of ones: 1 or 0
}

// Centre returns [1, x − 1x̄ᵀ], with each column's mean as its centre (step 6.7).
func Centre(x *Dense) Centred {
	Z := Uncentred(x, true)
	InParallel(x.Cols(), x.Rows(), func(j int) { Z.centre[j] = Mean(Z.x.columns[j]) })
	return Z
}

// Uncentred returns x as it is, after a column of ones if that is asked for. Its centre is the origin.
func Uncentred(x *Dense, ones bool) Centred {
	Z := Centred{x: Beside(x), centre: make([]float64, x.Cols())}
	if ones {
		Z.ones = 1
	}
	return Z
}

// At returns other rows x in the same coordinates: less Z's centre, not their own.
func (Z Centred) At(x *Dense) Centred {
	mustMatch("points of dimension", Z.x.Cols(), x.Cols())
	return Centred{Beside(x), Z.centre, Z.ones}
}

// Cols returns the number of columns, counting the ones.
func (Z Centred) Cols() int { return Z.ones + Z.x.Cols() }

// Centres returns what was subtracted from each column, which for the ones is 0.
func (Z Centred) Centres() []float64 {
	return slices.Concat(make([]float64, Z.ones), Z.centre)
}

// Uncentre returns the B with XB = Zb (step 6.7). Only the intercept changes: B₀ = b₀ − cᵀb.
func (Z Centred) Uncentre(b []Twice) []float64 {
	B := Round(b)
	if Z.ones == 1 {
		B[0] = Z.intercept(b).round()
	}
	return B
}

// intercept returns b₀ − cᵀb, which can cancel badly, in twice the precision.
func (Z Centred) intercept(b []Twice) Twice {
	if Z.ones == 0 {
		return Twice{}
	}
	sum := b[0]
	for j, c := range Z.centre {
		sum = sum.addProduct(-c, b[1+j])
	}
	return sum
}

// MulVec returns Zb.
func (Z Centred) MulVec(b []float64) []float64 {
	Zb := make([]float64, Z.x.Rows())
	inParts(Z, func(top, bottom int) *Dense {
		for i, block := range Z.blocks(top, bottom, 0) {
			copy(Zb[i:], block.MulVec(b))
		}
		return nil
	})
	return Zb
}

// TMul returns Zᵀy, for a column y.
func (Z Centred) TMul(y *Dense) []float64 {
	mustMatch("a product with inner sizes", Z.x.Rows(), y.Rows())
	column := y.column(0)
	parts := inParts(Z, func(top, bottom int) []float64 {
		sums, buffer := make([]float64, Z.Cols()), make([]float64, min(1024, bottom-top))
		for j := range sums {
			for first := top; first < bottom; first += len(buffer) {
				z := buffer[:min(len(buffer), bottom-first)]
				Z.fill(z, first, j)
				sums[j] += Dot(z, column[first:][:len(z)])
			}
		}
		return sums
	})
	for _, part := range parts[1:] {
		addScaled(parts[0], 1, part)
	}
	return parts[0]
}

// SolvedSquares returns ‖R⁻ᵀz‖² = zᵀ(RᵀR)⁻¹z for every row z of Z. It is SolveLower on a whole block of
// rows at once.
func (Z Centred) SolvedSquares(R *Dense) []float64 {
	squares := make([]float64, Z.x.Rows())
	inParts(Z, func(top, bottom int) *Dense {
		for first, block := range Z.blocks(top, bottom, 0) {
			for j, w := range block.columns {
				for i, earlier := range block.columns[:j] {
					addScaled(w, -R.At(i, j), earlier)
				}
				scale := 1 / R.At(j, j)
				for i := range w {
					w[i] *= scale
					squares[first+i] += w[i] * w[i]
				}
			}
		}
		return nil
	})
	return squares
}

// blocks yields rows top to bottom−1 of Z, a block at a time, with the index of the block's first row. All
// blocks use one buffer, whose first spare rows are the caller's and are kept from block to block.
func (Z Centred) blocks(top, bottom, spare int) iter.Seq2[int, *Dense] {
	return func(yield func(int, *Dense) bool) {
		size := min(blockRows(Z.Cols()), bottom-top)
		block := Generate(spare+size, Z.Cols(), func(int, []float64) {})
		for first := top; first < bottom; first += size {
			if first+size > bottom {
				block = block.Slice(0, spare+bottom-first, 0, Z.Cols())
			}
			for j, column := range block.columns {
				Z.fill(column[spare:], first, j)
			}
			if !yield(first, block) {
				return
			}
		}
	}
}

// fill writes column j of Z, from row first on, into z.
func (Z Centred) fill(z []float64, first, j int) {
	if j < Z.ones {
		for i := range z {
			z[i] = 1
		}
		return
	}
	x, c := Z.x.columns[j-Z.ones][first:][:len(z)], Z.centre[j-Z.ones]
	for i := range z {
		z[i] = x[i] - c
	}
}

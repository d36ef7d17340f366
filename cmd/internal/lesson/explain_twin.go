package lesson

import (
	"math"
	"math/big"

	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
)

// A twin is a number or a matrix in floating point and, if the lesson is exact, in fractions as well. The
// steps work on twins, so each is written once for both kinds of lesson.
type twin struct {
	float *matrix.Dense
	exact *exact.Matrix // nil in an ordinary lesson, and for what is irrational or does not exist

	// The rest says how to show it.
	scalar      bool                   // without brackets
	decimals    bool                   // as the file has it: 88.5, not 177/2
	brief       bool                   // in few rows and columns, since it has been shown before
	uncertainty float64                // if not 0, with enough digits to resolve this
	scale       func(i, j int) float64 // what an entry was computed from; far less than that is rounding
}

// scalarTwin returns a number. If a is nil, it is x alone.
func scalarTwin(x float64, a *big.Rat) twin {
	v := twin{float: matrix.FromColumns([]float64{x}), scalar: true}
	if a != nil {
		v.exact = exact.New(1, 1, func(int, int) *big.Rat { return a })
	}
	return v
}

// fractionsIn returns A, with each entry that is a simple fraction but for rounding shown as that fraction.
// It is for results, such as Cholesky's, that have no exact code because they are rational only by design.
func fractionsIn(A *matrix.Dense) twin {
	simple := true
	largest := matrix.Norm(A.ColumnNorms())
	E := exact.New(A.Rows(), A.Cols(), func(i, j int) *big.Rat {
		x := A.At(i, j)
		for q := 1.0; simple && q <= 2000 && largest < 1e4; q++ {
			if p := math.Round(x * q); math.Abs(x-p/q) <= 1e-14*largest {
				return big.NewRat(int64(p), int64(q))
			}
		}
		simple = false
		return new(big.Rat)
	})
	if !simple {
		E = nil
	}
	return twin{float: A, exact: E}
}

func (v twin) rows() int      { return v.float.Rows() }
func (v twin) cols() int      { return v.float.Cols() }
func (v twin) value() float64 { return v.float.At(0, 0) }

// T returns the transpose.
func (v twin) T() twin {
	v.float = v.float.T()
	if v.exact != nil {
		v.exact = v.exact.T()
	}
	if scale := v.scale; scale != nil {
		v.scale = func(i, j int) float64 { return scale(j, i) }
	}
	return v
}

// slice returns rows top to bottom−1 of columns left to right−1.
func (v twin) slice(top, bottom, left, right int) twin {
	v.float = v.float.Slice(top, bottom, left, right)
	if v.exact != nil {
		v.exact = v.exact.Slice(top, bottom, left, right)
	}
	if scale := v.scale; scale != nil {
		v.scale = func(i, j int) float64 { return scale(top+i, left+j) }
	}
	return v
}

func (v twin) row(i int) twin    { return v.slice(i, i+1, 0, v.cols()) }
func (v twin) column(j int) twin { return v.slice(0, v.rows(), j, j+1) }

// at returns an entry, as a number.
func (v twin) at(i, j int) twin {
	v = v.slice(i, i+1, j, j+1)
	v.scalar = true
	return v
}

// combine applies an operation to both halves.
func (v twin) combine(w twin, float func(A, B *matrix.Dense) *matrix.Dense, fractions func(A, B *exact.Matrix) *exact.Matrix) twin {
	result := twin{float: float(v.float, w.float), scalar: v.scalar && w.scalar, decimals: v.decimals && w.decimals}
	if result.decimals {
		result.uncertainty = max(v.uncertainty, w.uncertainty)
	}
	if v.exact != nil && w.exact != nil {
		result.exact = fractions(v.exact, w.exact)
	}
	return result
}

func (v twin) mul(w twin) twin { return v.combine(w, (*matrix.Dense).Mul, (*exact.Matrix).Mul) }

// gram returns vᵀv.
func (v twin) gram() twin {
	return v.combine(v, func(A, _ *matrix.Dense) *matrix.Dense { return A.Gram() },
		func(A, _ *exact.Matrix) *exact.Matrix { return A.Gram() }).symmetric()
}

// dot returns vᵀw, for two columns.
func (v twin) dot(w twin) twin { return v.T().mul(w).at(0, 0) }

// over returns v divided by a number that is not 0.
func (v twin) over(c twin) twin {
	return v.combine(c, func(A, c *matrix.Dense) *matrix.Dense { return A.Scale(1 / c.At(0, 0)) },
		func(A, c *exact.Matrix) *exact.Matrix { return A.Scale(exact.Quo(exact.Int(1), c.At(0, 0))) }).asFractions()
}

// add and sub can cancel, and what is then left of their operands is rounding.
func (v twin) add(w twin) twin {
	return v.combine(w, (*matrix.Dense).Add, (*exact.Matrix).Add).madeFrom(func(i, j int) float64 { return v.float.At(i, j) / 1e3 })
}

func (v twin) sub(w twin) twin {
	return v.combine(w, (*matrix.Dense).Sub, (*exact.Matrix).Sub).madeFrom(func(i, j int) float64 { return v.float.At(i, j) / 1e3 })
}

func (v twin) asDecimals() twin  { v.decimals = true; return v }
func (v twin) asFractions() twin { v.decimals = false; return v }
func (v twin) again() twin       { v.brief = true; return v }

func (v twin) within(uncertainty float64) twin { v.uncertainty = uncertainty; return v }

func (v twin) madeFrom(scale func(i, j int) float64) twin { v.scale = scale; return v }

// onScale says that every entry was computed from numbers of the given size.
func (v twin) onScale(size float64) twin {
	return v.madeFrom(func(int, int) float64 { return size })
}

// symmetric says that v is like a covariance matrix, whose diagonal sets the scale of the rest.
func (v twin) symmetric() twin {
	return v.madeFrom(func(i, j int) float64 { return math.Sqrt(v.float.At(i, i)) * math.Sqrt(v.float.At(j, j)) })
}

package matrix

import "math"

// Twice is a number in twice the precision, about 32 digits: a float64, and a second one that gathers what
// rounding took from the first (step 6.7).
type Twice struct{ hi, lo float64 }

// Widen returns x in twice the precision.
func Widen(x []float64) []Twice {
	wide := make([]Twice, len(x))
	for i := range x {
		wide[i].hi = x[i]
	}
	return wide
}

// Round returns the float64 nearest to each entry of x.
func Round(x []Twice) []float64 {
	rounded := make([]float64, len(x))
	for i := range x {
		rounded[i] = x[i].round()
	}
	return rounded
}

func (s Twice) round() float64 { return s.hi + s.lo }

// addProduct returns s + ab (step 6.7). It is Knuth's two-sum: find how much of the rounded sum came from
// each term, and keep what is left of both. FMA rounds only once, so what is left of the product includes the
// product's own rounding. The conversion keeps the compiler from fusing the first line, as it would on arm64.
func (s Twice) addProduct(a float64, b Twice) Twice {
	sum := s.hi + float64(a*b.hi)
	minusFromB := s.hi - sum
	fromS := sum + minusFromB
	return Twice{sum, s.lo + ((s.hi - fromS) + math.FMA(a, b.hi, minusFromB) + a*b.lo)}
}

// Add returns s + x.
func (s Twice) Add(x float64) Twice { return s.addProduct(1, Twice{hi: x}).tidy() }

// tidy returns the same number, with as much of it as possible in the high half.
func (s Twice) tidy() Twice { return Twice{hi: s.hi}.addProduct(1, Twice{hi: s.lo}) }

// Residual returns the column r = y − Zb, and Zᵀr (step 6.7). Near the solution both are small differences
// of large numbers, so they are computed in twice the precision and rounded at the end. They come from the
// original columns, because even x − c has been rounded.
func (Z Centred) Residual(y *Dense, b []Twice) (r *Dense, Ztr []float64) {
	mustMatch("a residual of vectors of length", Z.x.Rows(), y.Rows())
	column, rounded := y.column(0), make([]float64, y.Rows())
	parts := inParts(Z, func(top, bottom int) []Twice {
		Xtr := make([]Twice, 1+Z.x.Cols()) // Σr, then xⱼᵀr for each j
		buffer := make([]Twice, min(blockRows(1), bottom-top))
		for first := top; first < bottom; first += len(buffer) {
			r := buffer[:min(len(buffer), bottom-first)]
			Z.subtractFit(r, column, b, first)
			sum := Xtr[0]
			for i := range r {
				r[i] = r[i].tidy()
				rounded[first+i], sum = r[i].hi, sum.addProduct(1, r[i])
			}
			Xtr[0] = sum
			for j, x := range Z.x.columns {
				Xtr[1+j] = Xtr[1+j].addProducts(x[first:], r)
			}
		}
		return Xtr
	})
	sums := make([]Twice, 1+Z.x.Cols())
	for _, Xtr := range parts {
		sums[0] = sums[0].addProduct(1, Xtr[0])
		for j, c := range Z.centre { // zⱼᵀr = xⱼᵀr − cⱼΣr
			sums[1+j] = sums[1+j].addProduct(1, Xtr[1+j]).addProduct(-c, Xtr[0])
		}
	}
	return &Dense{columns: [][]float64{rounded}, height: y.Rows()}, Round(sums[1-Z.ones:])
}

// subtractFit sets r to y − Zb, on the rows from first on.
func (Z Centred) subtractFit(r []Twice, y []float64, b []Twice, first int) {
	intercept := Z.intercept(b)
	for i := range r {
		r[i] = Twice{hi: y[first+i]}.addProduct(-1, intercept)
	}
	for j, x := range Z.x.columns {
		x, minusSlope := x[first:][:len(r)], Twice{}.addProduct(-1, b[Z.ones+j])
		for i := range r {
			r[i] = r[i].addProduct(x[i], minusSlope)
		}
	}
}

// addProducts returns s + Σxᵢrᵢ.
func (s Twice) addProducts(x []float64, r []Twice) Twice {
	for i, xi := range x[:len(r)] {
		s = s.addProduct(xi, r[i])
	}
	return s
}

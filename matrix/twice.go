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

// twoSum returns a + b exactly: the rounded sum and its error, which is always a float64. It is Knuth's.
func twoSum(a, b float64) Twice {
	sum := a + b
	fromB := sum - a
	return Twice{sum, (a - (sum - fromB)) + (b - fromB)}
}

// Add returns s + x.
func (s Twice) Add(x float64) Twice {
	t := twoSum(s.hi, x)
	return twoSum(t.hi, t.lo+s.lo)
}

// addProduct returns s + ab. FMA rounds only once, so it finds the product's rounding error exactly. The
// conversion keeps the compiler from fusing the product into the sum, as it would on arm64.
func (s Twice) addProduct(a float64, b Twice) Twice {
	product := float64(a * b.hi)
	t := twoSum(s.hi, product)
	return Twice{t.hi, s.lo + (t.lo + (math.FMA(a, b.hi, -product) + a*b.lo))}
}

// Residual returns the column r = y − Zb, and Zᵀr (step 6.7). Near the solution both are small differences
// of large numbers, so they are computed in twice the precision and rounded at the end. They come from the
// original columns, because even x − c has been rounded.
func (Z Centred) Residual(y []float64, b []Twice) (r *Dense, Ztr []float64) {
	mustMatch("a residual of vectors of length", Z.x.Rows(), len(y))
	rounded := make([]float64, len(y))
	parts := inParts(len(y), func(top, bottom int) []Twice {
		Xtr := make([]Twice, 1+Z.x.Cols()) // Σr, then xⱼᵀr for each j
		buffer := make([]Twice, min(blockRows(1), bottom-top))
		for first := top; first < bottom; first += len(buffer) {
			r := buffer[:min(len(buffer), bottom-first)]
			Z.subtractFit(r, y, b, first)
			for i := range r {
				rounded[first+i] = r[i].round()
				Xtr[0] = Xtr[0].addProduct(1, r[i])
			}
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
	return &Dense{columns: [][]float64{rounded}, height: len(y)}, Round(sums[1-Z.ones:])
}

// subtractFit sets r to y − Zb, on the rows from first on.
func (Z Centred) subtractFit(r []Twice, y []float64, b []Twice, first int) {
	intercept := Z.intercept(b)
	for i := range r {
		r[i] = Twice{hi: y[first+i]}.addProduct(-1, intercept)
	}
	for j, x := range Z.x.columns {
		x, slope := x[first:][:len(r)], b[Z.ones+j]
		for i := range r {
			r[i] = r[i].addProduct(-x[i], slope)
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

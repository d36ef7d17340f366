package matrix

import "math"

// Epsilon is ε = 2⁻⁵², the gap between 1 and the next float64. Rounding a number moves it by at most
// ε/2 of its size.
const Epsilon = 0x1p-52

// Dot returns xᵀy. It keeps four running sums, so that no addition has to wait for the one before.
func Dot(x, y []float64) float64 {
	mustMatch("a dot product of lengths", len(x), len(y))
	var s0, s1, s2, s3 float64
	i := 0
	for ; i < len(x)-3; i += 4 {
		s0 += x[i] * y[i]
		s1 += x[i+1] * y[i+1]
		s2 += x[i+2] * y[i+2]
		s3 += x[i+3] * y[i+3]
	}
	for ; i < len(x); i++ {
		s0 += x[i] * y[i]
	}
	return (s0 + s1) + (s2 + s3)
}

// addScaled adds cx to y, in place.
func addScaled(y []float64, c float64, x []float64) {
	y = y[:len(x)]
	for i := range x {
		y[i] += c * x[i]
	}
}

// Norm returns the length ‖x‖ = √(xᵀx). Where the squares overflow or underflow, it adds the entries
// one at a time by Hypot, which does neither.
func Norm(x []float64) float64 {
	if squares := Dot(x, x); 1e-290 < squares && squares < 1e290 {
		return math.Sqrt(squares)
	}
	norm := 0.0
	for _, xi := range x {
		norm = math.Hypot(norm, xi)
	}
	return norm
}

// Mean returns x̄. The first pass finds it roughly, and the second adds the mean of what is left over,
// which is the first one's rounding error. Like Dot, it keeps four running sums.
func Mean(x []float64) float64 {
	mean := 0.0
	for range 2 {
		var s0, s1, s2, s3 float64
		rest := x
		for ; len(rest) > 4; rest = rest[4:] {
			s0, s1, s2, s3 = s0+(rest[0]-mean), s1+(rest[1]-mean), s2+(rest[2]-mean), s3+(rest[3]-mean)
		}
		for _, xi := range rest {
			s0 += xi - mean
		}
		mean += ((s0 + s1) + (s2 + s3)) / float64(len(x))
	}
	return mean
}

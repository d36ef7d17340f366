package sample

import (
	"math"
	"math/rand/v2"

	"example.com/regress/matrix"
)

// Errors is a way to draw n errors, with mean 0 and an average variance of 1.
type Errors func(random *rand.Rand, n int) []float64

// Normal draws independent normal errors, as chapter 4 assumes.
func Normal(random *rand.Rand, n int) []float64 {
	return independent(n, random.NormFloat64)
}

// Skewed draws independent exponential errors, less their mean. None is below −1, and a few are far above 1.
func Skewed(random *rand.Rand, n int) []float64 {
	return independent(n, func() float64 { return random.ExpFloat64() - 1 })
}

// Heavy draws independent errors with heavy tails: normal, but one in ten is five times the size of the rest.
func Heavy(random *rand.Rand, n int) []float64 {
	sd := math.Sqrt(0.9*1 + 0.1*5*5)
	return independent(n, func() float64 {
		if random.IntN(10) == 0 {
			return 5 * random.NormFloat64() / sd
		}
		return random.NormFloat64() / sd
	})
}

// Unequal returns independent normal errors whose standard deviations are in proportion to sd, which has an
// entry for each row.
func Unequal(sd []float64) Errors {
	typical := matrix.Norm(sd) / math.Sqrt(float64(len(sd)))
	return func(random *rand.Rand, n int) []float64 {
		e := Normal(random, n)
		for i := range e {
			e[i] *= sd[i] / typical
		}
		return e
	}
}

// Correlated returns normal errors of which each has correlation ρ with the one before.
func Correlated(ρ float64) Errors {
	return func(random *rand.Rand, n int) []float64 {
		e := Normal(random, n)
		for i := 1; i < n; i++ {
			e[i] = ρ*e[i-1] + math.Sqrt(1-ρ*ρ)*e[i]
		}
		return e
	}
}

// Response draws Y = Xβ + e, given its mean Xβ and the errors' standard deviation σ (step 2.1).
func Response(random *rand.Rand, mean []float64, σ float64, errors Errors) []float64 {
	y := errors(random, len(mean))
	for i := range y {
		y[i] = mean[i] + σ*y[i]
	}
	return y
}

// Rows draws the n×p matrix Ξ = ZLᵀ, where each column of Z is a draw of errors. Its rows have covariance
// Σ = LLᵀ, and with [Normal] errors they are independent N_p(0,Σ) (step 5.1).
func Rows(random *rand.Rand, n int, L *matrix.Dense, errors Errors) *matrix.Dense {
	Z := matrix.Generate(n, L.Cols(), func(_ int, z []float64) { copy(z, errors(random, n)) })
	return Z.Mul(L.T())
}

func independent(n int, draw func() float64) []float64 {
	e := make([]float64, n)
	for i := range e {
		e[i] = draw()
	}
	return e
}

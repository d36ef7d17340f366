package exercise

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"

	"example.com/regress/cmd/internal/lesson"
	"example.com/regress/cmd/internal/report"
	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
)

// cholesky multiplies out a whole L.
func cholesky(random *rand.Rand) *problem {
	L := matrix.New(3, 3, func(i, j int) float64 {
		switch {
		case i == j:
			return between(random, 1, 4)
		case i > j:
			return nonzero(random, 3)
		}
		return 0
	})
	A := L.T().Gram()
	return &problem{
		statement: "This matrix is symmetric and positive definite.",
		given:     []quantity{{"A", exact.FromDense(A)}},
		parts: []part{
			ask("Find the lower triangular L, with a positive diagonal, for which A = LLᵀ. Check it by multiplying out.",
				quantity{"L", exact.FromDense(L)}),
		},
		solve: func(d *report.Document) error { return lesson.WorkCholesky(d, A) },
	}
}

// wholeLengths are vectors whose length is a whole number, and whose reflection has small denominators.
var wholeLengths = [][3]float64{{1, 2, 2}, {2, 1, 2}, {2, 2, 1}, {2, 3, 6}, {2, 6, 3}, {7, 4, 4}, {7, 6, 6}, {3, 4, 12}, {3, 12, 4}}

func householder(random *rand.Rand) *problem {
	x, multiple := wholeLengths[random.IntN(len(wholeLengths))], between(random, 1, 7)
	if multiple*slices.Max(x[:]) > 14 {
		return nil
	}
	for i := range x {
		x[i] *= multiple * nonzero(random, 1)
	}
	length := math.Sqrt(matrix.Dot(x[:], x[:]))
	image := exact.Vector(-math.Copysign(length, x[0]), 0, 0)
	v := exact.Vector(x[:]...).Sub(image)
	v = v.Scale(new(big.Rat).Inv(v.At(0, 0)))
	τ := exact.Quo(exact.Int(2), v.Gram().At(0, 0))
	return &problem{
		statement: "A reflection H = I − τvvᵀ is to take x to a multiple of (1, 0, 0).",
		given:     []quantity{{"x", exact.Vector(x[:]...)}},
		parts: []part{
			ask("Find the image Hx. Give its first entry the sign opposite to that of x's.", quantity{"Hx", image}),
			ask("Find v, which is x − Hx scaled to start with 1, and τ = 2/vᵀv.", quantity{"v", v}, quantity{"τ", τ}),
			ask("Write out H, and check that it takes x to the image.", quantity{"H", exact.Identity(3).Sub(v.T().Gram().Scale(τ))}),
		},
		solve: func(d *report.Document) error { lesson.WorkReflection(d, x[:]); return nil },
	}
}

// jacobi turns a diagonal matrix by the angle of the 3, 4, 5 triangle. If its entries are 25 apart, the result
// is whole: 12 off the diagonal, and on it two numbers that are 7 apart.
func jacobi(random *rand.Rand) *problem {
	λ, gap, sin := between(random, -20, 20), 25*nonzero(random, 2), 3*nonzero(random, 1)
	if λ == 0 {
		return nil // A would be singular
	}
	D := exact.FromRows([][]float64{{λ - min(0, gap), 0}, {0, λ + max(0, gap)}})
	J := exact.FromRows([][]float64{{4, sin}, {-sin, 4}}).Scale(big.NewRat(1, 5))
	A := J.Mul(D).Mul(J.T())
	θ := exact.Quo(exact.Sub(A.At(1, 1), A.At(0, 0)), exact.Mul(exact.Int(2), A.At(0, 1)))
	return &problem{
		statement: "One rotation J makes this symmetric matrix diagonal. The rows of J are (cos, sin) and (−sin, cos), " +
			"and indices start at 0.",
		given: []quantity{{"A", A}},
		parts: []part{
			ask("Find θ = (A₁₁ − A₀₀)/(2A₀₁), and the root t of t² + 2θt − 1 = 0 that is nearer to 0.",
				quantity{"θ", θ}, quantity{"t", big.NewRat(int64(sin), 4)}),
			ask("The angle has tangent t and a positive cosine. Find J.", quantity{"J", J}),
			ask("Find JᵀAJ, whose diagonal holds the eigenvalues of A. Check their sum against the trace.", quantity{"JᵀAJ", D}),
		},
		solve: func(d *report.Document) error { lesson.WorkRotation(d, A.Dense(), 0, 1); return nil },
	}
}

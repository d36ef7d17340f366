package mvreg

import (
	"cmp"
	"math"
	"slices"

	"example.com/regress/dist"
	"example.com/regress/matrix"
)

// R1Squared returns r₁², the largest eigenvalue of Syy⁻¹SyxSxx⁻¹Sxy: the greatest squared correlation between
// a mix of the responses and a mix of the predictors (step 5.8). It needs an intercept and an invertible Syy.
func (m *Model) R1Squared() float64 {
	if roots := m.canonicalRoots(); len(roots) > 0 {
		return roots[0].r2()
	}
	return math.NaN()
}

// CanonicalProduct returns Syy⁻¹SyxSxx⁻¹Sxy, which is (E+H)⁻¹H (step 5.8).
func (m *Model) CanonicalProduct() *matrix.Dense {
	_, LtInverse := m.symmetrise(m.effects())
	return LtInverse.Mul(LtInverse.T()).Mul(m.H())
}

// Symmetric returns L⁻¹SyxSxx⁻¹SxyL⁻ᵀ, where Syy = LLᵀ. It has the eigenvalues of Syy⁻¹SyxSxx⁻¹Sxy, and unlike
// that product it is symmetric, as Jacobi requires (step 5.8).
func (m *Model) Symmetric() *matrix.Dense {
	M, _ := m.symmetrise(m.effects())
	return M
}

// symmetrise returns M = L⁻¹HL⁻ᵀ and L⁻ᵀ, where H = GᵀG and E + H = LLᵀ. For all slopes, H and E + H are
// SyxSxx⁻¹Sxy and Syy, each times n−1, which cancels.
func (m *Model) symmetrise(G *matrix.Dense) (M, LtInverse *matrix.Dense) {
	LtInverse = matrix.InvertUpper(m.totalTriangle(G))
	return G.Mul(LtInverse).Gram(), LtInverse
}

// totalTriangle returns Cholesky's Lᵀ for E + H. QR finds it without forming the sum, which would cost half
// the digits (step 6.4).
func (m *Model) totalTriangle(G *matrix.Dense) *matrix.Dense {
	return matrix.Triangle(matrix.Beside(G.T(), m.e.T()).T())
}

// A root is a mix Ya of the responses, with the two parts of its sum of squares.
type root struct {
	a                   []float64
	explained, residual float64 // aᵀHa and aᵀEa, which add up to 1
}

// r2 returns the eigenvalue of (E+H)⁻¹H.
func (r root) r2() float64 { return r.explained / (r.explained + r.residual) }

// λ returns the eigenvalue of E⁻¹H, which is r²/(1−r²).
func (r root) λ() float64 { return r.explained / r.residual }

// roots solves Ha = r²(E+H)a for H = GᵀG, largest first (steps 5.8 and 5.9). If v is an eigenvector of the
// symmetric M, then a = L⁻ᵀv. Each part of the sum of squares is then measured directly, since 1 − r² would
// cancel when r² is near 1.
func (m *Model) roots(G *matrix.Dense) []root {
	M, LtInverse := m.symmetrise(G)
	values, V, err := matrix.Jacobi(M)
	if err != nil { // E + H is singular, and M is not finite
		return m.noRoots(G.Rows())
	}
	roots := make([]root, min(m.P(), G.Rows()))
	for i := range roots {
		a := LtInverse.MulVec(V.Column(i))
		Ga, ea := G.MulVec(a), m.e.MulVec(a)
		roots[i] = root{a, matrix.Dot(Ga, Ga), matrix.Dot(ea, ea)}
		if values[i] <= 4*matrix.Epsilon*values[0] {
			roots[i].explained = 0 // only rounding
		}
	}
	return roots
}

// noRoots stands for the roots of a hypothesis with h equations, when they do not exist.
func (m *Model) noRoots(h int) []root {
	nan := math.NaN()
	return slices.Repeat([]root{{slices.Repeat([]float64{nan}, m.P()), nan, nan}}, min(m.P(), h))
}

// canonicalRoots returns the roots for all slopes.
func (m *Model) canonicalRoots() []root {
	G := m.effects()
	if !m.design.HasIntercept() || m.tied(m.totalTriangle(G)) != nil {
		return m.noRoots(G.Rows())
	}
	return m.roots(G)
}

// A Pair is a mix of the responses and a mix of the predictors, as highly correlated as they can be while
// uncorrelated with the pairs before. The weights give each mix a variance of 1.
type Pair struct {
	R2       float64   `json:"r2"`
	R        float64   `json:"r"` // the canonical correlation
	YWeights []float64 `json:"y_weights"`
	XWeights []float64 `json:"x_weights"`
	// The test that this correlation and all later ones are 0. Bartlett's χ² is an approximation.
	Wilks      float64 `json:"wilks"`
	ChiSquared float64 `json:"chi_squared"`
	DF         int     `json:"df"`
	P          float64 `json:"p"`
}

// Canonical returns all min(p, q) canonical pairs, the most correlated first (step 5.9). A pair's sign is
// arbitrary, so its first nonzero response weight is made positive.
func (m *Model) Canonical() []Pair {
	roots, B, testable := m.canonicalRoots(), m.Coefficients(), m.Testable()
	n, p, q := float64(m.design.N()), m.P(), m.design.K()
	slopes := B.Slice(B.Rows()-q, B.Rows(), 0, p)
	pairs := make([]Pair, len(roots))
	for i, root := range roots {
		r2 := root.r2()
		a := matrix.FromColumns(m.tidy(root.a)).Scale(math.Sqrt(n - 1))
		b := slopes.Mul(a).Scale(1 / math.Sqrt(r2)) // the fit of Ya, which has variance r²
		if r2 == 0 {
			b = b.Scale(math.NaN()) // every mix of the predictors does as badly
		}
		logΛ := logWilks(roots[i:])
		if !testable {
			logΛ = math.NaN()
		}
		χ2, df := -(n-1-float64(p+q+1)/2)*logΛ, (p-i)*(q-i)
		pairs[i] = Pair{r2, math.Sqrt(r2), a.Column(0), b.Column(0),
			math.Exp(logΛ), χ2, df, dist.ChiSquared{DF: float64(df)}.Survival(χ2)}
	}
	return pairs
}

// Variates returns each row's value of the pair's two mixes, measured from their means (step 5.8).
func (m *Model) Variates(pair Pair) (ofY, ofX []float64) {
	mix := func(A *matrix.Dense, weights []float64) []float64 {
		return matrix.Centre(A).MulVec(slices.Concat([]float64{0}, weights))
	}
	return mix(m.y, pair.YWeights), mix(m.predictors(), pair.XWeights)
}

// tidy returns the weights a with those that are only rounding set to 0, and the first of the rest positive.
func (m *Model) tidy(a []float64) []float64 {
	tidied, sign := make([]float64, len(a)), 0.0
	for j, response := range m.responses {
		if !(math.Abs(a[j])*math.Sqrt(response.Total()) < 1e-13) { // the whole mix has length 1
			sign = cmp.Or(sign, math.Copysign(1, a[j]))
			tidied[j] = sign * a[j]
		}
	}
	return tidied
}

package ols_test

import (
	"math/big"
	"math/rand/v2"

	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
	"example.com/regress/matrix/matrixtest"
	"example.com/regress/ols"
)

// What the proofs of chapters 1 to 4 share.

// floatFit returns the fit of a case in floating point, which the proofs hold to the exact values.
func floatFit(c matrixtest.Case, options ...ols.Option) *ols.Model {
	return matrixtest.Must(ols.Fit(c.Predictors.Dense(), asFloats(c.Y), options...))
}

// exactFit returns the fit of a case in fractions.
func exactFit(c matrixtest.Case, options ...ols.Option) *ols.Exact {
	return matrixtest.Must(ols.FitExact(c.Predictors, c.Y, options...))
}

// asFloats rounds an exact column.
func asFloats(column *exact.Matrix) []float64 { return column.Dense().Column(0) }

// Σ returns term(0) + … + term(n−1).
func Σ(n int, term func(i int) *big.Rat) *big.Rat {
	sum := exact.Int(0)
	for i := range n {
		sum.Add(sum, term(i))
	}
	return sum
}

// inner returns the number aᵀb, for two columns.
func inner(a, b *exact.Matrix) *big.Rat { return a.T().Mul(b).At(0, 0) }

// zeroColumn returns the column of n zeros.
func zeroColumn(n int) *exact.Matrix { return exact.Vector(make([]float64, n)...) }

// A coinWorld is a case whose truth we know: Y = Xβ + e, where each error is +σ or −σ by the toss of a coin.
// There are only 2ⁿ possible samples, so a mean is found exactly, by visiting them all.
type coinWorld struct {
	matrixtest.Case
	β, mean *exact.Matrix // mean is E[Y]
	σ, σ2   *big.Rat
	fit     *ols.Exact // of the case's own Y
}

const (
	coinWorlds = 10 // how many random ones a proof visits
	byCoins    = "exact means, over all 2ⁿ samples whose errors are ±σ, which are far from normal. " +
		"Every line holds in fractions, here and for %d random models."
)

func newCoinWorld(c matrixtest.Case, β *exact.Matrix, σ int) coinWorld {
	return coinWorld{c, β, c.X.Mul(β), exact.Int(σ), exact.Int(σ * σ), exactFit(c)}
}

// fiveWorld returns the running example, supposing that the true line is 2 + x and that σ = 2.
func fiveWorld() coinWorld { return newCoinWorld(matrixtest.Five(1, 1), exact.Vector(2, 1), 2) }

// randomWorld returns a world with k predictors.
func randomWorld(random *rand.Rand, k int) coinWorld {
	c := matrixtest.RandomCase(random, k+2+random.IntN(2), k, 1)
	return newCoinWorld(c, matrixtest.Integers(random, k+1, 1), 1+random.IntN(5))
}

// inCoinWorlds works a proof on the board for the running example, and then quietly in random worlds.
func inCoinWorlds(board *matrixtest.Board, proof func(w coinWorld)) {
	proof(fiveWorld())
	board.Repeat(coinWorlds, func(random *rand.Rand) { proof(randomWorld(random, 1+random.IntN(2))) })
	board.Kind(byCoins, coinWorlds)
}

// E returns the mean of f(Y) over all samples Y.
func (w coinWorld) E(f func(Y *exact.Matrix) *exact.Matrix) *exact.Matrix {
	return matrixtest.Expectation(w.N, 1, func(signs *exact.Matrix) *exact.Matrix {
		return f(w.mean.Add(signs.Scale(w.σ)))
	})
}

// Cov returns the covariance matrix of the column f(Y), from its definition E[(f − μ)(f − μ)ᵀ].
func (w coinWorld) Cov(f func(Y *exact.Matrix) *exact.Matrix) *exact.Matrix {
	μ := w.E(f)
	return w.E(func(Y *exact.Matrix) *exact.Matrix { return f(Y).Sub(μ).T().Gram() })
}

// floatE returns the mean of a result of the floating-point fit, over all samples.
func (w coinWorld) floatE(result func(*ols.Model) *matrix.Dense) *matrix.Dense {
	design := floatFit(w.Case).Design
	return w.E(func(Y *exact.Matrix) *exact.Matrix {
		return exact.FromDense(result(matrixtest.Must(design.Fit(asFloats(Y)))))
	}).Dense()
}

// Functions of a sample Y, for E and Cov.

func (w coinWorld) response(Y *exact.Matrix) *exact.Matrix { return Y }
func (w coinWorld) e(Y *exact.Matrix) *exact.Matrix        { return Y.Sub(w.mean) }
func (w coinWorld) B(Y *exact.Matrix) *exact.Matrix        { return w.refit(Y).Coefficients() }
func (w coinWorld) refit(Y *exact.Matrix) *ols.Exact       { return matrixtest.Must(w.fit.FitColumn(Y, 0)) }

package matrixtest

import (
	"encoding/csv"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"example.com/regress/docs/data"
	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
)

// Must returns the value, and panics on an error that the test has no reason to expect.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Seeded returns a generator that gives the same numbers on every run.
func Seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0x9e3779b97f4a7c15)) }

// Noise returns a matrix of standard normal draws.
func Noise(random *rand.Rand, rows, cols int) *matrix.Dense {
	return matrix.New(rows, cols, func(int, int) float64 { return random.NormFloat64() })
}

// Integers returns a matrix of whole numbers from −9 to 9.
func Integers(random *rand.Rand, rows, cols int) *exact.Matrix {
	return exact.New(rows, cols, func(int, int) *big.Rat { return exact.Int(random.IntN(19) - 9) })
}

// A Case is a small regression problem in whole numbers.
type Case struct {
	N, K, P    int           // rows, predictors and responses
	Predictors *exact.Matrix // n×k
	X          *exact.Matrix // n×(k+1): ones, then the predictors
	Y          *exact.Matrix // n×p
}

// NewCase returns the problem of explaining Y by the predictors and an intercept.
func NewCase(predictors, Y *exact.Matrix) Case {
	n := Y.Rows()
	return Case{n, predictors.Cols(), Y.Cols(), predictors, exact.Beside(exact.Ones(n), predictors), Y}
}

// Five returns the book's running example, with the first k of the predictors x and w, and the first p of
// the responses y and y2.
func Five(k, p int) Case {
	all := exact.FromDense(Columns("five", "x w y y2"))
	return NewCase(all.Slice(0, 5, 0, k), all.Slice(0, 5, 2, 2+p))
}

// RandomCase returns a problem in which the columns of X and Y are independent, so that B exists and no
// fit is perfect. It needs n > k+p.
func RandomCase(random *rand.Rand, n, k, p int) Case {
	for {
		c := NewCase(Integers(random, n, k), Integers(random, n, p))
		if _, pivots := exact.Beside(c.X, c.Y).Eliminate(); pivots == min(n, 1+k+p) {
			return c
		}
	}
}

// Expectation returns the exact mean of f(Z), where the entries of the rows×cols matrix Z are independent
// and each is +1 or −1 with equal chance. Such errors have mean 0 and variance 1, and are far from normal.
func Expectation(rows, cols int, f func(Z *exact.Matrix) *exact.Matrix) *exact.Matrix {
	var sum *exact.Matrix
	patterns := 1 << (rows * cols)
	for bits := range patterns {
		value := f(exact.New(rows, cols, func(i, j int) *big.Rat { return exact.Int(1 - 2*(bits>>(i*cols+j)&1)) }))
		if sum != nil {
			value = value.Add(sum)
		}
		sum = value
	}
	return sum.Scale(big.NewRat(1, int64(patterns)))
}

// Columns returns columns of an example data set, whose names are separated by spaces. "a*b" is a product,
// and "species=virginica" is 1 where that holds and 0 elsewhere.
func Columns(set, names string) *matrix.Dense {
	rows := Must(csv.NewReader(strings.NewReader(data.Set{Name: set}.CSV())).ReadAll())
	terms := strings.Fields(names)
	return matrix.New(len(rows)-1, len(terms), func(i, j int) float64 {
		product := exact.Int(1) // rounded once, at the end
		for factor := range strings.SplitSeq(terms[j], "*") {
			name, level, isLevel := strings.Cut(factor, "=")
			cell := rows[1+i][slices.Index(rows[0], name)]
			if !isLevel {
				product.Mul(product, new(big.Rat).SetFloat64(Must(strconv.ParseFloat(cell, 64))))
			} else if !strings.HasPrefix(cell, level) {
				return 0
			}
		}
		return exact.Float(product)
	})
}

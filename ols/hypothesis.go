package ols

import (
	"fmt"
	"math"
	"slices"

	"example.com/regress/matrix"
)

// A Hypothesis is a set of independent equations Lβ = c, ready for any model on its design (step 4.7).
type Hypothesis struct {
	l        *matrix.Dense // L, restated for the coefficients of Z
	c        []float64
	u        *matrix.Dense // the triangle with UᵀU = L(XᵀX)⁻¹Lᵀ
	setAside int           // how many of the first equations are taken as true, and not tested
}

// Hypothesis returns the hypothesis Lβ = c, where L has a row for each equation and a column for each
// coefficient. An equation that follows from those before it is dropped. One that contradicts them is an error.
func (d *Design) Hypothesis(L *matrix.Dense, c []float64) (*Hypothesis, error) {
	if L.Cols() != len(d.sd) || L.Rows() != len(c) {
		return nil, fmt.Errorf("%w: L is %d×%d, but there are %d constants and %d coefficients",
			ErrLength, L.Rows(), L.Cols(), len(c), len(d.sd))
	}
	if err := checkVector("the hypothesis", slices.Concat(L.ColumnNorms(), c)); err != nil {
		return nil, err
	}
	var rows [][]float64
	var constants, slack []float64
	for i := range c {
		rows, constants, slack = append(rows, L.Row(i)), append(constants, c[i]), append(slack, 0)
		for j, l := range rows[i] {
			slack[i] += 8 * rounding * math.Abs(l) * d.sd[j]
		}
	}
	for dropped := 0; len(rows) > 0; dropped++ {
		h := d.hypothesis(matrix.FromRows(rows), constants)
		i, weights, found := matrix.Dependency(h.u, slack)
		if !found {
			return h, nil
		}
		// The left side of equation i is a combination of earlier ones, so its constant must be too.
		gap, size := constants[i], math.Abs(constants[i])
		for j, w := range weights {
			gap, size = gap-w*constants[j], size+math.Abs(w*constants[j])
		}
		if math.Abs(gap) > 1e-9*size {
			return nil, fmt.Errorf("%w: no β satisfies equation %d together with any before it: correct it or drop it",
				ErrContradiction, i+dropped+1)
		}
		rows, constants, slack = slices.Delete(rows, i, i+1), slices.Delete(constants, i, i+1), slices.Delete(slack, i, i+1)
	}
	return nil, fmt.Errorf("%w: the hypothesis is true of every β: state one that could be false", ErrEmpty)
}

// Term returns the hypothesis that the coefficients with the given indices are all 0. They are tested as if
// those in setAside were not in the model, though σ̂² still comes from the whole of it. Setting aside the
// interactions that contain a term gives its type II test.
func (d *Design) Term(indices, setAside []int) *Hypothesis {
	all := slices.Concat(setAside, indices)
	L := matrix.Generate(len(d.sd), len(all), func(i int, row []float64) { row[all[i]] = 1 }).T()
	h := d.hypothesis(L, make([]float64, len(all)))
	h.setAside = len(setAside)
	return h
}

// hypothesis factors L(XᵀX)⁻¹Lᵀ without forming it: it is AᵀA for A = R⁻ᵀLᵀ, so U is the triangle of A.
func (d *Design) hypothesis(L *matrix.Dense, c []float64) *Hypothesis {
	L = d.centreEquations(L)
	A := matrix.Generate(L.Cols(), L.Rows(), func(i int, a []float64) {
		copy(a, matrix.SolveLower(d.r.T(), L.Row(i)))
	})
	return &Hypothesis{l: L, c: c, u: matrix.Triangle(A)}
}

package ols

import (
	"sync"

	"example.com/regress/matrix"
)

// A Design is the matrix X of the model Y = Xβ + e (step 2.1), with all that follows from X alone. One design
// serves any number of responses.
//
// Nearly everything comes from one triangle R. The work is done on Z, which is X with its predictors
// centred (step 6.7), so RᵀR = ZᵀZ, and centre.go converts the results back.
type Design struct {
	settings
	x         *matrix.Dense  // the predictors
	z         matrix.Centred // Z
	r         *matrix.Dense  // R
	root      *matrix.Dense  // the square root of the inverse: root·rootᵀ = (XᵀX)⁻¹
	sd        []float64      // √(XᵀX)⁻¹ⱼⱼ, the standard deviation of Bⱼ when σ = 1
	norms     []float64      // the lengths of X's columns
	leverages func() []float64
	condition func() float64
	byQR      *Design // for the other methods, the default design, by which rounding is judged
}

// NewDesign returns the design for the n×k matrix of predictors x. Its columns must be independent of each
// other and of the column of ones (step 2.4).
func NewDesign(x *matrix.Dense, options ...Option) (*Design, error) {
	s, err := newSettings(x.Rows(), x.Cols(), options)
	if err != nil {
		return nil, err
	}
	z := s.centre(x)
	d := newDesign(s, x, z, z.Triangle())
	if err := d.checkScale(); err != nil {
		return nil, err
	}
	if err := d.checkRank(); err != nil {
		return nil, err
	}
	if s.method != QR {
		return d.byCholesky()
	}
	return d, nil
}

func newDesign(s settings, x *matrix.Dense, z matrix.Centred, R *matrix.Dense) *Design {
	d := &Design{settings: s, x: x, z: z, r: R}
	d.root = d.uncentre(matrix.InvertUpper(R))
	d.sd = d.root.T().ColumnNorms()
	d.norms = d.uncentredNorms()
	d.leverages = sync.OnceValue(d.findLeverages)
	d.condition = sync.OnceValue(func() float64 { return matrix.Condition(R) })
	return d
}

// X returns the n×(k+1) matrix X: a column of ones, then the predictors (step 2.1).
func (d *Design) X() *matrix.Dense {
	ones := matrix.New(d.N(), d.ones(), func(int, int) float64 { return 1 })
	return matrix.Beside(ones, d.x)
}

// N returns n, the number of rows.
func (d *Design) N() int { return d.x.Rows() }

// K returns k, the number of predictors.
func (d *Design) K() int { return d.x.Cols() }

// DF returns n−k−1, the residuals' degrees of freedom (step 3.6).
func (d *Design) DF() int { return d.N() - d.K() - d.ones() }

// q returns Q = ZR⁻¹, whose orthonormal columns span the same space as X's (step 6.4).
func (d *Design) q() *matrix.Dense {
	inverse := matrix.InvertUpper(d.r)
	return matrix.Generate(d.N(), inverse.Cols(), func(j int, q []float64) {
		copy(q, d.z.MulVec(inverse.Column(j)))
	})
}

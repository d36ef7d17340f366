package matrix

import (
	"cmp"
	"iter"
	"math"
	"slices"
)

// A Rotation is the matrix J that turns the plane of coordinates P and Q. It is the identity, except that
// J_PP = J_QQ = Cos, J_PQ = Sin and J_QP = −Sin (step 6.5).
type Rotation struct {
	P, Q     int
	Cos, Sin float64
}

// NewRotation returns the smaller rotation for which entry (p, q) of JᵀAJ is zero (step 6.5). Its tangent
// solves t² + 2θt − 1 = 0, where θ = (A_qq − A_pp) / 2A_pq.
func NewRotation(A *Dense, p, q int) Rotation {
	if A.At(p, q) == 0 {
		return Rotation{P: p, Q: q, Cos: 1}
	}
	θ := (A.At(q, q)/2 - A.At(p, p)/2) / A.At(p, q)
	t := 1 / (θ + math.Copysign(math.Hypot(θ, 1), θ))
	cos := 1 / math.Hypot(t, 1)
	return Rotation{P: p, Q: q, Cos: cos, Sin: t * cos}
}

// Matrix returns the n×n matrix J, written out.
func (r Rotation) Matrix(n int) *Dense {
	J := Identity(n)
	r.turnColumns(J)
	return J
}

// turnColumns replaces A by AJ.
func (r Rotation) turnColumns(A *Dense) {
	p, q := A.columns[r.P], A.columns[r.Q]
	for i := range p {
		p[i], q[i] = r.Cos*p[i]-r.Sin*q[i], r.Sin*p[i]+r.Cos*q[i]
	}
}

// annihilate replaces the symmetric A by JᵀAJ. The four entries where rows and columns P and Q cross have
// closed forms, which keep the digits of a small eigenvalue. Symmetry gives the rest of the two rows.
func (r Rotation) annihilate(A *Dense) {
	p, q := A.columns[r.P], A.columns[r.Q]
	shift := r.Sin / r.Cos * p[r.Q]
	pp, qq := p[r.P]-shift, q[r.Q]+shift
	r.turnColumns(A)
	p[r.P], p[r.Q], q[r.P], q[r.Q] = pp, 0, 0, qq
	for j, column := range A.columns {
		column[r.P], column[r.Q] = p[j], q[j]
	}
}

// Jacobi returns the eigenvalues of the symmetric matrix A, largest first, and orthonormal eigenvectors,
// one to a column (step 6.5). Rotations make VᵀAV diagonal, where V = J₁J₂… is their product.
func Jacobi(A *Dense) (values []float64, vectors *Dense, err error) {
	if err := checkSymmetric(A); err != nil {
		return nil, nil, err
	}
	n := A.Rows()
	D, V := A.clone(), Identity(n)
	if !diagonalise(D, func(r Rotation) bool { r.turnColumns(V); return true }) {
		return nil, nil, ErrNoConvergence
	}
	order := make([]int, n)
	for j := range order {
		order[j] = j
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(D.At(j, j), D.At(i, i)) })
	for _, j := range order {
		values = append(values, D.At(j, j))
	}
	return values, New(n, n, func(i, j int) float64 { return V.At(i, order[j]) }), nil
}

// Rotations yields each rotation that Jacobi makes, and the matrix as it stands afterwards.
func Rotations(A *Dense) iter.Seq2[Rotation, *Dense] {
	return func(yield func(Rotation, *Dense) bool) {
		D := A.clone()
		diagonalise(D, func(r Rotation) bool { return yield(r, D.clone()) })
	}
}

// maxSweeps is far more than Jacobi needs: near the end, each sweep doubles the correct digits.
const maxSweeps = 60

// diagonalise sweeps over A's off-diagonal entries and rotates each away, until a sweep finds all of them
// negligible. An entry is judged against its own two diagonal entries, so that a small corner of A is
// solved as well as a large one. It overwrites A, offers each rotation to next, and reports success.
func diagonalise(A *Dense, next func(Rotation) bool) bool {
	size := func(p int) float64 { return math.Sqrt(math.Abs(A.At(p, p))) }
	for range maxSweeps {
		diagonal := true
		for p := range A.Rows() {
			for q := p + 1; q < A.Rows(); q++ {
				if math.Abs(A.At(p, q)) <= Epsilon*size(p)*size(q) {
					continue
				}
				diagonal = false
				r := NewRotation(A, p, q)
				r.annihilate(A)
				if !next(r) {
					return false
				}
			}
		}
		if diagonal {
			return true
		}
	}
	return false
}

package lesson

import (
	"fmt"
	"math"

	"example.com/regress/cmd/internal/report"
	"example.com/regress/matrix"
)

// The factorisations of chapter 6, worked on any matrix: the data's for explain, or a small one for an exercise.

// WorkCholesky adds A = LLᵀ to doc, entry by entry, with simple fractions shown as such.
func WorkCholesky(doc *report.Document, A *matrix.Dense) error {
	return workbench{blackboard{doc}, true}.cholesky("A", A)
}

// WorkReflection adds the Householder reflection that takes x, which is not 0, to a multiple of the first axis.
func WorkReflection(doc *report.Document, x []float64) {
	workbench{blackboard{doc}, true}.reflection(x)
}

// WorkRotation adds the Jacobi rotation that clears entry (p, q), which is not 0, of the symmetric matrix A.
func WorkRotation(doc *report.Document, A *matrix.Dense, p, q int) {
	workbench{blackboard{doc}, true}.rotation(A, matrix.NewRotation(A, p, q))
}

// A workbench shows results of package matrix, which are in floating point.
type workbench struct {
	blackboard
	inFractions bool
}

// of returns A to be shown. What is next to nothing beside the rest of its column is rounding.
func (w workbench) of(A *matrix.Dense) twin {
	v, norms := twin{float: A}, A.ColumnNorms()
	if w.inFractions {
		v = fractionsIn(A)
	}
	return v.madeFrom(func(_, j int) float64 { return norms[j] / 100 })
}

func (w workbench) vector(x []float64) twin { return w.of(matrix.FromColumns(x)) }
func (w workbench) number(x float64) twin   { return w.vector([]float64{x}).at(0, 0) }

func (w workbench) cholesky(name string, A *matrix.Dense) error {
	L, err := matrix.Cholesky(A)
	if err != nil {
		return err
	}
	a, l := w.of(A).symmetric(), w.of(L.T()).T()
	w.Paragraphf("Entry Aᵢⱼ of %s = LLᵀ is row i of L times row j. Taken row by row, each such equation has one unknown.", name)
	w.math("Lᵢⱼ = (Aᵢⱼ − ∑ₖLᵢₖLⱼₖ)/Lⱼⱼ, Lᵢᵢ = √(Aᵢᵢ − ∑ₖLᵢₖ²)")
	for i := range min(A.Rows(), 4) {
		for j := range i + 1 {
			rest, values := "?", []any{a.at(i, j)}
			for k := range j {
				if i == j {
					rest, values = rest+" − ?²", append(values, l.at(i, k))
				} else {
					rest, values = rest+" − ?·?", append(values, l.at(i, k), l.at(j, k))
				}
			}
			if j > 0 {
				rest = "(" + rest + ")"
			}
			if i == j {
				w.math("L"+subscript(i, j)+" = √"+rest+" = ?", append(values, l.at(i, j))...)
			} else {
				w.math("L"+subscript(i, j)+" = "+rest+"/? = ?", append(values, l.at(j, j), l.at(i, j))...)
			}
		}
	}
	w.math(name+" = ? = ? ?", a.again(), l, l.T().again())
	return nil
}

func (w workbench) reflection(x []float64) {
	h, column := matrix.NewReflection(x), w.vector(x)
	image := make([]float64, len(x))
	image[0] = h.Image
	v, τ := w.vector(h.V), w.number(h.Tau)
	w.math("x = ?, ‖x‖ = √? = ?", column, column.dot(column), w.number(math.Abs(h.Image)))
	w.Paragraphf("A reflection keeps lengths, so it can take x to (%v, 0, …, 0). The sign is opposite to that of x₀, so that "+
		"nothing cancels in the next line. The mirror is at right angles to the difference, and v is that scaled to start with 1.", w.number(h.Image))
	difference := w.vector(matrix.FromColumns(x).Sub(matrix.FromColumns(image)).Column(0))
	w.math("x − Hx = ? − ? = ?, v = ?", column.again(), w.vector(image).again(), difference, v)
	w.math("τ = 2/vᵀv = 2/? = ?", v.dot(v), τ)
	if len(x) <= 6 {
		w.math("H = I − τvvᵀ = ?", w.of(h.Matrix()))
	}
	w.math("Hx = x − τ(vᵀx)v = ? − ?·?·? = ?", column.again(), τ, v.dot(column), v.again(), w.vector(image))
}

func (w workbench) rotation(A *matrix.Dense, r matrix.Rotation) {
	a, J, p, q := w.of(A).symmetric(), r.Matrix(A.Rows()), r.P, r.Q
	θ, t := w.number((A.At(q, q)-A.At(p, p))/(2*A.At(p, q))).onScale(1), w.number(r.Sin/r.Cos)
	w.Paragraphf("To clear entry (%d, %d), turn those two coordinates. The angle's tangent t is the root of "+
		"the equation t² + 2θt − 1 = 0 that is nearer to 0.", p, q)
	w.math(fmt.Sprintf("θ = (A%s − A%s)/2A%s = (? − ?)/(2·?) = ?", subscript(q, q), subscript(p, p), subscript(p, q)),
		a.at(q, q), a.at(p, p), a.at(p, q), θ)
	sign := map[bool]string{false: "+", true: "−"}[r.Sin < 0]
	w.math("t = 1/(θ "+sign+" √(θ² + 1)) = 1/(? "+sign+" √(?² + 1)) = ?", θ, θ, t)
	w.math("cos = 1/√(t² + 1) = ?, sin = t·cos = ?", w.number(r.Cos), w.number(r.Sin))
	w.math("JᵀAJ = ? ? ? = ?", w.of(J.T()).again(), a.again(), w.of(J).again(), w.rotated(J.T().Mul(A).Mul(J), A))
}

// rotated returns a matrix that rotations have made from A. It keeps A's rounding errors however small it gets.
func (w workbench) rotated(D, A *matrix.Dense) twin {
	return w.of(D).madeFrom(twin{float: A}.symmetric().scale)
}

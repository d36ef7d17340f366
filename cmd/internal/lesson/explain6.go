package lesson

import (
	"fmt"
	"math"

	"example.com/regress/cmd/internal/report"
	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
	"example.com/regress/matrix/show"
	"example.com/regress/ols"
)

// Chapter 6: computing it.

const (
	mostStages    = 7    // reflections or rotations whose matrices are shown
	mostReflected = 1000 // rows, since every stage is a copy of them all
)

func (e *explainer) bench() workbench { return workbench{e.blackboard, e.InFractions} }

func (e *explainer) triangular() {
	w, m := e.bench(), e.X.cols()
	both := e.triangle()
	R, c := w.of(both.Slice(0, m, 0, m)), w.of(both.Slice(0, m, m, m+1))
	e.Paragraph("With X = QR (step 6.4), the normal equations become RB = QᵀY. R is triangular, so its last row has one " +
		"unknown, and each row above brings one more.")
	e.math("? B = ?", R, c)
	for j := m - 1; j >= max(0, m-3); j-- {
		rest, values := "?", []any{c.at(j, 0)}
		for l := j + 1; l < m; l++ {
			rest, values = rest+" − ?·?", append(values, R.at(j, l), e.B.at(l, 0))
		}
		if j < m-1 {
			rest = "(" + rest + ")"
		}
		e.math(e.about(j, "Bⱼ = "+rest+"/? = ?"), append(values, R.at(j, j), e.B.at(j, 0))...)
	}
	if m > 3 {
		e.math(`"and so on up to "B = ?`, e.B)
	}
}

func (e *explainer) cholesky() {
	if err := e.bench().cholesky("XᵀX", e.XtX().float); err != nil {
		e.math("XᵀX = ?", e.XtX())
		e.Paragraph("On paper this matrix is positive definite. Rounded to 16 digits it cannot be told from one that is " +
			"not, and Cholesky's method fails. QR never forms it, and succeeds.")
	}
}

// firstRows returns the rows of X on which reflections are shown.
func (e *explainer) firstRows() *matrix.Dense {
	n := min(e.m.N(), max(mostReflected, e.X.cols()))
	if n < e.m.N() {
		e.Paragraphf("This is the work on the first %d rows of X. Step 6.8 brings in the rest.", n)
	}
	return e.X.float.Slice(0, n, 0, e.X.cols())
}

func (e *explainer) reflection() {
	x := e.firstRows().Column(0)
	if e.Paragraph("QR starts with the first column of X."); matrix.Norm(x) > 0 {
		e.bench().reflection(x)
	}
}

func (e *explainer) qr() {
	w, X, done := e.bench(), e.firstRows(), 0
	e.Paragraph("Each reflection clears one column below the diagonal, and leaves the rows above it alone.")
	e.math("X = ?", w.of(X))
	product := "X"
	for _, A := range matrix.Reflections(X) {
		product = "H" + subscript(done) + product
		e.math(product+" = ?", w.of(A))
		if done++; done == mostStages {
			break
		}
	}
	if done < X.Cols() {
		e.Paragraphf("Another %d reflections finish the work.", X.Cols()-done)
	}
	Q, R := matrix.QR(X)
	e.math("X = QR = ? ?", w.of(Q), w.of(R))
	e.Paragraph("R is the triangle that is left, with each row signed to make the diagonal positive, and Q is the product " +
		"of the reflections. RᵀR = XᵀX, so R is Cholesky's Lᵀ, found without squaring anything.")
}

func (e *explainer) jacobi() {
	w, A, noise := e.bench(), e.XtX().float, 0.0
	if e.Model.P() > 1 && e.needsCanonical() == "" {
		M := e.Model.Symmetric() // unlike XᵀX, it may have entries and eigenvalues of 0, which rounding blurs
		A, noise = matrix.New(M.Rows(), M.Cols(), func(i, j int) float64 { return math.Round(1e14*M.At(i, j)) / 1e14 }), 1e-2
		e.Paragraph("Step 5.8 needs the eigenvalues of its symmetric matrix M, where Syy = LLᵀ:")
		e.math("A = M = L⁻¹S_{yx}S_{xx}⁻¹S_{xy}L⁻ᵀ = ?", w.of(A).symmetric())
	} else {
		e.Paragraph("A single response needs no eigenvalues, so the rotations are shown on XᵀX.")
		e.math("A = XᵀX = ?", e.XtX())
		if _, err := matrix.Cholesky(A); err != nil {
			e.Paragraph("Its least eigenvalue is above 0, but was lost to rounding when XᵀX was formed (step 6.6).")
			return
		}
	}
	if A.Rows() > 30 {
		e.Paragraph("It is too large to follow. Try a model with at most 30 columns.")
		return
	}
	count, before := 0, A
	for r, D := range matrix.Rotations(A) {
		// Clearing an entry that is only rounding shows nothing, and differs from one processor to the next.
		entry := before.At(r.P, r.Q)
		if before = D; math.Abs(entry) < 1e-9*math.Sqrt(A.At(r.P, r.P))*math.Sqrt(A.At(r.Q, r.Q)) {
			continue
		}
		if count++; count == 1 {
			w.rotation(A, r)
		} else if count <= mostStages {
			e.Paragraphf("Rotation %d clears entry (%d, %d):", count, r.P, r.Q)
			e.math("?", w.rotated(D, A))
		}
	}
	values, _, err := matrix.Jacobi(A)
	if err != nil {
		e.Paragraph(err.Error())
		return
	}
	if count > 1 {
		e.Paragraph("A rotation can refill entries that were cleared before, but the sum of the squares off the diagonal always falls.")
	}
	e.Paragraphf("After %s, what is left off the diagonal no longer shows. The diagonal holds the eigenvalues:", show.Count(count, "rotation"))
	e.math("λ = ?", w.vector(values).onScale(noise*matrix.Norm(values)).T())
}

// refit returns B by the given method, or nil if the method gives up.
func (e *explainer) refit(method ols.Method) []float64 {
	m, err := ols.Fit(e.Data.X, e.Y.float.Column(0), append(e.options(), ols.Using(method))...)
	if err != nil {
		return nil
	}
	return m.Coefficients()
}

// digitsTable adds a table of the digits that each named B has right. The judge is exact arithmetic on the
// numbers as stored, so that no method is blamed for the rounding of the data.
func (e *explainer) digitsTable(names []string, results ...[]float64) {
	truth, judge := e.refit(ols.QR), "The data are too many for fractions, so the judge is QR, centred and refined."
	if m := e.X.cols(); m <= 12 && e.m.N()*m <= 5000 {
		if fit, err := ols.FitExact(exact.FromDense(e.Data.X), exact.FromDense(e.Y.float), e.options()...); err == nil {
			truth, judge = fit.Coefficients().Dense().Column(0), "The judge is exact arithmetic on the same stored numbers."
		}
	}
	rows, norms, size := [][]string{{"method", "correct digits"}}, e.X.float.ColumnNorms(), e.Y.float.ColumnNorms()[0]
	for i, B := range results {
		if B == nil || truth == nil {
			rows = append(rows, []string{names[i], "0"})
			continue
		}
		worst := 1e-15
		for j := range B {
			// A coefficient that is 0 but for rounding has no digits of its own, and is measured by its effect on Y.
			scale := math.Abs(truth[j])
			if scale <= 1e-13*size/norms[j] {
				scale = size / norms[j]
			}
			if miss := math.Abs(B[j] - truth[j]); miss > worst*scale {
				worst = miss / scale
			}
		}
		rows = append(rows, []string{names[i], fmt.Sprint(max(0, int(0.01-math.Log10(worst))))})
	}
	e.Table(rows)
	e.Paragraph("Each count is that of the worst coefficient, out of 15, and may differ a little on another processor. " + judge)
}

// plainQR returns B from RB = QᵀY, with no centring and no refinement.
func (e *explainer) plainQR() []float64 {
	both, m := e.triangle(), e.X.cols()
	return matrix.SolveUpper(both.Slice(0, m, 0, m), both.Column(m)[:m])
}

// condition returns κ for X as it stands.
func (e *explainer) condition() float64 {
	return matrix.Condition(e.triangle().Slice(0, e.X.cols(), 0, e.X.cols()))
}

// roughly writes an estimate, such as a condition number, to two digits.
func roughly(x float64) report.Value { return report.Number(fmt.Sprintf("%.2g", x)) }

func (e *explainer) conditioning() {
	κ := e.condition()
	e.math("κ(X) ≈ ?, κ(XᵀX) = κ(X)² ≈ ?", roughly(κ), roughly(κ*κ))
	e.Paragraphf("The condition number κ is the most that X, with its columns scaled to length 1, can magnify a rounding error. "+
		"Of 16 digits, a method that works on X can lose about log₁₀ κ = %.1f, and one that forms XᵀX twice that.", math.Log10(κ))
	e.digitsTable([]string{"the inverse, B = (XᵀX)⁻¹XᵀY", "Cholesky, LLᵀB = XᵀY", "plain QR, RB = QᵀY", "QR, centred and refined"},
		e.refit(ols.Inverse), e.refit(ols.Cholesky), e.plainQR(), e.refit(ols.QR))
}

func (e *explainer) winningDigits() {
	if e.m.HasIntercept() {
		e.Paragraph("A predictor far from 0 is nearly parallel to the column of ones. Subtracting each predictor's mean gives " +
			"a matrix Z with the same fit, and turns them apart:")
		e.math("κ(X) ≈ ?, κ(Z) ≈ ?", roughly(e.condition()), roughly(matrix.Condition(matrix.Centre(e.Data.X).Triangle())))
	}
	e.Paragraph("Refinement finds the residuals in twice the precision, and solves for the error δ that is left in B:")
	e.math("r = Y − XB, RᵀRδ = Xᵀr, B → B + δ")
	e.Paragraph("The last two rows of the table in step 6.6 show what the two together win back.")
}

func (e *explainer) tallData() {
	w, n, m := e.bench(), e.m.N(), e.X.cols()
	top, bottom := matrix.Triangle(e.X.float.Slice(0, n/2, 0, m)), matrix.Triangle(e.X.float.Slice(n/2, n, 0, m))
	e.Paragraphf("A block of rows can be replaced by its own triangle, since both have the same RᵀR. For the first %s and the other %d:",
		show.Count(n/2, "row"), n-n/2)
	e.math("R₁ = ?, R₂ = ?", w.of(top), w.of(bottom))
	e.Paragraph("Stack the two, and QR of that small matrix gives the R of all the rows:")
	e.math("R = ?", w.of(matrix.Triangle(matrix.Beside(top.T(), bottom.T()).T())))
	e.Paragraph("So the rows can be taken a few hundred at a time, and on several cores at once.")
}

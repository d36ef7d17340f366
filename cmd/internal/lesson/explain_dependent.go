package lesson

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"example.com/regress/cmd/internal/report"
	"example.com/regress/matrix"
	"example.com/regress/matrix/show"
	"example.com/regress/ols"
)

// explainDependency is step 2.4 for an X whose columns are dependent, which has no B. It returns nil if
// that is why the fit failed and that step was asked for, and otherwise the fit's error.
func (p *Problem) explainDependency(doc *report.Document, failure error, names []string) error {
	x, n, cause := p.Data.X, p.Data.X.Rows(), failure
	tooFew := errors.Is(failure, ols.ErrTooFewRows) && n > 0
	if tooFew && x.Cols() <= 100 { // repeating the rows keeps every dependency, and lets the library find one
		_, cause = ols.NewDesign(matrix.New(n*(x.Cols()+1), x.Cols(), func(i, j int) float64 { return x.At(i%n, j) }), p.options()...)
	}
	var dependent *ols.DependentError
	if !errors.As(cause, &dependent) {
		return failure
	}
	solving := chooseSteps("2.4")[0]
	if !slices.Contains(names, solving.number) && !slices.Contains(names, solving.chapter()) {
		return fmt.Errorf("%w; --step 2.4 shows why there is no B", failure)
	}

	X, v := x, slices.Concat(dependent.Weights, []float64{-1}, make([]float64, x.Cols()-len(dependent.Weights)-1))
	if p.Data.Intercept {
		X, v = matrix.Beside(matrix.New(n, 1, func(int, int) float64 { return 1 }), x), slices.Insert(v, 0, dependent.Constant)
	}
	data, null := twin{float: X}, twin{float: matrix.FromColumns(v)}
	if p.InFractions {
		null = fractionsIn(null.float)
	}
	size := matrix.Norm(X.ColumnNorms()) * matrix.Norm(v) / math.Sqrt(float64(n))
	XtX := data.gram()

	b := blackboard{doc}
	b.Subheading(solving.number + " " + solving.title)
	b.math("B = (XᵀX)⁻¹XᵀY")
	if tooFew {
		b.Paragraphf("X has %s but only %s, so they cannot be independent.", show.Count(X.Cols(), "column"), show.Count(n, "row"))
	}
	b.Paragraphf("The formula needs independent columns, but in every row %s. Put those weights in a vector v:", dependent.Equation())
	b.math("Xv = ? ? = ?", data, null, data.mul(null).onScale(100*size))
	b.math("XᵀXv = ? ? = ?", XtX, null, XtX.mul(null).madeFrom(func(i, _ int) float64 {
		return 100 * size * math.Sqrt(float64(n)*XtX.float.At(i, i))
	}))
	b.Paragraph("A matrix that sends a vector other than 0 to 0 has no inverse. And if B solves the normal equations, so " +
		"does B + cv for any number c, with the very same fitted values:")
	b.math("X(B + cv) = XB + cXv = XB")
	advice := "Drop " + dependent.Column + ", which says nothing that the other columns do not."
	if tooFew {
		advice = fmt.Sprintf("Drop predictors or add rows: B needs %d, and σ̂² one more.", X.Cols())
	}
	b.Paragraph("The data cannot choose among all these answers. " + advice)
	b.Notes(p.Data.Notes...)
	return nil
}

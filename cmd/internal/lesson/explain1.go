package lesson

import (
	"fmt"
	"math"
	"math/big"

	"example.com/regress/matrix/show"
	"example.com/regress/ols"
)

// Chapter 1: one predictor.

func (e *explainer) simpleModel() {
	e.math("yᵢ = β₀ + β₁xᵢ + εᵢ")
	e.Paragraphf("The response is %s and the predictor is %s, in n = %s. The errors εᵢ have mean 0, one variance σ² and no "+
		"correlation. β₀, β₁ and σ² are unknown.", e.m.Response(), e.m.Names()[1], show.Count(e.m.N(), "row"))
}

func (e *explainer) leastSquaresLine() {
	x, y, n := e.X.column(1), e.Y, e.m.N()
	line, err := ols.Simple(x.float.Column(0), y.float.Column(0))
	if err != nil { // x varies by too little for floating point, though an exact fit can tell
		e.Paragraph(err.Error())
		return
	}
	mean := func(v twin) func(*ols.Exact) *big.Rat {
		return func(*ols.Exact) *big.Rat { return v.exact.Means().At(0, 0) }
	}
	products := func(v twin) func(*ols.Exact) *big.Rat {
		return func(*ols.Exact) *big.Rat { return x.exact.Deviations().T().Mul(v.exact).At(0, 0) }
	}
	xSpread, ySpread := math.Sqrt(line.Sxx/float64(n)), math.Sqrt(e.m.Total()/float64(n))
	xMean := e.number(line.XMean, mean(x)).within(xSpread).onScale(xSpread)
	yMean := e.number(line.YMean, mean(y)).within(ySpread).onScale(ySpread)
	Sxx, Sxy := e.number(line.Sxx, products(x)), e.number(line.Sxy, products(y)).onScale(float64(n)*xSpread*ySpread)

	e.math("x̄ = ∑xᵢ/n = ?/? = ?", e.XtX().at(0, 1), n, xMean)
	e.math("ȳ = ∑yᵢ/n = ?/? = ?", e.XtY().at(0, 0), n, yMean)
	e.table([]string{"i", "xᵢ", "yᵢ", "xᵢ − x̄", "yᵢ − ȳ", "(xᵢ − x̄)²", "(xᵢ − x̄)(yᵢ − ȳ)"}, n, func(i int) []string {
		dx, dy := x.at(i, 0).sub(xMean).onScale(xSpread), y.at(i, 0).sub(yMean).onScale(ySpread)
		return cellsOf(fmt.Sprint(i+1), x.at(i, 0), y.at(i, 0), dx, dy,
			dx.mul(dx).onScale(xSpread*xSpread), dx.mul(dy).onScale(xSpread*ySpread))
	}, cellsOf("sum", e.XtX().at(0, 1), e.XtY().at(0, 0), whole(0), whole(0), Sxx, Sxy))
	intercept, slope := e.B.at(0, 0), e.B.at(1, 0)
	e.math("β̂₁ = ∑(xᵢ − x̄)(yᵢ − ȳ)/∑(xᵢ − x̄)² = ?/? = ?", Sxy, Sxx, slope)
	e.math("β̂₀ = ȳ − β̂₁x̄ = ? − ?·? = ?", yMean, slope, xMean, intercept)
	e.Paragraphf("The line passes through the means, and changes by %s for each unit of %s.", slope.rounded(), e.m.Names()[1])
}

func (e *explainer) lineValues() {
	sign, slope := signed(e.B.at(1, 0))
	e.math("ŷᵢ = β̂₀ + β̂₁xᵢ = ? "+sign+"·xᵢ", e.B.at(0, 0), slope)
	fitted := e.fitted()
	e.table([]string{"i", "xᵢ", "yᵢ", "ŷᵢ", "yᵢ − ŷᵢ"}, e.m.N(), func(i int) []string {
		return cellsOf(fmt.Sprint(i+1), e.X.at(i, 1), e.Y.at(i, 0), fitted.at(i, 0), e.r.at(i, 0))
	})
	e.Paragraph("The last column is what the line misses. No other line makes the sum of its squares so small. " +
		"Chapter 2 finds the same line with matrices, which serve any number of predictors.")
	e.drawFit()
}

package lesson

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/regress/cmd/internal/formula"
	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
	"example.com/regress/matrix/show"
	"example.com/regress/ols"
)

// Chapter 2: least squares.

func (e *explainer) modelInMatrices() {
	sum, names := series(e.X.cols(), mostRows, func(j int) (string, []any) {
		if j < e.ones() {
			return "+ β₀", nil
		}
		return e.about(j, "+ βⱼ·?"), []any{e.m.Names()[j]}
	})
	e.math("? = "+sum+" + e", append([]any{e.m.Response()}, names...)...)
	e.Paragraphf("There is one such equation for each of the n = %s. Stacked, they are Y = Xβ + e:", show.Count(e.m.N(), "row"))
	e.math("? = ? β + e", e.Y, e.X)
	if e.m.HasIntercept() {
		e.Paragraphf("X has a column of ones for the intercept, and then k = %s.", show.Count(e.m.K(), "predictor"))
	} else {
		e.Paragraphf("X has k = %s, and no column of ones, since the model has no intercept.", show.Count(e.m.K(), "predictor"))
	}
}

func (e *explainer) sumOfSquares() {
	squares, values := series(e.m.N(), 5, func(i int) (string, []any) {
		terms, x := series(e.X.cols(), 3, func(j int) (string, []any) {
			if j < e.ones() {
				return "− b₀", nil
			}
			return e.about(j, "− ?·bⱼ"), []any{e.X.at(i, j)}
		})
		terms = strings.NewReplacer("−b", "− b", "−?", "− ?", "+ ⋯", "− ⋯").Replace(terms)
		return "+ (? " + terms + ")²", append([]any{e.Y.at(i, 0)}, x...)
	})
	e.math("S(b) = ∑(Yᵢ − xᵢᵀb)² = "+squares, values...)
	e.Paragraphf("Here xᵢᵀ is row i of X, and each bracket is what the model misses in that row. Least squares chooses "+
		"the %s in b to make the sum as small as it can be. That b is B, and that sum is SS_R.", show.Count(e.X.cols(), "number"))
}

func (e *explainer) normalEquations() {
	e.Paragraph("At the least sum, each partial derivative of S is 0. Together these conditions say XᵀXB = XᵀY.")
	e.math("XᵀX = ? ? = ?", e.X.T().again(), e.X.again(), e.XtX())
	e.math("XᵀY = ? ? = ?", e.X.T().again(), e.Y.again(), e.XtY())
	e.math("? B = ?", e.XtX().again(), e.XtY().again())
	e.Paragraphf("The %s have become %s in as many unknowns.", show.Count(e.m.N(), "row"), show.Count(e.X.cols(), "equation"))
}

func (e *explainer) solveForB() {
	A := e.XtX()
	// The rule for 2×2 matrices is the one used by hand. It is shown unless its subtraction cancels.
	if A.rows() == 2 && A.float.At(0, 0)*e.inverse.float.At(0, 0) < 1e4 {
		a, b, d := A.at(0, 0), A.at(0, 1), A.at(1, 1)
		minusB := whole(0).asDecimals().sub(b).madeFrom(b.scale)
		adjugate := elide(2, 2, false, func(i, j int) string { return [2][2]twin{{d, minusB}, {minusB, a}}[i][j].String() })
		e.math("(XᵀX)⁻¹ = 1/(?·? − ?²) ? = ?", a, d, b, adjugate, e.inverse)
	} else {
		e.math("(XᵀX)⁻¹ = ?⁻¹ = ?", A.again(), e.inverse)
	}
	e.math("B = (XᵀX)⁻¹XᵀY = ? ? = ?", e.inverse.again(), e.XtY().again(), e.B)
	e.Paragraph("The inverse exists because no column of X is a combination of the others. The fitted model is:")
	sum, values := series(e.X.cols(), mostRows, func(j int) (string, []any) {
		sign, size := signed(e.B.at(j, 0))
		if j < e.ones() {
			return sign, []any{size}
		}
		return sign + "·?", []any{size, e.m.Names()[j]}
	})
	e.math("? ≈ "+sum, append([]any{e.m.Response()}, values...)...)
	if first := e.inverse.float.At(0, 0) * e.XtY().value(); e.Exact == nil && math.Abs(first) > 100*matrix.Norm(e.B.float.Column(0)) {
		e.Paragraph("The terms of the product above are far larger than B, and cancel. To check it by hand takes more " +
			"digits than are shown here (step 6.6).")
	}
}

func (e *explainer) minimum() {
	j := e.focus
	excess := e.XtX().at(j, j)
	e.math("‖Y − Xb‖² = SS_R + ‖X(b − B)‖²")
	e.Paragraphf(e.about(j, "Try the b that is B with 1 added to Bⱼ. Then X(b − B) is the column for %s, whose squares add up to %v."),
		e.term(j), excess)
	e.math("‖Y − Xb‖² = ? + ? = ?", e.ssr, excess, e.ssr.add(excess))
	e.Paragraph("What is added is a sum of squares, so no b does better than B.")
}

func (e *explainer) fitted() twin {
	return e.matrix(matrix.FromColumns(e.m.Fitted()), (*ols.Exact).Fitted).within(e.m.Sigma()).onScale(residualScale(e.m))
}

func (e *explainer) projection() {
	fitted, XtX := e.fitted(), e.XtX().float
	e.math("XB = ? ? = ?", e.X.again(), e.B.again(), fitted)
	e.math("r = Y − XB = ? − ? = ?", e.Y.again(), fitted.again(), e.r)
	length := residualScale(e.m) * math.Sqrt(float64(e.m.N()))
	e.math("Xᵀr = ? ? = ?", e.X.T().again(), e.r.again(),
		e.X.T().mul(e.r).madeFrom(func(i, _ int) float64 { return math.Sqrt(XtX.At(i, i)) * length }))
	e.Paragraph("The residuals are at right angles to every column of X. So XB is the point nearest to Y among all the " +
		"mixes of those columns: its projection, HY.")
	if e.m.N() <= 8 {
		H := e.matrix(e.m.H(), func(f *ols.Exact) *exact.Matrix { return f.X().Mul(f.C()) })
		e.math("H = X(XᵀX)⁻¹Xᵀ = ?", H.onScale(1))
	}
}

func (e *explainer) residualSum() {
	squares, residuals := series(e.m.N(), 8, func(i int) (string, []any) { return "+ ?²", []any{e.r.at(i, 0)} })
	e.math("SS_R = rᵀr = "+squares+" = ?", append(residuals, e.ssr)...)
	YtY := e.Y.dot(e.Y)
	if ssr := e.m.SSR(); e.Exact == nil && 0 < ssr && ssr < 1e-8*YtY.value() {
		e.Paragraphf("On paper this equals YᵀY − BᵀXᵀY. Here both are about %v, so subtracting them would lose %.0f "+
			"of the 16 digits that a computer keeps.", YtY, math.Log10(YtY.value()/ssr))
		return
	}
	// BᵀXᵀY is ‖XB‖², which does not cancel as that product can.
	fitted := e.fitted()
	e.math("SS_R = YᵀY − BᵀXᵀY = ? − ? = ?", YtY.within(e.m.SSR()/10), fitted.dot(fitted).within(e.m.SSR()/10), e.ssr)
	e.Paragraph("The second way needs no residuals, and makes a good check by hand. A computer uses the first, " +
		"since a difference of large numbers loses digits.")
}

func (e *explainer) rSquared() {
	total, R2 := e.number(e.m.Total(), (*ols.Exact).Total), e.number(e.m.RSquared(), (*ols.Exact).RSquared)
	sum, baseline := "∑(Yᵢ − Ȳ)²", "its mean"
	if !e.m.HasIntercept() {
		sum, baseline = "∑Yᵢ²", "0"
	}
	e.math(`"total" = `+sum+` = "explained" + SS_R = ? + ? = ?`, e.number(e.m.Explained(), (*ols.Exact).Explained), e.ssr, total)
	R2 = R2.within(1 - R2.value())
	e.math(`R² = 1 − SS_R/"total" = 1 − ?/? = ?`, e.ssr, total, R2)
	e.Paragraphf("The model accounts for %s of the variation of %s about %s.", share(R2.value()), e.m.Response(), baseline)
	if e.m.DF() > 0 && e.m.K() > 0 {
		adjusted := e.number(e.m.AdjustedRSquared(), (*ols.Exact).AdjustedRSquared)
		e.math(`"adjusted "R² = 1 − (1 − R²)·(n`+strings.Repeat(" − 1", e.ones())+")/("+e.freedom("k")+") = 1 − (1 − ?)·?/? = ?",
			R2, e.m.N()-e.ones(), e.m.DF(), adjusted.within(1-adjusted.value()).onScale(1))
		e.Paragraph("R² never falls when a predictor is added. The adjusted R² charges for each one.")
	}
	if e.needsOnePredictor() != "" {
		e.drawFit()
	}
}

func (e *explainer) meaning() {
	j, name := e.focus, e.m.Names()[e.focus]
	u := e.matrix(matrix.FromColumns(e.m.Leftover(j)), func(f *ols.Exact) *exact.Matrix {
		return f.X().Mul(e.inverse.column(j).over(e.inverse.at(j, j)).exact)
	})
	utu, B := u.dot(u), e.B.at(j, 0)
	e.Paragraphf("Fit %s on the other columns of X, and call its residuals u. They are the part of %[1]s that the "+
		"others cannot imitate, and its coefficient is the slope of Y on that part alone.", name)
	e.math(e.about(j, "u = ?, Bⱼ = uᵀY/uᵀu = ?/? = ?"), u.onScale(math.Sqrt(utu.value())), B.mul(utu), utu, B)
	sentence := fmt.Sprintf("Between rows that differ by one unit of %s%s, the fit differs by %s.", name,
		[]string{"", " and in nothing else"}[min(1, e.m.K()-1)], B.rounded())
	if !e.standsAlone(j) {
		sentence = fmt.Sprintf("But %s shares a variable with another term and cannot change alone, so %s is not an "+
			"effect by itself.", name, B.rounded())
	}
	if alone, err := ols.Simple(e.X.float.Column(j), e.Y.float.Column(0)); err == nil && e.m.K() > 1 && e.m.HasIntercept() {
		slope := scalarTwin(alone.Slope, nil).onScale(math.Sqrt(e.m.Total() / alone.Sxx))
		sentence += fmt.Sprintf(" With %s as the only predictor, the slope would be %v.", name, slope)
	}
	e.Paragraph(sentence + " A coefficient is an association, and a cause only if the data come from an experiment.")
}

// standsAlone reports whether coefficient j's column can change while those of the other terms stay fixed.
func (e *explainer) standsAlone(j int) bool {
	if e.Data == nil { // an exercise has plain predictors
		return true
	}
	alone, _ := e.Data.StandsAlone(slices.IndexFunc(e.Data.Terms, func(t formula.Term) bool { return slices.Contains(t.Columns, j) }))
	return alone
}

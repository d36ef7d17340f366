package exercise

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"

	"example.com/regress/dist"
	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
	"example.com/regress/ols"
)

const (
	lineModel    = "The model is y = β₀ + β₁x + e."
	normalErrors = " The errors are independent and normal."
)

func anyLine(line) bool { return true }

func simple(random *rand.Rand) *problem {
	d := drawLine(random, 5, anyLine).dataSet()
	fit := d.Response(0)
	x, y := fit.X().Column(1), d.Y()
	return &problem{
		statement: "Fit the line y = β₀ + β₁x to these data by least squares.",
		data:      d.columns,
		parts: []part{
			ask("Find the means x̄ and ȳ.", quantity{"x̄", x.Means().At(0, 0)}, quantity{"ȳ", y.Means().At(0, 0)}),
			ask("Find the slope β̂₁ and the intercept β̂₀.",
				quantity{"β̂₁", fit.Coefficients().At(1, 0)}, quantity{"β̂₀", fit.Coefficients().At(0, 0)}),
			ask("Find the fitted values ŷ and the residuals r = y − ŷ. Check that the residuals add up to 0.",
				quantity{"ŷ", fit.Fitted()}, quantity{"r", fit.Residuals()}),
		},
		solve: d.explain(nil, "1.2", "1.3"),
	}
}

// normalEquations has two predictors that each add up to 0, so the 3×3 inverse takes only a 2×2 one.
func normalEquations(random *rand.Rand) *problem {
	x, w := centred(random, 5, 2), centred(random, 5, 1)
	y := response(random, residuals(random, x, w), x, w)
	if y == nil || matrix.Dot(x, w) == 0 {
		return nil
	}
	d, ok := newDataSet(2, []string{"x", "w", "y"}, x, w, y)
	if !ok {
		return nil
	}
	fit := d.Response(0)
	return &problem{
		statement: "The model is y = β₀ + β₁x + β₂w + e.",
		data:      d.columns,
		parts: []part{
			ask("Write down X, and find the two sides of the normal equations, XᵀX and XᵀY.",
				quantity{"XᵀX", fit.X().Gram()}, quantity{"XᵀY", fit.X().T().Mul(d.Y())}),
			ask("Find (XᵀX)⁻¹ and B. The zeros in XᵀX let you invert its corner and its 2×2 block separately.",
				quantity{"(XᵀX)⁻¹", fit.XtXInverse()}, quantity{"B", fit.Coefficients()}),
			ask("Find the residuals r, and check that Xᵀr = 0.", quantity{"r", fit.Residuals()}),
		},
		solve: d.explain(nil, "2.3", "2.4", "2.6"),
	}
}

// askFit and askSigma are the first two parts of several problems.
func askFit(fit *ols.Exact) part {
	return ask("Find (XᵀX)⁻¹ and B.", quantity{"(XᵀX)⁻¹", fit.XtXInverse()}, quantity{"B", fit.Coefficients()})
}

func askSigma(fit *ols.Exact) part {
	return ask("Find the residual sum of squares SS_R, and the unbiased estimate σ̂².",
		quantity{"SS_R", fit.SSR()}, quantity{"σ̂²", fit.Sigma2()})
}

func rSquared(random *rand.Rand) *problem {
	d := drawLine(random, 5, anyLine).dataSet()
	fit := d.Response(0)
	return &problem{
		statement: lineModel,
		data:      d.columns,
		parts: []part{
			ask("Find the least-squares line.",
				quantity{"β̂₀", fit.Coefficients().At(0, 0)}, quantity{"β̂₁", fit.Coefficients().At(1, 0)}),
			ask("Find the residual sum of squares SS_R, and the total sum of squares Σ(yᵢ − ȳ)².",
				quantity{"SS_R", fit.SSR()}, quantity{`"total"`, fit.Total()}),
			ask("Find R² and the adjusted R², as fractions.",
				quantity{"R²", fit.RSquared()}, quantity{`"adjusted "R²`, fit.AdjustedRSquared()}),
		},
		solve: d.explain(nil, "1.2", "1.3", "2.7", "2.8"),
	}
}

// rationalSlopeError reports whether se(B₁) = √(SS_R/(n−2)Sxx) is a fraction.
func rationalSlopeError(l line) bool { return isSquare(l.ssr, float64(len(l.x)-2)*l.sxx) }

func covariance(random *rand.Rand) *problem {
	d := drawLine(random, 5+random.IntN(2), rationalSlopeError).dataSet()
	fit := d.Response(0)
	cov := fit.Covariance()
	return &problem{
		statement: lineModel + " The errors are uncorrelated, with variance σ².",
		data:      d.columns,
		parts: []part{askFit(fit), askSigma(fit),
			ask("Estimate Cov(B).", quantity{"σ̂²(XᵀX)⁻¹", cov}),
			ask("Find the standard errors of B₀ and B₁. You may leave a square root as it is.",
				quantity{"se(B₀)", root(cov.At(0, 0))}, quantity{"se(B₁)", root(cov.At(1, 1))}),
		},
		solve: d.explain(nil, "2.3", "2.4", "2.7", "3.4", "3.6", "3.7"),
	}
}

// criticalValues gives three neighbouring rows of a t table, since choosing the row is part of the problem.
func criticalValues() (given []quantity) {
	for df := 3; df <= 5; df++ {
		t := dist.StudentT{DF: float64(df)}.Quantile((1 + level) / 2)
		given = append(given, quantity{fmt.Sprintf("t(%d)", df), t})
	}
	return given
}

const tTable = " Below, t(ν) is the point that leaves 2.5% in each tail of Student's t with ν degrees of freedom."

func tTest(random *rand.Rand) *problem {
	d := drawLine(random, 5+random.IntN(2), rationalSlopeError).dataSet()
	fit, m := d.Response(0), d.rounded()
	se := root(fit.Covariance().At(1, 1)).(*big.Rat)
	lower, upper := m.Intervals(level)
	return &problem{
		statement: lineModel + normalErrors + tTable,
		data:      d.columns,
		given:     criticalValues(),
		parts: []part{askFit(fit), askSigma(fit),
			ask("Find se(B₁) and T, and test the hypothesis β₁ = 0 at the 5% level.", quantity{"se(B₁)", se},
				quantity{"T", exact.Quo(fit.Coefficients().At(1, 0), se)}, quantity{`"rejected"`, m.TTest(1, 0).Rejects(1 - level)}),
			ask("Find a 95% confidence interval for β₁, to two decimals.", quantity{"β₁", [2]float64{lower[1], upper[1]}}),
		},
		solve: d.explain(nil, "2.3", "2.4", "2.7", "3.6", "3.7", "4.4", "4.6"),
	}
}

// prediction looks for a point at which σ̂√(1+h) is a fraction, where h = 1/n + (x−x̄)²/Sxx.
func prediction(random *rand.Rand) *problem {
	var x float64
	d := drawLine(random, 5+random.IntN(2), func(l line) bool {
		n, side := float64(len(l.x)), nonzero(random, 1)
		for x = l.mean + side; slices.Min(l.x) <= x && x <= slices.Max(l.x); x += side {
			above, below := l.sxx+n*(x-l.mean)*(x-l.mean), n*l.sxx // h is above/below
			if isSquare(l.ssr*(above+below), (n-2)*below) {
				return true
			}
		}
		return false
	}).dataSet()
	fit, m, point := d.Response(0), d.rounded(), exact.Vector(x)
	ŷ, h := fit.Predict(point)
	at, _ := m.At(point.Dense()) // it has one finite entry
	p := m.Predict(at, level)
	return &problem{
		statement: lineModel + normalErrors + tTable,
		data:      d.columns,
		given:     append([]quantity{{`"new "x`, point.At(0, 0)}}, criticalValues()...),
		parts: []part{askFit(fit), askSigma(fit),
			ask("At the new x, find the prediction ŷ and the leverage h.", quantity{"ŷ", ŷ}, quantity{"h", h}),
			ask("Find 95% intervals there for the mean response and for a new observation. You may leave a square root "+
				"in the first. In the second, the root of σ̂²(1 + h) comes out exactly.",
				quantity{`"mean"`, [2]float64{p.MeanLower[0], p.MeanUpper[0]}}, quantity{`"new"`, [2]float64{p.Lower[0], p.Upper[0]}}),
		},
		solve: d.explain(point, "2.3", "2.4", "2.7", "3.6", "4.8"),
	}
}

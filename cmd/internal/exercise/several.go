package exercise

import (
	"math/big"
	"math/rand/v2"

	"example.com/regress/matrix"
)

func sigma(random *rand.Rand) *problem {
	l := drawLine(random, 5, anyLine)
	y2 := response(random, residuals(random, l.x), l.x)
	if y2 == nil {
		return nil
	}
	d, _ := newDataSet(1, []string{"x", "y1", "y2"}, l.x, l.y, y2) // x is not constant
	if d.E().Det().Sign() == 0 || d.E().At(0, 1).Sign() == 0 {
		return nil
	}
	inverse := quantity{"(XᵀX)⁻¹", d.Response(0).XtXInverse()}
	return &problem{
		statement: "Two responses, y1 and y2, are fitted on an intercept and x, so the model is Y = XB + Ξ. " +
			"The inverse has been found for you.",
		data:  d.columns,
		given: []quantity{inverse},
		parts: []part{
			ask("Find XᵀY and B̂.", quantity{"XᵀY", d.Response(0).X().T().Mul(d.Y())}, quantity{"B̂", d.Coefficients()}),
			ask("Find the residuals Ξ̂.", quantity{"Ξ̂", d.Residuals()}),
			ask("Find Σ̂, the unbiased estimate of the errors' covariance matrix.", quantity{"Σ̂", d.Sigma()}),
		},
		solve: d.explain(nil, "5.2", "5.5", "5.6"),
	}
}

// contrasts are four columns at right angles, each of mean 0. The row of zeros makes n − 1 = 8, so that
// their sample covariance is I.
var contrasts = matrix.FromColumns(
	[]float64{1, 1, 1, 1, 0, -1, -1, -1, -1},
	[]float64{1, 1, -1, -1, 0, 1, 1, -1, -1},
	[]float64{1, -1, 1, -1, 0, 1, -1, 1, -1},
	[]float64{1, -1, -1, 1, 0, -1, 1, 1, -1},
)

// canonical starts from two pairs that are already canonical. If c₀ to c₃ are the contrasts, a·c₀ + b·c₂ has the
// squared correlation a²/(a²+b²) with c₀, and c·c₁ + d·c₃ likewise with c₁. Mixing the responses, and mixing the
// predictors, hides the pairs and leaves their correlations alone.
func canonical(random *rand.Rand) *problem {
	a, b, c, d := between(random, 1, 3), between(random, 1, 2), between(random, 1, 2), between(random, 1, 3)
	mix := matrix.New(2, 2, func(int, int) float64 { return nonzero(random, 2) }) // a 0 would make the product triangular
	det := mix.At(0, 0)*mix.At(1, 1) - mix.At(0, 1)*mix.At(1, 0)
	// The determinant of Syy is to be small, and the first pair the stronger.
	if det == 0 || det*det*(a*a+b*b)*(c*c+d*d) > 100 || a*d <= b*c {
		return nil
	}
	Y := contrasts.Mul(matrix.FromRows([][]float64{{a, 0}, {0, c}, {b, 0}, {0, d}})).Mul(mix)
	x2 := contrasts.MulVec([]float64{between(random, -1, 1), nonzero(random, 1), 0, 0})
	set, _ := newDataSet(2, []string{"x1", "x2", "y1", "y2"}, contrasts.Column(0), x2, Y.Column(0), Y.Column(1))
	Syy, _, Sxy, Sxx := set.S()
	if Syy.Trace().Cmp(big.NewRat(40, 1)) > 0 {
		return nil
	}
	return &problem{
		statement: "There are two predictors and two responses, and every column has mean 0. Two blocks of the " +
			"sample covariance matrix S have been found for you.",
		data:  set.columns,
		given: []quantity{{"S_{xx}", Sxx}, {"S_{yy}", Syy}},
		parts: []part{
			ask("Find the block Sxy, which has a row for each predictor. Its divisor is n − 1.", quantity{"S_{xy}", Sxy}),
			ask("Find the slopes Sxx⁻¹Sxy, and then the product Syy⁻¹SyxSxx⁻¹Sxy.",
				quantity{"S_{xx}⁻¹S_{xy}", Sxx.Inverse().Mul(Sxy)}, quantity{"S_{yy}⁻¹S_{yx}S_{xx}⁻¹S_{xy}", set.CanonicalProduct()}),
			ask("Find r₁², the larger eigenvalue of that product.", quantity{"r₁²", big.NewRat(int64(a*a), int64(a*a+b*b))}),
		},
		solve: set.explain(nil, "5.7", "5.8"),
	}
}

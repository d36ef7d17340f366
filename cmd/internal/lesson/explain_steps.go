package lesson

import (
	"fmt"
	"slices"
	"strings"
)

// A step is a section of the book, and the function that replays it.
type step struct {
	number, title string
	write         func(*explainer)
	needs         func(*explainer) (missing string) // nil if it suits any data
}

type ex = explainer // short, for the table below

var chapterTitles = map[string]string{
	"1": "One predictor", "2": "Least squares", "3": "How good is B?", "4": "Tests and intervals",
	"5": "Several responses", "6": "Computing it", "7": "The distributions",
}

var steps = []step{
	{"1.1", "The model", (*ex).simpleModel, (*ex).needsOnePredictor},
	{"1.2", "The least-squares line", (*ex).leastSquaresLine, (*ex).needsOnePredictor},
	{"1.3", "Fitted values", (*ex).lineValues, (*ex).needsOnePredictor},

	{"2.1", "The model in matrices", (*ex).modelInMatrices, nil},
	{"2.2", "The sum of squares", (*ex).sumOfSquares, nil},
	{"2.3", "The normal equations", (*ex).normalEquations, nil},
	{"2.4", "Solving for B", (*ex).solveForB, nil},
	{"2.5", "It is the minimum", (*ex).minimum, nil},
	{"2.6", "Residuals and the projection", (*ex).projection, nil},
	{"2.7", "The residual sum of squares", (*ex).residualSum, nil},
	{"2.8", "R²", (*ex).rSquared, (*ex).needsVariation},
	{"2.9", "What a coefficient means", (*ex).meaning, (*ex).needsSlope},

	{"3.1", "B is linear in Y", (*ex).linearInY, nil},
	{"3.2", "B is unbiased", (*ex).unbiased, nil},
	{"3.3", "The covariance of two coefficients", (*ex).covarianceOfTwo, nil},
	{"3.4", "The covariance of B", (*ex).covarianceOfB, nil},
	{"3.5", "Gauss–Markov", (*ex).gaussMarkov, nil},
	{"3.6", "Estimating σ²", (*ex).estimateSigma, (*ex).needsFreedom},
	{"3.7", "Standard errors", (*ex).standardErrors, (*ex).needsFreedom},
	{"3.8", "Leaving a predictor out", (*ex).omittedPredictor, (*ex).needsTwoColumns},

	{"4.1", "B is normal", (*ex).normalB, nil},
	{"4.2", "The χ² law of SS_R", (*ex).chiSquaredLaw, (*ex).needsErrors},
	{"4.3", "SS_R is independent of B", (*ex).independence, (*ex).needsErrors},
	{"4.4", "The t test", (*ex).tTest, (*ex).needsErrors},
	{"4.5", "The p-value", (*ex).pValue, (*ex).needsErrors},
	{"4.6", "Confidence intervals", (*ex).intervals, (*ex).needsErrors},
	{"4.7", "The F test", (*ex).fTest, (*ex).needsSlopeAndErrors},
	{"4.8", "Prediction", (*ex).prediction, nil},
	{"4.9", "Checking the assumptions", (*ex).assumptions, (*ex).needsErrors},

	{"5.1", "The model for several responses", (*ex).severalResponses, nil},
	{"5.2", "One fit for each response", (*ex).oneFitEach, nil},
	{"5.3", "What B̂ minimises", (*ex).leastMatrix, nil},
	{"5.4", "The mean and covariance of B̂", (*ex).covarianceOfColumns, (*ex).needsFreedom},
	{"5.5", "Fitted values and residuals", (*ex).residualMatrix, nil},
	{"5.6", "Estimating Σ", (*ex).estimateSigmaMatrix, (*ex).needsFreedom},
	{"5.7", "The blocks of S", (*ex).blocksOfS, (*ex).needsSlopeAndIntercept},
	{"5.8", "The first canonical correlation", (*ex).firstCanonical, (*ex).needsCanonical},
	{"5.9", "All the roots, and four tests", (*ex).fourTests, (*ex).needsInvertibleE},
	{"5.10", "Predicting all responses at once", (*ex).jointPrediction, (*ex).needsFreedomForAll},

	{"6.1", "Triangular systems", (*ex).triangular, nil},
	{"6.2", "Cholesky", (*ex).cholesky, nil},
	{"6.3", "A Householder reflection", (*ex).reflection, nil},
	{"6.4", "QR", (*ex).qr, nil},
	{"6.5", "Jacobi rotations", (*ex).jacobi, nil},
	{"6.6", "Conditioning", (*ex).conditioning, nil},
	{"6.7", "Winning digits back", (*ex).winningDigits, nil},
	{"6.8", "Tall data", (*ex).tallData, nil},

	{"7.1", "The incomplete beta function", (*ex).incompleteBeta, (*ex).needsErrors},
	{"7.2", "t from the incomplete beta", (*ex).studentT, (*ex).needsErrors},
	{"7.3", "F from the incomplete beta", (*ex).fTail, (*ex).needsSlopeAndErrors},
	{"7.4", "χ² from the incomplete gamma function", (*ex).incompleteGamma, (*ex).needsErrors},
	{"7.5", "Far tails and quantiles", (*ex).farTails, (*ex).needsErrors},
}

func (s step) chapter() string { return s.number[:1] }

// chooseSteps returns, in the book's order, the steps named by numbers such as "3.4" or by chapters such as "3".
func chooseSteps(names ...string) (chosen []step) {
	for _, s := range steps {
		if slices.Contains(names, s.number) || slices.Contains(names, s.chapter()) {
			chosen = append(chosen, s)
		}
	}
	return chosen
}

// CheckStep returns an error unless the name is that of a step or a chapter.
func CheckStep(name string) error {
	if chooseSteps(name) != nil {
		return nil
	}
	chapter, _, _ := strings.Cut(name, ".")
	if own := chooseSteps(chapter); own != nil {
		return fmt.Errorf("there is no step %q: chapter %s has steps %[2]s.1 to %s", name, chapter, own[len(own)-1].number)
	}
	return fmt.Errorf("there is no step %q: give a chapter from 1 to 7, or a step such as 3.4", name)
}

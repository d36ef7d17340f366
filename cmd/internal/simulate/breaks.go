package simulate

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/regress/matrix"
	"example.com/regress/ols/sample"
)

// An assumption is a set of the things that the model assumes of its errors.
type assumption int

const (
	zeroMean assumption = 1 << iota
	equalVariance
	uncorrelated
	normal
	everything = zeroMean | equalVariance | uncorrelated | normal
)

// A breakage is a way to draw errors that breaks one assumption, and keeps the others.
type breakage struct {
	name       string
	breaks     assumption
	assumption string // "the assumption that …"
	about      string
	errors     func(*truth) sample.Errors
}

var breakages = []breakage{
	{"skewed", normal, "the errors are normal",
		"The errors are skewed: exponential, less their mean.",
		func(*truth) sample.Errors { return sample.Skewed }},
	{"heavy", normal, "the errors are normal",
		"The errors have heavy tails: one in ten is five times the size of the rest.",
		func(*truth) sample.Errors { return sample.Heavy }},
	{"unequal", equalVariance, "the errors have equal variances",
		"The errors have unequal variances, which average σ²: their size grows tenfold from the row of least " +
			"leverage to that of greatest, and down the file among rows of equal leverage.",
		func(t *truth) sample.Errors { return sample.Unequal(t.spreads()) }},
	{"correlated", uncorrelated, "the errors are uncorrelated",
		"Each error has a correlation of 0.7 with the one in the row before.",
		func(*truth) sample.Errors { return sample.Correlated(0.7) }},
	{"omitted", zeroMean, "the errors have mean 0",
		"The fit leaves out a predictor, which has a correlation of 0.8 with the first one and an effect of σ " +
			"for each standard deviation. Its effect ends up in the errors.",
		omitted},
}

// findBreakage returns the breakage with the given name, or nil for "".
func findBreakage(name string) (*breakage, error) {
	if name == "" {
		return nil, nil
	}
	var known []string
	for _, b := range breakages {
		if strings.EqualFold(name, b.name) {
			return &b, nil
		}
		known = append(known, b.name)
	}
	return nil, fmt.Errorf("there is no --break %q: choose from %s", name, strings.Join(known, ", "))
}

func omitted(t *truth) sample.Errors {
	z := t.outsider(0.8)
	return func(random *rand.Rand, _ int) []float64 { return sample.Response(random, z, 1, sample.Normal) }
}

// spreads returns a standard deviation for each row, which rises from 1 to 10 in order of leverage.
func (t *truth) spreads() []float64 {
	sd := make([]float64, t.N())
	for rank, i := range t.byLeverage() {
		sd[i] = math.Pow(10, float64(rank)/float64(t.N()-1))
	}
	return sd
}

// byLeverage returns the rows from least leverage to greatest. Rounding is not left to settle a tie.
func (t *truth) byLeverage() []int {
	h, rows := t.Leverages(), make([]int, t.N())
	for i := range rows {
		rows[i] = i
	}
	slices.SortStableFunc(rows, func(i, j int) int { return cmp.Compare(float32(h[i]), float32(h[j])) })
	return rows
}

// outsider returns a predictor z that the model does not have, with a mean square of 1. It has correlation ρ
// with the first predictor, and the rest of it is at right angles to all of X.
func (t *truth) outsider(ρ float64) []float64 {
	random := rand.New(rand.NewPCG(0, 0))
	pattern := t.fit(sample.Normal(random, t.N()))
	rest, first := pattern.Residuals(), t.x.Column(0)
	if t.HasIntercept() {
		mean := matrix.Mean(first)
		for i := range first {
			first[i] -= mean
		}
	}
	size := math.Sqrt(float64(t.N()))
	weights := []float64{size * ρ / matrix.Norm(first), size * math.Sqrt(1-ρ*ρ) / matrix.Norm(rest)}
	return matrix.FromColumns(first, rest).MulVec(weights)
}

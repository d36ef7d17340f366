package sample

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"testing"

	"example.com/regress/dist"
	"example.com/regress/matrix"
)

const α = 0.001

var standard = dist.Normal{Mean: 0, SD: 1}

func twoNormals(random *rand.Rand) []float64 { return Normal(random, 2) }

func TestASeedGivesTheSameRunsOnAnyCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	want := Run(1234, 7, twoNormals)
	runtime.GOMAXPROCS(5)
	if !reflect.DeepEqual(Run(1234, 7, twoNormals), want) {
		t.Error("five cores differ from one")
	}
	if reflect.DeepEqual(Run(1234, 8, twoNormals), want) {
		t.Error("another seed gives the same runs")
	}
}

func TestProgressAndCancelling(t *testing.T) {
	last := 0
	_, err := RunContext(t.Context(), 1234, 1, twoNormals, func(done int) { last = done })
	if err != nil || last != 1234 {
		t.Errorf("progress ended at %d of 1234, with error %v", last, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	_, err = RunContext(ctx, 100_000, 1, twoNormals, func(done int) { last = done; cancel() })
	if !errors.Is(err, context.Canceled) || last > batch*runtime.GOMAXPROCS(0) {
		t.Errorf("cancelled at once, but did %d runs, with error %v", last, err)
	}
}

// The moments come from each definition: for Heavy, E[e⁴] = 3(0.9 + 0.1·5⁴)/3.4².
func TestMomentsOfErrors(t *testing.T) {
	for name, c := range map[string]struct {
		errors  Errors
		moments []float64 // of e₀, e₀², e₁², e₀³, e₀⁴ and e₀e₁
	}{
		"normal":     {Normal, []float64{0, 1, 1, 0, 3, 0}},
		"skewed":     {Skewed, []float64{0, 1, 1, 2, 9, 0}},
		"heavy":      {Heavy, []float64{0, 1, 1, 0, 3 * 63.4 / 11.56, 0}},
		"unequal":    {Unequal([]float64{1, 3}), []float64{0, 0.2, 1.8, 0, 0.12, 0}},
		"correlated": {Correlated(0.7), []float64{0, 1, 1, 0, 3, 0.7}},
	} {
		columns := Run(50_000, 1, func(random *rand.Rand) []float64 {
			e := c.errors(random, 2)
			return []float64{e[0], e[0] * e[0], e[1] * e[1], math.Pow(e[0], 3), math.Pow(e[0], 4), e[0] * e[1]}
		})
		for j, want := range c.moments {
			if check := Mean(columns[j], want); !Hold(α/10, check) {
				t.Errorf("%s errors, moment %d: %+v", name, j, check)
			}
		}
	}
}

func TestRowsHaveCovarianceΣ(t *testing.T) {
	L := matrix.FromRows([][]float64{{2, 0}, {-1, 3}})
	columns := Run(10_000, 1, func(random *rand.Rand) []float64 {
		Ξ := Rows(random, 2, L, Normal)
		a, b := Ξ.At(0, 0), Ξ.At(0, 1)
		return []float64{a * a, a * b, b * b, a * Ξ.At(1, 0)}
	})
	if !Hold(α, Mean(columns[0], 4), Mean(columns[1], -2), Mean(columns[2], 10), Mean(columns[3], 0)) {
		t.Error("the rows are not uncorrelated with covariance LLᵀ")
	}
}

// If a check is right, its false alarms over many seeds are no more than its level.
func TestFalseAlarms(t *testing.T) {
	const level, seeds = 0.1, 300
	alarms := make([][]float64, 5)
	for seed := range uint64(seeds) {
		c := Run(1000, seed, func(random *rand.Rand) []float64 {
			return append(Normal(random, 2), Indicator(random.IntN(20) == 0))
		})
		for j, check := range []Check{
			Mean(c[0], 0), Share(c[2], 0.05), Follows(c[0], standard.CDF), Correlation(c[0], c[1]), Independent(c[0], c[1]),
		} {
			alarms[j] = append(alarms[j], Indicator(!Hold(level, check)))
		}
	}
	for j := range alarms {
		if rate := Share(alarms[j], level); rate.Observed < level/3 || rate.Observed > level && !Hold(α, rate) {
			t.Errorf("check %d has a false-alarm rate of %v at level %v", j, rate.Observed, level)
		}
	}
}

func TestOneDegreeOfFreedomOffIsRejected(t *testing.T) {
	for df := 1.0; df <= 3; df++ {
		c := Run(10_000, 1, func(random *rand.Rand) []float64 {
			z := Normal(random, int(df))
			χ2 := matrix.Dot(z, z)
			return []float64{χ2, random.NormFloat64() / math.Sqrt(χ2/df)}
		})
		for claim := max(1, df-1); claim <= df+1; claim++ {
			χ2, T := Follows(c[0], dist.ChiSquared{DF: claim}.CDF), Follows(c[1], dist.StudentT{DF: claim}.CDF)
			if right := claim == df; Hold(α, χ2) != right || Hold(α, T) != right {
				t.Errorf("%v degrees of freedom taken for %v: P is %v for χ² and %v for t", df, claim, χ2.P, T.P)
			}
		}
	}
}

func TestUncorrelatedIsNotIndependent(t *testing.T) {
	c := Run(10_000, 1, func(random *rand.Rand) []float64 {
		z := random.NormFloat64()
		return []float64{z, math.Abs(z) + 3*random.NormFloat64()}
	})
	if !Hold(α, Correlation(c[0], c[1])) || Hold(α, Independent(c[0], c[1])) {
		t.Error("z and |z| + noise should be uncorrelated, and dependent")
	}
	if r := Correlation(c[0], c[0]); math.Abs(r.Observed-1) > 1e-12 || Hold(α, r) {
		t.Errorf("z with itself: %+v", r)
	}
}

// Of the 16 ways to toss four coins, 1 has no heads, 5 have at most one, and 11 at most two.
func TestShareIsExact(t *testing.T) {
	for heads, want := range []float64{2.0 / 16, 10.0 / 16, 1, 10.0 / 16, 2.0 / 16} {
		if got := binomial(float64(heads), 4, 0.5).P; math.Abs(got-want) > 1e-14 {
			t.Errorf("%d heads: P = %v, want %v", heads, got, want)
		}
	}
}

func TestHoldSharesTheLevel(t *testing.T) {
	near, fine := Check{P: 0.03}, Check{P: 0.5}
	if Hold(0.05, near) || !Hold(0.05, near, fine) || Hold(0.05, fine, Check{P: math.NaN()}, fine) {
		t.Error("P = 0.03 should fail alone and pass as one of two, and NaN should never pass")
	}
}

package dist_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"example.com/regress/dist"
	"example.com/regress/matrix/matrixtest"
)

// logUniform draws a number between 10^from and 10^to, each power of ten as likely as the next.
func logUniform(r *rand.Rand, from, to float64) float64 {
	return math.Pow(10, from+(to-from)*r.Float64())
}

// randomDF draws degrees of freedom from the whole promised range, half of them below 100.
func randomDF(r *rand.Rand) float64 {
	return logUniform(r, -2, []float64{2, 12}[r.IntN(2)])
}

// TestQuantileInvertsCDF checks that the true quantile lies within twelve digits of the one returned.
func TestQuantileInvertsCDF(t *testing.T) {
	r := matrixtest.Seeded(1)
	for range 300 {
		for _, d := range []distribution{
			dist.Normal{Mean: 0, SD: logUniform(r, -5, 5)},
			dist.StudentT{DF: randomDF(r)},
			dist.ChiSquared{DF: randomDF(r)},
			dist.F{DF1: randomDF(r), DF2: randomDF(r)},
		} {
			for _, p := range []float64{logUniform(r, -300, 0), r.Float64(), 1 - logUniform(r, -15, 0)} {
				x := d.Quantile(p)
				inRange := min(max(x, -math.MaxFloat64), math.MaxFloat64)
				slack := twelveDigits*math.Abs(inRange) + 0x1p-1022
				left, right := min(x, inRange-slack), max(x, inRange+slack)
				between := d.CDF(left) <= p && p <= d.CDF(right)
				if p > 0.5 {
					between = d.Survival(left) >= 1-p && 1-p >= d.Survival(right)
				}
				if !between {
					t.Errorf("%s.Quantile(%v) = %v, where the CDF is %v", name(d), p, x, d.CDF(x))
				}
			}
		}
	}
}

// TestReciprocalOfF uses that 1/F is an F with its degrees of freedom swapped. Powers of two invert exactly.
func TestReciprocalOfF(t *testing.T) {
	r := matrixtest.Seeded(2)
	for range 2000 {
		df1, df2, f := randomDF(r), randomDF(r), math.Ldexp(1, 1+r.IntN(40))
		if want := (dist.F{DF1: df2, DF2: df1}).CDF(1 / f); want > 1e-300 {
			check(t, dist.F{DF1: df1, DF2: df2}.Survival(f), want, "F{%v %v}.Survival(%v)", df1, df2, f)
		}
	}
}

// TestBetaRecurrence uses Iₓ(a,b) = (a Iₓ(a+1,b) + b Iₓ(a,b+1))/(a+b). Near the mean its three values fall on
// different sides of the border between the two tails' fractions, so it would show a jump there.
func TestBetaRecurrence(t *testing.T) {
	r := matrixtest.Seeded(3)
	for range 2000 {
		a, b := math.Ceil(randomDF(r)*128)/256, math.Ceil(randomDF(r)*128)/256 // so that adding 1 is exact
		x := a / (a + b*math.Exp(r.NormFloat64()/math.Sqrt(1+min(a, b))))
		lower, upper := dist.IncompleteBeta(a, b, x)
		lowerA, upperA := dist.IncompleteBeta(a+1, b, x)
		lowerB, upperB := dist.IncompleteBeta(a, b+1, x)
		check(t, lower, (a*lowerA+b*lowerB)/(a+b), "lower IncompleteBeta(%v, %v, %v)", a, b, x)
		check(t, upper, (a*upperA+b*upperB)/(a+b), "upper IncompleteBeta(%v, %v, %v)", a, b, x)
	}
}

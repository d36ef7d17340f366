package dist_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"example.com/regress/dist"
	"example.com/regress/matrix/matrixtest"
)

// Every proof in this chapter is of one kind.
const identity = "numerical. Each line is held to 12 digits, here and in %d random cases, against %s."

func TestProof7_1_IncompleteBeta(t *testing.T) {
	board := matrixtest.NewBoard(t, "Iₓ(a,b) = J₀/B(a,b), where xᵃ(1−x)ᵇ/J₀ = β₀ + α₁/(β₁ + α₂/(β₂ + …)).")
	board.Say("Jₙ is the integral from 0 to x of tᵃ⁻¹(1−t)ᵇ⁻¹gⁿ, where g = t(x−t)/(1−t). " +
		"The recurrence is βₙJₙ + cₙJₙ₊₁ = dₙJₙ₋₁, with xᵃ(1−x)ᵇ on the right when n = 0.")
	proof := func(a, b, x float64) {
		J := func(n float64) float64 {
			return integral(x, func(t float64) float64 {
				return math.Pow(t, a-1) * math.Pow(1-t, b-1) * math.Pow(t*(x-t)/(1-t), n)
			})
		}
		lambda, powers := a-(a+b)*x, math.Pow(x, a)*math.Pow(1-x, b)
		beta0 := a * (lambda + 1) / (a + 1)
		beta1 := 1 + (b-1)*x/(a+1) + (a+1)*(lambda+3-x)/(a+3)
		c0, c1, d1 := (a+b)*(b-1)/(a+1), (a+b+1)*(b-2)/(a+3), a*x*x/(a+1)

		board.Given("a", a, "b", b, "x", x, "β₀", beta0, "α₁", c0*d1, "β₁", beta1)
		board.Start("xᵃ(1−x)ᵇ/J₀", powers/J(0)).
			Equals("β₀ + c₀J₁/J₀", beta0+c0*J(1)/J(0), "the recurrence at n = 0").
			Equals("β₀ + α₁/(β₁ + c₁J₂/J₁)", beta0+c0*d1/(beta1+c1*J(2)/J(1)), "and at n = 1, with α₁ = c₀d₁").Show()

		lower, upper := dist.IncompleteBeta(a, b, x)
		mirrored, _ := dist.IncompleteBeta(b, a, 1-x)
		board.Start("J₀/B(a,b)", J(0)/betaFunction(a, b)).
			Equals("Iₓ(a,b)", lower, "dist.IncompleteBeta, by the whole fraction").Show()
		board.Start("1 − Iₓ(a,b)", 1-J(0)/betaFunction(a, b)).
			Equals("I₁₋ₓ(b,a)", mirrored, "substituting 1−t for t").
			Equals("the upper tail", upper, "dist.IncompleteBeta's second result").Show()
	}
	proof(1.5, 0.5, 3.0/23) // the running example: t² = 20 on 3 degrees of freedom
	board.Repeat(50, func(r *rand.Rand) {
		a, b := between(r, 0.5, 8), between(r, 0.5, 8)
		proof(a, b, between(r, 0.2, 1)*a/(a+b))
	})
	board.Kind(identity, 50, "numerical integration")
}

func TestProof7_2_StudentT(t *testing.T) {
	board := matrixtest.NewBoard(t, "If T = Z/√(V/ν), then P(T > t) = ½I₁₋ₓ(ν/2, ½) for t ≥ 0, where x = t²/(t²+ν).")
	proof := func(nu, t float64) {
		T := dist.StudentT{DF: nu}
		byDefinition := integralBeyond(0, func(v float64) float64 {
			return math.Erfc(t*math.Sqrt(v/nu)/math.Sqrt2) / 2 * chiSquaredDensity(nu, v)
		})
		beta, _ := dist.IncompleteBeta(nu/2, 0.5, nu/(nu+t*t))

		board.Given("ν", nu, "t", t)
		board.Start("P(T > t)", T.Survival(t)).
			Equals("the mean over V of P(Z > t√(V/ν))", byDefinition, "Z and V are independent").
			Equals("½I₁₋ₓ(ν/2, ½)", beta/2, "V/(V+Z²) has a beta distribution").
			Equals("the area under PDF beyond t", integralBeyond(t, T.PDF), "the density is the derivative").
			Equals("P(T ≤ −t)", T.CDF(-t), "−Z is distributed as Z is").Show()
	}
	proof(3, math.Sqrt(20))
	board.Repeat(50, func(r *rand.Rand) { proof(between(r, 1, 12), between(r, 0.1, 5)) })
	board.Kind(identity, 50, "numerical integration")
}

func TestProof7_3_F(t *testing.T) {
	board := matrixtest.NewBoard(t, "If F = (U/2a)/(V/2b), then P(F ≤ f) = Iₓ(a,b), where x = af/(af+b).")
	proof := func(a, b, f float64) {
		F := dist.F{DF1: 2 * a, DF2: 2 * b}
		// The density of F at s: U must be asV/b, whatever V is.
		byDefinition := func(s float64) float64 {
			return integralBeyond(0, func(v float64) float64 {
				return a * v / b * chiSquaredDensity(2*a, a*s*v/b) * chiSquaredDensity(2*b, v)
			})
		}
		x := a * f / (a*f + b)
		beta, _ := dist.IncompleteBeta(a, b, x)

		board.Given("2a", 2*a, "2b", 2*b, "f", f, "x", x)
		board.Start("PDF(f)", F.PDF(f)).
			Equals("the mean over V of F's density given V", byDefinition(f), "U and V are independent").
			Equals("xᵃ(1−x)ᵇ/(f B(a,b))", math.Pow(x, a)*math.Pow(1-x, b)/(f*betaFunction(a, b)), "step 7.1").Show()
		board.Start("P(F ≤ f)", F.CDF(f)).
			Equals("the area under PDF up to f", integral(f, F.PDF), "what a density means").
			Equals("Iₓ(a,b)", beta, "F ≤ f just when U/(U+V) ≤ x").Show()
		board.Start("P(F > f)", F.Survival(f)).
			Equals("the area under PDF beyond f", integralBeyond(f, F.PDF), "what a density means").Show()
	}
	proof(0.5, 1.5, 20)
	board.Repeat(30, func(r *rand.Rand) { proof(between(r, 0.5, 5), between(r, 0.5, 5), between(r, 0.1, 5)) })
	board.Kind(identity, 30, "numerical integration")
}

func TestProof7_4_ChiSquared(t *testing.T) {
	board := matrixtest.NewBoard(t, "P(χ² ≤ v) = P(ν/2, v/2), and P(a,x) is the limit of I(a,b) at x/(x+b) as b grows.")
	proof := func(nu, v float64) {
		a, x := nu/2, v/2
		gamma, _ := dist.IncompleteGamma(a, x)
		byDefinition := integral(x, func(t float64) float64 { return math.Pow(t, a-1) * math.Exp(-t) }) / math.Gamma(a)

		board.Given("ν", nu, "v", v)
		board.Start("P(χ² ≤ v)", dist.ChiSquared{DF: nu}.CDF(v)).
			Equals("the area under its density up to v", integral(v, func(s float64) float64 {
				return chiSquaredDensity(nu, s)
			}), "the density of step 7.1").
			Equals("∫ tᵃ⁻¹e⁻ᵗ dt/Γ(a) from 0 to x", byDefinition, "halving, with a = ν/2 and x = v/2").
			Equals("P(a,x)", gamma, "dist.IncompleteGamma").Show()

		rows, closing := [][]string{{"b", "I(a,b) at x/(x+b)", "gap to P(a,x)"}}, true
		for b := 10.0; b <= 1e7; b *= 100 {
			beta, _ := dist.IncompleteBeta(a, b, x/(x+b))
			closing = closing && math.Abs(beta-byDefinition) < a/b
			rows = append(rows, []string{fmt.Sprintf("%.0f", b), fmt.Sprintf("%.9f", beta), fmt.Sprintf("%.1e", byDefinition-beta)})
		}
		board.Table(rows)
		board.Holds(closing, "Each gap is less than a/b.")
	}
	proof(3, 6) // SS_R/σ² in the running example, if σ = 1
	board.Repeat(50, func(r *rand.Rand) { proof(between(r, 1, 12), between(r, 0.1, 20)) })
	board.Kind(identity, 50, "numerical integration")
}

func TestProof7_5_FarTailsAndQuantiles(t *testing.T) {
	board := matrixtest.NewBoard(t, "A tail that is computed directly keeps its digits, and so does its quantile.")
	board.Say("With 2 degrees of freedom, P(T > t) = 1/(s(s+t)) where s = √(2+t²), and P(χ² > v) = exp(−v/2).")
	T, chi2 := dist.StudentT{DF: 2}, dist.ChiSquared{DF: 2}
	proof := func(t, v float64) {
		s := math.Sqrt(2 + t*t)
		p := 1 / (s * (s + t))
		board.Given("t", t, "v", v)
		board.Holds(1-T.CDF(t) == 0 && 1-chi2.CDF(v) == 0, "1 − CDF is 0 for both: every digit is lost.")
		board.Start("1/(s(s+t))", p).Equals("P(T > t)", T.Survival(t), "StudentT.Survival").Show()
		board.Start("exp(−v/2)", math.Exp(-v/2)).Equals("P(χ² > v)", chi2.Survival(v), "ChiSquared.Survival").Show()
		board.Start("−t", -t).Equals("the quantile of T at 1/(s(s+t))", T.Quantile(p), "T is symmetric").Show()
	}
	proof(1e100, 1000)
	board.Repeat(100, func(r *rand.Rand) { proof(logUniform(r, 9, 149), between(r, 80, 1380)) })

	board.Say("The kernel K keeps its digits too. With ν = 10¹², the density of χ² at ν is K/ν.")
	const nu = 1e12
	board.Start("K/ν", dist.ChiSquared{DF: nu}.PDF(nu)).
		Equals("exp(−1/6ν)/√(4πν)", math.Exp(-1/(6*nu))/math.Sqrt(4*math.Pi*nu), "D = 0 and δ(ν/2) = 1/6ν").Show()
	board.Kind(identity, 100, "closed forms")
}

// between draws a number from low to high.
func between(r *rand.Rand, low, high float64) float64 {
	return low + (high-low)*r.Float64()
}

// betaFunction returns B(a,b) = Γ(a)Γ(b)/Γ(a+b).
func betaFunction(a, b float64) float64 {
	return math.Gamma(a) * math.Gamma(b) / math.Gamma(a+b)
}

// chiSquaredDensity is the formula as written, which will do for small nu.
func chiSquaredDensity(nu, v float64) float64 {
	return math.Exp((nu/2-1)*math.Log(v/2)-v/2) / (2 * math.Gamma(nu/2))
}

// integralBeyond integrates f from x to ∞. It is the trapezium rule in u, where t = x + exp(π sinh u). That
// crowds the points towards both ends, so it gets some 15 digits even if f is infinite at one of them.
func integralBeyond(x float64, f func(t float64) float64) float64 {
	const h = 1.0 / 64
	sum := 0.0
	for u := -4.0; u <= 4; u += h {
		distance := math.Exp(math.Pi * math.Sinh(u))
		sum += f(x+distance) * distance * math.Pi * math.Cosh(u)
	}
	return sum * h
}

// integral integrates f from 0 to x, by substituting t = x/(1+s).
func integral(x float64, f func(t float64) float64) float64 {
	return integralBeyond(0, func(s float64) float64 { return f(x/(1+s)) * x / ((1 + s) * (1 + s)) })
}

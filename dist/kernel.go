package dist

import "math"

// logKernel returns the logarithm of the kernel K = xᵃ(1−x)ᵇ/B(a,b) (step 7.5).
//
// Taken as written, it is a sum of terms the size of a·log a that nearly cancel: with a = 10¹² two digits
// would be left. Stirling's formula for the three gamma functions in B(a,b) lets them cancel on paper instead:
//
//	log K = ½ log(ab / 2π(a+b)) − D + δ(a+b) − δ(a) − δ(b).
func (p betaPoint) logKernel() float64 {
	remainders := stirling(p.a+p.b) - stirling(p.a) - stirling(p.b)
	return math.Log(p.spread()/(2*math.Pi))/2 + remainders - p.deviance()
}

// spread returns ab/(a+b), which is about the variance of λ.
func (p betaPoint) spread() float64 {
	return min(p.a, p.b) * (max(p.a, p.b) / (p.a + p.b))
}

// deviance returns D = −a log u − b log v, which is 0 at the mean and grows on both sides. Adding
// a(u−1) + b(v−1) = −λ + λ = 0 splits it into two parts that are never negative, and so cannot cancel.
func (p betaPoint) deviance() float64 {
	return logGap(p.a, p.u, -p.lambda) + logGap(p.b, p.v, p.lambda)
}

// logGap returns a(u − 1 − log u), given also d = a(u−1).
//
// Near u = 1 the difference cancels. There, with s = (u−1)/(u+1), log u = 2(s + s³/3 + s⁵/5 + …), and the first
// term can be subtracted on paper: d − 2as = ds.
func logGap(a, u, d float64) float64 {
	s := (d / 2) / (a + d/2)
	if !(math.Abs(s) < 0.5) {
		return d - a*log(u)
	}
	series := 0.0
	for k, power := 3.0, s*s*s; math.Abs(power) > 1e-17*s*s; k += 2 {
		series += power / k
		power *= s * s
	}
	return d*s - a*(2*series)
}

// stirling returns δ(z), the error in Stirling's formula: Γ(z) = √(2π/z) (z/e)ᶻ exp δ(z).
func stirling(z float64) float64 {
	if z < 10 {
		return math.Log(math.Gamma(z) * math.Sqrt(z/(2*math.Pi)) * math.Exp(z) / math.Pow(z, z))
	}
	// Stirling's series. From z = 10 on, the first term left out is below 3·10⁻¹⁷.
	w := 1 / (z * z)
	return (1.0/12 - w*(1.0/360-w*(1.0/1260-w*(1.0/1680-w*(1.0/1188-w*(691.0/360360-w/156)))))) / z
}

// log is math.Log, mended for arguments below 2⁻¹⁰²², which math.Log gets wrong on amd64.
func log(x float64) float64 {
	if x < 0x1p-1022 {
		return math.Log(x*0x1p64) - 64*math.Ln2
	}
	return math.Log(x)
}

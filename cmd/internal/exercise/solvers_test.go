package exercise

import "math"

// These solvers share no code with the project. They work in float64, from the scalar formulas of a first
// course. A matrix is its entries, row by row.

type (
	values = map[string][]float64
	solver func(given values) (answers values)
)

var solvers = map[string]solver{
	"simple": solveLine, "r-squared": solveLine, "covariance": solveLine, "t-test": solveLine, "prediction": solveLine,
	"normal-equations": solvePlane, "sigma": solveSigma, "canonical": solveCanonical,
	"cholesky": solveCholesky, "householder": solveHouseholder, "jacobi": solveJacobi,
}

func sum(x []float64) (total float64) {
	for _, v := range x {
		total += v
	}
	return total
}

func dot(x, y []float64) (total float64) {
	for i := range x {
		total += x[i] * y[i]
	}
	return total
}

// products returns Σ(xᵢ−x̄)(yᵢ−ȳ).
func products(x, y []float64) float64 { return dot(x, y) - sum(x)*sum(y)/float64(len(x)) }

// positive returns x, or NaN if x is so small that the problem is degenerate.
func positive(x float64) float64 {
	if x < 1e-6 {
		return math.NaN()
	}
	return x
}

func inverse2(A []float64) []float64 {
	det := positive(A[0]*A[3] - A[1]*A[2])
	return []float64{A[3] / det, -A[1] / det, -A[2] / det, A[0] / det}
}

func mul2(A, B []float64) []float64 {
	return []float64{A[0]*B[0] + A[1]*B[2], A[0]*B[1] + A[1]*B[3], A[2]*B[0] + A[3]*B[2], A[2]*B[1] + A[3]*B[3]}
}

func solveLine(g values) values {
	x, y, n := g["x"], g["y"], float64(len(g["x"]))
	mean, sxx, total := sum(x)/n, products(x, x), products(y, y)
	b1 := products(x, y) / sxx
	ssr := positive(total - b1*b1*sxx)
	b0 := sum(y)/n - b1*mean + 0*ssr // NaN if the fit is perfect
	var fitted, r []float64
	for i := range x {
		fitted, r = append(fitted, b0+b1*x[i]), append(r, y[i]-b0-b1*x[i])
	}
	s2, v := ssr/(n-2), inverse2([]float64{n, sum(x), sum(x), dot(x, x)})
	t, se := map[float64]float64{5: 3.182, 6: 2.776}[n], math.Sqrt(s2/sxx) // from a printed table
	around := func(centre, se float64) []float64 { return []float64{centre - t*se, centre + t*se} }
	answers := values{
		"x̄": {mean}, "ȳ": {sum(y) / n}, "β̂₀": {b0}, "β̂₁": {b1}, "B": {b0, b1}, "ŷ": fitted, "r": r,
		"SS_R": {ssr}, "total": {total}, "R²": {1 - ssr/total}, "adjusted R²": {1 - s2/(total/(n-1))},
		"(XᵀX)⁻¹": v, "σ̂²": {s2}, "σ̂²(XᵀX)⁻¹": mul2(v, []float64{s2, 0, 0, s2}),
		"se(B₀)": {math.Sqrt(s2 * v[0])}, "se(B₁)": {se}, "T": {b1 / se}, "β₁": around(b1, se), "rejected": {0},
	}
	if math.Abs(b1/se) > t {
		answers["rejected"][0] = 1
	}
	for _, at := range g["new x"] {
		ŷ, h := b0+b1*at, 1/n+(at-mean)*(at-mean)/sxx
		answers["ŷ"], answers["h"] = []float64{ŷ}, []float64{h}
		answers["mean"], answers["new"] = around(ŷ, math.Sqrt(s2*h)), around(ŷ, math.Sqrt(s2*(1+h)))
	}
	return answers
}

// solvePlane relies on x and w adding up to 0, as the sheet says. If they did not, XᵀX would show it.
func solvePlane(g values) values {
	x, w, y, n := g["x"], g["w"], g["y"], float64(len(g["x"]))
	v := inverse2([]float64{dot(x, x), dot(x, w), dot(x, w), dot(w, w)})
	b0, b1, b2 := sum(y)/n, v[0]*dot(x, y)+v[1]*dot(w, y), v[2]*dot(x, y)+v[3]*dot(w, y)
	var r []float64
	for i := range y {
		r = append(r, y[i]-b0-b1*x[i]-b2*w[i])
	}
	return values{
		"XᵀX":     {n, 0, 0, 0, dot(x, x), dot(x, w), 0, dot(x, w), dot(w, w)},
		"(XᵀX)⁻¹": {1 / n, sum(x), sum(w), 0, v[0], v[1], 0, v[2], v[3]},
		"XᵀY":     {sum(y), dot(x, y), dot(w, y)}, "B": {b0 + 0*positive(dot(r, r)), b1, b2}, "r": r,
	}
}

func solveSigma(g values) values {
	x, y1, y2 := g["x"], g["y1"], g["y2"]
	r1, r2, df := solveLine(values{"x": x, "y": y1})["r"], solveLine(values{"x": x, "y": y2})["r"], float64(len(x)-2)
	var residuals []float64
	for i := range x {
		residuals = append(residuals, r1[i], r2[i])
	}
	XtY := []float64{sum(y1), sum(y2), dot(x, y1), dot(x, y2)}
	Σ := []float64{dot(r1, r1) / df, dot(r1, r2) / df, dot(r1, r2) / df, dot(r2, r2) / df}
	return values{"XᵀY": XtY, "B̂": mul2(g["(XᵀX)⁻¹"], XtY), "Ξ̂": residuals, "Σ̂": inverse2(inverse2(Σ))}
}

func solveCanonical(g values) values {
	block := func(a, b string) (S []float64) {
		for _, pair := range []string{"11", "12", "21", "22"} {
			S = append(S, products(g[a+pair[:1]], g[b+pair[1:]])/float64(len(g["x1"])-1))
		}
		return S
	}
	// The given blocks serve once and the computed ones once, so that the two must agree.
	M := mul2(mul2(inverse2(g["Syy"]), block("y", "x")), mul2(inverse2(g["Sxx"]), block("x", "y")))
	again := mul2(mul2(inverse2(block("y", "y")), block("y", "x")), mul2(inverse2(block("x", "x")), block("x", "y")))
	trace, det := again[0]+again[3], again[0]*again[3]-again[1]*again[2]
	r2 := (trace + math.Sqrt(positive(trace*trace-4*det))) / 2
	return values{"Sxy": block("x", "y"), "Sxx⁻¹Sxy": mul2(inverse2(g["Sxx"]), block("x", "y")), "Syy⁻¹SyxSxx⁻¹Sxy": M, "r₁²": {1 - positive(1-r2)}}
}

func solveCholesky(g values) values {
	A := g["A"]
	a := math.Sqrt(positive(A[0]))
	b, d := A[3]/a, A[6]/a
	c := math.Sqrt(positive(A[4] - b*b))
	e := (A[7] - b*d) / c
	return values{"L": {a, 0, 0, b, c, 0, d, e, math.Sqrt(positive(A[8] - d*d - e*e))}}
}

func solveHouseholder(g values) values {
	x := g["x"]
	image := -math.Sqrt(dot(x, x)) * x[0] / math.Abs(x[0])
	u := []float64{x[0] - image, x[1], x[2]}
	H := []float64{1, 0, 0, 0, 1, 0, 0, 0, 1}
	for i := range H {
		H[i] -= 2 * u[i/3] * u[i%3] / dot(u, u)
	}
	return values{
		"Hx": {dot(H[:3], x), dot(H[3:6], x), dot(H[6:], x)}, "H": H,
		"v": {1, u[1] / u[0], u[2] / u[0]}, "τ": {2 * u[0] * u[0] / dot(u, u)},
	}
}

func solveJacobi(g values) values {
	A := g["A"]
	θ := (A[3] - A[0]) / (2 * A[1])
	sin, cos := math.Sincos(math.Atan(1/θ) / 2)
	J := []float64{cos, sin, -sin, cos}
	D := mul2([]float64{cos, -sin, sin, cos}, mul2(A, J))
	D[0] += 0 * positive(math.Abs(D[0]*D[3])) // NaN if A is singular
	return values{"θ": {θ}, "t": {sin / cos}, "J": J, "JᵀAJ": D}
}

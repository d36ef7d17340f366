package matrix_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
	"example.com/regress/matrix/matrixtest"
	"example.com/regress/ols"
)

// identity works a proof in floating point: on the board for the example, and quietly for random matrices.
func identity(board *matrixtest.Board, example *matrix.Dense, proof func(X *matrix.Dense)) {
	proof(example)
	board.Repeat(100, func(random *rand.Rand) {
		proof(matrixtest.Noise(random, 8+random.IntN(5), 2+random.IntN(3)))
	})
	board.Kind("an identity in floating point. Every line holds to 1e-12, here and for 100 random matrices.")
}

// wholeTriangle returns a lower triangle of whole numbers with a positive diagonal.
func wholeTriangle(random *rand.Rand, m int) *exact.Matrix {
	return exact.New(m, m, func(i, j int) *big.Rat {
		switch {
		case i == j:
			return exact.Int(1 + random.IntN(5))
		case i > j:
			return exact.Int(random.IntN(7) - 3)
		}
		return exact.Int(0)
	})
}

func TestProof6_1_TriangularSystems(t *testing.T) {
	board := matrixtest.NewBoard(t, "Lx = b is solved from the top down, by xᵢ = (bᵢ − Σ Lᵢⱼxⱼ)/Lᵢᵢ over j < i.")
	proof := func(L, b *exact.Matrix) {
		x, m := L.Inverse().Mul(b), L.Rows()
		substituted := exact.New(m, 1, func(i, _ int) *big.Rat {
			known := L.Slice(i, i+1, 0, i).Mul(x.Slice(0, i, 0, 1)).At(0, 0)
			return exact.Quo(exact.Sub(b.At(i, 0), known), L.At(i, i))
		})

		board.Given("L", L, "b", b)
		board.Start("L⁻¹b", x).Equals("(bᵢ − Σ Lᵢⱼxⱼ)/Lᵢᵢ in row i", substituted, "row i has no xⱼ with j > i").Show()
		board.Agrees("SolveLower", matrix.SolveLower(L.Dense(), b.Dense().Column(0)), x)
		board.Agrees("SolveUpper", matrix.SolveUpper(L.T().Dense(), b.Dense().Column(0)), L.T().Inverse().Mul(b))
		board.Agrees("InvertUpper", matrix.InvertUpper(L.T().Dense()), L.T().Inverse())
	}
	proof(parse("2 0; 1 3"), exact.Vector(4, 11))
	board.Repeat(100, func(random *rand.Rand) { proof(wholeTriangle(random, 4), matrixtest.Integers(random, 4, 1)) })
	board.Kind("exact algebra. Every line holds in fractions, here and for 100 random triangles.")
}

func TestProof6_2_Cholesky(t *testing.T) {
	board := matrixtest.NewBoard(t, "If A = LLᵀ, each entry of L follows from A and from the entries before it.")
	proof := func(L *exact.Matrix) {
		A, m := L.Mul(L.T()), L.Rows()
		peeled := exact.New(m, m, func(i, j int) *big.Rat {
			earlier := L.Slice(i, i+1, 0, j).Mul(L.Slice(j, j+1, 0, j).T()).At(0, 0)
			return exact.Quo(exact.Sub(A.At(i, j), earlier), L.At(j, j))
		})

		board.Given("A", A)
		board.Start("L", L).Equals("(Aᵢⱼ − Σ LᵢₖLⱼₖ)/Lⱼⱼ over k < j", peeled, "row j of L ends at Lⱼⱼ").Show()
		board.Agrees("Cholesky", matrixtest.Must(matrix.Cholesky(A.Dense())), L)
	}
	proof(parse("2 0; 1 3"))
	board.Repeat(100, func(random *rand.Rand) { proof(wholeTriangle(random, 2+random.IntN(3))) })
	board.Kind("exact algebra. Every line holds in fractions, here and for 100 random matrices whose L is whole.")
}

func TestProof6_3_Reflection(t *testing.T) {
	board := matrixtest.NewBoard(t, "With u = (∓‖x‖, 0, …, 0) and v = x − u, the reflection H = I − 2vvᵀ/vᵀv takes x to u.")
	proof := func(x *exact.Matrix, length int) {
		I := exact.Identity(x.Rows())
		u := I.Column(0).Scale(exact.Int(-length * x.At(0, 0).Sign()))
		v := x.Sub(u)
		vtv, vtx := v.Gram().At(0, 0), v.T().Mul(x).At(0, 0)
		H := I.Sub(v.Mul(v.T()).Scale(exact.Quo(exact.Int(2), vtv)))

		board.Given("x", x, "u", u, "v", v, "H", H)
		board.Start("HᵀH", H.Gram()).Equals("I", I, "so H keeps every length")
		board.Start("vᵀv", vtv).
			Equals("2xᵀx − 2uᵀx", x.Gram().Sub(u.T().Mul(x)).Scale(exact.Int(2)), "since uᵀu = xᵀx").
			Equals("2vᵀx", exact.Add(vtx, vtx), "since v = x − u")
		board.Start("Hx", H.Mul(x)).Equals("x − v", x.Sub(v), "since 2vᵀx/vᵀv = 1").Equals("u", u, "by the choice of v").Show()

		h := matrix.NewReflection(x.Dense().Column(0))
		board.Agrees("Reflection.Matrix", h.Matrix(), H)
		board.Agrees("Reflection.Image", h.Image, u.At(0, 0))
	}
	proof(exact.Vector(1, 2, 2), 3)
	board.Repeat(100, func(random *rand.Rand) { // (a²+b²−c², 2ac, 2bc) has the whole length a²+b²+c², and a first entry that is odd
		a, b, c := 2*random.IntN(4), 2*random.IntN(4), 1+2*random.IntN(5)
		proof(exact.Vector(float64(a*a+b*b-c*c), float64(2*a*c), float64(2*b*c)), a*a+b*b+c*c)
	})
	board.Kind("exact algebra. Every line holds in fractions, here and for 100 random vectors of whole length.")
}

func TestProof6_4_QR(t *testing.T) {
	board := matrixtest.NewBoard(t, "X = QR with QᵀQ = I, and R is the Cholesky factor Lᵀ of XᵀX.")
	identity(board, matrixtest.Five(1, 1).X.Dense(), func(X *matrix.Dense) {
		Q, R := matrix.QR(X)

		board.Given("Q", Q, "R", R)
		board.Start("QR", Q.Mul(R)).Equals("X", X, "each reflection undoes itself")
		board.Start("XᵀX", X.Gram()).
			Equals("RᵀQᵀQR", R.T().Mul(Q.Gram()).Mul(R), "since X = QR").
			Equals("RᵀR", R.Gram(), "since QᵀQ = I").Show()
		board.Start("R", R).Equals("Lᵀ", matrixtest.Must(matrix.Cholesky(X.Gram())).T(), "that factor is unique (step 6.2)")
	})
}

func TestProof6_5_Jacobi(t *testing.T) {
	board := matrixtest.NewBoard(t, "A rotation takes 2A_pq² from the off-diagonal squares, and rotations end at A = VΛVᵀ.")
	off := func(A *matrix.Dense) float64 {
		return math.Pow(matrix.Norm(A.Sub(diagonal(A.Diagonal()...)).ColumnNorms()), 2)
	}
	board.Say("The example is the running example's E.")
	identity(board, matrix.FromColumns([]float64{0, 1, -2, 1, 0}, []float64{0, -1, 1, 1, -1}), func(residuals *matrix.Dense) {
		A := residuals.Gram()
		J := matrix.NewRotation(A, 0, 1).Matrix(A.Rows())
		turned := J.T().Mul(A).Mul(J)
		values, V, _ := matrix.Jacobi(A)

		board.Given("A", A, "J", J, "JᵀAJ", turned)
		board.Start("off(A)", off(A)).Equals("off(JᵀAJ) + 2A₀₁²", off(turned)+2*A.At(0, 1)*A.At(0, 1), "entry (0, 1) is gone").Show()
		board.Start("A", A).Equals("VΛVᵀ", V.Mul(diagonal(values...)).Mul(V.T()), "V is the product of the rotations")
		board.Start("VᵀV", V.Gram()).Equals("I", matrix.Identity(A.Rows()), "as for each rotation")
	})
}

// worstDigits returns the fewest digits that a method keeps on the running example, over 20 shifts of x by
// about a million. Any one shift may round luckily.
func worstDigits(method ols.Method) float64 {
	Y, worst := matrixtest.Five(1, 1).Y, 17.0
	for shift := range 20 {
		x := shifted(1e6 + float64(shift)/7)
		B := matrixtest.Must(ols.FitExact(exact.FromDense(x), Y)).Coefficients()
		m := matrixtest.Must(ols.Fit(x, Y.Dense().Column(0), ols.Using(method)))
		worst = min(worst, matrixtest.Digits(m.Coefficients(), B))
	}
	return worst
}

func shifted(by float64) *matrix.Dense {
	return matrix.New(5, 1, func(i, _ int) float64 { return float64(i) + by })
}

func TestProof6_6_Conditioning(t *testing.T) {
	board := matrixtest.NewBoard(t, "κ(XᵀX) = κ(X)², so a method that forms XᵀX loses twice the digits.")
	X := matrixtest.Five(1, 1).X.Dense()
	norms := X.ColumnNorms()
	X = X.Mul(diagonal(1/norms[0], 1/norms[1]))
	λ, _, _ := matrix.Jacobi(X.Gram())
	κ := matrix.Condition(matrix.Triangle(X))
	board.Given("with columns of length 1, XᵀX", X.Gram(), "λ", λ, "κ(X)", κ)
	board.Start("κ(XᵀX)", λ[0]/λ[1]).Equals("κ(X)²", κ*κ, "X stretches by the roots of the λ").Show()

	κ = matrix.Condition(matrix.Uncentred(shifted(1e6), true).Triangle())
	board.Say("Add a million or so to x, and κ(X) = %.2g. Expect to keep about 16 − 2 log₁₀ κ = %.0f digits.", κ, 16-2*math.Log10(κ))
	for _, method := range []ols.Method{ols.Inverse, ols.Cholesky} {
		digits := worstDigits(method)
		board.Holds(math.Abs(digits-(16-2*math.Log10(κ))) < 1, "At worst the %v method keeps %.1f, within 1 of that.", method, digits)
	}
	board.Kind("an identity held to 1e-12, and a rule of thumb tried on one example against exact arithmetic.")
}

func TestProof6_7_WinningDigitsBack(t *testing.T) {
	board := matrixtest.NewBoard(t, "Centring changes only the intercept, and one exact refinement removes any error.")
	board.Algebra(matrixtest.Five(1, 1), func(c matrixtest.Case) {
		centred := matrix.Centre(c.Predictors.Dense())
		means, I := exact.Vector(centred.Centres()...), exact.Identity(c.K+1)
		Z := c.X.Sub(exact.Ones(c.N).Mul(means.T()))
		b, guess := Z.Gram().Inverse().Mul(Z.T().Mul(c.Y)), exact.Ones(c.K+1)
		r := c.Y.Sub(Z.Mul(guess))
		B := c.X.Gram().Inverse().Mul(c.X.T().Mul(c.Y))

		board.Given("Z", Z, "b", b, "a guess g", guess)
		board.Start("B", B).Equals("b, with b₀ − x̄ᵀb for b₀", I.Sub(I.Column(0).Mul(means.T())).Mul(b), "since Zb = XB").Show()
		board.Start("g + δ", guess.Add(Z.Gram().Inverse().Mul(Z.T().Mul(r)))).Equals("b", b, "where ZᵀZδ = Zᵀ(Y − Zg)").Show()

		_, Ztr := centred.Residual(c.Y.Dense(), matrix.Widen(guess.Dense().Column(0)))
		board.Agrees("Centred.Residual", Ztr, Z.T().Mul(r))
		board.Agrees("Centred.Uncentre", centred.Uncentre(matrix.Widen(b.Dense().Column(0))), B)
	})

	board.Holds(worstDigits(ols.QR) >= 15, "With a million or so added to x, the default method keeps 15 digits or more.")
	quintic := matrixtest.Must(ols.Fit(matrixtest.Columns("wampler5", "x x*x x*x*x x*x*x*x x*x*x*x*x"), matrixtest.Columns("wampler5", "y").Column(0)))
	board.Holds(matrixtest.Digits(quintic.Coefficients(), exact.Ones(6)) >= 15,
		"So it does on NIST's Wampler5, whose certified coefficients are all 1.")
}

func TestProof6_8_TallData(t *testing.T) {
	board := matrixtest.NewBoard(t, "Some rows of X can be replaced by their own triangle, and the triangle of X stays the same.")
	identity(board, matrixtest.Five(1, 1).X.Dense(), func(X *matrix.Dense) {
		top, rest := X.Slice(0, X.Rows()-2, 0, X.Cols()), X.Slice(X.Rows()-2, X.Rows(), 0, X.Cols())
		_, R1 := matrix.QR(top)
		stack := matrix.Beside(R1.T(), rest.T()).T()
		_, R := matrix.QR(stack)

		board.Given("X₁", top, "R₁", R1, "S = R₁ over X₂", stack)
		board.Start("XᵀX", X.Gram()).
			Equals("X₁ᵀX₁ + X₂ᵀX₂", top.Gram().Add(rest.Gram()), "a sum over the rows").
			Equals("R₁ᵀR₁ + X₂ᵀX₂", R1.Gram().Add(rest.Gram()), "step 6.4, for X₁").
			Equals("SᵀS", stack.Gram(), "a sum over the rows of S").Show()
		board.Agrees("Triangle", matrix.Triangle(X), R)
	})
	tall := matrixtest.Noise(matrixtest.Seeded(1), 5000, 3)
	_, R := matrix.QR(tall)
	board.Agrees("Triangle on 5,000 rows", matrix.Triangle(tall), R)
}

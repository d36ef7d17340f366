package matrix_test

import (
	"errors"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
	"example.com/regress/matrix/matrixtest"
)

// parse reads a matrix such as "1 1/2; 1/2 1/3".
func parse(text string) *exact.Matrix {
	rows := strings.Split(text, ";")
	return exact.New(len(rows), len(strings.Fields(rows[0])), func(i, j int) *big.Rat {
		entry, _ := new(big.Rat).SetString(strings.Fields(rows[i])[j])
		return entry
	})
}

func hilbert(n int) *exact.Matrix {
	return exact.New(n, n, func(i, j int) *big.Rat { return big.NewRat(1, int64(i+j+1)) })
}

func diagonal(d ...float64) *matrix.Dense {
	return matrix.Generate(len(d), len(d), func(j int, column []float64) { column[j] = d[j] })
}

func TestCholeskyPublished(t *testing.T) {
	for _, c := range publishedCholesky {
		L := matrixtest.Must(matrix.Cholesky(parse(c.A).Dense()))
		for i, row := range strings.Split(c.L, ";") {
			matrixtest.Printed(t, c.source, row, L.Row(i)...)
		}
	}
}

func TestHilbertPublished(t *testing.T) {
	for _, c := range publishedHilbert {
		H := hilbert(c.n)
		if !H.Inverse().Equal(parse(c.inverse)) || H.Det().RatString() != c.determinant {
			t.Errorf("n = %d: determinant %v and inverse\n%v", c.n, H.Det(), H.Inverse())
		}
		RInverse := matrix.InvertUpper(matrixtest.Must(matrix.Cholesky(H.Dense())).T())
		matrixtest.Near(t, "the inverse by Cholesky", RInverse.Mul(RInverse.T()), parse(c.inverse), 10)
	}
}

func TestQRPublished(t *testing.T) {
	Q, R := matrix.QR(parse(publishedA).Dense())
	matrixtest.Near(t, "Q", Q, parse(publishedQ), 15)
	matrixtest.Near(t, "R", R, parse(publishedR), 15)
}

func TestJacobiPublished(t *testing.T) {
	matrixtest.Printed(t, "Rosser", rosserEigenvalues, checkJacobi(t, parse(rosser).Dense())...)
	wilkinson := matrix.New(21, 21, func(i, j int) float64 {
		if i == j {
			return math.Abs(float64(10 - i))
		}
		return max(0, 2-math.Abs(float64(i-j)))
	})
	matrixtest.Near(t, "Wilkinson", checkJacobi(t, wilkinson), wilkinsonEigenvalues, 14)
}

// checkJacobi holds A's eigenvectors to their definition, and returns the eigenvalues.
func checkJacobi(t *testing.T, A *matrix.Dense) []float64 {
	t.Helper()
	values, V, err := matrix.Jacobi(A)
	if err != nil {
		t.Fatal(err)
	}
	matrixtest.Near(t, "VΛVᵀ", V.Mul(diagonal(values...)).Mul(V.T()), A, 14)
	matrixtest.Near(t, "VᵀV", V.Gram(), matrix.Identity(A.Rows()), 14)
	if !slices.IsSortedFunc(values, func(a, b float64) int { return big.NewFloat(b).Cmp(big.NewFloat(a)) }) {
		t.Errorf("%v is not descending", values)
	}
	return values
}

func checkQR(t *testing.T, A *matrix.Dense) {
	t.Helper()
	Q, R := matrix.QR(A)
	matrixtest.Near(t, "QᵀQ", Q.Gram(), matrix.Identity(Q.Cols()), 14)
	for j := range A.Cols() { // column by column, so that a small one cannot hide
		matrixtest.Near(t, "QR", Q.MulVec(R.Column(j)), A.Column(j), 14)
		if below := R.Column(j)[min(j, R.Rows()):]; len(below) > 0 && (below[0] < 0 || matrix.Norm(below[1:]) != 0) {
			t.Errorf("R is not a triangle with a positive diagonal:\n%v", R)
		}
	}
}

func TestFactorisationsOfRandomMatrices(t *testing.T) {
	for seed := range uint64(60) {
		random := matrixtest.Seeded(seed)
		m, scale := 1+random.IntN(7), []float64{1, 1e150, 1e-150}[seed%3]
		grades := make([]float64, m)
		for j := range grades {
			grades[j] = math.Pow(10, -float64(int(seed)%4*4*j))
		}
		A := matrixtest.Noise(random, m+2+random.IntN(9), m).Mul(diagonal(grades...))
		checkQR(t, A.Scale(scale))
		checkQR(t, A.T().Scale(scale))

		S := A.Gram().Scale(scale)
		L := matrixtest.Must(matrix.Cholesky(S))
		matrixtest.Near(t, "LLᵀ", L.Mul(L.T()), S, 14)
		checkJacobi(t, S)

		square := matrixtest.Noise(random, m, m)
		checkJacobi(t, square.Add(square.T()).Scale(scale))
		Q, _ := matrix.QR(square)
		repeated := []float64{2, 2, 2, 0, 0, -1, -1}[:m]
		matrixtest.Near(t, "repeated eigenvalues", checkJacobi(t, Q.Mul(diagonal(repeated...)).Mul(Q.T())), repeated, 14)
	}
}

func TestAwkwardMatrices(t *testing.T) {
	for _, text := range []string{"0 5 1; 3 4 2; 4 -3 11; 0 0 7", "0 1; 0 2; 0 3", "1 2; 2 4; 3 6", "0 0; 0 0", "-3", "1e300 1; 1e300 2"} {
		checkQR(t, parse(text).Dense())
	}
	for _, text := range []string{"0 0; 0 0", "0 1; 1 0", "1 1 1; 1 1 1; 1 1 1", "0 1 0; 1 0 1; 0 1 0", "1e300 1e300; 1e300 -1e300"} {
		checkJacobi(t, parse(text).Dense())
	}
}

// Each eigenvalue of a graded matrix is right to its own size. Their product is the exact determinant.
func TestJacobiKeepsSmallEigenvalues(t *testing.T) {
	A := parse("4e-34 1e-27 2e-20; 1e-27 3e-20 1e-13; 2e-20 1e-13 5e-6")
	values := checkJacobi(t, A.Dense())
	matrixtest.Near(t, "λ₁λ₂λ₃", values[0]*values[1]*values[2], A.Det(), 14)
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]error{
		"1 2; 2 1": matrix.ErrNotPositiveDefinite, "0": matrix.ErrNotPositiveDefinite,
		"0.09 0.21; 0.21 0.49": matrix.ErrNotPositiveDefinite, "2 1; 0 2": matrix.ErrNotSymmetric,
	} {
		if _, err := matrix.Cholesky(parse(text).Dense()); !errors.Is(err, want) {
			t.Errorf("Cholesky of %s: got %v, want %v", text, err, want)
		}
	}
	if _, _, err := matrix.Jacobi(diagonal(1, math.NaN())); !errors.Is(err, matrix.ErrNotFinite) {
		t.Errorf("Jacobi of NaN: got %v", err)
	}
	for seed := range uint64(300) { // of rank m−1, but for rounding
		m := 2 + int(seed%9)
		if _, err := matrix.Cholesky(matrixtest.Noise(matrixtest.Seeded(seed), m-1, m).Gram()); err == nil {
			t.Errorf("seed %d: Cholesky accepted a singular matrix", seed)
		}
	}
	if _, err := matrix.Cholesky(hilbert(10).Dense()); err != nil {
		t.Errorf("Hilbert's matrix of order 10 is only ill-conditioned: %v", err)
	}
}

func TestTriangleAtEveryBoundary(t *testing.T) {
	for _, n := range []int{3, 255, 256, 257, 799, 800, 801, 7001} {
		A := matrixtest.Noise(matrixtest.Seeded(5), n, 3)
		_, R := matrix.QR(A)
		matrixtest.Near(t, "R", matrix.Triangle(A), R, 13)
	}
}

func BenchmarkCholesky(b *testing.B) {
	A := matrixtest.Noise(matrixtest.Seeded(1), 200, 100).Gram()
	for b.Loop() {
		matrixtest.Must(matrix.Cholesky(A))
	}
}

func BenchmarkQR(b *testing.B) {
	A := matrixtest.Noise(matrixtest.Seeded(1), 1000, 100)
	for b.Loop() {
		matrix.QR(A)
	}
}

func BenchmarkJacobi(b *testing.B) {
	A := matrixtest.Noise(matrixtest.Seeded(1), 200, 100).Gram()
	for b.Loop() {
		matrix.Jacobi(A)
	}
}

package matrix_test

import (
	"fmt"
	"math"
	"testing"

	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
	"example.com/regress/matrix/matrixtest"
)

func Example() {
	A := matrix.FromRows([][]float64{{4, 2}, {2, 10}})
	L, _ := matrix.Cholesky(A)
	fmt.Println(L)
	fmt.Println(L.Mul(L.T()))
	// Output:
	// ⎡2  0⎤
	// ⎣1  3⎦
	// ⎡4   2⎤
	// ⎣2  10⎦
}

func ExampleQR() {
	Q, R := matrix.QR(matrix.FromColumns([]float64{3, 4}, []float64{2, 1}))
	fmt.Println(Q)
	fmt.Println(R)
	// Output:
	// ⎡0.6   0.8⎤
	// ⎣0.8  −0.6⎦
	// ⎡5  2⎤
	// ⎣0  1⎦
}

func ExampleRotations() {
	for rotation, A := range matrix.Rotations(matrix.FromRows([][]float64{{10, 12}, {12, 17}})) {
		fmt.Printf("cos %.2g, sin %.2g\n%v\n", rotation.Cos, rotation.Sin, A)
	}
	// Output:
	// cos 0.8, sin 0.6
	// ⎡1   0⎤
	// ⎣0  26⎦
}

// On whole numbers nothing is rounded, so each operation must equal its exact twin, however its operands are stored.
func TestArithmeticAgreesWithExact(t *testing.T) {
	for seed := range uint64(40) {
		random := matrixtest.Seeded(seed)
		n, m := 2+random.IntN(8), 2+random.IntN(8)
		a, b := matrixtest.Integers(random, n, m), matrixtest.Integers(random, n, m)
		A, B := a.Dense(), b.Dense()
		if seed%2 == 1 {
			A = a.T().Dense().T()
		}
		for name, pair := range map[string][2]any{
			"ABᵀ": {A.Mul(B.T()), a.Mul(b.T())}, "AᵀB": {A.T().Mul(B), a.T().Mul(b)},
			"A − 3B": {A.Sub(B.Scale(3)), a.Sub(b.Scale(exact.Int(3)))}, "[A B]": {matrix.Beside(A, B), exact.Beside(a, b)},
			"a slice": {A.Slice(1, n, 0, m-1), a.Slice(1, n, 0, m-1)}, "a row": {A.Row(1), a.Row(1).T()},
		} {
			matrixtest.Near(t, name, pair[0], pair[1], 17)
		}
	}
}

func TestMatrixDoesNotChange(t *testing.T) {
	column := []float64{1, 2}
	A, B := matrix.FromColumns(column), matrix.FromRows([][]float64{column})
	column[0], A.Column(0)[0], B.T().Column(0)[0] = 9, 9, 9
	matrix.QR(A)
	if A.At(0, 0) != 1 || B.At(0, 0) != 1 {
		t.Errorf("changed to\n%v\n%v", A, B)
	}
}

func TestWrongShapesPanic(t *testing.T) {
	A := matrix.FromRows([][]float64{{1, 2, 3}, {4, 5, 6}})
	for name, bug := range map[string]func(){
		"product": func() { A.Mul(A) }, "sum": func() { A.Add(A.T()) }, "Cholesky": func() { matrix.Cholesky(A) },
		"ragged": func() { matrix.FromRows([][]float64{{1}, {2, 3}}) }, "slice": func() { A.Slice(0, 1, 0, 3).Slice(0, 2, 0, 3) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("no panic")
				}
			}()
			bug()
		})
	}
}

func TestNormAndMean(t *testing.T) {
	for _, scale := range []float64{1, 1e300, 1e-300} {
		matrixtest.Near(t, "‖(3, 4)‖", matrix.Norm([]float64{3 * scale, -4 * scale}), 5*scale, 15)
	}
	matrixtest.Near(t, "the mean of a constant", matrix.Mean([]float64{.1, .1, .1, .1, .1, .1, .1}), .1, 17)
	matrixtest.Near(t, "a norm with NaN", matrix.Norm([]float64{1, math.NaN()}), math.NaN(), 17)
}

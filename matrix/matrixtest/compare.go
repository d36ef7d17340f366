package matrixtest

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
	"testing"

	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
)

// Digits returns how many digits of got are right: −log₁₀ of its largest error, relative to the largest
// entry of want (or to 1, if want is 0). Equal values have 17. NaN and the infinities match only themselves.
func Digits(got, want any) float64 {
	G, W := floating(got), floating(want)
	if G.Rows() != W.Rows() || G.Cols() != W.Cols() {
		return 0
	}
	var worst, size float64
	for i := range W.Rows() {
		for j := range W.Cols() {
			g, w := G.At(i, j), W.At(i, j)
			if math.IsNaN(g-w) || math.IsInf(g-w, 0) {
				if fmt.Sprint(g) != fmt.Sprint(w) {
					return 0
				}
				continue
			}
			worst, size = max(worst, math.Abs(g-w)), max(size, math.Abs(w))
		}
	}
	if size == 0 {
		size = 1
	}
	return min(17, max(0, -math.Log10(worst/size)))
}

// Near fails the test unless got has the given number of correct digits.
func Near(t testing.TB, name string, got, want any, digits float64) {
	t.Helper()
	if d := Digits(got, want); d < digits {
		t.Errorf("%s has %.1f correct digits, want %g: got\n%v\nwant\n%v", name, d, digits, got, want)
	}
}

// Printed fails the test unless each number rounds to its figure in print. The figures are separated by
// spaces, and one that was not seen is written "?".
func Printed(t testing.TB, name string, figures string, got ...float64) {
	t.Helper()
	fields := strings.Fields(figures)
	if len(fields) != len(got) {
		t.Fatalf("%s: %d numbers for the %d figures %s", name, len(got), len(fields), figures)
	}
	for i, figure := range fields {
		if figure != "?" && !RoundsTo(got[i], figure) {
			t.Errorf("%s[%d] = %v, printed as %s", name, i, got[i], figure)
		}
	}
}

// RoundsTo reports whether x is within half a unit of the last digit of a printed figure.
func RoundsTo(x float64, figure string) bool {
	value, err := strconv.ParseFloat(figure, 64)
	mantissa, exponent, _ := strings.Cut(strings.ToLower(figure), "e")
	_, decimals, _ := strings.Cut(mantissa, ".")
	power, _ := strconv.Atoi(exponent)
	return err == nil && math.Abs(x-value) <= 0.500001*math.Pow10(power-len(decimals))
}

// equal compares exactly if both values are exact, and within the tolerance if not.
func equal(a, b any, tolerance float64) bool {
	if A, B := rational(a), rational(b); A != nil && B != nil {
		return A.Equal(B)
	}
	return Digits(b, a) >= -math.Log10(tolerance)
}

// rational returns an exact value as a matrix, and nil for a floating one.
func rational(value any) *exact.Matrix {
	switch v := value.(type) {
	case *exact.Matrix:
		return v
	case *big.Rat:
		return exact.New(1, 1, func(int, int) *big.Rat { return v })
	case int:
		return rational(exact.Int(v))
	}
	return nil
}

// floating returns any value as a matrix of float64.
func floating(value any) *matrix.Dense {
	switch v := value.(type) {
	case *matrix.Dense:
		return v
	case []float64:
		return matrix.FromColumns(v)
	case float64:
		return matrix.FromColumns([]float64{v})
	}
	return rational(value).Dense()
}

// text writes a value for the board. A floating entry that is only rounding beside the others is shown as 0.
func text(value any) string {
	var drawn string
	if A := rational(value); A != nil {
		drawn = A.String()
	} else {
		A := floating(value)
		noise := 1e-13 * matrix.Norm(A.ColumnNorms())
		drawn = matrix.New(A.Rows(), A.Cols(), func(i, j int) float64 {
			if math.Abs(A.At(i, j)) < noise {
				return 0
			}
			return A.At(i, j)
		}).String()
	}
	if !strings.ContainsAny(drawn, " \n") {
		return strings.Trim(drawn, "[]")
	}
	return drawn
}

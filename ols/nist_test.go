package ols_test

import (
	"encoding/csv"
	"errors"
	"fmt"
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/regress/matrix/matrixtest"
	"example.com/regress/ols"
)

// nistSets gives each set's predictors, and the digits that rounding its data to float64 leaves.
var nistSets = []struct {
	name, predictors string
	digits           float64
}{
	{"norris", "x", 13}, {"pontius", powersOfX(2), 13}, {"noint1", "x", 13}, {"noint2", "x", 13},
	{"filip", powersOfX(10), 7}, {"longley", "x1 x2 x3 x4 x5 x6", 13},
	{"wampler1", powersOfX(5), 13}, {"wampler2", powersOfX(5), 13}, {"wampler3", powersOfX(5), 13},
	{"wampler4", powersOfX(5), 13}, {"wampler5", powersOfX(5), 13},
}

func powersOfX(degree int) (terms string) {
	for d := range degree {
		terms += " x" + strings.Repeat("*x", d)
	}
	return terms
}

func fitNIST(set, predictors string, method ols.Method) (*ols.Model, error) {
	options := []ols.Option{ols.Using(method)}
	if strings.HasPrefix(set, "noint") {
		options = append(options, ols.NoIntercept())
	}
	return ols.Fit(matrixtest.Columns(set, predictors), matrixtest.Columns(set, "y").Column(0), options...)
}

// certifiedDigits returns the fewest correct digits, of NIST's 15, among the values of one quantity.
func certifiedDigits(set, quantity string, got ...float64) float64 {
	reader := csv.NewReader(strings.NewReader(string(matrixtest.Must(os.ReadFile("testdata/nist.csv")))))
	reader.Comment = '#'
	digits := 15.0
	for _, row := range matrixtest.Must(reader.ReadAll()) {
		if row[0] == set && row[1] == quantity {
			want := matrixtest.Must(strconv.ParseFloat(row[2], 64))
			if math.IsInf(want, 0) { // the F of a perfect fit, which here does not exist
				want = math.NaN()
			}
			digits, got = min(digits, matrixtest.Digits(got[0], want)), got[1:]
		}
	}
	if len(got) > 0 {
		return 0
	}
	return digits
}

func fewestDigits(set string, m *ols.Model) float64 {
	return min(certifiedDigits(set, "estimate", m.Coefficients()...), certifiedDigits(set, "std_error", m.StdErrors()...))
}

func TestNIST(t *testing.T) {
	for _, set := range nistSets {
		m := matrixtest.Must(fitNIST(set.name, set.predictors, ols.QR))
		digits := min(fewestDigits(set.name, m), certifiedDigits(set.name, "sigma", m.Sigma()),
			certifiedDigits(set.name, "r_squared", m.RSquared()), certifiedDigits(set.name, "f", m.OverallF().F))
		if digits < set.digits {
			t.Errorf("%s: %.1f correct digits, want %g", set.name, digits, set.digits)
		}
	}
}

// TestDigitsTable checks our three columns of the table in docs/figures.md, and prints them under -v. The table
// is from amd64. Elsewhere, fused arithmetic rounds differently, which can be worth a digit or so.
func TestDigitsTable(t *testing.T) {
	page := string(matrixtest.Must(os.ReadFile("../docs/figures.md")))
	for _, set := range nistSets {
		var ours []string
		for _, method := range []ols.Method{ols.Inverse, ols.Cholesky, ols.QR} {
			if m, err := fitNIST(set.name, set.predictors, method); errors.Is(err, ols.ErrIllConditioned) {
				ours = append(ours, "refused")
			} else {
				ours = append(ours, fmt.Sprintf("%.1f", fewestDigits(set.name, m)))
			}
		}
		t.Logf("| %s | %s |", set.name, strings.Join(ours, " | "))
		row := regexp.MustCompile(`(?mi)^\| ` + set.name + ` \| (\S+) \| (\S+) \| (\S+) \|`).FindStringSubmatch(page)
		if row == nil {
			t.Errorf("the table has no row for %s", set.name)
			continue
		}
		for i, cell := range row[1:] {
			listed, _ := strconv.ParseFloat(cell, 64)
			got, _ := strconv.ParseFloat(ours[i], 64)
			if cell != ours[i] && (!fuses(1+0x1p-30) || math.Abs(got-listed) > 2) {
				t.Errorf("%s, column %d: the table has %s, and we get %s", set.name, i+1, cell, ours[i])
			}
		}
	}
}

// fuses reports whether x·x + z is rounded once, as on arm64, and not twice. The square of x must be inexact.
//
//go:noinline
func fuses(x float64) bool { return x*x-(1+0x1p-29) != 0 }

// A method's own estimate of its digits must not flatter it by more than the rounding of the data explains.
func TestDigitsEstimateAndNote(t *testing.T) {
	for _, set := range nistSets {
		for _, method := range []ols.Method{ols.Inverse, ols.Cholesky, ols.QR} {
			m, err := fitNIST(set.name, set.predictors, method)
			if err != nil {
				continue
			}
			if actual := fewestDigits(set.name, m); m.Digits() > actual+3 {
				t.Errorf("%s by %v claims %.1f digits, and has %.1f", set.name, method, m.Digits(), actual)
			}
			if method == ols.QR && strings.Contains(m.String(), "condition number") {
				t.Errorf("%s by QR has a needless note: %v", set.name, m.Notes())
			}
		}
	}
	m := matrixtest.Must(fitNIST("filip", powersOfX(7), ols.Cholesky))
	if notes := m.Notes(); len(notes) != 1 || !strings.Contains(notes[0], "cholesky method may have lost digits") {
		t.Errorf("a polynomial of degree 7 by Cholesky has the notes %q", notes)
	}
}

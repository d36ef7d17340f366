package dist_test

import (
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"
)

// twelveDigits is the relative error that the package promises not to exceed.
const twelveDigits = 1e-12

type distribution interface {
	PDF(x float64) float64
	CDF(x float64) float64
	Survival(x float64) float64
	Quantile(p float64) float64
}

// name returns d as in "F{5 30}".
func name(d distribution) string {
	return strings.TrimPrefix(fmt.Sprintf("%T%v", d, d), "dist.")
}

// check fails the test unless got has twelve digits of want. Zero, ±Inf and NaN must be met exactly.
func check(t *testing.T, got, want float64, format string, args ...any) {
	t.Helper()
	if !(got == want || math.Abs(got/want-1) <= twelveDigits || math.IsNaN(got) && math.IsNaN(want)) {
		t.Errorf("%s = %v, want %v", fmt.Sprintf(format, args...), got, want)
	}
}

// A record is one row of a table in testdata, by column name.
type record map[string]string

// number returns the value in a column, or NaN if there is none.
func (r record) number(column string) float64 {
	x, err := strconv.ParseFloat(r[column], 64)
	if err != nil {
		return math.NaN()
	}
	return x
}

func readTable(t *testing.T, file string) []record {
	t.Helper()
	text, err := os.ReadFile("testdata/" + file)
	if err != nil {
		t.Fatal(err)
	}
	reader := csv.NewReader(strings.NewReader(string(text)))
	reader.Comment = '#'
	rows, err := reader.ReadAll()
	if err != nil || len(rows) < 2 {
		t.Fatalf("%s: %d rows, error %v", file, len(rows), err)
	}
	var records []record
	for _, row := range rows[1:] {
		r := record{}
		for j, column := range rows[0] {
			r[column] = row[j]
		}
		records = append(records, r)
	}
	return records
}

package formula

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/regress/cmd/internal/table"
	"example.com/regress/matrix"
)

// plots returns a small file with numbers y, a, b, c and k, and categories g and h. Its last row has no y, and is the
// only one in which g is peat or k is 7.
func plots(t testing.TB) string {
	text, err := os.ReadFile("testdata/plots.csv")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func read(formula, file string, o table.Options) (*Data, error) {
	f, err := Parse(formula)
	if err != nil {
		return nil, err
	}
	return f.Read(strings.NewReader(file), o)
}

func mustRead(t testing.TB, formula, file string) *Data {
	t.Helper()
	d, err := read(formula, file, table.Options{})
	if err != nil {
		t.Fatalf("%s: %v", formula, err)
	}
	return d
}

func same(A, B *matrix.Dense) bool {
	return A.Rows() == B.Rows() && A.Cols() == B.Cols() && slices.Max(append(A.Sub(B).ColumnNorms(), 0)) == 0
}

// The expected values are R's: testdata/r.R wrote them.
func TestCodingIsRs(t *testing.T) {
	text, err := os.ReadFile("testdata/r.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		fields := strings.Split(line, "|")
		formula, names, sums, nesting := fields[0], strings.Split(fields[1], ";"), strings.Fields(fields[2]), fields[3]
		d := mustRead(t, formula, plots(t))
		if d.Intercept != (names[0] == "(Intercept)") {
			t.Errorf("%s: intercept is %t", formula, d.Intercept)
			continue
		}
		if d.Intercept {
			names, sums = names[1:], sums[1:]
		}
		spelt := strings.NewReplacer("[", "", "]", "").Replace(strings.Join(d.Predictors, ";"))
		if spelt != strings.Join(names, ";") {
			t.Errorf("%s: got columns %s, want %v", formula, spelt, names)
			continue
		}
		for j := range sums {
			got := 0.0
			for i, x := range d.X.Column(j) {
				got += x * math.Sqrt(float64(i+1))
			}
			if want, _ := strconv.ParseFloat(sums[j], 64); math.Abs(got-want) > 1e-10*math.Abs(want) {
				t.Errorf("%s: column %s sums to %v, want %v", formula, names[j], got, want)
			}
		}
		var terms []string
		for _, term := range d.Terms {
			terms = append(terms, fmt.Sprintf("%v<%v", term.Columns, term.Containing))
		}
		if got := strings.Join(terms, " "); got != nesting {
			t.Errorf("%s: got terms %s, want %s", formula, got, nesting)
		}

		// The fitted rows, given as new ones, make the same X.
		complete := plots(t)[:strings.Index(plots(t), "NA,")]
		if points, err := d.NewRows(strings.NewReader(complete)); err != nil || !same(points.X, d.X) {
			t.Errorf("%s: the same rows as new rows differ (%v)", formula, err)
		}
		// The formula as it is written out means the same.
		if again := mustRead(t, d.Formula(), plots(t)); !same(again.X, d.X) || !same(again.Y, d.Y) {
			t.Errorf("%s is written out as %s, which differs", formula, d.Formula())
		}
	}
}

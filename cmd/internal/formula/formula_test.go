package formula

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/regress/cmd/internal/table"
	"example.com/regress/matrix"
)

func Example() {
	f, _ := Parse("yield ~ temp + temp^2 + soil")
	d, _ := f.Read(strings.NewReader("yield;temp;soil\n4,5;1;clay\n6;2;sand\n;3;clay\n5,5;4;clay\n"), table.Options{})
	fmt.Println(d.Predictors)
	fmt.Println(d.X)
	fmt.Println(strings.Join(d.Notes, "\n"))
	// Output:
	// [temp temp^2 soil[sand]]
	// ⎡1   1  0⎤
	// ⎢2   4  1⎥
	// ⎣4  16  0⎦
	// Dropped 1 row (line 4) for missing cells in "yield" (1 empty).
	// The baseline of "soil" is "clay": its other categories are compared with that one.
}

func wantError(t *testing.T, input string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%.80s: got error %v, want %q", input, err, want)
	}
}

// In each formula, ▸ marks where the caret should point.
func TestSyntaxErrors(t *testing.T) {
	for marked, want := range map[string]string{
		"▸":                      "expected a name",
		"y▸":                     "expected a ~",
		"▸~ x":                   "response is missing",
		"y ▸= x":                 "expected a ~",
		"y ~ x +▸":               "expected a name",
		"y ~ x ▸~ z":             "the end of the formula",
		"y ~ (x + z▸":            "a closing )",
		"größe ~ gas ▸price":     "backquotes",
		"y ~ ▸`gas price":        "a closing `",
		`y ~ ▸"x"`:               "backquotes",
		"y ~ d▸$x":               "name alone",
		"y ~ x▸**2":              "x^2",
		"y ~ (a + b)▸^2":         "crossing",
		"y ~ .▸^2":               "crossing",
		"y ~ a^▸b":               "the power must be a number",
		"y ~ a▸/b":               "nesting",
		"y ~ b ▸%in% a":          "%in%",
		"y ~ (1 ▸| g)":           "random effects",
		"y ~ ▸poly(x, 2)":        "x + x^2",
		"y ~ x + ▸offset(z)":     "subtract",
		"y ~ ▸sin(x)":            "the functions are",
		"y ~ log(x, ▸10)":        "one argument",
		"y ~ log(x, base ▸= 10)": "named arguments",
		"y ~ 2▸*x":               "I(2*x)",
		"y ~ x + ▸2":             "a number is not a term",
		"y ~ ▸I(2)":              "uses no column",
		"y ~ I(a▸:b)":            "not arithmetic",
		"y ~ log(▸.)":            "only as a term",
		"y ~ ▸factor(a + b)":     "one column",
		"y ~ ▸factor(g)^2":       "take no arithmetic",
		"y ~ ▸cbind(a, b)":       "on the left",
		"y ~ soil▸[clay]":        "the end of the formula",
		"y + ▸1 ~ x":             "uses no column",
		"a + b ▸- c ~ x":         "separates responses",
		"y ~ ▸1e999":             "too large",
	} {
		before, after, _ := strings.Cut(marked, "▸")
		_, err := Parse(before + after)
		wantError(t, marked, err, want)
		wantError(t, marked, err, "\n    "+before+after+"\n    "+strings.Repeat(" ", len([]rune(before)))+"^")
		if !errors.As(err, new(*SyntaxError)) {
			t.Errorf("%s: not a SyntaxError", marked)
		}
	}
}

func TestDataErrors(t *testing.T) {
	const file = "y,x,temp,id,soil,wet,one\n1,0,1e200,p,clay,no,k\n2,-4,2,q,clay,yes,k\n3,1,3,r,sand,no,k\n5,2,4,s,sand,no,k\n"
	for formula, want := range map[string]string{
		"y ~ x + tmep":  "did you mean \"temp\"?\n    y ~ x + tmep\n            ^",
		"y ~ . - nope":  `there is no column "nope"`,
		"y ~ log(x)":    `log(x) has no value on line 2, where "x" is 0: zero and negative numbers have no logarithm`,
		"sqrt(x) ~ y":   `on line 3, where "x" is -4: a negative number has no square root`,
		"y ~ I(y/x)":    "divides by zero",
		"y ~ x^0.5":     "not real",
		"y ~ temp^2":    "rescale",
		"y ~ log(soil)": `log(soil) needs numbers, but column "soil" holds words`,
		"soil ~ x":      "a response must be numbers",
		"y ~ id":        `column "id" is text with a different value in every row`,
		"y ~ one":       `column "one" is "k" in every row`,
		"y ~ soil*wet":  `no row has soil = "sand" and wet = "yes"`,
		"y ~ 0":         "nothing to fit",
		"y + Y ~ x":     "given twice",
		"y + x ~ x":     "both a response and a predictor",
		"y ~ x:(x - x)": "needs a term on each side",
	} {
		_, err := read(formula, file, table.Options{})
		wantError(t, formula, err, want)
	}
}

func TestLimits(t *testing.T) {
	letters := strings.Split("abcdefghijklmnopqrstuvwxz", "")
	file := "y," + strings.Join(letters, ",") + "\n"
	for i := range 100 {
		file += "1" + strings.Repeat(fmt.Sprint(",", i), len(letters)) + "\n"
	}
	for formula, want := range map[string]string{
		"y ~ " + strings.Join(letters, "*"):         "limit of 2000 terms",
		"y ~ " + strings.Join(letters, ":"):         "limit of 20 variables",
		"y ~ I(a" + strings.Repeat("+a", 500) + ")": "limit of 1000 steps",
		"y ~ .:.:.:.:.:.":                           "limit of 2000 terms",
		"y ~ factor(a)*factor(b)":                   "limit of 2000 columns",
		"y ~ " + strings.Repeat("(", 1000):          "nested deeper",
		"y ~ " + strings.Repeat("-", 1000):          "nested deeper",
		"y ~ a" + strings.Repeat("+a", 30_000):      "longer than the limit",
	} {
		_, err := read(formula, file, table.Options{})
		wantError(t, formula, err, want)
	}
	wantError(t, "cells", checkSize(1_000_000, 1000), "limit of 250000000 cells")
}

// These are the formulas that R lacks, or reads otherwise.
func TestNames(t *testing.T) {
	const file = `"",y,Gas Price,x,arm,memo` + "\n1,1,2,3,Treated,\n2,4,5,6,control,\n3,7,8,9,Treated,\n"
	for formula, want := range map[string]string{
		"y~x+x^2+I(x^2)+x^1":        "y ~ x + x^2 + I(x^2) + x^1 [y] [x x^2] []",
		"y ~ x^-1 + log(x)^2:x":     "y ~ x^-1 + log(x)^2:x [y] [x^-1 log(x)^2:x] []",
		"y + log(X) ~ `gas price`":  "y + log(X) ~ `gas price` [y log(x)] [Gas Price] [log(x)]",
		"y ~ . - memo":              "y ~ `Gas Price` + x + arm [y] [Gas Price x arm[Treated]] []",
		"y - x ~ `gas price`^2 − 1": "y - x ~ `gas price`^2 - 1 [y - x] [`Gas Price`^2] [y - x]",
	} {
		d := mustRead(t, formula, file)
		if got := fmt.Sprintf("%s %v %v %v", d.Formula(), d.Responses, d.Predictors, d.Transformed()); got != want {
			t.Errorf("%s:\n got %s\nwant %s", formula, got, want)
		}
	}
}

// The exact power of a float64 is a fraction, which math/big rounds correctly.
func TestPowersRoundOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		x, p := 5*random.NormFloat64(), 1+random.IntN(20)
		fraction, _ := exactPower(new(big.Rat).SetFloat64(x), big.NewRat(int64(p), 1))
		if want, _ := fraction.Float64(); power(x, float64(p)) != want {
			t.Fatalf("%v^%d = %v, want %v", x, p, power(x, float64(p)), want)
		}
	}
}

func TestExact(t *testing.T) {
	const file = "y;x;g;day\n0,1;1.000;a;2024-01-02 08:00\nNA;5;a;2024-01-01\n(0,12345678901234567891);2,5e-1;b;1970-01-03\n3;-3;b;1970-01-01\n"
	d, err := read("y ~ x^2 + I(-(x + 0.1)/3 - 1) + x^-1:g + day", file, table.Options{Exact: true})
	if err != nil {
		t.Fatal(err)
	}
	x, y, err := d.Exact()
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for i := range x.Rows() {
		got = append(got, y.At(i, 0).RatString())
		for j := range x.Cols() {
			got = append(got, x.At(i, j).RatString())
		}
	}
	want := strings.Fields(`1/10 1000000 -10031/30 59173/3 1/1000 0
		-12345678901234567891/100000000000000000000 1/16 -67/60 2 0 4
		3 9 -1/30 0 0 -1/3`)
	if !slices.Equal(got, want) {
		t.Errorf("got %v\nwant %v", got, want)
	}

	for formula, want := range map[string]string{
		"log(y) ~ x":               "log(y) is irrational",
		"y ~ x^0.5":                "whole number",
		"y ~ x^100000":             "limit of 1000 digits",
		"y ~ I(((x^60)^60)^60)":    "limit of 1000 digits",
		"y ~ I(x + 1e-99999)":      "limit of 1000 digits",
		"y ~ tiny":                 "too large an exponent",
		"y ~ I(1/(x + 0.2 - 0.3))": "divides by zero",
		"y ~ x*x^2*x^3*x^4*x^5":    "limit of 20 columns",
	} {
		d, err := read(formula, "y,x,tiny\n1,0.1,1e-999999999\n2,0.7,1\n", table.Options{Exact: true})
		if err == nil {
			_, _, err = d.Exact()
		}
		wantError(t, formula, err, want)
	}
}

func TestParabolas(t *testing.T) {
	for formula, want := range map[string][]Parabola{
		"y ~ g + b + b^2":              {{Name: "b", Linear: 3, Square: 4}},
		"y ~ I(b^2) + b - 1":           {{Name: "b", Linear: 1, Square: 0}},
		"y ~ b + b^2 + a + a^2 + a:c":  {{Name: "b", Linear: 1, Square: 2}},
		"y ~ a + a^2 + a^3 + c^2":      nil,
		"y ~ a + a^2 + I(a*c) + b:b^2": nil,
	} {
		d := mustRead(t, formula, plots(t))
		b := mustRead(t, "y ~ b", plots(t)).X.Column(0)
		for i := range want {
			want[i].Min, want[i].Max = slices.Min(b), slices.Max(b)
		}
		if got := d.Parabolas(); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", formula, got, want)
		}
	}
}

func TestCurve(t *testing.T) {
	const file = "y,x,z,g\n1,3,1,a\n2,-1,0,b\n4,2,1,a\n"
	name, observed, grid, X, ok := mustRead(t, "y ~ x^2 + I(2*x)", file).Curve(3)
	if !ok || name != "x" || !slices.Equal(observed, []float64{3, -1, 2}) || !slices.Equal(grid, []float64{-1, 1, 3}) ||
		!same(X, matrix.FromColumns([]float64{1, 1, 9}, []float64{-2, 2, 6})) {
		t.Errorf("got %s %v %v %v %t", name, observed, grid, X, ok)
	}
	for _, formula := range []string{"y ~ 1", "y ~ x + z", "y ~ g", "y ~ factor(x)", "y ~ I(1/(x - 1))"} {
		if _, _, _, _, ok := mustRead(t, formula, file).Curve(3); ok {
			t.Errorf("%s has a curve", formula)
		}
	}
}

// Whatever is typed, as a formula, a hypothesis or a point, gives an error or finite numbers of the right shape.
func FuzzFormula(f *testing.F) {
	f.Add("y ~ a*g + I(b/c)^2 - 1", "a:g[loam] = 2*a")
	f.Add("cbind(y, log(a)) ~ (. - k):factor(k)", "factor(k)10:b")
	f.Add("y + `c` ~ a + h", "a=1,h='wet'")
	file := plots(f)
	f.Fuzz(func(t *testing.T, formula, text string) {
		check := func(A *matrix.Dense, cols int) {
			if A.Cols() != cols || slices.ContainsFunc(A.ColumnNorms(), math.IsNaN) {
				t.Fatalf("got %v, want %d columns of numbers", A, cols)
			}
		}
		if d, err := read(formula, file, table.Options{Exact: true}); err == nil {
			d.Exact()
		}
		d, err := read(formula, file, table.Options{})
		if err != nil {
			return
		}
		check(d.X, len(d.Predictors))
		check(d.Y, len(d.Responses))
		d.Parabolas()
		d.Curve(5)
		if again := mustRead(t, d.Formula(), file); !same(again.Y, d.Y) || again.Intercept != d.Intercept || len(again.Terms) != len(d.Terms) {
			t.Fatalf("written out as %s, it differs", d.Formula())
		}
		if L, _, err := d.Hypothesis(text); err == nil {
			check(L, d.coefficients())
		}
		if points, err := d.At(text); err == nil {
			check(points.X, len(d.Predictors))
		}
	})
}

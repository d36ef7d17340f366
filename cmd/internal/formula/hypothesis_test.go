package formula

import (
	"fmt"
	"strings"
	"testing"
)

func TestHypothesis(t *testing.T) {
	// The coefficients are (Intercept), a, b, a^2, g[loam], g[sand], factor(k)[10], a:b, b:g[loam] and b:g[sand].
	d := mustRead(t, "y ~ a*b + a^2 + g*b + factor(k)", plots(t))
	for equation, want := range map[string]string{ // each row as place:weight, then its constant
		"a":                           "1:1 = 0",
		"A == b":                      "1:1 2:-1 = 0",
		"2*a + b = 1":                 "1:2 2:1 = 1",
		"(a - b)/2 + 1 = -b*2^2":      "1:0.5 2:3.5 = -1",
		"a = b = 0":                   "1:1 = 0; 2:1 = 0",
		"a = 1, 3 = b":                "1:1 = 1; 2:1 = 3",
		"(Intercept) = 0":             "0:1 = 0",
		"intercept + a = sqrt(4)":     "0:1 1:1 = 2",
		"a^2 = 0":                     "3:1 = 0",
		"I(a^2) = -b:a":               "3:1 7:1 = 0",
		"`a:b`":                       "7:1 = 0",
		"g":                           "4:1 = 0; 5:1 = 0",
		"0 = g:b":                     "8:1 = 0; 9:1 = 0",
		"g[loam] = gsand":             "4:1 5:-1 = 0",
		"G[Loam]":                     "4:1 = 0",
		"gsand:b = b:g[loam]":         "8:-1 9:1 = 0",
		"factor(k)10 = factor(k)[10]": "= 0",
		"factor(k)":                   "6:1 = 0",
		"k[10] = 2":                   "6:1 = 2",
	} {
		L, c, err := d.Hypothesis(equation)
		if err != nil {
			t.Errorf("%s: %v", equation, err)
			continue
		}
		rows := make([]string, L.Rows())
		for i := range rows {
			for j, weight := range L.Row(i) {
				if weight != 0 {
					rows[i] += fmt.Sprintf("%d:%v ", j, weight)
				}
			}
			rows[i] += fmt.Sprint("= ", c[i])
		}
		if got := strings.Join(rows, "; "); got != want {
			t.Errorf("%s: got %s, want %s", equation, got, want)
		}
	}
	for equation, want := range map[string]string{
		"a*b = 0":                          "not linear",
		"1/a = 2":                          "not linear",
		"b^2 = 1":                          `there is no coefficient "b^2"`,
		"log(a) = 0":                       "there is no coefficient",
		"c = 0":                            "there is no coefficient",
		"a:a":                              "there is no coefficient",
		"g[laom]":                          `did you mean "g[loam]"?`,
		"g[Clay] = 0":                      "is the baseline",
		"gClay = 0":                        "is the baseline",
		"g = a":                            "stands for 2 coefficients",
		"a/0 = 1":                          "divides by zero",
		"1 = 1":                            "names no coefficient",
		"2a = 1":                           "an operator",
		"a > 0":                            "two-sided",
		strings.Repeat("g = ", 5000) + "0": "limit of 4000",
		"a =":                              "expected a name",
	} {
		_, _, err := d.Hypothesis(equation)
		wantError(t, equation, err, want)
	}
	_, _, err := mustRead(t, "y ~ a - 1", plots(t)).Hypothesis("(Intercept) = 0")
	wantError(t, "no intercept", err, "there is no coefficient")
}

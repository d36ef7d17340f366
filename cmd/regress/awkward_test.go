package main

import (
	"flag"
	"fmt"
	"regexp"
	"testing"

	"example.com/regress/matrix/matrixtest"
)

var awkwardCases = flag.Uint64("awkward", 150, "how many awkward data sets to try")

// Few rows of few values give every degenerate fit: perfect, constant, saturated, dependent, and tied responses.
// Whatever the verb, the result is an answer or a message, never a panic or a broken sentence.
func TestAwkwardData(t *testing.T) {
	formulas := []string{"y ~ a", "y ~ 1", "y ~ a - 1", "y ~ a + b", "y ~ g", "y ~ a*g", "y ~ a + a^2", "y ~ g - 1",
		"y + z ~ a", "y + z ~ 1", "y + z ~ a + b", "y + z + b ~ g", "y + z ~ a + b - 1"}
	verbs := []string{"fit %s", "fit %s --exact", "fit %s --method inverse", "test %s", "test %s 'a = 1'", "diagnose %s",
		"predict %s --at a=1,b=2,g=u", "explain %s", "explain %s --exact", "explain %s --step 6,7", "explain %s --step 2.4",
		"explain %s --method cholesky --at a=9,b=2,g=u", "simulate 4.8 %s --runs 100", "simulate 5.9 %s --runs 100 --break omitted"}
	broken := regexp.MustCompile(`%!|="?NaN|NaN%|Inf%|\bp = NaN`)
	for seed := range *awkwardCases {
		random := matrixtest.Seeded(seed)
		pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
		rows, values, unit := "y,z,a,b,g\n", 1+random.IntN(5), pick("", "", "", ".1", "e100", "e-100", "000000000.5")
		for range 1 + random.IntN(8) {
			a := random.IntN(4)
			y := pick(fmt.Sprint(random.IntN(values)), fmt.Sprint(a), fmt.Sprint(a))
			rows += fmt.Sprintf("%s%s,%d,%d%s,%d,%s\n", y, unit, random.IntN(values), a, unit, random.IntN(3), pick("u", "v"))
		}
		line := fmt.Sprintf(pick(verbs...), "- '"+pick(formulas...)+"'") + " --format " + pick("text", "markdown", "html", "json")
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			defer func() {
				if p := recover(); p != nil {
					t.Errorf("regress %s panics: %v\n%s", line, p, rows)
				}
			}()
			if status, out, errs := execute(line, rows); broken.MatchString(out+errs) || (status == 0) == (out == "") {
				t.Errorf("regress %s: status %d and %q\n%s", line, status, broken.FindString(out+errs), rows)
			}
		})
	}
}

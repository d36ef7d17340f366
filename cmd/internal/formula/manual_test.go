package formula

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
)

// TestManual runs the table of formulas in docs/formulas.md.
func TestManual(t *testing.T) {
	page, err := os.ReadFile("../../../docs/formulas.md")
	if err != nil {
		t.Fatal(err)
	}
	file := "y,a,b,c,g,h\n"
	for i := range 6 {
		file += fmt.Sprintf("%d,%d,%d,%d,%s,%s\n", i*i, i+1, 7-i, []int{10, 2, 1}[i/2],
			[]string{"sand", "clay", "loam"}[i%3], []string{"wet", "dry"}[i%2])
	}
	examples := regexp.MustCompile("(?m)^\\| `(y ~ [^`]*)` \\| .* \\| `(.*)` \\|$").FindAllStringSubmatch(string(page), -1)
	if len(examples) < 10 {
		t.Fatalf("found only %d examples in the manual", len(examples))
	}
	for _, example := range examples {
		d := mustRead(t, example[1], file)
		columns := d.Predictors
		if d.Intercept {
			columns = append([]string{"1"}, columns...)
		}
		if got := strings.Join(columns, "` `"); got != example[2] {
			t.Errorf("%s: got `%s`, want `%s`", example[1], got, example[2])
		}
	}
}

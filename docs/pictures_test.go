package docs_test

import (
	"regexp"
	"testing"
)

// TestPictures keeps each generated picture the same as the figure in the command's HTML.
func TestPictures(t *testing.T) {
	for _, p := range []struct{ file, figure, command string }{
		{"five-fit", "fit", "regress explain five"},
		{"five-t", "t", "regress explain five"},
		{"recipe-coefficients", "coefficients", "regress explain recipe"},
		{"anscombe-residuals", "residuals", "regress diagnose anscombe 'y2 ~ x2'"},
		{"duncan-quantiles", "quantiles", "regress diagnose duncan"},
		{"duncan-leverage", "leverage", "regress diagnose duncan"},
		{"supermarket-canonical", "canonical", "regress explain supermarket"},
	} {
		page, err := shell{t, t.TempDir()}.run(p.command + " --format html")
		figure := regexp.MustCompile(`(?s)<figure id="` + p.figure + `">\s*(<svg.*?</svg>)`).FindStringSubmatch(page)
		if err != nil || figure == nil {
			t.Errorf("%s draws no figure %q: %v", p.command, p.figure, err)
			continue
		}
		keepCurrent(t, "pictures/"+p.file+".svg", figure[1]+"\n")
	}
}

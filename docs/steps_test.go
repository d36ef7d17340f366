package docs_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	stepHeading = regexp.MustCompile(`^(\d\.\d+) `)
	citation    = regexp.MustCompile(`[Ss]teps?\s+(?:// )?\d+\.\d+(?:(?:,|,?\s+and|\s+to|\s+or|–)\s*(?:// )?\d+\.\d+)*`)
	stepNumber  = regexp.MustCompile(`\d+\.\d+`)
	proofName   = regexp.MustCompile(`func TestProof(\d+)_(\d+)_`)
)

// steps returns the text of each numbered section of the book.
func steps() map[string]string {
	sections := map[string]string{}
	for _, page := range pages() {
		for _, section := range strings.Split(read(page), "\n## ") {
			if m := stepHeading.FindStringSubmatch(section); m != nil {
				sections[m[1]] = section
			}
		}
	}
	return sections
}

func cited(text string) []string {
	return stepNumber.FindAllString(strings.Join(citation.FindAllString(text, -1), " "), -1)
}

func TestEveryStepHasItsFunctionAndItsProof(t *testing.T) {
	if len(steps()) == 0 {
		t.Fatal("the book has no steps")
	}
	for step, section := range steps() {
		if strings.HasPrefix(step, "0.") { // background, which has no code
			continue
		}
		for _, part := range []string{"**Claim.**", "**Why it matters.**", "**Argument.**", "**Example.**"} {
			if !strings.Contains(section, part) {
				t.Errorf("step %s lacks %s", step, part)
			}
		}
		hasFunction, hasProof := false, false
		for _, link := range linkPattern.FindAllStringSubmatch(section, -1) {
			if name, ok := linkedName(link); ok && strings.HasSuffix(link[2], "_test.go") {
				hasProof = hasProof || strings.HasPrefix(name, "TestProof"+strings.Replace(step, ".", "_", 1)+"_")
			} else if ok {
				hasFunction = hasFunction || slices.Contains(cited(declarationsIn(link[2])[name].doc), step)
			}
		}
		if !hasFunction {
			t.Errorf("step %s links to no function whose doc comment cites it", step)
		}
		if !hasProof {
			t.Errorf("step %s does not link to its proof", step)
		}
	}
}

func TestEveryCitedStepExists(t *testing.T) {
	book := steps()
	for _, path := range append(sourceFiles(), pages()...) {
		text := read(path)
		numbers := cited(text)
		for _, m := range proofName.FindAllStringSubmatch(text, -1) {
			numbers = append(numbers, m[1]+"."+m[2])
		}
		slices.Sort(numbers)
		for _, step := range slices.Compact(numbers) {
			if book[step] == "" && (!strings.Contains(path, "cmd") || !strings.HasSuffix(path, "_test.go")) {
				t.Errorf("%s cites step %s, which is not in the book", path, step)
			}
		}
	}
}

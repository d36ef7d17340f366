// These tests hold the book and the manual to the code. After a change to either, run
//
//	go test ./docs -update
//
// to rewrite the quoted code, the transcripts and the pictures.
package docs_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"example.com/regress/matrix/matrixtest"
)

var update = flag.Bool("update", false, "rewrite quotes, transcripts and pictures")

// regress is the path of the command, built afresh.
var regress string

func TestMain(m *testing.M) {
	folder := matrixtest.Must(os.MkdirTemp("", "regress"))
	defer os.RemoveAll(folder)
	regress = filepath.Join(folder, "regress.exe")
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", regress, "../cmd/regress").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("building the command: %v\n%s", err, out))
	}
	m.Run()
}

func read(path string) string { return string(matrixtest.Must(os.ReadFile(path))) }

func pages() []string { return append(matrixtest.Must(filepath.Glob("*.md")), "../README.md") }

var (
	quotePattern = regexp.MustCompile("(?s)(<!-- quote (\\S+) (\\S+) -->\n+```go\n).*?```")
	fencePattern = regexp.MustCompile("(?sm)^```(\\w*)\n(.*?)^```")
	linkPattern  = regexp.MustCompile(`\[([^\[\]]*)\]\(([^()\s]+)\)`)
)

func TestPages(t *testing.T) {
	for _, page := range pages() {
		t.Run(strings.ReplaceAll(page, "../", "top-"), func(t *testing.T) {
			t.Parallel()
			text, shell := read(page), shell{t, t.TempDir()}
			checkLinks(t, page, text)
			text = replaceAll(quotePattern, text, func(m []string) string { return m[1] + quote(t, m[2], m[3]) + "\n```" })
			text = replaceAll(fencePattern, text, func(m []string) string {
				return "```" + m[1] + "\n" + shell.fence(m[1], m[2]) + "```"
			})
			keepCurrent(t, page, text)
		})
	}
}

func replaceAll(pattern *regexp.Regexp, text string, with func(match []string) string) string {
	return pattern.ReplaceAllStringFunc(text, func(s string) string { return with(pattern.FindStringSubmatch(s)) })
}

// keepCurrent fails unless the file holds the text or, under -update, writes it there.
func keepCurrent(t *testing.T, path, text string) {
	old, _ := os.ReadFile(path) // a missing file is out of date too
	if string(old) == text {
		return
	}
	if *update {
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		return
	}
	has, want := strings.Split(string(old), "\n"), strings.Split(text, "\n")
	i := 0
	for i < min(len(has), len(want))-1 && has[i] == want[i] {
		i++
	}
	t.Errorf("%s:%d is out of date; run go test ./docs -update\n has: %.200s\nwant: %.200s", path, i+1, has[i], want[i])
}

// checkLinks fails for a link to a file or a heading that is not there, or to a Go file that does not declare
// the name in the link's text.
func checkLinks(t *testing.T, page, text string) {
	for _, link := range linkPattern.FindAllStringSubmatch(fencePattern.ReplaceAllString(text, ""), -1) {
		if strings.Contains(link[2], "://") {
			continue
		}
		file, anchor, _ := strings.Cut(link[2], "#")
		path := page
		if file != "" {
			path = filepath.Join(filepath.Dir(page), file)
		}
		if _, err := os.Stat(path); err != nil {
			t.Errorf("dead link %s", link[0])
		} else if anchor != "" && !slices.Contains(anchors(read(path)), anchor) {
			t.Errorf("%s: no such heading", link[0])
		} else if name, ok := linkedName(link); ok && declarationsIn(path)[name].source == "" {
			t.Errorf("%s: the file does not declare %s", link[0], name)
		}
	}
}

// linkedName returns the Go name in a link such as [`Model.SSR`](../ols/residuals.go).
func linkedName(link []string) (name string, ok bool) {
	name = strings.Trim(link[1], "`")
	for _, prefix := range []string{"matrix.", "dist.", "ols.", "mvreg."} {
		name = strings.TrimPrefix(name, prefix)
	}
	return name, name != link[1] && strings.HasSuffix(link[2], ".go") && !strings.HasSuffix(name, ".go")
}

// anchors returns the names that GitHub gives to a page's headings.
func anchors(text string) (names []string) {
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(text, -1) {
		names = append(names, strings.Map(func(r rune) rune {
			switch {
			case r == ' ':
				return '-'
			case r == '-' || r == '_' || unicode.In(r, unicode.L, unicode.Nd, unicode.M):
				return unicode.ToLower(r)
			}
			return -1
		}, heading[1]))
	}
	return names
}

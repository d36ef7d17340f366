package table

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// readX reads column x, and y if there is one.
func readX(file string, o Options, factor bool) (*Table, error) {
	return Read(strings.NewReader(file), o, func(names []string) ([]Pick, error) {
		x, err := Find(names, "x", "column")
		picks := []Pick{{x, factor}}
		if y := slices.Index(names, "y"); y >= 0 {
			picks = append(picks, Pick{Index: y})
		}
		return picks, err
	})
}

func texts(t *Table) (cells []string) {
	for row := range t.Rows() {
		cells = append(cells, t.Columns[0].Text(row))
	}
	return cells
}

// A sample is a file, a flag or factor(x), and the result as the manual writes it.
type sample struct{ file, with, want string }

var code = regexp.MustCompile("`([^`]*)`")

func codes(text string) (inside []string) {
	for _, m := range code.FindAllStringSubmatch(text, -1) {
		inside = append(inside, m[1])
	}
	return inside
}

// manual returns the examples of docs/files.md.
func manual(t testing.TB) (samples []sample) {
	page, err := os.ReadFile("../../../docs/files.md")
	if err != nil {
		t.Fatal(err)
	}
	example := regexp.MustCompile("(?m)^\\| (`.*`) \\|( `[^`]*` | )\\| (.*) \\|$")
	for _, m := range example.FindAllStringSubmatch(string(page), -1) {
		file := strings.NewReplacer("⇥", "\t", `\|`, "|").Replace(strings.Join(codes(m[1]), "\n"))
		samples = append(samples, sample{file + "\n", strings.Trim(m[2], "` "), m[3]})
	}
	if len(samples) < 50 {
		t.Fatalf("found only %d examples in the manual", len(samples))
	}
	return samples
}

func (s sample) check(t *testing.T) {
	t.Helper()
	var o Options
	switch flag, value, _ := strings.Cut(s.with, " "); flag {
	case "--decimal":
		o.Decimal = value
	case "--dates":
		o.Dates = value
	case "--missing":
		o.Missing = []string{value}
	}
	table, err := readX(s.file, o, s.with == "factor(x)")
	if message, refused := strings.CutPrefix(s.want, "Error: "); refused || err != nil {
		if !refused || err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("%.200q %s: got error %v, want %s", s.file, s.with, err, s.want)
		}
		return
	}
	values, note, noted := strings.Cut(s.want, " Note: ")
	notes := strings.Join(table.Notes, " ")
	if !slices.Equal(texts(table), codes(values)) || noted != (notes != "") || !strings.Contains(notes, note) {
		t.Errorf("%.200q %s: got %q %s, want %s", s.file, s.with, texts(table), notes, s.want)
	}
}

// Each example holds as it is written, and however its lines end.
func TestManual(t *testing.T) {
	for _, s := range manual(t) {
		for _, file := range []string{
			s.file,
			strings.TrimSuffix(s.file, "\n"),
			"\ufeff" + strings.ReplaceAll(s.file, "\n", "\r\n"),
			strings.ReplaceAll(s.file, "\n", "\r") + "\r \r",
		} {
			sample{file, s.with, s.want}.check(t)
		}
	}
}

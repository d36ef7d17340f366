package exercise

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"math"
	"math/big"
	"strings"
	"testing"

	"example.com/regress/cmd/internal/report"
)

func render(t *testing.T, s *Set, sheets, key bool, format report.Format) string {
	t.Helper()
	var page strings.Builder
	d, err := s.Document(sheets, key, key)
	if err == nil {
		err = d.Write(&page, format)
	}
	if err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func set(t *testing.T, name string, seed uint64, count int) *Set {
	t.Helper()
	s, err := New(name, seed, count)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// A sheet is a problem as JSON has it.
type sheet struct {
	Seed           uint64
	Given, Answers map[string]any
}

// The largest set of each topic is solved again from what its sheets give, by the solvers of solvers_test.go.
func TestHundredsOfProblems(t *testing.T) {
	for _, topic := range topics {
		t.Run(topic.name, func(t *testing.T) {
			t.Parallel()
			count := MaxCount
			if testing.Short() {
				count = 20
			}
			s := set(t, topic.name, 1, count)
			var page strings.Builder
			var result struct{ Problems []sheet }
			(&report.Document{JSON: func() any { return s.summary(true, true) }}).Write(&page, report.JSON)
			if err := json.Unmarshal([]byte(page.String()), &result); err != nil || len(result.Problems) != count {
				t.Fatalf("%d problems, and error %v", len(result.Problems), err)
			}
			seen := map[string]bool{}
			for _, p := range result.Problems {
				if given := fmt.Sprint(p.Given); seen[given] {
					t.Errorf("seed %d repeats a problem", p.Seed)
				} else {
					seen[given] = true
				}
				p.check(t, solvers[topic.name])
			}
		})
	}
}

// check compares each answer with the solver's. A singular matrix or a perfect fit gives the solver NaN or Inf.
func (p sheet) check(t *testing.T, solve solver) {
	given := map[string][]float64{}
	for name, value := range p.Given {
		given[name] = p.numbers(t, value)
	}
	want := solve(given)
	for name, value := range p.Answers {
		got, tolerance := p.numbers(t, value), 1e-9
		if name == "β₁" || name == "mean" || name == "new" {
			tolerance = 0.005 // a student's t has three decimals
		}
		for i := range got {
			if len(got) != len(want[name]) || !(math.Abs(got[i]-want[name][i]) <= tolerance) {
				t.Fatalf("seed %d: %s is %v, want %v", p.Seed, name, got, want[name])
			}
		}
	}
}

// numbers returns a value's entries, row by row, and complains of any that is ugly.
func (p sheet) numbers(t *testing.T, value any) (entries []float64) {
	switch v := value.(type) {
	case []any:
		for _, entry := range v {
			entries = append(entries, p.numbers(t, entry)...)
		}
	case string:
		a, _ := new(big.Rat).SetString(v)
		x, _ := a.Float64()
		if math.Abs(x) > 400 || a.Denom().Int64() > 30 {
			t.Errorf("seed %d has the ugly number %s", p.Seed, v)
		}
		entries = []float64{x}
	case float64:
		entries = []float64{v}
	case bool:
		entries = []float64{map[bool]float64{true: 1}[v]}
	}
	return entries
}

// A teacher who printed sheets last term must get their key today. These checksums pin the first ten problems
// of each topic, as this code sets them: a change to one is a break with every sheet in print.
func TestASeedAlwaysGivesTheSameProblem(t *testing.T) {
	want := map[string]uint32{
		"simple": 0x6447fd30, "normal-equations": 0x20ab1750, "r-squared": 0x4dea361e, "covariance": 0x6795afed,
		"t-test": 0x2baf5e72, "prediction": 0x44453846, "sigma": 0xcff55382, "canonical": 0xbaab748c,
		"cholesky": 0x086a7b45, "householder": 0xf4ce2c4a, "jacobi": 0xbd464912,
	}
	for _, topic := range topics {
		sum := crc32.NewIEEE()
		for _, p := range set(t, topic.name, 1, 10).problems {
			for _, r := range records(append(p.data, p.given...)) {
				if a, ok := r.value.(*big.Rat); ok {
					fmt.Fprintln(sum, a)
				}
			}
		}
		if got := sum.Sum32(); got != want[topic.name] {
			t.Errorf("%s has changed: its sum is %#08x", topic.name, got)
		}
	}
}

func TestALabelRegeneratesItsProblem(t *testing.T) {
	for _, p := range set(t, "jacobi", 1, 60).problems {
		if again := set(t, "jacobi", p.seed, 1).problems[0]; again.numbers() != p.numbers() {
			t.Errorf("seed %d alone gives another problem", p.seed)
		}
	}
}

func TestSheetsAndKeysInEveryFormat(t *testing.T) {
	for _, topic := range topics {
		s := set(t, topic.name, 1, 3)
		for _, format := range []report.Format{report.Text, report.Markdown, report.HTML, report.JSON, report.CSV} {
			sheets, key := strings.ToLower(render(t, s, true, false, format)), strings.ToLower(render(t, s, false, true, format))
			if strings.Contains(sheets, "answer") || !strings.Contains(key, "answer") || strings.Contains(key, "given") {
				t.Errorf("%s as %s: the sheets and the key are not apart", topic.name, format)
			}
			for _, garble := range []string{"nan", "undefined", "%!", "e-1", "does not apply"} {
				if strings.Contains(strings.ReplaceAll(sheets+key, "determinant", ""), garble) {
					t.Errorf("%s as %s has %q", topic.name, format, garble)
				}
			}
		}
	}
}

package lesson

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"math/big"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/regress/cmd/internal/formula"
	"example.com/regress/cmd/internal/report"
	"example.com/regress/cmd/internal/table"
	"example.com/regress/docs/data"
	"example.com/regress/matrix"
	"example.com/regress/matrix/exact"
	"example.com/regress/matrix/matrixtest"
	"example.com/regress/matrix/show"
	"example.com/regress/mvreg"
	"example.com/regress/ols"
)

var everyChapter = strings.Fields("1 2 3 4 5 6 7")

// toExplain reads a file's text, or the example of that name.
func toExplain(t testing.TB, file, model string, inFractions bool) *Problem {
	t.Helper()
	if set, ok := data.Find(file); ok {
		file = set.CSV()
	}
	d, err := matrixtest.Must(formula.Parse(model)).Read(strings.NewReader(file), table.Options{Exact: inFractions})
	if err != nil {
		t.Fatal(err)
	}
	return &Problem{Source: "a test", Data: d, Level: 0.95, InFractions: inFractions}
}

func written(doc *report.Document, format report.Format) string {
	var out strings.Builder
	doc.Write(&out, format)
	return out.String()
}

func explained(t testing.TB, p *Problem, format report.Format, steps ...string) string {
	t.Helper()
	doc, err := p.Explain(nil, steps...)
	if err != nil {
		t.Fatal(err)
	}
	return written(doc, format)
}

// mustSay checks that the text has each phrase, however it is spaced or wrapped.
func mustSay(t *testing.T, text string, phrases ...string) {
	t.Helper()
	flat := strings.Join(strings.Fields(text), " ")
	for _, phrase := range phrases {
		if !strings.Contains(flat, phrase) {
			t.Errorf("%q is missing from:\n%s", phrase, text)
			return
		}
	}
}

func TestStepsAreTheBooks(t *testing.T) {
	var book, lesson []string
	for _, path := range matrixtest.Must(filepath.Glob("../../../docs/[1-7]-*.md")) {
		for _, heading := range regexp.MustCompile(`(?m)^##? (\d.*?)\r?$`).FindAllSubmatch(matrixtest.Must(os.ReadFile(path)), -1) {
			book = append(book, string(heading[1]))
		}
	}
	for _, chapter := range everyChapter {
		lesson = append(lesson, chapter+" "+chapterTitles[chapter])
		for _, s := range chooseSteps(chapter) {
			lesson = append(lesson, s.number+" "+s.title)
		}
	}
	if !slices.Equal(lesson, book) {
		t.Errorf("the lesson has\n%s\n\nand the book\n%s", strings.Join(lesson, "\n"), strings.Join(book, "\n"))
	}
}

// The values are worked by hand in the book. Those with roots are from R: lm(y ~ x), confint and predict.
func TestTheRunningExample(t *testing.T) {
	p := toExplain(t, "five", "y ~ x", true)
	doc, err := p.Explain(matrixtest.Must(p.Data.At("x=2.5")))
	if err != nil {
		t.Fatal(err)
	}
	mustSay(t, written(doc, report.Text),
		"= 20/10 = 2", "β̂₀ = ȳ − β̂₁x̄ = 5 − 2·2 = 1", "1/(5·30 − 10²)", "⎡ 3/5 −1/5⎤", "y ≈ 1 + 2·x",
		"0² + 1² + (−2)² + 1² + 0² = 6", "171 − 165 = 6", "1 − 6/46 = 20/23 ≈ 0.86957", "= 19/23", "⎣−1/5 −1/10 0 1/10 1/5⎦",
		"⎡ 6/5 −2/5⎤", "6/3 = 2", "√(1/5) = 0.44721", "= 4.4721", "= 0.0208", "[0.57677, 3.4232]", "(40/1)/2 = 20",
		"= 9/40 = 0.225", "[3.8652, 8.1348]", "[1.0187, 10.9813]", "= 5/16")
}

// Rounding noise would show as a difference, and so would a step whose two halves had drifted apart.
func TestDecimalsAgreeWithFractions(t *testing.T) {
	for _, model := range []string{"y ~ x", "cbind(y, y2) ~ x + w", "y ~ x + w - 1", "cbind(y, y2) ~ x"} {
		numbers := func(inFractions bool) []float64 {
			var found []float64
			doc := matrixtest.Must(toExplain(t, "five", model, inFractions).Explain(nil, "1", "2", "3", "4", "5"))
			var lesson struct {
				Blocks []struct{ Values []any }
			}
			if err := json.Unmarshal([]byte(written(doc, report.JSON)), &lesson); err != nil {
				t.Fatal(err)
			}
			for _, b := range lesson.Blocks {
				result := fmt.Sprint(b.Values[max(0, len(b.Values)-1):])
				for _, word := range strings.FieldsFunc(result, func(r rune) bool { return strings.ContainsRune("[] :", r) }) {
					if a, ok := new(big.Rat).SetString(strings.ReplaceAll(word, "−", "-")); ok {
						found = append(found, exact.Float(a))
					}
				}
			}
			return found
		}
		decimals, fractions := numbers(false), numbers(true)
		if len(decimals) != len(fractions) || len(decimals) < 150 {
			t.Fatalf("%s: %d numbers in decimals and %d in fractions", model, len(decimals), len(fractions))
		}
		for i, want := range fractions {
			if math.Abs(decimals[i]-want) > 1e-4*math.Abs(want) {
				t.Errorf("%s: number %d is %v in decimals and %v in fractions", model, i, decimals[i], want)
			}
		}
	}
}

// The figures are NIST's certified values.
func TestFilipKeepsEveryDigit(t *testing.T) {
	set, _ := data.Find("filip")
	mustSay(t, explained(t, toExplain(t, set.Name, set.Formula, true), report.Text, "2.4"),
		"−1467.4896142298", "−2772.17959193342", "−4.02962525080404e−05")
}

func TestEveryStepCopesWithAwkwardModels(t *testing.T) {
	broken := regexp.MustCompile(`NaN|Inf|undefined|%!|\x1b`)
	const hostile = "<b>,a|b,$x_1$,50%d?\n1,2,=1+1,3\n4,3,\"\x1b[31m\",1\n2,7,=1+1,4\n8,1,\"\x1b[31m\",1\n5,5,=1+1,9\n3,9,=1+1,2\n7,4,=1+1,6\n"
	for _, c := range []struct{ file, model, says string }{
		{"five", "y ~ 1", "The model has no predictor"},
		{"five", "y ~ x - 1", "SS_R/(n − k) ="},
		{"five", "cbind(y, y2) ~ x + w + x^2", "as many degrees of freedom as responses"},
		{"five", "cbind(y, y2) ~ w - 1", "takes an intercept"},
		{"x,y\n1,3\n2,5\n", "y ~ x", "no degree of freedom is left"},
		{"x,y\n0.1,0.3\n0.2,0.6\n0.7,2.1\n", "y ~ x", "The fit of y is perfect"},
		{"x,y\n1,4\n2,4\n3,4\n", "y ~ x", "y does not vary"},
		{"x,y\n1,0\n2,0\n3,0\n", "y ~ x", "y does not vary"},
		{"x,y\n-1,1\n0,-2\n1,1\n", "y ~ x", "y ≈ 0 + 0·x"},
		{"y\n3\n", "y ~ 1", "no degree of freedom is left"},
		{"x,a,b\n1,1,9\n2,4,6\n3,3,7\n4,8,2\n5,7,3\n", "a + b ~ x", "Syy has no inverse"},
		{"x,y\n1700000000001,1\n1700000000002,3\n1700000000004,2\n1700000000009,7\n", "y ~ x", "= 1700000000004"},
		{"x,y\n1e100,1e-100\n2e100,3e-100\n4e100,2e-100\n5e100,7e-100\n", "y ~ x", "= 1.1e−200"},
		{"anscombe", "y4 ~ x4", "line 9 has leverage 1"},
		{"longley", "y ~ .", "(step 6.6)"},
		{hostile, "`<b>` + `50%d?` ~ .", `\x1b`},
		{hostile, "`50%d?` ~ `a|b`", "50%d?"},
	} {
		for _, inFractions := range slices.Compact([]bool{false, !testing.Short()}) {
			doc, err := toExplain(t, c.file, c.model, inFractions).Explain(nil, everyChapter...)
			if err != nil {
				t.Fatalf("%s: %v", c.model, err)
			}
			text := written(doc, report.Text)
			if !inFractions {
				mustSay(t, text, c.says)
			}
			for line := range strings.Lines(text) {
				if show.Width(line) > show.PageWidth+1 || broken.MatchString(line) {
					t.Errorf("%s on %q, in fractions %t: %s", c.model, c.file, inFractions, line)
				}
			}
			_, body, _ := strings.Cut(written(doc, report.HTML), "<body>")
			if err := xml.Unmarshal([]byte(body), new(struct{})); err != nil || strings.Contains(body, "<b>") {
				t.Errorf("%s: the page is not well formed, or holds the user's tag: %v", c.model, err)
			}
		}
	}
}

func TestDependentColumns(t *testing.T) {
	const file = "base,extra,total,y\n10,1,2,3\n20,5,7,4\n30,2,5,9\n50,3,8,1\n70,1,8,2\n"
	mustSay(t, explained(t, toExplain(t, file, "y ~ .", true), report.Text, "2.4"), "total = 0.1·base + extra", "1/10", "Drop total")
	mustSay(t, explained(t, toExplain(t, "a,b,c,y\n1,2,5,1\n2,1,3,2\n3,5,4,4\n", "y ~ .", false), report.Text, "2"),
		"4 columns but only 3 rows", "in every row c =")
	if _, err := toExplain(t, file, "y ~ .", false).Explain(nil); !errors.Is(err, ols.ErrDependent) || !strings.Contains(err.Error(), "--step 2.4") {
		t.Errorf("the whole lesson gave %v", err)
	}
}

func TestMethodsLoseDigitsInOrder(t *testing.T) {
	text := explained(t, toExplain(t, "longley", "y ~ .", false), report.Text, "6.6")
	var digits []int
	for _, row := range regexp.MustCompile(`(?m) (\d+)$`).FindAllStringSubmatch(text[strings.Index(text, "correct digits"):], 4) {
		digits = append(digits, matrixtest.Must(strconv.Atoi(row[1])))
	}
	if len(digits) != 4 || max(digits[0], digits[1]) > 9 || digits[2] < 10 || digits[3] < 14 {
		t.Errorf("the digits are %v in\n%s", digits, text)
	}
}

// The values are worked by hand.
func TestSolutionsNeedNoFile(t *testing.T) {
	doc := new(report.Document)
	if err := WorkCholesky(doc, matrix.FromRows([][]float64{{4, 1}, {1, 9.25}})); err != nil {
		t.Fatal(err)
	}
	WorkReflection(doc, []float64{1, 2, 2})
	WorkRotation(doc, matrix.FromRows([][]float64{{2, 12}, {12, 9}}), 0, 1)
	x, Y := exact.Vector(0, 1, 2), exact.Vector(1, 3, 4)
	if err := Solution(doc, matrixtest.Must(mvreg.FitExact(x, Y)), 0.95, exact.Vector(3), "2.4", "4.8", "4.9", "5.8"); err != nil {
		t.Fatal(err)
	}
	mustSay(t, written(doc, report.Text),
		"L₁₀ = 1/2", "L₁₁ = √(37/4 − (1/2)²) = 3",
		"τ = 2/vᵀv = 2/(3/2) = 4/3", "⎡−1/3 −2/3 −2/3⎤",
		"= 7/24", "= 3/4", "= 4/5", "⎡−7 0⎤", "⎣ 0 18⎦",
		"y ≈ 7/6 + 3/2·x1", "= 17/3", "r₁² = 27/28")
	if page := written(doc, report.HTML); strings.Contains(page, "<svg") {
		t.Error("a solution has pictures")
	}
}

func TestPicturesHaveStableIDs(t *testing.T) {
	page := explained(t, toExplain(t, "five", "y + y2 ~ x", false), report.HTML)
	var ids []string
	for _, m := range regexp.MustCompile(`<figure id="(.*)">\n<svg xmlns`).FindAllStringSubmatch(page, -1) {
		ids = append(ids, m[1])
	}
	if got, want := strings.Join(ids, " "), "fit t coefficients residuals quantiles leverage canonical"; got != want {
		t.Errorf("the pictures are %s, want %s", got, want)
	}
}

// manyRows returns a problem with k predictors, whose line 7 is an outlier.
func manyRows(t testing.TB, n, k int) *Problem {
	random := rand.New(rand.NewPCG(1, 2))
	file := []byte("y")
	for j := range k {
		file = fmt.Appendf(file, ",x%d", j)
	}
	for i := range n {
		y := random.IntN(100)
		if i == 5 {
			y = 9999
		}
		file = fmt.Appendf(file, "\n%d", y)
		for range k {
			file = fmt.Appendf(file, ",%d", random.IntN(1000))
		}
	}
	return toExplain(t, string(file), "y ~ .", false)
}

func TestMoreRowsMakeNoLongerALesson(t *testing.T) {
	lines := func(n int) int {
		return strings.Count(explained(t, manyRows(t, n, 3), report.Text, everyChapter...), "\n")
	}
	if few, many := lines(200), lines(20_000); many > few+few/20 {
		t.Errorf("%d lines for 200 rows, and %d for 20,000", few, many)
	}
	if page := explained(t, manyRows(t, 20_000, 3), report.HTML); len(page) > 400_000 || !strings.Contains(page, ">line 7</text>") {
		t.Errorf("the page has %d bytes, and should name the outlier", len(page))
	}
}

func BenchmarkExplainAgainstFit(b *testing.B) {
	p := manyRows(b, 1e6, 10)
	b.Run("fit", func(b *testing.B) {
		for b.Loop() {
			p.Solve()
			p.Fit().Write(io.Discard, report.Text)
		}
	})
	for _, format := range []report.Format{report.Text, report.HTML} {
		b.Run(string(format), func(b *testing.B) {
			for b.Loop() {
				explained(b, p, format)
			}
		})
	}
}

package main

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"example.com/regress/docs/data"
	"example.com/regress/matrix/matrixtest"
	"example.com/regress/matrix/show"
)

// split breaks a command line into words, at spaces outside single quotes.
func split(line string) (args []string) {
	for _, word := range regexp.MustCompile(`(?:'[^']*'|[^\s'])+`).FindAllString(line, -1) {
		args = append(args, strings.ReplaceAll(word, "'", ""))
	}
	return args
}

// execute runs a command line on the given standard input.
func execute(line, input string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = run(split(line), strings.NewReader(input), &out, &errs)
	return status, out.String(), errs.String()
}

// succeed returns the output of a command line that must work.
func succeed(t *testing.T, line, input string) string {
	t.Helper()
	status, out, errs := execute(line, input)
	if status != 0 {
		t.Fatalf("regress %s: status %d: %s", line, status, errs)
	}
	return out
}

func checkFitsThePage(t *testing.T, line, text string) {
	t.Helper()
	for row := range strings.SplitSeq(text, "\n") {
		if show.Width(row) > show.PageWidth {
			t.Errorf("regress %s prints a line too wide: %s", line, row)
		}
	}
}

func TestHelpAndItsExamples(t *testing.T) {
	t.Chdir(t.TempDir())
	overview := succeed(t, "", "")
	checkFitsThePage(t, "", overview)
	if succeed(t, "-h", "") != overview || succeed(t, "help", "") != overview {
		t.Error("-h and help differ from no arguments")
	}
	for _, v := range verbs() {
		help := succeed(t, "help "+v.name, "")
		checkFitsThePage(t, "help "+v.name, help)
		if help != succeed(t, v.name+" -h", "") || !strings.Contains(overview, v.examples[0]) {
			t.Errorf("the help of %s is inconsistent", v.name)
		}
		for _, example := range v.examples {
			if v.name == "simulate" {
				example += " --runs 200"
			}
			succeed(t, example, "")
		}
	}
}

func TestEveryExampleInEveryFormat(t *testing.T) {
	for _, set := range data.Sets() {
		for _, line := range []string{"fit " + set.Name, "test " + set.Name, "diagnose " + set.Name, "predict " + set.Name + " " + set.Name} {
			checkFitsThePage(t, line, succeed(t, line, ""))
			var result struct{ Notes []string }
			if err := json.Unmarshal([]byte(succeed(t, line+" --format json", "")), &result); err != nil || result.Notes == nil {
				t.Errorf("regress %s: JSON without notes: %v", line, err)
			}
			for _, format := range []string{"markdown", "html", "csv"} {
				if out := succeed(t, line+" --format "+format, ""); out == "" || strings.Contains(out, "%!") {
					t.Errorf("regress %s as %s:\n%s", line, format, out)
				}
			}
		}
	}
}

// The expected values are from R 4.4, with package car for the tests.
func TestJSONAgreesWithR(t *testing.T) {
	for _, c := range []struct {
		line, path string
		want       float64
	}{
		{"fit hald 'y ~ . - x3' --level 0.9", "responses 0 std_error 1", 0.11699759496819342},
		{"fit iris 'sepal_length ~ 0 + species + petal_width'", "responses 0 estimate 2", 4.730356170613649},
		{"test iris 'sepal_length ~ species * petal_width + sepal_width'", "hypotheses 0 f", 6.79254628332876},
		{"test iris 'cbind(sepal_length, sepal_width, petal_length) ~ species * petal_width'", "hypotheses 0 tests pillai p", 5.712474427609812e-24},
		{"test boxyoule 'x2 = 0' 'x3 = 0'", "hypotheses 0 tests hotelling_lawley f", 27.022232857678677},
		{"predict iris 'log(sepal_length) ~ species' --at species=setosa", "leverage 0", 1.0 / 50},
		{"diagnose hald", "leverage 9", 0.7004027710337131},
		{"diagnose hald", "vif 1", 254.42316585091703},
	} {
		var value any
		if err := json.Unmarshal([]byte(succeed(t, c.line+" --format json", "")), &value); err != nil {
			t.Fatal(err)
		}
		for key := range strings.FieldsSeq(c.path) {
			if list, ok := value.([]any); ok {
				value = list[key[0]-'0']
			} else {
				value = value.(map[string]any)[key]
			}
		}
		matrixtest.Near(t, c.line, value, c.want, 10)
	}
}

func TestWhatIsSaid(t *testing.T) {
	const rows = "y,a,b,g\n1,1,1,u\n4,2,3,u\n3,3,2,v\n8,4,5,v\n\n9,5,4,u\n90,6,6,v\n12,7,7,u\n5,2,2,w\n"
	for _, c := range []struct{ line, says string }{
		{"fit recipe", "highest at temp = 193.0, inside the range"}, // −B₃/2B₄, with B from R
		{"--format markdown fit five", "# y"},
		{"fit five 'y ~ x + w' --exact", "R² = 45/46"}, // by hand: 1 − 1/46
		{"fit filip --exact", "-1467.4896142298"},      // NIST's certified B₀
		{"fit iris", "5.0060"},                         // the mean of setosa
		{"fit - 'y ~ g'", `baseline of "g" is "u"`},
		{"predict - 'y ~ a + b' --at a=1,b=7", "by leverage: (a=1, b=7)"},
		{"predict - 'y ~ a + b' --at a=9,b=9", "past the range"},
		{"predict - 'log(y) ~ a' --at a=2", "on the scale of log(y)"},
		{"test - 'y ~ a + b' '-a = -b' 'a = b'", "does not reject"},
		{"diagnose - 'y ~ a'", "Outlier in y at line 8"},
		{"diagnose - 'y ~ a + g'", "Leverage 1 at line 10"},
		{"diagnose hald", "Variance inflation above 10 for x1, x2, x3 and x4"},
		{"fit iris 'sepal_length ~ species'", "The categories of species differ"},
		{"fit five 'y ~ x - w'", `Taking "w" away changed nothing`},
		{"test - 'y ~ g - 1'", "not whether they differ"},
		{"test - 'y ~ a*b' a", "a is in an interaction"},
		{"explain five 'y ~ x + x^2' --step 2.9", "cannot change alone"},
		{"explain longley --step 6.5", "1.1722e−07"}, // the square of R's least singular value
		{"data five", "x,w,y,y2\n0,0,1,-1\n"},
		{"--version", "built with go1."},
	} {
		if out := succeed(t, c.line, rows); !strings.Contains(strings.Join(strings.Fields(out), " "), strings.Join(strings.Fields(c.says), " ")) {
			t.Errorf("regress %s does not say %q:\n%s", c.line, c.says, out)
		}
	}
}

func TestTimestampsAndPerfectFitsShowNoNoise(t *testing.T) {
	const rows = "t,u,x,y\n2024-03-01 10:00:00,1709287200,1,0.3\n2024-03-01 10:00:10,1709287210,2,0.5\n" +
		"2024-03-01 10:00:20,1709287220,3,0.7\n2024-03-01 10:00:40,1709287240,4,0.9\n"
	for _, c := range []struct{ line, says string }{
		{"fit - 'y ~ t + u'", "u = 86400·t,"},
		{"explain - 'y ~ t' --step 2.1", "19783.416782"}, // 10:00:10 is 36010/86400 of a day
		{"predict - 'y ~ x' --at x=-0.5 --format csv", "true,0,0,0,0,0"},
	} {
		if _, out, errs := execute(c.line, rows); !strings.Contains(out+errs, c.says) {
			t.Errorf("regress %s does not say %q:\n%s%s", c.line, c.says, out, errs)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		line   string
		status int
		says   string
	}{
		{"fitt five", 2, `"fit"`},
		{"fit", 2, "regress fit DATA FORMULA"},
		{"fit five y ~ x", 2, "quotes"},
		{"fit 'y ~ x' five", 2, "DATA comes before FORMULA"},
		{"fit -", 2, "add a formula"},
		{"fit five 'y ~ x +'", 2, "^"},
		{"fit five --levle 0.9", 2, "no flag --levle"},
		{"fit five --level 95", 2, "between 0 and 1"},
		{"fit five --level", 2, "needs its LEVEL"},
		{"fit five --method svd", 2, "qr, cholesky or inverse"},
		{"explain five --format csv", 2, "not one table"},
		{"predict five", 2, "--at"},
		{"predict five --at x=10,20", 1, "its own --at"},
		{"fit five -o handout.pdf", 2, "print the HTML"},
		{"fit five 'y ~ I(x > 2)'", 2, "comparisons"},
		{"data fife", 2, "regress data"},
		{"fit nothing.csv 'y ~ x'", 1, "no file or example"},
		{"fit . 'y ~ x'", 1, "folder"},
		{"fit five 'y ~ xx'", 1, `"x"`},
		{"fit five 'y ~ x + w + I(x + w)'", 1, "= x + w"},
		{"fit filip --method inverse", 1, "use the qr method"},
		{"test five 'x = 1' 'x = 2'", 1, "contradictory"},
		{"fit five -o nowhere/out.txt", 1, "cannot write"},
	} {
		if status, out, errs := execute(c.line, ""); status != c.status || out != "" || !strings.Contains(errs, c.says) {
			t.Errorf("regress %s: got status %d and %q, want %d and %q", c.line, status, errs, c.status, c.says)
		}
	}
}

func TestOutputFileLosesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	content := func(path string) string { return string(matrixtest.Must(os.ReadFile(path))) }
	succeed(t, "data five -o in.csv", "")
	succeed(t, "fit in.csv 'y ~ x' -o out.html", "")
	input, page := content("in.csv"), content("out.html")
	if !strings.HasPrefix(page, "<!DOCTYPE html>") {
		t.Errorf("the extension did not set the format: %.40s", page)
	}
	for _, line := range []string{"fit in.csv 'y ~ x' -o ./in.csv", "predict five in.csv -o in.csv", "fit in.csv 'y ~ z' -o out.html"} {
		if status, _, _ := execute(line, ""); status == 0 {
			t.Errorf("regress %s succeeded", line)
		}
	}
	halfWritten := func(w io.Writer) error { io.WriteString(w, "half"); return errors.New("the disk is full") }
	if newCall(nil, nil, nil).writeTo("out.html", halfWritten) == nil {
		t.Error("a failed write went unreported")
	}
	if files := matrixtest.Must(filepath.Glob("*")); content("in.csv") != input || content("out.html") != page || len(files) != 2 {
		t.Errorf("a file was changed, or left behind: %v", files)
	}
}

type closedPipe struct{}

func (closedPipe) Write([]byte) (int, error) { return 0, syscall.EPIPE }

func TestClosedPipeIsNoError(t *testing.T) {
	var errs strings.Builder
	if status := run([]string{"fit", "five"}, nil, closedPipe{}, &errs); status != 0 || errs.Len() > 0 {
		t.Errorf("status %d: %s", status, &errs)
	}
}

func TestNamesStayText(t *testing.T) {
	const rows = "<b>,=1+1,g\n1,2,\x1b[2J\n3,1,<script>\n2,5,\x1b[2J\n6,4,<script>\n5,9,a|b\n8,3,a|b\n"
	for _, verb := range []string{"fit", "test", "diagnose", "explain"} {
		for _, format := range []string{"text", "markdown", "html", "json", "csv"} {
			status, out, errs := execute(verb+" - '`<b>` ~ .' --format "+format, rows)
			markup := format == "html" && strings.Contains(out, "<b>") || format == "html" && strings.Contains(out, "<script>")
			if status == 1 || markup || strings.Contains(out+errs, "\x1b") || format == "csv" && strings.Contains(out, ",=1+1") {
				t.Errorf("%s as %s: status %d\n%s%s", verb, format, status, errs, out)
			}
		}
	}
}

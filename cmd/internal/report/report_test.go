package report

import (
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"example.com/regress/matrix/show"
)

func render(t *testing.T, d *Document, f Format) string {
	t.Helper()
	var out strings.Builder
	if err := d.Write(&out, f); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func sample() *Document {
	d := &Document{Title: "Fit"}
	d.Heading("Slopes")
	d.Table([][]string{{"term", "B"}, {"x", "2.5"}})
	d.Notes("One row was dropped.")
	d.Math("B = ?", Number("7/6"))
	d.Figures(Figure{ID: "dots", Caption: "Dots.", SVG: func() string { return "<svg></svg>" }})
	return d
}

func TestTextAndMarkdown(t *testing.T) {
	for f, want := range map[Format]string{
		Text: "Fit\n═══\n\nSlopes\n──────\n\nterm    B\nx     2.5\n\n• One row was dropped.\n\n    B = 7/6\n",
		Markdown: "# Fit\n\n## Slopes\n\n| term | B |\n| :-- | --: |\n| x | 2.5 |\n\n- One row was dropped.\n\n" +
			"```math\nB = \\frac{7}{6}\n```\n",
	} {
		if got := render(t, sample(), f); got != want {
			t.Errorf("%s is\n%s\nwant\n%s", f, got, want)
		}
	}
}

func TestFormatByName(t *testing.T) {
	if f, err := ParseFormat("Markdown"); f != Markdown || err != nil {
		t.Errorf("ParseFormat(Markdown) = %q, %v", f, err)
	}
	if _, err := ParseFormat("pdf"); err == nil || !strings.Contains(err.Error(), "html") {
		t.Errorf("ParseFormat(pdf): %v, want a list of the formats", err)
	}
}

func TestAFormatComputesOnlyWhatItShows(t *testing.T) {
	for f, want := range map[Format]string{Text: "", Markdown: "", HTML: "svg", JSON: "json", CSV: "csv"} {
		called := ""
		d := &Document{
			JSON: func() any { called += "json"; return struct{}{} },
			CSV:  func(func([]any) bool) { called += "csv" },
		}
		d.Figures(Figure{SVG: func() string { called += "svg"; return "" }})
		if render(t, d, f); called != want {
			t.Errorf("%s called %q, want %q", f, called, want)
		}
	}
}

func TestJSON(t *testing.T) {
	type Common struct {
		N int `json:"n"`
	}
	d := sample()
	d.JSON = func() any {
		return &struct {
			Common
			T       []float64      `json:"t"`
			None    []string       `json:"none"`
			Tests   *Common        `json:"tests"`
			Skipped *Common        `json:"skipped,omitempty"`
			Map     map[string]any `json:"map"`
		}{Common: Common{5}, T: []float64{0.1, math.NaN(), math.Inf(-1), 1e300}, Map: map[string]any{"b": big.NewRat(7, 6), "a": true}}
	}
	want := `{
  "n": 5,
  "t": [0.1, null, null, 1e+300],
  "none": [],
  "tests": null,
  "map": {
    "a": true,
    "b": "7/6"
  },
  "notes": [
    "One row was dropped."
  ]
}
`
	if got := render(t, d, JSON); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestJSONKeepsEveryBit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var sent, received struct{ X []float64 }
	for range 2000 {
		sent.X = append(sent.X, math.Ldexp(random.NormFloat64(), random.IntN(200)-100))
	}
	text := render(t, &Document{JSON: func() any { return sent }}, JSON)
	if err := json.Unmarshal([]byte(text), &received); err != nil || !slices.Equal(sent.X, received.X) {
		t.Errorf("the numbers changed on the way (error: %v)", err)
	}
}

func TestCSV(t *testing.T) {
	d := &Document{CSV: slices.Values([][]any{{"=1+1", "-1", " @x", "a,b"}, {-0.5, 3, math.NaN(), 1.0 / 3}})}
	if got, want := render(t, d, CSV), "'=1+1,-1,' @x,\"a,b\"\n-0.5,3,,0.3333333333333333\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if err := sample().Write(io.Discard, CSV); !errors.Is(err, ErrNotOneTable) {
		t.Errorf("a document without rows gave %v", err)
	}
}

func TestWriteReturnsTheWritersError(t *testing.T) {
	reader, writer := io.Pipe()
	reader.Close()
	d := sample()
	d.CSV = slices.Values([][]any{{1}})
	for _, f := range formats {
		if err := d.Write(writer, f); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%s: got %v", f, err)
		}
	}
}

// everywhere puts a user's text in every place that can hold it.
func everywhere(text string) *Document {
	d := &Document{Title: text, CSV: slices.Values([][]any{{text, 1}})}
	d.Heading(text)
	d.Paragraph(text)
	d.Notes(text)
	d.Table([][]string{{text, text}, {text, text}})
	d.Preformatted(text)
	d.Math("? = ?", Name(text), Number(text))
	d.Figures(Figure{ID: text, Caption: text, SVG: func() string { return "" }, Text: func() string { return text }})
	return d
}

func FuzzUsersTextStaysText(f *testing.F) {
	for _, text := range []string{"<b>", "a|b", "$x_1$", "=1+1", `"}\?`, "```", "\x1b[31m", "a\u202eb\r\u009b", "\xff", ""} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		d := everywhere(text)
		for _, format := range formats {
			steers := func(r rune) bool { return r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) }
			if out := render(t, d, format); strings.ContainsFunc(out, steers) {
				t.Errorf("%s holds a control character: %q", format, out)
			}
		}
		var parsed struct{ Title string }
		if err := json.Unmarshal([]byte(render(t, d, JSON)), &parsed); err != nil || parsed.Title != string([]rune(text)) {
			t.Errorf("JSON gives the title %q, error %v", parsed.Title, err)
		}
		if rows, err := csv.NewReader(strings.NewReader(render(t, d, CSV))).ReadAll(); err != nil || len(rows[0]) != 2 {
			t.Errorf("CSV reads back as %q, error %v", rows, err)
		}
		var body struct {
			P string `xml:"p"`
		}
		_, main, _ := strings.Cut(render(t, d, HTML), "<body>")
		err := xml.Unmarshal([]byte(main), &body)
		if strings.ContainsAny(text, "\ufffe\uffff") || typography.Replace(text) != text {
			return // not XML, or changed on purpose
		}
		if err != nil || body.P != show.Safe(text) {
			t.Errorf("HTML gives the paragraph %q, error %v", body.P, err)
		}
	})
}

func TestMarkdownEscapes(t *testing.T) {
	for text, want := range map[string]string{
		"<b>":     "&lt;b&gt;",
		"a|b":     `a\|b`,
		"$x_1$":   `<span>\$</span>x\_1<span>\$</span>`,
		"[a](b)":  `\[a\](b)`,
		"1. x":    `1\. x`,
		"- x":     `\- x`,
		"1.5 is ": "1.5 is",
	} {
		if got := markdownLine(text); got != want {
			t.Errorf("%q becomes %q, want %q", text, got, want)
		}
	}
	if got, want := fenced("text", "```"), "````text\n```\n````"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func BenchmarkMillionNumbers(b *testing.B) {
	x := make([]float64, 1e6)
	for i := range x {
		x[i] = math.Sin(float64(i))
	}
	d := &Document{JSON: func() any { return map[string]any{"x": x} }, CSV: func(yield func([]any) bool) {
		for i := 0; i < len(x) && yield([]any{x[i], x[i+1], x[i+2], x[i+3]}); i += 4 {
		}
	}}
	for _, f := range []Format{JSON, CSV} {
		b.Run(string(f), func(b *testing.B) {
			for b.Loop() {
				d.Write(io.Discard, f)
			}
		})
	}
}

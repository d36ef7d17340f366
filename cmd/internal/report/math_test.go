package report

import (
	"slices"
	"strings"
	"testing"

	"example.com/regress/matrix/show"
)

func numbers(texts ...string) (values []Value) {
	for _, text := range texts {
		values = append(values, Number(text))
	}
	return values
}

func TestFormulaAsTextAndLaTeX(t *testing.T) {
	for _, c := range []struct {
		equation
		text, latex string
	}{
		{equation{"B̂ = (XᵀX)⁻¹XᵀY", nil}, "B̂ = (XᵀX)⁻¹XᵀY", `\hat{B} = (X^{\mathsf{T}}X)^{-1}X^{\mathsf{T}}Y`},
		{equation{"σ̂² = SS_R/(n − 1)", nil}, "σ̂² = SS_R/(n − 1)", `\hat{\sigma}^{2} = \frac{\mathrm{SS}_{R}}{n - 1}`},
		{equation{"∑(yᵢ − ȳ)²/n + Σ", nil}, "Σ(yᵢ − ȳ)²/n + Σ", `\frac{\sum (y_{i} - \bar{y})^{2}}{n} + \Sigma`},
		{equation{"√(a + b)/√c", nil}, "√(a + b)/√c", `\frac{\sqrt{a + b}}{\sqrt{c}}`},
		{equation{"S_{yy}⁻¹, 2F_t(−|t|)", nil}, "Syy⁻¹,   2F_t(−|t|)", `S_{yy}^{-1}, \quad 2F_{t}(-|t|)`},
		{equation{"? − ?·? = ?", numbers("-1", "-2", "3", "-4")}, "−1 − (−2)·3 = −4", `-1 - (-2)\cdot 3 = -4`},
		{equation{"?/? + ?²", numbers("1/2", "3/4", "-5")}, "(1/2)/(3/4) + (−5)²", `\frac{\frac{1}{2}}{\frac{3}{4}} + (-5)^{2}`},
		{equation{"?²", numbers("7/6")}, "(7/6)²", `\left(\frac{7}{6}\right)^{2}`},
		{equation{"p = ?", numbers("1.5e-07")}, "p = 1.5e−07", `p = 1.5\times 10^{-7}`},
		{equation{"?", []Value{Name("$x_1")}}, "$x_1", `\$\text{x}\_\text{1}`},
	} {
		if got := strings.TrimSpace(c.equation.text()); got != c.text {
			t.Errorf("%s as text is %s, want %s", c.formula, got, c.text)
		}
		if got := strings.TrimSpace(c.equation.latex()); got != c.latex {
			t.Errorf("%s in LaTeX is %s, want %s", c.formula, got, c.latex)
		}
	}
}

func TestMathML(t *testing.T) {
	got := mathML(parse("√B̂ⱼ²/(n − 1)", nil))
	want := `<mrow><mfrac><msqrt><msubsup><mover accent="true"><mi>B</mi><mo stretchy="false">ˆ</mo></mover>` +
		`<mrow><mi>j</mi></mrow><mrow><mn>2</mn></mrow></msubsup></msqrt>` +
		`<mrow><mi>n</mi><mo>−</mo><mn>1</mn></mrow></mfrac></mrow>`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestMatricesStandSideBySide(t *testing.T) {
	A := Matrix{2, 2, [][]string{{"5", "10"}, {"10", "30"}}}
	b := Matrix{3, 1, [][]string{{"-1/2"}, {"⋮"}, {"7"}}}
	want := `
                   ⎡−1/2⎤
    B = ⎡ 5  10⎤⁻¹ ⎢   ⋮⎥
        ⎣10  30⎦   ⎣   7⎦
          2×2       3×1
`
	if got := "\n" + (equation{"B = ?⁻¹ ?", []Value{A, b}}).text(); got != want {
		t.Errorf("got%swant%s", got, want)
	}
}

func TestWideEquationsAreBroken(t *testing.T) {
	row := slices.Repeat([]string{"123456.789"}, 5)
	wide := Matrix{2, 5, [][]string{row, row}}
	for _, e := range []equation{
		{"A = ? ? = ? − ?", []Value{wide, wide, wide, wide}},
		{"s = 0" + strings.Repeat(" + ?²", 30), numbers(slices.Repeat(row, 6)...)},
	} {
		text := e.text()
		if width := blockWidth(text); width > show.PageWidth {
			t.Errorf("%d columns wide:\n%s", width, text)
		}
		if got, want := strings.Count(text, row[0]), strings.Count(e.mathML(), row[0]); got != want || got < 30 {
			t.Errorf("the text has %d numbers and the MathML %d:\n%s", got, want, text)
		}
		if !strings.HasPrefix(e.latex(), `\begin{aligned}`) {
			t.Errorf("the LaTeX is on one line: %s", e.latex())
		}
	}
}

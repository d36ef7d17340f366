package report

import (
	"fmt"
	"strings"
)

// latexNames holds the commands for the characters that pdfLaTeX does not know.
var latexNames = map[string]string{
	"α": `\alpha`, "β": `\beta`, "γ": `\gamma`, "δ": `\delta`, "ε": `\varepsilon`, "θ": `\theta`,
	"κ": `\kappa`, "λ": `\lambda`, "μ": `\mu`, "ν": `\nu`, "ξ": `\xi`, "π": `\pi`, "ρ": `\rho`,
	"σ": `\sigma`, "τ": `\tau`, "χ": `\chi`, "Λ": `\Lambda`, "Ξ": `\Xi`, "Σ": `\Sigma`, "Φ": `\Phi`,
	"−": "-", "±": `\pm`, "·": `\cdot`, "×": `\times`, "∑": `\sum`, "∏": `\prod`, "∫": `\int`, "∂": `\partial`, "∞": `\infty`,
	"≈": `\approx`, "≠": `\ne`, "≤": `\le`, "≥": `\ge`, "~": `\sim`, "∈": `\in`, "→": `\to`, "⊗": `\otimes`,
	"‖": `\Vert`, "⋮": `\vdots`, "⋯": `\cdots`, "⋱": `\ddots`, "…": `\ldots`, "%": `\%`,
	hat: `\hat`, bar: `\bar`,
}

// latexSpecials closes \text before each character that means something to
// LaTeX, since MathJax and KaTeX disagree about escapes inside it.
var latexSpecials = strings.NewReplacer(
	`\`, `}\backslash\text{`, "{", `}\lbrace\text{`, "}", `}\rbrace\text{`, "^", `}{\wedge}\text{`, "~", `}{\sim}\text{`,
	"$", `}\$\text{`, "%", `}\%\text{`, "&", `}\&\text{`, "#", `}\#\text{`, "_", `}\_\text{`,
	"<", `}{<}\text{`, ">", `}{>}\text{`, "|", `}{|}\text{`,
)

// latex returns the equation in LaTeX, on several lines if a page would be too narrow for it.
func (e equation) latex() string {
	var lines []string
	for _, terms := range e.lines(84) {
		var line string
		for _, term := range terms {
			line += latex(term)
			if term.endsInComma() {
				line += `\quad `
			}
		}
		lines = append(lines, strings.Join(strings.Fields(line), " "))
	}
	if len(lines) == 1 {
		return lines[0]
	}
	// GitHub mangles a \\ at the end of a line, so it starts the next.
	return "\\begin{aligned}\n& " + strings.Join(lines, "\n\\\\ & \\quad ") + "\n\\end{aligned}"
}

func latex(n node) string {
	switch n.kind {
	case letter:
		if base, mark := accent(n.text); mark != "" {
			return latexNames[mark] + "{" + strings.TrimSpace(latexSymbol(base)) + "}"
		}
	case digits:
		return strings.ReplaceAll(n.text, ",", "{,}")
	case function:
		return `\mathrm{` + n.text + "}"
	case words:
		return strings.ReplaceAll(`\text{`+latexSpecials.Replace(n.text)+"}", `\text{}`, " ")
	case row, numeral:
		var s string
		for _, part := range n.parts {
			s += latex(part)
		}
		return s
	case bracketed:
		left, right := n.brackets()
		if n.tall() {
			return `\left` + latexSymbol(left) + latex(n.parts[0]) + `\right` + latexSymbol(right)
		}
		return latexSymbol(left) + latex(n.parts[0]) + latexSymbol(right)
	case subscript:
		return latex(n.parts[0]) + "_{" + latex(n.parts[1]) + "}"
	case superscript:
		if n.text == "ᵀ" {
			return latex(n.parts[0]) + `^{\mathsf{T}}`
		}
		return latex(n.parts[0]) + "^{" + latex(n.parts[1]) + "}"
	case fraction:
		return `\frac{` + latex(n.parts[0].inner()) + "}{" + latex(n.parts[1].inner()) + "}"
	case root:
		return `\sqrt{` + latex(n.parts[0].inner()) + "}"
	case grid:
		return latexMatrix(n.matrix)
	}
	return latexSymbol(n.text)
}

func latexSymbol(text string) string {
	name, ok := latexNames[text]
	if !ok {
		return text
	}
	if strings.HasPrefix(name, `\`) {
		name += " " // or it would run into the next letter
	}
	return name
}

func latexMatrix(m Matrix) string {
	var rows []string
	for _, cells := range m.Cells {
		var row []string
		for _, cell := range cells {
			row = append(row, latex(cellNode(cell)))
		}
		rows = append(rows, strings.Join(row, " & "))
	}
	return fmt.Sprintf(`\underset{%d \times %d}{\begin{bmatrix} %s \end{bmatrix}}`, m.Rows, m.Cols, strings.Join(rows, ` \\ `))
}

// cellNode returns a matrix's cell. A fraction there keeps its slash, since stacked ones crowd the rows.
func cellNode(cell string) node {
	if above, below, ok := strings.Cut(cell, "/"); ok {
		return node{kind: row, parts: []node{Number(above).node(), {kind: operator, text: "/"}, Number(below).node()}}
	}
	return Number(cell).node()
}

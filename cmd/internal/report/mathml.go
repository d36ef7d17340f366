package report

import (
	"fmt"
	"html"
	"strings"
)

// mathML returns the equation as HTML. Browsers do not break a math element,
// so each term is one of its own, and the style sheet lets clauses and terms wrap.
func (e equation) mathML() string {
	s := `<div class="math">`
	for _, c := range e.clauses() {
		s += "<span>"
		for i, term := range c {
			before, after := "", ""
			if i > 0 || term.parts[0].is(relations) {
				before = "<mi></mi>" // an operand, so that a leading minus is spaced as a subtraction
			}
			if term.endsInComma() {
				after = `<mspace width="1em"/>`
			}
			s += `<math displaystyle="true">` + before + mathMLs(term.parts...) + after + "</math>"
		}
		s += "</span>"
	}
	return s + "</div>"
}

func mathMLs(nodes ...node) (s string) {
	afterOperator := false
	for _, n := range nodes {
		if n.is("−") && afterOperator {
			s += element(`mo form="prefix"`, "−")
		} else {
			s += mathML(n)
		}
		afterOperator = n.kind == operator || n.kind == space && afterOperator
	}
	return s
}

func element(tag, content string) string {
	name, _, _ := strings.Cut(tag, " ")
	return "<" + tag + ">" + content + "</" + name + ">"
}

func mathML(n node) string {
	text := html.EscapeString(n.text)
	switch n.kind {
	case letter:
		base, mark := accent(n.text)
		s := element("mi", base)
		if strings.Contains("ΛΞΣΦ", base) {
			s = element(`mi mathvariant="normal"`, base)
		}
		if mark != "" {
			s = element(`mover accent="true"`, s+element(`mo stretchy="false"`, map[string]string{hat: "ˆ", bar: "¯"}[mark]))
		}
		return s
	case digits:
		return element("mn", text)
	case function:
		return element("mi", text)
	case words:
		return element("mtext", strings.ReplaceAll(text, " ", "\u00a0"))
	case operator:
		if n.is("/∑∏∫⋮⋯⋱") {
			return element(`mo lspace="0" rspace="0" largeop="false"`, text)
		}
		return element("mo", strings.ReplaceAll(text, "~", "∼"))
	case row, numeral:
		return element("mrow", mathMLs(n.parts...))
	case bracketed:
		left, right := n.brackets()
		fence := fmt.Sprintf(`mo stretchy="%t" lspace="0" rspace="0"`, n.tall())
		return element("mrow", element(fence, left)+mathML(n.parts[0])+element(fence, right))
	case subscript:
		if base := n.parts[0]; base.kind == superscript {
			return element("msubsup", mathMLs(base.parts[0], n.parts[1], base.parts[1]))
		}
		return element("msub", mathMLs(n.parts...))
	case superscript:
		above := mathML(n.parts[1])
		if n.text == "ᵀ" {
			above = element(`mi mathvariant="normal"`, "T")
		}
		if base := n.parts[0]; base.kind == subscript {
			return element("msubsup", mathMLs(base.parts...)+above)
		}
		return element("msup", mathML(n.parts[0])+above)
	case fraction:
		return element("mfrac", mathMLs(n.parts[0].inner(), n.parts[1].inner()))
	case root:
		return element("msqrt", mathML(n.parts[0].inner()))
	case grid:
		return mathMLMatrix(n.matrix)
	}
	return ""
}

// mathMLMatrix leaves the brackets to the style sheet: a browser can stretch
// them only with a maths font, which many phones lack.
func mathMLMatrix(m Matrix) string {
	var rows string
	for _, cells := range m.Cells {
		var row string
		for _, cell := range cells {
			row += element("mtd", mathML(cellNode(cell)))
		}
		rows += element("mtr", row)
	}
	shape := element(`mtext class="shape"`, fmt.Sprintf("%d×%d", m.Rows, m.Cols))
	return element("munder", element(`mrow class="matrix"`, element("mtable", rows))+shape)
}

package report

import (
	"fmt"
	"slices"
	"strings"

	"example.com/regress/matrix"
	"example.com/regress/matrix/show"
)

const indent = "    "

func textBlock(block any) string {
	switch b := block.(type) {
	case heading:
		text := show.Wrap(b.text)
		return text + "\n" + strings.Repeat([]string{1: "═", 2: "─", 3: "-"}[b.level], blockWidth(text))
	case paragraph:
		return show.Wrap(string(b))
	case notes:
		var s string
		for _, note := range b {
			s += strings.ReplaceAll(show.Wrap("• "+note), "\n", "\n  ") + "\n"
		}
		return s
	case table:
		return show.Table(b)
	case preformatted:
		return safeLines(string(b))
	case equation:
		return b.text()
	case Figure:
		if b.Text != nil {
			return strings.TrimRight(safeLines(b.Text())+"\n\n"+textBlock(paragraph(b.Caption)), "\n")
		}
	case pageBreak:
		return strings.Repeat("- ", show.PageWidth/2-1) + "-"
	}
	return ""
}

// text sets the equation in characters. Lines after the first are indented further.
func (e equation) text() string {
	var s string
	for i, terms := range e.lines(show.PageWidth - 2*len(indent)) {
		block, margin := beside(terms...), indent
		if i > 0 {
			margin += indent
			if strings.Contains(block, "\n") || strings.Count(s, "\n") > i {
				s += "\n"
			}
		}
		for line := range strings.SplitSeq(block, "\n") {
			s += strings.TrimRight(margin+line, " ") + "\n"
		}
	}
	return s
}

// beside sets nodes side by side, with plain text level with the middle of any matrices.
func beside(nodes ...node) string {
	lines := strings.Split(show.Beside(pieces(nodes...)...), "\n")
	return strings.Join(slices.DeleteFunc(lines, isBlank), "\n")
}

// pieces returns the nodes' text in reading order. Only a matrix has more than one line.
func pieces(nodes ...node) (p []string) {
	for _, n := range nodes {
		switch n.kind {
		case row:
			p = append(p, pieces(n.parts...)...)
		case bracketed:
			left, right := n.brackets()
			p = slices.Concat(p, []string{left}, pieces(n.parts[0]), []string{right})
		case subscript, superscript:
			if n.parts[0].kind == grid {
				p = append(p, textMatrix(n.parts[0].matrix, n.text))
			} else {
				p = slices.Concat(p, pieces(n.parts[0]), []string{n.text})
			}
		case fraction:
			p = slices.Concat(p, pieces(n.parts[0]), []string{"/"}, pieces(n.parts[1]))
		case root:
			p = slices.Concat(p, []string{"√"}, pieces(n.parts[0]))
		case grid:
			p = append(p, textMatrix(n.matrix, ""))
		case operator:
			p = append(p, strings.ReplaceAll(n.text, "∑", "Σ"))
		default:
			p = append(p, n.text)
		}
	}
	return p
}

// textMatrix draws a matrix with its power and its shape. A blank line above balances the shape below.
func textMatrix(m Matrix, power string) string {
	lines := strings.Split(safeLines(matrix.Bracket(m.Cells)), "\n")
	shape := fmt.Sprintf("%d×%d", m.Rows, m.Cols)
	margin := strings.Repeat(" ", max(0, show.Width(lines[0])-show.Width(shape))/2)
	lines[0] += power
	return " \n" + strings.Join(lines, "\n") + "\n" + margin + shape
}

// textWidth returns the columns that the nodes take, with a space to follow.
func textWidth(nodes ...node) int { return blockWidth(beside(nodes...)) + 1 }

func blockWidth(block string) (width int) {
	for line := range strings.SplitSeq(block, "\n") {
		width = max(width, show.Width(line))
	}
	return width
}

func isBlank(s string) bool { return strings.TrimSpace(s) == "" }

// safeLines is show.Safe for text whose line breaks are meant.
func safeLines(text string) string {
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	for i := range lines {
		lines[i] = show.Safe(lines[i])
	}
	return strings.Join(lines, "\n")
}

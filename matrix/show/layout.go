package show

import (
	"slices"
	"strings"
)

// Table lays out rows of cells, of which the first is the header, and makes them Safe. A column of numbers
// is aligned on the decimal point, and any other on the left. A table too wide for the page continues
// below, with its first column repeated.
func Table(rows [][]string) string {
	labels := alignColumn(rows, 0)
	panels := [][]string{slices.Clone(labels)}
	for j := 1; j < len(rows[0]); j++ {
		column, panel := alignColumn(rows, j), panels[len(panels)-1]
		if j > 1 && Width(panel[0])+2+Width(column[0]) > PageWidth {
			panel = slices.Clone(labels)
			panels = append(panels, panel)
		}
		for i := range panel {
			panel[i] += "  " + column[i]
		}
	}
	var texts []string
	for _, panel := range panels {
		texts = append(texts, joinLines(panel))
	}
	return strings.Join(texts, "\n\n")
}

// Numeric reports whether column j of a table holds numbers, header aside.
func Numeric(rows [][]string, j int) bool {
	return !slices.ContainsFunc(rows[1:], func(row []string) bool {
		cell := strings.TrimLeft(row[j], "-−<≈ ")
		return cell != "NaN" && cell != "Inf" && strings.Trim(cell, "0123456789.,e+-/%…⋮") != ""
	})
}

// alignColumn returns column j with all its cells padded to one width.
func alignColumn(rows [][]string, j int) []string {
	cells := make([]string, len(rows))
	for i, row := range rows {
		cells[i] = Safe(row[j])
	}
	numeric := Numeric(rows, j)
	if numeric && !slices.ContainsFunc(cells[1:], func(cell string) bool { return strings.ContainsAny(cell, "e/") }) {
		alignPoints(cells[1:])
	}
	width := widest(cells)
	for i, cell := range cells {
		if padding := strings.Repeat(" ", width-Width(cell)); numeric {
			cells[i] = padding + cell
		} else {
			cells[i] = cell + padding
		}
	}
	return cells
}

// alignPoints pads numbers on the right until all have as much after the decimal point.
func alignPoints(cells []string) {
	tails := make([]string, len(cells))
	for i, cell := range cells {
		if point := strings.Index(cell, "."); point >= 0 {
			tails[i] = cell[point:]
		}
	}
	width := widest(tails)
	for i := range cells {
		cells[i] += strings.Repeat(" ", width-Width(tails[i]))
	}
}

// Beside sets blocks of text side by side, each centred on the middle line, as the parts of an equation are.
func Beside(blocks ...string) string {
	height := 0
	for _, block := range blocks {
		height = max(height, strings.Count(block, "\n")+1)
	}
	lines := make([]string, height)
	for _, block := range blocks {
		own := strings.Split(block, "\n")
		top, width := (height-1)/2-(len(own)-1)/2, widest(own)
		own = slices.Concat(make([]string, top), own, make([]string, height-top-len(own)))
		for i := range lines {
			lines[i] += own[i] + strings.Repeat(" ", width-Width(own[i]))
		}
	}
	return joinLines(lines)
}

func widest(texts []string) int {
	width := 0
	for _, text := range texts {
		width = max(width, Width(text))
	}
	return width
}

// joinLines joins lines without their trailing spaces.
func joinLines(lines []string) string {
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return strings.Join(lines, "\n")
}

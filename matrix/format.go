package matrix

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// String draws the matrix, with six significant digits.
func (A *Dense) String() string {
	return Bracket(Cells(A.Rows(), A.Cols(), func(i, j int) string {
		return fmt.Sprintf("%.6g", A.At(i, j)+0) // adding 0 turns −0 into 0
	}))
}

// Cells returns the rows×cols table of the given cells.
func Cells(rows, cols int, cell func(i, j int) string) [][]string {
	cells := make([][]string, rows)
	for i := range rows {
		for j := range cols {
			cells[i] = append(cells[i], cell(i, j))
		}
	}
	return cells
}

// Bracket draws rows of cells as a matrix: aligned on the right, between tall brackets.
func Bracket(cells [][]string) string {
	if len(cells) == 0 {
		return "[]"
	}
	widths := make([]int, len(cells[0]))
	for _, row := range cells {
		for j, cell := range row {
			widths[j] = max(widths[j], utf8.RuneCountInString(cell))
		}
	}
	lines := make([]string, len(cells))
	for i, row := range cells {
		padded := make([]string, len(row))
		for j, cell := range row {
			padded[j] = fmt.Sprintf("%*s", widths[j], strings.ReplaceAll(cell, "-", "−"))
		}
		left, right := "⎢", "⎥"
		switch {
		case len(cells) == 1:
			left, right = "[", "]"
		case i == 0:
			left, right = "⎡", "⎤"
		case i == len(cells)-1:
			left, right = "⎣", "⎦"
		}
		lines[i] = left + strings.Join(padded, "  ") + right
	}
	return strings.Join(lines, "\n")
}

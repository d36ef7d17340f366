package table

import (
	"slices"
	"strings"
	"unicode"
)

var (
	totalWords = []string{"total", "totals", "subtotal", "sum", "average", "avg", "mean",
		"summe", "gesamt", "mittelwert", "totale", "totaal", "somme", "moyenne", "suma", "promedio"}
	// statisticWords label the rows that may follow a total.
	statisticWords = []string{"median", "sd", "std", "stdev", "standard", "variance", "min", "minimum", "max", "maximum", "count"}
)

// A rowLabel is a cell that says that its row may not be data.
type rowLabel struct {
	text      string
	outright  bool // "Grand total", as opposed to "North total" or "below average"
	statistic bool
}

// findLabel looks for a cell whose first or last word is one of those above.
func findLabel(cells []string) (label rowLabel, found bool) {
	for j, text := range cells {
		if strings.HasPrefix(text, " ") {
			text = strings.TrimSpace(text)
		}
		if len(text) < 2 || len(text) > 60 || text[0] < 'A' && text[1] < 'A' && text[len(text)-1] < 'A' {
			continue // as numbers are
		}
		text = strings.TrimFunc(text, notLetter)
		first, last := text, text
		if i := strings.IndexFunc(text, notLetter); i >= 0 {
			first, last = text[:i], text[strings.LastIndexAny(text, " -_")+1:]
		}
		switch {
		case isOneOf(first, totalWords) || last != first && isOneOf(last, totalWords):
			outright := first == text || isOneOf(first, []string{"grand", "sub", "overall"}) || j == 0 && strings.EqualFold(first, "total")
			return rowLabel{text: strings.Clone(tidy(cells[j])), outright: outright}, true
		case j == 0 && isOneOf(first, statisticWords):
			label, found = rowLabel{text: strings.Clone(tidy(cells[j])), statistic: true}, true
		}
	}
	return label, found
}

func notLetter(r rune) bool { return !unicode.IsLetter(r) }

func isOneOf(text string, words []string) bool {
	return slices.ContainsFunc(words, func(w string) bool { return len(w) == len(text) && strings.EqualFold(w, text) })
}

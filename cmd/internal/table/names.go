package table

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/regress/matrix/show"
)

// Find returns the place of a name in a list, matching exactly or, failing that, without regard to case. Its
// errors speak of the list's entries by the noun, such as "column".
func Find(names []string, name, noun string) (int, error) {
	name = tidy(name)
	for _, same := range []func(a, b string) bool{func(a, b string) bool { return a == b }, strings.EqualFold} {
		var found []int
		for j := range names {
			if name != "" && same(names[j], name) {
				found = append(found, j)
			}
		}
		if len(found) == 1 {
			return found[0], nil
		}
		if len(found) > 1 {
			return 0, fmt.Errorf("the name %s is a duplicate: it fits %ss %d and %d, so rename one",
				Quote(name), noun, found[0]+1, found[1]+1)
		}
	}
	named := slices.DeleteFunc(slices.Clone(names), func(s string) bool { return s == "" })
	advice := fmt.Sprintf("the %ss are %s", noun, QuoteAll(named))
	if near, ok := nearest(names, name); ok && utf8.ValidString(near) {
		advice = "did you mean " + Quote(near) + "?"
	} else if !utf8.ValidString(strings.Join(names, " ")) {
		advice = "the header is not UTF-8 text, so " + saveAsUTF8
	}
	return 0, fmt.Errorf("there is no %s %s: %s", noun, Quote(name), advice)
}

// nearest returns the name that is fewest slips away from the misspelt one, if it is near at all.
func nearest(names []string, misspelt string) (near string, ok bool) {
	a := []rune(strings.ToLower(misspelt))
	fewest := len(a)/3 + 2
	for _, name := range names {
		b := []rune(strings.ToLower(name))
		if name == "" || len(a)+len(b) > 200 {
			continue
		}
		d := distance(a, b)
		if len(a) > 2 && strings.Contains(string(b), string(a)) { // "temp" for "Temp (°C)"
			d = min(d, 2)
		}
		if d < fewest && d < len(a) {
			near, fewest, ok = name, d, true
		}
	}
	return near, ok
}

// distance is Levenshtein's: the fewest insertions, deletions and replacements that turn a into b.
func distance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j := range b {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}

// InName reports whether a character may be part of a name that a formula writes without backquotes.
func InName(r rune) bool {
	return r == '.' || r == '_' || r == '°' || unicode.In(r, unicode.Letter, unicode.Mark, unicode.Number)
}

// Backquote returns a column's name as a formula must write it.
func Backquote(name string) string {
	if afterDots := strings.TrimLeft(name, "."); afterDots != "" && !isDigit(afterDots[0]) && strings.TrimFunc(name, InName) == "" {
		return name
	}
	return "`" + show.Safe(name) + "`"
}

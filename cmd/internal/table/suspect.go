package table

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// This file refuses categories that are probably not what they seem.

var numberInWord = regexp.MustCompile(`^(\D*?)[-+−]?(\d[\d.,]*)(\D*)$`)

// checkNumbersInWords refuses measurements with a unit, such as 12.5 kg, which would pass for categories.
// A few doses, each given to many, are categories indeed.
func (c *Column) checkNumbersInWords(levels []spelling) error {
	unit := ""
	for i, s := range levels {
		parts := numberInWord.FindStringSubmatch(s.text)
		if parts == nil || parts[1] != "" && !isCurrencyCode(parts[1]) || i > 0 && unit != parts[1]+parts[3] {
			return nil
		}
		unit = parts[1] + parts[3]
	}
	if len(levels) <= 6 && 2*len(levels) <= c.values.len || len(levels) == 1 || unit == "" {
		return nil
	}
	return fmt.Errorf("column %s holds numbers with %s beside them, such as %v: take that out of the cells; "+
		"for categories, write factor(%s)", Quote(c.Name), Quote(strings.TrimSpace(unit)), levels[0].example, Backquote(c.Name))
}

func isCurrencyCode(text string) bool {
	return slices.Contains([]string{"USD", "EUR", "GBP", "CHF", "INR", "Rs", "Rs.", "kr"}, strings.TrimSpace(text))
}

// checkLookalikes refuses two categories that a reader would take for one: they differ by a final full stop, by
// characters that do not show, by full-width letters, or by an accent stored apart from its letter.
func (c *Column) checkLookalikes(levels []spelling) error {
	for _, odd := range levels {
		pattern := lookalike(odd.text)
		for _, s := range levels {
			if pattern != nil && s.text != odd.text && pattern.MatchString(s.text) {
				return fmt.Errorf("column %s has both %v and %v, which look alike but differ (%+.60q): spell them alike, "+
					"or write factor(%s) to keep them apart", Quote(c.Name), s.example, odd.example, odd.text, Backquote(c.Name))
			}
		}
	}
	return nil
}

var accented = regexp.MustCompile(`[A-Za-z][\x{300}-\x{36f}]+`)

// lookalike returns a pattern for the ordinary spelling of text, or nil if text is ordinary.
func lookalike(text string) *regexp.Regexp {
	ordinary := strings.Map(func(r rune) rune {
		switch {
		case 'Ａ' <= r && r <= 'ｚ':
			return r - 'Ａ' + 'A'
		case !unicode.IsGraphic(r):
			return -1
		}
		return r
	}, strings.TrimSuffix(text, "."))
	if ordinary == text && !accented.MatchString(text) {
		return nil
	}
	return regexp.MustCompile(`(?i)^` + accented.ReplaceAllLiteralString(regexp.QuoteMeta(ordinary), `[\x{c0}-\x{1eff}]`) + `$`)
}

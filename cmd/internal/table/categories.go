package table

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// codeCategories replaces each word by the place of its category among the levels.
func (t *Table) codeCategories() error {
	for j, c := range t.Columns {
		if c.Kind != Categories {
			continue
		}
		fitted := c
		if t.fitted != nil {
			fitted = t.fitted[j]
		} else if err := t.findLevels(c); err != nil {
			return err
		}
		if err := c.recode(fitted); err != nil {
			return err
		}
	}
	return nil
}

// findLevels gathers the column's spellings into categories, and sorts them.
func (t *Table) findLevels(c *Column) error {
	kept := c.spelt(word, number, date, doubtfulNumber, doubtfulDate)
	if len(kept) > MaxCategories {
		return c.tooManyCategories()
	}
	c.valued = c.counts[number] == t.Rows() || c.counts[date] == t.Rows()
	slices.SortStableFunc(kept, func(a, b spelling) int { return cmp.Or(c.compare(a, b), b.count-a.count) })
	var levels []spelling // each in its commonest spelling
	for _, s := range kept {
		if len(levels) == 0 || c.compare(levels[len(levels)-1], s) != 0 {
			levels = append(levels, s)
		} else if usual := levels[len(levels)-1]; s.form == word && s.text != usual.text {
			if letters(s.text) < 3 {
				return fmt.Errorf("column %s has both %v and %v, which may or may not be one category: "+
					"spell them alike, or write factor(%s) to keep them apart", Quote(c.Name), usual.example, s.example, Backquote(c.Name))
			}
			t.note("In %s, %s counts as %s.", Quote(c.Name), Quote(s.text), Quote(usual.text))
		}
	}
	if !c.Factor {
		if err := cmp.Or(c.checkNumbersInWords(levels), c.checkLookalikes(levels)); err != nil {
			return err
		}
	}
	for _, s := range levels {
		c.Levels = append(c.Levels, c.levelName(s))
	}
	c.levels = levels
	return nil
}

// compare orders two spellings, and returns 0 if they are of one category.
func (c *Column) compare(a, b spelling) int {
	if c.valued {
		return cmp.Compare(a.value, b.value)
	}
	order := strings.Compare(strings.ToLower(a.text), strings.ToLower(b.text))
	if c.Factor {
		return cmp.Or(order, strings.Compare(b.text, a.text)) // as in R, lower case comes first
	}
	return order
}

func (c *Column) levelName(s spelling) string {
	switch {
	case !c.valued:
		return s.text
	case s.form == date:
		return formatDate(s.value)
	}
	return formatValue(s.value, Numbers)
}

// recode replaces each cell by the place of its category among those of a fitted column, which may be c itself.
func (c *Column) recode(fitted *Column) error {
	places := make([]float64, len(c.spellings))
	for i, s := range c.spellings {
		place, found := slices.BinarySearchFunc(fitted.levels, s, fitted.compare)
		if s.count > 0 && (!found || fitted.valued && s.form != fitted.levels[place].form) {
			return fmt.Errorf("in column %s, %v is a category that the fit has not seen: it knows %s",
				Quote(c.Name), s.example, QuoteAll(fitted.Levels))
		}
		places[i] = float64(place)
	}
	for row := range c.values.len {
		c.values.set(row, places[int(c.At(row))])
	}
	c.Levels = fitted.Levels
	return nil
}

func letters(text string) (n int) {
	for _, r := range text {
		if unicode.IsLetter(r) {
			n++
		}
	}
	return n
}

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
	if len(levels) <= 6 && 2*len(levels) <= c.values.len || len(levels) == 1 {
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

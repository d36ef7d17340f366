package table

import (
	"cmp"
	"fmt"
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
			if !c.alike(s, usual) {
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

// alike reports whether two spellings that sort together may be taken for each other. AA and Aa may not.
func (c *Column) alike(a, b spelling) bool {
	if c.valued {
		return a.form == b.form
	}
	return a.text == b.text || letters(a.text) >= 3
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
		if s.count > 0 && !(found && fitted.alike(s, fitted.levels[place])) {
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

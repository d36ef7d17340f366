package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Kind is what a whole column holds.
type Kind uint8

const (
	Numbers Kind = iota
	Dates
	Categories
)

// decideKinds checks that each column holds one kind of thing, and records which.
func (t *Table) decideKinds() error {
	for j, c := range t.Columns {
		for _, s := range c.spelt(word) {
			if !utf8.ValidString(s.text) {
				return fmt.Errorf("in column %s, %v is not UTF-8 text: %s", Quote(c.Name), s.example, saveAsUTF8)
			}
		}
		switch {
		case c.Factor || c.counts[word] > 0:
			c.Kind = Categories
		case c.counts[date] > 0:
			c.Kind = Dates
		}
		var err error
		if t.fitted != nil {
			err = c.checkLike(t.fitted[j])
		}
		if err := cmp.Or(err, c.checkMix(), c.checkUnits()); err != nil {
			return err
		}
		if c.Kind == Dates && t.fitted == nil {
			t.note("%s holds dates, which count as days from 1970-01-01.", Quote(c.Name))
		}
		if c.Kind == Numbers && c.unit().unit == "%" {
			t.note("%s holds percentages, so 12%% counts as 12.", Quote(c.Name))
		}
	}
	return nil
}

// spelt returns the spellings of the given forms that some row still has.
func (c *Column) spelt(forms ...form) []spelling {
	return slices.DeleteFunc(slices.Clone(c.spellings), func(s spelling) bool {
		return s.count == 0 || !slices.Contains(forms, s.form)
	})
}

// checkMix refuses a column of two kinds, and blames the kind that has fewer cells.
func (c *Column) checkMix() error {
	words, numbers, dates := c.counts[word], c.counts[number]+c.counts[doubtfulNumber], c.counts[date]+c.counts[doubtfulDate]
	if c.Factor || max(words, numbers, dates) == words+numbers+dates {
		return nil
	}
	aNumber, aDate := cmp.Or(c.first[number], c.first[doubtfulNumber]), cmp.Or(c.first[date], c.first[doubtfulDate])
	most, stray := "numbers", aDate
	if dates > numbers {
		most, stray = "dates", aNumber
	}
	advice := "correct it"
	switch {
	case words > numbers+dates:
		most, stray = "words such as "+Quote(c.spelt(word)[0].text), cmp.Or(aNumber, aDate)
	case words > 0:
		stray = c.spelt(word)[0].example
		if isDash(stray.text) {
			return fmt.Errorf("in column %s, %v may be a zero or a gap: write 0, or give --missing %s",
				Quote(c.Name), stray, Quote(stray.text))
		}
		advice = "correct it, or give --missing " + Quote(stray.text) + " if it marks a gap"
	}
	return fmt.Errorf("column %s holds %s, but also %v: %s; for categories, write factor(%s)",
		Quote(c.Name), most, stray, advice, Backquote(c.Name))
}

// isDash reports whether text is a lone dash, perhaps with the currency sign that spreadsheets put beside it.
func isDash(text string) bool {
	text = strings.TrimFunc(text, func(r rune) bool { return r == ' ' || unicode.Is(unicode.Sc, r) })
	return text != "" && strings.Trim(text, "-−–—") == ""
}

// unit returns the first cell that has a unit, if there is one.
func (c *Column) unit() spelling {
	if i := slices.IndexFunc(c.units, func(s spelling) bool { return s.unit != "" }); i >= 0 {
		return c.units[i]
	}
	return spelling{}
}

// checkUnits refuses two currencies, and percentages beside bare numbers, which might be fractions.
func (c *Column) checkUnits() error {
	first := c.unit()
	for _, s := range c.units {
		if c.Kind == Numbers && s.unit != first.unit && (s.unit != "" || first.unit == "%") {
			return fmt.Errorf("column %s has both %v and %v: write all its numbers in one unit",
				Quote(c.Name), first.example, s.example)
		}
	}
	return nil
}

// checkLike refuses new cells that are not of the kind, or in the unit, that was fitted.
func (c *Column) checkLike(fitted *Column) error {
	if fitted.Kind == Categories {
		return nil
	}
	kind, other := "numbers", date
	if fitted.Kind == Dates {
		kind, other = "dates", number
	}
	stray := c.first[other]
	if c.counts[other] == 0 {
		stray = example{}
	}
	if c.counts[word] > 0 && c.counts[number]+c.counts[date] == 0 {
		stray = c.spelt(word)[0].example
	}
	if stray.exists() {
		return fmt.Errorf("column %s was fitted as %s, and %v is not one of those", Quote(c.Name), kind, stray)
	}
	if now, then := c.unit(), fitted.unit(); now.unit != then.unit && (now.unit == "%" || now.unit != "" && then.unit != "") {
		return fmt.Errorf("in column %s, %v is not in the unit of the fitted rows, such as %s",
			Quote(c.Name), now.example, Quote(fitted.units[0].text))
	}
	return nil
}

func (c *Column) tooManyCategories() error {
	if err := c.checkMix(); err != nil {
		return err
	}
	return fmt.Errorf("column %s has more different values than the limit of %d categories, such as %v: "+
		"if they only name the rows, leave it out of the formula", Quote(c.Name), MaxCategories, c.spellings[MaxCategories-1].example)
}

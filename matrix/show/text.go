package show

import (
	"fmt"
	"math"
	"strings"
	"unicode"
)

// Safe returns s with each character that could steer a terminal, or reverse the text, written as an escape.
func Safe(s string) string {
	var safe strings.Builder
	for _, r := range s {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			safe.WriteString(strings.Trim(fmt.Sprintf("%+q", r), "'"))
		} else {
			safe.WriteRune(r)
		}
	}
	return safe.String()
}

// Width returns how many columns of a terminal s takes: none for an accent such as the hat of B̂, and two
// for an East Asian character or an emoji.
func Width(s string) int {
	width := 0
	for _, r := range s {
		switch {
		case r < 0x300:
			width++
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		case unicode.In(r, unicode.Han, unicode.Hangul), 0x3000 <= r && r <= 0x30FF,
			0xFF01 <= r && r <= 0xFF60, 0x1F300 <= r && r <= 0x1FAFF:
			width += 2
		default:
			width++
		}
	}
	return width
}

// PageWidth is the most columns that a line of text should take.
const PageWidth = 100

// Wrap breaks a paragraph into lines that fit the page, and makes it Safe.
func Wrap(paragraph string) string {
	var lines []string
	line := ""
	// A short equation such as "p = 0.05" is kept on one line. Safe text has no NUL to confuse with the glue.
	for i, word := range strings.Split(strings.ReplaceAll(Safe(paragraph), " = ", "\x00=\x00"), " ") {
		word = strings.ReplaceAll(word, "\x00", " ")
		switch {
		case i == 0:
			line = word
		case Width(line)+1+Width(word) > PageWidth-2: // room for a bullet
			lines, line = append(lines, line), word
		default:
			line += " " + word
		}
	}
	return strings.Join(append(lines, line), "\n")
}

// List returns "a", "a and b" or "a, b and c". A long list is cut short, with a count of the rest.
func List(names []string) string {
	const most = 8
	switch n := len(names); {
	case n <= 1:
		return strings.Join(names, "")
	case n > most+1:
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), n-most)
	default:
		return strings.Join(names[:n-1], ", ") + " and " + names[n-1]
	}
}

// Count returns "1 row" or "3 rows", and "3 degrees of freedom".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	if head, tail, found := strings.Cut(noun, " of "); found {
		return fmt.Sprintf("%d %ss of %s", n, head, tail)
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Sum returns a combination such as "3 + 0.1·base − extra". The constant is the weight whose name is empty.
// Terms of weight 0 are left out.
func Sum(weights []float64, names []string) string {
	var sum strings.Builder
	for i, w := range weights {
		if w == 0 {
			continue
		}
		switch first := sum.Len() == 0; {
		case w < 0 && first:
			sum.WriteString("−")
		case w < 0:
			sum.WriteString(" − ")
		case !first:
			sum.WriteString(" + ")
		}
		switch size := Number(math.Abs(w)); {
		case names[i] == "":
			sum.WriteString(size)
		case size == "1":
			sum.WriteString(names[i])
		default:
			sum.WriteString(size + "·" + names[i])
		}
	}
	if sum.Len() == 0 {
		return "0"
	}
	return sum.String()
}

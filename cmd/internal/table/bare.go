package table

import (
	"math"
	"strings"
)

// parseBare is a short cut to parseNumber for numbers that are digits and at most one mark, as nearly all are. Up to
// 15 digits and their power of ten are exact in a float64, so one division gives what strconv would, in a third of
// the time.
func parseBare(text string) (x float64, f form, proves convention, ok bool) {
	digits := strings.TrimPrefix(text, "-")
	if len(digits) > 15 || digits == "" {
		return parseLong(text)
	}
	whole, mark := int64(0), -1
	for i := range len(digits) {
		if b := digits[i]; isDigit(b) {
			whole = 10*whole + int64(b-'0')
		} else if (b == '.' || b == ',') && mark < 0 && i+1 < len(digits) {
			mark = i
		} else {
			return parseLong(text)
		}
	}
	if x = float64(whole); len(digits) < len(text) {
		x = -x
	}
	decimals := len(digits) - mark - 1
	switch doubtful := decimals == 3 && 1 <= mark && mark <= 3 && digits[0] != '0'; {
	case mark < 0:
		return x, number, unknown, true
	case doubtful && digits[mark] == ',':
		return x, doubtfulNumber, unknown, true
	case doubtful:
		return x / 1000, doubtfulNumber, unknown, true
	case digits[mark] == ',':
		return x / math.Pow10(decimals), number, decimalComma, true
	}
	return x / math.Pow10(decimals), number, decimalPoint, true
}

// parseLong is parseBare for a number with an exponent or many digits, whose point cannot separate thousands.
func parseLong(text string) (x float64, f form, proves convention, ok bool) {
	if !strings.Contains(text, ".") || text[0] == '+' {
		return 0, word, unknown, false
	}
	x, ok = parsePlain(text)
	return x, number, decimalPoint, ok
}

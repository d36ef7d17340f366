package table

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// parseNumber reads a number as people type it, such as −1.5e3, 1.234,5 €, (1,200) or 12%.
func parseNumber(text string) (cell, bool) {
	digits, unit, ok := undress(text)
	if !ok {
		return cell{}, false
	}
	c := cell{form: number, unit: unit}
	point, byPoint := plainDigits(digits, '.')
	comma, byComma := plainDigits(digits, ',')
	switch {
	case byPoint && byComma && point != comma:
		c.form = doubtfulNumber
	case byPoint && !byComma:
		c.proves = decimalPoint
	case byComma && !byPoint:
		c.proves, point = decimalComma, comma
	}
	c.value, ok = parsePlain(point)
	return c, ok
}

// parsePlain is strconv.ParseFloat for finite decimals only.
func parsePlain(text string) (float64, bool) {
	if text == "" || !isDigit(text[len(text)-1]) && text[len(text)-1] != '.' { // Inf, NaN and most words
		return 0, false
	}
	if len(text) > 2 && (text[1]|' ' == 'x' || text[2]|' ' == 'x' || strings.Contains(text, "_")) { // 0x1p3 and 1_000
		return 0, false
	}
	x, err := strconv.ParseFloat(text, 64)
	return x, err == nil
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// undress takes the brackets, sign and unit from round a number. It returns the digits, after a plain minus
// if the number is negative.
func undress(text string) (digits, unit string, ok bool) {
	first := strings.IndexAny(text, "0123456789.,")
	last := strings.LastIndexAny(text, "0123456789.,")
	if first < 0 {
		return "", "", false
	}
	before, digits, after := text[:first], text[first:last+1], text[last+1:]
	if before == "" && after == "" {
		return strings.Replace(digits, "−", "-", 1), "", true
	}
	sign := ""
	if strings.Contains(before, "(") && strings.Contains(after, ")") {
		before, after, sign = strings.Replace(before, "(", "", 1), strings.Replace(after, ")", "", 1), "-"
	} else if i := strings.IndexAny(before, "+-−–"); i >= 0 {
		char, size := utf8.DecodeRuneInString(before[i:])
		if before = before[:i] + before[i+size:]; char != '+' {
			sign = "-"
		}
	}
	before, after = strings.TrimSpace(before), strings.TrimSpace(after)
	unit = before + after
	ok = unit == "" || unit == "%" || (before == "" || after == "") && isCurrency(unit)
	return sign + strings.Replace(digits, "−", "-", 1), unit, ok
}

// isCurrency reports whether unit is a currency sign, perhaps with a country as in R$ or US$.
func isCurrency(unit string) bool {
	sign, size := utf8.DecodeLastRuneInString(unit)
	country := unit[:len(unit)-size]
	return unicode.Is(unicode.Sc, sign) && len(country) <= 2 && strings.TrimFunc(country, unicode.IsUpper) == ""
}

// plainDigits rewrites digits as strconv wants them, supposing that mark is the decimal mark. It reports false if
// the other marks cannot then be separators of thousands.
func plainDigits(digits string, mark byte) (string, bool) {
	mantissa, exponent := digits, ""
	if e := strings.IndexAny(digits, "eE"); e >= 0 {
		mantissa, exponent = digits[:e], digits[e:]
	}
	whole, fraction, marked := strings.Cut(mantissa, string(mark))
	if !allDigits(fraction) {
		return "", false
	}
	if unsigned := strings.TrimPrefix(whole, "-"); !allDigits(unsigned) {
		joined, ok := ungroup(unsigned)
		if !ok || exponent != "" {
			return "", false
		}
		whole = whole[:len(whole)-len(unsigned)] + joined
	} else if mark == '.' || !marked {
		return digits, true
	}
	if marked {
		return whole + "." + fraction + exponent, true
	}
	return whole, true
}

func allDigits(s string) bool {
	for i := range len(s) {
		if !isDigit(s[i]) {
			return false
		}
	}
	return true
}

// ungroup joins the groups of 1,234,567 or 1 234 567, or of 12,34,567 as India writes it.
func ungroup(whole string) (string, bool) {
	i := strings.IndexAny(whole, ",.' ’\u00a0\u2009\u202f")
	if i < 1 || i > 3 || whole[0] == '0' {
		return "", false
	}
	char, _ := utf8.DecodeRuneInString(whole[i:])
	groups := strings.Split(whole, string(char))
	for k, group := range groups[1:] {
		indian := char == ',' && len(group) == 2 && k+2 < len(groups)
		if len(group) != 3 && !indian {
			return "", false
		}
	}
	joined := strings.Join(groups, "")
	return joined, allDigits(joined)
}

// withDecimalComma turns the value of a doubtful number, read with a decimal point, into its other reading: 1.250
// becomes 1250, and 1,250 becomes 1.25.
func withDecimalComma(x float64) float64 {
	if math.Abs(x) < 1000 {
		return math.Round(x * 1000)
	}
	return x / 1000
}

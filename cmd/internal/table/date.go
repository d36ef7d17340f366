package table

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const secondsPerDay = 24 * 60 * 60

var (
	// datePattern is three parts, and perhaps a time of day.
	datePattern = regexp.MustCompile(`^(\d{1,4}|[A-Za-z]{3,9})[-/., ]+(\d\d?|[A-Za-z]{3,9})[-/., ]+(\d{1,4})(?:[T ](\d\d?:.*))?$`)
	clocks      = []string{"15:04:05", "15:04", "15:04:05Z07:00", "15:04:05Z0700", "15:04:05Z07", "15:04Z07:00",
		"15:04:05 Z0700", "15:04:05 UTC", "3:04:05 PM", "3:04 PM"}
)

// parseDate reads a date with a four-digit year, as days from 1970-01-01. One like 03/04/2024 is doubtful, and
// has the value that it would with the month first.
func parseDate(text string) (cell, bool) {
	if t, err := time.Parse(time.DateOnly, text); err == nil {
		return cell{form: date, value: float64(t.Unix() / secondsPerDay)}, true
	}
	parts := datePattern.FindStringSubmatch(text)
	if parts == nil {
		return cell{}, false
	}
	a, b, year := parts[1], parts[2], parts[3]
	c := cell{form: date}
	var ok bool
	if len(a) == 4 && isDigit(a[0]) {
		c.value, ok = days(a, b, year)
	} else {
		mdy, byMonth := days(year, a, b)
		dmy, byDay := days(year, b, a)
		c.value, ok = mdy, byMonth || byDay
		switch named := !allDigits(a + b); {
		case byMonth && byDay && mdy != dmy:
			c.form = doubtfulDate
		case byDay && !byMonth && named:
			c.value = dmy
		case byDay && !byMonth:
			c.value, c.proves = dmy, dayFirst
		case byMonth && !byDay && !named:
			c.proves = monthFirst
		}
	}
	fraction, valid := timeOfDay(parts[4])
	c.value += fraction
	// An offset could move a doubtful date into another day, from which withDayFirst cannot find its way back.
	return c, ok && valid && (c.form == date || 0 <= fraction && fraction < 1)
}

// days counts the days from 1970-01-01 to a date, if there is such a date.
func days(year, month, day string) (float64, bool) {
	y, _ := strconv.Atoi(year)
	m, _ := strconv.Atoi(month)
	d, _ := strconv.Atoi(day)
	for named := time.January; named <= time.December && len(month) >= 3; named++ {
		if name := named.String(); len(month) <= len(name) && strings.EqualFold(month, name[:len(month)]) {
			m = int(named)
		}
	}
	t := time.Date(y, time.Month(m), d, 0, 0, 0, 0, time.UTC)
	return float64(t.Unix() / secondsPerDay), len(year) == 4 && len(day) <= 2 && int(t.Month()) == m && t.Day() == d
}

// timeOfDay returns the fraction of a day from midnight UTC to a time such as 18:30, 6:30 PM or 18:30:00+01:00.
func timeOfDay(text string) (float64, bool) {
	if text == "" {
		return 0, true
	}
	for _, layout := range clocks {
		if t, err := time.Parse(layout, strings.ToUpper(text)); err == nil {
			return t.Sub(time.Date(0, 1, 1, 0, 0, 0, 0, time.UTC)).Seconds() / secondsPerDay, true
		}
	}
	return 0, false
}

// withDayFirst turns the value of a doubtful date into its other reading, by swapping the day and the month.
func withDayFirst(x float64) float64 {
	midnight := math.Floor(x)
	year, month, day := instant(midnight).Date()
	swapped := time.Date(year, time.Month(day), int(month), 0, 0, 0, 0, time.UTC)
	return float64(swapped.Unix()/secondsPerDay) + (x - midnight)
}

func instant(days float64) time.Time {
	return time.Unix(int64(math.Round(days*secondsPerDay)), 0).UTC()
}

func formatDate(days float64) string {
	return strings.TrimSuffix(instant(days).Format(time.DateTime), " 00:00:00")
}

package show_test

import (
	"math"
	"strings"
	"testing"

	"example.com/regress/matrix/show"
)

func TestText(t *testing.T) {
	for _, c := range [][2]string{
		{show.Number(2), "2"}, {show.Number(-1234.5678), "-1234.6"}, {show.Number(1750000001000), "1750000001000"},
		{show.Number(0.0001), "0.0001"}, {show.Number(1.5e-7), "1.5e-07"}, {show.Number(1e100), "1e+100"},
		{show.Number(math.Copysign(0, -1)), "0"}, {show.Number(math.Inf(1)), "Inf"}, {show.Number(math.NaN()), "NaN"},
		{show.Number(0.9999999999999), "1"}, {show.Number(5e-324), "0"},
		{show.Within(1e9+0.123456, 0.5), "1000000000.12"}, {show.Within(0.0001, 70), "0.00"}, {show.Within(0.25, 0), "0.25"},
		{show.Fixed(-1e-17, 2), "0.00"}, {show.Fixed(0.125, 2), "0.13"}, {show.Fixed(0.12499999999999999, 2), "0.13"},
		{show.P(0), "<1e-300"}, {show.P(0.00004), "4.0e-05"}, {show.P(0.05), "0.0500"}, {show.PEquals(0), "p < 1e-300"},
		{show.Percent(1 - 0.95), "5%"}, {show.Count(2, "degree of freedom"), "2 degrees of freedom"},
		{show.List([]string{"a", "b", "c"}), "a, b and c"}, {show.List(strings.Split("abcdefghijk", "")), "a, b, c, d, e, f, g, h and 3 more"},
		{show.Sum([]float64{-2, 0, -1, 0.5}, []string{"", "a", "b", "c"}), "−2 − b + 0.5·c"},
		{show.Safe("a\x1b[2J\n\u202eé"), `a\x1b[2J\n\u202eé`},
		{show.Beside("A = ", "⎡1⎤\n⎢2⎥\n⎣3⎦"), "    ⎡1⎤\nA = ⎢2⎥\n    ⎣3⎦"},
		{show.Table([][]string{{"B̂", "n"}, {"温度", "1.25"}, {"x", "10"}}), "B̂         n\n温度   1.25\nx     10"},
	} {
		if c[0] != c[1] {
			t.Errorf("got\n%s\nwant\n%s", c[0], c[1])
		}
	}
}

func TestFitsThePage(t *testing.T) {
	row := strings.Fields("label " + strings.Repeat("123456.789 ", 30))
	for _, text := range []string{show.Table([][]string{row, row}), show.Wrap(strings.Repeat("123456.789 = x ", 60))} {
		if got := strings.Count(text, "123456.789"); got != 60 {
			t.Errorf("%d of 60 numbers are left in\n%s", got, text)
		}
		for line := range strings.SplitSeq(text, "\n") {
			if show.Width(line) > show.PageWidth {
				t.Errorf("too wide: %s", line)
			}
		}
	}
}

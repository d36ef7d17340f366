package formula

import (
	"fmt"
	"strings"
	"testing"
)

const shop = "sales;gas price;day;town;size;memo\n" +
	"1,5;1.200;13.01.2024;Paris, TX;1;\n2;1.300;14.01.2024;Oslo;2,5;\n4;900;15.01.2024;Oslo;1;\n"

func describe(p *Points) string {
	var rows []string
	for i := range p.X.Rows() {
		rows = append(rows, fmt.Sprint(p.Line(i), " ", p.Label(i), " ", p.X.Row(i)))
	}
	return strings.Join(append(rows, p.Notes...), "\n")
}

func TestAt(t *testing.T) {
	d := mustRead(t, "sales ~ `gas price` + day + town + factor(size)", shop)
	const want = "0 gas price=3.5, day=1970-02-01, town=Paris, TX, size=2.5 [3.5 31 1 1]"
	for _, point := range []string{
		"gas price=3.5,day=1970-02-01,town=Paris, TX,size=2.5",
		"size = 2,50; TOWN = 'paris, tx'; day = 1 Feb 1970; `gas price` = 3,5; memo = unused",
	} {
		if p, err := d.At(point); err != nil || describe(p) != want {
			t.Errorf("%s: got %+v, %v", point, p, err)
		}
	}
	const rest = ",day=2024-01-01,town=Oslo,size=1"
	for point, want := range map[string]string{
		"3.5":                                "name=value",
		"gas price=1":                        `no value for "day", "town" and "size"`,
		"gas prize=1" + rest:                 `did you mean "gas price"?`,
		"gas price=NA" + rest:                "needs a value",
		"gas price=dear" + rest:              `was fitted as numbers, and "dear" is not`,
		"gas price=5%" + rest:                "not in the unit",
		"gas price=1,gas price=2" + rest:     "two values",
		"gas price=1" + rest + "7":           `"17" is a category that the fit has not seen: it knows "1" and "2.5"`,
		"gas price=1" + rest + "x":           "has not seen",
		"gas price=1,day=7,town=Oslo,size=1": "was fitted as dates",
	} {
		_, err := d.At(point)
		wantError(t, point, err, want)
	}
}

func TestNewRows(t *testing.T) {
	d := mustRead(t, "sales ~ `gas price` + day + town", shop)
	p, err := d.NewRows(strings.NewReader("town,tag,day,gas price\nOSLO,a,01/02/1970,1.250\nOslo,b,NA,1\n\"Paris, TX\",,02/02/1970,7\n"))
	if err != nil {
		t.Fatal(err)
	}
	want := `2 gas price=1250, day=1970-02-01, town=Oslo [1250 31 0]
4 gas price=7, day=1970-02-02, town=Paris, TX [7 32 1]
In "gas price", "1.250" is read as 1250; --decimal point would make it 1.25.
In "day", "01/02/1970" is read as 1970-02-01; --dates mdy would make it 1970-01-02.
Dropped 1 row (line 3) for missing cells in "day" (1 "NA").`
	if got := describe(p); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}

	// A last point that happens to be the sum of the others is still wanted.
	p, err = mustRead(t, "sales ~ size", shop).NewRows(strings.NewReader("size\n1\n2\n3\n4\n10\n"))
	if err != nil || p.X.Rows() != 5 {
		t.Errorf("got %+v, %v", p, err)
	}
	_, err = mustRead(t, "y ~ gene", "y,gene\n1,AA\n2,AB\n3,AB\n").NewRows(strings.NewReader("gene\nAa\n"))
	wantError(t, "Aa", err, `"Aa" on line 2 is a category that the fit has not seen`)
}

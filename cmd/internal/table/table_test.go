package table

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"
)

// These are the corners that would clutter the manual.
func TestCorners(t *testing.T) {
	for _, s := range []sample{
		{"", "", "Error: the file is empty"},
		{"\xff\xfex\x00\n\x001\x00", "", "Error: CSV UTF-8"},
		{"PK\x03\x04\x14\x00", "", "Error: CSV UTF-8"},
		{"town,x\nZ\xfcrich\x00,1\n", "", "`1`"},
		{"x\nZ\xfcrich\nBern\n", "", "Error: on line 2 is not UTF-8"},
		{"x\xe9,z\n1,2\n", "", "Error: the header is not UTF-8"},
		{"memo,x\n\"two\nlines\",1\nok,oops\nok,2\n", "", `Error: "oops" on line 4`},
		{"y x\n  \n1 2\n \n3 oops\n5 6\n", "", `Error: "oops" on line 5`},
		{"y\t\tx\n1\t2\n3\t\t\t4\n", "", "`2` `4`"},
		{"y\tz\tx\n1\t\t2\n3\t\t4\n", "", "`2` `4`"},
		{"y\tx\n1.5\t2\t7\n2.5\t4\t8\n", "", "Error: line 2 has 3 cells"},
		{"a, kg;x\n1,5;2\n2,5;3\n", "", "`2` `3`"},
		{"Sales, June\ny;x\n1,5;2\n2,5;3\n", "", "`2` `3`"},
		{"x,memo\n1,a;b;c\n2,d;e;f\n", "", "`1` `2`"},
		{"Year,2024,\nShops,12,\nday,y,x\nMon,1,2\n", "", "`2`"},
		{"# y, x\n# \"a note\ny,x\n1,2\n", "", "`2`"},
		{strings.Repeat("# a long preamble\n", 500) + "y,x\n1,2\n", "", "`2`"},
		{"```csv\ny,x\n1,2\n```\n", "", "`2`"},
		{"y,x\n1,\"2\n3,4\n", "", "Error: line 2 opens a quote"},
		{"x\n\"1,5\"\n\"2,5\"\n", "", "`1.5` `2.5`"},
		{",,y,x\n,,1,2\n", "", "`2`"},
		{"y,x\n1,2\n3,4,,5\n6,7\n", "", "Error: line 3 has 4 cells"},

		{"x\n1'234.5\n12,34,567\n1\u00a0000\nR$ 5\n1e−2\n7.\n", "", "`1234.5` `1234567` `1000` `5` `0.01` `7`"},
		{"y;x\n1;1,5E+03\n2;-1.000\n3;-1,001\n", "", "`1500` `-1000` `-1.001`"},
		{"y\tx\tz\n1.5\t1,250\t2,5\n", "", "`1250` Note: read as 1250"},
		{"z\tx\tw\n1.5\t1,250\t2,5\n", "", "Error: --decimal"},
		{"x;version\n1.250;new\n2;1.5\n3;old\n", "", "Error: --decimal"},
		{"x\n1.5\n0x1p3\n", "", `Error: "0x1p3"`},
		{"x\n1.5\n1_0.5\n", "", `Error: "1_0.5"`},
		{"x\n1.5\nInf\n", "", `Error: "Inf"`},
		{"x\n1.5\n1.5e999\n", "", `Error: "1.5e999"`},
		{"x\n1.5\n(-2)\n", "", `Error: "(-2)"`},
		{"x\n1.5\n1,23.5\n", "", `Error: "1,23.5"`},
		{"x\n$1.50\n$ -\n", "", "Error: a zero or a gap"},
		{"x\n10 mg\n20 mg\n10 mg\n20 mg\n", "", "`10 mg` `20 mg` `10 mg` `20 mg`"},
		{"x\nEUR 12\nEUR 14\n", "", `Error: with "EUR" beside them`},

		{"x\n\"Jan 31, 2024\"\n2-Sept-1969\n2024-01-31T23:30:00-01:00\n1/13/2024 6:00 PM\n", "",
			"`2024-01-31` `1969-09-02` `2024-02-01 00:30:00` `2024-01-13 18:00:00` Note: dates"},
		{"x,z\n1/2/2024 12:00,13/2/2024\n", "", "`2024-02-01 12:00:00` Note: dates"},
		{"x\n13/1/2024\n1/13/2024\n", "", "Error: write them all one way"},
		{"x\n2024-01-01\n2024-01-02\n45000\n", "", `Error: holds dates, but also "45000"`},
		{"x\n1/2/2024\n13/2/2024\n2024-02-01\n", "factor(x)", "`2024-02-01` `2024-02-13` `2024-02-01`"},

		{"x\nclay\nsand\n3\n", "", `Error: holds words such as "clay", but also "3" on line 4`},
		{"x\nNew\u00a0York\nNew  York\n", "", "`New York` `New York`"},
		{"x\ncafé\ncafe\u0301\n", "", "Error: look alike"},
		{"x\nclay\nｃｌａｙ\n", "", "Error: look alike"},
		{"y,x\nNA,1\n2,\n", "", "Error: no rows are left"},

		{"x,y\n2020,1\n2021,5\n2022,3\n2023,8\nTotal,17\nSource: a shop,\n", "", `Error: "Source: a shop"`},
		{"z,x\na,1\nb,5\nc,3\nd,8\nTotal,17\nSource: a shop,\n", "", "`1` `5` `3` `8` Note: Dropped line 6"},
		{"z,x,y\na,1,2\nb,5,2\nc,3,4\nd,8,1\n  Total  ,,9\n", "", "`1` `5` `3` `8` Note: Dropped line 6"},
		{"x,y\n31.5,1204.5\n-2.25,1350.25\n28.5,998.75\n35.5,1500.5\n23.31,1263.5\n", "", "`31.5` `-2.25` `28.5` `35.5` Note: line 6"},
		{"x,y\n1,2\n2,5\n4,4\n4,2\n3,3\n", "", "`1` `2` `4` `4` `3`"},
		{"x,y\n7,0\n7,0\n7,0\n7,0\n7,0\n", "", "`7` `7` `7` `7` `7`"},
		{"x,rating\n1,good\n2,poor\n4,good\n4,poor\n3,average\n5,good\n2,average\n", "", "`1` `2` `4` `4` `3` `5` `2`"},
		{"firm,x\nBP,1\nEni,2\nTotal,3\nShell,9\n", "", "`1` `2` `3` `9`"},
		{"firm,x\nBP,1\nTotal,3\nEni,2\nShell,9\nTotal,15\n", "", "`1` `3` `2` `9` Note: Dropped line 6"},
		{"shop,x\na,1\nb,2\nTotal,3\nc,4\nd,1\nTotal,5\n", "", "Error: line 7 is labelled"},
		{"state,x\nND,1\nSD,5\n", "", "`1` `5`"},
	} {
		s.check(t)
	}
}

func TestLimits(t *testing.T) {
	var names, words strings.Builder
	for i := range maxColumns {
		fmt.Fprintf(&names, ",c%d", i)
		fmt.Fprintf(&words, "w%d\n", i)
	}
	for _, s := range []sample{
		{"x" + names.String() + "\n", "", "Error: the limit is 16384 columns"},
		{"x\n" + words.String(), "", "Error: the limit of 1000 categories"},
		{"x\n" + strings.Repeat("1", maxCell+1), "", "Error: the limit of 1000 bytes"},
		{"x\n1\n" + strings.Repeat("1", maxLine+1), "", "Error: line 3 is longer than the limit"},
		{"x\n1\n\"" + strings.Repeat("1234567890123456789\n", maxLine/19), "", "Error: line 3 opens a quote"},
	} {
		s.check(t)
	}
	if _, err := readX("x\n"+strings.Repeat("1\n", maxExactRows+1), Options{Exact: true}, false); err == nil {
		t.Error("too many rows for Exact were accepted")
	}
	for _, o := range []Options{{Decimal: "dot"}, {Dates: "ymd"}} {
		if o.Check() == nil {
			t.Errorf("%+v was accepted", o)
		}
	}
}

// A file of many batches and blocks keeps its values and lines, although only its last cell settles the decimal mark.
func TestLongFile(t *testing.T) {
	const rows = 30_000
	file := []byte("y;x\r\n")
	for i := range rows {
		y := strconv.Itoa(i)
		if i%7 == 0 {
			y = "NA"
		}
		file = fmt.Appendf(file, "%s;%d.%03d\r\n", y, 1+i/1000, i%1000)
	}
	table, err := readX(string(file)+"0,5;5\r\n", Options{}, false)
	if err != nil {
		t.Fatal(err)
	}
	if table.Dropped != rows/7+1 || table.Rows() != rows+1-table.Dropped {
		t.Fatalf("kept %d rows and dropped %d", table.Rows(), table.Dropped)
	}
	for row := range table.Rows() - 1 {
		i := table.Line(row) - 2
		if x, y := table.Columns[0].At(row), table.Columns[1].At(row); x != float64(1000+i) || y != float64(i) {
			t.Fatalf("line %d was read as x = %v, y = %v", i+2, x, y)
		}
	}
}

func TestReadError(t *testing.T) {
	broken := errors.New("the disk is gone")
	for _, rows := range []int{10, 3000} { // within the top of the file, and past it
		r := io.MultiReader(strings.NewReader("x,z\n"+strings.Repeat("1,"+strings.Repeat("z", 999)+"\n", rows)), iotest.ErrReader(broken))
		if _, err := Read(r, Options{}, func([]string) ([]Pick, error) { return []Pick{{}}, nil }); !errors.Is(err, broken) {
			t.Errorf("after %d rows: got %v", rows, err)
		}
	}
}

// Ordinary data is not taken for totals. Few rows of few digits are the likeliest to be.
func TestNoTotalsByChance(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		file := "x,y\n"
		for range 6 {
			file += fmt.Sprintf("%.1f,%.0f\n", 20+random.NormFloat64(), 170+8*random.NormFloat64())
		}
		if table, err := readX(file, Options{}, false); err != nil || table.Rows() != 6 {
			t.Fatalf("a row was lost from\n%s%v", file, err)
		}
	}
}

func TestFind(t *testing.T) {
	names := []string{"", "Temp (°C)", "gas price", "Größe", "sales"}
	for name, want := range map[string]string{
		"GRÖßE":     "3",
		"slaes":     `did you mean "sales"?`,
		"gas_price": `did you mean "gas price"?`,
		"temp":      `did you mean "Temp (°C)"?`,
		"z":         `the columns are "Temp (°C)", "gas price", "Größe" and "sales"`,
	} {
		j, err := Find(names, name, "column")
		if got := fmt.Sprint(j, err); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

// sameAsStrconv checks the short cut against the long way, whose value is strconv's.
func sameAsStrconv(t *testing.T, text string) {
	if x, f, proves, ok := parseBare(text); ok {
		if got, want := (cell{f, proves, x, ""}), parse(text); got != want {
			t.Fatalf("%q: the short cut gives %+v, and the long way %+v", text, got, want)
		}
	}
}

func TestParseBare(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 20_000 {
		text := strconv.FormatFloat(random.NormFloat64()*math.Pow10(random.IntN(12)), 'f', random.IntN(12), 64)
		sameAsStrconv(t, text)
		sameAsStrconv(t, strings.Replace(text, ".", ",", 1))
	}
}

func FuzzParseBare(f *testing.F) {
	for _, text := range []string{"1.250", "-0,125", "1.5e3", "123456789012345", "1."} {
		f.Add(text)
	}
	f.Fuzz(sameAsStrconv)
}

// Whatever the file, the reader refuses it in printable words, or gives a finite number for each row.
func FuzzRead(f *testing.F) {
	for _, s := range manual(f) {
		f.Add(s.file, s.with == "factor(x)")
	}
	f.Fuzz(func(t *testing.T, file string, factor bool) {
		table, err := readX(file, Options{Exact: true}, factor)
		if err != nil {
			if strings.ContainsFunc(err.Error(), func(r rune) bool { return r < ' ' }) {
				t.Fatalf("unsafe message %q", err)
			}
			return
		}
		c := table.Columns[0]
		for row, text := range texts(table) {
			if x := c.At(row); math.IsNaN(x) || math.IsInf(x, 0) || row > 0 && table.Line(row) <= table.Line(row-1) {
				t.Fatalf("row %d, on line %d, is %v", row, table.Line(row), x)
			}
			if c.Kind != Numbers {
				continue
			}
			if fraction, err := c.Exact(row); err == nil {
				if x, _ := fraction.Float64(); x != c.At(row) {
					t.Fatalf("row %d is %s, but exactly %v", row, text, fraction)
				}
			}
		}
	})
}

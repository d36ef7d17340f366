package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"example.com/regress/matrix/show"
)

func (d *Document) writeCSV(w io.Writer) error {
	if d.CSV == nil {
		return ErrNotOneTable
	}
	out := csv.NewWriter(w)
	var record []string
	for row := range d.CSV {
		record = record[:0]
		for _, cell := range row {
			record = append(record, csvCell(cell))
		}
		if err := out.Write(record); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

// csvCell writes numbers in full and NaN as an empty cell. Text that a
// spreadsheet would run as a formula gets the apostrophe that marks it as text.
func csvCell(cell any) string {
	switch cell := cell.(type) {
	case float64:
		if math.IsNaN(cell) {
			return ""
		}
		var buffer [32]byte
		return string(appendFloat(buffer[:0], cell))
	case int:
		return strconv.Itoa(cell)
	}
	text := show.Safe(fmt.Sprint(cell))
	if strings.IndexAny(strings.TrimSpace(text), "=+-@") == 0 {
		if _, err := strconv.ParseFloat(text, 64); err != nil {
			return "'" + text
		}
	}
	return text
}

// appendFloat appends the shortest decimal that reads back as x, with an exponent only where it helps.
func appendFloat(b []byte, x float64) []byte {
	if size := math.Abs(x); x == 0 || 1e-5 <= size && size < 1e16 {
		return strconv.AppendFloat(b, x, 'f', -1, 64)
	}
	return strconv.AppendFloat(b, x, 'e', -1, 64)
}

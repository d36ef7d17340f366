package report

import (
	"bufio"
	"encoding"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
)

// encoding/json refuses NaN, and indenting it puts each number of a matrix on
// a line of its own, so this file walks the value itself. It honours json tags,
// omitempty and embedded structs, and writes a *big.Rat as "7/6".

// An object is a JSON object whose keys keep their order.
type object []member

type member struct {
	key   string
	value any
}

func (d *Document) writeJSON(w *bufio.Writer) {
	var top object
	if d.JSON != nil {
		top = members(reflect.ValueOf(d.JSON()))
	} else {
		top = object{{"title", d.Title}, {"blocks", d.jsonBlocks()}}
	}
	if !slices.ContainsFunc(top, func(m member) bool { return m.key == "notes" }) {
		top = append(top, member{"notes", d.AllNotes()})
	}
	writeValue(w, top, "\n")
	w.WriteByte('\n')
}

func (d *Document) jsonBlocks() (blocks []object) {
	add := func(kind string, fields ...member) {
		blocks = append(blocks, append(object{{"type", kind}}, fields...))
	}
	for _, b := range d.blocks {
		switch b := b.(type) {
		case heading:
			add("heading", member{"level", b.level}, member{"text", b.text})
		case paragraph:
			add("paragraph", member{"text", b})
		case notes:
			add("notes", member{"items", b})
		case table:
			add("table", member{"rows", b})
		case preformatted:
			add("preformatted", member{"text", b})
		case equation:
			add("math", member{"formula", b.formula}, member{"values", b.values}, member{"latex", b.latex()})
		case pageBreak:
			add("page_break")
		}
	}
	return blocks
}

// members returns a struct's fields in their order, or a map's entries by key.
func members(v reflect.Value) (o object) {
	v = reflect.Indirect(v)
	if v.Kind() == reflect.Map {
		for key, value := range v.Seq2() {
			o = append(o, member{fmt.Sprint(key), value.Interface()})
		}
		slices.SortFunc(o, func(a, b member) int { return strings.Compare(a.key, b.key) })
		return o
	}
	for _, field := range reflect.VisibleFields(v.Type()) {
		value, err := v.FieldByIndexErr(field.Index) // fails within a nil embedded pointer
		key, option, _ := strings.Cut(field.Tag.Get("json"), ",")
		if err != nil || field.Anonymous || !field.IsExported() || key == "-" || option != "" && value.IsZero() {
			continue
		}
		if key == "" {
			key = field.Name
		}
		o = append(o, member{key, value.Interface()})
	}
	return o
}

// writeValue writes any value. newline is a line break and the present indentation.
func writeValue(w *bufio.Writer, value any, newline string) {
	v := reflect.ValueOf(value)
	if value == nil || v.Kind() == reflect.Pointer && v.IsNil() {
		w.WriteString("null")
		return
	}
	switch value := value.(type) {
	case object:
		writeList(w, "{}", len(value), newline, func(i int) {
			w.WriteString(quote(value[i].key) + ": ")
			writeValue(w, value[i].value, newline+"  ")
		})
		return
	case encoding.TextMarshaler:
		text, _ := value.MarshalText()
		w.WriteString(quote(string(text)))
		return
	}
	switch v.Kind() {
	case reflect.Pointer:
		writeValue(w, v.Elem().Interface(), newline)
	case reflect.Struct, reflect.Map:
		writeValue(w, members(v), newline)
	case reflect.Slice, reflect.Array:
		writeArray(w, v, newline)
	case reflect.String:
		w.WriteString(quote(v.String()))
	case reflect.Float64:
		writeFloat(w, v.Float())
	case reflect.Bool:
		fmt.Fprint(w, v.Bool())
	default:
		fmt.Fprintf(w, "%d", value)
	}
}

// writeArray writes numbers on one line, and anything else one to a line.
func writeArray(w *bufio.Writer, v reflect.Value, newline string) {
	switch v.Type().Elem().Kind() {
	case reflect.Float64:
		writeList(w, "[]", v.Len(), "", func(i int) { writeFloat(w, v.Index(i).Float()) })
	case reflect.Int:
		writeList(w, "[]", v.Len(), "", func(i int) { writeFloat(w, float64(v.Index(i).Int())) })
	default:
		writeList(w, "[]", v.Len(), newline, func(i int) { writeValue(w, v.Index(i).Interface(), newline+"  ") })
	}
}

// writeList writes n items between a pair of brackets, on one line if newline is "".
func writeList(w *bufio.Writer, brackets string, n int, newline string, item func(i int)) {
	w.WriteByte(brackets[0])
	for i := range n {
		if i > 0 {
			w.WriteByte(',')
		}
		if newline != "" {
			w.WriteString(newline + "  ")
		} else if i > 0 {
			w.WriteByte(' ')
		}
		item(i)
	}
	if n > 0 {
		w.WriteString(newline)
	}
	w.WriteByte(brackets[1])
}

func writeFloat(w *bufio.Writer, x float64) {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		w.WriteString("null")
		return
	}
	w.Write(appendFloat(w.AvailableBuffer(), x))
}

// quote returns a JSON string. It escapes all that is invisible, so that the text cannot steer a terminal.
func quote(text string) string {
	b := []byte{'"'}
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			b = append(b, '\\', byte(r))
		case unicode.IsGraphic(r):
			b = append(b, string(r)...)
		default:
			for _, unit := range utf16.AppendRune(nil, r) {
				b = fmt.Appendf(b, `\u%04x`, unit)
			}
		}
	}
	return string(append(b, '"'))
}

package report

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
)

// A Format is a way to write a document.
type Format string

// The formats, by the names that users give.
const (
	Text     Format = "text"
	Markdown Format = "markdown"
	HTML     Format = "html"
	JSON     Format = "json"
	CSV      Format = "csv"
)

// formats maps names and file extensions to formats.
var formats = map[string]Format{
	"text": Text, "txt": Text, "markdown": Markdown, "md": Markdown,
	"html": HTML, "htm": HTML, "json": JSON, "csv": CSV,
}

// ErrNotOneTable is the error for CSV of a document that has no CSV rows.
var ErrNotOneTable = errors.New("this result is not one table, so it has no CSV form: choose text, markdown, html or json")

// ParseFormat returns the format with the given name.
func ParseFormat(name string) (Format, error) {
	if f, ok := formats[strings.ToLower(name)]; ok {
		return f, nil
	}
	return "", fmt.Errorf("there is no format %q: choose text, markdown, html, json or csv", name)
}

// Write writes the document in the given format. It buffers its output.
func (d *Document) Write(w io.Writer, f Format) error {
	// A bufio.Writer keeps its first error for Flush, so the renderers need not check.
	out := bufio.NewWriterSize(w, 1<<16)
	switch f {
	case Markdown:
		d.writeBlocks(out, markdownBlock)
	case HTML:
		d.writeHTML(out)
	case JSON:
		d.writeJSON(out)
	case CSV:
		return d.writeCSV(out)
	default:
		d.writeBlocks(out, textBlock)
	}
	return out.Flush()
}

// writeBlocks writes the title and the blocks, with a blank line between each two.
func (d *Document) writeBlocks(w *bufio.Writer, render func(block any) string) {
	blocks, gap := d.blocks, ""
	if d.Title != "" {
		blocks = append([]any{heading{1, d.Title}}, blocks...)
	}
	for _, b := range blocks {
		if s := render(b); s != "" {
			w.WriteString(gap + strings.TrimRight(s, "\n") + "\n")
			gap = "\n"
		}
	}
}

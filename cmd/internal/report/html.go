package report

import (
	"bufio"
	_ "embed"
	"fmt"
	"html"
	"strings"

	"example.com/regress/matrix/show"
)

//go:embed style.css
var style string

const page = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%s</title>
<style>
%s</style>
</head>
<body>
<main>
`

func (d *Document) writeHTML(w *bufio.Writer) {
	fmt.Fprintf(w, page, escape(d.Title), style)
	d.writeBlocks(w, htmlBlock)
	w.WriteString("</main>\n</body>\n</html>\n")
}

func htmlBlock(block any) string {
	switch b := block.(type) {
	case heading:
		return element(fmt.Sprint("h", b.level), prose(b.text))
	case paragraph:
		return element("p", prose(string(b)))
	case notes:
		var items string
		for _, note := range b {
			items += element("li", prose(note)) + "\n"
		}
		return element("ul", "\n"+items)
	case table:
		return htmlTable(b)
	case preformatted:
		return element("pre", html.EscapeString(safeLines(string(b))))
	case equation:
		return b.mathML()
	case Figure:
		return element(`figure id="`+escape(b.ID)+`"`, "\n"+b.SVG()+element("figcaption", prose(b.Caption))+"\n")
	case pageBreak:
		return "<hr>"
	}
	return ""
}

func htmlTable(t table) string {
	var rows strings.Builder
	classes, tag := make([]string, len(t[0])), "th"
	for j := range classes {
		if show.Numeric(t, j) {
			classes[j] = ` class="number"`
		}
	}
	for _, row := range t {
		var cells string
		for j, cell := range row {
			if tag == "td" && classes[j] != "" {
				cell = strings.ReplaceAll(cell, "-", "−")
			}
			cells += element(tag+classes[j], prose(cell))
		}
		rows.WriteString(element("tr", cells) + "\n")
		tag = "td"
	}
	return element(`div class="table"`, element("table", "\n"+rows.String()))
}

func escape(text string) string { return html.EscapeString(show.Safe(text)) }

// typography lowers the one subscript of the book's that Unicode lacks, and keeps a short equation on one line.
var typography = strings.NewReplacer("SS_R", "SS<sub>R</sub>", " = ", "\u00a0=\u00a0")

func prose(text string) string { return typography.Replace(escape(text)) }

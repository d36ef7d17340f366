package report

import (
	"regexp"
	"strings"

	"example.com/regress/matrix/show"
)

func markdownBlock(block any) string {
	switch b := block.(type) {
	case heading:
		return strings.Repeat("#", b.level) + " " + markdown(b.text)
	case paragraph:
		return markdownLine(string(b))
	case notes:
		var s string
		for _, note := range b {
			s += "- " + markdownLine(note) + "\n"
		}
		return s
	case table:
		return markdownTable(b)
	case preformatted:
		return fenced("text", safeLines(string(b)))
	case equation:
		return fenced("math", b.latex())
	case Figure:
		if b.Text != nil {
			return fenced("text", safeLines(b.Text())) + "\n\n" + markdownLine(b.Caption)
		}
	case pageBreak:
		return "---"
	}
	return ""
}

func markdownTable(t table) string {
	var s strings.Builder
	for i, row := range t {
		for _, cell := range row {
			s.WriteString("| " + markdown(cell) + " ")
		}
		s.WriteString("|\n")
		if i == 0 {
			for j := range row {
				s.WriteString(map[bool]string{false: "| :-- ", true: "| --: "}[show.Numeric(t, j)])
			}
			s.WriteString("|\n")
		}
	}
	return s.String()
}

// fenced puts text in a fence longer than any run of backquotes within it.
func fenced(language, text string) string {
	fence := "```"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence + language + "\n" + text + "\n" + fence
}

// GitHub finds maths after it has removed backslashes, so a dollar needs a span as well.
var markdownSpecials = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "|", `\|`, "~", `\~`, "#", `\#`,
	"<", "&lt;", ">", "&gt;", "&", "&amp;", "$", `<span>\$</span>`,
)

func markdown(text string) string { return markdownSpecials.Replace(show.Safe(text)) }

var listMarker = regexp.MustCompile(`^(\d*)([.)]( |$)|[+=-])`)

// markdownLine escapes text that starts a line, where "1. " or "-" would start a list.
func markdownLine(text string) string {
	return listMarker.ReplaceAllString(strings.TrimSpace(markdown(text)), `$1\$2`)
}

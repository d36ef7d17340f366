package main

import (
	"cmp"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"example.com/regress/cmd/internal/report"
	"example.com/regress/docs/data"
)

var dataVerb = verb{
	name: "data", arguments: "[NAME]",
	summary: "list the example data sets, or print one",
	about: "List the example data sets, or print one as CSV. With --format text, an example comes with its formula " +
		"and its source.",
	examples: []string{"data", "data five", "data supermarket --format text"},
	define: func(c *call) action {
		return func(args []string) (*report.Document, error) {
			switch len(args) {
			case 0:
				return listExamples(), nil
			case 1:
				set, ok := data.Find(args[0])
				if !ok {
					return nil, usagef("there is no example called %q: regress data lists them", args[0])
				}
				c.format = cmp.Or(c.format, report.CSV)
				return showExample(set)
			}
			return nil, errArguments
		}
	},
}

func listExamples() *report.Document {
	doc := &report.Document{JSON: func() any { return map[string]any{"sets": data.Sets()} }}
	rows := [][]string{{"name", "about"}}
	for _, set := range data.Sets() {
		rows = append(rows, []string{set.Name, set.About})
	}
	doc.Table(rows)
	doc.Paragraph("Fit one with regress fit NAME. See its rows, formula and source with regress data NAME --format text.")
	doc.CSV = slices.Values(typed(rows))
	return doc
}

func showExample(set data.Set) (*report.Document, error) {
	rows, err := csv.NewReader(strings.NewReader(set.CSV())).ReadAll()
	if err != nil {
		return nil, err
	}
	doc := &report.Document{Title: set.Name, CSV: slices.Values(typed(rows))}
	doc.JSON = func() any {
		return struct {
			data.Set
			Columns []string `json:"columns"`
			Rows    [][]any  `json:"rows"`
		}{set, rows[0], typed(rows[1:])}
	}
	doc.Paragraph(set.About + ".")
	doc.Paragraph("Formula: " + set.Formula)
	doc.Paragraph("Source: " + set.Source)
	doc.Table(rows)
	return doc, nil
}

// typed returns the cells with each number as a float64.
func typed(rows [][]string) [][]any {
	values := make([][]any, len(rows))
	for i, row := range rows {
		for _, cell := range row {
			if x, err := strconv.ParseFloat(cell, 64); err == nil {
				values[i] = append(values[i], x)
			} else {
				values[i] = append(values[i], cell)
			}
		}
	}
	return values
}

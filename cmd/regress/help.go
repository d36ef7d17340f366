package main

import (
	"flag"
	"fmt"
	"strings"

	"example.com/regress/cmd/internal/table"
	"example.com/regress/matrix/show"
)

func findVerb(name string) (verb, error) {
	var names []string
	for _, v := range verbs() {
		names = append(names, v.name)
	}
	i, err := table.Find(names, name, "verb")
	if err != nil {
		return verb{}, usageError{err}
	}
	return verbs()[i], nil
}

// overview prints the verbs, and an example of each.
func (c *call) overview() error {
	var list, examples strings.Builder
	for _, v := range verbs() {
		fmt.Fprintf(&list, "  %-38s%s\n", v.name+" "+v.arguments, v.summary)
		fmt.Fprintf(&examples, "  regress %s\n", v.examples[0])
	}
	_, err := fmt.Fprintf(c.stdout, `regress fits linear regressions, and shows how they work.

%s
DATA is a file, - for standard input, or the name of an example, which brings its own formula.
FORMULA is as in R, and needs quotes: 'sales ~ temp + log(price)'.

Examples:
%s
For a verb's flags and more examples: regress help VERB
`, &list, &examples)
	return err
}

// help prints what a verb does, its flags and its examples.
func (c *call) help(v verb) error {
	var flags strings.Builder
	c.flags.VisitAll(func(f *flag.Flag) {
		placeholder, usage := flag.UnquoteUsage(f)
		fmt.Fprintf(&flags, "  %-18s%s\n", dashed(f.Name)+" "+placeholder, usage)
	})
	_, err := fmt.Fprintf(c.stdout, "%s\n\n%s\n\nFlags, which may stand anywhere:\n%s\nExamples:\n  regress %s\n",
		strings.TrimSpace("regress "+v.name+" "+v.arguments), show.Wrap(v.about), &flags, strings.Join(v.examples, "\n  regress "))
	return err
}

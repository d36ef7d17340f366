package main

import (
	"strings"

	"example.com/regress/cmd/internal/formula"
	"example.com/regress/cmd/internal/lesson"
	"example.com/regress/cmd/internal/report"
)

var explainVerb = verb{
	name: "explain", arguments: "DATA FORMULA",
	summary: "the derivation, step by step, on these numbers",
	about: "Replay the book's steps on this data: each formula, the formula with these numbers in it, the result and " +
		"what it means. Chapters 1 to 5 are shown as far as they suit the model. Chapter 6, the factorisations at " +
		"work, and chapter 7, the distributions, are shown when --step asks. An HTML page adds the pictures.",
	examples: []string{
		"explain five --exact",
		"explain recipe --step 4 --at 'sugar=110,butter=120,temp=190'",
		"explain longley --step 6.6",
		"explain supermarket --step 5 --format markdown",
	},
	define: func(c *call) action {
		c.modelFlags()
		c.exactFlag()
		at := c.atFlag()
		c.flags.Lookup("at").Usage = "predict at a `POINT` such as 'temp=31,gas=3.4'"
		var steps []string
		c.flags.Func("step", "show only `STEPS`: a chapter (3), a step (3.4) or a list (2.4,3)", func(s string) error {
			for name := range strings.SplitSeq(s, ",") {
				name = strings.TrimSpace(name)
				if err := lesson.CheckStep(name); err != nil {
					return err
				}
				steps = append(steps, name)
			}
			return nil
		})
		return func(args []string) (*report.Document, error) {
			if len(*at) > 1 {
				return nil, usagef("a lesson works through one --at: use regress predict for several points")
			}
			problem, _, err := c.problem(args, 0)
			if err != nil {
				return nil, err
			}
			var point *formula.Points
			if len(*at) == 1 {
				if point, err = problem.Data.At(*at...); err != nil {
					return nil, err
				}
			}
			doc, err := problem.Explain(point, steps...)
			return doc, inFile(problem.Source, err)
		}
	},
}

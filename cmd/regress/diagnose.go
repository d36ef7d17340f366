package main

import "example.com/regress/cmd/internal/report"

var diagnoseVerb = verb{
	name: "diagnose", arguments: "DATA FORMULA",
	summary: "outliers, leverage, influence and variance inflation",
	about: "Look for rows and predictors that the fit leans on too much. The text names what deserves a look, by its " +
		"line in the file. JSON and CSV have every row, and HTML has the pictures.",
	examples: []string{
		"diagnose duncan",
		"diagnose anscombe 'y3 ~ x3'",
		"diagnose hald --format csv",
	},
	define: func(c *call) action {
		c.modelFlags()
		return func(args []string) (*report.Document, error) {
			problem, _, err := c.fit(args, 0)
			if err != nil {
				return nil, err
			}
			return problem.Diagnose(), nil
		}
	},
}

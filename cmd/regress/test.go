package main

import "example.com/regress/cmd/internal/report"

var testVerb = verb{
	name: "test", arguments: "DATA FORMULA [HYPOTHESIS...]",
	summary: "any linear hypothesis, or else each term",
	about: "Test equations in the names of the coefficients, all together, by an F test. With no hypothesis, test " +
		"each term by type II: after all the terms that do not contain it. Several responses get the four " +
		"multivariate tests, and each response's own F.",
	examples: []string{
		"test hald 'y ~ .' 'x1 = x2' '2*x3 + x4 = 1'",
		"test iris 'sepal_length ~ species * petal_width'",
		"test supermarket 'gas = 0'",
	},
	define: func(c *call) action {
		c.modelFlags()
		return func(args []string) (*report.Document, error) {
			problem, equations, err := c.fit(args, len(args))
			if err != nil {
				return nil, err
			}
			return problem.Test(equations)
		}
	},
}

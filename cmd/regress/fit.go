package main

import "example.com/regress/cmd/internal/report"

var fitVerb = verb{
	name: "fit", arguments: "DATA FORMULA",
	summary: "coefficients, tests and R², for one response or several",
	about: "Fit the model by least squares. Each response gets its coefficients with their standard errors, t tests " +
		"and intervals, R² and the analysis of variance. Several responses also get Σ̂, the canonical correlations " +
		"and the four multivariate tests.",
	examples: []string{
		"fit supermarket",
		"fit hald 'y ~ . - x3' --level 0.9",
		"fit iris 'sepal_length ~ species * petal_width'",
		"fit five 'y ~ x + w' --exact",
	},
	define: func(c *call) action {
		c.modelFlags()
		c.exactFlag()
		return func(args []string) (*report.Document, error) {
			problem, _, err := c.fit(args, 0)
			if err != nil {
				return nil, err
			}
			return problem.Fit(), nil
		}
	},
}

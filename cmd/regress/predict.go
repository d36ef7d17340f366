package main

import (
	"io"

	"example.com/regress/cmd/internal/formula"
	"example.com/regress/cmd/internal/report"
)

var predictVerb = verb{
	name: "predict", arguments: "DATA FORMULA [NEW]",
	summary: "the response at new points, with intervals",
	about: "Predict at each row of the file NEW, whose columns are matched by name, or at the points given by --at. " +
		"There is one interval for the mean response, and a wider one for a new observation. Several responses also " +
		"get intervals that hold for all of them at once.",
	examples: []string{
		"predict supermarket --at 'temp=31,tornado=20,gas=3.4'",
		"predict five 'y ~ x' --at x=2.5 --at x=10",
		"predict hald 'y ~ x1 + x2' hald --format csv",
	},
	define: func(c *call) action {
		c.modelFlags()
		at := c.atFlag()
		return func(args []string) (*report.Document, error) {
			problem, files, err := c.fit(args, 1)
			if err != nil {
				return nil, err
			}
			var points *formula.Points
			switch {
			case (len(files) > 0) == (len(*at) > 0):
				err = usagef("say where to predict, in one of two ways: a file of new rows, or --at 'name=value,name=value'")
			case len(files) == 0:
				points, err = problem.Data.At(*at...)
			case files[0] == "-" && args[0] == "-":
				err = usagef("standard input cannot be both DATA and NEW: put one of them in a file")
			default:
				err = c.read(files[0], func(r io.Reader) (err error) {
					points, err = problem.Data.NewRows(r)
					return err
				})
			}
			if err != nil {
				return nil, err
			}
			return problem.Predict(points)
		}
	},
}

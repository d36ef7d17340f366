package main

import (
	"example.com/regress/cmd/internal/exercise"
	"example.com/regress/cmd/internal/report"
)

var exerciseVerb = verb{
	name: "exercise", arguments: "TOPIC",
	summary: "a problem to do by hand, and its solution",
	about: "Set a problem that can be done with a pencil. The same seed always gives the same problem, so a key can be " +
		"written at any time. With no TOPIC, list them.",
	examples: []string{
		"exercise simple",
		"exercise t-test --seed 7 --solution",
		"exercise cholesky --count 30",
		"exercise cholesky --count 30 --key",
	},
	define: func(c *call) action {
		seed, count := uint64(1), 1
		wholeFlag(c, &seed, "seed", 0, maxSeed, "the same `N` gives the same problem (1)")
		wholeFlag(c, &count, "count", 1, exercise.MaxCount, "set `N` different problems, one to a page")
		solution := c.flags.Bool("solution", false, "add the worked solutions, after all the problems")
		key := c.flags.Bool("key", false, "write the answers in place of the problems; with --solution, the working too")
		return func(args []string) (*report.Document, error) {
			switch len(args) {
			case 0:
				return exercise.List(), nil
			case 1:
				set, err := exercise.New(args[0], seed, count)
				if err != nil {
					return nil, usageError{err}
				}
				return set.Document(!*key, *key || *solution, *solution)
			}
			return nil, errArguments
		}
	},
}

package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strconv"

	"example.com/regress/cmd/internal/formula"
	"example.com/regress/cmd/internal/report"
	"example.com/regress/cmd/internal/simulate"
)

var simulateVerb = verb{
	name: "simulate", arguments: "THEOREM [DATA FORMULA]",
	summary: "a theorem, on thousands of samples",
	about: "Hold X fixed, draw thousands of samples from a known β and σ, refit each, and compare what happened with " +
		"what the theorem predicts. The truth is built in, or is the fit of DATA. With no THEOREM, list them.",
	examples: []string{
		"simulate unbiased",
		"simulate 4.2 --break heavy",
		"simulate t-law --break skewed --rows 1000",
		"simulate coverage stackloss --break unequal",
	},
	define: func(c *call) action {
		o := simulate.Options{Runs: 10_000, Seed: 1}
		c.fileFlags()
		wholeFlag(c, &o.Runs, "runs", simulate.MinRuns, simulate.MaxRuns, "draw `N` samples (10000)")
		wholeFlag(c, &o.Rows, "rows", 1, simulate.MaxRows, "repeat or thin the design's rows to make `N`")
		wholeFlag(c, &o.Seed, "seed", 0, maxSeed, "the same `N` gives the same samples (1)")
		c.flags.StringVar(&o.Break, "break", "", "break an assumption: `NAME` is skewed, heavy, unequal, correlated or omitted")
		return func(args []string) (*report.Document, error) {
			if len(args) == 0 {
				return simulate.List(), nil
			}
			s, err := simulate.New(args[0], o)
			if err != nil {
				return nil, usageError{err}
			}
			var data *formula.Data
			if len(args) > 1 {
				problem, _, err := c.problem(args[1:], 0)
				if err != nil {
					return nil, err
				}
				data = problem.Data
			}
			return c.simulate(s, data)
		}
	},
}

// simulate runs until it is done or interrupted, and shows its progress meanwhile.
func (c *call) simulate(s *simulate.Simulation, data *formula.Data) (*report.Document, error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	status := c.newProgress()
	defer status.clear()
	doc, err := s.Run(ctx, data, func(done int) { status.show("%d of %d runs", done, s.Runs) })
	switch {
	case ctx.Err() != nil:
		return nil, errors.New("interrupted: for a shorter wait, lower --runs or --rows")
	case errors.As(err, new(simulate.SizeError)):
		return nil, usageError{err}
	}
	return doc, err
}

const maxSeed = 1e18

// wholeFlag declares a flag whose value is a whole number within limits.
func wholeFlag[T int | uint64](c *call, value *T, name string, least, most T, usage string) {
	c.flags.Func(name, usage, func(s string) error {
		n, err := strconv.ParseUint(s, 10, 64)
		if err != nil || n < uint64(least) || n > uint64(most) {
			return fmt.Errorf("give a whole number from %d to %d", least, most)
		}
		*value = T(n)
		return nil
	})
}

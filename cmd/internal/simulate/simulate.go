// Package simulate shows a theorem happening. It holds X fixed, draws thousands of samples from a known β and
// σ, refits each, and puts what the theorem predicts beside what the samples did.
//
//	theorems.go   the table of theorems, and the assumptions that each one uses
//	moments.go    the experiments that need no normal errors
//	laws.go       those of chapter 4
//	several.go    those of chapter 5
//	truth.go      the model that samples are drawn from
//	breaks.go     the ways to break an assumption
//	findings.go   the checks and pictures that an experiment makes
//	document.go   the page, with its verdict
package simulate

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/regress/cmd/internal/formula"
	"example.com/regress/cmd/internal/report"
	"example.com/regress/ols/sample"
)

// The limits of a simulation. Its work is runs × rows × coefficients, and the most takes a few minutes.
const (
	MinRuns, MaxRuns = 100, 1_000_000
	MaxRows          = 1_000_000
	maxWork          = 10e9
)

// A SizeError says that the runs or the rows that were asked for do not suit the model.
type SizeError struct{ error }

// falseAlarm is the most that the chance can be of a verdict against a theorem whose assumptions hold.
const falseAlarm = 0.001

// Options say how to simulate.
type Options struct {
	Runs  int // from MinRuns to MaxRuns
	Rows  int // up to MaxRows, or 0 for as many as the design has
	Seed  uint64
	Break string // the assumption to break, or "" for none
}

// A Simulation is a theorem, with its options.
type Simulation struct {
	Options
	theorem theorem
	broken  *breakage // nil if the assumptions hold
}

// New returns the simulation of the theorem with the given word or step number. An error is a wrong call,
// whatever the data.
func New(name string, o Options) (*Simulation, error) {
	broken, err := findBreakage(o.Break)
	if err != nil {
		return nil, err
	}
	var known []string
	for _, th := range theorems {
		if name == th.step || strings.EqualFold(name, th.word) {
			return &Simulation{o, th, broken}, nil
		}
		known = append(known, th.word+" ("+th.step+")")
	}
	return nil, fmt.Errorf("there is no theorem %q to simulate: choose from %s", name, strings.Join(known, ", "))
}

// Run draws the samples from the fit of data, or from a built-in model if data is nil. It stops when ctx is
// done. Unless progress is nil, it is told how many runs are finished.
func (s *Simulation) Run(ctx context.Context, data *formula.Data, progress func(done int)) (*report.Document, error) {
	f, err := s.run(ctx, data, progress)
	if err != nil {
		return nil, err
	}
	return s.document(f), nil
}

func (s *Simulation) run(ctx context.Context, data *formula.Data, progress func(done int)) (*findings, error) {
	t, err := s.truth(data)
	if err != nil {
		return nil, err
	}
	e, err := s.theorem.experiment(t)
	if err != nil {
		return nil, err
	}
	columns, err := sample.RunContext(ctx, s.Runs, s.Seed, e.measure, progress)
	if err != nil {
		return nil, err
	}
	f := &findings{truth: t}
	e.judge(columns, f)
	return f, nil
}

// An experiment has two halves. One measures a sample. The other is given a column for each thing measured,
// with an entry for each run, and judges them.
type experiment struct {
	measure sample.Experiment
	judge   func(columns [][]float64, f *findings)
}

// List returns the table of the theorems, and that of the assumptions that can be broken.
func List() *report.Document {
	d := &report.Document{Title: "Theorems to simulate"}
	rows, records := [][]string{{"Theorem", "Step", "Claim"}}, [][]any{{"theorem", "step", "claim"}}
	for _, th := range theorems {
		rows = append(rows, []string{th.word, th.step, th.title})
		records = append(records, []any{th.word, th.step, th.title})
	}
	d.Table(rows)
	d.CSV = slices.Values(records)
	d.Paragraph("Name a theorem by its word or its step. To see whether it survives, break an assumption:")
	breaks := [][]string{{"--break", "Assumption broken"}}
	for _, b := range breakages {
		breaks = append(breaks, []string{b.name, b.assumption})
	}
	d.Table(breaks)
	d.Preformatted("regress simulate unbiased\nregress simulate 4.2 --break heavy\nregress simulate coverage stackloss")
	return d
}

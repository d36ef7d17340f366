package matrixtest

import "example.com/regress/matrix/show"

// Runs is how many samples a simulated proof draws: enough to tell 3 degrees of freedom from 4.
const Runs = 10_000

// falseAlarm is the chance that a simulation rejects one true claim.
const falseAlarm = 0.001

// A Check is a Check of package ols/sample: what a claim predicts, beside what the samples did.
type Check = struct{ Predicted, Observed, Error, P float64 }

// A Simulation is a table of claims, true and false, that are all judged by one rule.
type Simulation struct {
	board *Board
	rows  [][]string
}

// Simulation opens a table of claims about Runs samples.
func (b *Board) Simulation() *Simulation {
	return &Simulation{b, [][]string{{"claim", "predicted", "observed", "P", "verdict"}}}
}

// Confirms asserts that the samples agree with a claim.
func (s *Simulation) Confirms(claim string, check Check) *Simulation {
	s.board.t.Helper()
	return s.judge(claim, check, check.P > falseAlarm, "stands")
}

// Rejects asserts that the samples contradict a wrong claim, which shows that the check can fail.
func (s *Simulation) Rejects(claim string, check Check) *Simulation {
	s.board.t.Helper()
	return s.judge(claim, check, check.P <= falseAlarm, "rejected")
}

func (s *Simulation) judge(claim string, check Check, asExpected bool, verdict string) *Simulation {
	s.board.t.Helper()
	if !asExpected {
		s.board.fail("the verdict on %q should be %q, but the check gave %+v", claim, verdict, check)
	}
	s.rows = append(s.rows, []string{claim, show.Fixed(check.Predicted, 3), show.Fixed(check.Observed, 3), show.P(check.P), verdict})
	return s
}

// Show writes the table, and says how to read it.
func (s *Simulation) Show() {
	s.board.Table(s.rows)
	s.board.Kind("simulation, of %d seeded samples. P is the chance of so wide a gap if the claim is true. A claim "+
		"is rejected when P ≤ %g, the false-alarm level. For a distribution (~), the figures are the share of "+
		"samples below a quantile, at the worst of eleven, and P allows for all eleven.", Runs, falseAlarm)
}

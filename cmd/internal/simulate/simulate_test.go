package simulate

import (
	"context"
	"errors"
	"flag"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/regress/cmd/internal/formula"
	"example.com/regress/cmd/internal/report"
	"example.com/regress/cmd/internal/table"
	"example.com/regress/docs/data"
	"example.com/regress/ols/sample"
)

var (
	seeds = flag.Int("seeds", 6, "how many seeds TestFalseAlarms gives each theorem")
	runs  = flag.Int("runs", 300, "how many runs the tests of true theorems draw")
)

func simulation(t testing.TB, name string, o Options) *Simulation {
	t.Helper()
	s, err := New(name, o)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func find(t testing.TB, name string, o Options, d *formula.Data) *findings {
	t.Helper()
	f, err := simulation(t, name, o).run(t.Context(), d, nil)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return f
}

// read applies a formula to an example, or to the text of a file.
func read(t *testing.T, text, model string) *formula.Data {
	t.Helper()
	if set, ok := data.Find(text); ok {
		text = set.CSV()
	}
	d, err := must(formula.Parse(model)).Read(strings.NewReader(text), table.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// If the verdicts are calibrated, a theorem's combined p is below any α for at most a share α of the seeds.
// For the full measurement: go test ./cmd/internal/simulate -run FalseAlarms -v -seeds 300 -runs 10000
func TestFalseAlarms(t *testing.T) {
	var all []float64
	for i, th := range theorems {
		var p []float64
		for seed := range *seeds {
			f := find(t, th.step, Options{Runs: *runs, Seed: uint64(i**seeds + seed)}, nil)
			p = append(p, sample.Worst(f.claims...).P)
		}
		t.Logf("step %s: of %d seeds, %.0f have p < 0.05 and %.0f are contradicted", th.step, *seeds,
			float64(*seeds)*sample.Share(below(p, 0.05), 0.05).Observed,
			float64(*seeds)*sample.Share(below(p, falseAlarm), falseAlarm).Observed)
		atMost(t, th.step, p, falseAlarm)
		all = append(all, p...)
	}
	atMost(t, "all steps", all, 0.05)
}

func atMost(t *testing.T, name string, p []float64, α float64) {
	t.Helper()
	if c := sample.Share(below(p, α), α); slices.ContainsFunc(p, math.IsNaN) || c.Observed > α && !sample.Hold(0.001, c) {
		t.Errorf("%s: p < %v for a share %v of the seeds", name, α, c.Observed)
	}
}

func TestATheoremSurvivesWhatItDoesNotAssume(t *testing.T) {
	for _, th := range theorems {
		for _, b := range breakages {
			if th.uses&b.breaks == 0 && !find(t, th.step, Options{Runs: 1000, Seed: 1, Break: b.name}, nil).holds() {
				t.Errorf("step %s does not survive --break %s", th.step, b.name)
			}
		}
	}
}

func (f *findings) row(t *testing.T, quantity string) row {
	t.Helper()
	i := slices.IndexFunc(f.rows, func(r row) bool { return strings.Contains(r.Quantity, quantity) })
	if i < 0 {
		t.Fatalf("no row for %q in %v", quantity, f.rows)
	}
	return f.rows[i]
}

func TestEffectsOfBrokenAssumptions(t *testing.T) {
	for _, c := range []struct {
		effect, theorem, broken string
		rows                    int
		holds                   bool
		quantity                string
		least, most             float64 // for what is observed of it
	}{
		{"unequal variance leaves B unbiased", "3.2", "unequal", 0, true, "B₁", 1.98, 2.02},
		{"and ruins coverage", "4.6", "unequal", 0, false, "β₁", 0.5, 0.85},
		{"at any n", "4.6", "unequal", 100, false, "β₁", 0.5, 0.85},
		{"and lets a rival beat B₁'s 0.16", "3.5", "unequal", 0, false, "variance of the rival", 0.09, 0.11},
		{"heavy tails spoil the χ² law", "4.2", "heavy", 0, false, "variance", 30, 100},
		// The variance is near (kurtosis − 1)·n = 15.5n, where χ² has 2n.
		{"for good", "4.2", "heavy", 100, false, "variance", 1300, 1700},
		{"skew correlates SS_R with B₀", "4.3", "skewed", 0, false, "with B₀", 0.2, 0.6},
		{"and bends the t law", "4.4", "skewed", 0, false, "T₀", 0, 1},
		{"which recovers", "4.4", "skewed", 1000, true, "T₀", 0, 1},
		// An exponential error is never 1.96 sd below its mean.
		{"while prediction intervals do not", "4.8", "skewed", 200, false, "falls below", 0, 0.001},
		{"correlated errors ruin coverage", "4.6", "correlated", 100, false, "β₁", 0.5, 0.8},
		// The bias is 0.8σ/sd(x) = 0.8·2/√8.
		{"an omitted predictor biases B₁", "3.2", "omitted", 0, false, "B₁", 2.555, 2.576},
		{"by as much as step 3.8 says", "3.8", "", 0, true, "z correlated: bias of B₁", 0.555, 0.576},
		{"but only if it is correlated", "3.8", "", 0, true, "z uncorrelated: bias of B₁", -0.01, 0.01},
	} {
		if testing.Short() && c.rows > 0 {
			continue
		}
		f := find(t, c.theorem, Options{Runs: 10_000, Seed: 1, Rows: c.rows, Break: c.broken}, nil)
		if got := f.row(t, c.quantity).Observed; f.holds() != c.holds || got < c.least || got > c.most {
			t.Errorf("%s: holds is %v, and %s is %v", c.effect, f.holds(), c.quantity, got)
		}
	}
}

func TestRoysBoundRejectsTooOften(t *testing.T) {
	f := find(t, "5.9", Options{Runs: 1000, Seed: 1}, nil)
	if roy := f.row(t, "Roy"); !f.holds() || math.Abs(roy.Observed-0.36) > 3*roy.Error {
		t.Errorf("holds is %v, and Roy has %+v", f.holds(), roy)
	}
}

func TestTheoremsHoldOnOtherData(t *testing.T) {
	for _, c := range [][2]string{
		{"longley", "y ~ ."},
		{"five", "cbind(y, y2) ~ x + w"},
		{"five", "y ~ x + w + x^2"}, // one degree of freedom
		{"frets", "cbind(l1, b1) ~ l2 + b2 - 1"},
		{"skulls", "cbind(basal, occ, max) ~ location"},
	} {
		d := read(t, c[0], c[1])
		for _, th := range theorems {
			if th.several && len(d.Responses) == 1 || !d.Intercept && (th.step == "2.8" || th.step == "5.8") {
				continue
			}
			// There are some sixty verdicts here, so each gets a smaller part of the false-alarm level.
			if f := find(t, th.step, Options{Runs: *runs, Seed: 1}, d); !sample.Hold(falseAlarm/60, f.claims...) {
				t.Errorf("step %s on %v: %+v", th.step, c, f.rows)
			}
		}
	}
}

func TestLevelIsClaimedOnlyWhereFIsExact(t *testing.T) {
	for model, want := range map[string]int{"~ chins": 5, "~ chins + situps": 2, "~ chins + situps + jumps": 1} {
		f := find(t, "5.9", Options{Runs: 100}, read(t, "linnerud", "cbind(weight, waist, pulse)"+model))
		if len(f.claims) != want {
			t.Errorf("%s: %d claims, want %d", model, len(f.claims), want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		theorem, data, model string
		rows                 int
		want                 string
	}{
		{"3.2", "wampler1", "y ~ x + x^2 + x^3 + x^4 + x^5", 0, "perfect"},
		{"3.2", "x,y\n1,2\n2,5\n", "y ~ x", 0, "0 degrees of freedom"},
		{"3.2", "x,y\n1,2e90\n2,5e90\n3,1e90\n", "y ~ x", 0, "rescale"},
		{"3.2", "five", "y ~ 1", 0, "no predictor"},
		{"2.8", "five", "y ~ x - 1", 0, "intercept"},
		{"5.6", "five", "y ~ x", 0, "several responses"},
		{"5.9", "five", "cbind(y, y2) ~ x + w + x^2", 0, "1 degree of freedom"},
		{"5.9", "five", "cbind(y, I(2*y + x)) ~ x", 0, "singular"},
		{"3.2", "five", "y ~ x", 2, "give 3 or more"},
		{"3.2", "x,y\n0,1\n0,2\n0,4\n0,3\n1,5\n", "y ~ x", 3, "thins the design"},
		{"3.2", "five", "y ~ x", MaxRows, "past the limit"},
	} {
		s := simulation(t, c.theorem, Options{Runs: 10_000, Rows: c.rows})
		if _, err := s.Run(t.Context(), read(t, c.data, c.model), nil); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%v: got error %v", c, err)
		}
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := simulation(t, "3.2", Options{Runs: MaxRuns}).Run(ctx, nil, func(int) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got error %v", err)
	}
}

func TestEveryFormatOnAnyCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, th := range theorems {
		var pages [2]strings.Builder
		for i, cores := range []int{1, 3} {
			runtime.GOMAXPROCS(cores)
			doc := must(simulation(t, th.word, Options{Runs: 200, Break: "heavy"}).Run(t.Context(), nil, nil))
			for _, format := range []report.Format{report.Text, report.Markdown, report.HTML, report.JSON, report.CSV} {
				if err := doc.Write(&pages[i], format); err != nil {
					t.Fatal(err)
				}
			}
		}
		if page := pages[0].String(); page != pages[1].String() || strings.Contains(page, "NaN") || strings.Contains(page, "%!") {
			t.Errorf("%s differs on three cores, or is garbled:\n%s", th.word, page)
		}
	}
}

func BenchmarkTheorems(b *testing.B) {
	for _, th := range theorems {
		b.Run(th.word, func(b *testing.B) {
			for b.Loop() {
				find(b, th.word, Options{Runs: 10_000}, nil)
			}
		})
	}
}

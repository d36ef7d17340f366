// Package sample shows a theorem happening: it draws many samples from a known model, and checks what they
// did against what the theorem predicts. The simulated proofs and regress simulate are both written on it.
//
//	errors.go  draws errors, which keep the assumptions or break one
//	run.go     repeats an experiment, on every core
//	check.go   compares the runs with a prediction, at a stated false-alarm level
package sample

import (
	"context"
	"encoding/binary"
	"math/rand/v2"
	"sync"

	"example.com/regress/matrix"
)

// An Experiment draws one sample and returns its statistics, as many each time. It is called from several
// goroutines at once, and must take all its chance from random.
type Experiment func(random *rand.Rand) []float64

// Run repeats an experiment, and returns a column for each statistic, with an entry for each run.
func Run(runs int, seed uint64, experiment Experiment) [][]float64 {
	columns, _ := RunContext(context.Background(), runs, seed, experiment, nil) // only cancelling is an error
	return columns
}

// batch is how many runs share a generator. Work is split by this size and never by the number of cores, so
// a seed gives the same columns on any of them.
const batch = 50

// batchWork is a low guess at how many numbers a batch reads: enough to be worth a core.
const batchWork = 100 * batch

// RunContext is Run, except that it stops with ctx's error when ctx is done. Unless progress is nil, it is
// told how many runs are finished, by one goroutine at a time.
func RunContext(ctx context.Context, runs int, seed uint64, experiment Experiment, progress func(done int)) ([][]float64, error) {
	columns := make([][]float64, len(experiment(generator(seed, 0))))
	for j := range columns {
		columns[j] = make([]float64, runs)
	}
	var counter sync.Mutex
	done := 0
	matrix.InParallel((runs+batch-1)/batch, batchWork, func(b int) {
		first, end := b*batch, min((b+1)*batch, runs)
		random := generator(seed, first)
		for run := first; run < end && ctx.Err() == nil; run++ {
			for j, statistic := range experiment(random) {
				columns[j][run] = statistic
			}
		}
		if ctx.Err() != nil {
			return
		}
		counter.Lock()
		defer counter.Unlock()
		if done += end - first; progress != nil {
			progress(done)
		}
	})
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return columns, nil
}

// generator returns the random numbers of the batch that starts at the given run. ChaCha8 gives unrelated
// streams even for keys that differ in one bit.
func generator(seed uint64, first int) *rand.Rand {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[0:], seed)
	binary.LittleEndian.PutUint64(key[8:], uint64(first))
	return rand.New(rand.NewChaCha8(key))
}

// Indicator returns 1 if an event happened and 0 if not: the statistic that [Share] takes.
func Indicator(happened bool) float64 {
	if happened {
		return 1
	}
	return 0
}

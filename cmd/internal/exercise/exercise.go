// Package exercise sets problems that can be done with a pencil, and solves them with the code of explain.
//
// Random data seldom has tidy answers, so each problem is built backwards from them. Only whole numbers are
// drawn, and so a seed gives the same problem on every machine.
//
//	topics.go    the table of topics
//	data.go      data sets with a chosen fit
//	fits.go      the problems of chapters 1 to 4
//	several.go   those of chapter 5
//	factors.go   those of chapter 6
//	document.go  sheets and keys
package exercise

import (
	"fmt"
	"hash/fnv"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/regress/cmd/internal/report"
	"example.com/regress/matrix/exact"
)

// MaxCount is the most problems in a set. Every topic has more different ones than this.
const MaxCount = 200

// A problem is what a sheet says, and what its key says.
type problem struct {
	seed      uint64
	statement string
	data      []quantity // the columns of a table
	given     []quantity
	parts     []part
	solve     func(d *report.Document) error // adds the working
}

type part struct {
	question string
	answers  []quantity
}

func ask(question string, answers ...quantity) part { return part{question, answers} }

// A quantity has a name, which is a formula, and a value: an *exact.Matrix, a *big.Rat, a float64 for what is
// not a fraction, a [2]float64 for an interval, or a bool for whether a hypothesis is rejected.
type quantity struct {
	name  string
	value any
}

// A Set is some problems on one topic, all different.
type Set struct {
	topic    topic
	problems []*problem
}

// New returns count problems, from 1 to MaxCount: that of the seed, and those of the seeds after it. A seed
// whose problem is already in the set is passed over.
func New(name string, seed uint64, count int) (*Set, error) {
	t, err := findTopic(name)
	if err != nil {
		return nil, err
	}
	s, seen := &Set{topic: t}, map[string]bool{}
	for ; len(s.problems) < count; seed++ {
		p := t.problem(seed)
		if numbers := p.numbers(); !seen[numbers] {
			seen[numbers] = true
			s.problems = append(s.problems, p)
		}
	}
	return s, nil
}

// numbers returns all that a sheet gives, as text.
func (p *problem) numbers() (text string) {
	for _, q := range slices.Concat(p.data, p.given) {
		text += fmt.Sprintln(q.value)
	}
	return text
}

func findTopic(name string) (topic, error) {
	var known []string
	for _, t := range topics {
		if strings.EqualFold(name, t.name) {
			return t, nil
		}
		known = append(known, t.name)
	}
	return topic{}, fmt.Errorf("there is no topic %q: choose from %s", name, strings.Join(known, ", "))
}

// problem returns the first tidy problem that the seed leads to. Each topic has its own stream of numbers.
func (t topic) problem(seed uint64) *problem {
	stream := fnv.New64()
	stream.Write([]byte(t.name))
	random := rand.New(rand.NewPCG(seed, stream.Sum64()))
	for {
		if p := t.draw(random); p != nil && p.tidy() {
			p.seed = seed
			return p
		}
	}
}

// tidy reports whether every fraction that is given or asked for is simple.
func (p *problem) tidy() bool {
	return !slices.ContainsFunc(records(slices.Concat(p.given, p.answers())), func(r record) bool {
		a, ok := r.value.(*big.Rat)
		return ok && !isSimple(a)
	})
}

// isSimple reports whether a is whole, or has two digits at most over a denominator that is small or round.
func isSimple(a *big.Rat) bool {
	d := a.Denom().Int64()
	return d == 1 || a.Num().CmpAbs(big.NewInt(99)) <= 0 && (d <= 16 || slices.Contains([]int64{18, 20, 24, 25, 30}, d))
}

func (p *problem) answers() (all []quantity) {
	for _, part := range p.parts {
		all = append(all, part.answers...)
	}
	return all
}

// A record is one entry of a quantity.
type record struct {
	name        string
	row, column int
	value       any
}

// records returns the quantities, with each matrix and interval taken apart into its entries.
func records(quantities []quantity) (all []record) {
	for _, q := range quantities {
		switch v := q.value.(type) {
		case *exact.Matrix:
			for i := range v.Rows() {
				for j := range v.Cols() {
					all = append(all, record{q.name, i, j, v.At(i, j)})
				}
			}
		case [2]float64:
			all = append(all, record{q.name, 0, 0, v[0]}, record{q.name, 0, 1, v[1]})
		default:
			all = append(all, record{q.name, 0, 0, v})
		}
	}
	return all
}

package main

import (
	"strings"
	"testing"
)

func TestSimulateAndExerciseFlags(t *testing.T) {
	for _, c := range []struct {
		args        string
		status      int
		says, lacks string
	}{
		{"simulate", 0, "gauss-markov", "Verdict"},
		{"simulate 4.2 --runs 500 --seed 7", 0, "The seed is 7", "10000"},
		{"simulate Coverage --break unequal --runs 500 --rows 20", 0, "samples contradict", "false alarm"},
		{"simulate unbiased five y~x+w --runs 500 --format json", 0, `"holds": true`, "built in"},
		{"simulate 3.6 supermarket --runs 500", 0, "the first, water", "regress:"},
		{"simulate 9.9", 2, "unbiased (3.2)", "Verdict"},
		{"simulate 3.2 --break wobbly", 2, "skewed, heavy", "Verdict"},
		{"simulate 3.2 --runs 1000000000000", 2, "from 100 to 1000000", "Verdict"},
		{"simulate 3.2 --rows 3", 2, "give 4 or more", "Verdict"},
		{"simulate 3.2 --rows 1000000", 2, "past the limit", "Verdict"},
		{"simulate 3.2 wampler1", 1, "perfect", "Verdict"},

		{"exercise", 0, "householder", "seed 1)"},
		{"exercise simple", 0, "Problem (simple, seed 1)", "Solution"},
		{"exercise simple --seed 5 --count 2 --solution", 0, "Solution 2 (simple, seed 6)", "seed 1)"},
		{"exercise cholesky --key", 0, "Solution", "Working"},
		{"exercise cholesky --key --solution", 0, "Working", "Problem"},
		{"exercise calculus", 2, "simple, normal-equations", "Problem"},
		{"exercise simple --count 1000000", 2, "from 1 to 200", "Problem"},
		{"exercise simple --seed -1", 2, "whole number", "Problem"},
		{"exercise simple 7", 2, "regress exercise TOPIC", "Problem"},
	} {
		var out strings.Builder
		status := run(strings.Fields(c.args), nil, &out, &out)
		if status != c.status || !strings.Contains(out.String(), c.says) || strings.Contains(out.String(), c.lacks) {
			t.Errorf("%s exits with %d, want %d, with %q and no %q:\n%s", c.args, status, c.status, c.says, c.lacks, &out)
		}
	}
}

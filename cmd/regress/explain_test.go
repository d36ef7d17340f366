package main

import (
	"strings"
	"testing"
)

func TestExplainFlags(t *testing.T) {
	const dependent = "a,b,y\n1,2,1\n2,4,3\n3,6,2\n4,8,5\n"
	for _, c := range []struct {
		args        []string
		status      int
		says, lacks string
	}{
		{[]string{"five"}, 0, "1.2 The least-squares line", "5.1"},
		{[]string{"five", "y + y2 ~ x + w"}, 0, "5.8 The first canonical correlation", "1.2 The"},
		{[]string{"five", "--step", "3.4"}, 0, "3.4 The covariance of B", "3.5"},
		{[]string{"five", "--step", "5.1"}, 0, "5.1 The model", "5.10"},
		{[]string{"five", "--step", "6, 2.8", "--exact"}, 0, "20/23", "3.4"},
		{[]string{"five", "y ~ x + x^2", "--step", "4.8", "--exact", "--at", "x=0.1"}, 0, "[1  0.1  0.01]", "first row"},
		{[]string{"five", "--step", "3.9"}, 2, "chapter 3 has steps 3.1 to 3.8", "XᵀX"},
		{[]string{"five", "--step", "all"}, 2, "a chapter from 1 to 7", "XᵀX"},
		{[]string{"five", "--at", "x=1", "--at", "x=2"}, 2, "regress predict", "XᵀX"},
		{[]string{"five", "log(y) ~ x", "--exact"}, 1, "log(y) is irrational", "XᵀX"},
		{[]string{"-", "y ~ a + b"}, 1, "--step 2.4", "XᵀX"},
		{[]string{"-", "y ~ a + b", "--step", "2.4"}, 0, "b = 2·a", "regress:"},
	} {
		var out strings.Builder
		status := run(append([]string{"explain"}, c.args...), strings.NewReader(dependent), &out, &out)
		if status != c.status || !strings.Contains(out.String(), c.says) || strings.Contains(out.String(), c.lacks) {
			t.Errorf("explain %q exits with %d, want %d, with %q and no %q:\n%s", c.args, status, c.status, c.says, c.lacks, &out)
		}
	}
}

package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"example.com/regress/matrix/matrixtest"
)

// BenchmarkVerbs times each verb from file to text, on a million rows of a response and ten predictors.
func BenchmarkVerbs(b *testing.B) {
	b.Chdir(b.TempDir())
	random, rows := matrixtest.Seeded(1), []byte("y,a,b,c,d,e,f,g,h,i,j\n")
	for range 1_000_000 {
		for _, end := range strings.Repeat(",", 10) + "\n" {
			rows = fmt.Appendf(rows, "%.6f%c", random.NormFloat64(), end)
		}
	}
	if err := os.WriteFile("big.csv", rows, 0o666); err != nil {
		b.Fatal(err)
	}
	for _, verb := range []string{"fit", "test", "diagnose", "predict", "explain"} {
		args := []string{verb, "big.csv", "y ~ ."}
		if verb == "predict" {
			args = append(args, "big.csv")
		}
		b.Run(verb, func(b *testing.B) {
			for b.Loop() {
				if status := run(args, nil, io.Discard, os.Stderr); status != 0 {
					b.Fatal("status ", status)
				}
			}
		})
	}
}

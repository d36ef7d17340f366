package formula

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// BenchmarkRead reads 100,000 rows of 11 columns: y, nine numbers and a last column that varies.
func BenchmarkRead(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	number := func() string { return fmt.Sprintf("%.6f", random.NormFloat64()) }
	file := func(last func() string) string {
		var text strings.Builder
		text.WriteString("y,x1,x2,x3,x4,x5,x6,x7,x8,x9,last\n")
		for range 100_000 {
			for range 10 {
				text.WriteString(number() + ",")
			}
			text.WriteString(last() + "\n")
		}
		return text.String()
	}
	numbers := file(number)
	for _, c := range []struct{ name, formula, file string }{
		{"numbers", "y ~ .", numbers},
		{"three responses", "y + x1 + x2 ~ .", numbers},
		{"two columns used", "y ~ x1 + x1^2", numbers},
		{"categories", "y ~ .", file(func() string { return []string{"clay", "loam", "sand", "peat"}[random.IntN(4)] })},
		{"dates", "y ~ .", file(func() string { return fmt.Sprintf("%d/%d/2024", 1+random.IntN(28), 1+random.IntN(12)) })},
		{"whole numbers", "y ~ .", strings.ReplaceAll(numbers, ".", "")},
		{"decimal commas", "y ~ .", strings.NewReplacer(",", ";", ".", ",").Replace(numbers)},
		{"padded", "y ~ .", strings.ReplaceAll(numbers, ",", ", ")},
		{"aligned", "y ~ .", strings.ReplaceAll(numbers, ",", "  ")},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.SetBytes(int64(len(c.file)))
			b.ReportAllocs()
			for b.Loop() {
				mustRead(b, c.formula, c.file)
			}
		})
	}
}

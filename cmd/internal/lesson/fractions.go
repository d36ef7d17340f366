package lesson

import (
	"math/big"

	"example.com/regress/cmd/internal/report"
	"example.com/regress/matrix/exact"
)

// fraction returns a as "7/6". If that is too long to read, it is a decimal, correctly rounded to 15 digits.
func fraction(a *big.Rat) string {
	if a == nil {
		return "NaN"
	}
	if a.Num().BitLen()+a.Denom().BitLen() <= 52 {
		return a.RatString()
	}
	return new(big.Float).SetPrec(256).SetRat(a).Text('g', 15)
}

// fractions adds the rational results of response j.
func (p *Problem) fractions(doc *report.Document, j int) {
	e := p.Exact.Response(j)
	rows, covariance := [][]string{{"exactly", "estimate", "variance", "std. error"}}, e.Covariance()
	for i, name := range e.Names() {
		var variance *big.Rat
		if covariance != nil {
			variance = covariance.At(i, i)
		}
		rows = append(rows, []string{name, fraction(e.Coefficients().At(i, 0)), fraction(variance), squareRoot(variance)})
	}
	doc.Table(rows)
	doc.Paragraphf("SS_R = %s, σ̂² = %s, σ̂ = %s, R² = %s, adjusted R² = %s, F = %s.", fraction(e.SSR()), fraction(e.Sigma2()),
		squareRoot(e.Sigma2()), fraction(e.RSquared()), fraction(e.AdjustedRSquared()), fraction(e.OverallF()))
}

// squareRoot returns √a, correctly rounded to 15 digits.
func squareRoot(a *big.Rat) string {
	if a == nil {
		return "NaN"
	}
	x := new(big.Float).SetPrec(256).SetRat(a)
	return x.Sqrt(x).Text('g', 15)
}

// fractionTable returns the cells of a square matrix whose rows and columns have the same names.
func fractionTable(corner string, names []string, A *exact.Matrix) [][]string {
	rows := [][]string{append([]string{corner}, names...)}
	for i, name := range names {
		row := []string{name}
		for j := range names {
			row = append(row, fraction(A.At(i, j)))
		}
		rows = append(rows, row)
	}
	return rows
}

// exactJSON holds one response's fractions in full, however long.
type exactJSON struct {
	Estimate []*big.Rat `json:"estimate"`
	SSR      *big.Rat   `json:"ss_residual"`
	Sigma2   *big.Rat   `json:"sigma_squared"`
	RSquared *big.Rat   `json:"r_squared"`
}

func (p *Problem) exactJSON() (results []exactJSON) {
	for j := 0; p.InFractions && j < p.Model.P(); j++ {
		e := p.Exact.Response(j)
		result := exactJSON{SSR: e.SSR(), Sigma2: e.Sigma2(), RSquared: e.RSquared()}
		for i := range e.Names() {
			result.Estimate = append(result.Estimate, e.Coefficients().At(i, 0))
		}
		results = append(results, result)
	}
	return results
}

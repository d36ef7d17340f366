package lesson

import (
	"fmt"
	"math"
	"strings"

	"example.com/regress/cmd/internal/formula"
	"example.com/regress/matrix/show"
	"example.com/regress/ols"
)

// findings says in a few sentences what one response's table shows.
func (p *Problem) findings(m *ols.Model, s ols.Summary) string {
	if s.K == 0 || m.Perfect() { // the notes explain a perfect fit
		return ""
	}
	about := "variation in " + s.Name
	if !m.HasIntercept() {
		about = "sum of squares of " + s.Name
	}
	sentences := []string{fmt.Sprintf("The fit explains %s of the %s, and typically misses by %s.",
		share(s.RSquared), about, show.Within(s.Sigma, 10*s.Sigma))}
	if s.FP > p.α() {
		sentences = append(sentences, fmt.Sprintf("Chance alone could explain that much (%s).", show.PEquals(s.FP)))
	}
	sentences = append(sentences, p.effects(m, s)...)
	for _, parabola := range p.Data.Parabolas() {
		sentences = append(sentences, p.bend(m, s, parabola))
	}
	return strings.Join(sentences, " ")
}

// effects reads the coefficients that can be read alone: those whose variable is in no other term.
func (p *Problem) effects(m *ols.Model, s ols.Summary) (sentences []string) {
	var clear, unclear, tangled []string
	for i, term := range p.Data.Terms {
		alone, category := p.Data.StandsAlone(i)
		switch {
		case len(term.Containing) > 0:
			tangled = append(tangled, term.Name)
		case !alone || category && !p.Data.Intercept:
		case len(term.Columns) > 1: // a category is judged as a whole
			if test := m.Test(m.Term(term.Columns, nil)); test.P <= p.α() {
				sentences = append(sentences, fmt.Sprintf("The categories of %s differ (%s).", term.Name, show.PEquals(test.P)))
				clear = append(clear, p.changes(s, term.Columns, category)...)
			} else {
				unclear = append(unclear, term.Name)
			}
		case s.P[term.Columns[0]] <= p.α():
			clear = append(clear, p.changes(s, term.Columns, category)...)
		default:
			unclear = append(unclear, term.Name)
		}
	}
	opening := "With the other predictors held fixed"
	if len(p.Data.Terms) == 1 {
		opening = "On average"
	}
	if len(clear) > 0 {
		sentences = append(sentences, fmt.Sprintf("%s, %s is %s.", opening, s.Name, show.List(clear)))
	}
	if len(unclear) > 0 {
		sentences = append(sentences, p.unclear(unclear))
	}
	if len(tangled) > 0 {
		sentences = append(sentences, fmt.Sprintf("With an interaction, the effect of %s is not one number: "+
			"regress test judges each term as a whole.", show.List(tangled)))
	}
	return sentences
}

// changes puts in words those of the coefficients that are told from 0.
func (p *Problem) changes(s ols.Summary, indices []int, category bool) (phrases []string) {
	for _, j := range indices {
		if s.P[j] > p.α() {
			continue
		}
		change := show.Within(math.Abs(s.Estimate[j]), 100*s.StdError[j]) + " higher"
		if s.Estimate[j] < 0 {
			change = strings.Replace(change, "higher", "lower", 1)
		}
		if category {
			phrases = append(phrases, fmt.Sprintf("%s for %s than for its baseline", change, s.Terms[j]))
		} else {
			phrases = append(phrases, fmt.Sprintf("%s for each unit of %s", change, s.Terms[j]))
		}
	}
	return phrases
}

// unclear says what it means that some effects are not significant.
func (p *Problem) unclear(names []string) string {
	return fmt.Sprintf("At the %s level the data cannot tell the effect of %s from 0, which does not show that there is none.",
		show.Percent(p.α()), show.List(names))
}

// bend says where a parabola turns.
func (p *Problem) bend(m *ols.Model, s ols.Summary, parabola formula.Parabola) string {
	if s.P[parabola.Square] > p.α() {
		return fmt.Sprintf("The bend in %s is not clear (%s).", parabola.Name, show.PEquals(s.P[parabola.Square]))
	}
	x, extreme, where := m.Vertex(parabola.Linear, parabola.Square), "highest", "inside the range of the data"
	if s.Estimate[parabola.Square] > 0 {
		extreme = "lowest"
	}
	if x < parabola.Min || x > parabola.Max {
		where = "but that is extrapolation from the range of the data"
	}
	return fmt.Sprintf("The fitted %s is %s at %s = %s, %s (%s to %s).", s.Name, extreme, parabola.Name,
		show.Within(x, 10*(parabola.Max-parabola.Min)), where, show.Number(parabola.Min), show.Number(parabola.Max))
}

// share returns R² as a percentage that is 0% or 100% only if R² is.
func share(r2 float64) string {
	switch {
	case r2 == 0 || r2 == 1:
		return show.Percent(r2)
	case r2 > 0.999:
		return "over 99.9%"
	case r2 < 0.001:
		return "under 0.1%"
	}
	return show.Fixed(100*r2, 1) + "%"
}

// verdict says whether a test rejects a hypothesis.
func (p *Problem) verdict(test string, pValue float64, hypothesis string) string {
	opening := fmt.Sprintf("At the %s level, %s", show.Percent(p.α()), test)
	if pValue <= p.α() {
		return fmt.Sprintf("%s rejects %s (%s).", opening, hypothesis, show.PEquals(pValue))
	}
	return fmt.Sprintf("%s does not reject %s (%s). That does not show that it is true.", opening, hypothesis, show.PEquals(pValue))
}

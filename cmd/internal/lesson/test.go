package lesson

import (
	"errors"
	"math"
	"slices"
	"strings"

	"example.com/regress/cmd/internal/report"
	"example.com/regress/matrix"
	"example.com/regress/matrix/show"
	"example.com/regress/mvreg"
	"example.com/regress/ols"
)

// A namedTest is an F test, under the name of its hypothesis or its response.
type namedTest struct {
	Name string `json:"name"`
	ols.FTest
}

// A tested hypothesis has the multivariate tests, and each response's own F.
type tested struct {
	Name      string       `json:"name"`
	Tests     *mvreg.Tests `json:"tests"`
	Responses []namedTest  `json:"responses"`
}

// Test returns the joint test of the equations or, if there are none, the type II test of each term.
func (p *Problem) Test(equations []string) (*report.Document, error) {
	doc, design := p.begin(), p.Model.Design()
	var results []tested
	var notes []string
	switch {
	case len(equations) > 0:
		L, c, err := p.Data.Hypothesis(equations...)
		if err != nil {
			return nil, err
		}
		h, err := design.Hypothesis(L, c)
		if err != nil {
			return nil, err
		}
		notes = p.withinInteractions(L)
		var stated []string
		for _, equation := range equations {
			if !strings.Contains(equation, "=") {
				equation += " = 0"
			}
			stated = append(stated, equation)
		}
		results = append(results, p.test(strings.Join(stated, " and "), h))
	case len(p.Data.Terms) == 0:
		return nil, errors.New("the formula has no terms to test: add one, or state a hypothesis such as '(Intercept) = 0'")
	default:
		doc.Paragraph("Each term is tested by type II: after all the other terms, except those that contain it.")
		for i, term := range p.Data.Terms {
			if _, category := p.Data.StandsAlone(i); category && !p.Data.Intercept && notes == nil {
				notes = []string{"With no intercept, the test of " + term.Name + " asks whether its categories are all at 0, not whether they differ."}
			}
			results = append(results, p.test(term.Name, design.Term(term.Columns, term.Containing)))
		}
	}
	if p.several() {
		p.multivariateTests(doc, results, len(equations) > 0)
	} else {
		p.univariateTests(doc, results, len(equations) > 0)
	}
	doc.CSV = func(yield func([]any) bool) {
		more := yield([]any{"hypothesis", "response", "test", "value", "f", "df1", "df2", "p"})
		for _, r := range results {
			for _, t := range r.Responses {
				more = more && yield([]any{r.Name, t.Name, "f", t.F, t.F, t.DF1, t.DF2, t.P})
			}
			if all := r.Tests; all != nil {
				for i, t := range []mvreg.Test{all.Wilks, all.Pillai, all.HotellingLawley, all.Roy} {
					name := []string{"wilks", "pillai", "hotelling_lawley", "roy"}[i]
					more = more && yield([]any{r.Name, "", name, t.Value, t.F, t.DF1, t.DF2, t.P})
				}
			}
		}
	}
	return p.end(doc, notes...), nil
}

// withinInteractions warns of each term that the equations name without the interactions that contain it.
func (p *Problem) withinInteractions(L *matrix.Dense) (notes []string) {
	named := func(j int) bool { return matrix.Norm(L.Column(j)) > 0 }
	for _, term := range p.Data.Terms {
		if len(term.Containing) > 0 && slices.ContainsFunc(term.Columns, named) && !slices.ContainsFunc(term.Containing, named) {
			notes = append(notes, term.Name+" is in an interaction, so its coefficients are its effect only where the other "+
				"variable is 0 or at its baseline. With no hypothesis, regress test judges the term as a whole.")
		}
	}
	return notes
}

func (p *Problem) test(name string, h *ols.Hypothesis) tested {
	result := tested{Name: name}
	if p.several() {
		result.Tests = p.Model.Test(h)
	}
	for _, m := range p.responses() {
		result.Responses = append(result.Responses, namedTest{m.Response(), m.Test(h)})
	}
	return result
}

func (p *Problem) univariateTests(doc *report.Document, results []tested, stated bool) {
	var tests []namedTest
	for _, r := range results {
		tests = append(tests, namedTest{r.Name, r.Responses[0].FTest})
	}
	doc.JSON = func() any { return map[string]any{"hypotheses": tests} }
	doc.Table(fTable("hypothesis", tests))
	switch {
	case math.IsNaN(tests[0].P): // the notes say why
	case stated:
		doc.Paragraph(p.verdict("the F test", tests[0].P, "the hypothesis"))
	default:
		var matter, unclear []string
		for _, t := range tests {
			if t.P <= p.α() {
				matter = append(matter, t.Name)
			} else {
				unclear = append(unclear, t.Name)
			}
		}
		if len(matter) > 0 {
			doc.Paragraphf("At the %s level, the hypothesis of zero coefficients is rejected for %s.", show.Percent(p.α()), show.List(matter))
		}
		if len(unclear) > 0 {
			doc.Paragraph(p.unclear(unclear))
		}
	}
}

func (p *Problem) multivariateTests(doc *report.Document, results []tested, stated bool) {
	doc.JSON = func() any { return map[string]any{"hypotheses": results} }
	for _, r := range results {
		doc.Heading(r.Name)
		if r.Tests != nil {
			doc.Table(r.Tests.Table())
		}
		doc.Table(fTable("each alone", r.Responses))
		hypothesis := "the hypothesis that " + r.Name + " has no effect on any response"
		if stated {
			hypothesis = "the hypothesis that this holds for every response"
		}
		if r.Tests != nil {
			doc.Paragraph(p.verdict("Wilks' test", r.Tests.Wilks.P, hypothesis))
		}
	}
}

func fTable(heading string, tests []namedTest) [][]string {
	rows := [][]string{{heading, "F", "df1", "df2", "p"}}
	for _, t := range tests {
		rows = append(rows, []string{t.Name, show.Statistic(t.F), show.Number(t.DF1), show.Number(t.DF2), show.P(t.P)})
	}
	return rows
}

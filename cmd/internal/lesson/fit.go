package lesson

import (
	"example.com/regress/cmd/internal/report"
	"example.com/regress/matrix/show"
	"example.com/regress/mvreg"
	"example.com/regress/ols"
)

type fitJSON struct {
	Formula      string         `json:"formula"`
	N            int            `json:"n"`
	Dropped      int            `json:"rows_dropped"`
	DF           int            `json:"df_residual"`
	Level        float64        `json:"level"`
	Condition    float64        `json:"condition"`
	Terms        []string       `json:"terms"`
	Responses    []ols.Summary  `json:"responses"`
	Multivariate *mvreg.Summary `json:"multivariate,omitempty"`
	Exact        []exactJSON    `json:"exact,omitempty"`
}

// Fit returns the regression tables, each with a few sentences on what it shows.
func (p *Problem) Fit() *report.Document {
	doc, summary, design := p.begin(), p.Model.Summary(p.Level), p.Model.Design()
	for j, s := range summary.Responses {
		if p.several() {
			doc.Heading(s.Name)
		}
		doc.Table(s.Table())
		doc.Paragraph(s.Quality())
		if s.K > 0 && !p.several() {
			doc.Table(s.ANOVA())
		}
		if p.InFractions {
			p.fractions(doc, j)
		}
		if found := p.findings(p.Model.Response(j), s); found != "" {
			doc.Paragraph(found)
		}
		doc.Figures(p.fitFigures(j)...)
	}
	if p.several() {
		p.together(doc, summary)
	}
	doc.JSON = func() any {
		result := fitJSON{Formula: p.Data.Formula(), N: design.N(), Dropped: p.Data.Dropped, DF: design.DF(), Level: p.Level,
			Condition: design.Condition(), Terms: design.Names(), Responses: summary.Responses, Exact: p.exactJSON()}
		if p.several() {
			result.Multivariate = &summary
		}
		return result
	}
	doc.CSV = func(yield func([]any) bool) {
		more := yield([]any{"response", "term", "estimate", "std_error", "t", "p", "lower", "upper", "standardised"})
		for _, s := range summary.Responses {
			for j, term := range s.Terms {
				more = more && yield([]any{s.Name, term, s.Estimate[j], s.StdError[j], s.T[j], s.P[j], s.Lower[j], s.Upper[j], s.Standardised[j]})
			}
		}
	}
	return p.end(doc)
}

// together adds what only several responses have: Σ̂, the canonical pairs and the multivariate tests.
func (p *Problem) together(doc *report.Document, s mvreg.Summary) {
	doc.Heading("The responses together")
	if p.Model.Design().K() > 0 {
		doc.Table(s.ANOVA())
	}
	doc.Paragraph("Σ̂ is the covariance of the responses' errors: how they vary together, beyond what the predictors explain.")
	doc.Table(s.SigmaTable())
	if p.InFractions && p.Exact.Sigma() != nil {
		doc.Table(fractionTable("Σ̂, exactly", p.Data.Responses, p.Exact.Sigma()))
	}
	if r2 := p.Model.R1Squared(); r2 >= 0 {
		doc.Paragraphf("r₁² = %s: that share of one mix of the responses is explained by the predictors, and no mix "+
			"does better. Each p below tests that its canonical correlation r, and all later ones, are 0. The weights "+
			"give each mix a variance of 1.", show.Fixed(r2, 4))
		doc.Table(s.CanonicalTable())
		doc.Table(s.WeightsTable())
		doc.Figures(p.canonicalFigures()...)
	}
	if s.Tests != nil {
		doc.Paragraph("The four tests that every slope of every response is 0:")
		doc.Table(s.Tests.Table())
		doc.Paragraph(p.verdict("Wilks' test", s.Tests.Wilks.P, "the hypothesis that the predictors are unrelated to the responses"))
	}
}

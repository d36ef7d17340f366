package mvreg_test

import (
	"math"
	"slices"
	"testing"

	"example.com/regress/matrix"
	"example.com/regress/matrix/matrixtest"
	"example.com/regress/mvreg"
)

func TestPublished(t *testing.T) {
	for _, row := range published {
		t.Run(row.set, func(t *testing.T) {
			ours := publishable(matrixtest.Must(mvreg.Fit(matrixtest.Columns(row.set, row.predictors), matrixtest.Columns(row.set, row.responses))))
			for name, printed := range row.figures {
				matrixtest.Printed(t, row.source+": "+name, printed, ours[name]...)
			}
		})
	}
}

// publishable returns a model's results under the names, and in the scalings, that the sources use.
func publishable(m *mvreg.Model) map[string][]float64 {
	ours := map[string][]float64{}
	add := func(name string, values ...float64) { ours[name] = append(ours[name], values...) }
	addTest := func(name string, t mvreg.Test) { add(name, t.Value, t.F, t.DF1, t.DF2, t.P) }

	tests, design := m.OverallTests(), m.Design()
	addTest("wilks", tests.Wilks)
	addTest("pillai", tests.Pillai)
	addTest("lawley hotelling", tests.HotellingLawley)
	addTest("roy", tests.Roy)
	for j := range design.K() {
		addTest("pillai dropping each predictor", m.Test(design.Term([]int{1 + j}, nil)).Pillai)
	}
	for i := range m.P() {
		add("error sscp", m.E().Row(i)...)
		add("hypothesis sscp", m.H().Row(i)...)
	}

	blocks := m.S()
	S := matrix.Beside(matrix.Beside(blocks.Syy, blocks.Syx).T(), matrix.Beside(blocks.Sxy, blocks.Sxx).T())
	sd := S.Diagonal()
	for i := range sd {
		sd[i] = math.Sqrt(sd[i])
	}
	add("response sds", sd[:m.P()]...)
	add("predictor sds", sd[m.P():]...)
	for i := range sd {
		for j := range sd {
			add("correlations", S.At(i, j)/sd[i]/sd[j])
		}
	}

	for _, pair := range m.Canonical() {
		add("canonical correlations", pair.R)
		add("eigenvalues", pair.R2/(1-pair.R2))
		add("wilks from kth root", pair.Wilks)
		for i, weight := range slices.Concat(pair.YWeights, pair.XWeights) {
			side := "canonical x"
			if i < m.P() {
				side = "canonical y"
			}
			add(side+" raw", weight)
			add(side+" standardized", weight*sd[i])
			add(side+" unit ss", weight/math.Sqrt(float64(design.N()-1)))
		}
	}
	return ours
}

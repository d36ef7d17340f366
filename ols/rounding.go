package ols

import (
	"math"

	"example.com/regress/matrix"
)

// On paper columns are dependent or not, and a residual is 0 or not. In floating point 0.1 + 0.2 is not 0.3,
// so each such question becomes: could rounding alone explain what we see? This file answers them (step 6.6).

// rounding is the share of a number that may be rounding error: from reading its decimals, and from the few
// operations that made it.
const rounding = 4 * matrix.Epsilon

// checkScale returns an error if a predictor is not finite, or is too large or small to square.
func (d *Design) checkScale() error {
	for j, name := range d.predictors {
		if err := checkColumn(name, d.x, j, d.norms[d.ones()+j]); err != nil {
			return err
		}
	}
	return nil
}

// checkRank returns an error if a column depends on those before it. A column may have been moved by the
// rounding of the data, and by that of the n-term sums in QR, which worked on it centred.
func (d *Design) checkRank() error {
	centred, means := d.r.ColumnNorms(), d.z.Centres()
	j, c, found := matrix.Dependency(d.r, d.each(func(j int) float64 {
		return rounding*d.norms[j] + float64(d.N())*matrix.Epsilon*centred[j]
	}))
	if !found {
		return nil
	}
	e := &DependentError{Column: d.Names()[j], Weights: c[d.ones():], Earlier: d.predictors[:j-d.ones()]}
	// The constant is the intercept of column j on the others, and rounding moves it as it would any intercept.
	constant, size := means[j]-matrix.Dot(c, means[:j]), d.norms[j]
	for i := range c {
		size += math.Abs(c[i]) * d.norms[i]
	}
	if math.Abs(constant) > 16*rounding*size*matrix.Norm(d.root.Row(0)[:j]) {
		e.Constant = constant
	}
	return e
}

// discardRounding sets to 0 whatever is only rounding: the residuals of a perfect fit, and a coefficient
// that the rounding of Y could have made. Left in, they would give findings such as t = 4e15.
func (m *Model) discardRounding(yNorm float64) {
	m.rounding = rounding * yNorm
	for j, B := range m.coefficients {
		m.rounding += rounding * math.Abs(B) * m.norms[j]
	}
	noise := rounding * yNorm / math.Sqrt(float64(m.N()))
	if rNorm := math.Sqrt(m.ssr); rNorm <= m.rounding || m.DF() == 0 {
		noise = m.rounding
		if m.DF() > 0 { // the residuals show how much rounding there was: none, if the data are whole numbers
			noise = min(noise, 100*(rNorm+matrix.Epsilon*m.rounding))
		}
		m.residuals, m.ssr = matrix.Generate(m.N(), 1, func(int, []float64) {}), 0
	}
	for j, B := range m.coefficients {
		if math.Abs(B) <= noise*m.sd[j] {
			m.coefficients[j] = 0
		}
	}
	if matrix.Norm(m.coefficients[m.ones():]) == 0 || m.Perfect() && matrix.Norm(m.effects) <= rounding*yNorm {
		clear(m.effects)
	}
}

// discardLike is discardRounding for a plain method, whose own errors would hide what is 0. It takes the
// verdicts of the fit by QR, and counts its distance from that fit as rounding.
func (m *Model) discardLike(best *Model) {
	m.byQR, m.rounding = best, best.rounding+m.residuals.Sub(best.residuals).ColumnNorms()[0]
	if best.Perfect() {
		m.residuals, m.ssr = best.residuals, 0
	}
	if best.Explained() == 0 {
		clear(m.effects)
	}
	for j, B := range best.coefficients {
		if B == 0 {
			m.coefficients[j] = 0
		}
	}
}

// tidy sets to 0 those fitted values of a perfect fit that are only rounding: they have no interval to say so.
func (m *Model) tidy(fitted []float64) []float64 {
	for i := 0; m.Perfect() && i < len(fitted); i++ {
		if math.Abs(fitted[i]) <= m.rounding/math.Sqrt(float64(m.N())) {
			fitted[i] = 0
		}
	}
	return fitted
}

// Perfect reports whether the residuals are 0, rounding aside. Then there is no error to estimate: σ̂ and the
// standard errors are 0, and t, p and F are NaN.
func (m *Model) Perfect() bool { return m.ssr == 0 }

// Rounding returns the length that the residuals could have from the rounding of the data alone.
func (m *Model) Rounding() float64 { return m.rounding }

// Condition returns the condition number κ of the matrix that the method works on: X for the plain methods,
// and the centred X for QR, with columns of length 1 (step 6.6).
func (d *Design) Condition() float64 { return d.condition() }

// amplification returns the factor by which the method can magnify rounding: κ for QR, and κ² for a method
// that forms XᵀX.
func (d *Design) amplification() float64 {
	if d.method == QR {
		return d.Condition()
	}
	return math.Pow(d.Condition(), 2)
}

// leverageError returns the relative error that a leverage may have.
func (d *Design) leverageError() float64 {
	return min(1e-6, rounding*(4+math.Sqrt(float64(d.N())))*d.amplification())
}

// Digits estimates how many digits of the coefficients and their standard errors are right: about 16, less
// log₁₀ κ for QR or twice that for a plain method (step 6.6). A plain method is also held against QR.
func (m *Model) Digits() float64 {
	relativeError := matrix.Epsilon * m.amplification()
	if best := m.byQR; best != nil {
		for j, B := range best.coefficients {
			if size := max(math.Abs(B), best.stdError(j)); size > 0 {
				relativeError = max(relativeError, math.Abs(m.coefficients[j]-B)/size)
			}
		}
	}
	return max(0, -math.Log10(relativeError))
}

package matrix

import (
	"math"
	"slices"
)

// A Reflection is the Householder matrix I − τvvᵀ, where τ = 2/vᵀv: the mirror image in the plane at right
// angles to v (step 6.3).
type Reflection struct {
	V     []float64 // scaled so that V[0] = 1
	Tau   float64   // τ, or 0 if there was nothing to reflect
	Image float64   // ±‖x‖, the one entry that is left of the vector x for which it was made
}

// NewReflection returns the reflection that takes x to (±‖x‖, 0, …, 0) (step 6.3). Its v is x minus that
// image. The image has the sign opposite to x₀, so that the subtraction cannot cancel.
func NewReflection(x []float64) Reflection { return reflection(slices.Clone(x)) }

// reflection is NewReflection, turning x into v where it lies.
func reflection(x []float64) Reflection {
	norm := Norm(x)
	if norm < 0x1p-1022 { // zero, or too small to divide by
		return Reflection{V: x, Image: x[0]}
	}
	image := -math.Copysign(norm, x[0])
	v0 := x[0] - image
	scale := 1 / v0
	for i := range x {
		x[i] *= scale
	}
	x[0] = 1
	return Reflection{V: x, Tau: -v0 / image, Image: image}
}

// Matrix returns I − τvvᵀ, written out.
func (h Reflection) Matrix() *Dense {
	return Generate(len(h.V), len(h.V), func(j int, column []float64) {
		column[j] = 1
		h.reflect(column)
	})
}

// reflect replaces y by y − τ(vᵀy)v. The matrix is never formed.
func (h Reflection) reflect(y []float64) {
	addScaled(y, -h.Tau*Dot(h.V, y), h.V)
}

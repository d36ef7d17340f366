package formula

import (
	"slices"

	"example.com/regress/cmd/internal/table"
	"example.com/regress/matrix"
)

// A Parabola is a column that enters the model as x and x^2, and in no other way. Its fitted effect has one peak or
// trough, whatever the other predictors are.
type Parabola struct {
	Name           string
	Linear, Square int     // places among the coefficients
	Min, Max       float64 // the range of the column
}

// Parabolas returns the model's parabolas.
func (d *Data) Parabolas() (parabolas []Parabola) {
	for _, c := range d.inputs() {
		x := table.Backquote(c.Name)
		first, hasFirst := d.places[x]
		second, hasSecond := d.places[x+"^2"]
		if !hasFirst || !hasSecond || len(d.uses[c.Name]) != 2 {
			continue
		}
		if linear, square := d.alone(first), d.alone(second); linear >= 0 && square >= 0 {
			p := Parabola{Name: c.Name, Linear: d.Terms[linear].Columns[0], Square: d.Terms[square].Columns[0]}
			p.Min, p.Max = d.X.Range(p.Linear - (d.coefficients() - len(d.x)))
			parabolas = append(parabolas, p)
		}
	}
	return parabolas
}

// Curve is for drawing a model whose predictors all come from one column of numbers. It returns that column, an even
// grid of points over its range, and X on that grid. For any other model, ok is false.
func (d *Data) Curve(points int) (name string, observed, grid []float64, X *matrix.Dense, ok bool) {
	inputs := d.inputs()
	if len(inputs) != 1 || inputs[0].Kind == table.Categories || points < 2 {
		return "", nil, nil, nil, false
	}
	observed, grid = make([]float64, d.table.Rows()), make([]float64, points)
	for row := range observed {
		observed[row] = inputs[0].At(row)
	}
	lo, hi := slices.Min(observed), slices.Max(observed)
	for i := range grid {
		share := float64(i) / float64(points-1)
		grid[i] = (1-share)*lo + share*hi
	}
	onGrid := func(pick) reader { return func(i int) float64 { return grid[i] } }
	ok = true
	X = matrix.Generate(points, len(d.x), func(j int, column []float64) {
		ok = d.x[j].fill(column, onGrid) < 0 && ok
	})
	return inputs[0].Name, observed, grid, X, ok
}

package formula

import (
	"slices"
	"strings"

	"example.com/regress/cmd/internal/table"
)

// find returns the coefficients that n names: one, or all those of a term with a category in it.
func (h hypothesis) find(n *node) ([]int, error) {
	d := h.data
	names := make([]string, d.coefficients())
	for j := range names {
		names[j] = d.coefficientName(j)
	}
	// A name is tried as the output prints it, so that any coefficient can be named in backquotes.
	text := n.String()
	if n.kind == name {
		text = n.text
	}
	if j := slices.Index(names, text); j >= 0 {
		return []int{j}, nil
	}
	wanted := d.parts(n)
	var found []int
	for i, p := range d.x {
		lacks := func(q part) bool {
			return !slices.Contains(wanted, q) && !slices.Contains(wanted, part{q.variable, anyLevel})
		}
		if len(p) == len(wanted) && !slices.ContainsFunc(p, lacks) {
			found = append(found, i+len(names)-len(d.x))
		}
	}
	if found != nil {
		return found, nil
	}
	if strings.EqualFold(text, "Intercept") && d.Intercept {
		return []int{0}, nil
	}
	if p := wanted[0]; p.variable != nil && p.levels != nil && p.level == 0 && len(wanted) == 1 {
		return nil, h.errorAt(n.pos, "%s is the baseline, and has no coefficient: "+
			"to compare another category with it, set that one to 0", table.Quote(p.levels[0]))
	}
	j, err := table.Find(names, text, "coefficient")
	if err != nil {
		return nil, h.errorAt(n.pos, "%v", err)
	}
	return []int{j}, nil
}

func (d *Data) coefficientName(j int) string {
	if !d.Intercept {
		return d.Predictors[j]
	}
	if j == 0 {
		return "(Intercept)"
	}
	return d.Predictors[j-1]
}

// anyLevel is the level of a variable that is named without one.
const anyLevel = -1

// parts returns what each name in a:b:c stands for, which is the zero part if it is not in the model.
func (d *Data) parts(n *node) []part {
	if n.kind == ':' {
		return append(d.parts(n.args[0]), d.parts(n.args[1])...)
	}
	if n.kind == level { // soil[clay]
		if v := d.parts(n.args[0])[0].variable; v != nil && slices.Contains(v.levels, n.text) {
			return []part{{v, slices.Index(v.levels, n.text)}}
		}
		return []part{{}}
	}
	predictors := d.predictors()
	if resolved, err := d.resolve(n); err == nil {
		for _, key := range []string{key(resolved), "factor(" + key(resolved) + ")"} {
			if place, ok := d.places[key]; ok && slices.Contains(predictors, d.variables[place]) {
				return []part{{d.variables[place], anyLevel}}
			}
		}
	}
	for _, v := range predictors { // R's soilclay
		if rest, ok := strings.CutPrefix(n.text, v.label); ok && n.kind == name && slices.Contains(v.levels, rest) {
			return []part{{v, slices.Index(v.levels, rest)}}
		}
	}
	return []part{{}}
}

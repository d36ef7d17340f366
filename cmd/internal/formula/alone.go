package formula

import "slices"

// termsByColumn returns, for the name of each column of the file, the terms that use it.
func (m *model) termsByColumn() map[string][]int {
	uses := map[string][]int{}
	for i, t := range m.terms {
		for _, place := range t {
			for _, p := range picks(m.variables[place : place+1]) {
				uses[p.name] = append(uses[p.name], i)
			}
		}
	}
	return uses
}

// StandsAlone reports whether term i is one variable whose columns are in no other term, so that its
// coefficients can be read with the rest held fixed. It also says whether that variable is a category.
func (d *Data) StandsAlone(i int) (alone, category bool) {
	v := d.variables[d.terms[i][0]]
	for _, n := range v.names() {
		if slices.ContainsFunc(d.uses[n.text], func(j int) bool { return j != i }) {
			return false, v.levels != nil
		}
	}
	return len(d.terms[i]) == 1, v.levels != nil
}

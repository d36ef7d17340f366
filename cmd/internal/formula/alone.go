package formula

import "slices"

// StandsAlone reports whether term i is one variable whose columns are in no other term, so that its
// coefficients can be read with the rest held fixed. It also says whether that variable is a category.
func (d *Data) StandsAlone(i int) (alone, category bool) {
	v := d.variables[d.terms[i][0]]
	shares := func(place int) bool {
		return slices.ContainsFunc(d.variables[place].names(), func(other *node) bool {
			return slices.ContainsFunc(v.names(), func(own *node) bool { return own.text == other.text })
		})
	}
	for j, t := range d.terms {
		if j != i && slices.ContainsFunc(t, shares) {
			return false, v.levels != nil
		}
	}
	return len(d.terms[i]) == 1, v.levels != nil
}

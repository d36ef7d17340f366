// Package data holds the example data sets, which the command, the book and the tests share.
package data

import "embed"

//go:embed *.csv
var files embed.FS

// A Set is an example data set.
type Set struct {
	Name    string `json:"name"`
	About   string `json:"about"`
	Formula string `json:"formula"` // the model to fit when none is given
	Source  string `json:"source"`
}

// Find returns the set with the given name.
func Find(name string) (Set, bool) {
	for _, s := range Sets() {
		if s.Name == name {
			return s, true
		}
	}
	return Set{}, false
}

// CSV returns the set's file.
func (s Set) CSV() string {
	text, err := files.ReadFile(s.Name + ".csv")
	if err != nil {
		panic(err) // every set has its file, and a test says so
	}
	return string(text)
}

const (
	ross    = "Ross, Introduction to Probability and Statistics for Engineers and Scientists"
	nist    = "NIST/ITL Statistical Reference Datasets, linear least squares."
	quintic = "y ~ x + x^2 + x^3 + x^4 + x^5"
)

// Sets returns all the sets: the book's three, then the classics, then NIST's tests of accuracy.
func Sets() []Set {
	return []Set{
		{"five", "Five rows to do by hand: the book's running example", "y ~ x",
			"x, y and y2 are a hand example attributed to Johnson and Wichern, Applied Multivariate " +
				"Statistical Analysis, chapter 7. The column w is made up."},
		{"recipe", "Synthetic: yield (%) of 15 bakes, by sugar, butter (g) and oven temperature (°C)",
			"yield ~ sugar + butter + temp + temp^2",
			"Synthetic. The truth is yield = −290 + 0.15·sugar − 0.05·butter + 3.84·temp − 0.01·temp², which " +
				"peaks at 192 °C, plus normal errors with σ = 1.2."},
		{"supermarket", "Synthetic: units sold on 30 June days, by temperature, tornado risk and gas price",
			"cbind(water, ice_cream, frozen, canned, meat) ~ temp + tornado + gas",
			"Synthetic. temp is in °C, tornado is the forecast chance in percent, and gas is in dollars a gallon. " +
				"The true coefficients (intercept, temp, tornado, gas) are water (300, 12, 6, −50), " +
				"ice_cream (120, 15, −2, −60), frozen (700, 0, −3, −70), canned (450, 0, 5, −40) and " +
				"meat (850, 0, −2.5, −90). The errors are normal, with σ = 25, 20, 20, 20 and 25, and a " +
				"correlation of 0.36 between any two goods."},

		{"anscombe", "Four pairs with one fitted line and four different pictures", "y1 ~ x1",
			"Anscombe (1973), The American Statistician 27, 17–21, from R's package datasets."},
		{"attitude", "Clerical staff rate 30 departments", "rating ~ .",
			"Chatterjee and Price (1977), Regression Analysis by Example, from R's package datasets."},
		{"boxyoule", "Three products of a chemical reaction", "cbind(y1, y2, y3) ~ x1 + x2 + x3",
			"Box and Youle (1955), as Table 10.1 of Rencher, Methods of Multivariate Analysis, from course scripts."},
		{"duncan", "Prestige of 45 occupations, with two famous outliers", "prestige ~ income + education",
			"Duncan (1961), in Reiss (ed.), Occupations and Social Status, from R's package carData."},
		{"frets", "Head length and breadth of first and second sons", "cbind(l1, b1) ~ l2 + b2",
			"Frets (1921), Genetica 3, 193, from R's package boot."},
		{"hald", "Heat of setting cement, from four nearly dependent ingredients", "y ~ .",
			"Woods, Steinour and Starke (1932), Industrial and Engineering Chemistry 24, 1207–1214, " +
				"known from Hald's textbook; from R's package MASS."},
		{"iris", "Four measurements of three species of iris",
			"cbind(sepal_length, sepal_width, petal_length, petal_width) ~ species",
			"Fisher (1936), Annals of Eugenics 7, 179–188, collected by Anderson; from R's package datasets."},
		{"linnerud", "Build and exercise of 20 men at a fitness club",
			"cbind(weight, waist, pulse) ~ chins + situps + jumps",
			"A. C. Linnerud, North Carolina State University, from the SAS/STAT User's Guide, PROC CANCORR."},
		{"rohwer", "Three test scores of 69 children, from five learning tasks",
			"cbind(sat, ppvt, raven) ~ n + s + ns + na + ss",
			"W. D. Rohwer, in Timm (1975), Multivariate Analysis with Applications in Education and Psychology, " +
				"from R's package heplots."},
		{"savings", "Savings rates of 50 countries", "sr ~ pop15 + pop75 + dpi + ddpi",
			"Belsley, Kuh and Welsch (1980), Regression Diagnostics, from R's package datasets."},
		{"skulls", "Three skull measurements at three locations", "cbind(basal, occ, max) ~ location",
			"SAS/STAT User's Guide, Introduction to Regression Procedures, as quoted by statsmodels 0.14.6."},
		{"stackloss", "Ammonia lost by a plant on 21 days", "stack_loss ~ .",
			"Brownlee (1965), Statistical Theory and Methodology in Science and Engineering, from R's package datasets."},
		{"steel", "Hardness of steel, by copper content and annealing temperature", "hardness ~ .",
			"Attributed to " + ross + ", section 9.10, from one course script."},
		{"suicide", "Suicide and divorce rates of eight places", "suicide_rate ~ .", ross + ", Table 9.4."},
		{"trees", "Diameter of 15 trees", "diameter ~ .", ross + ", Table 9.5, after Skolmen (1975)."},

		{"norris", "NIST: calibration of an ozone monitor", "y ~ x", nist},
		{"pontius", "NIST: a parabola in large numbers", "y ~ x + x^2", nist},
		{"noint1", "NIST: a line through the origin", "y ~ x - 1", nist},
		{"noint2", "NIST: a line through the origin, from three rows", "y ~ x - 1", nist},
		{"filip", "NIST: a polynomial of degree ten", quintic + " + x^6 + x^7 + x^8 + x^9 + x^10", nist},
		{"longley", "NIST: employment, from six nearly dependent series", "y ~ .", "Longley (1967), from the " + nist},
		{"wampler1", "NIST: a quintic with no error", quintic, nist},
		{"wampler2", "NIST: a quintic with no error, in decimals", quintic, nist},
		{"wampler3", "NIST: a quintic with small errors", quintic, nist},
		{"wampler4", "NIST: a quintic with large errors", quintic, nist},
		{"wampler5", "NIST: a quintic with huge errors", quintic, nist},
	}
}

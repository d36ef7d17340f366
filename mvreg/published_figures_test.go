package mvreg_test

// figures holds numbers as they were printed. A "?" stands for one that was not seen.
// A test is its value, F, df1, df2 and p; SAS's F for Lawley–Hotelling is McKeon's, so only its value is here.
// The signs of a canonical pair are arbitrary, and are turned here to make its first response weight positive.
type figures map[string]string

// published lists results in print: the data set, the model, where the figures are from, and the figures.
var published = []struct {
	set, responses, predictors, source string
	figures                            figures
}{
	{
		"boxyoule", "y1 y2 y3", "x1 x2 x3",
		"SAS PROC CANCORR listing; from https://solutioninn.com/study-help/questions/1-the-results-of-a-planned-experiment-involving-a-chemical-12336027",
		figures{
			"response sds":  "9.964748 4.716780 6.728403",
			"predictor sds": "6.218723 4.236779 1.632993",
		},
	},
	{
		"boxyoule", "y1 y2 y3", "x1 x2 x3 x1*x2 x1*x3 x2*x3 x1*x1 x2*x2 x3*x3",
		"SAS PROC CANCORR listing; from https://solutioninn.com/study-help/questions/1-the-results-of-a-planned-experiment-involving-a-chemical-12336027",
		figures{
			"canonical y raw":          "0.154140333 0.044697594 0.069490575 0.448621003 0.599790581 0.465324436 0.5816574597 0.4723645093 0.7645456585",
			"canonical y standardized": "1.5360 0.2108 0.4676 4.4704 2.8291 3.1309 5.7961 2.2280 5.1442",
			"canonical x raw":          "-0.8060287338 -1.3819663948 -1.0104387954 0.006034621 ? ? ? ? ? 6.159676072 4.186902824 4.880523779 -0.0296946773 ? ? ? ? ? -2.011212114 -5.718734304 -20.04861244 0.0183798839 ? ? ? ? ?",
		},
	},
	{
		"frets", "l1 b1", "l2 b2",
		"R packages CCA (cc) and CCP (p.asym); from a rendered R Markdown exercise (public GitHub copy)",
		figures{
			"canonical correlations": "0.7885079 0.0537397",
			"wilks":                  "0.377163 6.597193 4 42 0.000325646",
			"pillai":                 "0.62463269 4.9957270 4 44 0.00208247",
			"lawley hotelling":       "1.64661365 8.233068 4 40 6.08339e-05",
			"wilks from kth root":    "0.377163 0.997112",
		},
	},
	{
		"frets", "l1 b1", "l2 b2",
		"R function cca; from a rendered R Markdown exercise on Rencher, chapter 11 (public GitHub copy)",
		figures{
			"canonical y raw": "0.05656620 0.07073683 0.1399711 -0.1869496",
			"canonical x raw": "0.0502426 0.0802224 0.1761479 -0.2620836",
		},
	},
	{
		"iris", "sepal_length sepal_width petal_length petal_width", "species=versicolor species=virginica",
		"R, one-way MANOVA by the function anova_manova; from a rendered R package vignette (public GitHub copy)",
		figures{
			"pillai":           "1.19189883 53.46649 8 290 9.742163e-53",
			"wilks":            "0.02343863 199.14534 8 288 1.365006e-112",
			"lawley hotelling": "32.47732024 580.53210 8 286 6.436176e-172",
			"roy":              "32.19192920 1166.95743 4 145 3.787298e-109",
		},
	},
	{
		"iris", "sepal_length sepal_width petal_length petal_width", "species=versicolor species=virginica",
		"a Python MANOVA tutorial; from its text (public GitHub copy)",
		figures{
			"error sscp":      "38.9562 13.63 24.6246 5.645 13.63 16.962 8.1208 4.8084 24.6246 8.1208 27.2226 6.2718 5.645 4.8084 6.2718 6.1566",
			"hypothesis sscp": "63.21213333 -19.95266667 165.2484 71.27933333 -19.95266667 11.34493333 -57.2396 -22.93266667 165.2484 -57.2396 437.1028 186.774 71.27933333 -22.93266667 186.774 80.41333333",
		},
	},
	{
		"savings", "sr dpi ddpi", "pop15 pop75",
		"R, example of stats::cancor; from README of github.com/taneishi/cca, and identically in an unrelated rendered R notebook",
		figures{
			"canonical correlations": "0.8247966 0.3652762",
			"canonical x unit ss":    "-0.009110856 0.048647514 -0.03622206 -0.26031158",
			"canonical y unit ss":    "0.0084710221 0.0001307398 0.0041706000 3.337936e-02 -7.588232e-05 -1.226790e-02",
		},
	},
	{
		"linnerud", "weight waist pulse", "chins situps jumps",
		"SAS/STAT User's Guide, The CANCORR Procedure, Example 26.1; from test suite of statsmodels 0.14.6, which quotes the SAS output (multivariate/tests/test_cancorr.py)",
		figures{
			"wilks":               "0.35039053 2.05 9 34.223 0.0635",
			"pillai":              "0.67848151 1.56 9 48 0.1551",
			"roy":                 "1.72473874 9.20 3 16 0.0009",
			"wilks from kth root": "0.35039053 0.95472266 0.99473355",
			"lawley hotelling":    "1.77194146 ? ? ? ?",
		},
	},
	{
		"linnerud", "weight waist pulse", "chins situps jumps",
		"SAS/STAT User's Guide, The CANCORR Procedure, Output 28.1.1; from http://support.sas.com/documentation/cdl/en/statug/65328/HTML/default/statug_cancorr_example01.htm",
		figures{
			"correlations": "1.0000 0.8702 -0.3658 -0.3897 -0.4931 -0.2263 0.8702 1.0000 -0.3529 -0.5522 -0.6456 -0.1915 -0.3658 -0.3529 1.0000 ? ? ? ? ? ? 1.0000 0.6957 0.4958 ? ? ? 0.6957 1.0000 0.6692 ? ? ? 0.4958 0.6692 1.0000",
		},
	},
	{
		"rohwer", "sat ppvt raven", "n s ns na ss",
		"M. Friendly, R package candisc, help page of cancor; from github.com/friendly/candisc, docs/reference/cancor.md",
		figures{
			"canonical correlations":   "0.6703254 0.3836569 0.2506487",
			"eigenvalues":              "0.81599 0.17260 0.06704",
			"wilks from kth root":      "0.44011 0.79923 0.93718",
			"canonical x standardized": "0.2918658 -0.2376371 -0.6217178 0.8636882 0.5380809 0.17681207 -0.49037479 -1.21506423 0.58576035 0.04973148 0.5064680 1.0227353 -0.5090243 -0.3154802 -0.2171691",
			"canonical y standardized": "0.4279751 0.8117586 -0.1940206 0.7620281 -0.2691718 -0.9301330 0.7643153 -0.8335792 0.6401159",
		},
	},
	{
		"rohwer", "sat ppvt raven", "ses_high n s ns na ss",
		"M. Friendly, R package heplots, help page of Rohwer (car::Anova, type II); from github.com/friendly/heplots, docs/reference/Rohwer.md",
		figures{
			"pillai dropping each predictor": "0.37853 12.1818 3 60 2.507e-06 0.04030 0.8400 3 60 0.477330 0.09271 2.0437 3 60 0.117307 0.19283 4.7779 3 60 0.004729 0.23134 6.0194 3 60 0.001181 0.04990 1.0504 3 60 0.376988",
		},
	},
	{
		"skulls", "basal occ max", "location=Matto location=Santa",
		"SAS/STAT User's Guide, Introduction to Regression Procedures, Figure 4.5; from test suite of statsmodels 0.14.6, which quotes the SAS output (multivariate/tests/test_manova.py)",
		figures{
			"wilks":            "0.60143661 0.77 6 16 0.6032",
			"pillai":           "0.44702843 0.86 6 18 0.5397",
			"roy":              "0.35530890 1.07 3 9 0.4109",
			"lawley hotelling": "0.58210348 ? ? ? ?",
		},
	},
}

package ols_test

// figures holds numbers as they were printed. A "?" stands for one that was not seen. Ross is S. M. Ross,
// Introduction to Probability and Statistics for Engineers and Scientists.
type figures map[string]string

// published lists results in print: the data set, the model, where the figures are from, and the figures.
var published = []struct {
	set, response, predictors, source string
	figures                           figures
}{
	{
		"anscombe", "y1", "x1",
		"R 2.13, reference output of package datasets; from github.com/wch/r-source, tests/Examples/datasets-Ex.Rout.save",
		figures{
			"coefficients":    "3.0000909 0.5000909",
			"standard errors": "1.1247468 0.1179055",
			"t":               "2.667348 4.241455",
			"p":               "0.025734051 0.002169629",
			"regression ss":   "27.510",
			"residual ss":     "13.763",
			"residual ms":     "1.5292",
			"f":               "17.99",
			"f p":             "0.002170",
		},
	},
	{
		"anscombe", "y2", "x2",
		"R 2.13, reference output of package datasets; from github.com/wch/r-source, tests/Examples/datasets-Ex.Rout.save",
		figures{
			"coefficients":    "3.000909 0.500000",
			"standard errors": "1.1253024 0.1179637",
			"t":               "2.666758 4.238590",
			"p":               "0.025758941 0.002178816",
			"regression ss":   "27.500",
			"residual ss":     "13.776",
			"residual ms":     "1.5307",
			"f":               "17.966",
			"f p":             "0.002179",
		},
	},
	{
		"anscombe", "y3", "x3",
		"R 2.13, reference output of package datasets; from github.com/wch/r-source, tests/Examples/datasets-Ex.Rout.save",
		figures{
			"coefficients":    "3.0024545 0.4997273",
			"standard errors": "1.1244812 0.1178777",
			"t":               "2.670080 4.239372",
			"p":               "0.025619109 0.002176305",
			"regression ss":   "27.470",
			"residual ss":     "13.756",
			"residual ms":     "1.5285",
			"f":               "17.972",
			"f p":             "0.002176",
		},
	},
	{
		"anscombe", "y4", "x4",
		"R 2.13, reference output of package datasets; from github.com/wch/r-source, tests/Examples/datasets-Ex.Rout.save",
		figures{
			"coefficients":    "3.0017273 0.4999091",
			"standard errors": "1.1239211 0.1178189",
			"t":               "2.670763 4.243028",
			"p":               "0.025590425 0.002164602",
			"regression ss":   "27.490",
			"residual ss":     "13.742",
			"residual ms":     "1.5269",
			"f":               "18.003",
			"f p":             "0.002165",
		},
	},
	{
		"attitude", "rating", "complaints privileges learning raises critical advance",
		"R 2.13, reference output of package datasets; from github.com/wch/r-source, tests/Examples/datasets-Ex.Rout.save",
		figures{
			"coefficients":       "10.78708 0.61319 -0.07305 0.32033 0.08173 0.03838 -0.21706",
			"standard errors":    "11.58926 0.16098 0.13572 0.16852 0.22148 0.14700 0.17821",
			"t":                  "0.931 3.809 -0.538 1.901 0.369 0.261 -1.218",
			"p":                  "0.361634 0.000903 0.595594 0.069925 0.715480 0.796334 0.235577",
			"residual sd":        "7.068",
			"residual df":        "23",
			"r squared":          "0.7326",
			"adjusted r squared": "0.6628",
			"f":                  "10.5",
			"f p":                "1.240e-05",
		},
	},
	{
		"attitude", "rating", "complaints",
		"R 2.13, reference output of package datasets; from github.com/wch/r-source, tests/Examples/datasets-Ex.Rout.save",
		figures{
			"coefficients":       "14.37632 0.75461",
			"standard errors":    "6.61999 0.09753",
			"t":                  "2.172 7.737",
			"p":                  "0.0385 1.99e-08",
			"residual sd":        "6.993",
			"residual df":        "28",
			"r squared":          "0.6813",
			"adjusted r squared": "0.6699",
			"f":                  "59.86",
			"f p":                "1.988e-08",
		},
	},
	{
		"duncan", "prestige", "income education",
		"R, summary.lm; from two R course notes on GitHub, identical",
		figures{
			"coefficients":       "-6.06466 0.59873 0.54583",
			"standard errors":    "4.27194 0.11967 0.09825",
			"t":                  "-1.420 5.003 5.555",
			"p":                  "0.163 1.05e-05 1.73e-06",
			"residual sd":        "13.37",
			"residual df":        "42",
			"r squared":          "0.8282",
			"adjusted r squared": "0.82",
			"f":                  "101.2",
		},
	},
	{
		"hald", "y", "x1 x2 x3 x4",
		"R, summary.lm and car::vif; from several R course notes on GitHub, all identical (vif in one of them)",
		figures{
			"coefficients":       "62.4054 1.5511 0.5102 0.1019 -0.1441",
			"standard errors":    "70.0710 0.7448 0.7238 0.7547 0.7091",
			"t":                  "0.891 2.083 0.705 0.135 -0.203",
			"p":                  "0.3991 0.0708 0.5009 0.8959 0.8441",
			"residual sd":        "2.446",
			"residual df":        "8",
			"r squared":          "0.9824",
			"adjusted r squared": "0.9736",
			"f":                  "111.5",
			"f p":                "4.756e-07",
			"residual ss":        "47.864",
			"vif":                "38.49621 254.42317 46.86839 282.51286",
		},
	},
	{
		"savings", "sr", "pop15 pop75 dpi ddpi",
		"R, summary.lm; from several rendered R course notes on GitHub, all identical",
		figures{
			"coefficients":       "28.5660865 -0.4611931 -1.6914977 -0.0003369 0.4096949",
			"standard errors":    "7.3545161 0.1446422 1.0835989 0.0009311 0.1961971",
			"t":                  "3.884 -3.189 -1.561 -0.362 2.088",
			"p":                  "0.000334 0.002603 0.125530 0.719173 0.042471",
			"residual sd":        "3.803",
			"residual df":        "45",
			"r squared":          "0.3385",
			"adjusted r squared": "0.2797",
			"f":                  "5.756",
			"f p":                "0.0007904",
		},
	},
	{
		"suicide", "suicide_rate", "population divorce_rate",
		"Ross, Examples 9.10a and 9.10b; from page text at issuhub.com/view/index/5684, book pages 397 and 403",
		// Print is wrong in: coefficients 3.5073.
		// Those figures are replaced here by ones recomputed in exact fractions.
		figures{
			"coefficients": "3.5073534 -.0002 .2609",
			"residual ss":  "34.12",
			"residual ms":  "6.824",
		},
	},
	{
		"trees", "diameter", "age elevation rainfall specific_gravity",
		"Ross, Example 9.10c; from page text at issuhub.com/view/index/5684, book pages 403 to 405",
		// Print is wrong in: coefficients .075, residual ss 19.262, t .088, p .9316.
		// Those figures are replaced here by ones recomputed in exact fractions.
		figures{
			"coefficients":         "? ? 0.07444804 ? ?",
			"xtx inverse diagonal": "? ? .379 ? ?",
			"residual ss":          "19.340357",
			"residual df":          "10",
			"t":                    "? ? 0.08694500 ? ?",
			"p":                    "? ? 0.93243157 ? ?",
		},
	},
	{
		"stackloss", "stack_loss", "air_flow water_temp acid_conc",
		"R, summary.lm; from several R course notes on GitHub, all identical",
		figures{
			"coefficients":       "-39.9197 0.7156 1.2953 -0.1521",
			"standard errors":    "11.8960 0.1349 0.3680 0.1563",
			"t":                  "-3.356 5.307 3.520 -0.973",
			"p":                  "0.00375 5.8e-05 0.00263 0.34405",
			"residual sd":        "3.243",
			"residual df":        "17",
			"r squared":          "0.9136",
			"adjusted r squared": "0.8983",
			"f":                  "59.9",
			"f p":                "3.016e-09",
		},
	},
}

package simulate

// A theorem is a step of the book that samples can confirm or contradict.
type theorem struct {
	step, word, title string
	claim             string // a formula
	experiment        func(*truth) (experiment, error)
	several           bool       // it is about several responses
	null              bool       // it is about data with no relation, so the true slopes are 0
	uses              assumption // all that its argument uses
	argument          string     // how it uses them
}

var theorems = []theorem{{
	step: "2.8", word: "r-squared", title: "With no relation, R² is not 0",
	claim:      "E[R²] = k/(n − 1)",
	experiment: rSquared, null: true, uses: zeroMean | equalVariance | uncorrelated,
	argument: "It needs only that every order of the errors is as likely as any other.",
}, {
	step: "3.2", word: "unbiased", title: "B is unbiased",
	claim:      "E[B] = β",
	experiment: unbiased, uses: zeroMean,
	argument: "B − β = Ce, and so E[e] = 0 is all that it needs.",
}, {
	step: "3.4", word: "covariance", title: "The covariance of B",
	claim:      "Cov(B) = σ²(XᵀX)⁻¹",
	experiment: covariance, uses: equalVariance | uncorrelated,
	argument: "Cov(B) = C Cov(e) Cᵀ, which is σ²CCᵀ when Cov(e) = σ²I.",
}, {
	step: "3.5", word: "gauss-markov", title: "No linear unbiased estimator has less variance than B",
	claim:      `Var("rival") ≥ Var(Bⱼ) = σ²(XᵀX)⁻¹ⱼⱼ`,
	experiment: gaussMarkov, uses: zeroMean | equalVariance | uncorrelated,
	argument: "E[e] = 0 makes both estimators unbiased, and Cov(e) = σ²I gives their variances.",
}, {
	step: "3.6", word: "divisor", title: "Dividing SS_R by n−k−1 gives an unbiased estimate of σ²",
	claim:      "E[SS_R/(n − k − 1)] = σ²",
	experiment: divisor, uses: zeroMean | equalVariance | uncorrelated,
	argument: "E[SS_R] is σ² times the trace of I − H when E[e] = 0 and Cov(e) = σ²I.",
}, {
	step: "3.8", word: "omitted", title: "Leaving out a correlated predictor biases B",
	claim:      "E[B] = β + CZγ",
	experiment: leftOut, uses: zeroMean,
	argument: "B − β = CZγ + Ce, and so it needs only that Z is all that is missing: E[e] = 0.",
}, {
	step: "4.2", word: "chi-squared", title: "SS_R/σ² follows the χ² law",
	claim:      "SS_R/σ² ~ χ²(n − k − 1)",
	experiment: chiSquared, uses: everything,
	argument: "It writes SS_R/σ² as a sum of n−k−1 squares of independent N(0,1) variables.",
}, {
	step: "4.3", word: "independence", title: "SS_R is independent of B",
	claim:      "Cov(B, r) = σ²C(I − H) = 0",
	experiment: independence, uses: normal | equalVariance | uncorrelated,
	argument: "Cov(e) = σ²I makes B and the residuals uncorrelated, and normality turns that into independence.",
}, {
	step: "4.4", word: "t-law", title: "T follows Student's t",
	claim:      "T = (Bⱼ − βⱼ)/se(Bⱼ) ~ t(n − k − 1)",
	experiment: tLaw, uses: everything,
	argument: "T is a normal (step 4.1) over the root of a χ² (step 4.2) that is independent of it (step 4.3).",
}, {
	step: "4.5", word: "level", title: "The t test rejects a true hypothesis at its stated level",
	claim:      "P(p < α) = α",
	experiment: level, uses: everything,
	argument: "The p-value is read from Student's t, so it is right only as far as T follows that law (step 4.4).",
}, {
	step: "4.6", word: "coverage", title: "A 95% confidence interval covers βⱼ in 95% of samples",
	claim:      "P(βⱼ ∈ Bⱼ ± t·se(Bⱼ)) = 0.95",
	experiment: coverage, uses: everything,
	argument: "The interval covers βⱼ just when |T| < t, so it rests on the t law (step 4.4).",
}, {
	step: "4.8", word: "prediction", title: "A prediction interval covers a new observation as often as it says",
	claim:      "P(Y ∈ xᵀB ± tσ̂√(1 + h)) = 0.95",
	experiment: prediction, uses: everything,
	argument: "It takes the new observation's own error to be N(0, σ²), like all the others.",
}, {
	step: "5.6", word: "sigma", title: "Σ̂ is unbiased",
	claim:      "E[Ξ̂ᵀΞ̂/(n − q − 1)] = Σ",
	experiment: sigma, several: true, uses: zeroMean | equalVariance | uncorrelated,
	argument: "It needs the rows of Ξ to be uncorrelated, each with mean 0 and covariance Σ.",
}, {
	step: "5.8", word: "canonical", title: "With no relation, the canonical correlations are not 0",
	claim:      "E[∑rᵢ²] = pq/(n − 1)",
	experiment: canonical, several: true, null: true, uses: zeroMean | equalVariance | uncorrelated,
	argument: "It needs only that every order of the rows of Ξ is as likely as any other.",
}, {
	step: "5.9", word: "four-tests", title: "The four multivariate tests keep their level where F is exact",
	claim:      `P("p-value" < α) = α`,
	experiment: fourTests, several: true, null: true, uses: everything,
	argument: "Each F is derived from rows of Ξ that are independent N_p(0,Σ).",
}}

// remarks say more about a theorem and a broken assumption, where the pair has a lesson of its own.
var remarks = map[[2]string]string{
	{"3.2", "omitted"}: "The bias is CZγ, and falls only on some coefficients: regress simulate 3.8 predicts it.",
	{"3.5", "unequal"}: "The rival's weights are 1/variance for these errors, which makes it the best estimator here.",
	{"4.2", "heavy"}:   "More rows will not mend this: the variance of SS_R depends on the errors' fourth moment at any n.",
	{"4.3", "skewed"}:  "One large error, always on the same side, raises SS_R and pulls the fit its way.",
	{"4.4", "skewed"}:  tRecovers,
	{"4.4", "heavy"}:   tRecovers,
	{"4.6", "unequal"}: "Where the noisiest rows have the most say in a coefficient, its interval is too narrow, and where they have least, too wide. More rows mend neither.",
	{"4.8", "skewed"}:  predictionDoesNot,
	{"4.8", "heavy"}:   predictionDoesNot,
}

const (
	tRecovers         = "B is a weighted sum of the errors, so it becomes normal as n grows, and the t law recovers: compare a few rows with --rows 1000."
	predictionDoesNot = "More rows mend the interval for the mean, but a new observation is one error, with nothing to average: compare a few rows with --rows 1000."
)

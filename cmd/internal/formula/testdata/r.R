# Prints r.txt: for each formula, the columns of R's model.matrix on plots.csv, each with a checksum that weighs
# row i by sqrt(i), and for each term the columns that car's type II test treats as containing it.
#
#     Rscript r.R > r.txt
d <- read.csv("plots.csv")
d$g <- factor(d$g, c("Clay", "loam", "peat", "sand")) # the order of any locale but C
formulas <- c(
  "y ~ 1", "y ~ a", "y ~ .", "y ~ . - a", "y ~ . - g - h - 1", "y ~ c + .", "y ~ . + a:b", "y ~ a + a", "y ~ a:a",
  "y ~ a*a", "y ~ a - a + b", "y ~ -a + a", "y ~ b - a + a", "y ~ -1 + a", "y ~ 0 + a", "y ~ a + 0", "y ~ a - 0",
  "y ~ a - 1 + 1", "y ~ 1 + a - 1", "y ~ 0 + a + 1", "y ~ a - (b - 1)", "y ~ (a - 1) + b", "y ~ a + -b", "y ~ +a",
  "y ~ a:b + b:a", "y ~ b:a + a + b", "y ~ a:b + c", "y ~ a*b*c", "y ~ a*b*c - a:b:c", "y ~ a*b - b:a",
  "y ~ (a + b)*c", "y ~ c*(a + b)", "y ~ (a + b):(c + k)", "y ~ (a + b)*(a + b)", "y ~ (a + b + c)*(c + b + a)",
  "y ~ a*b:c", "y ~ a:b*c", "y ~ a + b + c - (a + c)", "y ~ a*(b - 1)", "y ~ (a + b - a):c", "y ~ a:.", "y ~ a*.",
  "y ~ (. - g - h):c", "y ~ g", "y ~ g - 1", "y ~ g + h", "y ~ h + g - 1", "y ~ a + g + h - 1", "y ~ g*h",
  "y ~ g*h - 1", "y ~ h*g", "y ~ g:h", "y ~ g:h - 1", "y ~ g + g:h", "y ~ h + g:h", "y ~ g + g:h - 1", "y ~ a:g",
  "y ~ a:g - 1", "y ~ a + a:g", "y ~ a + a:g - 1", "y ~ g + a:g", "y ~ g*a", "y ~ a*g - 1", "y ~ a:g + h - 1",
  "y ~ a:g + a:h", "y ~ a:b + a:g", "y ~ a:g + a:b", "y ~ a:g:h", "y ~ a*g*h", "y ~ a*g*h - a:g", "y ~ g*h - g",
  "y ~ g:h + a:g:h", "y ~ (g + h)*a", "y ~ factor(k)", "y ~ factor(k)*g", "y ~ factor(g) + a", "y ~ k + a:factor(k)",
  "y ~ g*h*factor(k)", "y ~ g + h + g:h:factor(k)", "y ~ 0 + factor(k) + g", "y ~ log(a) + sqrt(c) + exp(b)",
  "y ~ log(a)*g", "y ~ a + I(a^2) + I(a^3)", "y ~ I(a^2):g + a", "y ~ I(a + b) + I(a * b) + I(a/c) + I(a - b)",
  "y ~ I(-a^2) + I((-a)^2) + I(2^-a) + I(a^-1 * b)", "y ~ I(c/a/2) + I(a - b - c) + I(a^2^0.5) + I(-a * b + c)",
  "y ~ log(a + 1) + I(log(c)/log(10))", "y ~ y + a", "y ~ a + y:a", "y ~ y*g", "log(y) ~ .", "y/a ~ .", "cbind(y, c) ~ .",
  "cbind(log(y), a + c) ~ ."
)
cat("#", R.version.string, "and car", format(packageVersion("car")), "\n")
for (text in formulas) {
  frame <- model.frame(as.formula(text), d, drop.unused.levels = TRUE)
  X <- suppressWarnings(model.matrix(terms(frame), frame))
  sums <- colSums(X * sqrt(seq_len(nrow(X))))
  labels <- attr(terms(frame), "term.labels")
  assign <- attr(X, "assign")
  containing <- sapply(setdiff(assign, 0), function(i) {
    higher <- if (length(labels) > 1) car:::relatives(labels[i], labels, attr(terms(frame), "factors"))
    paste0("[", paste(which(assign == i) - 1, collapse = " "), "]<[", paste(which(assign %in% higher) - 1, collapse = " "), "]")
  })
  cat(text, paste(colnames(X), collapse = ";"), paste(sprintf("%.12g", sums), collapse = " "), paste(containing, collapse = " "), sep = "|")
  cat("\n")
}

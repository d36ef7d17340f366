"""Writes reference.csv:  python3 reference.py > reference.csv  (needs mpmath).

It integrates each density numerically, in 45 digits, so it shares no method with the package.
"""
from mpmath import mp, mpf, exp, log, log1p, loggamma, ncdf, npdf, nstr, quad, sqrt

mp.dps = 45


def f_tails(df1, df2, f):
    """CDF, survival and density of F at f. With df2 = 0 it is chi-squared divided by df1."""
    a, b = mpf(df1) / 2, mpf(df2) / 2
    if b:
        constant = a * log(a / b) + loggamma(a + b) - loggamma(a) - loggamma(b)
        log_density = lambda s: constant + a * s - (a + b) * log1p(a / b * exp(s))  # of s = log f
    else:
        constant = a * log(a) - loggamma(a)
        log_density = lambda s: constant + a * (s - exp(s))
    start, outwards = log(f), (-1 if f < 1 else 1)
    top = log_density(start)
    if top < -1000:
        return 0, 0, 0
    cuts, width = [start], 1 / (100 + a)
    while log_density(cuts[-1]) > top - 70:
        cuts.append(cuts[-1] + outwards * width)
        width *= 2
    tail = abs(quad(lambda s: exp(log_density(s) - top), cuts, method="gauss-legendre")) * exp(top)
    return (tail, 1 - tail, exp(top) / f) if f < 1 else (1 - tail, tail, exp(top) / f)


def row(family, df1, df2, x):
    x = float(f"{float(x):.12g}")
    if not 1e-305 < abs(x) < float("inf"):
        return
    X = mpf(x)
    if family == "normal":
        cdf, survival, pdf = ncdf(X), ncdf(-X), npdf(X)
    elif family == "t":  # for x < 0
        inside, outside, density = f_tails(1, df1, X * X)
        cdf, survival, pdf = outside / 2, inside + outside / 2, -X * density
    elif family == "chisq":
        cdf, survival, density = f_tails(df1, 0, X / df1)
        pdf = density / df1
    else:
        cdf, survival, pdf = f_tails(df1, df2, X)
    if min(cdf, survival) > 1e-301:
        print(family, f"{df1:.15g}", f"{df2:.15g}", x, *(nstr(v, 17) for v in (cdf, survival, pdf)), sep=",")


def ratios(df1, df2):
    """Values of f from the centre to the far tails."""
    sd = min(sqrt(2 / mpf(df1) + (2 / mpf(df2) if df2 else 0)), 1)
    return [exp(z * sd) for z in (-36, -2, 0.001, 3, 7, 36)] + [1e-300, 1e-19, 1e19, 1.5e308]


print(f"# Computed by reference.py with mpmath, in {mp.dps} digits.")
print("family,df1,df2,x,cdf,survival,pdf")
for z in (1e-9, 0.5, 2, 9, 20, 37):
    row("normal", 0, 0, -z)
for df in (0.01, 0.5, 1, 3, 19.5, 1e3, 1e7, 1e12):
    for t in (1e-9, 1, 1.75, 9, 37, 1e15, 1e99, 1e200, 1e299):
        row("t", df, 0, -t)
for df in (0.01, 0.5, 1, 7, 20, 1e3, 1e7, 1e12, 1e15):
    for f in ratios(df, 0):
        row("chisq", df, 0, f * df)
for df in (0.01, 1, 7):
    for x in (0.19, 0.21, 2.1, 1350):
        row("chisq", df, 0, x)
for df1, df2 in ((0.01, 0.01), (0.01, 1e12), (1e12, 0.01), (0.5, 3), (4, 30), (30, 1), (1400, 7000),
                 (3, 1e12), (1e9, 20), (7e9, 1e12), (1e12, 1e12), (1e15, 4e15)):
    for f in ratios(df1, df2):
        row("f", df1, df2, f)

package matrix_test

// Matrices in print, with their sources.

var publishedCholesky = []struct{ source, A, L string }{
	{"manual of the Rust crate ndarray-linalg 0.7.0, module cholesky", "4 12 -16; 12 37 -43; -16 -43 98", "2 0 0; 6 1 0; -8 5 3"},
	{"Rosetta Code, task Cholesky decomposition", "25 15 -5; 15 18 0; -5 0 11", "5 0 0; 3 3 0; -1 1 3"},
	{"Rosetta Code, task Cholesky decomposition", "18 22 54 42; 22 70 86 62; 54 86 174 134; 42 62 134 106", "4.24264 0.00000 0.00000 0.00000; 5.18545 6.56591 0.00000 0.00000; 12.72792 3.04604 1.64974 0.00000; 9.89949 1.62455 1.84971 1.39262"},
}

// From the SymPy manual, Matrix.QRdecomposition.
const (
	publishedA = "12 -51 4; 6 167 -68; -4 24 -41"
	publishedQ = "6/7 -69/175 -58/175; 3/7 158/175 6/175; -2/7 6/35 -33/35"
	publishedR = "14 21 -14; 0 175 -70; 0 0 35"
)

// The inverses are from the MATLAB manual and MATLAB output (invhilb); the determinants from the Stata Mata manual.
var publishedHilbert = []struct {
	n                    int
	inverse, determinant string
}{
	{4, `16 -120 240 -140;
		-120 1200 -2700 1680;
		240 -2700 6480 -4200;
		-140 1680 -4200 2800`, "1/6048000"},
	{5, `25 -300 1050 -1400 630;
		-300 4800 -18900 26880 -12600;
		1050 -18900 79380 -117600 56700;
		-1400 26880 -117600 179200 -88200;
		630 -12600 56700 -88200 44100`, "1/266716800000"},
}

// From Rosser, Lanczos, Hestenes and Karush (1951), Journal of Research of the National Bureau of Standards 47(4),
// by way of J. Burkardt's notes on test matrices and a test that quotes the paper.
const (
	rosser = `611 196 -192 407 -8 -52 -49 29;
		196 899 113 -192 -71 -43 -8 -44;
		-192 113 899 196 61 49 8 52;
		407 -192 196 611 8 44 59 -23;
		-8 -71 61 8 411 -599 208 208;
		-52 -43 49 44 -599 411 208 208;
		-49 -8 8 59 208 208 99 -911;
		29 -44 52 -23 208 208 -911 99`
	rosserEigenvalues = "1020.04901843 1020.000 1019.90195136 1000.000 1000.000 0.09804864072 0.000 -1020.0490"
)

// The eigenvalues of W21+, from Wilkinson (1965), The Algebraic Eigenvalue Problem. These digits are from the tests
// of a Julia package. The last digit of nine of them is wrong, by less than 7e-16, so they are held to 14 digits.
var wilkinsonEigenvalues = []float64{
	10.746194182903393, 10.746194182903322, 9.210678647361332, 9.210678647304919, 8.038941122829023,
	8.038941115814273, 7.003952209528675, 7.003951798616375, 6.000234031584167, 6.000217522257098,
	5.000244425001913, 4.999782477742902, 4.004354023440857, 3.9960482013836245, 3.0430992925788236,
	2.9610588841857264, 2.1302092193625057, 1.7893213526950813, 0.9475343675292932, 0.25380581709667804,
	-1.1254415221199847,
}

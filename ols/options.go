package ols

import (
	"fmt"
	"slices"
)

// An Option changes how a model is fitted or named.
type Option func(*settings)

type settings struct {
	predictors, responses []string
	intercept             bool
	method                Method
}

// Predictors names the columns of x, for tables and messages. They are x1, x2, … by default.
func Predictors(names ...string) Option {
	return func(s *settings) { s.predictors = slices.Clone(names) }
}

// Responses names the response, or the columns of Y. They are y, or y1, y2, …, by default.
func Responses(names ...string) Option {
	return func(s *settings) { s.responses = slices.Clone(names) }
}

// NoIntercept leaves out the column of ones, so that the fit passes through the origin.
func NoIntercept() Option { return func(s *settings) { s.intercept = false } }

// Using chooses the method. The default is QR.
func Using(method Method) Option { return func(s *settings) { s.method = method } }

// newSettings applies the options for n rows of k predictors, and checks that a fit is possible.
func newSettings(n, k int, options []Option) (settings, error) {
	s := settings{intercept: true}
	for _, option := range options {
		option(&s)
	}
	if s.predictors == nil {
		for j := range k {
			s.predictors = append(s.predictors, fmt.Sprint("x", j+1))
		}
	}
	if len(s.predictors) != k {
		return s, fmt.Errorf("%w: %d names for %d predictors", ErrLength, len(s.predictors), k)
	}
	return s, checkRows(n, s.ones()+k)
}

// HasIntercept reports whether X starts with a column of ones.
func (s settings) HasIntercept() bool { return s.intercept }

// Names returns the name of each coefficient.
func (s settings) Names() []string {
	return slices.Concat([]string{"(Intercept)"}[:s.ones()], s.predictors)
}

// ones returns the number of columns of ones, which is also the index of the first slope.
func (s settings) ones() int {
	if s.intercept {
		return 1
	}
	return 0
}

// responseName returns the name of response j of p.
func (s settings) responseName(j, p int) string {
	switch {
	case j < len(s.responses):
		return s.responses[j]
	case p == 1:
		return "y"
	}
	return fmt.Sprint("y", j+1)
}

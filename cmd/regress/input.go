package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"example.com/regress/cmd/internal/formula"
	"example.com/regress/cmd/internal/lesson"
	"example.com/regress/docs/data"
	"example.com/regress/matrix/show"
)

// fit reads DATA and FORMULA from the front of args, and fits the model. At most extra arguments may follow,
// and it returns them.
func (c *call) fit(args []string, extra int) (*lesson.Problem, []string, error) {
	problem, rest, err := c.problem(args, extra)
	if err != nil {
		return nil, nil, err
	}
	return problem, rest, inFile(problem.Source, problem.Solve())
}

// problem is fit, without the fitting.
func (c *call) problem(args []string, extra int) (*lesson.Problem, []string, error) {
	if len(args) == 0 {
		return nil, nil, errArguments
	}
	name, rest := args[0], args[1:]
	set, isExample := example(name)
	text := set.Formula
	switch {
	case len(rest) > 0 && strings.Contains(name, "~") && !strings.Contains(rest[0], "~"):
		return nil, nil, usagef("DATA comes before FORMULA, as in regress fit five 'y ~ x'")
	case len(rest) > 0 && (strings.Contains(rest[0], "~") || !isExample && len(rest) == 1):
		text, rest = rest[0], rest[1:]
	case !isExample && len(rest) == 0:
		// Opening it tells a misspelt example from a file that lacks its formula.
		return nil, nil, c.read(name, func(io.Reader) error { return usagef("add a formula, such as 'y ~ a + b'") })
	}
	if len(rest) > extra || text == "" {
		return nil, nil, fmt.Errorf("%w (a formula needs quotes round it)", errArguments)
	}
	f, err := formula.Parse(text)
	if err != nil {
		return nil, nil, err
	}
	problem := &lesson.Problem{Source: sourceName(name), Level: c.level, Method: c.method, InFractions: c.reading.Exact}
	return problem, rest, c.read(name, func(r io.Reader) (err error) {
		problem.Data, err = f.Read(r, c.reading)
		return err
	})
}

// example returns the example of that name, unless a file has the name too.
func example(name string) (data.Set, bool) {
	if info, err := os.Stat(name); err == nil && !info.IsDir() {
		return data.Set{}, false
	}
	return data.Find(name)
}

// read hands a file, standard input or an example to use, and adds its name to any error.
func (c *call) read(name string, use func(io.Reader) error) error {
	r := c.stdin
	if set, ok := example(name); ok {
		r = strings.NewReader(set.CSV())
	} else if name != "-" {
		file, err := os.Open(name)
		if errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("there is no file or example called %q: check the path, or see the examples with regress data", name)
		}
		if err != nil {
			return inFile(name, errors.Unwrap(err))
		}
		defer file.Close()
		r = file
	}
	if file, ok := r.(*os.File); ok {
		if info, err := file.Stat(); err == nil {
			if info.IsDir() {
				return inFile(name, errors.New("this is a folder: name a data file in it"))
			}
			c.inputs = append(c.inputs, info)
		}
	}
	status := c.newProgress()
	defer status.clear()
	return inFile(sourceName(name), use(&countingReader{Reader: r, status: status}))
}

func sourceName(name string) string {
	if name == "-" {
		return "standard input"
	}
	return name
}

// inFile says where an error was found.
func inFile(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", show.Safe(name), err)
}

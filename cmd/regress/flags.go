package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/regress/cmd/internal/report"
	"example.com/regress/cmd/internal/table"
	"example.com/regress/ols"
)

// A call is one run of the command: its streams, and the flags that several verbs share.
type call struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	flags          *flag.FlagSet
	inputs         []fs.FileInfo // the files that were read, which -o must not overwrite

	format  report.Format
	output  string
	level   float64
	method  ols.Method
	reading table.Options
}

func newCall(stdin io.Reader, stdout, stderr io.Writer) *call {
	return &call{stdin: stdin, stdout: stdout, stderr: stderr, flags: new(flag.FlagSet), level: 0.95}
}

func (c *call) outputFlags() {
	c.flags.Func("format", "`NAME` is text, markdown, html, json, or csv for a result that is one table", func(s string) (err error) {
		c.format, err = report.ParseFormat(s)
		return err
	})
	c.flags.StringVar(&c.output, "o", "", "write to `FILE`, whose extension sets the format")
}

// fileFlags declares the flags that settle how DATA is read.
func (c *call) fileFlags() {
	c.flags.StringVar(&c.reading.Decimal, "decimal", "", "the decimal `MARK`, point or comma, if the file leaves it open")
	c.flags.StringVar(&c.reading.Dates, "dates", "", "the `ORDER` of a date, dmy or mdy, if the file leaves it open")
	c.flags.Func("missing", "the `LIST` of what missing cells hold, such as 'NA,-,-999'", func(s string) error {
		c.reading.Missing = append(c.reading.Missing, strings.Split(s, ",")...)
		return nil
	})
}

// modelFlags declares the flags of a verb that fits DATA and FORMULA.
func (c *call) modelFlags() {
	c.fileFlags()
	c.flags.Func("level", "the confidence `LEVEL` of intervals and tests (0.95)", func(s string) (err error) {
		if c.level, err = strconv.ParseFloat(s, 64); err != nil || !(0 < c.level && c.level < 1) {
			return errors.New("give a number between 0 and 1, such as 0.95")
		}
		return nil
	})
	c.flags.Func("method", "solve by `NAME`: qr (the default), cholesky or inverse", func(s string) error {
		for _, c.method = range []ols.Method{ols.QR, ols.Cholesky, ols.Inverse} {
			if strings.EqualFold(s, c.method.String()) {
				return nil
			}
		}
		return errors.New("choose qr, cholesky or inverse")
	})
}

func (c *call) exactFlag() {
	c.flags.BoolVar(&c.reading.Exact, "exact", false, "read the decimals as fractions, and round nothing")
}

func (c *call) atFlag() *[]string {
	points := new([]string)
	c.flags.Func("at", "predict at a `POINT` such as 'temp=31,gas=3.4'; repeat it for more", func(s string) error {
		*points = append(*points, s)
		return nil
	})
	return points
}

// flagPattern matches --name, --name=value and -o. It leaves alone "-", and a hypothesis such as '-a = b'.
var flagPattern = regexp.MustCompile(`(?s)^--?([a-z][a-z-]*)(=.*)?$`)

// parse sets the flags, wherever they stand, and returns the other arguments.
func (c *call) parse(args []string) (rest []string, err error) {
	for ; len(args) > 0 && args[0] != "--"; args = args[1:] {
		match := flagPattern.FindStringSubmatch(args[0])
		if match == nil {
			rest = append(rest, args[0])
			continue
		}
		f := c.flags.Lookup(match[1])
		if f == nil {
			return nil, fmt.Errorf("there is no flag %s", dashed(match[1]))
		}
		value, given := strings.CutPrefix(match[2], "=")
		if placeholder, _ := flag.UnquoteUsage(f); !given && placeholder == "" {
			value = "true"
		} else if !given {
			if args = args[1:]; len(args) == 0 {
				return nil, fmt.Errorf("%s needs its %s", dashed(f.Name), placeholder)
			}
			value = args[0]
		}
		if err := c.flags.Set(f.Name, value); err != nil {
			return nil, fmt.Errorf("%s %q: %w", dashed(f.Name), value, err)
		}
	}
	return append(rest, args[min(1, len(args)):]...), c.reading.Check()
}

// verbIndex returns the place of the verb, or −1. It is the first argument, unless flags come before it.
func verbIndex(args []string) int {
	if len(args) > 0 && !flagPattern.MatchString(args[0]) {
		return 0
	}
	return slices.IndexFunc(args, func(arg string) bool {
		_, err := findVerb(arg)
		return err == nil || arg == "--version"
	})
}

func wantsHelp(args []string) bool {
	return slices.ContainsFunc(args, func(arg string) bool { return arg == "-h" || arg == "-help" || arg == "--help" })
}

func dashed(name string) string {
	if len(name) == 1 {
		return "-" + name
	}
	return "--" + name
}

// Regress fits linear regressions, and shows how they work. Run it with no arguments for examples.
//
// Each verb has one short file here: flags in, a document out. The work is done in cmd/internal, and the
// statistics in packages ols and mvreg.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"example.com/regress/cmd/internal/formula"
	"example.com/regress/cmd/internal/report"
)

// A verb is one thing that the command can do.
type verb struct {
	name, arguments string
	summary         string // for the list of verbs
	about           string // for the verb's own help
	examples        []string
	// define declares the verb's flags, and returns what to do once they are parsed.
	define func(c *call) action
}

type action func(args []string) (*report.Document, error)

func verbs() []verb {
	return []verb{fitVerb, predictVerb, testVerb, diagnoseVerb, explainVerb, simulateVerb, exerciseVerb, dataVerb, versionVerb}
}

// A usageError is a wrong call, as opposed to bad data.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func main() {
	signal.Ignore(syscall.SIGPIPE) // so that a closed pipe comes back as an error, which run forgives
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// run is the whole command. It returns the exit status: 0, 1 for bad data, or 2 for a wrong call.
func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	err := newCall(stdin, stdout, stderr).dispatch(args)
	if err == nil || errors.Is(err, syscall.EPIPE) {
		return 0
	}
	fmt.Fprintln(stderr, "regress:", err)
	if errors.As(err, new(usageError)) || errors.As(err, new(*formula.SyntaxError)) {
		return 2
	}
	return 1
}

func (c *call) dispatch(args []string) error {
	at := verbIndex(args)
	if at < 0 {
		return c.overview()
	}
	name, args := strings.TrimPrefix(args[at], "--"), append(args[:at:at], args[at+1:]...)
	if name == "help" {
		return c.dispatch(append(args, "--help"))
	}
	v, err := findVerb(name)
	if err != nil {
		return err
	}
	c.outputFlags()
	do := v.define(c)
	if wantsHelp(args) {
		return c.help(v)
	}
	if args, err = c.parse(args); err != nil {
		return usagef("%w; see regress help %s", err, v.name)
	}
	if err := c.settleFormat(); err != nil {
		return err
	}
	doc, err := do(args)
	if errors.Is(err, errArguments) {
		return usagef("%w: the call is regress %s %s, as in\n  regress %s", err, v.name, v.arguments, v.examples[0])
	}
	if err != nil {
		return err
	}
	return c.write(doc)
}

// errArguments is for a verb that was given too few arguments or too many.
var errArguments = errors.New("wrong number of arguments")

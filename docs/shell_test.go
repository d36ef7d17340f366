package docs_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A shell runs the commands of one page, in a folder of their own. It knows quotes, # comments, "> FILE",
// "| head -N" and "| tail -N", so that the pages are checked on any system.
type shell struct {
	t      *testing.T
	folder string
}

// fence returns what a fenced block should hold. A console block gets the real output under each command.
// In an sh block, the calls of regress only have to succeed.
func (s shell) fence(language, body string) string {
	var transcript strings.Builder
	for line := range strings.Lines(body) {
		if command, ok := strings.CutPrefix(line, "$ "); ok && language == "console" {
			output, _ := s.run(command) // a transcript may show a refusal
			transcript.WriteString(line + output)
		} else if language == "sh" && words(line)[0] == "regress" && (!testing.Short() || strings.Contains(line, " > ")) {
			if output, err := s.run(line); err != nil {
				s.t.Errorf("%s%v: %s", line, err, output)
			}
		}
	}
	if language == "console" {
		return transcript.String()
	}
	return body
}

var (
	wordPattern = regexp.MustCompile(`(?:'[^']*'|[^\s'])+`)
	timings     = regexp.MustCompile(`(?m) \([\d.]+s\)$|^PASS\n|^ok .*\n`)
)

// words splits a command line. It always returns at least one word.
func words(line string) []string {
	line, _, _ = strings.Cut(strings.Replace(line, "go run ./cmd/regress", "regress", 1), " #")
	var words []string
	for _, word := range wordPattern.FindAllString(line, -1) {
		words = append(words, strings.ReplaceAll(word, "'", ""))
	}
	if words == nil {
		return []string{""}
	}
	return words
}

func (s shell) run(line string) (string, error) {
	args, after := words(line), []string(nil)
	if i := slices.IndexFunc(args, func(word string) bool { return word == "|" || word == ">" }); i >= 0 {
		args, after = args[:i], args[i:]
	}
	output, err := s.exec(args)
	for ; len(after) >= 3 && after[0] == "|"; after = after[3:] {
		lines := slices.Collect(strings.Lines(output))
		n, _ := strconv.Atoi(strings.TrimPrefix(after[2], "-"))
		if n = min(n, len(lines)); after[1] == "tail" {
			lines = lines[len(lines)-n:]
		}
		output = strings.TrimRight(strings.Join(lines[:n], ""), "\n") + "\n"
	}
	if len(after) == 2 && after[0] == ">" && err == nil {
		return "", os.WriteFile(filepath.Join(s.folder, after[1]), []byte(output), 0o666)
	}
	return output, err
}

// exec runs regress or go test. REGRESS_EXEC names an emulator for them, as the -exec flag of go test does.
func (s shell) exec(args []string) (string, error) {
	emulator, folder := os.Getenv("REGRESS_EXEC"), s.folder
	switch {
	case args[0] == "regress":
		args = slices.Concat(strings.Fields(emulator), []string{regress}, args[1:])
	case len(args) > 2 && args[0] == "go" && args[1] == "test":
		args, folder = slices.Insert(args, 2, "-vet=off", "-exec="+emulator), ".."
	default:
		s.t.Fatalf("cannot run %q", args)
	}
	command := exec.Command(args[0], args[1:]...)
	command.Dir = folder
	output, err := command.CombinedOutput()
	if args[0] == "go" {
		output = timings.ReplaceAll(output, nil)
	}
	return string(output), err
}

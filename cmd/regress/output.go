package main

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"example.com/regress/cmd/internal/report"
	"example.com/regress/matrix/show"
)

// settleFormat takes the format from the extension of -o, unless --format has given it.
func (c *call) settleFormat() error {
	extension := filepath.Ext(c.output)
	if c.format != "" || extension == "" {
		return nil
	}
	var err error
	if c.format, err = report.ParseFormat(extension[1:]); err != nil {
		return usagef("%q is no format of regress: use .txt, .md, .html, .json or .csv, or give --format. "+
			"For a PDF, print the HTML from a browser", extension)
	}
	return nil
}

// write sends the document to standard output or to the file of -o.
func (c *call) write(doc *report.Document) error {
	format := cmp.Or(c.format, report.Text)
	if format == report.CSV && doc.CSV == nil {
		return usageError{report.ErrNotOneTable}
	}
	if format == report.CSV { // it has no place for them
		for _, note := range doc.AllNotes() {
			fmt.Fprintln(c.stderr, "regress: note:", show.Safe(note))
		}
	}
	return c.writeTo(c.output, func(w io.Writer) error { return doc.Write(w, format) })
}

// writeTo runs write on the file at path, or on standard output if there is no path.
func (c *call) writeTo(path string, write func(io.Writer) error) error {
	if path == "" || path == "-" {
		return write(c.stdout)
	}
	old, err := os.Stat(path)
	if err == nil && slices.ContainsFunc(c.inputs, func(input fs.FileInfo) bool { return os.SameFile(input, old) }) {
		return usagef("%q is an input, and would be lost: write to another file", path)
	}
	if err := replace(path, old, write); err != nil {
		return fmt.Errorf("cannot write %q: %w", path, cmp.Or(errors.Unwrap(err), err))
	}
	return nil
}

// replace writes a new file beside the old one and then renames it, so that a failure leaves the old one whole.
func replace(path string, old fs.FileInfo, write func(io.Writer) error) error {
	mode := fs.FileMode(0o666)
	if old != nil {
		file, err := os.OpenFile(path, os.O_WRONLY, 0) // fails for a folder, or a file that is read-only
		if err != nil {
			return err
		}
		if !old.Mode().IsRegular() { // a device or a pipe cannot be replaced
			return cmp.Or(write(file), file.Close())
		}
		file.Close()
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
		mode = old.Mode().Perm()
	}
	draft := filepath.Join(filepath.Dir(path), ".regress-"+rand.Text())
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer os.Remove(draft)
	if err := cmp.Or(write(file), file.Close()); err != nil {
		return err
	}
	return os.Rename(draft, path)
}

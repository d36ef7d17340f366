package main

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"
)

// A countingReader shows how much of a long file has been read.
type countingReader struct {
	io.Reader
	status *progress
	bytes  int64
}

func (r *countingReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if r.bytes += int64(n); r.bytes >= 1e6 {
		r.status.show("read %d MB", r.bytes/1e6)
	}
	return n, err
}

// progress is a line on the terminal that says how a long job is going. Anywhere else it writes nothing.
type progress struct {
	terminal io.Writer
	next     time.Time
	shown    bool
}

func (c *call) newProgress() *progress {
	p := &progress{next: time.Now().Add(time.Second / 2)}
	if file, ok := c.stderr.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode()&fs.ModeCharDevice != 0 {
			p.terminal = file
		}
	}
	return p
}

func (p *progress) show(format string, args ...any) {
	if p.terminal != nil && time.Now().After(p.next) {
		fmt.Fprintf(p.terminal, "\r%-40s", fmt.Sprintf(format, args...))
		p.next, p.shown = time.Now().Add(time.Second/10), true
	}
}

func (p *progress) clear() {
	if p.shown {
		fmt.Fprintf(p.terminal, "\r%40s\r", "")
	}
}

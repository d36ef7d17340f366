package data

import (
	"io/fs"
	"strings"
	"testing"
)

func TestEveryFileIsASetWithASource(t *testing.T) {
	names, _ := fs.Glob(files, "*.csv")
	if len(names) != len(Sets()) {
		t.Errorf("%d files for %d sets", len(names), len(Sets()))
	}
	for _, name := range names {
		if set, ok := Find(strings.TrimSuffix(name, ".csv")); !ok || set.Source == "" || set.CSV() == "" {
			t.Errorf("%s is not listed, is empty or has no source", name)
		}
	}
}

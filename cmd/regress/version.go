package main

import (
	"runtime"
	"runtime/debug"

	"example.com/regress/cmd/internal/report"
)

var versionVerb = verb{
	name:     "version",
	summary:  "which build this is",
	about:    "Print the module's version or commit, and the Go release and platform of this build.",
	examples: []string{"version"},
	define: func(*call) action {
		return func(args []string) (*report.Document, error) {
			if len(args) > 0 {
				return nil, errArguments
			}
			version, platform := "(unknown)", runtime.GOOS+"/"+runtime.GOARCH
			if build, ok := debug.ReadBuildInfo(); ok {
				version = build.Main.Version
			}
			doc := &report.Document{JSON: func() any {
				return map[string]string{"version": version, "go": runtime.Version(), "platform": platform}
			}}
			doc.Paragraphf("regress %s, built with %s for %s", version, runtime.Version(), platform)
			return doc, nil
		}
	},
}

// Package web holds the built page and serves it.
package web

import (
	"embed"
	"io/fs"
)

//go:generate go run ./cmd/bundle

// The folder always holds .keep, so that the package compiles in a fresh clone.
//
//go:embed bundle/*
var embedded embed.FS

// Bundle returns the page's files, and false if they had not been built when
// this program was.
func Bundle() (fs.FS, bool) {
	bundle, err := fs.Sub(embedded, "bundle/site")
	if err == nil {
		_, err = fs.Stat(bundle, "index.html")
	}
	return bundle, err == nil
}

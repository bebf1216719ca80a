// Package web holds the built page and serves it.
package web

import (
	"embed"
	"io/fs"

	"cardtable/web/internal/site"
)

//go:generate go run ./cmd/bundle

// The folder always holds .keep, so that the package compiles in a fresh clone.
//
//go:embed bundle/*
var embedded embed.FS

// Bundle returns the page's files, or nil if they had not been built when this
// program was.
func Bundle() fs.FS {
	const dir = "bundle/site"
	if _, err := fs.Stat(embedded, dir+"/index.html"); err != nil {
		return nil
	}
	bundle, _ := fs.Sub(embedded, dir) // fails only for an invalid name
	return site.Unpacked(bundle)
}

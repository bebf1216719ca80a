// Package web holds the built page and serves it.
package web

import (
	"embed"
	"io/fs"
	"sync"

	"cardtable/web/internal/site"
)

//go:generate go run ./cmd/bundle

// The folder always holds .keep, so that the package compiles in a fresh clone.
//
//go:embed bundle/*
var embedded embed.FS

// siteDir is the folder that go generate fills.
const siteDir = "bundle/site"

// Bundle returns the page's files, or nil if the page was not built, or not wholly, before
// this program was compiled. It decompresses the wasm, which takes longer than most commands do.
var Bundle = sync.OnceValue(func() fs.FS {
	folder, _ := fs.Sub(embedded, siteDir) // it refuses only an invalid path
	files, err := site.Load(folder)
	if err != nil {
		return nil
	}
	if _, err := fs.Stat(files, site.IndexName); err != nil {
		return nil
	}
	return files
})

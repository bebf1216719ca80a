// Package web holds the built page and serves it.
package web

import (
	"embed"
	"io/fs"
	"path"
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

// Bundle returns the page's files, or nil if the page was not built before this
// program was compiled.
func Bundle() fs.FS {
	if _, err := fs.Stat(embedded, path.Join(siteDir, site.IndexName)); err != nil {
		return nil
	}
	return lazyBundle{}
}

// lazyBundle loads the files when the first one is opened. Decompressing the wasm
// takes longer than most commands do, and they never open it.
type lazyBundle struct{}

func (lazyBundle) Open(name string) (fs.File, error) {
	files, err := loadBundle()
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return files.Open(name)
}

var loadBundle = sync.OnceValues(func() (fs.FS, error) {
	folder, err := fs.Sub(embedded, siteDir)
	if err != nil {
		return nil, err
	}
	return site.Load(folder)
})

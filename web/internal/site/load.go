package site

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"testing/fstest"
)

// Load reads a bundle's folder into memory. A file that the folder holds only in
// compressed form is restored from its gzip copy. The embedded folder holds the
// wasm in that way, because the plain wasm would nearly double the binary's size.
func Load(folder fs.FS) (fs.FS, error) {
	entries, err := fs.ReadDir(folder, ".")
	if err != nil {
		return nil, err
	}
	files := fstest.MapFS{} // the standard library's only in-memory file system
	for _, entry := range entries {
		info, err := entry.Info()
		if err != nil {
			return nil, err
		}
		content, err := fs.ReadFile(folder, entry.Name())
		if err != nil {
			return nil, err
		}
		files[entry.Name()] = &fstest.MapFile{Data: content, Mode: info.Mode(), ModTime: info.ModTime()}
	}
	for _, entry := range entries {
		name, isGzip := strings.CutSuffix(entry.Name(), GzipSuffix)
		if !isGzip || files[name] != nil {
			continue
		}
		compressed := files[entry.Name()]
		content, err := gunzip(compressed.Data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", entry.Name(), err)
		}
		files[name] = &fstest.MapFile{Data: content, Mode: compressed.Mode, ModTime: compressed.ModTime}
	}
	return files, nil
}

func gunzip(compressed []byte) ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(compressed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}

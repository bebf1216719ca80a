package site

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// IsKeptPacked reports whether the embedded bundle holds only the compressed forms
// of a file. The plain wasm would double the binary's size.
func IsKeptPacked(name string) bool { return path.Ext(name) == ".wasm" }

// Unpacked returns a bundle with the files that were [IsKeptPacked] made whole again.
func Unpacked(bundle fs.FS) fs.FS { return unpacked{bundle} }

type unpacked struct{ packed fs.FS }

func (u unpacked) Open(name string) (fs.File, error) {
	file, err := u.packed.Open(name)
	switch {
	case err == nil && name == ".":
		entries, err := u.list()
		return &folder{file, entries}, err
	case errors.Is(err, fs.ErrNotExist) && IsKeptPacked(name):
		return u.unpack(name)
	}
	return file, err
}

func (u unpacked) list() ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(u.packed, ".")
	for _, entry := range entries {
		name, isGzip := strings.CutSuffix(entry.Name(), ".gz")
		if _, absent := fs.Stat(u.packed, name); isGzip && IsKeptPacked(name) && absent != nil {
			entries = append(entries, unpackedEntry{entry, u, name})
		}
	}
	return entries, err
}

func (u unpacked) unpack(name string) (fs.File, error) {
	file, err := u.packed.Open(name + ".gz")
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	r, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(r)
	return unpackedFile{bytes.NewReader(content), unpackedInfo{info, name, int64(len(content))}}, err
}

type folder struct {
	fs.File
	unread []fs.DirEntry
}

func (f *folder) ReadDir(count int) (entries []fs.DirEntry, err error) {
	if count > 0 && len(f.unread) == 0 {
		return nil, io.EOF
	} else if count <= 0 || count > len(f.unread) {
		count = len(f.unread)
	}
	entries, f.unread = slices.Clip(f.unread[:count]), f.unread[count:]
	return entries, nil
}

type unpackedEntry struct {
	fs.DirEntry
	bundle fs.FS
	name   string
}

func (e unpackedEntry) Name() string               { return e.name }
func (e unpackedEntry) Info() (fs.FileInfo, error) { return fs.Stat(e.bundle, e.name) }

type unpackedFile struct {
	*bytes.Reader
	info fs.FileInfo
}

func (f unpackedFile) Stat() (fs.FileInfo, error) { return f.info, nil }
func (unpackedFile) Close() error                 { return nil }

type unpackedInfo struct {
	fs.FileInfo
	name string
	size int64
}

func (i unpackedInfo) Name() string { return i.name }
func (i unpackedInfo) Size() int64  { return i.size }

package main

import (
	"os"
	"path/filepath"
	"strings"

	"cardtable/web/internal/site"
)

// A bundle maps the name of each of the page's files to its content.
type bundle map[string][]byte

// addHashed adds a file under a name with its hash, and returns that name.
func (b bundle) addHashed(name string, content []byte) string {
	name = site.HashedName(name, content)
	b[name] = content
	return name
}

// writeTo writes the files to dir, and removes those that an earlier bundle left there.
func (b bundle) writeTo(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if !b.replaces(entry.Name()) {
			continue
		}
		if err := os.Remove(filepath.Join(dir, entry.Name())); err != nil {
			return err
		}
	}
	for name, content := range b {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// replaces reports whether name is a file of an earlier bundle, or a compressed
// copy of one. Any other file in the output folder is the user's.
func (b bundle) replaces(name string) bool {
	name = strings.TrimSuffix(strings.TrimSuffix(name, site.BrotliSuffix), site.GzipSuffix)
	_, exists := b[name]
	return exists || site.IsHashed(name)
}

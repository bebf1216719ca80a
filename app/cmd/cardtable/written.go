package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
)

// A ledger has the digest of each file that we have named and written in a
// folder. A file that no longer has its digest is the user's, and is neither
// replaced nor deleted. So a ledger that is lost costs nobody any work.
type ledger map[string]string

const ledgerFile = ".cardtable-written"

func readLedger(dir string) ledger {
	var l ledger
	content, _ := os.ReadFile(filepath.Join(dir, ledgerFile)) // most folders have none
	if json.Unmarshal(content, &l) != nil || l == nil {
		return ledger{}
	}
	return l
}

func (l ledger) save(dir string) error {
	path := filepath.Join(dir, ledgerFile)
	if len(l) == 0 {
		return os.Remove(path)
	}
	return writeFile(path, func(w io.Writer) error { return json.NewEncoder(w).Encode(l) })
}

// isUsers reports whether something is at path that is not as [writeOwn] left it.
func isUsers(path string) bool {
	info, err := os.Lstat(path)
	if err != nil {
		return false
	}
	if !info.Mode().IsRegular() {
		return true
	}
	content, err := os.ReadFile(path) // one that Excel has locked counts as edited
	return err != nil || readLedger(filepath.Dir(path))[filepath.Base(path)] != fmt.Sprintf("%x", sha256.Sum256(content))
}

// firstUnedited returns the first of base, base-2 and so on that names no file of the user's, with any of the endings.
func firstUnedited(base string, endings ...string) string {
	name := base
	isEdited := func(ending string) bool { return isUsers(name + ending) }
	for number := 2; slices.ContainsFunc(endings, isEdited); number++ {
		name = fmt.Sprintf("%s-%d", base, number)
	}
	return name
}

// writeOwn is [writeFile] for a file that a later run may replace or remove, unless it [isUsers].
func writeOwn(path string, write func(io.Writer) error) error {
	digest := sha256.New()
	if err := writeFile(path, func(w io.Writer) error { return write(io.MultiWriter(w, digest)) }); err != nil {
		return err
	}
	l := readLedger(filepath.Dir(path))
	l[filepath.Base(path)] = fmt.Sprintf("%x", digest.Sum(nil))
	return l.save(filepath.Dir(path))
}

func writeOwnBytes(path string, content []byte) error {
	return writeOwn(path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

// removeOwn undoes [writeOwn]. An editor may have the file locked, which then stays and does no harm.
func removeOwn(path string) {
	if os.Remove(path) == nil {
		l := readLedger(filepath.Dir(path))
		delete(l, filepath.Base(path))
		_ = l.save(filepath.Dir(path)) // a digest too many does no harm either
	}
}

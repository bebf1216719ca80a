package main

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/text"
	"cardtable/app/internal/program/run"
)

const standardInput = "-"

var cannotWrite = i18n.Text{EN: "cannot write {0}: {1}", ZH: "无法写入 {0}：{1}"}

func displayName(path string) string {
	if path == standardInput {
		return "<stdin>"
	}
	return path
}

// readFrom calls read with the file at path, or with standard input.
func (c *console) readFrom(path string, read func(*os.File) error) error {
	f := c.stdin
	if path != standardInput {
		opened, err := os.Open(path)
		if err != nil {
			return run.CannotRead(path, err)
		}
		defer opened.Close()
		f = opened
	}
	if err := read(f); err != nil {
		return run.CannotRead(displayName(path), err)
	}
	return nil
}

// readInput reads a puzzle's input and prints what there is to say about it.
func (c *console) readInput(path string, options catalog.Options) (*puzzle.Solution, error) {
	var raw []byte
	err := c.readFrom(path, func(f *os.File) (err error) {
		size := int64(text.MaxSize) // for a pipe; pages that stay unused take no memory
		if info, err := f.Stat(); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
			size = info.Size()
		}
		raw, err = text.ReadAll(f, size)
		return err
	})
	if err != nil {
		return nil, err
	}
	reading := catalog.All.Read(raw, options)
	for _, d := range reading.Diagnostics {
		fmt.Fprintf(c.stderr, "%s:%s: %s: %s\n", displayName(path), d.From.String(), d.Severity, d.Message.In(c.lang))
	}
	if reading.Solution == nil {
		return nil, statusBadInput
	}
	return reading.Solution, nil
}

func makeFolder(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return cannotWrite.With(dir, run.Reason(err))
	}
	return nil
}

// writeFile gives the file at path what write writes, or else leaves it as it
// was: it writes beside the file, and renames.
func writeFile(path string, write func(io.Writer) error) error {
	if err := replaceFile(path, write); err != nil {
		return cannotWrite.With(path, run.Reason(err))
	}
	return nil
}

func replaceFile(path string, write func(io.Writer) error) error {
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		// A device or a pipe has nothing to lose, and must not be replaced.
		return writeTo(path, os.O_WRONLY, write)
	}
	if err == nil {
		// A rename would get round the file's own permissions, and replace a link.
		if err := writeTo(path, os.O_WRONLY, func(io.Writer) error { return nil }); err != nil {
			return err
		}
		path, err = filepath.EvalSymlinks(path)
		if err != nil {
			return err
		}
	}
	aside := filepath.Join(filepath.Dir(path), ".cardtable-"+rand.Text())
	defer os.Remove(aside)
	if err := writeTo(aside, os.O_WRONLY|os.O_CREATE|os.O_EXCL, write); err != nil {
		return err
	}
	if old != nil {
		_ = os.Chmod(aside, old.Mode().Perm()) // not every file system has modes
	}
	return os.Rename(aside, path)
}

func writeTo(path string, flags int, write func(io.Writer) error) error {
	f, err := os.OpenFile(path, flags, 0o666)
	if err != nil {
		return err
	}
	err = write(f)
	return cmp.Or(err, f.Close())
}

// An output is standard output. It remembers its first error, so that no
// command succeeds though its output was lost.
type output struct {
	file io.Writer
	err  error
}

func (o *output) Write(p []byte) (n int, err error) {
	if o.err == nil {
		n, err = o.file.Write(p)
		if err != nil {
			o.err = cannotWrite.With("<stdout>", run.Reason(err))
		}
	}
	return n, o.err
}

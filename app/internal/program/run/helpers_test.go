package run

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"cardtable/app/internal/core/i18n"
)

// roomy has limits that no right program reaches, even on a slow machine.
var roomy = Setup{OutputFile: "a.out", TimeLimit: time.Minute, MemoryLimit: JudgeMemory, OutputLimit: 1 << 20}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// says reports whether err is the message that text declares.
func says(err error, text i18n.Text) bool {
	if e, ok := err.(NoCompilerError); ok {
		err = e.Message
	}
	message, ok := err.(i18n.Message)
	return ok && message.Text == text
}

func newWorkspace(t *testing.T) *Workspace {
	t.Helper()
	w, err := NewWorkspace(t.Context())
	must(t, err)
	t.Cleanup(func() { must(t, w.Close()) })
	return w
}

func source(name, text string) *Source { return &Source{Name: name, Text: []byte(text)} }

func build(t *testing.T, w *Workspace, name, text string) *Program {
	t.Helper()
	program, err := w.Build(t.Context(), source(name, text), false)
	must(t, err)
	return program
}

func compileError(t *testing.T, w *Workspace, s *Source, contest bool) *CompileError {
	t.Helper()
	_, err := w.Build(t.Context(), s, contest)
	e, ok := errors.AsType[*CompileError](err)
	if !ok {
		t.Fatalf("got %v, want a compile error", err)
	}
	return e
}

func runOnce(t *testing.T, p *Program, input string, setup Setup) Result {
	t.Helper()
	result, err := p.Run(t.Context(), []byte(input), setup)
	must(t, err)
	return result
}

// script writes a shell script into a folder of its own, and returns its path.
func script(t *testing.T, name, body string) string {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("needs a shell")
	}
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte("#!/bin/sh\n"+body+"\n"), 0o700))
	return path
}

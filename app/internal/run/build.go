package run

import (
	"bytes"
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"cardtable/app/internal/text"
)

// A source is built under a plain name, as old compilers fail on Chinese paths.
const (
	mainName   = "solution"
	executable = mainName + ".exe"
	allHeaders = "bits/stdc++.h"

	maxSource = 4 << 20
	maxMemory = 1 << 30 // twice what contests give
)

var sanitizerEnv = []string{"ASAN_OPTIONS=detect_leaks=0:hard_rss_limit_mb=1024:allocator_may_return_null=1:handle_abort=1"}

// languageOf returns the extension that a source is built with, or "".
func languageOf(path string) string {
	switch extension := strings.ToLower(filepath.Ext(path)); extension {
	case ".c", ".py":
		return extension
	case ".cpp", ".cc", ".cxx":
		return ".cpp"
	}
	return ""
}

// A CompileError is a source that does not compile.
type CompileError struct {
	// Line is that of the first error, or 0, and Message the compiler's words for it.
	Line    int
	Message string
	// Code is that line of the source, and Log all that the compiler said.
	Code, Log string
}

func (e *CompileError) Error() string { return "compile error: " + e.Message }

var (
	compilerError = regexp.MustCompile(`(?m)^` + mainName + `\.c(?:pp)?:(\d+):(?:\d+:)? (?:fatal )?error: (.*)`)
	pythonError   = regexp.MustCompile(`(?s)` + mainName + `\.py"?, line (\d+)(?:.*\n([A-Za-z]*Error: [^\n]*))?`)
	anyError      = regexp.MustCompile(`(?m)(?:undefined reference|[Ee]rror:).*`)
)

func newCompileError(said, path string, source []byte) *CompileError {
	e := &CompileError{Message: strings.TrimSpace(anyError.FindString(said))}
	for _, pattern := range []*regexp.Regexp{compilerError, pythonError} {
		if match := pattern.FindStringSubmatch(said); match != nil {
			e.Line, _ = strconv.Atoi(match[1])
			e.Message = cmp.Or(strings.TrimSpace(match[2]), e.Message)
		}
	}
	e.Code, e.Log = sourceLine(source, e.Line), strings.ReplaceAll(said, mainName+languageOf(path), filepath.Base(path))
	return e
}

// SourceLine returns a line of the program's source, counted from 1, or "".
func (p *Program) SourceLine(number int) string { return sourceLine(p.Text, number) }

func sourceLine(source []byte, number int) string {
	decoded, _ := text.Decode(source)
	if lines := strings.Split(string(decoded), "\n"); number >= 1 && number <= len(lines) {
		return strings.TrimSpace(lines[number-1])
	}
	return ""
}

// ReadSource returns as much of a source file as is built, or nothing.
func ReadSource(path string) []byte { return readStart(path, maxSource) }

func (w *Workshop) build(ctx context.Context, path string, args []string) (*Program, error) {
	info, err := os.Stat(path)
	if err == nil && info.Mode().IsRegular() {
		var f *os.File
		if f, err = os.Open(path); err == nil {
			f.Close()
		}
	}
	if err != nil {
		return nil, CannotRead(path, err)
	}
	p := &Program{workshop: w, args: args, memory: maxMemory, Source: path, Text: ReadSource(path)}
	if languageOf(path) == ".py" {
		return p, p.checkPython(ctx)
	}
	t, err := w.toolchain()
	if err != nil {
		return nil, err
	}
	if err := p.compile(ctx, t, t.judged); err != nil {
		return nil, err
	}
	p.checked = sync.OnceValue(func() *Program {
		checked := &Program{workshop: w, args: args, memory: maxMemory, Source: path, Text: p.Text}
		if checked.compile(ctx, t, t.checked()) != nil {
			return nil
		}
		return checked
	})
	return p, nil
}

func (p *Program) compile(ctx context.Context, t *toolchain, f *flavour) error {
	name := mainName + languageOf(p.Source)
	dir, err := p.workshop.folderWith(name, p.Text)
	if err != nil {
		return err
	}
	home, err := filepath.Abs(filepath.Dir(p.Source))
	if err != nil {
		return err
	}
	language := t.standard
	if languageOf(p.Source) == ".c" {
		language = []string{"-x", "c", "-std=gnu11"}
	}
	command := slices.Concat(t.command, language, f.flags, []string{"-w", "-iquote", home, "-o", executable, name}, f.sources)
	ok, said := false, ""
	if bytes.Contains(p.Text, []byte(allHeaders)) && f.headers() != nil {
		_, ok = p.workshop.tool(ctx, dir, t.env, slices.Concat(command, f.headers()))
	}
	// A failure must be the source's own, and not that of the precompiled header.
	if !ok {
		said, ok = p.workshop.tool(ctx, dir, t.env, command)
	}
	if !ok {
		return cmp.Or[error](ctx.Err(), newCompileError(said, p.Source, p.Text))
	}
	if p.path, p.env = filepath.Join(dir, executable), t.env; f.sanitized {
		p.env, p.memory = slices.Concat(t.env, sanitizerEnv), 0
	}
	return nil
}

func (p *Program) checkPython(ctx context.Context) error {
	names := []string{"python3", "python"}
	if runtime.GOOS == "windows" {
		names = []string{"py", "python"} // python3 may be only a link to the store
	}
	for _, name := range names {
		if p.path == "" {
			p.path, _ = exec.LookPath(name)
		}
	}
	if p.path == "" {
		return noPython.With()
	}
	const name = mainName + ".py"
	dir, err := p.workshop.folderWith(name, p.Text)
	if err != nil {
		return err
	}
	home, err := filepath.Abs(filepath.Dir(p.Source))
	if err != nil {
		return err
	}
	// Unbuffered, so that what it printed before a time-out is there to examine.
	p.args, p.env = slices.Concat([]string{"-B", "-u", filepath.Join(dir, name)}, p.args), []string{"PYTHONPATH=" + home}
	if said, ok := p.workshop.tool(ctx, dir, nil, []string{p.path, "-m", "py_compile", name}); !ok {
		return cmp.Or[error](ctx.Err(), newCompileError(said, p.Source, p.Text))
	}
	return nil
}

package run

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/text"
)

var noPython = i18n.Text{EN: "Python 3 was not found; install it, and let it be added to PATH", ZH: "没有找到 Python 3；请先安装，并把它加入 PATH"}

// codingLine matches a source that names its encoding, as PEP 263 has it.
var codingLine = regexp.MustCompile(`\A(?:[ \t]*(?:#.*)?\r?\n)?[ \t]*#.*coding[:=]`)

//go:embed runtime/sitecustomize.py
var siteCustomize []byte

// findPython asks each candidate for its interpreter's path. Windows' link to
// the store has none, and a launcher need then not start again for each test.
func (w *Workspace) findPython(ctx context.Context) (string, error) {
	const printPath = "import sys; sys.stdout.buffer.write(sys.executable.encode())" // Python 2 has no buffer
	for _, name := range []string{"python3", "python", "py"} {
		path, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		result := w.runTool(ctx, w.dir, nil, []string{path, "-c", printPath})
		if ctx.Err() != nil {
			return "", ctx.Err()
		}
		// Warnings may come before the path.
		lastLine := result.log[strings.LastIndex(result.log, "\n")+1:]
		if interpreter, err := exec.LookPath(lastLine); err == nil && result.ok() {
			return interpreter, nil
		}
	}
	return "", noPython.With()
}

// IsPython reports whether the program is a Python source, or a command that starts Python.
func (p *Program) IsPython() bool {
	if p.Source != nil {
		return p.Source.IsPython()
	}
	name, _ := SplitExtension(filepath.Base(p.path))
	return name == "py" || strings.HasPrefix(name, "python") || strings.HasPrefix(name, "pypy")
}

// buildPython checks a source's syntax, which a judge reports as a compile error.
func (w *Workspace) buildPython(ctx context.Context, s *Source) (*Program, error) {
	python, err := w.python()
	if err != nil {
		return nil, err
	}
	// py_compile passes a comment in GBK, which Python then refuses to run.
	isGBK := s.encoding() == text.GBK
	if isGBK && !codingLine.Match(s.Text) {
		return nil, savedAsGBK(s)
	}
	dir, err := w.newBuildFolder(s.buildName(), s.Text)
	if err != nil {
		return nil, err
	}
	w.addBuild(dir)
	if err := os.WriteFile(filepath.Join(dir, "sitecustomize.py"), siteCustomize, 0o600); err != nil {
		return nil, err
	}
	result := w.runTool(ctx, dir, nil, []string{python, "-m", "py_compile", s.buildName()})
	if err := cmp.Or(ctx.Err(), result.err); err != nil {
		return nil, err
	}
	if isGBK && strings.Contains(result.log, "'utf-8' codec can't decode") {
		return nil, savedAsGBK(s)
	}
	if !result.ok() {
		return nil, newCompileError(s, result)
	}
	// A judge leaves the buffer on, which is far quicker.
	env := []string{"PYTHONUNBUFFERED=", "PYTHONPATH=" + dir, "CARDTABLE_MODULES=" + s.dir}
	return &Program{
		Source:          s,
		workspace:       w,
		buildLog:        result.log,
		path:            python,
		interpreterArgs: []string{"-B", filepath.Join(dir, s.buildName())},
		env:             env,
		maxAllocation:   maxAllocation,
	}, nil
}

func savedAsGBK(s *Source) *CompileError {
	index := slices.IndexFunc(bytes.Split(s.Text, []byte("\n")), func(line []byte) bool { return !utf8.Valid(line) })
	return &CompileError{Reason: SavedAsGBK, Source: s, Diagnostic: Diagnostic{Line: index + 1, Message: "SyntaxError: Non-UTF-8 code"}}
}

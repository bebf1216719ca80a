package run

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"cardtable/app/internal/core/i18n"
)

// A Program is a command that works from any folder.
type Program struct {
	// Source is what it was built from, or nil.
	Source *Source
	// Standard is set if the source compiles only with another standard than the usual one.
	Standard *Standard

	workspace *Workspace
	// toolchain and standard say how it was compiled, if it was.
	toolchain *toolchain
	standard  string
	// contest is set if it was built with a contest's flags.
	contest bool
	// buildLog is what the compiler said.
	buildLog string
	path     string
	env      []string
	// The user's arguments follow an interpreter's.
	interpreterArgs, userArgs []string
	// staticSize is what its code and global variables take, and maxAllocation
	// the most that it may ask the system for, or 0. Both are in bytes.
	staticSize, maxAllocation int64
	// checked returns the build with run-time checks. It is nil if there can be none.
	checked func() *Program
}

// Prepare builds a source file, or finds a program. What follows either in
// command is its arguments. stem names the contest's files. A source that does
// not compile gives a [*CompileError].
func (w *Workspace) Prepare(ctx context.Context, command []string, stem string, contest bool) (*Program, error) {
	program, err := w.buildOrFind(ctx, command[0], contest)
	if err != nil {
		return nil, err
	}
	var args []string
	for _, arg := range command[1:] {
		args = append(args, makeAbsolute(arg, stem))
	}
	return program.withArguments(args), nil
}

func (w *Workspace) buildOrFind(ctx context.Context, name string, contest bool) (*Program, error) {
	if IsSource(name) {
		source, err := ReadSource(name, name)
		if err != nil {
			return nil, err
		}
		return w.build(ctx, source, contest, (*toolchain).buildBoth)
	}
	if IsOtherSource(name) {
		return nil, i18n.Text{EN: "{0}: {1}", ZH: "{0}：{1}"}.With(name, CompileItFirst)
	}
	path, err := findProgram(name)
	if err != nil {
		return nil, cannotRun(name, err)
	}
	// Its allocations are not limited, as a JVM or a sanitizer asks for far more than it uses.
	return &Program{workspace: w, path: path, staticSize: staticSize(path)}, nil
}

func (p *Program) withArguments(args []string) *Program {
	if p == nil {
		return nil
	}
	extended := *p
	extended.userArgs = args
	extended.checked = func() *Program { return p.Checked().withArguments(args) }
	return &extended
}

// Checked returns a build at -O0 with as many run-time checks as the compiler
// has, or nil. It is built at the first call.
func (p *Program) Checked() *Program {
	if p.checked == nil {
		return nil
	}
	return p.checked()
}

// Rebuild builds another text in the place of the program's source.
func (p *Program) Rebuild(ctx context.Context, text []byte) (*Program, error) {
	source := *p.Source
	source.Text = text
	rebuilt, err := p.workspace.build(ctx, &source, p.contest, (*toolchain).buildBoth)
	return rebuilt.withArguments(p.userArgs), err
}

// Text returns the bytes in which the names of the program's data files may
// stand: its source, or else a script or a jar among its arguments, or else the
// executable itself.
func (p *Program) Text() (text []byte) {
	const maxRead = 8 << 20
	if p.Source != nil {
		return p.Source.Text
	}
	for _, arg := range p.userArgs {
		if filepath.IsAbs(arg) {
			text = append(text, ReadStart(arg, maxRead)...)
		}
	}
	if text == nil {
		return ReadStart(p.path, maxRead)
	}
	return text
}

// findProgram takes a bare name from the current folder first, as Windows does.
func findProgram(name string) (string, error) {
	path, err := exec.LookPath("." + string(filepath.Separator) + name)
	if err != nil {
		path, err = exec.LookPath(name)
	}
	if err != nil {
		return "", err
	}
	return filepath.Abs(path)
}

// makeAbsolute makes an argument absolute if it, or what follows its "=", is the
// relative path of something that exists. The contest's own files stay
// relative, as they are in the scratch folder.
func makeAbsolute(arg, stem string) string {
	prefix, path := "", arg
	if flag, value, ok := strings.Cut(arg, "="); ok && isFlag(flag) {
		prefix, path = flag+"=", value
	}
	isContestFile := path == stem+".in" || path == stem+".out"
	if _, err := os.Stat(path); err != nil || isContestFile {
		return arg
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return arg
	}
	return prefix + absolute
}

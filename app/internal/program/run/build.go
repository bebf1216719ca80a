package run

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"sync"

	"cardtable/app/internal/core/text"
)

// A source is built under a plain name, as old compilers fail on Chinese paths.
const (
	mainName       = "solution"
	executableName = mainName + ".exe"
)

// Build builds a source as an online judge does, or with a contest's flags. A
// source that does not compile gives a [*CompileError].
func (w *Workspace) Build(ctx context.Context, s *Source, contest bool) (*Program, error) {
	return w.build(ctx, s, contest, (*toolchain).build)
}

// A buildFunc builds a source with one standard.
type buildFunc func(t *toolchain, ctx context.Context, s *Source, standard string) (*Program, error)

// build tries the usual standard with first, and then, outside a contest, the others.
func (w *Workspace) build(ctx context.Context, s *Source, contest bool, first buildFunc) (*Program, error) {
	if s.encoding() == text.UTF16 {
		return nil, &CompileError{Reason: SavedAsUTF16}
	}
	lang := languageOf(s.Name)
	if lang == languagePython {
		return w.buildPython(ctx, s)
	}
	t, err := w.toolchain(contest)
	if err != nil {
		return nil, err
	}
	program, err := first(t, ctx, s, t.firstStandard(lang))
	failure, doesNotCompile := errors.AsType[*CompileError](err)
	if !doesNotCompile || failure.Reason != Rejected || contest {
		return program, err
	}
	for _, standard := range t.otherStandards(lang) {
		program, err := t.build(ctx, s, standard.value)
		if err == nil {
			program.Standard = standard
		}
		if !errors.As(err, new(*CompileError)) {
			return program, err
		}
	}
	return nil, failure
}

// build makes the judged build, and prepares for the checked one.
func (t *toolchain) build(ctx context.Context, s *Source, standard string) (*Program, error) {
	program, err := t.compile(ctx, s, standard, t.judged)
	if err != nil {
		return nil, err
	}
	program.checked = sync.OnceValue(func() *Program {
		checked, _ := t.compile(ctx, s, standard, t.checked()) // a program can be tested without it
		return checked
	})
	return program, nil
}

// buildBoth makes the judged and the checked build side by side, which is
// quicker where both will be needed.
func (t *toolchain) buildBoth(ctx context.Context, s *Source, standard string) (*Program, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	done := make(chan *Program)
	go func() {
		checked, _ := t.compile(ctx, s, standard, t.checked()) // a program can be tested without it
		done <- checked
	}()
	program, err := t.compile(ctx, s, standard, t.judged)
	if err != nil {
		cancel()
		<-done
		return nil, err
	}
	checked := <-done
	program.checked = func() *Program { return checked }
	return program, nil
}

func (t *toolchain) compile(ctx context.Context, s *Source, standard string, p *profile) (*Program, error) {
	code := s.Text
	if t.contest {
		code = hideNonContestFunctions(code)
	}
	dir, err := t.workspace.newBuildFolder(s.buildName(), code)
	if err != nil {
		return nil, err
	}
	t.workspace.addBuild(dir)
	// The user's flags come later, and so win.
	command := slices.Insert(t.buildCommand(s, standard, p), len(t.command), t.warningFlags(languageOf(s.Name))...)
	shortcut := t.precompiledFlags(s, standard, p)
	result := t.workspace.runTool(ctx, dir, t.env(), slices.Concat(command, shortcut))
	if result.ending == Crashed && shortcut != nil && !errorInSource.MatchString(result.log) {
		// The failure must be the source's own, and not that of the precompiled header.
		result = t.workspace.runTool(ctx, dir, t.env(), command)
	}
	if err := cmp.Or(ctx.Err(), result.err); err != nil {
		return nil, err
	}
	result.log = restoreNames(result.log)
	if !result.ok() {
		return nil, newCompileError(s, result)
	}
	path := filepath.Join(dir, executableName)
	program := &Program{
		Source:     s,
		workspace:  t.workspace,
		toolchain:  t,
		standard:   standard,
		contest:    t.contest,
		buildLog:   result.log,
		path:       path,
		env:        t.env(),
		staticSize: staticSize(path),
	}
	if p.sanitized {
		program.env = append(program.env, sanitizerEnv...)
	} else {
		program.maxAllocation = maxAllocation
	}
	return program, nil
}

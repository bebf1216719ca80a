package run

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
)

// Draft builds a text in the place of the program's source, as quickly as can be: not
// optimised, without warnings, and C as C++. With checked, it has the checked build's checks.
// If the text does not compile, there is no draft, and log has all that the compiler said.
func (p *Program) Draft(ctx context.Context, text []byte, checked bool) (draft *Program, log string, err error) {
	source := &Source{Name: mainName + string(languageCPP), Text: text, dir: p.Source.dir}
	if p.IsPython() {
		source.Name = p.Source.Name
	}
	dir, err := p.workspace.newBuildFolder(source.buildName(), text)
	if err != nil {
		return nil, "", err
	}
	p.workspace.addBuild(dir)
	draft = &Program{workspace: p.workspace, path: p.path, env: p.env, maxAllocation: p.maxAllocation}
	if p.IsPython() {
		// Without its site packages, Python starts several times as fast.
		draft.interpreterArgs = []string{"-B", "-S", filepath.Join(dir, source.buildName())}
		return draft, "", nil
	}

	t, build, standard := p.toolchain, new(profile), p.standard
	if checked {
		build = t.checked()
	}
	if p.Source.IsC() {
		standard = t.standard
	}
	result := p.workspace.runTool(ctx, dir, t.env(), append(t.buildCommand(source, standard, build), "-O0", "-w", "-fpermissive", "-pipe"))
	if err := cmp.Or(ctx.Err(), result.err); err != nil || !result.ok() {
		return nil, result.log, err
	}
	draft.path = filepath.Join(dir, executableName)
	if build.sanitized {
		draft.env, draft.maxAllocation = slices.Concat(draft.env, sanitizerEnv), 0
	}
	return draft, "", nil
}

// MaxCopies returns how many copies of the program one draft can hold, as their global variables add up.
func (p *Program) MaxCopies() int { return int(JudgeMemory / max(p.staticSize, 1)) }

// WithArgument returns the program with one argument in place of the user's.
func (p *Program) WithArgument(arg string) *Program { return p.withArguments([]string{arg}) }

package run

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"sync"
)

const allHeaders = "bits/stdc++.h"

// startsWithAllHeaders matches a source in which only comments come before the
// header. Anything else there, such as a macro or a pragma, may change what the
// header means.
var startsWithAllHeaders = regexp.MustCompile(
	`\A\x{FEFF}?(?:\s|//[^\r\n\\]*[\r\n]|/\*(?:[^*\\]|\*+[^*/\\])*\*+/)*#[ \t]*include[ \t]*<` + regexp.QuoteMeta(allHeaders) + `>`)

// CanUsePrecompiled reports whether [Workspace.Precompile] makes the source's builds quicker.
func (s *Source) CanUsePrecompiled() bool {
	return languageOf(s.Name) == languageCPP && startsWithAllHeaders.Match(s.Text)
}

// Precompile compiles bits/stdc++.h ahead for the builds that follow. It takes
// about as long as three of them, and then saves two thirds of each. If it
// fails, they are only slower.
func (w *Workspace) Precompile(ctx context.Context, contest bool) {
	t, err := w.toolchain(contest)
	if err != nil {
		return // the first build reports it
	}
	var both sync.WaitGroup
	both.Go(func() { t.precompile(ctx, t.judged) })
	both.Go(func() { t.precompile(ctx, t.checked()) })
	both.Wait()
}

func (t *toolchain) precompile(ctx context.Context, p *profile) {
	const header, includeDir = "all.h", "include"
	dir, err := t.workspace.newBuildFolder(header, []byte("#include <"+allHeaders+">\n"))
	if err != nil {
		return
	}
	output := filepath.Join(includeDir, allHeaders+".gch")
	if os.MkdirAll(filepath.Join(dir, filepath.Dir(output)), 0o700) != nil {
		return
	}
	command := append(t.compilerCommand(languageCPP, t.standard, p), "-c", "-x", "c++-header", "-o", output, header)
	if runTool(ctx, dir, t.env(), command).ok() {
		p.precompiledDir.Store(new(fromBuildFolder(filepath.Base(dir), includeDir)))
	}
}

// precompiledFlags returns the flags that make a build use the precompiled header, or nil.
func (t *toolchain) precompiledFlags(s *Source, standard string, p *profile) []string {
	dir := p.precompiledDir.Load()
	if dir == nil || standard != t.standard || !s.CanUsePrecompiled() {
		return nil
	}
	return []string{"-I", *dir}
}

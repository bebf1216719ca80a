package run

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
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

// A variant is a way to build that needs a precompiled header of its own.
type variant struct {
	standard string
	profile  *profile
}

// A headerCache holds a toolchain's precompiled headers.
type headerCache struct {
	// dirs has, for each variant that a build has asked for, the folder to include, or "" if there is none.
	dirs sync.Map

	// compiling is held throughout [Workspace.Precompile], and guards tried.
	compiling sync.Mutex
	tried     []variant
}

// Precompile compiles bits/stdc++.h ahead for the builds that follow: for the usual
// standard, and then for any other that an earlier build has tried. Each header
// takes about as long as three builds, and then saves two thirds of each. If it
// fails, they are only slower.
func (w *Workspace) Precompile(ctx context.Context, contest bool) {
	t, err := w.toolchain(contest)
	if err != nil {
		return // the first build reports it
	}
	if w.isCramped() {
		return // a header takes the room of fifty programs
	}
	t.headers.compiling.Lock()
	defer t.headers.compiling.Unlock()
	t.precompile(ctx, variant{t.standard, t.judged}, variant{t.standard, t.checked()})
	for asked := range t.headers.dirs.Range {
		t.precompile(ctx, asked.(variant))
	}
}

// precompile compiles side by side the variants that have not been tried.
func (t *toolchain) precompile(ctx context.Context, variants ...variant) {
	var all sync.WaitGroup
	for _, v := range variants {
		if !slices.Contains(t.headers.tried, v) {
			t.headers.tried = append(t.headers.tried, v)
			all.Go(func() { t.headers.dirs.Store(v, t.compileHeader(ctx, v)) })
		}
	}
	all.Wait()
}

// compileHeader returns the folder to include, or "".
func (t *toolchain) compileHeader(ctx context.Context, v variant) string {
	const header, includeDir = "all.h", "include"
	dir, err := t.workspace.newBuildFolder(header, []byte("#include <"+allHeaders+">\n"))
	if err != nil {
		return ""
	}
	output := filepath.Join(includeDir, allHeaders+".gch")
	if os.MkdirAll(filepath.Join(dir, filepath.Dir(output)), 0o700) != nil {
		return ""
	}
	command := append(t.compilerCommand(languageCPP, v.standard, v.profile), "-c", "-x", "c++-header", "-o", output, header)
	if !t.workspace.runTool(ctx, dir, t.env(), command).ok() {
		_ = removeAll(dir) // the disk may be full, and else Close reports it
		return ""
	}
	return fromBuildFolder(filepath.Base(dir), includeDir)
}

// precompiledFlags returns the flags that make a build use the precompiled header, or nil.
func (t *toolchain) precompiledFlags(s *Source, standard string, p *profile) []string {
	if !s.CanUsePrecompiled() {
		return nil
	}
	dir, _ := t.headers.dirs.LoadOrStore(variant{standard, p}, "")
	if dir == "" {
		return nil
	}
	return []string{"-I", dir.(string)}
}

// errorInSource matches an error in the source's own text. A precompiled header
// that cannot be loaded gives a "fatal error" or a crash instead.
var errorInSource = regexp.MustCompile(`(?m)^` + mainName + `\.cpp:\d+:\d+: error: `)

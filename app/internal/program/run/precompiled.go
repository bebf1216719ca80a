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

// A headerCache holds a workspace's precompiled headers.
type headerCache struct {
	// compiling is held throughout [Workspace.Precompile].
	compiling sync.Mutex

	mu sync.Mutex
	// dirs has the folder to include for each variant that was tried, or "" if that failed.
	dirs map[variant]string
	// asked lists the variants that builds have looked for.
	asked []variant
}

// find returns the folder with a variant's header, or "", and remembers the question.
func (c *headerCache) find(v variant) (dir string, tried bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !slices.Contains(c.asked, v) {
		c.asked = append(c.asked, v)
	}
	dir, tried = c.dirs[v]
	return dir, tried
}

func (c *headerCache) store(v variant, dir string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.dirs[v] = dir
}

func (c *headerCache) askedFor() []variant {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.asked)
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
	w.headers.compiling.Lock()
	defer w.headers.compiling.Unlock()
	var both sync.WaitGroup
	both.Go(func() { t.precompile(ctx, variant{t.standard, t.judged}) })
	both.Go(func() { t.precompile(ctx, variant{t.standard, t.checked()}) })
	both.Wait()
	for _, v := range w.headers.askedFor() {
		if v.profile == t.judged || v.profile == t.checked() {
			t.precompile(ctx, v)
		}
	}
}

func (t *toolchain) precompile(ctx context.Context, v variant) {
	if _, tried := t.workspace.headers.find(v); !tried {
		t.workspace.headers.store(v, t.compileHeader(ctx, v))
	}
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
	dir, _ := t.workspace.headers.find(variant{standard, p})
	if dir == "" {
		return nil
	}
	return []string{"-I", dir}
}

// errorInSource matches an error in the source's own text. A precompiled header
// that cannot be loaded gives a "fatal error" or a crash instead.
var errorInSource = regexp.MustCompile(`(?m)^` + mainName + `\.cpp:\d+:\d+: error: `)

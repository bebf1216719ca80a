package run

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/text"
)

var (
	brokenCompiler = i18n.Text{EN: "the compiler {0} cannot build even an empty program: {1}", ZH: "编译器 {0} 连空程序都无法编译：{1}"}
	hungCompiler   = i18n.Text{
		EN: "the compiler {0} hangs even on an empty program, and was stopped; an antivirus program may be holding it",
		ZH: "编译器 {0} 编译空程序时也卡住了，已被终止；可能是杀毒软件拦住了它",
	}
)

// runtimeFiles are what some compilers lack.
//
//go:embed runtime/bits runtime/bounds.c
var runtimeFiles embed.FS

// A toolchain is a compiler, and the flags that make it build as an online
// judge or a contest does.
type toolchain struct {
	compiler
	workspace *Workspace
	contest   bool
	// runtimeDir holds a copy of runtimeFiles.
	runtimeDir string
	// standard is the C++ standard that is tried first, or "" for the compiler's own.
	standard string
	// commonFlags are those of every profile.
	commonFlags []string
	judged      *profile
	checked     func() *profile
	headers     headerCache
}

// A profile is one way to build.
type profile struct {
	flags []string
	// extraSources are built with the program's own.
	extraSources []string
	// sanitized programs reserve terabytes of addresses, and cannot start if those are limited.
	sanitized bool
}

func (w *Workspace) findToolchain(ctx context.Context, contest bool) (*toolchain, error) {
	c, err := findCompiler()
	if err != nil {
		return nil, err
	}
	dir, err := w.newFolder("toolchain")
	if err != nil {
		return nil, err
	}
	if err := os.CopyFS(dir, runtimeFiles); err != nil {
		return nil, err
	}
	t := &toolchain{compiler: c, workspace: w, contest: contest, runtimeDir: fromBuildFolder(filepath.Base(dir), "runtime")}
	if err := t.findFlags(ctx); err != nil {
		return nil, err
	}
	// Searched last, so that only a compiler without a bits/stdc++.h gets ours.
	t.commonFlags = append(t.commonFlags, "-idirafter", t.runtimeDir)
	if !contest {
		t.commonFlags = append(t.commonFlags, "-DONLINE_JUDGE")
	}

	t.judged = &profile{flags: []string{"-O2"}}
	// macOS and some Linux systems have no static libraries.
	if static := (&profile{flags: []string{"-O2", "-static"}}); contest && t.probe(ctx, static).ok() {
		t.judged = static
	}
	t.checked = sync.OnceValue(func() *profile { return t.findChecked(ctx) })
	return t, nil
}

// findFlags sets the first system flags and standard with which a program builds and runs.
func (t *toolchain) findFlags(ctx context.Context) error {
	var firstLog string
	for _, flags := range systemFlags() {
		for _, standard := range t.firstStandards() {
			t.commonFlags, t.standard = flags, standard
			result := t.probe(ctx, new(profile))
			switch {
			case ctx.Err() != nil:
				return ctx.Err()
			case result.ok():
				return nil
			case errors.Is(result.err, ErrDiskFull):
				return result.err
			case result.ending == TimedOut:
				return NoCompilerError{hungCompiler.With(t.command[0])}
			case firstLog == "":
				firstLog = strings.TrimSpace(result.log)
			}
		}
	}
	return NoCompilerError{brokenCompiler.With(t.command[0], text.Escape([]byte(firstLog)))}
}

// systemFlags lists the choices of flags for this system, the best first. On
// Windows and macOS, the linker decides how large the stack is.
func systemFlags() [][]string {
	var flags []string
	switch runtime.GOOS {
	case "darwin":
		return [][]string{{fmt.Sprintf("-Wl,-stack_size,%#x", stackSize)}, nil}
	case "windows":
		flags = []string{"-static", fmt.Sprintf("-Wl,--stack,%d", stackSize)}
	}
	// Dev-C++'s compiler builds for 64 bits unless it is asked, also on a Windows that cannot run that.
	return [][]string{flags, slices.Concat(flags, []string{"-m32"})}
}

// probe builds and runs a trivial program. That is C++14, unless the user has chosen a standard.
func (t *toolchain) probe(ctx context.Context, p *profile) toolResult {
	trivial := &Source{Name: "probe.cpp", Text: []byte("auto zero() { return 0; }\nint main() { return zero(); }\n")}
	if t.userChoseStandard() {
		trivial.Text = []byte("int main() { return 0; }\n")
	}
	dir, err := t.workspace.newBuildFolder(trivial.buildName(), trivial.Text)
	if err != nil {
		return failedToStart(err)
	}
	if result := t.workspace.runTool(ctx, dir, t.env(), t.buildCommand(trivial, t.standard, p)); !result.ok() {
		return result
	}
	return t.workspace.runLimited(ctx, dir, slices.Concat(t.env(), sanitizerEnv), []string{filepath.Join(dir, executableName)}, limits{cpu: toolLimits.cpu})
}

// compilerCommand returns the compiler with its flags. The user's come last, and so win.
func (t *toolchain) compilerCommand(lang language, standard string, p *profile) []string {
	command, userFlags := slices.Concat(t.command, t.commonFlags, p.flags), t.userFlags
	if standard != "" {
		command = append(command, standardFlag+standard)
	}
	if lang == languageC {
		command = append(command, "-x", "c")
		userFlags = slices.DeleteFunc(slices.Clone(userFlags), isStandardFlag) // CXX's standard is one of C++
	}
	return append(command, userFlags...)
}

// buildCommand returns the command that builds a source's copy in its build folder.
func (t *toolchain) buildCommand(s *Source, standard string, p *profile) []string {
	files := []string{"-o", executableName, s.buildName()}
	if s.dirComesLast {
		files = append(files, "-idirafter", s.dir)
	} else if s.dir != "" {
		files = append(files, "-iquote", s.dir)
	}
	return slices.Concat(t.compilerCommand(languageOf(s.Name), standard, p), files, p.extraSources)
}

var sanitizerEnv = []string{"ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1:handle_abort=1"}

// IsSanitized reports whether the program was built with AddressSanitizer, which GCC for Windows lacks.
func (p *Program) IsSanitized() bool { return slices.Contains(p.env, sanitizerEnv[0]) }

// findChecked returns the profile with the most run-time checks that the compiler has.
func (t *toolchain) findChecked(ctx context.Context) *profile {
	plain := []string{"-O0", "-Wlogical-op"}
	// GCC before 7 refuses these. Clang passes over the warnings that it does not know.
	newer := slices.Concat(plain, []string{"-Wduplicated-cond", "-Wimplicit-fallthrough"})
	if t.probe(ctx, &profile{flags: newer}).ok() {
		plain = newer
	}
	sanitize := []string{
		"-g1", "-fsanitize=address,bounds,null,return,integer-divide-by-zero", "-fno-sanitize-recover=all",
		"-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
	}
	shifts := []string{"-fsanitize=shift-exponent"}
	// A variable that was never set then holds a pattern, and not 0 by luck.
	fill := []string{"-ftrivial-auto-var-init=pattern"}
	// Through -Wp the compiler proper gets the flag, and the linker does not look for its library.
	bounds := []string{"-Wp,-fsanitize=bounds"}
	boundsHandler := []string{filepath.Join(t.runtimeDir, "bounds.c")}

	for _, p := range []*profile{
		{flags: slices.Concat(plain, sanitize, shifts, fill), sanitized: true},
		{flags: slices.Concat(plain, sanitize), sanitized: true},
		{flags: slices.Concat(plain, bounds, fill), extraSources: boundsHandler},
		{flags: slices.Concat(plain, bounds), extraSources: boundsHandler},
		{flags: slices.Concat(plain, fill)},
	} {
		if t.probe(ctx, p).ok() {
			return p
		}
	}
	return &profile{flags: plain}
}

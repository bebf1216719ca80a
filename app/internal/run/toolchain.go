package run

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/text"
)

var (
	noCompiler = i18n.Text{
		EN: "no C++ compiler was found; install Dev-C++ or Red Panda C++ on Windows, g++ on Linux (sudo apt install g++), or Xcode's tools on a Mac (xcode-select --install), or name one in CXX",
		ZH: "没有找到 C++ 编译器；Windows 上请安装 Dev-C++ 或小熊猫 C++，Linux 上请安装 g++（sudo apt install g++），Mac 上请运行 xcode-select --install；也可以用环境变量 CXX 指定",
	}
	brokenCompiler = i18n.Text{EN: "the compiler {0} cannot build even an empty program: {1}", ZH: "编译器 {0} 连空程序都无法编译：{1}"}
	noPython       = i18n.Text{EN: "Python 3 was not found; install it, and let it be added to PATH", ZH: "没有找到 Python 3；请先安装，并把它加入 PATH"}
)

// ErrNoCompiler matches the errors of a machine that cannot build C++.
var ErrNoCompiler = errors.New("no working compiler")

type noCompilerError struct{ i18n.Message }

func (noCompilerError) Is(target error) bool { return target == ErrNoCompiler }

// A toolchain is a C++ compiler, and the flags that it turned out to take.
type toolchain struct {
	command []string
	env     []string
	// standard is for C++ only.
	standard []string
	judged   *flavour
	checked  func() *flavour
}

// A flavour is one way to build.
type flavour struct {
	flags []string
	// sources are built with the program's own.
	sources []string
	// sanitized programs reserve terabytes, so they limit their memory themselves.
	sanitized bool
	// headers returns the flags that use a precompiled bits/stdc++.h, if there is one.
	headers func() []string
}

func findCompiler() ([]string, bool) {
	if named := os.Getenv("CXX"); named != "" {
		for _, command := range [][]string{{named}, strings.Fields(named)} {
			if path, err := findProgram(command[0]); err == nil {
				return append([]string{path}, command[1:]...), true
			}
		}
	}
	for _, name := range slices.Concat([]string{"g++", "clang++", "c++"}, ideCompilers(installRoots())) {
		if path, err := exec.LookPath(name); err == nil {
			return []string{path}, true
		}
	}
	return nil, false
}

// installRoots returns the folders into which Windows users install programs.
func installRoots() (roots []string) {
	for _, name := range []string{"ProgramFiles", "ProgramW6432", "ProgramFiles(x86)"} {
		if dir := os.Getenv(name); dir != "" {
			roots = append(roots, dir)
		}
	}
	for drive := 'C'; drive <= 'H' && runtime.GOOS == "windows"; drive++ {
		root := string(drive) + `:\`
		roots = append(roots, root, root+"Program Files", root+"Program Files (x86)")
	}
	return roots
}

// ideCompilers returns where Red Panda and Dev-C++ may have put theirs. The
// first has the newer compiler.
func ideCompilers(roots []string) (paths []string) {
	for _, ide := range []string{"RedPanda-Cpp", filepath.Join("Embarcadero", "Dev-Cpp"), "Dev-Cpp"} {
		for _, root := range roots {
			for _, kit := range []string{"MinGW64", "TDM-GCC-64", "MinGW32"} {
				paths = append(paths, filepath.Join(root, ide, kit, "bin", "g++"))
			}
		}
	}
	return paths
}

func (w *Workshop) findToolchain(ctx context.Context, many bool) (*toolchain, error) {
	command, ok := findCompiler()
	if !ok {
		return nil, noCompilerError{noCompiler.With()}
	}
	// A compiler that is not on PATH does not find its own parts either.
	t := &toolchain{command: command, env: []string{"LC_ALL=C", "PATH=" + filepath.Dir(command[0]) + string(os.PathListSeparator) + os.Getenv("PATH")}}
	var common []string
	if !w.contest {
		common = append(common, "-DONLINE_JUDGE")
	}
	if runtime.GOOS == "windows" {
		common = append(common, "-static", "-Wl,--stack=268435456") // judges give far more than Windows' 2 MB
	}

	said, ok := w.findStandard(ctx, t, common)
	// Dev-C++'s compiler builds for 64 bits unless it is asked, also on a Windows that cannot run that.
	if !ok {
		common = append(common, "-m32")
		_, ok = w.findStandard(ctx, t, common)
	}
	if !ok {
		return nil, cmp.Or[error](ctx.Err(), noCompilerError{brokenCompiler.With(command[0], text.Escape([]byte(strings.TrimSpace(said))))})
	}
	t.judged = w.newFlavour(ctx, t, slices.Concat(common, []string{"-O2"}), many)
	t.checked = sync.OnceValue(func() *flavour { return w.findChecked(ctx, t, common, many) })
	return t, nil
}

// findStandard sets the first that works. Contests fix it, and Dev-C++'s compiler must be asked for it.
func (w *Workshop) findStandard(ctx context.Context, t *toolchain, flags []string) (said string, ok bool) {
	standards := [][]string{nil, {"-std=gnu++14"}, {"-std=gnu++1y"}}
	if w.contest {
		standards = standards[1:]
	}
	for _, t.standard = range standards {
		if said, ok = w.works(ctx, t, flags); ok {
			break
		}
	}
	return said, ok
}

// works reports whether a trivial C++14 program builds with the flags, and runs.
func (w *Workshop) works(ctx context.Context, t *toolchain, flags []string) (said string, ok bool) {
	const trivial = "auto zero() { return 0; }\nint main() { return zero(); }\n"
	dir, err := w.folderWith(mainName+".cpp", []byte(trivial))
	if err != nil {
		return err.Error(), false
	}
	if said, ok = w.tool(ctx, dir, t.env, slices.Concat(t.command, t.standard, flags, []string{"-o", executable, mainName + ".cpp"})); !ok {
		return said, false
	}
	return w.tool(ctx, dir, slices.Concat(t.env, sanitizerEnv), []string{filepath.Join(dir, executable)})
}

func (w *Workshop) newFlavour(ctx context.Context, t *toolchain, flags []string, many bool) *flavour {
	return &flavour{flags: flags, headers: sync.OnceValue(func() []string {
		if !many {
			return nil
		}
		dir, err := w.folderWith("all.h", []byte("#include <"+allHeaders+">\n"))
		if err != nil || os.Mkdir(filepath.Join(dir, "bits"), 0o700) != nil {
			return nil
		}
		if _, ok := w.tool(ctx, dir, t.env, slices.Concat(t.command, t.standard, flags, []string{"-x", "c++-header", "-o", allHeaders + ".gch", "all.h"})); !ok {
			return nil
		}
		return []string{"-I", filepath.Join("..", filepath.Base(dir))}
	})}
}

func (w *Workshop) folderWith(name string, content []byte) (string, error) {
	dir, err := w.newFolder("build")
	if err != nil {
		return "", err
	}
	return dir, os.WriteFile(filepath.Join(dir, name), content, 0o600)
}

// tool runs a compiler, within limits that only a runaway reaches, and returns what it says.
func (w *Workshop) tool(ctx context.Context, dir string, env, command []string) (said string, ok bool) {
	const timeout, mostSaid = 2 * time.Minute, 16 << 10
	memory := uint64(4 << 30)
	if slices.Contains(env, sanitizerEnv[0]) {
		memory = 0
	}
	log, err := os.CreateTemp(dir, "log-")
	if err != nil {
		return err.Error(), false
	}
	defer log.Close()
	cmd := exec.Command(command[0], command[1:]...)
	// Its temporary files go with the folder, also if it is killed.
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = dir, slices.Concat(os.Environ(), env, []string{"TMPDIR=."}), log, log
	result, err := supervise(ctx, cmd, memory, timeout, func() bool { return fileSize(log.Name()) > 64<<20 })
	if err != nil {
		return err.Error(), false
	}
	decoded, _ := text.Decode(readStart(log.Name(), mostSaid))
	return string(decoded), result.Ending == Finished
}

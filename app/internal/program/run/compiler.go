package run

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"cardtable/app/internal/core/i18n"
)

var (
	noCompiler = i18n.Text{
		EN: "no C++ compiler was found; install Dev-C++ or Red Panda C++ on Windows, g++ on Linux (sudo apt install g++), or Xcode's tools on a Mac (xcode-select --install), or name one in CXX",
		ZH: "没有找到 C++ 编译器；Windows 上请安装 Dev-C++ 或小熊猫 C++，Linux 上请安装 g++（sudo apt install g++），Mac 上请运行 xcode-select --install；也可以用环境变量 CXX 指定",
	}
	missingCXX = i18n.Text{
		EN: "no C++ compiler was found at {0}, which the environment variable CXX names; correct it, or remove it",
		ZH: "没有找到环境变量 CXX 指定的 C++ 编译器 {0}；请改正或删掉这个变量",
	}
)

// A NoCompilerError is that of a machine that cannot build C++.
type NoCompilerError struct{ i18n.Message }

// A compiler is a C++ compiler on this machine.
type compiler struct {
	// command has several words if a wrapper such as ccache comes first.
	command []string
	// userFlags are those in CXX.
	userFlags []string
}

func findCompiler() (compiler, error) {
	if cxx := strings.TrimSpace(os.Getenv("CXX")); cxx != "" {
		return parseCXX(cxx)
	}
	for _, name := range slices.Concat([]string{"g++", "clang++", "c++"}, ideCompilers(installRoots())) {
		if path, err := exec.LookPath(name); err == nil {
			return compiler{command: []string{path}}, nil
		}
	}
	return compiler{}, NoCompilerError{noCompiler.With()}
}

// parseCXX reads a compiler and its flags. The compiler's path may have spaces, and quotes.
func parseCXX(cxx string) (compiler, error) {
	words := strings.Fields(cxx)
	var flags []string
	if i := slices.IndexFunc(words, isFlag); i > 0 {
		words, flags = words[:i], words[i:]
	}
	whole := strings.Trim(strings.Join(words, " "), `"`)
	for _, command := range [][]string{{whole}, words} {
		if path, err := findProgram(command[0]); err == nil {
			return compiler{append([]string{path}, command[1:]...), flags}, nil
		}
	}
	return compiler{}, NoCompilerError{missingCXX.With(whole)}
}

func isFlag(word string) bool { return strings.HasPrefix(word, "-") }

func isStandardFlag(word string) bool { return strings.HasPrefix(word, standardFlag) }

// env returns what the compiler and its programs need in their environment.
func (c compiler) env() []string {
	env := []string{"LC_ALL=C"} // its messages are read here
	if runtime.GOOS == "windows" {
		// MinGW finds its own DLLs only on PATH.
		env = append(env, "PATH="+filepath.Dir(c.command[0])+string(os.PathListSeparator)+os.Getenv("PATH"))
	}
	return env
}

// installRoots returns the folders into which Windows users install programs.
func installRoots() (roots []string) {
	for _, name := range []string{"ProgramFiles", "ProgramW6432", "ProgramFiles(x86)"} {
		if dir := os.Getenv(name); dir != "" {
			roots = append(roots, dir)
		}
	}
	// Installers that have no administrator's rights go here.
	if dir := os.Getenv("LOCALAPPDATA"); dir != "" {
		roots = append(roots, dir, filepath.Join(dir, "Programs"))
	}
	if runtime.GOOS == "windows" {
		for _, drive := range "CDEFGH" {
			root := string(drive) + `:\`
			roots = append(roots, root, root+"Program Files", root+"Program Files (x86)")
		}
	}
	return roots
}

// ideCompilers returns where Red Panda and Dev-C++ may have put their compilers, the newest first.
func ideCompilers(roots []string) (paths []string) {
	inIDE := []string{
		"MinGW64/bin/g++", "TDM-GCC-64/bin/g++", "MinGW32/bin/g++",
		"llvm-mingw/bin/clang++", "llvm-mingw/bin/g++",
	}
	for _, ide := range []string{"RedPanda-Cpp", "Embarcadero/Dev-Cpp", "Dev-Cpp"} {
		for _, root := range roots {
			for _, path := range inIDE {
				paths = append(paths, filepath.Join(root, ide, path))
			}
		}
	}
	return paths
}

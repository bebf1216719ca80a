package run

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
)

// installCompiler makes an empty executable, and returns its path.
func installCompiler(t *testing.T, path string) string {
	t.Helper()
	if runtime.GOOS == "windows" {
		path += ".exe"
	}
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(t, os.WriteFile(path, nil, 0o700))
	return path
}

func TestCompilerIsFoundWhereAnIDEPutsIt(t *testing.T) {
	for _, tc := range []struct{ root, path string }{
		{"ProgramFiles(x86)", "Dev-Cpp/MinGW64/bin/g++"},
		{"ProgramFiles", "RedPanda-Cpp/MinGW64/bin/g++"},
		{"ProgramFiles", "RedPanda-Cpp/llvm-mingw/bin/clang++"},
		{"LOCALAPPDATA", "RedPanda-Cpp/MinGW64/bin/g++"},
		{"LOCALAPPDATA", "Programs/RedPanda-Cpp/llvm-mingw/bin/g++"},
	} {
		t.Run(tc.root+"/"+tc.path, func(t *testing.T) {
			root := t.TempDir()
			t.Setenv("PATH", "")
			t.Setenv("CXX", " ")
			t.Setenv(tc.root, root)
			want := installCompiler(t, filepath.Join(root, tc.path))
			if got, err := findCompiler(); err != nil || got.command[0] != want {
				t.Errorf("found %q, %v; want %q", got.command, err, want)
			}
		})
	}
}

func TestCXXIsACommandAndItsFlags(t *testing.T) {
	path := installCompiler(t, filepath.Join(t.TempDir(), "Program Files", "g++"))
	wrapper := installCompiler(t, filepath.Join(t.TempDir(), "ccache"))
	for cxx, want := range map[string]compiler{
		path:                         {command: []string{path}},
		path + " -O0 -D A":           {[]string{path}, []string{"-O0", "-D", "A"}},
		`"` + path + `" -std=c++11 `: {[]string{path}, []string{"-std=c++11"}},
		wrapper + " g++ -m32":        {[]string{wrapper, "g++"}, []string{"-m32"}},
	} {
		got, err := parseCXX(cxx)
		if err != nil || !slices.Equal(got.command, want.command) || !slices.Equal(got.userFlags, want.userFlags) {
			t.Errorf("%q: got %q, %v; want %q", cxx, got, err, want)
		}
	}
	if _, err := parseCXX("nowhere++ -O2"); !errors.As(err, new(NoCompilerError)) || !says(err, missingCXX) {
		t.Errorf("got %v", err)
	}
}

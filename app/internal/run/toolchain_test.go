package run

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func TestCompilerIsFoundWhereAnIDEPutsIt(t *testing.T) {
	for _, ide := range []string{"Dev-Cpp", "RedPanda-Cpp"} {
		root := t.TempDir()
		t.Setenv("PATH", "")
		t.Setenv("CXX", "")
		t.Setenv("ProgramFiles(x86)", root)
		want := filepath.Join(root, ide, "MinGW64", "bin", "g++")
		if runtime.GOOS == "windows" {
			want += ".exe"
		}
		if err := os.MkdirAll(filepath.Dir(want), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(want, nil, 0o700); err != nil {
			t.Fatal(err)
		}
		if got, ok := findCompiler(); !ok || got[0] != want {
			t.Errorf("found %q, want %q", got, want)
		}
	}
}

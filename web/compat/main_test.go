//go:build compat

// Package compat runs the product where schools do: in old and other browsers,
// with other compilers, and as a Windows program under Wine. "make test-compat"
// installs what it needs.
package compat

import (
	"bufio"
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

var (
	screenshots = flag.String("screenshots", "", "save screenshots in this `folder`")
	mingw       = flag.String("mingw", "../../.build/mingw/Library/mingw-w64", "the `folder` of a g++ for Windows")
	windowsArch = flag.String("windows-arch", "amd64", "the `GOARCH` of the Windows binary; 386 needs wine32:i386 and gcc-mingw-w64-i686")
)

// patience only ends a test that would hang. No test depends on speed.
const patience = 2 * time.Minute

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same(t *testing.T, what, got, want string) {
	t.Helper()
	if got != want {
		t.Fatalf("%s (%d bytes):\n%.600s\nwant (%d bytes):\n%.600s", what, len(got), got, len(want), want)
	}
}

// eventually waits until look returns what is wanted.
func eventually(t *testing.T, what, want string, look func() string) {
	t.Helper()
	got := look()
	for deadline := time.Now().Add(patience); got != want && time.Now().Before(deadline); got = look() {
		time.Sleep(100 * time.Millisecond)
	}
	same(t, what, got, want)
}

func command(env []string, name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = append(os.Environ(), env...)
	return cmd
}

// output runs a command that must succeed.
func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, &stderr)
	}
	return string(stdout)
}

// start runs a command until the test ends, and then ends it and its children.
func start(t *testing.T, cmd *exec.Cmd) (stdout *bufio.Scanner) {
	t.Helper()
	pipe, err := cmd.StdoutPipe()
	must(t, err)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM) // it may have ended
		_ = cmd.Wait()
	})
	return bufio.NewScanner(pipe)
}

// scratch is t.TempDir for programs that may still be writing as they end.
func scratch(t *testing.T) string {
	dir, err := os.MkdirTemp("", "cardtable-compat-")
	must(t, err)
	t.Cleanup(func() {
		for tries := 0; os.RemoveAll(dir) != nil && tries < 50; tries++ {
			time.Sleep(100 * time.Millisecond)
		}
	})
	return dir
}

func build(t *testing.T, system, arch string) string {
	path := filepath.Join(t.TempDir(), "cardtable.exe")
	output(t, command([]string{"GOOS=" + system, "GOARCH=" + arch, "CGO_ENABLED=0"}, "go", "build", "-o", path, "../../app/cmd/cardtable"))
	return path
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return string(content)
}

func writeFile(t *testing.T, path, content string) string {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func caseText(t *testing.T, name string) string {
	return readFile(t, filepath.Join("../../app/internal/core/catalog/testdata", name))
}

// A result is the JSON of a stress test, or of one student.
type result struct {
	Student string
	Passed  bool
	Score   int
	Tests   []string
	Causes  []struct{ Code string }
	Hints   []hint
}

type hint struct {
	Line   int
	Change string
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	must(t, json.Unmarshal([]byte(text), &value))
	return value
}

func (r result) firstCode() string {
	if len(r.Causes) == 0 {
		return ""
	}
	return r.Causes[0].Code
}

// firstLead returns the line of the first hint that no edit has proven, or 0.
func (r result) firstLead() int {
	for _, h := range r.Hints {
		if h.Change == "" {
			return h.Line
		}
	}
	return 0
}

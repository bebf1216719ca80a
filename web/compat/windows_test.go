//go:build compat

package compat

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

const classDir = "../../app/cmd/cardtable/testdata/class"

// A pc is a Windows of its own, with g++ where Dev-C++ puts it.
type pc struct {
	env []string
	// home is a pupil's folder, whose name is Chinese and has a space.
	home, binary string
}

func newPC(t *testing.T) pc {
	prefix := scratch(t)
	drive := filepath.Join(prefix, "drive_c")
	// So that nothing opens the machine's own browser, and no debugger holds a crashed program.
	env := []string{"WINEPREFIX=" + prefix, "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winebrowser.exe,winedbg.exe,winemenubuilder.exe=", "DISPLAY=", "CXX=", "LC_ALL=C.UTF-8"}
	t.Cleanup(func() { _ = command(env, "wineserver", "--kill").Run() }) // it may have ended
	// One server for the whole test, which then holds no command's pipes open.
	must(t, command(env, "wineserver", "--persistent").Run())
	must(t, command(env, "wine", "wineboot", "--init").Run())
	must(t, command(env, "wine", "winecfg", "-v", "win10").Run())
	gcc, libraries := "x86_64-w64-mingw32-gcc", "system32"
	if *windowsArch == "386" {
		gcc, libraries = "i686-w64-mingw32-gcc", "syswow64"
	}
	output(t, command(nil, gcc, "-shared", "-Wl,--kill-at", "-o", filepath.Join(drive, "windows", libraries, "bcryptprimitives.dll"), "testdata/bcryptprimitives.c"))

	compiler, err := filepath.Abs(*mingw)
	must(t, err)
	// Not in Program Files: this build of GCC cannot link from a path with a space.
	ide := filepath.Join(drive, "Dev-Cpp")
	must(t, os.MkdirAll(ide, 0o700))
	must(t, os.Symlink(compiler, filepath.Join(ide, "MinGW64")))
	home := filepath.Join(drive, "七班 作业")
	must(t, os.CopyFS(filepath.Join(home, "class"), os.DirFS(classDir)))
	return pc{env, home, build(t, "windows", *windowsArch)}
}

func (w pc) command(args ...string) *exec.Cmd {
	cmd := command(w.env, "wine", append([]string{w.binary, "--lang", "en"}, args...)...)
	cmd.Dir = w.home
	return cmd
}

// run returns what the command prints, and holds it to an exit status.
func (w pc) run(t *testing.T, status int, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := w.command(args...)
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if cmd.ProcessState.ExitCode() != status || strings.Contains(stderr.String(), "warning:") {
		t.Fatalf("%v: %v, want status %d and no warning\n%s%s", args, err, status, stdout, &stderr)
	}
	return string(stdout)
}

type result struct {
	Student string
	Score   int
	Causes  []struct{ Code, Message string }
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

func TestWindows(t *testing.T) {
	w := newPC(t)
	for _, test := range []struct {
		name string
		run  func(*testing.T)
	}{{"solve and check", w.solveAndCheck}, {"stress", w.stress}, {"grade", w.grade}, {"drop", w.drop}} {
		t.Run(test.name, test.run)
	}
	left, err := filepath.Glob(filepath.Join(w.home, "../users/*/Temp/*"))
	if err != nil || len(left) > 0 {
		t.Errorf("left behind: %v, %v", left, err)
	}
}

func (w pc) solveAndCheck(t *testing.T) {
	right := caseText(t, "clean/deal-four-dealers.bridge.out")
	writeFile(t, filepath.Join(w.home, "输入.in"), caseText(t, "messy/deal-four-dealers.utf16.in"))
	same(t, "solve", w.run(t, 0, "solve", "输入.in"), right)
	writeFile(t, filepath.Join(w.home, "right.out"), strings.ReplaceAll(right, "\n", "\r\n"))
	w.run(t, 0, "check", "输入.in", "right.out")
	writeFile(t, filepath.Join(w.home, "wrong.out"), strings.ReplaceAll(right, "\n\n", "\n"))
	same(t, "check", decode[result](t, w.run(t, 1, "check", "--json", "输入.in", "wrong.out")).firstCode(), "separator")
}

func (w pc) stress(t *testing.T) {
	w.run(t, 0, "stress", "--puzzle", "bridge", "--runs", "5", `class\s01\bridge\bridge.cpp`)
	for _, tc := range []struct{ body, code, words string }{
		{`int n; scanf("%d", &n); printf("%d\n", 52 - n);`, "duplicates-counted", "52 − n"},
		{`int n = 0; scanf("%d", n);`, "crash", "memory"},
		{`int n; scanf("%d", &n); volatile int zero = 0; printf("%d", n / zero);`, "crash", "divided by zero"},
		{`for (volatile int i = 0;; i = 1);`, "timeout", "still running"},
		{`int n`, "compile-error", "expected"},
	} {
		writeFile(t, filepath.Join(w.home, "我的.cpp"), "#include <cstdio>\nint main() {\n"+tc.body+"\n}\n")
		r := decode[result](t, w.run(t, 1, "stress", "--puzzle", "poker", "--json", "我的.cpp"))
		if r.firstCode() != tc.code || !strings.Contains(r.Causes[0].Message, tc.words) {
			t.Errorf("%s\ngot %+v, want %s and %q", tc.body, r.Causes, tc.code, tc.words)
		}
	}
}

func (w pc) grade(t *testing.T) {
	codes := map[string][]string{}
	for line := range strings.Lines(readFile(t, classDir+".tsv")) {
		if fields := strings.Split(line, "\t"); fields[1] == "poker" {
			codes[fields[0]] = strings.Fields(fields[3])
		}
	}
	printed := w.run(t, 0, "grade", "--puzzle", "poker", "--contest", "--seed", "1", "--timeout", "10s", "--json", "--out", "成绩", "class")
	results := decode[struct{ Results []result }](t, printed).Results
	same(t, "students", fmt.Sprint(len(results)), fmt.Sprint(len(codes)))
	for _, r := range results {
		if want := codes[r.Student]; !slices.Contains(want, r.firstCode()) && (len(want) > 0 || r.Score != 100 || len(r.Causes) > 0) {
			t.Errorf("%s: %d, %+v, want %v", r.Student, r.Score, r.Causes, want)
		}
	}
	if !strings.Contains(readFile(t, filepath.Join(w.home, "成绩", "report.html")), "duplicates-counted") {
		t.Error("the report lacks a bug")
	}
}

func (w pc) drop(t *testing.T) {
	cmd := w.command(`C:\七班 作业\class\s02\bridge\bridge.cpp`)
	keyboard, err := cmd.StdinPipe()
	must(t, err)
	// The page is served until this counts as Enter.
	defer time.AfterFunc(patience, func() { keyboard.Close() }).Stop()
	var said string
	for lines := start(t, cmd); lines.Scan(); {
		said += lines.Text() + "\n"
		if _, link, ok := strings.Cut(lines.Text(), "on the page: "); ok {
			response, err := http.Get(link)
			must(t, err)
			defer response.Body.Close()
			if page, err := io.ReadAll(response.Body); err == nil && strings.Contains(string(page), `id="input"`) && strings.Contains(said, "[suit-order]") {
				return
			}
			break
		}
	}
	t.Errorf("no cause, or no page:\n%s", said)
}

// Debian's 32-bit Wine needs a second architecture, but the same code runs on Linux as it is.
func TestThirtyTwoBitsGiveTheSameBytes(t *testing.T) {
	var packs []string
	for _, arch := range []string{"amd64", "386"} {
		binary, pack := build(t, "linux", arch), filepath.Join(t.TempDir(), "pack.zip")
		output(t, command(nil, binary, "gen", "--puzzle", "bridge", "--seed", "18446744073709551615", "--pack", pack))
		input := writeFile(t, filepath.Join(t.TempDir(), "a.in"), caseText(t, "messy/deal-sample.full-width.in"))
		same(t, arch, output(t, command(nil, binary, "solve", input)), caseText(t, "clean/deal-sample.bridge.out"))
		packs = append(packs, readFile(t, pack))
	}
	if packs[0] != packs[1] {
		t.Error("the packs differ")
	}
}

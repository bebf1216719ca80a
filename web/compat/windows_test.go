//go:build compat

package compat

import (
	"archive/zip"
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

const classDir = "../../app/cmd/cardtable/testdata/class"

// windowsTargets has the cross compiler and the folder of libraries for each GOARCH.
var windowsTargets = map[string]struct{ gcc, libraries string }{
	"amd64": {"x86_64-w64-mingw32-gcc", "system32"},
	"386":   {"i686-w64-mingw32-gcc", "syswow64"},
}

// A pc is a Windows of its own, with g++ where Dev-C++ puts it.
type pc struct {
	env []string
	// home is a pupil's folder, whose name is Chinese and has a space.
	home, binary string
}

func newPC(t *testing.T) pc {
	prefix := scratch(t)
	drive := filepath.Join(prefix, "drive_c")
	// Nothing may open the machine's own browser, and no debugger may hold a crashed program.
	const disabled = "mscoree,mshtml,winebrowser.exe,winedbg.exe,winemenubuilder.exe="
	env := []string{"WINEPREFIX=" + prefix, "WINEDEBUG=-all", "WINEDLLOVERRIDES=" + disabled, "DISPLAY=", "CXX=", "LC_ALL=C.UTF-8"}
	t.Cleanup(func() { _ = command(env, "wineserver", "--kill").Run() }) // it may have ended
	// One server for the whole test, which then holds no command's pipes open.
	must(t, command(env, "wineserver", "--persistent").Run())
	must(t, command(env, "wine", "wineboot", "--init").Run())
	must(t, command(env, "wine", "winecfg", "-v", "win10").Run())
	// Go's runtime needs this library, which Wine 8 lacks.
	target := windowsTargets[*windowsArch]
	library := filepath.Join(drive, "windows", target.libraries, "bcryptprimitives.dll")
	output(t, command(nil, target.gcc, "-shared", "-Wl,--kill-at", "-o", library, "testdata/bcryptprimitives.c"))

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

func TestWindows(t *testing.T) {
	w := newPC(t)
	for _, test := range []struct {
		name string
		run  func(*testing.T)
	}{
		{"solve and check", w.solveAndCheck},
		{"download", w.download},
		{"stress", w.stress},
		{"a proven line", w.provenLine},
		{"limits", w.limits},
		{"file names and standards", w.fileNamesAndStandards},
		{"functions that a contest lacks", w.contestFunctions},
		{"a Chinese user name", w.chineseUserName},
		{"grade", w.grade},
		{"grade a zip", w.gradeZip},
		{"drop a program", w.dropProgram},
		{"drop a class", w.dropClass},
	} {
		t.Run(test.name, test.run)
	}
	for _, pattern := range []string{"../users/*/Temp/*", "../ProgramData/cardtable-*", "临时/*"} {
		if left, err := filepath.Glob(filepath.Join(w.home, pattern)); err != nil || len(left) > 0 {
			t.Errorf("left behind: %v, %v", left, err)
		}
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

func (w pc) download(t *testing.T) {
	stdout := start(t, w.command("serve", "--addr", "127.0.0.1:0"))
	stdout.Scan()
	request, err := http.NewRequest(http.MethodGet, regexp.MustCompile(`http://\S+`).FindString(stdout.Text())+"download", nil)
	must(t, err)
	request.Header.Set("User-Agent", "Mozilla/5.0 (Windows NT 10.0; Win64; x64)")
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	defer response.Body.Close()
	same(t, "the offer", response.Header.Get("Cardtable-Offer"), "cardtable.exe")
	if got, err := io.ReadAll(response.Body); err != nil || string(got) != readFile(t, w.binary) {
		t.Errorf("the download has %d bytes, and is not the executable: %v", len(got), err)
	}
}

func (w pc) stress(t *testing.T) {
	w.run(t, 0, "stress", "--puzzle", "bridge", "--runs", "5", `class\s01\bridge\bridge.cpp`)
	for _, tc := range []struct{ body, code string }{
		{`int n; scanf("%d", &n); printf("%d\n", 52 - n);`, "duplicates-counted"},
		{`int n = 0; scanf("%d", n);`, "crash"},
		{`int n; scanf("%d", &n); volatile int zero = 0; printf("%d", n / zero);`, "crash"},
		{`return n;`, "compile-error"},
	} {
		writeFile(t, filepath.Join(w.home, "我的.cpp"), "#include <cstdio>\nint main() {\n"+tc.body+"\n}\n")
		r := decode[result](t, w.run(t, 1, "stress", "--puzzle", "poker", "--json", "我的.cpp"))
		same(t, tc.body, r.firstCode(), tc.code)
	}
}

func (w pc) provenLine(t *testing.T) {
	for name, line := range map[string]int{"p02_bound.poker.cpp": 25, "p08_or.poker.c": 14} {
		writeFile(t, filepath.Join(w.home, name), readFile(t, classDir+"/../programs/logic/"+name))
		hints := decode[result](t, w.run(t, 1, "stress", "--puzzle", "poker", "--json", name)).Hints
		if len(hints) == 0 || hints[0].Line != line || hints[0].Change == "" {
			t.Errorf("%s: got %+v, want a change on line %d", name, hints, line)
		}
	}
}

// spends is a right program for poker, which runs the given statements if it gets 7 cards.
const spends = `#include <iostream>
#include <set>
#include <string>
#include <windows.h>
int deep(int n) { volatile char frame[1000]; frame[0] = 0; return n == 0 ? 0 : deep(n - 1) + frame[0]; }
int main() {
	int n;
	std::cin >> n;
	if (n == 7) { %s }
	std::set<std::string> held;
	for (std::string card; n-- && std::cin >> card;) held.insert(card);
	std::cout << 52 - held.size() << std::endl;
}`

// writeSevenCards writes one test of poker into a folder.
func writeSevenCards(t *testing.T, dir string) {
	writeFile(t, filepath.Join(dir, "poker1.in"), "7\n"+strings.Repeat("SA\n", 7))
	writeFile(t, filepath.Join(dir, "poker1.ans"), "51\n")
}

// limits shows that waiting costs no CPU time. Wine counts none for a job, so
// under it the clock is what ends the program that spins.
func (w pc) limits(t *testing.T) {
	students := map[string]struct{ statements, mark, code string }{
		"sleeps":   {`Sleep(2500);`, "AC", ""},
		"spins":    {`for (volatile int i = 0;; i = 1);`, "TLE", "timeout"},
		"recurses": {`if (deep(100000)) return 1;`, "AC", ""},
		"arrays":   {`static volatile char big[640 << 20]; big[0] = 1;`, "MLE", "memory-limit"},
		"heap":     {`volatile char *p = new char[640 << 20]; for (int i = 0; i < 640 << 20; i += 4096) p[i] = 1;`, "MLE", "memory-limit"},
	}
	for name, s := range students {
		writeFile(t, filepath.Join(w.home, "limits", name+".cpp"), fmt.Sprintf(spends, s.statements))
	}
	writeSevenCards(t, filepath.Join(w.home, "seven"))
	printed := w.run(t, 0, "grade", "--puzzle", "poker", "--data", "seven", "--timeout", "2s", "--json", "limits")
	results := decode[struct{ Results []result }](t, printed).Results
	same(t, "students", fmt.Sprint(len(results)), fmt.Sprint(len(students)))
	for _, r := range results {
		want := students[r.Student]
		if r.Tests[0] != want.mark || r.firstCode() != want.code {
			t.Errorf("got %+v, want %s and %q", r, want.mark, want.code)
		}
	}
}

func (w pc) fileNamesAndStandards(t *testing.T) {
	miscased := strings.Replace(readFile(t, classDir+"/s01/poker/poker.cpp"), "poker.in", "Poker.in", 1)
	writeFile(t, filepath.Join(w.home, "poker.cpp"), miscased)
	rejected := w.run(t, 1, "stress", "--puzzle", "poker", "--contest", "--timeout", "10s", "--json", "poker.cpp")
	same(t, "Poker.in", decode[result](t, rejected).firstCode(), "wrong-file")

	// The names of C++11's library are free in C++98.
	old := "#include <algorithm>\nusing namespace std;\nint minmax;\nint zero() { return minmax; }\n" + readFile(t, classDir+"/s01/poker/poker.cpp")
	writeFile(t, filepath.Join(w.home, "poker.cpp"), old)
	passed := w.run(t, 0, "stress", "--puzzle", "poker", "--runs", "0", "--json", "poker.cpp")
	same(t, "standard", decode[struct{ Standard string }](t, passed).Standard, "C++98")
}

func (w pc) contestFunctions(t *testing.T) {
	right := "#include <bits/stdc++.h>\n" + readFile(t, classDir+"/s01/poker/poker.cpp")
	for addition, code := range map[string]string{
		"void f(char *s) { gets(s); }":        "compile-error",
		"void f(char *s) { itoa(1, s, 10); }": "compile-error",
		"void f(char *s) { strrev(s); }":      "compile-error",
		"int gets;\nvoid strrev(char *s) {}\nchar *itoa(int, char *s, int) { strrev(s); return s; }": "",
	} {
		writeFile(t, filepath.Join(w.home, "poker.cpp"), right+addition)
		printed, _ := w.command("stress", "--puzzle", "poker", "--contest", "--runs", "0", "--timeout", "10s", "--json", "poker.cpp").Output()
		same(t, addition, decode[result](t, string(printed)).firstCode(), code)
	}
}

// withChineseTemp runs a command that must succeed, with a temporary folder that MinGW cannot name.
func (w pc) withChineseTemp(t *testing.T, arguments string) string {
	must(t, os.MkdirAll(filepath.Join(w.home, "临时"), 0o700))
	// Wine sets TMP itself, so only a command inside it can change that.
	binary := "Z:" + strings.ReplaceAll(w.binary, "/", `\`)
	cmd := command(w.env, "wine", "cmd", "/c", `set TMP=C:\七班 作业\临时&& `+binary+" "+arguments)
	cmd.Dir = w.home
	return output(t, cmd)
}

// chineseUserName tests a program that is right only in a folder whose path is ASCII.
func (w pc) chineseUserName(t *testing.T) {
	const check = "wchar_t path[MAX_PATH]; GetCurrentDirectoryW(MAX_PATH, path); for (wchar_t *c = path; *c; c++) if (*c > 127) return 1;"
	writeFile(t, filepath.Join(w.home, "path.cpp"), fmt.Sprintf(strings.Replace(spends, "n == 7", "true", 1), check))
	w.withChineseTemp(t, "stress --puzzle poker --runs 0 --timeout 10s path.cpp")
}

// gradeZip grades sources that share a precompiled header.
func (w pc) gradeZip(t *testing.T) {
	source := "#include <bits/stdc++.h>\n" + readFile(t, classDir+"/s01/poker/poker.cpp")
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	// The first two are 谢强 and 李四 in GBK. Windows allows neither of the next two, and takes the last two for one.
	for _, name := range []string{"\xd0\xbb\xc7\xbf/poker.cpp", "\xc0\xee\xcb\xc4.cpp", "NUL/poker.cpp", "a?.cpp", "bo.cpp", "Bo.cpp"} {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, NonUTF8: true})
		must(t, err)
		_, err = io.WriteString(file, source)
		must(t, err)
	}
	must(t, archive.Close())
	writeFile(t, filepath.Join(w.home, "作业.zip"), content.String())
	printed := w.withChineseTemp(t, "grade --puzzle poker --timeout 10s --json 作业.zip")
	var rows []string
	for _, r := range decode[struct{ Results []result }](t, printed).Results {
		rows = append(rows, fmt.Sprint(r.Student, " ", r.Score))
	}
	same(t, "rows", strings.Join(rows, ", "), "Bo 100, NUL 100, a? 100, bo 100, 李四 100, 谢强 100")
}

func (w pc) grade(t *testing.T) {
	codes := map[string][]string{}
	for line := range strings.Lines(readFile(t, classDir+".tsv")) {
		if fields := strings.Split(line, "\t"); fields[1] == "poker" {
			codes[fields[0]] = strings.Fields(fields[3])
		}
	}
	printed := w.run(t, 0, "grade", "--puzzle", "poker", "--contest", "--seed", "1", "--timeout", "10s", "--json", "--no-search", "--out", "成绩", "class")
	results := decode[struct{ Results []result }](t, printed).Results
	same(t, "students", fmt.Sprint(len(results)), fmt.Sprint(len(codes)))
	for _, r := range results {
		want := codes[r.Student]
		rightlyFlawless := len(want) == 0 && r.Score == 100 && len(r.Causes) == 0
		if !rightlyFlawless && !slices.Contains(want, r.firstCode()) {
			t.Errorf("%s: %d, %+v, want %v", r.Student, r.Score, r.Causes, want)
		}
	}
	if !strings.Contains(readFile(t, filepath.Join(w.home, "成绩", "report.html")), "duplicates-counted") {
		t.Error("the report lacks a bug")
	}
}

func (w pc) dropProgram(t *testing.T) {
	cmd := w.command(`C:\七班 作业\class\s02\bridge\bridge.cpp`)
	keyboard, err := cmd.StdinPipe()
	must(t, err)
	said, err := cmd.StdoutPipe()
	must(t, err)
	cmd.Stderr = cmd.Stdout
	must(t, cmd.Start())
	// The report is served until the end of the input, which counts as Enter.
	defer func() {
		keyboard.Close()
		_ = cmd.Wait() // the program is wrong, so the status is 1
	}()
	defer time.AfterFunc(patience, func() { keyboard.Close() }).Stop()

	var link string
	for lines := bufio.NewScanner(said); lines.Scan() && !strings.Contains(lines.Text(), "Press Enter"); {
		if address, ok := strings.CutPrefix(lines.Text(), "The report is at "); ok {
			link = address
		}
	}
	response, err := http.Get(link)
	must(t, err)
	defer response.Body.Close()
	if page, err := io.ReadAll(response.Body); err != nil || !strings.Contains(string(page), `data-code="suit-order"`) {
		t.Errorf("the report names no cause: %v", err)
	}
}

// dropClass drops a LemonLime contest twice, and edits the scores in between.
func (w pc) dropClass(t *testing.T) {
	for student, from := range map[string]string{"20231786": "s01", "张三": "s05"} {
		source := readFile(t, filepath.Join(classDir, from, "poker/poker.cpp"))
		writeFile(t, filepath.Join(w.home, "比赛/source", student, "poker/poker.cpp"), source)
	}
	writeSevenCards(t, filepath.Join(w.home, "比赛/data/poker"))
	first, second := filepath.Join(w.home, "比赛-poker-report/scores.csv"), filepath.Join(w.home, "比赛-poker-report-2/scores.csv")

	drop := func() {
		cmd := w.command(`C:\七班 作业\比赛`)
		cmd.Stdin = strings.NewReader("y\ny\n") // it was a contest, and its data counts
		output(t, cmd)
	}
	drop()
	scores := readFile(t, first)
	if !strings.Contains(scores, "\n20231786,100,AC,,\r\n张三,0,WA,duplicates-counted,") {
		t.Errorf("the scores are\n%s", scores)
	}
	writeFile(t, first, "edited")
	drop()
	same(t, "edited scores", readFile(t, first), "edited")
	same(t, "second scores", readFile(t, second), scores)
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

package edit

import (
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"cardtable/app/internal/program/run"
)

func read(name, text string) *Source {
	return Read(&run.Source{Name: name, Text: []byte(text)}, "poker")
}

func texts(s *Source, topics ...Topic) (all []string) {
	for e := range s.Edits(topics...) {
		all = append(all, e.Text())
	}
	return all
}

func TestEachKindMendsItsMistake(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/kinds.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range archive.Files {
		wrong, right, _ := strings.Cut(string(f.Data), "=>\n")
		if !slices.Contains(texts(read(f.Name, wrong), Files, Streams, Logic), right) {
			t.Errorf("%s: no edit gives\n%s", f.Name, right)
		}
	}
}

func TestRightCodeHasNoSlips(t *testing.T) {
	for _, text := range []string{
		`freopen("poker.in", "rb", stdin); freopen("./poker.out", "w+", stdout); freopen("log.txt", "w", stderr);`,
		`ifstream in("poker.in"); cout << 1; fclose(stdout);`,
		`// system("pause"); freopen("a.in", "r", stdin);`,
	} {
		if got := texts(read("a.cpp", text), Files, Streams); got != nil {
			t.Errorf("got %q", got)
		}
	}
}

func TestLinesShowEachPlaceOfAnEdit(t *testing.T) {
	s := read("a.cpp", "a = 'H'; // 红桃\r\n\r\nb = 'S';\r\n")
	want := []Line{{1, "a = 'H'; // 红桃", "a = 'S'; // 红桃"}, {3, "b = 'S';", "b = 'H';"}}
	if got := s.swappedLiterals()[0].Lines(); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestOnlyASourceThatCanDoNoHarmIsHarmless(t *testing.T) {
	for _, tc := range []struct {
		name, text string
		want       bool
	}{
		{"a.cpp", `system("PAUSE"); puts("remove"); // system("cls");`, true},
		{"a.cpp", `system("pause"); system("cls");`, false},
		{"a.cpp", "#define RUN system", false},
		{"a.cpp", `#include "mine.h"`, false},
		{"a.cpp", `#include "mine.inc"`, false},
		{"a.cpp", "#include \"stdio.h\"\n#include \"bits/stdc++.h\"\n#include \"iostream\"", true},
		{"a.cpp", `freopen("poker.out", "w", stdout); printf("S:\n"); puts("\n");`, true},
		{"a.cpp", `if (debug) freopen("D:\\notes.txt", "w", stdout);`, false},
		{"a.cpp", `ifstream in("../my.in");`, false},
		{"a.py", `if debug: open('/home/ann/notes.txt', 'w')`, false},
		{"a.c", `if (0) remove(name);`, false},
		{"a.c", `execlp(a, b);`, false},
		{"a.py", "import sys, math as m\nfrom collections import deque\ncards.remove(c)", true},
		{"a.py", "import sys, os", false},
		{"a.py", "if n: from subprocess import run", false},
		{"a.py", "import shutil", false},
		{"a.py", "import mine", false},
		{"a.py", "__import__('os')", false},
	} {
		if got := read(tc.name, tc.text).IsHarmless(); got != tc.want {
			t.Errorf("%s: got %v", tc.text, got)
		}
	}
}

func TestNoEditOfLogicChangesACommandOrAFile(t *testing.T) {
	calls := []string{`system("pause");`, `freopen("poker.in", "r", stdin);`}
	for _, text := range texts(read("a.cpp", `int main() { puts("rm"); `+strings.Join(calls, " ")+` puts("w"); }`), Logic) {
		if !strings.Contains(text, calls[0]) || !strings.Contains(text, calls[1]) {
			t.Errorf("got %s", text)
		}
	}
}

// All copies of a batch set up their global variables, whichever is run.
func TestNoEditOfAGlobalVariableSpoilsItsBatch(t *testing.T) {
	for source, spoiler := range map[string]string{
		"string s, names[4]; struct Card { string suit; } deck[52];": "=",
		"int each = 52 / 4;":  "/ 0",
		"int a[10000005][2];": "[130]",
	} {
		for _, text := range texts(read("a.cpp", source), Logic) {
			if strings.Contains(text, spoiler) {
				t.Errorf("got %s", text)
			}
		}
	}
}

func TestOnlyErrorsRejectACopy(t *testing.T) {
	const log = "copy3:5:9: error: 'k' was not declared in this scope; did you mean 'copy1::k'?\ncopy1:2:5: note: 'copy1::k' declared here\n" +
		"copy7:9:4:   required from here\nstl_algo.h:1:1: error: no match for 'operator<'\n" +
		"solution.cpp:(.text+0x9): undefined reference to `copy12::f(int)'\n"
	if got := Rejected(log); !slices.Equal(got, []int{3, 7, 12}) {
		t.Errorf("got %v", got)
	}
}

func FuzzAnySourceCanBeEdited(f *testing.F) {
	f.Add("int a[4], n;\nint main() { for (k = 0; k <= 4; k++) { if (a[v(k)] && 'H') n++; else puts(\"CDHS\"); } }", false)
	f.Add("h = ['E', 'S']\nfor i in range(1, n):\n    if a or b: k = k + 1 % 4\n    else:\n        h.append(i)\n", true)
	f.Add("a=[1]\na[0]\nsort(", true)
	f.Add("} case if (( freopen(\"a\", ]; do", false)
	f.Fuzz(func(t *testing.T, text string, isPython bool) {
		s := read(map[bool]string{false: "a.cpp", true: "a.py"}[isPython], text)
		for e := range s.Edits(Files, Streams, Logic) {
			s.Batch(map[int]Edit{0: e}, false)
			if e.Text() == s.text || e.Lines() == nil {
				t.Errorf("%v changes nothing", e.splices)
			}
		}
	})
}

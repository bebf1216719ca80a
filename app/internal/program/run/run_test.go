package run

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// behaves does what its input says.
const behaves = `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
int deep(int n) { volatile char frame[1000]; frame[0] = 0; return n == 0 ? 0 : deep(n - 1) + frame[0]; }
int main() {
	char what[20];
	long long n;
	scanf("%s %lld", what, &n);
	if (!strcmp(what, "spin")) for (volatile int i = 0;; i = 1) {}
	if (!strcmp(what, "sleep")) usleep(n * 1000);
	if (!strcmp(what, "wait")) for (;;) sleep(1);
	if (!strcmp(what, "flood")) for (;;) puts("52");
	if (!strcmp(what, "complain")) while (n--) fprintf(stderr, "%0999d\n", 0);
	if (!strcmp(what, "log")) for (FILE *f = fopen("log", "w");;) fprintf(f, "%0999d\n", 0);
	if (!strcmp(what, "debug")) { FILE *f = fopen("a.out", "w"); fputs("52", f); fclose(f); while (n--) puts("debug"); }
	if (!strcmp(what, "recurse")) return deep(n);
	if (!strcmp(what, "use")) { volatile char *p = (char *)malloc(n << 20); for (long long i = 0; i < n << 20; i += 4096) p[i] = 1; }
	if (!strcmp(what, "new")) { char *volatile p = new char[n << 20]; p[0] = 1; }
	if (!strcmp(what, "return")) return n;
}`

func TestEachLimitHasItsEnding(t *testing.T) {
	program := build(t, newWorkspace(t), "a.cpp", behaves)
	brief, small := roomy, roomy
	brief.TimeLimit, small.MemoryLimit = 200*time.Millisecond, 100<<20
	withFile := roomy
	withFile.OutputFile, withFile.OutputLimit = "a.out", 100
	for _, tc := range []struct {
		input string
		setup Setup
		want  Outcome
	}{
		{"spin 0", brief, Outcome{Ending: TimedOut}},
		{"sleep 300", brief, Outcome{}},
		{"wait 0", brief, Outcome{Ending: TimedOut}},
		{"flood 0", roomy, Outcome{Ending: Flooded}},
		{"complain 100000", roomy, Outcome{}},
		{"log 0", roomy, Outcome{Ending: Flooded}},
		{"debug 1000", withFile, Outcome{}},
		{"use 20", small, Outcome{}},
		{"use 110", small, Outcome{Ending: OutOfMemory}},
		{"new 5000", roomy, Outcome{Ending: OutOfMemory}},
		{"recurse 40000", roomy, Outcome{}},
		{"recurse -1", small, Outcome{Ending: OutOfMemory}},
		{"return 3", roomy, Outcome{Ending: Crashed, Exit: "3"}},
	} {
		if got := runOnce(t, program, tc.input, tc.setup).Outcome; got != tc.want {
			t.Errorf("%s: got %+v, want %+v", tc.input, got, tc.want)
		}
	}
}

func TestTheClockAllowsForABusyMachine(t *testing.T) {
	l := limits{cpu: time.Second}
	for used := time.Millisecond; used <= l.cpu; used *= 2 {
		if slowedDown := 20 * used; l.wallClock(usage{cpu: used}) < slowedDown {
			t.Errorf("a program with a twentieth of a core is stopped after %v of CPU time", used)
		}
	}
}

func TestGlobalArraysCountBeforeTheStart(t *testing.T) {
	program := build(t, newWorkspace(t), "a.c", "int big[400000000];\nint main(void) { return big[0]; }")
	if got := runOnce(t, program, "", roomy); got.Ending != OutOfMemory || got.StaticSize < 1600e6 {
		t.Errorf("got %+v", got)
	}
}

func TestAProgramThatCannotStartIsAnError(t *testing.T) {
	path := script(t, "program", "")
	must(t, os.WriteFile(path, []byte("#!/nowhere/python\n"), 0o700))
	program, err := newWorkspace(t).Prepare(t.Context(), []string{path}, "poker", false)
	must(t, err)
	if _, err := program.Run(t.Context(), nil, roomy); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v", err)
	}
}

func TestArgumentsReachTheProgramAsTheyAre(t *testing.T) {
	const argument = `$HOME "a b" *;`
	program, err := newWorkspace(t).Prepare(t.Context(), []string{script(t, "program", `printf %s "$1" >a.out`), argument}, "a", false)
	must(t, err)
	if got := runOnce(t, program, "", roomy); string(got.Output) != argument || !got.UsedFiles {
		t.Errorf("got %+v", got)
	}
	if left, _ := filepath.Glob(filepath.Join(program.workspace.Dir(), "*")); left != nil {
		t.Errorf("left behind: %q", left)
	}
}

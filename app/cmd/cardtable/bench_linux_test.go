package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// A bench is a folder with the binary, and the files that it is timed on.
type bench struct {
	*testing.B
	dir string
}

func newBench(b *testing.B, sizes ...int) bench {
	bn := bench{b, b.TempDir()}
	source, err := os.Getwd()
	if err != nil {
		b.Fatal(err)
	}
	bn.shell(fmt.Sprintf("go build -C %q -o $PWD/cardtable . && cp %[1]q/testdata/textbook.cpp .", source))
	for _, size := range sizes {
		bn.shell(fmt.Sprintf("./cardtable gen --puzzle bridge --seed 1 --size %d >%[1]d.in && ./cardtable solve %[1]d.in >%[1]d.out", size))
	}
	return bn
}

func (b bench) shell(script string) {
	cmd := exec.Command("sh", "-c", script)
	cmd.Dir = b.dir
	if output, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%s: %v\n%s", script, err, output)
	}
}

// writeWrongOutput has the baseline print a deals file with two bugs.
func (b bench) writeWrongOutput(size int) {
	b.shell(`sed 's/"CDSH"/"CDHS"/; s/dealer) + i)/dealer) + i + 3)/' textbook.cpp >wrong.cpp && g++ -O2 -o wrong wrong.cpp`)
	b.shell(fmt.Sprintf("./wrong <%d.in >%[1]d.wrong", size))
}

// A timing is the runs of one command, which may end in "<FILE".
type timing struct {
	command string
	status  int

	millis []float64
	peakMB float64
}

func (t *timing) median() float64 { return slices.Sorted(slices.Values(t.millis))[len(t.millis)/2] }

// race runs the commands in turn, so that all meet the same noise. Each writes
// to a pipe that cat empties.
func (b bench) race(timings ...*timing) {
	for b.Loop() {
		for _, t := range timings {
			b.run(t)
		}
	}
	b.ReportMetric(0, "ns/op")
}

func (b bench) run(t *timing) {
	command, inputName, hasInput := strings.Cut(t.command, " <")
	words := strings.Fields(command)
	cmd, drain := exec.Command(words[0], words[1:]...), exec.Command("cat")
	cmd.Dir = b.dir
	if hasInput {
		input, err := os.Open(b.dir + "/" + inputName)
		if err != nil {
			b.Fatal(err)
		}
		defer input.Close()
		cmd.Stdin = input
	}
	readEnd, writeEnd, err := os.Pipe()
	if err == nil {
		drain.Stdin, cmd.Stdout = readEnd, writeEnd
		err = drain.Start()
	}
	if err != nil {
		b.Fatal(err)
	}
	readEnd.Close()
	start := time.Now()
	err = cmd.Run()
	writeEnd.Close()
	if drainErr := drain.Wait(); drainErr != nil || cmd.ProcessState.ExitCode() != t.status {
		b.Fatalf("%s: %v, %v", t.command, err, drainErr)
	}
	t.millis = append(t.millis, time.Since(start).Seconds()*1000)
	t.peakMB = max(t.peakMB, float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)*1024/1e6)
}

func BenchmarkSolve(b *testing.B) {
	bn := newBench(b, 100_000)
	bn.shell("g++ -O2 -o textbook textbook.cpp && ./textbook <100000.in | cmp - 100000.out")
	solve := &timing{command: "./cardtable solve 100000.in"}
	cat := &timing{command: "cat 100000.out"}
	cpp := &timing{command: "./textbook <100000.in"}
	bn.race(solve, cat, cpp)
	b.ReportMetric(solve.median(), "solve-ms")
	b.ReportMetric(solve.median()/cat.median(), "solve/cat")
	b.ReportMetric(cpp.median()/solve.median(), "cpp/solve")
	b.ReportMetric(solve.peakMB, "solve-MB")
}

func BenchmarkDecorated(b *testing.B) {
	bn := newBench(b, 100_000)
	bn.shell("(echo 样例输入; cat 100000.in) >headed.in && grep -v '#' 100000.in >unended.in")
	clean := &timing{command: "./cardtable solve 100000.in"}
	headed := &timing{command: "./cardtable solve headed.in"}
	unended := &timing{command: "./cardtable solve unended.in"}
	bn.race(clean, headed, unended)
	b.ReportMetric(headed.median()/clean.median(), "headed/clean")
	b.ReportMetric(unended.median()/clean.median(), "unended/clean")
}

// BenchmarkWorstMemory reads 32 MiB of each thing that costs memory to decode or to hold.
func BenchmarkWorstMemory(b *testing.B) {
	bn := newBench(b)
	var timings []*timing
	for i, tc := range []struct {
		start, unit string
		status      int
	}{
		{"", "\xff", 2},
		{"", "\x80", 2},
		{"", "\xba\xba", 2},
		{"", "\xa0", 2},
		{"\xff\xfe", "\x49\x6c", 2},
		{"\xef\xbb\xbf", "\xff", 2},
		{"0\r", "SA", 2},
		{"", "sa\r\n", 0},
	} {
		// The shell writes the large file, as a child's peak memory includes that of its parent.
		if err := os.WriteFile(bn.dir+"/piece", []byte(strings.Repeat(tc.unit, 1<<19)), 0o600); err != nil {
			b.Fatal(err)
		}
		if err := os.WriteFile(bn.dir+"/start", []byte(tc.start), 0o600); err != nil {
			b.Fatal(err)
		}
		bn.shell(fmt.Sprintf("cat start $(yes piece | head -64) | head -c %d >%d.in", 32<<20, i))
		timings = append(timings, &timing{command: fmt.Sprintf("./cardtable solve %d.in", i), status: tc.status})
	}
	bn.race(timings...)
	peak := slices.MaxFunc(timings, func(a, b *timing) int { return cmp.Compare(a.peakMB, b.peakMB) }).peakMB
	b.ReportMetric(peak, "peak-MB")
}

func BenchmarkGrowth(b *testing.B) {
	bn := newBench(b, 30_000, 300_000)
	bn.writeWrongOutput(30_000)
	bn.writeWrongOutput(300_000)
	solveFew, solveMany := &timing{command: "./cardtable solve 30000.in"}, &timing{command: "./cardtable solve 300000.in"}
	checkFew := &timing{command: "./cardtable check 30000.in 30000.wrong", status: 1}
	checkMany := &timing{command: "./cardtable check 300000.in 300000.wrong", status: 1}
	bn.race(solveFew, solveMany, checkFew, checkMany)
	b.ReportMetric(solveMany.median()/solveFew.median(), "solve-300k/30k")
	b.ReportMetric(checkMany.median()/checkFew.median(), "check-300k/30k")
}

func BenchmarkCheck(b *testing.B) {
	bn := newBench(b, 100_000)
	bn.writeWrongOutput(100_000)
	// One wrong suit in the last deal is the slowest case, as no hypothesis is ruled out before it.
	bn.shell("sed '2499997s/ H / C /' 100000.out >100000.late")
	solve := &timing{command: "./cardtable solve 100000.in"}
	twoBugs := &timing{command: "./cardtable check 100000.in 100000.wrong", status: 1}
	late := &timing{command: "./cardtable check 100000.in 100000.late", status: 1}
	bn.race(solve, twoBugs, late)
	b.ReportMetric(twoBugs.median()/solve.median(), "two-bugs/solve")
	b.ReportMetric(late.median()/solve.median(), "late-slip/solve")
	b.ReportMetric(max(twoBugs.peakMB, late.peakMB), "check-MB")
}

// BenchmarkGrade sets a class of 30, half of them wrong, against compiling them one after another.
func BenchmarkGrade(b *testing.B) {
	bn := newBench(b)
	all := submissions(b, "bridge")
	bn.shell("mkdir class")
	for i := range 30 {
		s := all[0] // which is right
		if i%2 == 1 {
			s = all[1+i/2]
		}
		source, err := filepath.Abs(s.source())
		if err != nil {
			b.Fatal(err)
		}
		bn.shell(fmt.Sprintf("(echo '#include <bits/stdc++.h>'; echo 'int student = %d;'; cat %q) >class/%[1]d.cpp", i, source))
	}
	bn.shell(`echo 'for f in class/*.cpp; do g++ -O2 -w -o a.out $f || exit; done' >compile.sh`)
	grade, compile := &timing{command: "./cardtable grade --puzzle bridge --seed 1 --no-search --out out class"}, &timing{command: "sh compile.sh"}
	bn.race(grade, compile)
	b.ReportMetric(grade.median()/1000, "grade-s")
	b.ReportMetric(grade.median()/compile.median(), "grade/compile")
}

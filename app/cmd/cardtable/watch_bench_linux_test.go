package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"cardtable/app/internal/program/run"
	"cardtable/app/internal/program/stress"
)

// BenchmarkSave sets the time from a save to its verdict, with cause, hints and
// report, against a bare g++ -O2 of the same file. The first save comes at once
// after the first verdict, and the others once the headers are precompiled.
func BenchmarkSave(b *testing.B) {
	for _, tc := range []struct{ puzzle, right, wrong string }{
		{"bridge", "testdata/class/s01/bridge/bridge.cpp", "testdata/class/s03/bridge/bridge.cpp"},
		{"poker", "testdata/class/s02/poker/poker.cpp", "testdata/class/s06/poker/poker.cpp"},
	} {
		b.Run(tc.puzzle, func(b *testing.B) {
			bn := newBench(b)
			right := bn.withAllHeaders(tc.right)
			edits := []*edit{
				{name: "pass", text: right, passes: true},
				{name: "wrong", text: bn.withAllHeaders(tc.wrong)},
				{name: "compile-error", text: right + "int semicolon\n"},
			}
			w := bn.startWatching(tc.puzzle, right)
			first := w.timeSave(edits[1])
			w.timeSave(edits[2])
			w.awaitIdle()
			for b.Loop() {
				for _, e := range edits {
					e.save.millis = append(e.save.millis, w.timeSave(e))
					w.awaitIdle()
					w.timeCompiler(e)
				}
			}
			for _, e := range edits {
				b.ReportMetric(e.save.median()/e.compile.median(), e.name+"/g++")
			}
			b.ReportMetric(first/edits[1].compile.median(), "first-save/g++")
			b.ReportMetric(edits[0].compile.median(), "g++-ms")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkLine sets the median time from a verdict to a proven line, over the
// logic programs that get one, against a bare g++ -O2 with bits/stdc++.h.
func BenchmarkLine(b *testing.B) {
	bn := newBench(b)
	source := bn.withAllHeaders("testdata/class/s01/bridge/bridge.cpp")
	if err := os.WriteFile(filepath.Join(bn.dir, "a.cpp"), []byte(source), 0o600); err != nil {
		b.Fatal(err)
	}
	w, err := run.NewWorkspace(b.Context())
	if err != nil {
		b.Fatal(err)
	}
	defer w.Close()
	compile, found, trueLines := timing{command: "g++ -O2 a.cpp"}, timing{}, 0
	programs := slices.DeleteFunc(wrongPrograms(b), func(p wrongProgram) bool { return !strings.HasPrefix(p.name, "logic/") })
	for b.Loop() {
		for _, p := range programs {
			o, start := p.test(b, w), time.Now()
			if o.FindLine(b.Context(), stress.Options{Seed: 1}) {
				found.millis = append(found.millis, time.Since(start).Seconds()*1000)
			}
			if slices.Contains(p.lines, o.ProvenLine()) {
				trueLines++
			}
			b.Logf("%s: line %d after %v", p.name, o.ProvenLine(), time.Since(start))
			w.RemoveBuilds()
			bn.run(&compile)
		}
	}
	b.ReportMetric(found.median()/compile.median(), "line/g++")
	b.ReportMetric(float64(len(found.millis))/float64(b.N), "found")
	b.ReportMetric(float64(trueLines)/float64(b.N), "true-lines")
	b.ReportMetric(compile.median(), "g++-ms")
	b.ReportMetric(0, "ns/op")
}

// An edit is one text of the watched source, and the times that it took.
type edit struct {
	name, text    string
	passes        bool
	save, compile timing
}

func (b bench) withAllHeaders(path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		b.Fatal(err)
	}
	return "#include <bits/stdc++.h>\n" + string(text)
}

// A watching is a running "stress --watch --json" of a.cpp.
type watching struct {
	bench
	pid      int
	verdicts *json.Decoder
	saves    int
}

// startWatching returns after the first verdict.
func (b bench) startWatching(puzzle, text string) *watching {
	w := &watching{bench: b}
	w.write(text)
	cmd := exec.Command("./cardtable", "stress", "--puzzle", puzzle, "--seed", "1", "--watch", "--json", "a.cpp")
	cmd.Dir = b.dir
	output, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() {
		_ = cmd.Process.Signal(os.Interrupt) // it may have ended
		_ = cmd.Wait()
	})
	w.pid, w.verdicts = cmd.Process.Pid, json.NewDecoder(output)
	w.awaitVerdict(true)
	return w
}

// write makes each text a new one, so that no cache could answer for it.
func (w *watching) write(text string) {
	w.saves++
	if err := os.WriteFile(filepath.Join(w.dir, "a.cpp"), fmt.Appendf(nil, "%sint saves = %d;\n", text, w.saves), 0o600); err != nil {
		w.Fatal(err)
	}
}

func (w *watching) awaitVerdict(passes bool) {
	var verdict struct{ Passed bool }
	if err := w.verdicts.Decode(&verdict); err != nil || verdict.Passed != passes {
		w.Fatalf("got %+v and %v", verdict, err)
	}
}

func (w *watching) timeSave(e *edit) (millis float64) {
	start := time.Now()
	w.write(e.text)
	w.awaitVerdict(e.passes)
	return time.Since(start).Seconds() * 1000
}

func (w *watching) timeCompiler(e *edit) {
	e.compile.command = "g++ -O2 a.cpp"
	if e.name == "compile-error" {
		e.compile.status = 1
	}
	w.run(&e.compile)
}

// awaitIdle waits until no compiler has run for a second, as one would slow the bare g++ too.
func (w *watching) awaitIdle() {
	for lastBusy := time.Now(); time.Since(lastBusy) < time.Second; time.Sleep(50 * time.Millisecond) {
		lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", w.pid))
		if len(lists) == 0 {
			w.Fatal("this kernel does not list a process's children")
		}
		for _, list := range lists {
			if children, _ := os.ReadFile(list); len(children) > 0 {
				lastBusy = time.Now()
			}
		}
	}
}

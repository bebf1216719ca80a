package main

import (
	"bufio"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"
)

// BenchmarkFirstBuild times "make run" and "make install" in fresh clones of the
// last commit: first with an empty Go cache, and then with the cache that this filled.
func BenchmarkFirstBuild(b *testing.B) {
	for b.Loop() {
		runCache, installCache := b.TempDir(), b.TempDir()
		for _, cacheState := range []string{"cold", "warm"} {
			run := makeInClone(b, runCache, "run", "ADDR=127.0.0.1:0")
			b.ReportMetric(secondsToServe(b, run), cacheState+"-run-s")
			install := makeInClone(b, installCache, "install", "PREFIX="+b.TempDir())
			b.ReportMetric(secondsToEnd(b, install), cacheState+"-install-s")
		}
	}
	b.ReportMetric(0, "ns/op")
}

// makeInClone clones the repository, and returns a command that runs make there.
func makeInClone(b *testing.B, goCache string, args ...string) *exec.Cmd {
	clone := b.TempDir()
	if output, err := exec.Command("git", "clone", "../../..", clone).CombinedOutput(); err != nil {
		b.Fatalf("git clone: %v\n%s", err, output)
	}
	cmd := exec.Command("make", args...)
	cmd.Dir = clone
	// MAKEFLAGS would pass on the options of the make that runs this benchmark.
	cmd.Env = append(os.Environ(), "GOCACHE="+goCache, "MAKEFLAGS=")
	return cmd
}

func secondsToEnd(b *testing.B, cmd *exec.Cmd) float64 {
	start := time.Now()
	if output, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%s: %v\n%s", cmd, err, output)
	}
	return time.Since(start).Seconds()
}

// secondsToServe waits until the server prints its address, and then ends it.
func secondsToServe(b *testing.B, cmd *exec.Cmd) float64 {
	output, err := cmd.StdoutPipe()
	if err != nil {
		b.Fatal(err)
	}
	cmd.Stderr = cmd.Stdout
	// The server is a child of make. In a process group of their own, one signal ends both.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	start := time.Now()
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	defer func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // it may have ended
		_ = cmd.Wait()
	}()
	var printed []string
	lines := bufio.NewScanner(output)
	for lines.Scan() {
		if strings.Contains(lines.Text(), "http://127.0.0.1:") {
			return time.Since(start).Seconds()
		}
		printed = append(printed, lines.Text())
	}
	b.Fatalf("%s served nothing:\n%s", cmd, strings.Join(printed, "\n"))
	return 0
}

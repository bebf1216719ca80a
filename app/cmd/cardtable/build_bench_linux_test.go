package main

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// BenchmarkFirstBuild times make in fresh clones of the last commit: with an
// empty Go cache, and then with the cache that this has left.
func BenchmarkFirstBuild(b *testing.B) {
	for b.Loop() {
		runCache, installCache, prefix := b.TempDir(), b.TempDir(), b.TempDir()
		for _, state := range []string{"cold", "warm"} {
			run := secondsToServe(b, makeInClone(b, runCache, "run", "ADDR=127.0.0.1:0"))
			install := secondsToEnd(b, makeInClone(b, installCache, "install", "PREFIX="+prefix))
			b.ReportMetric(run, state+"-run-s")
			b.ReportMetric(install, state+"-install-s")
			b.ReportMetric(run/install, state+"-run/install")
		}
		binary, err := os.Stat(filepath.Join(prefix, "bin", "cardtable"))
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(binary.Size())/1e6, "binary-MB")
	}
	b.ReportMetric(0, "ns/op")
}

func makeInClone(b *testing.B, goCache string, args ...string) *exec.Cmd {
	cmd := exec.Command("make", args...)
	cmd.Dir, cmd.Env = b.TempDir(), append(os.Environ(), "GOCACHE="+goCache, "MAKEFLAGS=")
	if output, err := exec.Command("git", "clone", "../../..", cmd.Dir).CombinedOutput(); err != nil {
		b.Fatalf("git clone: %v\n%s", err, output)
	}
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
	// The server is a child of make, so it takes their group to end both.
	cmd.Stderr, cmd.SysProcAttr = cmd.Stdout, &syscall.SysProcAttr{Setpgid: true}
	start := time.Now()
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	defer func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // it may have ended
		_ = cmd.Wait()
	}()
	var said []string
	for lines := bufio.NewScanner(output); lines.Scan(); said = append(said, lines.Text()) {
		if strings.Contains(lines.Text(), "http://127.0.0.1:") {
			return time.Since(start).Seconds()
		}
	}
	b.Fatalf("%s served nothing:\n%s", cmd, strings.Join(said, "\n"))
	return 0
}

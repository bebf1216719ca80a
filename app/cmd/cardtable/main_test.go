package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"cardtable/app/internal/textbook"
)

var update = flag.Bool("update", false, "rewrite the expected text in the scripts")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"cardtable": main, "student": student})
}

func TestScripts(t *testing.T) {
	cases, err := filepath.Abs("../../internal/catalog/testdata")
	if err != nil {
		t.Fatal(err)
	}
	binary, err := exec.LookPath("cardtable")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:           "testdata/script",
		UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			env.Setenv("LANG", "en_US.UTF-8")
			env.Setenv("CARDTABLE", binary)
			if err := os.CopyFS(filepath.Join(env.WorkDir, "class"), os.DirFS("testdata/class")); err != nil {
				return err
			}
			return os.CopyFS(env.WorkDir, os.DirFS(cases))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status, "await": await, "atmost": atMost, "gone": gone},
	})
}

// status is exec for a command that must end with the given exit status.
func status(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		exit, ok := errors.AsType[*exec.ExitError](err)
		if !ok {
			ts.Fatalf("%v", err)
		}
		got = exit.ExitCode()
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

// atMost checks that a file has no more than so many lines.
func atMost(ts *testscript.TestScript, _ bool, args []string) {
	most, err := strconv.Atoi(args[0])
	ts.Check(err)
	if lines := strings.Count(ts.ReadFile(args[1]), "\n"); lines > most {
		ts.Fatalf("%s has %d lines", args[1], lines)
	}
}

func eventually(ts *testscript.TestScript, what string, holds func() bool) {
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			ts.Fatalf("never happened: %s", what)
		}
	}
}

// await waits for a file to be written.
func await(ts *testscript.TestScript, _ bool, args []string) {
	eventually(ts, args[0], func() bool {
		content, _ := os.ReadFile(ts.MkAbs(args[0]))
		return len(content) > 0
	})
}

// gone waits for the end of the processes whose IDs a file lists. It needs Linux.
func gone(ts *testscript.TestScript, _ bool, args []string) {
	for pid := range strings.FieldsSeq(ts.ReadFile(args[0])) {
		eventually(ts, "the end of process "+pid, func() bool {
			stat, err := os.ReadFile("/proc/" + pid + "/stat")
			return err != nil || strings.Contains(string(stat), ") Z ")
		})
	}
}

// student is a user's program. Its arguments are a puzzle and a way to behave.
func student() {
	id, behaviour := os.Args[1], os.Args[2]
	if behaviour == "files" {
		input, _ := os.ReadFile(id + ".in")
		_ = os.WriteFile(id+".out", []byte(textbook.Right(id)(string(input))), 0o600)
		return
	}
	raw, _ := io.ReadAll(os.Stdin)
	input := string(raw)
	solve := textbook.Right(id)
	for _, wrong := range textbook.Wrong(id) {
		if wrong.Name == behaviour {
			solve = wrong.Run
		}
	}
	if behaviour == "logged-noise" {
		runs, _ := os.OpenFile(os.Args[3], os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
		fmt.Fprintln(runs, "run")
		if lines := strings.Fields(input); len(lines) > 40 {
			fmt.Println(crc32.ChecksumIEEE(raw) % 52)
			return
		}
	}
	if behaviour == "wrong-then-hang" {
		if os.Mkdir(os.Args[3]+".ran", 0o700) == nil {
			fmt.Println(-1)
			return
		}
		behaviour = "hang"
	}
	switch behaviour {
	case "needs-file":
		if _, err := os.Stat(strings.TrimPrefix(os.Args[3], "--file=")); err != nil {
			return
		}
	case "getchar":
		if strings.Contains(input, "\r") {
			return
		}
	case "small-array":
		if strings.Count(input, "\n") > 3*10+1 {
			fmt.Fprintln(os.Stderr, "index out of range\x1b")
			os.Exit(3)
		}
	case "flood":
		for output := solve(input); ; {
			fmt.Print(output)
		}
	case "hang", "leave-child":
		child := exec.Command("student", id, "sleep")
		child.Stdout = os.Stdout
		_ = child.Start()
		pids, _ := os.OpenFile(os.Args[3], os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
		fmt.Fprintln(pids, os.Getpid(), child.Process.Pid)
		if behaviour == "hang" {
			time.Sleep(2 * time.Minute)
		}
	case "sleep":
		time.Sleep(2 * time.Minute)
		return
	}
	fmt.Print(solve(input))
}

func TestServeWithoutABundleSaysHowToBuildIt(t *testing.T) {
	err := new(console).serve(context.Background(), "127.0.0.1:0")
	if err == nil || !strings.Contains(err.Error(), "go generate ./web") {
		t.Errorf("got %v", err)
	}
}

func TestExportUpdatesOurSiteAndSparesOthers(t *testing.T) {
	shell, err := os.ReadFile("../../../index.html")
	if err != nil {
		t.Fatal(err)
	}
	bundle := fstest.MapFS{"index.html": {Data: shell}, "app.wasm": {Data: []byte("wasm")}}
	dir := filepath.Join(t.TempDir(), "new", "folder")
	for range 2 {
		if err := export(bundle, dir); err != nil {
			t.Fatal(err)
		}
	}
	if err := fstest.TestFS(os.DirFS(dir), "index.html", "app.wasm"); err != nil {
		t.Error(err)
	}
	index := filepath.Join(dir, "index.html")
	if err := os.WriteFile(index, []byte("our school"), 0o600); err != nil {
		t.Fatal(err)
	}
	err = export(bundle, dir)
	if page, _ := os.ReadFile(index); err == nil || string(page) != "our school" {
		t.Errorf("got %v, and the other site's page is now %.40q", err, page)
	}
}

package main

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite the expected text in the scripts")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"cardtable": main, "student": student})
}

func TestScripts(t *testing.T) {
	cases, err := filepath.Abs("../../internal/core/catalog/testdata")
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
			for _, dir := range []string{"class", "programs"} {
				if err := os.CopyFS(filepath.Join(env.WorkDir, dir), os.DirFS(filepath.Join("testdata", dir))); err != nil {
					return err
				}
			}
			return os.CopyFS(env.WorkDir, os.DirFS(cases))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": status, "await": await, "atmost": atMost, "gone": gone, "zip": zipFolder,
		},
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

// zipFolder packs a folder's content into a zip.
func zipFolder(ts *testscript.TestScript, _ bool, args []string) {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	ts.Check(archive.AddFS(os.DirFS(ts.MkAbs(args[1]))))
	ts.Check(archive.Close())
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), content.Bytes(), 0o600))
}

func eventually(ts *testscript.TestScript, what string, holds func() bool) {
	for deadline := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			ts.Fatalf("never happened: %s", what)
		}
	}
}

// await waits for a file to be written, and to hold any text that is given.
func await(ts *testscript.TestScript, _ bool, args []string) {
	eventually(ts, strings.Join(args, " "), func() bool {
		content, _ := os.ReadFile(ts.MkAbs(args[0]))
		return len(content) > 0 && strings.Contains(string(content), strings.Join(args[1:], " "))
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

func TestServeWithoutABundleSaysHowToBuildIt(t *testing.T) {
	err := new(console).serve(context.Background(), "127.0.0.1:0", nil)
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

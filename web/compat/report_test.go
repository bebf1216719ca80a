//go:build compat

package compat

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"testing/fstest"
)

const logicPrograms = "../../app/cmd/cardtable/testdata/programs/logic/"

// leastCardWidth is in pixels. A report's table has half of the window.
const leastCardWidth = 25

var reportPolicy = regexp.MustCompile(`<meta http-equiv="Content-Security-Policy"[^>]*>`)

// reportPage serves a report with the test's script in the place of its policy, which would forbid that.
func reportPage(t *testing.T, path string) *page {
	report := reportPolicy.ReplaceAllString(readFile(t, path), remoteScript)
	return newPage(t, fstest.MapFS{"report.html": {Data: []byte(report)}})
}

func TestReports(t *testing.T) {
	binary, class, out := build(t, "linux", "amd64"), t.TempDir(), t.TempDir()
	writeFile(t, filepath.Join(class, "Ann.cpp"), readFile(t, logicPrograms+"d01_suit.bridge.cpp"))
	output(t, command(nil, binary, "grade", "--puzzle", "bridge", "--no-search", "--out", out, class))
	ownReport := filepath.Join(out, "own.html")
	err := command(nil, binary, "stress", "--puzzle", "poker", "--save", out, "--report", ownReport, logicPrograms+"p01_table.poker.cpp").Run()
	if exit, _ := err.(*exec.ExitError); exit.ExitCode() != 1 {
		t.Fatalf("stress ended with %v", err)
	}

	for _, engine := range engines {
		t.Run(engine.name+"/student", func(t *testing.T) {
			p := reportPage(t, ownReport)
			p.visit(engine, p.server.URL+"/report.html", "#verdict[data-verdict=wrong]")
			p.checkCards("report", ".felt", "[data-card]", leastCardWidth)
			p.click(".change summary")
			p.find(".change[open]")
		})
		t.Run(engine.name+"/class", func(t *testing.T) {
			p := reportPage(t, filepath.Join(out, "report.html"))
			p.visit(engine, p.server.URL+"/report.html", "#bugs [data-code=suit-order]")
			p.screenshot("class")
			p.click("#scores a")
			p.find("#student-1:target")
			p.checkCards("sheet", "#student-1 .felt", "#student-1 .hand [data-card]", leastCardWidth)
		})
	}
}

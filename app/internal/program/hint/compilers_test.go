package hint

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/run"
)

var record = flag.String("record", "", "write what the compiler in CXX says of the sources to testdata/`NAME`.txtar")

// compilers are those whose words are recorded. gcc5 is MinGW's.
var compilers = []string{"gcc5", "gcc12", "clang"}

// wantComment has the groups pattern, and compilers that are silent.
var wantComment = regexp.MustCompile(`// want "(.*)"(?: not (.*))?`)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readArchive(t *testing.T, name string) []txtar.File {
	t.Helper()
	archive, err := txtar.ParseFile(filepath.Join("testdata", name+".txtar"))
	must(t, err)
	return archive.Files
}

func TestMain(m *testing.M) {
	flag.Parse()
	if *record != "" {
		if err := recordLogs(*record, os.Getenv("CXX")); err != nil {
			log.Fatal(err)
		}
	}
	m.Run()
}

func recordLogs(name, compiler string) error {
	archive, err := txtar.ParseFile("testdata/sources.txtar")
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "hint")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	say := func(args ...string) []byte {
		cmd := exec.Command(compiler, args...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "LC_ALL=C")
		output, _ := cmd.CombinedOutput() // most of the sources do not compile
		return output
	}
	flags := strings.Fields("-std=gnu++14 -O2 -Wall -Wextra -Wshadow -Wlogical-op solution.cpp")
	if name != "gcc5" {
		flags = append(flags, "-Wduplicated-cond", "-Wimplicit-fallthrough", "-Wno-error=parentheses")
	}
	archive.Comment = fmt.Appendf(nil, "Version %s\n", bytes.TrimSpace(say("-dumpversion")))
	for i, f := range archive.Files {
		if err := os.WriteFile(filepath.Join(dir, "solution.cpp"), f.Data, 0o600); err != nil {
			return err
		}
		archive.Files[i].Data = abridged(say(flags...))
	}
	return os.WriteFile(filepath.Join("testdata", name+".txtar"), txtar.Format(archive), 0o600)
}

// abridged keeps of a log the lines about the source, and errors elsewhere without their folders.
func abridged(output []byte) (kept []byte) {
	wanted := regexp.MustCompile(`(?m)^solution\.cpp:[^\r\n]*|[\w.]+:[\d:]+ error: [^\r\n]*|undefined reference[^\r\n]*`)
	for _, line := range wanted.FindAll(output, -1) {
		isCandidate := bytes.Contains(line, []byte("note:  ")) && bytes.Contains(line, []byte("const"))
		if !isCandidate {
			kept = fmt.Appendf(kept, "%s\n", line)
		}
	}
	return kept
}

// checkHints compares hints with the want comments of their source. A hint on no line fits any.
func checkHints(t *testing.T, compiler string, source []byte, hints []Hint) {
	t.Helper()
	for i, line := range strings.Split(string(source), "\n") {
		want := wantComment.FindStringSubmatch(line)
		at := slices.IndexFunc(hints, func(h Hint) bool { return h.Line == i+1 || h.Line == 0 && want != nil })
		switch {
		case at < 0 && (want == nil || strings.Contains(want[2], compiler)):
		case at < 0:
			t.Errorf("no hint on %s", line)
		case want == nil || !regexp.MustCompile(want[1]).MatchString(hints[at].Message.In(i18n.English)):
			t.Errorf("%q on %s", hints[at].Message.In(i18n.English), line)
		case strings.Contains(hints[at].Message.In(i18n.Chinese), "{"):
			t.Errorf("%q on %s", hints[at].Message.In(i18n.Chinese), line)
		}
	}
}

func TestEachCompilersWarningsAreExplained(t *testing.T) {
	source := &run.Source{Name: "slips.cpp", Text: readArchive(t, "sources")[0].Data}
	for _, compiler := range compilers {
		t.Run(compiler, func(t *testing.T) {
			warnings := run.ParseWarnings(string(readArchive(t, compiler)[0].Data))
			var hints []Hint
			for _, l := range rankedLeads(Evidence{Source: source, Warnings: warnings}) {
				hints = append(hints, l.Hint)
			}
			checkHints(t, compiler, source.Text, hints)
		})
	}
}

func TestEachCompilersErrorsAreExplained(t *testing.T) {
	for _, compiler := range compilers {
		logs := readArchive(t, compiler)[1:]
		for i, f := range readArchive(t, "sources")[1:] {
			t.Run(compiler+"/"+f.Name, func(t *testing.T) {
				e := &run.CompileError{Source: &run.Source{Name: f.Name, Text: f.Data}, Diagnostic: run.FirstError(string(logs[i].Data))}
				var hints []Hint
				if e.Message != "" {
					hints = OfCompileError(e)
				}
				checkHints(t, compiler, f.Data, hints)
			})
		}
	}
}

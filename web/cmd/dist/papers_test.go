package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestPapersHaveTheNoteAndTheLicenceOfAllThatIsLinked(t *testing.T) {
	dir := t.TempDir()
	must(t, addPapers(dir, "说明\nNote\n", pageBuild))
	note, err := os.ReadFile(filepath.Join(dir, "README.txt"))
	must(t, err)
	if want := "\uFEFF说明\r\nNote\r\n"; string(note) != want {
		t.Errorf("the note is %q, want %q", note, want)
	}

	notices, err := os.ReadFile(filepath.Join(dir, "NOTICES.txt"))
	must(t, err)
	var modules []string
	for _, match := range regexp.MustCompile(`======== (\S+).*========\s+[^=]*Copyright`).FindAllSubmatch(notices, -1) {
		modules = append(modules, string(match[1]))
	}
	const want = "Go github.com/google/uuid github.com/maxence-charriere/go-app/v9 golang.org/x/net golang.org/x/text"
	if got := strings.Join(modules, " "); got != want {
		t.Errorf("the notices are of %s, want %s", got, want)
	}
}

func TestAModuleWithoutALicenceStopsTheRelease(t *testing.T) {
	if licence, err := readLicence(t.TempDir()); err == nil {
		t.Errorf("got %q", licence)
	}
}

package app

import (
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"cardtable/app/internal/textbook/i18ntest"
)

// mayImport lists, for each wing, the other wings that it may import.
var mayImport = map[string][]string{
	"core":    {},
	"check":   {"core"},
	"page":    {"core", "check"},
	"program": {"core", "check"},
	// The tests' solutions share no code with the product, and its helpers only the type of a message.
	"textbook": {"core"},
}

var (
	// A puzzle's own packages are known only to each other, and to the two tables that list them.
	puzzlesOwn   = regexp.MustCompile(`^(core/(deal|poker)|check/(deal|poker)check)`)
	knowsPuzzles = regexp.MustCompile(puzzlesOwn.String() + `|^core/catalog$|^check/diagnosis$`)
	// These are tested without a browser or a file, and are built into the wasm.
	plainGo  = regexp.MustCompile(`^(core|check|page)/`)
	platform = regexp.MustCompile(`go-app|cobra|^(syscall|net|os)(/|$)`)
)

func TestImportsRunOneWay(t *testing.T) {
	everyPlatform := build.Default
	everyPlatform.UseAllFiles = true
	err := fs.WalkDir(os.DirFS("internal"), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() || name == "." {
			return err
		}
		wing, _, _ := strings.Cut(name, "/")
		if mayImport[wing] == nil {
			t.Errorf("%s is in no wing", name)
		}
		pkg, _ := everyPlatform.ImportDir(filepath.Join("internal", name), 0) // a folder without Go has no imports
		for _, path := range pkg.Imports {
			imported, isOurs := strings.CutPrefix(path, "cardtable/app/internal/")
			importedWing, _, _ := strings.Cut(imported, "/")
			switch {
			case isOurs && importedWing != wing && !slices.Contains(mayImport[wing], importedWing):
				t.Errorf("%s imports %s, of another wing", name, imported)
			case puzzlesOwn.MatchString(imported) && !knowsPuzzles.MatchString(name):
				t.Errorf("%s imports %s, a puzzle's own package", name, imported)
			case platform.MatchString(path) && plainGo.MatchString(name) && name != "page/browser":
				t.Errorf("%s imports %s, and must be plain Go", name, path)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestEveryMessageHasBothLanguages(t *testing.T) {
	var paths []string
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".go") {
			paths = append(paths, path)
		}
		return err
	})
	texts := i18ntest.Declared(t, paths...)
	if err != nil || len(texts) == 0 {
		t.Fatalf("found no messages: %v", err)
	}
	// An argument that one language prints, the other must print or choose a plural by.
	usesAllOf := func(wording, other string) bool {
		printed := regexp.MustCompile(`\{\d\}`).FindAllString(other, -1)
		return !slices.ContainsFunc(printed, func(p string) bool { return !strings.Contains(wording, p[:2]) })
	}
	for _, text := range texts {
		if text.EN == "" || text.ZH == "" || !usesAllOf(text.EN, text.ZH) || !usesAllOf(text.ZH, text.EN) {
			t.Errorf("%q and %q do not match", text.EN, text.ZH)
		}
	}
}

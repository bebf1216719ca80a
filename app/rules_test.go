package app

import (
	"go/build"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"cardtable/app/internal/i18n/i18ntest"
)

// layers lists every package under app. Each may import only those below it.
var layers = [][]string{
	{".", "cmd/cardtable"},
	{"retest"}, {"browser", "report", "live", "watch"}, {"grade", "mend"}, {"stress", "roster"}, {"hint"}, {"run"},
	{"model"}, {"quiz"}, {"document", "job", "lesson", "notice"}, {"judge", "catalog", "pack", "persist"}, {"judge/console"},
	{"puzzle/deal", "puzzle/poker"}, {"puzzle/deal/diagnose"}, {"puzzle/deal/format"},
	{"puzzle"}, {"scan"}, {"text"}, {"cards", "i18n", "progress"},
}

// forTests are the packages that only tests import.
var forTests = []string{"textbook", "i18n/i18ntest"}

func layerOf(name string) int {
	if strings.HasPrefix(name, "puzzle/") && strings.Count(name, "/") == 1 {
		name = "puzzle/poker" // every puzzle stands in that layer, listed or not
	}
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, name) })
}

func TestImportsRunOneWay(t *testing.T) {
	outside := regexp.MustCompile(`go-app|cobra|^(syscall|net|os)(/|$)`)
	ownPackage := regexp.MustCompile(`^puzzle/\w+`)
	everyPlatform := build.Default
	everyPlatform.UseAllFiles = true
	err := filepath.WalkDir(".", func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		pkg, _ := everyPlatform.ImportDir(dir, 0) // a folder without Go has no imports
		name := strings.TrimPrefix(filepath.ToSlash(dir), "internal/")
		if len(pkg.GoFiles) > 0 && layerOf(name) < 0 && !slices.Contains(forTests, name) {
			t.Errorf("%s is not among the layers", name)
		}
		mayKnow := func(puzzle string) bool { return name == "catalog" || ownPackage.FindString(name) == puzzle }
		for _, path := range pkg.Imports {
			imported, isOurs := strings.CutPrefix(path, "cardtable/app/internal/")
			switch owner := ownPackage.FindString(imported); {
			case isOurs && owner != "" && !mayKnow(owner):
				t.Errorf("%s imports %s, a puzzle's own package", name, imported)
			case isOurs && layerOf(name) >= 0 && layerOf(imported) <= layerOf(name):
				t.Errorf("%s imports %s, which is not below it", name, imported)
			case layerOf(name) >= layerOf("model") && outside.MatchString(path):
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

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

// Each core package may import those before it, and knows nothing of the browser,
// the network or other programs.
func TestImportsRunOneWay(t *testing.T) {
	core := []string{"cards", "i18n", "progress", "text", "paste", "puzzle", "puzzle/deal/format", "puzzle/deal/diagnose", "puzzle/deal", "puzzle/poker", "catalog", "judge", "pack", "keep"}
	outside := regexp.MustCompile(`go-app|cobra|^(syscall|net|os)(/|$)`)
	for i, name := range core {
		everyPlatform := build.Default
		everyPlatform.UseAllFiles = true
		pkg, err := everyPlatform.ImportDir(filepath.Join("internal", name), 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range pkg.Imports {
			isOurs := strings.HasPrefix(path, "cardtable/")
			if outside.MatchString(path) || isOurs && !slices.Contains(core[:i], strings.TrimPrefix(path, "cardtable/app/internal/")) {
				t.Errorf("%s imports %s", name, path)
			}
		}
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
	arguments := func(wording string) []string {
		found := regexp.MustCompile(`\{\d`).FindAllString(wording, -1)
		slices.Sort(found)
		return slices.Compact(found)
	}
	for _, text := range texts {
		if text.EN == "" || text.ZH == "" || !slices.Equal(arguments(text.EN), arguments(text.ZH)) {
			t.Errorf("%q and %q do not match", text.EN, text.ZH)
		}
	}
}

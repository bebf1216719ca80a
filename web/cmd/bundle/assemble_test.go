package main

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"testing"
	"testing/fstest"

	"cardtable/web/internal/site"
)

// assembleWith assembles the module's real sources round a stand-in for the wasm.
func assembleWith(t *testing.T, wasm string) bundle {
	t.Helper()
	files, err := assemble(os.DirFS("../../.."), program{wasm: []byte(wasm)})
	must(t, err)
	return files
}

func TestThePageAndTheWorkerNameEveryHashedFile(t *testing.T) {
	files := assembleWith(t, "module")
	if got := files[site.HashedName(wasmName, []byte("module"))]; string(got) != "module" {
		t.Errorf("the wasm is %q", got)
	}
	for name := range files {
		if !site.IsHashed(name) {
			continue
		}
		for _, referrer := range []string{site.IndexName, workerName} {
			if !bytes.Contains(files[referrer], []byte(`"`+name+`"`)) {
				t.Errorf("%s does not name %s", referrer, name)
			}
		}
	}
}

func TestTheSameSourcesGiveTheSameBundle(t *testing.T) {
	if !maps.EqualFunc(assembleWith(t, "module"), assembleWith(t, "module"), bytes.Equal) {
		t.Error("two builds differ")
	}
}

func TestAMissingSourceIsAnError(t *testing.T) {
	if _, err := assemble(fstest.MapFS{}, program{}); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v, want an error about a missing file", err)
	}
}

package main

import (
	"io/fs"
	"os"
	"slices"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestWritingRemovesOnlyTheEarlierBundle(t *testing.T) {
	dir := t.TempDir()
	must(t, bundle{
		"index.html":               []byte("old"),
		"index.html.br":            nil,
		"app.000000000000.wasm":    nil,
		"app.000000000000.wasm.gz": nil,
		"notes.txt":                nil,
		"notes.txt.gz":             nil,
	}.writeTo(dir))
	must(t, bundle{"index.html": []byte("new"), "app.111111111111.wasm": nil}.writeTo(dir))

	names, err := fs.Glob(os.DirFS(dir), "*")
	must(t, err)
	if want := []string{"app.111111111111.wasm", "index.html", "notes.txt", "notes.txt.gz"}; !slices.Equal(names, want) {
		t.Errorf("the folder holds %q, want %q", names, want)
	}
	if page, err := fs.ReadFile(os.DirFS(dir), "index.html"); err != nil || string(page) != "new" {
		t.Errorf("the page is %q, %v", page, err)
	}
}

package web

import (
	"bytes"
	"io/fs"
	"path"
	"testing"

	"cardtable/web/internal/site"
)

func TestBundleHoldsTheWasmThatThePageNames(t *testing.T) {
	bundle := Bundle()
	if bundle == nil {
		t.Skip(`the page is not built: run "go generate ./web" first`)
	}
	names, err := fs.Glob(bundle, "*.wasm")
	if err != nil || len(names) != 1 {
		t.Fatalf("found %q, %v; want one wasm", names, err)
	}
	name := names[0]
	if got := site.HashedName("app.wasm", readFile(t, bundle, name)); got != name {
		t.Errorf("%s has the content of %s", name, got)
	}
	if !bytes.Contains(readFile(t, bundle, site.IndexName), []byte(name)) {
		t.Errorf("the page does not name %s", name)
	}
	if _, err := fs.Stat(embedded, path.Join(siteDir, name)); err == nil {
		t.Errorf("%s is embedded uncompressed", name)
	}
}

func readFile(t *testing.T, files fs.FS, name string) []byte {
	t.Helper()
	content, err := fs.ReadFile(files, name)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

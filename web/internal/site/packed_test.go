package site

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"testing"
	"testing/fstest"
)

func TestTheWasmComesBackFromItsGzipForm(t *testing.T) {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if _, err := w.Write([]byte("module")); errors.Join(err, w.Close()) != nil {
		t.Fatal(err)
	}
	bundle := Unpacked(fstest.MapFS{"index.html": {Data: []byte("page")}, "app.wasm.gz": {Data: packed.Bytes()}})
	if err := fstest.TestFS(bundle, "index.html", "app.wasm", "app.wasm.gz"); err != nil {
		t.Error(err)
	}
	if module, err := fs.ReadFile(bundle, "app.wasm"); string(module) != "module" {
		t.Errorf("got %q, %v", module, err)
	}
}

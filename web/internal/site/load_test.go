package site

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
)

func gzipped(t *testing.T, content string) []byte {
	t.Helper()
	var compressed bytes.Buffer
	w := gzip.NewWriter(&compressed)
	_, err := w.Write([]byte(content))
	if err := errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	return compressed.Bytes()
}

func TestLoadRestoresAFileFromItsGzipCopy(t *testing.T) {
	const mode = 0o644
	compressed := gzipped(t, "module")
	files, err := Load(fstest.MapFS{
		"index.html":  {Data: []byte("page"), Mode: mode},
		"app.wasm.gz": {Data: compressed, Mode: mode},
	})
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"index.html":  "page",
		"app.wasm":    "module",
		"app.wasm.gz": string(compressed),
	} {
		if got, err := fs.ReadFile(files, name); err != nil || string(got) != want {
			t.Fatalf("%s: got %q, %v; want %q", name, got, err, want)
		}
		// A release's archive takes its permissions from here.
		if info, err := fs.Stat(files, name); err != nil || info.Mode() != mode {
			t.Errorf("%s: got %v, %v; want mode %o", name, info, err, mode)
		}
	}
}

func TestLoadNamesADamagedFile(t *testing.T) {
	compressed := gzipped(t, "module")
	_, err := Load(fstest.MapFS{"app.wasm.gz": {Data: compressed[:len(compressed)/2]}})
	if err == nil || !strings.HasPrefix(err.Error(), "app.wasm.gz: ") {
		t.Errorf("got %v, want an error about app.wasm.gz", err)
	}
}

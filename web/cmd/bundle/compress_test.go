package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"maps"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/andybalholm/brotli"
)

func TestEveryFileButAPictureIsCompressed(t *testing.T) {
	files := bundle{"index.html": []byte("page"), "icon.png": []byte("picture")}
	files.addCompressed(fstest.MapFS{}, false)
	want := []string{"icon.png", "index.html", "index.html.br", "index.html.gz"}
	if got := slices.Sorted(maps.Keys(files)); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	gunzipped, err := gzip.NewReader(bytes.NewReader(files["index.html.gz"]))
	must(t, err)
	for name, r := range map[string]io.Reader{"gzip": gunzipped, "brotli": brotli.NewReader(bytes.NewReader(files["index.html.br"]))} {
		if got, err := io.ReadAll(r); err != nil || string(got) != "page" {
			t.Errorf("the %s copy holds %q, %v", name, got, err)
		}
	}
}

func TestAPreviousCopyIsReusedOnlyIfItFits(t *testing.T) {
	var content []byte
	for i := range 5000 {
		content = fmt.Appendf(content, "%b squared is %b\n", i, i*i)
	}
	quick := toBrotli(content, quickBrotliLevel)
	best := toBrotli(content, brotli.BestCompression)
	outdated := toBrotli([]byte("other content"), brotli.BestCompression)
	if len(best) >= len(quick) {
		t.Fatal("the sample does not tell the levels apart")
	}
	for _, tc := range []struct {
		name           string
		smallest       bool
		previous, want []byte
	}{
		{"a quick build keeps the best copy", false, best, best},
		{"a quick build replaces an outdated copy", false, outdated, quick},
		{"a quick build replaces a damaged copy", false, best[:len(best)/2], quick},
		{"the smallest build replaces a quick copy", true, quick, best},
		{"the smallest build replaces an outdated copy", true, outdated, best},
	} {
		got := brotliCopy("file", content, fstest.MapFS{"file.br": {Data: tc.previous}}, tc.smallest)
		if !bytes.Equal(got, tc.want) {
			t.Errorf("%s: got %d bytes, want %d", tc.name, len(got), len(tc.want))
		}
	}
}

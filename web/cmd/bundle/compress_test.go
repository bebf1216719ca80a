package main

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"testing"
	"testing/fstest"
)

func TestEveryFileButAPictureIsCompressed(t *testing.T) {
	files := bundle{"index.html": []byte("page"), "icon.png": []byte("picture")}
	must(t, files.addCompressed(fstest.MapFS{}, false))
	want := []string{"icon.png", "index.html", "index.html.br", "index.html.gz"}
	if got := slices.Sorted(maps.Keys(files)); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for _, c := range codecs {
		if !c.decompressesTo(files["index.html"+c.suffix], []byte("page")) {
			t.Errorf("index.html%s does not hold the page", c.suffix)
		}
	}
}

func TestAPreviousCopyIsReusedOnlyIfItFits(t *testing.T) {
	var content []byte
	for i := range 5000 {
		content = fmt.Appendf(content, "%b squared is %b\n", i, i*i)
	}
	for _, c := range codecs {
		compress := func(content []byte, level int) []byte {
			compressed, err := c.compress(content, level)
			must(t, err)
			return compressed
		}
		quick := compress(content, c.quickLevel)
		best := compress(content, c.bestLevel)
		outdated := compress([]byte("other content"), c.bestLevel)
		if len(best) >= len(quick) {
			t.Fatalf("%s: the sample does not tell the levels apart", c.suffix)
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
			previous := fstest.MapFS{"file" + c.suffix: {Data: tc.previous}}
			got, err := c.compressFile("file", content, previous, tc.smallest)
			must(t, err)
			if !bytes.Equal(got, tc.want) {
				t.Errorf("%s: %s: got %d bytes, want %d", c.suffix, tc.name, len(got), len(tc.want))
			}
		}
	}
}

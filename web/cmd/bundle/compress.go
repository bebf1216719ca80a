package main

import (
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"log"
	"maps"
	"path"

	"github.com/andybalholm/brotli"

	"cardtable/web/internal/site"
)

const (
	// quickBrotliLevel is a sixth larger than the best level, in a twentieth of the time.
	quickBrotliLevel = 5
	// brotliWindowBits gives the largest window that browsers accept, 16 MiB.
	brotliWindowBits = 24
	// slowFileSize is the size from which the best compression is a noticeable wait.
	slowFileSize = 1 << 20
)

// addCompressed adds a brotli and a gzip copy of each file but the PNG icon.
func (b bundle) addCompressed(previous fs.FS, smallest bool) {
	gzipLevel := gzip.DefaultCompression
	if smallest {
		gzipLevel = gzip.BestCompression
	}
	for name, content := range maps.Clone(b) {
		if path.Ext(name) != ".png" {
			b[name+site.BrotliSuffix] = brotliCopy(name, content, previous, smallest)
			b[name+site.GzipSuffix] = toGzip(content, gzipLevel)
		}
	}
}

// brotliCopy returns the previous bundle's copy of a file if that has the same
// content and is small enough, as brotli is slow. Otherwise it makes a new one.
func brotliCopy(name string, content []byte, previous fs.FS, smallest bool) []byte {
	old, _ := fs.ReadFile(previous, name+site.BrotliSuffix) // a missing copy is like a damaged one
	oldContent, err := io.ReadAll(brotli.NewReader(bytes.NewReader(old)))
	isUnchanged := err == nil && bytes.Equal(oldContent, content)
	// A copy does not record its level, but only the best level beats the quick one.
	if isUnchanged && (!smallest || len(old) < len(toBrotli(content, quickBrotliLevel))) {
		return old
	}
	if !smallest {
		return toBrotli(content, quickBrotliLevel)
	}
	if len(content) >= slowFileSize {
		log.Printf("making %s as small as possible, which can take minutes", name+site.BrotliSuffix)
	}
	return toBrotli(content, brotli.BestCompression)
}

func toBrotli(content []byte, level int) []byte {
	var compressed bytes.Buffer
	w := brotli.NewWriterOptions(&compressed, brotli.WriterOptions{Quality: level, LGWin: brotliWindowBits})
	_, _ = w.Write(content) // writing to memory cannot fail
	_ = w.Close()
	return compressed.Bytes()
}

func toGzip(content []byte, level int) []byte {
	var compressed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&compressed, level) // it refuses only an unknown level
	_, _ = w.Write(content)
	_ = w.Close()
	return compressed.Bytes()
}

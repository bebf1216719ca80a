package main

import (
	"bytes"
	"compress/gzip"
	"errors"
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

// A codec is a compression format.
type codec struct {
	suffix                string
	quickLevel, bestLevel int
	newWriter             func(w io.Writer, level int) (io.WriteCloser, error)
	newReader             func(r io.Reader) (io.Reader, error)
}

var codecs = []codec{
	{
		suffix:     site.BrotliSuffix,
		quickLevel: quickBrotliLevel,
		bestLevel:  brotli.BestCompression,
		newWriter: func(w io.Writer, level int) (io.WriteCloser, error) {
			return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: level, LGWin: brotliWindowBits}), nil
		},
		newReader: func(r io.Reader) (io.Reader, error) { return brotli.NewReader(r), nil },
	},
	{
		suffix:     site.GzipSuffix,
		quickLevel: gzip.DefaultCompression,
		bestLevel:  gzip.BestCompression,
		newWriter:  func(w io.Writer, level int) (io.WriteCloser, error) { return gzip.NewWriterLevel(w, level) },
		newReader:  func(r io.Reader) (io.Reader, error) { return gzip.NewReader(r) },
	},
}

// isCompressedFormat holds the extensions of files that compressing again would not shrink.
var isCompressedFormat = map[string]bool{".png": true}

// addCompressed adds a copy of each file in each format. Compressing is slow, so
// it takes the copies of unchanged files from the previous bundle.
func (b bundle) addCompressed(previous fs.FS, smallest bool) error {
	copies := bundle{}
	for name, content := range b {
		if isCompressedFormat[path.Ext(name)] {
			continue
		}
		for _, c := range codecs {
			compressed, err := c.compressFile(name, content, previous, smallest)
			if err != nil {
				return err
			}
			copies[name+c.suffix] = compressed
		}
	}
	maps.Copy(b, copies)
	return nil
}

// compressFile returns the previous bundle's copy of a file if that has the same
// content and is small enough. Otherwise it makes a new one.
func (c codec) compressFile(name string, content []byte, previous fs.FS, smallest bool) ([]byte, error) {
	old, err := fs.ReadFile(previous, name+c.suffix)
	isUnchanged := err == nil && c.decompressesTo(old, content)
	if isUnchanged && !smallest {
		return old, nil
	}
	quick, err := c.compress(content, c.quickLevel)
	if err != nil || !smallest {
		return quick, err
	}
	// A copy does not record its level, but only the best level beats the quick one.
	if isUnchanged && len(old) < len(quick) {
		return old, nil
	}
	if len(content) >= slowFileSize {
		log.Printf("making %s as small as possible, which can take minutes", name+c.suffix)
	}
	return c.compress(content, c.bestLevel)
}

func (c codec) compress(content []byte, level int) ([]byte, error) {
	var compressed bytes.Buffer
	w, err := c.newWriter(&compressed, level)
	if err != nil {
		return nil, err
	}
	_, err = w.Write(content)
	if err := errors.Join(err, w.Close()); err != nil {
		return nil, err
	}
	return compressed.Bytes(), nil
}

func (c codec) decompressesTo(compressed, content []byte) bool {
	r, err := c.newReader(bytes.NewReader(compressed))
	if err != nil {
		return false
	}
	decompressed, err := io.ReadAll(r)
	return err == nil && bytes.Equal(decompressed, content)
}

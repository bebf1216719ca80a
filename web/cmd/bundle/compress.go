package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"log"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/andybalholm/brotli"
)

type codec struct {
	suffix string
	writer func(io.Writer) (io.WriteCloser, error)
	reader func(io.Reader) (io.Reader, error)
}

var codecs = []codec{
	{
		".br",
		func(w io.Writer) (io.WriteCloser, error) {
			return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: 24}), nil
		},
		func(r io.Reader) (io.Reader, error) { return brotli.NewReader(r), nil },
	},
	{
		".gz",
		func(w io.Writer) (io.WriteCloser, error) { return gzip.NewWriterLevel(w, gzip.BestCompression) },
		func(r io.Reader) (io.Reader, error) { return gzip.NewReader(r) },
	},
}

// addCompressed adds each file's compressed forms. Brotli is slow, so those of
// the bundle in earlierDir are used again where they still fit.
func addCompressed(files map[string][]byte, earlierDir string) error {
	for _, name := range slices.Collect(maps.Keys(files)) {
		if path.Ext(name) == ".png" {
			continue
		}
		for _, c := range codecs {
			packed, err := os.ReadFile(filepath.Join(earlierDir, name+c.suffix))
			if err != nil || !c.unpacksTo(packed, files[name]) {
				if len(files[name]) > 1<<20 && c.suffix == ".br" {
					log.Print("compressing the wasm; this takes a while, but only after it has changed")
				}
				if packed, err = c.pack(files[name]); err != nil {
					return err
				}
			}
			files[name+c.suffix] = packed
		}
	}
	return nil
}

func (c codec) pack(content []byte) ([]byte, error) {
	var packed bytes.Buffer
	w, err := c.writer(&packed)
	if err != nil {
		return nil, err
	}
	_, err = w.Write(content)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}

func (c codec) unpacksTo(packed, content []byte) bool {
	r, err := c.reader(bytes.NewReader(packed))
	if err != nil {
		return false
	}
	unpacked, err := io.ReadAll(r)
	return err == nil && bytes.Equal(unpacked, content)
}

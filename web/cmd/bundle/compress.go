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
	writer func(w io.Writer, smallest bool) (io.WriteCloser, error)
	reader func(io.Reader) (io.Reader, error)
}

var codecs = []codec{
	{
		".br",
		func(w io.Writer, smallest bool) (io.WriteCloser, error) {
			quality := 5 // a sixth larger than the best, in a twentieth of the time
			if smallest {
				quality = brotli.BestCompression
			}
			return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: quality, LGWin: 24}), nil
		},
		func(r io.Reader) (io.Reader, error) { return brotli.NewReader(r), nil },
	},
	{
		".gz",
		func(w io.Writer, smallest bool) (io.WriteCloser, error) {
			if smallest {
				return gzip.NewWriterLevel(w, gzip.BestCompression)
			}
			return gzip.NewWriter(w), nil
		},
		func(r io.Reader) (io.Reader, error) { return gzip.NewReader(r) },
	},
}

// addCompressed adds each file's compressed forms. Those of the bundle in
// earlierDir are used again where they still fit.
func addCompressed(files map[string][]byte, earlierDir string, smallest bool) error {
	for _, name := range slices.Collect(maps.Keys(files)) {
		if path.Ext(name) == ".png" {
			continue
		}
		for _, c := range codecs {
			packed, err := os.ReadFile(filepath.Join(earlierDir, name+c.suffix))
			if err != nil || !c.unpacksTo(packed, files[name]) {
				packed = nil
			}
			if packed, err = c.repack(files[name], packed, smallest); err != nil {
				return err
			}
			files[name+c.suffix] = packed
		}
	}
	return nil
}

// repack returns earlier, which may be nil, if that is small enough. It is the
// smallest form if it is smaller than the quick one.
func (c codec) repack(content, earlier []byte, smallest bool) ([]byte, error) {
	if earlier != nil && !smallest {
		return earlier, nil
	}
	quick, err := c.pack(content, false)
	switch {
	case err != nil || !smallest:
		return quick, err
	case earlier != nil && len(earlier) < len(quick):
		return earlier, nil
	case len(content) > 1<<20 && c.suffix == ".br":
		log.Print("compressing the wasm; this takes a minute or two, but only after it has changed")
	}
	return c.pack(content, true)
}

func (c codec) pack(content []byte, smallest bool) ([]byte, error) {
	var packed bytes.Buffer
	w, err := c.writer(&packed, smallest)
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

package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
)

type archiveFormat struct {
	extension string
	write     func(w io.Writer, files fs.FS) error
}

var (
	zipFormat     = archiveFormat{".zip", writeZip}
	tarGzipFormat = archiveFormat{".tar.gz", writeTarGzip}
)

func writeZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}

func writeTarGzip(w io.Writer, files fs.FS) error {
	compressor := gzip.NewWriter(w)
	archive := tar.NewWriter(compressor)
	return errors.Join(archive.AddFS(files), archive.Close(), compressor.Close())
}

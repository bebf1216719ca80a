package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// archiveProgram adds an executable file to a release. It checks the archive's
// name and checksum, and returns its content.
func archiveProgram(t *testing.T, format archiveFormat, wantName string) *bytes.Reader {
	t.Helper()
	r := release{dir: t.TempDir(), version: "v1"}
	must(t, r.addArchive("os-arch", format, fstest.MapFS{"cardtable": {Data: []byte("program"), Mode: 0o755}}))
	archive, err := os.ReadFile(filepath.Join(r.dir, wantName))
	must(t, err)
	if want := fmt.Sprintf("%x  %s\n", sha256.Sum256(archive), wantName); string(r.checksums) != want {
		t.Errorf("the checksums are %q, want %q", r.checksums, want)
	}
	return bytes.NewReader(archive)
}

func TestZipHoldsTheProgram(t *testing.T) {
	archive := archiveProgram(t, zipFormat, "cardtable-v1-os-arch.zip")
	files, err := zip.NewReader(archive, archive.Size())
	must(t, err)
	content, err := fs.ReadFile(files, "cardtable")
	must(t, err)
	if string(content) != "program" {
		t.Errorf("the program is %q", content)
	}
}

func TestTarKeepsTheProgramExecutable(t *testing.T) {
	decompressed, err := gzip.NewReader(archiveProgram(t, tarGzipFormat, "cardtable-v1-os-arch.tar.gz"))
	must(t, err)
	files := tar.NewReader(decompressed)
	header, err := files.Next()
	must(t, err)
	if header.Name != "cardtable" || header.Mode != 0o755 {
		t.Errorf("got %s with mode %o", header.Name, header.Mode)
	}
	content, err := io.ReadAll(files)
	must(t, err)
	if string(content) != "program" {
		t.Errorf("the program is %q", content)
	}
}

// Dist builds a release: the binary for each platform, the static site, and
// their checksums. Run it from the module's root, as "make dist" does.
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"

	"cardtable/web/internal/gocmd"
	"cardtable/web/internal/site"
)

const distDir = "dist"

type platform struct {
	goos, goarch string
	format       archiveFormat
}

var platforms = []platform{
	{"windows", "386", zipFormat}, // many school PCs run a 32-bit Windows
	{"windows", "amd64", zipFormat},
	{"windows", "arm64", zipFormat},
	{"darwin", "amd64", tarGzipFormat},
	{"darwin", "arm64", tarGzipFormat},
	{"linux", "amd64", tarGzipFormat},
	{"linux", "arm64", tarGzipFormat},
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("dist: ")
	version := flag.String("version", "dev", "the `name` of the release")
	flag.Parse()
	if err := build(*version); err != nil {
		log.Fatal(err)
	}
}

func build(version string) error {
	if _, err := gocmd.Run(nil, "run", "./web/cmd/bundle", "-smallest", "-version", version); err != nil {
		return err
	}
	if err := os.RemoveAll(distDir); err != nil {
		return err
	}
	if err := os.Mkdir(distDir, 0o777); err != nil {
		return err
	}
	r := release{dir: distDir, version: version}
	if err := r.addSite(); err != nil {
		return err
	}
	for _, p := range platforms {
		if err := r.addBinary(p); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(distDir, "SHA256SUMS"), r.checksums, 0o666)
}

// A release is a folder of archives.
type release struct {
	dir, version string
	checksums    []byte // a line for each archive so far, as sha256sum writes it
}

func (r *release) addSite() error {
	files, err := site.Load(os.DirFS(filepath.Join("web", "bundle", "site")))
	if err != nil {
		return err
	}
	return r.addArchive("site", zipFormat, files)
}

func (r *release) addBinary(p platform) error {
	dir, err := os.MkdirTemp("", "cardtable-dist-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)

	env := []string{"GOOS=" + p.goos, "GOARCH=" + p.goarch, "CGO_ENABLED=0"}
	ldflags := "-ldflags=-s -w -X main.version=" + r.version
	// Given a folder, go build names the binary itself, with .exe for Windows.
	if _, err := gocmd.Run(env, "build", "-trimpath", ldflags, "-o", dir, "./app/cmd/cardtable"); err != nil {
		return err
	}
	return r.addArchive(p.goos+"-"+p.goarch, p.format, os.DirFS(dir))
}

func (r *release) addArchive(label string, format archiveFormat, files fs.FS) error {
	var archive bytes.Buffer
	if err := format.write(&archive, files); err != nil {
		return err
	}
	name := "cardtable-" + r.version + "-" + label + format.extension
	log.Print(name)
	r.checksums = fmt.Appendf(r.checksums, "%x  %s\n", sha256.Sum256(archive.Bytes()), name)
	return os.WriteFile(filepath.Join(r.dir, name), archive.Bytes(), 0o666)
}

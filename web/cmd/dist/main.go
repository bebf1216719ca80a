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
	scratch, err := os.MkdirTemp("", "cardtable-dist-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	r := release{dir: distDir, version: version}
	if err := r.addSite(filepath.Join(scratch, "site")); err != nil {
		return err
	}
	for _, p := range platforms {
		if err := r.addBinary(filepath.Join(scratch, p.goos+p.goarch), p); err != nil {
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

// addSite and addBinary fill a new folder, and archive it.
func (r *release) addSite(dir string) error {
	files, err := site.Load(os.DirFS(filepath.Join("web", "bundle", "site")))
	if err != nil {
		return err
	}
	if err := os.CopyFS(dir, files); err != nil {
		return err
	}
	if err := addPapers(dir, siteNote, pageBuild); err != nil {
		return err
	}
	return r.addArchive("site", zipFormat, os.DirFS(dir))
}

func (r *release) addBinary(dir string, p platform) error {
	b := goBuild{p.goos, p.goarch, "cardtable/app/cmd/cardtable"}
	ldflags := "-ldflags=-s -w -X main.version=" + r.version
	// Given a folder, go build makes it and names the binary itself, with .exe for Windows.
	if _, err := gocmd.Run(b.env(), "build", "-trimpath", ldflags, "-o", dir+"/", b.main); err != nil {
		return err
	}
	if err := addPapers(dir, programNote, pageBuild, b); err != nil {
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

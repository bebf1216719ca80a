// Dist builds a release: the binary for each platform, the static site, and
// their checksums. Run it from the module's root, as "make dist" does.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"cardtable/web/internal/site"
)

const distDir = "dist"

// Many school PCs run a 32-bit Windows.
var platforms = []string{"windows/386", "windows/amd64", "windows/arm64", "darwin/amd64", "darwin/arm64", "linux/amd64", "linux/arm64"}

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
	if err := goCommand(nil, "run", "./web/cmd/bundle", "-smallest", "-version", version); err != nil {
		return err
	}
	if err := errors.Join(os.RemoveAll(distDir), os.Mkdir(distDir, 0o777)); err != nil {
		return err
	}
	r := release{prefix: "cardtable-" + version + "-"}
	if err := r.add("site.zip", zipped, site.Unpacked(os.DirFS(filepath.Join("web", "bundle", "site")))); err != nil {
		return err
	}
	for _, platform := range platforms {
		system, arch, _ := strings.Cut(platform, "/")
		if err := r.addBinary(version, system, arch); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(distDir, "SHA256SUMS"), r.checksums, 0o666)
}

type release struct {
	prefix    string
	checksums []byte
}

func (r *release) addBinary(version, system, arch string) error {
	dir, err := os.MkdirTemp("", "cardtable-dist-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	// Given a folder, go build adds .exe where it belongs.
	err = goCommand([]string{"GOOS=" + system, "GOARCH=" + arch, "CGO_ENABLED=0"},
		"build", "-trimpath", "-ldflags=-s -w -X main.version="+version, "-o", dir, "./app/cmd/cardtable")
	if err != nil {
		return err
	}
	if system == "windows" {
		return r.add(system+"-"+arch+".zip", zipped, os.DirFS(dir))
	}
	return r.add(system+"-"+arch+".tar.gz", tarred, os.DirFS(dir))
}

func (r *release) add(name string, archive func(fs.FS) ([]byte, error), files fs.FS) error {
	content, err := archive(files)
	if err != nil {
		return err
	}
	name = r.prefix + name
	log.Print(name)
	r.checksums = fmt.Appendf(r.checksums, "%x  %s\n", sha256.Sum256(content), name)
	return os.WriteFile(filepath.Join(distDir, name), content, 0o666)
}

func zipped(files fs.FS) ([]byte, error) {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	err := errors.Join(w.AddFS(files), w.Close())
	return b.Bytes(), err
}

func tarred(files fs.FS) ([]byte, error) {
	var b bytes.Buffer
	compressor := gzip.NewWriter(&b)
	w := tar.NewWriter(compressor)
	err := errors.Join(w.AddFS(files), w.Close(), compressor.Close())
	return b.Bytes(), err
}

func goCommand(env []string, args ...string) error {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("go %s: %w", args[0], err)
	}
	return nil
}

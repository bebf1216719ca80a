// Bundle builds the page: it compiles the wasm, prerenders the shell, names
// each file by its hash and compresses it. It is written in Go so that
// Windows needs no make; run it with "go generate ./web".
package main

import (
	"flag"
	"log"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"cardtable/web/internal/site"
	"cardtable/web/internal/wasm"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("bundle: ")
	out := flag.String("out", "", "the `folder` to fill (default: the one that is embedded)")
	version := flag.String("version", "dev", "the `name` of the build")
	compress := flag.Bool("compress", true, "add brotli and gzip forms")
	smallest := flag.Bool("smallest", false, "compress them as far as can be, which takes most of the time")
	flag.Parse()
	if err := run(*out, *version, *compress, *smallest); err != nil {
		log.Fatal(err)
	}
}

func run(out, version string, compress, smallest bool) error {
	root, err := wasm.Go(".", "list", "-m", "-f", "{{.Dir}}")
	if err != nil {
		return err
	}
	isEmbedded := out == ""
	if isEmbedded {
		out = filepath.Join(root, "web", "bundle", "site")
	}
	files, err := assemble(root, version)
	if err != nil {
		return err
	}
	if compress {
		if err := addCompressed(files, out, smallest); err != nil {
			return err
		}
		maps.DeleteFunc(files, func(name string, _ []byte) bool { return isEmbedded && site.IsKeptPacked(name) })
	}
	return replaceFolder(out, files)
}

// replaceFolder writes the files to dir, and removes what an
// earlier bundle left there.
func replaceFolder(dir string, files map[string][]byte) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name := entry.Name()
		plainName := strings.TrimSuffix(strings.TrimSuffix(name, ".br"), ".gz")
		_, isCurrent := files[name]
		_, isOurs := files[plainName]
		if !isCurrent && (isOurs || site.IsStamped(plainName)) {
			if err := os.Remove(filepath.Join(dir, name)); err != nil {
				return err
			}
		}
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// Bundle builds the page: it compiles the wasm, fills in index.html, names each
// file by its hash and compresses it. It is written in Go so that Windows needs
// no make; run it with "go generate ./web".
package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"

	"cardtable/web/internal/gocmd"
	"cardtable/web/internal/site"
)

var (
	out      = flag.String("out", "", "the `folder` to fill (default: the one that package web embeds)")
	version  = flag.String("version", "dev", "the `name` of the build")
	compress = flag.Bool("compress", true, "add brotli and gzip copies")
	smallest = flag.Bool("smallest", false, "use the best compression, which takes minutes")
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("bundle: ")
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	root, err := gocmd.Run(nil, "list", "-m", "-f", "{{.Dir}}")
	if err != nil {
		return err
	}
	dir := *out
	isEmbedded := dir == ""
	if isEmbedded {
		dir = filepath.Join(root, "web", "bundle", "site")
	}

	program, err := buildProgram(root, *version)
	if err != nil {
		return err
	}
	files, err := assemble(os.DirFS(root), program)
	if err != nil {
		return err
	}
	if *compress {
		files.addCompressed(os.DirFS(dir), *smallest)
		if isEmbedded {
			// The binary is smaller without the plain wasm, and site.Load restores it.
			delete(files, site.HashedName(wasmName, program.wasm))
		}
	}
	return files.writeTo(dir)
}

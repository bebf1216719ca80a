package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"text/template"

	"cardtable/app"
	"cardtable/web/internal/site"
	"cardtable/web/internal/wasm"
)

// shell is what index.html and the manifest are filled with. All of it is our
// own, and the pages are HTML already, so nothing needs escaping.
type shell struct {
	Policy                               string
	Style, Icon, TouchIcon, Loader, Wasm string
	Chinese, English                     string
}

// An assembler collects the bundle's files, and the first error.
type assembler struct {
	files map[string][]byte
	err   error
}

func assemble(root, version string) (map[string][]byte, error) {
	module, err := wasm.Build(filepath.Join(root, "wasm"), wasm.Options{LinkerFlags: "-X cardtable/app.version=" + version})
	if err != nil {
		return nil, err
	}
	goRoot, err := wasm.Go(root, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	static := func(name string) string { return filepath.Join(root, "web", "static", name) }
	sheets, err := os.ReadDir(static("css"))
	if err != nil {
		return nil, err
	}
	var sheetPaths []string
	for _, sheet := range sheets {
		sheetPaths = append(sheetPaths, filepath.Join(static("css"), sheet.Name()))
	}

	a := &assembler{files: map[string][]byte{}}
	// wasm_exec.js must come from the toolchain that built the wasm. The function
	// keeps the loader's names out of the global scope.
	loader := fmt.Appendf(nil, "(() => {\n%s})();\n", a.read(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"), static("loader.js"), static("typing.js")))
	s := shell{
		Policy:    site.Policy,
		Style:     a.stamp("style.css", a.read(sheetPaths...)),
		Icon:      a.stamp("icon.svg", a.read(static("icon.svg"))),
		TouchIcon: a.stamp("icon.png", a.read(static("icon.png"))),
		Loader:    a.stamp("loader.js", loader),
		Wasm:      a.stamp("app.wasm", module),
		Chinese:   app.Prerender("zh"),
		English:   app.Prerender("en"),
	}
	named := slices.Sorted(maps.Keys(a.files))
	a.files["manifest.webmanifest"] = a.fill(static("manifest.webmanifest"), s)
	kept := slices.Sorted(maps.Keys(a.files))
	a.files["index.html"] = a.fill(filepath.Join(root, "index.html"), s)

	// The page names every stamped file, so its hash covers them all.
	id := site.Digest(slices.Concat(a.files["index.html"], a.files["manifest.webmanifest"]))
	release, err := json.Marshal(map[string]any{"id": id, "files": kept, "named": named})
	a.fail(err)
	a.files["sw.js"] = fmt.Appendf(nil, "const release = %s;\n%s", release, a.read(static("sw.js")))
	return a.files, a.err
}

func (a *assembler) fail(err error) {
	if a.err == nil {
		a.err = err
	}
}

// read returns the files, one after another.
func (a *assembler) read(paths ...string) []byte {
	var joined []byte
	for _, path := range paths {
		content, err := os.ReadFile(path)
		a.fail(err)
		joined = append(joined, content...)
	}
	return joined
}

// stamp adds a file under a name with its hash, and returns that name.
func (a *assembler) stamp(name string, content []byte) string {
	name = site.StampedName(name, content)
	a.files[name] = content
	return name
}

func (a *assembler) fill(path string, s shell) []byte {
	var filled bytes.Buffer
	t, err := template.New(path).Parse(string(a.read(path)))
	if err == nil {
		err = t.Execute(&filled, s)
	}
	a.fail(err)
	return filled.Bytes()
}

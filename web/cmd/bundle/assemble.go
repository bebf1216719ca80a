package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"text/template"

	"cardtable/app"
	"cardtable/web/internal/site"
)

const (
	staticDir    = "web/static/"
	manifestName = "manifest.webmanifest"
	workerName   = "sw.js"
)

// templateData fills in index.html and the manifest. It is all our own, and the
// prerendered pages are HTML already, so nothing needs escaping.
type templateData struct {
	Policy                               string
	Style, Icon, TouchIcon, Loader, Wasm string // the names of files
	Chinese, English                     string // the prerendered page
}

// A release tells the service worker what to keep for use offline.
type release struct {
	ID    string   `json:"id"`
	Files []string `json:"files"` // all files but the page and the worker
	Named []string `json:"named"` // the files with a hash in their names, which the page links to
}

// assemble makes the page's files from the module's sources and its compiled program.
func assemble(module fs.FS, p program) (bundle, error) {
	src := &sources{module: module}
	files := bundle{}

	// The enclosing function keeps the scripts' names out of the global scope.
	loader := fmt.Appendf(nil, "(() => {\n%s%s%s})();\n",
		p.support, src.read(staticDir+"loader.js"), src.read(staticDir+"typing.js"))
	data := templateData{
		Policy:    site.Policy,
		Style:     files.addHashed("style.css", slices.Concat(src.read(sharedStyle), src.read(staticDir+"css/*.css"))),
		Icon:      files.addHashed("icon.svg", src.read(staticDir+"icon.svg")),
		TouchIcon: files.addHashed("icon.png", src.read(staticDir+"icon.png")),
		Loader:    files.addHashed("loader.js", loader),
		Wasm:      files.addHashed(wasmName, p.wasm),
		Chinese:   app.Prerender("zh"),
		English:   app.Prerender("en"),
	}
	hashedNames := slices.Sorted(maps.Keys(files))
	page := src.execute(site.IndexName, data)
	manifest := src.execute(staticDir+manifestName, data)
	worker := src.read(staticDir + workerName)
	if src.err != nil {
		return nil, src.err
	}

	releaseJSON, err := json.Marshal(release{
		// The page holds the hashes of the other files, so this changes whenever one does.
		ID:    site.Hash(slices.Concat(page, manifest)),
		Files: slices.Concat(hashedNames, []string{manifestName}),
		Named: hashedNames,
	})
	if err != nil {
		return nil, err
	}
	files[site.IndexName] = page
	files[manifestName] = manifest
	files[workerName] = fmt.Appendf(nil, "const release = %s;\n%s", releaseJSON, worker)
	return files, nil
}

// sharedStyle is the part of the style sheet that the HTML report has too.
const sharedStyle = "app/internal/core/style/*.css"

// sources reads the module's files. It remembers the first error, so that the
// caller need check only once.
type sources struct {
	module fs.FS
	err    error
}

func (s *sources) record(err error) { s.err = cmp.Or(s.err, err) }

// read joins the files that match pattern, in the order of their names.
func (s *sources) read(pattern string) (joined []byte) {
	names, _ := fs.Glob(s.module, pattern) // a bad pattern matches nothing
	if len(names) == 0 {
		s.record(fmt.Errorf("%s: %w", pattern, fs.ErrNotExist))
	}
	for _, name := range names {
		content, err := fs.ReadFile(s.module, name)
		s.record(err)
		joined = append(joined, content...)
	}
	return joined
}

// execute fills in the template in the named file.
func (s *sources) execute(name string, data templateData) []byte {
	t, err := template.New(name).Parse(string(s.read(name)))
	if err != nil {
		s.record(err)
		return nil
	}
	var filled bytes.Buffer
	s.record(t.Execute(&filled, data))
	return filled.Bytes()
}

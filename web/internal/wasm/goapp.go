package wasm

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

const goApp = "github.com/maxence-charriere/go-app/v9"

// serverFiles are go-app's HTTP handler, which it compiles for the browser too.
// Nothing there calls it, but the linker keeps whatever net/http and its ciphers
// set up at start: a fifth of the download.
var serverFiles = []string{"pkg/app/http.go", "pkg/app/resource.go"}

// serverStandIn declares what the rest of go-app uses of serverFiles. The two
// functions pick the paths that the handler would move to a bucket.
const serverStandIn = `package app

type Handler struct{}

func isRemoteLocation(string) bool     { return false }
func isStaticResourcePath(string) bool { return false }
`

// overlayWithoutServer writes a file for "go build -overlay", and returns its path.
// Go lets no overlay touch the module cache, so this one shows go-app's files in a
// folder that does not exist, and a go.mod that takes go-app from there.
func overlayWithoutServer(dir, scratch string) (string, error) {
	goMod, err := Go(dir, "env", "GOMOD")
	if err != nil {
		return "", err
	}
	requirements, err := os.ReadFile(goMod)
	if err != nil {
		return "", err
	}
	// Asking for the package, unlike the module, downloads it.
	source, err := Go(dir, "list", "-f", "{{.Module.Dir}}", goApp+"/pkg/errors")
	if err != nil {
		return "", err
	}

	const folder = "go-app-without-server"
	shownAt := func(name string) string { return filepath.Join(filepath.Dir(goMod), folder, name) }
	replace := map[string]string{shownAt("go.mod"): filepath.Join(source, "go.mod")}
	err = fs.WalkDir(os.DirFS(source), "pkg", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !slices.Contains(serverFiles, name) {
			replace[shownAt(name)] = filepath.Join(source, name)
		}
		return err
	})
	if err != nil {
		return "", err
	}
	for path, content := range map[string]string{
		goMod:                          fmt.Sprintf("%s\nreplace %s => ./%s\n", requirements, goApp, folder),
		shownAt("pkg/app/stand_in.go"): serverStandIn,
	} {
		replace[path] = filepath.Join(scratch, filepath.Base(path))
		if err := os.WriteFile(replace[path], []byte(content), 0o666); err != nil {
			return "", err
		}
	}

	overlay, err := json.Marshal(map[string]any{"Replace": replace})
	if err != nil {
		return "", err
	}
	path := filepath.Join(scratch, "overlay.json")
	return path, os.WriteFile(path, overlay, 0o666)
}

package web

import (
	"bytes"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"

	"cardtable/web/internal/site"
)

// The system's own table is no help: Windows often calls .js text/plain.
var contentTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".wasm":        "application/wasm",
	".svg":         "image/svg+xml",
	".png":         "image/png",
	".webmanifest": "application/manifest+json",
}

// encodings lists the precompressed forms of a file, best first.
var encodings = []struct{ name, suffix string }{{"br", ".br"}, {"gzip", ".gz"}}

type file struct {
	content []byte
	etag    string
}

// Handler serves the files of a bundle, and nothing else.
func Handler(bundle fs.FS) (http.Handler, error) {
	entries, err := fs.ReadDir(bundle, ".")
	if err != nil {
		return nil, err
	}
	files := handler{}
	for _, entry := range entries {
		content, err := fs.ReadFile(bundle, entry.Name())
		if err != nil {
			return nil, err
		}
		files["/"+entry.Name()] = file{content, strconv.Quote(site.Digest(content))}
	}
	return files, nil
}

type handler map[string]file

func (files handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", site.Policy+"; frame-ancestors 'none'")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")

	name := r.URL.Path
	if name == "/" {
		name = "/index.html"
	}
	f, exists := files[name]
	contentType, isPublic := contentTypes[path.Ext(name)]
	if !exists || !isPublic {
		http.NotFound(w, r)
		return
	}
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, http.StatusText(http.StatusMethodNotAllowed), http.StatusMethodNotAllowed)
		return
	}
	for _, encoding := range encodings {
		if compressed, ok := files[name+encoding.suffix]; ok && accepts(r, encoding.name) {
			header.Set("Content-Encoding", encoding.name)
			f = compressed
			break
		}
	}
	header.Set("Content-Type", contentType)
	header.Set("Vary", "Accept-Encoding")
	header.Set("ETag", f.etag)
	header.Set("Cache-Control", "no-cache")
	if site.IsStamped(name) {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(f.content))
}

func accepts(r *http.Request, encoding string) bool {
	for offer := range strings.SplitSeq(strings.Join(r.Header.Values("Accept-Encoding"), ","), ",") {
		name, parameter, _ := strings.Cut(offer, ";")
		if strings.EqualFold(strings.TrimSpace(name), encoding) {
			_, weight, _ := strings.Cut(parameter, "=") // q is the only parameter
			quality, err := strconv.ParseFloat(strings.TrimSpace(weight), 64)
			return err != nil || quality > 0
		}
	}
	return false
}

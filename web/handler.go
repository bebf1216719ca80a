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

// contentTypes lists the kinds of file that are served. Package mime would ask the
// system, and Windows often says that .js is text/plain.
var contentTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".wasm":        "application/wasm",
	".svg":         "image/svg+xml",
	".png":         "image/png",
	".webmanifest": "application/manifest+json",
}

// encodings lists the compressed copies that a file may have, smallest first.
var encodings = []struct{ name, suffix string }{
	{"br", site.BrotliSuffix},
	{"gzip", site.GzipSuffix},
}

type file struct {
	content []byte
	etag    string
}

// Handler serves the files of a bundle and the running executable, and nothing else.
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
		files["/"+entry.Name()] = file{content: content, etag: strconv.Quote(site.Hash(content))}
	}
	return files, nil
}

// A handler maps the path of a URL to its file.
type handler map[string]file

func (files handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", site.Policy+"; frame-ancestors 'none'")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")

	switch {
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		header.Set("Allow", "GET, HEAD")
		http.Error(w, http.StatusText(http.StatusMethodNotAllowed), http.StatusMethodNotAllowed)
	case r.URL.Path == downloadPath:
		serveExecutable(w, r)
	case r.URL.Path == "/":
		files.serve(w, r, "/"+site.IndexName)
	default:
		files.serve(w, r, r.URL.Path)
	}
}

func (files handler) serve(w http.ResponseWriter, r *http.Request, name string) {
	f, exists := files[name]
	contentType, hasType := contentTypes[path.Ext(name)]
	if !exists || !hasType {
		http.NotFound(w, r)
		return
	}
	header := w.Header()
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
	header.Set("Cache-Control", cacheControl(name))
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(f.content))
}

// cacheControl lets browsers keep a file with a hash in its name for a year. They
// must ask about any other file each time, so that a new release shows at once.
func cacheControl(name string) string {
	if site.IsHashed(name) {
		return "public, max-age=31536000, immutable"
	}
	return "no-cache"
}

// accepts reports whether the request's Accept-Encoding lists the encoding, and
// does not refuse it with a weight of zero, as in "br;q=0".
func accepts(r *http.Request, encoding string) bool {
	offers := strings.Join(r.Header.Values("Accept-Encoding"), ",")
	for offer := range strings.SplitSeq(offers, ",") {
		name, parameter, _ := strings.Cut(offer, ";")
		if !strings.EqualFold(strings.TrimSpace(name), encoding) {
			continue
		}
		_, value, _ := strings.Cut(parameter, "=") // q is the only parameter
		weight, err := strconv.ParseFloat(strings.TrimSpace(value), 64)
		isRefused := err == nil && weight <= 0
		return !isRefused
	}
	return false
}

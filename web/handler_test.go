package web

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
)

const wasmPath = "/app.0123456789ab.wasm"

// request sends one request to the handler of a small bundle whose index.html holds page.
func request(t *testing.T, page, method, path string, header http.Header) *httptest.ResponseRecorder {
	t.Helper()
	handler, err := Handler(fstest.MapFS{
		"index.html":         {Data: []byte(page)},
		"sw.js":              {Data: []byte("worker")},
		wasmPath[1:]:         {Data: []byte("wasm")},
		wasmPath[1:] + ".br": {Data: []byte("brotli")},
		wasmPath[1:] + ".gz": {Data: []byte("gzip")},
	})
	if err != nil {
		t.Fatal(err)
	}
	r, w := httptest.NewRequest(method, path, nil), httptest.NewRecorder()
	r.Header = header
	handler.ServeHTTP(w, r)
	return w
}

func TestFiles(t *testing.T) {
	const (
		html    = "text/html; charset=utf-8"
		script  = "text/javascript; charset=utf-8"
		wasm    = "application/wasm"
		forEver = "public, max-age=31536000, immutable"
	)
	type response struct{ body, contentType, encoding, cacheControl string }
	for _, tc := range []struct {
		path, acceptEncoding string
		want                 response
	}{
		{"/", "br", response{"page", html, "", "no-cache"}},
		{"/index.html?from=chat", "", response{"page", html, "", "no-cache"}},
		{"/sw.js", "", response{"worker", script, "", "no-cache"}},
		{wasmPath, "", response{"wasm", wasm, "", forEver}},
		{wasmPath, "gzip, deflate, br", response{"brotli", wasm, "br", forEver}},
		{wasmPath, "BR;Q=0, gzip ; Q=0.000", response{"wasm", wasm, "", forEver}},
		{wasmPath, "br;q=0, GZIP; q=0.5", response{"gzip", wasm, "gzip", forEver}},
	} {
		w := request(t, "page", http.MethodGet, tc.path, http.Header{"Accept-Encoding": {tc.acceptEncoding}})
		got := response{
			body:         w.Body.String(),
			contentType:  w.Header().Get("Content-Type"),
			encoding:     w.Header().Get("Content-Encoding"),
			cacheControl: w.Header().Get("Cache-Control"),
		}
		if got != tc.want {
			t.Errorf("%s (%s): got %q, want %q", tc.path, tc.acceptEncoding, got, tc.want)
		}
		if vary := w.Header().Get("Vary"); vary != "Accept-Encoding" {
			t.Errorf("%s: Vary is %q", tc.path, vary)
		}
	}
}

func TestSecurityHeaders(t *testing.T) {
	header := request(t, "page", http.MethodGet, "/", nil).Header()
	policy := header.Get("Content-Security-Policy")
	if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "inline") {
		t.Errorf("the policy is too loose: %q", policy)
	}
	for name, want := range map[string]string{"X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer"} {
		if got := header.Get(name); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestANewBuildIsNeverStale(t *testing.T) {
	etag := request(t, "old", http.MethodGet, "/", nil).Header().Get("ETag")
	cached := http.Header{"If-None-Match": {etag}}
	if w := request(t, "old", http.MethodGet, "/", cached); w.Code != http.StatusNotModified {
		t.Errorf("the same build gives status %d", w.Code)
	}
	if w := request(t, "new", http.MethodGet, "/", cached); w.Body.String() != "new" {
		t.Errorf("a new build gives status %d and %q", w.Code, w.Body)
	}
}

func TestNothingElseIsServed(t *testing.T) {
	for _, path := range []string{"/missing.js", "/../go.mod", "/bundle/", "/sub/index.html", wasmPath + ".br"} {
		if code := request(t, "page", http.MethodGet, path, nil).Code; code != http.StatusNotFound {
			t.Errorf("%s: status %d", path, code)
		}
	}
	if code := request(t, "page", http.MethodPost, "/", nil).Code; code != http.StatusMethodNotAllowed {
		t.Errorf("POST: status %d", code)
	}
}

package web

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
)

const wasmPath = "/app.0123456789ab.wasm"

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
	const forEver = "public, max-age=31536000, immutable"
	for _, tc := range []struct{ path, accept, body, contentType, encoding, cache string }{
		{"/", "br", "page", "text/html; charset=utf-8", "", "no-cache"},
		{"/index.html?from=chat", "", "page", "text/html; charset=utf-8", "", "no-cache"},
		{"/sw.js", "", "worker", "text/javascript; charset=utf-8", "", "no-cache"},
		{wasmPath, "", "wasm", "application/wasm", "", forEver},
		{wasmPath, "gzip, deflate, br", "brotli", "application/wasm", "br", forEver},
		{wasmPath, "BR;Q=0, gzip ; Q=0.000", "wasm", "application/wasm", "", forEver},
		{wasmPath, "br;q=0, GZIP; q=0.5", "gzip", "application/wasm", "gzip", forEver},
	} {
		w := request(t, "page", "GET", tc.path, http.Header{"Accept-Encoding": {tc.accept}})
		h := w.Header()
		got := []string{w.Body.String(), h.Get("Content-Type"), h.Get("Content-Encoding"), h.Get("Cache-Control"), h.Get("Vary")}
		if want := []string{tc.body, tc.contentType, tc.encoding, tc.cache, "Accept-Encoding"}; strings.Join(got, "|") != strings.Join(want, "|") {
			t.Errorf("%s (%s): got %q, want %q", tc.path, tc.accept, got, want)
		}
		if policy := h.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "inline") {
			t.Errorf("%s: policy %q", tc.path, policy)
		}
	}
}

func TestANewBuildIsNeverStale(t *testing.T) {
	known := http.Header{"If-None-Match": {request(t, "old", "GET", "/", nil).Header().Get("ETag")}}
	if same, changed := request(t, "old", "GET", "/", known), request(t, "new", "GET", "/", known); same.Code != 304 || changed.Body.String() != "new" {
		t.Errorf("the same build gives %d, and a new one %d %q", same.Code, changed.Code, changed.Body)
	}
}

func TestNothingElseIsServed(t *testing.T) {
	for _, path := range []string{"/missing.js", "/../go.mod", "/bundle/", "/sub/index.html", wasmPath + ".br"} {
		if code := request(t, "page", "GET", path, nil).Code; code != http.StatusNotFound {
			t.Errorf("%s: status %d", path, code)
		}
	}
	if code := request(t, "page", "POST", "/", nil).Code; code != http.StatusMethodNotAllowed {
		t.Errorf("POST: status %d", code)
	}
}

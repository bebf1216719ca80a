package web

import (
	"bytes"
	"net/http"
	"os"
	"testing"
)

func TestDownloadIsTheRunningExecutable(t *testing.T) {
	path, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	w := request(t, "page", http.MethodGet, "/download", http.Header{"User-Agent": {"curl"}})
	if w.Code != http.StatusOK || !bytes.Equal(w.Body.Bytes(), want) {
		t.Errorf("got status %d and %d bytes, want the %d of %s", w.Code, w.Body.Len(), len(want), path)
	}
	if offer := w.Header().Get(offerHeader); offer != "" {
		t.Errorf("an unknown system is offered %q", offer)
	}
	if w := request(t, "page", http.MethodPost, "/download", nil); w.Code != http.StatusMethodNotAllowed {
		t.Errorf("POST got status %d", w.Code)
	}
}

func TestOnlyASystemThatRunsTheBuildIsOfferedIt(t *testing.T) {
	for _, tc := range []struct {
		platform, system string
		want             bool
	}{
		{"windows/amd64", "Windows NT 10.0; Win64; x64", true},
		{"windows/amd64", "Windows NT 10.0; WOW64", true},
		{"windows/amd64", "Windows NT 10.0", false},
		{"windows/386", "Windows NT 10.0", true},
		{"windows/386", "Windows NT 6.1; Win64; x64", false},
		{"windows/arm64", "Windows NT 10.0; Win64; x64", false},
		{"linux/amd64", "Windows NT 10.0; Win64; x64", false},
		{"linux/amd64", "X11; Ubuntu; Linux x86_64; rv:128.0", true},
		{"linux/arm64", "Linux; Android 10; K", false},
		{"darwin/arm64", "Macintosh; Intel Mac OS X 10_15_7", true},
		{"darwin/arm64", "iPhone; CPU iPhone OS 17_0 like Mac OS X", false},
	} {
		if got := runsOn(tc.platform, "Mozilla/5.0 ("+tc.system+")"); got != tc.want {
			t.Errorf("%s on %s: got %t", tc.platform, tc.system, got)
		}
	}
}

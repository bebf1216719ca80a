package e2e

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
)

const sitePath = "/class/七班/"

// A staticHost is a plain file server, which knows nothing of our bundle.
type staticHost struct {
	*httptest.Server
	dir atomic.Value
}

func newStaticHost(t *testing.T, intercept func(http.ResponseWriter, *http.Request) (handled bool)) *staticHost {
	h := &staticHost{}
	dir := t.TempDir()
	cli(t, "export", dir)
	h.dir.Store(dir)
	h.Server = httptest.NewServer(http.StripPrefix(sitePath, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "max-age=600")
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			w.Header().Set("Content-Type", "application/octet-stream")
		}
		if intercept == nil || !intercept(w, r) {
			http.FileServer(http.Dir(h.dir.Load().(string))).ServeHTTP(w, r)
		}
	})))
	t.Cleanup(h.Close)
	return h
}

func TestUpdateAndOffline(t *testing.T) {
	host := newStaticHost(t, nil)
	url, input := host.URL+sitePath, caseText(t, "clean/poker-sample-2.in")
	p := newTab(t).open(url)
	p.expect("true", "navigator.serviceWorker.controller !== null")
	p.eval(`caches.open("another site's")`)
	p.fill("#input", input)
	p.expectText("#output", "49\n")
	firstCaches := p.eval("caches.keys()")

	next := t.TempDir()
	if output, err := exec.Command("go", "run", "../cmd/bundle", "-version", "next", "-compress=false", "-out", next).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	host.dir.Store(next)
	expectNextRelease := func(p *tab) {
		t.Helper()
		p.waitFor("html[data-ready=next]")
		p.expectValue("#input", input)
		p.expectText("#output", "49\n")
		for name := range strings.SplitSeq(p.eval(`performance.getEntriesByType("resource").map((r) => r.name.split("/").pop())`), ",") {
			if _, err := os.Stat(filepath.Join(next, name)); err != nil {
				t.Errorf("the page used a file of the old release: %v", err)
			}
		}
	}
	visit := p.sibling().open(url)
	expectNextRelease(visit)
	visit.eval("navigator.serviceWorker.ready.then((worker) => worker.update())")
	visit.expect("another site's,new", `caches.keys().then((names) => names.map((name) => %s.includes(name) ? name : "new"))`, firstCaches)

	host.Close()
	visit.call("Network.clearBrowserCache", nil)
	visit.reload()
	expectNextRelease(visit)
	expectNextRelease(p.sibling().open(url + "index.html"))
}

func TestCanBeInstalled(t *testing.T) {
	// A profile of a test's own counts as incognito, where nothing can be installed.
	ctx, closeTab := chromedp.NewContext(browserCtx)
	p := adopt(t, ctx, closeTab).open(serve(t))
	p.expect("true", "navigator.serviceWorker.controller !== null")
	if problems := p.call("Page.getInstallabilityErrors", nil)["installabilityErrors"].([]any); len(problems) > 0 {
		t.Errorf("cannot be installed: %v", problems)
	}
}

// loadingTab opens a page whose wasm comes once release is closed.
func loadingTab(t *testing.T) (p *tab, release chan struct{}) {
	release = make(chan struct{})
	host := newStaticHost(t, func(_ http.ResponseWriter, r *http.Request) bool {
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			select {
			case <-release:
			case <-r.Context().Done():
			}
		}
		return false
	})
	p = newTab(t)
	p.do(chromedp.Navigate(host.URL + sitePath))
	return p, release
}

func TestTheLastPasteBeforeTheWasmLoadsIsAnswered(t *testing.T) {
	p, release := loadingTab(t)
	p.insert("#input", "1\nHA\n")
	p.insert("#input", "2\nSA\nH3\n")
	close(release)
	p.expectText("#output", "50\n")
	p.expectValue("#input", "2\nSA\nH3\n")
}

func TestTextTypedBeforeTheWasmLoadsIsKept(t *testing.T) {
	p, release := loadingTab(t)
	p.expectSeats(caseText(t, "clean/deal-sample.uva555.out"))
	p.expectText("#output", caseText(t, "clean/deal-sample.bridge.out"))
	p.expectValue("#input", caseText(t, "clean/deal-sample.in"))
	p.expectText("#copy", "Copy")
	p.expect("true", `$$("button[type=button]").every((b) => b.disabled)`)
	p.insert("#input", "1\nHA\n")
	p.expect("false", `$("[data-card]").checkVisibility({visibilityProperty: true})`)
	p.fill("#input", "2\n\nSA\n")
	p.eval(`$("#input").setSelectionRange(2, 2)`)
	close(release)
	p.waitFor("html[data-ready]")
	p.press("H3")
	p.expectValue("#input", "2\nH3\nSA\n")
	p.expectText("#output", "50\n")
}

func TestTextSurvivesAFailedLoadUntilItIsForgotten(t *testing.T) {
	var isMended atomic.Bool
	host := newStaticHost(t, func(w http.ResponseWriter, r *http.Request) bool {
		fails := strings.HasSuffix(r.URL.Path, ".wasm") && !isMended.Load()
		if fails {
			w.Header().Set("Cache-Control", "no-store")
			http.NotFound(w, r)
		}
		return fails
	})
	p := newTab(t)
	p.do(chromedp.Navigate(host.URL + sitePath))
	p.expect("load-error", shownErrors)
	p.insert("#input", "2\nSA\nH3\n")
	p.fill("#mine", "51")
	p.do(chromedp.Reload())
	p.expectValue("#mine", "51")

	failed := p.sibling()
	failed.do(chromedp.Navigate(host.URL + sitePath))
	failed.expect("load-error", shownErrors)
	failed.fill("#mine", "a secret")
	p.call("Page.bringToFront", nil)

	isMended.Store(true)
	p.reload()
	p.expectValue("#input", "2\nSA\nH3\n")
	p.waitFor("#verdict[data-verdict=wrong]")
	p.fill("#mine", "50")
	p.reload()
	p.expectValue("#mine", "50")
	p.expect("", shownErrors)

	p.click("#forget")
	p.click("#forget-confirm")
	failed.expect("0,", `[sessionStorage.length, $("#mine").value]`)
}

const shownErrors = `$$(".load-error, .loading").filter((e) => e.checkVisibility()).map((e) => e.id || "loading")`

func TestAnOldBrowserIsToldSo(t *testing.T) {
	server := serve(t)
	for _, lacking := range []string{"WebAssembly", "HTMLDialogElement"} {
		p := newTab(t)
		p.beforeEachPage("delete globalThis." + lacking)
		p.do(chromedp.Navigate(server))
		p.expect("too-old", shownErrors)
	}
}

func TestEvalIsForbiddenOnceThePageIsLive(t *testing.T) {
	p := newTab(t).open(serve(t))
	// From a timer, as DevTools' own calls are exempt.
	p.expect("EvalError", `new Promise((said) => setTimeout(() => { try { said(eval("1")) } catch (e) { said(e.name) } }))`)
}

func TestServerSaysWhenThePortIsTakenAndStopsCleanly(t *testing.T) {
	url, server := startServer(t)
	addr := strings.Trim(strings.TrimPrefix(url, "http:"), "/")
	second := command("--addr", addr)
	output, _ := second.CombinedOutput()
	if status := second.ProcessState.ExitCode(); status != 2 || !strings.Contains(string(output), "already in use") {
		t.Errorf("a second server ended with %d: %s", status, output)
	}
	if runtime.GOOS != "windows" { // which cannot send Ctrl-C to one process
		must(t, server.Process.Signal(os.Interrupt))
		must(t, server.Wait())
	}
}

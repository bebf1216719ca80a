package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// patience only ends a test that would hang. No test depends on speed.
const patience = 90 * time.Second

type params = map[string]any

// A tab is one page, in a browser profile of its own unless it came from another.
type tab struct {
	testing.TB
	ctx context.Context

	mu         sync.Mutex
	requests   []string
	exceptions []string
}

// newTab opens a blank English page of 1366×768. The test fails if the page
// throws an exception, or asks more than one origin for anything.
func newTab(t testing.TB) *tab {
	ctx, closeTab := chromedp.NewContext(browserCtx, chromedp.WithNewBrowserContext())
	return adopt(t, ctx, closeTab)
}

// sibling opens another tab of the same profile.
func (p *tab) sibling() *tab {
	ctx, closeTab := chromedp.NewContext(p.ctx)
	return adopt(p.TB, ctx, closeTab)
}

func adopt(t testing.TB, ctx context.Context, closeTab func()) *tab {
	p := &tab{TB: t, ctx: ctx}
	t.Cleanup(closeTab)
	must(t, chromedp.Listen(ctx, p.record))
	t.Cleanup(p.checkRecord)
	p.call("Emulation.setFocusEmulationEnabled", params{"enabled": true})
	p.resize(1366, 768)
	p.speak("en-US")
	return p
}

func (p *tab) record(event any) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch event := event.(type) {
	case *network.EventRequestWillBeSent:
		p.requests = append(p.requests, event.Request.Method+" "+event.Request.URL)
	case *runtime.EventExceptionThrown:
		p.exceptions = append(p.exceptions, fmt.Sprint(event.ExceptionDetails.Text, event.ExceptionDetails.Exception.Description))
	}
}

func (p *tab) checkRecord() {
	p.mu.Lock()
	defer p.mu.Unlock()
	hosts := map[string]bool{}
	for _, request := range p.requests {
		method, address, _ := strings.Cut(request, " ")
		parsed, err := url.Parse(address)
		hasNoBody := method == "GET" || method == "HEAD"
		if !hasNoBody || err != nil || parsed.RawQuery != "" {
			p.Errorf("a request that could carry the user's text: %s", request)
		} else if parsed.Host != "" {
			hosts[parsed.Host] = true
		}
	}
	if len(hosts) > 1 || len(p.exceptions) > 0 {
		p.Errorf("hosts asked: %v; exceptions: %q", hosts, p.exceptions)
	}
}

// call sends a DevTools command to the tab, and returns its result as JSON.
func (p *tab) call(method string, arguments params) map[string]any {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	var result map[string]any
	if err := chromedp.FromContext(ctx).Target.Call(ctx, method, arguments, &result); err != nil {
		p.Fatalf("%s: %v", method, err)
	}
	return result
}

func (p *tab) callBrowser(method string, arguments params) {
	p.Helper()
	c := chromedp.FromContext(p.ctx)
	if c.BrowserContextID != "" {
		arguments["browserContextId"] = c.BrowserContextID
	}
	must(p, c.Browser.Call(p.ctx, method, arguments, nil))
}

func (p *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	must(p, chromedp.Do(ctx, actions...))
}

func (p *tab) resize(width, height int) {
	p.call("Emulation.setDeviceMetricsOverride", params{"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false})
}

func (p *tab) speak(language string) {
	p.call("Emulation.setUserAgentOverride", params{"userAgent": "CUBOT robot", "acceptLanguage": language})
}

func (p *tab) beforeEachPage(script string) {
	p.call("Page.addScriptToEvaluateOnNewDocument", params{"source": script})
}

// open loads a page and waits until it is live.
func (p *tab) open(url string) *tab {
	p.Helper()
	p.do(chromedp.Navigate(url))
	p.waitFor("html[data-ready]")
	return p
}

func (p *tab) reload() {
	p.Helper()
	p.do(chromedp.Reload())
	p.waitFor("html[data-ready]")
}

// eval returns the value of a JavaScript expression, as a string. Each %s in
// it stands for an argument, quoted.
func (p *tab) eval(expression string, args ...any) string {
	p.Helper()
	for _, arg := range args {
		quoted, err := json.Marshal(arg)
		must(p, err)
		expression = strings.Replace(expression, "%s", strings.ReplaceAll(string(quoted), "%", `\u0025`), 1)
	}
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	const helpers = "const $ = (s) => document.querySelector(s), $$ = (s) => [...document.querySelectorAll(s)];"
	value, err := chromedp.Run(ctx, chromedp.Evaluate[string]("(async () => {"+helpers+"return String(await ("+expression+"))})()", chromedp.EvalAwaitPromise))
	if err != nil {
		p.Fatalf("%.200s: %v", expression, err)
	}
	return value
}

// expect waits until an expression has the wanted value.
func (p *tab) expect(want, expression string, args ...any) {
	p.Helper()
	got := p.eval(expression, args...)
	for deadline := time.Now().Add(patience / 3); got != want && time.Now().Before(deadline); got = p.eval(expression, args...) {
		time.Sleep(10 * time.Millisecond)
	}
	same(p, fmt.Sprint(expression, args), got, want)
}

func (p *tab) waitFor(selector string) {
	p.Helper()
	p.expect("true", "$(%s) !== null", selector)
}

func (p *tab) expectText(selector, want string) {
	p.Helper()
	p.expect(want, "$(%s)?.textContent", selector)
}

// expectWords is for data within a sentence, such as a number or the user's own text.
func (p *tab) expectWords(selector, words string) {
	p.Helper()
	p.expect(words, "((text, words) => text?.includes(words) ? words : text)($(%s)?.textContent, %s)", selector, words)
}

// expectNumbers compares the first numbers in an element's text, in their order.
func (p *tab) expectNumbers(selector, want string) {
	p.Helper()
	p.expect(want, `$(%s)?.textContent.match(/\b\d+/g)?.slice(0, %s).join(" ")`, selector, len(strings.Fields(want)))
}

func (p *tab) expectValue(selector, want string) {
	p.Helper()
	p.expect(want, "$(%s).value", selector)
}

// expectSeats compares the table with one deal's output in the format of uva555.
func (p *tab) expectSeats(want string) {
	p.Helper()
	p.expect(want, `[..."SWNE"].map((seat) => seat + ": " + $$("[data-seat=" + seat + "] [data-card]").map((c) => c.dataset.card).join(" ") + "\n").join("")`)
}

// click opens the menu first, if the element is in it.
func (p *tab) click(selector string) {
	p.Helper()
	if p.eval(`Boolean($(%s)?.closest("details:not([open]) .menu-list"))`, selector) == "true" {
		p.click("#menu summary")
	}
	p.do(chromedp.Click(chromedp.CSS(selector)))
}

// doubleClick clicks twice in one place, and lets the page change in between.
func (p *tab) doubleClick(selector string) {
	p.Helper()
	x, y := p.middleOf(selector)
	for count := 1; count <= 2; count++ {
		for _, event := range []string{"mousePressed", "mouseReleased"} {
			p.call("Input.dispatchMouseEvent", params{"type": event, "x": x, "y": y, "button": "left", "clickCount": count})
		}
		p.awaitPaint()
	}
}

// middleOf scrolls to an element, and returns where its middle is.
func (p *tab) middleOf(selector string) (x, y float64) {
	p.Helper()
	p.waitFor(selector)
	var box struct{ X, Y, Width, Height float64 }
	p.eval(`$(%s).scrollIntoView({block: "center"})`, selector)
	must(p, json.Unmarshal([]byte(p.eval("JSON.stringify($(%s).getBoundingClientRect())", selector)), &box))
	return box.X + box.Width/2, box.Y + box.Height/2
}

// tap touches the middle of an element with a finger.
func (p *tab) tap(selector string) {
	p.Helper()
	x, y := p.middleOf(selector)
	p.call("Input.dispatchTouchEvent", params{"type": "touchStart", "touchPoints": []params{{"x": x, "y": y}}})
	p.call("Input.dispatchTouchEvent", params{"type": "touchEnd", "touchPoints": []params{}})
}

func (p *tab) press(keys string) {
	p.Helper()
	p.do(chromedp.KeyEvent(keys))
}

func (p *tab) selectAll(selector string) {
	p.eval("($(%s).focus(), $(%s).select())", selector, selector)
}

// fill replaces the text of a field, as an input method does.
func (p *tab) fill(selector, text string) {
	p.Helper()
	p.selectAll(selector)
	p.call("Input.insertText", params{"text": text})
}

// shortcut presses Ctrl and a key, which the browser takes for an editing command.
func (p *tab) shortcut(key, command string) {
	const ctrl = 2
	p.call("Input.dispatchKeyEvent", params{"type": "keyDown", "key": key, "modifiers": ctrl, "commands": []string{command}})
	p.call("Input.dispatchKeyEvent", params{"type": "keyUp", "key": key, "modifiers": ctrl})
}

func (p *tab) paste() { p.shortcut("v", "paste") }
func (p *tab) undo()  { p.shortcut("z", "undo") }
func (p *tab) redo()  { p.shortcut("y", "redo") }

// undoByMenu gives the browser's own command without its keys, as a context menu does.
func (p *tab) undoByMenu() { p.shortcut("F13", "undo") }

// awaitPaint lets the page finish what the last action has started.
func (p *tab) awaitPaint() {
	p.eval("new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))")
}

// insert puts text at the end of a box, as a phone's keyboard does.
func (p *tab) insert(selector, text string) {
	p.eval("($(%s).focus(), $(%s).setSelectionRange(1e9, 1e9))", selector, selector)
	p.call("Input.insertText", params{"text": text})
}

func (p *tab) choose(selector, path string) {
	p.Helper()
	p.do(chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}))
}

func (p *tab) drop(selector, path string) {
	p.Helper()
	var point struct{ X, Y float64 }
	must(p, json.Unmarshal([]byte(p.eval("JSON.stringify($(%s).getBoundingClientRect())", selector)), &point))
	data := params{"items": []any{}, "files": []string{path}, "dragOperationsMask": 1}
	for _, step := range []string{"dragEnter", "dragOver", "drop"} {
		p.call("Input.dispatchDragEvent", params{"type": step, "x": point.X + 10, "y": point.Y + 10, "data": data})
	}
}

// download clicks a button, and returns the path of the file that is saved.
func (p *tab) download(selector string) string {
	p.Helper()
	dir := p.TempDir()
	p.callBrowser("Browser.setDownloadBehavior", params{"behavior": "allow", "downloadPath": dir})
	p.click(selector)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		entries, err := os.ReadDir(dir)
		must(p, err)
		if len(entries) == 1 && !strings.HasSuffix(entries[0].Name(), ".crdownload") && !strings.HasPrefix(entries[0].Name(), ".") {
			return filepath.Join(dir, entries[0].Name())
		}
	}
	p.Fatalf("%s saved no file", selector)
	return ""
}

// A clipboard reaches the browser's clipboard from a secure page of its own.
type clipboard struct{ *tab }

func newClipboard(t testing.TB, server string) clipboard {
	p := newTab(t)
	p.callBrowser("Browser.grantPermissions", params{"permissions": []string{"clipboardReadWrite", "clipboardSanitizedWrite"}})
	p.do(chromedp.Navigate(server + "sw.js"))
	return clipboard{p}
}

func (c clipboard) set(text string) { c.eval("navigator.clipboard.writeText(%s)", text) }

// text undoes what the Windows clipboard does to line ends.
func (c clipboard) text() string {
	text := c.eval("navigator.clipboard.readText()")
	if os.PathSeparator == '\\' {
		return strings.ReplaceAll(text, "\r\n", "\n")
	}
	return text
}

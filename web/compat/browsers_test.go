//go:build compat

package compat

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

// A browser shows a URL, with a profile of its own in home.
type browser func(t *testing.T, env []string, home, url string) *exec.Cmd

func chromium87(_ *testing.T, env []string, _, url string) *exec.Cmd {
	flags := "QTWEBENGINE_CHROMIUM_FLAGS=--disable-gpu"
	if os.Geteuid() == 0 {
		flags += " --no-sandbox"
	}
	return command(append(env, flags), "/usr/bin/python3", "testdata/chromium87.py", url)
}

func firefox(t *testing.T, env []string, home, url string) *exec.Cmd {
	writeFile(t, filepath.Join(home, "profile", "user.js"), readFile(t, "testdata/firefox.prefs"))
	return command(env, "firefox-esr", "--kiosk", "--no-remote", "--profile", filepath.Join(home, "profile"), url)
}

func webKit(t *testing.T, env []string, _, url string) *exec.Cmd {
	paths, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.1/MiniBrowser")
	if len(paths) == 0 {
		t.Fatal("WebKit's MiniBrowser was not found")
	}
	return command(append(env, "WEBKIT_DISABLE_COMPOSITING_MODE=1"), paths[0], url)
}

type engine struct {
	name, agent string
	open        browser
}

var engines = []engine{{"chromium87", "Chrome/87.", chromium87}, {"firefox", "Firefox/", firefox}, {"webkit", "AppleWebKit/605", webKit}}

// visit opens a URL in a new browser, and waits for what a selector matches.
func (p *page) visit(e engine, url, selector string) {
	home := scratch(p.T)
	env := []string{"HOME=" + home, "LANG=C.UTF-8", "LANGUAGE=en", "http_proxy=" + p.server.URL, "https_proxy=" + p.server.URL, "no_proxy=127.0.0.1"}
	start(p.T, e.open(p.T, append(env, p.env...), home, url))
	p.find(selector)
	if agent := p.ask("title").UserAgent; !strings.Contains(agent, e.agent) {
		p.Fatalf("this is %s", agent)
	}
	p.findCorner()
}

func TestBrowsers(t *testing.T) {
	binary := build(t, "linux", "amd64")
	large := output(t, command(nil, binary, "gen", "--puzzle", "bridge", "--size", "10000", "--seed", "1"))
	largeAnswer := output(t, command(nil, binary, "solve", writeFile(t, filepath.Join(t.TempDir(), "large.in"), large)))
	for _, engine := range engines {
		for _, origin := range []string{"secure", "classroom"} {
			t.Run(engine.name+"/"+origin, func(t *testing.T) {
				p := newPage(t, fstest.MapFS{})
				url := map[string]string{"secure": p.server.URL + "/", "classroom": "http://" + lanHost + "/"}[origin]
				p.visit(engine, url, "html[data-ready]")
				p.solveAndCheck()
				p.walkAndShare(url)
				p.click("[data-puzzle=bridge]")
				p.paste("#input", large)
				p.find("#deal[max='10000']")
				p.click("#copy")
				p.find("[data-notice=copied]")
				p.expectClipboard(largeAnswer)
			})
		}
	}
}

func (p *page) solveAndCheck() {
	p.checkLook("opening")
	p.paste("#input", caseText(p.T, "messy/poker-sample-2.luogu-headings.in"))
	p.expectText("#output", "49\n")
	p.xdotool("key", "ctrl+z")
	p.expectText("#output", caseText(p.T, "clean/deal-sample.bridge.out"))
	p.click("h1")
	p.xdotool("key", "ctrl+v") // outside any box
	p.expectText("#output", "49\n")
	p.paste("#mine", "4\nDQ\nH3\nDQ\nDT\n48\n请按任意键继续. . .")
	p.find("[data-code=duplicates-counted]")
	p.checkLook("poker")

	right := caseText(p.T, "clean/deal-sample.uva555.out")
	p.paste("#input", caseText(p.T, "messy/deal-sample.full-width.in"))
	eventually(p.T, "the table", right, p.seats)
	p.click("#copy")
	p.expectClipboard(caseText(p.T, "clean/deal-sample.bridge.out"))
	p.click("[data-puzzle=uva555]")
	p.expectText("#output", right)
	p.paste("#mine", strings.Replace(right, "C6 CA", "CA C6", 1))
	p.find("#verdict[data-verdict=wrong]")
	p.click("#compare")
	p.find(".printed [data-fault=misplaced]")
	p.checkLook("compare")

	p.xdotool("key", "F5")
	p.find("html[data-ready] #compare[aria-pressed=false]")
	p.expectText("#output", right)
}

func (p *page) walkAndShare(url string) {
	p.click("#walk")
	p.click("#step")
	p.find("[data-seat=E] [data-card=CT]")
	p.click("#help")
	p.find("dialog[open] .offer a[download]")
	p.screenshot("help")
	p.click("#close-help")
	p.find("#help-dialog:not([open])")
	p.click("#menu summary")
	p.find("#menu[open]")
	p.click("#share")
	p.find("[data-notice=link-copied]")
	eventually(p.T, "the link", url, func() string {
		address, _, _ := strings.Cut(p.clipboard(), "#v1.")
		return address
	})
}

func (p *page) checkLook(name string) {
	p.Helper()
	p.checkCards(name, ".table", "[data-card]", 30)
	if warning := p.find("#too-old"); warning.Height > 0 {
		p.Errorf("%s: the browser is called too old", name)
	}
}

// checkCards holds that the cards have a size, and lie on the table.
func (p *page) checkCards(name, tableSelector, cardSelector string, leastWidth float64) {
	p.Helper()
	table, cards := p.find(tableSelector), p.ask(cardSelector).Elements
	p.screenshot(name)
	if len(cards) != 52 {
		p.Errorf("%s: %d cards", name, len(cards))
	}
	for _, c := range cards {
		if c.Width < leastWidth || c.X < table.X || c.Y < table.Y || c.X+c.Width > table.X+table.Width || c.Y+c.Height > table.Y+table.Height {
			p.Fatalf("%s: the card %+v is too small, or off the table at %v", name, c, table.point)
		}
	}
}

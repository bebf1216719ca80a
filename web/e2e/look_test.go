package e2e

import (
	"encoding/base64"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

var screenshots = flag.String("screenshots", "", "save a screenshot of each look in this `folder`")

func (p *tab) screenshot(name string) {
	if *screenshots == "" {
		return
	}
	image, err := base64.StdEncoding.DecodeString(p.call("Page.captureScreenshot", params{"captureBeyondViewport": true})["data"].(string))
	must(p, err)
	must(p, os.MkdirAll(*screenshots, 0o777))
	must(p, os.WriteFile(filepath.Join(*screenshots, name+".png"), image, 0o666))
}

func TestLanguage(t *testing.T) {
	server := serve(t)
	p := newTab(t)
	p.speak("ja,zh-TW,en")
	expectLanguage := func(want, selector string) {
		t.Helper()
		p.waitFor(selector)
		p.expect(want, `document.documentElement.lang + " " + /\p{Script=Han}/u.test($(%s).textContent)`, selector)
	}
	const chinese, english = "zh-CN true", "en false"
	p.open(server)
	expectLanguage(chinese, "#copy")
	p.fill("#input", "2\nAS\nTD\n")
	expectLanguage(chinese, "#messages li")
	p.click("#language")
	expectLanguage(english, "#messages li")
	p.reload()
	expectLanguage(english, "#copy")
}

func TestEveryLookFitsAndIsAccessible(t *testing.T) {
	axe, err := os.ReadFile("../../.tools/node_modules/axe-core/axe.min.js")
	if err != nil {
		t.Fatalf(`%v: run "make test", or "npm ci" in .tools`, err)
	}
	fourDeals := caseText(t, "clean/deal-four-dealers.in")
	scenes := []struct {
		name, input, mine, shows, click, then string
		steps                                 int
	}{
		{name: "wrong", input: strings.TrimSuffix(fourDeals, "#\n"), mine: heartsBeforeSpades(caseText(t, "clean/deal-four-dealers.uva555.out")), shows: ".marked"},
		{name: "compare", input: fourDeals, mine: heartsBeforeSpades(caseText(t, "clean/deal-four-dealers.uva555.out")), shows: ".printed", click: "#compare"},
		{name: "compare-lost", input: fourDeals, mine: "S: C7 C8 HA S10 X1 " + strings.Repeat("C2 ", 30) + "\nW: C3\n", shows: "[data-fault=missing]"},
		{name: "messages", input: strings.ToLower("Input\n" + caseText(t, "bad/duplicate-in-deal.in") + "1\nSA\n"), mine: "S: C2\nW: C3\n", shows: ".choices"},
		{name: "one-suit", input: caseText(t, "clean/deal-one-suit-each.in"), mine: caseText(t, "clean/deal-one-suit-each.uva555.out"), shows: "[data-verdict=exact]"},
		{name: "duplicates", input: strings.ToLower("Input\n" + caseText(t, "bad/duplicate-in-deal.in")), mine: strings.Repeat("x", 300), shows: ".duplicate"},
		{name: "poker", input: caseText(t, "clean/poker-sample-2.in"), mine: "48", shows: "[data-code]"},
		{name: "errors", input: strings.Repeat("N\n", 30), mine: "?", shows: "[data-severity=error]"},
		{name: "several", input: caseText(t, "messy/deal-sample.with-headings-and-output.in") + "\n1\nSA\n", mine: " ", shows: ".choices"},
		{name: "aside", input: "1\nSA\n", mine: "51", shows: "#check-anyway", then: "1\nH3\n"},
		{name: "trace", input: fourDeals, mine: " ", shows: "#output mark", click: "[data-seat=W] [data-spot='12']"},
		{name: "walk", input: fourDeals, mine: " ", shows: "#seek", click: "#walk", steps: 18},
		{name: "walk-poker", input: caseText(t, "clean/poker-sample-2.in"), mine: " ", shows: "#seek", click: "#walk", steps: 3},
		{name: "edit", input: fourDeals, mine: " ", shows: "#add-deal", click: "#edit"},
		{name: "edit-poker", input: caseText(t, "clean/poker-sample-2.in"), mine: " ", shows: "#remove-all"},
		{name: "quiz", input: fourDeals, mine: " ", shows: "#quiz-next", click: "#quiz"},
		{name: "menu", input: " ", mine: " ", shows: "#menu[open]", click: "#menu summary"},
		{name: "generator", input: " ", mine: " ", shows: "dialog[open]", click: "#generate"},
	}
	server := serve(t)
	// axe-core is slow, and what it finds depends on the colours and the layout: it runs at a look's first size.
	for _, look := range []struct {
		language, scheme string
		sizes            [][2]int
	}{
		{"zh", "light", [][2]int{{1366, 768}, {1366, 650}, {1024, 768}, {390, 664}}},
		{"en", "dark", [][2]int{{360, 740}, {1366, 768}, {1280, 600}, {1024, 640}}},
	} {
		t.Run(look.language+"-"+look.scheme, func(t *testing.T) {
			p := newTab(t)
			checkEachSize := func(scene string) {
				for _, size := range slices.Backward(look.sizes) {
					p.resize(size[0], size[1])
					p.eval("scrollTo(0, 0)")
					name := fmt.Sprint(size[0], "x", size[1], "-", look.language, "-", look.scheme, "-", scene)
					p.screenshot(name)
					p.checkFit(name)
				}
			}
			p.speak(look.language)
			p.call("Emulation.setEmulatedMedia", params{"features": []params{
				{"name": "prefers-color-scheme", "value": look.scheme}, {"name": "prefers-reduced-motion", "value": "reduce"},
			}})
			p.open(server).call("Runtime.evaluate", params{"expression": string(axe)})
			checkEachSize("opening")
			p.click("[data-puzzle=uva555]")
			for _, scene := range scenes {
				p.fill("#input", scene.input)
				p.fill("#mine", scene.mine)
				if scene.click != "" {
					// By script, as the verdict may still be moving things.
					p.waitFor(scene.click)
					p.awaitPaint()
					p.eval("(document.activeElement.blur(), $(%s).click())", scene.click)
				}
				p.press(strings.Repeat(kb.ArrowRight, scene.steps))
				if scene.then != "" {
					p.fill("#input", scene.then)
				}
				p.waitFor(scene.shows)
				checkEachSize(scene.name)
				same(t, scene.name+": axe-core", p.eval(`axe.run({resultTypes: ["violations"]}).then(({violations}) => violations
					.filter((v) => ["serious", "critical"].includes(v.impact))
					.map((v) => v.id + ": " + v.nodes.map((n) => n.target + " " + n.failureSummary)).join("\n"))`), "")
			}
		})
	}
}

// checkFit holds what is on show to the rules of the layout.
func (p *tab) checkFit(scene string) {
	p.Helper()
	const (
		failing = `((selector, fails) => $$(selector).filter((e) => e.checkVisibility() && fails(e, e.getBoundingClientRect())).map((e) => e.outerHTML.slice(0, 80)))`
		outside = `((inner, outer) => ` + failing + `(inner, (e, a) => {
			const b = outer(e);
			return a.width > 0 && (a.left < b.left || a.right > b.right || a.top < b.top || a.bottom > b.bottom);
		}))`
		covered = `((lower, upper) => ` + failing + `(lower, (e, a) => $$(upper).some((cover) => {
			const b = cover.getBoundingClientRect();
			return !cover.contains(e) && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
		})))`
		style      = `((e, name) => parseFloat(getComputedStyle(e)[name]))`
		offScreen  = `((selector) => ` + outside + `(selector, () => ({top: 0, bottom: innerHeight})))`
		scrollsOff = `[$("#output")].filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.scrollWidth)`
	)
	rules := map[string]string{
		"overflow":          `[document.documentElement].filter((e) => e.scrollWidth > e.clientWidth)`,
		"off the table":     outside + `(".table *", () => $(".table").getBoundingClientRect())`,
		"off the switch":    outside + `(".puzzles .button", () => $(".puzzles").getBoundingClientRect())`,
		"off the side":      outside + `(".button, dialog", () => ({left: 0, right: innerWidth}))`,
		"under a button":    covered + `(".card, .top > .controls > *", ".toolbar .button, .puzzles")`,
		"under the toolbar": covered + `(".seat-name > *, .summary strong", ".toolbar > *")`,
		"under a notice":    covered + `(".card, .top .button, main .button, textarea", ".toast")`,
		"under a badge":     covered + `(".rank", ".copies")`,
		"small ranks":       failing + `(".rank", (e) => ` + style + `(e, "fontSize") < 12)`,
		"half a line":       failing + `(".code", (e) => e.clientHeight % ` + style + `(e, "lineHeight") !== 0)`,
		"a cut output line": scrollsOff,
		"off the screen":    offScreen + `("#input, #copy")`,
	}
	if p.eval("innerWidth > 1000") == "true" {
		rules["off the screen"] = offScreen + `("#input, #copy, #step, #quiz-next, .verdict-name")`
		rules["narrow cards"] = failing + `(".card", (e, box) => box.width < 28)`
	} else {
		rules["small type in a box"] = failing + `("textarea, input, select", (e) => ` + style + `(e, "fontSize") < 16)`
	}
	var checks []string
	for name, offenders := range rules {
		checks = append(checks, fmt.Sprintf("...%s.map((offender) => %q + offender)", offenders, "\n"+name+": "))
	}
	if found := p.eval("[" + strings.Join(checks, ",") + "]"); found != "" {
		p.Errorf("%s: %.1000s", scene, found)
	}
}

func TestTheVerdictIsInViewWhereItMatters(t *testing.T) {
	const outOfView = `$$(".verdict-line, .causes, .advice").filter((e) => {
		const box = e.getBoundingClientRect();
		return [box.top + 1, box.bottom - 1].some((y) => !e.contains(document.elementFromPoint(box.left + box.width / 2, y)));
	}).map((e) => e.className)`
	server := serve(t)
	board, p := newClipboard(t, server), newTab(t)
	p.resize(1366, 650)
	p.open(server)
	place := p.eval(`$("#mine").getBoundingClientRect().left`)
	for _, tc := range []struct{ input, output, code string }{
		{caseText(t, "clean/poker-sample-2.in"), "48", "duplicates-counted"},
		{caseText(t, "clean/deal-four-dealers.in"), heartsBeforeSpades(caseText(t, "clean/deal-four-dealers.uva555.out")), "suit-order"},
	} {
		p.fill("#input", tc.input)
		p.fill("#mine", tc.output)
		p.waitFor("[data-code=" + tc.code + "]")
		p.expect("", outOfView)
		p.expect(place, `$("#mine").getBoundingClientRect().left`)
	}

	p.click("#share")
	p.waitFor("[data-notice=link-copied]")
	phone := newTab(t)
	phone.resize(390, 664)
	phone.open(board.text()).waitFor("[data-code=suit-order]")
	phone.expect("", outOfView)

	phone.open(server).click("#quiz")
	phone.waitFor("#quiz-next")
	phone.expect("true", `$("#quiz-next").getBoundingClientRect().bottom <= innerHeight`)
}

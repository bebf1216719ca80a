package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const cardsOnTable = `$$("[data-card]").length`

func TestWalkThrough(t *testing.T) {
	p := newTab(t).open(serve(t))
	p.click("[data-puzzle=uva555]")
	output := caseText(t, "clean/deal-sample.uva555.out")
	p.click("#walk")
	p.expect("0", cardsOnTable)
	p.eval(`(globalThis.flights = 0, Element.prototype.animate = () => flights++, 0)`)
	p.click("#step")
	p.expect("CT 1", `$("[data-seat=E] [data-card]")?.dataset.card + " " + flights`)
	p.press(kb.ArrowRight)
	p.expectValue("#seek", "2")
	p.click("#back")
	p.expect("1", cardsOnTable)
	paused := p.eval(`$("#play").textContent`)
	p.click("#play")
	p.expect("true", cardsOnTable+" >= 3")
	p.click("#play")
	p.expectText("#play", paused)

	p.eval(`$("#seek").focus()`)
	p.press(kb.End)
	p.expectSeats(output)
	p.expectText("#output mark", strings.Split(output, "\n")[3])
	p.expectText("#output", output)

	p.call("Emulation.setEmulatedMedia", params{"features": []params{{"name": "prefers-reduced-motion", "value": "reduce"}}})
	p.press(kb.Home)
	p.expect("0", cardsOnTable)
	p.eval("flights = 0")
	p.click("#step")
	p.expectValue("#seek", "1")
	p.expect("0", "flights")
}

func TestTraceAndEditByKeyboard(t *testing.T) {
	p := newTab(t).open(serve(t))
	input := caseText(t, "clean/deal-sample.in")
	p.eval(`$("[data-seat=S] [data-card]").focus()`)
	p.press(kb.ArrowRight + kb.Enter)
	p.expectWords("#sentence", "♣A")
	p.waitFor(".chip[data-place='1'][aria-current]")
	p.expectText(".chip[aria-current]", "CA")

	p.click("#edit")
	p.eval(`$("[data-card=CA]").focus()`)
	p.press(kb.Enter)
	p.waitFor("[data-card=CA][aria-current]")
	p.eval(`$("[data-card=CT]").focus()`)
	p.press(kb.Enter)
	p.expectValue("#input", strings.Replace(input, "CTCA", "CACT", 1))
	p.click("#undo")
	p.expectValue("#input", input)
}

func TestThePhonesTableWorksByTouch(t *testing.T) {
	p := newTab(t)
	p.call("Emulation.setDeviceMetricsOverride", params{"width": 390, "height": 844, "deviceScaleFactor": 1, "mobile": true})
	p.call("Emulation.setTouchEmulationEnabled", params{"enabled": true})
	p.open(serve(t)).tap("[data-card=CA]")
	p.expectWords("#sentence", "♣A")
	p.waitFor(".chip[data-place='1'][aria-current]")

	p.tap("#walk")
	p.tap("#step")
	p.expect("1", cardsOnTable)
	p.tap("#seek")
	p.expectValue("#seek", "30")

	p.tap("#edit")
	p.waitFor("#add-deal")
	p.tap("[data-card=CA]")
	p.waitFor("[data-card=CA][aria-current]")
	p.tap("[data-card=CT]")
	p.expectValue("#input", strings.Replace(caseText(t, "clean/deal-sample.in"), "CTCA", "CACT", 1))

	p.fill("#mine", caseText(t, "clean/deal-sample.bridge.out"))
	p.tap("#compare")
	p.expect("CT", `$("[data-seat=S] [data-fault=missing]")?.dataset.card`)
	p.expect("CA "+p.eval(`$(".fault-keys [data-fault=foreign]").textContent`), `$("[data-seat=S] [data-fault=foreign]").ariaLabel`)
	p.expect("true", `$(".table-verdict").getBoundingClientRect().bottom - $(".seats").getBoundingClientRect().top < innerHeight`)
}

func TestAPhoneShowsTheHandsAtEachStep(t *testing.T) {
	const outOfView = `$$(".seat, #step, #sentence").map((e) => e.getBoundingClientRect()).filter((box) => box.top < -1 || box.bottom > innerHeight + 1).length`
	p := newTab(t)
	p.resize(390, 664)
	p.open(serve(t)).fill("#input", caseText(t, "clean/deal-four-dealers.in"))
	p.click("#walk")
	p.waitFor("#step")
	p.expect("0", outOfView)
	p.eval("scrollBy(0, 300)")
	p.click("#step")
	p.expect("1", cardsOnTable)
	p.expect("0", outOfView)
}

func TestSeveralNoticesCoverNothing(t *testing.T) {
	p := newTab(t)
	p.beforeEachPage(`localStorage.cardtable = "damaged"`)
	p.open(serve(t)).eval("location.hash = 'v9.newer'")
	p.choose("#file", writeTemp(t, "huge.in", strings.Repeat(" ", 32<<20+1)))
	p.expect("3", `$$(".toast").length`)
	for _, width := range []int{360, 1024, 1366} {
		p.resize(width, 768)
		p.checkFit("notices")
	}
}

func TestEditADeck(t *testing.T) {
	p := newTab(t).open(serve(t))
	p.click("[data-puzzle=poker]")
	p.click("#edit")
	p.click("#remove-all")
	p.expectText("#output", "52\n")
	p.click("[data-card=HQ]")
	p.expectValue("#input", "1\nHQ\n")
	p.click("[data-card=D2]")
	p.expectValue("#input", "2\nHQ\nD2\n")
	p.click(".chip")
	p.expectValue("#input", "1\nD2\n")
}

func TestHelp(t *testing.T) {
	p := newTab(t).open(serve(t))
	p.click("#help")
	// Both puzzles, the formats of the first, and six topics of the page's own.
	p.expect("9", `$$("dialog[open] h3 + p:not(:empty)").length`)
}

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// pasteInto pastes through the real clipboard, into whatever has the focus.
func (c clipboard) pasteInto(p *tab, text string) {
	c.set(text)
	p.paste()
}

func TestAWholeInputReplacesTheBoxAndTheCaretStandsBehindIt(t *testing.T) {
	server := serve(t)
	board, p := newClipboard(t, server), newTab(t).open(server)
	input := caseText(t, "clean/deal-one-suit-each.in")
	unended := strings.TrimSuffix(input, "#\n")
	for p.eval("document.activeElement.id") != "input" {
		p.press(kb.Tab)
	}
	board.pasteInto(p, unended)
	p.expectValue("#input", unended)
	p.expectText("#output", caseText(t, "clean/deal-one-suit-each.bridge.out"))
	p.press("#" + kb.Enter)
	p.expectValue("#input", input)

	board.pasteInto(p, caseText(t, "clean/deal-sample.in"))
	p.click("#add-instead")
	p.expectValue("#input", unended+caseText(t, "clean/deal-sample.in"))

	p.insert("#input", "1\nSA\n") // as a phone's keyboard pastes
	p.expectText("#output", "51\n")
	p.click("#mine")
	for _, output := range []string{"50", "5", "51"} {
		board.pasteInto(p, output)
		p.expectValue("#mine", output)
	}

	p.click("h1")
	board.pasteInto(p, "3\nSA\nSA\nSA\n")
	p.expectValue("#input", "3\nSA\nSA\nSA\n")
	p.waitFor("#verdict:not([data-verdict])")
	p.click("#check-anyway")
	p.waitFor("#verdict[data-verdict=accepted]")

	p.click("#input")
	const source = "#include <cstdio>\nint main() { return 0; }\n"
	board.pasteInto(p, source)
	p.waitFor("[data-severity=error]")
	p.expectValue("#input", source)
}

func TestOtherPastesAreOrdinaryEditing(t *testing.T) {
	server := serve(t)
	board, p := newClipboard(t, server), newTab(t).open(server)
	input := caseText(t, "clean/deal-sample.in")
	p.click("#clear")
	p.expectValue("#input", "")
	p.press("N" + kb.Enter)
	board.pasteInto(p, input[len("N\n"):])
	p.expectValue("#input", input)

	p.eval(`$("#input").setSelectionRange(2, 6)`)
	board.pasteInto(p, "CACT")
	p.expectValue("#input", strings.Replace(input, "CTCA", "CACT", 1))
	p.expect("6", `$("#input").selectionStart`)

	four := caseText(t, "clean/deal-four-dealers.in")
	const gap = 2*108 + 10
	p.fill("#input", four[:gap]+four[gap+6:])
	p.eval(`$("#input").setSelectionRange(%s, %s)`, gap, gap)
	board.pasteInto(p, four[gap:gap+6])
	p.expectValue("#input", four)

	// A click on the message of a short deal selects no card, and what it selects elsewhere does not count.
	const selected = `((box) => box.value.slice(box.selectionStart, box.selectionEnd))($("#input"))`
	p.fill("#input", four[:gap]+four[gap+2:])
	p.click("#messages button")
	p.expect("input,", `[document.activeElement.id, `+selected+`]`)
	p.fill("#input", four[:gap]+"ZZ"+four[gap+2:])
	p.click("#messages button")
	p.expect("ZZ", selected)
	board.pasteInto(p, input)
	p.expectValue("#input", input)
}

func TestKeysAndButtonsShareOneHistory(t *testing.T) {
	server := serve(t)
	board, p := newClipboard(t, server), newTab(t).open(server)
	sample, four := caseText(t, "clean/deal-sample.in"), caseText(t, "clean/deal-four-dealers.in")
	const undoPlace = `JSON.stringify($("#undo").getBoundingClientRect())`
	place := p.eval(undoPlace)
	p.click("#input")
	board.pasteInto(p, four)
	p.expectValue("#input", four)
	p.undo()
	p.expectValue("#input", sample)
	p.waitFor("#redo")
	p.expect(place, undoPlace)
	p.redo()
	p.expectValue("#input", four)

	p.click("#next")
	p.click("#edit")
	p.click("#dealer-W")
	p.waitFor("[data-seat=W] .dealer")
	p.click("#next")
	p.undo()
	p.expectValue("#input", four)
	p.expectSeats(seatsOf(t, 2))
	p.expectValue("#deal", "2")

	p.selectAll("#deal")
	p.press("3")
	p.expectSeats(seatsOf(t, 3))
	p.undo()
	p.undo()
	p.awaitPaint()
	p.expectValue("#input", four)

	p.eval(`($("#input").focus(), $("#input").setSelectionRange(2, 6))`)
	p.press("SAH3")
	p.undo()
	p.expectValue("#input", four)

	p.insert("#input", "a")
	p.press("bc")
	p.expectValue("#input", four+"abc")
	p.expect("null", `$("#redo")`)
	p.undoByMenu()
	p.expectValue("#input", four)
	p.click("#undo")
	p.expectValue("#input", sample)
}

func TestTheFocusIsNeverDropped(t *testing.T) {
	p := newTab(t).open(serve(t))
	p.fill("#input", caseText(t, "clean/deal-four-dealers.in"))
	p.fill("#mine", "S: C2")
	p.insert("#input", caseText(t, "clean/deal-one-suit-each.in"))
	p.eval("location.hash = 'v1.cut'")
	for _, control := range []string{
		".trouble button", "#undo", "#redo", "#check-anyway", "#clear-mine", "#quiz", "#quiz-stop", "#walk", "#step",
	} {
		p.waitFor(control)
		p.eval("$(%s).focus()", control)
		p.press(kb.Enter)
		p.awaitPaint()
		p.expect("true", "document.activeElement !== document.body || %s", fmt.Sprint("dropped by ", control))
	}
}

package e2e

import (
	"strings"
	"testing"
)

func TestLargeInputStaysOutOfTheDOMAndIsAllCovered(t *testing.T) {
	const dealSize, outputSize = 108, 1135
	input := cli(t, "gen", "--puzzle", "bridge", "--size", "20000", "--seed", "1")
	inputPath := writeTemp(t, "big.in", input)
	output := cli(t, "solve", inputPath)
	seats := strings.SplitAfter(cli(t, "solve", "--puzzle", "uva555", inputPath), "\n")

	server := serve(t)
	board, p := newClipboard(t, server), newTab(t).open(server)
	board.set(input)
	p.click("#input")
	p.paste()
	p.waitFor("#deal[max='20000']")
	p.waitFor("#unsaved")
	p.expectValue("#input", "")

	p.fill("#deal", "20000")
	p.expectSeats(strings.Join(seats[4*19999:], ""))
	p.expectText("#output", output[19980*outputSize:])
	same(t, "download", readFile(t, p.download("#download")), output)
	p.waitFor("[data-notice=downloading]")
	p.click("#copy")
	p.waitFor("[data-notice=copied]")
	same(t, "clipboard", board.text(), output)

	p.click("#mine")
	p.paste()
	p.waitFor("#verdict[data-verdict=exact]")
	p.expectValue("#mine", "")
	p.choose("#mine-file", writeTemp(t, "mine.out", output[:12345*outputSize]))
	p.expectWords("[data-code=stops-early]", "12345")
	p.expectValue("#deal", "12346")

	at := 15000*dealSize + 2
	p.choose("#file", writeTemp(t, "broken.in", input[:at]+"Z"+input[at+1:]))
	p.expectNumbers("[data-severity=error] span", "45002 1 15001") // line, column and deal
	p.expectText("#messages code", "Z"+input[at+1:at+52])
	p.expect("true", `$("#copy").disabled`)

	p.click("#messages button")
	p.expect("Z"+input[at+1:at+2], `((box) => box.value.slice(box.selectionStart, box.selectionEnd))($("#input"))`)
	p.press(input[at : at+2])
	p.waitFor("#output [aria-current]")
	p.expectValue("#deal", "15001")
	same(t, "mended", readFile(t, p.download("#download-input")), input)

	p.reload()
	p.waitFor("#unsaved")
}

func TestLargeOutputIsCopiedOverPlainHTTP(t *testing.T) {
	inputPath := writeTemp(t, "big.in", cli(t, "gen", "--puzzle", "bridge", "--size", "3000", "--seed", "1"))
	server := serve(t)
	board, p := newClipboard(t, server), newTab(t).open(strings.Replace(server, "127.0.0.1", lanHost, 1))
	p.choose("#file", inputPath)
	p.waitFor("#deal[max='3000']")
	p.click("#copy")
	p.waitFor("[data-notice=copied]")
	same(t, "clipboard", board.text(), cli(t, "solve", inputPath))
}

func TestLongWorkShowsProgressAndGivesWay(t *testing.T) {
	messy := strings.ToLower(cli(t, "gen", "--puzzle", "bridge", "--size", "300000", "--seed", "1"))
	p := newTab(t).open(serve(t))
	// The edit is made from within the page at the first sign of progress, so
	// that it always comes in the middle of the work.
	p.eval(`new MutationObserver((_, observer) => {
		if ($(".table progress[max]")) {
			observer.disconnect();
			globalThis.couldCopy = !$("#copy").disabled;
			$("#input").value = "1\nSA\n";
			$("#input").dispatchEvent(new Event("input"));
		}
	}).observe(document.body, {subtree: true, childList: true, attributes: true})`)
	p.choose("#file", writeTemp(t, "messy.in", messy))
	p.expect("false", "globalThis.couldCopy")
	p.expectText("#output", "51\n")
	p.click("#undo")
	p.waitFor("#deal[max='300000']")
}

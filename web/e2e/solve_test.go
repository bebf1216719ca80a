package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// seatsOf returns one deal of the four, counted from 1, as expectSeats wants it.
func seatsOf(t testing.TB, deal int) string {
	lines := strings.SplitAfter(caseText(t, "clean/deal-four-dealers.uva555.out"), "\n")
	return strings.Join(lines[4*deal-4:4*deal], "")
}

func TestPasteReadTheSeatsAndCopy(t *testing.T) {
	server := serve(t)
	for name, origin := range map[string]struct {
		url, secure string
		formats     []string
	}{
		"secure":     {server, "true", []string{"uva555", "poj1786"}},
		"plain http": {strings.Replace(server, "127.0.0.1", lanHost, 1), "false", []string{"bridge"}},
	} {
		t.Run(name, func(t *testing.T) {
			board, p := newClipboard(t, server), newTab(t).open(origin.url)
			p.expect(origin.secure, "isSecureContext")
			p.expectSeats(caseText(t, "clean/deal-sample.uva555.out"))
			p.expectText("#output", caseText(t, "clean/deal-sample.bridge.out"))

			// The first paste replaces the sample, wherever the caret is.
			board.set(caseText(t, "clean/deal-four-dealers.in"))
			p.click("#input")
			p.paste()
			p.expectSeats(seatsOf(t, 1))
			p.waitFor("[data-seat=N] .dealer")
			for _, id := range origin.formats {
				want := caseText(t, "clean/deal-four-dealers."+id+".out")
				p.click("[data-puzzle=" + id + "]")
				p.expectText("#output", want)
				saved := p.download("#download")
				same(t, "name", filepath.Base(saved), id+".out")
				same(t, "download", readFile(t, saved), want)
				p.waitFor("[data-notice=downloading]")
				p.click("#copy")
				p.waitFor("[data-notice=copied]")
				same(t, "clipboard", board.text(), want)
			}
		})
	}
}

func TestAClickOnAMessageBringsItsSpotIntoView(t *testing.T) {
	p := newTab(t).open(serve(t))
	p.fill("#input", "1\n"+strings.Repeat("　", 200)+"Ｈ１")
	p.click("#messages button")
	p.expect("true", `((box) => box.scrollLeft + box.clientWidth > box.scrollWidth - 5 && box.scrollLeft > 0)($("#input"))`)
}

func TestCopySaysWhenItFails(t *testing.T) {
	p := newTab(t)
	p.beforeEachPage(`navigator.clipboard.writeText = () => Promise.reject(new Error("denied")); document.execCommand = () => false`)
	p.open(serve(t)).click("#copy")
	p.waitFor("[data-notice=copy-failed]")
}

func TestMovingBetweenDealsByKeyboard(t *testing.T) {
	p := newTab(t).open(serve(t))
	p.fill("#input", caseText(t, "clean/deal-four-dealers.in"))
	p.expectSeats(seatsOf(t, 1))
	p.eval(`$("#next").focus()`)
	p.press(kb.Enter)
	p.expectSeats(seatsOf(t, 2))
	p.press(kb.ArrowRight)
	p.expectSeats(seatsOf(t, 3))
	p.waitFor("[data-seat=S] .dealer")
	p.press(kb.ArrowLeft)
	p.expectSeats(seatsOf(t, 2))
	p.fill("#deal", "99")
	p.press(kb.Enter)
	p.expectSeats(seatsOf(t, 4))
	p.expectValue("#deal", "4")

	p.fill("#input", cli(t, "gen", "--puzzle", "bridge", "--size", "3", "--seed", "1"))
	p.expectValue("#deal", "1")
	p.choose("#file", writeTemp(t, "many.in", cli(t, "gen", "--puzzle", "bridge", "--size", "1100", "--seed", "1")))
	p.waitFor("#deal[max='1100']")
	p.selectAll("#deal")
	p.press("1,073" + kb.Enter)
	p.expectValue("#deal", "1073")

	// The output follows the table, wherever it was scrolled to.
	const followsTable = `Math.abs($("#output [aria-current]").getBoundingClientRect().top - $("#output").getBoundingClientRect().top) < 20`
	p.click("[data-puzzle=uva555]")
	for _, deal := range []string{"1", "21", "40"} {
		p.eval(`$("#output").scrollTop = 200`)
		p.fill("#deal", deal)
		p.awaitPaint()
		p.expect("true", followsTable)
	}
}

func TestPokerFromTheSamplesMenu(t *testing.T) {
	p := newTab(t).open(serve(t))
	p.click("[data-puzzle=poker]")
	p.waitFor("[data-count]")
	p.eval(`$("#menu summary").focus()`)
	p.press(kb.Enter + kb.Tab + kb.Tab + kb.Enter)
	p.expectValue("#input", caseText(t, "clean/poker-sample-2.in"))
	p.expectText("#output", "49\n")
	p.expectNumbers(".summary", "52 3 49")
	p.expect("52 DA SK", `((all) => [all.length, all[0].dataset.card, all[51].dataset.card].join(" "))($$("[data-card][data-count]"))`)
	// A card's label has its name and its state, and then its copies if it has several.
	p.expect("DT 1 2,DQ 2 3,H3 1 2",
		`$$("[data-count]:not([data-count='0'])").map((c) => [c.dataset.card, c.dataset.count, c.ariaLabel.split(", ").length].join(" "))`)
	p.expectText("[data-card=DQ] .copies", "×2")
}

func TestTypingKeepsTheCaret(t *testing.T) {
	p := newTab(t).open(serve(t))
	p.fill("#input", " SA\n")
	p.expectText("#output", "51\n")
	p.eval(`$("#input").setSelectionRange(0, 0)`)
	for _, step := range []struct{ key, state string }{{"H", "true"}, {"3", "false"}} {
		p.press(step.key)
		p.expect(step.state, `$("#copy").disabled`)
	}
	p.expectValue("#input", "H3 SA\n")
	p.expectText("#output", "50\n")
}

func TestAnErrorLeavesNothingToCopyAndCanBeFound(t *testing.T) {
	p := newTab(t).open(serve(t))
	broken := "😀 <img src=x onerror=alert(1)>\n😀 " + strings.Replace(caseText(t, "bad/unknown-rank.in"), "\n", " ", 1)
	p.fill("#input", broken)
	p.expectNumbers("[data-severity=error]", "2 9 1") // line, column and deal
	p.expectWords("[data-severity=error]", "H1")
	p.expect("true,true,,0", `[$("#copy").disabled, $("#download").disabled, $("#output").textContent, $$("[data-card]").length]`)
	p.click("#messages button")
	p.expect("input H1", `((box) => box.id + " " + box.value.slice(box.selectionStart, box.selectionEnd))(document.activeElement)`)
	p.expectValue("#input", broken)

	p.fill("#input", "<img src=x> hello")
	p.expectWords("#messages", "<img src=x> hello")
	p.expect("0", `$$("img").length`)

	p.selectAll("#input")
	p.press(kb.Delete)
	p.expectText("#messages", "")
	p.waitFor(".placeholder")
}

func TestDuplicatesAreMarkedOnTheTable(t *testing.T) {
	p := newTab(t).open(serve(t))
	p.fill("#input", caseText(t, "bad/duplicate-in-deal.in"))
	p.expectWords("[data-severity=warning]", "CT")
	p.expectNumbers("[data-severity=warning] .place", "2 1")
	for button, want := range map[string]string{"#messages .message": "105", "#messages .place": "2"} {
		p.click(button)
		p.expect(want, `$("#input").selectionStart`)
	}
	p.expect("CT T×2,CT T×2", `$$(".duplicate").map((c) => c.dataset.card + " " + c.textContent)`)
}

func TestFilesAreReadAsTheCommandLineReadsThem(t *testing.T) {
	server := serve(t)
	board, p := newClipboard(t, server), newTab(t).open(server)
	p.choose("#file", casePath(t, "messy/poker-sample-2.gbk-heading.in"))
	p.expectValue("#input", "样例输入 #2\n4\nDQ\nH3\nDQ\nDT\n")
	p.expectWords("#messages", "GBK")
	p.click("#copy-input")
	p.waitFor("[data-notice=copied]")
	same(t, "clipboard", board.text(), caseText(t, "clean/poker-sample-2.in"))

	p.drop(".table", casePath(t, "messy/deal-four-dealers.utf16.in"))
	p.expectText("#output", caseText(t, "clean/deal-four-dealers.bridge.out"))
	same(t, "cleaned input", readFile(t, p.download("#download-input")), caseText(t, "clean/deal-four-dealers.in"))

	paths, err := filepath.Glob(casePath(t, "messy/*.in"))
	must(t, err)
	for _, path := range paths {
		p.choose("#file", path)
		p.expectWords(".input-panel .hint", filepath.Base(path))
		p.expectText("#output", cli(t, "solve", path))
	}
}

func TestReplacedInputCanBeRestored(t *testing.T) {
	p := newTab(t).open(serve(t))
	p.fill("#input", "2\nSA\nH1")
	p.choose("#file", casePath(t, "clean/poker-full-deck.in"))
	p.expectText("#output", "0\n")
	p.click("#undo")
	p.expectValue("#input", "2\nSA\nH1")

	p.choose("#file", writeTemp(t, "huge.in", strings.Repeat(" ", 32<<20+1)))
	p.waitFor("[data-notice=file-failed]")
	p.expectValue("#input", "2\nSA\nH1")
}

package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// heartsBeforeSpades rewrites a uva555 output as a program with that bug prints it.
func heartsBeforeSpades(output string) string {
	var b strings.Builder
	for line := range strings.Lines(output) {
		words := strings.Fields(line)
		b.WriteString(words[0])
		for _, suit := range "CDHS" {
			for _, card := range words[1:] {
				if rune(card[0]) == suit {
					b.WriteString(" " + card)
				}
			}
		}
		b.WriteString("\n")
	}
	return b.String()
}

func TestCheckPanel(t *testing.T) {
	right := caseText(t, "clean/deal-four-dealers.uva555.out")
	p := newTab(t).open(serve(t))
	p.fill("#input", caseText(t, "clean/deal-four-dealers.in"))
	p.click("[data-puzzle=uva555]")

	p.fill("#mine", right)
	p.waitFor("#verdict[data-verdict=exact]")

	p.fill("#mine", heartsBeforeSpades(right))
	p.expectNumbers("#verdict[data-verdict=wrong] .verdict-line", "4 4") // deals that differ, and all
	p.expectWords("[data-code=suit-order]", "C D H S")

	p.fill("#mine", strings.Replace(right, "C6 C8 CA D6 DT", "C6 C8 CA D6 <b>", 1))
	p.expectNumbers("#show-difference", "3 5 9 16") // deal, card, line and column
	p.expectWords("#show-difference", "♦T")
	p.expectSeats(seatsOf(t, 3))
	p.expect("S DT", `$$(".marked").map((c) => c.closest("[data-seat]").dataset.seat + " " + c.dataset.card)`)
	p.expectWords(".excerpt + .excerpt", "<b>")
	p.expect("0", `$$("[data-code], #verdict b").length`)

	p.fill("#mine", strings.ReplaceAll(right, "\n", " \n"))
	p.expectWords("#verdict[data-verdict=presentation]", "HQ·↵")

	p.drop("#mine", writeTemp(t, "mine.out", strings.ReplaceAll(right, "\n", "\r\n")))
	p.waitFor("#verdict[data-verdict=accepted]")

	p.click("[data-puzzle=bridge]")
	p.waitFor("[data-code=other-format]")

	p.choose("#mine-file", writeTemp(t, "empty.out", ""))
	p.waitFor("[data-code=no-output]")

	p.fill("#input", "N")
	p.waitFor("#verdict:not([data-verdict])")
}

func TestGeneratorMatchesTheCommandLine(t *testing.T) {
	p := newTab(t).open(serve(t))
	p.click("#generate")
	p.fill("#gen-size", "0")
	p.click("#gen-input")
	p.expectWords("dialog [role=alert]", "300000")
	p.fill("#gen-size", "9")
	p.fill("#gen-seed", "18446744073709551615")
	p.press(kb.Enter)
	p.expectValue("#input", cli(t, "gen", "--puzzle", "bridge", "--size", "9", "--seed", "18446744073709551615"))
	p.expectWords(".input-panel", "18446744073709551615")
	p.expect("false", `$("dialog").open`)

	for _, id := range []string{"poker", "poj1786"} {
		p.click("#generate")
		p.expectValue("#gen-puzzle", "bridge")
		p.eval(`($("#gen-puzzle").value = %s, $("#gen-puzzle").dispatchEvent(new Event("change")))`, id)
		p.fill("#gen-seed", "7")
		saved, want := p.download("#gen-pack"), filepath.Join(t.TempDir(), "pack.zip")
		cli(t, "gen", "--puzzle", id, "--seed", "7", "--pack", want)
		same(t, "name", filepath.Base(saved), id+"-seed-7.zip")
		if readFile(t, saved) != readFile(t, want) {
			t.Errorf("%s: the page's pack differs from the command line's", id)
		}
	}
}

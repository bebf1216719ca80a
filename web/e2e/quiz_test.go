package e2e

import (
	"strconv"
	"testing"
)

func TestAStudentTestsMendsAndSharesAProgram(t *testing.T) {
	server := serve(t)
	board, p := newClipboard(t, server), newTab(t).open(server)
	p.click("[data-puzzle=poker]")
	p.fill("#mine", "51")
	p.waitFor("#untested")
	p.click("#quiz")

	p.click("#quiz-copy")
	p.waitFor("[data-notice=copied]")
	p.paste()
	p.waitFor("#quiz-doubt")
	p.waitFor("#quiz-next[aria-disabled=true]")

	for round := 1; p.eval(`$("#quiz-round") !== null`) == "true"; round++ {
		p.expect(strconv.Itoa(round), `$("#quiz-round").textContent.match(/\d+/)`)
		p.fill("#mine", p.eval(`52 - parseInt($("#input").value)`))
		p.waitFor("#quiz-next[aria-disabled=false]")
		p.click("#quiz-next")
		p.expect(strconv.Itoa(round), `$$("#quiz-rounds li").length`)
		p.reload()
	}
	p.expect("duplicates-counted", `$$("[data-code]").map((e) => e.dataset.code).join()`)
	p.expect("0", `$$(".excerpt").length`)
	p.waitFor("#verdict .offer span")

	const diagnosis = `$("#input").value + $(".below-box").textContent`
	p.click("#share")
	p.waitFor("[data-notice=link-copied]")
	newTab(t).open(board.text()).expect(p.eval(diagnosis), diagnosis)

	failing := p.eval(`$("#input").value`)
	p.click("#quiz-retry")
	p.waitFor("#quiz-round")
	p.expect("0", `$$("#quiz-rounds li").length`)
	p.expectValue("#input", failing)
}

package e2e

import (
	"crypto/rand"
	"strings"
	"testing"
)

func TestReloadKeepsTheWorkUntilItIsForgotten(t *testing.T) {
	input := "  " + caseText(t, "clean/deal-four-dealers.in") + "\n"
	p := newTab(t).open(serve(t))
	p.fill("#input", input)
	p.fill("#mine", "S: C7")
	p.click("[data-puzzle=uva555]")
	p.waitFor("[data-puzzle=uva555][aria-pressed=true]")
	p.reload()
	p.expectValue("#input", input)
	p.expectValue("#mine", "S: C7")
	p.expectText("#output", caseText(t, "clean/deal-four-dealers.uva555.out"))

	other := p.sibling().open(p.eval("location.href"))
	other.expectValue("#input", input)
	other.fill("#input", "1\nSA\n")
	other.expectText("#output", "51\n")
	p.call("Page.bringToFront", nil)
	p.reload()
	p.expectValue("#input", input)

	// Behind this tab lies a link, and a third tab shows one.
	board := newClipboard(t, p.eval("location.href"))
	p.click("#share")
	p.waitFor("[data-notice=link-copied]")
	visiting := p.sibling().open(board.text())
	p.call("Page.bringToFront", nil)
	p.eval("location.href = %s", board.text())
	p.waitFor("#leave-link")
	p.eval(`location.hash = ""`)
	p.expect("null", `$("#leave-link")`)
	p.insert("#mine", "C8")

	p.click("#forget")
	p.click("#forget-confirm")
	p.waitFor("[data-notice=forgotten]")
	p.eval(`new Promise((done) => (addEventListener("hashchange", done), history.back())).then(() => 0)`)
	p.click("#mine")
	p.undo()
	p.undoByMenu()
	p.awaitPaint()
	for _, tab := range []*tab{p, other, visiting} {
		tab.expect("0,0,,,", `[localStorage.length, sessionStorage.length, location.hash, $("#input").value, $("#mine").value]`)
		tab.waitFor("[data-puzzle=bridge][aria-pressed=true]")
	}
	p.reload()
	p.expectValue("#input", caseText(t, "clean/deal-sample.in"))
}

func TestNeitherTheOtherPuzzleNorATestNorAnOlderTabLosesWork(t *testing.T) {
	server, input := serve(t), caseText(t, "clean/deal-four-dealers.in")
	older := newTab(t).open(server)
	p := older.sibling().open(server)
	p.fill("#input", input)
	p.click("#next")
	p.click("#puzzle-2")
	p.expectText("#output", "51\n")
	p.click("#puzzle-1")
	p.expectValue("#input", input)
	p.expectValue("#deal", "2")

	p.doubleClick("#quiz")
	p.waitFor("#quiz-round")
	p.click("#quiz-stop")
	p.expectValue("#input", input)
	p.click("#quiz")
	p.doubleClick("#quiz-nothing")
	p.expect("1", `$$("#quiz-rounds li").length`)

	older.call("Page.bringToFront", nil)
	older.click("[data-puzzle=uva555]")
	older.waitFor("[data-puzzle=uva555][aria-pressed=true]")
	p = p.sibling().open(server)
	p.expectValue("#input", input)
	p.waitFor("#quiz-resume")
	p.click("#edit")
	p.doubleClick("#remove-deal")
	p.waitFor("#deal[max='3']")
}

func TestStoredStateOfVersion1Opens(t *testing.T) {
	p := newTab(t)
	p.beforeEachPage(`localStorage.cardtable = '{"version":1,"lang":"zh","input":"1\\nSA\\n","puzzle":"uva555","mine":"51\\n"}'`)
	p.open(serve(t)).expectValue("#input", "1\nSA\n")
	p.waitFor("html[lang=zh-CN] #verdict[data-verdict=exact]")
}

func TestBadStorageNeverBreaksThePage(t *testing.T) {
	server := serve(t)
	for name, tc := range map[string]struct{ script, shows string }{
		"blocked": {
			`for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, {get() { throw new DOMException("no", "SecurityError") }})`,
			"#unsaved",
		},
		"switched off": {`Object.defineProperty(window, "localStorage", {value: null})`, "#unsaved"},
		"full":         {`Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") }`, "#unsaved"},
		"damaged":      {`localStorage.cardtable = '{"version":1,"input":['`, "[data-notice=storage-failed]"},
		"null":         {`localStorage.cardtable = 'null'`, "[data-notice=storage-failed]"},
	} {
		t.Run(name, func(t *testing.T) {
			p := newTab(t)
			p.beforeEachPage(tc.script)
			p.open(server)
			if tc.shows == "#unsaved" {
				p.fill("#input", "1\nHA\n")
			}
			p.waitFor(tc.shows)
			p.fill("#input", "1\nSA\n")
			p.expectText("#output", "51\n")
			p.click("#language")
			p.click("#clear")
			p.expectValue("#input", "")
		})
	}
}

func TestShareLink(t *testing.T) {
	server := serve(t)
	input, mine := caseText(t, "clean/deal-four-dealers.in"), heartsBeforeSpades(caseText(t, "clean/deal-four-dealers.uva555.out"))
	board, student := newClipboard(t, server), newTab(t).open(server)
	student.fill("#input", input)
	student.fill("#mine", mine)
	student.click("[data-puzzle=uva555]")
	student.click("#share")
	student.waitFor("[data-notice=link-copied]")
	link := board.text()

	const own = "1\nSA\n"
	coach := newTab(t).open(server)
	coach.fill("#input", own)
	coach.expectText("#output", "51\n")
	visit := coach.sibling().open(link)
	visit.expectValue("#input", input)
	visit.expectValue("#mine", mine)
	visit.waitFor("[data-code=suit-order]")

	// Edits to a link outlast a reload, and still leave the coach's own input alone.
	visit.insert("#input", " ")
	visit.waitFor("#revert-link")
	visit.reload()
	visit.expectValue("#input", input+" ")
	visit.click("#leave-link")
	visit.expectValue("#input", own)
	visit.expect(server, "location.href")

	// A pasted link opens, and an input that is pasted over it is the user's own.
	board.pasteInto(visit, link)
	visit.waitFor("#leave-link")
	board.pasteInto(visit, "1\nHA\n")
	visit.expect(server, "location.href")
	visit.expectValue("#input", "1\nHA\n")

	// In a tab that is open already, only the fragment changes.
	coach.eval("location.href = %s", link)
	coach.expectValue("#input", input)
	coach.eval("history.back()")
	coach.expectValue("#input", "1\nHA\n") // the latest of any tab
	coach.eval("location.href = %s", link[:len(link)-40]+"%")
	coach.waitFor("[data-notice=link-failed]")
	coach.expect(server, "location.href")
	coach.expectValue("#input", "1\nHA\n")

	var noise strings.Builder
	for range 1700 {
		noise.WriteString(rand.Text())
	}
	student.fill("#mine", noise.String())
	student.fill("#input", noise.String()[:9000]+strings.ToLower(noise.String()[9000:]))
	student.click("#share")
	student.waitFor("[data-notice=share-failed]")
}

func TestALinkToThisComputerHasANoticeOfItsOwn(t *testing.T) {
	server := serve(t)
	noticeAt := func(url string) string {
		p := newTab(t)
		p.open(url).click("#share")
		p.waitFor("[data-notice=link-copied]")
		return p.eval(`$("#notice").textContent`)
	}
	if local := noticeAt(server); local == noticeAt(strings.Replace(server, "127.0.0.1", lanHost, 1)) {
		t.Errorf("a link to the classroom's server also gets %q", local)
	}
}

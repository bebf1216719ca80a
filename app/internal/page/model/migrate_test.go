package model

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"testing"
)

// What a release has stored must always open. Never change these texts: add more.

// The files in testdata hold what each release's own code wrote. Its user chose
// uva555, pasted oldDeal, and then oldWork. From there they started a test, or
// opened a link to oldDeal and changed its output.
const (
	oldDeal = "N\nCTCAH8CJD4C6D9SQC7S5HAD2HJH9CKD3H6D6D7H3HQH4C5DKHKS9\nSJDTS3S7S4C4CQHTSAH2D8DJSTSKS2H5D5DQDAH7C9S8C8S6C3C2\n#\n"
	oldWork = "1\nH3\n|51\n"
)

var releases = []string{"55080f6", "7d0350c", "89d3048"}

type storedByRelease struct {
	Lasting, Tab map[string]string
	Address      string
}

func storedBy(t *testing.T, release, scene string) storedByRelease {
	var scenes map[string]storedByRelease
	content, err := os.ReadFile("testdata/" + release + ".json")
	if err != nil || json.Unmarshal(content, &scenes) != nil {
		t.Fatalf("cannot read what %s stored: %v", release, err)
	}
	return scenes[scene]
}

// reloaded returns the release's tab after a reload into today's page.
func (s storedByRelease) reloaded() *tab {
	p := &tab{lasting: &store{values: maps.Clone(s.Lasting)}, tabStore: &store{values: maps.Clone(s.Tab)}, fragment: s.Address}
	p.reload()
	return p
}

// inNewTab opens the page after the release's tab was closed.
func (s storedByRelease) inNewTab() *tab { return newTab(&store{values: maps.Clone(s.Lasting)}, "") }

func TestEachReleasesWorkOpens(t *testing.T) {
	for _, release := range releases {
		stored := storedBy(t, release, "work")
		for _, p := range []*tab{stored.reloaded(), stored.inNewTab(), newTab(stored.inNewTab().lasting, "")} {
			p.reload()
			same(t, release, p.texts()+p.verdict()+p.View().Families[0].PuzzleID, oldWork+"exactuva555")
		}
	}
}

func TestEachReleasesHistoryOpens(t *testing.T) {
	for _, release := range releases[1:] {
		p := storedBy(t, release, "work").reloaded()
		p.Undo()
		p.reload()
		p.Undo()
		same(t, release, p.texts()+p.puzzle.ID, oldDeal+"|uva555")
		p.Redo()
		p.Redo()
		same(t, release+", redone", p.texts(), oldWork)
	}
}

func TestEachReleasesLinkOpensOverItsWork(t *testing.T) {
	for _, release := range releases {
		p := storedBy(t, release, "link").reloaded()
		same(t, release, p.texts()+p.puzzle.ID, oldDeal+"|S: C3\nuva555")
		p.RevertLink()
		same(t, release+", as sent", p.texts()+p.verdict(), oldDeal+"|S: C2\nwrong")
		p.LeaveLink()
		same(t, release+", behind it", p.texts(), oldWork)
	}
}

func TestEachReleasesTestOpensOverItsWork(t *testing.T) {
	inSecondRound := func(what string, p *tab) {
		p.reload()
		same(t, what, fmt.Sprint(p.quizStage(), len(p.View().Check.Quiz.Rounds), p.outputBox.text), fmt.Sprint(Asking, 1, "7"))
	}
	inSecondRound("in a new tab", storedBy(t, "89d3048", "test").inNewTab())
	for _, release := range releases[1:] {
		p := storedBy(t, release, "test").reloaded()
		inSecondRound(release, p)
		p.StopQuiz()
		p.StopQuiz()
		same(t, release+", after the test", p.texts()+newTab(p.lasting, "").texts(), oldWork+oldWork)
	}
}

func TestATabOfTheReleaseDestroysNoNewWork(t *testing.T) {
	stored := storedBy(t, "89d3048", "work")
	p := stored.inNewTab()
	p.paste("1\nSA\n")
	p.RemoveOutput()
	maps.Copy(p.lasting.values, stored.Lasting) // as it does at a click on a format
	p = newTab(p.lasting, "")
	same(t, "a new tab", p.texts(), "1\nSA\n|")

	old := &tab{lasting: p.lasting, tabStore: &store{values: stored.Tab}}
	old.reload()
	same(t, "the old tab reloaded, and a new one", old.texts()+newTab(p.lasting, "").texts(), oldWork+"1\nSA\n|")
	p.Undo()
	same(t, "after Undo", p.texts(), oldWork)
}

func TestOldWorkStaysWhereItIsWhileTheStoreIsFull(t *testing.T) {
	lasting := &store{values: storedBy(t, "89d3048", "work").Lasting, blocked: true}
	for range 2 {
		p := newTab(lasting, "")
		p.Undo()
		same(t, "after Undo", p.texts(), oldWork)
	}
}

func TestVersion1Opens(t *testing.T) {
	lasting := newStore(false)
	lasting.values["cardtable"] = `{"version":1,"lang":"zh","input":"1\nSA\n","puzzle":"uva555","mine":"51\n"}`
	p := newTab(lasting, "")
	same(t, "verdict", p.verdict(), "exact")
	p.showSample("bridge", 0)
	p = newTab(lasting, "")
	same(t, "language and format", string(p.View().Lang)+p.View().Expected.PuzzleID, "zhuva555")

	const link = "v1.eJyrVsrMKygtUbJSerFv8tPWpTFFMXkmMXkugTF5HsYQ2iUkJk9JR6mgtKoqJxWosCA_O7UIKJCbmQfimlgApWsB9n0ZtA"
	p.navigate(link)
	same(t, "link", p.inputBox.text+p.outputBox.text+p.verdict(), "输入\n4\nDQ\nH3\nDQ\nDT\n48\nwrong")
	p.tabStore.values["cardtable"] = `{"version":1,"input":"1\nHA\n","link":"` + link + `"}`
	p.reload()
	same(t, "edited link", p.inputBox.text, "1\nHA\n")
}

func TestAHistoryOfVersion1Opens(t *testing.T) {
	p := freshTab()
	p.tabStore.values["cardtable.own"] = `{"version":1,"input":"1\nH3\n","puzzle":"bridge"}`
	p.tabStore.values["cardtable.history"] = `{"version":1,"undo":[{"input":"1\nSA\n","mine":"51\n"}],"redo":[{"input":"1\nDQ\n"}]}`
	p.reload()
	p.Redo()
	same(t, "after Redo", p.inputBox.text, "1\nDQ\n")
	p.Undo()
	p.Undo()
	same(t, "after Undo", p.inputBox.text+p.verdict(), "1\nSA\nexact")
}

func TestRoundsOfVersion1Open(t *testing.T) {
	const (
		round  = `{"input":"11\nH7\nC2\nH7\nSK\nC2\nH7\nDT\nSK\nSA\nSJ\nSQ\n","mine":"41","mine_for":"11-59b2e0bf"}`
		second = `{"input":"1\nSA\n"}`
	)
	for name, tc := range map[string]struct {
		onShow, digest string
		want           QuizStage
	}{
		"in the second round": {second, "1-529381fc", Asking},
		"at the end":          {round, "11-59b2e0bf", Concluded},
	} {
		p := freshTab()
		p.tabStore.values["cardtable.own"] = `{"version":1,` + tc.onShow[1:]
		p.tabStore.values["cardtable.quiz"] = `{"version":1,"puzzle":"poker","rounds":[` + round + `],"digest":"` + tc.digest + `"}`
		for range 2 {
			p.reload()
			same(t, name, fmt.Sprint(p.quizStage(), len(p.View().Check.Quiz.Rounds)), fmt.Sprint(tc.want, 1))
		}
	}
}

func TestAnOldHistoryKeepsWhatWasPutOnALinkOrInARound(t *testing.T) {
	const round = `"input":"1\nSA\n","quiz":{"puzzle":"poker","digest":"1-529381fc"}`
	p := freshTab()
	p.tabStore.values["cardtable.own"] = `{"version":1,"input":"1\nH3\n"}`
	p.tabStore.values["cardtable.history"] = `{"version":1,"undo":[{"input":"1\nDQ\n","link":"v1.x"},{` + round + `},{"mine":"50",` + round + `}]}`
	for _, want := range []string{"1\nSA\n|50", "1\nDQ\n|"} {
		p.reload()
		p.Undo()
		same(t, "after Undo", p.texts(), want)
	}
}

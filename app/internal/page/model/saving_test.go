package model

import (
	"fmt"
	"testing"
)

func TestTabsKeepTheirOwnAndForgetTogether(t *testing.T) {
	link := tabWith("1\nDQ\n").link()
	first := freshTab()
	first.ChoosePuzzle("uva555")
	first.paste("1\nSA\n")
	second := newTab(first.lasting, "")
	second.paste("1\nH3\n")
	second.StartQuiz()
	second.Undo()
	asleep, visiting, visitingAsleep := newTab(first.lasting, ""), newTab(first.lasting, link), newTab(first.lasting, link)
	first.reload()
	same(t, "first and new tab", first.inputBox.text+asleep.inputBox.text, "1\nSA\n1\nH3\n")
	stamp := visiting.stamp

	first.Forget()
	second.StorageChanged()
	visiting.StorageChanged()
	visiting.goBackTo(link, stamp)
	asleep.reload()
	visitingAsleep.reload()
	for i, p := range []*tab{first, second, asleep, visiting, visitingAsleep} {
		p.Undo()
		p.Redo()
		left := fmt.Sprintln(p.lasting.values, p.tabStore.values, p.fragment, p.isOwn(), p.quizStage(), p.View().Expected.PuzzleID)
		same(t, fmt.Sprint("left in tab ", i), left, "map[] map[]  false 0 bridge\n")
	}

	visiting.navigate(link)
	same(t, "the link, followed anew", visiting.inputBox.text, "1\nDQ\n")
}

func TestALinkAloneIsForgottenToo(t *testing.T) {
	visiting := newTab(newStore(false), tabWith("1\nDQ\n").link())
	newTab(visiting.lasting, "").Forget()
	visiting.StorageChanged()
	same(t, "left", visiting.fragment+visiting.inputBox.text, "")
}

func TestForgetClaimsNoTabsThatItCannotReach(t *testing.T) {
	p := newTab(newStore(true), "")
	p.Forget()
	same(t, "notice", p.said(), forgottenHere.EN)
}

// What a release has stored must always open. Never change these texts: add more.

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

package model

import (
	"errors"
	"fmt"
	"testing"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/persist"
	"cardtable/app/internal/textbook"
)

func TestALinkAndAReloadAgreeOnTheVerdict(t *testing.T) {
	for content, want := range map[string]string{"": "wrong", "\uFEFF51\n": "accepted", "\xff\xfe5\x001\x00\n\x00": "accepted", "51\r\n": "accepted"} {
		p := tabWith("1\nSA\n")
		p.OpenOutput(file{"a.out", content})
		same(t, "at first", p.verdict(), want)
		same(t, "by link", newTab(newStore(false), p.shared()).verdict(), want)
		p.reload()
		same(t, "reloaded", p.verdict(), want)
	}
}

func TestLinksLeaveOwnWorkAloneEvenWithoutStorage(t *testing.T) {
	link, own := tabWith("1\nSA\n").shared(), deals(1, 500)
	p := newTab(newStore(true), "")
	p.paste(own)
	p.settle().navigate(link[:20])
	same(t, "a cut link is refused", p.hasNotice(LinkFailed), true)
	same(t, "after a refusal", p.fragment+p.copiedOutput(), answer(own))

	p.navigate(link + "&from=qq")
	p.Clear()
	same(t, "edited", p.View().Link.Edited, true)
	p.RevertLink()
	p.navigate("top")
	same(t, "the link", p.fragment+" "+p.inputBox.text, link+" 1\nSA\n")
	p.navigate("")
	same(t, "back", p.copiedOutput(), answer(own))
}

func TestLeavingALinkShowsTheLatestWorkOfAnyTab(t *testing.T) {
	first := tabWith(deals(1, 1))
	visiting := newTab(first.lasting, tabWith("1\nSA\n").shared())
	first.paste(deals(2, 1))
	visiting.LeaveLink()
	same(t, "on show", visiting.inputBox.text, deals(2, 1))
	visiting.Undo()
	same(t, "after Undo", visiting.inputBox.text, deals(1, 1))
}

func TestAnInputPastedOverALinkIsTheUsersOwn(t *testing.T) {
	p := newTab(newStore(false), tabWith(deals(1, 1)).shared())
	p.paste(deals(1, 1))
	same(t, "the link's own input leaves it open", p.fragment != "", true)
	p.paste(deals(2, 1))
	same(t, "in a new tab", p.fragment+newTab(p.lasting, "").inputBox.text, deals(2, 1))
}

func TestALinkIsShownAsSentInItsOwnFormat(t *testing.T) {
	sender := tabWith(deals(1, 1))
	sender.pasteOutput(textbook.Right("uva555")(deals(1, 1)))
	p := freshTab()
	p.ChoosePuzzle("poj1786")
	p.navigate(sender.shared())
	p.ChoosePuzzle("uva555")
	p.reload()
	same(t, "in another format", fmt.Sprint(p.verdict(), p.View().Link.Edited), "exacttrue")
	p.RevertLink()
	same(t, "as sent", p.verdict()+p.View().Expected.PuzzleID, "wrongbridge")
	p.LeaveLink()
	same(t, "the visitor's format", p.View().Expected.PuzzleID, "poj1786")
}

func TestACaseFromAReportGetsNoCauseOfThePagesOwn(t *testing.T) {
	link, err := persist.State{Work: persist.Work{Puzzle: "poker", Input: "2\nDQ\nDQ\n", Output: "50\n", Reported: true}}.Fragment()
	if err != nil {
		t.Fatal(err)
	}
	p := newTab(newStore(false), link)
	p.reload()
	v := p.View().Check
	same(t, "the verdict", fmt.Sprint(v.Report.Verdict, v.Report.Causes, v.Advice), fmt.Sprint(judge.Wrong, []finding.Cause{}, causeIsInReport))
	same[i18n.Phrase](t, "the banner", p.View().Link.Banner, fromReport)
	p.pasteOutput("50")
	same(t, "an output of the user's own has causes", p.View().Check.Report.Causes != nil, true)
}

func TestALinkHasAHistoryOfItsOwn(t *testing.T) {
	p := tabWith("1\nSA\n")
	p.navigate(tabWith(deals(1, 1)).shared())
	p.typeKeys(&p.inputBox, " ")
	p.reload()
	p.Undo()
	same(t, "after Undo", fmt.Sprint(p.inputBox.text, p.View().Input.CanUndo), fmt.Sprint(deals(1, 1), false))
	p.LeaveLink()
	p.Redo()
	same(t, "the user's own", p.inputBox.text, "1\nSA\n")
}

func TestLeavingALinkForTheOtherPuzzleShowsTheLatestToo(t *testing.T) {
	first := tabWith(deals(1, 1))
	visiting := newTab(first.lasting, tabWith("1\nSA\n").shared())
	first.paste(deals(2, 1))
	same(t, "on show", visiting.textsOf("bridge"), deals(2, 1)+"|")
}

func TestALinkToALoopbackAddressIsSaidToOpenOnlyHere(t *testing.T) {
	for page, isLocal := range map[string]bool{
		"http://127.0.0.1:8080/":             true,
		"http://127.1.2.3/index.html":        true,
		"http://0.0.0.0:8080/":               true,
		"http://[::1]:8080/":                 true,
		"https://localhost/cards/":           true,
		"http://cards.localhost:8080/":       true,
		"http://192.168.1.127:8080/":         false,
		"http://127.0.0.1.example.org/":      false,
		"http://localhost.example.org/":      false,
		"https://example.org/old.localhost/": false,
	} {
		copied, notCopied := linkCopied, linkNotCopied
		if isLocal {
			copied, notCopied = localLinkCopied, localLinkNotCopied
		}
		p := freshTab()
		p.page = page
		p.shared()
		same[i18n.Phrase](t, page, p.View().Notices[0].Text, copied)
		p.clipboardErr = errors.New("refused")
		p.shared()
		same[i18n.Phrase](t, page+" without a clipboard", p.View().Notices[0].Text, notCopied)
	}
}

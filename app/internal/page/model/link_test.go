package model

import (
	"fmt"
	"strings"
	"testing"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/persist"
	"cardtable/app/internal/textbook"
)

func TestALinkAndAReloadAgreeOnTheVerdict(t *testing.T) {
	for content, want := range map[string]string{"": "wrong", "\uFEFF51\n": "accepted", "\xff\xfe5\x001\x00\n\x00": "accepted", "51\r\n": "accepted"} {
		p := tabWith("1\nSA\n")
		p.OpenOutput(file{"a.out", content})
		same(t, "at first", p.verdict(), want)
		same(t, "by link", newTab(newStore(false), p.link()).verdict(), want)
		p.reload()
		same(t, "reloaded", p.verdict(), want)
	}
}

func TestLinksLeaveOwnWorkAlone(t *testing.T) {
	link, own := tabWith("1\nSA\n").link(), deals(1, 500)
	p := newTab(newStore(true), "")
	p.paste(own)
	p.settle().navigate(link[:20])
	says(t, p, "cut off or damaged")
	same(t, "after a refusal", p.fragment+p.copiedOutput(), answer(own))
	p.Dismiss(p.View().Notices[0].ID)
	p.navigate("top")
	same(t, "notices after #top", len(p.View().Notices), 1) // only that of the copy

	p.navigate(link + "&from=qq")
	says(t, p, "comes from a shared link. Your own work is kept until you reload")
	p.Clear()
	says(t, p, "that you have changed")
	p.RevertLink()
	p.navigate("top")
	same(t, "the link", p.fragment+" "+p.inputBox.text, link+" 1\nSA\n")
	p.navigate("")
	same(t, "back", p.copiedOutput(), answer(own))

	p.navigate(link)
	p.Undo()
	same(t, "back by Undo", p.fragment+p.copiedOutput(), answer(own))
}

func TestTheBannerPromisesOnlyAnInputThatIsThere(t *testing.T) {
	link := tabWith("1\nSA\n").link()
	banner := func(p *tab) string {
		return strings.TrimPrefix(p.View().Link.Banner.In(p.lang), fromLink.EN)
	}
	same(t, "with no input of one's own", banner(newTab(newStore(false), link)), "")
	for size, want := range map[int][2]string{
		1:      {" Your own input is kept.", " Your own input is kept."},
		10_000: {" Your own work is kept until you reload.", ""},
	} {
		p := tabWith(deals(1, size)).settle()
		p.navigate(link)
		before := banner(p)
		p.reload()
		same(t, fmt.Sprint(size, " deals, before and after a reload"), [2]string{before, banner(p)}, want)
	}
}

func TestALinkIsShownAsSentInItsOwnFormat(t *testing.T) {
	sender := tabWith(deals(1, 1))
	sender.pasteOutput(textbook.Right("uva555")(deals(1, 1)))
	p := freshTab()
	p.ChoosePuzzle("poj1786")
	p.navigate(sender.link())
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
	says(t, p, "from a report")
	p.pasteOutput("50")
	same(t, "an output of the user's own has causes", p.View().Check.Report.Causes != nil, true)
}

func TestUndoNeverMakesALinkTheVisitorsOwnWork(t *testing.T) {
	sender := tabWith(deals(1, 1))
	sender.ChoosePuzzle("uva555")
	link := sender.link()
	p := tabWith("1\nSA\n")
	p.navigate(link)
	p.LeaveLink()
	p.reload()
	p.Undo()
	same(t, "after Undo", p.fragment+p.inputBox.text+p.View().Expected.PuzzleID, link+deals(1, 1)+"uva555")
	same(t, "a new tab", newTab(p.lasting, "").inputBox.text, "1\nSA\n")

	sender.navigate(link)
	sender.typeKeys(&sender.inputBox, " ")
	sender.Undo()
	same(t, "a link that holds the visitor's own texts", sender.fragment, link)
}

package model

import (
	"fmt"
	"testing"
)

func TestTabsKeepTheirOwnAndForgetTogether(t *testing.T) {
	link := tabWith("1\nDQ\n").shared()
	first := freshTab()
	first.ChoosePuzzle("uva555")
	first.paste("1\nSA\n")
	second := newTab(first.lasting, "")
	second.paste("1\nH3\n")
	second.StartQuiz()
	second.AnswerQuizWithNothing()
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

func TestEachPuzzleKeepsItsWork(t *testing.T) {
	p := tabWith(deals(1, 5))
	p.ChoosePuzzle("uva555")
	p.pasteOutput("S: C2")
	p.GoTo(3)
	p.ChoosePuzzle("poker")
	p.paste("1\nSA\n")
	for _, p := range []*tab{newTab(p.lasting, ""), p} {
		same(t, "poker", p.texts(), "1\nSA\n|")
		same(t, "deals", p.textsOf(p.View().Families[0].PuzzleID), deals(1, 5)+"|S: C2")
		same(t, "format and deal", fmt.Sprint(p.puzzle.ID, p.current), "uva5553")
	}
}

func TestAnInputGoesToItsOwnPuzzle(t *testing.T) {
	for name, give := range map[string]func(*tab){
		"pasted": func(p *tab) { p.paste("1\nSA") },
		"opened": func(p *tab) { p.OpenInput(file{"a.in", "1\nSA"}); p.settle() },
		"typed":  func(p *tab) { p.typeText(&p.inputBox, "1"); p.typeKeys(&p.inputBox, "\nSA") },
	} {
		p := tabWith("1\nH3\n")
		p.paste(deals(1, 1))
		give(p)
		other := newTab(p.lasting, "")
		same(t, name, other.texts()+other.textsOf("bridge"), "1\nSA|"+deals(1, 1)+"|")
		p.reload()
		p.Undo()
		same(t, name+", and undone", p.texts()+p.textsOf("poker"), deals(1, 1)+"|1\nH3\n|")
	}
}

func TestWhatAnEditLeavesOfADealDisplacesNoWork(t *testing.T) {
	p := tabWith("1\nH3\n")
	p.paste(deals(1, 1))
	p.typeText(&p.inputBox, "CTCA")
	p.reload()
	same(t, "an answer", p.View().Expected.Solved, false)
	same(t, "both puzzles", p.texts()+p.textsOf("poker"), "CTCA|1\nH3\n|")
}

func TestAnOutputFromAnOlderTabIsNotCheckedAgainstANewerInput(t *testing.T) {
	older := tabWith("1\nDQ\n")
	newTab(older.lasting, "").paste("2\nSA\nH3\n")
	older.pasteOutput("51")
	p := newTab(older.lasting, "")
	same(t, "a new tab", fmt.Sprint(p.texts(), p.View().Check.Detached), "2\nSA\nH3\n|51true")
	p.reload()
	p.Undo()
	same(t, "after Undo", fmt.Sprint(p.texts()+p.verdict(), p.View().Input.CanUndo), "1\nDQ\n|51acceptedfalse")
}

func TestALinkAloneIsForgottenToo(t *testing.T) {
	visiting := newTab(newStore(false), tabWith("1\nDQ\n").shared())
	newTab(visiting.lasting, "").Forget()
	visiting.StorageChanged()
	same(t, "left", visiting.fragment+visiting.inputBox.text, "")
}

func TestForgetClaimsNoTabsThatItCannotReach(t *testing.T) {
	p := newTab(newStore(true), "")
	p.Forget()
	same(t, "it warns", p.hasNotice(StorageFailed), true)
}

func TestBareCardsDisplaceNoWorkOfAnotherTab(t *testing.T) {
	for name, act := range map[string]func(*tab){
		"left by an edit":  func(p *tab) { p.typeText(&p.inputBox, "CTCA") },
		"a click on Poker": func(p *tab) { p.paste(unended(deals(2, 1))[dealerLine:]); p.ChoosePuzzle("poker") },
	} {
		older := tabWith(deals(1, 1))
		newTab(older.lasting, "").paste("1\nH3\n")
		act(older)
		same(t, name, newTab(older.lasting, "").textsOf("poker"), "1\nH3\n|")
	}
}

package model

import (
	"fmt"
	"strings"
	"testing"

	"cardtable/app/internal/catalog"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/textbook"
)

func deals(seed uint64, size int) string {
	return puzzle.InputText(catalog.All.Default().Generate(seed, size))
}

func unended(input string) string { return strings.TrimSuffix(input, "#\n") }

var answer = textbook.Right("bridge")

func freshTab() *tab { return newTab(newStore(false), "") }

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %.400q, want %.400q", what, fmt.Sprint(got), fmt.Sprint(want))
	}
}

func says(t *testing.T, p *tab, words string) {
	t.Helper()
	if !strings.Contains(p.said(), words) {
		t.Errorf("the page says %q, want %q", p.said(), words)
	}
}

func TestAWholeInputReplacesAndAPartIsInserted(t *testing.T) {
	old, one := deals(1, 2), deals(2, 1)
	const firstLine, end = len("N\n"), 2*108 + len("#\n")
	for name, tc := range map[string]struct {
		old          string
		at           int
		pasted, want string
	}{
		"behind the #":        {old, end, one, one},
		"in the middle":       {old, 30, one, one},
		"damaged":             {old, 0, "X" + one[1:], "X" + one[1:]},
		"a deal behind the #": {old, end, unended(one), unended(one)},
		"a deal within one":   {old, 30, unended(one), unended(one)},
		"poker":               {old, 30, "1\nSA", "1\nSA"},
		"cards behind the #":  {old, end, "DQ\nH3\n", "DQ\nH3\n"},
		"poker twice":         {"1\nSA\n", 5, "2\nDQ\nH3\n", "2\nDQ\nH3\n"},
		"a statement":         {unended(old), end - 2, unended(one) + answer(one), unended(one) + answer(one)},
		"large":               {old, end, deals(3, 500), ""},

		"a further deal":   {old, end - 2, unended(one), unended(old) + one},
		"a deal in front":  {old, 0, unended(one), unended(one) + old},
		"a missing line":   {one[:firstLine] + one[firstLine+53:], firstLine, one[firstLine:][:53], one},
		"a card":           {"2\nSA\n", 5, "H3", "2\nSA\nH3"},
		"two cards":        {"3\nSA\n", 5, "H3\nDQ\n", "3\nSA\nH3\nDQ\n"},
		"cards for a deal": {one, 4, "CTCA", one[:4] + "CTCA" + one[4:]},
		"the #":            {unended(one), 108, "#\n", one},
	} {
		p := freshTab()
		p.Clear()
		p.paste(tc.old)
		p.GoTo(1)
		p.insert(&p.inputBox, tc.at, tc.pasted)
		same(t, name, p.settle().inputBox.text, tc.want)
		if tc.want == tc.pasted {
			same(t, name+": case on the table", p.View().Table.Index, 0)
		}
		p.Undo()
		same(t, name+", undone", p.inputBox.text, tc.old)
	}
}

func TestAnInsertionIsFoundWithoutTheBrowsersHelp(t *testing.T) {
	p := freshTab()
	p.typeText(&p.inputBox, p.inputBox.text+"1\nSA\n")
	same(t, "input", p.inputBox.text, "1\nSA\n")
}

func TestAPasteWhileLoadingReplacesTheSampleAndKeepsSavedWork(t *testing.T) {
	p := freshTab()
	sample := p.inputBox.text
	p.paste(deals(1, 1))
	p.reload()
	p.EditEarly(&Edit{sample, "1\nSA\n", ""}, &Edit{Before: "51"})
	same(t, "output", p.copiedOutput()+p.verdict(), "51\naccepted")
	p.Undo()
	p.Undo()
	same(t, "input", p.inputBox.text, deals(1, 1))
}

func TestAWholeOutputReplacesAndFurtherCasesAreInserted(t *testing.T) {
	p, output := freshTab(), answer(deals(1, 4))
	p.paste(deals(1, 4))
	p.pasteMine(output[:1135])
	p.pasteMine(output[:1135])
	p.pasteMine(output[1135:])
	same(t, "in two parts", p.verdict(), "exact")
	p.pasteMine(output)
	same(t, "twice", p.verdict(), "exact")

	p.ChooseSample("poker", 4)
	p.pasteMine("1")
	p.pasteMine("0")
	same(t, "a number", p.mineBox.text, "0")
}

func TestAnOutputBelongsToItsInput(t *testing.T) {
	p := freshTab()
	p.ChooseSample("poker", 0)
	p.pasteMine("51\n")
	p.ChooseSample("poker", 2)
	p.reload()
	same(t, "after another input", fmt.Sprint(p.verdict(), p.View().Mine.Aside), "true")
	p.paste("1 sa")
	same(t, "after the same, typed otherwise", p.verdict(), "exact")
	p.ChooseSample("poker", 2)
	p.CheckMineAnyway()
	same(t, "all the same", p.verdict(), "exact")

	p.Clear()
	same(t, "after Clear", p.mineBox.text, "51\n")
	p.pasteMine("49\n")
	p.ChooseSample("poker", 1)
	same(t, "given before its input", p.verdict(), "exact")
}

func TestNothingIsCancelledInSilence(t *testing.T) {
	p, input := freshTab(), deals(1, 3)
	p.OpenInput(file{"a.in", input})
	same(t, "while loading", p.View().Output.Solved, false)
	p.ChoosePuzzle("uva555")
	same(t, "after a format click", p.copiedOutput(), textbook.Right("uva555")(input))

	p.DownloadOutput()
	p.DownloadInput()
	p.DownloadPack("7")
	p.ChooseSample("poker", 0)
	same(t, "downloads", len(p.settle().files), 3)
	same(t, "input", p.files["a.in"], input)

	p.OpenInput(file{"b.in", input})
	p.typeText(&p.inputBox, "1\nS")
	says(t, p.settle(), "Cancelled before it was done: opening the file b.in")
	same(t, "typed", p.inputBox.text, "1\nS")
	p.Generate("5000", "1")
	p.Clear()
	says(t, p, "Cancelled before it was done: random input, seed 1")
}

func TestGenerator(t *testing.T) {
	p := freshTab()
	p.ChoosePuzzle("uva555")
	p.paste("1\nSA\n")
	p.OpenGenerator()
	same(t, "opens on", p.View().Generator.PuzzleID, "poker")
	same(t, "too many", p.Generate("53", ""), false)
	says(t, p, "from 1 to 52")
	p.Generate("", "")

	p.ChooseGeneratorPuzzle("uva555")
	for _, size := range []int{456, 12_000} {
		p.Generate(fmt.Sprint(size), "０715")
		p.reload()
		p.settle().CopyInput()
		same(t, "input", p.settle().clipboard, deals(715, size))
		says(t, p, "seed 715")
		p.OpenGenerator()
		same(t, "dialog", p.View().Generator.PuzzleID+p.View().Generator.Seed, "uva555０715")
	}
	p.Undo()
	same(t, "after three generations, Undo", p.inputBox.text, "1\nSA\n")
}

func TestChangingTheFormatDoesNotReadAgain(t *testing.T) {
	p, input := freshTab(), deals(1, 500)
	p.paste(input)
	p.settle().ChoosePuzzle("poj1786")
	same(t, "jobs", len(p.waiting), 0)
	same(t, "output", p.copiedOutput(), textbook.Right("poj1786")(input))
}

func TestALinkAndAReloadAgreeOnTheVerdict(t *testing.T) {
	for content, want := range map[string]string{"": "wrong", "\uFEFF51\n": "accepted", "\xff\xfe5\x001\x00\n\x00": "accepted", "51\r\n": "accepted"} {
		p := freshTab()
		p.paste("1\nSA\n")
		p.OpenMine(file{"a.out", content})
		same(t, "at first", p.verdict(), want)
		same(t, "by link", newTab(newStore(false), p.link()).verdict(), want)
		p.reload()
		same(t, "reloaded", p.verdict(), want)
	}
}

func TestLinksLeaveOwnWorkAlone(t *testing.T) {
	sender := freshTab()
	sender.paste("1\nSA\n")
	link, own := sender.link(), deals(1, 500)

	p := newTab(newStore(true), "")
	p.paste(own)
	p.settle().navigate(link[:20])
	says(t, p, "cut off or damaged")
	same(t, "after a refusal", p.fragment+p.copiedOutput(), answer(own))
	p.Dismiss(p.View().Notices[0].ID)
	p.navigate("top")
	same(t, "notices after #top", len(p.View().Notices), 1) // only that of the copy

	p.navigate(link + "&from=qq")
	says(t, p, "comes from a shared link. Your own input is kept until you reload")
	p.Clear()
	says(t, p, "that you have edited")
	p.RevertLink()
	p.navigate("top")
	same(t, "the link", p.fragment+" "+p.inputBox.text, link+" 1\nSA\n")
	p.navigate("")
	same(t, "back", p.copiedOutput(), answer(own))
}

func TestTabsKeepTheirOwnAndForgetTogether(t *testing.T) {
	first := freshTab()
	first.paste("1\nSA\n")
	second := newTab(first.lasting, "")
	second.paste("1\nH3\n")
	asleep := newTab(first.lasting, "")
	first.reload()
	same(t, "first and new tab", first.inputBox.text+asleep.inputBox.text, "1\nSA\n1\nH3\n")

	first.Forget()
	second.StorageChanged()
	asleep.reload()
	for _, p := range []*tab{first, second, asleep} {
		same(t, "left", fmt.Sprint(p.lasting.values, p.tabStore.values, p.View().Input.CanUndo, p.input.isOwn()), "map[] map[] false false")
	}
}

func TestVersion1Opens(t *testing.T) {
	lasting := newStore(false)
	lasting.values["cardtable"] = `{"version":1,"lang":"zh","input":"1\nSA\n","puzzle":"uva555","mine":"51\n"}`
	p := newTab(lasting, "")
	same(t, "verdict", p.verdict(), "exact")
	p.ChooseSample("bridge", 0)
	p = newTab(lasting, "")
	same(t, "language and format", string(p.View().Lang)+p.View().Output.PuzzleID, "zhuva555")

	const link = "v1.eJyrVsrMKygtUbJSerFv8tPWpTFFMXkmMXkugTF5HsYQ2iUkJk9JR6mgtKoqJxWosCA_O7UIKJCbmQfimlgApWsB9n0ZtA"
	p.navigate(link)
	same(t, "link", p.inputBox.text+p.mineBox.text+p.verdict(), "输入\n4\nDQ\nH3\nDQ\nDT\n48\nwrong")
	p.tabStore.values["cardtable"] = `{"version":1,"input":"1\nHA\n","link":"` + link + `"}`
	p.reload()
	same(t, "edited link", p.inputBox.text, "1\nHA\n")
}

func TestMessagesLeadToTheirPlaces(t *testing.T) {
	p, input := freshTab(), deals(1, 1000)
	const at = 700*108 + 2
	damaged := strings.ReplaceAll(input[:at]+input[at+2:at+4]+input[at+2:], "\n", "\r\n")
	p.OpenInput(file{"big.in", damaged})
	p.settle().ShowMessage(0, 1)
	same(t, "case", p.View().Table.Index, 700)
	same(t, "the other copy", p.inputBox.selected, input[at+2:at+4])
	says(t, p, "a part of the input")

	start := len(p.inputBox.before)
	p.typeText(&p.inputBox, p.inputBox.text[:start]+input[at:at+2]+p.inputBox.text[start+2:])
	same(t, "mended", p.copiedOutput(), answer(input))
}

func TestOtherInputsAndFormatsAreOneClickAway(t *testing.T) {
	p := freshTab()
	p.paste(deals(1, 1) + "Output\n" + textbook.Right("uva555")(deals(1, 1)) + "Input\n1\nSA\n")
	same(t, "offer", p.View().Output.Offer.ID, "uva555")
	p.ChoosePuzzle("uva555")
	same(t, "offer after", p.View().Output.Offer, nil)
	p.ChooseInput(2)
	p.reload()
	same(t, "second input", p.copiedOutput(), "51\n")
}

func TestNoticesGoWhenTheyStopBeingTrue(t *testing.T) {
	p := freshTab()
	link := p.link()
	p.navigate(link[:len(link)/2])
	same(t, "a cut link is named", strings.Contains(p.said(), "cut off"), true)
	p.navigate(link)
	same(t, "and still after the whole one", strings.Contains(p.said(), "cut off"), false)

	p.warn(copyFailed)
	p.copiedOutput()
	same(t, "copying has still failed", strings.Contains(p.said(), "failed"), false)
}

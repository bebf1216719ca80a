package model

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/persist"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/page/document"
	"cardtable/app/internal/textbook"
)

// A user acts at random in a few tabs, and knows what they gave to each.
type user struct {
	lasting *store
	tabs    []*usedTab
	*usedTab
	links []string
	seed  uint64
	// answers leads from each output that was given to the input that it answers.
	answers map[string]string
}

type usedTab struct {
	*tab
	given []string // and not yet said to be dropped
	// latest is the whole input that was given last, if nothing else has happened to the input since.
	latest string
}

var (
	losesNow      = regexp.MustCompile(`Cancelled before|cannot bring them back`)
	losesOnReload = regexp.MustCompile(`a reload will forget|until you reload|cannot bring them back`)
)

func (u *user) newInput(t *rapid.T) string {
	u.seed++
	switch rapid.IntRange(0, 40).Draw(t, "kind") {
	case 20:
		return deals(u.seed, persist.MaxText/108+1)
	case 1, 2, 3, 4, 5:
		return deals(u.seed, document.MaxBoxSize/108+1)
	case 6, 7, 8, 9, 10, 11, 12, 13:
		return puzzle.InputText(catalog.All.ByID("poker").Generate(u.seed, 20))
	}
	return deals(u.seed, 2)
}

func (u *user) give(input string) {
	u.given, u.latest = append(u.given, input), input
}

// newOutput is the right answer to the input on show, if there is one of a modest size.
func (u *user) newOutput(t *rapid.T) string {
	s := u.solution()
	if s == nil || s.Size() > 1000 {
		t.Skip()
	}
	u.seed++
	output := textbook.Right(s.Puzzle.ID)(puzzle.InputText(s)) + strings.Repeat("\n", int(u.seed))
	u.answers[output] = puzzle.InputText(s)
	u.given = append(u.given, output)
	return output
}

func (u *user) actions() map[string]func(*rapid.T) {
	changing := func(act func(*rapid.T)) func(*rapid.T) {
		return func(t *rapid.T) { act(t); u.latest = "" }
	}
	return map[string]func(*rapid.T){
		"": u.check,
		"paste": func(t *rapid.T) {
			input := u.newInput(t)
			u.insert(&u.inputBox, rapid.IntRange(0, len(u.inputBox.text)).Draw(t, "at"), input)
			u.give(input)
		},
		"open": func(t *rapid.T) {
			input := u.newInput(t)
			u.OpenInput(file{"a.in", input})
			u.give(input)
		},
		"paste output": func(t *rapid.T) { u.pasteOutput(u.newOutput(t)) },
		"open output":  func(t *rapid.T) { u.OpenOutput(file{"a.out", u.newOutput(t)}) },
		"wipe output":  func(*rapid.T) { u.typeText(&u.outputBox, "") },
		"wipe":         changing(func(*rapid.T) { u.typeText(&u.inputBox, "") }),
		"clear":        changing(func(*rapid.T) { u.Clear() }),
		"undo": changing(func(*rapid.T) {
			before := u.owed()
			u.Undo()
			u.given = slices.DeleteFunc(u.given, func(text string) bool { return slices.Contains(before, text) && !slices.Contains(u.owed(), text) })
		}),
		"redo": changing(func(*rapid.T) { u.Redo() }),
		"sample": changing(func(t *rapid.T) {
			u.ChooseSample(rapid.IntRange(0, 2).Draw(t, "index"))
		}),
		"generate": changing(func(t *rapid.T) {
			u.OpenGenerator()
			if !u.Generate(rapid.SampledFrom([]string{"3", "3100"}).Draw(t, "size"), "5") {
				t.Skip()
			}
		}),
		"format": func(t *rapid.T) { u.ChoosePuzzle(rapid.SampledFrom(u.reading.Puzzle.Puzzles).Draw(t, "format").ID) },
		"puzzle": changing(func(t *rapid.T) { u.ChoosePuzzle(rapid.SampledFrom(catalog.All.Puzzles()).Draw(t, "puzzle").ID) }),
		"walk":   func(t *rapid.T) { u.Seek(rapid.IntRange(0, 70).Draw(t, "step")) },
		"trace":  func(t *rapid.T) { u.lesson.Mode = Looking; u.ChooseSpot(puzzle.Position{Group: 1, Spot: 12}) },
		"edit on the table": changing(func(t *rapid.T) {
			u.UseTool(rapid.SampledFrom([]string{"dealer-W", "add-deal", "remove-deal", "remove-all"}).Draw(t, "tool"))
		}),
		"share": func(t *rapid.T) {
			if u.input.IsLarge() {
				t.Skip()
			}
			u.links = append(u.links, u.link())
		},
		"link":  changing(func(t *rapid.T) { u.navigate(rapid.SampledFrom(u.links).Draw(t, "link")) }),
		"leave": changing(func(*rapid.T) { u.LeaveLink() }),
		"job": func(t *rapid.T) {
			if len(u.waiting) == 0 {
				t.Skip()
			}
			u.runJob(rapid.IntRange(0, len(u.waiting)-1).Draw(t, "job"))
		},
		"reload": changing(func(*rapid.T) {
			warned := losesOnReload.MatchString(u.settle().said())
			u.forgive(losesNow.MatchString(u.said()))
			u.reload()
			if warned || losesOnReload.MatchString(u.said()) || strings.Contains(u.said(), "too large to keep") {
				u.given = slices.DeleteFunc(u.given, func(text string) bool { return u.visit != nil && text == string(u.visit.sent.input.Raw) })
				u.given = slices.DeleteFunc(u.given, func(text string) bool { return u.visit != nil && text == string(u.visit.sent.output.Raw) })
				u.forgive(true)
			}
		}),
		"switch": func(t *rapid.T) {
			if i := rapid.IntRange(0, 2).Draw(t, "tab"); i < len(u.tabs) {
				u.usedTab = u.tabs[i]
			} else {
				u.openTab()
			}
		},
	}
}

func (u *user) openTab() {
	u.usedTab = &usedTab{tab: newTab(u.lasting, "")}
	u.tabs = append(u.tabs, u.usedTab)
}

// owed returns the texts that are on show, or that Undo or leaving a link leads to.
// What has been undone is not among them, as the next change drops it.
func (u *user) owed() (texts []string) {
	works := slices.Concat(u.history.undo, []work{u.work})
	if u.visit != nil {
		works = append(works, u.visit.own)
	}
	for _, w := range works {
		texts = append(texts, string(w.input.Raw), string(w.output.Raw))
	}
	return texts
}

// forgive writes off what is gone, if the page has said so.
func (u *user) forgive(said bool) {
	if owed := u.owed(); said {
		u.given = slices.DeleteFunc(u.given, func(text string) bool { return !slices.Contains(owed, text) })
	}
}

func (u *user) check(t *rapid.T) {
	v := u.View()
	if v.Expected.Solved {
		shown := u.inputBox.text
		if !v.Input.InBox {
			shown = puzzle.InputText(u.solution())
		}
		if u.latest != "" && shown != u.latest {
			t.Fatalf("the input on show is\n%.300s\nbut the last given was\n%.300s", shown, u.latest)
		}
		if start := strings.Join(v.Expected.Cases, ""); len(shown) < 2*document.MaxBoxSize && !strings.HasPrefix(textbook.Right(v.Expected.PuzzleID)(shown), start) {
			t.Fatalf("the output\n%.300s\nis not that of\n%.300s", start, shown)
		}
		if v.Check.Report != nil && u.answers[string(u.output.Raw)] != shown {
			t.Fatalf("a verdict on\n%.300s\nwhich was not given for\n%.300s", u.output.Raw, shown)
		}
	} else if v.Check.Report != nil || len(v.Expected.Cases) > 0 {
		t.Fatal("an output or a verdict without an answer")
	}

	isLoading := u.jobs.loadInput.Running() || u.jobs.loadOutput.Running()
	if losesNow.MatchString(u.said()) && isLoading && len(u.given) > 0 {
		// What is on its way was given last, and is still owed.
		last := u.given[len(u.given)-1]
		u.forgive(true)
		u.given = append(u.given, last)
	} else {
		u.forgive(losesNow.MatchString(u.said()))
	}
	owed := u.owed()
	missing := slices.DeleteFunc(slices.Clone(u.given), func(text string) bool { return slices.Contains(owed, text) })
	for _, j := range []*job{u.jobs.loadInput, u.jobs.loadOutput} {
		if j.Running() && len(missing) > 0 {
			missing = missing[:len(missing)-1]
		}
	}
	if len(missing) > 0 {
		t.Fatalf("lost in silence: %.200q; the page says %q", missing[0], u.said())
	}
}

// Any output or verdict on show belongs to the input on show, and any text that
// was given and not undone is on show, or can be had back, or was said to be dropped.
func TestRandomUseLosesAndConfusesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		u := &user{
			lasting: newStore(rapid.IntRange(0, 4).Draw(t, "storage") == 4),
			links:   []string{"", "top", "v1.cut"}, answers: map[string]string{},
		}
		u.openTab()
		t.Repeat(u.actions())

		// What the history holds is really shown by pressing the buttons.
		u.forgive(losesNow.MatchString(u.settle().said()))
		u.LeaveLink()
		for more := true; more; u.Undo() {
			more = u.View().Input.CanUndo
			u.given = slices.DeleteFunc(u.given, func(text string) bool { return text == string(u.input.Raw) || text == string(u.output.Raw) })
		}
		if len(u.given) > 0 {
			t.Fatalf("Undo never showed %.200q", u.given[0])
		}
	})
}

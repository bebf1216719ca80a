package model

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/persist"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/page/document"
	"cardtable/app/internal/textbook"
)

// The two boxes, as indexes.
const (
	inputText = iota
	outputText
)

// texts are the input and the output of each puzzle.
type texts map[*puzzle.Family][2]string

func (t *tab) ownTexts() texts {
	all := texts{}
	for _, family := range catalog.All {
		w := t.ownWork(family)
		all[family] = [2]string{fmt.Sprint(w.input.Recipe, string(w.input.Raw)), string(w.output.Raw)}
	}
	return all
}

// A user acts at random in any number of tabs, and knows what they last put where.
type user struct {
	*tab
	tabs  []*tab
	links []string
	seed  uint64
	last  texts
	// answers leads from each output that was given to the input that it answers.
	answers map[string]string
}

func (u *user) put(family *puzzle.Family, box int, text string) {
	both := u.last[family]
	both[box] = text
	u.last[family] = both
}

func (u *user) newInput(t *rapid.T) (*puzzle.Family, string) {
	u.seed++
	p, size := catalog.All.Default(), 2
	switch rapid.IntRange(0, 9).Draw(t, "kind") {
	case 1, 3, 5, 7:
		p, size = catalog.All.ByID("poker"), 20
	case 8:
		size = document.MaxBoxSize/dealLength + 1
	}
	return p.Family, puzzle.InputText(p.Generate(u.seed, size))
}

// newOutput is the right answer to the input on show, if that is of a modest size.
func (u *user) newOutput(t *rapid.T) string {
	s := u.solution()
	if s == nil || s.Size() > 1000 {
		t.Skip()
	}
	u.seed++
	output := textbook.Right(s.Puzzle.ID)(puzzle.InputText(s)) + strings.Repeat("\n", int(u.seed))
	u.answers[output] = puzzle.InputText(s)
	return output
}

// editing is for an action that changes a text of the user's own, unless it is done on a link or in a test.
func (u *user) editing(act func(*rapid.T)) func(*rapid.T) {
	return func(t *rapid.T) {
		before, wasOverlaid := u.ownTexts(), u.desk != u.own
		act(t)
		if wasOverlaid && u.desk != u.own {
			return
		}
		for family, both := range u.ownTexts() {
			for box, text := range both {
				if text != before[family][box] {
					u.put(family, box, text)
				}
			}
		}
	}
}

// edits are the actions by which a user puts a text somewhere.
func (u *user) edits() map[string]func(*rapid.T) {
	return map[string]func(*rapid.T){
		"open": func(t *rapid.T) {
			_, input := u.newInput(t)
			u.OpenInput(file{"a.in", input})
		},
		"job": func(t *rapid.T) {
			if len(u.waiting) == 0 {
				t.Skip()
			}
			u.runJob(rapid.IntRange(0, len(u.waiting)-1).Draw(t, "job"))
		},
		"paste output": func(t *rapid.T) { u.pasteOver(&u.outputBox, 0, len(u.outputBox.text), u.newOutput(t)) },
		"open output":  func(t *rapid.T) { u.OpenOutput(file{"a.out", u.newOutput(t)}) },
		"type": func(*rapid.T) {
			u.seed++
			u.typeText(&u.inputBox, u.inputBox.text+strings.Repeat(" ", int(u.seed)))
		},
		"undo": func(*rapid.T) { u.Undo() },
		"redo": func(*rapid.T) { u.Redo() },
	}
}

// giving is for an action that gives the puzzle on show a text, which may be the one that this tab has already.
func (u *user) giving(box int, act func(*rapid.T)) func(*rapid.T) {
	return func(t *rapid.T) {
		act(t)
		if u.desk == u.own {
			u.put(u.puzzle.Family, box, u.ownTexts()[u.puzzle.Family][box])
		}
	}
}

func (u *user) actions() map[string]func(*rapid.T) {
	actions := map[string]func(*rapid.T){
		"": u.check,
		"paste": func(t *rapid.T) {
			family, input := u.newInput(t)
			u.editing(func(*rapid.T) { u.settle() })(t)
			u.insert(&u.inputBox, rapid.IntRange(0, len(u.inputBox.text)).Draw(t, "at"), input)
			u.settle()
			u.put(family, inputText, fmt.Sprint(persist.Recipe{}, input))
		},
		"clear":        u.giving(inputText, func(*rapid.T) { u.Clear() }),
		"clear output": u.giving(outputText, func(*rapid.T) { u.RemoveOutput() }),
		"sample":       u.giving(inputText, func(t *rapid.T) { u.ChooseSample(rapid.IntRange(0, 2).Draw(t, "index")) }),
		"generate": u.giving(inputText, func(t *rapid.T) {
			u.OpenGenerator()
			if !u.Generate(rapid.SampledFrom([]string{"3", "3100"}).Draw(t, "size"), "5") {
				t.Skip()
			}
		}),

		// None of these puts a text anywhere.
		"puzzle":  func(t *rapid.T) { u.ChoosePuzzle(rapid.SampledFrom(catalog.All.Puzzles()).Draw(t, "puzzle").ID) },
		"move":    func(t *rapid.T) { u.GoTo(rapid.IntRange(0, 2).Draw(t, "deal")) },
		"walk":    func(t *rapid.T) { u.Seek(rapid.IntRange(0, 70).Draw(t, "step")) },
		"test":    func(*rapid.T) { u.StartQuiz() },
		"answer":  func(*rapid.T) { u.AnswerQuiz() },
		"nothing": func(*rapid.T) { u.AnswerQuizWithNothing() },
		"resume":  func(*rapid.T) { u.ResumeQuiz() },
		"end":     func(*rapid.T) { u.StopQuiz() },
		"share": func(t *rapid.T) {
			if u.input.IsLarge() || len(u.waiting) > 0 {
				t.Skip()
			}
			u.links = append(u.links, u.shared())
		},
		"link":   func(t *rapid.T) { u.navigate(rapid.SampledFrom(u.links).Draw(t, "link")) },
		"revert": func(*rapid.T) { u.RevertLink() },
		"leave": func(t *rapid.T) {
			wasOpen := u.fragment != ""
			u.LeaveLink()
			if wasOpen && u.ownTexts()[u.puzzle.Family] != u.last[u.puzzle.Family] {
				t.Fatalf("behind the link is %.200q, and not the latest", u.texts())
			}
		},
		"reload": func(*rapid.T) { u.reload() },
		"new tab": func(t *rapid.T) {
			u.tab = newTab(u.lasting, rapid.SampledFrom(u.links).Draw(t, "link"))
			u.tabs = append(u.tabs, u.tab)
		},
		"other tab": func(t *rapid.T) { u.tab = rapid.SampledFrom(u.tabs).Draw(t, "tab") },
	}
	for name, edit := range u.edits() {
		actions[name] = u.editing(edit)
	}
	return actions
}

func (u *user) check(t *rapid.T) {
	// The new tab has a copy of the store, so that looking changes nothing.
	opened := newTab(&store{values: maps.Clone(u.lasting.values)}, "").ownTexts()
	for family, want := range u.last {
		if opened[family] != want {
			t.Fatalf("for %s a new tab has\n%.200q\nbut the user last put\n%.200q", family.Stem, opened[family], want)
		}
	}

	v := u.View()
	if !v.Expected.Solved {
		if v.Check.Report != nil || len(v.Expected.Cases) > 0 {
			t.Fatal("an output or a verdict without an answer")
		}
		return
	}
	shown := puzzle.InputText(u.solution())
	if v.Input.InBox && strings.TrimSpace(u.inputBox.text) != strings.TrimSpace(shown) {
		t.Fatalf("the box holds\n%.300s\nbut the answer is for\n%.300s", u.inputBox.text, shown)
	}
	start := strings.Join(v.Expected.Cases, "")
	if v.Input.InBox && !strings.HasPrefix(textbook.Right(v.Expected.PuzzleID)(shown), start) {
		t.Fatalf("the output\n%.300s\nis not that of\n%.300s", start, shown)
	}
	if v.Check.Report != nil && len(u.output.Raw) > 0 && u.answers[string(u.output.Raw)] != shown {
		t.Fatalf("a verdict on\n%.300s\nwhich was not given for\n%.300s", u.output.Raw, shown)
	}
}

// After any sequence of actions in any number of tabs, a new tab has, for each puzzle, the
// last text that the user put there. And any output or verdict on show belongs to the input on show.
func TestRandomUseLosesAndConfusesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		first := freshTab()
		u := &user{tab: first, tabs: []*tab{first}, last: first.ownTexts(), links: []string{"", "top", "v1.cut"}, answers: map[string]string{}}
		t.Repeat(u.actions())
	})
}

package model

import (
	"cmp"
	"slices"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/judge"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/text"
)

// A View is all that the page shows, as small and plain data.
type View struct {
	Lang      i18n.Lang
	Link      LinkView
	Input     InputView
	Output    OutputView
	Table     TableView
	Lesson    LessonView
	Mine      MineView
	Rules     []Topic
	Generator GeneratorView
	Notices   []Notice
	// Busy is a copy or a download under way.
	Busy Busy
}

// View returns what the page shows now.
func (m *Model) View() View {
	v := View{
		Lang: m.lang, Link: m.linkView(), Input: m.inputView(), Output: m.outputView(), Table: m.tableView(),
		Mine: m.mineView(), Generator: m.generatorView(), Notices: m.notices.shown, Busy: m.jobs.copy.busy(),
	}
	for _, family := range m.catalog {
		v.Rules = append(v.Rules, Topic{family.Name, family.Rules})
	}
	v.Lesson = m.lessonView()
	if scene := v.Lesson.Scene; scene != nil {
		v.Table.Board, v.Table.Focus, v.Table.Moves, v.Output.Lit = &scene.Board, scene.Focus, scene.Moves, scene.Output
		v.Table.Compared = scene.Compared
	}
	if v.Table.Mode, v.Table.Step = v.Lesson.Mode, v.Lesson.Step; v.Lesson.Mode == Walking {
		v.Table.Difference = puzzle.Place{} // its spot is in the sorted hand
	}
	if len(m.jobs.downloads) > 0 {
		v.Busy = m.jobs.downloads[0].Busy
	}
	return v
}

// A Topic is a paragraph of the help.
type Topic struct{ Title, Text i18n.Text }

// A LinkView says whose work is on show. The zero value is the user's own.
type LinkView struct {
	Banner i18n.Phrase
	Edited bool
}

func (m *Model) linkView() LinkView {
	if m.visit == nil {
		return LinkView{}
	}
	whose, own := fromLink, ownIsKept
	if m.isLinkEdited() {
		whose = fromEditedLink
	}
	if m.visit.ownUnsaved != nil {
		own = ownIsKeptUntilReload
	}
	return LinkView{twoSentences.With(whose, own), m.isLinkEdited()}
}

// An Option is something to choose, and its name.
type Option struct {
	ID    string
	Title i18n.Phrase
}

// A SampleGroup is one family's samples.
type SampleGroup struct {
	Stem    string
	Name    i18n.Text
	Samples []i18n.Text
}

// An InputView is what stands round the input's box.
type InputView struct {
	// InBox is set unless the box is empty for an input that it cannot show.
	InBox            bool
	Caption, Unsaved i18n.Phrase
	Diagnostics      []text.Diagnostic
	Solved           bool
	// Inputs is where each input in the text starts, if there are several, and
	// Choice the one that was read, from 1.
	Inputs           []text.Position
	Choice           int
	CanUndo, CanRedo bool
	Samples          []SampleGroup
}

func (m *Model) inputView() InputView {
	v := InputView{
		InBox: m.input.isInBox() || m.window != nil, Unsaved: m.unsaved, Solved: m.solution() != nil,
		CanUndo: len(m.history.undo) > 0, CanRedo: len(m.history.redo) > 0,
	}
	var amount i18n.Phrase
	if s := m.solution(); s != nil {
		amount = s.Puzzle.Amount.With(s.Size())
	}
	if v.Caption = m.input.caption(amount); m.window != nil {
		v.Caption = partOfInput.With(m.window.firstLine)
	}
	if r := m.reading; !r.Blank && m.jobs.loadInput == nil {
		v.Diagnostics, v.Choice = r.Diagnostics, r.Choice
		for _, input := range r.Inputs {
			v.Inputs = append(v.Inputs, input.From)
		}
	}
	if len(v.Inputs) == 1 {
		v.Inputs = nil
	}
	for _, family := range m.catalog {
		group := SampleGroup{Stem: family.Stem, Name: family.Name}
		for _, sample := range family.Samples {
			group.Samples = append(group.Samples, sample.Name)
		}
		v.Samples = append(v.Samples, group)
	}
	return v
}

// casesInView bounds the output in the DOM, which lays out text slowly.
const casesInView = 20

// An OutputView is the expected output.
type OutputView struct {
	PuzzleID string
	Puzzles  []Option
	// Offer is the format of the sample output that came with the input, if it is another.
	Offer  *Option
	Solved bool
	// Brief is set if the puzzle's inputs have one case only.
	Brief bool
	// Cases is the output of the cases in view, and Current an index into it.
	Cases   []string
	Current int
	// Lit is what the lesson speaks of in the current case.
	Lit     []puzzle.ByteRange
	Caption i18n.Phrase
}

func options(puzzles []*puzzle.Puzzle) (list []Option) {
	for _, p := range puzzles {
		list = append(list, Option{p.ID, p.Title})
	}
	return list
}

func (m *Model) outputView() OutputView {
	p, s := m.reading.Puzzle, m.solution()
	v := OutputView{PuzzleID: p.ID, Puzzles: options(m.catalog.Puzzles()), Solved: s != nil, Brief: p.CaseName == i18n.Text{}}
	if s == nil {
		return v
	}
	if ids := m.reading.PrintedBy; !slices.Contains(ids, p.ID) {
		if i := slices.IndexFunc(v.Puzzles, func(o Option) bool { return slices.Contains(ids, o.ID) }); i >= 0 {
			v.Offer = &v.Puzzles[i]
		}
	}
	first := m.current - m.current%casesInView
	end := min(first+casesInView, s.Cases())
	var buffer []byte
	for index := first; index < end; index++ {
		buffer = s.AppendOutput(buffer[:0], index)
		v.Cases = append(v.Cases, string(buffer))
	}
	if v.Current = m.current - first; s.Cases() > casesInView {
		v.Caption = partOfOutput.With(first+1, end, p.Amount.With(s.Cases()), i18n.Bytes(s.OutputSize()))
	}
	return v
}

// A TableView is the board of one case, or the reason that there is none.
type TableView struct {
	Board       *puzzle.Board
	Placeholder i18n.Phrase
	Busy        Busy

	// CaseName is empty if there is no moving between cases.
	CaseName     i18n.Text
	Index, Count int
	// Difference is where the user's output first differs, if that is in this case.
	Difference puzzle.Place
	Verdict    judge.Verdict

	CanWalk, CanEdit, CanCompare bool
	Mode                         Mode
	// Focus, Moves and Compared are those of the lesson's scene at Step.
	Step     int
	Focus    []puzzle.Position
	Moves    []puzzle.Move
	Compared []puzzle.ComparedGroup
}

func (m *Model) tableView() TableView {
	v := TableView{Busy: cmp.Or(m.jobs.loadInput.busy(), m.jobs.read.busy())}
	switch s := m.solution(); {
	case m.reading.Blank:
		v.Placeholder = emptyTable
	case s == nil:
		v.Placeholder = brokenTable
	case s.Cases() == 0:
		v.Placeholder = noCases.With(s.Puzzle.Amount.With(0))
	default:
		v.Board, v.Index, v.Count, v.CanWalk, v.CanEdit = new(s.Board(m.current)), m.current, s.Cases(), m.teacher() != nil, m.editor() != nil
		if v.CanCompare = m.canCompare(); v.Count > 1 {
			v.CaseName = s.Puzzle.CaseName
		}
		if r := m.report; r != nil && !r.Passed && r.Difference != nil && r.Difference.Case == m.current+1 {
			v.Difference, v.Verdict = r.Difference.Place, r.Verdict
		}
	}
	return v
}

// A MineView is what stands round the box of the user's own output.
type MineView struct {
	Present, InBox bool
	// Aside is set if the output was given for another input, and so has no report.
	Aside   bool
	Caption i18n.Phrase
	Busy    Busy
	Report  *judge.Report
	Quiz    QuizView
}

func (m *Model) mineView() MineView {
	v := MineView{
		Present: !m.mine.isAbsent(), InBox: m.mine.isInBox(), Caption: m.mine.caption(nil),
		Busy: cmp.Or(m.jobs.loadMine.busy(), m.jobs.check.busy()),
	}
	switch isReading := m.jobs.loadInput != nil || m.jobs.read != nil; {
	case m.jobs.loadMine != nil || !v.Present || isReading:
	case m.solution() == nil:
		v.Caption = needsInput
	case m.isMineAside():
		v.Aside = true
	case m.report != nil:
		if v.Report = m.report; m.report.Verdict == judge.Exact && m.mine.origin == typed {
			v.Caption = boxesDropCRs
		}
	}
	v.Quiz, v.Report = m.quizView(v.Report)
	return v
}

// A GeneratorView is the dialog that makes random input and test packs.
type GeneratorView struct {
	Puzzles     []Option
	PuzzleID    string
	Largest     i18n.Phrase
	DefaultSize int
	Seed        string
	Problem     i18n.Phrase
}

func (m *Model) generatorView() GeneratorView {
	g := m.generator
	return GeneratorView{options(m.catalog.Puzzles()), g.puzzle.ID, g.puzzle.Amount.With(g.puzzle.MaxSize), g.puzzle.DefaultSize, g.seed, g.problem}
}

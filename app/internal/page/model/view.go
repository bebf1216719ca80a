package model

import (
	"cmp"
	"slices"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/text"
	"cardtable/app/internal/page/document"
)

// A View is all that the page shows, as small and plain data.
type View struct {
	Lang      i18n.Lang
	Families  []FamilyView
	Link      LinkView
	Input     InputView
	Expected  ExpectedView
	Table     TableView
	Lesson    LessonView
	Check     CheckView
	Generator Generator
	// Samples are those of the puzzle on the page.
	Samples []puzzle.Sample
	Notices []Notice
	// Busy is a copy or a download under way.
	Busy JobStatus
}

// View returns what the page shows now.
func (m *Model) View() View {
	v := View{
		Lang: m.lang, Link: m.linkView(), Input: m.inputView(), Lesson: m.lessonView(), Check: m.checkView(),
		Generator: m.generator, Samples: m.puzzle.Samples, Notices: m.notices.shown, Busy: m.jobs.copy.Status(),
	}
	v.Expected, v.Table = m.expectedView(v.Lesson), m.tableView(v.Lesson)
	for _, family := range m.catalog {
		v.Families = append(v.Families, FamilyView{family, m.formatOf(family).ID, family == m.puzzle.Family})
	}
	for _, download := range m.jobs.downloads {
		v.Busy = cmp.Or(v.Busy, download.Status())
	}
	return v
}

// A FamilyView is what the user knows as one puzzle, whatever its formats.
type FamilyView struct {
	*puzzle.Family
	// PuzzleID is the puzzle that choosing the family leads to.
	PuzzleID string
	Chosen   bool
}

var (
	fromLink       = i18n.Text{EN: "This case comes from a shared link.", ZH: "正在查看别人分享的内容。"}
	fromEditedLink = i18n.Text{
		EN: "You have changed this shared link. The changes last only as long as this tab.",
		ZH: "你修改了别人分享的内容。关闭这个标签页后，这些修改不会保留。",
	}
	fromReport = i18n.Text{EN: "This is the failing case from a report.", ZH: "这是报告里那份出错的数据。"}
)

// A LinkView says whose work is on show. The zero value is the user's own.
type LinkView struct {
	// ID tells one link from another.
	ID     string
	Banner i18n.Phrase
	Edited bool
	// HasOwn is set if work of the user's own waits behind the link.
	HasOwn bool
}

func (m *Model) linkView() LinkView {
	if m.link == nil {
		return LinkView{}
	}
	v := LinkView{ID: m.link.fragment, Banner: fromLink, Edited: m.isLinkEdited(), HasOwn: m.own.isOwn()}
	if v.Edited {
		v.Banner = fromEditedLink
	} else if m.link.sent.Reported {
		v.Banner = fromReport
	}
	return v
}

var partOfInput = i18n.Text{
	EN: "The box shows a part of the input, from line {0}. What you change here changes the whole.",
	ZH: "框里只显示输入的一部分（从第 {0} 行起）。在这里修改，整份输入会跟着改。",
}

// An InputView is what stands round the input's box.
type InputView struct {
	// InBox is set unless the box is empty for an input that it cannot show.
	InBox            bool
	Caption, Unsaved i18n.Phrase
	Diagnostics      []text.Diagnostic
	Solved           bool
	// Inputs is where each input in the text stands, if there are several, and
	// Choice the one that was read, from 1.
	Inputs           []text.Range
	Choice           int
	CanUndo, CanRedo bool
}

func (m *Model) inputView() InputView {
	v := InputView{
		InBox: m.input.IsInBox() || m.window != nil, Unsaved: m.whyUnsaved(), Solved: m.solution() != nil,
		CanUndo: len(m.history.undo) > 0, CanRedo: len(m.history.redo) > 0,
	}
	switch s := m.solution(); {
	case m.window != nil:
		v.Caption = partOfInput.With(m.window.FirstLine)
	case s != nil:
		v.Caption = m.input.Caption(s.Puzzle.Amount.With(s.Size()))
	default:
		v.Caption = m.input.Caption(nil)
	}
	if m.reading.Blank || m.jobs.loadInput.Running() {
		return v
	}
	v.Diagnostics, v.Choice = m.reading.Diagnostics, m.reading.Choice
	if len(m.reading.Inputs) > 1 {
		v.Inputs = m.reading.Inputs
	}
	return v
}

// casesInView bounds the output in the DOM, which lays out text slowly.
const casesInView = 20

var partOfOutput = i18n.Text{
	EN: "Showing {0}–{1} of {2}. Copy and Download give all {3}.",
	ZH: "共 {2}，这里显示第 {0}–{1} 组。复制和下载得到的是全部输出（{3}）。",
}

// An ExpectedView is the expected output.
type ExpectedView struct {
	PuzzleID string
	Formats  []*puzzle.Puzzle
	// Offer is the format of the sample output that came with the input, if it is another.
	Offer  *puzzle.Puzzle
	Solved bool
	// Brief is set if the puzzle's answer is one line.
	Brief bool
	// Cases is the output of the cases in view, and Current an index into it.
	Cases   []string
	Current int
	// First is the number of cases before those in view.
	First int
	// Highlights are what the lesson speaks of in the current case.
	Highlights []puzzle.ByteRange
	Caption    i18n.Phrase
}

func (m *Model) expectedView(taught LessonView) ExpectedView {
	p, s := m.puzzle, m.solution()
	v := ExpectedView{PuzzleID: p.ID, Formats: p.Puzzles, Solved: s != nil, Brief: isOneLine(p)}
	if s == nil {
		return v
	}
	if printedBy := m.reading.PrintedBy; len(printedBy) > 0 && !slices.Contains(printedBy, p.ID) {
		v.Offer = m.catalog.ByID(printedBy[0])
	}
	v.Current = m.current % casesInView
	v.First = m.current - v.Current
	end := min(v.First+casesInView, s.Cases())
	var buffer []byte
	for index := v.First; index < end; index++ {
		buffer = s.AppendOutput(buffer[:0], index)
		v.Cases = append(v.Cases, string(buffer))
	}
	if s.Cases() > casesInView {
		v.Caption = partOfOutput.With(v.First+1, end, p.Amount.With(s.Cases()), i18n.Bytes(s.OutputSize()))
	}
	if taught.Scene != nil {
		v.Highlights = taught.Scene.Output
	}
	return v
}

var (
	emptyTable  = i18n.Text{EN: "Paste an input or pick a sample, and the cards appear here.", ZH: "粘贴输入或选择一个样例，牌就会出现在这里。"}
	brokenTable = i18n.Text{EN: "The input has an error. Click its message to see where.", ZH: "输入有错误。点击错误信息，就能看到错在哪里。"}
	noCases     = i18n.Text{EN: "This input has {0}, so the output is empty.", ZH: "这份输入里有 {0}，所以输出是空的。"}
)

// A TableView is the board of one case, or the reason that there is none.
type TableView struct {
	// Scene is only a board unless there is a lesson, and empty if there is a Placeholder.
	puzzle.Scene
	Placeholder i18n.Phrase
	Busy        JobStatus

	// CaseName is empty if there is no moving between cases.
	CaseName     i18n.Text
	Index, Count int
	// Difference is where the user's output first differs, if that is in this case.
	Difference finding.Place
	Verdict    judge.Verdict

	CanWalk, CanEdit, CanCompare bool
	Mode                         Mode
	Step                         int // of a walk-through
}

func (m *Model) tableView(taught LessonView) TableView {
	v, s := TableView{Busy: cmp.Or(m.jobs.loadInput.Status(), m.jobs.read.Status())}, m.solution()
	switch {
	case m.reading.Blank:
		v.Placeholder = emptyTable
	case s == nil:
		v.Placeholder = brokenTable
	case s.Cases() == 0:
		v.Placeholder = noCases.With(s.Puzzle.Amount.With(0))
	}
	if v.Placeholder != nil {
		return v
	}
	v.Index, v.Count, v.Mode, v.Step = m.current, s.Cases(), taught.Mode, taught.Step
	v.CanWalk, v.CanEdit, v.CanCompare = m.teacher() != nil, m.editor() != nil, m.comparison() != nil
	if v.Count > 1 {
		v.CaseName = s.Puzzle.CaseName
	}
	if taught.Scene != nil {
		v.Scene = *taught.Scene
	} else {
		v.Board = s.Board(m.current)
	}
	// A difference has its spot in the sorted hand, which a walk-through does not show at first.
	if d := failingDifference(m.reportOnShow()); d != nil && d.Case == m.current+1 && v.Mode != Walking {
		v.Difference, v.Verdict = d.Place, m.report.Verdict
	}
	return v
}

var (
	causeIsInReport = i18n.Text{EN: "For the cause, see the report.", ZH: "原因请看报告。"}
	needsInput      = i18n.Text{EN: "Your output is checked once the input can be read.", ZH: "先把输入填好，才能对比你的输出。"}
	boxesDropCRs    = i18n.Text{
		EN: "A text box turns CRLF into LF. Open the file to check its exact bytes.",
		ZH: "粘贴时 CRLF 换行会变成 LF。想连换行符一起对比，请点“更多 → 打开我的输出文件”。",
	}
)

// A CheckView is what stands round the box of the user's own output.
type CheckView struct {
	Present, InBox bool
	// Detached is set if the output was given for another input, and so has no report.
	Detached bool
	Caption  i18n.Phrase
	Busy     JobStatus
	Report   *judge.Report
	// Advice is what to do next, or nil.
	Advice i18n.Phrase
	// OtherPuzzle names the puzzle that the output seems to be for, or is nil.
	OtherPuzzle i18n.Phrase
	Quiz        QuizView
}

func (m *Model) checkView() CheckView {
	v := CheckView{
		Present: !m.output.IsAbsent(), InBox: m.output.IsInBox(), Caption: m.output.Caption(nil),
		Busy: cmp.Or(m.jobs.loadOutput.Status(), m.jobs.check.Status()), Quiz: m.quizView(),
	}
	switch r := m.reportOnShow(); {
	case m.jobs.loadOutput.Running() || !v.Present || m.isReading():
	case m.solution() == nil:
		v.Caption = needsInput
	case m.isOutputDetached():
		v.Detached = true
	case r != nil && m.output.Origin == document.Reported:
		v.Report, v.Advice = withFindings(*r, finding.Findings{}), causeIsInReport
	case r != nil && m.awaitsPause:
		v.Report = r
	case r != nil:
		v.Report, v.Advice = r, r.Advice()
		mayHaveLostCRs := r.Verdict == judge.Exact && m.output.Origin == document.Typed
		if mayHaveLostCRs && v.Quiz.Stage == NoQuiz {
			v.Caption = boxesDropCRs
		}
	}
	if r := m.report; r != nil && r.OtherFamily != nil {
		v.OtherPuzzle = r.OtherFamily.Name
	}
	return v
}

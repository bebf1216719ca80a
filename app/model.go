package app

import (
	"cardtable/app/internal/browser"
	"cardtable/app/internal/catalog"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/judge"
	"cardtable/app/internal/progress"
	"cardtable/app/internal/puzzle"
)

const (
	inputBox browser.Field = "input"
	mineBox  browser.Field = "mine"
)

var (
	readingInput   = i18n.Text{EN: "Reading the input…", ZH: "正在读取输入…"}
	checkingOutput = i18n.Text{EN: "Checking your output…", ZH: "正在对比你的输出…"}
)

// A model is the page's state. Only go-app's own goroutine touches it; others
// go through dispatch.
type model struct {
	// dispatch runs a function on that goroutine, and then redraws the page.
	dispatch func(func())
	live     bool

	lang       i18n.Lang
	langChosen bool
	format     *puzzle.Puzzle // the last one chosen

	input, mine document
	untouched   bool // the input is still the opening sample

	// reading has no solution, and report is nil, while either is out of date.
	reading catalog.Reading
	report  *judge.Report
	current int // the case on the table

	inputJob, mineJob, checkJob, copyJob, downloadJob jobSlot

	notice      notice
	noticeCount int
	link        string      // the fragment of the share link being visited
	unsaved     i18n.Phrase // why a reload would lose something, or nil
}

func newModel(lang i18n.Lang) *model {
	m := &model{lang: lang, format: catalog.All.Default()}
	m.input, m.untouched = openingSample(), true
	m.solve()
	return m
}

func openingSample() document { return typed(puzzle.InputText(catalog.All.Default().Samples[0].Input)) }

// showsOpeningSample reports whether the page still is as newModel left it.
func (m *model) showsOpeningSample() bool {
	return m.untouched && m.format == catalog.All.Default() && m.mine.isAbsent() && m.notice.Text == nil
}

// solve brings all that depends on the input up to date.
func (m *model) solve() {
	raw, options := m.input.raw, catalog.Options{Preferred: m.format}
	m.dropResults()
	m.work(&m.inputJob, readingInput, m.input.held, func(progress progress.Func) func() {
		reading, _ := catalog.All.ReadWithProgress(raw, options, progress)
		return func() {
			m.reading = reading
			m.goTo(m.current)
			m.check()
		}
	})
}

// dropResults leaves nothing of the last input to be seen or copied.
func (m *model) dropResults() {
	m.reading = catalog.Reading{Puzzle: m.format}
	m.check()
	m.copyJob.cancel()
}

// check brings the report on the user's output up to date.
func (m *model) check() {
	m.report = nil
	m.checkJob.cancel()
	solution, mine := m.reading.Solution, m.mine
	if solution == nil || mine.isAbsent() {
		return
	}
	m.work(&m.checkJob, checkingOutput, m.input.held || mine.held, func(progress progress.Func) func() {
		report, err := judge.Check(solution, mine.open(), judge.Options{Progress: progress})
		return func() {
			if err != nil {
				m.warn(cannotOpen.With(mine.origin, err))
				return
			}
			m.report = report
			m.goToDifference()
		}
	})
}

// goTo puts a case on the table, or the nearest that there is.
func (m *model) goTo(index int) {
	if s := m.reading.Solution; s != nil {
		m.current = max(0, min(index, s.Cases()-1))
	}
}

func (m *model) goToDifference() {
	if r := m.report; r != nil && r.Difference != nil && r.Difference.Case > 0 && !r.Passed {
		m.goTo(r.Difference.Case - 1)
	}
}

// prefer remembers a format, and reports whether that is a change. A puzzle
// without siblings is no choice, and must not displace an earlier one.
func (m *model) prefer(p *puzzle.Puzzle) bool {
	if p == nil || p == m.format || len(p.Puzzles) == 1 {
		return false
	}
	m.format = p
	return true
}

func (m *model) chooseFormat(p *puzzle.Puzzle) {
	if m.prefer(p) {
		m.solve()
		m.save()
	}
}

func (m *model) switchLanguage() {
	if m.langChosen = true; m.lang == i18n.Chinese {
		m.lang = i18n.English
	} else {
		m.lang = i18n.Chinese
	}
	m.applyLanguage()
	m.saveLanguage()
}

func (m *model) applyLanguage() {
	browser.SetRootAttribute("lang", languageTag.In(m.lang))
	browser.SetTitle("Cardtable · " + tagline.In(m.lang))
}

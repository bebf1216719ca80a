package model

import (
	"strings"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/judge"
	"cardtable/app/internal/persist"
	"cardtable/app/internal/progress"
	"cardtable/app/internal/text"
)

var checkingOutput = i18n.Text{EN: "Checking your output…", ZH: "正在对比你的输出…"}

// noInput is what an output was given for if that input was never read.
const noInput = "none"

// orphanMine keeps an output that is still waiting for its input from taking another's.
func (m *Model) orphanMine() {
	if !m.mine.isAbsent() && m.mineFor == "" {
		m.mineFor = noInput
	}
	m.cancel(&m.jobs.loadMine)
}

// isMineAside reports whether the user's output was given for another input.
func (m *Model) isMineAside() bool {
	return !m.mine.isAbsent() && m.mineFor != "" && m.mineFor != m.digest
}

// CheckMineAnyway takes the user's output for one of the input on show.
func (m *Model) CheckMineAnyway() { m.setMine(m.mine) }

// RemoveMine empties the box of the user's output.
func (m *Model) RemoveMine() { m.replaceMine(document{}) }

// EditMine takes what the user has just typed or pasted as their output.
func (m *Model) EditMine(edit Edit) {
	old := m.mine.boxText()
	if edit = edit.against(old); m.isWholeOutput(edit) {
		m.replaceMine(typedDocument(edit.Inserted))
		return
	}
	if edit.Inserted != "" || edit.discards(old) || !m.mine.isInBox() || m.mine.origin == opened {
		m.remember()
	}
	edited := typedDocument(edit.Text())
	if !edited.isInBox() {
		m.host.MineBox.Show("")
	}
	m.setMine(edited)
}

// isWholeOutput reports whether an insertion is an output of its own, and not
// a line or further cases for the one in the box.
func (m *Model) isWholeOutput(edit Edit) bool {
	kept, s := edit.Before+edit.After, m.solution()
	switch {
	case strings.TrimSpace(edit.Inserted) == "":
		return false
	case edit.replacesAll() || s == nil || s.Cases() == 0 || m.isMineAside():
		return true
	}
	perCase, pasted := text.CountFilledLines(string(s.AppendOutput(nil, 0))), text.CountFilledLines(edit.Inserted)
	isRepeated := strings.HasPrefix(strings.TrimSpace(kept), strings.TrimSpace(edit.Inserted))
	return pasted >= perCase*s.Cases() || 2*pasted >= perCase && (isRepeated || text.CountFilledLines(kept)+pasted > perCase*s.Cases())
}

// OpenMine puts a file in place of the user's output.
func (m *Model) OpenMine(file File) { m.loadMine(file, m.replaceMine) }

// PasteMine is [Model.EditMine] for a paste that is too large for the box, and has not entered it.
func (m *Model) PasteMine(before string, pasted File, after string) {
	m.loadMine(pasted, func(d document) {
		if d.file != nil {
			m.replaceMine(d)
		} else {
			m.EditMine(Edit{before, string(d.raw), after})
		}
	})
}

func (m *Model) loadMine(file File, then func(document)) {
	d := documentOf(file)
	if file.Size() > persist.MaxText {
		then(d)
		return
	}
	givenFor := ""
	if m.solution() != nil {
		givenFor = m.digest
	}
	m.start(&m.jobs.loadMine, checkingOutput, opening.With(d.source()), func(progress.Func) func() {
		loaded, err := d.load()
		if err != nil {
			return func() { m.warn(cannotOpen.With(d.source(), err)) }
		}
		return func() {
			// The input may have been edited meanwhile.
			if then(loaded); givenFor != "" && givenFor != m.mineFor {
				m.mineFor = givenFor
				m.check()
				m.save()
			}
		}
	})
}

func (m *Model) replaceMine(d document) {
	if !d.equal(m.mine) {
		m.remember()
	}
	m.host.MineBox.Show(d.boxText())
	m.setMine(d)
}

func (m *Model) setMine(d document) {
	m.cancel(&m.jobs.loadMine)
	m.mine, m.mineFor = d, ""
	m.check()
	m.save()
}

// check brings the report on the user's output up to date.
func (m *Model) check() {
	m.report = nil
	m.cancel(&m.jobs.check)
	solution, mine := m.solution(), m.mine
	if solution == nil || mine.isAbsent() || m.isMineAside() {
		return
	}
	if m.mineFor == "" {
		m.mineFor = m.digest
		m.save()
	}
	check := func(progress progress.Func) func() {
		report, err := judge.Check(solution, mine.open(), judge.Options{Origin: judge.Pasted, Progress: progress})
		return func() {
			if m.report = report; err != nil {
				m.warn(cannotOpen.With(mine.source(), err))
			}
			m.ShowDifference()
		}
	}
	if m.input.isLarge() || mine.isLarge() {
		m.start(&m.jobs.check, checkingOutput, nil, check)
	} else {
		check(nil)()
	}
}

// ShowDifference goes to the case where the user's output first differs.
func (m *Model) ShowDifference() {
	if r := m.report; r != nil && r.Difference != nil && r.Difference.Case > 0 && !r.Passed {
		m.GoTo(r.Difference.Case - 1)
	}
}

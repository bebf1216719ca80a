package report

import (
	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/persist"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/run"
	"cardtable/app/internal/program/stress"
)

const (
	// usualPage is where a double-click on Cardtable serves the page. A saved
	// report links there, as it outlives any server of its own run.
	usualPage = "http://127.0.0.1:8080/"
	// maxComparedOutput is the longest output that is judged again, here or on
	// the table. Of a longer one a grading may have kept only the start.
	maxComparedOutput = 32 << 10
)

var caseOnShow = i18n.Text{EN: "{0} {1} of {2}", ZH: "第 {1} {0}，共 {2} {0}"}

// A caseView is a failing input, and what the program made of it.
type caseView struct {
	Amount i18n.Phrase
	// Which names the case on the board, and is nil if there is only one.
	Which i18n.Phrase
	Board boardView

	// Difference is nil if the outputs say as much at a glance.
	Difference *judge.Difference
	// Each of these is nil if it is empty.
	Input, Expected, Printed, Stderr *listing
	// HidesPrinted is set if the output is that of the checked build, which the user never sees.
	HidesPrinted bool

	// Link is "" if the case is too large for one.
	Link   string
	IsLive bool
}

func newCaseView(f *stress.Failure, live *Live) *caseView {
	solution := f.Solution
	view := &caseView{
		Amount:       solution.Puzzle.Amount.With(solution.Size()),
		Input:        newListing(f.Input),
		Expected:     newListing(solution.Output()),
		Printed:      newListing(f.Output),
		HidesPrinted: f.OnlyChecked,
		IsLive:       live != nil,
	}
	// A sanitizer's long report is not shown, as the cause says the same in a sentence.
	if f.Ending == run.Crashed && f.Fault == nil {
		view.Stderr = newListing(f.Stderr)
	}

	index, first := 0, finding.Place{}
	if d := f.Report.Difference; d != nil && !f.OnlyChecked {
		index, first = max(0, d.Case-1), d.Place
		if !d.Obvious && view.Printed != nil {
			view.Difference = d
		}
	}
	view.Board = newBoardView(solution.Board(index), compareCards(f, index), first)
	if solution.Cases() > 1 {
		view.Which = caseOnShow.With(solution.Puzzle.CaseName, index+1, solution.Cases())
	}

	if fragment, err := linkFragment(f, index); err == nil {
		view.Link = usualPage + "#" + fragment
		if live != nil {
			view.Link = live.Server + "/#" + fragment
		}
	}
	return view
}

// hasWholeOutput reports whether the output alone is what failed.
func hasWholeOutput(f *stress.Failure) bool {
	return f.Ending == run.Finished && !f.OnlyChecked && len(f.Output) <= maxComparedOutput
}

// compareCards returns nil if there are no wrong cards to show. It judges the
// output anew, as a failure's findings may be those of other runs.
func compareCards(f *stress.Failure, index int) []puzzle.ComparedGroup {
	if !hasWholeOutput(f) {
		return nil
	}
	own := f.Diagnose()
	if own.Comparison == nil {
		return nil
	}
	return own.Comparison.Beside(index)
}

// linkFragment puts the case on the table, which then names no cause of its own.
func linkFragment(f *stress.Failure, index int) (string, error) {
	state := persist.State{Work: persist.Work{Puzzle: f.Solution.Puzzle.ID, Case: index, Reported: true}}
	state.SetInput(f.Input)
	if hasWholeOutput(f) {
		state.SetOutput(f.Output)
	}
	return state.Fragment()
}

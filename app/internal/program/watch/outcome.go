package watch

import (
	"io"
	"slices"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/report"
	"cardtable/app/internal/program/run"
	"cardtable/app/internal/program/stress"
)

var (
	usedFiles = i18n.Text{
		EN: "The program writes {0}.out, as contests ask; a judge that reads standard output would see nothing.",
		ZH: "程序把答案写入了 {0}.out，符合比赛的要求；但要交到洛谷这样的在线评测，一般得先去掉文件读写，否则评测机看不到输出。",
	}
	misnamed = i18n.Text{
		EN: "The source is named {0}; a contest looks only for {1}.cpp.",
		ZH: "源文件名是 {0}；比赛时只认 {1}.cpp。",
	}
)

// An Outcome is what one test of a program found, and how that differs from the test before.
type Outcome struct {
	stress.Outcome
	Changes report.Changes
	// Standard is set if the source compiles only with another standard than the usual one.
	Standard *run.Standard
	// Interruption is set if the test was cut short, and says how far it got.
	Interruption i18n.Phrase

	contest bool
}

// Passed reports whether the program passed every test.
func (o *Outcome) Passed() bool {
	return o.CompileError == nil && o.NotTested == nil && o.Result.Failure == nil
}

// Warnings say what may fail the program on some judge, whatever the verdict here.
func (o *Outcome) Warnings() (warnings []i18n.Phrase) {
	if o.contest && o.Source != nil && o.Name != o.Puzzle.Stem+".cpp" {
		warnings = append(warnings, misnamed.With(o.Name, o.Puzzle.Stem))
	}
	if o.Warning != nil {
		warnings = append(warnings, o.Warning)
	}
	return warnings
}

// Remarks say what is no mistake, and yet matters on a judge.
func (o *Outcome) Remarks() (remarks []i18n.Phrase) {
	if o.Standard != nil {
		remarks = append(remarks, o.Standard.Note())
	}
	if o.Result.UsedFiles && !o.contest {
		remarks = append(remarks, usedFiles.With(o.Puzzle.Stem))
	}
	return remarks
}

// WriteReport writes the report in HTML. live is nil for one that will not be renewed.
func (o *Outcome) WriteReport(w io.Writer, live *report.Live, lang i18n.Lang) error {
	noted := o.Outcome
	noted.Notes = slices.Concat(o.Warnings(), o.Remarks())
	return report.WriteProgram(w, &noted, o.Changes, live, lang)
}

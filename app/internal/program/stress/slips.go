package stress

import (
	"bytes"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/hint"
	"cardtable/app/internal/program/run"
)

var (
	mendModes = i18n.Text{EN: `stdin takes the mode "r", and stdout "w".`, ZH: `stdin 要用 "r"，stdout 要用 "w"。`}
	dropClose = i18n.Text{EN: "Remove fclose(stdout); the file is closed when the program ends.", ZH: "请删掉 fclose(stdout)；程序结束时文件会自动关闭。"}
	dropSync  = i18n.Text{EN: "Remove sync_with_stdio(false), or use only cin and cout.", ZH: "请删掉 sync_with_stdio(false)，或者只用 cin 和 cout。"}
	dropPause = i18n.Text{EN: "Remove it before you hand the program in.", ZH: "提交之前请把它删掉。"}
)

func (inv *investigation) examineModes(trial *Trial) (finding.Mistake, bool) {
	return inv.examineSlip(trial, hint.Misopened, WrongFileCode, mendModes)
}

func (inv *investigation) examineClose(trial *Trial) (finding.Mistake, bool) {
	return inv.examineSlip(trial, hint.ClosedEarly, finding.NoOutputCode, dropClose)
}

func (inv *investigation) examineMixing(trial *Trial) (finding.Mistake, bool) {
	return inv.examineSlip(trial, hint.MixedStreams, MixedStreamsCode, dropSync)
}

func (inv *investigation) examinePause(trial *Trial) (finding.Mistake, bool) {
	if bytes.Contains(trial.Stderr, []byte("not found")) {
		return finding.Mistake{}, false // a Unix shell has no pause
	}
	code := finding.ExtraTextCode
	if trial.wasStopped() {
		code = TimeoutCode
	}
	return inv.examineSlip(trial, hint.Paused, code, dropPause)
}

// examineSlip builds the source again with a slip mended. The slip is a cause
// if the program then passes, or only then answers to its input.
func (inv *investigation) examineSlip(trial *Trial, find func(*run.Source) *hint.Slip, code finding.Code, fix i18n.Phrase) (finding.Mistake, bool) {
	source := inv.subject.Program.Source
	if source == nil {
		return finding.Mistake{}, false
	}
	slip := find(source)
	if slip == nil {
		return finding.Mistake{}, false
	}
	mended, ok := inv.rebuilt(slip.Mended)
	if !ok || !inv.passes(mended, trial.Solution.Input) && !inv.startsToAnswer(mended) {
		return finding.Mistake{}, false
	}
	inv.subject = mended
	slip.Hints[0].RepeatsCause = true
	inv.evidence.Confirmed = append(inv.evidence.Confirmed, slip.Hints...)
	return finding.Mistake{Code: code, What: onLine(source, slip.Hints[0].Line, slip.Hints[0].Message), Fix: fix}, true
}

// rebuilt returns the subject with another text for its source, if that compiles.
func (inv *investigation) rebuilt(source []byte) (s Subject, ok bool) {
	s = inv.subject
	program, err := s.Program.Rebuild(inv.ctx, source)
	s.Program = program
	return s, err == nil
}

// startsToAnswer reports whether a changed subject's output depends on its input, and the present one's does not.
func (inv *investigation) startsToAnswer(changed Subject) bool {
	return inv.dependsOnInput(changed) && inv.ignoresInput(inv.subject)
}

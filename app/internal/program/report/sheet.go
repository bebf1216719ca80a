package report

import (
	"slices"
	"strings"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/hint"
	"cardtable/app/internal/program/run"
	"cardtable/app/internal/program/stress"
)

// A sheet lays out what was found about one program. It prints on one sheet of paper.
type sheet struct {
	*stress.Outcome
	// ID is its anchor, and starts those of its lines.
	ID      string
	Verdict verdict
	Summary i18n.Phrase
	Changes Changes
	// Grade is nil outside a class.
	Grade *gradeRow

	Findings finding.Findings
	// Advice says what is still open about the causes. It may be nil.
	Advice i18n.Phrase
	// CauseLines are the lines that the causes name. Proven are the hints with a change, and Leads the others.
	CauseLines    []int
	Proven, Leads []lead

	// Each of these may be nil.
	Code        *sourceView
	Case        *caseView
	CompilerLog *listing
}

// newSheet takes a live that may be nil.
func newSheet(id string, o *stress.Outcome, live *Live) *sheet {
	s := &sheet{Outcome: o, ID: id}
	s.setSource(o.Source, o.Hints)
	switch {
	case o.CompileError != nil:
		s.Verdict, s.CompilerLog = compileError, newListing([]byte(o.CompileError.Log))
	case o.NotTested != nil:
		s.Verdict = untested
	case o.Failure != nil:
		s.setFailure(o.Failure, live)
	case o.Causes != nil:
		s.Verdict = losesPoints
	default:
		s.Verdict = accepted
	}
	s.Findings.Causes = o.Causes
	return s
}

// A verdict's ID chooses its colour and its sign.
type verdict struct {
	ID   string
	Name i18n.Phrase
}

var (
	accepted     = verdict{"accepted", judge.Accepted}
	compileError = verdict{"compile-error", i18n.Text{EN: "Compile error", ZH: "编译错误"}}
	untested     = verdict{"untested", i18n.Text{EN: "Not tested", ZH: "未评测"}}
	losesPoints  = verdict{"wrong", i18n.Text{EN: "Not accepted", ZH: "未通过"}}
	lucky        = verdict{"lucky", i18n.Text{EN: "Right only by luck", ZH: "只是碰巧答对"}}

	endings = map[run.Ending]i18n.Text{
		run.Crashed:     {EN: "Runtime error", ZH: "运行错误"},
		run.TimedOut:    {EN: "Time limit exceeded", ZH: "运行超时"},
		run.OutOfMemory: {EN: "Memory limit exceeded", ZH: "内存超限"},
		run.Flooded:     {EN: "Output limit exceeded", ZH: "输出超限"},
	}

	traceByHand = i18n.Text{
		EN: "Cardtable cannot tell why. Run your program on the input below, and print its variables step by step.",
		ZH: "Cardtable 没能找出原因。请用下面的输入运行程序，一步一步输出变量的值来检查。",
	}
)

func verdictOf(f *stress.Failure) verdict {
	if f.OnlyChecked {
		return lucky
	}
	if name, ok := endings[f.Ending]; ok {
		return verdict{string(judge.Wrong), name}
	}
	return verdict{string(f.Report.Verdict), f.Report.Verdict}
}

// A lead is a hint, and the code that it is about.
type lead struct {
	hint.Hint
	Code string
}

// Changed returns a proven line as edited, or nil if nothing is left of it.
func (l lead) Changed() *listing {
	if strings.TrimSpace(*l.Change) == "" {
		return nil
	}
	return newListing([]byte(*l.Change))
}

func (s *sheet) setSource(source *run.Source, hints []hint.Hint) {
	if source != nil {
		s.Code = newSourceView(source, hints)
	}
	for _, h := range hints {
		if h.Change != nil {
			s.Proven = append(s.Proven, lead{h, s.Code.code(h.Line)})
		} else if !h.RepeatsCause {
			s.Leads = append(s.Leads, lead{h, s.Code.code(h.Line)})
		} else if s.Code.code(h.Line) != "" && !slices.Contains(s.CauseLines, h.Line) {
			s.CauseLines = append(s.CauseLines, h.Line)
		}
	}
}

// setFailure takes the verdict, the causes and the case from a failure. live may be nil.
func (s *sheet) setFailure(f *stress.Failure, live *Live) {
	s.Verdict, s.Findings, s.Advice = verdictOf(f), f.Report.Findings, f.Report.Advice()
	if len(f.Report.Causes) == 0 {
		s.Advice = traceByHand
	}
	if s.Proven != nil {
		s.Advice = nil // the line says where to look
	}
	if f.Report.Verdict == judge.Presentation {
		s.Findings.Facts = append([]i18n.Phrase{f.Report.Meaning}, s.Findings.Facts...)
	}
	s.Case = newCaseView(f, live)
}

// CausesLabel heads the causes, and says how sure they are.
func (s *sheet) CausesLabel() i18n.Phrase {
	if len(s.Findings.Causes) == 0 {
		return causeUnknown
	}
	return (&judge.Report{Findings: s.Findings}).CausesLabel()
}

// IsConfirmed reports whether there is one cause, and no doubt of it.
func (s *sheet) IsConfirmed() bool {
	return len(s.Findings.Causes) == 1 && s.Findings.Certainty != finding.Possible
}

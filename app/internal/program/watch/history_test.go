package watch

import (
	"slices"
	"strings"
	"testing"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/run"
	"cardtable/app/internal/program/stress"
	"cardtable/app/internal/textbook"
)

var bridge = catalog.All.ByID("bridge")

// failure is that of a program which prints the suits in another order. Its
// causes are given by their codes, which are also their sentences.
func failure(causes ...string) *stress.Failure {
	c := stress.NewCase(bridge, bridge.Samples[0].Input)
	output := textbook.Deals{Format: bridge.ID, Suits: "CDHS"}.Run(string(c.Input))
	report := new(judge.Report)
	for _, codes := range causes {
		var cause finding.Cause
		for code := range strings.FieldsSeq(codes) {
			cause = append(cause, finding.Mistake{Code: finding.Code(code), What: i18n.Text{EN: code, ZH: code}})
		}
		report.Causes = append(report.Causes, cause)
	}
	return &stress.Failure{Trial: &stress.Trial{Case: c, Result: run.Result{Output: []byte(output)}}, Report: report}
}

func with(f *stress.Failure, change func(*stress.Failure)) *stress.Failure {
	change(f)
	return f
}

func failsAtOnce(f *stress.Failure) stress.Result { return stress.Result{Failure: f} }
func failsLater(f *stress.Failure) stress.Result  { return stress.Result{Failure: f, Passed: 1} }

var passes = stress.Result{Passed: 100}

func expect(t *testing.T, what string, got []i18n.Phrase, want ...string) {
	t.Helper()
	var sentences []string
	for _, phrase := range got {
		sentences = append(sentences, phrase.In(i18n.English))
	}
	if !slices.Equal(sentences, want) {
		t.Errorf("%s: got %q, want %q", what, sentences, want)
	}
}

func TestOnlyWhatIsShownToBeGoneIsMended(t *testing.T) {
	gone := noLonger.With("").In(i18n.English)
	crashes := func(f *stress.Failure) { f.Ending = run.Crashed }
	scrambles := func(f *stress.Failure) { f.Output = []byte("?\n") }
	shrinks := func(f *stress.Failure) { f.Input = f.Input[:1] }
	weakens := func(f *stress.Failure) { f.Report.Certainty = finding.Possible }
	for _, tc := range []struct {
		name string
		old  *stress.Failure
		now  stress.Result
		want []string
	}{
		{"a pass", failure("a b"), passes, []string{gone + "a", gone + "b", inputPasses.EN}},
		{"a pass after guesses", failure("a", "b"), passes, []string{inputPasses.EN}},
		{"a pass after a weak guess", with(failure("a"), weakens), passes, []string{inputPasses.EN}},
		{"one of two", failure("a b"), failsAtOnce(failure("b")), []string{gone + "a"}},
		{"one of two, with its input", failure("a b"), failsLater(failure("b")), []string{gone + "a", inputPasses.EN}},
		{"the next mistake", failure("a"), failsLater(failure("b")), []string{gone + "a", inputPasses.EN}},
		{"only that input", failure("a"), failsLater(failure("a")), []string{inputPasses.EN}},
		{"an unexplained failure", failure("a"), failsLater(failure()), []string{inputPasses.EN}},
		{"the mistake behind it", failure("stops-early"), failsAtOnce(failure("b")), []string{gone + "stops-early"}},
		{"stopping in another way", failure("stops-early"), failsAtOnce(with(failure("b"), crashes)), nil},
		{"hidden by a new mistake", failure("a"), failsAtOnce(failure("b")), nil},
		{"hidden by a crash", failure("a b"), failsAtOnce(with(failure("b"), crashes)), nil},
		{"hidden in a scrambled output", failure("a b"), failsAtOnce(with(failure("b"), scrambles)), nil},
		{"hidden by a smaller input", failure("a b"), failsAtOnce(with(failure("b"), shrinks)), nil},
	} {
		var h History
		h.Add([]byte("old"), failsAtOnce(tc.old))
		expect(t, tc.name, h.Add([]byte("new"), tc.now).Mended, tc.want...)
	}
}

func TestACompileErrorKeepsTheFailureBeforeIt(t *testing.T) {
	var h History
	first := h.Add([]byte("1"), failsAtOnce(failure("a")))
	expect(t, "at first", slices.Concat(first.Mended, first.Left))

	h.AddCompileError()
	if h.FailingInput() == nil {
		t.Fatal("the failing input is forgotten")
	}
	changes := h.Add([]byte("2"), failsAtOnce(failure("a")))
	expect(t, "mended", changes.Mended, compilesNow.EN)
	expect(t, "left", changes.Left, "a", inputFails.EN)
	expect(t, "left next", h.Add([]byte("3"), failsLater(failure("b"))).Left, "b", anotherFails.EN)

	expect(t, "left at the pass", h.Add([]byte("4"), passes).Left)
	if h.FailingInput() != nil {
		t.Error("a pass leaves a failing input")
	}
}

func TestAnEditThatChangesTheFailureIsNoticed(t *testing.T) {
	var h History
	h.Add([]byte("old"), failsAtOnce(with(failure(), func(f *stress.Failure) { f.Ending = run.TimedOut })))
	expect(t, "left", h.Add([]byte("new"), failsAtOnce(failure())).Left, failsOtherwise.EN)
}

func TestTheSameSourceMendsNothing(t *testing.T) {
	var h History
	h.Add([]byte("lucky"), failsAtOnce(failure("a")))
	expect(t, "mended", h.Add([]byte("lucky"), passes).Mended)
}

func TestASaveWithoutAChangeKeepsWhatWasSaid(t *testing.T) {
	var h History
	h.Add([]byte("old"), failsAtOnce(failure("a")))
	for range 2 {
		expect(t, "mended", h.Add([]byte("new"), passes).Mended, noLonger.With("a").In(i18n.English), inputPasses.EN)
	}
	expect(t, "failing after all", h.Add([]byte("new"), failsAtOnce(failure("a"))).Mended)
}

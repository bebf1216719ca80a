// Package stress runs a user's program on many inputs. At the first failure it
// shrinks the input, and runs the program on further ones until it knows why.
package stress

import (
	"bytes"
	"cmp"
	"context"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
)

var (
	sampleName     = i18n.Text{EN: `the built-in input "{0}"`, ZH: "自带的输入“{0}”"}
	randomName     = i18n.Text{EN: "random input (--seed {0} --size {1})", ZH: "随机数据（--seed {0} --size {1}）"}
	lastFailedName = i18n.Text{EN: "the input that failed last time", ZH: "上次出错的输入"}
	failsWithCRLF  = i18n.Text{
		EN: "The program fails on {0} when lines end in CRLF, as in some judges' data. {1}",
		ZH: "行尾是 CRLF 时（有些评测数据如此），程序在{0}上出错。{1}",
	}
	testNumber = i18n.Text{EN: "test {0} of {1}", ZH: "测试 {0} / {1}"}
)

// Options say how hard to test.
type Options struct {
	// LastFailed is tried before the samples. It may be nil.
	LastFailed puzzle.Input
	// Runs is the number of random inputs, which follow the samples.
	Runs int
	Seed uint64
	// Further inputs come last. They are a class's tests, which a proof must pass too.
	Further []puzzle.Input
	// Progress is told what is being done. It may be nil.
	Progress Progress
}

// Progress is told what is being done.
type Progress func(i18n.Phrase)

func (p Progress) tell(phrase i18n.Phrase) {
	if p != nil {
		p(phrase)
	}
}

// A Result is the outcome of a stress test.
type Result struct {
	// Passed counts the tests before the failure, or all of them.
	Passed int
	// Failure is nil if every test passed. TestName is that of the one that did not.
	Failure  *Failure
	TestName i18n.Phrase
	// Warning says what fails a program that passed on some judges. It may be nil.
	Warning i18n.Phrase
	// UsedFiles is set if the program wrote the contest's .out file.
	UsedFiles bool
}

// sizes are those of the random inputs, in turn. Most are small, which is
// quick, and a few large, which overflows arrays.
var sizes = [...]int{1, 2, 3, 5, 8, 13, 20, 30, 40, 52, 4, 6, 10, 16, 25, 35, 45, 51, 120, 1100}

// Test runs the stress test. A failing program is a result and not an error.
// If ctx is cancelled, the result holds all that was found until then.
func Test(ctx context.Context, s Subject, options Options) (result Result, err error) {
	for total := options.count(s.Puzzle); result.Passed < total; result.Passed++ {
		options.Progress.tell(testNumber.With(result.Passed+1, total))
		trial, onlyChecked, err := options.try(ctx, s, result.Passed)
		if err != nil {
			return result, err
		}
		result.UsedFiles = result.UsedFiles || trial.UsedFiles
		if !trial.Passed() {
			result.TestName = options.test(s.Puzzle, result.Passed).name
			result.Failure, err = Investigate(ctx, s, trial, onlyChecked, options.Progress)
			return result, err
		}
	}
	result.Warning, err = warnOfCRLF(ctx, s)
	return result, err
}

// try runs test n. onlyChecked is set if the trial is one that only the checked build fails.
func (o Options) try(ctx context.Context, s Subject, n int) (trial *Trial, onlyChecked bool, err error) {
	c := NewCase(s.Puzzle, o.test(s.Puzzle, n).input)
	trial, err = s.TryCase(ctx, c)
	// The checked build is slow, so it gets only the fixed tests and each size once.
	if err != nil || !trial.Passed() || n >= len(o.fixedTests(s.Puzzle))+len(sizes) {
		return trial, false, err
	}
	failed, err := s.TryChecked(ctx, c)
	return cmp.Or(failed, trial), failed != nil, err
}

// warnOfCRLF names the first sample that fails once its lines end in CRLF, or returns nil.
func warnOfCRLF(ctx context.Context, s Subject) (i18n.Phrase, error) {
	s.rewrite = func(input []byte) []byte { return bytes.ReplaceAll(input, []byte("\n"), []byte("\r\n")) }
	for _, sample := range s.Puzzle.Samples {
		trial, err := s.Try(ctx, sample.Input)
		if err != nil {
			return nil, err
		}
		if !trial.Passed() {
			return failsWithCRLF.With(sampleName.With(sample.Name), s.Fitted(finding.Cause{newlineRead})[0].Fix), nil
		}
	}
	return nil, nil
}

type namedInput struct {
	name  i18n.Phrase
	input puzzle.Input
}

// fixedTests returns those that come before the random ones.
func (o Options) fixedTests(p *puzzle.Puzzle) (tests []namedInput) {
	if o.LastFailed != nil {
		tests = append(tests, namedInput{lastFailedName, o.LastFailed})
	}
	for _, sample := range p.Samples {
		tests = append(tests, namedInput{sampleName.With(sample.Name), sample.Input})
	}
	return tests
}

func (o Options) count(p *puzzle.Puzzle) int { return len(o.fixedTests(p)) + o.Runs + len(o.Further) }

// test returns one, counted from 0. The name of a random one tells how to generate it again.
func (o Options) test(p *puzzle.Puzzle, n int) namedInput {
	fixed := o.fixedTests(p)
	if n < len(fixed) {
		return fixed[n]
	}
	n -= len(fixed)
	if n >= o.Runs {
		return namedInput{input: o.Further[n-o.Runs]}
	}
	seed, size := o.Seed+uint64(n), min(sizes[n%len(sizes)], p.MaxSize)
	return namedInput{randomName.With(seed, size), p.Generate(seed, size)}
}

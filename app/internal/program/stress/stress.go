// Package stress runs a user's program on many inputs. At the first failure it
// shrinks the input, and runs the program on further ones until it knows why.
package stress

import (
	"bytes"
	"context"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
)

var (
	sampleName     = i18n.Text{EN: `the sample "{0}"`, ZH: "样例“{0}”"}
	randomName     = i18n.Text{EN: "random input (--seed {0} --size {1})", ZH: "随机数据（--seed {0} --size {1}）"}
	lastFailedName = i18n.Text{EN: "the input that failed last time", ZH: "上次出错的输入"}
	testNumber     = i18n.Text{EN: "test {0} of {1}", ZH: "测试 {0} / {1}"}
)

// Options say how hard to test.
type Options struct {
	// LastFailed is tried before the samples. It may be nil.
	LastFailed puzzle.Input
	// Runs is the number of random inputs, which follow the samples.
	Runs int
	Seed uint64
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
	// FailsWithCRLF names a test that a program which passed fails once its lines end in CRLF.
	FailsWithCRLF i18n.Phrase
	// UsedFiles is set if the program wrote the contest's .out file.
	UsedFiles bool
}

// sizes are those of the random inputs, in turn. Most are small, which is
// quick, and a few large, which overflows arrays.
var sizes = [...]int{1, 2, 3, 5, 8, 13, 20, 30, 40, 52, 4, 6, 10, 16, 25, 35, 45, 51, 120, 1100}

// Test runs the stress test. A failing program is a result and not an error.
// If ctx is cancelled, the result holds all that was found until then.
func Test(ctx context.Context, s Subject, options Options) (result Result, err error) {
	fixed := options.fixedTests(s.Puzzle)
	total := len(fixed) + options.Runs
	// The checked build is slow, so it gets only the fixed tests and each size once.
	checkedTests := len(fixed) + len(sizes)
	for ; result.Passed < total; result.Passed++ {
		options.Progress.tell(testNumber.With(result.Passed+1, total))
		var test namedInput
		if result.Passed < len(fixed) {
			test = fixed[result.Passed]
		} else {
			test = options.randomTest(s.Puzzle, result.Passed-len(fixed))
		}
		c := NewCase(s.Puzzle, test.input)
		trial, err := s.TryCase(ctx, c)
		if err != nil {
			return result, err
		}
		result.UsedFiles = result.UsedFiles || trial.UsedFiles
		onlyChecked := trial.Passed() && result.Passed < checkedTests
		if onlyChecked {
			trial, err = s.TryChecked(ctx, c)
			if err != nil {
				return result, err
			}
		}
		if trial != nil && !trial.Passed() {
			result.TestName = test.name
			result.Failure, err = Investigate(ctx, s, trial, onlyChecked, options.Progress)
			return result, err
		}
	}
	result.FailsWithCRLF, err = sampleFailedWithCRLF(ctx, s)
	return result, err
}

// sampleFailedWithCRLF names the first such sample, or returns nil.
func sampleFailedWithCRLF(ctx context.Context, s Subject) (i18n.Phrase, error) {
	s.rewrite = func(input []byte) []byte { return bytes.ReplaceAll(input, []byte("\n"), []byte("\r\n")) }
	for _, sample := range s.Puzzle.Samples {
		trial, err := s.Try(ctx, sample.Input)
		if err != nil {
			return nil, err
		}
		if !trial.Passed() {
			return sampleName.With(sample.Name), nil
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

// randomTest returns a test, counted from 0, whose name tells how to generate it again.
func (o Options) randomTest(p *puzzle.Puzzle, number int) namedInput {
	seed, size := o.Seed+uint64(number), min(sizes[number%len(sizes)], p.MaxSize)
	return namedInput{randomName.With(seed, size), p.Generate(seed, size)}
}

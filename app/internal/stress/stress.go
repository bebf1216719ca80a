// Package stress runs a user's program on many inputs. At the first failure it
// shrinks the input, and asks the program further questions until it knows why.
package stress

import (
	"bytes"
	"context"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
)

var (
	sampleName = i18n.Text{EN: `the sample "{0}"`, ZH: "样例“{0}”"}
	randomName = i18n.Text{EN: "random input (--seed {0} --size {1})", ZH: "随机数据（--seed {0} --size {1}）"}
)

// Options say how hard to test.
type Options struct {
	// Runs is the number of random inputs, which follow the samples.
	Runs int
	Seed uint64
	// Progress is told what is being done. It may be nil.
	Progress func(i18n.Phrase)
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

// Mostly small, which is quick; now and then large, which overflows arrays.
var sizes = [...]int{1, 2, 3, 5, 8, 13, 20, 30, 40, 52, 4, 6, 10, 16, 25, 35, 45, 51, 120, 1100}

// Test runs the stress test. A failing program is a result and not an error.
// If ctx is cancelled, the result holds all that was found until then.
func Test(ctx context.Context, s Subject, options Options) (result Result, _ error) {
	if options.Progress == nil {
		options.Progress = func(i18n.Phrase) {}
	}
	total := len(s.Puzzle.Samples) + options.Runs
	for ; result.Passed < total; result.Passed++ {
		options.Progress(i18n.Text{EN: "test {0} of {1}", ZH: "测试 {0} / {1}"}.With(result.Passed+1, total))
		name, in := options.input(s.Puzzle, result.Passed)
		trial, err := s.Try(ctx, in)
		if err != nil {
			return result, err
		}
		result.UsedFiles = result.UsedFiles || trial.UsedFiles
		onlyChecked := trial.Passed() && result.Passed < len(s.Puzzle.Samples)+len(sizes)
		if onlyChecked {
			if trial, err = s.TryChecked(ctx, in); err != nil {
				return result, err
			}
		}
		if trial != nil && !trial.Passed() {
			result.TestName = name
			result.Failure, err = Investigate(ctx, s, trial, onlyChecked, options.Progress)
			return result, err
		}
	}

	s.rewrite = func(input []byte) []byte { return bytes.ReplaceAll(input, []byte("\n"), []byte("\r\n")) }
	for _, sample := range s.Puzzle.Samples {
		if trial, err := s.Try(ctx, sample.Input); err != nil || !trial.Passed() {
			result.FailsWithCRLF = sampleName.With(sample.Name)
			return result, err
		}
	}
	return result, nil
}

// input returns a test, counted from 0. The name of a random one tells how to
// generate it again.
func (o Options) input(p *puzzle.Puzzle, number int) (i18n.Phrase, puzzle.Input) {
	if number < len(p.Samples) {
		return sampleName.With(p.Samples[number].Name), p.Samples[number].Input
	}
	number -= len(p.Samples)
	seed, size := o.Seed+uint64(number), min(sizes[number%len(sizes)], p.MaxSize)
	return randomName.With(seed, size), p.Generate(seed, size)
}

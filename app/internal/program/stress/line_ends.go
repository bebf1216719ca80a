package stress

import (
	"regexp"
	"slices"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
)

var newlineRead = finding.Mistake{
	Code: finding.NewlineReadCode,
	What: i18n.Text{
		EN: "The program takes line ends for data: without them in the input, it is right.",
		ZH: "程序把换行符也当成了数据：去掉输入里的换行后，答案就对了。",
	},
	Fix: SkipWhiteSpace,
}

// SkipWhiteSpace is the advice to a program that stumbles over line ends.
var SkipWhiteSpace = i18n.Text{EN: "Skip all white space before each thing that you read.", ZH: "每次读入之前，都要先跳过空格和换行。"}

var expectsOneLine = finding.Mistake{
	Code: OneLineCode,
	What: i18n.Text{
		EN: "The program expects on one line what the input has on several: with spaces between them, it is right.",
		ZH: "这些数据分成了多行，程序却以为它们在同一行：我们把它们放到一行再试，答案就对了。",
	},
	Fix: i18n.Text{EN: "Read every line, and not only the first of them.", ZH: "每一行都要读入，不能只读其中的第一行。"},
}

// A misreading is a mistake in reading lines, and the change to an input that makes up for it.
type misreading struct {
	mistake finding.Mistake
	// The first group of each match stays, followed by gap.
	lineEnd *regexp.Regexp
	gap     string
}

// misreadings drop several choices of line ends, as a program may stumble over only
// those after a count or a dealer, or only over those after cards.
var misreadings = []misreading{
	{newlineRead, regexp.MustCompile(`(\w)\n`), ""},
	{newlineRead, regexp.MustCompile(`(?m)^(\d+|\w)\n`), ""},
	{newlineRead, regexp.MustCompile(`(?m)^([A-Z]\w+)\n`), ""},
	{newlineRead, regexp.MustCompile(`(?m)^([A-Z]\w+\n\w\w+)\n`), ""},
	{newlineRead, regexp.MustCompile(`(?m)^(\w\n\w+)\n`), ""},
	{expectsOneLine, regexp.MustCompile(`(?m)^([A-Z]\w+)\n`), " "},
}

func (m misreading) rewrite(input []byte) []byte {
	end := len(input) - 1 // the last line keeps its end
	return append(m.lineEnd.ReplaceAll(input[:end], []byte("${1}"+m.gap)), input[end:]...)
}

// examineLineEnds finds a program that is right on every sample once its input has other line ends.
func (inv *investigation) examineLineEnds(trial *Trial) (finding.Mistake, bool) {
	const budget = 3 * stoppedRunCost
	limit, p := inv.spent+budget, inv.subject.Puzzle
	for _, m := range misreadings {
		// A program that is right on two cards does not expect them on one line.
		if inv.spent >= limit || m.mistake.Code == OneLineCode && inv.passes(inv.subject, p.Generate(1, 2)) {
			break
		}
		joined := inv.subject
		joined.rewrite = m.rewrite
		if inv.passesAll(joined, trial.Solution.Input) {
			inv.subject = joined
			return m.mistake, true
		}
	}
	return finding.Mistake{}, false
}

// passesAll reports whether a subject passes an input, every sample, and a random input, so not by chance.
func (inv *investigation) passesAll(s Subject, in puzzle.Input) bool {
	const size = 12
	fails := func(sample puzzle.Sample) bool { return !inv.passes(s, sample.Input) }
	return inv.passes(s, in) && !slices.ContainsFunc(s.Puzzle.Samples, fails) && inv.passes(s, s.Puzzle.Generate(1, min(size, s.Puzzle.MaxSize)))
}

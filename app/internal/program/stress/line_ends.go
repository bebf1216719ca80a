package stress

import (
	"bytes"
	"slices"
	"unicode"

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
		ZH: "程序以为这些数据在同一行，其实它们分成了多行：改成用空格隔开后，答案就对了。",
	},
	Fix: i18n.Text{EN: "Read every line, and not only the first of them.", ZH: "每一行都要读入，不能只读其中的第一行。"},
}

// A lineShape tells apart the lines that a program reads with different
// statements. It is a line's length, or one of these.
type lineShape int

const (
	numberLine lineShape = -1
	endOfInput lineShape = -2
)

func shapeAt(lines [][]byte, index int) lineShape {
	switch {
	case index == len(lines):
		return endOfInput
	case bytes.IndexFunc(lines[index], unicode.IsDigit) == 0:
		return numberLine
	}
	return lineShape(len(lines[index]))
}

// A lineEnd is a kind of line end, told by the lines on each side of it.
type lineEnd struct{ before, after lineShape }

// splitLines returns an input's lines, and the kind of each one's end.
func splitLines(input []byte) (lines [][]byte, ends []lineEnd) {
	lines = bytes.Split(bytes.TrimSuffix(input, []byte("\n")), []byte("\n"))
	for i := range lines {
		ends = append(ends, lineEnd{shapeAt(lines, i), shapeAt(lines, i+1)})
	}
	return lines, ends
}

// withoutLineEnds returns a rewrite that drops some kinds of line end.
func withoutLineEnds(dropped []lineEnd) func([]byte) []byte {
	return func(input []byte) (joined []byte) {
		lines, ends := splitLines(input)
		for i, line := range lines {
			joined = append(joined, line...)
			if !slices.Contains(dropped, ends[i]) {
				joined = append(joined, '\n')
			}
		}
		return joined
	}
}

// examineLineEnds drops each choice of line ends, as a program may stumble over only some.
func (inv *investigation) examineLineEnds(trial *Trial) (finding.Mistake, bool) {
	const maxKinds, budget = 6, 3 * stoppedRunCost
	second := inv.secondInput()
	var kinds []lineEnd
	_, ends := splitLines([]byte(puzzle.InputText(second)))
	for _, end := range ends {
		if end.after != endOfInput && !slices.Contains(kinds, end) && len(kinds) < maxKinds {
			kinds = append(kinds, end)
		}
	}
	limit := inv.spent + budget
	for mask := uint(1)<<len(kinds) - 1; mask > 0 && inv.spent < limit; mask-- {
		joined := inv.subject
		joined.rewrite = withoutLineEnds(subset(kinds, mask))
		if inv.passesWithSamples(joined, trial) && inv.passes(joined, second) {
			inv.subject = joined
			return newlineRead, true
		}
	}
	return finding.Mistake{}, false
}

// secondInput keeps a pass by chance from counting.
func (inv *investigation) secondInput() puzzle.Input {
	const size = 12
	p := inv.subject.Puzzle
	return p.Generate(1, min(size, p.MaxSize))
}

// examineOneLine finds a program that is right once lines of one shape are joined by spaces.
func (inv *investigation) examineOneLine(trial *Trial) (finding.Mistake, bool) {
	// Such a program fails as soon as there are two like lines, and not only on many.
	if trial.wasStopped() || inv.passes(inv.subject, inv.subject.Puzzle.Generate(1, 2)) {
		return finding.Mistake{}, false
	}
	joined := inv.subject
	joined.rewrite = joinLikeLines
	if !inv.passesWithSamples(joined, trial) || !inv.passes(joined, inv.secondInput()) {
		return finding.Mistake{}, false
	}
	inv.subject = joined
	return expectsOneLine, true
}

func joinLikeLines(input []byte) (joined []byte) {
	lines, ends := splitLines(input)
	for i, line := range lines {
		separator := byte('\n')
		if ends[i].before == ends[i].after {
			separator = ' '
		}
		joined = append(append(joined, line...), separator)
	}
	return joined
}

package stress

import (
	"bytes"
	"slices"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
)

var newlineRead = puzzle.Mistake{
	Code: "newline-read",
	What: i18n.Text{EN: "The program takes line ends for cards or dealers: without them in the input, it is right.", ZH: "程序把换行符当成了牌或发牌员：去掉输入里的换行后，答案就对了。"},
	Fix: i18n.Text{
		EN: `Read with cin >> or scanf(" %c"), with a space before the %c, and not with getchar or getline.`,
		ZH: `请用 cin >> 或 scanf(" %c") 读入（%c 前面有一个空格），不要用 getchar 或 getline。`,
	},
}

// A lineEnd is a kind of line end, told by the lines on each side of it.
type lineEnd struct{ before, after int }

// lineEnds returns the kind of each line's end. A line is known by its length, or as a number.
func lineEnds(lines [][]byte) (kinds []lineEnd) {
	kind := func(i int) int {
		if i == len(lines) {
			return 0
		} else if lines[i][0] >= '0' && lines[i][0] <= '9' {
			return -1
		}
		return len(lines[i])
	}
	for i := range lines {
		kinds = append(kinds, lineEnd{kind(i), kind(i + 1)})
	}
	return kinds
}

// without returns a rewrite that drops some kinds of line end.
func without(dropped []lineEnd) func([]byte) []byte {
	return func(input []byte) (joined []byte) {
		lines := bytes.Fields(input)
		for i, kind := range lineEnds(lines) {
			if joined = append(joined, lines[i]...); !slices.Contains(dropped, kind) {
				joined = append(joined, '\n')
			}
		}
		return joined
	}
}

// examineLineEnds drops each choice of line ends, as a program may stumble over only some.
func (inv *investigation) examineLineEnds(trial *Trial) (puzzle.Mistake, bool) {
	// A second input keeps a pass by chance from counting.
	second := inv.subject.Puzzle.Generate(1, min(12, inv.subject.Puzzle.MaxSize))
	var kinds []lineEnd
	for _, kind := range lineEnds(bytes.Fields([]byte(puzzle.InputText(second)))) {
		if kind.after != 0 && !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	limit := inv.spent + 3*stoppedCost
	for choice := 1<<len(kinds) - 1; choice > 0 && inv.spent < limit; choice-- {
		var dropped []lineEnd
		for i, kind := range kinds {
			if choice&(1<<i) != 0 {
				dropped = append(dropped, kind)
			}
		}
		joined := inv.subject
		if joined.rewrite = without(dropped); inv.passes(joined, trial.Solution.Input) && inv.passes(joined, second) {
			inv.subject = joined
			return newlineRead, true
		}
	}
	return puzzle.Mistake{}, false
}

package catalog

import (
	"slices"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/scan"
	"cardtable/app/internal/core/text"
)

var (
	noInput = i18n.Text{EN: "there is no input", ZH: "没有输入"}
	noCards = i18n.Text{
		EN: "no cards found in {0}, or only in a sentence; write the count above the cards, or the dealer above a deck, each card a suit and a rank such as SA",
		ZH: "在 {0} 中没有找到牌，或者牌只出现在句子里；请在牌的上面写上张数或发牌员，每张牌先写花色再写点数，如 SA",
	}
	otherPuzzle = i18n.Text{
		EN: "this is input for the puzzle {0}, not for {1}",
		ZH: "这是 {0} 的输入，不是 {1} 的",
	}
	outputAsInput = i18n.Text{
		EN: `this looks like a puzzle's output, not its input; output goes in "My output" on the page, or to "cardtable check"`,
		ZH: "这看起来是题目的输出，而不是输入；请把输出粘贴到页面的“我的输出”，或交给 cardtable check",
	}
	sourceAsInput = i18n.Text{
		EN: `this is a program's source code, not its input; to test the program, use "Test my program" on the page, drop its file on {0}, or run "cardtable stress"`,
		ZH: "这是程序的源代码，而不是输入；要测试这个程序，请使用页面上的“测试我的程序”，或把源文件拖到 {0} 上，或运行 cardtable stress",
	}.With(i18n.Executable{})
	sampleOutput = text.Repair{
		Found: i18n.Text{EN: "the sample's output follows the input", ZH: "输入后面带有样例输出"},
		Done:  text.Ignored,
	}
	severalInputs = text.Repair{
		Found: i18n.Text{EN: "another input starts here", ZH: "从这里起是另一份输入"},
		Done:  i18n.Text{EN: "only the {0} of them, at {1}, was read", ZH: "只读取了{0} 份（{1}起）"},
	}
	notSearched = text.Repair{
		Found: i18n.Text{EN: "the text has too many places with cards", ZH: "文本中出现牌的地方太多"},
		Done:  i18n.Text{EN: "from here on it was not searched", ZH: "从这里起没有继续查找"},
	}
	cardsNotRead = text.Repair{
		Found: i18n.Text{EN: "these cards may be another input, which needs its count on the line above", ZH: "这些牌可能是另一份输入，要读取它们，请在上一行写上张数"},
		Done:  i18n.Text{EN: "only the input at {0} was read", ZH: "只读取了从{0}开始的那一份"},
	}
)

// survey searches a text, and picks out the inputs for a puzzle, or for any if wanted is nil.
func (c Catalog) survey(scanned *scan.Text, wanted *puzzle.Puzzle) contents {
	found := c.search(scanned, wanted)
	if len(found.blocks) == 0 {
		found.blocks = found.likeliestDoubtful()
	}
	for _, b := range found.blocks {
		if wanted == nil || b.family == wanted.Family {
			found.inputs = append(found.inputs, b)
		}
	}
	return found
}

// isWhole is [Reading.Whole].
func (c contents) isWhole() bool {
	return c.text.HasSource || c.text.HasOutput || slices.ContainsFunc(c.blocks, func(b block) bool { return b.Whole })
}

// likeliestDoubtful returns the doubtful block to take for the text's input, if any.
func (c contents) likeliestDoubtful() []block {
	i := slices.IndexFunc(c.doubtful, func(b block) bool { return b.mayBeInput })
	switch {
	case i >= 0:
		return c.doubtful[i : i+1]
	case c.text.HasSource || c.text.HasOutput:
		return nil
	}
	i = max(0, slices.IndexFunc(c.doubtful, func(b block) bool { return !b.Failed() }))
	return c.doubtful[i:min(i+1, len(c.doubtful))]
}

// isBare reports whether tokens are cards and typos alone, perhaps under an input's heading.
func isBare(tokens scan.Tokens) bool {
	if tokens.At(0).Kind == scan.InputHeading {
		tokens = tokens[1:]
	}
	return tokens.Has(scan.Cards) && !slices.ContainsFunc(tokens, func(t scan.Token) bool { return t.Count == 0 })
}

func firstOutput(tokens scan.Tokens) scan.Token {
	return tokens.At(slices.IndexFunc(tokens, scan.Token.IsPrinted))
}

func (c contents) whyNoInput(wanted *puzzle.Puzzle) (text.Span, i18n.Message) {
	whole := text.Span{End: len(c.text.Folded())}
	switch {
	case len(c.blocks) > 0 && (!c.blocks[0].Doubtful || c.blocks[0].mayBeInput):
		return c.blocks[0].Span, otherPuzzle.With(c.blocks[0].family.Puzzles[0].ID, wanted.ID)
	case c.text.HasSource:
		return whole, sourceAsInput
	case c.text.HasOutput:
		return firstOutput(c.text.Tokens).Span, outputAsInput.With()
	case c.text.Blank():
		return text.Span{}, noInput.With()
	}
	return whole, noCards.With(whole)
}

// choose takes one of the inputs that were found, and returns what there is to say.
func (r *Reading) choose(found contents, choice int) *text.Log {
	for _, input := range found.inputs {
		r.Inputs = append(r.Inputs, found.text.Range(input.Span))
	}
	r.Choice = choice
	if choice < 1 || choice > len(r.Inputs) {
		r.Choice = 1
	}
	chosen := found.inputs[r.Choice-1]
	if r.Puzzle.Family != chosen.family {
		r.Puzzle = chosen.family.Puzzles[0]
	}
	if !chosen.Failed() {
		r.Solution = r.Puzzle.Solve(chosen.Input)
	}
	r.Ambiguous = chosen.Ambiguous
	if chosen.Terminator.Kind != scan.None {
		r.Terminator = found.text.Range(chosen.Terminator.Span).From
	}

	chosen.NoteEdges()
	found.noteOtherText(chosen)
	if output := firstOutput(tokensFrom(found.text.Tokens, chosen.Span.End)); output.IsPrinted() {
		chosen.NoteRepair(&sampleOutput, output.Span)
		for _, p := range chosen.family.Puzzles {
			if p.Prints == output.Kind {
				r.PrintedBy = append(r.PrintedBy, p.ID)
			}
		}
	}
	r.warnOfOtherInputs(chosen, found)
	return &chosen.Log
}

func (r *Reading) warnOfOtherInputs(chosen block, found contents) {
	start := r.Inputs[r.Choice-1].From
	i := slices.IndexFunc(found.inputs, func(b block) bool { return b != chosen })
	if i >= 0 {
		chosen.Warn(&severalInputs, found.inputs[i].Span, i18n.Ordinal(r.Choice), start)
	}
	// If the input's own cards stand among words, those of any remark have as good a claim.
	hasWordCards := slices.ContainsFunc(found.text.Tokens, func(t scan.Token) bool {
		return t.MayBeWord && chosen.Span.Start <= t.Start && t.End <= chosen.Span.End
	})
	i = slices.IndexFunc(found.doubtful, func(b block) bool {
		isRival := b.mayBeInput || hasWordCards && b.Input.Size() > 0
		return isRival && b != chosen
	})
	if i >= 0 && !chosen.Failed() {
		chosen.Warn(&cardsNotRead, found.doubtful[i].Span, start)
	}
}

// noteOtherText notes the first text that is neither an input nor an output, as
// those have messages of their own.
func (c contents) noteOtherText(chosen block) {
	tokens, inputs := c.text.Tokens, c.inputs
	for len(tokens) > 0 {
		switch {
		case len(inputs) > 0 && tokens[0].End > inputs[0].Span.Start:
			tokens, inputs = tokensFrom(tokens, inputs[0].Span.End), inputs[1:]
		case tokens[0].IsPrinted() && tokens[0].Start >= chosen.Span.End:
			tokens = tokens[1:]
			if tokens.At(0).Kind == scan.Hash && !tokens[0].AmongWords {
				tokens = tokens[1:] // in a console, the closing # is typed after the output
			}
		default:
			if len(inputs) > 0 {
				tokens = tokens[:len(tokens)-len(tokensFrom(tokens, inputs[0].Span.Start))]
			}
			chosen.NoteOtherText(tokens)
			return
		}
	}
}

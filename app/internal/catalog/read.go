package catalog

import (
	"cmp"
	"errors"
	"slices"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/progress"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/text"
)

var (
	noInput = i18n.Text{EN: "there is no input", ZH: "没有输入"}
	noCards = i18n.Text{
		EN: "no cards found in {0}; expected a dealer and 52 cards, or a count and that many cards, each card a suit and a rank such as SA",
		ZH: "在 {0} 中没有找到牌；应为发牌员加 52 张牌，或张数加相应数量的牌，每张牌先写花色再写点数，如 SA",
	}
	otherPuzzle = i18n.Text{
		EN: "this is input for the puzzle {0}, not for {1}",
		ZH: "这是 {0} 的输入，不是 {1} 的",
	}
	outputAsInput = i18n.Text{
		EN: `this looks like a puzzle's output, not its input; output goes in "Check my output" on the page, or to "cardtable check"`,
		ZH: "这看起来是题目的输出，而不是输入；请把输出粘贴到页面的“对比我的输出”，或交给 cardtable check",
	}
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
)

// Options say how to read an input.
type Options struct {
	// Puzzle is the puzzle that the input is for, or nil to detect it.
	Puzzle *puzzle.Puzzle
	// Preferred wins over the other puzzles of its family in detection.
	Preferred *puzzle.Puzzle
	// Fallback is tried on an input that fails as the puzzle it was guessed to be.
	// Many cards alone look like a deal that lacks its dealer, unless the user says otherwise.
	Fallback *puzzle.Puzzle
	// Choice picks one of [Reading.Inputs], from 1. At 0 the likeliest is read.
	Choice int
	// Strict accepts only the judge's exact format, within the statement's limits.
	Strict bool
}

// A Reading is what became of a text.
type Reading struct {
	// Puzzle is never nil, though after an error it may be a guess.
	Puzzle *puzzle.Puzzle
	// Solution is nil if there is an error among the diagnostics.
	Solution    *puzzle.Solution
	Diagnostics []text.Diagnostic
	// Blank is set if the only error is that there is no input.
	Blank bool
	// Whole is set if the text stands on its own, and is no piece of an input.
	Whole bool
	// Ambiguous is set if the only error is that bare cards could be either
	// family's. [Options.Puzzle] settles that.
	Ambiguous bool
	// FellBack is set if it took [Options.Fallback] to read the text.
	FellBack bool

	// Inputs lists where the text holds inputs, and Choice is the one that was
	// read, from 1. Fit, Closed and Guessed are those of its [puzzle.Attempt].
	Inputs          []text.Range
	Choice          int
	Fit             puzzle.Fit
	Closed, Guessed bool
	// PrintedBy lists the puzzles that print the sample output after the input, if any.
	PrintedBy []string
}

// Read reads a text as it was pasted or saved.
func (c Catalog) Read(raw []byte, options Options) Reading {
	reading, _ := c.ReadWithProgress(raw, options, nil) // only a progress can fail
	return reading
}

// ReadWithProgress is [Catalog.Read] for work that may be stopped.
func (c Catalog) ReadWithProgress(raw []byte, options Options, progress progress.Func) (Reading, error) {
	reading, err := c.read(raw, options, progress)
	fallback := options.Fallback
	if err != nil || reading.Solution != nil || !reading.Guessed || fallback == nil || fallback.Family == reading.Puzzle.Family {
		return reading, err
	}
	options.Puzzle = fallback
	second, err := c.read(raw, options, progress)
	if second.Solution == nil {
		return reading, err
	}
	second.FellBack = true
	return second, err
}

func (c Catalog) read(raw []byte, options Options, progress progress.Func) (Reading, error) {
	reading := Reading{Puzzle: cmp.Or(options.Puzzle, options.Preferred, c.Default())}
	source, err := text.Open(raw, progress)
	if refusal, ok := errors.AsType[text.Refusal](err); ok {
		reading.Diagnostics = errorAt(text.Position{Line: 1, Column: 1}, refusal.Message)
		return reading, nil
	} else if err != nil {
		return reading, err
	}

	found := c.search(source, options.Puzzle)
	var log text.Log
	if len(found.inputs) == 0 {
		reading.Blank = source.Blank()
		log.Fail(found.whyNoInput(source, reading.Puzzle))
	} else {
		log = reading.choose(source, found, options)
	}
	reading.Diagnostics = log.Diagnostics(source, options.Strict)
	if options.Strict && len(reading.Diagnostics) == 0 {
		reading.Diagnostics = checkExact(raw, reading.Solution)
	}
	if len(reading.Diagnostics) > 0 && reading.Diagnostics[0].Severity == text.Error {
		reading.Solution = nil
	}
	return reading, source.Err()
}

func (f *findings) whyNoInput(source *text.Source, wanted *puzzle.Puzzle) (text.Span, i18n.Message) {
	whole := text.Span{End: len(source.Folded())}
	switch {
	case f.foreign != nil:
		return f.foreign.Span, otherPuzzle.With(f.foreign.family.Puzzles[0].ID, wanted.ID)
	case len(f.outputs) > 0:
		return f.outputs[0].Span, outputAsInput.With()
	case source.Blank():
		return text.Span{}, noInput.With()
	}
	return whole, noCards.With(whole)
}

// choose takes one of the inputs that were found, and returns what there is to say.
func (r *Reading) choose(source *text.Source, found findings, options Options) text.Log {
	for i, input := range found.inputs {
		if r.Inputs = append(r.Inputs, source.Range(input.Span)); input.Fit > r.Fit {
			r.Choice, r.Fit = i+1, input.Fit
		}
	}
	if options.Choice >= 1 && options.Choice <= len(r.Inputs) {
		r.Choice = options.Choice
	}
	chosen := found.inputs[r.Choice-1]
	if r.Fit, r.Closed, r.Guessed = chosen.Fit, chosen.Closed, chosen.Guessed; r.Puzzle.Family != chosen.family {
		r.Puzzle = chosen.family.Puzzles[0]
	}
	if !chosen.Failed() {
		r.Solution = r.Puzzle.Solve(chosen.Input)
	}

	r.Whole = r.Solution != nil && r.Solution.Size() > 1 || r.Fit == puzzle.Framed && (r.Closed || r.Solution != nil && r.Solution.Size() > 0)
	r.Ambiguous = r.Solution == nil && r.Guessed

	chosen.Finish(source, chosen.Rest)
	if i := slices.IndexFunc(found.outputs, func(o *attempt) bool { return o.Span.Start >= chosen.Span.End }); i >= 0 {
		r.PrintedBy = found.outputs[i].PrintedBy
		chosen.Forgive(&sampleOutput, found.outputs[i].Span)
	}
	if i := slices.IndexFunc(found.inputs, func(a *attempt) bool { return a != chosen }); i >= 0 {
		chosen.Warn(&severalInputs, found.inputs[i].Span, i18n.Ordinal(r.Choice), r.Inputs[r.Choice-1].From)
	}
	if found.unsearched.End > 0 && len(found.inputs) == 1 {
		chosen.Warn(&notSearched, found.unsearched)
	}
	return chosen.Log
}

func errorAt(position text.Position, message i18n.Message) []text.Diagnostic {
	return []text.Diagnostic{{Severity: text.Error, Range: text.Range{From: position, To: position}, Message: message}}
}

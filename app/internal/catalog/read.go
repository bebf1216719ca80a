package catalog

import (
	"bytes"
	"slices"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/paste"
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
	notExact = i18n.Text{
		EN: "the text leaves the judge's exact format here; expected {0}",
		ZH: "从这里起与评测机的标准格式不符；应为 {0}",
	}
	endOfInput = i18n.Text{EN: "the end of the input", ZH: "输入结束"}
)

// Options say how to read an input.
type Options struct {
	// Puzzle is the puzzle that the input is for, or nil to detect it.
	Puzzle *puzzle.Puzzle
	// Preferred wins over the other puzzles of its family in detection.
	Preferred *puzzle.Puzzle
	// Strict accepts only the judge's exact format, within the statement's limits.
	Strict   bool
	Progress progress.Func
}

// A Reading is what became of an input.
type Reading struct {
	// Puzzle is never nil, though after an error it may be a guess.
	Puzzle *puzzle.Puzzle
	// Solution is nil if there is an error among the diagnostics.
	Solution    *puzzle.Solution
	Diagnostics []text.Diagnostic
	// Blank is set if the only error is that there is no input.
	Blank bool
}

// Read reads an input as it was pasted or saved.
func (c Catalog) Read(raw []byte, options Options) Reading {
	if len(raw) > text.MaxSize {
		return Reading{Puzzle: c.candidates(options)[0], Diagnostics: errorAt(text.Position{Line: 1, Column: 1}, text.ErrTooLarge)}
	}
	if s := c.readExact(raw, options); s != nil {
		return Reading{Puzzle: s.Puzzle, Solution: s}
	}
	// On Windows every paste has CRLF, so that one repair has a quick path too.
	if end := bytes.IndexByte(raw, '\n'); end > 0 && raw[end-1] == '\r' && !options.Strict {
		if s := c.readExact(bytes.ReplaceAll(raw, []byte("\r\n"), []byte("\n")), options); s != nil {
			return Reading{Puzzle: s.Puzzle, Solution: s, Diagnostics: lineEndNote(raw[:end+1])}
		}
	}
	decoded, _ := text.Open(raw, options.Progress)
	source := paste.Open(decoded)
	reading := c.readSource(source, options)
	reading.Diagnostics = source.Diagnostics(decoded, options.Strict)
	switch {
	case len(reading.Diagnostics) > 0 && reading.Diagnostics[0].Severity == text.Error:
		reading.Solution = nil
		if options.Puzzle != nil && source.Failed() {
			reading.blameChoiceOfPuzzle(c, raw, options.Progress)
		}
	case options.Strict:
		reading.Solution, reading.Diagnostics = nil, firstInexactByte(raw, reading.Solution)
	}
	return reading
}

// candidates returns the one puzzle of each family that an input may be for.
func (c Catalog) candidates(o Options) []*puzzle.Puzzle {
	if o.Puzzle != nil {
		return []*puzzle.Puzzle{o.Puzzle}
	}
	var list []*puzzle.Puzzle
	for _, p := range c.Puzzles() {
		if o.Preferred != nil && o.Preferred.Family == p.Family {
			p = o.Preferred
		}
		if !slices.ContainsFunc(list, func(q *puzzle.Puzzle) bool { return q.Family == p.Family }) {
			list = append(list, p)
		}
	}
	return list
}

func (c Catalog) readExact(raw []byte, options Options) *puzzle.Solution {
	for _, p := range c.candidates(options) {
		if in := p.ReadExact(raw, options.Progress); in != nil {
			return p.Solve(in)
		}
	}
	return nil
}

func lineEndNote(line []byte) []text.Diagnostic {
	source, _ := text.Open(line, nil)
	return paste.Open(source).Diagnostics(source, false)
}

func (c Catalog) readSource(source *paste.Source, options Options) Reading {
	candidates := c.candidates(options)
	reading := Reading{Puzzle: candidates[0]}
	switch outline := source.Outline(); {
	case source.Failed():
	case source.Blank():
		source.Fail(paste.Span{}, noInput.With())
		reading.Blank = true
	case outline.First.Kind == paste.End:
		source.Fail(source.Sample(), noCards.With(source.Sample()))
	default:
		for _, reading.Puzzle = range candidates {
			if reading.Puzzle.Recognises(outline) {
				break
			}
		}
		reading.Solution = reading.Puzzle.Solve(reading.Puzzle.Read(source))
	}
	return reading
}

// blameChoiceOfPuzzle replaces the errors if another puzzle can read the input.
func (r *Reading) blameChoiceOfPuzzle(c Catalog, raw []byte, progress progress.Func) {
	other := c.Read(raw, Options{Progress: progress})
	if other.Solution != nil && other.Solution.Size() > 0 && other.Puzzle.Family != r.Puzzle.Family {
		r.Diagnostics = errorAt(text.Position{Line: 1, Column: 1}, otherPuzzle.With(other.Puzzle.ID, r.Puzzle.ID))
	}
}

// firstInexactByte reports what is too slight to count as a repair, such as a
// missing last line end, and yet keeps raw from being the exact format.
func firstInexactByte(raw []byte, s *puzzle.Solution) []text.Diagnostic {
	var clean bytes.Buffer
	_ = s.WriteInput(&clean) // a Buffer does not fail
	want, same := clean.Bytes(), 0
	for same < min(len(raw), len(want)) && raw[same] == want[same] {
		same++
	}
	var expected any = endOfInput
	if same < len(want) {
		expected = text.Quote(want[same : same+1])
	}
	return errorAt(text.Position{
		Line:   1 + bytes.Count(raw[:same], []byte("\n")),
		Column: same - bytes.LastIndexByte(raw[:same], '\n'),
	}, notExact.With(expected))
}

func errorAt(position text.Position, message i18n.Message) []text.Diagnostic {
	return []text.Diagnostic{{Severity: text.Error, Range: text.Range{From: position, To: position}, Message: message}}
}

package puzzle

import (
	"bytes"
	"slices"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/paste"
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
	Puzzle *Puzzle
	// Preferred wins over the other puzzles of its family in detection.
	Preferred *Puzzle
	// Strict accepts only the judge's exact format, within the statement's limits.
	Strict   bool
	Progress paste.Progress
}

// A Reading is what became of an input.
type Reading struct {
	// Puzzle is never nil, though after an error it may be a guess.
	Puzzle *Puzzle
	// Solution is nil if there is an error among the diagnostics.
	Solution    Solution
	Diagnostics []paste.Diagnostic
	// Blank is set if the only error is that there is no input.
	Blank bool
}

// Read reads an input as it was pasted or saved.
func Read(raw []byte, options Options) Reading {
	if len(raw) > paste.MaxSize {
		return Reading{Puzzle: options.candidates()[0], Diagnostics: errorAt(paste.Position{Line: 1, Column: 1}, paste.ErrTooLarge)}
	}
	if s := readExact(raw, options); s != nil {
		return Reading{Puzzle: s.Puzzle(), Solution: s}
	}
	// On Windows every paste has CRLF, so that one repair has a quick path too.
	if end := bytes.IndexByte(raw, '\n'); end > 0 && raw[end-1] == '\r' && !options.Strict {
		if s := readExact(bytes.ReplaceAll(raw, []byte("\r\n"), []byte("\n")), options); s != nil {
			return Reading{Puzzle: s.Puzzle(), Solution: s, Diagnostics: paste.Open(raw[:end+1], paste.Options{}).Diagnostics()}
		}
	}
	source := paste.Open(raw, paste.Options{Strict: options.Strict, Progress: options.Progress})
	reading := readSource(source, options)
	reading.Diagnostics = source.Diagnostics()
	switch {
	case len(reading.Diagnostics) > 0 && reading.Diagnostics[0].Severity == paste.Error:
		reading.Solution = nil
		if options.Puzzle != nil && source.Failed() {
			reading.blameChoiceOfPuzzle(raw, options.Progress)
		}
	case options.Strict:
		reading.Solution, reading.Diagnostics = nil, firstInexactByte(raw, reading.Solution)
	}
	return reading
}

// candidates returns the one puzzle of each family that an input may be for.
func (o Options) candidates() []*Puzzle {
	if o.Puzzle != nil {
		return []*Puzzle{o.Puzzle}
	}
	var list []*Puzzle
	for _, p := range All {
		if o.Preferred != nil && o.Preferred.Family == p.Family {
			p = o.Preferred
		}
		if !slices.ContainsFunc(list, func(q *Puzzle) bool { return q.Family == p.Family }) {
			list = append(list, p)
		}
	}
	return list
}

func readExact(raw []byte, options Options) Solution {
	for _, p := range options.candidates() {
		if s := p.readExact(p, raw, options.Progress); s != nil {
			return s
		}
	}
	return nil
}

func readSource(source *paste.Source, options Options) Reading {
	candidates := options.candidates()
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
			if reading.Puzzle.recognises(outline) {
				break
			}
		}
		reading.Solution = reading.Puzzle.read(reading.Puzzle, source)
	}
	return reading
}

// blameChoiceOfPuzzle replaces the errors if another puzzle can read the input.
func (r *Reading) blameChoiceOfPuzzle(raw []byte, progress paste.Progress) {
	other := Read(raw, Options{Progress: progress})
	if other.Solution != nil && other.Solution.Size() > 0 && other.Puzzle.Family != r.Puzzle.Family {
		r.Diagnostics = errorAt(paste.Position{Line: 1, Column: 1}, otherPuzzle.With(other.Puzzle.ID, r.Puzzle.ID))
	}
}

// firstInexactByte reports what is too slight to count as a repair, such as a
// missing last line end, and yet keeps raw from being the exact format.
func firstInexactByte(raw []byte, s Solution) []paste.Diagnostic {
	var clean bytes.Buffer
	_ = s.WriteInput(&clean) // a Buffer does not fail
	want, same := clean.Bytes(), 0
	for same < min(len(raw), len(want)) && raw[same] == want[same] {
		same++
	}
	var expected any = endOfInput
	if same < len(want) {
		expected = paste.Quote(want[same : same+1])
	}
	return errorAt(paste.Position{
		Line:   1 + bytes.Count(raw[:same], []byte("\n")),
		Column: same - bytes.LastIndexByte(raw[:same], '\n'),
	}, notExact.With(expected))
}

func errorAt(position paste.Position, message i18n.Message) []paste.Diagnostic {
	return []paste.Diagnostic{{Severity: paste.Error, From: position, To: position, Message: message}}
}

// Package scan cuts a pasted text into tokens: cards, seats, numbers, prose and
// printed output.
//
// The scanner goes through the text once, line by line, before any parser runs,
// and leaves it to the parsers which tokens make an input. exact.go passes over
// long runs of flawless deals. For each other line:
//
//  1. margin.go skips its line number or comment mark.
//  2. word.go cuts it into words and gives each a shape, and printed.go spots
//     output. Together they tell whether it is a line of data, of prose or of output.
//  3. pieces.go makes tokens of the words, and mends cards that were split.
//  4. If the line has prose, sentence.go decides which of its tokens are only words.
//
// A parser reads the [Text], and hands the tokens that it takes to [Notes].
package scan

import (
	"bytes"
	"slices"
	"sync"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/text"
)

// MaxTokens bounds the memory that scanning takes. The largest input has fewer
// than two thirds as many dealers and decks.
const MaxTokens = 1_000_000

var tooManyTokens = i18n.Text{
	EN: "the text has more than a million separate pieces, which is too many to read; keep only the input",
	ZH: "文本里零散的内容超过了一百万处，无法读取；请只保留输入数据",
}

// A Text is a source and its tokens.
type Text struct {
	*text.Source
	Tokens Tokens
	// HasSource and HasOutput say if the text holds a program's source code, or printed hands.
	HasSource, HasOutput bool
	// LastInputHeading is where the last word for "input" ends, or 0.
	LastInputHeading int

	deals             []cards.Deal // of all ExactDeals tokens
	firstBesidesCards func() Token // searches the text only once
}

// Scan cuts a source into tokens. The error is that of the source's progress,
// or a [text.Refusal].
func Scan(source *text.Source) (*Text, error) {
	folded := source.Folded()
	s := scanner{source: source, text: folded}
	s.hasSource = sync.OnceValue(func() bool { return text.LooksLikeSource(folded) })
	for start := skipGap(folded, 0); start < len(folded) && s.goesOn(start); {
		start = s.addExactDeals(start)
		end := lineEnd(folded, start)
		s.scanLine(start, end)
		start = skipGap(folded, end)
	}
	if len(s.tokens) > MaxTokens {
		return nil, text.Refusal{Message: tooManyTokens.With()}
	}
	t := &Text{Source: source, Tokens: s.tokens, deals: s.deals}
	t.firstBesidesCards = sync.OnceValue(t.findBesidesCards)
	t.HasSource = slices.ContainsFunc(t.Tokens, Token.IsProse) && s.hasSource()
	t.HasOutput = slices.ContainsFunc(t.Tokens, Token.IsPrinted)
	for _, token := range t.Tokens {
		if token.Kind == InputHeading {
			t.LastInputHeading = token.End
		}
	}
	return t, source.Err()
}

type scanner struct {
	source *text.Source
	text   []byte // folded
	tokens Tokens
	margin margin
	deals  []cards.Deal
	// hasSource searches the text when it is first called, which a clean input never does.
	hasSource func() bool
	line      line
}

// A line is what the scanner knows of the line that it is cutting into tokens.
type line struct {
	Span     // without the margin, and without printed output
	hasProse bool
	isCode   bool  // it has words and the punctuation of code, in a text with source code
	isLong   bool  // it has a hand's worth of cards or more
	printed  Token // the output that fills the rest of the line, if any

	firstToken int  // the index at which the line's own tokens start
	isBegun    bool // something on it has become a token, or part of one
	hasCards   bool
}

func (s *scanner) letters(span Span) []byte { return s.text[span.Start:span.End] }

// isCardNext reports whether the first word from an offset on starts with a card.
func (s *scanner) isCardNext(offset int) bool {
	return cardLength(s.text[skipGap(s.text, offset):]) > 0
}

// goesOn reports progress, and whether to go on scanning.
func (s *scanner) goesOn(offset int) bool {
	return len(s.tokens) <= MaxTokens && s.source.ReportProgress(offset)
}

func (s *scanner) scanLine(start, end int) {
	afterMargin := s.margin.skip(s.text, start)
	continuesCode := s.line.isCode && bytes.ContainsAny(s.text[s.tokens.Last().End:start], "{[,")
	s.line = line{Span: Span{Start: afterMargin, End: end}, firstToken: len(s.tokens), hasProse: continuesCode}
	s.classifyLine()
	for word := range s.words() {
		s.addWord(word)
	}
	if s.line.hasProse {
		s.reviewSentence()
	} else if !s.line.hasCards {
		s.reviewNumbers()
	}
	s.joinProse()
	if s.line.printed.Kind != None {
		s.addPrinted()
	}
}

// classifyLine finds out whether the line has prose or code, and where printed output starts on it.
func (s *scanner) classifyLine() {
	for word := range s.words() {
		if kind := s.printedAt(word); kind != None {
			s.line.printed = Token{Span: Span{Start: word.Start, End: s.line.End}, Kind: kind}
			s.line.End = word.Start
			break
		}
		isButton := string(s.letters(word)) == button || string(s.letters(word)) == chineseButton
		if !s.line.hasProse && !isButton {
			s.line.hasProse = s.shapeOf(word) == proseWord
		}
	}
	s.line.isCode = s.line.hasProse && s.hasSource() && codePunctuation.matches(s.letters(s.line.Span))
}

var codePunctuation = anywhere(`[;{}["']|[()]\)`)

// add appends a token, or extends the last one if it is more of the same.
func (s *scanner) add(t Token) {
	t.StartsLine, t.AmongWords = !s.line.isBegun, s.line.hasProse
	s.line.isBegun = true
	s.line.hasCards = s.line.hasCards || t.Count > 0
	if len(s.tokens) == 0 || !s.continues(&s.tokens[len(s.tokens)-1], &t) {
		s.tokens = append(s.tokens, t)
		return
	}
	s.tokens[len(s.tokens)-1].extend(t)
}

// extend makes the token reach over the next one.
func (t *Token) extend(next Token) {
	if next.IsHeading() {
		t.Kind = next.Kind
	}
	t.End = next.End
	t.Count += next.Count
}

// continues reports whether a token is more of the same as the one before it.
func (s *scanner) continues(last, t *Token) bool {
	switch {
	case t.IsProse():
		return last.IsProse() && !t.StartsLine
	case !t.isPlainRun() || !last.isPlainRun():
		return false
	case t.StartsLine:
		isAfterMargin := skipGap(s.text, last.End) < t.Start
		return !isAfterMargin && !t.AmongWords && !last.AmongWords
	}
	return true
}

// isPlainRun reports whether the token is cards that may share a token with their neighbours.
func (t *Token) isPlainRun() bool { return t.Kind == Cards && !t.isSplit && !t.MayBeWord }

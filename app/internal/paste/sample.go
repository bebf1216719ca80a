package paste

import (
	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/text"
)

var (
	readFirstSample = i18n.Text{EN: "only its first sample was read", ZH: "只读取了其中的第一个样例"}

	wholeStatement = text.Repair{
		Found: i18n.Text{EN: "this is a whole problem statement", ZH: "这是一份完整的题面"},
		Done:  readFirstSample,
	}
	severalSamples = text.Repair{
		Found: i18n.Text{EN: "the text holds several samples", ZH: "文本中有多个样例"},
		Done:  readFirstSample,
	}
	sampleOutput = text.Repair{
		Found: i18n.Text{EN: "the sample's output follows the input", ZH: "输入后面带有样例输出"},
		Done:  text.Ignored,
	}
	cardsOutsideSample = text.Repair{
		Found: i18n.Text{EN: "there are cards outside the sample", ZH: "样例之外还有牌"},
		Done:  i18n.Text{EN: "they were not read", ZH: "这些牌没有读取"},
	}
	outputAsInput = i18n.Text{
		EN: `this looks like a puzzle's output, not its input; output goes in "Check my output" on the page, or to "cardtable check"`,
		ZH: "这看起来是题目的输出，而不是输入；请把输出粘贴到页面的“对比我的输出”，或交给 cardtable check",
	}
)

// More prose than a title and a heading, in bytes, makes a statement.
const statementLength = 160

// A section runs from one input heading to the next.
type section struct {
	heading Token // End for the text before the first heading
	body    Span  // up to the output, if that follows
	output  Span  // the heading or answer that ends the body
	answer  Span  // an answer that comes before any card
	cards   int
	// proseBefore is the length of all prose before the section's first card.
	proseBefore int
	lead        Kind // of the token before the first card
	firstDeal   Span // the first row of cards as long as a hand
	unread      Span // cards after the output that are no prose
}

// pickSample narrows the source to the first sample in it.
func (s *Source) pickSample() {
	var first, picked, skipped section
	for sec := range s.sections {
		switch {
		case sec.heading.Kind == End && sec.cards == 0:
			first = sec
		case sec.cards == 0:
		case picked.cards == 0:
			picked = sec
		case picked.isSurelyInput():
			s.Forgive(&severalSamples, sec.heading.Span)
		default:
			skipped, picked = picked, sec
		}
	}
	if picked.cards == 0 {
		if first.answer.End > 0 {
			s.Fail(first.answer, outputAsInput.With())
		}
		return
	}

	s.sample = picked.body
	switch heading := picked.heading; {
	case heading.Kind == End:
	case picked.proseBefore > statementLength:
		s.Forgive(&wholeStatement, heading.Span)
	default:
		s.Skip(&heading)
	}
	if picked.output.End > 0 {
		s.Forgive(&sampleOutput, picked.output)
	}
	for _, unread := range []Span{skipped.firstDeal, picked.unread} {
		if unread.End > 0 {
			s.Warn(&cardsOutsideSample, unread)
		}
	}
}

// isSurelyInput tells input from a title or a statement that shows a card or two.
func (sec *section) isSurelyInput() bool {
	isEarly := sec.proseBefore <= statementLength/2
	return sec.heading.Kind == sampleHeading || isEarly && (sec.cards > 1 || sec.lead == Number) ||
		sec.lead == Seat && sec.cards >= cards.HandSize
}

// sections yields the sections of the whole text.
func (s *Source) sections(yield func(section) bool) {
	var (
		sec              section
		previous         Kind
		prose, row       int
		rowStart         int
		proseAfterOutput bool
	)
	for tokens := s.Tokens(); ; {
		token := tokens.scan()
		switch token.Kind {
		case End, inputHeading, sampleHeading:
			if sec.output.End == 0 {
				sec.body.End = token.Start
			}
			if !yield(sec) || token.Kind == End {
				return
			}
			sec, proseAfterOutput = section{heading: token, body: Span{Start: token.End}}, false
		case outputHeading, printedAnswer:
			if sec.cards > 0 && sec.output.End == 0 {
				sec.output, sec.body.End = token.Span, token.Start
			} else if token.Kind == printedAnswer && sec.answer.End == 0 {
				sec.answer = token.Span
			}
		case Text, Mention:
			prose += token.End - token.Start
			proseAfterOutput = sec.output.End > 0
		case Card:
			if row++; previous != Card || !token.Glued() {
				row, rowStart = 1, token.Start
			}
			cardsSoFar := Span{Start: rowStart, End: token.End}
			if sec.output.End > 0 {
				if sec.unread.End == 0 && (!proseAfterOutput || row == cards.HandSize) {
					sec.unread = cardsSoFar
				}
				break
			}
			if sec.cards++; sec.cards == 1 {
				sec.proseBefore, sec.lead = prose, previous
			}
			if row == cards.HandSize && sec.firstDeal.End == 0 {
				sec.firstDeal = cardsSoFar
			}
		}
		previous = token.Kind
	}
}

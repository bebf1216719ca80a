package diagnose

import (
	"slices"
	"strconv"
	"strings"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/text"
)

// A spelling says what a program prints for each suit and each rank.
type spelling struct {
	suits [cards.NumSuits]glyph
	ranks [cards.NumRanks]glyph
}

var rightSpelling = spelling{
	suits: [cards.NumSuits]glyph([]byte(cards.SuitLetters)),
	ranks: [cards.NumRanks]glyph([]byte(cards.RankLetters)),
}

func (s *spelling) cell(c cards.Card) cell { return cell{s.suits[c.Suit()], s.ranks[c.Rank()]} }

// plainSpelling takes the glyphs at face value. Where a letter is never
// printed, but a word that plainly means it is, that word stands for it.
func (e *evidence) plainSpelling() spelling {
	var isSuit, isRank [glyphCount]bool
	for _, c := range e.cells[:e.cellsBefore(min(len(e.hands), cards.NumSeats*sampleSize))] {
		isSuit[c.suit], isRank[c.rank] = true, true
	}
	respell := func(letter *glyph, printed *[glyphCount]bool, others ...string) {
		// Any letter may also be printed as its character code, or in lower case.
		others = append(others, strconv.Itoa(int(*letter)), strings.ToLower(string(*letter)))
		for g := 0; g < int(firstWord)+len(e.words) && !printed[*letter]; g++ {
			if printed[g] && slices.Contains(others, e.word(glyph(g))) {
				*letter = glyph(g)
			}
		}
	}
	s := rightSpelling
	for suit := range s.suits {
		respell(&s.suits[suit], &isSuit, cards.Suit(suit).Symbol())
	}
	for rank := range s.ranks {
		// A rank may be printed as its value, or as the character that '0' + value gives.
		value := rank + 2
		respell(&s.ranks[rank], &isRank, strconv.Itoa(value), string(rune('0'+value)))
	}
	if ace := &s.ranks[cards.NumRanks-1]; *ace == 'A' {
		respell(ace, &isRank, "1")
	}
	return s
}

// learnSpelling finds the spelling with which a dealing gives the printed hands,
// from how often each glyph stands in each hand. Replaying has to confirm it.
func learnSpelling(sample []*hand) (s spelling, ok bool) {
	suits, ranks := newSymbolCounts(cards.NumSuits, len(sample)), newSymbolCounts(cards.NumRanks, len(sample)*cards.NumSuits)
	for i, h := range sample {
		for _, card := range h.dealt {
			suits.wanted[card.Suit()][i]++
		}
		for _, c := range h.cells {
			suits.add(c.suit, i)
		}
	}
	s = rightSpelling
	if !suits.match(s.suits[:]) {
		return s, false
	}
	// A rank is told by the suits that it has in each hand.
	for i, h := range sample {
		column := func(suit glyph) int { return i*cards.NumSuits + max(0, slices.Index(s.suits[:], suit)) }
		for _, card := range h.dealt {
			ranks.wanted[card.Rank()][column(s.suits[card.Suit()])]++
		}
		for _, c := range h.cells {
			ranks.add(c.rank, column(c.suit))
		}
	}
	return s, ranks.match(s.ranks[:])
}

// symbolCounts counts each symbol (a suit or a rank) that was dealt, and each glyph
// that was printed, in columns. A column is a hand, or one suit of a hand.
type symbolCounts struct {
	wanted  [][]int
	printed [glyphCount][]int
	glyphs  []glyph // in the order of their first use
}

func newSymbolCounts(symbols, columns int) *symbolCounts {
	t := &symbolCounts{wanted: make([][]int, symbols)}
	for i := range t.wanted {
		t.wanted[i] = make([]int, columns)
	}
	return t
}

func (t *symbolCounts) add(g glyph, column int) {
	if t.printed[g] == nil {
		t.printed[g], t.glyphs = make([]int, len(t.wanted[0])), append(t.glyphs, g)
	}
	t.printed[g][column]++
}

// A matchRule says which glyphs may stand for a symbol.
type matchRule struct {
	// ownLetter allows only the symbol's own letter. sameCounts allows only a
	// glyph that was printed just as often, and so stands for nothing else.
	ownLetter, sameCounts bool
}

// matchRules go from the surest to the loosest. Once shared letters have been
// counted off, what is left of a glyph may again have the same counts as a symbol.
var matchRules = []matchRule{
	{ownLetter: true, sameCounts: true},
	{sameCounts: true},
	{ownLetter: true},
	{sameCounts: true},
	{},
}

// match gives each symbol a glyph, and reports whether it could. spelt holds the
// symbols' own letters at first.
func (t *symbolCounts) match(spelt []glyph) bool {
	isMatched := make([]bool, len(spelt))
	for _, rule := range matchRules {
		for symbol, wanted := range t.wanted {
			i := slices.IndexFunc(t.glyphs, func(g glyph) bool { return rule.allows(g == spelt[symbol], t.printed[g], wanted) })
			if isMatched[symbol] || i < 0 {
				continue
			}
			spelt[symbol], isMatched[symbol] = t.glyphs[i], true
			for column, count := range wanted {
				t.printed[spelt[symbol]][column] -= count
			}
		}
	}
	return !slices.Contains(isMatched, false)
}

func (r matchRule) allows(isOwnLetter bool, printed, wanted []int) bool {
	if r.ownLetter && !isOwnLetter {
		return false
	}
	if r.sameCounts {
		return slices.Equal(printed, wanted)
	}
	for column, count := range wanted {
		if printed[column] < count {
			return false
		}
	}
	return true
}

func (e *evidence) spellingMistakes(s *spelling) puzzle.Cause {
	var changes i18n.List[i18n.Phrase]
	areCodes := true
	right := slices.Concat(rightSpelling.suits[:], rightSpelling.ranks[:])
	for i, g := range slices.Concat(s.suits[:], s.ranks[:]) {
		if g != right[i] {
			changes = append(changes, i18n.Text{EN: "{0} as {1}", ZH: "{0} 成了 {1}"}.With(string(right[i]), text.Quote([]byte(e.word(g)))))
			areCodes = areCodes && e.word(g) == strconv.Itoa(int(right[i]))
		}
	}
	const maxListed = 4
	m := puzzle.Mistake{
		Code: cardChangedCode,
		What: i18n.Text{EN: "The program prints {0}.", ZH: "输出时，{0}。"}.With(changes),
		Fix:  i18n.Text{EN: "Check how a card's letters become numbers, and those letters again.", ZH: "检查读入时字母转数字、输出时数字转字母的这两处是否对应。"},
	}
	switch {
	case len(changes) == 0:
		return nil
	case areCodes:
		m.What = i18n.Text{EN: "Letters are printed as their character codes: {0}.", ZH: "字符被输出成了 ASCII 码：{0}。"}.With(changes[0])
		m.Fix = i18n.Text{EN: "Print with %c, or as a char, not as an int.", ZH: "用 %c 或按 char 输出，不要按 int 输出。"}
	case len(changes) > maxListed:
		m.What = i18n.Text{EN: "The program prints {0}, and so on.", ZH: "输出时，{0}，等等。"}.With(changes[:maxListed])
	}
	return puzzle.Cause{m}
}

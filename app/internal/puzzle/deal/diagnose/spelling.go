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

var rightSpelling = spelling{[cards.NumSuits]glyph([]byte(cards.SuitLetters)), [cards.NumRanks]glyph([]byte(cards.RankLetters))}

func (s *spelling) cell(c cards.Card) cell { return cell{s.suits[c.Suit()], s.ranks[c.Rank()]} }

// plainSpelling takes the glyphs at face value. Where a letter is never
// printed, but a word that plainly means it is, that word stands for it.
func (e *evidence) plainSpelling() spelling {
	var isSuit, isRank [256]bool
	for _, c := range e.cells[:e.cellsBefore(min(len(e.hands), 4*sampleSize))] {
		isSuit[c.suit], isRank[c.rank] = true, true
	}
	respell := func(letter *glyph, printed *[256]bool, others ...string) {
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
	suits, ranks := newTallies(cards.NumSuits, len(sample)), newTallies(cards.NumRanks, len(sample)*cards.NumSuits)
	for i, h := range sample {
		for _, card := range h.dealt {
			suits.wanted[card.Suit()][i]++
		}
		for _, c := range h.cells {
			suits.add(c.suit, i)
		}
	}
	if s = rightSpelling; !suits.match(s.suits[:]) {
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

// tallies counts, column by column, each symbol that was dealt and each glyph that was printed.
type tallies struct {
	wanted  [][]int
	printed [256][]int
	glyphs  []glyph // in the order of their first use
}

func newTallies(symbols, columns int) *tallies {
	t := &tallies{wanted: make([][]int, symbols)}
	for i := range t.wanted {
		t.wanted[i] = make([]int, columns)
	}
	return t
}

func (t *tallies) add(g glyph, column int) {
	if t.printed[g] == nil {
		t.printed[g], t.glyphs = make([]int, len(t.wanted[0])), append(t.glyphs, g)
	}
	t.printed[g][column]++
}

// match gives each symbol a glyph. spelt holds the symbols' own letters at first.
// They are tried first, then glyphs with the same counts, then those that stand for several.
func (t *tallies) match(spelt []glyph) bool {
	covers := func(printed, wanted []int) bool {
		for i := range wanted {
			if printed[i] < wanted[i] {
				return false
			}
		}
		return true
	}
	done := make([]bool, len(spelt))
	for _, pass := range []struct{ own, exact bool }{{true, true}, {false, true}, {true, false}, {false, true}, {false, false}} {
		for symbol, wanted := range t.wanted {
			for _, g := range t.glyphs {
				if done[symbol] || pass.own && g != spelt[symbol] || !covers(t.printed[g], wanted) || pass.exact && !slices.Equal(t.printed[g], wanted) {
					continue
				}
				spelt[symbol], done[symbol] = g, true
				for i, count := range wanted {
					t.printed[g][i] -= count
				}
			}
		}
	}
	return !slices.Contains(done, false)
}

func (e *evidence) spellingMistakes(s *spelling) []puzzle.Mistake {
	var changes i18n.List[i18n.Phrase]
	areCodes := true
	right := slices.Concat(rightSpelling.suits[:], rightSpelling.ranks[:])
	for i, g := range slices.Concat(s.suits[:], s.ranks[:]) {
		if g != right[i] {
			changes = append(changes, i18n.Text{EN: "{0} as {1}", ZH: "{0} 成了 {1}"}.With(string(right[i]), text.Quote([]byte(e.word(g)))))
			areCodes = areCodes && e.word(g) == strconv.Itoa(int(right[i]))
		}
	}
	const mostListed = 4
	m := puzzle.Mistake{
		Code: "card-changed",
		What: i18n.Text{EN: "The program prints {0}.", ZH: "输出时，{0}。"}.With(changes),
		Fix:  i18n.Text{EN: "Check how a card's letters become numbers, and those letters again.", ZH: "检查读入时字母转数字、输出时数字转字母的这两处是否对应。"},
	}
	switch {
	case len(changes) == 0:
		return nil
	case areCodes:
		m.What = i18n.Text{EN: "Letters are printed as their character codes: {0}.", ZH: "字符被输出成了 ASCII 码：{0}。"}.With(changes[0])
		m.Fix = i18n.Text{EN: "Print with %c, or as a char, not as an int.", ZH: "用 %c 或按 char 输出，不要按 int 输出。"}
	case len(changes) > mostListed:
		m.What = i18n.Text{EN: "The program prints {0}, and so on.", ZH: "输出时，{0}，等等。"}.With(changes[:mostListed])
	}
	return []puzzle.Mistake{m}
}

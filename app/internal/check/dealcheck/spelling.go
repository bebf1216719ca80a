package dealcheck

import (
	"slices"
	"strconv"
	"strings"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/text"
)

// A spelling says what a program prints for each card.
type spelling [cards.DeckSize]cell

var rightSpelling = spellWith([]glyph(cards.SuitLetters), []glyph(cards.RankLetters))

func spellWith(suits, ranks []glyph) (s spelling) {
	for card := range cards.Card(cards.DeckSize) {
		s[card] = cell{suits[card.Suit()], ranks[card.Rank()]}
	}
	return s
}

// A histogram counts each glyph in columns. A column is a hand, or one suit of a hand.
type histogram struct {
	columns int
	counts  [glyphCount][]int
	glyphs  []glyph // in the order of their first use
}

func (h *histogram) add(g glyph, column int) {
	if h.counts[g] == nil {
		h.counts[g], h.glyphs = make([]int, h.columns), append(h.glyphs, g)
	}
	h.counts[g][column]++
}

// learnSpelling finds the spelling with which the dealt cards give the printed
// ones, from how often each glyph stands in each hand. Replaying has to confirm it.
func (t *transcript) learnSpelling(hands []hand) spelling {
	dealt, printed := &histogram{columns: len(hands)}, &histogram{columns: len(hands)}
	for i, h := range hands {
		for _, card := range h.dealt {
			dealt.add(card.Suit().Letter(), i)
		}
		for _, c := range h.cells {
			printed.add(c.suit, i)
		}
	}
	suits, ok := t.matchGlyphs(cards.SuitLetters, dealt, printed)
	if !ok {
		return rightSpelling
	}

	// A rank is told by the suits that it has in each hand.
	dealt, printed = &histogram{columns: len(hands) * cards.NumSuits}, &histogram{columns: len(hands) * cards.NumSuits}
	for i, h := range hands {
		column := func(suit glyph) int { return i*cards.NumSuits + max(0, slices.Index(suits, suit)) }
		for _, card := range h.dealt {
			dealt.add(card.Rank().Letter(), column(suits[card.Suit()]))
		}
		for _, c := range h.cells {
			printed.add(c.rank, column(c.suit))
		}
	}
	ranks, ok := t.matchGlyphs(cards.RankLetters, dealt, printed)
	if !ok {
		return rightSpelling
	}
	return spellWith(suits, ranks)
}

// matchGlyphs gives each letter a glyph that was printed wherever the letter was
// dealt, and reports whether it could. A letter that is never printed needs none.
func (t *transcript) matchGlyphs(letters string, dealt, printed *histogram) (spelt []glyph, ok bool) {
	spelt = []glyph(letters)
	// Letters whose glyph is plain to see go first, so that no other letter can take it.
	for _, mustBePlain := range []bool{true, false} {
		for i, letter := range []glyph(letters) {
			wanted := dealt.counts[letter]
			if wanted == nil {
				continue
			}
			found := slices.IndexFunc(printed.glyphs, func(g glyph) bool {
				if mustBePlain {
					return nearlyAgree(wanted, printed.counts[g]) && plainlyMeans(t.word(g), letter)
				}
				return excess(wanted, printed.counts[g]) == 0
			})
			if found >= 0 {
				spelt[i], dealt.counts[letter] = printed.glyphs[found], nil
				for column, count := range wanted {
					printed.counts[spelt[i]][column] -= count
				}
			} else if !mustBePlain && printed.counts[letter] != nil {
				return nil, false
			}
		}
	}
	return spelt, true
}

// excess sums up by how much each count in a is above that in b.
func excess(a, b []int) (sum int) {
	for column := range a {
		sum += max(0, a[column]-b[column])
	}
	return sum
}

// nearlyAgree allows for cards that are lost, and for rubbish, but for little of both.
func nearlyAgree(dealt, printed []int) bool {
	const cardsPerSlip = 16
	total := excess(dealt, make([]int, len(dealt)))
	return min(excess(dealt, printed), excess(printed, dealt))*cardsPerSlip < total
}

// plainlyMeans reports whether a word is a letter in either case, its character
// code, the value of its rank, or the character that '0' plus that value gives.
func plainlyMeans(word string, letter byte) bool {
	const lowestValue = 2
	forms := []string{string(letter), strings.ToLower(string(letter)), strconv.Itoa(int(letter))}
	if rank := strings.IndexByte(cards.RankLetters, letter); rank >= 0 {
		forms = append(forms, strconv.Itoa(lowestValue+rank), string(rune('0'+lowestValue+rank)))
	}
	return slices.Contains(forms, word)
}

func (t *transcript) spellingMistakes(s *spelling) finding.Cause {
	var changes i18n.List[i18n.Phrase]
	areCodes := true
	compare := func(letter byte, g glyph) {
		if g != letter {
			changes = append(changes, i18n.Text{EN: "{0} as {1}", ZH: "把 {0} 输出成了 {1}"}.With(string(letter), text.Quote([]byte(t.word(g)))))
			areCodes = areCodes && t.word(g) == strconv.Itoa(int(letter))
		}
	}
	for suit := range cards.Suit(cards.NumSuits) {
		compare(suit.Letter(), s[cards.New(suit, 0)].suit)
	}
	for rank := range cards.Rank(cards.NumRanks) {
		compare(rank.Letter(), s[cards.New(0, rank)].rank)
	}
	const maxListed = 4
	m := finding.Mistake{
		Code: cardChangedCode,
		What: i18n.Text{EN: "The program prints {0}.", ZH: "程序{0}。"}.With(changes),
		Fix:  i18n.Text{EN: "Check how a card's letters become numbers, and those letters again.", ZH: "检查读入时字母转数字、输出时数字转字母的这两处是否对应。"},
	}
	switch {
	case len(changes) == 0:
		return nil
	case areCodes:
		m.What = i18n.Text{EN: "Letters are printed as their character codes: {0}.", ZH: "程序输出的是字符的 ASCII 码，比如{0}。"}.With(changes[0])
		m.Fix = i18n.Text{EN: "Print each as a character, not as a number.", ZH: "要按字符输出，不要按整数输出。"}
	case len(changes) > maxListed:
		m.What = i18n.Text{EN: "The program prints {0}, and so on.", ZH: "程序{0}，等等。"}.With(changes[:maxListed])
	}
	return finding.Cause{m}
}

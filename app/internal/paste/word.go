package paste

// A wordKind says how much a word looks like input.
type wordKind uint8

const (
	// prose could not be part of any input.
	prose wordKind = iota
	// loose is input on a line of input, and prose in a sentence: a number, a
	// seat, or a slip or fragment of a card.
	loose
	// holdsCards is cards, even if some are damaged.
	holdsCards
)

// classify returns a word's kind and the number of cards in it.
func classify(word []byte) (kind wordKind, cards int) {
	if classes[word[0]] == classHash {
		return loose, 0
	}
	shape := shapeOf(word)
	if shape.covered == len(word) {
		return holdsCards, shape.cards
	}
	if _, width := seatName(word); width == len(word) || isJoker(word) {
		return loose, 0
	}
	switch {
	case classes[word[0]] == classHan:
		return prose, 0
	case shape.covered*2 >= len(word) && (shape.telling || shape.cards >= 4):
		return holdsCards, shape.cards
	case skipDigits(word, 0) == len(word), isNearCard(word), isFragment(word):
		return loose, 0
	}
	return prose, 0
}

type wordShape struct {
	cards   int
	covered int // bytes that belong to cards
	// telling is set by a card that is no English syllable, as HA and ST are.
	telling bool
}

func shapeOf(word []byte) (shape wordShape) {
	for i := 0; i < len(word); {
		width := cardWidth(word[i:])
		if width == 0 {
			i++
			continue
		}
		if rank := plainLetters[word[i+1]]; isDigit(rank) || rank == 'J' || rank == 'Q' || isSuitMark(word[i]) {
			shape.telling = true
		}
		shape.cards++
		shape.covered += width
		i += width
	}
	return shape
}

// isJoker keeps what is meant as a card, though no puzzle has it, from passing for prose.
func isJoker(word []byte) bool {
	return string(word) == "大王" || string(word) == "小王" || len(word) == len("JOKER") && hasWord(word, "JOKER")
}

// isNearCard reports whether one slip of the hand could make word of a card.
func isNearCard(word []byte) bool {
	switch len(word) {
	case 1:
		return true
	case 2:
		return isSuit(word[0]) || isRank(word[1]) || isSuit(word[1]) && isRank(word[0])
	case 3:
		return cardWidth(word) > 0 || cardWidth(word[1:]) > 0 ||
			isSuit(word[0]) && isRank(word[2]) ||
			isSuit(word[0]) && isDigit(word[1]) && isDigit(word[2]) ||
			rankWidth(word[1:]) == 2 || rankWidth(word) == 2 && isSuit(word[2])
	}
	return false
}

// isFragment reports whether word could be a piece of an input whose lines
// were joined and then cut anywhere: cards and at most one dealer, with half
// a card at either end.
func isFragment(word []byte) bool {
	i := skipDigits(word, 0)
	if i == 0 && isRank(word[0]) {
		i++
	}
	for seats := 0; i < len(word); {
		rest := word[i:]
		_, nameWidth := seatName(rest)
		switch width := cardWidth(rest); {
		case width > 0:
			i += width
		case isSuit(rest[0]) && (len(rest) == 1 || string(rest[1:]) == "1"):
			return true
		case isSeat(rest[0]) && seats == 0:
			seats++
			i += max(1, nameWidth)
		default:
			return false
		}
	}
	return true
}

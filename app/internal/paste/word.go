package paste

import "bytes"

// wordAt returns the end of the word that starts at i. A page's button may be
// glued to an input, as in "CopyN" and "DTCopy", and is a word of its own.
func wordAt(folded []byte, i int) int {
	word := folded[i:wordEnd(folded, i)]
	if classes[word[0]] == classHan {
		return i + dealerLabel(word)
	}
	isButton := func(part []byte) bool { return len(part) >= len("Copy") && shapeOf(part).isProse }
	head, tail := 1, len(word)
	for head < len(word) && isLower(word[head]) {
		head++
	}
	if head < len(word) && !isLower(word[0]) && isButton(word[:head]) && !shapeOf(word[head:]).isProse {
		return i + head
	}
	for tail > 0 && isLower(word[tail-1]) {
		tail--
	}
	for _, tail := range [...]int{tail, tail - 1} {
		if tail >= len("SA") && cardWidth(word[tail-len("SA"):tail]) > 0 && !isLower(word[tail-len("SA")]) && isButton(word[tail:]) {
			return i + tail
		}
	}
	return i + len(word)
}

// dealerLabel returns the length of the 发牌员是 in 发牌员是北, or of all the word.
func dealerLabel(word []byte) int {
	if bytes.HasPrefix(word, []byte("发牌")) || bytes.HasPrefix(word, []byte("庄家")) {
		for i := max(1, len(word)-len("北家")); i < len(word); i++ {
			if _, width := seatName(word[i:]); i+width == len(word) {
				return i
			}
		}
	}
	return len(word)
}

// A wordShape says how much a word looks like input.
type wordShape struct {
	cards int32
	// isProse is set if the word could be no part of an input, even a damaged one.
	isProse bool
	// isWordlike is set for a few cards that can be pronounced, such as "hack".
	isWordlike bool
	// reversed is set if every card has its rank first. Read from its second
	// letter, such a word would pass for other cards.
	reversed bool
}

func shapeOf(word []byte) (shape wordShape) {
	covered, telling := 0, false // by a card that is no English syllable, as HA and ST are
	for i := 0; i+1 < len(word); {
		width := len("SA")
		if !isSuit(word[i]) || !isRank(word[i+1]) {
			width = cardWidth(word[i:])
		}
		if width == 0 {
			i++
			continue
		}
		if !telling {
			rank := plainLetters[word[i+1]]
			telling = isDigit(rank) || rank == 'J' || rank == 'Q' || isSuitMark(word[i])
		}
		shape.cards++
		covered += width
		i += width
	}
	if covered == len(word) {
		shape.isWordlike = !telling && shape.cards >= 2 && shape.cards <= 3 && bytes.ContainsAny(word, "aA")
		return shape
	}
	switch _, nameWidth := seatName(word); {
	case nameWidth == len(word), isJoker(word), word[0] == '#':
		shape.cards = 0
	case classes[word[0]] == classHan:
		shape.isProse = true
	case isReversed(word):
		shape.reversed = true
	case len(word) > len("SA") && shape.cards < 4 && !telling && isLower(word[len(word)-2]) && isLower(word[len(word)-1]) && isLetter(word[0]):
		shape = wordShape{isProse: true}
	case covered*2 >= len(word) && (telling || shape.cards >= 4):
	default:
		shape = wordShape{isProse: skipDigits(word, 0) < len(word) && !isNearCard(word) && !isFragment(word)}
	}
	return shape
}

// reversedWidth returns the length of the rank and suit that start word, or 0.
func reversedWidth(word []byte) int {
	if width := rankWidth(word); width > 0 && isSuit(at(word, width)) {
		return width + 1
	}
	return 0
}

func isReversed(word []byte) bool {
	for len(word) > 0 && reversedWidth(word) > 0 {
		word = word[reversedWidth(word):]
	}
	return len(word) == 0
}

var headings = []struct {
	word    string
	heading Heading
}{
	{"INPUT", InputHeading}, {"STDIN", InputHeading}, {"输入", InputHeading}, {"輸入", InputHeading}, {"입력", InputHeading},
	{"OUTPUT", OutputHeading}, {"STDOUT", OutputHeading}, {"输出", OutputHeading}, {"輸出", OutputHeading}, {"출력", OutputHeading},
}

// headingOf looks inside a word, as Chinese has no spaces, unless it is as long as a sentence.
func headingOf(word []byte) Heading {
	for i := 0; i < len(word) && len(word) <= len("八个字的一个标题"); i++ {
		for _, h := range headings {
			if plainLetters[word[i]] == h.word[0] && hasWord(word[i:], h.word) {
				return h.heading
			}
		}
	}
	return NoHeading
}

// isJoker keeps what is meant as a card, though no puzzle has it, from passing for prose.
func isJoker(word []byte) bool {
	return string(word) == "大王" || string(word) == "小王" || len(word) == len("JOKER") && hasWord(word, "JOKER")
}

// isNearCard reports whether one typo of the hand could make word of a card.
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

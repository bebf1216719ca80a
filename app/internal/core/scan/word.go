package scan

import (
	"bytes"
	"cmp"
	"iter"
)

// The label of a web page's button often sticks to the input that it copies. It
// is a word of its own, and does not make a sentence of its line.
const button, chineseButton = "Copy", "复制"

// misspeltSuit is a suit's Chinese name with one wrong or missing character, such as 方快.
const misspeltSuit = `(?:[梅草方红紅黑]` + eastAsian + `?|` + eastAsian + `?[花片块塊桃心]) *`

// These are one word, though their bytes are not one run of a class.
var (
	// numberedLabel is the "#3" of a test, or a heading such as "### 1".
	numberedLabel = prefix(`(#+\d+\b|#+ *\d+[ .:]*$)`)
	// dealerLabel is the 发牌员是 in 发牌员是北.
	dealerLabel  = prefix(`((?:发牌|庄家)` + eastAsian + `*?)[北东東南西][家方]?(?:[\x00-\x7F]|$)`)
	misspeltCard = prefix(misspeltSuit + rank + `\b`)
)

// words yields the words of the current line.
func (s *scanner) words() iter.Seq[Span] {
	return func(yield func(Span) bool) {
		line := s.text[:s.line.End]
		for start := skipGap(line, s.line.Start); start < len(line) && s.goesOn(start); {
			end := start + wordLength(line[start:])
			if !yield(Span{Start: start, End: end}) {
				return
			}
			start = skipGap(line, end)
		}
	}
}

// wordLength returns the length of the word that the rest of a line starts with.
func wordLength(rest []byte) int {
	class := symbols[rest[0]].class
	inClass := func(b byte) bool { return symbols[b].class == class }
	switch {
	case bytes.HasPrefix(rest, []byte(button)):
		return len(button)
	case class == eastAsianClass:
		return cmp.Or(len(dealerLabel.find(rest)), len(misspeltCard.find(rest)), skip(rest, 0, inClass))
	case class == hashClass && len(rest) > 1:
		return cmp.Or(len(numberedLabel.find(rest)), skip(rest, 0, inClass))
	}
	end := skip(rest, 0, inClass)
	// A # right after a suit is a 3, typed with Shift held.
	for at(rest, end) == '#' && isSuit(rest[end-1]) {
		end = skip(rest, end+1, inClass)
	}
	return len(bytes.TrimSuffix(rest[:end], []byte(button)))
}

// A shape says what a word is made of.
type shape uint8

const (
	proseWord    shape = iota
	cardsWord          // cards and nothing else
	doubtfulWord       // cards that spell something like a word, as "hack" does
	typoWord           // meant as one card, though there is none of that name
	mixedWord          // any other piece of an input, perhaps a damaged one
	hashWord
)

// maxCardsInWord is the most cards that a word or a sentence holds by chance.
const maxCardsInWord = 3

var (
	// unlikeEnglish finds a card that English words lack. They do hold HA, ST and CK.
	unlikeEnglish = anywhere(`[CDHS](?:[2-9JQ]|10)|[\x01-\x04]` + rank)
	noSuchCard    = whole(`JOKER|[大小]王|` + misspeltSuit + rank)
	// twoSuits is a word such as SD. Before anything but a card, it may be a dealer and half a card.
	twoSuits = prefix(seat + suit + `(?:` + gap + `*$|` + gap + `+` + card + `)`)
	reversed = whole(`(?:` + rank + suit + `)+`)
	// nearCard is what one wrong, lost or extra character makes of a card.
	nearCard = whole(`.|` + suit + `.|.` + rank + `|` + suit + `.?(?:[2-9TJQKA]|\d\d)|.` + suit + `[2-9TJQKA]|` + card + `.`)
	// fragment is a piece of an input whose lines were joined and then cut anywhere.
	fragment = whole(`(?:\d*|` + rank + `)` + card + `*` + seat + `?` + card + `*` + halfCard + `?`)
)

func (s *scanner) shapeOf(span Span) shape {
	word := s.letters(span)
	count, length := cardsIn(word)
	if length == len(word) && !spellsWord(word, count) {
		return cardsWord
	}
	_, isSeat := parseSeat(word)
	switch {
	case length == len(word) && at(s.text, span.End) == ':':
		return proseWord
	case length == len(word):
		return doubtfulWord
	case word[0] == '#':
		// "##" before words starts a heading in Markdown, and "#3" is a label.
		isLabel := word[len(word)-1] != '#' || len(word) > 1 && !endsLine(s.text, span.End)
		if isLabel {
			return proseWord
		}
		return hashWord
	case len(word) == 1 && isCodeLetter(s.text, span):
		return proseWord
	case isSeat, isNumber(word):
		return mixedWord
	case isMistypedCard(s.text, span):
		return typoWord
	case symbols[word[0]].class == letterClass && isDamagedInput(word, count, length):
		return mixedWord
	}
	return proseWord
}

// spellsWord reports whether a word that is so many cards can be pronounced.
func spellsWord(word []byte, count int) bool {
	isWordSized := 1 < count && count <= maxCardsInWord
	return isWordSized && bytes.ContainsAny(word, "aA") && !unlikeEnglish.matches(word)
}

func isMistypedCard(folded []byte, span Span) bool {
	word := folded[span.Start:span.End]
	if len(word) == cardSize {
		return twoSuits.matches(folded[span.Start:])
	}
	return noSuchCard.matches(word)
}

var nAfterCount = suffix(`\d` + startOfRemark + `(?-i:n)`)

// isCodeLetter reports whether a single letter is a variable or a language, as in
// "s[2]", "52 // n", "C++" and "```c".
func isCodeLetter(folded []byte, letter Span) bool {
	upTo, after := folded[:letter.End], folded[letter.End:]
	isVariable := at(after, 0) == '[' || folded[letter.Start] == 'n' && nAfterCount.matches(tail(upTo))
	return isVariable || bytes.HasSuffix(upTo, []byte("```c")) || bytes.HasPrefix(after, []byte("++"))
}

// isDamagedInput reports whether a word, which holds count cards of a total
// length, comes near enough to be an input with a typo, or a piece of one.
func isDamagedInput(word []byte, count, length int) bool {
	mayBeEnglish := count <= maxCardsInWord && (count == 0 || !unlikeEnglish.matches(word))
	endsLikeProse := len(word) > cardSize && isSmall(word[len(word)-2]) && isSmall(word[len(word)-1])
	switch {
	case reversed.matches(word), !mayBeEnglish && 2*length >= len(word):
		return true
	case mayBeEnglish && endsLikeProse && !isDigit(word[0]):
		return false
	}
	return nearCard.matches(word) || fragment.matches(word)
}

const (
	inputWords  = `INPUT|STDIN|输入|輸入|입력`
	outputWords = `OUTPUT|STDOUT|输出|輸出|출력`
)

var inputWord, outputWord = anywhere(inputWords), anywhere(outputWords)

// maxHeadingLength is eight Chinese characters, in bytes. More make a sentence.
const maxHeadingLength = 8 * 3

// proseKind tells headings from other prose. It looks inside the word, as Chinese has no spaces.
func proseKind(word []byte) Kind {
	switch {
	case len(word) > maxHeadingLength:
		return Prose
	case inputWord.matches(word):
		return InputHeading
	case outputWord.matches(word):
		return OutputHeading
	}
	return Prose
}

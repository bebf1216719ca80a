package scan

import (
	"bytes"
	"iter"
	"slices"
	"unicode/utf8"

	"cardtable/app/internal/text"
)

// The label of a web page's button often sticks to the input that it copies. It
// is a word of its own, and does not make a sentence of its line.
const button, chineseButton = "Copy", "复制"

func (s *scanner) letters(word Span) []byte { return s.text[word.Start:word.End] }

func (s *scanner) isButton(word Span) bool {
	return string(s.letters(word)) == button || string(s.letters(word)) == chineseButton
}

// words yields the words of the current line.
func (s *scanner) words() iter.Seq[Span] {
	return func(yield func(Span) bool) {
		line := s.text[:s.line.End]
		for start := skipGap(line, s.line.Start); start < len(line) && s.goesOn(start); {
			end := wordEnd(line, start)
			if !yield(Span{Start: start, End: end}) {
				return
			}
			start = skipGap(line, end)
		}
	}
}

// wordEnd returns the end of the word that starts at start.
func wordEnd(line []byte, start int) int {
	if bytes.HasPrefix(line[start:], []byte(button)) {
		return start + len(button)
	}
	class := symbols[line[start]].class
	inClass := func(b byte) bool { return symbols[b].class == class }
	end := skip(line, start, inClass)
	switch class {
	case eastAsianClass:
		return start + dealerLabelLength(line[start:end])
	case hashClass:
		return labelNumberEnd(line, end)
	}
	// A # right after a suit is a 3, typed with Shift held.
	for at(line, end) == '#' && isSuit(line[end-1]) {
		end = skip(line, end+1, inClass)
	}
	return start + len(bytes.TrimSuffix(line[start:end], []byte(button)))
}

// labelNumberEnd returns the end of the number in "#3" or "### 1", given the end
// of the #. Without such a number it returns that end.
func labelNumberEnd(line []byte, hashEnd int) int {
	start := skipSpaces(line, hashEnd)
	end := skip(line, start, isDigit)
	hasNumber := end > start && !isLetterAt(line, end)
	if hasNumber && (start == hashEnd || endsLine(line, end)) {
		return end
	}
	return hashEnd
}

// dealerLabelLength returns the length of the 发牌员是 in 发牌员是北, or else of the whole word.
func dealerLabelLength(word []byte) int {
	if startsWith(word, "发牌") || startsWith(word, "庄家") {
		for i := max(1, len(word)-len("北家")); i < len(word); i++ {
			if _, length := seatAt(word[i:]); i+length == len(word) {
				return i
			}
		}
	}
	return len(word)
}

// A shape says what a word is made of.
type shape uint8

const (
	proseWord    shape = iota
	cardsWord          // cards and nothing else
	doubtfulWord       // cards that spell something like a word, as "hack" does
	mixedWord          // any other piece of an input, perhaps a damaged one
	hashWord
	noSuchCard // meant as a card, though there is none of that name
)

// maxCardsInWord is the most cards that a word or a sentence holds by chance.
const maxCardsInWord = 3

func (s *scanner) shapeOf(span Span) shape {
	word, after := s.letters(span), s.text[span.End:]
	if cardLength(word) == len(word) {
		return cardsWord
	}
	found := cardsIn(word)
	_, seatLength := seatAt(word)
	switch {
	case found.length == len(word) && found.mayBeWord(word):
		if at(after, 0) == ':' {
			return proseWord
		}
		return doubtfulWord
	case found.length == len(word):
		return cardsWord
	case word[0] == '#':
		// "##" before words starts a heading in Markdown, and "#3" is a label.
		if len(word) > 1 && (isDigit(word[len(word)-1]) || !endsLine(after, 0)) {
			return proseWord
		}
		return hashWord
	case len(word) == 1 && isCode(s.text, span):
		return proseWord
	case seatLength == len(word), isNumber(word):
		return mixedWord
	case isJoker(word), s.isMisspeltSuit(span), isSeatAndSuit(word, after):
		return noSuchCard
	case symbols[word[0]].class == letterClass && found.isDamagedInput(word):
		return mixedWord
	}
	return proseWord
}

// isCode reports whether a single letter is an array or a language, as in
// "s[2]", "C++" and "```c".
func isCode(folded []byte, letter Span) bool {
	after := folded[letter.End:]
	isLanguage := folded[letter.Start] == 'c' && bytes.HasSuffix(folded[:letter.Start], []byte("```"))
	return isLanguage || startsWith(after, "[") || startsWith(after, "++")
}

// isSeatAndSuit reports whether a word such as "SD" is a mistyped card. It is
// if a whole card or nothing follows; otherwise it may be a dealer and half a card.
func isSeatAndSuit(word, after []byte) bool {
	if _, length := seatAt(word); length != 1 || len(word) != CardLength {
		return false
	}
	next := after[skipGap(after, 0):]
	return isSuit(word[1]) && (len(next) == 0 || cardLength(next) > 0)
}

func isJoker(word []byte) bool {
	return slices.ContainsFunc([]string{"JOKER", "大王", "小王"}, func(name string) bool {
		return len(word) == len(name) && startsWith(word, name)
	})
}

// isMisspeltSuit reports whether a Chinese word stands before a rank, and is
// nearly a suit's name, or is one character amid letters.
func (s *scanner) isMisspeltSuit(word Span) bool {
	if symbols[s.text[word.Start]].class != eastAsianClass {
		return false
	}
	rest := s.text[skipSpaces(s.text, word.End):]
	rank := rankLength(rest)
	if rank == 0 || isLetterAt(rest, rank) {
		return false
	}
	isAmidLetters := isLetterAt(s.text, word.Start-1) && isLetterAt(s.text, word.End)
	return isAmidLetters && utf8.RuneCount(s.letters(word)) == 1 || text.NearlySuit(s.letters(word))
}

// foundCards describes the cards among the letters of a word.
type foundCards struct {
	count, length int
	// unlikeSyllables is set by a card that English words lack. They do hold HA, ST and CK.
	unlikeSyllables bool
}

func cardsIn(word []byte) (found foundCards) {
	for len(word) >= CardLength {
		length := cardLength(word)
		if length > 0 {
			found.count++
			found.length += length
			found.unlikeSyllables = found.unlikeSyllables || !isSyllable(word[0], word[1])
		}
		word = word[max(1, length):]
	}
	return found
}

func isSyllable(suit, rank byte) bool {
	return !isSuitSymbol(suit) && slices.Contains([]byte("TKA"), capital(rank))
}

func (f foundCards) mayBeChance() bool { return f.count <= maxCardsInWord && !f.unlikeSyllables }

// mayBeWord reports whether a word that is all cards can be pronounced.
func (f foundCards) mayBeWord(word []byte) bool {
	return f.count > 1 && f.mayBeChance() && bytes.ContainsAny(word, "aA")
}

// isDamagedInput reports whether a word that is not all cards comes near enough
// to be an input with a typo, or a piece of one.
func (f foundCards) isDamagedInput(word []byte) bool {
	endsLikeProse := len(word) > CardLength && isSmall(word[len(word)-2]) && isSmall(word[len(word)-1])
	switch {
	case isReversed(word):
		return true
	case f.mayBeChance() && endsLikeProse && !isDigit(word[0]):
		return false
	case !f.mayBeChance() && 2*f.length >= len(word):
		return true
	}
	return isNearCard(word) || isFragment(word)
}

// isReversed reports whether a word is cards that all have their ranks first.
func isReversed(word []byte) bool {
	for reversedLength(word) > 0 {
		word = word[reversedLength(word):]
	}
	return len(word) == 0
}

// isNearCard reports whether one wrong, lost or extra character could make word of a card.
func isNearCard(word []byte) bool {
	switch len(word) {
	case 1:
		return true
	case 2:
		return isSuit(word[0]) || isRank(word[1])
	case 3:
		hasCardOrTen := cardLength(word) > 0 || cardLength(word[1:]) > 0 || startsWith(word[1:], "10")
		endsLikeRank := isRank(word[2]) || isDigit(word[1]) && isDigit(word[2])
		return hasCardOrTen || isSuit(word[0]) && endsLikeRank
	}
	return false
}

// isFragment reports whether word could be a piece of an input whose lines were
// joined and then cut anywhere: cards and at most one dealer, perhaps with a
// count or half a card at the start, and half a card at the end.
func isFragment(word []byte) bool {
	rest := word[max(skip(word, 0, isDigit), rankLength(word)):]
	for hasSeat := false; len(rest) > 0 && !isHalfCard(rest); {
		length := cardLength(rest)
		if length == 0 && !hasSeat {
			_, length = seatAt(rest)
			hasSeat = true
		}
		if length == 0 {
			return false
		}
		rest = rest[length:]
	}
	return true
}

// isHalfCard reports whether letters are a suit, or a suit and the first digit of 10.
func isHalfCard(letters []byte) bool {
	return isSuit(letters[0]) && (len(letters) == 1 || string(letters[1:]) == "1")
}

var headingWords = []struct {
	word string
	kind Kind
}{
	{"INPUT", InputHeading}, {"STDIN", InputHeading}, {"输入", InputHeading}, {"輸入", InputHeading}, {"입력", InputHeading},
	{"OUTPUT", OutputHeading}, {"STDOUT", OutputHeading}, {"输出", OutputHeading}, {"輸出", OutputHeading}, {"출력", OutputHeading},
}

// maxHeadingLength is eight Chinese characters, in bytes. More make a sentence.
const maxHeadingLength = 8 * 3

// proseKind tells headings from other prose. It looks inside the word, as Chinese has no spaces.
func proseKind(word []byte) Kind {
	if len(word) > maxHeadingLength {
		return Prose
	}
	for i := range word {
		for _, heading := range headingWords {
			if startsWith(word[i:], heading.word) {
				return heading.kind
			}
		}
	}
	return Prose
}

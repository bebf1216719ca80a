package edit

import (
	"regexp"
	"slices"
	"strings"
)

// An alphabet has letters of one kind in the puzzles' order, and matches an attempt at them.
type alphabet struct {
	letters string
	attempt *regexp.Regexp
}

var alphabets = []alphabet{
	{"CDSH", regexp.MustCompile(`[CDSH]{3,4}`)},
	{"NESW", regexp.MustCompile(`[NESW]{4}`)},
	{"23456789TJQKA", regexp.MustCompile(`[1-9A][0-9TJQKA]{9,13}`)},
}

func unquoted(t Token) string { return t.Text[1 : len(t.Text)-1] }

// requote writes other text between a token's quotes.
func (s *Source) requote(i int, text string) Edit {
	return s.splice(s.at(i).Start+1, s.at(i).End()-1, text)
}

func (s *Source) quotes() (quotes []int) {
	for i, t := range s.tokens {
		if t.Class == Quoted {
			quotes = append(quotes, i)
		}
	}
	return quotes
}

// lettersInOrder writes a string of suits, seats or ranks in their order, from any first one.
func (s *Source) lettersInOrder() (edits []Edit) {
	for _, i := range s.quotes() {
		for _, a := range alphabets {
			for first := range a.letters {
				edits = append(edits, s.requote(i, a.attempt.ReplaceAllString(unquoted(s.at(i)), a.letters[first:]+a.letters[:first])))
			}
		}
	}
	return edits
}

// suitsInOrder puts four suits in order that stand one after another in quotes of their own.
func (s *Source) suitsInOrder() (edits []Edit) {
	const suits = "CDSH"
	quotes := slices.DeleteFunc(s.quotes(), func(i int) bool { return !s.at(i).is(`'C' 'D' 'S' 'H' "C" "D" "S" "H"`) })
	for ; len(quotes) >= len(suits); quotes = quotes[1:] {
		var e Edit
		for n, suit := range suits {
			e = e.and(s.requote(quotes[n], string(suit)))
		}
		edits = append(edits, e)
	}
	return edits
}

// otherLetters writes a letter for another of its kind.
func (s *Source) otherLetters() (edits []Edit) {
	for _, i := range s.quotes() {
		letter := strings.ToUpper(unquoted(s.at(i)))
		for _, group := range []string{"C D S H", "N E S W", "T J Q K A", "10 T", "0 1 2 T", "8 9"} {
			if others := strings.Fields(group); slices.Contains(others, letter) {
				for _, other := range others {
					edits = append(edits, s.requote(i, other))
				}
			}
		}
	}
	return edits
}

// swappedLiterals swaps two words in quotes that stand in like places, as in a table or a chain of ifs.
func (s *Source) swappedLiterals() []Edit {
	words := slices.DeleteFunc(s.quotes(), func(i int) bool { return !word.MatchString(unquoted(s.at(i))) })
	return s.swaps(words, func(i, j int) bool { return s.at(i-1).Text == s.at(j-1).Text || s.at(i+1).is(", :") })
}

var word = regexp.MustCompile(`^\w[\w :]*$`)

// rotatedLists starts a list of single tokens at another of them, and swaps the numbers in one.
func (s *Source) rotatedLists() (edits []Edit) {
	const longest = 15 // the ranks, and two unused places before them
	for open, t := range s.tokens {
		var items []int
		for i := open + 1; t.is("[ {") && s.at(i).Class != Mark && s.at(i+1).is(", ] }"); i += 2 {
			items = append(items, i)
		}
		for by := 1; by < len(items) && len(items) <= longest; by++ {
			var e Edit
			for n, i := range items {
				e = e.and(s.set(i, s.at(items[(n+by)%len(items)]).Text))
			}
			edits = append(edits, e)
		}
		edits = append(edits, s.swaps(items, func(int, int) bool { return true })...)
	}
	return edits
}

// typoFixes mend what is mistyped in a format or a label: each pattern is replaced in one place at a time.
var typoFixes = []struct {
	pattern *regexp.Regexp
	fix     func(string) string
}{
	{regexp.MustCompile(`\\n|[ :|]|^\+---`), func(string) string { return "" }},
	{regexp.MustCompile(`%\w|\\n|\b[a-z]|[:|]|$`), func(part string) string { return " " + part }},
	{regexp.MustCompile(`$`), func(string) string { return `\n` }},
	{regexp.MustCompile(`^\+---`), func(part string) string { return part + part }},
	{regexp.MustCompile(`^[a-z]\B`), strings.ToUpper},
	{regexp.MustCompile(` [A-Z]\B`), strings.ToLower},
	{regexp.MustCompile(`%d|：|s\b`), strings.NewReplacer("%d", "%c", "：", ":", "s", "").Replace},
}

func (s *Source) typos() (edits []Edit) {
	for _, i := range s.quotes() {
		text := unquoted(s.at(i))
		if s.at(i - 1).is("== != case") {
			continue
		}
		for _, typo := range typoFixes {
			for _, at := range typo.pattern.FindAllStringIndex(text, -1) {
				edits = append(edits, s.requote(i, text[:at[0]]+typo.fix(text[at[0]:at[1]])+text[at[1]:]))
			}
		}
	}
	return edits
}

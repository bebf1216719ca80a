package scan

import (
	"regexp"
	"sync"
)

// The parts of which the scanner's patterns are made. In the folded text, the
// bytes 1 to 4 stand for the symbols and the Chinese names of the suits.
const (
	suit     = `[CDHS\x01-\x04]`
	rank     = `(?:[2-9TJQKA]|10)`
	card     = `(?:` + suit + rank + `)`
	halfCard = `(?:` + suit + `1?)` // it lacks its rank, or the 0 of 10
	seat     = `(?:NORTH|EAST|SOUTH|WEST|[NESW])`
	// eastAsian is exempt from case folding, which is slow to compile for so wide a class.
	eastAsian = `(?-i:[^\x00-\x7F])`
	letter    = `(?:[\w#?]|` + eastAsian + `)`
	gap       = `[\n !"'-/:->[-\]_\x60{-~]` // what [isGap] accepts
	// startOfRemark follows the count in "4 // cards" and "4 (n)".
	startOfRemark = ` *(?://|<-|\() *`
)

// A pattern is a regular expression that ignores letter case. It is compiled
// when it is first used, as a clean input needs few.
type pattern func() *regexp.Regexp

func anywhere(expression string) pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)` + expression) })
}

func prefix(expression string) pattern { return anywhere(`^(?:` + expression + `)`) }
func suffix(expression string) pattern { return anywhere(`(?:` + expression + `)$`) }
func whole(expression string) pattern  { return anywhere(`^(?:` + expression + `)$`) }

func (p pattern) matches(text []byte) bool { return p().Match(text) }

// find returns what the pattern's last group matches, or with no group the whole
// pattern. It returns nil if there is no match.
func (p pattern) find(text []byte) []byte {
	groups := p().FindSubmatch(text)
	if groups == nil {
		return nil
	}
	return groups[len(groups)-1]
}

// tail returns the end of a text, as much as a [suffix] pattern needs. Matching
// a whole long line against one would be slow.
func tail(text []byte) []byte { return text[max(0, len(text)-64):] }

package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"cardtable/app/internal/core/puzzle"
)

// word matches a number, a run of letters, or one Chinese character, as Chinese has no spaces.
var word = regexp.MustCompile(`\d+|\p{Han}|[^\PL\p{Han}]+|/`)

func isHan(r rune) bool { return unicode.Is(unicode.Han, r) }

func isNumber(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }

func splitWords(text string) []string {
	return word.FindAllString(strings.ToLower(norm.NFKC.String(text)), -1)
}

// asWords puts a space on each side of each word. One such text then holds another
// only as whole words: "P1786" holds 1786, and "20231786" does not.
func asWords(text string) string { return " " + strings.Join(splitWords(text), "  ") + " " }

// NamedFor returns the puzzles that a slash-separated path is named for, by the
// last of its parts that names any. A family's stem stands for the whole family.
func NamedFor(puzzles []*puzzle.Puzzle, path string) []*puzzle.Puzzle {
	for _, part := range slices.Backward(strings.Split(path, "/")) {
		holds := func(name string) bool { return strings.Contains(asWords(part), asWords(name)) }
		var own, family []*puzzle.Puzzle
		for _, p := range puzzles {
			if slices.ContainsFunc(ownNames(p), holds) {
				own = append(own, p)
			} else if holds(p.Stem) {
				family = append(family, p)
			}
		}
		if own != nil {
			return own
		}
		if family != nil {
			return family
		}
	}
	return nil
}

// problemOf is [NamedFor] for a class's source, which may also be for a problem that is not ours.
func problemOf(puzzles []*puzzle.Puzzle, parts []string) (named []*puzzle.Puzzle, isOther bool) {
	for _, part := range slices.Backward(parts) {
		if isNumber(part) {
			continue // 1786.cpp is the work of student 1786
		}
		named, isOther = NamedFor(puzzles, part), otherProblem.MatchString(spaced(part))
		if named != nil || isOther {
			return named, named == nil
		}
	}
	return nil, false
}

// ownNames returns what a puzzle is called, and its siblings are not.
func ownNames(p *puzzle.Puzzle) []string {
	if p.ID == p.Stem {
		return slices.Clone(p.Aliases)
	}
	return append([]string{p.ID}, p.Aliases...)
}

// InFamily reports whether any of the puzzles has the same input as p.
func InFamily(puzzles []*puzzle.Puzzle, p *puzzle.Puzzle) bool {
	return slices.ContainsFunc(puzzles, func(other *puzzle.Puzzle) bool { return other.Family == p.Family })
}

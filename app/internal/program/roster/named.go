package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"cardtable/app/internal/core/puzzle"
)

// word matches a number, or a run of Latin letters.
var word = regexp.MustCompile(`\d+|\p{Latin}+`)

func isHan(r rune) bool { return unicode.Is(unicode.Han, r) }

// hasWord reports whether text holds name as a whole word: "P1786" holds 1786,
// and "20231786" does not. Chinese has no spaces, so it counts anywhere.
func hasWord(text, name string) bool {
	if strings.ContainsFunc(name, isHan) {
		return strings.Contains(text, name)
	}
	words := func(s string) string {
		return " " + strings.ToLower(strings.Join(word.FindAllString(s, -1), " ")) + " "
	}
	return strings.Contains(words(text), words(name))
}

// NamedFor returns the puzzles that a slash-separated path is named for, by the
// last of its parts that names any. A family's stem stands for the whole family.
func NamedFor(puzzles []*puzzle.Puzzle, path string) []*puzzle.Puzzle {
	for _, part := range slices.Backward(strings.Split(path, "/")) {
		var own, family []*puzzle.Puzzle
		for _, p := range puzzles {
			if slices.ContainsFunc(ownNames(p), func(name string) bool { return hasWord(part, name) }) {
				own = append(own, p)
			} else if hasWord(part, p.Stem) {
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

// ownNames returns what a puzzle is called, and its siblings are not.
func ownNames(p *puzzle.Puzzle) []string {
	if p.ID == p.Stem {
		return p.Aliases
	}
	return append([]string{p.ID}, p.Aliases...)
}

// workNamePattern matches a name that says what a program is, and not whose: a
// puzzle's name as in poker, P11227 or 扑克牌, what an IDE calls a new file or
// project, a problem's number such as T1, or a version such as v2. Any may be marked as a
// copy, as in poker(1) or poker2.
func workNamePattern(puzzles []*puzzle.Puzzle) *regexp.Regexp {
	names := []string{"main", "src", "project", "consoleapplication", "untitled", "未命名", `v\d+`, "t[1-9]", "第.题"}
	for _, p := range puzzles {
		for _, name := range append(ownNames(p), p.Stem) {
			if isNumber := strings.Trim(name, "0123456789") == ""; isNumber {
				names = append(names, "p"+name) // a number alone may be a student's
			} else {
				names = append(names, regexp.QuoteMeta(name)+"牌?")
			}
		}
	}
	const copyMark = `[ _-]*(?:[(（]\d+[)）]|v\d+|副本|copy)`
	return regexp.MustCompile(`(?i)^(?:` + strings.Join(names, "|") + `)\d?(?:` + copyMark + `)*$`)
}

// InFamily reports whether any of the puzzles has the same input as p.
func InFamily(puzzles []*puzzle.Puzzle, p *puzzle.Puzzle) bool {
	return slices.ContainsFunc(puzzles, func(other *puzzle.Puzzle) bool { return other.Family == p.Family })
}

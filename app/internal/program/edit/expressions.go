package edit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// These say what a token is often written for. Commas separate the choices.
var (
	comparisons = map[string]string{
		"<": "<=,>", "<=": "<,>=", ">": ">=,<", ">=": ">,<=", "==": "!=,>=", "!=": "==",
		"&&": "||", "||": "&&", "and": "or", "or": "and",
	}
	otherOperators = map[string]string{
		"=": "==,+=", "==": "=,<=", "!=": "<,>", "<=": "==", ">=": "==", "+=": "=,-=,|=", "-=": "+=,=", "^=": "|=",
		"+": "-,*", "-": "+", "*": "+", "/": "%,//", "//": "%", "%": "/,//", "++": "--", "--": "++", "&": "&&,|", "|": "&",
		"!": "", "not": "", "in": "not in", "true": "false", "false": "true", "True": "False", "False": "True",
		"if": "while,else if,elif", "while": "if", "elif": "if", "else": "", "break": "continue", "continue": "break",
		"min": "max", "max": "min", "append": "extend", "extend": "append", "update": "add", "add": "update", "list": "set", "endl": `""," "`,
	}
)

// siblings returns the kind that writes each token as a table has it.
func siblings(table map[string]string) func(*Source) []Edit {
	return func(s *Source) (edits []Edit) {
		otherLanguage := "elif //"
		if s.isPython {
			otherLanguage = "else &&"
		}
		for c, i := range s.expressions {
			choices, ok := table[s.at(i).Text]
			for choice := range strings.SplitSeq(choices, ",") {
				// A = can be meant as == only in a condition, and as += only outside one.
				isCondition := s.at(c.first).is("if while return")
				isMisplaced := s.at(i).is("=") && (choice == "==") != isCondition
				word, _, _ := strings.Cut(choice, " ")
				if ok && !isMisplaced && !(Token{Text: word}).is(otherLanguage) {
					edits = append(edits, s.set(i, choice))
				}
			}
		}
		return edits
	}
}

// shift adds to the value that ends in token i.
func (s *Source) shift(i, amount int) Edit {
	number, err := strconv.Atoi(s.at(i).Text)
	switch {
	case err == nil && !s.at(i-1).is("- * / % //"):
		return s.set(i, strconv.Itoa(number+amount))
	case amount < 0:
		return s.after(i, fmt.Sprint(" - ", -amount))
	}
	return s.after(i, fmt.Sprint(" + ", amount))
}

// numbers writes others for each whole number that is computed with.
func (s *Source) numbers(others func(int) []int) (edits []Edit) {
	for _, i := range s.expressions {
		number, err := strconv.Atoi(s.at(i).Text)
		if err != nil {
			continue
		}
		for _, other := range others(number) {
			// In a global variable's first value, a division by 0 would crash every copy in its batch.
			if other != 0 || !s.at(i-1).is("/ %") {
				edits = append(edits, s.set(i, strconv.Itoa(other)))
			}
		}
	}
	return edits
}

// offByOne tries the last numbers first. If two entries of a table clash, changing
// either one passes, but the later one is mostly the copy that was left unchanged.
func (s *Source) offByOne() []Edit {
	edits := s.numbers(func(n int) []int { return []int{n - 1, n + 1} })
	slices.Reverse(edits)
	return edits
}

// usualNumbers tries what else a number may stand for: a ten or an ace for 1, another seat up to 4, and else a size of the deck.
func (s *Source) usualNumbers() []Edit {
	return s.numbers(func(n int) []int {
		switch {
		case n <= 1:
			return []int{2, 3, 10, 14}
		case n <= 4:
			return []int{0, 1, 2, 3, 4}
		}
		return []int{4, 13, 14, 26, 52, 104}
	})
}

// shiftedRanges moves both ends of a loop or a range, as between counting from 0 and from 1.
func (s *Source) shiftedRanges() (edits []Edit) {
	for c, i := range s.expressions {
		if !s.at(i).is("for range sort unique reverse") || !s.at(i+1).is("(") {
			continue
		}
		from := s.reach(c, i+1, 1, "; ,")
		if to := s.reach(c, from+1, 1, "; ,"); s.at(from + 1).is("; ,") {
			edits = append(edits, s.shift(from, 1).and(s.shift(to, 1)), s.shift(from, -1).and(s.shift(to, -1)))
		}
	}
	return edits
}

// shiftedValues adds 1 to a variable or an element where it is used, or takes 1 off, or takes it from a deck's 52.
func (s *Source) shiftedValues() (edits []Edit) {
	for _, i := range s.uses() {
		last := i
		for s.at(last+1).is("[ ( .") && s.skip(last+1) < len(s.tokens)-1 {
			last = max(s.skip(last+1), last+2)
		}
		switch next := s.at(last + 1); {
		case s.at(i - 1).is(". -> >> ++ -- &"), next.is("= += -= ++ -- in"):
		case next.is("* / % //"), s.at(i - 1).is("* / % //"):
			edits = append(edits, s.before(i, "(").and(s.after(last, " - 1)")), s.before(i, "(").and(s.after(last, " + 1)")))
		case s.at(i-1).is("<<") && next.is("<< ;"), s.at(i-2).is("print") || s.at(i-4).is("printf"): // it is printed
			edits = append(edits, s.before(i, "52 - "), s.after(last, " + 1"), s.after(last, " - 1"))
		default:
			edits = append(edits, s.after(last, " + 1"), s.after(last, " - 1"))
		}
	}
	return edits
}

// bracketedSums puts brackets round a sum before a % or the like, or takes it modulo the four seats.
func (s *Source) bracketedSums() (edits []Edit) {
	const stops = "; , = += == != < <= > >= << && || ? : return"
	for c, i := range s.expressions {
		if !s.at(i).is("+ -") {
			continue
		}
		first, last := s.reach(c, i, -1, stops), s.reach(c, i, 1, stops+" * / % //")
		if s.at(last + 1).is("* / % //") {
			edits = append(edits, s.before(first, "(").and(s.after(last, ")")))
		} else {
			edits = append(edits, s.before(first, "(").and(s.after(last, ") % 4")))
		}
	}
	return edits
}

// negations turns round a condition that has no operator to turn, as that of if (strcmp(a, b)).
func (s *Source) negations() (edits []Edit) {
	not := "!"
	if s.isPython {
		not = "not "
	}
	for c, i := range s.expressions {
		isTested := s.at(i-1).is("if && || and or") || s.at(i-1).is("(") && s.at(i-2).is("if")
		if isTested && s.at(i).Class == Name && s.find(i, c.last, "== != < <= > >= in") < 0 {
			edits = append(edits, s.before(i, not))
		}
	}
	return edits
}

// droppedTerms drops either side of an &&, a - or the like.
func (s *Source) droppedTerms() (edits []Edit) {
	for c, i := range s.expressions {
		stops := "&& || and or ; , : = return if elif while"
		if s.at(i).is("-") {
			stops += " + - << < <= == !="
		}
		if s.at(i).is("&& || and or -") {
			edits = append(edits, s.replace(i, s.reach(c, i, 1, stops), ""), s.replace(s.reach(c, i, -1, stops), i, ""))
		}
	}
	return edits
}

// A role says how a name is used: as a member or not, and as an array, a function, an object or a value.
type role struct {
	isMember bool
	suffix   string
}

func (s *Source) roleAt(i int) role {
	r := role{isMember: s.at(i - 1).is(". ->")}
	if s.at(i + 1).is("[ ( .") {
		r.suffix = s.at(i + 1).Text
	}
	return r
}

// uses returns the tokens at which an expression uses one of the program's own names.
func (s *Source) uses() (uses []int) {
	isOwn := map[string]bool{}
	for _, i := range s.declarators() {
		isOwn[s.at(i).Text] = true
	}
	for _, i := range s.expressions {
		if isOwn[s.at(i).Text] && !s.at(i-1).is(cTypes+" def") {
			uses = append(uses, i)
		}
	}
	return uses
}

// likeNames writes a name for one that stands between the same tokens elsewhere, as in a copied block.
func (s *Source) likeNames() []Edit {
	return s.names(func(i, j int) bool { return s.at(i-1).Text == s.at(j-1).Text && s.at(i+1).Text == s.at(j+1).Text })
}

// copiedNames writes any name for the first in a statement that is a copy of one just above.
func (s *Source) copiedNames() []Edit {
	const neighbours = 3
	isFirst, uses := map[int]bool{}, s.uses()
	for n, c := range s.clauses {
		isSame := func(other clause) bool { return s.code(other) == s.code(c) }
		first, _ := slices.BinarySearch(uses, c.first)
		if c.isSimple && first < len(uses) && slices.ContainsFunc(s.clauses[max(0, n-neighbours):n], isSame) {
			isFirst[uses[first]] = true
		}
	}
	return s.names(func(i, _ int) bool { return isFirst[i] })
}

func (s *Source) otherNames() []Edit { return s.names(func(int, int) bool { return true }) }

// names writes for each name those with the same role that fit: in one place, and in all of its clause.
func (s *Source) names(fits func(i, j int) bool) (edits []Edit) {
	uses := s.uses()
	for _, i := range uses {
		c := s.clauseOf(i)
		tried := map[string]bool{s.at(i).Text: true}
		for _, j := range uses {
			name := s.at(j).Text
			if tried[name] || s.roleAt(i) != s.roleAt(j) || !fits(i, j) {
				continue
			}
			tried[name] = true
			if s.find(0, c.last, name) < 0 {
				continue // it is not declared yet
			}
			edits = append(edits, s.set(i, name), s.renamed(c, i, name))
		}
	}
	return edits
}

// renamed writes another name for that of token i, from there to the end of its clause.
func (s *Source) renamed(c clause, i int, name string) (e Edit) {
	for k := i; k >= 0; k = s.find(k+1, c.last, s.at(i).Text) {
		e = e.and(s.set(k, name))
	}
	return e
}

// swappedValues swaps two names or two indexes on one line, as in a[j][i] or (c[1], c[0]).
func (s *Source) swappedValues() []Edit {
	var indexes []int
	for _, i := range s.expressions {
		if s.at(i).Class == Number && s.at(i-1).is("[") {
			indexes = append(indexes, i)
		}
	}
	fits := func(i, j int) bool { return s.at(i).Line == s.at(j).Line && s.roleAt(i) == s.roleAt(j) }
	return append(s.swaps(indexes, fits), s.swaps(s.uses(), fits)...)
}

// swaps swaps each of some tokens with those of the next few that fit.
func (s *Source) swaps(tokens []int, fits func(i, j int) bool) (edits []Edit) {
	const neighbours = 3
	for n, i := range tokens {
		for _, j := range tokens[n+1 : min(n+1+neighbours, len(tokens))] {
			if fits(i, j) {
				edits = append(edits, s.set(i, s.at(j).Text).and(s.set(j, s.at(i).Text)))
			}
		}
	}
	return edits
}

package edit

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// declarators returns the tokens that seem to declare a name.
func (s *Source) declarators() (found []int) {
	for _, c := range s.clauses {
		for i := c.first; i <= c.last; i++ {
			// As are a and b in int a[n], b = c;
			isListed := s.declares(c) && s.at(i+1).is("[ ( = , ; )") && !s.at(s.reach(c, i, -1, "= ,")-1).is("= [")
			isAssigned := s.isPython && (s.at(i+1).is("= in") || s.at(c.first).is("def"))
			if s.at(i).Class == Name && (isListed || isAssigned || s.at(i-1).is(cTypes+" for lambda")) {
				found = append(found, i)
			}
		}
	}
	return found
}

// smallArray matches the sizes of an array that stays small enough to link when one of them grows.
var smallArray = regexp.MustCompile(`^(?:\[[^\]]+\]|(?:\[\d{1,3}\])+)$`)

// largerArrays gives an array room for one more in each dimension, as who counts from 1 needs, or for many more in one.
func (s *Source) largerArrays() []Edit {
	const many = 128
	var byOne, byMany []Edit
	for _, i := range s.declarators() {
		var all Edit
		for open := i + 1; s.at(open).is("[") && s.skip(open) > open+1 && !s.isPython; open = s.skip(open) + 1 {
			all = all.and(s.shift(s.skip(open)-1, 1))
			if smallArray.MatchString(s.between(i+1, s.endOfArray(i))) {
				byMany = append(byMany, s.shift(s.skip(open)-1, many))
			}
		}
		byOne = append(byOne, all)
	}
	return append(byOne, byMany...)
}

// endOfArray returns the last bracket of the sizes that follow the name at token i, or i.
func (s *Source) endOfArray(i int) int {
	for s.at(i+1).is("[") && s.skip(i+1) > i+1 {
		i = s.skip(i + 1)
	}
	return i
}

// declarations gives a variable a first value, or makes a parameter a reference.
func (s *Source) declarations() (edits []Edit) {
	if s.isPython {
		return nil
	}
	for _, i := range s.declarators() {
		last, value := s.endOfArray(i), " = 0"
		if last > i {
			value = " = {0}"
		}
		// A global string that starts as 0 would crash every copy in its batch.
		if s.at(last+1).is(", ;") && s.at(s.clauseOf(i).first).is(plainTypes) {
			edits = append(edits, s.after(last, value))
		}
		if s.at(i + 1).is(", ) :") {
			edits = append(edits, s.before(i, "&"))
		}
	}
	return edits
}

// statements returns the indexes of the simple clauses that a run goes through.
func (s *Source) statements() (found []int) {
	for n, c := range s.clauses {
		if c.isSimple && (s.isPython || c.depth > 0) {
			found = append(found, n)
		}
	}
	return found
}

func (s *Source) code(c clause) string { return s.between(c.first, c.last) }

func (s *Source) delete(c clause) Edit {
	switch {
	case s.isPython:
		return s.replace(c.first, c.last, "pass")
	case c.isLone:
		return s.replace(c.first, c.last, "{}")
	}
	return s.replace(c.first, c.last, "")
}

// canInsert reports whether a statement can stand before clause n.
func (s *Source) canInsert(n int) bool {
	c := s.clauses[n]
	return n > 0 && !c.isLone && !s.at(c.first).is("else elif except") && (s.isPython || c.depth > 0)
}

// insert puts a statement before clause n, on the line above unless that is only a brace.
func (s *Source) insert(n int, code string) Edit {
	first := s.clauses[n].first
	switch {
	case s.isPython:
		return s.after(first-1, "\n"+s.indent(first)+code)
	case s.at(first-2).Line < s.at(first-1).Line:
		return s.before(first, code+" ")
	}
	return s.after(first-1, " "+code)
}

func (s *Source) deletions() (edits []Edit) {
	for _, n := range s.statements() {
		if c := s.clauses[n]; !s.declares(c) {
			edits = append(edits, s.delete(c))
		}
	}
	return edits
}

// breaks leaves a loop or a case after a statement that ends its branch.
func (s *Source) breaks() (edits []Edit) {
	for _, n := range s.statements() {
		switch c := s.clauses[n]; {
		case s.at(c.first).is("break continue return"), c.depth == 0:
		case s.isPython:
			edits = append(edits, s.extend(c, "break"))
		case c.isLone && s.at(s.clauses[n-1].first).is("for while"):
		case c.isLone, s.at(c.last + 1).is("} case default"):
			edits = append(edits, s.extend(c, "break;"))
		}
	}
	return edits
}

// flags sets a flag after the if that tests it.
func (s *Source) flags() (edits []Edit) {
	for _, n := range s.statements() {
		c := s.clauses[n]
		flag := s.at(c.first - 2)
		if !s.isPython && c.isLone && flag.Class == Name {
			edits = append(edits, s.after(c.last, " "+flag.Text+" = 0;"), s.after(c.last, " "+flag.Text+" = 1;"))
		}
	}
	return edits
}

// repeats does a short statement for another array too, as where a sort swaps only the ranks.
func (s *Source) repeats() (edits []Edit) {
	uses := s.uses()
	for _, n := range s.statements() {
		c := s.clauses[n]
		subject := c.first
		if s.at(c.first).is("swap sort memset") && c.last > c.first+2 {
			subject += 2
		} else if !s.at(c.first + 1).is(".") {
			continue
		}
		tried := map[string]bool{s.at(subject).Text: true}
		for _, j := range uses {
			name := s.at(j).Text
			if !tried[name] && s.roleAt(j).suffix != "" && s.roleAt(j).suffix != "(" {
				tried[name] = true
				repeat := s.renamed(c, subject, name).apply(s.at(c.first).Start, s.at(c.last).End())
				edits = append(edits, s.extend(c, repeat))
			}
		}
	}
	return edits
}

// extend adds a statement to the line and the branch of a simple clause.
func (s *Source) extend(c clause, code string) Edit {
	switch {
	case s.isPython:
		return s.after(c.last, "; "+code)
	case c.isLone:
		return s.before(c.first, "{ ").and(s.after(c.last, " "+code+" }"))
	}
	return s.after(c.last, " "+code)
}

// blankLines prints a line end at the end of a loop's body, or after the loop.
func (s *Source) blankLines() (edits []Edit) {
	for _, l := range s.loops() {
		last := s.clauses[l.end-1].last // in C++, that is the closing brace
		if s.isPython {
			edits = append(edits, s.after(last, "\n"+s.indent(s.clauses[l.top].first)+"print()"))
		} else {
			edits = append(edits, s.after(last-1, ` puts("");`), s.after(last, ` puts("");`))
		}
	}
	return edits
}

// resets gives a variable its first value again at the top of a later loop that uses it.
func (s *Source) resets() (edits []Edit) {
	declarators := s.declarators()
	for _, l := range s.loops() {
		for _, c := range s.clauses[:l.top] {
			var all Edit // as for the four counts in int n, e, s, w;
			for i := c.first; c.isSimple && i <= c.last; i++ {
				isSet := slices.Contains(declarators, i) || i == c.first && s.at(i+1).is("=")
				if isSet && s.changes(l, s.at(i).Text) {
					edits = append(edits, s.reset(l, c, i)...)
					all = all.and(edits[len(edits)-1])
				}
			}
			edits = append(edits, all)
		}
	}
	return edits
}

// reset returns the ways to repeat in a loop what a clause does for the name at token i. The last only adds a statement.
func (s *Source) reset(l loop, c clause, i int) (edits []Edit) {
	name, isPlain := s.at(i).Text, s.at(c.first).is(plainTypes)
	switch {
	case isPlain && s.at(i+1).is("["):
		return []Edit{
			s.insert(l.top, fmt.Sprintf("memset(%s, 0, sizeof %[1]s);", name)),
			s.insert(l.top, s.forEach(i)+" = 0;"), // it needs no header
		}
	case isPlain && s.at(i+1).is("="):
		edits = []Edit{s.insert(l.top, s.between(i, s.reach(c, i, 1, ", ;"))+";")}
	case isPlain:
		return []Edit{s.insert(l.top, name+" = 0;")}
	case s.declares(c) && s.at(i+1).is("["):
		return []Edit{s.insert(l.top, s.forEach(i)+".clear();")}
	case s.declares(c) && s.at(i+1).is(", ;"):
		return []Edit{s.insert(l.top, name+".clear();")}
	default:
		edits = []Edit{s.insert(l.top, s.code(c))}
	}
	return slices.Insert(edits, 0, s.delete(c).and(s.insert(l.top, s.code(c))))
}

// forEach begins a loop over the array that token i declares, and ends with an element. It is
// C++98, which Dev-C++ compiles by default.
func (s *Source) forEach(i int) string {
	size := s.text[s.at(i+1).End():max(s.at(i+1).End(), s.at(s.skip(i+1)).Start)]
	return fmt.Sprintf("for (int each = 0; each < %s; each++) %s[each]", size, s.at(i).Text)
}

// moves takes a statement up or down: by one place, past the next block, to either end of its own, or out of that.
func (s *Source) moves() (edits []Edit) {
	for _, n := range s.statements() {
		c := s.clauses[n]
		for _, step := range []int{1, -1} {
			// The first place is before the clause above, or after the one below. Each further one is less deep.
			deepest := len(s.text)
			for to := n + max(2*step, -1); !c.isLone && 0 <= to && to < len(s.clauses); to += step {
				depth := s.clauses[to].depth
				isEnd := depth == c.depth && deepest == depth-1 && (s.at(s.clauses[to].first).is("}") || s.at(s.clauses[to].first-1).is("{ :"))
				if s.canInsert(to) && (depth <= deepest || isEnd) {
					edits = append(edits, s.delete(c).and(s.insert(to, s.code(c))))
					deepest = min(depth-1, c.depth)
				}
			}
		}
	}
	return edits
}

// indents gives a line of Python each indentation that the lines round it have, or that an outer block has.
func (s *Source) indents() (edits []Edit) {
	var open []string
	for _, c := range s.clauses {
		if !s.isPython || c.isLone {
			continue
		}
		own, start := s.indent(c.first), s.at(c.first).Start
		for _, other := range slices.Backward(open) {
			edits = append(edits, s.splice(start-len(own), start, other))
		}
		open = append(slices.DeleteFunc(open, func(other string) bool { return strings.HasPrefix(other, own) }), own)
	}
	return edits
}

package edit

import "slices"

// A clause is a simple statement, the head of a compound one, or a brace of a block.
// Brackets, semicolons and indentation are all that is needed to tell them apart.
type clause struct {
	// first and last are indexes of tokens.
	first, last int
	// depth grows with each block round it.
	depth int
	// isSimple is set for a statement or a declaration without a body.
	isSimple bool
	// isLone is set for a body that has no block of its own, as in if (a) b++;
	isLone bool
}

func (s *Source) findClauses() {
	depth := 0
	for first := 0; first < len(s.tokens); {
		c := clause{first: first}
		if s.isPython {
			c.last = s.pythonClauseEnd(first)
			c.isSimple, c.isLone = !s.at(c.last).is(":"), s.at(first-1).Line == s.at(first).Line
			c.depth = len(s.indent(first))
		} else {
			c.last = s.cClauseEnd(first)
			c.isSimple, c.isLone = s.at(c.last).is(";") && c.last > first, first > 0 && !s.at(first-1).is("; { } :")
			c.depth = depth
			depth += map[string]int{"{": 1, "}": -1}[s.at(first).Text]
		}
		s.clauses = append(s.clauses, c)
		if s.find(c.first, c.last, "system "+openers) >= 0 {
			s.guarded = append(s.guarded, c)
		}
		first = c.last + 1
	}
}

func (s *Source) cClauseEnd(first int) int {
	switch t := s.at(first); {
	case t.is("{ } else do"):
		return first
	case t.is("if for while switch"):
		return s.skip(min(first+1, len(s.tokens)-1))
	case t.is("case default"):
		return max(first, s.find(first, len(s.tokens), ":"))
	}
	i := first
	for isValue := false; i < len(s.tokens)-1 && !s.at(i).is(";"); i = s.skip(i + 1) {
		isValue = isValue || s.at(i).is("= return ]")
		if s.at(i+1).is("{") && !isValue {
			break
		}
	}
	return i
}

func (s *Source) pythonClauseEnd(first int) int {
	isHead := s.at(first).is("if elif else for while def class try except with")
	i := s.skip(first)
	for s.at(i+1).Line == s.at(i).Line && !(isHead && s.at(i).is(":")) {
		i = s.skip(i + 1)
	}
	return i
}

// clauseOf returns the clause that holds token i.
func (s *Source) clauseOf(i int) clause {
	return s.clauses[slices.IndexFunc(s.clauses, func(c clause) bool { return c.last >= i })]
}

// declares reports whether a clause of C++ begins with a type.
func (s *Source) declares(c clause) bool {
	first, second := s.at(c.first), s.at(c.first+1)
	hasOwnType := first.Class == Name && (second.Class == Name || second.is("<"))
	return !s.isPython && (first.is(cTypes+" struct class typedef using") || hasOwnType)
}

// expressions yields the tokens that compute something, each with its clause.
// Of a declaration, those are only the ones after the first =.
func (s *Source) expressions(yield func(clause, int) bool) {
	for _, c := range s.clauses {
		first := c.first
		if s.declares(c) {
			first = s.reach(c, first, 1, "=") + 2
		}
		for i := first; i <= c.last; i++ {
			if !yield(c, i) {
				return
			}
		}
	}
}

// A loop is one whose body is a block.
type loop struct {
	// top and end are the indexes of the first clause in its body, and of the first after that.
	top, end int
}

func (s *Source) loops() (loops []loop) {
	for i, head := range s.clauses {
		top := i + 1
		if s.at(head.last + 1).is("{") {
			top++
		}
		if !s.at(head.first).is("for while do") || top >= len(s.clauses) || s.clauses[top].isLone {
			continue
		}
		length := slices.IndexFunc(s.clauses[top:], func(c clause) bool { return c.depth <= head.depth })
		if length < 0 {
			length = len(s.clauses) - top
		}
		if length > 0 {
			loops = append(loops, loop{top, top + length})
		}
	}
	return loops
}

// changes reports whether a loop's body may change a variable.
func (s *Source) changes(l loop, name string) bool {
	last := s.clauses[l.end-1].last
	for i := s.find(s.clauses[l.top].first, last, name); i >= 0; i = s.find(i+1, last, name) {
		if s.at(i+1).is("= += -= |= ++ -- [ .") || s.at(i-1).is("++ --") {
			return true
		}
	}
	return false
}

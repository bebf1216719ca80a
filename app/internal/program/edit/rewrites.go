package edit

import (
	"regexp"
	"slices"
)

// A rewrite replaces what a pattern matches in a clause. In to, $1 is the pattern's first group.
type rewrite struct {
	pattern *regexp.Regexp
	to      string
}

func newRewrite(pattern, to string) rewrite { return rewrite{regexp.MustCompile(pattern), to} }

const (
	// part matches an element or a member, which is where a program keeps a suit or a rank.
	part = `(\w+(?:\[[^\[\]]*\]|\.\w+)+)`
	// comparison matches two parts and the operator between them.
	comparison = part + `\s*([<>])\s*` + part
	// order has the suits and the ranks as the deal puzzles sort them.
	order = `"CDSH23456789TJQKA"`
	// sumOrProduct matches the operator between two values that are no literals.
	sumOrProduct = `([\w\])])\s*[+*]\s*([A-Za-z(])`
)

var (
	commonRewrites = []rewrite{
		newRewrite(`\s*(?://|[%/*])\s*\d+`, ""),
		newRewrite(`\)\s*%\s*4`, " + 2) % 4"), // the second line of a deal begins two seats on
		newRewrite(sumOrProduct, "$1 * 13 + $2"),
		newRewrite(sumOrProduct, "$1 * 100 + $2"),
	}
	cRewrites = []rewrite{
		newRewrite(`^.*\bunique\(((?:[^()]|\(\))*)\)`, "sort($1); $0"),
		newRewrite(`(memset\(\s*(\w+)\s*,[^,]+,).*`, "$1 sizeof $2);"),
		newRewrite(`^cin\s*>>.*;`, "$0 cin.ignore();"),
		newRewrite(`^scanf.*;`, "$0 getchar();"),
		newRewrite(comparison, "string("+order+").find($1) $2 string("+order+").find($3)"),
		newRewrite(`\b1\s*<<`, "1LL <<"),
		newRewrite(`^int\b([^(]*;)`, "char$1"),
		newRewrite(`^int\b([^(]*;)`, "long long$1"),
		newRewrite(`^(?:char|bool)\b`, "int"),
		newRewrite(`^multiset\b`, "set"),
		newRewrite(`^static\s+`, ""),
		newRewrite(`^\w+\s+(\w+\s*=[^=])`, "$1"), // it hides an outer variable
		newRewrite(`^;$`, ""),                    // it ends an if or a loop too soon
	}
	pythonRewrites = []rewrite{
		newRewrite(`^(?:sorted|set|list)\(([\w\[\]]+)`, "$1 = $0"),
		newRewrite(`(\[\s*\[.*)\]\s*\*\s*(\w+)$`, "$1 for _ in range($2)]"),
		newRewrite(`\.sort\(\)`, ".sort(key=lambda card: list(map("+order+".find, card)))"),
		newRewrite(`\bsorted\(([\w\[\]]+)\)`, "sorted($1, key=lambda card: list(map("+order+".find, card)))"),
		newRewrite(`\breadline\(\)`, "$0.strip()"),
		newRewrite(`^(print\(.+)\)$`, `$1, end="")`),
		newRewrite(`^(print\(.+,.+)\)$`, `$1, sep="")`),
		newRewrite(`,\s*end\s*=.*\)$`, ")"),
	}
)

// rewrites applies the table for the source's language, to one match at a time.
func (s *Source) rewrites() (edits []Edit) {
	table := cRewrites
	if s.isPython {
		table = pythonRewrites
	}
	for _, r := range slices.Concat(table, commonRewrites) {
		for _, c := range s.clauses {
			code, start := s.code(c), s.at(c.first).Start
			for _, at := range r.pattern.FindAllStringSubmatchIndex(code, -1) {
				edits = append(edits, s.splice(start+at[0], start+at[1], string(r.pattern.ExpandString(nil, r.to, code, at))))
			}
		}
	}
	return edits
}

var partsCompared = regexp.MustCompile(comparison)

// ties lets the second comparison of two cards count only where the first finds them equal.
func (s *Source) ties() (edits []Edit) {
	and := " && "
	if s.isPython {
		and = " and "
	}
	matches := partsCompared.FindAllStringSubmatchIndex(s.text, -1)
	for n := 1; n < len(matches); n++ {
		equal, at := partsCompared.ExpandString(nil, "$1 == $3"+and, s.text, matches[n-1]), matches[n][0]
		edits = append(edits, s.splice(at, at, string(equal)))
	}
	return edits
}

package run

import (
	"regexp"
	"strings"
)

// notInContest are functions that MinGW or a Mac has, and a contest's Linux lacks.
// A contest builds the source with each renamed, so that only a function of the
// student's own can answer to it. The names are as long, to keep the columns.
var notInContest = map[string]string{"gets": "Zq_g", "itoa": "Zq_i", "strrev": "Zq_rev"}

var literalOrName = regexp.MustCompile(`"(?:\\.|[^"\\\n])*"|'\\?.'|\w+`)

func hideNonContestFunctions(source []byte) []byte {
	return literalOrName.ReplaceAllFunc(source, func(token []byte) []byte {
		if alias, ok := notInContest[string(token)]; ok {
			return []byte(alias)
		}
		return token
	})
}

// restoreNames undoes [hideNonContestFunctions] in a compiler's log.
func restoreNames(log string) string {
	for name, alias := range notInContest {
		log = strings.ReplaceAll(log, alias, name)
	}
	return log
}

package hint

import (
	"regexp"
	"slices"
	"strings"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/run"
)

const usingStd = "using namespace std;"

var (
	needsLine = i18n.Text{EN: "{0} needs the line {1} at the top of the program.", ZH: "要用 {0}，程序开头需要加上一行 {1}。"}

	// undeclared has the name in either group.
	undeclared = regexp.MustCompile(`^'(\w+)' (?:was not declared|undeclared|does not name a type)|^(?:use of undeclared identifier|unknown type name|no template named) '(\w+)'`)
)

// headers has the names of the standard library that beginners use.
var headers = map[string]string{
	"algorithm": "sort stable_sort reverse unique swap",
	"cstdio":    "printf scanf freopen fclose puts getchar putchar stdin stdout EOF",
	"cstdlib":   "system exit",
	"cstring":   "memset strlen strcmp strcpy strcat strchr",
	"iostream":  "cin cout endl",
	"map":       "map",
	"set":       "set",
	"string":    "string getline",
	"vector":    "vector",
}

// includeHints explains a name of the standard library that is not declared. It returns nil for any other error.
func (c *code) includeHints(d run.Diagnostic) []Hint {
	match := undeclared.FindStringSubmatch(d.Message)
	if match == nil || c.isC {
		return nil
	}
	name := match[1] + match[2]
	for header, names := range headers {
		if !slices.Contains(strings.Fields(names), name) {
			continue
		}
		missing := "#include <" + header + ">"
		if strings.Contains(c.bare, "<"+header+">") || strings.Contains(c.bare, "stdc++.h") {
			missing = usingStd
		}
		// A name that is indexed, as map often is, is the program's own.
		if strings.Contains(c.bare, missing) || strings.Contains(c.line(d.Line), name+"[") {
			return nil
		}
		message := needsLine.With(name, missing)
		return []Hint{{Line: d.Line, Message: message}, {Line: max(1, c.lastMatch(`#\s*include`, d.Line)), Message: message}}
	}
	return nil
}

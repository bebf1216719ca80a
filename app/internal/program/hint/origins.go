package hint

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/run"
)

var (
	setsIndex    = i18n.Text{EN: "{0}, which line {1} uses in an index of {2}, gets a value here.", ZH: "第 {1} 行 {2} 的下标用到了 {0}，它在这里被赋值。"}
	setsValue    = i18n.Text{EN: "{0}, which line {1} uses, gets a value here.", ZH: "第 {1} 行用到的 {0} 在这里被赋值。"}
	returnsIndex = i18n.Text{EN: "{0} returns {1} here, and that is the bad index of line {2}.", ZH: "{0} 在这里返回 {1}，正是第 {2} 行越界的那个下标。"}
	filledHere   = i18n.Text{EN: "{0}, which line {1} takes elements from, is filled here.", ZH: "第 {1} 行要从 {0} 里取元素，元素是在这里放进去的。"}
	declaredAs   = i18n.Text{EN: "The array that line {1} uses is declared here as {0}, and indexes start at 0.", ZH: "第 {1} 行用到的数组在这里定义为 {0}，注意下标是从 0 开始的。"}
	tooSmall     = i18n.Text{EN: "{0} is too small for what line {1} does with it.", ZH: "{0} 开小了，不够第 {1} 行使用。"}

	loopWord     = regexp.MustCompile(`\b(?:for|while|do)\b`)
	functionCall = regexp.MustCompile(`(` + identifier + `)\s*\(`)
	// nameOrQuote has a group for a name, which is empty for a member, a function and quoted text.
	nameOrQuote = regexp.MustCompile(`"[^"]*"|'[^']*'|\.\w+|\w+\s*\(|\d\w*|(` + identifier + `)`)
)

// faultLeads returns the line of the fault, and those that its values come
// from, where the mistake is just as often.
func (c *code) faultLeads(e Evidence) []lead {
	f := e.Fault
	if f == nil || f.Line == 0 {
		return nil
	}
	leads := []lead{{Hint{Line: f.Line, Message: c.describe(f), RepeatsCause: true}, symptom}}
	accesses := c.accesses(f)
	if accesses == nil && dependsOnValues(f) {
		return append(leads, c.valueLeads(f.Line)...)
	}
	if array, ok := soleArray(accesses); ok {
		line := c.lineAt(array.start)
		if e.NeedsLargerArray {
			return append(leads, newLead(confirmed, line, tooSmall.With(array.String(), f.Line)))
		}
		leads = append(leads, newLead(suspect, line, declaredAs.With(array.String(), f.Line)))
	}
	for _, a := range accesses {
		leads = append(leads, c.accessLeads(a, f)...)
	}
	return leads
}

func dependsOnValues(f *run.Fault) bool {
	switch f.Kind {
	case run.Exception:
		return !strings.HasPrefix(f.Detail, "EOFError") && !strings.HasPrefix(f.Detail, "NameError")
	case run.BadPosition, run.BadElement, run.Thrown, run.DivisionByZero, run.BadShift:
		return true
	}
	return false
}

// accessLeads returns where an index gets its value, and where a container gets its elements.
func (c *code) accessLeads(a access, f *run.Fault) []lead {
	leads := c.returnLeads(a.use.indexes[a.dimension], f)
	for _, variable := range a.variables() {
		origin := c.indexOrigin(variable, f)
		if origin == 0 {
			continue
		}
		leads = append(leads, c.returnLeads(c.line(origin), f)...)
		leads = append(leads, newLead(symptom, origin, setsIndex.With(variable, f.Line, a.use.name)))
		if step := c.loopStep(variable, f.Line); step > 0 {
			leads = append(leads, newLead(symptom, step, setsIndex.With(variable, f.Line, a.use.name)))
		}
		// A container's fault gives no index to go by, so one more step back is worth showing.
		if a.declaration.name == "" && origin != f.Line {
			leads = append(leads, c.valueLeads(origin)...)
		}
	}
	fills := regexp.MustCompile(`\b` + a.use.name + `\b[^;=<>]*\.(?:push|emplace)_back\b`)
	for _, at := range fills.FindAllStringIndex(c.bare, maxHints) {
		leads = append(leads, newLead(symptom, c.lineAt(at[0]), filledHere.With(a.use.name, f.Line)))
	}
	return leads
}

// returnLeads returns where a function that some code calls returns a fault's very index.
func (c *code) returnLeads(caller string, f *run.Fault) (leads []lead) {
	if f.Kind != run.BadIndex {
		return nil
	}
	returns := regexp.MustCompile(fmt.Sprintf(`\breturn\s*%d\s*;`, f.Index))
	for _, call := range functionCall.FindAllStringSubmatch(caller, maxHints) {
		header := regexp.MustCompile(`\b(?:int|short|long|char|ll)\s+` + call[1] + `\s*\([^;{]*\{`).FindStringIndex(c.bare)
		if header == nil {
			continue
		}
		_, end := c.items(header[1] - 1)
		if at := returns.FindStringIndex(c.bare[header[1]:end]); at != nil {
			leads = append(leads, newLead(symptom, c.lineAt(header[1]+at[0]), returnsIndex.With(call[1], f.Index, f.Line)))
		}
	}
	return leads
}

// valueLeads returns the nearest lines above a line that change one of its variables.
func (c *code) valueLeads(line int) (leads []lead) {
	const maxLeads = 2
	for _, variable := range variablesIn(c.line(line)) {
		origin := c.lastMatch(changes(variable), line)
		if origin > 0 && origin < line {
			leads = append(leads, newLead(suspect, origin, setsValue.With(variable, line)))
		}
	}
	slices.SortStableFunc(leads, func(a, b lead) int { return b.Line - a.Line })
	leads = slices.CompactFunc(leads, func(a, b lead) bool { return a.Line == b.Line })
	return leads[:min(len(leads), maxLeads)]
}

// indexOrigin returns the line that assigns a variable a fault's very index, or
// else the last to change it before the fault, or else after. It is 0 if there is none.
func (c *code) indexOrigin(variable string, f *run.Fault) int {
	var exact int
	if f.Kind == run.BadIndex && f.Index != 0 {
		exact = c.lastMatch(fmt.Sprintf(`\b%s\s*=\s*%d\s*;`, variable, f.Index), f.Line)
	}
	return cmp.Or(exact, c.lastMatch(changes(variable), f.Line), c.lastMatch(changes(variable), len(c.lineStarts)))
}

// loopStep returns the first line below a line, within the same loop's braces,
// that changes a variable for the next turn. It is 0 if there is none.
func (c *code) loopStep(variable string, line int) int {
	_, start := c.span(line)
	header := c.beforeBlock(start)
	if !loopWord.MatchString(header[strings.LastIndexByte(header, '\n')+1:]) {
		return 0
	}
	for _, at := range regexp.MustCompile(changes(variable)).FindAllStringIndex(c.bare[start:], maxHints) {
		step := c.lineAt(start + at[0])
		if c.beforeBlock(start+at[0]) == header && !loopWord.MatchString(c.line(step)) {
			return step
		}
	}
	return 0
}

// changes returns a pattern for code that gives a variable a value.
func changes(variable string) string {
	return `\b` + variable + `(?:\[\w+\])*\s*(?:[-+*/%]?=[^=]|\+\+|--)|(?:\+\+|--|\b[cf]in\s*(?:>>[^;>]*)*>>|\bfor )\s*` + variable + `\b`
}

// lastMatch returns the last line up to a line that matches a pattern, or 0.
func (c *code) lastMatch(pattern string, line int) int {
	_, end := c.span(line)
	found := regexp.MustCompile(pattern).FindAllStringIndex(c.bare[:end], maxMatches)
	if found == nil {
		return 0
	}
	return c.lineAt(found[len(found)-1][0])
}

// variablesIn returns the first names in some code, but for those of functions and members.
func variablesIn(code string) (names []string) {
	const maxNames = 10
	for _, match := range nameOrQuote.FindAllStringSubmatch(code, maxMatches) {
		if match[1] != "" && !slices.Contains(names, match[1]) {
			names = append(names, match[1])
		}
	}
	return names[:min(len(names), maxNames)]
}

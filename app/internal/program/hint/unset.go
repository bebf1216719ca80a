package hint

import (
	"regexp"
	"slices"
	"strings"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/run"
)

var (
	mayBeUnset = i18n.Text{
		EN: "{0} may be used before it has been given a value, and then holds whatever was left in memory.",
		ZH: "{0} 可能还没赋值就被使用了，这时它的值是不确定的。",
	}
	startsUnset = i18n.Text{
		EN: "{0} is declared inside a function without a value, so it need not start at 0.",
		ZH: "{0} 定义在函数里，又没有赋初值，所以它一开始不一定是 0。",
	}
	aVariable = i18n.Text{EN: "A variable", ZH: "有一个变量"}

	quotedName = regexp.MustCompile(`'\*?([A-Za-z_]\w*)[^']*'`)
	// plainDeclaration matches a statement that declares numbers or characters.
	// Its groups are a word that makes them start at 0, and the declarators.
	plainDeclaration = regexp.MustCompile(`\b(static\s+)?(?:(?:unsigned|long|short|int|char|bool|double|ll)\s+)+(\w[^;()]*);`)
	// unsetDeclarator matches a declarator without a value.
	unsetDeclarator = regexp.MustCompile(`^\s*([A-Za-z_]\w*)\s*(?:\[[^\]]*\]\s*)*$`)
)

// A local is a variable that is declared in a function without a value.
type local struct {
	name string
	line int
	// firstUse is what its next mention does.
	firstUse usage
}

// A usage is what a statement does with a variable.
type usage uint8

const (
	otherUse usage = iota
	// filled is read from the input, or cleared.
	filled
	assigned
	// counted is added to, or taken from.
	counted
)

// firstUse returns what the first mention of a variable in some code does, if there is one.
func firstUse(code, name string) (_ usage, ok bool) {
	mention := regexp.MustCompile(`(>>|[^&]&|",|(?:memset|fill|gets|getline|strcpy)\s*\()?\s*\b` + name + `\b\s*(?:(=[^=])|(\+\+|--|[-+]=))?`)
	match := mention.FindStringSubmatch(code)
	switch {
	case match == nil:
		return otherUse, false
	case match[1] != "":
		return filled, true
	case match[2] != "":
		return assigned, true
	case match[3] != "":
		return counted, true
	}
	return otherUse, true
}

func (c *code) unsetLocals() (locals []local) {
	for _, at := range plainDeclaration.FindAllStringSubmatchIndex(c.bare, maxMatches) {
		isStatic := at[2] >= 0
		if isStatic || !c.isInFunction(at[0]) {
			continue
		}
		for declarator := range strings.SplitSeq(c.bare[at[4]:at[5]], ",") {
			match := unsetDeclarator.FindStringSubmatch(declarator)
			if match == nil || len(locals) >= maxMatches {
				continue
			}
			if first, ok := firstUse(c.bare[at[1]:], match[1]); ok {
				locals = append(locals, local{match[1], c.lineAt(at[4]), first})
			}
		}
	}
	return locals
}

// isInFunction reports whether the innermost brace round an offset opens a block of statements, and not a struct.
func (c *code) isInFunction(offset int) bool {
	before := c.beforeBlock(offset)
	return strings.HasSuffix(before, ")") || strings.HasSuffix(before, "else") || strings.HasSuffix(before, "do")
}

// unsetLeads returns the warnings of unset variables, each at the declaration,
// where it is mended. Compilers miss most arrays and some counters, so if runs
// show an unset value, the declarations without one are leads too.
func (c *code) unsetLeads(e Evidence) (leads []lead) {
	if c.isPython {
		return nil
	}
	locals := c.unsetLocals()
	for _, w := range e.Warnings {
		if isOfUnsetValue(w) {
			leads = append(leads, unsetWarning(w, locals, e))
		}
	}
	for _, l := range locals {
		switch {
		case l.firstUse == counted && !e.UsesNoUnsetValue, l.firstUse == otherUse && e.UsesUnsetValue:
			leads = append(leads, newLead(slip, l.line, startsUnset.With(l.name)))
		case l.firstUse == assigned && e.UsesUnsetValue:
			leads = append(leads, newLead(doubtful, l.line, startsUnset.With(l.name)))
		}
	}
	return leads
}

// MayBeUnset reports whether the evidence points to some variable, should an answer depend on one that was never set.
func MayBeUnset(e Evidence) bool {
	e.UsesUnsetValue = true
	return e.Source != nil && slices.ContainsFunc(newCode(e.Source).unsetLeads(e), func(l lead) bool { return l.rank < doubtful })
}

func isOfUnsetValue(w run.Diagnostic) bool { return strings.HasSuffix(w.Option, "uninitialized") }

func unsetWarning(w run.Diagnostic, locals []local, e Evidence) lead {
	variable, message := local{line: w.Line}, mayBeUnset.With(aVariable)
	if match := quotedName.FindStringSubmatch(w.Message); match != nil {
		message = mayBeUnset.With(match[1])
		for _, l := range locals {
			if l.name == match[1] && l.line <= w.Line {
				variable = l
			}
		}
	}
	// A variable that is assigned first is mostly set by a chain of ifs, which
	// covers every card, although the compiler cannot know that.
	r := doubtful
	switch {
	case w.Option == "uninitialized", e.UsesUnsetValue && variable.firstUse != assigned:
		r = slip
	case e.UsesUnsetValue:
		r = symptom
	case e.UsesNoUnsetValue, variable.firstUse == assigned && hasSetIndex(e.Fault):
		r = harmless
	}
	return newLead(r, variable.line, message)
}

// hasSetIndex reports whether a fault's index was worked out from values that were set. Others are negative in the checked build.
func hasSetIndex(f *run.Fault) bool { return f != nil && f.Kind == run.BadIndex && f.Index >= 0 }

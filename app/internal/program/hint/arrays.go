package hint

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/run"
)

const identifier = `[A-Za-z_]\w*`

var (
	// afterType matches what stands on a line before a name that is declared there.
	afterType = regexp.MustCompile(`(?:^|[;{}])\s*(\w[\w:]*)(?:<[^;()]*>|\s)[\w\s*]*(?:\w[^;()]*,\s*)?$`)
	// afterStruct does so for a variable that follows its struct, as in } hands[4];
	afterStruct = regexp.MustCompile(`\}\s*(?:\w[^;()=]*,\s*)?$`)

	// innerPart matches an inner index, and a method with what it is called on.
	innerPart = regexp.MustCompile(`\[[^\[\]]*\]|\w+\.\w+\(`)
)

// A subscripted is a name and the brackets that follow it, in a declaration or in a use.
type subscripted struct {
	name    string
	indexes []string
	// start and end are its offsets.
	start, end int
}

func (s subscripted) String() string { return Shorten(s.upTo(len(s.indexes))) }

// upTo returns the name with its first indexes.
func (s subscripted) upTo(count int) string {
	written := s.name
	for _, index := range s.indexes[:count] {
		written += "[" + index + "]"
	}
	return written
}

// subscriptedIn returns those between two offsets whose name matches a pattern.
func (c *code) subscriptedIn(start, end int, name string) (found []subscripted) {
	for _, at := range regexp.MustCompile(`\b(`+name+`)\s*\[`).FindAllStringSubmatchIndex(c.bare[start:end], maxMatches) {
		s := subscripted{name: c.bare[start+at[2] : start+at[3]], start: start + at[0], end: start + at[1] - 1}
		for strings.HasPrefix(c.bare[s.end:], "[") {
			var items []string
			items, s.end = c.items(s.end)
			s.indexes = append(s.indexes, strings.Join(items, ", "))
		}
		found = append(found, s)
	}
	return found
}

func (c *code) isDeclaration(s subscripted) bool {
	const maxBefore = 500
	lineStart, _ := c.span(c.lineAt(s.start))
	before, after := c.bare[max(lineStart, s.start-maxBefore):s.start], strings.TrimSpace(c.bare[s.end:])
	if match := afterType.FindStringSubmatch(before); match != nil {
		return !slices.Contains([]string{"else", "return", "do", "cin", "cout"}, match[1])
	}
	return afterStruct.MatchString(before) && strings.IndexAny(after, ",;") == 0
}

// declarationOf returns the last declaration of an array before a use of it, or an empty one.
func (c *code) declarationOf(use subscripted) subscripted {
	for _, s := range slices.Backward(c.subscriptedIn(0, use.start, use.name)) {
		if c.isDeclaration(s) {
			return s
		}
	}
	return subscripted{}
}

// An access is one index in the use of an array or a container.
type access struct {
	// declaration is that of the array, and empty for a container.
	use, declaration subscripted
	dimension        int
}

// variables returns those that the index is worked out from.
func (a access) variables() []string {
	return variablesIn(innerPart.ReplaceAllString(a.use.indexes[a.dimension], " "))
}

// accesses returns those on a fault's line that may be the bad one.
func (c *code) accesses(f *run.Fault) (found []access) {
	const maxUses = 12
	if !f.Kind.IsAccess() {
		return nil
	}
	start, end := c.span(f.Line)
	uses := c.subscriptedIn(start, end, identifier)
	if f.Kind == run.Overrun && c.mentions(f.Line, f.Detail) {
		uses = c.subscriptedIn(start, end, f.Detail)
		if uses == nil {
			uses = []subscripted{{name: f.Detail, indexes: []string{""}, start: end}} // the array as a whole
		}
	}
	inContainer := f.Kind == run.BadElement || f.Kind == run.BadPosition
	for _, use := range slices.DeleteFunc(uses[:min(len(uses), maxUses)], c.isDeclaration) {
		declaration := c.declarationOf(use)
		for i, index := range use.indexes {
			isOfArray := i < len(declaration.indexes)
			switch {
			case inContainer && !isOfArray:
				found = append(found, access{use: use, dimension: i})
			case !inContainer && isOfArray && fits(f, index, declaration.indexes[i]):
				found = append(found, access{use, declaration, i})
			}
		}
	}
	return found
}

// soleArray returns the declaration of the array that all accesses are to, if there is one.
func soleArray(accesses []access) (_ subscripted, ok bool) {
	isOther := func(a access) bool {
		return a.declaration.name == "" || a.declaration.start != accesses[0].declaration.start
	}
	if accesses == nil || slices.ContainsFunc(accesses, isOther) {
		return subscripted{}, false
	}
	return accesses[0].declaration, true
}

// fits reports whether an index and a size, as they are written, may be those of a fault.
func fits(f *run.Fault, index, size string) bool {
	mayBe := func(written string, value int64) bool {
		number, err := strconv.ParseInt(written, 10, 64)
		return err != nil || number == value
	}
	return f.Kind != run.BadIndex || mayBe(index, f.Index) && mayBe(size, f.Length)
}

func (c *code) mentions(line int, name string) bool {
	start, end := c.span(line)
	return regexp.MustCompile(`\b` + name + `\b`).MatchString(c.bare[start:end])
}

// Enlarge returns the source with more room in the array of a fault, and that
// array as it is declared. The source is nil if the array is not known, or if
// room cannot help.
func Enlarge(source *run.Source, f *run.Fault) (enlarged []byte, declared string) {
	const spare, maxIndex = 128, 10_000
	c := newCode(source)
	accesses := c.accesses(f)
	array, ok := soleArray(accesses)
	if !ok || f.Index < 0 || f.Index > maxIndex {
		return nil, ""
	}
	// Who counts from 1 in one dimension mostly does so in all.
	larger := subscripted{name: array.name}
	for _, size := range array.indexes {
		larger.indexes = append(larger.indexes, fmt.Sprintf("(%s) + 1", size))
	}
	for _, a := range accesses {
		larger.indexes[a.dimension] = fmt.Sprintf("(%s) + %d", array.indexes[a.dimension], f.Index+spare)
	}
	return []byte(replaced(c.text, array.start, array.end, larger.upTo(len(larger.indexes)))), array.String()
}

var goesTooFar = i18n.Text{EN: "With {0} the loop goes one step too far; write < for <=.", ZH: "写成 {0}，循环就多走了一步；请把 <= 改成 <。"}

// LoopTooLong finds the <= of the loop that counts a fault's index, or returns nil.
func LoopTooLong(source *run.Source, f *run.Fault) *Slip {
	c := newCode(source)
	for _, a := range c.accesses(f) {
		for _, variable := range a.variables() {
			condition := regexp.MustCompile(`;\s*(` + variable + `\s*<(=)[^;]*);`)
			start, end := c.span(c.indexOrigin(variable, f))
			if at := condition.FindStringSubmatchIndex(c.bare[start:end]); at != nil {
				h := Hint{Line: c.lineAt(start), Message: goesTooFar.With(Shorten(c.text[start+at[2] : start+at[3]]))}
				return &Slip{[]Hint{h}, []byte(replaced(c.text, start+at[4], start+at[5], ""))}
			}
		}
	}
	return nil
}

package hint

import (
	"regexp"
	"strconv"
	"strings"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/run"
)

var (
	lacksAmpersand = i18n.Text{EN: "scanf needs an & before {0}, or it cannot store what it reads there.", ZH: "scanf 里 {0} 前面少了 &，读到的内容存不进去。"}
	hasAmpersand   = i18n.Text{EN: "printf is given {0}, which is an address and not the value that the format asks for.", ZH: "传给 printf 的 {0} 是一个地址，不是格式要求的值。"}
	needsCharArray = i18n.Text{
		EN: "scanf and printf cannot handle a string such as {0}; use cin and cout, or a char array.",
		ZH: "scanf 和 printf 不能直接处理 {0} 这样的 string；请改用 cin、cout，或者用字符数组。",
	}
	wrongType    = i18n.Text{EN: "The format asks for the type {1}, but {0} has the type {2}.", ZH: "格式要求的类型是 {1}，但 {0} 的类型是 {2}。"}
	tooFewValues = i18n.Text{EN: "The format has more % places than there are values after it.", ZH: "格式里的 % 比后面给的变量多。"}
	extraValues  = i18n.Text{EN: "The format has fewer % places than there are values after it.", ZH: "格式里的 % 比后面给的变量少。"}
	theVariable  = i18n.Text{EN: "the variable", ZH: "变量"}

	// typeMismatch has the groups conversion, wanted type, number of the argument, and its type. Clang gives only the types.
	typeMismatch  = regexp.MustCompile(`format (?:'(.*)' expects argument of|specifies) type '([^']*)',? but (?:argument (\d+)|the argument) has type '([^']*)'`)
	formatCall    = regexp.MustCompile(`(?:scanf|printf)\s*\(`)
	plainArgument = regexp.MustCompile(`^&?` + lvalue + `\s*[,)]`)
	integerType   = regexp.MustCompile(`^(?:(?:unsigned|long|int) ?)+$|size_t`)
)

// formatWarning explains a mismatch between the format of a scanf or a printf and its arguments.
func (c *code) formatWarning(w run.Diagnostic) lead {
	match := typeMismatch.FindStringSubmatch(w.Message)
	switch {
	case match != nil:
		return c.typeWarning(w, match)
	case strings.Contains(c.line(w.Line), "%ll"), strings.Contains(c.line(w.Line), "%z"):
		return lead{rank: harmless} // GCC for Windows warns of these, although they work
	case w.Option == "format-extra-args":
		return newLead(slip, w.Line, extraValues)
	case w.Option == "format-insufficient-args", strings.Contains(w.Message, "expects a matching"):
		return newLead(slip, w.Line, tooFewValues)
	}
	return newLead(suspect, w.Line, compilerWarns.With(Shorten(w.Message)))
}

func (c *code) typeWarning(w run.Diagnostic, match []string) lead {
	var name any = theVariable
	number, _ := strconv.Atoi(match[3])
	if argument := c.formatArgument(w, match[1], number); argument != "" {
		name = Shorten(argument)
	}
	wanted, given := match[2], match[4]
	wantsAddress, isAddress := strings.Contains(wanted, "*"), strings.Contains(given, "*")
	line := c.line(w.Line)
	reads, prints := strings.Contains(line, "scanf"), strings.Contains(line, "printf")

	message := wrongType.With(name, Shorten(wanted), Shorten(given))
	switch {
	case integerType.MatchString(given) && wanted == "int", strings.HasPrefix(given, "char (*)") && strings.HasPrefix(wanted, "char"):
		return lead{rank: harmless} // small numbers print alike, and &s is where s is
	case strings.Contains(given, "string"):
		message = needsCharArray.With(name)
	case wantsAddress && !isAddress && !prints:
		message = lacksAmpersand.With(name)
	case isAddress && !wantsAddress && !reads:
		message = hasAmpersand.With(name)
	}
	return newLead(slip, w.Line, message)
}

// formatArgument returns an argument, counted from 1, of the only call on a line that has the conversion, or "".
func (c *code) formatArgument(w run.Diagnostic, conversion string, number int) (argument string) {
	start, end := c.span(w.Line)
	if number == 0 && w.Column > 0 { // Clang gives the argument's column, and not its number
		return strings.TrimRight(plainArgument.FindString(c.bare[min(start+w.Column-1, end):end]), ",) ")
	}
	for _, at := range formatCall.FindAllStringIndex(c.bare[start:end], maxMatches) {
		arguments, _ := c.items(start + at[1] - 1)
		if number < 1 || number > len(arguments) || !strings.Contains(strings.Join(arguments, ""), conversion) {
			continue
		}
		if argument != "" {
			return ""
		}
		argument = arguments[number-1]
	}
	return argument
}

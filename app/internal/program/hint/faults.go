package hint

import (
	"fmt"
	"regexp"
	"strings"

	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/run"
)

// OfFault says what the checked build or Python stopped at, and what to do about it.
func OfFault(source *run.Source, f *run.Fault) (what, fix i18n.Phrase) {
	kind := *f.Kind
	switch {
	case f.Kind == &judge.Exception && source.IsPython():
		return explain(pythonExceptions, pythonStopped, f.Detail, ""), kind.Fix
	case f.Kind == &judge.BadIndex && f.Length == 0: // as of an array whose size is a variable
		kind = judge.OutOfRange
	case f.Kind == &judge.Overrun && !strings.Contains(source.Line(f.Line), f.Detail): // a far index lands beside some other variable
		kind = judge.BadAccess
	}
	return kind.What.With(f.Index, f.Length, Shorten(f.Detail)), kind.Fix
}

var setsIndex = i18n.Text{EN: "{0} becomes {1} here, and that is the bad index of line {2}.", ZH: "{0} 在这里被赋值为 {1}，正是第 {2} 行越界的那个下标。"}

// faultLeads returns the line of a fault, and those that give a variable of that line the very index.
func (c *code) faultLeads(e Evidence) []lead {
	f := e.Fault
	if f == nil || f.Line == 0 {
		return nil
	}
	what, _ := OfFault(e.Source, f)
	leads := []lead{{Hint{Line: f.Line, Message: what, RepeatsCause: true}, symptom}}
	for _, at := range regexp.MustCompile(fmt.Sprintf(`(\w+)\s*=\s*%d\s*;`, f.Index)).FindAllStringSubmatchIndex(c.bare, maxMatches) {
		if name := c.bare[at[2]:at[3]]; f.Index != 0 && strings.Contains(c.line(f.Line), "["+name+"]") {
			leads = append(leads, newLead(symptom, c.lineAt(at[0]), setsIndex.With(name, f.Index, f.Line)))
		}
	}
	return leads
}

var pythonStopped = i18n.Text{EN: "Python stopped with {0}.", ZH: "Python 报错：{0}。"}

// pythonExceptions explain the last line of a traceback.
var pythonExceptions = []wording{
	{`^IndexError: (?:list|string|tuple)`, i18n.Text{
		EN: "An index is outside a list or a string (IndexError): indexes run from 0 to the length minus 1.",
		ZH: "列表或字符串的下标越界了（IndexError）：下标只能从 0 到长度减 1。",
	}},
	{`^KeyError: (.+)`, i18n.Text{EN: "The dictionary or set has no key {0} (KeyError).", ZH: "字典或集合里没有 {0} 这个键（KeyError）。"}},
	{`^ValueError: invalid literal for int.*?: (.+)`, i18n.Text{
		EN: "int() is given {0}, which is not a whole number (ValueError).",
		ZH: "传给 int() 的是 {0}，它不是整数（ValueError）。",
	}},
	{`^ValueError: (?:substring not found|.* not in (?:list|tuple))`, i18n.Text{
		EN: "index() or remove() looks for something that is not there (ValueError).",
		ZH: "index() 或 remove() 要找的东西不存在（ValueError）。",
	}},
	{`^ValueError: .* values to unpack`, i18n.Text{
		EN: "There are not as many values as there are names to take them (ValueError).",
		ZH: "值的个数和用来接收它们的变量个数不一样（ValueError）。",
	}},
	{`^NameError: name '(.+?)'`, i18n.Text{
		EN: "{0} has no value yet, or is misspelt (NameError).",
		ZH: "{0} 还没有赋值，或者名字拼错了（NameError）。",
	}},
	{`^UnboundLocalError: .*?'(.+?)'`, i18n.Text{
		EN: "{0} has no value yet in this function; to change the one outside, write global {0} (UnboundLocalError).",
		ZH: "{0} 在这个函数里还没有赋值；要修改函数外面的那个，请先写 global {0}（UnboundLocalError）。",
	}},
	{`^(\w+): .*NoneType`, i18n.Text{
		EN: "A value here is None, which is what sort(), append() and a function without return give back ({0}).",
		ZH: "这里有一个值是 None；sort()、append() 和没有 return 的函数，返回的都是 None（{0}）。",
	}},
	{`^TypeError: (?:.*(?:'str'.*'int'|'int'.*'str')|can only concatenate str .not "int"|'str' object cannot be interpreted|list indices .* not str)`, i18n.Text{
		EN: "Text and a number are mixed here; convert one with int() or str() (TypeError).",
		ZH: "这里把字符串和数字混用了；请用 int() 或 str() 转换（TypeError）。",
	}},
	{`^AttributeError: '(\w+)' object has no attribute '(\w+)'`, i18n.Text{
		EN: "A value of the type {0} has no {1} (AttributeError).",
		ZH: "{0} 类型的值没有 {1}（AttributeError）。",
	}},
	{`^EOFError`, i18n.Text{EN: "input() is called after the input has ended (EOFError).", ZH: "输入已经结束，程序还在调用 input()（EOFError）。"}},
	{`^ZeroDivisionError`, judge.DivisionByZero.What},
}

package hint

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/run"
)

var (
	compilerWarns = i18n.Text{EN: "The compiler warns: {0}.", ZH: "编译器警告：{0}。"}
	pythonWarns   = i18n.Text{EN: "Python warns: {0}.", ZH: "Python 警告：{0}。"}
)

// harmlessOption matches the warnings that are about style, and cannot change an answer.
var harmlessOption = regexp.MustCompile(`^(?:unused-|sign-compare|char-subscripts|comment|cpp$|#|write-strings|writable-strings|` +
	`deprecated|register|reorder|missing-(?:braces|field|param)|ignored-|main|vla|c\+\+|gnu|extra|implicit-int$|builtin-|` +
	`old-style|strict-|attributes|invalid-(?:source|utf8)|pointer-sign|range-loop|class-memaccess|nontrivial|unneeded)|pragma|extension`)

// A warningRule explains the warnings of some options, which GCC and Clang name differently.
type warningRule struct {
	options string
	rank    rank
	wording
}

// lvalue matches a variable, an element or a member.
const lvalue = `\w+(?:\[[^\]]*\]|\.\w+)*`

// warningRules are tried in order.
var warningRules = []warningRule{
	{"parentheses", slip, wording{`^.*assignment`, i18n.Text{
		EN: "The = in this condition assigns a value; to compare, write ==.",
		ZH: "条件里的 = 是赋值；要比较，应该写 ==。",
	}}},
	{"parentheses", slip, wording{`^.*X ?<=? ?Y`, chainedComparison}},
	{constantConditions, slip, wording{`bool.*\n.*[^<]<=?\s*` + lvalue + `\s*<[^<]`, chainedComparison}},
	{"parentheses logical-op-parentheses", doubtful, wording{`'&&' within`, i18n.Text{
		EN: "&& is worked out before ||; if you mean it the other way, add brackets.",
		ZH: "&& 比 || 先算；如果本意不是这样，请加上括号。",
	}}},
	{"parentheses dangling-else", suspect, wording{`^.*else`, i18n.Text{
		EN: "An else belongs to the nearest if, however it is indented; add braces to say which you mean.",
		ZH: "else 总是和最近的 if 配对，与缩进无关；请用大括号写清楚。",
	}}},
	{"parentheses shift-op-parentheses bitwise-op-parentheses logical-not-parentheses", suspect, wording{``, i18n.Text{
		EN: "The operators here may be worked out in another order than you mean; add brackets.",
		ZH: "这里的运算顺序可能和你想的不一样，请加上括号。",
	}}},
	{"empty-body", slip, wording{`^.*\b(if|else|for|while)\b`, straySemicolon}},
	{"misleading-indentation", slip, wording{`\n\s*(for|while)\s*\([^()]*\)\s*;`, straySemicolon}},
	{"misleading-indentation", harmless, wording{pattern: `\n.*\bfor\b.*\).*;.*;`}}, // a habit, as in for (…) cout << a; cout << endl;
	{"misleading-indentation", slip, wording{`'(\w+)'`, i18n.Text{
		EN: "Without braces, only one statement belongs to the {0}, wherever the next is written.",
		ZH: "不加大括号时，{0} 只管一条语句，下一条不管写在哪里都不归它管。",
	}}},
	{"return-type", slip, wording{`no return statement|return a value\n`, i18n.Text{
		EN: "The function ends here without a return; give it one, or make it void.",
		ZH: "函数到这里就结束了，却没有 return；请补上，或者把它改成 void。",
	}}},
	{"return-type", doubtful, wording{`reaches end|control paths`, i18n.Text{
		EN: "The function has no return for the case that none of its conditions holds.",
		ZH: "这个函数在所有条件都不成立时没有 return。",
	}}},
	{formats, harmless, wording{pattern: `\n.*%(?:ll|z)`}},                                                                     // GCC for Windows warns of these, although they work
	{formats, harmless, wording{pattern: `type 'int',? but .* type '(?:long|unsigned|.*size_t)[^*]*\n|has type 'char \(\*\)`}}, // small numbers print alike, and &s is where s is
	{formats, slip, wording{`has type '.*string.*\n`, i18n.Text{
		EN: "scanf and printf cannot handle a string; use a char array, or the streams of C++.",
		ZH: "scanf 和 printf 不能直接处理 string；请改用字符数组，或者 C++ 的输入输出流。",
	}}},
	{formats, slip, wording{`type '[^']*\*',? but .* type '[^*]*\n.*scanf`, i18n.Text{
		EN: "scanf needs an & before the variable, or it cannot store what it reads there.",
		ZH: "scanf 里的变量前面少了 &，读到的内容存不进去。",
	}}},
	{formats, slip, wording{`type '([^']*)',? but .* has type '([^']*)'`, i18n.Text{
		EN: "The format asks for the type {0}, but is given the type {1}.",
		ZH: "格式要求的类型是 {0}，给的却是 {1}。",
	}}},
	{formats, slip, wording{`^.*(?:arguments|a matching|not used)`, i18n.Text{
		EN: "The format does not have as many % places as there are values after it.",
		ZH: "格式里 % 的个数和后面给的变量个数不一样。",
	}}},
	{"unused-value unused-comparison", slip, wording{`(?:statement has no|comparison result|not used).*\n(?:.*[;){:]|.*else)?\s*(` + lvalue + `)\s*==[^;()]*;`, i18n.Text{
		EN: "== only compares {0}, and changes nothing; to give it a value, write =.",
		ZH: "== 只是比较，不会改变 {0}；要赋值，应该写 =。",
	}}},
	{"unused-value", slip, wording{`comma operator`, i18n.Text{
		EN: "What stands on one side of the comma has no effect: a comma cannot join indexes, conditions, or variables that are read with >>.",
		ZH: "逗号有一边不起作用：两个下标、两个条件，或者用 >> 读入的两个变量，都不能用逗号连接。",
	}}},
	{"unused-value unused-comparison", slip, wording{``, i18n.Text{
		EN: "A value is worked out here and then thrown away, so it changes nothing.",
		ZH: "这里算出了一个值却没有用上，等于什么也没做。",
	}}},
	{"unused-but-set-variable unused-but-set-parameter", doubtful, wording{`'(\w+)'`, i18n.Text{
		EN: "{0} is given a value that is never used.",
		ZH: "{0} 赋了值，却从来没有用到。",
	}}},
	{"multichar", slip, wording{`\n(?:[^']|'\\?.')*('[^']{2,}')`, i18n.Text{
		EN: "Single quotes hold one character, so {0} is neither a character nor a string.",
		ZH: "单引号里只能放一个字符，所以 {0} 既不是字符，也不是字符串。",
	}}},
	{"address string-compare array-compare", slip, wording{`string literal|two arrays`, i18n.Text{
		EN: "Comparing char arrays or quoted text like this compares where they are, not what they hold; use string or strcmp.",
		ZH: "这样比较字符数组或双引号里的文字，比的是地址而不是内容；请改用 string 或 strcmp。",
	}}},
	{"implicit-fallthrough", suspect, wording{``, i18n.Text{
		EN: "Without a break here, the program goes on from one case into the next.",
		ZH: "这里没有 break，程序会从一个 case 接着执行到下一个。",
	}}},
	{"duplicated-cond", slip, wording{``, i18n.Text{
		EN: "An earlier if has the same condition, so this branch is never taken.",
		ZH: "前面的 if 已经判断过同样的条件，所以这个分支永远不会执行。",
	}}},
	{"type-limits", slip, wording{`unsigned.*>= 0.*always true`, i18n.Text{
		EN: "An unsigned value, such as that of size() or find(), is never below 0, so this test always holds.",
		ZH: "无符号数（比如 size() 和 find() 的结果）不会小于 0，所以这个判断永远成立。",
	}}},
	{constantConditions, slip, wording{`^.*(?:always|never be NULL).*(?:true|NULL)|never be NULL`, i18n.Text{
		EN: "A test here is always true, whatever the input.",
		ZH: "这里有一个判断永远成立，和输入无关。",
	}}},
	{constantConditions, slip, wording{`^.*always.*false`, i18n.Text{
		EN: "A test here is never true, whatever the input.",
		ZH: "这里有一个判断永远不成立，和输入无关。",
	}}},
	{"shadow", harmless, wording{pattern: `member|field|\n\s*\w[\w\s:<>*&]*[\s*&]\w+\s*\([^;]*\)\s*(?:\{|$)`}}, // a parameter
	{"shadow", suspect, wording{`shadows a (?:previous local|parameter)`, shadows}},
	{"shadow", doubtful, wording{``, shadows}},
	{"memset-elt-size sizeof-pointer-memaccess sizeof-array-argument", slip, wording{``, i18n.Text{
		EN: "The size here is not that of the whole array in bytes; use sizeof on the array where it is declared, not on a parameter.",
		ZH: "这里的大小不是整个数组的字节数；请对数组本身用 sizeof，不要对函数的参数用。",
	}}},
	{"memset-transposed-args", slip, wording{``, i18n.Text{
		EN: "This memset sets 0 bytes; the order is memset(a, 0, sizeof a).",
		ZH: "这个 memset 只设置了 0 个字节；正确的顺序是 memset(a, 0, sizeof a)。",
	}}},
	{"aggressive-loop-optimizations", suspect, wording{``, i18n.Text{
		EN: "The loop goes on until an index here is outside its array, or a number too large for its type.",
		ZH: "循环进行到后面，这里的下标会越界，或者数值会溢出。",
	}}},
	{"array-bounds stringop-overflow stringop-overread format-overflow fortify-source", suspect, wording{``, i18n.Text{
		EN: "The compiler sees a way for this line to go outside an array.",
		ZH: "编译器发现这一行可能会访问到数组之外。",
	}}},
}

const formats = "format format-extra-args format-insufficient-args"

const constantConditions = "type-limits bool-compare logical-op address pointer-bool-conversion int-in-bool-context tautological-compare " +
	"tautological-constant-out-of-range-compare tautological-overlap-compare tautological-bitwise-compare"

var chainedComparison = i18n.Text{
	EN: "A chain such as a <= x <= b does not test a range; write a <= x && x <= b.",
	ZH: "a <= x <= b 这样连着写，并不是判断范围；应该写成 a <= x && x <= b。",
}

var shadows = i18n.Text{
	EN: "This declares a new variable, which hides an outer one of the same name; that one stays unchanged.",
	ZH: "这里又定义了一个同名的新变量，改它不会改变外面的那个。",
}

func (c *code) warningLeads(e Evidence) (leads []lead) {
	for _, w := range e.Warnings[:min(len(e.Warnings), maxMatches)] {
		switch {
		case c.isPython:
			leads = append(leads, newLead(slip, w.Line, pythonWarns.With(Shorten(w.Message))))
		case isOfUnsetValue(w):
			leads = append(leads, unsetWarning(w, e))
		default:
			leads = append(leads, c.ruledWarning(w))
		}
	}
	return leads
}

func (c *code) ruledWarning(w run.Diagnostic) lead {
	for _, rule := range warningRules {
		if !slices.Contains(strings.Fields(rule.options), w.Option) {
			continue
		}
		message := rule.explain(w.Message, c.line(w.Line))
		if message != nil {
			// GCC warns of indentation at the keyword and notes the statement, and Clang does the reverse.
			if w.Option == "misleading-indentation" && w.NoteLine > 0 {
				w.Line = min(w.Line, w.NoteLine)
			}
			return newLead(rule.rank, w.Line, message)
		}
	}
	if harmlessOption.MatchString(w.Option) {
		return lead{rank: harmless}
	}
	return newLead(suspect, w.Line, compilerWarns.With(Shorten(w.Message)))
}

var mayBeUnset = i18n.Text{
	EN: "{0} may be used before it has been given a value, and then holds whatever was left in memory.",
	ZH: "{0} 可能还没赋值就被使用了，这时它的值是不确定的。",
}

func isOfUnsetValue(w run.Diagnostic) bool { return strings.HasSuffix(w.Option, "uninitialized") }

// unsetWarning stands at the declaration if the compiler names that. Most such variables are set by
// a chain of ifs that covers every card, so the warning is weighed by what runs have shown.
func unsetWarning(w run.Diagnostic, e Evidence) lead {
	r := doubtful
	if w.Option == "uninitialized" || e.UsesUnsetValue {
		r = slip
	} else if e.UsesNoUnsetValue {
		r = harmless
	}
	named := wording{`'\*?([A-Za-z_]\w*)[^']*'`, mayBeUnset}
	return newLead(r, cmp.Or(w.NoteLine, w.Line), explain([]wording{named}, compilerWarns, w.Message, ""))
}

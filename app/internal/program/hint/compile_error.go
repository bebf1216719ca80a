package hint

import (
	"regexp"
	"strings"

	"golang.org/x/text/width"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/run"
)

var (
	ownWords    = i18n.Text{EN: "{0}.", ZH: "{0}。"}
	noCode      = i18n.Text{EN: "The file has no code; save the program in your editor first.", ZH: "文件里没有代码；请先在编辑器里保存程序。"}
	savedAsC    = i18n.Text{EN: "This is C++, but the file's name ends in .c; rename it to end in .cpp.", ZH: "这是 C++ 程序，但文件名以 .c 结尾；请把它改成 .cpp。"}
	noSemicolon = i18n.Text{EN: "A ; seems to be missing.", ZH: "这里好像少了一个分号。"}

	chinesePunctuation = i18n.Text{
		EN: "The mark {0} is Chinese punctuation; switch the keyboard to English, and type {1} instead.",
		ZH: "「{0}」是中文标点，请切换到英文输入法，改成「{1}」。",
	}
	oddSpace = i18n.Text{
		EN: "There is a full-width or other special space here; delete the line's spaces, and type them again.",
		ZH: "这一行有全角空格或其他特殊空白；请删掉这一行的空格，再用英文输入法重新输入。",
	}

	// foreignMark matches punctuation and spaces beyond ASCII.
	foreignMark = regexp.MustCompile(`[^\x00-\x7F\pL\pN\pM\x{FFFD}]`)
	// asciiMarks has the keys of the marks that are more than a wide form of one.
	asciiMarks = strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'", "。", ".", "、", `\`, "【", "[", "】", "]", "《", "<", "》", ">", "—", "-")

	expectsSemicolon = regexp.MustCompile(`^expected (?:(?:',' or )?';'|initializer)`)
	signOfCPP        = regexp.MustCompile(`\b(?:namespace|std::|iostream|stdc\+\+)`)
	lacksHeader      = regexp.MustCompile(`^'?(?:\w+|bits/stdc\+\+\.h)(?:: No such file|' file not found)`)
	misspeltMain     = regexp.MustCompile(`(?i)\b(?:main|mian|mani|amin|mai|man|maim)\s*\(`)
	// endsStruct matches a text that ends in a struct without its semicolon.
	endsStruct = regexp.MustCompile(`\b(?:struct|class)\s+\w+\s*\{(?:[^{}]|\{[^{}]*\})*\}$`)
)

// compileErrors explain the errors of GCC, Clang and Python.
var compileErrors = []wording{
	{`^'(itoa|strrev)' was not declared`, i18n.Text{EN: "A judge's compiler does not have {0}; write that part yourself.", ZH: "评测机的编译器里没有 {0}；这部分请自己写。"}},
	{`^(?:.*'gets'|.*\bgets. was not declared)`, i18n.Text{
		EN: "gets is gone from C++14 on; read with scanf or fgets.",
		ZH: "从 C++14 起就没有 gets 了；请改用 scanf 或 fgets 读入。",
	}},
	{`^[^\n]*\b((scanf|gets|strcpy|strcat|freopen|fopen)_s)\b`, i18n.Text{
		EN: "Only Visual Studio has {0}, and a judge does not; write {1}.",
		ZH: "{0} 只有 Visual Studio 才有，评测机上没有；请改用 {1}。",
	}},
	{`^'(?:::)?main' must return 'int'`, i18n.Text{EN: "Write int main, and end it with return 0.", ZH: "应该写 int main，并在最后 return 0。"}},
	{`^'(\w+)' (?:was not declared|undeclared|does not name a type)|^(?:use of undeclared identifier|unknown type name|no template named) '(\w+)'`, i18n.Text{
		EN: "{0} is not known here: check its spelling, the braces that it is declared in, and any #include or using namespace std that it needs.",
		ZH: "这里不认识 {0}：请检查拼写、它是在哪对大括号里定义的，以及有没有漏写 #include 或 using namespace std。",
	}},
	{`^reference to '(\w+)' is ambiguous|^'[^']*?(\w+)(?: ?\[\w*\])*' redeclared as different kind`, i18n.Text{
		EN: "The name {0} is already taken, perhaps by the standard library; choose another.",
		ZH: "{0} 这个名字已经被占用了（可能是标准库里的）；请换一个名字。",
	}},
	{`^(?:redeclaration of|redefinition of|conflicting declaration) '[^'(]*?(\w+)(?: ?\[\w*\])*'`, i18n.Text{
		EN: "{0} is declared a second time.",
		ZH: "{0} 重复定义了。",
	}},
	{`^(?:lvalue required as left operand|expression is not assignable)`, i18n.Text{
		EN: "What stands left of = cannot be given a value; to compare, write ==.",
		ZH: "= 左边的东西不能被赋值；要比较，应该写 ==。",
	}},
	{`^.*comparison between pointer and integer`, i18n.Text{
		EN: `A character or a number is compared with a text or an array; a character takes single quotes, as in 'A'.`,
		ZH: `把字符或数字拿去和字符串、数组比较了；单个字符要用单引号，比如 'A'。`,
	}},
	{`^(?:no match for 'operator[=!]='|invalid operands).*string.* and (?:'char'|.*\{aka '?char)`, i18n.Text{
		EN: `A string is compared with a character; compare one of its characters, as in s[0] == 'A', or use double quotes.`,
		ZH: `把 string 拿去和单个字符比较了；请比较其中的一个字符，比如 s[0] == 'A'，或者改用双引号。`,
	}},
	{`^(?:no match for 'operator<'|invalid operands|.*std::less).*\n.*\bsort\b`, i18n.Text{
		EN: "sort does not know how to compare these; give it a function that does, or define operator<.",
		ZH: "sort 不知道怎么比较这些元素；请传给它一个比较函数，或者定义 operator<。",
	}},
	{`^(?:no match for|invalid operands).*\n.*\b(?:cin\s*<<|cout\s*>>)`, i18n.Text{
		EN: "The arrows point the wrong way: write cin >> and cout <<.",
		ZH: "箭头写反了：应该是 cin >> 和 cout <<。",
	}},
	{`^chained comparison`, chainedComparison},
	{`^missing terminating (.) character`, i18n.Text{EN: "A {0} is opened and never closed.", ZH: "引号 {0} 没有配对。"}},
	{`^expected '\}'(?: at end of input)?\n`, i18n.Text{
		EN: "A closing brace is missing, here or further up.",
		ZH: "少了一个右大括号，可能在这里，也可能在前面。",
	}},
	{`^.*narrow`, i18n.Text{
		EN: "A value in braces does not have the type that it is stored as (narrowing); write 1000000000 for 1e9, or add a cast.",
		ZH: "大括号里的值和要存放的类型不一致（narrowing）；比如 1e9 要写成 1000000000，或者加上强制类型转换。",
	}},
	{"^undefined reference to .(?:main|WinMain)", i18n.Text{
		EN: "The program has no function main; check its spelling.",
		ZH: "程序里没有 main 函数；请检查有没有拼错。",
	}},
	{`^(?:IndentationError|TabError)`, i18n.Text{
		EN: "The indentation does not fit the lines before; indent each block by four spaces, and use no tabs.",
		ZH: "缩进和前面的行对不上；每一层请统一缩进四个空格，不要混用 Tab。",
	}},
	{`^SyntaxError: expected ':'`, i18n.Text{EN: "A : is missing.", ZH: "这里少了一个冒号。"}},
}

// OfCompileError returns the hints on a source that does not compile. It has
// only the first error, as later ones are mostly its effects, unless the source
// has Chinese punctuation, which compilers name badly and often a line late.
func OfCompileError(e *run.CompileError) []Hint {
	if e.Reason != run.Rejected {
		return nil
	}
	c := newCode(e.Source)
	hints := c.punctuationHints()
	if hints == nil || e.Line < hints[0].Line {
		hints = append(c.errorHints(e.Diagnostic), hints...)
	}
	hints[0].RepeatsCause = true
	return hints[:min(len(hints), maxHints)]
}

// errorHints explains an error, also on the line where it is mended, if that is another.
func (c *code) errorHints(d run.Diagnostic) []Hint {
	switch {
	case strings.TrimSpace(c.text) == "":
		return []Hint{{Message: noCode}}
	case c.isC && lacksHeader.MatchString(d.Message) && signOfCPP.MatchString(c.bare):
		return []Hint{{Line: d.Line, Message: savedAsC}}
	case expectsSemicolon.MatchString(d.Message):
		return []Hint{{Line: c.lineLackingSemicolon(d), Message: noSemicolon}}
	}
	hints := []Hint{{Line: d.Line, Message: explain(compileErrors, ownWords, d.Message, c.line(d.Line))}}
	// The linker names no line.
	if at := misspeltMain.FindStringIndex(c.bare); at != nil && d.Line == 0 && !strings.Contains(c.bare, "main") {
		hints[0].Line = c.lineAt(at[0])
	}
	if strings.HasSuffix(d.Message, "is ambiguous") && d.NoteLine > 0 && d.NoteLine != d.Line {
		hints = append(hints, Hint{Line: d.NoteLine, Message: hints[0].Message})
	}
	return hints
}

// lineLackingSemicolon returns the line before if that ends a struct, or if the compiler stumbled over a line's first word.
func (c *code) lineLackingSemicolon(d run.Diagnostic) int {
	line := c.line(d.Line)
	if line == "" {
		return d.Line
	}
	above := strings.TrimRight(c.bare[:len(strings.Join(c.lines[:d.Line-1], "\n"))], " \t\r\n")
	if above == "" || strings.HasSuffix(above, ";") || strings.HasSuffix(above, "{") {
		return d.Line
	}
	// Compilers count a tab as one column, or as eight.
	indent := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	isAtStart := d.Column == len(indent)+1 || d.Column == len(indent)+7*strings.Count(indent, "\t")+1
	if isAtStart || endsStruct.MatchString(above) {
		return c.lineAt(len(above) - 1)
	}
	return d.Line
}

// punctuationHints names the first foreign mark of each line, outside comments and quotes.
func (c *code) punctuationHints() (hints []Hint) {
	for _, at := range foreignMark.FindAllStringIndex(c.bare, maxMatches) {
		mark, line := c.bare[at[0]:at[1]], c.lineAt(at[0])
		if hints != nil && hints[len(hints)-1].Line == line {
			continue
		}
		ascii := width.Fold.String(asciiMarks.Replace(mark))
		switch {
		case strings.TrimSpace(mark) == "":
			hints = append(hints, Hint{Line: line, Message: oddSpace})
		case len(ascii) == 1:
			hints = append(hints, Hint{Line: line, Message: chinesePunctuation.With(mark, ascii)})
		}
	}
	return hints
}

package stress

import (
	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/hint"
	"cardtable/app/internal/program/run"
)

var (
	doesNotCompile = i18n.Text{EN: "The program does not compile: {0}", ZH: "程序编译失败：{0}"}
	mendFirstError = i18n.Text{EN: "Mend this first, and compile again; further errors often go with it.", ZH: "请先改好这一处再编译；后面的错误常常会跟着消失。"}
	lookForBulk    = i18n.Text{EN: "Look for a huge array with initial values, and check each #include.", ZH: "检查有没有带初值的超大数组，以及每个 #include 是否正确。"}
	otherStandard  = i18n.Text{
		EN: "It compiles with {0}, but a contest does not build it so; write that part in another way.",
		ZH: "加上 {0} 可以编译，但比赛不会这样编译；请把这部分换一种写法。",
	}
)

// CompileMistake says why a source does not compile.
func CompileMistake(e *run.CompileError) finding.Mistake {
	m := finding.Mistake{Code: CompileErrorCode}
	switch e.Reason {
	case run.SavedAsUTF16:
		m.What = i18n.Text{EN: "The source is saved as UTF-16, which the compiler cannot read.", ZH: "源文件是用 UTF-16 编码保存的，编译器无法读取。"}
		m.Fix = i18n.Text{EN: "Choose Save As, and the encoding UTF-8 or ANSI.", ZH: "请用“另存为”，把编码改成 UTF-8 或 ANSI。"}
	case run.CompilerTimedOut:
		m.What = i18n.Text{EN: "The compiler took too long over the source, and was stopped.", ZH: "编译时间太长，编译器已被终止。"}
		m.Fix = lookForBulk
	case run.CompilerOutOfMemory:
		m.What = i18n.Text{EN: "The compiler ran out of memory.", ZH: "编译器的内存耗尽了。"}
		m.Fix = lookForBulk
	case run.ArraysTooLarge:
		m.What = i18n.Text{EN: "The program does not compile: its global arrays take several GiB.", ZH: "程序编译失败：全局数组大到了好几 GiB。"}
		m.Fix = shrinkArrays
	default:
		first := hint.OfCompileError(e)[0]
		m.What, m.Fix = onLine(e.Source, first.Line, doesNotCompile.With(first.Message)), mendFirstError
	}
	if e.CompilesAs != nil {
		m.Fix = otherStandard.With(e.CompilesAs.Flag())
	}
	return m
}

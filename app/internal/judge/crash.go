package judge

import (
	"slices"
	"strconv"
	"strings"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
)

// A crashKind is one way in which a program dies, and how systems report it.
type crashKind struct {
	// windows is the status on Windows, and shell that in a Unix shell.
	windows, shell uint32
	names          []string
	meaning, fix   i18n.Text
}

var crashKinds = []crashKind{
	{
		0xC0000005, 139, []string{"segmentation", "bus error", "段错误"},
		i18n.Text{EN: "it touched memory that is not its own", ZH: "访问了不该访问的内存"},
		i18n.Text{EN: "Look for an index beyond an array's end, and for a scanf that lacks its &.", ZH: "检查数组下标有没有越界，scanf 有没有漏写 &。"},
	},
	{
		0xC0000094, 136, []string{"floating point"},
		i18n.Text{EN: "it divided by zero", ZH: "除以了 0"},
		i18n.Text{EN: "Look at each / and %.", ZH: "检查每一处 / 和 %。"},
	},
	{
		0xC00000FD, 0, nil,
		i18n.Text{EN: "its stack overflowed", ZH: "栈溢出了"},
		i18n.Text{EN: "Move large arrays out of main, and look for recursion without an end.", ZH: "把大数组挪到 main 外面，并检查有没有停不下来的递归。"},
	},
	{
		0xC0000409, 134, []string{"abort"},
		i18n.Text{EN: "it was stopped by a failed check", ZH: "某项检查没通过，被强行终止了"},
		i18n.Text{EN: "Look for an index beyond the end of an array, a string or a vector.", ZH: "检查数组、string 或 vector 的下标有没有越界。"},
	},
	{
		0xC0000374, 0, nil,
		i18n.Text{EN: "it wrote beyond memory that it had asked for", ZH: "写到了申请的内存之外"},
		i18n.Text{EN: "Look for an index beyond the end of a string or a vector.", ZH: "检查 string 或 vector 的下标有没有越界。"},
	},
	{
		0xC000001D, 132, []string{"illegal instruction"},
		i18n.Text{EN: "it came to code that cannot be run", ZH: "运行到了不该运行的地方"},
		i18n.Text{EN: "Look for a function that lacks its return.", ZH: "检查有没有哪个函数漏写了 return。"},
	},
	{
		0xC0000135, 0, nil,
		i18n.Text{EN: "a DLL that it needs was not found", ZH: "找不到它需要的 DLL 文件"},
		i18n.Text{EN: "Test the source file instead, or build it with -static.", ZH: "请改用源文件来测试，或者编译时加上 -static。"},
	},
	{
		0xC000013A, 130, nil,
		i18n.Text{EN: "it was ended by Ctrl-C", ZH: "被 Ctrl-C 终止了"},
		i18n.Text{EN: "If it would not end by itself, check what it does at the end of the input.", ZH: "如果它自己停不下来，请检查读到输入末尾时有没有退出。"},
	},
}

// Crash explains how a program ended: with a status other than 0, or by a signal's name.
func Crash(exit string) puzzle.Mistake {
	number, err := strconv.ParseInt(exit, 10, 64)
	how := i18n.Text{EN: "return value {0}", ZH: "返回值 {0}"}.With(exit)
	if err != nil {
		how = i18n.Text{EN: "{0}", ZH: "{0}"}.With(exit)
	}
	for _, kind := range crashKinds {
		isNamed := slices.ContainsFunc(kind.names, func(name string) bool { return strings.Contains(strings.ToLower(exit), name) })
		if isNamed || number != 0 && (uint32(number) == kind.windows || uint32(number) == kind.shell) {
			what := i18n.Text{EN: "The program crashed ({0}): {1}.", ZH: "程序崩溃了（{0}）：{1}。"}
			return puzzle.Mistake{Code: puzzle.CrashCode, What: what.With(how, kind.meaning), Fix: kind.fix}
		}
	}
	return puzzle.Mistake{
		Code: puzzle.CrashCode,
		What: i18n.Text{EN: "The program did not end normally ({0}), which a judge calls a runtime error.", ZH: "程序没有正常结束（{0}），评测机会判运行错误（RE）。"}.With(how),
		Fix:  i18n.Text{EN: "End main with return 0. If it does, look for an index beyond an array's end.", ZH: "main 的最后应该 return 0。如果已经是这样，请检查数组下标有没有越界。"},
	}
}

package judge

import (
	"slices"
	"strconv"
	"strings"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
)

// A crashKind is one way in which a program dies, and how systems report it.
type crashKind struct {
	// statuses are those of Windows and of a Unix shell.
	statuses []uint32
	// names are parts of the names of signals and exceptions, in lower case.
	names        []string
	meaning, fix i18n.Text
}

var checkIndexes = i18n.Text{EN: "Look for an index beyond the end of an array, a string or a vector.", ZH: "检查数组、string 或 vector 的下标有没有越界。"}

var crashKinds = []crashKind{
	{
		statuses: []uint32{0xC0000005, 139},
		names:    []string{"segmentation", "sigsegv", "bus error", "段错误"},
		meaning:  i18n.Text{EN: "it touched memory that is not its own", ZH: "访问了不该访问的内存"},
		fix:      i18n.Text{EN: "Look for an index beyond an array's end, and for a scanf that lacks its &.", ZH: "检查数组下标有没有越界，scanf 有没有漏写 &。"},
	},
	{
		statuses: []uint32{0xC0000094, 136},
		names:    []string{"floating point", "sigfpe", "zerodivision", "浮点数例外"},
		meaning:  i18n.Text{EN: "it divided by zero", ZH: "除以了 0"},
		fix:      i18n.Text{EN: "Look at each / and %.", ZH: "检查每一处 / 和 %。"},
	},
	{
		statuses: []uint32{0xC00000FD},
		names:    []string{"recursionerror"},
		meaning:  i18n.Text{EN: "its stack overflowed", ZH: "栈溢出了"},
		fix:      i18n.Text{EN: "Move large arrays out of main, and look for recursion without an end.", ZH: "把大数组挪到 main 外面，并检查有没有停不下来的递归。"},
	},
	{
		names:   []string{"out_of_range", "indexerror", "outofbounds"},
		meaning: i18n.Text{EN: "an index was out of range", ZH: "下标越界了"},
		fix:     i18n.Text{EN: "Indexes run from 0 to the length minus 1: check each one, and the bounds of your loops.", ZH: "下标只能从 0 到长度减 1：检查每个下标，以及循环的范围。"},
	},
	{
		names:   []string{"eoferror"},
		meaning: i18n.Text{EN: "it read on after the end of the input", ZH: "输入已经结束，程序还在读"},
		fix:     i18n.Text{EN: "Check how many lines it reads, and when it stops.", ZH: "检查程序一共读了几行，什么时候停下来。"},
	},
	{
		statuses: []uint32{0xC0000409, 134},
		names:    []string{"abort", "sigabrt", "stack smashing", "已放弃"},
		meaning:  i18n.Text{EN: "it was stopped by a failed check", ZH: "某项检查没通过，被强行终止了"},
		fix:      checkIndexes,
	},
	{
		statuses: []uint32{0xC0000374},
		meaning:  i18n.Text{EN: "it wrote beyond memory that it had asked for", ZH: "写到了申请的内存之外"},
		fix:      checkIndexes,
	},
	{
		statuses: []uint32{0xC000001D, 132},
		names:    []string{"illegal instruction"},
		meaning:  i18n.Text{EN: "it came to code that cannot be run", ZH: "运行到了不该运行的地方"},
		fix:      i18n.Text{EN: "Look for a function that lacks its return.", ZH: "检查有没有哪个函数漏写了 return。"},
	},
	{
		statuses: []uint32{0xC0000135},
		meaning:  i18n.Text{EN: "a DLL that it needs was not found", ZH: "找不到它需要的 DLL 文件"},
		fix:      i18n.Text{EN: "Test the source file instead, or build it with -static.", ZH: "请改用源文件来测试，或者编译时加上 -static。"},
	},
	{
		statuses: []uint32{0xC000013A, 130},
		names:    []string{"keyboardinterrupt", "^c"},
		meaning:  i18n.Text{EN: "it was ended by Ctrl-C", ZH: "被 Ctrl-C 终止了"},
		fix:      i18n.Text{EN: "If it would not end by itself, check what it does at the end of the input.", ZH: "如果它自己停不下来，请检查读到输入末尾时有没有退出。"},
	},
}

var (
	crashed     = i18n.Text{EN: "The program crashed ({0}): {1}.", ZH: "程序崩溃了（{0}）：{1}。"}
	endedBadly  = i18n.Text{EN: "The program did not end normally ({0}), which a judge calls a runtime error.", ZH: "程序没有正常结束（{0}），评测机会判运行错误（RE）。"}
	returnValue = i18n.Text{EN: "return value {0}", ZH: "返回值 {0}"}
	returnZero  = i18n.Text{EN: "End main with return 0. If it does, look for an index beyond an array's end.", ZH: "main 的最后应该 return 0。如果已经是这样，请检查数组下标有没有越界。"}
	readMessage = i18n.Text{EN: "Read its error message, and look first at any line that it names.", ZH: "请看看报错信息；如果里面有行号，先检查那一行。"}
)

// Crash explains how a program ended: with a status other than 0, or with the
// name of a signal or an exception.
func Crash(exit string) finding.Mistake {
	var how any = exit
	fix := readMessage
	status, err := strconv.ParseInt(exit, 0, 64)
	if err == nil {
		how, fix = returnValue.With(exit), returnZero
	}
	isNamed := func(name string) bool { return strings.Contains(strings.ToLower(exit), name) }
	for _, kind := range crashKinds {
		if slices.Contains(kind.statuses, uint32(status)) || slices.ContainsFunc(kind.names, isNamed) {
			return finding.Mistake{Code: finding.CrashCode, What: crashed.With(how, kind.meaning), Fix: kind.fix}
		}
	}
	return finding.Mistake{Code: finding.CrashCode, What: endedBadly.With(how), Fix: fix}
}

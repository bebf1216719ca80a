package judge

import (
	"slices"
	"strconv"
	"strings"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
)

// A CrashKind is one way in which a program dies. Systems tell some by a status or a name, and a
// build with run-time checks tells more. In What, {0} is an index, {1} a length, and {2} a name.
type CrashKind struct {
	What, Fix i18n.Text
	// statuses are those of Windows and of a Unix shell.
	statuses []uint32
	// names are parts of the names of signals and exceptions, in lower case.
	names []string
}

var (
	checkIndexes = i18n.Text{EN: "Look for an index beyond the end of an array or a string.", ZH: "检查数组或字符串的下标有没有越界。"}
	checkLoops   = i18n.Text{EN: "Check how the index is worked out, and the bounds of the loops.", ZH: "检查下标是怎么算出来的，以及循环的范围。"}
	followByHand = i18n.Text{EN: "Follow the program on this input, and print its variables as it goes.", ZH: "请用这份输入一步步跟着程序走，把变量打印出来看看。"}
)

// The kinds that a build with run-time checks can tell.
var (
	BadAccess = CrashKind{
		What:     i18n.Text{EN: "The program touched memory that is not its own.", ZH: "程序访问了不该访问的内存。"},
		Fix:      i18n.Text{EN: "Check each index and address against the size of what it points into.", ZH: "检查每个下标和地址，看看有没有超出数组的大小。"},
		statuses: []uint32{0xC0000005, 139},
		names:    []string{"segmentation", "sigsegv", "bus error", "段错误"},
	}
	Overrun = CrashKind{
		What: i18n.Text{EN: "The program reads or writes outside {2}.", ZH: "程序读写时超出了 {2} 的范围。"},
		Fix:  BadAccess.Fix,
	}
	BadIndex = CrashKind{
		What: i18n.Text{EN: "The index {0} is outside an array of {1}, whose indexes start at 0.", ZH: "下标 {0} 越界了：这个数组的长度是 {1}，下标从 0 开始。"},
		Fix:  checkLoops,
	}
	BadPosition = CrashKind{
		What: i18n.Text{EN: "The position {0} is outside a string or a container of length {1}.", ZH: "位置 {0} 越界了，这个字符串或容器的长度是 {1}。"},
		Fix:  checkLoops,
	}
	OutOfRange = CrashKind{
		What:  i18n.Text{EN: "An index was out of range.", ZH: "下标越界了。"},
		Fix:   i18n.Text{EN: "Indexes run from 0 to the length minus 1: check each one, and the bounds of your loops.", ZH: "下标只能从 0 到长度减 1：检查每个下标，以及循环的范围。"},
		names: []string{"out_of_range", "indexerror", "outofbounds"},
	}
	UnsetIndex = CrashKind{
		What: i18n.Text{EN: "An index was never given a value.", ZH: "用作下标的变量没有赋初值。"},
		Fix:  i18n.Text{EN: "Give every variable and array inside a function a value, as in int ans = 0.", ZH: "函数里定义的变量和数组都要先赋初值，比如 int ans = 0。"},
	}
	DivisionByZero = CrashKind{
		What:     i18n.Text{EN: "The program divided by zero.", ZH: "做除法或取余时，除数是 0。"},
		Fix:      i18n.Text{EN: "Look at each / and %.", ZH: "检查每一处 / 和 %。"},
		statuses: []uint32{0xC0000094, 136},
		names:    []string{"floating point", "sigfpe", "zerodivision", "浮点数例外"},
	}
	StackOverflow = CrashKind{
		What:     i18n.Text{EN: "The stack overflowed.", ZH: "栈溢出了。"},
		Fix:      i18n.Text{EN: "Look for recursion without an end, and for a huge array inside a function.", ZH: "检查有没有停不下来的递归，或者函数里有没有特别大的数组。"},
		statuses: []uint32{0xC00000FD},
		names:    []string{"recursionerror"},
	}
	BadShift = CrashKind{
		What: i18n.Text{EN: "A number is shifted by {0} bits, which its type does not allow.", ZH: "程序把一个数移动了 {0} 位，超出了它的类型允许的范围。"},
		Fix:  i18n.Text{EN: "Check the count; for 32 to 63 bits, shift 1LL.", ZH: "检查移动的位数；要移 32 到 63 位，请用 1LL。"},
	}
	MissingReturn = CrashKind{
		What: i18n.Text{EN: "This function ends without returning a value, which goes wrong at -O2.", ZH: "这个函数没有 return 就结束了，开 -O2 时会出错。"},
		Fix:  i18n.Text{EN: "Return a value on every path, or make the function void.", ZH: "每个分支都要 return，或者把函数改成 void。"},
	}
	Exception = CrashKind{
		What: i18n.Text{EN: "The program stops with the exception {2}.", ZH: "程序抛出了异常 {2}。"},
		Fix:  followByHand,
	}
)

// toldBySystem has the kinds that show in how a program ends.
var toldBySystem = []CrashKind{
	BadAccess, DivisionByZero, StackOverflow, OutOfRange,
	{
		What:  i18n.Text{EN: "It read on after the end of the input.", ZH: "输入已经结束，程序还在读。"},
		Fix:   i18n.Text{EN: "Check how many lines it reads, and when it stops.", ZH: "检查程序一共读了几行，什么时候停下来。"},
		names: []string{"eoferror"},
	},
	{
		What:     i18n.Text{EN: "It was stopped by a failed check.", ZH: "运行时的安全检查发现了错误，把它强行终止了。"},
		Fix:      checkIndexes,
		statuses: []uint32{0xC0000409, 134},
		names:    []string{"abort", "sigabrt", "stack smashing", "已放弃"},
	},
	{
		What:     i18n.Text{EN: "Unless the program returns 3 itself, that is how Windows ends one after a failed check or an exception.", ZH: "如果不是程序自己返回的 3，那就是它没通过运行时的安全检查，或者抛出了异常，被 Windows 终止了。"},
		Fix:      checkIndexes,
		statuses: []uint32{3},
	},
	{
		What:     i18n.Text{EN: "It wrote beyond memory that it had asked for.", ZH: "程序写到了申请的内存之外。"},
		Fix:      checkIndexes,
		statuses: []uint32{0xC0000374},
	},
	{
		What:     i18n.Text{EN: "It came to code that cannot be run.", ZH: "程序运行到了不该运行的地方。"},
		Fix:      i18n.Text{EN: "Look for a function that lacks its return.", ZH: "检查有没有哪个函数漏写了 return。"},
		statuses: []uint32{0xC000001D, 132},
		names:    []string{"illegal instruction"},
	},
	{
		What:     i18n.Text{EN: "A DLL that it needs was not found.", ZH: "系统找不到它需要的 DLL 文件。"},
		Fix:      i18n.Text{EN: "Test the source file instead, or build it with -static.", ZH: "请改用源文件来测试，或者编译时加上 -static。"},
		statuses: []uint32{0xC0000135},
	},
	{
		What:     i18n.Text{EN: "It was ended by Ctrl-C.", ZH: "程序被 Ctrl-C 终止了。"},
		Fix:      i18n.Text{EN: "If it would not end by itself, check what it does at the end of the input.", ZH: "如果它自己停不下来，请检查读到输入末尾时有没有退出。"},
		statuses: []uint32{0xC000013A, 130},
		names:    []string{"keyboardinterrupt", "^c"},
	},
}

var (
	crashed     = i18n.Text{EN: "The program crashed ({0}). {1}", ZH: "程序崩溃了（{0}）。{1}"}
	endedBadly  = i18n.Text{EN: "The program did not end normally ({0}), which a judge calls a runtime error.", ZH: "程序没有正常结束（{0}），评测机会判运行错误（RE）。"}
	returnValue = i18n.Text{EN: "return value {0}", ZH: "返回值 {0}"}
	returnZero  = i18n.Text{EN: "A program must return 0. If yours should, look for an index beyond an array's end.", ZH: "程序的返回值必须是 0。如果写的就是 return 0，请检查数组下标有没有越界。"}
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
	for _, kind := range toldBySystem {
		if slices.Contains(kind.statuses, uint32(status)) || slices.ContainsFunc(kind.names, isNamed) {
			return finding.Mistake{Code: finding.CrashCode, What: crashed.With(how, kind.What), Fix: kind.Fix}
		}
	}
	return finding.Mistake{Code: finding.CrashCode, What: endedBadly.With(how), Fix: fix}
}

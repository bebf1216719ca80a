package hint

import (
	"slices"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/run"
)

var dividesByZero = i18n.Text{EN: "The program divides by zero.", ZH: "程序除以了 0。"}

// OfFault says in one sentence what the checked build or Python stopped at.
func OfFault(source *run.Source, f *run.Fault) i18n.Phrase { return newCode(source).describe(f) }

func (c *code) describe(f *run.Fault) i18n.Phrase {
	switch f.Kind {
	case run.BadIndex:
		return c.describeIndex(f)
	case run.BadPosition:
		return i18n.Text{
			EN: "The position {0} is outside a string or a vector of length {1}.",
			ZH: "位置 {0} 越界了，这个 string 或 vector 的长度是 {1}。",
		}.With(f.Index, f.Length)
	case run.BadElement:
		return i18n.Text{EN: "The program asks a string or a container for an element that it does not have.", ZH: "访问了 string 或容器里不存在的元素。"}
	case run.UnsetIndex:
		return i18n.Text{EN: "An index was never given a value.", ZH: "用作下标的变量没有赋初值。"}
	case run.StackOverflow:
		return i18n.Text{EN: "The stack overflows.", ZH: "栈溢出了。"}
	case run.DivisionByZero:
		return dividesByZero
	case run.BadShift:
		return i18n.Text{EN: "A number is shifted by {0} bits, which its type does not allow.", ZH: "把一个数移动了 {0} 位，超出了它的类型允许的范围。"}.With(f.Index)
	case run.MissingReturn:
		return i18n.Text{EN: "This function ends without returning a value, which goes wrong at -O2.", ZH: "这个函数没有 return 就结束了，开 -O2 时会出错。"}
	case run.Thrown:
		return i18n.Text{EN: "The program stops with the exception {0}.", ZH: "程序抛出了异常 {0}。"}.With(Shorten(f.Detail))
	case run.Exception:
		return explain(pythonExceptions, pythonStopped, f.Detail, c.line(f.Line))
	}
	// An index that is far out lands beside some other variable, which the sanitizer then names.
	if f.Kind == run.Overrun && c.mentions(f.Line, f.Detail) {
		return i18n.Text{EN: "The program reads or writes outside {0}.", ZH: "读写超出了 {0} 的范围。"}.With(f.Detail)
	}
	if array, ok := soleArray(c.accesses(f)); ok {
		return i18n.Text{
			EN: "The program reads or writes memory that is not its own, perhaps outside the array {0}.",
			ZH: "访问了不该访问的内存，可能是超出了数组 {0} 的范围。",
		}.With(array.String())
	}
	return i18n.Text{EN: "The program reads or writes memory that is not its own.", ZH: "访问了不该访问的内存。"}
}

func (c *code) describeIndex(f *run.Fault) i18n.Phrase {
	if f.Length == 0 { // as that of an array whose size is a variable
		return i18n.Text{EN: "The index {0} is outside its array.", ZH: "下标 {0} 越界了。"}.With(f.Index)
	}
	accesses := c.accesses(f)
	if _, ok := soleArray(accesses); !ok {
		return i18n.Text{EN: "The index {0} is outside an array of {1}.", ZH: "下标 {0} 越界了，这个数组的长度是 {1}。"}.With(f.Index, f.Length)
	}
	first := accesses[0]
	array := first.use.upTo(first.dimension)
	if slices.ContainsFunc(accesses, func(a access) bool { return a.use.upTo(a.dimension) != array }) {
		return i18n.Text{
			EN: "The index {0} is outside an array of {1}, in a use of {2}.",
			ZH: "使用 {2} 时下标 {0} 越界了，这一维的长度是 {1}。",
		}.With(f.Index, f.Length, first.use.name)
	}
	return i18n.Text{
		EN: "The index {0} is outside an array of {1}: {2} has only the indexes 0 to {3}.",
		ZH: "下标 {0} 越界了：{2} 的长度是 {1}，下标只能从 0 到 {3}。",
	}.With(f.Index, f.Length, Shorten(array), f.Length-1)
}

package judge

import "cardtable/app/internal/i18n"

// The headings that the page and the command line share.
var (
	ExpectedLabel = i18n.Text{EN: "Expected", ZH: "期望"}
	GotLabel      = i18n.Text{EN: "Yours", ZH: "我的"}
	EndOfOutput   = i18n.Text{EN: "(end of output)", ZH: "（输出已结束）"}
	RulingsLabel  = i18n.Text{EN: "What each judge says", ZH: "各评测机怎么判"}
	// AlsoLabel joins the mistakes of one cause.
	AlsoLabel = i18n.Text{EN: "and", ZH: "并且"}
)

var (
	binaryOutput      = i18n.Text{EN: "This is binary data, not text.", ZH: "这是二进制数据，不是文本。"}
	pasteWhatItPrints = i18n.Text{EN: "If it is the program itself, run it, and check what it prints.", ZH: "如果这是程序本身，请先运行它，再对比它输出的内容。"}
	endlessOutput     = i18n.Text{EN: "The output is far longer than the answer, and was not read to its end.", ZH: "输出比答案长得多，没有读完。"}
	onlySameBytes     = i18n.Text{EN: "Only the same bytes pass with --exact.", ZH: "使用 --exact 时，必须每个字符都一样才算通过。"}
	shellsEncoding    = i18n.Text{
		EN: "The output was saved as {0}, which is probably the shell's doing; it was decoded.",
		ZH: "输出文件的编码是 {0}，多半是用 > 保存时变成这样的，不影响对比。",
	}
	ownEncoding    = i18n.Text{EN: "The program prints its text as {0}, which judges do not read.", ZH: "程序按 {0} 编码输出，评测机不认。"}
	printPlainText = i18n.Text{EN: "Print plain ASCII, with no byte order mark.", ZH: "请输出普通的 ASCII 文本，不要带 BOM。"}
)

// Headline says where the difference is.
func (d *Difference) Headline() i18n.Message {
	if d.Where == nil {
		return i18n.Text{EN: "First difference: {0}", ZH: "第一处不同：{0}"}.With(d.Position)
	}
	return i18n.Text{EN: "First difference: {0} ({1})", ZH: "第一处不同：{0}（{1}）"}.With(d.Where, d.Position)
}

// CausesLabel heads the causes, and says how sure they are.
func (r *Report) CausesLabel() i18n.Text {
	if r.Weak || len(r.Causes) > 1 {
		return i18n.Text{EN: "Possible causes", ZH: "可能原因"}
	}
	return i18n.Text{EN: "Cause", ZH: "原因"}
}

// Advice says what is still open and what to do next, or is nil.
func (r *Report) Advice() i18n.Phrase {
	var open i18n.Text
	switch {
	case r.Verdict != Wrong:
		return nil
	case r.Causes == nil:
		open = i18n.Text{EN: "No cause was found yet.", ZH: "暂时没找到原因。"}
	case r.Weak:
		open = i18n.Text{EN: "A number alone is weak evidence.", ZH: "光看输出的数字，还不能确定原因。"}
	case r.Partial:
		open = i18n.Text{EN: "That does not explain every difference.", ZH: "这还不能解释全部的不同。"}
	default:
		return nil
	}
	if r.NextStep == nil {
		return open
	}
	return i18n.Text{EN: "{0} {1}", ZH: "{0}{1}"}.With(open, r.NextStep)
}

var (
	sourceCode    = i18n.Text{EN: "This is source code, and not what it prints.", ZH: "这是源代码，不是程序的输出。"}
	twoWaysToTest = i18n.Text{
		EN: "Either run it yourself and paste what it prints, or drop the source file on the Cardtable program, which runs it for you.",
		ZH: "有两种办法：自己运行程序，把输出粘贴过来；或者把源文件拖到 cardtable.exe 上，让它替你运行。",
	}
)

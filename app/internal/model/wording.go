package model

import (
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/text"
)

// What the views say.
var (
	twoSentences         = i18n.Text{EN: "{0} {1}", ZH: "{0}{1}"}
	fromLink             = i18n.Text{EN: "This case comes from a shared link.", ZH: "正在查看别人分享的内容。"}
	fromEditedLink       = i18n.Text{EN: "This is a shared link that you have changed.", ZH: "这是别人分享的内容，你已经修改过。"}
	fromReport           = i18n.Text{EN: "This is the failing case from a report.", ZH: "这是报告里那份出错的数据。"}
	ownIsKept            = i18n.Text{EN: "Your own input is kept.", ZH: "你自己的输入仍然保留着。"}
	ownIsKeptUntilReload = i18n.Text{EN: "Your own work is kept until you reload.", ZH: "你自己的内容还在，但刷新后会丢失。"}

	partOfInput = i18n.Text{
		EN: "The box shows a part of the input, from line {0}. What you change here changes the whole.",
		ZH: "框里只显示输入的一部分（从第 {0} 行起）。在这里修改，整份输入会跟着改。",
	}
	partOfOutput = i18n.Text{
		EN: "Showing {0}–{1} of {2}. Copy and Download give all {3}.",
		ZH: "共 {2}，这里显示第 {0}–{1} 组。复制和下载得到的是全部 {3}。",
	}

	emptyTable  = i18n.Text{EN: "Paste an input or pick a sample, and the cards appear here.", ZH: "粘贴输入或选择一个样例，牌就会出现在这里。"}
	brokenTable = i18n.Text{EN: "The input has an error. Click its message to see where.", ZH: "输入有错误。点击错误信息，就能看到错在哪里。"}
	noCases     = i18n.Text{EN: "This input has {0}, so the output is empty.", ZH: "这份输入有 {0}，所以输出为空。"}

	causeIsInReport = i18n.Text{EN: "For the cause, see the report.", ZH: "原因请看报告。"}
	needsInput      = i18n.Text{EN: "Your output is checked once the input can be read.", ZH: "输入正确之后，才能对比你的输出。"}
	boxesDropCRs    = i18n.Text{
		EN: "A text box turns CRLF into LF. Open the file to check its exact bytes.",
		ZH: "粘贴时换行符会被统一；要连换行符也对比，请在“更多”里打开输出文件。",
	}
)

// source says where a document came from.
func (d document) source() i18n.Phrase {
	switch {
	case d.origin == generated:
		return i18n.Text{EN: "random input, seed {0}", ZH: "随机数据，种子 {0}"}.With(d.recipe.Seed)
	case d.name != "":
		return i18n.Text{EN: "the file {0}", ZH: "文件 {0}"}.With(text.Escape([]byte(d.name)))
	case d.origin == opened:
		return i18n.Text{EN: "a file", ZH: "文件"}
	}
	return i18n.Text{EN: "pasted text", ZH: "粘贴的文本"}
}

// caption says what the box does not: where the document came from, and what
// became of it if it is not there. amount may be nil.
func (d document) caption(amount i18n.Phrase) i18n.Phrase {
	facts := i18n.List[i18n.Phrase]{d.source()}
	if !d.isOnlyARecipe() {
		facts = append(facts, i18n.Bytes(d.size()))
	}
	if amount != nil {
		facts = append(facts, amount)
	}
	switch {
	case d.origin == opened && d.size() == 0:
		return i18n.Text{EN: "It is empty.", ZH: "内容是空的。"}
	case d.isLarge() && text.CheckIsText(d.raw) == nil:
		return i18n.Text{
			EN: "Holding {0}. That is too much for the box, but all of it is used.",
			ZH: "已载入：{0}。内容太多，不在框内显示，但计算时用的是全部内容。",
		}.With(facts)
	case d.origin == opened || d.origin == generated:
		return i18n.Text{EN: "From {0}.", ZH: "来源：{0}。"}.With(facts)
	}
	return nil
}

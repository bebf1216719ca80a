package model

import "cardtable/app/internal/core/i18n"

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

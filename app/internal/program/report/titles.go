package report

import (
	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
)

var causeUnknown = i18n.Text{EN: "Cause not found", ZH: "没能找出原因"}

// titles name each kind of mistake as the topic of a lesson.
var titles = map[finding.Code]i18n.Text{
	"suit-order":     {EN: "Suits in the wrong order", ZH: "花色顺序不对"},
	"rank-order":     {EN: "Ranks in the wrong order", ZH: "点数顺序不对"},
	"partly-sorted":  {EN: "Hands only partly sorted", ZH: "只排好了一部分"},
	"first-seat":     {EN: "The first card goes to the wrong seat", ZH: "第一张牌发错了人"},
	"direction":      {EN: "Dealing the wrong way round", ZH: "发牌方向反了"},
	"dealer-ignored": {EN: "The dealer is ignored", ZH: "没有考虑发牌员"},
	"dealing":        {EN: "Cards dealt by another rule", ZH: "发牌规则不对"},
	"card-lost":      {EN: "Cards lost or dealt twice", ZH: "漏发或重复发牌"},
	"card-changed":   {EN: "A card printed as something else", ZH: "牌面输出错了"},
	"seat-order":     {EN: "Hands printed in the wrong order", ZH: "四家的输出顺序不对"},
	"not-cleared":    {EN: "Hands not cleared between deals", ZH: "多组数据没有清空"},
	"stops-early":    {EN: "Stopping before the last deal", ZH: "没有处理完所有数据"},
	"runs-on":        {EN: "Not stopping at #", ZH: "读到 # 没有结束"},
	"separator":      {EN: "Blank lines between deals", ZH: "每组之间的空行不对"},
	"label":          {EN: "A seat's title misspelt", ZH: "方位的标题写错了"},
	"border":         {EN: "The border drawn wrong", ZH: "边框画错了"},
	"row":            {EN: "A row of cards drawn wrong", ZH: "牌面行的格式不对"},
	"other-format":   {EN: "Another judge's output format", ZH: "用了另一道题的输出格式"},

	"duplicates-counted": {EN: "Duplicates counted as new cards", ZH: "没有去重"},
	"adjacent-only":      {EN: "Only neighbouring duplicates removed", ZH: "只去掉了相邻的重复"},
	"triple-miscounted":  {EN: "Three copies of a card miscounted", ZH: "同一张牌出现三次时算错"},
	"duplicate-dropped":  {EN: "A repeated card counted as missing", ZH: "重复的牌被当成没有"},
	"removal-skips":      {EN: "Removing from a list while looping over it", ZH: "一边遍历一边删除"},
	"key-collision":      {EN: "Different cards counted as one", ZH: "不同的牌被当成同一张"},
	"card-ignored":       {EN: "Some cards never counted", ZH: "有些牌没有统计"},
	"position-ignored":   {EN: "Part of the input not counted", ZH: "有一部分输入没有统计"},
	"offset":             {EN: "Always off by the same amount", ZH: "答案总是差一个固定的数"},
	"held-not-missing":   {EN: "Cards held printed, not cards missing", ZH: "输出了已有的张数，而不是缺少的"},

	"extra-text":    {EN: "Prompts or debug lines in the output", ZH: "输出了提示语或调试信息"},
	"no-output":     {EN: "No output", ZH: "没有输出"},
	"crash":         {EN: "Crashing, or not returning 0", ZH: "程序崩溃，或返回值不是 0"},
	"newline-read":  {EN: "Line ends read as data", ZH: "把换行符当成数据读入"},
	"one-line":      {EN: "Cards expected on one line", ZH: "以为所有的牌都在同一行"},
	"wrong-file":    {EN: "Wrong file name or place, or input not read", ZH: "文件名或存放位置不对，或没有读入"},
	"no-files":      {EN: "No freopen in a contest", ZH: "比赛时没有用文件读写"},
	"mixed-streams": {EN: "Mixing cout with printf, or cin with scanf", ZH: "关闭同步后混用两种输入输出"},
	"compile-error": {EN: "The source does not compile", ZH: "编译错误"},
	"timeout":       {EN: "The program does not end in time", ZH: "超时或死循环"},
	"memory-limit":  {EN: "Too much memory", ZH: "内存超限"},
	"memory":        {EN: "Bad indexes and memory accesses", ZH: "数组越界等非法访问"},
	"uninitialised": {EN: "Unsteady answers, as from an unset variable", ZH: "答案不稳定，如变量没有赋初值"},
}

// titleOf falls back on the mistake's own sentence.
func titleOf(m finding.Mistake) i18n.Phrase {
	if title, ok := titles[m.Code]; ok {
		return title
	}
	return m.What
}

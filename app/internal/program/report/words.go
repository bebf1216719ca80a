package report

import (
	"fmt"

	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/i18n"
)

// The headings of every table of results.
var (
	StudentHeading = i18n.Text{EN: "Student", ZH: "学生"}
	ScoreHeading   = i18n.Text{EN: "Score", ZH: "得分"}
	BugHeading     = i18n.Text{EN: "Bug", ZH: "错误"}
	LeftOutHeading = i18n.Text{EN: "Left out", ZH: "未评测的文件"}
)

// NoListNote goes with the scores of a class that has no list of names.
var NoListNote = i18n.Text{
	EN: "The names come from the files' paths. If one is wrong, or a student is shown twice, a list of names settles it: put roster.txt, with one name a line, in the class's folder.",
	ZH: "姓名取自文件的路径。如果姓名不对，或同一名学生出现了两次，请在班级文件夹里放一份 名单.txt，每行写一个姓名。",
}

// words are the fixed texts of the templates.
var words = map[string]i18n.Text{
	// program.html
	"Watching": {EN: "Change your program and save it: this page tests it again.", ZH: "改好程序后保存，这个页面会自动重新测试。"},
	"Testing":  {EN: "Testing what you saved…", ZH: "正在测试你刚保存的程序……"},
	"Closed":   {EN: "Cardtable is closed. To go on, drop your source on it again.", ZH: "Cardtable 已关闭。要继续测试，请把源文件再拖到 cardtable.exe 上。"},
	"Attempt":  {EN: "Try {0}", ZH: "第 {0} 次测试"},

	// sheet.html
	"Mended":       {EN: "Mended", ZH: "已改好"},
	"Left":         {EN: "Still to mend", ZH: "还要改"},
	"Note":         {EN: "Note", ZH: "注意"},
	"Also":         judge.AlsoLabel,
	"ToDo":         {EN: "To do", ZH: "怎么改"},
	"ShowLine":     {EN: "Show line {0}", ZH: "查看第 {0} 行"},
	"Proven":       {EN: "The line to think about", ZH: "请想一想这一行"},
	"ProvenIs":     {EN: "tried on a copy of your program", ZH: "已在程序的副本上验证过"},
	"ProvenKey":    {EN: "one change passes", ZH: "改一处就能通过"},
	"ShowChange":   {EN: "I have thought about it: show the change", ZH: "我想过了，看看怎么改"},
	"Deleted":      {EN: "(This line is left empty.)", ZH: "（删掉这一行。）"},
	"NotBest":      {EN: "It passes our tests, but may not be the best way to mend the program.", ZH: "这样改能通过我们的测试，但不一定是最好的改法。"},
	"Leads":        {EN: "Lines to look at", ZH: "值得检查的地方"},
	"LeadsAre":     {EN: "leads, not proof", ZH: "只是线索，不一定是原因"},
	"Line":         {EN: "Line {0}", ZH: "第 {0} 行"},
	"Source":       {EN: "Your program", ZH: "你的程序"},
	"CauseKey":     {EN: "cause", ZH: "原因"},
	"LeadKey":      {EN: "lead", ZH: "线索"},
	"LinesOnPaper": {EN: "{0} {0|line is|lines are} not printed.", ZH: "此处有 {0} 行没有打印。"},
	"CompilerSaid": {EN: "What the compiler said", ZH: "编译信息"},
	"WouldBe":      {EN: "would be {0}", ZH: "本可得 {0}"},
	"Points":       {EN: "points", ZH: "分"},
	"Print":        {EN: "Print this student", ZH: "打印个人报告"},
	"BestVersion":  {EN: "The best version counts: {0}.", ZH: "按得分最高的一份计分：{0}。"},
	"OtherVersion": {EN: "{0} scores {1}.", ZH: "{0} 得 {1} 分。"},
	"ShowVersion":  {EN: "Another version: {0}", ZH: "其他版本：{0}"},
	"ToScores":     {EN: "Back to the scores", ZH: "返回成绩表"},

	// case.html
	"Case":        {EN: "The smallest input found that fails", ZH: "找到的最小出错数据"},
	"Input":       {EN: "Input", ZH: "输入"},
	"Expected":    {EN: "Expected output", ZH: "期望输出"},
	"Printed":     {EN: "Your output", ZH: "你的输出"},
	"Stderr":      {EN: "Its last error messages", ZH: "程序最后的报错信息"},
	"Nothing":     {EN: "(nothing)", ZH: "（没有输出）"},
	"Ended":       judge.EndOfOutput,
	"BothOutputs": {EN: "Show both outputs", ZH: "查看两份输出"},
	"FirstLines":  {EN: "Only the first {0} lines are shown.", ZH: "只显示了前 {0} 行。"},
	"LongLines":   {EN: "Long lines are cut at “…”.", ZH: "过长的行在“…”处截断了。"},
	"NotPrinted":  {EN: "not printed", ZH: "没有输出"},
	"held":        {EN: "held", ZH: "已有"},
	"absent":      {EN: "missing", ZH: "缺少"},
	"misplaced":   {EN: "misplaced", ZH: "位置不对"},
	"foreign":     {EN: "does not belong", ZH: "不该有"},
	"missing":     {EN: "missing from yours", ZH: "你漏掉了"},
	"ToTable":     {EN: "Open it on the table", ZH: "在牌桌上打开"},
	"StartFirst":  {EN: "Double-click Cardtable first: the link needs it running.", ZH: "请先双击启动 Cardtable，再点这个链接。"},
	"NoLink":      {EN: "This case is too large for a link to the table.", ZH: "这份数据太大，无法生成牌桌的链接。"},

	// class.html
	"Student":     StudentHeading,
	"Score":       ScoreHeading,
	"Bug":         BugHeading,
	"LeftOut":     LeftOutHeading,
	"ClassReport": {EN: "Class report", ZH: "班级评测报告"},
	"HandedIn":    {EN: "graded", ZH: "人已评分"},
	"Missing":     {EN: "not handed in", ZH: "人未交"},
	"NotGraded":   {EN: "could not be graded", ZH: "人无法评测"},
	"Apart":       {EN: "Whose are these?", ZH: "这些程序是谁的？"},
	"ApartAre":    {EN: "graded, and in no average", ZH: "已评测，不计入平均分"},
	"NoList":      NoListNote,
	"Average":     {EN: "average", ZH: "平均分"},
	"FullMarks":   {EN: "full marks", ZH: "人满分"},
	"Warnings":    {EN: "Check the test data", ZH: "请检查测试数据"},
	"Teach":       {EN: "What to teach next", ZH: "下节课讲什么"},
	"Commonest":   {EN: "confirmed bugs, the commonest first", ZH: "已确认的错误，按人数排序"},
	"NoBugs":      {EN: "No bug was confirmed in any program.", ZH: "没有查出能够确认的错误。"},
	"Students":    {EN: "{0} {0|student|students}", ZH: "{0} 人"},
	"Unexplained": {EN: "To look at one by one", ZH: "需要逐个查看"},
	"NoCause":     {EN: "no cause is confirmed; each has a case of their own", ZH: "没能确认原因，出错的数据见个人报告"},
	"LineSays":    {EN: "Line {0}: {1}", ZH: "第 {0} 行：{1}"},
	"LeadSays":    {EN: "lead: {0}", ZH: "线索：{0}"},
	"LeadAtSays":  {EN: "lead (Line {0}): {1}", ZH: "第 {0} 行有线索：{1}"},
	"Scores":      {EN: "Scores", ZH: "成绩"},
	"ClickName":   {EN: "a name leads to that student's sheet", ZH: "点击姓名可查看个人报告"},
	"WouldBeNote": {EN: "“Would be” is the score with the right file names and freopen.", ZH: "“本可得”是文件名和文件读写都正确时的得分。"},
	"Tests":       {EN: "What each test holds", ZH: "各测试点的内容"},
	"Test":        {EN: "Test", ZH: "测试点"},
	"Holds":       {EN: "Input", ZH: "输入"},
	"PassedBy":    {EN: "Programs that pass", ZH: "通过人数"},
	"NoneLeftOut": {EN: "No file was left out.", ZH: "没有漏掉任何文件。"},
	"Legend": {
		EN: "AC accepted · WA wrong answer · PE presentation error · TLE time limit · MLE memory limit · OLE output limit · RE crash · CE compile error · -- not run",
		ZH: "AC 通过 · WA 答案错误 · PE 格式错误 · TLE 超时 · MLE 内存超限 · OLE 输出超限 · RE 运行错误 · CE 编译错误 · -- 未评测",
	},
}

func word(key string, args []any, lang i18n.Lang) (string, error) {
	text, ok := words[key]
	if !ok {
		return "", fmt.Errorf("no word has the key %q", key)
	}
	return say(text.With(args...), lang), nil
}

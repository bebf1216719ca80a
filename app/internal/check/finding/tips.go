package finding

import "cardtable/app/internal/core/i18n"

// A tip is advice on a kind of mistake that only suits a source with a certain word in it.
type tip struct {
	code   Code
	needs  string
	advice i18n.Text
}

var tips = []tip{
	{NoOutputCode, "freopen", i18n.Text{
		EN: "After freopen the answer goes to a file. A contest needs that, and an online judge mostly does not.",
		ZH: "用了 freopen，答案就写到文件里去了。比赛时需要这样，交到在线评测一般要去掉。",
	}},
	{ExtraTextCode, "cout", i18n.Text{EN: "Debug lines can go to cerr, which judges ignore.", ZH: "调试信息可以改用 cerr 输出，评测机不看它。"}},
	{ExtraTextCode, "input(", i18n.Text{EN: "A prompt inside input() is printed too.", ZH: "写在 input() 括号里的提示语也算输出。"}},
	{NewlineReadCode, "getchar", i18n.Text{EN: "getchar returns line ends too.", ZH: "getchar 会把换行符也读进来。"}},
	{NewlineReadCode, "getline", i18n.Text{
		EN: "After cin >>, getline first reads the empty rest of that line: read with cin >> alone.",
		ZH: "cin >> 之后的 getline 会先读到那一行剩下的空内容：请全部改用 cin >> 读入。",
	}},
	{NewlineReadCode, "scanf", i18n.Text{
		EN: `In scanf, %c reads a line end too, unless a space stands before it, as in " %c".`,
		ZH: `scanf 的 %c 会把换行符也读进来，要在前面加一个空格，写成 " %c"。`,
	}},
	{NewlineReadCode, "sys.stdin", i18n.Text{EN: "strip() takes the line end off a line.", ZH: "用 strip() 可以去掉每行末尾的换行符。"}},
}

// FittedTo returns the mistake with the first tip that suits a source added to its
// Fix. mentions reports whether the source has a word outside its comments and quotes.
func (m Mistake) FittedTo(mentions func(word string) bool) Mistake {
	for _, t := range tips {
		if t.code == m.Code && mentions(t.needs) {
			m.Fix = i18n.Join(m.Fix, t.advice)
			break
		}
	}
	return m
}

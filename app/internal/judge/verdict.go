package judge

import "cardtable/app/internal/i18n"

// In returns the verdict's name.
func (v Verdict) In(lang i18n.Lang) string {
	switch v {
	case Exact:
		return i18n.Text{EN: "Exact", ZH: "完全一致"}.In(lang)
	case Accepted:
		return i18n.Text{EN: "Accepted", ZH: "通过"}.In(lang)
	case Presentation:
		return i18n.Text{EN: "Presentation error", ZH: "格式错误"}.In(lang)
	}
	return i18n.Text{EN: "Wrong answer", ZH: "答案错误"}.In(lang)
}

// accepting returns the loosest standard that the puzzle's judges accept.
func (c *checker) accepting() standard {
	if c.solution.Puzzle.StrictJudge {
		return sameButLineEnds
	}
	return sameButTrailing
}

func (c *checker) verdict() Verdict {
	switch {
	case c.standard == sameBytes:
		return Exact
	case c.standard <= c.accepting():
		return Accepted
	case c.standard <= sameWords:
		return Presentation
	}
	return Wrong
}

func (c *checker) passes() bool { return c.verdict() == Exact || c.verdict() == Accepted && !c.Exact }

// decidingStandard is the one whose first failure is worth showing.
func (c *checker) decidingStandard() standard {
	switch c.verdict() {
	case Wrong:
		return sameButBlankLines
	case Presentation:
		return c.accepting()
	}
	return sameBytes
}

func (c *checker) meaning() i18n.Text {
	switch verdict := c.verdict(); {
	case verdict == Exact:
		return i18n.Text{EN: "The bytes are the same.", ZH: "和答案一模一样。"}
	case verdict == Accepted && c.endsInSpaces:
		return i18n.Text{EN: "Most judges accept it, but Hydro rejects the spaces on its last line.", ZH: "多数评测机会通过，但最后一行只有空格，Hydro 会判错。"}
	case verdict == Accepted:
		return i18n.Text{EN: "The answer to this input is right.", ZH: "这份输入的答案是对的。"}
	case verdict == Presentation:
		return i18n.Text{EN: "Only spaces or blank lines differ, but most judges reject that.", ZH: "只有空格或空行不同，但多数评测机不会通过。"}
	case c.standard == sameButCase:
		return i18n.Text{EN: "Only capital and small letters differ, but most judges reject that.", ZH: "只有字母的大小写不同，但多数评测机不会通过。"}
	}
	return i18n.Text{EN: "No judge accepts it.", ZH: "任何评测机都不会通过。"}
}

// A Ruling is what one judge says of an output: AC, PE or WA.
type Ruling struct {
	Judge  i18n.Phrase
	Result string
}

// judges holds the loosest standard at which each says AC, and at which it says
// no worse than PE.
var judges = []struct {
	name             i18n.Text
	accepts, notices standard
}{
	{i18n.Text{EN: "Luogu and CSP", ZH: "洛谷、CSP"}, sameButTrailing, sameButTrailing},
	{i18n.Text{EN: "HUSTOJ", ZH: "HUSTOJ"}, sameButTrailing, sameWords},
	{hydro, sameButTrailing, sameButTrailing},
	{lemonLime, sameButSpacing, sameButBlankLines},
	{i18n.Text{EN: "Kattis and DOMjudge", ZH: "Kattis、DOMjudge"}, sameButCase, sameButCase},
}

var (
	hydro     = i18n.Text{EN: "Hydro", ZH: "Hydro"}
	lemonLime = i18n.Text{EN: "LemonLime", ZH: "LemonLime"}
	uva       = i18n.Text{EN: "UVa, as is reported", ZH: "UVa（据说）"}
)

// rulings returns nil if every judge says the same.
func (c *checker) rulings() (rulings []Ruling) {
	if c.standard <= sameButLineEnds || c.standard == different || c.verdict() == Accepted && !c.endsInSpaces {
		return nil
	}
	if c.solution.Puzzle.StrictJudge && c.standard <= sameWords {
		rulings = append(rulings, Ruling{uva, "PE"})
	}
	for _, j := range judges {
		switch {
		case j.name == lemonLime && c.standard == sameWords: // not known
		case c.standard <= j.accepts && !(j.name == hydro && c.endsInSpaces):
			rulings = append(rulings, Ruling{j.name, "AC"})
		case c.standard > j.accepts && c.standard <= j.notices:
			rulings = append(rulings, Ruling{j.name, "PE"})
		default:
			rulings = append(rulings, Ruling{j.name, "WA"})
		}
	}
	return rulings
}

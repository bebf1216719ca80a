package judge

import "cardtable/app/internal/core/i18n"

// A Ruling is what one judge says of an output: AC, PE or WA.
type Ruling struct {
	Judge  i18n.Phrase
	Result string
}

// The results that judges give.
const (
	resultAccepted     = "AC"
	resultPresentation = "PE"
	resultWrong        = "WA"
)

// A comparer is how an online judge compares outputs at its default settings.
type comparer struct {
	name i18n.Text
	// It says AC up to the standard accepts, and PE from there up to notices.
	accepts, notices standard
	// rejectsLastSpaces is set if a last line of spaces is a wrong answer.
	rejectsLastSpaces bool
	// acceptsSwappedSpaces is set if a tab or a line end passes for a space.
	acceptsSwappedSpaces bool
	// untriedOnMovedWords is set if its result for words on other lines is not known.
	untriedOnMovedWords bool
}

var (
	comparers = []comparer{
		{name: i18n.Text{EN: "Luogu and CSP", ZH: "洛谷、CSP"}, accepts: sameButTrailing},
		{name: i18n.Text{EN: "HUSTOJ", ZH: "HUSTOJ"}, accepts: sameButTrailing, notices: sameWords, acceptsSwappedSpaces: true},
		{name: i18n.Text{EN: "Hydro", ZH: "Hydro"}, accepts: sameButTrailing, rejectsLastSpaces: true},
		{name: i18n.Text{EN: "LemonLime", ZH: "LemonLime"}, accepts: sameButSpacing, notices: sameButBlankLines, untriedOnMovedWords: true},
		{name: i18n.Text{EN: "Kattis and DOMjudge", ZH: "Kattis、DOMjudge"}, accepts: sameButCase},
	}
	uva = i18n.Text{EN: "UVa, as is reported", ZH: "UVa（据说）"}
)

func (j comparer) result(r *Report) string {
	switch {
	case j.rejectsLastSpaces && r.endsInSpaces:
		return resultWrong
	case r.standard <= j.accepts, j.acceptsSwappedSpaces && r.swapsSpaces:
		return resultAccepted
	case r.standard <= j.notices:
		return resultPresentation
	}
	return resultWrong
}

// rulings returns nil if every judge says the same.
func (c checker) rulings(r *Report) (rulings []Ruling) {
	allAccept := c.accepts(r.standard) && !r.endsInSpaces
	if allAccept || r.standard == different {
		return nil
	}
	if c.solution.Puzzle.StrictJudge && r.standard <= sameWords {
		rulings = append(rulings, Ruling{uva, resultPresentation})
	}
	for _, j := range comparers {
		if !j.untriedOnMovedWords || r.standard != sameWords {
			rulings = append(rulings, Ruling{j.name, j.result(r)})
		}
	}
	return rulings
}

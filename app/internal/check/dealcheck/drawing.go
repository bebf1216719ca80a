package dealcheck

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/text"
)

// A rowFault says how a hand's rows are drawn wrong. The zero value is right.
type rowFault struct {
	what i18n.Text
	// Some faults speak of one row, and have an example of how that is drawn.
	row     i18n.Text
	example string
	// fix is set where it does not help to be told how rows are drawn.
	fix i18n.Text
	// hidesCards is set if the rows leave it open what the hand's cards are.
	hidesCards bool
}

var (
	rankRow = i18n.Text{EN: "A row of ranks", ZH: "点数那一行"}
	suitRow = i18n.Text{EN: "The row of suits", ZH: "花色那一行"}
	listRow = i18n.Text{EN: "The list of cards", ZH: "每一家的牌"}

	rowsMissing      = rowFault{what: i18n.Text{EN: "A row of each box is missing, or lacks its bars.", ZH: "每一家的牌都少画了一行，或者有一行缺了竖线。"}, hidesCards: true}
	ranksForSuits    = rowFault{what: i18n.Text{EN: "The row of suits shows the ranks.", ZH: "花色那一行输出的是点数。"}, hidesCards: true}
	rankRowsDiffer   = rowFault{what: i18n.Text{EN: "The lower row of ranks differs from the upper.", ZH: "下面一行点数和上面一行不一样。"}, hidesCards: true}
	rowLengthsDiffer = rowFault{what: i18n.Text{EN: "The rows of a box have different numbers of cells.", ZH: "同一家的几行，格子数不一样多。"}, hidesCards: true}
	rowsSwapped      = rowFault{what: i18n.Text{EN: "The rows of ranks and of suits have changed places.", ZH: "点数行和花色行的位置反了。"}, fix: checkBothOrders}
	rankBeforeSuit   = rowFault{what: i18n.Text{EN: "Each card is printed with its rank first.", ZH: "每张牌都把点数写在了花色前面。"}, fix: checkBothOrders}
	linesJoined      = rowFault{what: i18n.Text{EN: "A line end is missing, so two lines of each hand stand on one.", ZH: "少输出了换行，两行连成了一行。"}}
	listsJoined      = rowFault{what: i18n.Text{EN: "Line ends are missing between hands, so that several stand on one line.", ZH: "几家的牌之间没有换行，连成了一行。"}, fix: endEachList}
	trailingSpace    = rowFault{what: i18n.Text{EN: "Each line ends in a space.", ZH: "每一行的末尾都多了空格。"}}

	lacksLastBar = i18n.Text{EN: `{0} lacks its last "|".`, ZH: "{0}少了最后的“|”。"}
	drawnLike    = i18n.Text{EN: `{0} is drawn like "{1}".`, ZH: "{0}输出成了“{1}”的样子。"}

	drawBox = i18n.Text{
		EN: `Print three rows of 13 cells, "|7 7", "| C " and "|7 7", and end each row with "|" and a line end.`,
		ZH: "每家输出三行，每行 13 格，依次是“|7 7”“| C ”“|7 7”；每行最后再输出一个“|”并换行。",
	}
	drawList = i18n.Text{
		EN: `Print one space before each card, as in " C7", and none after the last.`,
		ZH: "每张牌前面输出一个空格，如“ C7”，最后一张后面不要有空格。",
	}
	checkBothOrders = i18n.Text{
		EN: "The input gives a card's suit first, and then its rank. Check the order in which you read the two, and then where you print each.",
		ZH: "输入里每张牌是花色在前、点数在后。请先检查读入的顺序，再检查输出的位置。",
	}
	endEachList = i18n.Text{EN: "End each hand with a line end.", ZH: "每一家输出完都要换行。"}
)

// misdrawn takes a row with a dot for each word, and the word to show in their place.
func misdrawn(row i18n.Text, frame, word string) rowFault {
	return rowFault{what: drawnLike, row: row, example: strings.ReplaceAll(abridge(frame), ".", word)}
}

func (f rowFault) mistake(boxed bool) finding.Mistake {
	howToDraw := drawList
	if boxed {
		howToDraw = drawBox
	}
	return finding.Mistake{Code: rowCode, What: f.what.With(f.row, text.Escape([]byte(f.example))), Fix: cmp.Or(f.fix, howToDraw)}
}

// drawingMistakes returns the faults that recur throughout the output, and
// reports whether they are all that is wrong with its drawing.
func (t *transcript) drawingMistakes(wanted *format.Style) (mistakes finding.Cause, isExplained bool) {
	printed := t.closestStyle(wanted)
	if printed != wanted {
		mistakes = append(mistakes, otherFormat(wanted, printed))
	}
	rows := t.rowFaults
	if rows.value == trailingSpace && !wanted.StrictJudge {
		rows = uniform[rowFault]{}
	}
	if rows.isAlwaysOtherThan(rowFault{}) {
		mistakes = append(mistakes, rows.value.mistake(t.boxed))
	}
	for _, border := range []*uniform[string]{&t.upperBorder, &t.lowerBorder} {
		if border.isAlwaysOtherThan(format.Border) {
			mistakes = append(mistakes, wrongBorder(border.value))
			break
		}
	}
	blankLinesDiffer := t.blankBetweenDeals.differs || t.blankBetweenHands.differs || t.blankInHand.differs
	if rows.value == linesJoined || rows.value == listsJoined {
		blankLinesDiffer = false // they may be the line ends that are missing elsewhere
	} else if what, isWrong := t.wrongBlankLines(printed); isWrong && !blankLinesDiffer {
		mistakes = append(mistakes, finding.Mistake{Code: separatorCode, What: what, Fix: blankLineRule(printed)})
	}
	// Where a box is damaged, the text may be what is left of it.
	bordersDiffer := t.upperBorder.differs || t.lowerBorder.differs
	isIntact := !rows.differs && !bordersDiffer && !t.isDamaged
	if t.hasExtraText && isIntact {
		mistakes = append(mistakes, finding.ExtraText)
	}
	return mistakes, isIntact && !blankLinesDiffer
}

func wrongBorder(drawn string) finding.Mistake {
	var what i18n.Phrase = i18n.Text{EN: "A border of each box is missing.", ZH: "每一家的牌都少了一条边框。"}
	if drawn != "" {
		what = i18n.Text{EN: `The border is printed as "{0}", of {1} {1|character|characters}.`, ZH: "边框输出成了“{0}”，共 {1} 个字符。"}.
			With(text.Escape([]byte(abridge(drawn))), utf8.RuneCountInString(drawn))
	}
	return finding.Mistake{Code: borderCode, What: what, Fix: i18n.Text{
		EN: `Type it yourself, "+---" 13 times and then "+". A border copied from a blog is often damaged.`,
		ZH: "请自己打一遍边框：13 个“+---”再加一个“+”。博客上的边框常被改坏。",
	}}
}

// closestStyle returns the style that prints hands as t does. If that is not
// the wanted one, the blank lines at the end choose among the others.
func (t *transcript) closestStyle(wanted *format.Style) *format.Style {
	if wanted.Boxed == t.boxed {
		return wanted
	}
	closest := wanted
	for _, other := range format.Styles {
		if other.Boxed == t.boxed && (closest == wanted || other.BlankAtEnd == t.gap.blankLines) {
			closest = other
		}
	}
	return closest
}

// siblingByEnding explains an output that is right but for ending as a
// sibling's does. Most judges forgive that, so it is not named beside graver mistakes.
func (t *transcript) siblingByEnding(wanted *format.Style) []finding.Cause {
	for _, other := range format.Styles {
		if t.gap.blankLines != wanted.BlankAtEnd && other.Boxed == t.boxed && other.BlankAtEnd == t.gap.blankLines {
			return []finding.Cause{{otherFormat(wanted, other)}}
		}
	}
	return nil
}

func otherFormat(wanted, printed *format.Style) finding.Mistake {
	return finding.Mistake{
		Code: otherFormatCode,
		What: i18n.Text{EN: "The hands are drawn as in {0}.", ZH: "程序用的是“{0}”的输出格式。"}.With(printed.Title),
		Fix: i18n.Text{
			EN: "Print the format of {0}, or switch to {1} if that is your puzzle.",
			ZH: "请改用“{0}”的格式；如果你做的就是“{1}”，请切换到它的格式。",
		}.With(wanted.Title, printed.Title),
	}
}

func (t *transcript) wrongBlankLines(style *format.Style) (what i18n.Text, isWrong bool) {
	between := t.blankBetweenDeals
	isOneDeal := !between.seen
	hasBlankAtEnd := !t.gap.hasText && t.gap.blankLines > style.BlankAtEnd
	hasBlankInDeal := t.blankAtStart > 0 || t.blankBetweenHands.value > 0 || t.blankInHand.value > 0
	switch {
	case between.seen && between.value < style.BlankBetween:
		return i18n.Text{EN: "There is no blank line between deals.", ZH: "两组之间没有空行。"}, true
	case between.value > style.BlankBetween, hasBlankInDeal, style.StrictJudge && isOneDeal && hasBlankAtEnd:
		return i18n.Text{EN: "There are extra blank lines.", ZH: "输出了多余的空行。"}, true
	}
	return i18n.Text{}, false
}

func blankLineRule(style *format.Style) i18n.Text {
	switch {
	case style.BlankBetween == 0:
		return i18n.Text{EN: "Print no blank lines at all.", ZH: "本题不输出任何空行。"}
	case style.BlankAtEnd == 0:
		return i18n.Text{EN: "Print one blank line between deals, and none elsewhere.", ZH: "两组之间要输出一个空行，别处不要有。"}
	}
	return i18n.Text{EN: "Print one blank line after every deal, and none elsewhere.", ZH: "每组之后都要输出一个空行，别处不要有。"}
}

// runsOn is the mistake of a program that does not stop at the end of its input.
var runsOn = finding.Mistake{
	Code: runsOnCode,
	What: i18n.Text{EN: "The output goes on after the last deal.", ZH: "最后一组结束后，程序还在继续输出。"},
	Fix:  i18n.Text{EN: "Stop when the dealer read is #, or when the input ends.", ZH: "读到的发牌员是 # 或输入结束时，应立即退出循环。"},
}

// lengthMistakes returns the mistakes in how many deals were printed. They mean
// something only if those are this input's deals.
func (t *transcript) lengthMistakes(isCut bool) finding.Cause {
	switch {
	case t.runsOn:
		return finding.Cause{runsOn}
	case len(t.hands) < t.wantedHands && !isCut:
		what := i18n.Text{EN: "The output stops after deal {0}, though more follow.", ZH: "程序输出完第 {0} 组就停了，后面的没有输出。"}
		return finding.Cause{{
			Code: stopsEarlyCode,
			What: what.With(len(t.hands) / cards.NumSeats),
			Fix:  i18n.Text{EN: "Read deals in a loop until #, with room for any number.", ZH: "请用循环一直读到 # 为止，不管有多少组。"},
		}}
	}
	return nil
}

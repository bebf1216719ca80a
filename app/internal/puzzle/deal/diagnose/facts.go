package diagnose

import (
	"slices"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/progress"
	"cardtable/app/internal/puzzle/deal/format"
	"cardtable/app/internal/text"
)

// A comparison holds the printed hands against the right ones, with no guess
// at what the program did.
type comparison struct {
	*transcript
	deals []cards.Deal

	wrongDeals int
	// firstWrong is the index of the first wrong deal, and seat and cells are
	// its first wrong hand. cells is nil if that was not printed.
	firstWrong int
	seat       cards.Seat
	cells      []cell
	// onlyReordered holds if every wrong hand has the right cards.
	onlyReordered bool
}

func compare(t *transcript, deals []cards.Deal, progress progress.Func) (*comparison, error) {
	c := &comparison{transcript: t, deals: deals, firstWrong: len(deals), onlyReordered: true}
	// Once a hand is lost, only the titles tell where a deal starts.
	lostHand := len(t.hands)%cards.NumSeats != 0
	startsDeal := func(i int) bool { return lostHand && t.hands[i].title == t.hands[0].title }
	next := 0
	for index := range deals {
		if err := progress.Step(index, len(deals)); err != nil {
			return nil, err
		}
		isWrong := false
		for i, seat := range format.Seats {
			var cells []cell
			if next < len(t.hands) && (i == 0 || !startsDeal(next)) {
				cells, next = t.hand(next), next+1
			}
			right := format.Hand(&deals[index], seat)
			if slices.EqualFunc(right[:], cells, func(card cards.Card, c cell) bool { return rightSpelling.cell(card) == c }) {
				continue
			}
			if c.wrongDeals == 0 && !isWrong {
				c.firstWrong, c.seat, c.cells = index, seat, cells
			}
			isWrong = true
			if c.onlyReordered {
				missing, _ := difference(right, cells)
				c.onlyReordered = len(missing) == 0 && len(cells) == cards.HandSize
			}
		}
		if isWrong {
			c.wrongDeals++
		}
	}
	return c, nil
}

// difference returns the cards that are not printed, and the cells that are too many.
func difference(right cards.Hand, cells []cell) (missing []cards.Card, extra []cell) {
	extra = slices.Clone(cells)
	for _, card := range right {
		if i := slices.Index(extra, rightSpelling.cell(card)); i >= 0 {
			extra = slices.Delete(extra, i, i+1)
		} else {
			missing = append(missing, card)
		}
	}
	return missing, extra
}

// facts says what is certain. Details would only repeat a cause that is sure.
func (c *comparison) facts(inDetail bool) (facts []i18n.Phrase) {
	switch {
	case len(c.deals) == 0:
		return nil
	case len(c.hands) == 0:
		return []i18n.Phrase{i18n.Text{EN: "No hand of cards can be made out in this output.", ZH: "这份输出里认不出任何一手牌。"}}
	case c.wrongDeals == 0:
		return []i18n.Phrase{i18n.Text{EN: "No deal differs in its cards.", ZH: "每一组的牌都是对的。"}}
	case len(c.deals) > 1:
		facts = append(facts, i18n.Text{EN: "{0} of {1} deals {0|differs|differ}.", ZH: "共 {1} 组，有 {0} 组不同。"}.With(c.wrongDeals, len(c.deals)))
	}
	if !inDetail {
		return facts
	}
	switch {
	case c.firstWrong+c.wrongDeals < len(c.deals):
	case c.firstWrong == 1:
		facts = append(facts, i18n.Text{EN: "It is right for the first deal only.", ZH: "只有第一组是对的。"})
	case c.firstWrong > 1:
		facts = append(facts, i18n.Text{EN: "It is right for the first {0} deals only.", ZH: "只有前 {0} 组是对的。"}.With(c.firstWrong))
	}
	if len(c.hands) != c.maxHands {
		facts = append(facts, i18n.Text{EN: "It has {0} {0|hand|hands}, and should have {1}.", ZH: "应输出 {1} 手牌，实际有 {0} 手。"}.With(len(c.hands), c.maxHands))
	}
	if seat, ok := c.neverTitled(); ok {
		return append(facts, i18n.Text{EN: "The hand of {0} is never printed.", ZH: "{0} 的手牌一次也没有输出。"}.With(format.SeatName(seat)))
	}
	if c.onlyReordered {
		return append(facts, i18n.Text{EN: "These are the right cards, in another order.", ZH: "牌都是对的，只是顺序不同。"})
	}
	if len(c.cells) > 0 && c.isTitledRight() {
		facts = append(facts, i18n.Text{EN: "In deal {0}, {1} {2}.", ZH: "第 {0} 组，{1} {2}。"}.With(c.firstWrong+1, format.SeatName(c.seat), c.describeHand()))
	}
	return facts
}

// neverTitled finds the seat that is left out of every deal.
func (c *comparison) neverTitled() (cards.Seat, bool) {
	absent := slices.Clone(format.Seats[:])
	for _, title := range c.titles {
		named, ok := seatOf(title)
		absent = slices.DeleteFunc(absent, func(seat cards.Seat) bool { return ok && seat == named })
	}
	if len(absent) != 1 || len(c.hands) != len(c.deals)*(cards.NumSeats-1) {
		return 0, false
	}
	return absent[0], true
}

// isTitledRight reports whether the first wrong hand is surely meant for the seat of its position.
func (c *comparison) isTitledRight() bool {
	seat, named := seatOf(c.titles[c.hands[c.firstWrong*cards.NumSeats+slices.Index(format.Seats[:], c.seat)].title])
	return !named || seat == c.seat
}

func (c *comparison) describeHand() i18n.Phrase {
	deal := &c.deals[c.firstWrong]
	for _, other := range format.Seats {
		if missing, extra := difference(format.Hand(deal, other), c.cells); len(missing)+len(extra) == 0 && other == c.seat {
			return i18n.Text{EN: "has the right cards, in another order", ZH: "的牌是对的，只是顺序不同"}
		} else if len(missing)+len(extra) == 0 {
			return i18n.Text{EN: "has the cards of {0}", ZH: "拿的是{0} 的牌"}.With(format.SeatName(other))
		}
	}
	const mostListed = 3
	missing, extra := difference(format.Hand(deal, c.seat), c.cells)
	var lacks, has i18n.List[string]
	for _, card := range missing {
		lacks = append(lacks, card.Symbol())
	}
	for _, cell := range extra[:min(len(extra), mostListed)] {
		if card, ok := cards.Parse(cell.suit, cell.rank); ok {
			has = append(has, card.Symbol())
		} else {
			has = append(has, text.Quote([]byte(c.word(cell.suit)+c.word(cell.rank))))
		}
	}
	switch {
	case len(missing) > mostListed || len(extra) > mostListed:
		return i18n.Text{EN: "has {0} {0|card|cards}, and {1} of its 13 among them", ZH: "有 {0} 张牌，其中 {1} 张是它应有的"}.With(len(c.cells), cards.HandSize-len(missing))
	case len(extra) == 0:
		return i18n.Text{EN: "has {0} cards; {1} {2|is|are} missing", ZH: "只有 {0} 张牌，少了 {2} 张：{1}"}.With(len(c.cells), lacks, len(lacks))
	case len(missing) == 0:
		return i18n.Text{EN: "has {0} cards; {1} {2|is|are} too many", ZH: "有 {0} 张牌，多了 {2} 张：{1}"}.With(len(c.cells), has, len(has))
	}
	return i18n.Text{EN: "has {0} in place of {1}", ZH: "多了 {0}，少了 {1}"}.With(has, lacks)
}

func (c *comparison) nextStep() i18n.Phrase {
	var missing []cards.Card
	if c.wrongDeals > 0 {
		missing, _ = difference(format.Hand(&c.deals[c.firstWrong], c.seat), c.cells)
	}
	switch {
	case len(c.hands) == 0:
		return i18n.Text{EN: "Check that this is what your program printed, and compare it with the expected output.", ZH: "请确认粘贴的是程序的输出，再和“期望输出”对照一下格式。"}
	case c.wrongDeals == 0:
		return i18n.Text{EN: "Compare the two lines character by character.", ZH: "请逐个字符对照上面这两行。"}
	case c.onlyReordered:
		return i18n.Text{EN: "Look at how you sort and compare cards.", ZH: "请检查排序和比较两张牌的那部分代码。"}
	case c.firstWrong > 0:
		return i18n.Text{
			EN: "Run your program on deal {0} alone. If that is right, something is left over from the deals before, such as a line end or a counter.",
			ZH: "请只用第 {0} 组再运行一次。如果这样是对的，说明前面几组留下了东西，比如没读掉的换行符，或没清零的变量。",
		}.With(c.firstWrong + 1)
	case len(missing) > cards.HandSize/2:
		return i18n.Text{
			EN: "Check that your program was given this very input. If so, print the cards as you read them, to see that line ends are not taken for cards.",
			ZH: "请确认程序读入的就是这份输入。如果是，把读到的牌原样输出看看，是不是把换行符当成了牌。",
		}
	case len(c.deals) == 1:
		return i18n.Text{EN: `Try the sample "Four dealers": more deals show a rule that one cannot.`, ZH: "请再试试样例“四位发牌员”：组数多一些，才看得出规律。"}
	}
	return i18n.Text{EN: "Print the hands before and after you sort them, to see where this card goes astray.", ZH: "请在排序前后各输出一次手牌，看看这张牌是在哪一步出错的。"}
}

package dealcheck

import (
	"slices"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/text"
)

var (
	noHands       = i18n.Text{EN: "No hand of cards can be made out in this output.", ZH: "这份输出里认不出任何一手牌。"}
	allCardsRight = i18n.Text{EN: "The cards are right in every deal.", ZH: "每一组的牌都是对的。"}
	dealsDiffer   = i18n.Text{EN: "The hands differ in {0} of {1} deals.", ZH: "共 {1} 组，有 {0} 组的手牌不同。"}

	firstDealsRight = i18n.Text{EN: "The hands are right only up to deal {0}.", ZH: "只有前 {0} 组的手牌是对的。"}
	handCount       = i18n.Text{EN: "It has {0} {0|hand|hands}, and should have {1}.", ZH: "应输出 {1} 手牌，实际有 {0} 手。"}
	neverPrinted    = i18n.Text{EN: "The hand of {0} is never printed.", ZH: "{0} 的手牌一次也没有输出。"}
	notFound        = i18n.Text{EN: "No hand for {1} was found in deal {0}.", ZH: "第 {0} 组里没有找到{1} 的手牌。"}
	handsReordered  = i18n.Text{EN: "In deal {0} each hand is right, but they come in another order.", ZH: "第 {0} 组每一家的牌都是对的，只是四家的输出顺序不同。"}
	inDeal          = i18n.Text{EN: "In deal {0}, {1} {2}.", ZH: "第 {0} 组，{1} {2}。"}
)

// What [inDeal] says of a hand.
var (
	inOtherOrder = i18n.Text{EN: "has the right cards, in another order", ZH: "的牌是对的，只是顺序不同"}
	cardsOfOther = i18n.Text{EN: "has the cards of {0}", ZH: "拿的是{0} 的牌"}
	noneOfItsOwn = i18n.Text{EN: "has none of its own cards", ZH: "应有的牌一张也没有"}
	fewOfItsOwn  = i18n.Text{EN: "has only {0} of the 13 cards that it should have", ZH: "应有的 13 张牌里只有 {0} 张"}
	farTooMany   = i18n.Text{EN: "has {0} cards instead of 13", ZH: "有 {0} 张牌，而不是 13 张"}
	someMissing  = i18n.Text{EN: "has {0} cards; {1} {2|is|are} missing", ZH: "只有 {0} 张牌，少了 {1}"}
	someTooMany  = i18n.Text{EN: "has {0} cards; {1} {2|is one|are} too many", ZH: "有 {0} 张牌，多了 {1}"}
	someReplaced = i18n.Text{EN: "has {0} in place of {1}", ZH: "多了 {0}，少了 {1}"}
)

// summary says what is certain of the whole output.
func (c *comparison) summary() []i18n.Phrase {
	isGarbled := func(h printedHand) bool { return h.isGarbled }
	switch {
	case len(c.deals) == 0:
	case len(c.hands) == 0:
		return []i18n.Phrase{noHands}
	case c.wrongDeals == 0 && !c.isDamaged && !slices.ContainsFunc(c.hands, isGarbled):
		return []i18n.Phrase{allCardsRight}
	case c.wrongDeals > 0 && len(c.deals) > 1:
		return []i18n.Phrase{dealsDiffer.With(c.wrongDeals, len(c.deals))}
	}
	return nil
}

// details says what is certain of the wrong hands, and what to try, for when no cause is sure.
func (c *comparison) details() (facts []i18n.Phrase, nextStep i18n.Phrase) {
	if len(c.hands) == 0 {
		return nil, checkFormat
	}
	if c.wrongDeals == 0 {
		return nil, compareLines
	}
	areAllLaterWrong := c.firstWrong+c.wrongDeals == len(c.deals)
	if areAllLaterWrong && c.firstWrong > 0 {
		facts = append(facts, firstDealsRight.With(c.firstWrong))
	}
	// Beside stray lines, a hand may be there that could not be read.
	if len(c.hands) != c.wantedHands && !c.isDamaged && !c.hasExtraText {
		facts = append(facts, handCount.With(len(c.hands), c.wantedHands))
		if seat, ok := c.neverPrinted(); ok {
			return append(facts, neverPrinted.With(format.SeatName(seat))), checkLoop
		}
	}
	if len(c.hands)%cards.NumSeats != 0 {
		return facts, checkLoop // which deal a hand is meant for is then a guess
	}
	for _, seat := range format.Seats {
		if !c.isHandRight(c.firstWrong, seat) {
			more, nextStep := c.describeFirstWrong(seat)
			return append(facts, more...), nextStep
		}
	}
	return append(facts, handsReordered.With(c.firstWrong+1)), checkLoop
}

// neverPrinted finds the seat that is left out of every one of several deals.
func (c *comparison) neverPrinted() (cards.Seat, bool) {
	if len(c.deals) == 1 || len(c.hands) != len(c.deals)*(cards.NumSeats-1) {
		return 0, false
	}
	for _, seat := range format.Seats {
		mayBeFor := func(t title) bool { return !t.namesSeat || t.seat == seat }
		if !slices.ContainsFunc(c.titles, mayBeFor) {
			return seat, true
		}
	}
	return 0, false
}

// describeFirstWrong states nothing of a hand that cannot be read for certain.
func (c *comparison) describeFirstWrong(seat cards.Seat) (facts []i18n.Phrase, nextStep i18n.Phrase) {
	hand := c.placements[c.firstWrong][seat]
	if hand == noHand {
		return []i18n.Phrase{notFound.With(c.firstWrong+1, format.SeatName(seat))}, checkLoop
	}
	title := c.titleOf(int(hand))
	if c.hands[hand].isGarbled || title.namesSeat && title.seat != seat {
		return nil, compareLines
	}
	cells := c.cellsOf(int(hand))
	missing, extra := c.difference(cells, c.firstWrong, seat)
	facts = []i18n.Phrase{inDeal.With(c.firstWrong+1, format.SeatName(seat), c.describeHand(cells, missing, extra))}
	switch {
	case len(missing)+len(extra) == 0:
		return facts, checkSort
	case c.firstWrong > 0:
		return facts, runDealAlone.With(c.firstWrong + 1)
	case len(missing) > cards.HandSize/2:
		return facts, checkReading
	case len(c.deals) == 1:
		return facts, tryMoreDeals
	}
	return facts, printHands
}

// describeHand completes a sentence on a wrong hand of the first wrong deal.
func (c *comparison) describeHand(cells, missing, extra []cell) i18n.Phrase {
	if len(missing)+len(extra) == 0 {
		return inOtherOrder
	}
	for _, other := range format.Seats {
		lacks, has := c.difference(cells, c.firstWrong, other)
		if len(lacks)+len(has) == 0 {
			return cardsOfOther.With(format.SeatName(other))
		}
	}
	const maxListed = 3
	switch {
	case len(missing) == cards.HandSize:
		return noneOfItsOwn
	case len(missing) > maxListed:
		return fewOfItsOwn.With(cards.HandSize - len(missing))
	case len(extra) > maxListed:
		return farTooMany.With(len(cells))
	case len(extra) == 0:
		return someMissing.With(len(cells), c.spell(missing), len(missing))
	case len(missing) == 0:
		return someTooMany.With(len(cells), c.spell(extra), len(extra))
	}
	return someReplaced.With(c.spell(extra), c.spell(missing))
}

// spell writes cards as people do, and quotes what is no card.
func (t *transcript) spell(cells []cell) (names i18n.List[string]) {
	for _, c := range cells {
		if card, ok := cards.Parse(c.suit, c.rank); ok {
			names = append(names, card.Symbol())
		} else {
			names = append(names, text.Quote([]byte(t.word(c.suit)+t.word(c.rank))))
		}
	}
	return names
}

var (
	checkFormat  = i18n.Text{EN: "Check that this is what your program printed, and compare it with the expected output.", ZH: "请确认粘贴的是程序的输出，再和“期望输出”对照一下格式。"}
	compareLines = i18n.Text{EN: "Compare the two lines character by character.", ZH: "请逐个字符对照上面这两行。"}
	checkSort    = i18n.Text{EN: "Look at how you sort and compare cards.", ZH: "请检查排序和比较两张牌的那部分代码。"}
	checkLoop    = i18n.Text{EN: "Check that you copied all of the output, and look at the loop that prints the four hands.", ZH: "请确认输出复制全了，再检查输出四家手牌的循环。"}
	runDealAlone = i18n.Text{
		EN: "Run your program on deal {0} alone. If that is right, something is left over from the deal before.",
		ZH: "请只用第 {0} 组再运行一次。如果这样是对的，说明上一组留下了东西，比如没清零的变量。",
	}
	checkReading = i18n.Text{
		EN: "Check that your program was given this very input. If so, print the cards as you read them.",
		ZH: "请确认程序读入的就是这份输入。如果是，把读到的牌原样输出看看。",
	}
	tryMoreDeals = i18n.Text{EN: `Try the sample "Four dealers": more deals show a rule that one cannot.`, ZH: "请再试试样例“四位发牌员”：组数多一些，才看得出规律。"}
	printHands   = i18n.Text{EN: "Print the hands before and after you sort them, to see where they go wrong.", ZH: "请在排序前后各输出一次手牌，看看是哪一步出的错。"}
)

package dealcheck

import (
	"slices"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
	"cardtable/app/internal/core/i18n"
)

var (
	noHands       = i18n.Text{EN: "No hand of cards can be made out in this output.", ZH: "这份输出里认不出任何一手牌。"}
	allCardsRight = i18n.Text{EN: "The cards are right in every deal.", ZH: "每一组的牌都是对的。"}
	dealsDiffer   = i18n.Text{EN: "The hands are wrong or missing in {0} of {1} deals.", ZH: "共 {1} 组，其中 {0} 组的手牌不对或没有输出。"}

	handCount      = i18n.Text{EN: "The output has {0} {0|hand|hands}, and should have {1}.", ZH: "应该输出 {1} 手牌，程序输出了 {0} 手。"}
	handsReordered = i18n.Text{EN: "In deal {0} each hand is right, but they come in another order.", ZH: "第 {0} 组每一家的牌都是对的，只是四家的输出顺序不同。"}

	inOtherOrder = i18n.Text{EN: "In deal {0}, {1} has the right cards, in another order.", ZH: "第 {0} 组，{1} 的牌是对的，只是顺序不同。"}
	wrongCount   = i18n.Text{EN: "In deal {0}, {1} has {2} {2|card|cards} instead of 13.", ZH: "第 {0} 组，{1} 有 {2} 张牌，而不是 13 张。"}
	lacksThese   = i18n.Text{EN: "In deal {0}, {1} lacks {2}.", ZH: "第 {0} 组，{1} 少了 {2}。"}
	lacksMany    = i18n.Text{EN: "In deal {0}, {1} lacks {2} of the 13 cards that it should have.", ZH: "第 {0} 组，{1} 应有的 13 张牌里少了 {2} 张。"}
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
	// Beside stray lines, a hand may be there that could not be read.
	if len(c.hands) != c.wantedHands && !c.isDamaged && !c.hasExtraText {
		facts = append(facts, handCount.With(len(c.hands), c.wantedHands))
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

// describeFirstWrong states nothing of a hand that cannot be read for certain.
func (c *comparison) describeFirstWrong(seat cards.Seat) (facts []i18n.Phrase, nextStep i18n.Phrase) {
	const maxListed = 3
	hand := c.placements[c.firstWrong][seat]
	if hand == noHand {
		return nil, checkLoop
	}
	title := c.titleOf(int(hand))
	if c.hands[hand].isGarbled || title.namesSeat && title.seat != seat {
		return nil, compareLines
	}
	var missing i18n.List[string]
	printed, count := c.cardsOf(int(hand)), len(c.cellsOf(int(hand)))
	for _, card := range format.Hand(&c.deals[c.firstWrong], seat) {
		if !printed.Has(card) {
			missing = append(missing, card.Symbol())
		}
	}
	number, name := c.firstWrong+1, format.SeatName(seat)
	if count != cards.HandSize {
		facts = append(facts, wrongCount.With(number, name, count))
	}
	if len(missing) > maxListed {
		facts = append(facts, lacksMany.With(number, name, len(missing)))
	} else if missing != nil {
		facts = append(facts, lacksThese.With(number, name, missing))
	}
	switch {
	case facts == nil:
		return []i18n.Phrase{inOtherOrder.With(number, name)}, checkSort
	case c.firstWrong > 0:
		return facts, runDealAlone.With(number)
	case len(missing) > cards.HandSize/2:
		return facts, checkReading
	}
	return facts, printHands
}

var (
	checkFormat  = i18n.Text{EN: "Check that this is what your program printed, and compare it with the expected output.", ZH: "请确认这是程序的输出，再和“期望输出”对照一下格式。"}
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
	printHands = i18n.Text{EN: "Print the cards as you read them, and the hands before and after you sort them.", ZH: "请把读到的牌、排序前后的手牌都打印出来，看看是哪一步出的错。"}
)

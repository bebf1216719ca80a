package diagnose

import (
	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/puzzle/deal/format"
)

// dealFlaws collects every way to get the cards wrong, commonest first.
type dealFlaws []puzzle.Variant[dealSolver]

func allDealFlaws() dealFlaws {
	var f dealFlaws
	f.addSuitOrders()
	f.addRankOrders()
	f.addFirstSeats()
	f.addFixedDealers()
	f.addDirections()
	f.addSeatOrders()
	f.addLeftovers()
	return f
}

// kind returns a function that adds flaws of one kind.
func (f *dealFlaws) kind(code string, fix i18n.Text) func(what i18n.Phrase, apply func(*dealSolver)) {
	return func(what i18n.Phrase, apply func(*dealSolver)) {
		*f = append(*f, puzzle.Variant[dealSolver]{Mistake: puzzle.Mistake{Code: code, What: what, Fix: fix}, Apply: apply})
	}
}

func (f *dealFlaws) addSuitOrders() {
	add := f.kind("suit-order", i18n.Text{
		EN: "Sort the suits C D S H: spades come before hearts.",
		ZH: "本题的花色顺序是 C D S H，黑桃在红桃之前。",
	})
	what := i18n.Text{EN: "The suits are sorted {0}.", ZH: "花色按 {0} 排序了。"}
	for _, suits := range puzzle.Permutations(format.Suits)[1:] {
		add(what.With(puzzle.Spaced(suits)), func(s *dealSolver) { s.suits = suits })
	}
}

func (f *dealFlaws) addRankOrders() {
	add := f.kind("rank-order", i18n.Text{
		EN: "Sort by suit, then by a rank's place in 23456789TJQKA.",
		ZH: "先按花色排序，再按点数在 23456789TJQKA 中的位置排序。",
	})
	ranks := func(letters string) func(*dealSolver) { return func(s *dealSolver) { s.ranks = letters } }
	sorted := func(how sorting) func(*dealSolver) { return func(s *dealSolver) { s.sorting = how } }
	add(i18n.Text{EN: "The ace is sorted lowest.", ZH: "A 被当成了最小的点数。"}, ranks("A23456789TJQK"))
	add(i18n.Text{EN: "Ranks are sorted as ASCII characters (9 A J K Q T).", ZH: "点数按 ASCII 码排序了（9 A J K Q T）。"}, ranks("23456789AJKQT"))
	add(i18n.Text{EN: "Ranks are sorted from high to low.", ZH: "点数从大到小排序了。"}, ranks("AKQJT98765432"))
	add(i18n.Text{EN: "Ranks are sorted from high to low, the ace lowest.", ZH: "点数从大到小排序了，且 A 最小。"}, ranks("KQJT98765432A"))
	add(i18n.Text{EN: "Ranks are sorted as ASCII characters, from high to low.", ZH: "点数按 ASCII 码从大到小排序了。"}, ranks("TQKJA98765432"))
	add(i18n.Text{EN: "The hands are not sorted at all.", ZH: "手牌完全没有排序。"}, sorted(unsorted))
	add(i18n.Text{EN: "Within a suit the cards are not sorted.", ZH: "同一花色内没有按点数排序。"}, sorted(suitOnly))
	add(i18n.Text{EN: "The cards are sorted by rank first.", ZH: "先按点数、后按花色排序了。"}, sorted(rankThenSuit))
}

func (f *dealFlaws) addFirstSeats() {
	add := f.kind("first-seat", i18n.Text{
		EN: "Give the first card to the seat after the dealer, clockwise.",
		ZH: "第一张牌应发给发牌员顺时针方向的下一位。",
	})
	add(i18n.Text{EN: "The first card goes to the dealer.", ZH: "第一张牌发给了发牌员自己。"},
		func(s *dealSolver) { s.firstSeat = 0 })
	add(i18n.Text{EN: "The first card goes to the seat opposite the dealer.", ZH: "第一张牌发给了发牌员的对家。"},
		func(s *dealSolver) { s.firstSeat = 2 })
	add(i18n.Text{EN: "The first card goes to the seat before the dealer.", ZH: "第一张牌发给了发牌员的上一位。"},
		func(s *dealSolver) { s.firstSeat = 3 })
}

func (f *dealFlaws) addFixedDealers() {
	add := f.kind("dealer-ignored", i18n.Text{
		EN: "Start each deal from the dealer that the input names.",
		ZH: "每一组都要从输入给出的发牌员开始算。",
	})
	what := i18n.Text{EN: "Every deal is dealt as if the dealer were {0}.", ZH: "每一组都按发牌员是 {0} 来发牌。"}
	for fixed := range cards.Seat(cards.NumSeats) {
		add(what.With(fixed), func(s *dealSolver) { s.dealer = func(cards.Seat) cards.Seat { return fixed } })
	}
}

func (f *dealFlaws) addDirections() {
	add := f.kind("direction", i18n.Text{EN: "Deal clockwise: N, E, S, W.", ZH: "应按顺时针发牌：北 N、东 E、南 S、西 W。"})
	swapDealer := func(s *dealSolver) {
		dealer := s.dealer
		s.dealer = func(given cards.Seat) cards.Seat { return cards.North.Clockwise(-int(dealer(given))) }
	}
	reverse := func(s *dealSolver) { s.counterClockwise, s.mirrored = true, true }
	add(i18n.Text{EN: "The cards are dealt counter-clockwise.", ZH: "牌是按逆时针发的。"}, reverse)
	add(i18n.Text{EN: "East and West have each other's hands.", ZH: "东、西两家的手牌对调了。"},
		func(s *dealSolver) { reverse(s); swapDealer(s) })
	add(i18n.Text{EN: "As dealers, East and West are swapped.", ZH: "读发牌员时把 E 和 W 弄反了。"}, swapDealer)
	add(i18n.Text{EN: "After the first card, dealing goes counter-clockwise.", ZH: "第一张牌之后是按逆时针发的。"},
		func(s *dealSolver) { s.counterClockwise = true })
}

func (f *dealFlaws) addSeatOrders() {
	add := f.kind("seat-order", i18n.Text{
		EN: "Always print South, West, North, East.",
		ZH: "不论谁发牌，都按 South、West、North、East 的顺序输出。",
	})
	fixed := i18n.Text{EN: "The hands are printed in the order {0}.", ZH: "四家按 {0} 的顺序输出了。"}
	turning := i18n.Text{
		EN: "The order of the hands follows the dealer: {0} when North deals.",
		ZH: "四家的输出顺序跟着发牌员变化：N 发牌时是 {0}。",
	}
	for _, follows := range []bool{false, true} {
		for _, letters := range puzzle.Permutations("SWNE") {
			var seats [cards.NumSeats]cards.Seat
			for i := range seats {
				seats[i], _ = cards.ParseSeat(letters[i])
			}
			apply := func(s *dealSolver) { s.printed, s.followsDealer = seats, follows }
			if follows {
				add(turning.With(puzzle.Spaced(letters)), apply)
			} else if seats != format.Seats {
				add(fixed.With(puzzle.Spaced(letters)), apply)
			}
		}
	}
}

func (f *dealFlaws) addLeftovers() {
	add := f.kind("not-cleared", i18n.Text{EN: "Empty all four hands before each deal.", ZH: "每组开始前先清空四家的手牌。"})
	what := i18n.Text{EN: "Hands keep cards from the deal before.", ZH: "手牌里还留着上一组的牌。"}
	for _, how := range []leftovers{
		{kept: true},
		{kept: true, lowest: true},
		{kept: true, earlier: true},
		{kept: true, asSet: true},
		{kept: true, asSet: true, lowest: true},
	} {
		add(what, func(s *dealSolver) { s.leftovers = how })
	}
}

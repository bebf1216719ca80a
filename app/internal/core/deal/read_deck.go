package deal

import (
	"slices"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/scan"
	"cardtable/app/internal/core/text"
)

var (
	inDeal     = i18n.Text{EN: "deal {0}: {1}", ZH: "第 {0} 组：{1}"}
	deckLacks  = i18n.Text{EN: "{0}; the deck lacks {1}", ZH: "{0}；这副牌缺少 {1}"}
	notADealer = i18n.Text{
		EN: "deal {0}: {1} is no dealer: expected N, E, S or W",
		ZH: "第 {0} 组：{1} 不是发牌员，应为 N、E、S 或 W",
	}
	dealerMissing = i18n.Text{
		EN: "deal {0} has no dealer: expected N, E, S or W on a line before its cards",
		ZH: "第 {0} 组缺少发牌员：牌的前面应有一行 N、E、S 或 W",
	}
	wrongLength = i18n.Text{
		EN: "deal {0} has {1} {1|card|cards}, expected 52",
		ZH: "第 {0} 组有 {1} 张牌，应为 52 张",
	}
	longDeal = i18n.Text{EN: "{0}; {1} is also at {2}", ZH: "{0}；{1} 在{2}也出现了"}

	duplicateCard = text.Repair{
		Found: i18n.Text{
			EN: "deal {0}: {1} is here and also at {2}, and the deck lacks {3}, so either copy may be the typo",
			ZH: "第 {0} 组：{1} 在这里和{2}各有一张，而这副牌缺少 {3}，所以其中一张可能写错了",
		},
		Done: i18n.Text{EN: "dealt as it stands", ZH: "已按原样发牌"},
	}
	twoDealers = text.Repair{
		Found: i18n.Text{EN: "deal {0}: {1} may be meant as the dealer too", ZH: "第 {0} 组：{1} 也可能是发牌员"},
		Done:  i18n.Text{EN: "dealt from {2}, which stands nearer to the cards", ZH: "已按离牌更近的 {2} 发牌"},
	}
)

// readDeal reads one deal, and reports its first fault, if any.
func (r *reader) readDeal(lead, deck scan.Tokens) {
	r.number++
	dealer := dealerIn(r.text, lead)
	r.readLead(lead, dealer)
	typo := r.readCards(deck)
	count := deck.Count()
	if count >= mostOfADeck || dealer.Kind == scan.Seat && count >= cards.HandSize {
		r.Whole = true
	}

	number := text.InCase(r.number)
	switch {
	case dealer.Kind == scan.None:
		r.Fail(placesOf(r.text, deck)[0].Span, dealerMissing.With(number))
	case dealer.Kind != scan.Seat:
		r.Fail(dealer.Span, notADealer.With(number, dealer.Span))
	case typo.Kind != scan.None:
		r.failTypo(typo)
	case len(r.cards) < cards.DeckSize:
		r.failShort(dealer, deck)
	case len(r.cards) > cards.DeckSize:
		r.failLong(deck)
	default:
		r.warnOfDuplicate(deck)
		r.deals = append(r.deals, cards.Deal{Dealer: dealer.Seat, Deck: [cards.DeckSize]cards.Card(r.cards)})
	}
}

// readLead accepts the dealer, and skips the rest of a lead that lies within the input.
func (r *reader) readLead(lead scan.Tokens, dealer scan.Token) {
	at := slices.Index(lead, dealer)
	if at < 0 {
		return
	}
	for _, other := range lead[:at] {
		if other.Kind == scan.Seat && other.Seat != dealer.Seat {
			r.Warn(&twoDealers, other.Span, text.InCase(r.number), other.Span, dealer.Span)
			break
		}
	}
	if r.number > 1 {
		r.Skip(lead[:at])
	}
	r.Accept(dealer)
	r.Skip(lead[at+1:])
}

// readCards collects a deck's cards, and returns its first typo, or a token of kind None.
func (r *reader) readCards(deck scan.Tokens) (typo scan.Token) {
	r.cards = r.cards[:0]
	for i, token := range deck {
		switch {
		case isStray(token) && !isTouchingNumber(deck, i):
			r.Skip(deck[i : i+1])
		case token.Kind == scan.Cards:
			r.AcceptCards(token, len(r.cards), cardsPerLine)
			r.cards = r.text.AppendCards(r.cards, token)
		default:
			r.Cover(token)
			if typo.Kind == scan.None {
				typo = token
			}
		}
	}
	return typo
}

func (r *reader) failTypo(typo scan.Token) {
	message := inDeal.With(text.InCase(r.number), r.text.WhyNoCard(typo))
	if !r.text.HasRankFirst(typo) {
		message = r.withMissing(message)
	}
	r.Fail(typo.Span, message)
}

// withMissing adds what the deck lacks, if that is few enough cards to help find a slip.
func (r *reader) withMissing(message i18n.Message) i18n.Message {
	const maxCardsListed = 4
	missing := r.missing()
	if len(missing) == 0 || len(missing) > maxCardsListed {
		return message
	}
	return deckLacks.With(message, missing)
}

// failShort blames a word among the cards, or else points at where cards are
// missing: the end of the first line if the last line is whole, or else the deck's end.
// That place is empty, as no card there is at fault.
func (r *reader) failShort(dealer scan.Token, deck scan.Tokens) {
	for _, token := range deck {
		if isStray(token) && (!token.StartsLine || token.IsCardSized()) {
			r.failTypo(token)
			return
		}
	}
	places, place := placesOf(r.text, deck), dealer.Span
	if last := len(places) - 1; last >= cardsPerLine && lineLength(places, last) == cardsPerLine {
		place = places[last-cardsPerLine].Span
	} else if last >= 0 {
		place = places[last].Span
	}
	if len(places) > 0 {
		place.Start = place.End
	}
	r.Fail(place, r.withMissing(wrongLength.With(text.InCase(r.number), len(r.cards))))
}

// failLong points at a second deck that lacks its dealer, or else at a repeated
// card, preferring the copy on a line that is too long.
func (r *reader) failLong(deck scan.Tokens) {
	places := placesOf(r.text, deck)
	if len(r.cards) >= cards.DeckSize+mostOfADeck {
		r.Fail(places[cards.DeckSize].Span, dealerMissing.With(text.InCase(r.number+1)))
		r.number += (len(r.cards) - mostOfADeck) / cards.DeckSize
		return
	}
	other, extra := firstRepeat(r.cards)
	if lineLength(places, other) > cardsPerLine && lineLength(places, extra) == cardsPerLine {
		other, extra = extra, other
	}
	length := wrongLength.With(text.InCase(r.number), len(r.cards))
	r.Fail(places[extra].Span, longDeal.With(length, r.cards[extra], text.At(places[other].Span)))
}

func (r *reader) warnOfDuplicate(deck scan.Tokens) {
	first, second := firstRepeat(r.cards)
	if first == second || r.HasEnoughWarnings() {
		return
	}
	places := placesOf(r.text, deck)
	r.Warn(&duplicateCard, places[second].Span, text.InCase(r.number), r.cards[second], text.At(places[first].Span), r.missing())
}

// firstRepeat returns the indexes of the first card that comes twice, or two zeros.
func firstRepeat(deck []cards.Card) (first, second int) {
	var seen [cards.DeckSize]bool
	for i, card := range deck {
		if seen[card] {
			return slices.Index(deck, card), i
		}
		seen[card] = true
	}
	return 0, 0
}

func (r *reader) missing() i18n.List[cards.Card] { return format.Order.Count(r.cards...).Missing() }

// placesOf returns where a deck's cards and typos stand, up to two decks' worth.
func placesOf(text *scan.Text, deck scan.Tokens) (all []scan.Place) {
	for _, token := range deck {
		if token.Count == 0 {
			continue
		}
		for place := range text.Places(token) {
			if len(all) == 2*cards.DeckSize {
				return all
			}
			all = append(all, place)
		}
	}
	return all
}

// lineLength returns the number of places on the line of the one at an index.
func lineLength(all []scan.Place, index int) int {
	start, end := index, index+1
	for start > 0 && !all[start].StartsLine {
		start--
	}
	for end < len(all) && !all[end].StartsLine {
		end++
	}
	return end - start
}

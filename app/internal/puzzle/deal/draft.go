package deal

import (
	"slices"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/paste"
	"cardtable/app/internal/puzzle/deal/format"
	"cardtable/app/internal/text"
)

var (
	inDeal        = i18n.Text{EN: "deal {0}: {1}", ZH: "第 {0} 组：{1}"}
	inDealLacking = i18n.Text{EN: "deal {0}: {1}; the deck lacks {2}", ZH: "第 {0} 组：{1}；这副牌缺少 {2}"}
	notADealer    = i18n.Text{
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
	shortDeal = i18n.Text{EN: "{0}; it lacks {1}", ZH: "{0}；缺少 {1}"}
	longDeal  = i18n.Text{EN: "{0}; {1} is also at {2}", ZH: "{0}；{1} 在{2}也出现了"}

	duplicateCard = text.Repair{
		Found: i18n.Text{
			EN: "deal {0}: {1} is here and also at {2}, and the deck lacks {3}, so either copy may be the typo",
			ZH: "第 {0} 组：{1} 在这里和{2}各有一张，而这副牌缺少 {3}，两处都可能是写错的那一处",
		},
		Done: i18n.Text{EN: "dealt as it stands", ZH: "已按原样发牌"},
	}
)

// A draft is a deal being read. It keeps what it takes to point at a typo.
type draft struct {
	number int // from 1; 0 before the first deal
	deal   cards.Deal
	first  paste.Span  // the deal's first token
	dealer paste.Token // of kind End if there is none

	filled int // places taken by cards and typos
	seen   cards.Set
	placed []placedCard // the first cards: one more than a deck must hold a repeat

	typo paste.Token // the first thing that is surely wrong, or End
	// A skipped token is doubtful if it may have been meant as a card, and to
	// blame if it then turns out to stand among the cards of a short deal.
	doubtful, blamed paste.Token
}

type placedCard struct {
	paste.Span
	card       cards.Card
	startsLine bool
}

func (d *draft) reset(first *paste.Token, dealer paste.Token) {
	*d = draft{number: d.number + 1, first: first.Span, dealer: dealer, placed: d.placed[:0]}
	d.deal.Dealer = dealer.Seat
}

// add fills the next place, with a card or with a typo.
func (d *draft) add(notes *paste.Notes, tokens *paste.Tokens, token *paste.Token) {
	d.filled++
	if token.Kind != paste.Card {
		if d.typo.Kind == paste.End {
			d.typo = *token
		}
		notes.Cover(token.Span)
		return
	}
	notes.Accept(tokens, token, len(d.placed)%cardsPerLine == 0)
	if len(d.placed) < cards.DeckSize {
		d.deal.Deck[len(d.placed)] = token.Card
	}
	if len(d.placed) <= cards.DeckSize {
		d.placed = append(d.placed, placedCard{token.Span, token.Card, token.StartsLine})
	}
	d.seen.Add(token.Card)
	if d.doubtful.Kind != paste.End && d.blamed.Kind == paste.End {
		d.blamed = d.doubtful
	}
}

// addRun adds the cards that touch the one just added, up to where the exact format ends the line.
func (d *draft) addRun(notes *paste.Notes, tokens *paste.Tokens) {
	place, start := len(d.placed), tokens.Offset()
	if place != d.filled || place%cardsPerLine == 0 || place >= cards.DeckSize {
		return
	}
	run := d.deal.Deck[place : place-place%cardsPerLine+cardsPerLine]
	for _, card := range run[:notes.AcceptRun(tokens, run)] {
		d.placed = append(d.placed, placedCard{Span: paste.Span{Start: start, End: start + len("SA")}, card: card})
		d.seen.Add(card)
		start += len("SA")
	}
	d.filled = len(d.placed)
}

func (d *draft) suspect(token *paste.Token) {
	if d.blamed.Kind == paste.End && !token.StartsLine && d.filled > 0 {
		d.blamed = *token
	} else if token.IsCardSized() {
		d.doubtful = *token
	}
}

// check reports the deal's first fault, if any, and whether it can be dealt.
func (d *draft) check(notes *paste.Notes) bool {
	switch {
	case d.dealer.Kind == paste.End:
		notes.Fail(d.first, dealerMissing.With(text.InCase(d.number)))
	case d.dealer.Kind != paste.Seat:
		notes.Fail(d.dealer.Span, notADealer.With(text.InCase(d.number), d.dealer.Span))
	case d.typo.Kind != paste.End:
		d.failAt(notes, &d.typo)
	case d.filled < cards.DeckSize && d.blamed.Kind != paste.End:
		d.failAt(notes, &d.blamed)
	case d.filled < cards.DeckSize && d.lacking() != nil:
		notes.Fail(d.gap(), shortDeal.With(wrongLength.With(text.InCase(d.number), d.filled), d.lacking()))
	case d.filled < cards.DeckSize:
		notes.Fail(d.gap(), wrongLength.With(text.InCase(d.number), d.filled))
	case d.filled > cards.DeckSize:
		first, second := d.repeat()
		if d.lineLength(first) > cardsPerLine && d.lineLength(second) == cardsPerLine && d.filled == len(d.placed) {
			first, second = second, first
		}
		extra := d.placed[second]
		notes.Fail(extra.Span, longDeal.With(wrongLength.With(text.InCase(d.number), d.filled), extra.card, text.At(d.placed[first].Span)))
	case d.seen != cards.FullDeck:
		first, second := d.repeat()
		extra := d.placed[second]
		notes.Warn(&duplicateCard, extra.Span, text.InCase(d.number), extra.card, text.At(d.placed[first].Span), d.missing())
		return true
	default:
		return true
	}
	return false
}

func (d *draft) failAt(notes *paste.Notes, token *paste.Token) {
	if lacking := d.lacking(); lacking != nil && token.Kind != paste.Reversed {
		notes.Fail(token.Span, inDealLacking.With(text.InCase(d.number), token.WhyNoCard(), lacking))
	} else {
		notes.Fail(token.Span, inDeal.With(text.InCase(d.number), token.WhyNoCard()))
	}
}

// A cardList is cut short if it would not help to read it all.
type cardList []cards.Card

const maxCardsListed = 4

func (l cardList) In(lang i18n.Lang) string {
	if len(l) > maxCardsListed {
		return i18n.List[cards.Card](l[:maxCardsListed]).In(lang) + " …"
	}
	return i18n.List[cards.Card](l).In(lang)
}

func (d *draft) missing() cardList {
	tally := format.Order.Count()
	for _, placed := range d.placed {
		tally.Add(placed.card)
	}
	return tally.Missing()
}

// lacking returns the missing cards if they are few enough to be a clue.
func (d *draft) lacking() cardList {
	if missing := d.missing(); len(missing) <= maxCardsListed {
		return missing
	}
	return nil
}

// repeat returns the places of the first card that comes twice.
func (d *draft) repeat() (first, second int) {
	for second = range d.placed {
		first = slices.IndexFunc(d.placed, func(p placedCard) bool { return p.card == d.placed[second].card })
		if first < second {
			break
		}
	}
	return first, second
}

// lineLength returns the number of cards on the line of the card at a place.
func (d *draft) lineLength(place int) int {
	start, end := place, place+1
	for start > 0 && !d.placed[start].startsLine {
		start--
	}
	for end < len(d.placed) && !d.placed[end].startsLine {
		end++
	}
	return end - start
}

// gap returns where cards are missing: at the end of the first line if that is
// short and the last is whole, and otherwise at the end of the deal.
func (d *draft) gap() paste.Span {
	if count := len(d.placed); count > cardsPerLine && d.lineLength(count-1) == cardsPerLine {
		return d.placed[count-cardsPerLine-1].Span
	}
	if len(d.placed) == 0 {
		return d.first
	}
	return d.placed[len(d.placed)-1].Span
}

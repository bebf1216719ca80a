package poker

import (
	"slices"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
)

var (
	beforeCounting = i18n.Text{EN: "A deck has 52 different cards, and none is held yet.", ZH: "一副牌有 52 种不同的牌，现在一张都还没有。"}
	newCard        = i18n.Text{EN: "The {0} card, {1}, is new: that makes {2} different.", ZH: "{0} 张 {1} 是新的，现在有 {2} 种了。"}
	repeatedCard   = i18n.Text{EN: "The {0} card, {1}, is held already, and does not count: still {2}.", ZH: "{0} 张 {1} 已经有了，不再算：还是 {2} 种。"}
	summed         = i18n.Text{EN: "Each empty place is a card to borrow: 52 − {0} = {1}.", ZH: "每个空位都要借一张牌：52 − {0} = {1}。"}
	tracedMissing  = i18n.Text{EN: "{0} is not in the input, so it is one of the {1} to borrow.", ZH: "输入里没有 {0}，它是要借的 {1} 张之一。"}
	tracedOnce     = i18n.Text{EN: "{0} is the {1} card of the input, so it need not be borrowed.", ZH: "{0} 是输入的{1} 张牌，所以不用借。"}
	tracedCopies   = i18n.Text{EN: "{0} comes {2} times, first as the {1} card, and counts only once.", ZH: "{0} 出现了 {2} 次，第一次是{1} 张，但只算一种。"}
)

// maxQueued keeps a list far beyond the statement's 52 cards from flooding the page.
const maxQueued = 3 * cards.DeckSize

func cardAt(at puzzle.Position) cards.Card { return BySuit.Deck()[at.Group*cards.NumRanks+at.Spot] }

func positionOf(card cards.Card) puzzle.Position {
	deck := BySuit.Deck()
	i := slices.Index(deck[:], card)
	return puzzle.Position{Group: i / cards.NumRanks, Spot: i % cards.NumRanks}
}

func (a *answer) scene() puzzle.Scene {
	return puzzle.Scene{Board: a.Board(0), Queue: suitNames.Spots(a.cards[:min(len(a.cards), maxQueued)], BySuit.Count())}
}

func (a *answer) wholeOutput() []puzzle.ByteRange {
	return []puzzle.ByteRange{{To: int(a.OutputSize()) - 1}}
}

func (a *answer) LastStep(int) int { return len(a.cards) + 1 }

func (a *answer) Step(_, step int) puzzle.Scene {
	scene := a.scene()
	scene.Gone = min(step, len(a.cards))
	if step > len(a.cards) {
		scene.Sentence, scene.Output = summed.With(a.tally.Distinct(), a.missing()), a.wholeOutput()
		return scene
	}
	soFar := newAnswer(a.cards[:step])
	scene.Board, scene.Sentence = soFar.Board(0), beforeCounting
	scene.Board.Answer = "" // the sum comes last
	if step == 0 {
		return scene
	}
	card, sentence := a.cards[step-1], newCard
	if soFar.tally.Copies(card) > 1 {
		sentence = repeatedCard
	}
	scene.Sentence = sentence.With(i18n.Ordinal(step), card.Symbol(), soFar.tally.Distinct())
	scene.Lit, scene.Focus = []int{step - 1}, []puzzle.Position{positionOf(card)}
	scene.Moves = []puzzle.Move{{FromQueue: true, From: step - 1, To: positionOf(card)}}
	return scene
}

func (a *answer) Trace(_ int, at puzzle.Position) puzzle.Scene {
	card, scene := cardAt(at), a.scene()
	scene.Focus = []puzzle.Position{at}
	for place, queued := range scene.Queue {
		if queued.Card == card {
			scene.Lit = append(scene.Lit, place)
		}
	}
	switch copies, first := a.tally.Copies(card), i18n.Ordinal(1+slices.Index(a.cards, card)); copies {
	case 0:
		scene.Sentence, scene.Output = tracedMissing.With(card.Symbol(), a.missing()), a.wholeOutput()
	case 1:
		scene.Sentence = tracedOnce.With(card.Symbol(), first)
	default:
		scene.Sentence = tracedCopies.With(card.Symbol(), first, copies)
	}
	return scene
}

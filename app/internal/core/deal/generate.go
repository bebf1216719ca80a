package deal

import (
	"math/rand/v2"
	"slices"
	"strings"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/progress"
	"cardtable/app/internal/core/puzzle"
)

const sampleDeck = `
CTCAH8CJD4C6D9SQC7S5HAD2HJH9CKD3H6D6D7H3HQH4C5DKHKS9
SJDTS3S7S4C4CQHTSAH2D8DJSTSKS2H5D5DQDAH7C9S8C8S6C2C3
`

var samples = []puzzle.Sample{
	sample(i18n.Text{EN: "The statement's sample", ZH: "题面样例"}, "N"+sampleDeck+"#\n"),
	sample(i18n.Text{EN: "Four dealers", ZH: "四位发牌员"}, `N
SJHQS5S4S8SKCACKHTS6H3H2H7C8HJD8CJC7C4DAH9D9DQSQH5ST
S7C2D5S9C3DTSAC9DKD3CQD7HAC5CTH8C6HKD6S2H4D4DJS3H6D2
E
HJD3S8D7C3C6SQC8DAH7HADKH9HTC2D2H8C5S6H3H6SJC4H4D9H5
HQDTCTCQS5CJDJSKS9STH2D5CKSAS4D6C9S3S7C7D4CAHKDQD8S2
S
H4DKC9DAS2D2C2D6SKD8C3H9CKHJSQC8C4CJH3S4D5H8HKH5CQHT
STCASJDQDJH6D7HQS6H2S7SAS8DTD3S9D4S5D9HAC7S3CTH7C5C6
W
HTH3SJCAH6DKS6SAC7S2C5C8HKC4S8D5D4DASQH5S7CJS9HADQH7
C6C9HQD6D9D8DTSKCTH2S5CKC2C3STS3H9H4D2H8HJD7D3DJCQS4
#
`),
	sample(i18n.Text{EN: "One suit each", ZH: "每人一种花色"}, `W
CADASAHACKDKSKHKCQDQSQHQCJDJSJHJCTDTSTHTC9D9S9H9C8D8
S8H8C7D7S7H7C6D6S6H6C5D5S5H5C4D4S4H4C3D3S3H3C2D2S2H2
#
`),
	sample(
		i18n.Text{EN: "One deck, each dealer in turn", ZH: "同一副牌，轮流发牌"},
		"S"+sampleDeck+"W"+sampleDeck+"N"+sampleDeck+"E"+sampleDeck+"#\n",
	),
}

// sample reads a text in the exact format.
func sample(name i18n.Text, exact string) puzzle.Sample {
	var deals Input
	for lines := range slices.Chunk(strings.Fields(strings.TrimSuffix(exact, "#\n")), 3) {
		var deal cards.Deal
		deal.Dealer, _ = cards.ParseSeat(lines[0][0])
		letters := lines[1] + lines[2]
		for i := range deal.Deck {
			deal.Deck[i], _ = cards.Parse(letters[2*i], letters[2*i+1])
		}
		deals = append(deals, deal)
	}
	return puzzle.Sample{Name: name, Input: deals}
}

func random(source *rand.Rand, size int, progress progress.Func) (puzzle.Input, error) {
	deals := make([]cards.Deal, size)
	dealers := format.Seats
	for i := range deals {
		if err := progress.Step(i, size); err != nil {
			return nil, err
		}
		// Every four deals have all four dealers, which is what catches bugs.
		if i%cards.NumSeats == 0 {
			puzzle.Shuffle(source, dealers[:])
		}
		deals[i] = cards.Deal{Dealer: dealers[i%cards.NumSeats], Deck: format.Order.Deck()}
		puzzle.Shuffle(source, deals[i].Deck[:])
	}
	return Input(deals), nil
}

func packTest(source *rand.Rand, number int) puzzle.Input {
	const fromSamples = 3
	if number <= fromSamples {
		// The two single deals come first, so that the tests only grow.
		return samples[[fromSamples]int{0, 2, 1}[number-1]].Input
	}
	sizes := [puzzle.PackSize - fromSamples]int{8, 20, 50, 200, 1000, 3000, 10_000}
	in, _ := random(source, sizes[number-fromSamples-1], nil) // only a progress can fail
	return in
}

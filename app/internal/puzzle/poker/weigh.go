package poker

import (
	"cmp"
	"maps"
	"slices"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/puzzle"
)

// One number is little evidence, so a cause is named only if it is likelier
// than all else that could give that number, mistakes that we do not know included.
const (
	leastLead  = 0.45 // the share of the likeliest cause
	leastShare = 0.2  // of any other that is listed
	// mostNumbers is how many wrong numbers have a cause at all, for one input.
	// It keeps a random number's chance of one below a tenth.
	mostNumbers = 5
)

// unknownWeight is how often a mistake that is not in the list gives a number
// at some distance from the answer. Most such mistakes are off by little.
func unknownWeight(distance int) float64 {
	if distance >= -4 && distance <= 4 {
		return 0.7
	}
	return 0.1
}

// likelyCauses returns the causes of printing a number, likeliest first.
func (a *answer) likelyCauses(printed int) (causes []puzzle.Cause) {
	if len(a.cards) > 20*cards.DeckSize {
		return nil // far beyond the statement, where any program may go wrong
	}
	byNumber := map[int][]usualProgram{}
	for _, p := range usualPrograms() {
		byNumber[p.answer(a.cards)] = append(byNumber[p.answer(a.cards)], p)
	}
	for number, suspects := range byNumber {
		if byNumber[number] = likelyAmong(suspects, unknownWeight(number-a.missing())); byNumber[number] == nil || number == a.missing() {
			delete(byNumber, number)
		}
	}
	surest := slices.SortedStableFunc(maps.Keys(byNumber), func(x, y int) int {
		return cmp.Or(cmp.Compare(byNumber[y][0].weight, byNumber[x][0].weight), cmp.Compare(x, y))
	})
	if slices.Contains(surest[:min(len(surest), mostNumbers)], printed) {
		for _, s := range byNumber[printed] {
			causes = append(causes, s.cause())
		}
	}
	return causes
}

// likelyAmong returns the suspects that stand out. total starts as the weight of all else.
func likelyAmong(suspects []usualProgram, total float64) (likely []usualProgram) {
	for _, s := range suspects {
		total += s.weight
	}
	slices.SortStableFunc(suspects, func(a, b usualProgram) int { return cmp.Compare(b.weight, a.weight) })
	for _, s := range suspects {
		if share := s.weight / total; share >= leastLead || likely != nil && share >= leastShare {
			likely = append(likely, s)
		}
	}
	return likely
}

package poker

import (
	"bytes"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
)

var (
	alwaysPrints = i18n.Text{EN: "It prints {0} whatever the input.", ZH: "不管输入是什么，它都输出 {0}。"}
	wrongAlone   = i18n.Text{EN: "With one card, it is wrong just for {0}.", ZH: "只有一张牌时，出错的是 {0}。"}
	onlyCopies   = i18n.Text{EN: "It is right as long as no card comes twice.", ZH: "只要没有重复的牌，它就是对的。"}
	traceByHand  = i18n.Text{EN: "Follow your program by hand on this input, printing its variables as you go.", ZH: "请用这份输入再运行一次，把中间的变量输出来，看看从哪一步开始不对。"}
)

// An inquiry is the questions put to one program, and its answers.
type inquiry struct {
	ask     puzzle.Ask
	answers []reply
	// noisy counts the answers that came amid other text.
	noisy int
}

type reply struct {
	input  input
	number int
}

// number returns what the program prints for an input, if that is a number.
func (q *inquiry) number(in input) (int, bool) {
	if i := slices.IndexFunc(q.answers, func(r reply) bool { return slices.Equal(r.input, in) }); i >= 0 {
		return q.answers[i].number, true
	}
	output, ok := q.ask(in)
	var e examiner
	for line := range bytes.Lines(output) {
		e.Line(line)
	}
	number, err := strconv.Atoi(e.number())
	if !ok || err != nil {
		return 0, false
	}
	if q.answers = append(q.answers, reply{slices.Clone(in), number}); e.hasNoise() {
		q.noisy++
	}
	return number, true
}

// Probe learns which cards a program ignores and which it confuses, and then
// looks for the simplest program with those habits that gives every answer.
func (a *answer) Probe(ask puzzle.Ask) puzzle.Findings {
	q := &inquiry{ask: ask}
	if _, ok := q.number(a.cards); !ok {
		return puzzle.Findings{}
	}
	// The same cards in other places, and copies near and far.
	for _, names := range []string{"S2 S2", "S2 S2 H3", "S2 H3 H3", "S2 H3 S2", "D4 D4 D4", "D4 C5 D4 C5 D4 D4"} {
		q.number(listOf(names))
	}
	random := rand.New(rand.NewPCG(1, 0))
	for _, number := range []int{3, 4, 6, 7, 9, 10} {
		q.number(packTest(random, number).(input))
	}
	// One number for everything fits any rule, and so shows none.
	if always := q.answers[0].number; !slices.ContainsFunc(q.answers, func(r reply) bool { return r.number != always }) {
		return puzzle.Findings{Facts: []i18n.Phrase{alwaysPrints.With(always)}, NextStep: traceByHand, Partial: true}
	}
	habits := program{ignored: q.findIgnored()}
	habits.sameAs = q.findCollisions(habits.ignored)

	var findings puzzle.Findings
	for _, p := range q.simplest(habits) {
		if cause := p.cause(); len(cause) > 0 && !slices.ContainsFunc(findings.Causes, func(c puzzle.Cause) bool { return slices.Equal(c.Codes(), cause.Codes()) }) {
			findings.Causes = append(findings.Causes, cause)
		}
	}
	isExplained := len(findings.Causes) > 0 || q.fits(&program{})
	if !isExplained {
		findings.Facts, findings.NextStep, findings.Partial = q.facts(), traceByHand, true
	}
	if q.noisy > 0 {
		findings.Causes = puzzle.With(findings.Causes, puzzle.ExtraText)
	}
	return findings
}

// findIgnored gives each card alone. Those that count change the answer by one.
func (q *inquiry) findIgnored() cards.Set {
	byNumber := map[int]cards.Set{}
	for _, card := range bySuit.Deck() {
		if number, ok := q.number(input{card}); ok {
			byNumber[number] |= 1 << card
		}
	}
	numbers := slices.Sorted(maps.Keys(byNumber))
	switch {
	case len(numbers) != 2:
		return 0
	case numbers[1] <= 1: // it prints the number held
		return byNumber[numbers[0]]
	}
	return byNumber[numbers[1]]
}

// findCollisions adds card after card to a group of different ones. Where one
// does not count as new, halving the group finds the card that it is taken for.
func (q *inquiry) findCollisions(ignored cards.Set) (sameAs [cards.DeckSize]cards.Card) {
	deck := bySuit.Deck()
	counted := input(slices.DeleteFunc(deck[:], ignored.Has))
	// areDifferent reports whether each card after the first changes the answer by one.
	areDifferent := func(group input) bool {
		one, ok1 := q.number(group[:1])
		all, ok2 := q.number(group)
		return !ok1 || !ok2 || max(one-all, all-one) == len(group)-1
	}
	if len(counted) == 0 || areDifferent(counted) {
		return sameAs
	}
	group := input{counted[0]}
	for _, card := range counted[1:] {
		with := func(others input) input { return append(slices.Clone(others), card) }
		if areDifferent(with(group)) {
			group = with(group)
			continue
		}
		suspects := group
		for len(suspects) > 1 {
			if half := suspects[:len(suspects)/2]; areDifferent(with(half)) {
				suspects = suspects[len(half):]
			} else {
				suspects = half
			}
		}
		sameAs[card] = suspects[0] + 1
	}
	return sameAs
}

func (q *inquiry) fits(p *program) bool {
	return !slices.ContainsFunc(q.answers, func(r reply) bool { return p.answer(r.input) != r.number })
}

// simplest returns the programs with the fewest mistakes that give every answer.
func (q *inquiry) simplest(habits program) (found []program) {
	fewest := 2 // with more mistakes than this, nearly any answers fit
	// What looks like a collision may be a position that is not counted.
	for _, p := range slices.Compact([]program{{}, {ignored: habits.ignored}, habits}) {
		for _, p.positions = range append([]*positionRule{nil}, positionRules()...) {
			for _, p.copies = range append([]*copyRule{nil}, copyRules...) {
				for _, p.printsHeld = range []bool{false, true} {
					p.offset = 0
					p.offset = q.answers[0].number - p.answer(q.answers[0].input)
					if !q.fits(&p) {
						continue
					}
					if count := len(p.cause()); count < fewest {
						found, fewest = []program{p}, count
					} else if count == fewest {
						found = append(found, p)
					}
				}
			}
		}
	}
	return found
}

// facts says what the answers have in common, where no program gives them all.
func (q *inquiry) facts() []i18n.Phrase {
	var wrongSingles cards.Set
	needsCopies := true
	for _, r := range q.answers {
		right := newAnswer(r.input)
		if r.number != right.missing() {
			if needsCopies = needsCopies && right.tally.Distinct() < len(r.input); len(r.input) == 1 {
				wrongSingles.Add(r.input[0])
			}
		}
	}
	switch {
	case needsCopies:
		return []i18n.Phrase{onlyCopies}
	case wrongSingles != 0 && wrongSingles != cards.FullDeck:
		return []i18n.Phrase{wrongAlone.With(cardNames(wrongSingles))}
	}
	return nil
}

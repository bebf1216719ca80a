package diagnose

import (
	"math/bits"
	"strings"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
)

// A precedence records which suits, or which ranks, were seen before which. For
// each value it has a bit for each value that was seen after it. The letters that
// its methods take are [cards.SuitLetters] or [cards.RankLetters].
type precedence [cards.NumRanks]uint16

func (p *precedence) add(before, after int) {
	if before != after {
		p[before] |= 1 << after
	}
}

// closure returns the transitive closure: if a is before b and b before c, a is before c.
func (p precedence) closure() precedence {
	for via := range p {
		for i := range p {
			if p[i]&(1<<via) != 0 {
				p[i] |= p[via]
			}
		}
	}
	return p
}

// tied has a bit for each value that comes both before and after another.
func (p *precedence) tied() (values uint16) {
	for i, after := range p.closure() {
		values |= after & (1 << i)
	}
	return values
}

// ordersTied reports whether p orders two values that are tied with each other in a wider precedence.
func (p *precedence) ordersTied(wider *precedence) bool {
	closed := wider.closure()
	for before := range p {
		for after := range p {
			if p[before]&(1<<after) != 0 && closed[after]&(1<<before) != 0 {
				return true
			}
		}
	}
	return false
}

// against returns the pairs that were seen the other way round than in an order.
func (p *precedence) against(order, letters string) (pairs [][2]byte) {
	for before := range len(letters) {
		for after := range len(letters) {
			if p[before]&(1<<after) != 0 && strings.IndexByte(order, letters[before]) > strings.IndexByte(order, letters[after]) {
				pairs = append(pairs, [2]byte{letters[before], letters[after]})
			}
		}
	}
	return pairs
}

func (p *precedence) keeps(order, letters string) bool { return p.against(order, letters) == nil }

// totalOrder returns the letters in order, if what was seen leaves just one.
func (p *precedence) totalOrder(letters string) (string, bool) {
	order, closed := make([]byte, len(letters)), p.closure()
	for i := range order {
		place := len(order) - 1 - bits.OnesCount16(closed[i])
		if order[place] != 0 {
			return "", false
		}
		order[place] = letters[i]
	}
	return string(order), true
}

// describe says the first few pairs that are against the right order.
func (p *precedence) describe(right, letters string) (said i18n.List[i18n.Phrase]) {
	const maxListed = 3
	pairs := p.against(right, letters)
	for _, pair := range pairs[:min(len(pairs), maxListed)] {
		said = append(said, i18n.Text{EN: "{0} before {1}", ZH: "{0} 排在了 {1} 前面"}.With(string(pair[0]), string(pair[1])))
	}
	return said
}

func lettersOf(values uint16, letters string) (list i18n.List[string]) {
	for i := range len(letters) {
		if values&(1<<i) != 0 {
			list = append(list, letters[i:i+1])
		}
	}
	return list
}

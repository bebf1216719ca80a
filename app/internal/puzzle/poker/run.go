package poker

import "cardtable/app/internal/paste"

// A run is cards and typos in a row on one line. Its token is the first of them.
type run struct {
	paste.Token
	// length and cards count no further than it takes to tell a list from a mention.
	length, cards int
	// isMention is set for a few cards in a sentence.
	isMention bool
	// isGlued is set if nothing stands between its cards.
	isGlued bool
}

// runAt describes the run that tokens starts with. Its length is 0 if there is
// none. before is the token before it.
func runAt(tokens paste.Tokens, before paste.Token) run {
	const surelyAList = 4
	r := run{Token: tokens.Next()}
	next := r.Token
	for ; r.length < surelyAList && next.FillsPlace() && (r.length == 0 || !next.StartsLine); next = tokens.Next() {
		r.isGlued = r.length > 0 && next.Glued()
		if r.length++; next.Kind == paste.Card {
			r.cards++
		}
	}
	isLabelled := before.Heading != paste.NoHeading || tokens.Follows(r.Token, ":=")
	wordFollows := next.Kind == paste.Word && !next.StartsLine && next.Heading == paste.NoHeading
	r.isMention = r.length > 0 && r.length < surelyAList && (r.AfterWord && !isLabelled || wordFollows)
	return r
}

// lookAhead returns the words before the next run, the tokens from there on,
// and that run. Its length is 0 if it is too far off.
func (r *reader) lookAhead() (gap paste.Words, rest paste.Tokens, next run) {
	rest = r.Rest
	for lines := 0; lines <= maxStrayLines && len(gap) < paste.MaxLead; {
		if next = runAt(rest, gap.Last()); next.Kind == paste.End || next.length > 0 && !r.passesOver(next, gap.Last()) {
			return gap, rest, next
		}
		if gap = append(gap, rest.Next()); next.StartsLine {
			lines++
		}
	}
	return gap, rest, run{}
}

package catalog

import (
	"cmp"

	"cardtable/app/internal/paste"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/text"
)

// The search ends at these, which bounds its work whatever the text.
const (
	maxInputs    = 20
	maxStretches = 1000
)

// An attempt is one family's reading of one stretch.
type attempt struct {
	puzzle.Attempt
	family *puzzle.Family
}

// findings are what a text holds, in its order.
type findings struct {
	inputs, outputs []*attempt
	// foreign is the first input for another puzzle than the one wanted.
	foreign *attempt
	// unsearched is where the search gave up, if it did.
	unsearched text.Span
}

// search lets each family read each stretch of a text. wanted may be nil.
func (c Catalog) search(source *text.Source, wanted *puzzle.Puzzle) (found findings) {
	// Cards among words count only where a text has no others.
	var mentions []*attempt
	var damaged *attempt
	stretches, framed := paste.NewStretches(source), 0
	for count := 0; framed < maxInputs; count++ {
		stretch, ok := stretches.Next()
		if !ok {
			break
		}
		if count == maxStretches {
			found.unsearched = stretch.Tokens.Peek().Span
			break
		}
		best := c.bestAttempt(stretch, wanted)
		if best.Fit <= puzzle.Mention {
			stretches.Pass(best.Rest.Offset())
		} else {
			stretches.Resume(best.Rest)
		}
		switch {
		case best.Fit == puzzle.NoFit:
		case best.Fit == puzzle.Output:
			found.outputs = append(found.outputs, best)
		case wanted != nil && best.family != wanted.Family:
			if best.Fit > puzzle.Mention {
				found.foreign = cmp.Or(found.foreign, best)
			}
		case best.Fit == puzzle.Mention && best.Failed():
			damaged = cmp.Or(damaged, best)
		case best.Fit == puzzle.Mention:
			mentions = append(mentions[:min(len(mentions), maxInputs-1)], best)
		case best.Fit == puzzle.Framed:
			framed++
			fallthrough
		default:
			found.inputs = append(found.inputs[:min(len(found.inputs), 2*maxInputs)], best)
		}
		if best.GaveUp() && best.Fit > puzzle.Mention {
			break // what follows is the rest of that input
		}
	}
	if len(found.inputs) == 0 && len(found.outputs) == 0 && found.foreign == nil {
		found.inputs = mentions
		if len(mentions) == 0 {
			last := cmp.Or(damaged, c.bestAttempt(paste.Cardless(source), wanted))
			if last.Fit != puzzle.NoFit && last.Fit != puzzle.Output && (wanted == nil || last.family == wanted.Family) {
				found.inputs = []*attempt{last}
			}
		}
	}
	return found
}

// bestAttempt prefers the better fit, and then the reading without errors. The
// wanted family has the stretch unless another reads it better and without errors.
func (c Catalog) bestAttempt(stretch paste.Stretch, wanted *puzzle.Puzzle) *attempt {
	var best, own *attempt
	for _, family := range c {
		a := &attempt{family.Read(stretch), family}
		if best == nil || a.Fit > best.Fit || a.Fit == best.Fit && best.Failed() && !a.Failed() {
			best = a
		}
		if wanted != nil && family == wanted.Family {
			own = a
		}
	}
	if own != nil && own.Fit != puzzle.NoFit && best.Failed() {
		return own
	}
	return best
}

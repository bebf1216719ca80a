package poker

import (
	"slices"

	"cardtable/app/internal/i18n"
)

var (
	noRepeats       = i18n.Text{EN: "no card comes twice", ZH: "没有重复的牌"}
	repeatsTogether = i18n.Text{EN: "{0} different, copies side by side", ZH: "去重后 {0} 张，重复的牌都相邻"}
	repeatsApart    = i18n.Text{EN: "{0} different, copies apart", ZH: "去重后 {0} 张，重复的牌不都相邻"}
)

// Traits says what sets the input apart from others of its size.
func (in input) Traits() i18n.Phrase {
	switch distinct := bySuit.Count(in...).Distinct(); distinct {
	case len(in):
		return noRepeats
	case len(slices.Compact(slices.Clone(in))):
		return repeatsTogether.With(distinct)
	default:
		return repeatsApart.With(distinct)
	}
}

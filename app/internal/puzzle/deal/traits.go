package deal

import "cardtable/app/internal/i18n"

var dealtBy = i18n.Text{EN: "dealt by {0}", ZH: "发牌员是 {0}"}

// Traits says what sets the input apart from others of its size.
func (in input) Traits() i18n.Phrase {
	return dealtBy.With(dealersOf(in))
}

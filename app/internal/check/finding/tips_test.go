package finding

import (
	"reflect"
	"testing"

	"cardtable/app/internal/core/i18n"
)

func TestATipNeedsItsCodeAndItsWord(t *testing.T) {
	for _, tip := range tips {
		plain := Mistake{Code: tip.code, Fix: NoOutput.Fix}
		hasWord := func(word string) bool { return word == tip.needs }
		if fix, _ := plain.FittedTo(hasWord).Fix.(i18n.Message); !reflect.DeepEqual(fix.Args, []any{plain.Fix, tip.advice}) {
			t.Errorf("%s with %s: %v", tip.code, tip.needs, fix)
		}
		if got := plain.FittedTo(func(string) bool { return false }); got != plain {
			t.Errorf("%s without %s: %v", tip.code, tip.needs, got)
		}
		if other := (Mistake{Code: CrashCode}); other.FittedTo(hasWord) != other {
			t.Errorf("a crash gets the tip on %s", tip.needs)
		}
	}
}

package model

import (
	"testing"
	"time"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/progress"
)

// held keeps work until a test runs it.
type held struct{ work func() }

func (h *held) Go(work func())            { h.work = work }
func (*held) Post(change func())          { change() }
func (*held) Yield()                      {}
func (*held) After(time.Duration, func()) {}

func TestOnlyAJobThatWasNotStoppedFinishes(t *testing.T) {
	for _, stops := range []bool{false, true} {
		var scheduler held
		var wasTold, finished bool
		j := startJob(&scheduler, i18n.Text{EN: "Busy", ZH: "忙"}, nil, func(progress progress.Func) func() {
			wasTold = progress(1, 2) != nil
			return func() { finished = true }
		})
		if !j.Status().Active() || stops && !j.Stop() {
			t.Fatal("a new job is not running")
		}
		scheduler.work()
		if wasTold != stops || finished == stops || j.Running() {
			t.Errorf("stopped %t: told %t, finished %t, running %t", stops, wasTold, finished, j.Running())
		}
	}
}

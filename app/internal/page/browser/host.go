package browser

import (
	"strings"
	"time"

	"cardtable/app/internal/page/model"
)

// Host returns the browser as the model needs it. post must run a change on
// go-app's goroutine, and then redraw the page.
func Host(input, output Field, post func(change func())) model.Host {
	return model.Host{
		Lasting: Lasting, Tab: thisTab, Address: address{}, Clipboard: clipboard{}, Downloads: downloads{},
		InputBox: input, OutputBox: output, Scheduler: scheduler(post),
	}
}

type scheduler func(change func())

func (scheduler) Go(work func())          { go work() }
func (post scheduler) Post(change func()) { post(change) }
func (scheduler) Yield()                  { yield() }

func (post scheduler) After(delay time.Duration, change func()) {
	time.AfterFunc(delay, func() { post(change) })
}

type address struct{}

func (address) Get() (page, fragment string) {
	page, fragment, _ = strings.Cut(global("location").Get("href").String(), "#")
	return page, fragment
}

func (a address) Set(fragment, stamp string) {
	url, _ := a.Get()
	if fragment != "" {
		url += "#" + fragment
	}
	global("history").Call("replaceState", stamp, "", url)
}

func (address) Stamp() string {
	if state := global("history").Get("state"); state.Truthy() {
		return state.String()
	}
	return ""
}

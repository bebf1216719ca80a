package model

import (
	"errors"
	"io"
	"slices"
	"strings"
	"time"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/page/document"
)

type store struct {
	values  map[string]string
	blocked bool
}

func newStore(blocked bool) *store     { return &store{map[string]string{}, blocked} }
func (s *store) Get(key string) string { return s.values[key] }
func (s *store) Remove(key string)     { delete(s.values, key) }

func (s *store) Set(key, value string) error {
	if s.blocked {
		return errors.New("blocked")
	}
	s.values[key] = value
	return nil
}

type box struct {
	text, before, selected string
	caret                  int
}

func (b *box) Show(edit document.Edit) {
	*b = box{text: edit.Text(), caret: len(edit.Before + edit.Inserted)}
}
func (b *box) Select(before, selected string) { b.before, b.selected = before, selected }

type file struct{ name, content string }

func (f file) Name() string    { return f.name }
func (f file) Size() int64     { return int64(len(f.content)) }
func (f file) Open() io.Reader { return strings.NewReader(f.content) }

// A tab is a browser's tab, whose background work waits until a test lets it run.
type tab struct {
	*Model
	lasting, tabStore   *store
	inputBox, outputBox box
	page                string
	fragment, stamp     string
	clipboard           string
	clipboardErr        error
	files               map[string]string
	waiting, timers     []func()
}

func newTab(lasting *store, fragment string) *tab {
	t := &tab{lasting: lasting, tabStore: newStore(lasting.blocked), fragment: fragment, files: map[string]string{}}
	t.reload()
	return t
}

func (t *tab) reload() {
	t.waiting, t.timers, t.Model = nil, nil, New(catalog.All, SavedLanguage(t.lasting))
	t.Start(Host{t.lasting, t.tabStore, t, t, t, &t.inputBox, &t.outputBox, t})
}

func (t *tab) Get() (page, fragment string)         { return t.page, t.fragment }
func (t *tab) Set(fragment, stamp string)           { t.fragment, t.stamp = fragment, stamp }
func (t *tab) Stamp() string                        { return t.stamp }
func (t *tab) Go(work func())                       { t.waiting = append(t.waiting, work) }
func (t *tab) Post(change func())                   { change() }
func (t *tab) Yield()                               {}
func (t *tab) After(_ time.Duration, change func()) { t.timers = append(t.timers, change) }

func (t *tab) MayPause(int64) bool { return true }

func (t *tab) Copy(content Content) (int64, error) {
	var b strings.Builder
	err := errors.Join(content.Write(&b), t.clipboardErr)
	if err == nil {
		t.clipboard = b.String()
	}
	return int64(b.Len()), err
}

func (t *tab) Download(name string, content Content) (int64, error) {
	var b strings.Builder
	err := content.Write(&b)
	t.files[name] = b.String()
	return int64(b.Len()), err
}

func (t *tab) runJob(index int) {
	work := t.waiting[index]
	t.waiting = append(t.waiting[:index:index], t.waiting[index+1:]...)
	work()
}

func (t *tab) settle() *tab {
	for len(t.waiting) > 0 {
		t.runJob(0)
	}
	return t
}

// pasteOver pastes text into a box, of which the bytes from start to end are selected.
func (t *tab) pasteOver(b *box, start, end int, text string) {
	edit := document.Edit{Before: b.text[:start], After: b.text[end:], OverSelection: start < end}
	take, takeLarge := t.EditInput, t.PasteLargeInput
	if b == &t.outputBox {
		take, takeLarge = t.EditOutput, t.PasteLargeOutput
	}
	if len(text) > document.MaxBoxSize {
		takeLarge(edit, file{content: text})
		return
	}
	edit.Inserted = text
	b.Show(edit)
	take(edit)
}

func (t *tab) insert(b *box, at int, text string) { t.pasteOver(b, at, at, text) }

func (t *tab) paste(text string)       { t.insert(&t.inputBox, len(t.inputBox.text), text) }
func (t *tab) pasteOutput(text string) { t.insert(&t.outputBox, len(t.outputBox.text), text) }

// typeText makes a box hold a text, as if by one key.
func (t *tab) typeText(b *box, text string) { t.keystroke(b, document.Edit{Before: text}) }

// typeKeys types at the caret, a key at a time.
func (t *tab) typeKeys(b *box, keys string) {
	for _, key := range keys {
		t.keystroke(b, document.Edit{Before: b.text[:b.caret] + string(key), After: b.text[b.caret:]})
	}
}

func (t *tab) keystroke(b *box, edit document.Edit) {
	b.Show(edit)
	if b == &t.outputBox {
		t.EditOutput(edit)
	} else {
		t.EditInput(edit)
	}
}

func (t *tab) showSample(id string, index int) {
	t.replaceInput(document.FromInput(catalog.All.ByID(id).Samples[index].Input))
}

// navigate follows a link, which makes a new entry in the browser's history.
func (t *tab) navigate(fragment string) { t.goBackTo(fragment, "") }

func (t *tab) goBackTo(fragment, stamp string) {
	t.fragment, t.stamp = fragment, stamp
	t.AddressChanged()
}

func (t *tab) shared() string {
	t.Share()
	_, fragment, _ := strings.Cut(t.settle().clipboard, "#")
	return fragment
}

func (t *tab) copiedOutput() string {
	t.clipboard = ""
	t.settle().CopyOutput()
	return t.settle().clipboard
}

func (t *tab) hasNotice(code NoticeCode) bool {
	return slices.ContainsFunc(t.View().Notices, func(n Notice) bool { return n.Code == code })
}

// texts returns both boxes.
func (t *tab) texts() string { return t.inputBox.text + "|" + t.outputBox.text }

// textsOf returns both boxes after a click on a puzzle.
func (t *tab) textsOf(id string) string {
	t.ChoosePuzzle(id)
	return t.texts()
}

func (t *tab) verdict() string {
	if report := t.settle().View().Check.Report; report != nil {
		return string(report.Verdict)
	}
	return ""
}

package model

import (
	"errors"
	"io"
	"strings"
	"time"

	"cardtable/app/internal/catalog"
	"cardtable/app/internal/i18n"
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

type box struct{ text, before, selected string }

func (b *box) Show(text string)               { *b = box{text: text} }
func (b *box) Select(before, selected string) { b.before, b.selected = before, selected }

type file struct{ name, content string }

func (f file) Name() string    { return f.name }
func (f file) Size() int64     { return int64(len(f.content)) }
func (f file) Open() io.Reader { return strings.NewReader(f.content) }

// A tab is a browser's tab, whose background work waits until a test lets it run.
type tab struct {
	*Model
	lasting, tabStore *store
	inputBox, mineBox box
	fragment          string
	clipboard         string
	files             map[string]string
	waiting           []func()
}

func newTab(lasting *store, fragment string) *tab {
	t := &tab{lasting: lasting, tabStore: newStore(lasting.blocked), fragment: fragment, files: map[string]string{}}
	t.reload()
	return t
}

func (t *tab) reload() {
	t.waiting, t.Model = nil, New(catalog.All, SavedLanguage(t.lasting))
	t.Start(Host{t.lasting, t.tabStore, t, t, t, &t.inputBox, &t.mineBox, t})
}

func (t *tab) Get() (page, fragment string) { return "http://class/", t.fragment }
func (t *tab) SetFragment(fragment string)  { t.fragment = fragment }
func (t *tab) Go(work func())               { t.waiting = append(t.waiting, work) }
func (t *tab) Post(change func())           { change() }
func (t *tab) Yield()                       {}
func (t *tab) After(time.Duration, func())  {}

func (t *tab) MayPause(int64) bool { return true }

func (t *tab) Copy(content Content) (int64, error) {
	var b strings.Builder
	err := content.Write(&b)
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

// insert pastes text into a box, at an offset.
func (t *tab) insert(b *box, at int, text string) {
	edit, paste := t.EditInput, t.PasteInput
	if b == &t.mineBox {
		edit, paste = t.EditMine, t.PasteMine
	}
	before, after := b.text[:at], b.text[at:]
	if len(text) > MaxBoxSize {
		paste(before, file{content: text}, after)
		return
	}
	b.text = before + text + after
	edit(Edit{before, text, after})
}

func (t *tab) paste(text string)     { t.insert(&t.inputBox, len(t.inputBox.text), text) }
func (t *tab) pasteMine(text string) { t.insert(&t.mineBox, len(t.mineBox.text), text) }

// typeText makes a box hold a text, as if by one key.
func (t *tab) typeText(b *box, text string) {
	if b.text = text; b == &t.mineBox {
		t.EditMine(Edit{Before: text})
	} else {
		t.EditInput(Edit{Before: text})
	}
}

func (t *tab) navigate(fragment string) {
	t.fragment = fragment
	t.AddressChanged()
}

func (t *tab) link() string {
	t.Share()
	_, fragment, _ := strings.Cut(t.settle().clipboard, "#")
	return fragment
}

func (t *tab) copiedOutput() string {
	t.clipboard = ""
	t.settle().CopyOutput()
	return t.settle().clipboard
}

// said returns all that the page says about the state of the work.
func (t *tab) said() string {
	v := t.View()
	var all i18n.List[i18n.Phrase]
	for _, n := range v.Notices {
		all = append(all, n.Text)
	}
	for _, phrase := range []i18n.Phrase{v.Link.Banner, v.Input.Caption, v.Input.Unsaved, v.Generator.Problem} {
		if phrase != nil {
			all = append(all, phrase)
		}
	}
	return all.In(i18n.English)
}

func (t *tab) verdict() string {
	if report := t.settle().View().Mine.Report; report != nil {
		return string(report.Verdict)
	}
	return ""
}

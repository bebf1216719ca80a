package app

import (
	"cardtable/app/internal/browser"
	"cardtable/app/internal/catalog"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/keep"
)

// storageKey is also known to the loader, which reads the language from it.
const storageKey = "cardtable"

var (
	inputTooLargeToKeep = i18n.Text{
		EN: "This input is too large to keep: a reload will forget it.",
		ZH: "这份输入太大，无法保存：刷新后会丢失。",
	}
	mineTooLargeToKeep = i18n.Text{
		EN: "Your output is too large to keep: a reload will forget it.",
		ZH: "你的输出太大，无法保存：刷新后会丢失。",
	}
	inputWasNotKept = i18n.Text{EN: "Your last input was too large to keep.", ZH: "上次的输入太大，没有保存。"}
	storageFailed   = i18n.Text{
		EN: "This browser's storage is blocked or full: a reload will forget your input.",
		ZH: "浏览器的存储被禁用或已满：刷新后输入会丢失。",
	}
	linkCopied = i18n.Text{
		EN: "Link copied. The input and your output are inside it; no server sees them.",
		ZH: "链接已复制。输入和你的输出都在链接里，不会经过任何服务器。",
	}
	linkNotCopied = i18n.Text{EN: "Copying failed. Here is the link:", ZH: "复制失败，请手动复制这个链接："}
	cleared       = i18n.Text{EN: "Cleared. This browser keeps nothing now.", ZH: "已清空，浏览器里不再保存任何内容。"}
)

// load returns what a store holds, or the state of a first visit.
func load(store browser.Store) (keep.State, error) {
	stored := store.Get(storageKey)
	if stored == "" {
		return keep.State{Untouched: true}, nil
	}
	state, err := keep.Decode(stored)
	if err != nil {
		return keep.State{Untouched: true}, err
	}
	return state, nil
}

// restore shows the share link in the address bar, or else the user's own work.
func (m *model) restore() {
	state, err := load(browser.Lasting)
	if lang, ok := i18n.Parse(state.Lang); ok {
		m.lang, m.langChosen = lang, true
	}
	m.link, m.unsaved, m.notice = "", nil, notice{}
	if _, fragment := browser.Address(); fragment != "" {
		var shared keep.State
		if shared, err = visit(fragment); err == nil {
			state, m.link = shared, fragment
		}
	}
	if err != nil {
		m.warn(i18n.Describe(err))
	}
	if state.Dropped {
		m.unsaved = inputWasNotKept
	}

	m.input, m.mine, m.untouched = typed(state.Input), typed(state.Mine), state.Untouched
	if state.Untouched {
		m.input = openingSample()
	}
	m.prefer(catalog.All.ByID(state.Puzzle))
	m.input.showIn(inputBox)
	m.mine.showIn(mineBox)
	m.mineJob.cancel()
	m.current = 0
	m.solve()
}

// visit returns the work in a link, with any edits made to it in this tab.
func visit(fragment string) (keep.State, error) {
	if edited, err := load(browser.ThisTab); err == nil && edited.Link == fragment {
		return edited, nil
	}
	work, err := keep.OpenLink(fragment)
	return keep.State{Work: work}, err
}

// save stores the work. Work on a share link stays in this tab, apart from the
// user's own.
func (m *model) save() {
	state := keep.State{Work: keep.Work{Puzzle: m.format.ID}, Untouched: m.untouched, Link: m.link}
	if m.langChosen {
		state.Lang = string(m.lang)
	}
	m.unsaved = nil
	if m.mine.size() > keep.MaxText {
		m.unsaved = mineTooLargeToKeep
	} else {
		state.Mine = m.mine.text()
	}
	if state.Dropped = m.input.size() > keep.MaxText; state.Dropped {
		m.unsaved = inputTooLargeToKeep
	} else {
		state.Input = m.input.text()
	}

	store := browser.Lasting
	if m.link != "" {
		store = browser.ThisTab
	}
	if store.Set(storageKey, state.Encode()) != nil {
		// Older work must not come back as if it were this.
		store.Remove(storageKey)
		m.unsaved = storageFailed
	}
}

// saveLanguage changes nothing else, as the work on show may not be the user's own.
func (m *model) saveLanguage() {
	if state, err := load(browser.Lasting); err == nil {
		state.Lang = string(m.lang)
		_ = browser.Lasting.Set(storageKey, state.Encode()) // then the browser's language is used
	}
}

// leaveLink goes back from a share link to the user's own work.
func (m *model) leaveLink() {
	browser.ThisTab.Remove(storageKey)
	browser.DropFragment()
	m.restore()
}

// clear leaves nothing for the next user of a shared PC.
func (m *model) clear() {
	m.link, m.current = "", 0
	m.replaceMine(document{})
	m.replaceInput(document{})
	browser.Lasting.Remove(storageKey)
	browser.ThisTab.Remove(storageKey)
	browser.DropFragment()
	m.unsaved = nil
	m.announce(notice{Text: cleared})
	browser.Focus(string(inputBox))
}

func (m *model) share() {
	if m.input.size()+m.mine.size() > keep.MaxText {
		m.warn(keep.ErrTooLongToShare)
		return
	}
	fragment, err := keep.Work{Input: m.input.text(), Puzzle: m.reading.Puzzle.ID, Mine: m.mine.text()}.Link()
	if err != nil {
		m.warn(i18n.Describe(err))
		return
	}
	page, _ := browser.Address()
	link := page + "#" + fragment
	go func() {
		result := notice{Text: linkCopied}
		if browser.Copy(link) != nil {
			result = notice{Text: linkNotCopied, Problem: true, Link: link}
		}
		m.dispatch(func() { m.announce(result) })
	}()
}

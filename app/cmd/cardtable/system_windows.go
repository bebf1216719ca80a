package main

import (
	"bufio"

	"github.com/inconshreveable/mousetrap"
	"golang.org/x/sys/windows"

	"cardtable/app/internal/i18n"
)

const errAddressInUse = windows.WSAEADDRINUSE

func systemLanguages() []string {
	languages, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // none means English
	return languages
}

func openIfDoubleClicked(url string) {
	if mousetrap.StartedByExplorer() {
		// If this fails, the address is still on the screen.
		_ = windows.ShellExecute(0, nil, windows.StringToUTF16Ptr(url), nil, nil, windows.SW_SHOWNORMAL)
	}
}

// keepWindowOpen lets an error be read before a double-clicked console vanishes.
func (c *console) keepWindowOpen() {
	if mousetrap.StartedByExplorer() {
		c.say(c.stderr, i18n.Text{EN: "Press Enter to close.", ZH: "按回车键关闭。"})
		bufio.NewScanner(c.stdin).Scan()
	}
}

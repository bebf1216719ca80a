package main

import "golang.org/x/sys/windows"

const errAddressInUse = windows.WSAEADDRINUSE

func systemLanguages() []string {
	languages, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // none means English
	return languages
}

// openInBrowser may fail in silence: the address is on the screen.
func openInBrowser(target string) {
	_ = windows.ShellExecute(0, nil, windows.StringToUTF16Ptr(target), nil, nil, windows.SW_SHOWNORMAL)
}

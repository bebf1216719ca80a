package app

import (
	"strings"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/page/browser"
)

var (
	downloadIt = i18n.Text{EN: "Download {0}", ZH: "下载 {0}"}
	// On macOS and Linux a download may not run as it is, and nothing can be dropped on it.
	useTerminal = i18n.Text{
		EN: " On this system, run chmod +x {0} in a terminal, and then ./{0} poker.cpp",
		ZH: "（在这个系统上，请在终端里先运行 chmod +x {0}，再运行 ./{0} poker.cpp）",
	}
	askTheCoach = i18n.Text{
		EN: "Ask your coach for cardtable.exe. It needs a PC with Windows 10 or later.",
		ZH: "cardtable.exe 请向老师要。它只能在 Windows 10 及以上的系统里运行。",
	}
)

// offer says where to get the executable: from this server, or else from the coach.
type offer struct {
	ui.Compo
	Lang i18n.Lang

	// name is that of the server's executable, or empty. It counts once hasAsked is set.
	name     string
	hasAsked bool
}

// offerFor stands below an advice. It is nil unless that names the executable.
func offerFor(advice i18n.Phrase, lang i18n.Lang) ui.UI {
	return when(i18n.NamesExecutable(advice), func() ui.UI { return &offer{Lang: lang} })
}

func (o *offer) OnMount(ctx ui.Context) {
	ctx.Async(func() {
		name := browser.OfferedExecutable()
		ctx.Dispatch(func(ui.Context) { o.name, o.hasAsked = name, true })
	})
}

func (o *offer) Render() ui.UI {
	p := ui.P().Class("offer")
	switch {
	case !o.hasAsked:
		return p
	case o.name == "":
		return p.Body(ui.Span().Text(askTheCoach.In(o.Lang)))
	}
	return p.Body(
		ui.A().Href(browser.ExecutableURL).Download(o.name).Text(downloadIt.With(o.name).In(o.Lang)),
		when(!strings.HasSuffix(o.name, ".exe"), func() ui.UI { return ui.Text(useTerminal.With(o.name).In(o.Lang)) }),
	)
}

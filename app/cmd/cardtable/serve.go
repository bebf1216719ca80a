package main

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

	"cardtable/app/internal/core/i18n"
	"cardtable/web"
)

var (
	notBuilt = i18n.Text{
		EN: "this binary was built without the page; run 'make run', or 'go generate ./web' and then build again",
		ZH: "这个程序编译时还没有生成网页；请运行 make run，或先运行 go generate ./web 再重新编译",
	}
	portTaken = i18n.Text{
		EN: "the address {0} is already in use; if Cardtable is running, open http://{0}/, or else choose another port with cardtable serve --addr",
		ZH: "地址 {0} 已被占用；如果 Cardtable 已在运行，请打开 http://{0}/，否则请用 cardtable serve --addr 换一个端口",
	}
	cannotListen = i18n.Text{
		EN: "cannot listen on {0}: {1}; --addr takes HOST:PORT, such as 127.0.0.1:8081",
		ZH: "无法监听 {0}：{1}；--addr 的格式是 主机:端口，如 127.0.0.1:8081",
	}
	serving      = i18n.Text{EN: "Cardtable is at {0} (Ctrl-C stops it)", ZH: "Cardtable 已启动：{0} （按 Ctrl-C 停止）"}
	servingOnLAN = i18n.Text{EN: "Others on this network can open {0}", ZH: "同一网络中的其他设备可以打开 {0}"}
)

func (c *console) serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve [--addr HOST:PORT]",
		Short: i18n.Text{EN: "Serve the page", ZH: "启动网页"}.In(c.lang),
		Args:  argumentCount(0, 0),
	}
	addr := cmd.Flags().String("addr", "127.0.0.1:8080", i18n.Text{
		EN: "listen on `HOST:PORT`; :8080 serves the whole classroom",
		ZH: "监听的地址 `HOST:PORT`；用 :8080 可供整个机房访问",
	}.In(c.lang))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		return c.serve(ctx, *addr, web.Bundle())
	}
	return cmd
}

// pageHandler returns the handler that serves a bundle, which may be nil.
func pageHandler(bundle fs.FS) (http.Handler, error) {
	if bundle == nil {
		return nil, notBuilt.With()
	}
	return web.Handler(bundle)
}

func (c *console) serve(ctx context.Context, addr string, bundle fs.FS) error {
	handler, err := pageHandler(bundle)
	if err != nil {
		return err
	}
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      30 * time.Minute, // a whole class fetches the executable over one Wi-Fi
		IdleTimeout:       2 * time.Minute,
	}
	listener, err := net.Listen("tcp", addr)
	if errors.Is(err, errAddressInUse) {
		return portTaken.With(addr)
	}
	if err != nil {
		return cannotListen.With(addr, errors.Unwrap(err))
	}
	c.announce(listener.Addr().(*net.TCPAddr))
	if c.stdout.err != nil {
		return cmp.Or(listener.Close(), c.stdout.err)
	}

	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(listener); ctx.Err() == nil {
		return err
	}
	return nil
}

func (c *console) announce(addr *net.TCPAddr) {
	url := func(ip net.IP) string { return "http://" + (&net.TCPAddr{IP: ip, Port: addr.Port}).String() + "/" }
	own := addr.IP
	if own.IsUnspecified() {
		own = net.IPv4(127, 0, 0, 1)
	}
	c.say(c.stdout, serving.With(url(own)))
	if mousetrap.StartedByExplorer() {
		openInBrowser(url(own))
	}
	if !addr.IP.IsUnspecified() {
		return
	}
	addresses, _ := net.InterfaceAddrs() // without them there is just less to print
	for _, address := range addresses {
		if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			c.say(c.stdout, servingOnLAN.With(url(network.IP)))
		}
	}
}

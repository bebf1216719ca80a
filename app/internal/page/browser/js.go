// Package browser is the only Go that talks to JavaScript. Outside a browser
// it compiles, so that pages can be prerendered, but is never called.
package browser

import (
	"errors"
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func global(name string) app.Value { return app.Window().Get(name) }

func element(id string) app.Value { return app.Window().GetElementByID(id) }

func query(selector string) app.Value { return global("document").Call("querySelector", selector) }

// try turns a JavaScript exception, which would end the program, into an error.
func try(call func()) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%v", thrown)
		}
	}()
	call()
	return nil
}

type outcome struct {
	value app.Value
	err   error
}

// watch makes a promise now, and gives its outcome later.
func watch(promise func() app.Value) <-chan outcome {
	settled := make(chan outcome, 1)
	var resolve, reject app.Func
	settle := func(o outcome) any {
		resolve.Release()
		reject.Release()
		settled <- o
		return nil
	}
	resolve = app.FuncOf(func(_ app.Value, args []app.Value) any { return settle(outcome{value: args[0]}) })
	reject = app.FuncOf(func(_ app.Value, args []app.Value) any {
		return settle(outcome{err: errors.New(app.Window().Call("String", args[0]).String())})
	})
	if err := try(func() { promise().Call("then", resolve, reject) }); err != nil {
		settle(outcome{err: err})
	}
	return settled
}

// await waits for a promise. Like all that blocks here, it needs a goroutine of
// its own: in an event handler it would stop the browser from ever answering.
func await(promise func() app.Value) (app.Value, error) {
	o := <-watch(promise)
	return o.value, o.err
}

// newPromise returns a promise and the functions that settle it. Nothing need catch its rejection.
func newPromise() (promise app.Value, resolve, reject func(any)) {
	executor := app.FuncOf(func(_ app.Value, args []app.Value) any {
		// go-app's Invoke cannot pass its own values.
		resolve = func(value any) { args[0].Call("call", nil, value) }
		reject = func(reason any) { args[1].Call("call", nil, reason) }
		return nil
	})
	defer executor.Release()
	promise = global("Promise").New(executor)
	watch(func() app.Value { return promise })
	return promise, resolve, reject
}

// listen calls handle while the event is being dispatched, so that it can
// still be cancelled and its data read.
func listen(target app.Value, event string, handle func(event app.Value)) (stop func()) {
	callback := app.FuncOf(func(_ app.Value, args []app.Value) any {
		handle(args[0])
		return nil
	})
	target.Call("addEventListener", event, callback)
	return func() {
		target.Call("removeEventListener", event, callback)
		callback.Release()
	}
}

// onEach calls do at each of these events of the window.
func onEach(do func(), events ...string) {
	for _, event := range events {
		listen(app.Window(), event, func(app.Value) { do() })
	}
}

// yield blocks while the browser paints and handles input. It uses a message,
// as timers crawl in a hidden tab.
func yield() {
	channel, arrived := global("MessageChannel").New(), make(chan struct{})
	port := channel.Get("port1")
	defer listen(port, "message", func(app.Value) { close(arrived) })()
	port.Call("start")
	channel.Get("port2").Call("postMessage", nil)
	<-arrived
	port.Call("close")
}

func beforeNextPaint(do func()) {
	var callback app.Func
	callback = app.FuncOf(func(app.Value, []app.Value) any {
		callback.Release()
		do()
		return nil
	})
	app.Window().Call("requestAnimationFrame", callback)
}

func array(items ...any) app.Value { return global("Array").Call("of", items...) }

// A byteSink is a writer that hands each write to JavaScript, as a Uint8Array.
type byteSink func(bytes app.Value)

func (take byteSink) Write(p []byte) (int, error) {
	bytes := global("Uint8Array").New(len(p))
	app.CopyBytesToJS(bytes, p)
	take(bytes)
	return len(p), nil
}

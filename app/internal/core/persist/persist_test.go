package persist

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"maps"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// What a release has written must always open. Never change these: add more.
const (
	stateV1 = `{"version":1,"lang":"zh","input":"1\nSA\n","puzzle":"uva555","mine":"51\n","untouched":true,"dropped":true,"link":"v1.x"}`
	linkV1  = "v1.eJyrVsrMKygtUbJSerFv8tPWpTFFMXkmMXkugTF5HsYQ2iUkJk9JR6mgtKoqJxWosCA_O7UIKJCbmQfimlgApWsB9n0ZtA"
)

var pinnedWork = Work{Input: "输入\r\n4\nDQ\nH3\nDQ\nDT\n", Puzzle: "poker", Output: "48\n"}

func TestVersion1Opens(t *testing.T) {
	want := State{Lang: "zh", Work: Work{Input: "1\nSA\n", Puzzle: "uva555", Output: "51\n", Link: "v1.x"}, Untouched: true, Dropped: true}
	if got, err := Decode(stateV1); err != nil || got != want {
		t.Errorf("the state opens as %+v, %v", got, err)
	}
	var written, pinned map[string]any
	if json.Unmarshal([]byte(want.Encode()), &written) != nil || json.Unmarshal([]byte(stateV1), &pinned) != nil || !maps.Equal(written, pinned) {
		t.Errorf("version 1 is now written as %s", want.Encode())
	}
	for _, trailer := range []string{"", ").", "%E3%80%82", "&from=qq", "?a=1", "#top"} {
		link, _ := FindLink(linkV1 + trailer)
		if got, err := OpenLink(link); err != nil || got != pinnedWork {
			t.Errorf("the link, followed by %q, opens as %+v, %v", trailer, got, err)
		}
	}
}

func TestLaterFieldsOfVersion1Open(t *testing.T) {
	const work = `"input":"","input_base64":"//4xAA==","mine_base64":"/w==","mine_is_file":true,"mine_for":"1-0a","choice":2,` +
		`"recipe":{"puzzle":"poker","seed":"18446744073709551615","size":3}`
	want := State{Work: Work{OutputIsFile: true, OutputFor: "1-0a", Choice: 2, Recipe: Recipe{"poker", 1<<64 - 1, 3}}, OutputDropped: true, TypedSeed: "07"}
	want.SetInput([]byte("\xff\xfe1\x00"))
	want.SetOutput([]byte("\xff"))
	if got, err := Decode(`{"version":1,` + work + `,"mine_dropped":true,"typed_seed":"07"}`); err != nil || got != want || string(got.RawInput()) != "\xff\xfe1\x00" {
		t.Errorf("the state opens as %+v, %v", got, err)
	}
	history := DecodeHistory(`{"version":1,"undo":[{` + work + `}],"redo":[{"input":"x"}],"dropped":true}`)
	if !reflect.DeepEqual(history, History{1, []Work{want.Work}, []Work{{Input: "x"}}}) {
		t.Errorf("the history opens as %+v", history)
	}
	quiz := DecodeQuiz(`{"version":1,"puzzle":"poker","rounds":[{"input":"x","mine":"5","read_as":"poker"}],"digest":"1-0a"}`)
	if !reflect.DeepEqual(quiz, Quiz{"poker", []Work{{Input: "x", Output: "5", ReadAs: "poker"}}, "1-0a"}) {
		t.Errorf("the quiz opens as %+v", quiz)
	}
}

func TestAQuizWithinTheWorkOpens(t *testing.T) {
	const stored = `{"version":1,"input":"x","case":3,"quiz":{"puzzle":"poker","rounds":[{"input":"y","mine":"5"}],"digest":"1-0a"}}`
	want := State{Work: Work{Input: "x", Case: 3, Quiz: &Quiz{"poker", []Work{{Input: "y", Output: "5"}}, "1-0a"}}}
	if got, err := Decode(stored); err != nil || !reflect.DeepEqual(got, want) || got.Encode() != stored {
		t.Errorf("the state opens as %+v, %v", got, err)
	}
}

func TestOtherFragmentsAreNoLinks(t *testing.T) {
	for fragment, want := range map[string]bool{"": false, "top": false, "view.all": false, "/": false, "v1": true, "v1.": true, "v2.abc": true} {
		if _, got := FindLink(fragment); got != want {
			t.Errorf("%q: got %v", fragment, got)
		}
	}
}

func TestRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		flat := rapid.MakeConfig{Types: map[reflect.Type]*rapid.Generator[any]{reflect.TypeFor[*Quiz](): rapid.Just((*Quiz)(nil)).AsAny()}}
		state := rapid.MakeCustom[State](flat).Draw(t, "state")
		if got, err := Decode(state.Encode()); err != nil || got != state {
			t.Fatalf("the state came back as %+v, %v", got, err)
		}
		link, err := State{Work: state.Work}.Fragment()
		if err != nil {
			t.Fatal(err)
		}
		if got, err := OpenLink(link); err != nil || got != state.Work {
			t.Fatalf("the link came back as %+v, %v", got, err)
		}
	})
}

func TestDamagedLinksNeverOpenAsSomethingElse(t *testing.T) {
	for i := range linkV1 {
		if _, err := OpenLink(linkV1[:i]); err == nil {
			t.Errorf("opened when cut at %d", i)
		}
		if got, err := OpenLink(linkV1[:i] + "A" + linkV1[i+1:]); err == nil && got != pinnedWork {
			t.Errorf("opened as %+v when damaged at %d", got, i)
		}
	}
}

func packed(content string) string {
	var b bytes.Buffer
	w := zlib.NewWriter(&b)
	_, _ = w.Write([]byte(content))
	_ = w.Close()
	return "v1." + base64.RawURLEncoding.EncodeToString(b.Bytes())
}

func TestRefusals(t *testing.T) {
	open := func(fragment string) error { _, err := OpenLink(fragment); return err }
	decode := func(stored string) error { _, err := Decode(stored); return err }
	_, tooMuch := State{Work: Work{Input: strings.Repeat("x", MaxText+1)}}.Fragment()
	for name, tc := range map[string]struct{ got, want error }{
		"too much to share": {tooMuch, ErrTooLongToShare},
		"long link":         {open(strings.Repeat("A", MaxLink+1)), ErrLinkTooLong},
		"bomb":              {open(packed(strings.Repeat(" ", 20<<20))), ErrLinkTooLong},
		"large input":       {open(packed(`{"input":"` + strings.Repeat("x", MaxText+1) + `"}`)), ErrLinkTooLong},
		"no JSON":           {open(packed("hello")), ErrDamagedLink},
		"newer link":        {open("v2.abc"), ErrNewerLink},
		"newer state":       {decode(`{"version":2,"input":[]}`), ErrNewerState},
		"no version":        {decode(`{"input":"x"}`), ErrDamagedState},
		"wrong type":        {decode(`{"version":1,"input":4}`), ErrDamagedState},
	} {
		if tc.got == nil || tc.got.Error() != tc.want.Error() {
			t.Errorf("%s: got %v, want %v", name, tc.got, tc.want)
		}
	}
}

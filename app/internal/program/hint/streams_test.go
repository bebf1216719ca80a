package hint

import (
	"testing"

	"cardtable/app/internal/program/run"
)

func TestSlipsOfStreamsAreMended(t *testing.T) {
	const unsync = "ios::sync_with_stdio(0); cout << 1; "
	for _, tc := range []struct {
		find func(*run.Source) *Slip
		// mended is "" if there is no slip.
		source, mended string
	}{
		{Misopened, `freopen("a.in", "w", stdin);`, `freopen("a.in", "r", stdin);`},
		{Misopened, `freopen("a.out", "w", stdin);`, `freopen("a.out", "w", stdout);`},
		{Misopened, `freopen("a.in", "w", stdout);`, `freopen("a.out", "w", stdout);`},
		{Misopened, `freopen("a.in", "rb", stdin); freopen("out.txt", "w+", stdout);`, ""},
		{ClosedEarly, unsync + "fclose(stdout);", unsync + "0;"},
		{ClosedEarly, "cout << 1; fclose(stdout);", ""},
		{MixedStreams, unsync + `puts("");`, `ios::sync_with_stdio(true); cout << 1; puts("");`},
		{MixedStreams, unsync + `scanf("%d", &n);`, ""},
		{Paused, `system("PAUSE");`, "0;"},
		{Paused, `// system("pause");`, ""},
	} {
		var got string
		if slip := tc.find(cpp(tc.source)); slip != nil {
			got = string(slip.Mended)
		}
		if got != tc.mended {
			t.Errorf("%s: got %q, want %q", tc.source, got, tc.mended)
		}
	}
}

func TestOnlyOtherFilesAreNamed(t *testing.T) {
	source := cpp(`freopen("./poker.in", "r", stdin);`, `freopen("Poker.out", "w", stdout);`)
	expect(t, OfFiles(source, "poker"), "2: This names the file Poker.out")
}

func TestAFreopenInACommentIsNamedUnlessAnotherReplacesIt(t *testing.T) {
	source := cpp(`// freopen("my.txt", "r", stdin);`, `freopen("poker.in", "r", stdin);`, `// freopen("poker.out", "w", stdout);`)
	expect(t, OfFiles(source, "poker"), "3: This freopen is in a comment")
}

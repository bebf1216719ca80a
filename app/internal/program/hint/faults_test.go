package hint

import (
	"testing"

	"cardtable/app/internal/program/run"
)

func TestABadIndexLeadsToWhereItComesFrom(t *testing.T) {
	for name, tc := range map[string]struct {
		source *run.Source
		fault  run.Fault
		want   []string
	}{
		"an assignment of the very index": {
			cpp("int p[4][13];", "if (c == 'E') k = 4;", "if (c == 'S') k = 1;", "cin >> p[k][i];"),
			run.Fault{Kind: run.BadIndex, Line: 4, Index: 4, Length: 4},
			[]string{"4: The index 4 is outside an array of 4: p has only the indexes 0 to 3.", "2: k, which line 4", "1: The array that line 4 uses is declared here as p[4][13]"},
		},
		"a function": {
			cpp("int value(char c) {", "if (c == 'K') return 13;", "return 1; }", "int other() { return 13; }", "bool seen[13];", "seen[value(c)] = 1;"),
			run.Fault{Kind: run.BadIndex, Line: 6, Index: 13, Length: 13},
			[]string{"6: The index 13", "2: value returns 13 here", "5: The array"},
		},
		"either of two arrays": {
			cpp("int h[4][13], n[4];", "k = k + 1 % 4;", "h[k][n[k]++] = 1;"),
			run.Fault{Kind: run.BadIndex, Line: 3, Index: 4, Length: 4},
			[]string{"3: The index 4 is outside an array of 4.", "2: k, which line 3"},
		},
		"a step for the loop's next turn": {
			cpp("int h[4][13]; k = 0;", "while (cin >> c) {", "h[k][0] = c;", "k = k + 1 % 4; }", "k = 1;"),
			run.Fault{Kind: run.BadIndex, Line: 3, Index: 4, Length: 4},
			[]string{"3: The index 4", "1: k, which line 3", "4: k, which line 3"},
		},
		"a later loop with the same counter": {
			cpp("int main() { int a[4];", "for (i = 0; i <= 4; i++) a[i] = 0;", "for (i = 0; i < n; i++) f();", "i = 1; }"),
			run.Fault{Kind: run.BadIndex, Line: 2, Index: 4, Length: 4},
			[]string{"2: The index 4", "1: The array"},
		},
		"a vector in an array": {
			cpp("vector<int> v[4];", "v[k].push_back(1);", "i = 0;", "j = 12;", "cout << v[i][j];"),
			run.Fault{Kind: run.BadElement, Line: 5},
			[]string{"5: The program asks", "4: j, which line 5", "2: v, which line 5 takes elements from"},
		},
		"a vector that a loop has read into": {
			cpp("for (i = 0; i < n; i++) cin >> v[i];", "for (i = 0; i < n; i++)", "if (v[i + 1]) {}"),
			run.Fault{Kind: run.BadElement, Line: 3},
			[]string{"3: The program asks", "2: i, which line 3"},
		},
		"a shift, which reads nothing": {
			cpp("vector<int> v;", "cin >> n >> k;", "bit = n >> k;", "v[k] = 1;"),
			run.Fault{Kind: run.BadElement, Line: 4},
			[]string{"4: The program asks", "2: k, which line 4"},
		},
		"no line": {cpp("int a[4];"), run.Fault{Kind: run.BadAccess}, nil},
	} {
		t.Run(name, func(t *testing.T) { expect(t, Find(Evidence{Source: tc.source, Fault: &tc.fault}), tc.want...) })
	}
}

func TestAFaultsArrayAndLoopCanBeMended(t *testing.T) {
	source := cpp("int n, a[4][N];", "for (j = 0; j <= N; j++)", "a[1][j] = 0;")
	fault := &run.Fault{Kind: run.BadIndex, Line: 3, Index: 13, Length: 13}

	enlarged, array := Enlarge(source, fault)
	if want := cpp("int n, a[(4) + 1][(N) + 141];", "for (j = 0; j <= N; j++)", "a[1][j] = 0;"); string(enlarged) != string(want.Text) || array != "a[4][N]" {
		t.Errorf("got %q and %q", enlarged, array)
	}
	slip := LoopTooLong(source, fault)
	expect(t, slip.Hints, "2: With j <= N the loop")
	if want := cpp("int n, a[4][N];", "for (j = 0; j < N; j++)", "a[1][j] = 0;"); string(slip.Mended) != string(want.Text) {
		t.Errorf("got %q", slip.Mended)
	}

	fault.Index = -1
	if enlarged, _ := Enlarge(source, fault); enlarged != nil {
		t.Errorf("room for a negative index: %q", enlarged)
	}
}

func TestOneOfTwoArraysOfOneNameIsNotEnlarged(t *testing.T) {
	source := cpp("int a[4];", "a[n] = 1; { int a[4][4]; a[0][n] = 1; }")
	if enlarged, _ := Enlarge(source, &run.Fault{Kind: run.BadIndex, Line: 2, Index: 4, Length: 4}); enlarged != nil {
		t.Errorf("got %s", enlarged)
	}
}

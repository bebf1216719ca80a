package document

import "testing"

func TestBetweenCutsNoCharacter(t *testing.T) {
	for _, tc := range []struct {
		old  string
		want Edit
	}{
		{"abc", Edit{Before: "a", Inserted: "XY", After: "c"}},
		{"aa", Edit{Before: "a"}},
		{"北东", Edit{Inserted: "南", After: "东"}},
		{"ä", Edit{Inserted: "Ĥ"}},
	} {
		if got := Between(tc.old, tc.want.Text()); got != tc.want {
			t.Errorf("from %q: got %+v, want %+v", tc.old, got, tc.want)
		}
	}
}

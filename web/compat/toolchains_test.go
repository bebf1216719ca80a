//go:build compat

package compat

import (
	"fmt"
	"path/filepath"
	"runtime"
	"testing"
)

// counts is a program for poker that ends with the given statement.
const counts = `#include <bits/stdc++.h>
int main() {
	int n;
	std::cin >> n;
	std::set<std::string> held;
	for (std::string card; n-- && std::cin >> card;) held.insert(card);
	std::vector<int> lacks(1, 52 - held.size());
	%s
}`

const countsInOldC = `seen[128][128];
main() {
	int n, missing = 52;
	char suit, rank;
	scanf("%d", &n);
	while (n-- && scanf(" %c%c", &suit, &rank) == 2) missing -= !seen[suit][rank]++;
	printf("%d\n", missing);
	return 0;
}`

func TestOtherToolchains(t *testing.T) {
	binary := build(t, "linux", runtime.GOARCH)
	fetched, err := filepath.Abs("../../.build")
	must(t, err)
	for name, cxx := range map[string]string{
		"gcc9":  "x86_64-conda-linux-gnu-g++ -static-libstdc++", // its sanitizer cannot trace through the newer shared one
		"gcc15": "x86_64-conda-linux-gnu-g++",
		"clang": "clang++ -stdlib=libc++",
	} {
		t.Run(name, func(t *testing.T) {
			for _, tc := range []struct {
				file, text, code string
				line             int
			}{
				{"right.cpp", fmt.Sprintf(counts, `std::cout << lacks[0] << "\n";`), "", 0},
				{"old.c", countsInOldC, "", 0},
				{"past.cpp", fmt.Sprintf(counts, `std::cout << lacks[0] + lacks[1] << "\n";`), "memory", 8},
				{"at.cpp", fmt.Sprintf(counts, `std::cout << lacks.at(1);`), "memory", 8},
				{"throws.cpp", fmt.Sprintf(counts, `std::cout << std::stoi("SA");`), "crash", 8},
			} {
				env := []string{"CXX=" + filepath.Join(fetched, name, "bin") + "/" + cxx}
				cmd := command(env, binary, "stress", "--puzzle", "poker", "--runs", "3", "--timeout", "10s", "--json", tc.file)
				cmd.Dir = filepath.Dir(writeFile(t, filepath.Join(t.TempDir(), tc.file), tc.text))
				printed, _ := cmd.Output() // the JSON has the verdict
				r := decode[result](t, string(printed))
				if r.firstCode() != tc.code || r.firstLead() != tc.line || r.Passed != (tc.code == "") {
					t.Errorf("%s: want %q on line %d, got\n%s", tc.file, tc.code, tc.line, printed)
				}
			}
		})
	}
}

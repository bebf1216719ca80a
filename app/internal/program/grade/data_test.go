package grade

import (
	"strings"
	"testing"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
)

func TestDataIsPairedOrderedAndChecked(t *testing.T) {
	suite, err := DataSuite(files{
		"poker/poker10.in": "1\nSA\n", "poker/poker10.ans": "51", "poker/poker10.out": "0\n",
		"poker/poker2.in": "2\r\nSA\r\nSA\r\n", "poker/poker2.out": "\uFEFF51 \r\n",
		"poker/poker3.in": "1\nSA\n", "poker/poker3.out": "50\n",
		"poker/poker4.in": "1\nXX\n", "poker/poker4.out": "51\n",
		"poker/poker5.in":  "1\nSA\n",
		"poker/poker6.ans": "51\n",
		"poker/bridge1.in": "#\n", "poker/bridge1.out": "",
		"chain/1.in": "3 4\n", "chain/1.out": "7\n",
	}.open(t), poker, catalog.All)
	must(t, err)
	var got []string
	for _, test := range suite.Tests {
		got = append(got, test.Name)
	}
	for _, warning := range suite.Warnings {
		got = append(got, warning.In(i18n.English))
	}
	const want = `poker/poker2.in
poker/poker3.in
poker/poker4.in
poker/poker10.in
poker/poker3.out differs from Cardtable's answer; the scores go by the file
poker/poker4.in is no valid input for this puzzle, so its answer could not be checked; the scores go by the file
poker/poker5.in has no .out or .ans beside it, and is not used
poker/poker6.ans has no .in beside it, and is not used`
	if got := strings.Join(got, "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAnotherProblemsDataIsRefused(t *testing.T) {
	_, err := DataSuite(files{"1.in": "3 4\n", "1.out": "7\n"}.open(t), poker, catalog.All)
	if err == nil || !strings.Contains(err.Error(), "holds no test data for this puzzle") {
		t.Errorf("got %v", err)
	}
}

func TestTheDataDecidesTheScoreAndNoBugIsInvented(t *testing.T) {
	suite, err := DataSuite(files{
		"1.in": "1\nSA\n", "1.out": "51\n",
		"2.in": "3\r\nSA\r\nSK\r\nSA\r\n", "2.out": "50\r\n",
		"3.in": "2\nSA\nSA\n", "3.out": "50\n",
	}.open(t), poker, catalog.All)
	must(t, err)
	class := files{"Ann.c": right, "Bo.c": countsCopies, "Cy.c": skipsOneByte}.grade(t, suite, false)
	expect(t, class, "Ann 67 disputed-data", "Bo 67 duplicates-counted", "Cy 33 disputed-data newline-read")
}

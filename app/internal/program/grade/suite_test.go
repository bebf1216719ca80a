package grade

import (
	"errors"
	"reflect"
	"strings"
	"testing"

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
	}.open(t), poker)
	must(t, err)
	var got []string
	for _, test := range suite.Tests {
		got = append(got, test.Name)
	}
	if want := "poker/poker2.in poker/poker3.in poker/poker4.in poker/poker10.in"; strings.Join(got, " ") != want {
		t.Errorf("got %s, want %s", got, want)
	}
	want := []i18n.Phrase{
		answerDiffers.With("poker/poker3.out"), invalidInput.With("poker/poker4.in"),
		noAnswerFile.With("poker/poker5.in"), noInputFile.With("poker/poker6.ans"),
	}
	if !reflect.DeepEqual(suite.Warnings, want) {
		t.Errorf("got %v, want %v", suite.Warnings, want)
	}
}

func TestDataComesUnderOtherNames(t *testing.T) {
	for input, answer := range map[string]string{
		"input1.txt": "output1.txt", "input0.in": "output0.out", "in/1.in": "out/1.out", "x/in/a.txt": "x/out/a.txt", "input/input1.txt": "output/output1.txt",
	} {
		suite, err := DataSuite(files{input: "1\nSA\n", answer: "51\n", "config.yaml": "", "readme.txt": ""}.open(t), poker)
		if err != nil || len(suite.Tests) != 1 || suite.Warnings != nil {
			t.Errorf("%s and %s: got %+v, %v", input, answer, suite, err)
		}
	}
}

func TestNoTestHidesAnotherOfItsNumber(t *testing.T) {
	suite, err := DataSuite(files{"input1.txt": "1\nSA\n", "output1.txt": "51\n", "in/1.txt": "1\nH3\n", "out/1.txt": "51\n"}.open(t), poker)
	if err != nil || len(suite.Tests) != 2 {
		t.Errorf("got %+v, %v", suite, err)
	}
}

func TestAnotherProblemsDataIsRefused(t *testing.T) {
	_, err := DataSuite(files{"1.in": "3 4\n", "1.out": "7\n"}.open(t), poker)
	if m, _ := errors.AsType[i18n.Message](err); m.Text != noData {
		t.Errorf("got %v", err)
	}
}

func TestTheDataDecidesTheScoreAndNoBugIsInvented(t *testing.T) {
	suite, err := DataSuite(files{
		"1.in": "1\nSA\n", "1.out": "51\n",
		"2.in": "3\r\nSA\r\nSK\r\nSA\r\n", "2.out": "50\r\n",
		"3.in": "2\nSA\nSA\n", "3.out": "50\n",
	}.open(t), poker)
	must(t, err)
	class := files{"Ann.c": right, "Bo.c": countsCopies, "Cy.c": skipsOneByte}.grade(t, suite, false)
	expect(t, class, "Ann 67 disputed-data", "Bo 67 duplicates-counted", "Cy 33 disputed-data newline-read")
}

func TestNoProgramIsBlamedForAnInputThatNeedsRepair(t *testing.T) {
	suite, err := DataSuite(files{"1.in": "1\nSA\n", "1.out": "51\n", "2.in": "2\nsa\nSA\n", "2.out": "51\n"}.open(t), poker)
	must(t, err)
	if len(suite.Warnings) != 1 || suite.Warnings[0].(i18n.Message).Text != invalidInput {
		t.Errorf("got %v", suite.Warnings)
	}
	expect(t, files{"Ann.c": right}.grade(t, suite, false), "Ann 50 disputed-data")
}

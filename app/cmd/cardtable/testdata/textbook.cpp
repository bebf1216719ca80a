// The bridge puzzle as a textbook solves it: the baseline of the benchmarks.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const string SEATS = "NESW", SUITS = "CDSH", RANKS = "23456789TJQKA";
const string NAMES[] = {"North", "East", "South", "West"};

struct Card {
    char suit, rank;
};

bool lower(const Card &a, const Card &b) {
    if (a.suit != b.suit) return SUITS.find(a.suit) < SUITS.find(b.suit);
    return RANKS.find(a.rank) < RANKS.find(b.rank);
}

void printBorder() {
    for (int i = 0; i < 13; i++) cout << "+---";
    cout << "+\n";
}

void printRanks(const vector<Card> &hand) {
    for (const Card &card : hand) cout << '|' << card.rank << ' ' << card.rank;
    cout << "|\n";
}

int main() {
    char dealer;
    while (cin >> dealer && dealer != '#') {
        vector<Card> hands[4];
        for (int i = 1; i <= 52; i++) {
            Card card;
            cin >> card.suit >> card.rank;
            hands[(SEATS.find(dealer) + i) % 4].push_back(card);
        }
        for (int seat : {2, 3, 0, 1}) {
            vector<Card> &hand = hands[seat];
            sort(hand.begin(), hand.end(), lower);
            cout << NAMES[seat] << " player:\n";
            printBorder();
            printRanks(hand);
            for (const Card &card : hand) cout << "| " << card.suit << ' ';
            cout << "|\n";
            printRanks(hand);
            printBorder();
        }
        cout << '\n';
    }
}

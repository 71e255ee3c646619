// Plays pocket aces against five random hands, all in for different stacks. This is both C99 and C++.

#include "must.h"
#include <string.h>

enum { TABLES = 1000, PLAYERS = 6, ROUNDS = 100 };

static uint8_t holes[TABLES * PLAYERS * 2], boards[TABLES * 5];
static uint64_t bets[TABLES * PLAYERS], payouts[TABLES * PLAYERS];

int main(void) {
    const char *known[PLAYERS] = {"As Ah"};
    PrimehandDealerOptions options;
    memset(&options, 0, sizeof options);
    options.size = sizeof options;
    options.players = PLAYERS;
    options.known_hands = known;
    options.seed = 54;
    PrimehandDealer *dealer;
    must(primehand_dealer_new(&options, &dealer));

    PrimehandShowdowns showdowns;
    memset(&showdowns, 0, sizeof showdowns);
    showdowns.size = sizeof showdowns;
    must(primehand_dealer_layout(dealer, &showdowns.layout));
    showdowns.tables = TABLES;
    showdowns.holes = holes;
    showdowns.boards = boards;
    showdowns.bets = bets;
    showdowns.payouts = payouts;
    for (size_t seat = 0; seat < TABLES * PLAYERS; seat++) bets[seat] = 100 + 20 * (seat % PLAYERS);

    uint64_t won = 0;
    for (int round = 0; round < ROUNDS; round++) {
        must(primehand_deal(dealer, TABLES, holes, boards));
        must(primehand_showdown_many(&showdowns, NULL));
        for (size_t table = 0; table < TABLES; table++) won += payouts[table * PLAYERS];
    }
    primehand_dealer_free(dealer);
    printf("on average, aces turn 100 chips into %.1f\n", (double)won / (ROUNDS * TABLES));
    return 0;
}

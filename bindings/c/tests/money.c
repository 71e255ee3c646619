// One table in full, rake and button, a game's own strengths, and expected payouts.
// The expected values are model-labelled.

#include "check.h"

#include <math.h>

#define NEAR(found, wanted) CHECK(fabs((found) - (wanted)) < 1e-9)

static PrimehandTable table_of(PrimehandLayout layout, const char *holes, const char *boards) {
    return (PrimehandTable){.size = sizeof(PrimehandTable), layout, cards_of(holes), cards_of(boards)};
}

static void one_hand_in_any_game(void) {
    uint8_t best[5];
    OK(primehand_best_five_in("short-deck", NULL, cards_of("AsKd"), 2, cards_of("6c7d8h9sQc"), 5, best));
    CHECK(memcmp(best, cards_of("9s8h7d6cAs"), 5) == 0);
    OK(primehand_best_five_in("omaha", NULL, cards_of("AsKs2c2d"), 4, cards_of("QsJs9d"), 3, best));
    CHECK(memcmp(best, cards_of("2d2cQsJs9d"), 5) == 0 || memcmp(best, cards_of("2c2dQsJs9d"), 5) == 0);
    OK(primehand_best_five_in("badugi", NULL, cards_of("As2s3d4h"), 4, NULL, 0, best));
    CHECK(memcmp(best, cards_of("4h3dAs??"), 5) == 0);
    FAILS(primehand_best_five_in("short-deck", NULL, cards_of("2c6d7d8d9d"), 5, NULL, 0, best), BAD_CARD, "2c");

    // In every game, each strength's words start with its category's name, but for the lows.
    const char *games[] = {"holdem", "short-deck", "three-card", "badugi"};
    const char *names[] = {"high card", "one pair", "two pair", "three of a kind", "straight,", "flush",
                           "full house", "four of a kind", "straight flush", "royal flush",
                           "one", "two", "three", "four"};
    for (size_t game = 0; game < 4; game++) {
        char words[PRIMEHAND_DESCRIPTION_SIZE];
        PrimehandCategory category;
        uint16_t strength = 1;
        for (; primehand_describe_in(games[game], NULL, strength, words, sizeof words) == PRIMEHAND_OK; strength += 7) {
            OK(primehand_category_in(games[game], NULL, strength, &category));
            CHECK(game == 3 ? category >= PRIMEHAND_CATEGORY_ONE_CARD : strstr(words, names[category]) == words);
        }
        CHECK(strength > 700);
        FAILS(primehand_category_in(games[game], NULL, strength, &category), BAD_ARGUMENT, "a strength runs");
    }
}

static void one_table(void) {
    PrimehandTable table = table_of((PrimehandLayout){NULL, NULL, 3, 2, 5, 1}, "AhKd 2c2d ??", "3sJh2hTcKs");
    const uint64_t bets[] = {424, 387, 0}, rakes[] = {39, 1};
    PrimehandBetting betting = {.size = sizeof betting, bets, (const uint8_t[]){0, 0, 1}, .rake = rakes, .rake_count = 1};
    PrimehandOutcome outcome = {.size = sizeof outcome};
    OK(primehand_showdown(&table, &betting, &outcome, 1));
    CHECK(outcome.winners == 2 && strcmp(outcome.reason, "three of a kind beats one pair") == 0);
    CHECK(outcome.seats[0].payout == 37 && outcome.seats[0].returned == 37 && outcome.seats[1].payout == 735);
    CHECK(outcome.seats[1].hand.category == PRIMEHAND_CATEGORY_THREE_OF_A_KIND);
    CHECK(memcmp(outcome.seats[1].hand.best + 3, cards_of("KsJh"), 2) == 0);
    CHECK(outcome.seats[2].hand.strength == 0 && outcome.seats[2].hand.best[0] == PRIMEHAND_MISSING);
    const PrimehandPot pot = outcome.pots[0];
    CHECK(outcome.pot_count == 1 && pot.chips == 774 && pot.rake == 39 && pot.payouts[1] == 735 && pot.players == 3);

    betting.rake_count = 2;
    FAILS(primehand_showdown(&table, &betting, &outcome, 1), BAD_ARGUMENT, "one for each pot: 1, not 2");
    betting.rake_count = 0;
    FAILS(primehand_showdown(&table, &betting, &outcome, 1), BAD_ARGUMENT, "`betting.rake_count` is 0");
    betting.rake = NULL, betting.chip = 25;
    FAILS(primehand_showdown(&table, &betting, &outcome, 1), BAD_ARGUMENT, "player 1's bet is 424");
    betting.chip = 0;
    FAILS(primehand_showdown(&table, &betting, &outcome, 2), BAD_COUNT, "outcomes, not 2");
    FAILS(primehand_showdown(&table, NULL, &outcome, 1), BAD_ARGUMENT, "player 3 shows no cards");
    FAILS(primehand_showdown(&table, &betting, NULL, 1), NULL_POINTER, "outcomes");
    table.layout.players = SIZE_MAX;
    FAILS(primehand_showdown(&table, &betting, &outcome, 1), BAD_COUNT, "players");
}

static void two_boards_and_a_low(void) {
    PrimehandTable table = table_of((PrimehandLayout){"omaha-hilo", NULL, 2, 4, 5, 2}, "As2sKdKh QsQdJcTc",
                                    "3c4d7h9s9d 3c4d7hQc9h");
    PrimehandBetting betting = {.size = sizeof betting, (const uint64_t[]){100, 100}};
    PrimehandOutcome outcomes[3] = {{.size = sizeof outcomes[0]}};
    OK(primehand_showdown(&table, &betting, outcomes, 3));
    CHECK(outcomes[0].seats[0].payout == 150 && outcomes[0].pots[0].payouts[1] == 50);
    CHECK(outcomes[1].winners == 1 && outcomes[2].pots[0].winners == 2 && outcomes[2].pots[0].low_winners == 1);
    CHECK(memcmp(outcomes[0].seats[0].low.best, cards_of("7h4d3c2sAs"), 5) == 0);
    CHECK(outcomes[0].seats[0].low.strength > 0 && outcomes[0].seats[1].low.strength == 0);
}

static void many_tables(void) {
    const uint64_t bets[] = {5, 5, 5, 5}, rake[] = {1, 3}, wanted[] = {4, 5, 4, 3};
    const uint8_t button[] = {0, 1};
    uint64_t payouts[4];
    size_t bad_row = 9;
    PrimehandShowdowns showdowns = {
        .size = sizeof showdowns, {NULL, NULL, 2, 2, 5, 1}, 2, cards_of("2c3c 2d3d 2c3c 2d3d"),
        cards_of("AsKsQsJsTs AsKsQsJsTs"), bets, .payouts = payouts, .rake = rake, .button = button,
    };
    OK(primehand_showdown_many(&showdowns, NULL));
    CHECK(memcmp(payouts, wanted, sizeof payouts) == 0);

    uint16_t winners[2];
    PrimehandSettlements own = {
        .size = sizeof own, .tables = 2, .players = 2, .strengths = (const uint32_t[]){70000, 70000, 1, 1},
        .bets = bets, .rake = rake, .button = button, .winners = winners, .payouts = payouts,
    };
    OK(primehand_settle(&own, NULL));
    CHECK(memcmp(payouts, wanted, sizeof payouts) == 0 && winners[1] == 3);
    own.low_strengths = (const uint32_t[]){0, 0, 0, 4};
    OK(primehand_settle(&own, NULL));
    CHECK(payouts[2] == 2 && payouts[3] == 5);
    own.rake = (const uint64_t[]){0, 11};
    FAILS(primehand_settle(&own, &bad_row), BAD_ARGUMENT, "table 1: a rake of 11");
    CHECK(bad_row == 1);
}

static void expected_payouts(void) {
    const uint64_t bets[] = {100, 100, 30, 0};
    const uint8_t folded[] = {0, 0, 0, 1};
    const double wanted[] = {1495.0 / 21, 3110.0 / 21, 75.0 / 7, 0};
    double rows[4], one[4];
    PrimehandAllIns all_ins = {
        .size = sizeof all_ins, {NULL, NULL, 4, 2, 5, 1}, 1, cards_of("AhKh QsQc 9h8h ??"),
        cards_of("7h4h2c9d?"), .bets = bets, .folded = folded,
    };
    OK(primehand_expected_payouts(&all_ins, NULL, rows, NULL));
    const char *players[] = {"AhKh", "QsQc", "9h8h", "??"};
    const PrimehandOptions options = {.size = sizeof options, .board = "7h4h2c9d"};
    const PrimehandBetting betting = {.size = sizeof betting, bets, folded};
    PrimehandEquityResults results = {.size = sizeof results, .expected_payouts = one};
    OK(primehand_equity_in_full(players, 4, &options, &betting, &results));
    for (size_t player = 0; player < 4; player++) {
        NEAR(rows[player], wanted[player]);
        NEAR(one[player], wanted[player]);
    }
    FAILS(primehand_equity_in_full(players, 3, &options, NULL, &results), BAD_ARGUMENT, "needs `betting.bets`");
    all_ins.dead = cards_of("Ah");
    FAILS(primehand_expected_payouts(&all_ins, NULL, rows, NULL), BAD_ARGUMENT, "`all_ins.dead_cards` is 0");
    all_ins.dead_cards = 1;
    FAILS(primehand_expected_payouts(&all_ins, NULL, rows, NULL), REPEATED_CARD, "row 0: Ah appears twice");
}

static void halves_and_lows(void) {
    const char *players[] = {"As2sKdKh", "QsQdJcTc"};
    const PrimehandOptions options = {.size = sizeof options, .game = "omaha-hilo", .board = "3c4d7h9s9d"};
    double highs[2], lows[2], made[2 * PRIMEHAND_MOST_LOWS];
    PrimehandEquity equities[2];
    PrimehandEquityResults results = {.size = sizeof results, equities, .highs = highs, .lows = lows, .low_frequencies = made};
    OK(primehand_equity_in_full(players, 2, &options, NULL, &results));
    CHECK(equities[0].equity == 1 && highs[0] == 0.5 && lows[0] == 0.5 && lows[1] == 0);
    CHECK(made[2] == 1 && made[3] == 0 && made[PRIMEHAND_MOST_LOWS + 2] == 0);
}

int main(void) {
    one_hand_in_any_game();
    one_table();
    two_boards_and_a_low();
    many_tables();
    expected_payouts();
    halves_and_lows();
    return 0;
}

// The dealer, and the showdowns of many tables. The expected values are model-labelled.

#include "check.h"

#define DEALER(...) \
    primehand_dealer_new(&(PrimehandDealerOptions){.size = sizeof(PrimehandDealerOptions), __VA_ARGS__}, &dealer)
// One table, with its layout in parentheses, its cards as text, and any other fields.
#define LAYOUT(...) {__VA_ARGS__}
#define SETTLE(shape, hole_text, board_text, ...)                                                       \
    primehand_showdown_many(&(PrimehandShowdowns){.size = sizeof(PrimehandShowdowns), LAYOUT shape, 1, \
                                                  cards_of(hole_text), cards_of(board_text), __VA_ARGS__},   \
                            &bad_row)
#define CHIPS(...) (const uint64_t[]){__VA_ARGS__}

// More than one block of the library's, and a tail.
enum { TABLES = 70 };

static PrimehandDealer *dealer;
static size_t bad_row;
static uint16_t strengths[10], lows[10], winners;
static uint64_t payouts[10];

// Every array has just its size, so that Valgrind sees any stray access.
static void deal_and_pay(const char *game, size_t players, size_t hole_cards, size_t board_cards) {
    PrimehandShowdowns all = {.size = sizeof all, .tables = TABLES};
    OK(DEALER(.game = game, .players = players, .seed = 54));
    OK(primehand_dealer_layout(dealer, &all.layout));
    CHECK(strcmp(all.layout.game, game) == 0 && all.layout.players == players && all.layout.boards == 1);
    CHECK(all.layout.hole_cards == hole_cards && all.layout.board_cards == board_cards);

    size_t seats = TABLES * players;
    uint8_t *holes = malloc(seats * hole_cards), *boards = board_cards ? malloc(TABLES * board_cards) : NULL;
    uint64_t *bets = malloc(seats * sizeof *bets);
    for (size_t seat = 0; seat < seats; seat++) bets[seat] = 10 + seat % 7;
    OK(primehand_deal(dealer, TABLES, holes, boards));
    primehand_dealer_free(dealer);
    all.holes = holes, all.boards = boards, all.bets = bets;
    all.strengths = malloc(seats * sizeof *all.strengths);
    all.winners = malloc(TABLES * sizeof *all.winners);
    all.payouts = malloc(seats * sizeof *all.payouts);
    OK(primehand_showdown_many(&all, NULL));

    for (size_t table = 0; table < TABLES; table++) {
        uint64_t balance = 0;
        size_t first = table * players, best = first;
        for (size_t seat = first; seat < first + players; seat++) {
            balance += all.payouts[seat] - bets[seat];
            if (all.strengths[seat] > all.strengths[best]) best = seat;
            if (strcmp(game, "holdem") == 0) {
                uint8_t seven[7];
                uint16_t strength;
                memcpy(seven, holes + 2 * seat, 2), memcpy(seven + 2, boards + 5 * table, 5);
                OK(primehand_evaluate(seven, 7, &strength));
                CHECK(all.strengths[seat] == strength);
            }
        }
        CHECK(balance == 0 && (all.winners[table] >> (best - first) & 1));
    }
    free(holes), free(boards), free(bets), free(all.strengths), free(all.winners), free(all.payouts);
}

static void a_seed_gives_its_tables_however_they_are_cut(void) {
    uint8_t holes[3][4 * TABLES], boards[3][5 * TABLES];
    for (size_t run = 0; run < 3; run++) {
        size_t cut = 3 * run;
        OK(DEALER(.players = 2, .seed = 7, .stream = run / 2));
        OK(primehand_deal(dealer, cut, holes[run], boards[run]));
        OK(primehand_deal(dealer, TABLES - cut, holes[run] + 4 * cut, boards[run] + 5 * cut));
        primehand_dealer_free(dealer);
    }
    CHECK(memcmp(holes[0], holes[1], sizeof holes[0]) == 0 && memcmp(boards[0], boards[1], sizeof boards[0]) == 0);
    CHECK(memcmp(holes[0], holes[2], sizeof holes[0]) != 0);
}

static void known_cards_stay_and_dead_ones_never_come(void) {
    uint8_t holes[TABLES][2][5], boards[TABLES][2][5];
    OK(DEALER(.game = "omaha", .players = 2, .hole_cards = 5, .boards = 2, .dead = "2c",
              .known_hands = (const char *[]){NULL, "As Ah"},
              .known_boards = (const char *[]){"Kd 7c 2h", "Kd 7c 2h"}));
    OK(primehand_deal(dealer, TABLES, (uint8_t *)holes, (uint8_t *)boards));
    primehand_dealer_free(dealer);
    for (size_t table = 0; table < TABLES; table++) {
        CHECK(memcmp(holes[table][1], cards_of("As Ah"), 2) == 0);
        CHECK(memcmp(boards[table][1], cards_of("Kd 7c 2h"), 3) == 0 && boards[table][0][3] != boards[table][1][3]);
    }
    CHECK(!memchr(holes, 0, sizeof holes) && !memchr(boards, 0, sizeof boards));
}

static void pots_are_paid_by_the_rules(void) {
    OK(SETTLE((NULL, NULL, 3, 2, 5, 1), "AsAd KsKh 7h7d", "Qd9c4h2sJd", CHIPS(50, 100, 100), .payouts = payouts));
    CHECK(payouts[0] == 150 && payouts[1] == 100 && payouts[2] == 0);

    OK(SETTLE((NULL, NULL, 2, 2, 5, 0), "7h7d AsKs", "Kd9c4h2sJd", CHIPS(500, 500), CHIPS(100), .payouts = payouts));
    CHECK(payouts[0] == 0 && payouts[1] == 1100);

    OK(SETTLE((NULL, NULL, 2, 2, 5, 2), "AsAd KhKc", "9c7d2sKd3h 9c7d2s4h8s", CHIPS(10, 10),
              .strengths = strengths, .winners = &winners, .payouts = payouts));
    CHECK(payouts[0] == 10 && payouts[1] == 10 && winners == 3);
    CHECK(strengths[0] < strengths[1] && strengths[2] > strengths[3]);

    OK(SETTLE(("omaha-hilo", NULL, 3, 4, 5, 1), "As2sKdKh Ad2dKcKs ????", "3c4h5h9cJs", CHIPS(30, 30, 6),
              .folded = (const uint8_t[]){0, 0, 1}, .low_strengths = lows, .payouts = payouts));
    CHECK(payouts[0] == 33 && payouts[1] == 33 && payouts[2] == 0 && lows[0] == 6175 && lows[2] == 0);

    OK(SETTLE((NULL, NULL, 2, 2, 0, 1), "?? ??", "", CHIPS(1, 2), .folded = (const uint8_t[]){1, 0}, .payouts = payouts));
    CHECK(payouts[0] == 0 && payouts[1] == 3);

    OK(SETTLE(("stud", NULL, 2, 6, 1, 1), "AsAd2c3c4d9h KsKd2d3d4h9s", "Kc", .winners = &winners));
    CHECK(winners == 2);
}

static void a_lone_hand_is_ranked_in_its_game(void) {
    char words[PRIMEHAND_DESCRIPTION_SIZE];
    OK(SETTLE(("short-deck", "trips-beat-straight", 1, 2, 5, 1), "9c9d", "9h8s7c6dTs", .strengths = strengths));
    OK(primehand_describe_in("short-deck", "trips-beat-straight", strengths[0], words, sizeof words));
    CHECK(strstr(words, "three of a kind, nines") == words);
    OK(SETTLE(("badugi", NULL, 1, 4, 0, 1), "As2h3d4c", "", .strengths = strengths));
    CHECK(strengths[0] == 1092);
    FAILS(primehand_describe_in("badugi", NULL, 1093, words, sizeof words), BAD_ARGUMENT, "1 to 1092");
    FAILS(primehand_describe_in("badugi", NULL, 0, words, sizeof words), BAD_ARGUMENT, "not 0");
}

static void bad_tables_are_refused(void) {
    PrimehandShowdowns two = {.size = sizeof two, .layout = {.players = 1, .hole_cards = 5}, .tables = 2};
    two.layout.game = "deuce-to-seven", two.holes = cards_of("2c3c4c5c7d 2c3c4c5c5c");
    FAILS(primehand_showdown_many(&two, &bad_row), REPEATED_CARD, "table 1: 5c appears twice");
    CHECK(bad_row == 1);
    two.folded = (const uint8_t[]){2, 0};
    FAILS(primehand_showdown_many(&two, &bad_row), BAD_ARGUMENT, "not 0 or 1");
    CHECK(bad_row == 0);
    two.tables = SIZE_MAX / 5 + 1;
    FAILS(primehand_showdown_many(&two, NULL), BAD_BUFFER, "that long");
    two.size = 8;
    FAILS(primehand_showdown_many(&two, NULL), BAD_ARGUMENT, "`showdowns.size` is 8");
    FAILS(primehand_showdown_many(NULL, NULL), NULL_POINTER, "`showdowns`");

#define HEADS_UP(...) SETTLE((NULL, NULL, 2, 2, 5, 1), "7h7d AsKs", "Kd9c4h2sJd", __VA_ARGS__)
    FAILS(HEADS_UP(.payouts = payouts), BAD_ARGUMENT, "bets");
    FAILS(HEADS_UP(CHIPS(UINT64_MAX, 1), .payouts = payouts), BAD_ARGUMENT, "table 0");
    FAILS(HEADS_UP(.folded = (const uint8_t[]){1, 1}), BAD_ARGUMENT, "folded");
    FAILS(HEADS_UP(payouts, .payouts = payouts + 1), BAD_BUFFER, "`payouts` overlaps `bets`");
    FAILS(HEADS_UP(.strengths = lows, .low_strengths = lows), BAD_BUFFER, "overlaps `strengths`");
    FAILS(SETTLE(("short-deck", NULL, 1, 2, 3, 1), "As2s", "KsQsJs", .winners = &winners), BAD_CARD, "2s");
    FAILS(SETTLE((NULL, NULL, 0, 2, 0, 1), "", "", .winners = &winners), BAD_COUNT, "not 0");
}

static void bad_dealers_are_refused(void) {
    dealer = misaligned();
    FAILS(DEALER(.players = 11), BAD_COUNT, "not 11");
    CHECK(dealer == NULL);
    FAILS(DEALER(.players = 2, .boards = 5), BAD_COUNT, "not 5");
    FAILS(DEALER(.players = 9, .game = "stud"), NO_DEAL, "cards");
    FAILS(DEALER(.players = 2, .known_hands = (const char *[]){"As", "1s"}), BAD_CARD, "player 2");
    FAILS(DEALER(.players = 2, .known_hands = (const char *[]){"As", "As"}), REPEATED_CARD, "As");
    FAILS(primehand_deal(NULL, 0, NULL, NULL), NULL_POINTER, "`dealer`");
    primehand_dealer_free(NULL);

    uint8_t room[9];
    OK(DEALER(.players = 2));
    FAILS(primehand_deal(dealer, 1, room, NULL), NULL_POINTER, "`boards`");
    FAILS(primehand_deal(dealer, 1, room, room + 3), BAD_BUFFER, "overlaps");
    primehand_dealer_free(dealer);
}

int main(void) {
    deal_and_pay("holdem", 6, 2, 5);
    deal_and_pay("short-deck", 10, 2, 5);
    deal_and_pay("omaha", 6, 4, 5);
    deal_and_pay("omaha-hilo", 3, 4, 5);
    deal_and_pay("stud", 8, 6, 1);
    deal_and_pay("stud-hilo", 7, 7, 0);
    deal_and_pay("razz", 2, 7, 0);
    deal_and_pay("deuce-to-seven", 5, 5, 0);
    deal_and_pay("badugi", 4, 4, 0);
    deal_and_pay("three-card", 10, 3, 0);
    deal_and_pay("best-five", 6, 3, 5);
    a_seed_gives_its_tables_however_they_are_cut();
    known_cards_stay_and_dead_ones_never_come();
    pots_are_paid_by_the_rules();
    a_lone_hand_is_ranked_in_its_game();
    bad_tables_are_refused();
    bad_dealers_are_refused();
    return 0;
}

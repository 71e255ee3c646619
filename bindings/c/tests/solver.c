// Combos, rivers, boards and the indexer.

#include "check.h"
#include <math.h>

enum { COMBOS = PRIMEHAND_COMBOS };

static double weights[COMBOS];
static size_t bad_row;

static size_t combo(const char *text) {
    size_t index;
    const uint8_t *two = cards_of(text);
    OK(primehand_combo_index(two[0], two[1], &index));
    return index;
}

static void combos_have_their_numbers(void) {
    uint8_t two[2];
    size_t index;
    CHECK(combo("2c2d") == 0 && combo("2h2d") == 2 && combo("AhAs") == 1325);
    OK(primehand_combo_cards(1325, two));
    CHECK(two[0] == 51 && two[1] == 50);
    FAILS(primehand_combo_cards(1326, two), BAD_ARGUMENT, "not 1326");
    FAILS(primehand_combo_index(3, 3, &index), REPEATED_CARD, "2s");
    FAILS(primehand_combo_index(3, 52, &index), BAD_CARD, "card 2 is 52");
}

static void ranges_turn_into_weights_and_back(void) {
    char text[10];
    size_t needed;
    OK(primehand_parse_range(NULL, "QQ:0.5 AA", weights));
    CHECK(weights[combo("AsAc")] == 1 && weights[combo("QhQd")] == 0.5 && weights[combo("KsKh")] == 0);
    FAILS(primehand_format_range(weights, NULL, 0, &needed), NO_ROOM, "needs 10");
    OK(primehand_format_range(weights, text, needed, NULL));
    CHECK(strcmp(text, "AA,QQ:0.5") == 0);
    weights[0] = NAN;
    FAILS(primehand_format_range(weights, text, sizeof text, NULL), BAD_RANGE, "weight");
    OK(primehand_parse_range("short-deck", "random", weights));
    CHECK(weights[combo("6c6d")] == 1 && weights[combo("As5s")] == 0);
    FAILS(primehand_parse_range(NULL, "AA,ZZ", weights), BAD_RANGE, "column 4");
}

static void a_river_weighs_every_combo(void) {
    static double win[COMBOS], tie[COMBOS], total[COMBOS];
    static float singles[4][2 * COMBOS];
    uint16_t strengths[COMBOS], strength;
    size_t hero = combo("AhKh");
    PrimehandRiver *river;
    OK(primehand_river_new(NULL, NULL, cards_of("2c3c4c5c6c"), &river));
    OK(primehand_river_prepare(river, cards_of("Ks9d7c4h2s")));
    FAILS(primehand_river_prepare(river, cards_of("Ks9d7c4hKs")), REPEATED_CARD, "Ks");
    OK(primehand_river_strengths(river, strengths));
    OK(primehand_evaluate(cards_of("AhKh Ks9d7c4h2s"), 7, &strength));
    CHECK(strengths[hero] == strength && strengths[combo("AsKs")] == 0);

    OK(primehand_parse_range(NULL, "AA,QQ:0.5,AdKd", weights));
    OK(primehand_river_against(river, weights, 1, win, tie, total));
    CHECK(win[hero] == 3 && tie[hero] == 1 && total[hero] == 7);
    for (size_t i = 0; i < COMBOS; i++) singles[0][COMBOS + i] = (float)(2 * weights[i]);
    OK(primehand_river_against_float(river, singles[0], 2, singles[1], singles[2], singles[3]));
    CHECK(singles[3][hero] == 0 && singles[1][COMBOS + hero] == 6 && singles[3][COMBOS + hero] == 14);

    FAILS(primehand_river_against(river, weights, 1, win, win, total), BAD_BUFFER, "`tie` overlaps `win`");
    weights[5] = -1;
    FAILS(primehand_river_against(river, weights, 1, win, tie, total), BAD_ARGUMENT, "weight");
    primehand_river_free(river);
    FAILS(primehand_river_new("omaha", NULL, cards_of("Ks9d7c4h2s"), &river), BAD_ARGUMENT, "omaha");
    CHECK(river == NULL);
}

static void boards_give_equities_and_histograms(void) {
    static double equities[2][COMBOS];
    static uint16_t counts[COMBOS][4];
    OK(primehand_parse_range(NULL, "AsAh", weights));
    OK(primehand_board_equities(NULL, NULL, cards_of("2c7d9hJc? 2c7d9hJcKd"), 2, 5, weights, NULL, *equities, NULL));
    CHECK(fabs(equities[0][combo("KsKh")] - 2.0 / 44) < 1e-12 && equities[1][combo("KsKh")] == 1);
    CHECK(isnan(equities[0][combo("2c2d")]) && isnan(equities[0][combo("AsKs")]));
    OK(primehand_board_equities(NULL, NULL, cards_of("AsKsQsJsTs"), 1, 5, NULL, NULL, *equities, NULL));
    CHECK(equities[0][combo("2c2d")] == 0.5);

    OK(primehand_equity_histograms(NULL, NULL, cards_of("AsKsQsJs"), 1, 4, 4, NULL, *counts, NULL));
    CHECK(counts[combo("Ts2c")][3] == 46 && counts[combo("As2c")][0] == 0);

    FAILS(primehand_board_equities(NULL, NULL, cards_of("2c7d9hJcKd 2c7d9hJc2c"), 2, 5, NULL, NULL, *equities, &bad_row),
          REPEATED_CARD, "row 1");
    CHECK(bad_row == 1);
    FAILS(primehand_equity_histograms(NULL, NULL, cards_of("AsKs"), 1, 2, 4, NULL, *counts, NULL), BAD_COUNT, "not 2");
    FAILS(primehand_equity_histograms(NULL, NULL, cards_of("AsKsQs"), 1, 3, 0, NULL, *counts, NULL), BAD_ARGUMENT, "bin");
}

// The example of Billings, Papp, Schaeffer and Szafron.
static void the_papers_potential(void) {
    PrimehandPotential found;
    OK(primehand_potential(NULL, NULL, cards_of("AdQc"), cards_of("3h4cJh"), 3, &found));
    CHECK(fabs(found.strength - 0.58511) < 1e-5);
    CHECK(fabs(found.positive - 0.20832) < 1e-5 && fabs(found.negative - 0.27369) < 1e-5);
    FAILS(primehand_potential(NULL, NULL, cards_of("AdQc"), cards_of("3h4cAd"), 3, &found), REPEATED_CARD, "Ad");
}

static void the_1755_flops_are_all_22100(void) {
    enum { FLOPS = 1755 };
    static uint64_t indices[FLOPS], again[FLOPS], size, deals;
    static uint8_t flops[3 * FLOPS], counts[FLOPS];
    PrimehandIndexer *indexer;
    OK(primehand_indexer_new(NULL, (size_t[]){3}, 1, &indexer));
    OK(primehand_indexer_size(indexer, &size));
    for (size_t i = 0; i < FLOPS; i++) indices[i] = i;
    OK(primehand_indexer_cards(indexer, indices, FLOPS, NULL, flops, NULL));
    OK(primehand_indexer_index(indexer, flops, FLOPS, NULL, again, NULL));
    OK(primehand_indexer_multiplicity(indexer, indices, FLOPS, NULL, counts, NULL));
    for (size_t i = 0; i < FLOPS; i++) deals += counts[i];
    CHECK(size == FLOPS && deals == 22100 && memcmp(indices, again, sizeof again) == 0);

    indices[9] = FLOPS;
    FAILS(primehand_indexer_cards(indexer, indices, FLOPS, NULL, flops, &bad_row), BAD_ARGUMENT, "row 9");
    CHECK(bad_row == 9);
    primehand_indexer_free(indexer);
}

static void suits_and_order_do_not_change_a_number(void) {
    uint64_t indices[2];
    PrimehandIndexer *indexer;
    OK(primehand_indexer_new(NULL, (size_t[]){2, 3}, 2, &indexer));
    OK(primehand_indexer_index(indexer, cards_of("AdQc 3h4cJh QsAh Jd3d4s"), 2, NULL, indices, NULL));
    CHECK(indices[0] == 427529 && indices[1] == 427529);
    primehand_indexer_free(indexer);
    FAILS(primehand_indexer_new("short-deck", (size_t[]){30, 7}, 2, &indexer), BAD_COUNT, "36 cards");
    FAILS(primehand_indexer_new(NULL, NULL, 0, &indexer), BAD_COUNT, "not 0");
}

int main(void) {
    combos_have_their_numbers();
    ranges_turn_into_weights_and_back();
    a_river_weighs_every_combo();
    boards_give_equities_and_histograms();
    the_papers_potential();
    the_1755_flops_are_all_22100();
    suits_and_order_do_not_change_a_number();
    return 0;
}

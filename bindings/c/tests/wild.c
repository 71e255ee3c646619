// Wild cards: what is refused, and that the calls agree. tests/released has a program that uses each.

#include "check.h"

static void errors(const PrimehandWilds *jokers) {
    PrimehandWilds *deuces;
    uint16_t strength;
    uint8_t cards[7], five[5];
    size_t count;
    char words[PRIMEHAND_DESCRIPTION_SIZE];
    FAILS(primehand_wilds_new("twos", &deuces), BAD_ARGUMENT, "names no wild card");
    CHECK(deuces == NULL);
    FAILS(primehand_wilds_new(NULL, &deuces), NULL_POINTER, "list");
    OK(primehand_wilds_new("2", &deuces));

    const uint8_t joker[] = {51, 47, 43, 39, 52}, twice[] = {51, 47, 43, 52, 52};
    const uint8_t third[] = {52, 53, 43, 39, 52}, none[] = {51, 47, 43, 39, 54};
    FAILS(primehand_parse_cards("As Jk", cards, 7, &count), BAD_CARD, "primehand_wilds_new");
    FAILS(primehand_wild_evaluate(deuces, joker, 5, &strength), BAD_CARD, "include joker or bug");
    FAILS(primehand_wild_evaluate(jokers, twice, 5, &strength), REPEATED_CARD, "52 again");
    FAILS(primehand_wild_evaluate(jokers, third, 5, &strength), REPEATED_CARD, "third joker");
    FAILS(primehand_wild_best_five(jokers, none, 5, five, five), BAD_CARD, "card 5 is 54");
    FAILS(primehand_wild_evaluate(jokers, joker, 4, &strength), BAD_COUNT, "not 4");
    FAILS(primehand_wild_evaluate(NULL, joker, 5, &strength), NULL_POINTER, "wilds");
    FAILS(primehand_wild_describe(7476, words, sizeof words), BAD_ARGUMENT, "1 to 7475");

    PrimehandLayout razz = {.game = "razz", .players = 1, .hole_cards = 5}, nobody = {0};
    FAILS(primehand_wild_evaluate_many(jokers, &razz, 1, joker, NULL, &strength, NULL), BAD_ARGUMENT,
          "razz takes no wild cards");
    FAILS(primehand_wild_evaluate_many(jokers, &nobody, 1, joker, NULL, &strength, NULL), BAD_COUNT,
          "players");

    PrimehandTable table = {
        .size = sizeof table, .layout = {.players = 1, .hole_cards = 5}, .holes = joker};
    PrimehandOutcome outcome = {.size = sizeof outcome};
    FAILS(primehand_showdown(&table, NULL, &outcome, 1), BAD_CARD, "card 5 is 52");
    primehand_wilds_free(deuces);
    primehand_wilds_free(NULL);
}

// Each row is seven cards at a step of its own through the 54, as one hand and as two on a board.
static void many(const PrimehandWilds *jokers) {
    enum { ROWS = 54 * 7 };
    uint8_t hands[ROWS][7], holes[ROWS][2], boards[ROWS][5];
    uint16_t alone[ROWS], on_boards[ROWS], one;
    for (size_t row = 0; row < ROWS; row++) {
        for (size_t at = 0; at < 7; at++) hands[row][at] = (row + at * (1 + row / 54)) % 54;
        memcpy(holes[row], hands[row], 2);
        memcpy(boards[row], hands[row] + 2, 5);
    }
    PrimehandLayout whole = {.players = 1, .hole_cards = 7};
    PrimehandLayout parts = {.players = 1, .hole_cards = 2, .board_cards = 5};
    OK(primehand_wild_evaluate_many(jokers, &whole, ROWS, &hands[0][0], NULL, alone, NULL));
    OK(primehand_wild_evaluate_many(jokers, &parts, ROWS, &holes[0][0], &boards[0][0], on_boards, NULL));
    for (size_t row = 0; row < ROWS; row++) {
        OK(primehand_wild_evaluate(jokers, hands[row], 7, &one));
        CHECK(alone[row] == one && on_boards[row] == one);
    }
    size_t bad_row;
    hands[9][0] = hands[9][1];
    FAILS(primehand_wild_evaluate_many(jokers, &whole, ROWS, &hands[0][0], NULL, alone, &bad_row),
          REPEATED_CARD, "appears twice");
    CHECK(bad_row == 9);
}

int main(void) {
    PrimehandWilds *jokers;
    OK(primehand_wilds_new("joker", &jokers));
    errors(jokers);
    many(jokers);
    primehand_wilds_free(jokers);
    return 0;
}

// Made hands and draws. The expected values are model-labelled.

#include "check.h"
#include <ctype.h>

// The constant's name, in lower case and with other marks between the words, starts the library's.
static int is_spelled(const char *constant, const char *name) {
    for (; *constant; constant++, name++)
        if (!*name || (*constant != '_' && tolower(*constant) != *name)) return 0;
    return 1;
}

#define MADE(name) CHECK(is_spelled(#name, primehand_made_name(PRIMEHAND_MADE_##name)))
#define DRAW(name) CHECK(is_spelled(#name, primehand_draw_name(PRIMEHAND_DRAW_##name)))

static void each_constant_is_the_librarys(void) {
    MADE(BOARD_PLAYS), MADE(STRAIGHT_FLUSH), MADE(FOUR_OF_A_KIND), MADE(FULL_HOUSE), MADE(FLUSH), MADE(STRAIGHT);
    MADE(SET), MADE(TRIPS), MADE(TWO_PAIR), MADE(OVERPAIR), MADE(TOP_PAIR), MADE(POCKET_PAIR_BELOW_TOP);
    MADE(MIDDLE_PAIR), MADE(WEAK_PAIR), MADE(ACE_HIGH), MADE(NO_MADE_HAND);
    DRAW(FLUSH), DRAW(BACKDOOR_FLUSH), DRAW(OPEN_ENDED), DRAW(GUTSHOT), DRAW(OVERCARDS);
    CHECK(!primehand_made_name(16) && !primehand_draw_name(0) && !primehand_draw_name(3) && !primehand_draw_name(32));
}

static void rows_are_classified(void) {
    uint8_t made[3], draws[3];
    size_t bad_row;
    const char *boards = "Qh7h2c?? KcKd7s2c? 9c8d7s6h5c";
    OK(primehand_classify_many(NULL, NULL, cards_of("AhKh 7h2d 2h2d"), cards_of(boards), 3, 5, made, draws, NULL));
    CHECK(made[0] == PRIMEHAND_MADE_ACE_HIGH && draws[0] == (PRIMEHAND_DRAW_FLUSH | PRIMEHAND_DRAW_OVERCARDS));
    CHECK(made[1] == PRIMEHAND_MADE_MIDDLE_PAIR && made[2] == PRIMEHAND_MADE_BOARD_PLAYS && draws[2] == 0);
    OK(primehand_classify_many("short-deck", NULL, cards_of("Ah6d"), cards_of("7c8s9d"), 1, 3, made, draws, NULL));
    CHECK(made[0] == PRIMEHAND_MADE_STRAIGHT);
    OK(primehand_classify_many(NULL, NULL, NULL, NULL, 0, 3, NULL, NULL, NULL));

    FAILS(primehand_classify_many(NULL, NULL, cards_of("AhKh 7h2d 2h5c"), cards_of(boards), 3, 5, made, draws, &bad_row),
          REPEATED_CARD, "row 2");
    CHECK(bad_row == 2);
    FAILS(primehand_classify_many("razz", NULL, NULL, NULL, 0, 3, NULL, NULL, NULL), BAD_ARGUMENT, "razz has no classes");
}

int main(void) {
    each_constant_is_the_librarys();
    rows_are_classified();
    return 0;
}

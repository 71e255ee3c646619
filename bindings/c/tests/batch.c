// Batches. The arrays come from malloc, at their exact sizes, so that Valgrind sees any stray access.

#include "check.h"

enum { ROWS = 100 };

// Each row steps through the deck by a stride too short to meet a card twice.
static uint8_t *deal(size_t rows, size_t size) {
    uint8_t *cards = malloc(rows * size);
    for (size_t row = 0; row < rows; row++)
        for (size_t i = 0; i < size; i++) cards[row * size + i] = (row + i * (1 + row % 8)) % 52;
    return cards;
}

static void check_rows(const uint8_t *cards, size_t rows, size_t size, const uint16_t *strengths) {
    for (size_t row = 0; row < rows; row++) {
        uint16_t strength;
        OK(primehand_evaluate(cards + row * size, size, &strength));
        CHECK(strengths[row] == strength);
    }
}

static void every_length_agrees_with_single_hands(size_t size) {
    OK(primehand_evaluate_many(NULL, 0, size, NULL, NULL));
    for (size_t rows = 1; rows <= ROWS; rows++) {
        uint8_t *cards = deal(rows, size);
        uint16_t *strengths = malloc(rows * sizeof *strengths);
        size_t bad_row = SIZE_MAX;
        OK(primehand_evaluate_many(cards, rows, size, strengths, &bad_row));
        CHECK(bad_row == SIZE_MAX);
        check_rows(cards, rows, size, strengths);
        free(cards);
        free(strengths);
    }
}

static void the_first_bad_row_is_named(size_t size) {
    uint16_t strengths[ROWS];
    for (size_t row = 0; row < ROWS; row++) {
        uint8_t *cards = deal(ROWS, size);
        size_t bad_row = SIZE_MAX;
        char place[32];
        sprintf(place, "row %zu: ", row);
        if (row < ROWS - 1) cards[ROWS * size - 1] = 52; // A later fault must not be the one named.

        cards[row * size + 2] = (uint8_t)(52 + 2 * row);
        FAILS(primehand_evaluate_many(cards, ROWS, size, strengths, &bad_row), BAD_CARD, place);
        CHECK(bad_row == row);
        check_rows(cards, row, size, strengths);

        cards[row * size + 2] = cards[row * size];
        FAILS(primehand_evaluate_many(cards, ROWS, size, strengths, NULL), REPEATED_CARD, place);
        free(cards);
    }
}

static void bad_arrays_are_refused(void) {
    uint8_t *cards = deal(2, 7);
    uint16_t out[2];
    FAILS(primehand_evaluate_many(cards, 2, 4, out, NULL), BAD_COUNT, "not 4");
    FAILS(primehand_evaluate_many(NULL, 2, 7, out, NULL), NULL_POINTER, "`cards`");
    FAILS(primehand_evaluate_many(cards, 2, 7, NULL, NULL), NULL_POINTER, "`strengths`");
    FAILS(primehand_evaluate_many(cards, 2, 7, misaligned(), NULL), BAD_BUFFER, "`strengths`");
    FAILS(primehand_evaluate_many(cards, 2, 7, out, misaligned()), BAD_BUFFER, "`bad_row`");
    // Times seven, this wraps round to a few bytes.
    FAILS(primehand_evaluate_many(cards, SIZE_MAX / 7 + 1, 7, out, NULL), BAD_BUFFER, "that long");
    free(cards);
}

static void arrays_may_touch_but_not_overlap(void) {
    uint16_t memory[5];
    uint8_t *cards = memcpy(memory + 1, (uint8_t[6]){51, 47, 43, 39, 35, 0}, 6);
    FAILS(primehand_evaluate_many(cards, 1, 6, memory + 1, NULL), BAD_BUFFER, "overlaps `cards`");
    FAILS(primehand_evaluate_many(cards, 1, 6, memory + 3, NULL), BAD_BUFFER, "overlaps `cards`");
    OK(primehand_evaluate_many(cards, 1, 6, memory, NULL));
    OK(primehand_evaluate_many(cards, 1, 6, memory + 4, NULL));
    CHECK(memory[0] == 7462 && memory[4] == 7462);
}

static void player_one_wins_376_euler_deals(const char *path) {
    static uint8_t cards[10 * 1000];
    static uint16_t strengths[2 * 1000];
    static char text[1 << 16];
    size_t count, wins = 0;
    FILE *file = fopen(path, "rb");
    CHECK(file != NULL && fread(text, 1, sizeof text - 1, file) > 0 && fclose(file) == 0);
    OK(primehand_parse_cards(text, cards, sizeof cards, &count));
    OK(primehand_evaluate_many(cards, count / 5, 5, strengths, NULL));
    for (size_t hand = 0; hand < count / 5; hand += 2) wins += strengths[hand] > strengths[hand + 1];
    CHECK(wins == 376);
}

int main(int argc, char **argv) {
    CHECK(argc == 2);
    for (size_t size = 5; size <= 7; size++) {
        every_length_agrees_with_single_hands(size);
        the_first_bad_row_is_named(size);
    }
    bad_arrays_are_refused();
    arrays_may_touch_but_not_overlap();
    player_one_wins_376_euler_deals(argv[1]);
    return 0;
}

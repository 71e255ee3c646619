// A program written against the header beside it, and linked with today's library.

#include "primehand.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int failures;

#define EXPECT(condition) \
    ((condition) ? (void)0 : (void)(failures++, fprintf(stderr, "line %d: %s\n", __LINE__, #condition)))
#define GIVES(status, call) EXPECT((call) == PRIMEHAND_##status)

// 7s 7d Ad 9c 7h 4s 2d
static const uint8_t SEVEN[7] = {23, 21, 49, 28, 22, 11, 1};
enum { STRENGTH = 5387 };

static void text(void) {
    uint8_t cards[7];
    size_t count = 0;
    char names[21];
    EXPECT(strlen(primehand_version()) >= 5);
    GIVES(OK, primehand_parse_cards("7s 7d Ad 9c 7h 4s 2d", cards, 7, &count));
    EXPECT(count == 7 && memcmp(cards, SEVEN, 7) == 0);
    GIVES(OK, primehand_format_cards(SEVEN, 7, names, sizeof names));
    EXPECT(strcmp(names, "7s 7d Ad 9c 7h 4s 2d") == 0);
    GIVES(NO_ROOM, primehand_format_cards(SEVEN, 7, names, sizeof names - 1));
    GIVES(NO_ROOM, primehand_parse_cards("As As 10h", NULL, 0, &count));
    EXPECT(count == 3);
    GIVES(BAD_CARD, primehand_parse_cards("Zz", cards, 7, &count));
    EXPECT(strlen(primehand_message()) > 0);
}

static void hands(void) {
    uint16_t strength = 0;
    uint8_t best[5];
    GIVES(OK, primehand_evaluate(SEVEN, 7, &strength));
    EXPECT(strength == STRENGTH);
    GIVES(OK, primehand_best_five(SEVEN, 7, best));
    EXPECT(memcmp(best, (uint8_t[]){23, 21, 22, 49, 28}, 5) == 0);
    GIVES(BAD_COUNT, primehand_evaluate(SEVEN, 4, &strength));
    GIVES(NULL_POINTER, primehand_evaluate(NULL, 5, &strength));
    GIVES(REPEATED_CARD, primehand_evaluate((uint8_t[]){0, 1, 2, 3, 3}, 5, &strength));

    // The greatest strength of each category. A wider write would reach the second element.
    const uint16_t tops[] = {1277, 4137, 4995, 5853, 5863, 7140, 7296, 7452, 7461, 7462};
    PrimehandCategory category[2] = {99, 99};
    for (int number = PRIMEHAND_CATEGORY_HIGH_CARD; number <= PRIMEHAND_CATEGORY_ROYAL_FLUSH; number++) {
        GIVES(OK, primehand_category(tops[number], category));
        EXPECT(category[0] == number && category[1] == 99);
    }
    GIVES(BAD_ARGUMENT, primehand_category(7463, category));
    for (strength = 1; strength <= 7462; strength++) {
        char words[PRIMEHAND_DESCRIPTION_SIZE];
        GIVES(OK, primehand_describe(strength, words, sizeof words));
    }
}

static void batches(void) {
    uint8_t rows[] = {51, 47, 43, 39, 35, 23, 21, 49, 28, 22, 0, 1, 2, 3, 52};
    uint16_t strengths[5] = {0};
    size_t bad_row = 0;
    GIVES(BAD_CARD, primehand_evaluate_many(rows, 3, 5, strengths, &bad_row));
    EXPECT(bad_row == 2 && strengths[0] == 7462 && strengths[1] == STRENGTH);
    GIVES(OK, primehand_evaluate_many(SEVEN, 1, 7, strengths, NULL));
    EXPECT(strengths[0] == STRENGTH);
    GIVES(OK, primehand_evaluate_many(NULL, 0, 6, NULL, NULL));
    GIVES(BAD_BUFFER, primehand_evaluate_many((uint8_t *)strengths, 1, 5, strengths, NULL));
}

static PrimehandEquity results[10];

// On the heap and of just the released sizes, so that Valgrind sees any reach for a newer field.
static PrimehandStatus equity(const char *first, const char *second, PrimehandOptions options) {
    const char *players[] = {first, second};
    PrimehandOptions *given = malloc(sizeof options);
    PrimehandEquity *two = calloc(2, sizeof *two);
    if (given == NULL || two == NULL) abort();
    *given = options;
    given->size = sizeof options;
    PrimehandStatus status = primehand_equity(players, 2, given, two);
    memcpy(results, two, 2 * sizeof *two);
    free(given);
    free(two);
    return status;
}
#define EQUITY(first, second, ...) equity(first, second, (PrimehandOptions){.threads = 1, __VA_ARGS__})
#define TURN .board = "Qh 7h 2c 3d"

static void equities(void) {
    // A flush draw against a set: seven rivers win.
    GIVES(OK, EQUITY("AhKh", "QQ", TURN, .dead = "Qd", .method = PRIMEHAND_METHOD_EXACT));
    EXPECT(fabs(results[0].equity - 7.0 / 43) < 1e-9 && fabs(results[1].win - 36.0 / 43) < 1e-9);
    EXPECT(results[1].tie == 0 && results[1].std_error == 0 && results[1].trials == 0);

    GIVES(OK, EQUITY("AhKh", "QsQc", TURN, .method = PRIMEHAND_METHOD_TRIALS, .trials = 5000, .seed = 7));
    PrimehandEquity first = results[0];
    EXPECT(first.trials == 5000 && fabs(first.equity - 7.0 / 44) < 6 * first.std_error);
    GIVES(OK, EQUITY("AhKh", "QsQc", TURN, .method = PRIMEHAND_METHOD_TRIALS, .trials = 5000, .seed = 7));
    EXPECT(results[0].equity == first.equity);
    GIVES(OK, EQUITY("As?", "random", .method = PRIMEHAND_METHOD_PRECISION, .precision = 0.01));
    EXPECT(results[0].std_error > 0 && results[0].std_error <= 0.01);

    GIVES(OK, EQUITY("9s9d", "JsTs", .game = "short-deck", .rules = "trips-beat-straight",
                     .board = "9h 8c 7d Ac Kd", .method = PRIMEHAND_METHOD_AUTO));
    EXPECT(results[0].win == 1);
    GIVES(OK, EQUITY("AhKh", "AsKs", .board = "2c 3c 8d 9d Jc"));
    EXPECT(results[1].tie == 1 && results[1].equity == 0.5);
    GIVES(OK, primehand_equity((const char *[]){"AsAh", "AdAc"}, 2, NULL, results));
    EXPECT(fabs(results[0].equity - 0.5) < 1e-9);

    GIVES(BAD_RANGE, EQUITY("AA", "KK+,ZZ", TURN));
    GIVES(NO_DEAL, EQUITY("AsAh", "AA", .dead = "Ac"));
    GIVES(BAD_ARGUMENT, EQUITY("AA", "KK", .game = "snap"));
    const char *nine[9];
    for (int player = 0; player < 9; player++) nine[player] = "random";
    PrimehandOptions exact = {.size = sizeof exact, .method = PRIMEHAND_METHOD_EXACT};
    GIVES(TOO_SLOW, primehand_equity(nine, 9, &exact, results));
}

int main(void) {
    text();
    hands();
    batches();
    equities();
    return failures != 0;
}

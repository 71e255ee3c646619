// Equity and its options.

#include "check.h"
#include <math.h>

// Two players, and any options as designated initialisers.
#define EQUITY(first, second, ...)                            \
    primehand_equity((const char *[]){first, second}, 2,      \
                     &(PrimehandOptions){.size = sizeof(PrimehandOptions), __VA_ARGS__}, results)
#define EXACT .method = PRIMEHAND_METHOD_EXACT
#define TRIALS(count) .method = PRIMEHAND_METHOD_TRIALS, .trials = count
#define PRECISION(error) .method = PRIMEHAND_METHOD_PRECISION, .precision = error

static const char *const PAIR[] = {"AhKh", "QsQc"};
static PrimehandEquity results[10];

static void the_default_is_exact_holdem(void) {
    OK(primehand_equity(PAIR, 2, NULL, results));
    CHECK(fabs(results[0].equity - 0.462145) < 1e-6 && fabs(results[1].equity - 0.537855) < 1e-6);
    CHECK(results[0].tie > 0 && fabs(results[0].win + results[0].tie / 2 - results[0].equity) < 1e-12);
    CHECK(results[0].trials == 0 && results[0].std_error == 0);
}

static void board_dead_cards_game_and_rules_all_count(void) {
    OK(EQUITY("AsAh", "KsKh", .board = "2c 7d 9h Jc"));
    CHECK(fabs(results[1].equity - 2.0 / 44) < 1e-12);
    OK(EQUITY("AsAh", "KsKh", .board = "2c 7d 9h Jc", .dead = "Kc"));
    CHECK(fabs(results[1].equity - 1.0 / 43) < 1e-12);

    OK(EQUITY("9s8h", "KsKh", .board = "6c 7d Th Kc Ad", .game = "short-deck"));
    CHECK(results[0].win == 1);
    OK(EQUITY("9s8h", "KsKh", .board = "6c 7d Th Kc Ad", .game = "short-deck", .rules = "trips-beat-straight"));
    CHECK(results[1].win == 1);
    OK(EQUITY("As2hQdJd", "KsKhQcJh", .board = "3c 4d 8h Kc 9s", .game = "omaha-hilo"));
    CHECK(results[0].equity == 0.5 && results[0].tie == 1);
}

static void one_player_alone_plays_a_random_hand(void) {
    OK(EQUITY("AhKh", "random", .board = "2c 7d 9h"));
    double against_random = results[0].equity;
    results[0].equity = results[1].equity = -1;
    PrimehandOptions flop = {.size = sizeof flop, .board = "2c 7d 9h"};
    OK(primehand_equity(PAIR, 1, &flop, results));
    CHECK(results[0].equity == against_random && results[1].equity == -1);
}

static void a_seed_gives_one_result(void) {
    OK(EQUITY("AhKh", "QsQc", TRIALS(50000), .seed = 7, .threads = 1));
    PrimehandEquity first = results[0];
    CHECK(first.trials == 50000 && fabs(first.equity - 0.462145) < 5 * first.std_error);
    OK(EQUITY("AhKh", "QsQc", TRIALS(50000), .seed = 7, .threads = 3));
    CHECK(memcmp(&first, results, sizeof first) == 0);
    OK(EQUITY("AhKh", "QsQc", TRIALS(50000), .seed = 8));
    CHECK(results[0].equity != first.equity);
    OK(EQUITY("As?", "random", PRECISION(0.003)));
    CHECK(results[0].trials > 0 && results[0].std_error > 0 && results[0].std_error <= 0.003);
}

static void notes_replace_the_message(void) {
    OK(EQUITY("T9s+", "2s2h", TRIALS(1)));
    CHECK(strstr(primehand_message(), "player 1: ") != NULL);
    OK(EQUITY("T9s", "2s2h", TRIALS(1)));
    CHECK(strcmp(primehand_message(), "") == 0);
}

static void bad_queries_are_refused(void) {
    const char *six[] = {"random", "random", "random", "random", "random", "random"};
    PrimehandOptions exact = {.size = sizeof exact, EXACT};
    FAILS(primehand_equity(six, 6, &exact, results), TOO_SLOW, "sample it instead");
    FAILS(EQUITY("AsAh", "KK+,ZZ", EXACT), BAD_RANGE, "player 2");
    FAILS(EQUITY("AA", "KK", .game = "omaha"), BAD_RANGE, "two cards");
    FAILS(EQUITY("AsAh", "Xx?", EXACT), BAD_CARD, "player 2");
    FAILS(EQUITY("AsAh", "2s2h", .game = "short-deck"), BAD_CARD, "short deck");
    FAILS(EQUITY("AsAh", "AsKs", EXACT), REPEATED_CARD, "As appears twice");
    FAILS(EQUITY("AsAh", "AA", .dead = "Ac"), NO_DEAL, "blocked");
    FAILS(EQUITY("AsAh", "KsKh", .game = "omaha"), BAD_COUNT, "player 1 has 2 cards");
    FAILS(EQUITY("AA", "KK", .board = "2c 3c"), BAD_COUNT, "not 2");
    FAILS(EQUITY("AA", "KK", .board = "2c 3c 1c"), BAD_CARD, "the board: column 7");
    FAILS(EQUITY("AA", "KK", .dead = "2c 2c"), REPEATED_CARD, "the dead cards: column 4");
}

static void bad_options_are_refused(void) {
    FAILS(EQUITY("AA", "KK", .game = "snap"), BAD_ARGUMENT, "unknown game");
    FAILS(EQUITY("AA", "KK", .game = "\xff"), BAD_ARGUMENT, "`options.game` is not UTF-8");
    FAILS(EQUITY("AA", "KK", .rules = "trips-beat-straight"), BAD_ARGUMENT, "nothing in holdem");
    FAILS(EQUITY("AA", "KK", .method = 4), BAD_ARGUMENT, "`options.method` is 4");
    FAILS(EQUITY("AA", "KK", .trials = 9), BAD_ARGUMENT, "`options.trials` is set");
    FAILS(EQUITY("AA", "KK", TRIALS(9), .precision = 0.1), BAD_ARGUMENT, "`options.precision` is set");
    FAILS(EQUITY("AA", "KK", TRIALS(0)), BAD_ARGUMENT, "at least one trial");
    FAILS(EQUITY("AA", "KK", PRECISION(NAN)), BAD_ARGUMENT, "the precision is a fraction");

    PrimehandOptions options = {0};
    FAILS(primehand_equity(PAIR, 2, &options, results), BAD_ARGUMENT, "`options.size` is 0");
    options.size = sizeof options + 8;
    FAILS(primehand_equity(PAIR, 2, &options, results), BAD_ARGUMENT, "in this release");
}

static void bad_arrays_are_refused(void) {
    FAILS(primehand_equity(PAIR, 0, NULL, results), BAD_COUNT, "not 0");
    FAILS(primehand_equity(PAIR, 11, NULL, results), BAD_COUNT, "not 11");
    FAILS(primehand_equity(NULL, 2, NULL, results), NULL_POINTER, "`players`");
    FAILS(EQUITY("AA", NULL, EXACT), NULL_POINTER, "`players[1]`");
    FAILS(primehand_equity(PAIR, 2, NULL, NULL), NULL_POINTER, "`results`");
    FAILS(primehand_equity(misaligned(), 2, NULL, results), BAD_BUFFER, "`players`");
    FAILS(primehand_equity(PAIR, 2, misaligned(), results), BAD_BUFFER, "`options`");
    FAILS(primehand_equity(PAIR, 2, NULL, misaligned()), BAD_BUFFER, "`results`");
}

int main(void) {
    // Programs already compiled rely on these sizes.
    CHECK(sizeof(PrimehandEquity) == 40 && (sizeof(void *) != 8 || sizeof(PrimehandOptions) == 72));
    the_default_is_exact_holdem();
    board_dead_cards_game_and_rules_all_count();
    one_player_alone_plays_a_random_hand();
    a_seed_gives_one_result();
    notes_replace_the_message();
    bad_queries_are_refused();
    bad_options_are_refused();
    bad_arrays_are_refused();
    return 0;
}

// Equity, its options, and tables of all-ins.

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

static void omaha_players_may_be_patterns(void) {
    OK(EQUITY("AA", "JsTd9c8h", .game = "omaha", .board = "Jd 8c 4h 2s 6d"));
    CHECK(fabs(results[0].equity - 270.0 / 4603) < 1e-12);
    OK(EQUITY("AAKKQ", "JJTT$ds", .game = "omaha-hilo", .hole_cards = 5, TRIALS(100)));
    CHECK(results[0].trials == 100);
    FAILS(EQUITY("AAKKQ", "JJTT", .game = "omaha", .hole_cards = 4), BAD_RANGE, "too many cards");
}

static int record(double done, void *last) {
    CHECK(done >= *(double *)last && done <= 1);
    *(double *)last = done;
    return 0;
}

static int stop(double done, void *calls) {
    CHECK(done < 1);
    return ++*(int *)calls;
}

static void a_query_can_be_stopped(void) {
    int calls = 0;
    OK(EQUITY("AhKh", "QsQc", TRIALS(1000000000000), .progress = stop, .context = &calls));
    CHECK(calls == 1 && results[0].trials > 0 && results[0].trials < 1000000000);
    FAILS(EQUITY("As2s3s", "Kd4h5h", .game = "razz", EXACT, .progress = stop, .context = &calls), CANCELLED, "");
    CHECK(calls == 2);
}

static void all_ins_may_differ_in_size(void) {
    PrimehandLayout layout = {.players = 3, .hole_cards = 2, .board_cards = 4};
    double equities[2][3];
    size_t bad_row;
    const char *boards = "???? 2c7d9hJc";
    OK(primehand_equity_many(&layout, cards_of("AcAs KhKd ??  ?? AsAh KsKh"), cards_of(boards), 2, NULL, *equities, NULL));
    CHECK(fabs(equities[0][0] - (1388072 + 6538 / 2.0) / 1712304) < 1e-12 && equities[0][2] == 0);
    CHECK(equities[1][0] == 0 && fabs(equities[1][2] - 2.0 / 44) < 1e-12);

    FAILS(primehand_equity_many(&layout, cards_of("AcAs KhKd ??  ?? AsAh Ks2c"), cards_of(boards), 2, NULL, *equities, &bad_row),
          REPEATED_CARD, "row 1");
    CHECK(bad_row == 1);
    layout.boards = 2;
    FAILS(primehand_equity_many(&layout, NULL, NULL, 0, NULL, NULL, NULL), BAD_COUNT, "one board");
    FAILS(primehand_equity_many(NULL, NULL, NULL, 0, NULL, NULL, NULL), NULL_POINTER, "`layout`");
}

static void all_ins_can_be_watched_and_stopped(void) {
    PrimehandLayout layout = {.game = "omaha-hilo", .players = 2, .hole_cards = 4, .board_cards = 5};
    double done = 0, equities[2];
    PrimehandControl control = {.size = sizeof control, .threads = 1, .progress = record, .context = &done};
    OK(primehand_equity_many(&layout, cards_of("Ac4dKhKs As4h9c9d"), cards_of("2c3d7hKdQs"), 1, &control, equities, NULL));
    CHECK(equities[0] == 0.75 && equities[1] == 0.25 && done == 1);

    int calls = 0;
    layout = (PrimehandLayout){.game = "razz", .players = 2, .hole_cards = 3};
    control.progress = stop, control.context = &calls;
    FAILS(primehand_equity_many(&layout, cards_of("As2s3s Kd4h5h"), NULL, 1, &control, equities, NULL), CANCELLED, "");
    control.size = 0;
    FAILS(primehand_equity_many(&layout, NULL, NULL, 0, &control, NULL, NULL), BAD_ARGUMENT, "`control.size` is 0");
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
    FAILS(EQUITY("AA", "KK", .game = "badugi"), BAD_RANGE, "two cards");
    FAILS(EQUITY("AsAh", "Xx?", EXACT), BAD_CARD, "player 2");
    FAILS(EQUITY("AsAh", "2s2h", .game = "short-deck"), BAD_CARD, "short deck");
    FAILS(EQUITY("AsAh", "AsKs", EXACT), REPEATED_CARD, "As appears twice");
    FAILS(EQUITY("AsAh", "AA", .dead = "Ac"), NO_DEAL, "blocked");
    FAILS(EQUITY("As?", "Ks?", .game = "omaha"), BAD_COUNT, "player 1 has 2 cards");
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
    CHECK(sizeof(PrimehandEquity) == 40 && (sizeof(void *) != 8 || sizeof(PrimehandOptions) == 96));
    the_default_is_exact_holdem();
    board_dead_cards_game_and_rules_all_count();
    one_player_alone_plays_a_random_hand();
    a_seed_gives_one_result();
    omaha_players_may_be_patterns();
    a_query_can_be_stopped();
    all_ins_may_differ_in_size();
    all_ins_can_be_watched_and_stopped();
    notes_replace_the_message();
    bad_queries_are_refused();
    bad_options_are_refused();
    bad_arrays_are_refused();
    return 0;
}

// Races the checked calls from C against Rust's unchecked batch::eval7, on the same hands.
// The contestants take turns and each one's best time counts, as a machine's speed drifts.

#define _POSIX_C_SOURCE 199309L

#include <primehand.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { ROWS = 1000000, ROUNDS = 100, CONTESTANTS = 3 };

// From reference/lib.rs.
typedef struct Reference Reference;
Reference *reference_new(size_t rows);
uint8_t reference_card(const Reference *reference, size_t place);
void reference_run(Reference *reference);
uint16_t reference_strength(const Reference *reference, size_t row);

static Reference *reference;
static uint8_t cards[7 * ROWS];
static uint16_t batched[ROWS], single[ROWS];

static void rust_batch(void) { reference_run(reference); }

static void c_batch(void) { primehand_evaluate_many(cards, ROWS, 7, batched, NULL); }

static void c_single(void) {
    for (size_t row = 0; row < ROWS; row++) primehand_evaluate(cards + 7 * row, 7, single + row);
}

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e9 * (double)now.tv_sec + (double)now.tv_nsec;
}

int main(int argc, char **argv) {
    struct {
        const char *name;
        void (*run)(void);
        double best;
    } contestants[CONTESTANTS] = {
        {"Rust batch::eval7, unchecked", rust_batch, 0},
        {"C primehand_evaluate_many", c_batch, 0},
        {"C primehand_evaluate, in a loop", c_single, 0},
    };
    int check_only = argc == 2 && strcmp(argv[1], "--check") == 0;
    if (argc > 1 && !check_only) {
        fprintf(stderr, "usage: %s [--check]\n", argv[0]);
        return 2;
    }

    reference = reference_new(ROWS);
    for (size_t place = 0; place < sizeof cards; place++) cards[place] = reference_card(reference, place);

    for (int round = 0; round < (check_only ? 1 : ROUNDS); round++) {
        for (int i = 0; i < CONTESTANTS; i++) {
            double start = nanoseconds();
            contestants[i].run();
            double time = (nanoseconds() - start) / ROWS;
            if (round == 0 || time < contestants[i].best) contestants[i].best = time;
        }
    }

    for (size_t row = 0; row < ROWS; row++) {
        if (batched[row] != reference_strength(reference, row) || single[row] != batched[row]) {
            fprintf(stderr, "C and Rust disagree on row %zu. %s\n", row, primehand_message());
            return 1;
        }
    }
    printf("C and Rust agree on %d random seven-card hands\n", ROWS);
    for (int i = 0; i < CONTESTANTS && !check_only; i++) {
        double best = contestants[i].best;
        printf("%-32s %6.2f ns a hand %6.2fx\n", contestants[i].name, best, best / contestants[0].best);
    }
    return 0;
}

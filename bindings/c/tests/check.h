// Assertions that end the program, whatever NDEBUG says.

#ifndef CHECK_H
#define CHECK_H

#include <primehand.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check((condition), #condition, __FILE__, __LINE__)
#define OK(call) CHECK((call) == PRIMEHAND_OK)
// The call fails with PRIMEHAND_<status>, and its message holds these words.
#define FAILS(call, status, words) \
    CHECK((call) == PRIMEHAND_##status && strstr(primehand_message(), words) != NULL)

static inline void check(int holds, const char *condition, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: %s\nlast message: %s\n", file, line, condition, primehand_message());
        exit(1);
    }
}

// Cards from text of two letters each, with ? for a missing one. They last for the next seven calls.
static inline const uint8_t *cards_of(const char *text) {
    static uint8_t rooms[8][64];
    static size_t calls;
    uint8_t *room = rooms[calls++ % 8], *next = room;
    for (size_t count; *text; text++) {
        if (*text == '?') {
            *next++ = PRIMEHAND_MISSING;
        } else if (*text != ' ') {
            OK(primehand_parse_cards((const char[]){text[0], text[1], 0}, next++, 1, &count));
            text++;
        }
    }
    return room;
}

// An address that suits no type wider than a byte, with room after it.
static inline void *misaligned(void) {
    static uint64_t room[32];
    return (char *)room + 1;
}

#endif

// Ends the program with the library's message if a call fails.

#include <primehand.h>
#include <stdio.h>
#include <stdlib.h>

static void must(PrimehandStatus status) {
    if (status != PRIMEHAND_OK) {
        fprintf(stderr, "error: %s\n", primehand_message());
        exit(1);
    }
}

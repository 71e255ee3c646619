// Prints player 1's wins in the Euler file on standard input.

#include <inttypes.h>
#include <stdio.h>

int64_t player1_wins(const uint8_t *file, size_t len);

int main(void) {
    static uint8_t file[1 << 16];
    size_t len = fread(file, 1, sizeof file, stdin);
    printf("%" PRId64 "\n", feof(stdin) ? player1_wins(file, len) : -1);
    return 0;
}

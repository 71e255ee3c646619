// Names a hand, then works out its equity against a range. This is both C99 and C++.

#include "must.h"
#include <string.h>

int main(void) {
    uint8_t cards[7], best[5];
    size_t count;
    uint16_t strength;
    char words[PRIMEHAND_DESCRIPTION_SIZE], names[3 * 5];

    must(primehand_parse_cards("Ah Kh Qh 7h 2c 7s 3h", cards, 7, &count));
    must(primehand_evaluate(cards, count, &strength));
    must(primehand_describe(strength, words, sizeof words));
    must(primehand_best_five(cards, count, best));
    must(primehand_format_cards(best, 5, names, sizeof names));
    printf("%s: %s\n", names, words);

    const char *players[] = {"AhKh", "QQ+"};
    PrimehandEquity results[2];
    PrimehandOptions options;
    memset(&options, 0, sizeof options);
    options.size = sizeof options;
    options.board = "Qh 7h 2c";

    must(primehand_equity(players, 2, &options, results));
    printf("on the flop, against QQ+: %.2f%%\n", 100 * results[0].equity);
    return 0;
}

// Prints a royal flush's class. It calls one evaluator, CLASS_OF, and so should link only its tables.

#include <stdint.h>
#include <stdio.h>

uint16_t CLASS_OF(const uint8_t *indices);

int main(void) {
    const uint8_t cards[7] = {51, 47, 43, 39, 35, 0, 5};
    printf("%d\n", CLASS_OF(cards));
    return 0;
}

#include "games/machiavelli/setup/provinces.h"

#define FOUR(first)                                                                                \
    (Provinces)1 << (first), (Provinces)2 << (first), (Provinces)4 << (first),                     \
        (Provinces)8 << (first)
#define SIXTEEN(first) FOUR(first), FOUR((first) + 4), FOUR((first) + 8), FOUR((first) + 12)

const Provinces mach_province_bits[2 * MAX_PROVINCES] = {
    SIXTEEN(0),  SIXTEEN(16), SIXTEEN(32), SIXTEEN(48),
    SIXTEEN(64), SIXTEEN(80), SIXTEEN(96), SIXTEEN(112),
};

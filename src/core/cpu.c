/* The games and bots are compiled once for any CPU and, on x86-64, once more with AVX2 and BMI2.
 * Each build has its own copy of the registry; this file picks one. */
#include <stdlib.h>
#include <string.h>

#include "core/game.h"

extern const Games registry_portable;

#ifdef HAS_V3_PATH
extern const Games registry_v3;

static bool takes_v3_path(void) {
    const char *forced = getenv("BALANZA_CPU");
    if (forced && strcmp(forced, "portable") == 0) return false;
    /* Zen 1 and 2 have pdep, but in microcode that is slower than a loop. */
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma") &&
           !__builtin_cpu_is("amdfam17h");
}
#endif

Games games_registered(void) {
#ifdef HAS_V3_PATH
    if (takes_v3_path()) return registry_v3;
#endif
    return registry_portable;
}

const char *games_cpu_path(void) {
    return games_registered().items == registry_portable.items ? "portable" : "x86-64-v3";
}

/* The games and bots are compiled once for any CPU and, on x86-64, once more with AVX2 and BMI2.
 * Each build has its own copy of the registry; this file picks one. */
#include <stdlib.h>
#include <string.h>

#include "core/game.h"

extern const Games registry_portable;

#ifdef HAS_V3_PATH
#include <cpuid.h>

extern const Games registry_v3;

/* Every feature that -march=x86-64-v3 may use. One that is missing need not crash: without LZCNT,
 * its instruction runs as another. The compiler's own test also knows if the system allows AVX. */
static bool has_whole_v3_level(void) {
    const unsigned basic = bit_SSE3 | bit_SSSE3 | bit_SSE4_1 | bit_SSE4_2 | bit_POPCNT |
                           bit_CMPXCHG16B | bit_MOVBE | bit_FMA | bit_F16C | bit_XSAVE;
    const unsigned extended = bit_LAHF_LM | bit_LZCNT;
    unsigned a, b, c, d;
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __get_cpuid(1, &a, &b, &c, &d) &&
           (c & basic) == basic && __get_cpuid(0x80000001, &a, &b, &c, &d) &&
           (c & extended) == extended;
}

static bool takes_v3_path(void) {
    const char *forced = getenv("BALANZA_CPU");
    if (forced && strcmp(forced, "portable") == 0) return false;
    /* Zen 1 and 2 have pdep, but in microcode that is slower than a loop. */
    return has_whole_v3_level() && !__builtin_cpu_is("amdfam17h");
}
#endif

/* Asking the CPU is slow in a virtual machine, so each thread remembers the answer. */
Games games_registered(void) {
    static _Thread_local const Games *chosen;
#ifdef HAS_V3_PATH
    if (!chosen && takes_v3_path()) chosen = &registry_v3;
#endif
    if (!chosen) chosen = &registry_portable;
    return *chosen;
}

const char *games_cpu_path(void) {
    return games_registered().items == registry_portable.items ? "portable" : "x86-64-v3";
}

/* odds.h for a whole table at once. A row holds a chance or a weight for each seat, and is worked
 * on one *part* at a time: as many seats as a vector holds. A chance in a row is under SURE. */
#pragma once

#include "bots/mafia/odds.h"
#include "core/lanes.h"

typedef union Row {
    int16_t at[MAFIA_SEATS];
    Lanes parts[MAFIA_SEATS / LANES];
} Row;

/* Runs its body with `part` as each of the parts that the seats of a board fill. There is
 * always a first, which saves a test. */
// NOLINTBEGIN(bugprone-macro-parentheses)
#define FOR_EACH_PART(part, board) FOR_PARTS (part, (board)->parts)
#define FOR_PARTS(part, count)                                                                     \
    _Pragma("GCC unroll 1") for (int part = 0, part##_end = (count);                               \
                                 !(part) || (part) < part##_end; (part)++)
// NOLINTEND(bugprone-macro-parentheses)

static inline Lanes row_clamp(Lanes lanes, int least, int most) {
    return lanes_min(lanes_max(lanes, lanes_of(least)), lanes_of(most));
}

/* Weights of up to 4,000 either way, times a share of under 800%. */
static inline Lanes row_share(Lanes weights, int share) {
    return lanes_times(weights * 8, lanes_of(share * (SURE / 8) / CERTAIN));
}

/* The weight of reads: of sums of signals, which a liar's lie `shift` above an honest player's. */
static inline Lanes row_of_reads(const int16_t *reads, int part, int shift) {
    Lanes sums;
    memcpy(&sums, reads + part * LANES, sizeof sums);
    return row_clamp(
        lanes_times(sums, lanes_of(odds_clamp(100 * shift * (SURE / READ_UNIT) / READ_UNIT, 0,
                                              NEARLY_SURE))),
        -HEAVIEST, HEAVIEST);
}

/* Hunches, as weights. At a `noise` of 100% they multiply or divide odds by up to 64. They are
 * drawn for 16 or 32 seats, so that they are the same at any width of vector. */
static inline void row_of_hunches(Row *hunches, Rng *rng, int seat_count, int noise) {
    enum { LOG_OF_64 = 416 };
    for (int part = 0; part < (seat_count > 16 ? 32 : 16) / LANES; part++)
        hunches->parts[part] = noise ? lanes_times(lanes_noise(rng) * 256 + 128,
                                                   lanes_of(odds_share(LOG_OF_64, noise)))
                                     : lanes_of(0);
}

/* The chances of weights of 0 or less: e to a 32nd of the weight, squared five times. */
static inline Lanes row_exp(Lanes weights) {
    Lanes lack = lanes_min(-weights, lanes_of(1200)), small = lack * 10 + (lack >> 2);
    Lanes power = NEARLY_SURE - small + lanes_times(small, small >> 1);
#pragma GCC unroll 5
    for (int i = 0; i < 5; i++) power = lanes_times(power, power);
    return power;
}

/* The weights of chances. Each is doubled until it is over a half, where a parabola will do. */
static inline Lanes row_log(Lanes chances) {
    Lanes scaled = lanes_max(chances, lanes_of(1)), weights = {0};
#pragma GCC unroll 4
    for (int doublings = 8; doublings; doublings /= 2) {
        Lanes is_small = scaled < lanes_of(SURE >> doublings);
        scaled = lanes_max(scaled, (scaled & is_small) << doublings);
        weights -= is_small & lanes_of((6931 * doublings + 50) / 100);
    }
    Lanes lack = NEARLY_SURE - scaled;
    return weights - lanes_times(lack, 90 + lanes_times(lack, lanes_of(97)));
}

static inline Lanes row_odds(Lanes chances) {
    return row_log(chances) - row_log(NEARLY_SURE - chances);
}

/* row_log() of the chances that have these odds. */
static inline Lanes row_log_chance(Lanes odds) {
    Lanes lesser = row_exp(lanes_min(odds, -odds));
    return lanes_min(odds, lanes_of(0)) -
           lanes_times(lesser, 97 - lanes_times(lesser, lanes_of(28)));
}

static inline Lanes row_chance(Lanes odds) {
    Lanes lesser = row_exp(row_log_chance(lanes_min(odds, -odds)));
    return lanes_select(odds < 0, lesser, NEARLY_SURE - lesser);
}

/* Chances times any number of SURE, up to 16 of it, and stopping at certainty. */
static inline Lanes row_scale(Lanes chances, int factor) {
    if (factor < SURE) return lanes_times(chances, lanes_of(factor));
    Lanes sixteenths = lanes_times(chances, lanes_of(odds_clamp(factor / 16, 0, NEARLY_SURE)));
    return lanes_min(sixteenths, lanes_of(NEARLY_SURE / 16)) * 16;
}

/* One over a sum of 1 to 64 times SURE, or a little less, which is given as its 64ths and the rest.
 * The sum is doubled until it lacks under a half of 64, and 1 / (1 - x) is (1 + x)(1 + x^2)(1 +
 * x^4) and so on. The answer errs downwards, so that no chance times it comes to SURE. */
static inline Lanes row_inverse(Lanes high, Lanes low) {
    Lanes scaled = high + (low >> 6), factor = lanes_of(1);
#pragma GCC unroll 3
    for (int doublings = 4; doublings; doublings /= 2) {
        Lanes is_small = scaled < lanes_of(SURE >> doublings);
        scaled = lanes_max(scaled, (scaled & is_small) << doublings);
        factor = lanes_max(factor, (factor & is_small) << doublings);
    }
    Lanes lack = NEARLY_SURE - scaled - ((low & 63) * factor >> 6), half = factor << 8;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        half += lanes_times(half, lack);
        lack = lanes_times(lack, lack);
    }
    return lanes_min(half - 2, lanes_of(EVEN - 1)) * 2;
}

/* Turns the weights of these seats into chances that add up to one, and zeroes the others. Returns
 * the weight of all together. */
static inline int row_normalise(Row *row, Seats seats, int parts) {
    Lanes highest = lanes_of(INT16_MIN);
    int total = 0;
    FOR_PARTS (part, parts)
        highest =
            lanes_max(highest, lanes_select(lanes_among(seats, part), row->parts[part], highest));
    int top = lanes_highest(highest);
    FOR_PARTS (part, parts) {
        Lanes among = lanes_among(seats, part);
        row->parts[part] = row_exp((row->parts[part] - (int16_t)top) & among) & among;
        total += lanes_total(row->parts[part]);
    }
    Lanes inverse = lanes_of(SURE * NEARLY_SURE / odds_clamp(total, SURE, INT32_MAX));
    FOR_PARTS (part, parts) row->parts[part] = lanes_times(row->parts[part], inverse);
    return top + odds_log(total);
}

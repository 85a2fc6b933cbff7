/* Turns the board's evidence into beliefs: for each seat, a chance of each role.
 *
 * A seat's row of evidence says how well each role explains what is known of it. The rows must also
 * fit the list, which has so many of each slot. So every slot has a scale, and the scales are
 * raised and lowered until each slot is expected to hold exactly one player (Sinkhorn's method).
 * That is what makes two claims of one slot suspect each other, and clears everyone else.
 *
 * A clue concerns two seats, and passes a weight to each that depends on the belief in the other.
 * Each is worked out from that belief without the clue's own part in it (belief propagation), or a
 * report would come to vouch for itself. */
#include "bots/mafia/board.h"

#include <string.h>

enum {
    FIRST_SCALE = 1 << 18,
    LEAST_SCALE = 1 << 6,
    GREATEST_SCALE = 1 << 25,
    MOST_FITTINGS = 10,
    PLAIN_FITTINGS = 3,
    CLUE_ROUNDS = 2
};
/* A slot is filled when it is this near to one player. A role with no slot left keeps this scale.
 */
enum { NEAR_ENOUGH = SURE / 24, STRAY_SCALE = FIRST_SCALE >> 9 };

int mafia_chance(const Board *board, int seat, Columns roles) {
    int chance = 0;
    if (bits_has(board->settled, seat))
        return mafia_columns(board->survey, bit(board->known[seat])) & roles ? SURE : 0;
    FOR_EACH_BIT (column, roles) chance += board->beliefs[seat][column];
    return chance;
}

int mafia_headcount(const Board *board, Columns roles) {
    int count = 0;
    FOR_EACH_BIT (seat, roles ? board->table->alive : 0)
        count += mafia_chance(board, (int)seat, roles);
    return count;
}

/* Slots that hold the same roles, fitted as one. */
typedef struct Kind {
    Columns roles;
    Seats slots;
    uint32_t scale, total_weight;
} Kind;

typedef struct Fitting {
    Board *board;
    Seats open;
    int width, kind_count;
    Kind kinds[MAFIA_SEATS];
    uint32_t weights[MAFIA_ROLES];
    uint32_t rows[MAFIA_SEATS][MAFIA_ROLES + 1]; /* the evidence, as factors */
} Fitting;

static void group_slots(Fitting *fitting) {
    const Board *board = fitting->board;
    fitting->kind_count = 0;
    for (int column = 0; column < fitting->width; column++)
        fitting->weights[column] = board->survey->setup->weights[board->survey->roles[column]];
    for (int slot = 0; slot < board->slot_count; slot++) {
        Columns roles = board->slots[slot] & ~board->taken ? board->slots[slot] & ~board->taken
                                                           : board->slots[slot];
        Kind *kind = fitting->kinds;
        while (kind < fitting->kinds + fitting->kind_count && kind->roles != roles) kind++;
        if (kind == fitting->kinds + fitting->kind_count) {
            fitting->kinds[fitting->kind_count++] =
                (Kind){roles, 0, board->slot_scales[slot] ? board->slot_scales[slot] : FIRST_SCALE};
            FOR_EACH_BIT (column, roles) kind->total_weight += fitting->weights[column];
        }
        kind->slots |= seat_bit(slot);
    }
}

static void fill_rows(Fitting *fitting) {
    const Board *board = fitting->board;
    const Survey *survey = board->survey;
    const MafiaTable *table = board->table;
    int16_t weights[MAFIA_SEATS][MAFIA_ROLES + 1];
    int leans[MAFIA_SEATS];
    int read_weight = odds_share(100 * board->read_shift, survey->town->read_weight);
    FOR_EACH_BIT (seat, fitting->open) {
        memcpy(weights[seat], board->evidence[seat], sizeof weights[seat]);
        leans[seat] =
            board->lean[seat] + (read_weight ? (int)((int64_t)table->reads[seat] * read_weight /
                                                     ((int64_t)READ_UNIT * READ_UNIT))
                                             : 0);
    }
    for (const Clue *clue = board->clues; clue < board->clues + board->clue_count; clue++) {
        if (bits_has(fitting->open, clue->speaker)) leans[clue->speaker] -= clue->to_speaker;
        if (!bits_has(fitting->open, clue->target)) continue;
        FOR_EACH_BIT (column, clue->roles)
            weights[clue->target][column] = (int16_t)odds_clamp(
                weights[clue->target][column] + clue->to_target, -8 * HEAVIEST, 8 * HEAVIEST);
    }
    FOR_EACH_BIT (seat, fitting->open) {
        int sums[MAFIA_ROLES], best = INT32_MIN;
        for (int column = 0; column < fitting->width; column++) {
            sums[column] =
                weights[seat][column] + (bits_has(survey->liars, column) ? leans[seat] : 0);
            best = sums[column] > best ? sums[column] : best;
        }
        for (int column = 0; column < fitting->width; column++)
            fitting->rows[seat][column] = (uint32_t)odds_exp(sums[column] - best);
    }
}

/* Sets the beliefs from these scales, and adds them up by column. */
static void believe(Fitting *fitting, const uint32_t *scales, uint32_t *counts) {
    int width = fitting->width;
    memset(counts, 0, sizeof *counts * (size_t)width);
    FOR_EACH_BIT (seat, fitting->open) {
        const uint32_t *row = fitting->rows[seat];
        int32_t *beliefs = fitting->board->beliefs[seat];
        uint64_t total = 1;
        for (int column = 0; column < width; column++)
            total += (uint64_t)row[column] * scales[column];
        uint64_t inverse = (UINT64_C(1) << 62) / total;
        for (int column = 0; column < width; column++) {
            beliefs[column] = (int32_t)((uint64_t)row[column] * scales[column] * inverse >> 46);
            counts[column] += (uint32_t)beliefs[column];
        }
    }
}

/* Once the plain steps have proved too slow, each is taken twice over. */
static uint32_t rescaled(uint32_t scale, uint64_t wanted, uint64_t found, int round,
                         uint32_t greatest) {
    uint64_t ratio = wanted * SURE / (found + 1);
    ratio = ratio > 8 * (uint64_t)SURE ? 8 * (uint64_t)SURE : ratio < SURE / 8 ? SURE / 8 : ratio;
    uint64_t next = scale * (round < PLAIN_FITTINGS ? ratio : ratio * ratio / SURE) / SURE;
    return (uint32_t)(next < LEAST_SCALE ? LEAST_SCALE : next > greatest ? greatest : next);
}

/* One round. True if the beliefs that it leaves fit the list. */
static bool fit_once(Fitting *fitting, int round) {
    Board *board = fitting->board;
    uint32_t offered[MAFIA_ROLES], scales[MAFIA_ROLES], counts[MAFIA_ROLES],
        per_weight[MAFIA_SEATS];
    uint64_t demand[MAFIA_ROLES];
    bool fits = true;
    for (int column = 0; column < fitting->width; column++) offered[column] = 0;
    for (int i = 0; i < fitting->kind_count; i++) {
        per_weight[i] = fitting->kinds[i].scale / fitting->kinds[i].total_weight + 1;
        FOR_EACH_BIT (column, fitting->kinds[i].roles)
            offered[column] += per_weight[i] * fitting->weights[column];
    }
    for (int column = 0; column < fitting->width; column++)
        scales[column] =
            offered[column]
                ? (uint32_t)((uint64_t)offered[column] * board->unique_scales[column] / SURE) + 1
            : board->survey->disguisers || board->survey->possible & EFFECT(CONVERT) ? STRAY_SCALE
                                                                                     : 1;
    believe(fitting, scales, counts);
    for (int column = 0; column < fitting->width; column++) {
        demand[column] =
            offered[column]
                ? ((uint64_t)counts[column] * fitting->weights[column] << 24) / offered[column]
                : 0;
        if (!bits_has(board->survey->unique & board->drawn, column) ||
            (counts[column] <= SURE + NEAR_ENOUGH && board->unique_scales[column] == SURE))
            continue;
        board->unique_scales[column] =
            rescaled(board->unique_scales[column], SURE, counts[column], round, SURE);
        fits &= counts[column] <= SURE + NEAR_ENOUGH;
    }
    for (int i = 0; i < fitting->kind_count; i++) {
        Kind *kind = &fitting->kinds[i];
        uint64_t found = 0, wanted = (uint64_t)bits_count(kind->slots) * SURE;
        FOR_EACH_BIT (column, kind->roles) found += demand[column] * per_weight[i] >> 24;
        fits &= found + NEAR_ENOUGH >= wanted && found <= wanted + NEAR_ENOUGH;
        kind->scale = rescaled(kind->scale, wanted, found, round, GREATEST_SCALE);
    }
    return fits;
}

static void fit(Fitting *fitting) {
    fill_rows(fitting);
    for (int round = 0; round < MOST_FITTINGS && !fit_once(fitting, round);) round++;
}

/* How likely an honest speaker was to give the report, if this clue's target is one of its roles
 * and if not, given the beliefs in the report's other targets. */
static void honest_chances(const Clue *clue, int *inside, int *outside) {
    int none = SURE, one = 0;
    for (const Clue *other = clue - clue->rank; other < clue - clue->rank + clue->size; other++) {
        if (other == clue) continue;
        one = odds_mix(other->chance, none, one);
        none = odds_times(none, SURE - other->chance);
    }
    *inside = clue->kind == CLUE_EXACTLY_ONE       ? none
              : clue->kind == CLUE_BOTH_OR_NEITHER ? one
                                                   : SURE;
    *outside = clue->kind == CLUE_ALONE          ? 0
               : clue->kind == CLUE_EXACTLY_ONE  ? one
               : clue->kind == CLUE_AT_LEAST_ONE ? SURE - none
                                                 : none;
    *inside = odds_mix(*inside, SURE, clue->slip);
    *outside = odds_mix(*outside, SURE, clue->slip);
}

static int chance_without(const Board *board, int seat, Columns roles, int own_part) {
    int chance = mafia_chance(board, seat, roles);
    return bits_has(board->settled, seat) || !own_part ? chance
                                                       : odds_chance(odds_of(chance) - own_part);
}

static void pass_weights(const Board *board, Clue *clue) {
    const Survey *survey = board->survey;
    int honest =
            chance_without(board, clue->speaker, survey->all & ~survey->liars, clue->to_speaker),
        inside, outside;
    if (clue->in_a_will && survey->possible & EFFECT(FORGE))
        honest = odds_share(honest, CERTAIN - survey->town->forgery);
    honest_chances(clue, &inside, &outside);
    int fits = odds_mix(clue->chance, inside, outside);
    /* A liar says what seemed likely when it spoke, and seldom what was already disproved. */
    if (!clue->lie_inside) clue->lie_inside = clue->lie_outside = fits > SURE / 8 ? fits : SURE / 8;
    int weight = odds_ratio((uint64_t)odds_mix(honest, inside, clue->lie_inside),
                            (uint64_t)odds_mix(honest, outside, clue->lie_outside));
    clue->to_target = (int16_t)odds_share(weight, survey->town->trust);
    clue->to_speaker =
        (int16_t)(clue->rank ? 0
                             : odds_ratio((uint64_t)fits,
                                          (uint64_t)odds_mix(clue->chance, clue->lie_inside,
                                                             clue->lie_outside)));
}

/* True if any weight moved enough to matter. */
static bool weigh_clues(Board *board) {
    enum { SLIGHT = 20 };
    Clue *end = board->clues + board->clue_count;
    bool moved = false;
    for (Clue *clue = board->clues; clue < end; clue++)
        clue->chance = chance_without(board, clue->target, clue->roles, clue->to_target);
    for (Clue *clue = board->clues; clue < end; clue++) {
        int to_target = clue->to_target, to_speaker = clue->to_speaker;
        if (bits_has(board->settled, clue->target) && bits_has(board->settled, clue->speaker))
            continue;
        pass_weights(board, clue);
        moved |= (unsigned)(clue->to_target - to_target + SLIGHT) > 2 * SLIGHT ||
                 (unsigned)(clue->to_speaker - to_speaker + SLIGHT) > 2 * SLIGHT;
    }
    return moved;
}

/* The hostiles thought to live, in SURE. The game goes on, so of the hidden dead neither so few
 * were hostile that Town has lost, nor so many that it has won. */
static int living_hostiles(const Board *board, int unconditioned) {
    const Survey *survey = board->survey;
    const MafiaTable *table = board->table;
    int chances[MAFIA_SEATS + 1] = {SURE}, hidden = 0, total = unconditioned,
                              living = bits_count(table->alive);
    int64_t mass = 0, sum = 0;
    FOR_EACH_BIT (seat, table->everyone & ~table->alive & ~board->settled) {
        int chance = mafia_chance(board, (int)seat, survey->hostile);
        total += chance;
        for (int dead = ++hidden; dead >= 0; dead--)
            chances[dead] = odds_mix(chance, dead ? chances[dead - 1] : 0, chances[dead]);
    }
    bool ends_at_parity = survey->setup->options.mafia_win == MAFIA_WIN_PARITY &&
                          !(survey->all & ~survey->townsfolk & ~survey->carriers);
    for (int dead = 0; hidden && dead <= hidden; dead++) {
        int left = total - dead * SURE;
        if (left < EVEN || (ends_at_parity && 2 * left + EVEN >= living * SURE)) continue;
        mass += chances[dead];
        sum += (int64_t)chances[dead] * left;
    }
    return odds_clamp(mass ? (int)(sum / mass) : unconditioned, SURE, (living - 1) * SURE);
}

/* Converts keep the claims that they made when they were honest, so they hide among the trusted. */
static int converts_at_large(const Board *board) {
    const Survey *survey = board->survey;
    if (!(survey->possible & EFFECT(CONVERT)) || !mafia_headcount(board, survey->converters))
        return 0;
    int seen = odds_clamp(mafia_headcount(board, survey->converters), 0, SURE);
    int expected =
        odds_share(seen, survey->town->conversion) * odds_clamp(board->table->day - 1, 0, 6) -
        board->converts_found * SURE;
    return odds_clamp(expected, 0, bits_count(board->table->alive) * SURE / 3);
}

/* The fitting treats seats as independent, but the number of hostiles is nearly fixed, so what
 * counts for one counts against the rest. Hájek's correction restores that, and one shift for all
 * keeps the sum. */
static void state_suspicions(Board *board) {
    const Survey *survey = board->survey;
    Seats alive = board->table->alive, open = alive & ~board->settled;
    int weights[MAFIA_SEATS], sum = 0, spread = SURE / 4, converts = converts_at_large(board),
                              living = bits_count(alive);
    FOR_EACH_BIT (seat, alive) {
        int chance = board->suspicion[seat] =
            odds_clamp(mafia_chance(board, (int)seat, survey->hostile), 0, SURE);
        sum += chance;
        spread += odds_times(chance, SURE - chance);
    }
    int wanted = living_hostiles(board, sum), average = wanted / living;
    FOR_EACH_BIT (seat, open)
        weights[seat] =
            odds_of(board->suspicion[seat]) +
            odds_share(100 * (board->suspicion[seat] - average) / spread, survey->town->sharpness);
    for (int round = 0, shift = 0; round < 3 && open; round++) {
        sum = 0, spread = SURE / 8;
        FOR_EACH_BIT (seat, alive) {
            if (bits_has(open, (int)seat))
                board->suspicion[seat] = odds_chance(weights[seat] + shift);
            sum += board->suspicion[seat];
            spread += odds_times(board->suspicion[seat], SURE - board->suspicion[seat]);
        }
        shift += odds_clamp(100 * (wanted - sum) / spread, -200, 200);
    }
    int turned = (int)((int64_t)converts * SURE / (living * SURE - wanted + 1));
    FOR_EACH_BIT (seat, open)
        board->suspicion[seat] +=
            odds_share(average - board->suspicion[seat], survey->town->humility);
    FOR_EACH_BIT (seat, turned ? alive : 0)
        board->suspicion[seat] =
            odds_mix(odds_clamp(turned, 0, SURE), SURE, board->suspicion[seat]);
    board->hostiles = (wanted + converts + EVEN) / SURE;
    board->town =
        living - board->hostiles -
        (mafia_headcount(board, survey->all & ~survey->hostile & ~survey->townsfolk) + EVEN) / SURE;
    board->town = odds_clamp(board->town, 0, living);
}

void mafia_weigh(Board *board) {
    Fitting fitting;
    if (!board->is_stale) return;
    board->is_stale = false;
    fitting.board = board;
    fitting.open = board->table->everyone & ~board->settled;
    fitting.width = board->survey->width;
    group_slots(&fitting);
    fit(&fitting);
    for (int round = 0; round < CLUE_ROUNDS && board->clue_count && weigh_clues(board); round++)
        fit(&fitting);
    for (const Kind *kind = fitting.kinds; kind < fitting.kinds + fitting.kind_count; kind++)
        FOR_EACH_BIT (slot, kind->slots) board->slot_scales[slot] = kind->scale;
    state_suspicions(board);
}

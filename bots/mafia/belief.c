/* Turns the board's evidence into beliefs, and those into the suspicions that the table states.
 *
 * A clue concerns two seats, and passes a weight to each that depends on the belief in the other.
 * Each is worked out from that belief without the clue's own part in it, or a report would come to
 * vouch for itself. New weights move the beliefs, and so the two are worked out in turn. */
#include "bots/mafia/board.h"

/* A clue's weight is left as it is until it has changed by more than SLIGHT. */
enum { MOST_REFITS = 2, SLIGHT = 15, WORTH_A_REFIT = 45 };
enum { ROWS_KEPT = 8 };

int mafia_headcount(const Board *board, Columns roles) {
    int count = 0;
    FOR_EACH_PART (part, board)
        count +=
            lanes_total(mafia_chances(board, roles, part) & lanes_among(board->table->alive, part));
    return count;
}

/* Clues */

/* The odds that each seat holds one of some roles. Many clues ask about the same roles, so the last
 * few rows are kept. */
typedef struct Lookup {
    Board *board;
    bool is_for_one_report; /* whose clues have no weight yet, and are too few to need rows */
    int count;
    Columns roles[ROWS_KEPT];
    Row odds[ROWS_KEPT];
} Lookup;

static const Row *look_up(Lookup *lookup, Columns roles) {
    const Board *board = lookup->board;
    for (int i = 0; i < lookup->count && i < ROWS_KEPT; i++)
        if (lookup->roles[i] == roles) return &lookup->odds[i];
    int place = lookup->count++ % ROWS_KEPT;
    lookup->roles[place] = roles;
    FOR_EACH_PART (part, board)
        lookup->odds[place].parts[part] =
            row_log(mafia_chances(board, roles, part)) -
            row_log(mafia_chances(board, board->survey->all & ~roles, part));
    return &lookup->odds[place];
}

static int chance_without(Lookup *lookup, int seat, Columns roles, int own_part) {
    const Board *board = lookup->board;
    if (bits_has(board->settled, seat))
        return mafia_column(board->survey, board->known[seat]) & roles ? SURE : 0;
    if (lookup->is_for_one_report) return odds_clamp(mafia_chance(board, seat, roles), 0, SURE);
    return odds_chance(look_up(lookup, roles)->at[seat] - own_part);
}

/* How likely an honest speaker was to give the report, if this clue's target is one of its roles
 * and if not, given the beliefs in the report's other targets. */
static void honest_chances(const Clue *clue, int *inside, int *outside) {
    int none = SURE, one = 0;
    *inside = SURE, *outside = clue->slip;
    if (clue->kind == CLUE_ALONE) return;
    for (const Clue *other = clue - clue->rank; other < clue - clue->rank + clue->size; other++) {
        if (other == clue) continue;
        one = odds_mix(other->chance, none, one);
        none = odds_times(none, SURE - other->chance);
    }
    int if_inside = clue->kind == CLUE_EXACTLY_ONE    ? none
                    : clue->kind == CLUE_AT_LEAST_ONE ? SURE
                                                      : one;
    int if_outside = clue->kind == CLUE_EXACTLY_ONE    ? one
                     : clue->kind == CLUE_AT_LEAST_ONE ? SURE - none
                                                       : none;
    *inside = odds_mix(if_inside, SURE, clue->slip);
    *outside = odds_mix(if_outside, SURE, clue->slip);
}

/* Records a new weight, and returns its change; or 0 if that is slight. */
static int replace_weight(int16_t *held, int weight) {
    int change = weight - *held;
    if (change >= -SLIGHT && change <= SLIGHT) return 0;
    *held = (int16_t)weight;
    return change;
}

static int weigh_on_target(Lookup *lookup, Clue *clue, int inside, int outside) {
    Board *board = lookup->board;
    const Survey *survey = board->survey;
    int honest = SURE - chance_without(lookup, clue->speaker, survey->liars, -clue->to_speaker);
    if (clue->may_be_forged) honest = odds_share(honest, CERTAIN - survey->town->forgery);
    int weight = odds_ratio((uint64_t)odds_mix(honest, inside, clue->lie_inside),
                            (uint64_t)odds_mix(honest, outside, clue->lie_outside));
    int change = replace_weight(&clue->to_target, odds_share(weight, survey->town->trust));
    if (change) mafia_add_evidence(board, clue->target, clue->roles, change);
    return change;
}

static int weigh_on_speaker(Board *board, Clue *clue, int fits) {
    int as_a_lie = odds_mix(clue->chance, clue->lie_inside, clue->lie_outside);
    int change = replace_weight(&clue->to_speaker, odds_ratio((uint64_t)fits, (uint64_t)as_a_lie));
    if (change) mafia_add_lean(board, clue->speaker, -change);
    return change;
}

/* True if a weight moved enough to be worth another fit. */
static bool pass_weights(Lookup *lookup, Clue *clue) {
    Board *board = lookup->board;
    int inside, outside, on_target = 0, on_speaker = 0;
    honest_chances(clue, &inside, &outside);
    int fits = odds_mix(clue->chance, inside, outside);
    /* A liar says what seemed likely when it spoke, and seldom what was already disproved. */
    if (!clue->lie_inside)
        clue->lie_inside = clue->lie_outside =
            odds_clamp(fits, odds_exp(board->survey->town->wild_report), SURE);
    if (!bits_has(board->settled, clue->target))
        on_target = weigh_on_target(lookup, clue, inside, outside);
    if (!bits_has(board->settled, clue->speaker) && !clue->rank)
        on_speaker = weigh_on_speaker(board, clue, fits);
    return on_target * on_target + on_speaker * on_speaker > WORTH_A_REFIT * WORTH_A_REFIT;
}

/* Weighs the clues from `first` on. True if another fit is called for. */
static bool weigh_clues(Board *board, int first, bool are_new) {
    Clue *end = board->clues + board->clue_count;
    bool moved = false;
    Lookup lookup;
    lookup.board = board, lookup.is_for_one_report = are_new, lookup.count = 0;
    for (Clue *clue = board->clues + first; clue < end; clue++)
        if (clue->size > 1 || (seat_bit(clue->target) | seat_bit(clue->speaker)) & ~board->settled)
            clue->chance = chance_without(&lookup, clue->target, clue->roles, clue->to_target);
    for (Clue *clue = board->clues + first; clue < end; clue++)
        if ((seat_bit(clue->target) | seat_bit(clue->speaker)) & ~board->settled)
            moved |= pass_weights(&lookup, clue);
    return moved;
}

/* They are first weighed by the beliefs as they stood before the speech, which are what a liar had
 * to go by. */
void mafia_add_clues(Board *board, const Clue *clues, int count, bool in_a_will) {
    int first = board->clue_count;
    if (!count || first + count > MOST_CLUES) return;
    for (int i = 0; i < count; i++) {
        board->clues[board->clue_count] = clues[i];
        board->clues[board->clue_count++].may_be_forged =
            in_a_will && board->survey->possible & EFFECT(FORGE);
    }
    weigh_clues(board, first, true);
}

/* Suspicions */

/* The hostiles thought to live, in SURE. The game goes on, so of the hidden dead neither so few
 * were hostile that Town has lost, nor so many that it has won. */
static int living_hostiles(const Board *board, int unconditioned) {
    const Survey *survey = board->survey;
    const MafiaTable *table = board->table;
    Seats unknown = table->everyone & ~table->alive & ~board->settled;
    if (!unknown) return unconditioned;
    int chances[MAFIA_SEATS + 1] = {SURE}, hidden = 0, total = unconditioned;
    int64_t mass = 0, sum = 0;
    FOR_EACH_BIT (seat, unknown) {
        int chance = odds_clamp(mafia_chance(board, (int)seat, survey->hostile), 0, SURE);
        total += chance;
        for (int dead = ++hidden; dead >= 0; dead--)
            chances[dead] = odds_mix(chance, dead ? chances[dead - 1] : 0, chances[dead]);
    }
    bool ends_at_parity = survey->setup->options.mafia_win == MAFIA_WIN_PARITY &&
                          !(survey->all & ~survey->townsfolk & ~survey->mafia);
    for (int dead = 0; dead <= hidden; dead++) {
        int left = total - dead * SURE;
        if (left < EVEN || (ends_at_parity && 2 * left + EVEN >= bits_count(table->alive) * SURE))
            continue;
        mass += chances[dead];
        sum += (int64_t)chances[dead] * left;
    }
    return mass ? (int)(sum / mass) : unconditioned;
}

/* Returns the sum of the living's suspicions, and sets their spread. */
static int add_up_suspicions(Board *board) {
    int sum = 0;
    board->spread = SURE / 16;
    FOR_EACH_PART (part, board) {
        Lanes chances = board->suspicion.parts[part] & lanes_among(board->table->alive, part);
        sum += lanes_total(chances);
        board->spread += lanes_total(lanes_times(chances, NEARLY_SURE - chances));
    }
    return sum;
}

/* Shifts everyone's odds alike until the suspicions add up to `wanted`. */
static void shift_suspicions(Board *board, int sum, int wanted) {
    for (int round = 0; round < 3 && (sum > wanted + SURE / 25 || sum < wanted - SURE / 25);
         round++) {
        int16_t shift = (int16_t)odds_clamp(100 * (wanted - sum) / board->spread, -200, 200);
        FOR_EACH_PART (part, board)
            board->suspicion.parts[part] =
                lanes_select(lanes_among(board->settled, part), board->suspicion.parts[part],
                             row_chance(row_odds(board->suspicion.parts[part]) + shift));
        sum = add_up_suspicions(board);
    }
}

/* Converts keep the claims that they made when they were honest, so only reads point to them. */
static void suspect_converts(Board *board, int converts, int others) {
    Row turned = board->impression;
    row_normalise(&turned, board->table->alive, board->parts);
    int scale = odds_times(converts, odds_part(bits_count(board->table->alive) * SURE, others));
    FOR_EACH_PART (part, board)
        board->suspicion.parts[part] += lanes_times(NEARLY_SURE - board->suspicion.parts[part],
                                                    row_scale(turned.parts[part], scale));
}

/* Some of each suspicion falls back to the average, for all that the reasoning leaves out. */
static void humble_suspicions(Board *board, int average) {
    Lanes humility = lanes_of(odds_share(SURE, board->survey->town->humility));
    FOR_EACH_PART (part, board) {
        Lanes *chances = &board->suspicion.parts[part];
        *chances +=
            lanes_times((int16_t)average - *chances, humility) & ~lanes_among(board->settled, part);
        board->doubt.parts[part] = row_odds(*chances);
    }
}

static void state_suspicions(Board *board) {
    const Survey *survey = board->survey;
    int living = bits_count(board->table->alive), most = (living - 1) * SURE;
    FOR_EACH_PART (part, board) {
        Lanes hostile = mafia_chances(board, survey->hostile, part),
              other = mafia_chances(board, survey->all & ~survey->hostile, part);
        board->suspicion.parts[part] = lanes_select(hostile < EVEN, hostile, NEARLY_SURE - other);
    }
    int sum = add_up_suspicions(board);
    int dealt = odds_clamp(living_hostiles(board, sum), board->converts ? 0 : SURE, most);
    int hostiles = odds_clamp(dealt + board->converts, SURE, most);
    shift_suspicions(board, sum, dealt);
    if (hostiles > dealt) suspect_converts(board, hostiles - dealt, living * SURE - dealt);
    humble_suspicions(board, hostiles / living);
    int neutrals = mafia_headcount(board, survey->all & ~survey->hostile & ~survey->townsfolk);
    board->hostiles = (hostiles + EVEN) / SURE;
    board->town = odds_clamp(living - board->hostiles - (neutrals + EVEN) / SURE, 0, living);
}

void mafia_weigh(Board *board) {
    if (!board->is_stale || !board->table->alive) return;

    mafia_fit(board);
    for (int refits = 0; refits < MOST_REFITS && weigh_clues(board, 0, false); refits++)
        mafia_fit(board);
    state_suspicions(board);
    board->is_stale = board->is_ranked = false;
}

const int16_t *mafia_board_suspicions(const MafiaPublic *all) {
    const Board *board = all->shared;
    return board->suspicion.at;
}

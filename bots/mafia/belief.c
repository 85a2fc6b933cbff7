/* Turns the board's evidence into beliefs, and those into the suspicions that the table states.
 *
 * A clue concerns two seats, and passes a weight to each that depends on the belief in the other.
 * Each is worked out from that belief without the clue's own part in it, or a report would come to
 * vouch for itself. New weights move the beliefs, and so the two are worked out in turn. */
#include "bots/mafia/board.h"

/* A clue's weight is left as it is until it has changed by more than SLIGHT. */
enum { SLIGHT = 15, WORTH_A_REFIT = 80 };
enum { ROWS_KEPT = 8 };

int mafia_headcount(const Board *board, Columns roles) {
    int count = 0;
    FOR_EACH_PART (part, board)
        count +=
            lanes_total(mafia_chances(board, roles, part) & lanes_among(board->table->alive, part));
    return count;
}

/* The chances that the seats hold one of these roles, and that they hold another. */
static void chances_either_way(const Board *board, Columns roles, int part, Lanes *inside,
                               Lanes *outside) {
    bool are_most = are_most_roles(board, roles);
    WrappingLanes few = sum_of_beliefs(board, are_most ? board->survey->all & ~roles : roles, part),
                  most = (WrappingLanes)board->whole.parts[part] - few;
    *inside = as_chances(are_most ? most : few);
    *outside = as_chances(are_most ? few : most);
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
    FOR_EACH_PART (part, board) {
        Lanes inside, outside;
        chances_either_way(board, roles, part, &inside, &outside);
        lookup->odds[place].parts[part] = row_log(inside) - row_log(outside);
    }
    return &lookup->odds[place];
}

static int chance_without(Lookup *lookup, int seat, Columns roles, int own_part) {
    const Board *board = lookup->board;
    if (bits_has(board->settled, seat))
        return mafia_column(board->survey, board->known[seat]) & roles ? SURE : 0;
    if (lookup->is_for_one_report) return odds_clamp(mafia_chance(board, seat, roles), 0, SURE);
    return odds_chance(look_up(lookup, roles)->at[seat] - own_part);
}

void mafia_honest_chances(const Clue *clue, int *inside, int *outside) {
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
    mafia_honest_chances(clue, &inside, &outside);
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
        if (!clue->is_final)
            clue->chance = chance_without(&lookup, clue->target, clue->roles, clue->to_target);
    for (Clue *clue = board->clues + first; clue < end; clue++) {
        if (clue->is_final) continue;
        moved |= pass_weights(&lookup, clue);
        clue->is_final =
            clue->size == 1 && (seat_bit(clue->target) | seat_bit(clue->speaker)) & board->settled;
    }
    return moved;
}

/* Forgets the final clues and the oldest reports. Their weights stay in the evidence. */
static void make_room(Board *board) {
    const Clue *first_kept = board->clues + 2 * REPORT_CLUES,
               *end = board->clues + board->clue_count;
    board->clue_count = 0;
    for (const Clue *clue = first_kept - first_kept->rank; clue < end; clue++)
        if (!clue->is_final) board->clues[board->clue_count++] = *clue;
}

/* They are first weighed by the beliefs as they stood before the speech, which are what a liar had
 * to go by. */
void mafia_add_clues(Board *board, const Clue *clues, int count, bool in_a_will) {
    if (!count) return;
    if (board->clue_count + count > MOST_CLUES) make_room(board);
    int first = board->clue_count;
    for (int i = 0; i < count; i++) {
        board->clues[board->clue_count] = clues[i];
        board->clues[board->clue_count++].may_be_forged =
            in_a_will && board->survey->possible & EFFECT(FORGE);
    }
    weigh_clues(board, first, true);
}

/* Nobody chose the clash, so it is no likelier a lie for that. */
void mafia_add_clash(Board *board, int speaker, int other, Columns roles, int slip) {
    Clue clue = {board->survey->all & ~roles,
                 (int8_t)speaker,
                 (int8_t)other,
                 CLUE_ALONE,
                 0,
                 1,
                 .slip = slip,
                 .lie_inside = SURE,
                 .lie_outside = SURE};
    mafia_add_clues(board, &clue, 1, false);
}

/* The hidden dead */

/* With any more, the game would be over. */
static int most_living_hostiles(const Board *board) {
    const Survey *survey = board->survey;
    int others = bits_count(board->table->alive) - 1;
    bool ends_at_parity = survey->setup->options.mafia_win == MAFIA_WIN_PARITY &&
                          !(survey->all & ~survey->townsfolk & ~survey->mafia);
    return ends_at_parity && others > 1 ? others / 2 : others;
}

/* The chance that from `fewest` to `most` of these seats are hostile. */
static int chance_of_a_count(const int *chances, Seats seats, int fewest, int most) {
    int counts[MAFIA_SEATS + 1] = {SURE}, size = 0, sum = 0;
    FOR_EACH_BIT (seat, seats)
        for (int count = ++size; count >= 0; count--)
            counts[count] = odds_mix(chances[seat], count ? counts[count - 1] : 0, counts[count]);
    for (int count = 0; count <= size; count++)
        sum += count >= fewest && count <= most ? counts[count] : 0;
    return sum;
}

/* The game goes on, so of the hidden dead neither so few were hostile that Town has lost, nor so
 * many that it has won. True if a weight moved enough to be worth another fit. */
static bool weigh_the_hidden_dead(Board *board) {
    const Survey *survey = board->survey;
    const MafiaTable *table = board->table;
    Seats hidden = table->everyone & ~table->alive & ~board->settled;
    if (!hidden || survey->converters) return false;
    int chances[MAFIA_SEATS], total = mafia_headcount(board, survey->hostile), moved = 0;
    FOR_EACH_BIT (seat, hidden) {
        int chance = mafia_chance(board, (int)seat, survey->hostile);
        total += chance;
        chances[seat] = odds_chance(odds_of(chance) - board->going_on.at[seat]);
        if (!board->going_on.at[seat] && chance < SURE / 500) hidden &= ~seat_bit((int)seat);
    }
    int hostiles = (total + EVEN) / SURE, most = hostiles - 1,
        fewest = hostiles - most_living_hostiles(board);
    FOR_EACH_BIT (seat, fewest > 0 || most < bits_count(hidden) ? hidden : 0) {
        Seats others = hidden & ~seat_bit((int)seat);
        int weight = odds_ratio(
            (uint64_t)chance_of_a_count(chances, others, fewest - 1, most - 1) + SURE / 100,
            (uint64_t)chance_of_a_count(chances, others, fewest, most) + SURE / 100);
        int change =
            replace_weight(&board->going_on.at[seat], odds_share(weight, survey->town->going_on));
        if (change) mafia_add_evidence(board, (int)seat, survey->hostile, change);
        moved |= change * change > WORTH_A_REFIT * WORTH_A_REFIT;
    }
    return moved;
}

/* Suspicions */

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
    Lanes humility = lanes_of(odds_share(
        SURE, odds_clamp(board->survey->town->humility + board->confusion, 0, CERTAIN / 2)));
    FOR_EACH_PART (part, board) {
        Lanes *chances = &board->suspicion.parts[part];
        *chances +=
            lanes_times((int16_t)average - *chances, humility) & ~lanes_among(board->settled, part);
        board->doubt.parts[part] = row_odds(*chances);
    }
}

static void state_suspicions(Board *board) {
    const Survey *survey = board->survey;
    int living = bits_count(board->table->alive), most = most_living_hostiles(board) * SURE;
    FOR_EACH_PART (part, board) {
        Lanes hostile, other;
        chances_either_way(board, survey->hostile, part, &hostile, &other);
        board->suspicion.parts[part] = lanes_select(hostile < EVEN, hostile, NEARLY_SURE - other);
    }
    int sum = add_up_suspicions(board);
    int dealt = odds_clamp(sum, board->converts ? 0 : SURE, most);
    int hostiles = odds_clamp(dealt + board->converts, SURE, most);
    shift_suspicions(board, sum, dealt);
    if (hostiles > dealt) suspect_converts(board, hostiles - dealt, living * SURE - dealt);
    humble_suspicions(board, hostiles / living);
    int neutrals = mafia_headcount(board, survey->neutrals);
    board->hostiles = (hostiles + EVEN) / SURE;
    int loners =
        survey->outnumbering ? mafia_headcount(board, survey->hostile & ~survey->outnumbering) : 0;
    board->town = odds_clamp(living - board->hostiles - (neutrals + EVEN) / SURE, 0, living);
    board->lead = living - 2 * board->hostiles + (loners + EVEN) / SURE;
    board->usual_doubt = odds_of(hostiles / living);
    for (int talent = 0; talent < TALENTS; talent++)
        FOR_EACH_PART (part, board)
            board->talents[talent].parts[part] =
                mafia_chances(board, survey->talents[talent], part);
}

void mafia_weigh(Board *board) {
    if (!board->is_stale || !board->table->alive) return;

    mafia_fit(board);
    bool have_clues_moved = weigh_clues(board, 0, false);
    if (weigh_the_hidden_dead(board) || have_clues_moved) mafia_fit(board);
    state_suspicions(board);
    board->is_stale = board->is_ranked = false;
}

const int16_t *mafia_board_suspicions(const MafiaPublic *all) {
    const Board *board = all->shared;
    return board->suspicion.at;
}

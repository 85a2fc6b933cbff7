/* Turns what happens at the table into evidence: bodies, claims, reports and notices. */
#include "bots/mafia/board.h"

#include <string.h>

/* The weight of what the rules allow only by a rare accident. */
enum { RULED_OUT = -800 };

void mafia_add_evidence(Board *board, int seat, Columns roles, int weight) {
    FOR_EACH_BIT (column, roles & board->survey->all)
        board->evidence[seat][column] = (int16_t)odds_clamp(board->evidence[seat][column] + weight,
                                                            -4 * HEAVIEST, 4 * HEAVIEST);
    board->is_stale = true;
}

static void draw_hunches(Board *board, const RngKey *key) {
    int noise = board->survey->town->noise;
    Rng rng = rng_for(key, STREAM_HUNCH, board->table->day, 0);
    FOR_EACH_BIT (seat, board->table->alive)
        board->hunches[seat] = (int16_t)(noise ? odds_share(odds_wobble((uint16_t)rng_next(&rng)),
                                                            odds_share(4 * noise, noise))
                                               : 0);
}

void mafia_board_day(MafiaPublic *all) {
    Board *board = all->shared;
    board->pressed = 0;
    board->is_stale = true;
    draw_hunches(board, &all->key);
    mafia_weigh(board);
}

void mafia_board_start(MafiaPublic *all) {
    Board *board = all->shared;
    const Survey *survey = all->policy->data;
    int seats = survey->setup->seat_count;
    Columns seen = 0;
    memset(board, 0, offsetof(Board, evidence));
    memset(board->evidence, 0, sizeof *board->evidence * (size_t)seats);
    for (int i = 0; i < NIGHTS_KEPT; i++) board->notes[i].night = 0;
    for (int column = 0; column < survey->width; column++) board->unique_scales[column] = SURE;
    for (int slot = 0; slot < seats; slot++) {
        board->slots[slot] = survey->slots[slot];
        board->drawn |= seen & survey->slots[slot];
        seen |= survey->slots[slot];
    }
    board->survey = survey;
    board->table = all->table;
    board->slot_count = seats;
    board->read_shift = all->policy->read_shift;
    board->all_claim = false;
    mafia_board_day(all);
    /* An attack by day, or in parting, may come before the first night. */
    mafia_board_dusk(all);
}

/* The narrowest slot left that holds one of these roles, or -1. */
static int narrowest_slot(const Board *board, Columns roles) {
    int best = -1;
    for (int slot = 0; slot < board->slot_count; slot++)
        if (board->slots[slot] & roles &&
            (best < 0 || bits_count(board->slots[slot]) < bits_count(board->slots[best])))
            best = slot;
    return best;
}

/* A seat that was dealt one of `dealt` now holds `role`. One that no slot fits was promoted, wore
 * a disguise or was converted. */
static void settle(Board *board, int seat, int role, Columns dealt) {
    const Survey *survey = board->survey;
    bool is_new = !bits_has(board->settled, seat), is_hostile = dealt & survey->hostile;
    board->known[seat] = (uint8_t)role;
    board->settled |= seat_bit(seat);
    board->is_stale = true;
    if (!is_new) return;
    Columns claimed =
        bits_has(board->claimed, seat) ? mafia_columns(survey, bit(board->claims[seat])) : 0;
    bool may_be_a_convert = is_hostile && survey->converters;
    const Columns guesses[] = {dealt & ~board->taken,
                               survey->origins[role],
                               may_be_a_convert ? claimed : 0,
                               may_be_a_convert ? survey->townsfolk : survey->disguisers,
                               is_hostile ? survey->hostile : ~survey->hostile,
                               survey->all};
    int slot = -1, guess = 0;
    while (slot < 0) slot = narrowest_slot(board, guesses[guess++]);
    board->converts_found += may_be_a_convert && !(board->slots[slot] & survey->hostile);
    board->taken |= guess == 1 && bits_count(dealt) == 1 ? dealt & survey->unique : 0;
    board->slots[slot] = board->slots[--board->slot_count];
    board->slot_scales[slot] = board->slot_scales[board->slot_count];
}

/* A kind of killer that has struck is in the game. If only one slot can hold it, that slot does. */
static void note_killer(Board *board, Columns sources) {
    int found = -1;
    FOR_EACH_BIT (seat, board->settled)
        if (mafia_chance(board, (int)seat, sources)) return;
    for (int slot = 0; slot < board->slot_count; slot++) {
        if (board->slots[slot] & sources && found >= 0) return;
        if (board->slots[slot] & sources) found = slot;
    }
    if (found >= 0) board->slots[found] &= sources;
}

void mafia_board_death(MafiaPublic *all, int seat) {
    Board *board = all->shared;
    const Survey *survey = board->survey;
    const MafiaBody *body = &all->table->bodies[seat];
    board->is_stale = true;
    FOR_EACH_BIT (cause, body->causes) {
        Columns sources = survey->sources[cause];
        note_killer(board, sources);
        if (bits_has(survey->team_causes, (int)cause))
            mafia_add_evidence(board, seat, sources, RULED_OUT);
    }
    if (body->role != NO_ROLE)
        settle(board, seat, body->role, mafia_columns(survey, bit(body->role)));
    else if (body->side != NO_SIDE)
        mafia_add_evidence(board, seat,
                           ~mafia_columns(survey, survey->cast->sides[body->side].roles),
                           2 * RULED_OUT);
}

void mafia_board_revival(MafiaPublic *all, int seat) {
    Board *board = all->shared;
    mafia_add_evidence(board, seat, ~board->survey->townsfolk, RULED_OUT);
}

void mafia_board_remembered(MafiaPublic *all, int seat, int role) {
    Board *board = all->shared;
    const Survey *survey = board->survey;
    Columns forgetful = 0;
    for (int column = 0; column < survey->width; column++)
        forgetful |=
            (Columns)bits_has(survey->cast->roles[survey->roles[column]].does, DOES_REMEMBER)
            << column;
    int slot = narrowest_slot(board, forgetful);
    if (seat != NOBODY)
        settle(board, seat, role, forgetful);
    else if (slot >= 0 && mafia_columns(survey, bit(role)))
        board->slots[slot] = mafia_columns(survey, bit(role));
    board->taken &= seat == NOBODY ? ~mafia_columns(survey, bit(role)) : UINT64_MAX;
}

/* Claims */

/* A liar takes a cover as often as a seat like its own would hold it, so the claim tells nothing.
 */
void mafia_cover_chances(const Board *board, const MafiaTemper *temper, int seat,
                         int32_t *chances) {
    const Survey *survey = board->survey;
    const int appeals[COVER_NONE] = {temper->cover_plain,     temper->cover_informer,
                                     temper->cover_protector, temper->cover_killer,
                                     temper->cover_provable,  temper->cover_neutral};
    Columns left = 0;
    int64_t total = 1;
    int honest = mafia_chance(board, seat, survey->all & ~survey->liars) + 1;
    for (int slot = 0; slot < board->slot_count; slot++) left |= board->slots[slot] & ~board->taken;
    for (int column = 0; column < survey->width; column++) {
        chances[column] = 0;
        if (survey->cover_kind[column] == COVER_NONE || !bits_has(left, column)) continue;
        int share = (int)((int64_t)mafia_chance(board, seat, bit(column)) * SURE / honest) +
                    odds_share(SURE / bits_count(left), temper->contest) + 1;
        total += chances[column] =
            odds_times(16 * share, odds_exp(appeals[survey->cover_kind[column]] - 400));
    }
    for (int column = 0; column < survey->width; column++)
        chances[column] = (int32_t)((int64_t)chances[column] * SURE / total);
}

static void hear_role(Board *board, int seat, int role, bool is_unasked) {
    const Survey *survey = board->survey;
    int32_t covers[MAFIA_ROLES];
    Columns honest = mafia_columns(survey, bit(role)) & ~survey->liars;
    if (bits_has(board->claimed, seat)) {
        bool has_changed =
            board->claims[seat] != role &&
            !(survey->origins[role] & mafia_columns(survey, bit(board->claims[seat])));
        if (has_changed && !(survey->possible & EFFECT(REMEMBER)))
            mafia_add_evidence(board, seat, survey->liars, survey->town->changed_claim);
        board->claims[seat] = (uint8_t)role;
        return;
    }
    board->claimed |= seat_bit(seat);
    board->claims[seat] = (uint8_t)role;
    if (bits_has(board->settled, seat)) return;
    mafia_cover_chances(board, survey->town, seat, covers);
    int share = honest ? odds_clamp(covers[bits_first(honest)], SURE / 200, SURE) : SURE;
    int as_a_jester = odds_mix(odds_share(SURE, survey->town->clowning),
                               SURE / bits_count((survey->all & ~survey->liars) | 1), share);
    mafia_add_evidence(board, seat, ~survey->liars & ~honest & ~survey->origins[role], RULED_OUT);
    mafia_add_evidence(board, seat, survey->origins[role] & ~survey->liars & ~honest,
                       RULED_OUT / 4);
    mafia_add_evidence(board, seat, survey->liars & ~survey->jesters,
                       odds_ratio((uint64_t)share, SURE) +
                           (is_unasked ? survey->town->volunteer : 0));
    mafia_add_evidence(board, seat, survey->jesters, odds_ratio((uint64_t)as_a_jester, SURE));
}

static NightNotes *notes_for(Board *board, int night) {
    NightNotes *notes = &board->notes[night % NIGHTS_KEPT];
    if (notes->night > night) return NULL;
    if (notes->night < night) *notes = (NightNotes){night};
    return notes;
}

static void add_clues(Board *board, const Clue *clues, int count, bool in_a_will) {
    if (board->clue_count + count > MOST_CLUES) return;
    for (int i = 0; i < count; i++) {
        board->clues[board->clue_count] = clues[i];
        board->clues[board->clue_count++].in_a_will = in_a_will;
    }
    board->is_stale |= count > 0;
}

/* If the actor's deed and the target's notice agree, the target vouches for the actor's role. */
static void match_notice(Board *board, const NightNotes *notes, int actor, unsigned notices) {
    static const Effects causes[NOTICE_COUNT] = {[NOTICE_JAILED] = EFFECT(JAIL),
                                                 [NOTICE_BLOCKED] = EFFECT(BLOCK),
                                                 [NOTICE_TRANSPORTED] = EFFECT(SWAP),
                                                 [NOTICE_HEALED] = EFFECT(HEAL) | EFFECT(SHIELD),
                                                 [NOTICE_GUARDED] = EFFECT(GUARD) |
                                                                    EFFECT(CRUSADE) | EFFECT(TRAP)};
    const Survey *survey = board->survey;
    Effects does = survey->cast->abilities[notes->abilities[actor]].does;
    int8_t target = notes->targets[actor];
    FOR_EACH_BIT (notice, notices) {
        Clue clue = {
            0, target, (int8_t)actor, CLUE_ALONE, 0, 1, .slip = odds_exp(-survey->town->confirmed)};
        if (!(does & causes[notice]) || !bits_has(notes->told[notice], target) || target == actor)
            continue;
        for (int column = 0; column < survey->width; column++)
            clue.roles |=
                (Columns)((survey->cast->roles[survey->roles[column]].does & causes[notice]) != 0)
                << column;
        add_clues(board, &clue, clue.roles != 0, false);
    }
}

static void hear_notice(Board *board, const MafiaClaim *claim) {
    NightNotes *notes = notes_for(board, claim->night);
    if (!notes || bits_has(notes->told[claim->value], claim->speaker)) return;
    notes->told[claim->value] |= seat_bit(claim->speaker);
    FOR_EACH_BIT (actor, notes->acted)
        if (notes->targets[actor] == claim->speaker)
            match_notice(board, notes, (int)actor, 1U << claim->value);
}

static void note_deed(Board *board, const MafiaClaim *report) {
    const Survey *survey = board->survey;
    const MafiaAbility *ability = &survey->cast->abilities[report->ability];
    NightNotes *notes = notes_for(board, report->night);
    int8_t actor = report->speaker;
    if (!notes || report->target == NOBODY || ability->when != WHEN_CHOSEN ||
        bits_has(notes->acted, actor))
        return;
    notes->acted |= seat_bit(actor);
    notes->abilities[actor] = report->ability;
    notes->targets[actor] = report->target;
    match_notice(board, notes, actor, (1U << NOTICE_COUNT) - 1);
    if (ability->does & EFFECT(ATTACK) && died_on(board->table, report->target, report->night) &&
        bits_has(board->table->bodies[report->target].causes, ability->cause))
        mafia_add_evidence(board, actor, survey->sources[ability->cause], survey->town->confirmed);
}

static void hear_report(Board *board, const MafiaClaim *report, bool in_a_will) {
    const Survey *survey = board->survey;
    Clue clues[REPORT_CLUES];
    int8_t speaker = report->speaker;
    bool is_hearsay = mafia_is_hearsay(survey->cast, report);
    bool is_its_own = bits_has(board->claimed, speaker) &&
                      survey->cast->abilities[report->ability].role == board->claims[speaker];
    if (!is_hearsay && !is_its_own) {
        mafia_add_evidence(board, speaker, survey->liars, survey->town->changed_claim);
        return;
    }
    add_clues(board, clues, mafia_read_report(board, report, clues), in_a_will);
    if (!is_hearsay) note_deed(board, report);
}

/* Only a role that is told of other players at the deal has anything to vouch with. */
static void hear_vouch(Board *board, const MafiaClaim *claim) {
    const Survey *survey = board->survey;
    if (!bits_has(board->claimed, claim->speaker) || claim->target == claim->speaker) return;
    const MafiaRole *role = &survey->cast->roles[board->claims[claim->speaker]];
    Columns known =
        mafia_columns(survey, role->knows_roles | role->knows_sides) & survey->townsfolk;
    if (survey->setup->options.head_start && role->does & EFFECT(CHECK)) known = survey->townsfolk;
    add_clues(board,
              &(Clue){known, claim->speaker, claim->target, CLUE_ALONE, 0, 1,
                      .slip = odds_exp(survey->town->mistake)},
              known != 0, false);
}

/* A will that names a role other than the body's was forged, or is a liar's. */
static bool is_worthless(const Board *board, const MafiaClaim *claims) {
    int8_t seat = claims->speaker;
    return bits_has(board->settled, seat) &&
           (claims->kind != CLAIM_ROLE || claims->value != board->known[seat]);
}

void mafia_board_claims(MafiaPublic *all, MafiaSpeech speech, const MafiaClaim *claims, int count) {
    Board *board = all->shared;
    if (speech == SPEECH_WILL && is_worthless(board, claims)) return;
    for (const MafiaClaim *claim = claims; claim < claims + count; claim++) {
        int8_t seat = claim->speaker;
        bool is_unasked =
            speech == SPEECH_TALK && !board->all_claim && !bits_has(board->pressed, seat);
        if (claim->kind == CLAIM_ROLE) hear_role(board, seat, claim->value, is_unasked);
        if (claim->kind == CLAIM_REPORT) hear_report(board, claim, speech == SPEECH_WILL);
        if (claim->kind == CLAIM_NOTICE) hear_notice(board, claim);
        if (claim->kind == CLAIM_VOUCH) hear_vouch(board, claim);
        if (claim->kind != CLAIM_REVEAL) continue;
        int role = all->table->revealed_roles[seat];
        settle(board, seat, role, mafia_columns(board->survey, bit(role)));
        board->claimed |= seat_bit(seat);
        board->claims[seat] = (uint8_t)role;
    }
}

/* The night */

int mafia_worth_of(const Board *board, int seat) {
    const Survey *survey = board->survey;
    int64_t worth = 0;
    if (bits_has(board->settled, seat))
        return survey->cast->roles[board->known[seat]].side == SIDE_TOWN
                   ? mafia_role_worth(survey->cast, survey->town, board->known[seat])
                   : 0;
    for (int column = 0; column < survey->width; column++)
        worth += (int64_t)board->beliefs[seat][column] * survey->worth[column];
    return (int)(worth / SURE);
}

/* Killers want the useful and the trusted dead, and leave the suspected to be lynched. */
void mafia_board_dusk(MafiaPublic *all) {
    Board *board = all->shared;
    const Survey *survey = board->survey;
    Seats alive = all->table->alive;
    int best = INT32_MIN;
    int64_t total = 1;
    mafia_rank(board, &all->key);
    board->most_suspected = board->pick == NOBODY ? board->runner_up : board->pick;
    FOR_EACH_BIT (seat, alive) {
        int townish = odds_clamp(
            mafia_chance(board, (int)seat, survey->townsfolk | survey->hostile), SURE / 16, SURE);
        int trust = odds_clamp(-odds_of(board->suspicion[seat]), -300, 300) +
                    odds_ratio((uint64_t)townish, SURE);
        board->prey[seat] = (int16_t)(mafia_worth_of(board, (int)seat) +
                                      odds_share(trust, survey->town->trusted_prey));
        board->thorns[seat] = mafia_chance(board, (int)seat, survey->thorny);
        best = board->prey[seat] > best ? board->prey[seat] : best;
    }
    FOR_EACH_BIT (seat, alive) total += board->risk[seat] = odds_exp(board->prey[seat] - best);
    FOR_EACH_BIT (seat, alive)
        board->risk[seat] = (int32_t)((int64_t)board->risk[seat] * SURE / total);
    board->protectors = mafia_headcount(board, survey->protectors);
}

/* What a seat learns in private, and how that moves its beliefs away from the board's. */
#include "bots/mafia/mind.h"

#include <string.h>

/* A claim of this seat's own role, where the list has room for one. */
enum { CAUGHT_LYING = 600 };

static void forget(Secrets *secrets) {
    memset(secrets, 0, offsetof(Secrets, may_be));
}

void mafia_wake(const MafiaView *view, int former_role, bool team_is_new) {
    Mind *mind = mind_of(view);
    bool is_liar = role_has(role_of(view), TRAIT_LIES);
    if (former_role == NO_ROLE) {
        memset(mind, 0, offsetof(Mind, diary));
        forget(&mind->secrets);
        mind->rng = rng_for(view->key, STREAM_SEAT, 0, view->seat);
        mind->story = NO_ROLE;
        mind->invented_last = NOBODY;
    }
    if (team_is_new) forget(view->team_mind);
    /* One who turns liar keeps its old role as its cover, and its true past as the start of the
     * false. */
    if (is_liar && !mind->is_liar && former_role != NO_ROLE)
        mind->invented_to = view->table->day - 1;
    if (!is_liar) {
        mind->has_claimed = false;
        mind->entry_count = 0;
        mind->story = view->self->role;
    }
    mind->pending.ability = NO_ABILITY;
    mind->is_liar = is_liar;
    bool has_own_views = is_liar || temper_of(view)->straying || view->bot->level < LEVEL_NOVICE;
    mafia_attend(view, PHASE_STRAW, view->bot->level <= LEVEL_NOVICE);
    mafia_attend(view, PHASE_BALLOT, has_own_views || view->table->setup->cast.lovers != NO_SIDE);
    mafia_attend(view, PHASE_VERDICT, has_own_views || survey_of(view)->jesters);
}

static void narrow(const MafiaView *view, int seat, Columns roles) {
    Secrets *secrets = secrets_of(view);
    bool agrees = bits_has(secrets->narrowed, seat) && secrets->may_be[seat] & roles;
    secrets->may_be[seat] = agrees ? secrets->may_be[seat] & roles : roles;
    secrets->narrowed |= seat_bit(seat);
}

static void lean(const MafiaView *view, int seat, int weight) {
    Secrets *secrets = secrets_of(view);
    secrets->lean[seat] = (int16_t)odds_clamp(
        (bits_has(secrets->leaning, seat) ? secrets->lean[seat] : 0) + weight, -HEAVIEST, HEAVIEST);
    secrets->leaning |= seat_bit(seat);
}

void mafia_be_told(const MafiaView *view, int seat, RoleSet roles) {
    Mind *mind = mind_of(view);
    const MafiaAbility *check = role_ability(cast_of(view), view->self->role, EFFECT(CHECK));
    narrow(view, seat, mafia_columns(survey_of(view), roles));
    secrets_of(view)->tried |= seat_bit(seat);
    if (mind->is_liar || !(roles & cast_of(view)->sides[SIDE_TOWN].roles) ||
        (!check && !role_of(view)->knows_roles))
        return;
    mafia_write_in_diary(mind, (MafiaClaim){CLAIM_VOUCH, .target = (int8_t)seat, .second = NOBODY});
}

int mafia_own_chance(const MafiaView *view, int seat, Columns roles) {
    const Board *board = board_of(view);
    const Secrets *secrets = secrets_of(view);
    if (!bits_has(secrets->narrowed & ~board->settled, seat))
        return mafia_chance(board, seat, roles);
    Columns likely = secrets->may_be[seat], all = board->survey->all;
    int64_t within = mafia_chance(board, seat, roles & likely) + 4 * bits_count(roles & likely),
            total = mafia_chance(board, seat, likely) + 4 * bits_count(likely) + 1;
    within += odds_times(mafia_chance(board, seat, roles & ~likely), board->survey->slip);
    total += odds_times(mafia_chance(board, seat, all & ~likely), board->survey->slip);
    return (int)(within * SURE / total);
}

static bool is_rival(const MafiaView *view, int seat, int claim) {
    const Board *board = board_of(view);
    Columns own = mafia_columns(board->survey, bit(view->self->role));
    int room = 0;
    if (claim != view->self->role || mind_of(view)->is_liar || bits_has(board->settled, seat) ||
        bits_has(board->settled, view->seat))
        return false;
    for (int slot = 0; slot < board->slot_count; slot++) room += (board->slots[slot] & own) != 0;
    return room <= 1 || own & board->survey->unique;
}

int mafia_own_suspicion(const MafiaView *view, int seat) {
    const Board *board = board_of(view);
    const Secrets *secrets = secrets_of(view);
    const MafiaTemper *temper = temper_of(view);
    Columns hostile = board->survey->hostile;
    int shift = bits_has(secrets->leaning, seat) ? secrets->lean[seat] : 0;
    if (bits_has(board->settled, seat)) return board->suspicion[seat];
    if (bits_has(secrets->narrowed, seat))
        shift += odds_of(mafia_own_chance(view, seat, hostile)) -
                 odds_of(mafia_chance(board, seat, hostile));
    if (bits_has(board->claimed, seat) && is_rival(view, seat, board->claims[seat]))
        shift += CAUGHT_LYING;
    if (temper->reads && view->policy->own_read_shift)
        shift += (int)((int64_t)view->reads[seat] * 100 * view->policy->own_read_shift /
                       ((int64_t)READ_UNIT * READ_UNIT));
    int shared = odds_of(board->suspicion[seat]);
    /* One who trusts reports less or more than the table does stands nearer to or further from the
     * average. */
    if (temper->trust != board->survey->town->trust) {
        int average = odds_of(board->hostiles * SURE / bits_count(view->table->alive));
        shared = average +
                 odds_share(shared - average, CERTAIN + temper->trust - board->survey->town->trust);
    }
    return odds_chance(shared + shift);
}

Seats mafia_friends(const MafiaView *view) {
    const Secrets *secrets = secrets_of(view);
    const MafiaRole *role = role_of(view);
    Seats friends =
        seat_bit(view->seat) | view->self->partners | (view->team ? view->team->members : 0);
    if (role->goal == GOAL_TARGET_ALIVE && view->self->target != NOBODY)
        friends |= seat_bit(view->self->target);
    if (!role_has(role, TRAIT_LIES) || role->side == SIDE_NONE || !secrets->narrowed)
        return friends;
    Columns side = mafia_columns(survey_of(view), cast_of(view)->sides[role->side].roles);
    FOR_EACH_BIT (seat, secrets->narrowed)
        friends |= (Seats) !(secrets->may_be[seat] & ~side) << seat;
    return friends;
}

/* A full diary loses its oldest entry. */
void mafia_write_in_diary(Mind *mind, MafiaClaim entry) {
    if (mind->entry_count == DIARY_ENTRIES)
        memmove(mind->diary, mind->diary + 1, sizeof entry * (size_t)--mind->entry_count);
    mind->diary[mind->entry_count++] = entry;
    mind->results += entry.kind == CLAIM_REPORT && entry.result != RESULT_NONE &&
                     entry.result < RESULT_PATIENT_ATTACKED;
}

/* A firm clue narrows a seat's roles. Any other leans on it as far as its roles are hostile. */
static void draw_conclusions(const MafiaView *view, MafiaClaim report) {
    const Board *board = board_of(view);
    Clue clues[REPORT_CLUES];
    report.speaker = (int8_t)view->seat;
    int count = mafia_read_report(board, &report, clues);
    for (const Clue *clue = clues; clue < clues + count; clue++) {
        bool is_alone =
            clue->kind == CLUE_ALONE || (clue->size == 1 && clue->kind == CLUE_AT_LEAST_ONE);
        Columns hostile = board->survey->hostile;
        if (is_alone && (clue->slip <= board->survey->slip || clue->kind != CLUE_ALONE)) {
            narrow(view, clue->target, clue->roles);
        } else if (clue->kind == CLUE_ALONE || clue->kind == CLUE_AT_LEAST_ONE) {
            int weight = is_alone ? odds_ratio(SURE, (uint64_t)clue->slip)
                                  : board->survey->town->last_visit / clue->size;
            int inside = mafia_chance(board, clue->target, clue->roles & hostile),
                outside = mafia_chance(board, clue->target, clue->roles & ~hostile);
            lean(view, clue->target, inside > outside ? weight : -weight / 2);
        }
    }
}

static void learn_finding(const MafiaView *view, const MafiaNews *news, MafiaFinding finding) {
    Mind *mind = mind_of(view);
    MafiaAction action = cast_of(view)->abilities[finding.ability].does & EFFECT(TEAM_KILL)
                             ? news->kill
                             : news->action;
    bool was_chosen = cast_of(view)->abilities[finding.ability].when == WHEN_CHOSEN;
    bool is_borrowed = was_chosen && finding.ability != action.ability;
    MafiaClaim report = mafia_report(news->night, finding.ability,
                                     !was_chosen   ? finding.target
                                     : is_borrowed ? action.second
                                                   : action.target);
    report.result = finding.result;
    report.value = finding.value;
    report.seats = finding.seats;
    if (cast_of(view)->abilities[finding.ability].does & EFFECTS_ON_TWO)
        report.second = action.second;
    if (finding.result == RESULT_TARGET_SURVIVED && report.target != NOBODY)
        secrets_of(view)->armoured |= seat_bit(report.target);
    if (finding.result == RESULT_FAILED && report.target != NOBODY)
        secrets_of(view)->tried &= ~(seat_bit(report.target) & view->table->alive);
    draw_conclusions(view, report);
    if (!mind->is_liar && !is_borrowed) mafia_write_in_diary(mind, report);
}

void mafia_learn(const MafiaView *view, const MafiaNews *news) {
    const unsigned stopped = 1U << NOTICE_JAILED | 1U << NOTICE_BLOCKED,
                   misled = 1U << NOTICE_CONTROLLED;
    Mind *mind = mind_of(view);
    MafiaClaim deed = mind->pending;
    bool has_result = false;
    mind->pending.ability = NO_ABILITY;
    mind->notices[news->night % NIGHTS_KEPT] = news->notices;
    mind->noticed_on[news->night % NIGHTS_KEPT] = news->night;
    if (news->notices & (stopped | misled) && news->action.target != NOBODY)
        secrets_of(view)->tried &= ~seat_bit(news->action.target);
    /* What was learned under control is about somebody else. A role that has since changed has
     * nothing to tell. */
    for (int i = 0; i < news->count && !(news->notices & misled); i++) {
        if (cast_of(view)->abilities[news->findings[i].ability].role != view->self->role &&
            !(role_of(view)->does & EFFECT(BORROW)))
            continue;
        has_result |= news->findings[i].ability == deed.ability;
        learn_finding(view, news, news->findings[i]);
    }
    if (mind->is_liar) return;
    FOR_EACH_BIT (notice, news->notices & ~(1U << NOTICE_BLACKMAILED))
        mafia_write_in_diary(mind, (MafiaClaim){CLAIM_NOTICE, .target = NOBODY, .second = NOBODY,
                                                .value = (uint8_t)notice, .night = news->night});
    if (deed.ability == NO_ABILITY || has_result || news->notices & (stopped | misled)) return;
    draw_conclusions(view, deed);
    mafia_write_in_diary(mind, deed);
}

/* What the table would make of the claim if it heard it, and what this seat knows of its own role.
 */
static void judge_prisoner(const MafiaView *view, int prisoner, int claim) {
    const Board *board = board_of(view);
    const Survey *survey = board->survey;
    int32_t covers[MAFIA_ROLES];
    int column = survey->columns[claim];
    if (bits_has(board->claimed | board->settled, prisoner) ||
        bits_has(secrets_of(view)->tried, prisoner))
        return;
    secrets_of(view)->tried |= seat_bit(prisoner);
    mafia_cover_chances(board, survey->town, prisoner, covers);
    int honest = mafia_own_chance(view, prisoner, survey->all & ~survey->liars) + 1;
    int share = column == NO_COLUMN
                    ? 0
                    : (int)((int64_t)mafia_own_chance(view, prisoner, bit(column)) * SURE / honest);
    int weight = column == NO_COLUMN ? 0
                                     : odds_ratio((uint64_t)covers[column] + SURE / 200,
                                                  (uint64_t)share + SURE / 200);
    lean(view, prisoner, is_rival(view, prisoner, claim) ? CAUGHT_LYING : weight);
}

void mafia_hear(const MafiaView *view, int speaker, const MafiaClaim *claims, int count) {
    Mind *mind = mind_of(view);
    bool is_alive = bits_has(view->table->alive, speaker);
    bool is_believed =
        !is_alive && mafia_chance(board_of(view), speaker, survey_of(view)->liars) < EVEN;
    for (const MafiaClaim *claim = claims; claim < claims + count; claim++) {
        if (claim->kind == CLAIM_ROLE && is_alive) judge_prisoner(view, speaker, claim->value);
        if (claim->kind != CLAIM_REPORT || !is_believed || claim->result == RESULT_NONE ||
            claim->second != NOBODY)
            continue;
        MafiaClaim hearsay = *claim;
        draw_conclusions(view, hearsay);
        hearsay.second = (int8_t)speaker;
        if (!mind->is_liar && mafia_is_hearsay(cast_of(view), &hearsay))
            mafia_write_in_diary(mind, hearsay);
    }
}

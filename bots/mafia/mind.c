/* What a seat learns in private, and how that moves its beliefs away from the board's. */
#include "bots/mafia/mind.h"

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
    mafia_attend(view, PHASE_VERDICT, has_own_views || survey_of(view)->haunters);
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
    narrow(view, seat, mafia_columns(survey_of(view), roles));
    secrets_of(view)->tried |= seat_bit(seat);
    if (mind->is_liar || bits_has(view->self->partners, seat)) return;
    MafiaClaimKind kind =
        roles & cast_of(view)->sides[SIDE_TOWN].roles ? CLAIM_VOUCH : CLAIM_ACCUSE;
    mafia_write_in_diary(mind, plain_claim(kind, seat, 0));
}

int mafia_own_chance(const MafiaView *view, int seat, Columns roles) {
    const Board *board = board_of(view);
    const Secrets *secrets = secrets_of(view);
    if (!bits_has(secrets->narrowed & ~board->settled, seat))
        return mafia_chance(board, seat, roles);
    /* A chance too small for the board to hold still counts beside the rest. */
    Columns likely = secrets->may_be[seat];
    int inside = mafia_chance(board, seat, likely),
        wanted = mafia_chance(board, seat, roles & likely) + 2 * bits_count(roles & likely);
    int if_wrong = odds_times(mafia_chance(board, seat, roles & ~likely), board->slip),
        wrong = odds_times(odds_clamp(SURE - inside, 0, SURE), board->slip);
    return odds_clamp(odds_part(wanted + if_wrong, inside + 2 * bits_count(likely) + wrong), 0,
                      NEARLY_SURE);
}

void mafia_own_chances(const MafiaView *view, Columns roles, Row *chances) {
    const Board *board = board_of(view);
    FOR_EACH_PART (part, board) chances->parts[part] = mafia_chances(board, roles, part);
    FOR_EACH_BIT (seat,
                  roles ? secrets_of(view)->narrowed & view->table->alive & ~board->settled : 0)
        chances->at[seat] = (int16_t)mafia_own_chance(view, (int)seat, roles);
}

static bool is_rival(const MafiaView *view, int claim) {
    const Board *board = board_of(view);
    return !mind_of(view)->is_liar && !bits_has(board->settled, view->seat) &&
           mafia_column(board->survey, claim) & mafia_rivals_of(board, view->self->role);
}

Seats mafia_rivals(const MafiaView *view) {
    const Board *board = board_of(view);
    Seats claimants = board->claimed & view->table->alive & ~board->settled & ~seat_bit(view->seat),
          rivals = 0;
    if (!claimants || mind_of(view)->is_liar || bits_has(board->settled, view->seat)) return 0;
    Columns impossible = mafia_rivals_of(board, view->self->role);
    FOR_EACH_BIT (seat, impossible ? claimants : 0)
        rivals |= (Seats)((mafia_column(board->survey, board->claims[seat]) & impossible) != 0)
                  << seat;
    return rivals;
}

/* The table's odds, as one would hold them who trusts reports more or less than the table does, and
 * who knows that its own share of the suspicion belongs to others. */
static void start_from_the_table(const MafiaView *view, Row *doubts) {
    const Board *board = board_of(view);
    int own_share = mind_of(view)->is_liar ? 0 : board->suspicion.at[view->seat];
    int shift = odds_clamp(100 * own_share / board->spread, 0, 100),
        extra_trust = temper_of(view)->trust - board->survey->town->trust;
    FOR_EACH_PART (part, board)
        doubts->parts[part] = board->doubt.parts[part] + (int16_t)shift +
                              row_share(board->doubt.parts[part] - (int16_t)board->usual_doubt,
                                        odds_clamp(extra_trust, -CERTAIN, CERTAIN));
}

void mafia_own_doubts(const MafiaView *view, Row *doubts) {
    const Board *board = board_of(view);
    const Secrets *secrets = secrets_of(view);
    Seats open = view->table->alive & ~board->settled;
    Columns hostile = board->survey->hostile;
    int read_shift = temper_of(view)->reads ? view->policy->own_read_shift : 0;
    start_from_the_table(view, doubts);
    FOR_EACH_PART (part, board)
        if (read_shift) doubts->parts[part] += row_of_reads(view->reads, part, read_shift);
    FOR_EACH_BIT (seat, secrets->leaning & open) doubts->at[seat] += secrets->lean[seat];
    FOR_EACH_BIT (seat, secrets->heard & open & ~board->claimed)
        doubts->at[seat] += secrets->in_jail[seat];
    FOR_EACH_BIT (seat, secrets->narrowed & open)
        doubts->at[seat] += (int16_t)(odds_of(mafia_own_chance(view, (int)seat, hostile)) -
                                      odds_of(mafia_chance(board, (int)seat, hostile)));
    /* A rival is a liar for certain, though not every liar is hostile. */
    FOR_EACH_BIT (seat, mafia_rivals(view))
        doubts->at[seat] =
            (int16_t)odds_clamp(odds_ratio((uint64_t)mafia_own_chance(view, (int)seat, hostile) + 1,
                                           (uint64_t)mafia_own_chance(
                                               view, (int)seat, board->survey->liars & ~hostile)),
                                -HEAVIEST, temper_of(view)->rival);
    FOR_EACH_PART (part, board)
        doubts->parts[part] = row_clamp(doubts->parts[part], -HEAVIEST, HEAVIEST);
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
    Columns side = survey_of(view)->sides[role->side];
    FOR_EACH_BIT (seat, secrets->narrowed)
        friends |= (Seats) !(secrets->may_be[seat] & ~side) << seat;
    return friends;
}

static bool list_can_hold(const MafiaSetup *setup, int list, const uint8_t *roles, int count) {
    Seats open = (Seats)bits_below(setup->seat_count);
    for (int i = 0; i < count; i++) {
        int best = NOBODY;
        FOR_EACH_BIT (slot, open)
            if (bits_has(setup->slots[list][slot], roles[i]) &&
                (best == NOBODY ||
                 bits_count(setup->slots[list][slot]) < bits_count(setup->slots[list][best])))
                best = (int)slot;
        if (best == NOBODY) return false;
        open &= ~seat_bit(best);
    }
    return true;
}

Columns mafia_roles_possible(const MafiaView *view) {
    const Board *board = board_of(view);
    const MafiaSetup *setup = view->table->setup;
    Seats team = view->team ? view->team->members : 0,
          believed = board->survey->allied > SURE - SURE / 10 ? board->claimed : 0;
    uint8_t roles[MAFIA_SEATS];
    int count = 0;
    RoleSet possible = 0;
    FOR_EACH_BIT (seat, team | board->settled | believed)
        roles[count++] = bits_has(team, (int)seat)             ? view->team->roles[seat]
                         : bits_has(board->settled, (int)seat) ? board->known[seat]
                                                               : board->claims[seat];
    for (int list = 0; list < setup->list_count; list++)
        for (int slot = list_can_hold(setup, list, roles, count) ? setup->seat_count : 0; slot--;)
            possible |= setup->slots[list][slot];
    return possible ? mafia_columns(board->survey, possible) : board->survey->all;
}

/* A full diary loses its oldest entry. */
void mafia_write_in_diary(Mind *mind, MafiaClaim entry) {
    if (mind->entry_count == DIARY_ENTRIES)
        memmove(mind->diary, mind->diary + 1, sizeof entry * (size_t)--mind->entry_count);
    mind->diary[mind->entry_count++] = entry;
    mind->results += entry.kind == CLAIM_REPORT && entry.result != RESULT_NONE &&
                     entry.result < RESULT_PATIENT_ATTACKED;
}

void mafia_write_notices(Mind *mind, int night, unsigned notices) {
    FOR_EACH_BIT (notice, notices) {
        MafiaClaim entry = plain_claim(CLAIM_NOTICE, NOBODY, (int)notice);
        entry.night = (uint16_t)night;
        mafia_write_in_diary(mind, entry);
    }
}

/* How likely a report was, if its clue's target is among these roles. */
static uint64_t likelihood(const Board *board, const Clue *clue, Columns among) {
    int inside, outside;
    mafia_honest_chances(clue, &inside, &outside);
    int fitting = odds_part(mafia_chance(board, clue->target, among & clue->roles),
                            mafia_chance(board, clue->target, among));
    return (uint64_t)odds_mix(fitting, inside, outside);
}

static int chance_by_all_it_knows(const MafiaView *view, const Clue *clue) {
    const Secrets *secrets = secrets_of(view);
    int lean = bits_has(secrets->leaning, clue->target) ? secrets->lean[clue->target] : 0;
    return odds_chance(odds_of(mafia_own_chance(view, clue->target, clue->roles)) +
                       (clue->roles & survey_of(view)->hostile ? lean : -lean));
}

/* A firm clue narrows a seat's roles. Any other leans on it as far as it fits a hostile better. */
static void draw_conclusions(const MafiaView *view, MafiaClaim report) {
    const Board *board = board_of(view);
    const Survey *survey = board->survey;
    Clue clues[REPORT_CLUES];
    report.speaker = (int8_t)view->seat;
    int count = mafia_read_report(board, &report, clues);
    for (Clue *clue = clues; clue < clues + count; clue++)
        if (clue->size > 1) clue->chance = chance_by_all_it_knows(view, clue);
    for (const Clue *clue = clues; clue < clues + count; clue++)
        if (clue->is_firm || (clue->size == 1 && clue->kind == CLUE_AT_LEAST_ONE))
            narrow(view, clue->target, clue->roles);
        else if (!mind_of(view)->is_liar)
            lean(view, clue->target,
                 odds_ratio(likelihood(board, clue, survey->hostile),
                            likelihood(board, clue, survey->all & ~survey->hostile)));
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
    if (finding.result == RESULT_TARGET_SURVIVED && report.target != NOBODY) {
        secrets_of(view)->armoured |= seat_bit(report.target);
        secrets_of(view)->attacked_on[report.target] = news->night;
    }
    if (finding.result == RESULT_FAILED && report.target != NOBODY)
        secrets_of(view)->tried &= ~(seat_bit(report.target) & view->table->alive);
    draw_conclusions(view, report);
    if (!mind->is_liar && !is_borrowed) mafia_write_in_diary(mind, report);
}

static bool has_got_there(const MafiaNews *news) {
    for (int i = 0; i < news->count; i++)
        if (news->findings[i].result == RESULT_FAILED) return false;
    return news->action.ability != NO_ABILITY;
}

void mafia_learn(const MafiaView *view, const MafiaNews *news) {
    const unsigned stopped = 1U << NOTICE_JAILED | 1U << NOTICE_BLOCKED,
                   misled = role_of(view)->immune & EFFECT(CONTROL) ? 0 : 1U << NOTICE_CONTROLLED;
    Mind *mind = mind_of(view);
    MafiaClaim deed = mind->pending;
    bool has_result = false;
    mind->pending.ability = NO_ABILITY;
    mind->nights[news->night % NIGHTS_KEPT] =
        (TrueNight){news->night, news->notices, news->action.ability,
                    has_got_there(news) ? news->action.target : NOBODY};
    if (news->notices & (stopped | misled) && news->action.target != NOBODY)
        secrets_of(view)->tried &= ~seat_bit(news->action.target);
    if (news->notices & (1U << NOTICE_HEALED | 1U << NOTICE_SURVIVED) && survey_of(view)->thorny &&
        news->action.target != NOBODY)
        secrets_of(view)->stung |= seat_bit(news->action.target);
    /* What was learned under control is about somebody else. A role that has since changed has
     * nothing to tell, and an idle one heeds not even what comes unasked. */
    for (int i = 0; i < news->count && !(news->notices & misled) && !is_idle(view); i++) {
        if (cast_of(view)->abilities[news->findings[i].ability].role != view->self->role &&
            !(role_of(view)->does & EFFECT(BORROW)))
            continue;
        has_result |= news->findings[i].ability == deed.ability;
        learn_finding(view, news, news->findings[i]);
    }
    if (mind->is_liar) return;
    mafia_write_notices(mind, news->night, news->notices & ~(1U << NOTICE_BLACKMAILED));
    if (deed.ability == NO_ABILITY || has_result || news->notices & (stopped | misled)) return;
    draw_conclusions(view, deed);
    mafia_write_in_diary(mind, deed);
}

/* What the table would make of the claim if it heard it, and what this seat knows of its own role.
 */
static void judge_prisoner(const MafiaView *view, int prisoner, int claim) {
    const Board *board = board_of(view);
    const Survey *survey = board->survey;
    int32_t appeals[MAFIA_ROLES];
    int column = survey->columns[claim], rare = odds_exp(survey->town->wild_claim);
    Secrets *secrets = secrets_of(view);
    if (bits_has(board->claimed | board->settled | secrets->heard, prisoner) || column == NO_COLUMN)
        return;
    secrets->heard |= seat_bit(prisoner);
    int total = mafia_cover_appeals(board, survey->town, prisoner, appeals);
    int as_a_lie = odds_part(appeals[column], total),
        as_the_truth = odds_part(mafia_own_chance(view, prisoner, bit(column)),
                                 mafia_own_chance(view, prisoner, survey->all & ~survey->liars));
    secrets->in_jail[prisoner] =
        (int16_t)(is_rival(view, claim)
                      ? temper_of(view)->rival
                      : odds_log(as_a_lie + rare) - odds_log(as_the_truth + rare));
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

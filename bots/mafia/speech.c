/* When to claim, and what to say: in talk, on trial, in jail, in a will and from the grave. */
#include "bots/mafia/cover.h"
#include "bots/mafia/day.h"

#define NOTICES_WORTH_TELLING                                                                      \
    (1U << NOTICE_JAILED | 1U << NOTICE_BLOCKED | 1U << NOTICE_TRANSPORTED | 1U << NOTICE_HEALED | \
     1U << NOTICE_GUARDED)

static bool because(const MafiaView *view, Why why, Seats about) {
    mafia_explain(view, why, about ? bits_first(about) : NOBODY, NO_ROLE, 0);
    return true;
}

/* At the default, Town's lead is down to two: a wrong lynch and one night would end it. */
static bool is_urgent(const MafiaView *view) {
    int claiming = temper_of(view)->claiming;
    if (claiming == CERTAIN) return true;
    return view->table->day > 1 && claiming > 0 &&
           board_of(view)->lead * CERTAIN <= claiming * 4 * HEAD;
}

/* The reasons that hold for anyone, and that a liar must therefore heed as well. */
static bool must_claim(const MafiaView *view) {
    const Board *board = board_of(view);
    if (bits_has(board->pressed, view->seat)) return because(view, WHY_CLAIMS_PRESSED, 0);
    if (board_in_mass_claim(board)) return because(view, WHY_CLAIMS_WITH_ALL, 0);
    if (is_novice(view) || !is_urgent(view)) return false;

    return because(view, WHY_CLAIMS_URGENT, 0);
}

static bool wants_to_claim(const MafiaView *view) {
    const Mind *mind = mind_of(view);
    int claiming = temper_of(view)->claiming;
    Doubts doubts = mind_doubts(view);
    Seats hits = (mind->hits | mind->clashes) & view->table->alive;
    Seats rivals = (doubts.disproved | doubts.crowding) & view->table->alive;
    if (hits && claiming) return because(view, WHY_CLAIMS_HIT, hits);
    if (rivals && claiming) return because(view, WHY_CLAIMS_CONTEST, rivals);
    if (view->self->role == ROLE_SURVIVOR && claiming) return because(view, WHY_CLAIMS_HARMLESS, 0);
    if (mind->untold_count * claiming >= 2 * CERTAIN) return because(view, WHY_CLAIMS_RESULTS, 0);
    return must_claim(view);
}

static int copy_untold(const Mind *mind, MafiaClaim *claims) {
    for (int i = 0; i < mind->untold_count; i++) claims[i] = mind->untold[i];
    return mind->untold_count;
}

static int tell_untold(Mind *mind, MafiaClaim *claims) {
    int count = copy_untold(mind, claims);
    mind->untold_count = 0;
    if (mind->clashes) mind->tested_roll = -1;
    mind->hits = mind->clashes = mind->untested = 0;
    return count;
}

static bool can_reveal(const MafiaView *view) {
    return view->self->role == ROLE_MAYOR && !temper_of(view)->idle &&
           !bits_has(view->table->revealed, view->seat);
}

static OUT_OF_LINE int claim_honestly(const MafiaView *view, MafiaClaim *claims) {
    const Board *board = board_of(view);
    Mind *mind = mind_of(view);
    int role = view->self->role, count = 0;
    if (can_reveal(view))
        claims[count++] = claim_about(CLAIM_REVEAL, NOBODY);
    else if (board->roles[view->seat] != role)
        claims[count++] = claim_of_role(role);
    if (mind->silenced_day == view->table->day) return count;
    if (role == ROLE_GUARDIAN_ANGEL && count && view->self->target != NOBODY)
        claims[count++] = claim_about(CLAIM_VOUCH, view->self->target);
    if (mind->silenced_day && bits_has(board->stubborn, view->seat))
        claims[count++] = claim_of_notice(mind->silenced_day - 1, NOTICE_BLACKMAILED);
    return count + tell_untold(mind, claims + count);
}

static OUT_OF_LINE int claim_falsely(const MafiaView *view, int scapegoat, MafiaClaim *claims) {
    int cover = mafia_cover(view, scapegoat), count = 0;
    if (board_of(view)->roles[view->seat] != cover) claims[count++] = claim_of_role(cover);
    if (mind_of(view)->silenced_day == view->table->day) return count;
    return count + mafia_cover_story(view, scapegoat, claims + count);
}

static int frame(const MafiaView *view, Why why, int scapegoat) {
    if (scapegoat == NOBODY) return NOBODY;
    mind_of(view)->has_framed = true;
    notes_of(view)->framed_day = view->table->day;
    mafia_explain(view, why, scapegoat, NO_ROLE, 0);
    return scapegoat;
}

/* A team frames when the lie need hold for only one more day. */
static int team_scapegoat(const MafiaView *view, Seats outsiders) {
    const Board *board = board_of(view);
    Seats rivals = notes_of(view)->rivals & outsiders & ~board->accused;
    if (rivals && has_claimed(view))
        return frame(view, WHY_EXPOSES_RIVAL, row_best(row_all(0), &board->order, rivals));
    if (board->lead > HEAD || !rng_chance(dice_of(view), temper_of(view)->lying / 2)) return NOBODY;
    return frame(view, WHY_LIES_TO_WIN, mind_choose(view, mind_opinion(view), 0, outsiders));
}

/* A liar frames once, and only in the first round of a day that follows a night. */
static bool may_frame(const MafiaView *view) {
    return view->table->round == 0 && view->table->day > 1 && !mind_of(view)->has_framed;
}

/* Whom this liar frames today, if anyone. */
static OUT_OF_LINE int choose_scapegoat(const MafiaView *view) {
    const MafiaSelf *self = view->self;
    Seats outsiders = view->table->alive & ~allies_of(view) & ~board_of(view)->placed;
    if (view->team)
        return notes_of(view)->framed_day == view->table->day ? NOBODY
                                                              : team_scapegoat(view, outsiders);
    bool schemes = self->role == ROLE_JESTER || (self->role == ROLE_EXECUTIONER && !self->has_won);
    if (!schemes || !rng_chance(dice_of(view), temper_of(view)->lying)) return NOBODY;
    if (self->role == ROLE_EXECUTIONER) return frame(view, WHY_LIES_FOR_TARGET, self->target);
    return frame(view, WHY_LIES_TO_HANG, outsiders ? rng_pick(dice_of(view), outsiders) : NOBODY);
}

/* Notices give no role away, so they are told by those who have not claimed too. */
static int tell_notices(const MafiaView *view, MafiaClaim *claims) {
    Mind *mind = mind_of(view);
    int count = 0;
    FOR_EACH_BIT (notice, mind->notices & NOTICES_WORTH_TELLING) {
        if (count < 2) claims[count++] = claim_of_notice(mind->notice_night, notice);
    }
    mind->notices = 0;
    return count;
}

/* An Investigator has its target claim before it tells the group. */
static int ask_last_target(const MafiaView *view, MafiaClaim *claims) {
    const Mind *mind = mind_of(view);
    int8_t target = mind->last_action.target;
    if (view->self->role != ROLE_INVESTIGATOR || view->table->round > 0 || is_novice(view) ||
        mind->last_action.verb != ACT_INVESTIGATE)
        return 0;
    *claims = claim_about(CLAIM_ASK, target);
    return bits_has(view->table->alive & ~board_of(view)->claimed, target);
}

static IN_ONE_PIECE int talk(const MafiaView *view, MafiaClaim *claims) {
    int count = mind_of(view)->notices ? tell_notices(view, claims) : 0;
    if (is_liar(view)) {
        int scapegoat = may_frame(view) ? choose_scapegoat(view) : NOBODY;
        if (scapegoat == NOBODY && !has_claimed(view) && !must_claim(view)) return count;
        return count + claim_falsely(view, scapegoat, claims + count);
    }
    if (has_claimed(view) || wants_to_claim(view))
        return count + claim_honestly(view, claims + count);
    return count + ask_last_target(view, claims + count);
}

/* A liar writes a will only if its body may not give it away. */
static OUT_OF_LINE int write_will(const MafiaView *view, MafiaClaim *claims) {
    Mind *mind = mind_of(view);
    if (is_liar(view)) {
        bool unmasked =
            view->table->setup->options.reveal != REVEAL_NONE && view->self->role != ROLE_DISGUISER;
        return unmasked && view->team ? 0 : claim_falsely(view, NOBODY, claims);
    }
    claims[0] = claim_of_role(view->self->role);
    int count = 1 + tell_untold(mind, claims + 1);
    if (mind->acted_night == view->table->day && mind->last_action.target != NOBODY)
        claims[count++] = claim_of_action(mind->acted_night, mind->last_action);
    return count;
}

/* What is said in private is still untold. A liar keeps the same cover in public. */
static OUT_OF_LINE int confide(const MafiaView *view, MafiaClaim *claims) {
    bool lies = is_liar(view);
    claims[0] = claim_of_role(lies ? mafia_cover(view, NOBODY) : view->self->role);
    return 1 + (lies ? 0 : copy_untold(mind_of(view), claims + 1));
}

int mafia_skilled_speak(const MafiaView *view, MafiaSpeech speech, MafiaClaim *claims) {
    switch (speech) {
    case SPEECH_TALK: return talk(view, claims);
    case SPEECH_DEFENCE:
        return is_liar(view) ? claim_falsely(view, NOBODY, claims) : claim_honestly(view, claims);
    case SPEECH_WILL: return write_will(view, claims);
    default: return confide(view, claims);
    }
}

/* When a seat tells its role, and what it says. Honest players and liars give way to the same
 * pressure and read from their diaries alike. They differ only in why they come forward unasked:
 * one has news, and the other a bluff. */
#include "bots/mafia/mind.h"

enum { NO_REASON = -1 };

/* The seat that this one knows to be far worse than the table thinks, or NOBODY. */
static int find_hit(const MafiaView *view) {
    const Board *board = board_of(view);
    const Secrets *secrets = secrets_of(view);
    int best = NOBODY, widest = odds_share(SURE, temper_of(view)->hit);
    FOR_EACH_BIT (seat, (secrets->narrowed | secrets->leaning) & view->table->alive &
                            ~mafia_friends(view)) {
        int gap = mafia_own_suspicion(view, (int)seat) - board->suspicion[seat];
        if (gap < widest) continue;
        widest = gap;
        best = (int)seat;
    }
    return best;
}

static bool has_rival(const MafiaView *view) {
    const Board *board = board_of(view);
    FOR_EACH_BIT (seat, board->claimed & view->table->alive & ~board->settled)
        if (board->claims[seat] == view->self->role &&
            mafia_own_suspicion(view, (int)seat) > board->suspicion[seat] + SURE / 4)
            return true;
    return false;
}

static bool can_clear_the_pick(const MafiaView *view) {
    const Board *board = board_of(view);
    bool is_voting = view->table->day > 1 || view->table->setup->options.day1_vote;
    return is_voting && board->pick != NOBODY &&
           bits_has(secrets_of(view)->narrowed, board->pick) &&
           mafia_own_suspicion(view, board->pick) < board->suspicion[board->pick] / 3;
}

static bool should_lead(const MafiaView *view) {
    const Board *board = board_of(view);
    if (view->table->day > 1 || view->table->round || role_of(view)->side != SIDE_TOWN)
        return false;
    if (role_of(view)->does & EFFECT(REVEAL) &&
        mafia_revealed_vote(cast_of(view), view->self->role) <= 1)
        return view->table->setup->options.day1_vote;
    return mafia_role_worth(cast_of(view), temper_of(view), view->self->role) >=
               temper_of(view)->leading &&
           !(role_of(view)->does & EFFECTS_THAT_PROTECT) &&
           mafia_headcount(board, board->survey->protectors) > SURE + EVEN;
}

static int honest_reason(const MafiaView *view, int *subject) {
    const Mind *mind = mind_of(view);
    if (mind->entry_count && (*subject = find_hit(view)) != NOBODY) return WHY_HIT;
    if (mind->entry_count && can_clear_the_pick(view)) {
        *subject = board_of(view)->pick;
        return WHY_CLEARS;
    }
    if (mind->results >= temper_of(view)->results) return WHY_RESULTS;
    return has_rival(view) ? WHY_RIVAL : should_lead(view) ? WHY_LEADS : NO_REASON;
}

/* Whom a false hit should name: its goal's target, or the outsider whom the table most suspects. */
static int bluff_victim(const MafiaView *view) {
    const Board *board = board_of(view);
    int best = NOBODY;
    if (role_of(view)->goal == GOAL_TARGET_LYNCHED && !view->self->has_won &&
        view->self->target != NOBODY)
        return view->self->target;
    Seats outsiders = view->table->alive & ~mafia_friends(view) & ~board->settled;
    if (!outsiders) return NOBODY;
    best = rng_pick(&mind_of(view)->rng, outsiders);
    FOR_EACH_BIT (seat, outsiders)
        if (board->suspicion[seat] > board->suspicion[best]) best = (int)seat;
    return best;
}

/* Once a day, a liar weighs accusing somebody. It pays most when one wrong lynch would win. */
static int try_bluff(const MafiaView *view) {
    const Board *board = board_of(view);
    const MafiaTemper *temper = temper_of(view);
    Mind *mind = mind_of(view);
    int day = view->table->day, goal = role_of(view)->goal;
    if (day == 1 || mind->decided_on == day || !board->survey->checkers ||
        secrets_of(view)->bluffed_on == day)
        return NOBODY;
    mind->decided_on = day;
    bool is_decisive =
        view->team && !mafia_stakes_by_night(board->survey, board->town - 1, board->hostiles);
    bool needs_a_lynch =
        (goal == GOAL_TARGET_LYNCHED && !view->self->has_won) || goal == GOAL_LYNCHED;
    int chance = needs_a_lynch ? temper->clowning
                 : is_decisive ? temper->last_bluff
                               : temper->bluff;
    if (!rng_chance(&mind->rng, odds_share(2 * chance, temper->lying))) return NOBODY;
    int victim = bluff_victim(view);
    if (victim == NOBODY || !mafia_invent(view, victim)) return NOBODY;
    secrets_of(view)->bluffed_on = day;
    return victim;
}

static MafiaClaim plain_claim(MafiaClaimKind kind, int target, int value) {
    return (MafiaClaim){(uint8_t)kind, .target = (int8_t)target, .second = NOBODY,
                        .value = (uint8_t)value};
}

static int read_out(const Mind *mind, MafiaClaim *claims, int count) {
    for (int i = 0; i < mind->entry_count; i++) claims[count++] = mind->diary[i];
    return count;
}

/* In public, the diary is emptied: nothing is told twice. */
static int tell_the_table(const MafiaView *view, MafiaClaim *claims) {
    Mind *mind = mind_of(view);
    bool reveals = role_of(view)->does & EFFECT(REVEAL) && !mind->is_liar && !temper_of(view)->idle;
    bool is_silenced =
        mind->noticed_on[(view->table->day - 1) % NIGHTS_KEPT] == view->table->day - 1 &&
        bits_has(mind->notices[(view->table->day - 1) % NIGHTS_KEPT], NOTICE_BLACKMAILED);
    int count = 0;
    if (reveals && !bits_has(view->table->revealed, view->seat))
        claims[count++] = plain_claim(CLAIM_REVEAL, NOBODY, 0);
    else if (!mind->has_claimed)
        claims[count++] = plain_claim(CLAIM_ROLE, NOBODY, mind->story);
    count = read_out(mind, claims, count);
    if (is_silenced) return count;
    mind->has_claimed = true;
    mind->entry_count = 0;
    return count;
}

static int talk(const MafiaView *view, bool is_on_trial, MafiaClaim *claims) {
    const Board *board = board_of(view);
    Mind *mind = mind_of(view);
    int subject = mind->is_liar && !is_on_trial ? try_bluff(view) : NOBODY;
    int why = subject != NOBODY                                     ? WHY_BLUFF
              : is_on_trial || bits_has(board->pressed, view->seat) ? WHY_PRESSED
              : board->all_claim                                    ? WHY_ALL_CLAIM
                                                                    : NO_REASON;
    if (why == NO_REASON && !mind->has_claimed && !mind->is_liar)
        why = honest_reason(view, &subject);
    if (why == NO_REASON && !mind->has_claimed) return 0;
    if (mind->is_liar && !mafia_invent(view, NOBODY)) return 0;
    if (!mind->has_claimed || why == WHY_BLUFF)
        mafia_explain(view, why, subject, mind->story,
                      why == WHY_HIT ? as_percent(mafia_own_suspicion(view, subject)) : 0);
    if (!mind->has_claimed && mind->is_liar) mafia_explain(view, WHY_COVER, NOBODY, mind->story, 0);
    int count = tell_the_table(view, claims);
    if (why == WHY_HIT || why == WHY_BLUFF) claims[count++] = plain_claim(CLAIM_ACCUSE, subject, 0);
    return count;
}

int mafia_speak(const MafiaView *view, MafiaSpeech speech, MafiaClaim *claims) {
    Mind *mind = mind_of(view);
    if (!survey_of(view)->has_claims) return 0;
    if (speech <= SPEECH_DEFENCE) return talk(view, speech == SPEECH_DEFENCE, claims);
    /* A liar whose body will show what it was has nothing to gain by a will. */
    bool will_be_seen_through = view->table->setup->options.reveal != REVEAL_NONE &&
                                !(role_of(view)->does & EFFECT(DISGUISE));
    if (mind->is_liar &&
        ((speech != SPEECH_JAIL && will_be_seen_through) || !mafia_invent(view, NOBODY)))
        return 0;
    claims[0] = plain_claim(CLAIM_ROLE, NOBODY, mind->story);
    int count = read_out(mind, claims, 1);
    if (speech == SPEECH_WILL && mind->pending.ability != NO_ABILITY && !mind->is_liar)
        claims[count++] = mind->pending;
    if (speech != SPEECH_JAIL) mind->entry_count = 0;
    return count;
}

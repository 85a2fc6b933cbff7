/* When a seat tells its role, and what it says. Honest players and liars give way to the same
 * pressure, come forward when their role would, and read from their diaries alike. They differ only
 * in their news: one has a hit, and the other a bluff. */
#include "bots/mafia/mind.h"

enum { NO_REASON = -1 };

/* The seat of these whom this one knows to be far worse than the table thinks, or NOBODY. */
static int find_hit(const MafiaView *view, const Row *doubts, Seats seats) {
    int best = NOBODY, widest = odds_share(SURE, temper_of(view)->hit);
    FOR_EACH_BIT (seat, seats) {
        int gap = odds_chance(doubts->at[seat]) - board_of(view)->suspicion.at[seat];
        if (gap >= widest) best = (int)seat, widest = gap;
    }
    return best;
}

static bool can_clear_the_pick(const MafiaView *view, const Row *doubts) {
    const Board *board = board_of(view);
    return has_vote_today(view->table) && board->pick != NOBODY &&
           bits_has(secrets_of(view)->narrowed | secrets_of(view)->leaning, board->pick) &&
           doubts->at[board->pick] < board->doubt.at[board->pick] - temper_of(view)->clear;
}

static bool should_lead(const MafiaView *view) {
    const Board *board = board_of(view);
    return mafia_leaders(board, temper_of(view), mafia_column(board->survey, view->self->role));
}

/* `subject` becomes the seat that the reason concerns, and `percent` its own suspicion of a hit. */
static int honest_reason(const MafiaView *view, int *subject, int *percent) {
    const Mind *mind = mind_of(view);
    const Secrets *secrets = secrets_of(view);
    Seats known = (mind->entry_count ? secrets->narrowed | secrets->leaning : 0) &
                  view->table->alive & ~seat_bit(view->seat) & ~view->self->partners,
          rivals = mafia_rivals(view);
    Row doubts;
    if (known | rivals) mafia_own_doubts(view, &doubts);
    /* There is no need to show oneself for a lynch that is coming anyway. */
    int pick = has_vote_today(view->table) ? board_of(view)->pick : NOBODY;
    bool is_caught = pick != NOBODY && find_hit(view, &doubts, known & seat_bit(pick)) != NOBODY;
    if (!is_caught && (*subject = find_hit(view, &doubts, known)) != NOBODY) {
        *percent = as_percent(odds_chance(doubts.at[*subject]));
        return WHY_HIT;
    }
    if (known && can_clear_the_pick(view, &doubts)) {
        *subject = board_of(view)->pick;
        return WHY_CLEARS;
    }
    if (mind->results >= temper_of(view)->results) return WHY_RESULTS;
    FOR_EACH_BIT (seat, rivals)
        if (board_believes(board_of(view), temper_of(view), (int)seat)) return WHY_RIVAL;
    return should_lead(view) ? WHY_LEADS : NO_REASON;
}

/* Whom a false hit should name: its goal's target, or the outsider whom the table most suspects. */
static int bluff_victim(const MafiaView *view) {
    const Board *board = board_of(view);
    if (role_of(view)->goal == GOAL_TARGET_LYNCHED && !view->self->has_won &&
        view->self->target != NOBODY)
        return view->self->target;
    return mafia_best_lynch(board, view->key,
                            view->table->alive & ~mafia_friends(view) & ~board->settled);
}

static Plight plight_of(const MafiaView *view) {
    int pick = board_of(view)->pick;
    return pick == view->seat                                      ? PLIGHT_OWN
           : pick != NOBODY && bits_has(mafia_friends(view), pick) ? PLIGHT_PARTNER
                                                                   : PLIGHT_NONE;
}

/* One who wins by a lynch has a rate of its own. */
static int bluffing_chance(const MafiaView *view, Plight plight) {
    const MafiaTemper *temper = temper_of(view);
    int goal = role_of(view)->goal;
    if (goal == GOAL_LYNCHED || goal == GOAL_TARGET_LYNCHED)
        return view->self->has_won ? 0 : goal == GOAL_LYNCHED ? temper->jesting : temper->scheme;
    return mafia_bluff_chance(board_of(view), temper, plight, mafia_is_alone(view));
}

/* Once a day, and again if its plight grows worse, a liar weighs accusing somebody. */
static int try_bluff(const MafiaView *view) {
    Mind *mind = mind_of(view);
    int day = view->table->day;
    if (day == 1 || !survey_of(view)->accusers || secrets_of(view)->bluffed_on == day)
        return NOBODY;
    Plight plight = plight_of(view);
    if (mind->decided_on == day && plight <= mind->plight) return NOBODY;
    mind->decided_on = day;
    mind->plight = plight;
    if (!rng_chance(&mind->rng,
                    odds_share(2 * bluffing_chance(view, plight), temper_of(view)->lying)))
        return NOBODY;
    int victim = bluff_victim(view);
    if (victim == NOBODY || !mafia_invent(view, victim)) return NOBODY;
    secrets_of(view)->bluffed_on = day;
    return victim;
}

/* One of a team may take the very role of a claimant who has turned the table on it. */
static bool try_counter(const MafiaView *view) {
    const Board *board = board_of(view);
    Mind *mind = mind_of(view);
    Columns open =
        board->contested & ~secrets_of(view)->covers & ~board->survey->covers[COVER_PROVABLE];
    if (!open || mind->story != NO_ROLE ||
        !rng_chance(&mind->rng, mafia_counter_chance(board, temper_of(view), plight_of(view))))
        return false;
    mind->story = board->survey->roles[rng_pick(&mind->rng, open)];
    return true;
}

/* To name last night's ward, if it may not be taken again, would show the killers an open door. */
static bool is_better_kept(const MafiaView *view, const MafiaClaim *entry) {
    const MafiaAbility *ability = &cast_of(view)->abilities[entry->ability];
    return entry->kind == CLAIM_REPORT && entry->night == view->table->day - 1 &&
           entry->result == RESULT_NONE && entry->target != NOBODY && !ability->repeats &&
           ability->does & EFFECTS_THAT_PROTECT;
}

static int read_out(const Mind *mind, MafiaClaim *claims, int count) {
    for (int i = 0; i < mind->entry_count; i++) claims[count++] = mind->diary[i];
    return count;
}

/* Nothing is told twice, so the diary is left with only what is better kept for a day. */
static int empty_diary(const MafiaView *view, MafiaClaim *claims, int count) {
    Mind *mind = mind_of(view);
    int kept = 0;
    for (int i = 0; i < mind->entry_count; i++)
        if (is_better_kept(view, &mind->diary[i]))
            mind->diary[kept++] = mind->diary[i];
        else
            claims[count++] = mind->diary[i];
    mind->entry_count = kept;
    return count;
}

static int tell_the_table(const MafiaView *view, MafiaClaim *claims) {
    Mind *mind = mind_of(view);
    bool reveals = role_of(view)->does & EFFECT(REVEAL) && !mind->is_liar && !is_idle(view);
    bool is_silenced = bits_has(true_night(mind, view->table->day - 1).notices, NOTICE_BLACKMAILED);
    int count = 0;
    if (reveals && !bits_has(view->table->revealed, view->seat))
        claims[count++] = plain_claim(CLAIM_REVEAL, NOBODY, 0);
    else if (!mind->has_claimed)
        claims[count++] = plain_claim(CLAIM_ROLE, NOBODY, mind->story);
    if (is_silenced) return read_out(mind, claims, count);
    mind->has_claimed = true;
    if (!mind->is_liar) secrets_of(view)->leaning = 0;
    return empty_diary(view, claims, count);
}

static int talk(const MafiaView *view, bool is_on_trial, MafiaClaim *claims) {
    const Board *board = board_of(view);
    Mind *mind = mind_of(view);
    int subject = mind->is_liar ? try_bluff(view) : NOBODY, percent = 0;
    int why = subject != NOBODY                                     ? WHY_BLUFF
              : mind->is_liar && try_counter(view)                  ? WHY_CONTESTS
              : is_on_trial || bits_has(board->pressed, view->seat) ? WHY_PRESSED
              : board->all_claim                                    ? WHY_ALL_CLAIM
                                                                    : NO_REASON;
    if (why == NO_REASON && !mind->has_claimed)
        why = !mind->is_liar                ? honest_reason(view, &subject, &percent)
              : mafia_answer_the_call(view) ? WHY_IN_CHARACTER
                                            : NO_REASON;
    if (why == NO_REASON && !mind->has_claimed) return 0;
    if (mind->is_liar && !mafia_invent(view, NOBODY)) return 0;
    if (!mind->has_claimed || why == WHY_BLUFF)
        mafia_explain(view, why, subject, mind->story, percent);
    if (!mind->has_claimed && mind->is_liar) mafia_explain(view, WHY_COVER, NOBODY, mind->story, 0);
    int count = tell_the_table(view, claims);
    bool has_named_it = role_of(view)->knows_roles | role_of(view)->knows_sides; /* in its diary */
    if ((why == WHY_HIT && !has_named_it) || why == WHY_BLUFF)
        claims[count++] = plain_claim(CLAIM_ACCUSE, subject, 0);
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

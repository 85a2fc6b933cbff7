/* One seat's vote. Everyone votes for the table's pick: liars too, since a vote that leaves the
 * pick changes nothing and marks the voter. They leave it only when their votes are enough to save
 * one whom they need, or to hang whom they like. */
#include "bots/mafia/mind.h"

static int own_suspect(const MafiaView *view, Seats seats) {
    Mind *mind = mind_of(view);
    int best = NOBODY, top = INT32_MIN;
    Row doubts = board_of(view)->doubt, hunches;
    if (!mind->is_liar) mafia_own_doubts(view, &doubts);
    row_of_hunches(&hunches, &mind->rng, view->table->setup->seat_count, temper_of(view)->noise);
    FOR_EACH_BIT (seat, seats) {
        int score = (doubts.at[seat] + hunches.at[seat]) * 256 + rng_below(&mind->rng, 256);
        if (score > top) best = (int)seat, top = score;
    }
    return best;
}

/* All of a team draw the same lot, so they act together. */
static bool will_use_its_votes(const MafiaView *view) {
    Rng rng = rng_for(view->key, STREAM_HUNCH, view->table->day, 1);
    return rng_chance(&rng, temper_of(view)->blocking);
}

/* One who needs a lynch loses if the last hostile hangs, and nearly always if it does not. So a
 * lot, drawn once a game, says which side it lets win. */
static bool spoils_the_last_lynch(const MafiaView *view, int seat) {
    Rng rng = rng_for(view->key, STREAM_SPOILING, 0, view->seat);
    return board_of(view)->hostiles <= 1 && seat != view->seat && seat != view->self->target &&
           !view->self->has_won && rng_chance(&rng, temper_of(view)->spoiling);
}

/* Whether its own goal gives it cause to keep this seat alive. */
static bool needs_alive(const MafiaView *view, int seat) {
    switch (role_of(view)->goal) {
    case GOAL_TOWN_LOSES: return mafia_own_chance(view, seat, survey_of(view)->hostile) > EVEN;
    case GOAL_LYNCHED:
    case GOAL_TARGET_LYNCHED: return spoils_the_last_lynch(view, seat);
    default: return false;
    }
}

/* Its friends, and this seat too if it is needed. */
static Seats allies(const MafiaView *view, int seat) {
    return (mafia_friends(view) | (needs_alive(view, seat) ? seat_bit(seat) : 0)) &
           view->table->alive;
}

/* Whether the allies' votes outweigh the rest, or are needed for the trial. */
static bool can_save(const MafiaView *view, int partner, MafiaPhase phase) {
    const MafiaTable *table = view->table;
    Seats friends = allies(view, partner);
    if (!bits_has(friends, partner)) return false;
    int theirs = mafia_known_weight(table, table->alive & ~friends),
        ours = mafia_known_weight(table,
                                  phase == PHASE_VERDICT ? friends & ~seat_bit(partner) : friends);
    if (phase != PHASE_VERDICT && table->setup->options.vote_mode == VOTE_TRIAL
            ? theirs >= mafia_trial_weight(table)
            : ours < theirs)
        return false;
    return will_use_its_votes(view);
}

/* Whether a team of liars has more weight than the rest of these voters. */
static bool can_outvote(const MafiaView *view, Seats voters) {
    if (!view->team || !mind_of(view)->is_liar) return false;
    Seats team = view->team->members;
    return mafia_known_weight(view->table, voters & team) >
               mafia_known_weight(view->table, voters & ~team) &&
           will_use_its_votes(view);
}

/* The outsider whom the table most suspects, so that all the friends name the same one. */
static int scapegoat(const MafiaView *view, Seats friends) {
    return mafia_best_lynch(board_of(view), view->key, view->table->alive & ~friends);
}

/* The outsider most likely to be a killer of another side, whom the night may not rid it of. */
static int worst_rival(const MafiaView *view) {
    const Survey *survey = survey_of(view);
    Columns rivals = survey->hostile & ~survey->sides[role_of(view)->side];
    Seats worst = 0;
    int top = 0;
    FOR_EACH_BIT (seat, view->table->alive & ~mafia_friends(view)) {
        int chance = as_percent(mafia_own_chance(view, (int)seat, rivals));
        if (chance > top) worst = 0, top = chance;
        if (chance == top) worst |= seat_bit((int)seat);
    }
    return mafia_best_lynch(board_of(view), view->key, worst);
}

/* A team knows that an outsider is none of its own, which leaves fewer roles to explain it. */
static int chance_of_a_haunter(const MafiaView *view, int accused) {
    const Survey *survey = survey_of(view);
    int chance = mafia_own_chance(view, accused, survey->haunters);
    if (!view->team) return chance;
    if (bits_has(view->team->members, accused)) return 0;
    Columns own = survey->sides[role_of(view)->side];
    return odds_part(chance,
                     mafia_own_chance(view, accused, (survey->all & ~own) | survey->haunters));
}

static int give_verdict(const MafiaView *view) {
    const Board *board = board_of(view);
    int accused = view->table->accused;
    if (can_save(view, accused, PHASE_VERDICT)) return VERDICT_INNOCENT;
    if (!board->survey->town_reasons && mind_of(view)->is_liar)
        return bits_has(mafia_friends(view), accused) ? VERDICT_INNOCENT : VERDICT_GUILTY;
    bool decides = !bits_has(mafia_friends(view), accused) &&
                   can_outvote(view, view->table->alive & ~seat_bit(accused));
    int verdict = decides ? VERDICT_GUILTY : board->verdict;
    if (verdict != VERDICT_GUILTY || !board->survey->haunters || !temper_of(view)->jester_cost)
        return verdict;
    if ((decides || bits_has(board->hangmen, view->seat)) &&
        chance_of_a_haunter(view, accused) <= odds_share(SURE, temper_of(view)->dread))
        return VERDICT_GUILTY;
    mafia_explain(view, WHY_AVOIDS_JESTER, accused, NO_ROLE, 0);
    return VERDICT_ABSTAIN;
}

/* The chance that it leaves the pick just to be noticed. */
static int chance_of_clowning(const MafiaView *view) {
    const Board *board = board_of(view);
    if (role_of(view)->goal == GOAL_LYNCHED) return temper_of(view)->clowning;
    return mind_of(view)->is_liar && board->survey->jesters & mafia_roles_left(board)
               ? temper_of(view)->feigning
               : 0;
}

/* A Town that does not reason has its own pick, which the straw ballot shows. */
static int follow_the_straw(const MafiaView *view) {
    const MafiaTable *table = view->table;
    Seats friends = mafia_friends(view);
    int leader = scapegoat(view, friends), most = 0;
    FOR_EACH_BIT (seat, table->named) {
        int weight = mafia_known_weight(table, table->voters[seat] & ~friends);
        if (weight > most) leader = (int)seat, most = weight;
    }
    return leader != NOBODY && bits_has(friends, leader) ? scapegoat(view, friends) : leader;
}

int mafia_vote(const MafiaView *view, MafiaPhase phase) {
    const Board *board = board_of(view);
    const MafiaTemper *temper = temper_of(view);
    Mind *mind = mind_of(view);
    Seats alive = view->table->alive, picked = board->pick == NOBODY ? 0 : seat_bit(board->pick);
    if (phase == PHASE_VERDICT) return give_verdict(view);
    if (phase == PHASE_BALLOT && can_outvote(view, alive)) {
        int rival = worst_rival(view);
        mafia_explain(view, WHY_OUTVOTES, rival, NO_ROLE, 0);
        return rival;
    }
    if (!board->survey->town_reasons && mind->is_liar && phase == PHASE_BALLOT &&
        view->table->setup->options.vote_mode == VOTE_TRIAL)
        return follow_the_straw(view);
    if (phase == PHASE_BALLOT && picked && can_save(view, board->pick, phase)) {
        mafia_explain(view, WHY_SAVES_PARTNER, board->pick, NO_ROLE, 0);
        return scapegoat(view, allies(view, board->pick));
    }
    bool clowns = phase == PHASE_BALLOT && board->survey->jesters && board->pick != view->seat &&
                  rng_chance(&mind->rng, chance_of_clowning(view));
    bool strays =
        temper->straying &&
        rng_chance(&mind->rng, phase == PHASE_STRAW ? 4 * temper->straying : temper->straying);
    if (!clowns && !strays)
        return board->pick == view->seat ? mafia_best_lynch(board, view->key, alive & ~picked)
                                         : board->pick;
    int suspect = own_suspect(view, alive & ~mafia_friends(view) & ~(clowns ? picked : 0));
    if (suspect != NOBODY && phase == PHASE_BALLOT)
        mafia_explain(view, clowns ? WHY_CLOWNS : WHY_OWN_SUSPECT, suspect, NO_ROLE, 0);
    return suspect;
}

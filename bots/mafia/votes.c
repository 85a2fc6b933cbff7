/* Ballots and verdicts. Town converges on one suspect; the liars hide in the crowd. */
#include <stdlib.h>

#include "bots/mafia/day.h"

_Static_assert(WHY_CONDEMNS == WHY_SPARES + 1 && VERDICT_GUILTY == VERDICT_INNOCENT - 1,
               "a verdict is worked out without a branch");

static bool is_plurality(const MafiaView *view) {
    return view->table->setup->options.vote_mode == VOTE_PLURALITY;
}

/* An Executioner's target while it can still be lynched, or NOBODY. */
static int quarry_of(const MafiaView *view) {
    const MafiaSelf *self = view->self;
    return self->role == ROLE_EXECUTIONER && !self->has_won ? self->target : NOBODY;
}

/* Whether Town has the votes to lynch this ally whatever the rest of them do, and will use them. */
static bool is_doomed(const MafiaView *view, int ally, int suspicion_needed) {
    Seats alive = view->table->alive, allies = allies_of(view) & alive;
    int against = mafia_vote_weight(view->table, alive & ~allies);
    return view->team && !is_novice(view) && against > bits_count(allies) &&
           row_at(&reading_of(view)->suspicion, ally) >= suspicion_needed;
}

/* An ally whom the public evidence ranks well above any outsider, or NOBODY. To name another would
 * only mark the team out. An expert sees it sooner. */
static int lost_ally(const MafiaView *view, Seats allies, Seats outsiders) {
    const Row *suspicion = &reading_of(view)->suspicion;
    int worst = row_best(*suspicion, &board_of(view)->order, allies);
    int margin = is_expert(view) ? 0 : NATS(15);
    return is_doomed(view, worst, row_highest(*suspicion, outsiders) + margin) ? worst : NOBODY;
}

/* Early on, a straw vote for an ally costs little, and looks well once either is dead. */
static int distant_ally(const MafiaView *view, Seats allies) {
    const Board *board = board_of(view);
    if (board->lead <= 2 * HEAD || !rng_chance(dice_of(view), temper_of(view)->lying / 2))
        return NOBODY;
    int ally = rng_pick(dice_of(view), allies);
    return bits_has(board->dossiers[ally].pushers, view->seat) ? NOBODY : ally;
}

static int named(const MafiaView *view, Why why, int seat) {
    mafia_explain(view, why, seat, NO_ROLE, 0);
    return seat;
}

/* Experts all name the same scapegoat, which makes him the leader on a day with no evidence. */
static int name_for_team(const MafiaView *view, Seats outsiders) {
    const Board *board = board_of(view);
    Seats allies = allies_of(view) & others_alive(view) & ~board->tried;
    if (allies && !is_novice(view)) {
        int ally = lost_ally(view, allies, outsiders);
        if (ally != NOBODY) return named(view, WHY_GIVES_UP_ALLY, ally);
        ally = is_expert(view) ? NOBODY : distant_ally(view, allies);
        if (ally != NOBODY) return named(view, WHY_KEEPS_DISTANCE, ally);
    }
    Row opinion = mind_opinion(view);
    return named(view, WHY_NAMES_SCAPEGOAT,
                 is_expert(view) ? row_best(opinion, &board->order, outsiders)
                                 : mind_choose(view, opinion, 0, outsiders));
}

static int name_suspect(const MafiaView *view) {
    Seats outsiders = rather(rather(others_alive(view), ~allies_of(view)), ~board_of(view)->tried);
    if (view->team) return name_for_team(view, outsiders);
    int quarry = quarry_of(view);
    if (quarry != NOBODY && bits_has(outsiders, quarry))
        return named(view, WHY_NAMES_TARGET, quarry);
    Row opinion = mind_opinion(view);
    bool annoys = view->self->role == ROLE_JESTER && temper_of(view)->lying;
    if (annoys) opinion = row_less(row_all(0), opinion);
    int suspect = mind_choose(view, opinion, 0, outsiders);
    if (sink_wants_events(view->sink) && suspect != NOBODY)
        mind_explain(view, annoys ? WHY_NAMES_TO_ANNOY : WHY_NAMES_SUSPECT, suspect,
                     row_at(&opinion, suspect));
    return suspect;
}

static int stand_by(const MafiaView *view, int ally, int otherwise) {
    if (ally != view->seat) mafia_explain(view, WHY_SHIELDS_ALLY, ally, NO_ROLE, 0);
    return otherwise;
}

static int give_up(const MafiaView *view, int ally, int vote) {
    mafia_explain(view, WHY_GIVES_UP_ALLY, ally, NO_ROLE, 0);
    return vote;
}

/* A vote apart from the leader is wasted, so an honest bot casts one only if it trusts him. */
static int join_or_keep(const MafiaView *view, int leader, int own) {
    if (leader == NOBODY) return own;
    if (bits_has(allies_of(view), leader)) {
        /* With no trial to come, there is no acquittal to hope for. */
        bool lost = leader != view->seat &&
                    is_doomed(view, leader, is_plurality(view) ? -ROW_LIMIT : NATS(5));
        return lost ? give_up(view, leader, leader)
                    : stand_by(view, leader, bits_has(allies_of(view), own) ? NOBODY : own);
    }
    if (is_liar(view) || leader == own) return leader;
    Doubts doubts = mind_doubts(view);
    int odds = mind_opinion_of(view, doubts, leader);
    if (odds >= NATS(-10) || odds >= mind_opinion_of(view, doubts, own) - NATS(15)) return leader;
    mind_explain(view, WHY_REFUSES_LEADER, leader, odds);
    return own;
}

/* With no straw ballot to meet in, all look to the seat that the public evidence ranks first. */
static OUT_OF_LINE int vote_once(const MafiaView *view) {
    const Board *board = board_of(view);
    const Row *suspicion = &reading_of(view)->suspicion;
    int leader = row_best(*suspicion, &board->order, view->table->alive);
    Seats outsiders = rather(others_alive(view), ~allies_of(view));
    int own = view->team ? row_best(*suspicion, &board->order, outsiders) : name_suspect(view);
    bool strays = !view->team && rng_chance(dice_of(view), temper_of(view)->noise / 2);
    return strays || own == quarry_of(view) ? own : join_or_keep(view, leader, own);
}

/* A Witch needs Town to lose, and a Jester to be disliked: neither helps to hang a likely liar. */
static bool favours_liars(const MafiaView *view) {
    int role = view->self->role;
    return (role == ROLE_WITCH || role == ROLE_JESTER) && temper_of(view)->lying;
}

static int judge_ally(const MafiaView *view, int accused) {
    if (is_doomed(view, accused, reading_of(view)->bar))
        return give_up(view, accused, VERDICT_GUILTY);
    return stand_by(view, accused, VERDICT_INNOCENT);
}

static IN_ONE_PIECE int judge(const MafiaView *view) {
    const Reading *reading = reading_of(view);
    int accused = view->table->accused;
    if (bits_has(allies_of(view), accused)) return judge_ally(view, accused);
    if (accused == quarry_of(view)) return VERDICT_GUILTY;
    if (favours_liars(view))
        return row_at(&reading->suspicion, accused) > NATS(10) ? VERDICT_INNOCENT : VERDICT_GUILTY;
    int odds = mind_opinion_of(view, mind_doubts(view), accused);

    /* Any lynch but its own side's suits a killer, if it can be seen to vote for it. */
    int zeal = role_in(ROLES_HOSTILE, view->self->role) ? NATS(15) : 0;
    int margin = odds + zeal - reading->bar, reach = noise_reach(view) / 2;
    if (abs(margin) < reach) margin += (int8_t)rng_next(dice_of(view)) * reach / 128;
    bool guilty = margin >= 0;
    mind_explain(view, WHY_SPARES + guilty, accused, odds);
    return VERDICT_INNOCENT - guilty;
}

/* Whoever named the leader names him again unasked, unless he is an ally. */
static IN_ONE_PIECE int cast_straw(const MafiaView *view) {
    int suspect = name_suspect(view);
    mind_of(view)->straw = suspect;
    if (view->team)
        mafia_attend(view, PHASE_BALLOT, suspect != NOBODY && bits_has(allies_of(view), suspect));
    return suspect;
}

static IN_ONE_PIECE int cast_ballot(const MafiaView *view) {
    return join_or_keep(view, board_of(view)->leader, mind_of(view)->straw);
}

int mafia_skilled_vote(const MafiaView *view, MafiaPhase phase) {
    if (phase == PHASE_VERDICT) return judge(view);
    if (phase == PHASE_STRAW) return cast_straw(view);
    return is_plurality(view) ? vote_once(view) : cast_ballot(view);
}

/* What a seat makes of its nights, and of what it is told in private. */
#include "bots/mafia/mind.h"

#include <string.h>

#include "bots/mafia/fit.h"
#include "bots/mafia/worth.h"

static void clear_notes(Notes *notes) {
    notes->hunch = notes->appeal = row_all(0);
    notes->covers = notes->unmasked = notes->visited = notes->immune = notes->rivals = 0;
    notes->busy_night = notes->framed_day = 0;
}

static void forget_untold(Mind *mind) {
    mind->untold_count = 0;
    mind->hits = mind->clashes = mind->untested = 0;
}

static Seats seats_if(bool condition, Seats seats) {
    return seats & -(Seats)condition;
}

static Traits traits_of(const MafiaView *view) {
    const Lore *lore = board_of(view)->lore;
    int role = view->self->role, home = lore->home[role];
    bool wards = role == ROLE_GUARDIAN_ANGEL && view->self->target != NOBODY;
    Seats self = seat_bit(view->seat), others = seats_if(home != NO_CLASS, ~self);
    return (Traits){.dear = self | (wards ? seat_bit(view->self->target) : 0),
                    .may_crowd = others,
                    .may_double = seats_if(role_in(lore->unique, role), others),
                    .wider = lore->classes[home].wider,
                    .home = home,
                    .reach = (unsigned)temper_of(view)->noise * 6 * DOUBLING / CERTAIN};
}

/* A convert keeps its old role as its cover. */
void mafia_mind_wake(const MafiaView *view, int former_role, bool team_is_new) {
    Mind *mind = mind_of(view);
    if (team_is_new) clear_notes(view->team_mind);
    if (former_role == NO_ROLE) {
        clear_notes(&mind->notes);
        memset(&mind->last_action, 0, sizeof *mind - offsetof(Mind, last_action));
        mind->cover = NO_ROLE;
    } else if (role_in(ROLES_HONEST, former_role)) {
        mind->cover = former_role;
        mind->faked_through = view->table->day - 1;
        mind->notes.visited = 0;
        mind->tested_roll = -1;
        if (is_liar(view)) forget_untold(mind);
    }
    mind->traits = traits_of(view);
}

/* The sign that a claim could later contradict, or NO_SIGN. A Sheriff's hit is counted already. */
static int testable_sign(const MafiaClaim *claim) {
    int sign = claim->kind == CLAIM_REPORT ? mafia_sign(claim) : NO_SIGN;
    return sign < SIGN_SUSPICIOUS ? sign : NO_SIGN;
}

static void keep(Mind *mind, MafiaClaim claim) {
    if (mind->untold_count == MOST_UNTOLD)
        memmove(mind->untold, mind->untold + 1, --mind->untold_count * sizeof claim);
    mind->untold[mind->untold_count++] = claim;
    if (testable_sign(&claim) == NO_SIGN) return;
    mind->untested |= seat_bit(claim.target);
    mind->tested_roll = -1;
}

static OUT_OF_LINE void test_results(const MafiaView *view) {
    const Board *board = board_of(view);
    Mind *mind = mind_of(view);
    mind->untested &= ~board->claimed;
    for (const MafiaClaim *told = mind->untold; told < mind->untold + mind->untold_count; told++) {
        int sign = testable_sign(told);
        if (sign == NO_SIGN) continue;
        int claimed = board->roles[told->target];
        if (claimed != NO_ROLE && !mafia_sign_fits(board->lore, sign, claimed))
            mind->clashes |= seat_bit(told->target) & ~board->placed;
    }
}

void mafia_mind_test_claims(const MafiaView *view) {
    const Board *board = board_of(view);
    Mind *mind = mind_of(view);
    if (mind->untested & board->claimed) test_results(view);
    const Traits *traits = &mind->traits;
    int room = board->room[traits->home];
    Seats rivals = seats_if(!bits_has(board->placed, view->seat),
                            board->claimants[traits->home] & traits->may_crowd);
    Seats twins = rivals & traits->may_double & board->claimants_of[view->self->role];
    bool is_sole = !(room >> 1 | (traits->wider & board->free_slots));
    mind->doubts = (Doubts){mind->clashes | twins | seats_if(is_sole, rivals),
                            seats_if(bits_count(rivals) >= room, rivals)};
    mind->tested_roll = board->roll;
}

/* Takes a report as true, at `share` of ROW_WHOLE. Returns whom it accuses. */
static Seats believe(const MafiaView *view, const MafiaClaim *report, int share) {
    const Board *board = board_of(view);
    Notes *notes = notes_of(view);
    if (report->result == RESULT_VISION) {
        Row opinion = mind_opinion(view);
        Row evidence = row_all(0);
        mafia_solve_riddle(board, mafia_riddle(board, report), &opinion, &evidence, share / 2);
        notes->hunch = row_clamped(row_sum(notes->hunch, evidence), ROW_LIMIT / 2);
        return row_highest(evidence, view->table->everyone) >= HIT / 2 ? report->seats : 0;
    }
    Clue clue = mafia_clue(board, report);
    row_note(&notes->hunch, clue.seats, clue.weight * share / ROW_WHOLE);
    return clue.weight >= HIT ? clue.seats & ~board->placed : 0;
}

static void record(const MafiaView *view, MafiaClaim report) {
    Mind *mind = mind_of(view);
    report.speaker = view->seat;
    mind->hits |= believe(view, &report, ROW_WHOLE);
    keep(mind, report);
}

static MafiaClaim report_of(const MafiaView *view, const MafiaNews *news) {
    MafiaClaim report = claim_of_action(news->night, news->action);
    const Notes *notes = notes_of(view);
    report.result = news->result;
    report.value = news->value;
    report.seats = news->seats;
    if (report.result == RESULT_VISION) report.verb = ACT_VISION;
    if (report.verb == ACT_JAIL && bits_has(notes->unmasked, report.target)) {
        report.result = RESULT_ROLE;
        report.value = notes->roles[report.target];
    }
    return report;
}

/* A result got under a Witch's control is about somebody else, so it is dropped; and a Hypnotist
 * can have that believed. */
static void learn_honestly(const MafiaView *view, const MafiaNews *news) {
    const unsigned spoiling = 1U << NOTICE_CONTROLLED | 1U << NOTICE_JAILED;
    MafiaAction action = news->action;
    Seats target = action.target < 0 ? 0 : seat_bit(action.target);
    Notes *notes = notes_of(view);
    if (news->spied && (news->mafia_visited || news->mafia_victim != NOBODY)) {
        MafiaClaim spied =
            claim_of_result(news->night, ACT_BUG, news->mafia_victim, RESULT_SPIED, 0);
        spied.seats = news->mafia_visited;
        record(view, spied);
    }
    if (news->result == RESULT_FAILED && action.verb == ACT_REVIVE) notes->visited |= target;
    if (news->notices & spoiling || news->result == RESULT_FAILED) return;
    if (news->result == RESULT_VISITORS && !news->seats) return;
    bool went_ahead = !bits_has(news->notices, NOTICE_BLOCKED) || action.verb == ACT_BLOCK;
    if (!news->result && !(went_ahead && bits_has(VERBS_WORTH_TELLING, action.verb))) return;
    notes->visited |= target;
    if (news->result == RESULT_TARGET_SURVIVED) notes->immune |= target;
    record(view, report_of(view, news));
}

/* Whether an ordinary attack is wasted on this role, night after night. */
static bool is_hard_to_kill(const MafiaView *view, int role) {
    return mafia_roles[role].defence > 0 || role == ROLE_VETERAN ||
           (role == ROLE_ARSONIST && view->table->setup->options.killer_defence);
}

static void note_true_role(const MafiaView *view, int seat, int role) {
    Notes *notes = notes_of(view);
    bool rival = role_in(ROLES_HOSTILE, role);
    notes->roles[seat] = role;
    notes->unmasked |= seat_bit(seat);
    notes->immune |= (Seats)is_hard_to_kill(view, role) << seat;
    notes->rivals |= (Seats)rival << seat;
    int worth = rival                       ? mafia_worth[ROLE_JAILOR]
                : role_in(ROLES_TOWN, role) ? mafia_worth[role]
                                            : -48;
    notes->appeal = row_with(notes->appeal, seat_bit(seat), worth - mafia_worth[NO_ROLE]);
    row_note(&notes->hunch, seat_bit(seat), rival ? NATS(20) : role == ROLE_JESTER ? NATS(-20) : 0);
}

static void learn_as_liar(const MafiaView *view, const MafiaNews *news) {
    int8_t target = news->action.target;
    Notes *notes = notes_of(view);
    if (target == NOBODY || bits_has(news->notices, NOTICE_CONTROLLED)) return;
    if (news->result == RESULT_ROLE) note_true_role(view, target, news->value);
    if (news->result != RESULT_TARGET_SURVIVED) return;
    notes->immune |= seat_bit(target);
    if (!is_novice(view)) row_note(&notes->hunch, seat_bit(target), NATS(8));
}

void mafia_mind_learn(const MafiaView *view, const MafiaNews *news) {
    Mind *mind = mind_of(view);

    mind->notices = news->notices;
    mind->notice_night = news->night;
    if (bits_has(news->notices, NOTICE_BLACKMAILED)) mind->silenced_day = news->night + 1;
    if (is_liar(view))
        learn_as_liar(view, news);
    else if (!temper_of(view)->idle)
        learn_honestly(view, news);
}

/* A claim that cannot be true is kept as an accusation, in case he cannot execute. */
static void hear_prisoners_role(const MafiaView *view, int prisoner, int role) {
    Notes *notes = notes_of(view);
    const Board *board = board_of(view);
    notes->roles[prisoner] = role;
    notes->unmasked |= seat_bit(prisoner);
    if (bits_has(board->claimed, prisoner) || is_novice(view)) return;
    bool mine = role == ROLE_JAILOR && role_in(board->lore->unique, role);
    if (!mine && mafia_fit_of_role(board, role, 1) < NATS(24)) return;
    row_note(&notes->hunch, seat_bit(prisoner), NATS(40));
    mind_of(view)->hits |= seat_bit(prisoner);
    keep(mind_of(view), claim_about(CLAIM_ACCUSE, prisoner));
}

static void hear_prisoner(const MafiaView *view, int prisoner, const MafiaClaim *claim) {
    if (claim->kind == CLAIM_ROLE) hear_prisoners_role(view, prisoner, claim->value);
    if (claim->kind == CLAIM_REPORT) believe(view, claim, ROW_WHOLE / 2);
}

static void hear_the_dead(const MafiaView *view, int body, const MafiaClaim *claim) {
    int night = view->table->day - 1;
    if (claim->kind == CLAIM_ROLE && board_of(view)->roles[body] == NO_ROLE)
        keep(mind_of(view), claim_of_result(night, ACT_SEANCE, body, RESULT_ROLE, claim->value));
    if (claim->kind != CLAIM_REPORT || claim->result == RESULT_NONE) return;
    MafiaClaim relayed = *claim;
    relayed.second = body;
    record(view, relayed);
}

void mafia_mind_hear(const MafiaView *view, int speaker, const MafiaClaim *claims, int count) {
    bool in_jail = view->self->role == ROLE_JAILOR;
    Notes *notes = notes_of(view);
    if (is_liar(view) || bits_has(notes->visited | board_of(view)->lying, speaker)) return;
    notes->visited |= seat_bit(speaker);
    for (const MafiaClaim *claim = claims; claim < claims + count; claim++)
        (in_jail ? hear_prisoner : hear_the_dead)(view, speaker, claim);
}

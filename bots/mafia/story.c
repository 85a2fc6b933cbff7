/* Makes up the reports that go with a cover, so that they fit what the table has seen. */
#include "bots/mafia/cover.h"

enum { MOST_FAKED_NIGHTS = 4 };

/* The others who could have been visited on that night. */
static Seats alive_on(const MafiaView *view, int night) {
    const MafiaTable *table = view->table;
    Seats seats = table->alive;
    FOR_EACH_BIT (seat, table->everyone & ~table->alive)
        seats |= (Seats)(table->bodies[seat].day > night) << seat;
    return seats & ~seat_bit(view->seat);
}

/* Whom to say it checked, each only once. */
static int pick_subject(const MafiaView *view, Seats seats, Seats preferred) {
    Mind *mind = mind_of(view);
    seats = rather(seats & ~mind->notes.visited, preferred);
    if (!seats) return NOBODY;
    int subject = rng_pick(dice_of(view), seats);
    mind->notes.visited |= seat_bit(subject);
    return subject;
}

static Seats safe_to_clear(const MafiaView *view) {
    const Board *board = board_of(view);
    if (is_novice(view)) return view->table->everyone;
    Seats safe = ~(board->lying | board->accused | notes_of(view)->rivals);
    return is_expert(view) ? rather(safe, allies_of(view) & others_alive(view)) : safe;
}

static int fake_check(const MafiaView *view, int night, MafiaClaim *claim) {
    int subject = pick_subject(view, alive_on(view, night), safe_to_clear(view));
    *claim = claim_of_result(night, ACT_CHECK, subject, RESULT_NOT_SUSPICIOUS, 0);
    return subject != NOBODY;
}

/* It backs an ally's claim if it can. Otherwise it tells what a Consigliere saw, or repeats what
 * has been claimed. */
static int fake_investigation(const MafiaView *view, int night, MafiaClaim *claim) {
    const Board *board = board_of(view);
    const Notes *notes = notes_of(view);
    Seats known = alive_on(view, night) & (notes->unmasked | board->claimed);
    int subject = pick_subject(view, known, allies_of(view) | notes->rivals);
    if (subject == NOBODY) return 0;
    int role = bits_has(notes->unmasked, subject) ? notes->roles[subject] : board->roles[subject];
    if (role == NO_ROLE) return 0;
    *claim =
        claim_of_result(night, ACT_INVESTIGATE, subject, RESULT_GROUP, mafia_roles[role].group);
    return 1;
}

/* Two seats that seem to be Town, and the one that Town most suspects. */
static int fake_vision(const MafiaView *view, int night, MafiaClaim *claim) {
    Seats seats = alive_on(view, night);
    if (bits_count(seats) < 3) return 0;
    *claim = claim_of_result(night, ACT_VISION, NOBODY, RESULT_VISION, 0);
    claim->seats = seat_bit(mind_choose(view, reading_of(view)->suspicion, DOUBLING, seats));
    for (int i = 0; i < 2; i++) {
        Seats rest = rather(seats & ~claim->seats, ~board_of(view)->lying);
        claim->seats |= seat_bit(rng_pick(dice_of(view), rest));
    }
    return 1;
}

static int fake_spying(const MafiaView *view, int night, MafiaClaim *claim) {
    int subject = pick_subject(view, alive_on(view, night), safe_to_clear(view));
    if (subject == NOBODY) return 0;
    *claim = claim_of_result(night, ACT_BUG, NOBODY, RESULT_SPIED, 0);
    claim->seats = seat_bit(subject);
    return 1;
}

/* A Consort or Hypnotist leaves a notice that bears an Escort's story out. */
static int fake_block(const MafiaView *view, int night, MafiaClaim *claim) {
    const Mind *mind = mind_of(view);
    MafiaAction done = mind->last_action;
    bool felt =
        done.verb == ACT_BLOCK || (done.verb == ACT_HYPNOTISE && done.second == NOTICE_BLOCKED);
    *claim = claim_of_result(night, ACT_BLOCK, done.target, RESULT_NONE, 0);
    return felt && mind->acted_night == night;
}

static int fake_night(const MafiaView *view, int night, MafiaClaim *claim) {
    switch (mind_of(view)->cover) {
    case ROLE_SHERIFF: return fake_check(view, night, claim);
    case ROLE_INVESTIGATOR: return fake_investigation(view, night, claim);
    case ROLE_PSYCHIC: return fake_vision(view, night, claim);
    case ROLE_SPY: return fake_spying(view, night, claim);
    case ROLE_ESCORT: return fake_block(view, night, claim);
    default: return 0;
    }
}

/* The group of a hostile role that is still about, and that the scapegoat's claim is not in. */
static int damning_group(const MafiaView *view, int scapegoat) {
    const Board *board = board_of(view);
    const Notes *notes = notes_of(view);
    if (bits_has(notes->unmasked & notes->rivals, scapegoat))
        return mafia_roles[notes->roles[scapegoat]].group;
    RoleSet roles = board->live_roles & ROLES_HOSTILE;
    int claimed = board->roles[scapegoat];
    if (claimed != NO_ROLE) roles &= ~board->lore->signs[SIGN_GROUP + mafia_roles[claimed].group];
    return mafia_roles[roles ? rng_pick(dice_of(view), roles) : ROLE_GODFATHER].group;
}

static MafiaClaim fake_hit(const MafiaView *view, int role, int night, int scapegoat) {
    if (role == ROLE_SHERIFF && night > 0)
        return claim_of_result(night, ACT_CHECK, scapegoat, RESULT_SUSPICIOUS, 0);
    if (role == ROLE_INVESTIGATOR && night > 0)
        return claim_of_result(night, ACT_INVESTIGATE, scapegoat, RESULT_GROUP,
                               damning_group(view, scapegoat));
    return claim_about(CLAIM_ACCUSE, scapegoat);
}

int mafia_cover_story(const MafiaView *view, int scapegoat, MafiaClaim *claims) {
    Mind *mind = mind_of(view);
    int last = view->table->day - 1, count = 0;
    int first = larger(mind->faked_through, last - MOST_FAKED_NIGHTS) + 1;
    if (scapegoat != NOBODY) mind->notes.visited |= seat_bit(scapegoat);
    for (int night = first; night <= last - (scapegoat != NOBODY); night++)
        count += fake_night(view, night, claims + count);
    if (scapegoat != NOBODY) claims[count++] = fake_hit(view, mind->cover, last, scapegoat);
    mind->faked_through = last;
    return count;
}

/* A will that names the wrong role is thrown away, so one of an unknown role names none. */
int mafia_cover_forge(const MafiaView *view, int victim, MafiaClaim *claims) {
    const Notes *notes = notes_of(view);
    int role =
        bits_has(notes->unmasked, victim) ? notes->roles[victim] : board_of(view)->roles[victim];
    Seats outsiders = others_alive(view) & ~allies_of(view) & ~seat_bit(victim);
    int scapegoat = mind_choose(view, mind_opinion(view), 0, outsiders), count = 0;
    int friend =
        mind_choose(view, reading_of(view)->suspicion, 0, allies_of(view) & view->table->alive);
    if (role != NO_ROLE) claims[count++] = claim_of_role(role);
    if (scapegoat != NOBODY)
        claims[count++] = fake_hit(view, role, view->table->day - 1, scapegoat);
    if (friend != NOBODY && !is_expert(view)) claims[count++] = claim_about(CLAIM_VOUCH, friend);
    return count;
}

/* Turns the board into suspicion: first by how the claims fit the list, then by the evidence. */
#include "bots/mafia/clue.h"

/* What all classes share while the claims are weighed. */
typedef struct Census {
    Seats silent; /* neither placed nor claimed */
    int liars;    /* expected in the free slots, in HEADs */
    int wide;     /* claims at home in slots that also take overflow */
    /* The log-odds that a claim is false, per slot and vacancy of its class: when a true holder may
     * be any silent seat, and when he would have spoken up if he could. */
    int doubt, doubt_if_uncontested;
} Census;

/* Sets of claimants of whom not all can be honest. */
typedef struct Contests {
    int count;
    Seats rivals[MAFIA_SEATS];
} Contests;

static Census take_census(const Board *board) {
    Seats open = board->table->everyone & ~board->placed;
    Census census = {.silent = open & ~board->claimed, .liars = board->liars + board->converts};
    FOR_EACH_BIT (role, board->lore->wide_roles & board->claimed_roles)
        census.wide += bits_count(board->claimants_of[role]);

    int seats = bits_count(open), honest = larger(HEAD * seats - census.liars, HEAD);
    int each = odds_of(census.liars, honest) - odds_log(10 * seats + 1);
    int living = bits_count(census.silent & board->table->alive);
    int hiding = 4 * bits_count(census.silent) + 1;
    census.doubt = each + odds_log(hiding);
    census.doubt_if_uncontested = each + odds_log(hiding - 3 * living);
    return census;
}

/* Claims that fit are false only if a true holder has kept quiet. The sole holder of a role
 * contests it at once, so after a turn to do so he is most likely a hidden body. */
static int odds_of_fitting(const Board *board, const Census *census, Seats claimants, int claims,
                           int slots) {
    bool uncontested = (slots == 1) & (claimants != 0) & !(claimants & board->fresh);
    int doubt = uncontested ? census->doubt_if_uncontested : census->doubt;
    return larger(doubt + odds_log(slots) - odds_log(slots - claims + 1), NATS(-35));
}

/* A claim too many is a lie, or was dealt to a wider slot; either is as likely as they are many. */
static int odds_of_overflow(const Board *board, const Census *census, const SlotClass *home,
                            int claims, int slots) {
    int spare = bits_count(home->wider & board->free_slots);
    if (!(home->residents & board->lore->wide_roles)) spare = larger(spare - census->wide, 0);
    int room = HEAD * (spare + board->spare_slots) + role_in(board->live_roles, ROLE_DISGUISER);
    int liars = larger(census->liars, 1), lies = (claims - slots) * liars;
    return odds_of(lies, claims * (room + liars) - lies);
}

/* The claims that narrower classes cannot hold, and that could sit in this one. */
static int overflow_into(const Board *board, const SlotClass *wide) {
    int overflow = 0;
    FOR_EACH_BIT (name, wide->overlaps & board->claimed_classes) {
        if (board->lore->classes[name].wider & wide->slots)
            overflow += larger(bits_count(board->claimants[name]) - board->room[name], 0);
    }
    return overflow;
}

static int odds_of_class(const Board *board, const Census *census, int name, int more) {
    const SlotClass *home = &board->lore->classes[name];
    int claims = bits_count(board->claimants[name]) + more;
    int slots = board->room[name];
    bool is_wide = home->residents & board->lore->wide_roles;
    if (is_wide) claims += overflow_into(board, home);
    if (claims > slots) return odds_of_overflow(board, census, home, claims, slots);
    /* Nothing can ever disprove a Villager's claim, so a liar makes it as readily as anyone. */
    int ease = home->residents == ROLE_BIT(VILLAGER) ? NATS(9) : 0;
    return odds_of_fitting(board, census, more || is_wide ? 0 : board->claimants[name], claims,
                           slots) +
           ease;
}

static int odds_of_doubled(const Board *board, int role, int more) {
    if (role_in(board->placed_roles, role)) return NATS(40);
    return odds_of(bits_count(board->claimants_of[role]) + more - 1, 1);
}

int mafia_board_claim_odds(const Board *board, int role, int more) {
    if (board->lore->home[role] == NO_CLASS) return ODDS_SURE;
    Census census = take_census(board);
    int odds = odds_of_class(board, &census, board->lore->home[role], more);
    return role_in(board->lore->unique, role) ? larger(odds, odds_of_doubled(board, role, more))
                                              : odds;
}

/* The suspicion that the claims alone give. The liars that they leave over are among the silent.
 * */
static Row weigh_claims(const Board *board, Contests *contests) {
    Census census = take_census(board);
    Row odds = row_with(row_all(0), board->claimants[NO_CLASS], ODDS_SURE);
    int lies = CHANCE_ONE * bits_count(board->claimants[NO_CLASS]);
    FOR_EACH_BIT (name, board->claimed_classes) {
        Seats claimants = board->claimants[name];
        if (!claimants) continue;
        int claims = bits_count(claimants), doubt = odds_of_class(board, &census, name, 0);
        odds = row_with(odds, claimants, doubt);
        lies += claims * odds_chance(doubt);
        bool full = claims > board->room[name];
        contests->rivals[contests->count] = claimants;
        contests->count += full & (claims > 1) & (doubt < NATS(30));
    }
    FOR_EACH_BIT (role, board->doubled_roles & board->claimed_roles) {
        Seats claimants = board->claimants_of[role];
        int doubt = odds_of_doubled(board, role, 0), name = board->lore->home[role];
        if (doubt <= row_at(&odds, bits_first(claimants))) continue;
        odds = row_with(odds, claimants, doubt);
        bool counted = bits_count(board->claimants[name]) > board->room[name];
        if (!counted && bits_count(claimants) > 1) contests->rivals[contests->count++] = claimants;
    }
    Seats silent = census.silent;
    int all = CHANCE_ONE * bits_count(silent);
    /* The last to stay silent may have been silenced. */
    int most = role_in(board->live_roles, ROLE_BLACKMAILER) && board_in_mass_claim(board)
                   ? all / 2
                   : all * 7 / 8;
    int left = clamped(census.liars * (CHANCE_ONE / HEAD) - lies, all / 12, most);
    return row_with(odds, silent, odds_of(left, all - left));
}

static inline Row with_the_known(const Board *board, Row suspicion) {
    suspicion = row_clamped(suspicion, 2 * ODDS_SURE);
    suspicion = row_with(suspicion, board->honest, -ODDS_SURE);
    return row_with(suspicion, board->lying, 2 * ODDS_SURE);
}

/* How much of a speaker's word to take, out of ROW_WHOLE: about the square of its chance of being
 * honest, since a liar's word is not just empty but aimed. */
static int credit(int suspicion) {
    return clamped((30 - suspicion) * 3 / 4, 0, ROW_WHOLE);
}

static Row weigh_riddles(const Board *board, const Row *first) {
    Row evidence = row_all(0);
    for (int i = 0; i < board->riddle_count; i++) {
        Riddle riddle = board->riddles[i];
        int share = credit(row_at(first, riddle.speaker));
        if (share && riddle.seats & ~board->placed)
            mafia_solve_riddle(board, riddle, first, &evidence, share);
    }
    return evidence;
}

static Row weigh_hearsay(const Board *board, const Row *first) {
    Row hearsay = row_all(0);
    FOR_EACH_BIT (seat, board->witnesses & ~board->lying)
        hearsay = row_sum(hearsay, row_scaled(board->words[seat], credit(row_at(first, seat))));
    /* To accuse someone who is trusted is itself a bad sign. */
    FOR_EACH_BIT (seat, board->accused & ~board->placed) {
        int weight = credit(row_at(first, seat)) / 2 - NATS(3);
        hearsay = row_plus(hearsay, board->dossiers[seat].accusers, weight);
    }
    if (board->riddle_count) hearsay = row_sum(hearsay, weigh_riddles(board, first));
    return row_clamped(hearsay, 2 * ODDS_SURE);
}

/* Among rivals for too few slots, what counts against one counts for the rest. */
static Row set_against_rivals(const Contests *contests, Row evidence) {
    Row relief = row_all(0), capped = row_clamped(evidence, NATS(40));
    for (int i = 0; i < contests->count; i++) {
        Seats rivals = contests->rivals[i];
        int total = 0, others = bits_count(rivals) - 1;
        FOR_EACH_BIT (seat, rivals) total += row_at(&capped, seat);
        Row of_others = row_with(row_less(row_all(total), capped), ~rivals, 0);
        relief = row_sum(relief, row_scaled(row_clamped(of_others, ROW_LIMIT), ROW_WHOLE / others));
    }
    return row_less(evidence, relief);
}

static void read_as_standard(const Board *board, Reading *reading) {
    Contests contests;
    contests.count = 0;
    Row claims = weigh_claims(board, &contests);
    Row first = with_the_known(board, row_sum(claims, board->facts));
    reading->hearsay = weigh_hearsay(board, &first);
    Row evidence = row_sum(board->facts, reading->hearsay);
    if (contests.count) evidence = set_against_rivals(&contests, evidence);
    reading->suspicion = row_sum(claims, evidence);
}

/* A novice does not count slots, and takes at its word anyone not shown to be a liar. */
static void read_as_novice(const Board *board, Reading *reading) {
    Row hearsay = row_all(0);
    FOR_EACH_BIT (seat, board->witnesses & ~board->lying)
        hearsay = row_sum(hearsay, board->words[seat]);
    reading->hearsay = row_clamped(hearsay, ODDS_SURE);
    int open = bits_count(board->table->everyone & ~board->placed);
    Row claims = row_all(clamped(odds_of(board->liars, HEAD * open - board->liars), -32, 32));
    claims = row_plus(claims, board->claimed & ~board->latecomers, NATS(-7));
    claims = row_plus(claims, board->latecomers, NATS(10));
    claims = row_plus(claims, board->claimants[NO_CLASS], ODDS_SURE);
    reading->suspicion = row_sum(claims, reading->hearsay);
}

static void finish(const Board *board, Reading *reading) {
    Row suspicion = with_the_known(board, reading->suspicion);
    Row doubt = row_scaled(row_clamped(suspicion, NATS(25)), ROW_WHOLE / 2);
    reading->prominence = row_plus(row_less(board->worth, doubt), board->attacked, 8);
    /* A Jester is a liar, but to lynch him is to lose a day and a voter. */
    reading->suspicion = row_with(suspicion, board->harmless & ~board->placed, NATS(-15));
}

void mafia_board_weigh(Board *board) {
    unsigned levels = board->lore->levels;
    Reading *novice = board->readings, *standard = novice + 1, *expert = novice + 2;
    if (!board->stale) return;
    board->stale = false;
    if (levels >> LEVEL_STANDARD) read_as_standard(board, standard);
    if (bits_has(levels, LEVEL_NOVICE)) read_as_novice(board, novice);
    if (bits_has(levels, LEVEL_EXPERT)) {
        *expert = *standard;
        mafia_board_weigh_worlds(board, &expert->suspicion);
    }
    FOR_EACH_BIT (level, levels >> LEVEL_NOVICE) finish(board, &board->readings[level]);
}

#include "bots/mafia/fit.h"

/* What all classes share while the claims are weighed. */
typedef struct Census {
    Seats silent; /* neither placed nor claimed */
    int liars;    /* expected in the free slots, in HEADs */
    int wide;     /* claims at home in slots that also take overflow */
    /* The log-odds that a claim is false, per slot and vacancy of its class: when a true holder may
     * be any silent seat, and when he would have spoken up if he could. */
    int doubt, doubt_if_uncontested;
} Census;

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
    Seats standing = more || is_wide ? 0 : board->claimants[name];
    return odds_of_fitting(board, census, standing, claims, slots) + ease;
}

static int odds_of_doubled(const Board *board, int role, int more) {
    if (role_in(board->placed_roles, role)) return NATS(40);
    return odds_of(bits_count(board->claimants_of[role]) + more - 1, 1);
}

int mafia_fit_of_role(const Board *board, int role, int more) {
    if (board->lore->home[role] == NO_CLASS) return ODDS_SURE;
    Census census = take_census(board);
    int odds = odds_of_class(board, &census, board->lore->home[role], more);
    return role_in(board->lore->unique, role) ? larger(odds, odds_of_doubled(board, role, more))
                                              : odds;
}

/* A unique role claimed twice is a contest even where its class has room. */
static Row with_doubled_roles(const Board *board, Row odds, Contests *contests) {
    FOR_EACH_BIT (role, board->doubled_roles & board->claimed_roles) {
        Seats claimants = board->claimants_of[role];
        int doubt = odds_of_doubled(board, role, 0), name = board->lore->home[role];
        if (doubt <= row_at(&odds, bits_first(claimants))) continue;
        odds = row_with(odds, claimants, doubt);
        bool counted = bits_count(board->claimants[name]) > board->room[name];
        if (!counted && bits_count(claimants) > 1) contests->rivals[contests->count++] = claimants;
    }
    return odds;
}

/* The liars that the claims leave over are among the silent, though the last to stay silent may
 * have been silenced. `lies` is the expected number of false claims, in CHANCE_ONEs. */
static int odds_of_silence(const Board *board, const Census *census, int lies) {
    bool gagged = role_in(board->live_roles, ROLE_BLACKMAILER) && board_in_mass_claim(board);
    int all = CHANCE_ONE * bits_count(census->silent), most = gagged ? all / 2 : all * 7 / 8;
    int left = clamped(census->liars * (CHANCE_ONE / HEAD) - lies, all / 12, most);
    return odds_of(left, all - left);
}

Row mafia_fit_claims(const Board *board, Contests *contests) {
    Census census = take_census(board);
    Row odds = row_with(row_all(0), board->claimants[NO_CLASS], ODDS_SURE);
    int lies = CHANCE_ONE * bits_count(board->claimants[NO_CLASS]);
    FOR_EACH_BIT (name, board->claimed_classes) {
        Seats claimants = board->claimants[name];
        if (!claimants) continue;
        int claims = bits_count(claimants), doubt = odds_of_class(board, &census, name, 0);
        odds = row_with(odds, claimants, doubt);
        lies += claims * odds_chance(doubt);
        contests->rivals[contests->count] = claimants;
        contests->count += (claims > board->room[name]) & (claims > 1) & (doubt < NATS(30));
    }
    if (board->doubled_roles) odds = with_doubled_roles(board, odds, contests);
    return row_with(odds, census.silent, odds_of_silence(board, &census, lies));
}

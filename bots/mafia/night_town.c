/* The night plans of the Town roles. */
#include "bots/mafia/fit.h"
#include "bots/mafia/night.h"

static MafiaAction aim_at_suspect(const MafiaView *view, const MafiaChoices *choices, Why why,
                                  const Row *opinion, int suspect) {
    if (suspect == NOBODY) return mafia_pass();
    mind_explain(view, why, suspect, row_at(opinion, suspect));
    return mafia_action(choices->aimed, suspect, NOBODY);
}

static MafiaAction investigate(const MafiaView *view, const MafiaChoices *choices) {
    Row opinion = mind_opinion(view);
    Row doubt = night_worth_checking(opinion);
    Seats unknown = night_safe_targets(view, choices) & ~board_of(view)->placed;
    int suspect = mind_choose(view, doubt, UNREST / 2, rather(unknown, ~notes_of(view)->visited));
    return aim_at_suspect(view, choices, WHY_CHECKS, &opinion, suspect);
}

static MafiaAction block(const MafiaView *view, const MafiaChoices *choices) {
    Row opinion = mind_opinion(view);
    Seats suspects = night_safe_targets(view, choices) & ~board_of(view)->honest;
    return aim_at_suspect(view, choices, WHY_HOLDS, &opinion,
                          mind_choose(view, opinion, 0, suspects));
}

static Row likely_victims(const MafiaView *view) {
    Row doubt = row_scaled(row_clamped(notes_of(view)->hunch, NATS(30)), ROW_WHOLE / 2);
    return row_less(reading_of(view)->prominence, doubt);
}

static int likeliest_victim(const MafiaView *view, Seats among) {
    return mind_choose(view, likely_victims(view), UNREST / 2, among);
}

static MafiaAction watch(const MafiaView *view, const MafiaChoices *choices) {
    int victim = likeliest_victim(view, night_safe_targets(view, choices));
    return night_aim(view, choices, WHY_EXPECTS_ATTACK, victim);
}

/* Whether, having claimed, it is itself about as likely a victim as its ward. */
static bool is_exposed(const MafiaView *view, int ward) {
    const Row *prominence = &reading_of(view)->prominence;
    if (ward == NOBODY) return true;
    return has_claimed(view) &&
           row_at(prominence, view->seat) + UNREST / 2 >= row_at(prominence, ward);
}

/* A heal does nothing for a revealed Mayor. */
static MafiaAction protect(const MafiaView *view, const MafiaChoices *choices) {
    Seats useless = choices->aimed == ACT_HEAL ? view->table->revealed : 0;
    int ward = likeliest_victim(view, night_safe_targets(view, choices) & ~useless);
    if (choices->unaimed != ACT_PASS && is_exposed(view, ward)) return night_stay_in(view, choices);
    return night_aim(view, choices, WHY_EXPECTS_ATTACK, ward);
}

static MafiaAction kill_if_sure(const MafiaView *view, const MafiaChoices *choices, int suspect,
                                int odds) {
    int risk = temper_of(view)->shooting;
    bool sure = risk == CERTAIN || (risk > 0 && odds >= odds_of(CERTAIN - risk, risk));
    mind_explain(view, sure ? WHY_SHOOTS : WHY_HOLDS_FIRE, suspect, odds);
    return sure ? mafia_action(choices->aimed, suspect, NOBODY) : mafia_pass();
}

static MafiaAction shoot(const MafiaView *view, const MafiaChoices *choices) {
    Row opinion = mind_opinion(view);
    int suspect = mind_choose(view, opinion, 0, choices->targets & ~notes_of(view)->immune);
    return suspect == NOBODY ? mafia_pass()
                             : kill_if_sure(view, choices, suspect, row_at(&opinion, suspect));
}

/* How a claim made only in jail changes the odds, counting earlier prisoners' claims with it. */
static int weight_of_jail_claim(const MafiaView *view, int prisoner) {
    const Board *board = board_of(view);
    const Notes *notes = notes_of(view);
    Seats private_claims = notes->unmasked & ~board->claimed;
    if (!bits_has(private_claims, prisoner) || is_novice(view)) return 0;
    int role = notes->roles[prisoner], more = 0;
    FOR_EACH_BIT (seat, private_claims)
        more += board->lore->home[notes->roles[seat]] == board->lore->home[role];
    return clamped(mafia_fit_of_role(board, role, more) + NATS(5), NATS(-7), NATS(30));
}

/* A prisoner is questioned once, and fetched again only to be executed or kept from killing. */
static MafiaAction jail(const MafiaView *view, const MafiaChoices *choices) {
    Row opinion = mind_opinion(view);
    if (choices->aimed == ACT_EXECUTE) {
        int prisoner = bits_first(choices->targets);
        return kill_if_sure(view, choices, prisoner,
                            row_at(&opinion, prisoner) + weight_of_jail_claim(view, prisoner));
    }
    Row interest = row_plus(opinion, notes_of(view)->visited, NATS(-7));
    return aim_at_suspect(view, choices, WHY_HOLDS, &opinion,
                          mind_choose(view, interest, 0, choices->targets));
}

/* The dead who held a role that learns things, or whose role is hidden, have most to tell. */
static MafiaAction hold_seance(const MafiaView *view, const MafiaChoices *choices) {
    const Board *board = board_of(view);
    Seats bodies = choices->targets & ~board->lying & ~notes_of(view)->visited, telling = 0;
    FOR_EACH_BIT (seat, bodies)
        telling |= (Seats)role_in(ROLES_TOWN_INVESTIGATIVE | bit(NO_ROLE), board->roles[seat])
                   << seat;
    int body = mind_choose(view, board->worth, 0, rather(bodies, telling));
    return night_aim(view, choices, WHY_ASKS_THE_DEAD, body);
}

static MafiaAction revive(const MafiaView *view, const MafiaChoices *choices) {
    const Board *board = board_of(view);
    int body = mind_choose(view, board->worth, 0, choices->targets & ~notes_of(view)->visited);
    return night_aim(view, choices, WHY_BEST_BODY, body);
}

static MafiaAction transport(const MafiaView *view, const MafiaChoices *choices) {
    Seats seats = night_safe_targets(view, choices);
    int victim = likeliest_victim(view, seats);
    if (victim == NOBODY) return mafia_pass();
    Seats suspects = seats & ~seat_bit(victim) & ~seat_bit(view->seat);
    int suspect = mind_choose(view, mind_opinion(view), 0, suspects);
    if (suspect == NOBODY) return mafia_pass();
    mafia_explain(view, WHY_SWAPS, victim, NO_ROLE, 0);
    return mafia_action(ACT_TRANSPORT, victim, suspect);
}

NightPlan *const mafia_town_plans[ROLE_COUNT] = {
    [ROLE_SHERIFF] = investigate,
    [ROLE_INVESTIGATOR] = investigate,
    [ROLE_LOOKOUT] = watch,
    [ROLE_SPY] = watch,
    [ROLE_DOCTOR] = protect,
    [ROLE_BODYGUARD] = protect,
    [ROLE_CRUSADER] = protect,
    [ROLE_TRAPPER] = protect,
    [ROLE_VIGILANTE] = shoot,
    [ROLE_VETERAN] = night_shelter,
    [ROLE_VAMPIRE_HUNTER] = investigate,
    [ROLE_JAILOR] = jail,
    [ROLE_ESCORT] = block,
    [ROLE_MEDIUM] = hold_seance,
    [ROLE_RETRIBUTIONIST] = revive,
    [ROLE_TRANSPORTER] = transport,
};

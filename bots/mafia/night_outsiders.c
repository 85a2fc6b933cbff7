/* The night plans of the Mafia and the neutral roles. */
#include "bots/mafia/night.h"
#include "bots/mafia/worth.h"

#define ROLES_NOT_WORTH_BLOCKING                                                                   \
    (ROLE_BIT(JAILOR) | ROLE_BIT(ESCORT) | ROLE_BIT(TRANSPORTER) | ROLE_BIT(MAYOR) |               \
     ROLE_BIT(VILLAGER))

/* Where the team already goes tonight. Its members keep apart, for fear of its own ambush. */
static Seats *busy_tonight(const MafiaView *view) {
    Notes *notes = notes_of(view);
    if (notes->busy_night != view->table->day) notes->busy = 0;
    notes->busy_night = view->table->day;
    return &notes->busy;
}

static Seats open_targets(const MafiaView *view, const MafiaChoices *choices) {
    return night_safe_targets(view, choices) & ~allies_of(view) & ~*busy_tonight(view);
}

static MafiaAction go_to(const MafiaView *view, const MafiaChoices *choices, Why why, int target) {
    if (target != NOBODY) *busy_tonight(view) |= seat_bit(target);
    return night_aim(view, choices, why, target);
}

static Row threats(const MafiaView *view) {
    return row_sum(reading_of(view)->prominence, notes_of(view)->appeal);
}

static int greatest_threat(const MafiaView *view, Seats among) {
    return mind_choose(view, threats(view), UNREST, among);
}

static int most_suspected(const MafiaView *view, Seats among) {
    return mind_choose(view, reading_of(view)->suspicion, UNREST / 2, among);
}

/* An expert expects Town's protectors at the most prominent seat, and goes for them instead. */
static Row past_the_protectors(const MafiaView *view, Row appeal) {
    const Board *board = board_of(view);
    Seats protectors = night_holders(view, ROLES_TOWN_PROTECTIVE) & ~allies_of(view);
    bool may_hide = board->live_roles & ROLES_TOWN_PROTECTIVE && !board_in_mass_claim(board);
    if (!protectors && !may_hide) return appeal;
    int obvious = row_best(reading_of(view)->prominence, &board->order, view->table->alive);
    return row_plus(row_plus(appeal, protectors, DOUBLING), seat_bit(obvious), -3 * DOUBLING);
}

static int choose_victim(const MafiaView *view, const MafiaChoices *choices) {
    Row appeal = threats(view);
    if (!is_novice(view)) appeal = row_plus(appeal, notes_of(view)->immune, -4 * DOUBLING);
    if (is_expert(view)) appeal = past_the_protectors(view, appeal);

    return mind_choose(view, appeal, UNREST, choices->targets);
}

static MafiaAction strike(const MafiaView *view, const MafiaChoices *choices) {
    return go_to(view, choices, WHY_STRIKES_THREAT, choose_victim(view, choices));
}

/* Of several who could carry the attack, the one least likely to be held or watched goes. */
static MafiaAction strike_as_team(const MafiaView *view, const MafiaChoices *choices) {
    MafiaAction action = strike(view, choices);
    Seats carriers = rather(choices->seconds, ~view->team->jailed);
    Row trust = row_less(row_all(0), reading_of(view)->suspicion);
    if (action.verb != ACT_PASS) action.second = row_best(trust, &board_of(view)->order, carriers);
    return action;
}

static MafiaAction ambush(const MafiaView *view, const MafiaChoices *choices) {
    int bait =
        mind_choose(view, reading_of(view)->prominence, UNREST / 2, open_targets(view, choices));
    return go_to(view, choices, WHY_EXPECTS_ATTACK, bait);
}

/* A cover that matches the body makes the disguise whole. */
static MafiaAction disguise(const MafiaView *view, const MafiaChoices *choices) {
    const Board *board = board_of(view);
    Mind *mind = mind_of(view);
    Seats models = open_targets(view, choices);
    if (mind->cover != NO_ROLE) models = rather(models, board->claimants_of[mind->cover]);
    Row trust = row_less(row_all(0), mind_opinion(view));
    trust = row_plus(trust, board->placed | night_holders(view, board->lore->unique), -ODDS_SURE);
    return go_to(view, choices, WHY_MIMICS, mind_choose(view, trust, 0, models));
}

static MafiaAction tamper_with_body(const MafiaView *view, const MafiaChoices *choices) {
    const MafiaOptions *options = &view->table->setup->options;
    int victim = view->team->victim;
    if (victim == NOBODY) return mafia_pass();
    bool of_use =
        choices->aimed == ACT_FORGE ? options->wills : !bits_has(board_of(view)->placed, victim);
    bool will_strike = view->team->carriers & ~view->team->jailed;
    return night_aim(view, choices, WHY_COVERS_KILL, of_use && will_strike ? victim : NOBODY);
}

/* Whether a visit to a stranger may end in death, or in a Spy's clearing him. */
static bool visits_are_risky(const MafiaView *view) {
    bool retaliates = view->table->setup->options.sk_retaliates == RETALIATE_ALL;
    RoleSet dangers = ROLE_BIT(VETERAN) | ROLE_BIT(CRUSADER) | ROLE_BIT(SPY) | ROLE_BIT(MEDUSA) |
                      (retaliates ? ROLE_BIT(SERIAL_KILLER) : 0);
    return !is_novice(view) && board_of(view)->live_roles & dangers;
}

/* A frame tells only on whom a Sheriff checks next: a fair suspect that he has not reported on.
 * Until one is known, it is rarely worth any risk. */
static MafiaAction frame(const MafiaView *view, const MafiaChoices *choices) {
    const Board *board = board_of(view);
    bool fools_both = view->table->setup->options.frame_fools_investigator;
    RoleSet fooled = ROLE_BIT(SHERIFF) | (fools_both ? ROLE_BIT(INVESTIGATOR) : 0);
    Seats checkers = night_holders(view, fooled) & ~allies_of(view);
    if (!checkers && (visits_are_risky(view) || !(board->live_roles & fooled))) return mafia_pass();
    Seats targets = open_targets(view, choices) & ~board->placed & ~checkers, checked = 0;
    FOR_EACH_BIT (seat, targets)
        checked |= (Seats)(board->dossiers[seat].finding_count > 0) << seat;
    Row doubt = night_worth_checking(reading_of(view)->suspicion);
    return go_to(view, choices, WHY_SMEARS, mind_choose(view, doubt, 0, rather(targets, ~checked)));
}

/* An investigator who thinks he was controlled throws his result away. Anyone else is made to
 * bear out an Escort's story. */
static MafiaAction hypnotise(const MafiaView *view, const MafiaChoices *choices) {
    Seats targets = open_targets(view, choices);
    Seats learners = targets & night_holders(view, ROLES_TOWN_INVESTIGATIVE);
    MafiaAction action =
        go_to(view, choices, WHY_HAMPERS, greatest_threat(view, rather(targets, learners)));
    bool poses =
        mind_of(view)->cover == ROLE_ESCORT && !bits_has(board_of(view)->borne_out, view->seat);
    if (action.verb != ACT_PASS) action.second = poses ? NOTICE_BLOCKED : NOTICE_CONTROLLED;
    return action;
}

/* Silences a known investigator; failing that a suspect, who then cannot defend himself. */
static MafiaAction blackmail(const MafiaView *view, const MafiaChoices *choices) {
    Seats targets = open_targets(view, choices);
    Seats learners = targets & night_holders(view, ROLES_TOWN_INVESTIGATIVE);
    if (learners) return go_to(view, choices, WHY_HAMPERS, greatest_threat(view, learners));
    return go_to(view, choices, WHY_SMEARS,
                 most_suspected(view, rather(targets, ~board_of(view)->claimed)));
}

/* Town claims truly, so there is little to learn of those who have claimed. */
static MafiaAction unmask(const MafiaView *view, const MafiaChoices *choices) {
    const Board *board = board_of(view);
    Seats unknown = open_targets(view, choices) & ~notes_of(view)->unmasked & ~board->placed;
    unknown = visits_are_risky(view) ? unknown & ~board->claimed : rather(unknown, ~board->claimed);
    return go_to(view, choices, WHY_STUDIES, greatest_threat(view, unknown));
}

static MafiaAction hamper(const MafiaView *view, const MafiaChoices *choices) {
    Seats targets = open_targets(view, choices) & ~notes_of(view)->rivals;
    targets = rather(targets, ~night_holders(view, ROLES_NOT_WORTH_BLOCKING));
    return go_to(view, choices, WHY_HAMPERS, greatest_threat(view, targets));
}

static MafiaAction haunt(const MafiaView *view, const MafiaChoices *choices) {
    return night_aim(view, choices, WHY_STRIKES_THREAT, greatest_threat(view, choices->targets));
}

/* A gun is turned on a trusted player; anything else, on one where it does no good. */
static MafiaAction control(const MafiaView *view, const MafiaChoices *choices) {
    Seats targets = open_targets(view, choices), armed = night_holders(view, ROLE_BIT(VIGILANTE));
    targets = rather(targets, ~night_holders(view, ROLES_NOT_WORTH_BLOCKING));
    MafiaAction action =
        go_to(view, choices, WHY_HAMPERS, greatest_threat(view, rather(targets, armed)));
    if (action.verb == ACT_PASS) return action;
    Row aim = reading_of(view)->prominence;
    if (bits_has(night_holders(view, ROLES_TOWN_PROTECTIVE), action.target))
        aim = row_less(row_all(0), aim);
    action.second = mind_choose(view, aim, UNREST, rather(choices->seconds, ~seat_bit(view->seat)));
    return action;
}

/* The fire waits for a third of the table, unless he may not live to light it. */
static MafiaAction douse_or_ignite(const MafiaView *view, const MafiaChoices *choices) {
    Seats others = others_alive(view), doused = view->self->marked & others;
    bool in_danger = row_at(&reading_of(view)->suspicion, view->seat) > NATS(10);
    if (doused && (3 * bits_count(doused) >= bits_count(others) || in_danger)) {
        mafia_explain(view, WHY_IGNITES, NOBODY, NO_ROLE, bits_count(doused));
        return mafia_action(ACT_IGNITE, NOBODY, NOBODY);
    }
    Seats dry = rather(choices->targets & ~doused, night_safe_targets(view, choices));
    Row lasting = row_less(row_all(0), reading_of(view)->suspicion);
    return night_aim(view, choices, WHY_STRIKES_THREAT, mind_choose(view, lasting, UNREST, dry));
}

static MafiaAction protect_ward(const MafiaView *view, const MafiaChoices *choices) {
    int8_t ward = view->self->target;
    if (choices->unaimed == ACT_PASS) return mafia_pass();
    bool exposed = row_at(&reading_of(view)->prominence, ward) > mafia_worth[ROLE_JAILOR];
    if (!exposed && !night_spends_charge(view, choices)) return mafia_pass();
    mafia_explain(view, WHY_EXPECTS_ATTACK, ward, NO_ROLE, 0);
    return mafia_action(ACT_PROTECT, NOBODY, NOBODY);
}

/* His new role is announced, so he joins Town, unless the Mafia is all but home. */
static MafiaAction remember(const MafiaView *view, const MafiaChoices *choices) {
    const Board *board = board_of(view);
    Seats mafia = 0, honest = choices->targets & ~board->lying;
    FOR_EACH_BIT (seat, choices->targets)
        mafia |= (Seats)(view->table->bodies[seat].side == SIDE_MAFIA) << seat;
    Seats bodies = mafia && board->lead <= 0 && board->live_roles & ROLES_MAFIA ? mafia : honest;
    if (!bodies && bits_count(view->table->alive) <= 5) bodies = choices->targets;
    return night_aim(view, choices, WHY_BEST_BODY, mind_choose(view, board->worth, 0, bodies));
}

/* A gaze is for the nights on which she may not yet strike. */
static MafiaAction petrify_or_gaze(const MafiaView *view, const MafiaChoices *choices) {
    if (choices->targets) return strike(view, choices);
    return choices->unaimed == ACT_PASS ? mafia_pass() : night_stay_in(view, choices);
}

NightPlan *const mafia_outsider_plans[ROLE_COUNT] = {
    [ROLE_GODFATHER] = strike_as_team,
    [ROLE_MAFIOSO] = strike_as_team,
    [ROLE_GOON] = strike_as_team,
    [ROLE_AMBUSHER] = ambush,
    [ROLE_DISGUISER] = disguise,
    [ROLE_FORGER] = tamper_with_body,
    [ROLE_FRAMER] = frame,
    [ROLE_HYPNOTIST] = hypnotise,
    [ROLE_JANITOR] = tamper_with_body,
    [ROLE_BLACKMAILER] = blackmail,
    [ROLE_CONSIGLIERE] = unmask,
    [ROLE_CONSORT] = hamper,
    [ROLE_JESTER] = haunt,
    [ROLE_WITCH] = control,
    [ROLE_SERIAL_KILLER] = strike,
    [ROLE_ARSONIST] = douse_or_ignite,
    [ROLE_WEREWOLF] = strike,
    [ROLE_JUGGERNAUT] = strike,
    [ROLE_SURVIVOR] = night_shelter,
    [ROLE_AMNESIAC] = remember,
    [ROLE_GUARDIAN_ANGEL] = protect_ward,
    [ROLE_VAMPIRE] = strike_as_team,
    [ROLE_MEDUSA] = petrify_or_gaze,
};

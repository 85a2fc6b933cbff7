/* Which ability to use, and whether at all: a killer on Town's side asks whether the shot is worth
 * its stakes, and a limited use is kept for when it is needed. */
#include "bots/mafia/night.h"

static Purpose purpose_of_an_attack(const Night *night) {
    const MafiaAbility *ability = night->ability;
    if (ability->hits == HITS_MARKED) return FOR_USING_MARKS;
    if (ability->aim == AIM_SELF || ability->aim == AIM_NONE)
        return ability->hits == HITS_TARGET || ability->hits == HITS_BOTH ? FOR_NOTHING : FOR_SELF;
    if (ability->hits == HITS_VISITORS || ability->hits == HITS_ONE_VISITOR)
        return night->is_foe ? FOR_LURKING : FOR_PROTECTING;
    if (night->view->self->has_won) return FOR_ANYONE;
    return night->is_foe ? FOR_KILLING : ability->only != UINT64_MAX ? FOR_PROBING : FOR_SHOOTING;
}

/* Against a team's last carrier, a hold tells as much as a check. */
static bool is_better_to_keep(const Night *night) {
    const Dusk *dusk = board_dusk(night->board, night->view->table->day);
    return dusk && rng_below(&night->mind->rng, SURE) <
                       odds_share(dusk_has_choice(dusk), night->temper->keeping);
}

static Purpose purpose_of(const Night *night) {
    Effects does = night->ability->does;
    bool holds = does & (EFFECT(BLOCK) | EFFECT(JAIL)),
         protects = does & (EFFECTS_THAT_PROTECT | EFFECT(VEST));
    if (does & EFFECT(ATTACK)) return purpose_of_an_attack(night);
    if (night->ability->aim >= AIM_SELF) return FOR_SELF;
    if (night->ability->aim == AIM_DEAD) return FOR_RAISING;
    if (does & EFFECT(CONVERT)) return FOR_KILLING;
    if (holds && protects && !night->is_foe && is_better_to_keep(night)) return FOR_PROTECTING;
    if (holds || does & (EFFECT(CONTROL) | EFFECT(BLACKMAIL)))
        return night->is_foe ? FOR_HAMPERING : FOR_HOLDING;
    if (does & EFFECT(SWAP)) return FOR_SWAPPING;
    if (does & EFFECTS_THAT_LEARN & ~EFFECT(WATCH)) return FOR_PROBING;
    if (does & EFFECT(WATCH) && night->is_foe) return FOR_LURKING;
    if (protects || does & EFFECT(WATCH)) return FOR_PROTECTING;
    if (does & EFFECT(MARK)) return FOR_MARKING;
    if (does & EFFECT(LINK)) return FOR_ANYONE;
    if (!night->is_foe) return FOR_NOTHING;
    if (does & (EFFECT(CLEAN) | EFFECT(FORGE))) return FOR_THE_VICTIM;
    return does & EFFECT(FRAME)      ? FOR_FRAMING
           : does & EFFECT(DISGUISE) ? FOR_BLENDING_IN
                                     : FOR_HAMPERING;
}

/* Deciding whether to act */

/* The shooter has just died, which the board has yet to count. */
static bool is_parting(const Night *night) {
    return !bits_has(night->view->table->alive, night->view->seat);
}

/* Town's chance after the shot. The table's swing between odd and even numbers is evened out by
 * `upset`, the chance that another kill is stopped or added. */
static int stakes(const Night *night, int upset, int town, int hostiles) {
    const Survey *survey = night->survey;
    int (*table)(const Survey *, int, int) =
        night->ability->when == WHEN_CHOSEN ||
                (is_parting(night) && night->view->table->bodies[night->view->seat].by_day)
            ? mafia_stakes_by_night
            : mafia_stakes_by_day;
    int either_side = table(survey, town - 1, hostiles) + table(survey, town + 1, hostiles);
    return odds_mix(upset, either_side / 2, table(survey, town, hostiles));
}

/* The chance of hitting an honest player at which the shot gains Town as much as it costs. */
static int fair_risk(const Night *night, int target, int upset) {
    const Survey *survey = night->survey;
    int town = night->board->town - is_parting(night), hostiles = night->board->hostiles;

    int lost =
        1 + (night->ability->remorse == REMORSE_DIES && survey->setup->options.guilt != GUILT_NONE);
    Row armour;
    mafia_armour_chances(night, &armour);
    if (SURE - armour.at[target] < odds_share(SURE, night->temper->least_chance)) return 0;
    int now = stakes(night, upset, town, hostiles),
        loss = now - stakes(night, upset, town - lost, hostiles);
    int gain = odds_share(
        odds_times(stakes(night, upset, town, hostiles - 1) - now, SURE - armour.at[target]),
        night->temper->daring);
    /* Where a miss seems to cost nothing, it still spends the shot. */
    loss = odds_clamp(loss, odds_share(now, night->temper->shot_cost), SURE);
    int worth = mafia_worths(night->board, night->temper, target / LANES)[target % LANES];
    loss += odds_share(loss * worth / 100, night->temper->talent_cost);
    if (night->ability->remorse == REMORSE_DISARMS)
        loss += odds_share(loss, night->temper->forfeit_cost);
    int fair = !loss ? SURE : gain <= 0 ? 0 : (int)((int64_t)gain * SURE / (gain + loss));
    return odds_clamp(fair, 0, SURE - odds_share(SURE, night->temper->least_chance));
}

static bool is_worth_a_shot(const Night *night, int target) {
    enum { AS_THE_STAKES_SAY = 20 * PERCENT };
    int upset = odds_clamp(odds_share(night->board->meddlers, night->temper->upset), 0, EVEN);
    int fair = fair_risk(night, target, upset);
    /* A second shot can put right the parity that the first upsets. */
    if (night->view->self->uses[night->ability->index] > 1 && upset < EVEN)
        fair = odds_clamp(fair_risk(night, target, EVEN), fair, SURE);
    int shooting = night->temper->shooting, suspicion = odds_chance(night->doubts->at[target]);
    int accepted =
        shooting <= AS_THE_STAKES_SAY
            ? fair * shooting / AS_THE_STAKES_SAY
            : fair + (SURE - fair) * (shooting - AS_THE_STAKES_SAY) / (CERTAIN - AS_THE_STAKES_SAY);
    bool shoots = SURE - suspicion <= accepted;
    mafia_explain(night->view, shoots ? WHY_SHOOTS : WHY_HOLDS_FIRE, target, NO_ROLE,
                  as_percent(suspicion));
    return shoots;
}

/* How free a protector is to stay home: the less, the more one ward needs it. */
static int freedom_to_stay_home(const Night *night, const Dusk *dusk) {
    int needed = 0;
    FOR_EACH_BIT (seat, night->view->table->alive & ~seat_bit(night->view->seat))
        if (dusk->wards.at[seat] > needed) needed = dusk->wards.at[seat];
    return odds_times(SURE - needed, SURE - needed);
}

/* A limited protection is spread over the nights likely to remain, and spent sooner on one who is
 * exposed. One who could protect another instead keeps it until it is the likely victim itself. */
static bool is_worth_a_use(const Night *night, int seat) {
    const MafiaView *view = night->view;
    int uses = view->self->uses[night->ability->index], living = bits_count(view->table->alive);
    bool has_other_work =
        night->ability->aim == AIM_SELF &&
        role_of(view)->does & EFFECTS_THAT_PROTECT & ~(night->ability->does & EFFECT(SHIELD));
    if ((uses == UNLIMITED && !has_other_work) || seat == NOBODY) return seat != NOBODY;
    /* One who need only live keeps no use for nights that will not come. */
    if (role_of(view)->goal == GOAL_ALIVE && living <= 3 + 2 * uses) return true;
    const Dusk *dusk = board_dusk(night->board, view->table->day);
    int risk = dusk ? dusk->risk.at[seat] : SURE / living;
    if (has_other_work && dusk) risk = odds_times(risk, freedom_to_stay_home(night, dusk));
    int chance = has_other_work ? odds_share(risk - odds_share(SURE, night->temper->exposed),
                                             night->temper->self_first)
                                : odds_share((risk * living + SURE) / (2 + living / 2) * uses,
                                             night->temper->self_care);
    return rng_below(&night->mind->rng, SURE) < chance;
}

static bool is_time_for_marks(const Night *night) {
    const MafiaView *view = night->view;
    Seats marked = view->self->marked & view->table->alive,
          outsiders = view->table->alive & ~night->friends;
    bool is_cornered =
        night->board->suspicion.at[view->seat] > odds_share(SURE, night->temper->cornered);
    if (night->ability->needs == NEEDS_ALL_MARKED) return true;
    return marked &&
           (is_cornered || !(outsiders & ~marked) ||
            bits_count(marked) * CERTAIN >= bits_count(outsiders) * night->temper->burning);
}

/* A visit that gains little is not worth being struck for. */
static bool is_too_risky(const Night *night, Purpose purpose, int target) {
    bool is_minor = purpose >= FOR_LURKING || (purpose == FOR_PROBING && night->is_foe);
    Row thorns;
    if (!is_minor || purpose == FOR_THE_VICTIM || !night->survey->thorny) return false;
    mafia_thorn_chances(night, &thorns);
    return thorns.at[target] > odds_share(SURE, night->ability->does & EFFECT(BLOCK)
                                                    ? night->temper->block_caution
                                                    : night->temper->caution);
}

/* The second player */

/* The carrier who is least likely to be held or followed, and best able to get through. */
static int choose_carrier(const Night *night, Seats carriers) {
    const MafiaView *view = night->view;
    int best = NOBODY, top = INT32_MIN;
    FOR_EACH_BIT (seat,
                  carriers & ~view->team->jailed ? carriers & ~view->team->jailed : carriers) {
        const MafiaAbility *kill =
            role_ability(night->survey->cast, view->team->roles[seat], EFFECT(TEAM_KILL));
        int lot = rng_below(&night->mind->rng, UINT16_MAX + 1);
        int weight = (kill->pierces || !kill->visits ? night->temper->able_carrier : 0) -
                     night->board->doubt.at[seat];
        int score = (weight + night->survey->wobbles[lot >> 8]) * 256 + (lot & 0xff);
        if (score > top) best = (int)seat, top = score;
    }
    return best;
}

static int choose_second(const Night *night, const MafiaChoice *choice, int target) {
    Effects does = night->ability->does;
    Seats others = choice->seconds & ~seat_bit(target);
    if (does & EFFECT(TEAM_KILL)) return choose_carrier(night, choice->seconds);
    if (does & EFFECT(HYPNOTISE)) return NOTICE_CONTROLLED;
    if (!others) return NOBODY;
    int second = mafia_best_target(night,
                                   does & EFFECT(LINK) ? FOR_ANYONE
                                   : night->is_foe     ? FOR_KILLING
                                                       : FOR_HOLDING,
                                   others);
    return second == NOBODY ? rng_pick(&night->mind->rng, others) : second;
}

/* Sets the action, and returns false if the ability is better left unused. */
static bool consider(const Night *night, const MafiaChoice *choice, Purpose purpose,
                     MafiaAction *action) {
    *action = mafia_action(choice->ability, NOBODY, NOBODY);
    if (purpose == FOR_NOTHING) return false;
    if (!choice->targets)
        return purpose == FOR_USING_MARKS ? is_time_for_marks(night)
               : purpose == FOR_SELF      ? is_worth_a_use(night, night->ability->aim == AIM_WARD
                                                                      ? night->view->self->target
                                                                      : night->view->seat)
                                          : night->is_foe;
    int target = mafia_best_target(night, purpose, choice->targets);
    if (target == NOBODY || (purpose == FOR_SHOOTING && !is_worth_a_shot(night, target)))
        return false;
    if (purpose == FOR_USING_MARKS && !is_time_for_marks(night)) return false;
    if (purpose == FOR_PROTECTING && !is_worth_a_use(night, target)) return false;
    if (is_too_risky(night, purpose, target)) return false;
    *action = mafia_action(choice->ability, target, choose_second(night, choice, target));
    return true;
}

static void commit(const Night *night, Purpose purpose, MafiaAction action) {
    static const int8_t reasons[FOR_NOTHING] = {
        [FOR_KILLING] = WHY_KILLS,  [FOR_SELF] = WHY_EXPOSED,        [FOR_HOLDING] = WHY_HOLDS,
        [FOR_PROBING] = WHY_PROBES, [FOR_PROTECTING] = WHY_PROTECTS, [FOR_HAMPERING] = WHY_HAMPERS};
    const MafiaView *view = night->view;
    const MafiaAbility *ability = &night->survey->cast->abilities[action.ability];
    bool names_the_living = action.target != NOBODY && bits_has(view->table->alive, action.target);
    if (reasons[purpose] && sink_wants_events(view->sink))
        mafia_explain(view, reasons[purpose], action.target, NO_ROLE,
                      names_the_living ? as_percent(odds_chance(night->doubts->at[action.target]))
                                       : 0);
    if (action.target != NOBODY &&
        (purpose == FOR_PROBING || purpose == FOR_RAISING || ability->delay))
        night->secrets->tried |= seat_bit(action.target);
    if (ability->does & EFFECT(TEAM_KILL)) night->secrets->carrier = action.second;
    if (ability->when != WHEN_CHOSEN || ability->does & EFFECT(TEAM_KILL)) return;
    night->mind->pending = mafia_report(view->table->day, action.ability, action.target);
    night->mind->pending.second = action.second;
}

MafiaAction mafia_act(const MafiaView *view, const MafiaChoices *choices) {
    Row doubts, hunches;
    Night night = {view,
                   board_of(view),
                   survey_of(view),
                   temper_of(view),
                   .mind = mind_of(view),
                   .secrets = secrets_of(view),
                   .doubts = mind_of(view)->is_liar ? &board_of(view)->doubt : &doubts,
                   .hunches = &hunches,
                   .friends = mafia_friends(view),
                   .victims = view->team ? view->team->victims : 0,
                   .is_foe = mind_of(view)->is_liar};
    Purpose chosen = FOR_NOTHING;
    MafiaAction best = mafia_pass(), action;
    if (is_idle(view)) return best;
    if (!night.is_foe) mafia_own_doubts(view, &doubts);
    row_of_hunches(&hunches, &night.mind->rng, view->table->setup->seat_count, night.temper->noise);
    for (const MafiaChoice *choice = choices->items; choice < choices->items + choices->count;
         choice++) {
        night.ability = ability_of(view, choice);
        Purpose purpose = purpose_of(&night);
        /* Of two abilities with one purpose, one that needs something is the stronger. */
        bool is_better =
            purpose < chosen || (purpose == chosen && night.ability->needs != NEEDS_NOTHING);
        if (!is_better || !consider(&night, choice, purpose, &action)) continue;
        chosen = purpose;
        best = action;
    }
    if (chosen != FOR_NOTHING) commit(&night, chosen, best);
    return best;
}

/* Choosing an action. An ability's effects say what it is for: its *purpose*. Each purpose rates
 * every target as a weight, and the best is taken after adding noise, so that a target twice as
 * good is taken twice as often and nobody can be sure of another's move. A killer on Town's side
 * then asks whether the shot is worth its stakes. */
#include "bots/mafia/mind.h"

/* In order of precedence: of several abilities that are worth using, the earliest purpose is taken.
 */
typedef enum {
    FOR_USING_MARKS,
    FOR_SHOOTING,
    FOR_KILLING,
    FOR_SELF,
    FOR_RAISING,
    FOR_HOLDING,
    FOR_PROBING,
    FOR_PROTECTING,
    FOR_SWAPPING,
    FOR_MARKING,
    FOR_LURKING,
    FOR_THE_VICTIM,
    FOR_HAMPERING,
    FOR_FRAMING,
    FOR_BLENDING_IN,
    FOR_LINKING,
    FOR_NOTHING,
} Purpose;

enum { NEVER_THAT = -20000 };

typedef struct Night {
    const MafiaView *view;
    const Board *board;
    const Survey *survey;
    const MafiaTemper *temper;
    const MafiaAbility *ability;
    Mind *mind;
    Secrets *secrets;
    Seats friends, victims; /* the second: whom its team attacks tonight */
    bool is_foe;            /* of Town */
} Night;

static Purpose purpose_of_an_attack(const Night *night) {
    const MafiaAbility *ability = night->ability;
    if (ability->hits == HITS_MARKED) return FOR_USING_MARKS;
    if (ability->aim == AIM_SELF || ability->aim == AIM_NONE)
        return ability->hits == HITS_TARGET || ability->hits == HITS_BOTH ? FOR_NOTHING : FOR_SELF;
    if (ability->hits == HITS_VISITORS || ability->hits == HITS_ONE_VISITOR)
        return night->is_foe ? FOR_LURKING : FOR_PROTECTING;
    return night->is_foe ? FOR_KILLING : ability->only != UINT64_MAX ? FOR_PROBING : FOR_SHOOTING;
}

static Purpose purpose_of(const Night *night) {
    Effects does = night->ability->does;
    bool holds = does & (EFFECT(BLOCK) | EFFECT(JAIL)),
         protects = does & (EFFECTS_THAT_PROTECT | EFFECT(VEST));
    if (does & EFFECT(ATTACK)) return purpose_of_an_attack(night);
    if (night->ability->aim >= AIM_SELF) return FOR_SELF;
    if (night->ability->aim == AIM_DEAD) return FOR_RAISING;
    if (does & EFFECT(CONVERT)) return FOR_KILLING;
    if (holds && protects && !night->is_foe &&
        rng_chance(&night->mind->rng, night->temper->keeping))
        return FOR_PROTECTING;
    if (holds || does & (EFFECT(CONTROL) | EFFECT(BLACKMAIL)))
        return night->is_foe ? FOR_HAMPERING : FOR_HOLDING;
    if (does & EFFECT(SWAP)) return FOR_SWAPPING;
    if (does & EFFECTS_THAT_LEARN & ~EFFECT(WATCH)) return FOR_PROBING;
    if (does & EFFECT(WATCH) && night->is_foe) return FOR_LURKING;
    if (protects || does & EFFECT(WATCH)) return FOR_PROTECTING;
    if (does & EFFECT(MARK)) return FOR_MARKING;
    if (does & EFFECT(LINK)) return FOR_LINKING;
    if (!night->is_foe) return FOR_NOTHING;
    if (does & (EFFECT(CLEAN) | EFFECT(FORGE))) return FOR_THE_VICTIM;
    return does & EFFECT(FRAME)      ? FOR_FRAMING
           : does & EFFECT(DISGUISE) ? FOR_BLENDING_IN
                                     : FOR_HAMPERING;
}

/* Rating targets */

static int suspicion_weight(const Night *night, int seat) {
    return odds_of(
        odds_clamp(mafia_own_suspicion(night->view, seat), SURE / 200, SURE - SURE / 200));
}

/* The board's view of a victim, corrected by any role that this side has found out. */
static int prey_weight(const Night *night, int seat) {
    const Survey *survey = night->survey;
    int weight = night->board->prey[seat];
    FOR_EACH_BIT (
        column, bits_has(night->secrets->narrowed & ~night->board->settled, seat) ? survey->all : 0)
        weight += odds_times(survey->worth[column],
                             mafia_own_chance(night->view, seat, bit((int)column)) -
                                 night->board->beliefs[seat][column]);
    return weight;
}

static int armour_chance(const Night *night, int seat) {
    if (night->ability->level > 3 ||
        (night->ability->level > 1 && night->survey->setup->options.immunity == IMMUNITY_BASIC))
        return 0;
    int chance = mafia_own_chance(night->view, seat, night->survey->armoured);
    return bits_has(night->secrets->armoured, seat) ? odds_mix(EVEN + SURE / 4, SURE, chance)
                                                    : chance;
}

static int crowd_at(const Night *night, int seat) {
    return odds_times(night->board->risk[seat], night->board->protectors);
}

static int rate_victim(const Night *night, int seat) {
    const MafiaTemper *temper = night->temper;
    int fear = odds_times(temper->armour_fear, armour_chance(night, seat));
    if (bits_has(night->victims | (night->ability->delay ? night->secrets->tried : 0), seat))
        return NEVER_THAT / 2;
    if (!night->ability->pierces && night->ability->level < 3)
        fear += odds_times(temper->protection_fear, crowd_at(night, seat));
    return odds_share(prey_weight(night, seat), temper->kill_focus) - fear;
}

static int rate_ward(const Night *night, int seat) {
    const MafiaAbility *ability = night->ability;
    bool strikes_visitors = ability->does & (EFFECT(CRUSADE) | EFFECT(ATTACK));
    if (night->is_foe)
        return bits_has(night->friends, seat) ? odds_of(night->board->suspicion[seat]) : NEVER_THAT;
    const MafiaAbility *reveal =
        bits_has(night->view->table->revealed, seat)
            ? role_ability(night->survey->cast, night->view->table->revealed_roles[seat],
                           EFFECT(REVEAL))
            : NULL;
    if (reveal && !(ability->does & ~reveal->immune)) return NEVER_THAT;
    int risk = odds_times(night->board->risk[seat], SURE - mafia_own_suspicion(night->view, seat));
    int friends_there = odds_times(night->board->risk[seat],
                                   odds_clamp(night->board->protectors - SURE, 0, 4 * SURE));
    return odds_share(odds_ratio((uint64_t)risk, SURE), night->temper->guard_focus) -
           (strikes_visitors ? odds_times(night->temper->crowding, friends_there) : 0);
}

/* A look is worth most where the answer is in doubt. */
static int rate_probe(const Night *night, int seat) {
    const Board *board = night->board;
    bool is_repeatable = night->ability->does & (EFFECT(TRACK) | EFFECT(ATTACK));
    if (bits_has(board->settled, seat) || (bits_has(night->secrets->tried, seat) && !is_repeatable))
        return NEVER_THAT / 2;
    if (night->is_foe)
        return bits_has(night->victims, seat)   ? NEVER_THAT / 2
               : bits_has(board->claimed, seat) ? -300
                                                : 0;
    int chance = odds_clamp(mafia_own_suspicion(night->view, seat), SURE / 200, SURE - SURE / 200);
    return odds_share(
        odds_ratio((uint64_t)(is_repeatable ? chance : odds_times(chance, SURE - chance * 3 / 4)),
                   SURE),
        night->temper->probe_focus);
}

static int rate_body(const Night *night, int seat) {
    const Board *board = night->board;
    const MafiaCast *cast = night->survey->cast;
    Effects does = night->ability->does;
    int role = bits_has(board->settled, seat) ? board->known[seat] : NO_ROLE,
        worth = mafia_worth_of(board, seat);
    if (bits_has(night->secrets->tried, seat) && !(does & EFFECT(BORROW))) return NEVER_THAT;
    if (does & EFFECT(BORROW)) {
        const MafiaAbility *lent = role == NO_ROLE ? NULL : role_lends(cast, role);
        return !lent                                              ? NEVER_THAT
               : lent->does & EFFECT(ATTACK)                      ? 600
               : lent->does & (EFFECT(BLOCK) | EFFECT(BLACKMAIL)) ? 300
                                                                  : 0;
    }
    if (does & EFFECT(REMEMBER)) {
        bool is_townsman = mafia_chance(board, seat, night->survey->townsfolk) > EVEN,
             town_leads = board->town > board->hostiles + 1;
        bool can_win = role == NO_ROLE || cast->roles[role].side != SIDE_NONE ||
                       cast->roles[role].goal == GOAL_ALIVE;
        return !can_win ? NEVER_THAT : worth + (is_townsman == town_leads ? 600 : 0);
    }
    if (does & EFFECT(REVIVE)) return 2 * worth;
    return role == NO_ROLE ? 200
           : cast->roles[role].does & (EFFECTS_THAT_LEARN | EFFECT(SPY)) &&
                   cast->roles[role].side == SIDE_TOWN
               ? 400
               : 0;
}

static int rate(const Night *night, Purpose purpose, int seat) {
    const Board *board = night->board;
    bool is_victim = bits_has(night->victims, seat);
    if (bits_has(night->friends, seat) && purpose != FOR_PROTECTING && purpose != FOR_RAISING &&
        purpose != FOR_LINKING)
        return NEVER_THAT;
    switch (purpose) {
    case FOR_SHOOTING:
        return 8 * (suspicion_weight(night, seat) +
                    odds_ratio((uint64_t)(SURE - armour_chance(night, seat)) + SURE / 16, SURE));
    case FOR_KILLING: return rate_victim(night, seat);
    case FOR_RAISING: return rate_body(night, seat);
    case FOR_HOLDING: return odds_share(suspicion_weight(night, seat), night->temper->hold_focus);
    case FOR_PROBING: return rate_probe(night, seat);
    case FOR_SWAPPING: return night->is_foe ? board->prey[seat] : rate_ward(night, seat);
    case FOR_PROTECTING: return rate_ward(night, seat);
    case FOR_MARKING:
        return bits_has(night->view->self->marked, seat) || is_victim ? NEVER_THAT / 2
               : night->is_foe ? -odds_of(board->suspicion[seat])
                               : suspicion_weight(night, seat);
    case FOR_THE_VICTIM: return is_victim ? 0 : NEVER_THAT;
    case FOR_FRAMING:
        return is_victim || !night->survey->checkers ? NEVER_THAT
               : bits_has(board->settled, seat)
                   ? NEVER_THAT / 2
                   : odds_share(odds_of(board->suspicion[seat]), night->temper->probe_focus);
    case FOR_BLENDING_IN:
        return is_victim ? NEVER_THAT / 2
                         : odds_of(mafia_own_chance(night->view, seat, night->survey->townsfolk));
    case FOR_LURKING:
    case FOR_HAMPERING:
        return is_victim ? NEVER_THAT
                         : odds_share(prey_weight(night, seat), night->temper->kill_focus);
    default: return 0;
    }
}

static int thorns_at(const Night *night, int seat) {
    if (!night->ability->visits || !night->survey->thorny || bits_has(night->friends, seat) ||
        role_of(night->view)->defence >= 2)
        return 0;
    return bits_has(night->secrets->narrowed, seat)
               ? mafia_own_chance(night->view, seat, night->survey->thorny)
               : night->board->thorns[seat];
}

/* NOBODY if no target is worth the action. */
static int best_target(const Night *night, Purpose purpose, Seats targets) {
    int best = NOBODY, top = NEVER_THAT * 12,
        spread = CERTAIN + odds_share(8 * night->temper->noise, night->temper->noise);
    uint64_t lots = 0;
    int drawn = 0;
    FOR_EACH_BIT (seat, targets) {
        lots = drawn++ % 4 ? lots >> 16 : rng_next(&night->mind->rng);
        int score = odds_clamp(rate(night, purpose, (int)seat), NEVER_THAT, -NEVER_THAT);
        if (purpose != FOR_RAISING)
            score -= odds_times(night->temper->thorns_fear, thorns_at(night, (int)seat));
        /* The low bits part equal scores, which would otherwise favour the first seat. */
        score = (score + odds_share(odds_wobble((uint16_t)lots), spread)) * 16 + (int)(lots & 15);
        if (score > top) best = (int)seat, top = score;
    }
    return best;
}

/* Deciding whether to act */

/* The chance of hitting an honest player at which the shot gains Town as much as it costs. */
static int fair_risk(const Night *night, int target) {
    const Survey *survey = night->survey;
    int town = night->board->town, hostiles = night->board->hostiles;
    bool is_night = night->ability->when == WHEN_CHOSEN;
    int (*stakes)(const Survey *, int, int) = is_night || night->ability->when == WHEN_LYNCHED
                                                  ? mafia_stakes_by_night
                                                  : mafia_stakes_by_day;
    int lost =
        1 + (night->ability->remorse == REMORSE_DIES && survey->setup->options.guilt != GUILT_NONE);
    int now = stakes(survey, town, hostiles), loss = now - stakes(survey, town - lost, hostiles);
    int gain = odds_share(
        odds_times(stakes(survey, town, hostiles - 1) - now, SURE - armour_chance(night, target)),
        night->temper->daring);
    /* Where a miss seems to cost nothing, it still spends the shot. */
    loss = odds_clamp(loss, now / 8, SURE);
    if (night->ability->remorse == REMORSE_DISARMS)
        loss += odds_share(loss, night->temper->forfeit_cost);
    return !loss ? SURE : gain <= 0 ? 0 : (int)((int64_t)gain * SURE / (gain + loss));
}

static bool is_worth_a_shot(const Night *night, int target) {
    enum { AS_THE_STAKES_SAY = 20 * PERCENT };
    int fair = fair_risk(night, target), shooting = night->temper->shooting,
        suspicion = mafia_own_suspicion(night->view, target);
    int accepted =
        shooting <= AS_THE_STAKES_SAY
            ? fair * shooting / AS_THE_STAKES_SAY
            : fair + (SURE - fair) * (shooting - AS_THE_STAKES_SAY) / (CERTAIN - AS_THE_STAKES_SAY);
    bool shoots = SURE - suspicion <= accepted;
    mafia_explain(night->view, shoots ? WHY_SHOOTS : WHY_HOLDS_FIRE, target, NO_ROLE,
                  as_percent(suspicion));
    return shoots;
}

/* A limited protection is spread over the nights likely to remain, and spent sooner when exposed.
 */
static bool is_worth_a_use(const Night *night) {
    const MafiaView *view = night->view;
    int uses = view->self->uses[night->ability->index], living = bits_count(view->table->alive);
    int seat = night->ability->aim == AIM_WARD ? view->self->target : view->seat;
    bool has_other_work =
        night->ability->aim == AIM_SELF &&
        role_of(view)->does & EFFECTS_THAT_PROTECT & ~(night->ability->does & EFFECT(SHIELD));
    if (uses == UNLIMITED && !has_other_work) return true;
    int exposure = night->board->risk[seat] * living;
    int chance = has_other_work ? (night->board->risk[seat] - SURE / 8) * 3
                                : (int)((int64_t)(exposure + SURE) * uses / (2 + living / 2));
    return rng_below(&night->mind->rng, SURE) <
           odds_share(odds_clamp(chance, 0, 4 * SURE), night->temper->self_care);
}

static bool is_time_for_marks(const Night *night) {
    const MafiaView *view = night->view;
    Seats marked = view->self->marked & view->table->alive,
          outsiders = view->table->alive & ~night->friends;
    bool is_cornered = night->board->suspicion[view->seat] > EVEN;
    if (night->ability->needs == NEEDS_ALL_MARKED) return true;
    return marked &&
           (is_cornered || !(outsiders & ~marked) ||
            bits_count(marked) * CERTAIN >= bits_count(outsiders) * night->temper->burning);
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
        int score = -odds_of(night->board->suspicion[seat]) +
                    (kill->pierces || !kill->visits ? 300 : 0) - (kill->implied ? 50 : 0) +
                    odds_wobble((uint16_t)rng_next(&night->mind->rng));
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
    /* A jailer takes the top suspect, and a swap that names the prisoner fails. */
    if (does & EFFECT(SWAP) && mafia_headcount(night->board, night->survey->holders) > EVEN &&
        bits_count(others) > 3)
        others &= ~seat_bit(night->board->most_suspected);
    int second = best_target(night,
                             does & EFFECT(LINK) ? FOR_LINKING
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
               : purpose == FOR_SELF      ? is_worth_a_use(night)
                                          : night->is_foe;
    int target = best_target(night, purpose, choice->targets);
    if (target == NOBODY || (purpose == FOR_SHOOTING && !is_worth_a_shot(night, target)))
        return false;
    if (purpose == FOR_USING_MARKS && !is_time_for_marks(night)) return false;
    bool is_minor = purpose >= FOR_LURKING || (purpose == FOR_PROBING && night->is_foe);
    if (is_minor && purpose != FOR_THE_VICTIM &&
        thorns_at(night, target) > odds_share(SURE, night->temper->caution))
        return false;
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
                      names_the_living ? as_percent(mafia_own_suspicion(view, action.target)) : 0);
    if (action.target != NOBODY &&
        (purpose == FOR_PROBING || purpose == FOR_RAISING || ability->delay))
        night->secrets->tried |= seat_bit(action.target);
    if (ability->when != WHEN_CHOSEN || ability->does & EFFECT(TEAM_KILL)) return;
    night->mind->pending = mafia_report(view->table->day, action.ability, action.target);
    night->mind->pending.second = action.second;
}

MafiaAction mafia_act(const MafiaView *view, const MafiaChoices *choices) {
    Night night = {view,
                   board_of(view),
                   survey_of(view),
                   temper_of(view),
                   NULL,
                   mind_of(view),
                   secrets_of(view),
                   mafia_friends(view),
                   view->team ? view->team->victims : 0,
                   mind_of(view)->is_liar};
    Purpose chosen = FOR_NOTHING;
    MafiaAction best = mafia_pass(), action;
    if (night.temper->idle) return best;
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

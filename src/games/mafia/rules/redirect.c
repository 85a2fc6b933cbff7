/* Steps 2 to 5 of the night: what stops an action, or sends it elsewhere. */
#include "games/mafia/rules/night.h"

/* The web game's roles document lists these before a swap (M-FIX-2). */
#define EFFECTS_LISTED_FIRST (EFFECT(CONTROL) | EFFECT(BLOCK) | EFFECTS_THAT_PROTECT)

/* M-DEF-11. A body with nothing to lend leaves the action as it was, to come to nothing. */
static const MafiaAbility *borrow(MafiaGame *game, MafiaNight *night, int hand,
                                  MafiaAction *action) {
    const MafiaAbility *lent = role_lends(game->cast, mafia_role_at(&game->state, action->target));
    if (!lent) {
        night->is.failed |= bit(hand);
        return &game->cast->abilities[action->ability];
    }
    mafia_fire(game, M_DEF_BORROW);
    *action = mafia_action(ability_number(game->cast, lent), action->second, NOBODY);
    return lent;
}

static inline void take_up(MafiaNight *night, int hand, MafiaAction action,
                           const MafiaAbility *ability, Effects effects) {
    night->actions[hand] = action;
    night->abilities[hand] = ability;
    night->is.in_play |= effects;
    FOR_EACH_BIT (effect, effects) night->doing[effect] |= bit(hand);
}

/* One whose chance fails still goes where it was sent, but has no effect. A revival is paid for
 * only if it works, at step 11. */
static __attribute__((noinline)) void take_up_in_full(MafiaGame *game, MafiaNight *night, int hand,
                                                      MafiaAction action) {
    const MafiaAbility *ability = &game->cast->abilities[action.ability];
    int seat = hand_seat(hand);
    bool works = ability->chance == CERTAIN || mafia_draw_luck(game, seat, ability);
    if (ability->does & EFFECT(REVIVE)) night->is.counted &= ~bit(hand);
    if (ability->aim == AIM_WARD) action.target = game->state.selves[seat].target;
    if (ability->does & EFFECT(BORROW)) ability = borrow(game, night, hand, &action);
    night->is.failed |= (Hands)!works << hand;
    take_up(night, hand, action, ability, works ? ability->does : 0);
}

/* An action that names nobody is given the player whom it falls on. */
void mafia_enlist(MafiaGame *game, MafiaNight *night, int hand, MafiaAction action) {
    const MafiaAbility *ability = &game->cast->abilities[action.ability];
    night->chosen[hand] = action.ability;
    night->is.enlisted |= bit(hand);
    night->is.active |= bit(hand);
    if (ability->uses != UNLIMITED) night->is.counted |= bit(hand);
    if (ability->aim >= AIM_SELF) action.target = (int8_t)hand_seat(hand);
    if (ability->is_simple)
        take_up(night, hand, action, ability, ability->does);
    else
        take_up_in_full(game, night, hand, action);
}

/* The hands that carry a kill of this side's. */
static Hands kills_of(const MafiaGame *game, int side) {
    return (Hands)game->state.sides[side] << MAFIA_SEATS;
}

/* Under `godfather_backup` a leader holds the kill too, so that he is moved, controlled and stopped
 * like any carrier. He drops it after step 5 unless he is needed. */
static void stand_by(MafiaGame *game, MafiaNight *night) {
    const MafiaState *state = &game->state;
    Hands kills = night->is.enlisted;
    FOR_EACH_BIT (leader, mafia_living(state, TRAIT_LEADS) & ~hands_seats(kills)) {
        Hands team = kills & kills_of(game, mafia_role(state, (int)leader)->side);
        const MafiaAbility *kill = mafia_kill_of(state, (int)leader);
        if (bits_count(team) != 1 || !kill ||
            night->abilities[bits_first(team)]->carries != CARRIES_FIRST)
            continue;
        night->is.standby |= bit(MAFIA_SEATS + (int)leader);
        mafia_enlist(game, night, MAFIA_SEATS + (int)leader,
                     mafia_action(ability_number(game->cast, kill),
                                  mafia_target(night, bits_first(team)), NOBODY));
    }
}

static void stand_down(MafiaGame *game, MafiaNight *night) {
    Hands standby = night->is.standby & night->is.active;
    night->is.active &= ~standby;
    night->is.failed &= ~night->is.standby;
    night->is.standby = 0;
    FOR_EACH_BIT (side, game->cast->teams) {
        Hands ready = standby & kills_of(game, (int)side);
        if (!ready || night->is.active & kills_of(game, (int)side)) continue;
        int carrier = mafia_draw_hand(game, DRAW_CARRIER, NOBODY, ready);
        night->is.active |= bit(carrier);
        TELL(game, EVENT_STEPS_IN, M_GODFATHER_BACKUP, mafia_who(game, hand_seat(carrier)),
             mafia_who(game, mafia_target(night, carrier)));
    }
}

/* Cancels the actions of `hands`, and the senses of `seats`. Returns who had either. */
static Seats stop(MafiaGame *game, MafiaNight *night, Seats seats, Hands hands) {
    Hands busy = night->is.active & ~night->is.standby & hands;
    Seats sensing = seats & game->state.having[TRAIT_SENSES];
    mafia_fire_if(game, M_MAFIA_1_STOPPED,
                  busy & night->doing[DOES_TEAM_KILL] & ~night->doing[DOES_CONVERT]);
    FOR_EACH_BIT (seat, sensing) {
        Effects does = mafia_role(&game->state, (int)seat)->does;
        mafia_fire_if(game, M_PSYCHIC_STOPPED, does & EFFECT(VISION));
        mafia_fire_if(game, M_SPY_STOPPED, does & EFFECT(SPY));
    }
    night->is.active &= ~hands;
    return hands_seats(busy) | sensing;
}

/* Those of `seats` whom the effect can touch. */
static Seats unless_immune(MafiaGame *game, Seats seats, MafiaEffect effect) {
    Seats immune = mafia_immune_to(&game->state, seats & game->state.having[TRAIT_RESISTS], effect);
    mafia_fire_if(game, M_DEF_IMMUNE, immune);
    return seats & ~immune;
}

/* M-NIGHT-2. Nobody is executed who could not be jailed. */
static void jail(MafiaGame *game, MafiaNight *night) {
    Seats prisoners = unless_immune(game, mafia_targets(night, night->doing[DOES_JAIL]), DOES_JAIL);
    Hands jailers = mafia_aiming_at(night, night->doing[DOES_JAIL], prisoners);
    night->is.active &= jailers | ~night->doing[DOES_JAIL];
    night->doing[DOES_JAIL] = jailers;
    night->is.jailed = night->is.told[NOTICE_JAILED] = prisoners;
    mafia_fire(game, M_NIGHT_2);
    mafia_fire_if(game, M_JAILOR_JAILED, prisoners & jailers);
    Seats thwarted = stop(game, night, prisoners, seats_hands(prisoners));
    mafia_mattered(game, hands_seats(mafia_aiming_at(night, jailers, thwarted)));
    FOR_EACH_BIT (seat, thwarted)
        TELL(game, EVENT_HELD, M_NIGHT_2_CANCELS, mafia_who(game, (int)seat));
}

static Seats swapped_by(const MafiaNight *night, int64_t hand) {
    return seat_bit(night->actions[hand].target) | seat_bit(night->actions[hand].second);
}

/* Fills `map` with where an action aimed at each seat now lands. */
static void compose_swaps(MafiaGame *game, MafiaNight *night, int8_t *map) {
    Seats swapped = 0, waiting = hands_seats(mafia_doing(night, DOES_SWAP));
    for (int seat = 0; seat < MAFIA_SEATS; seat++) map[seat] = (int8_t)seat;
    while (waiting) {
        int swapper = mafia_draw(game, DRAW_SWAPS, NOBODY, waiting);
        int8_t a = night->actions[swapper].target, b = night->actions[swapper].second;
        waiting &= ~seat_bit(swapper);
        mafia_fire_if(game, M_NIGHT_3_CHAINED, swapped & swapped_by(night, swapper));
        swapped |= swapped_by(night, swapper);
        for (int seat = 0; seat < MAFIA_SEATS; seat++)
            map[seat] = (int8_t)(map[seat] == a ? b : map[seat] == b ? a : map[seat]);
    }
    night->is.told[NOTICE_TRANSPORTED] = swapped;
}

static void move_action(MafiaGame *game, MafiaNight *night, int hand, const int8_t *map) {
    MafiaAction *action = &night->actions[hand];
    int8_t former = action->target;
    if (night->abilities[hand]->does & EFFECTS_ON_TWO) action->second = map[action->second];
    if (map[former] == former) return;
    action->target = map[former];
    night->is.moved |= bit(hand);
    if (bits_has(night->is.standby, hand)) return;
    FOR_EACH_BIT (swapper, mafia_doing(night, DOES_SWAP))
        if (bits_has(swapped_by(night, swapper), former))
            mafia_mattered(game, seat_bit((int)swapper));
    TELL(game, EVENT_MOVED, M_NIGHT_3_MOVES, mafia_who(game, hand_seat(hand)),
         mafia_who(game, action->target));
}

/* M-NIGHT-3 */
static void swap(MafiaGame *game, MafiaNight *night, Effects unmoved) {
    int8_t map[MAFIA_SEATS];
    FOR_EACH_BIT (hand, mafia_doing(night, DOES_SWAP)) {
        Seats pair = swapped_by(night, hand), prisoners = pair & night->is.jailed;
        mafia_fire(game, M_NIGHT_3);
        if (unless_immune(game, pair, DOES_SWAP) != pair)
            night->doing[DOES_SWAP] &= ~bit((int)hand);
        if (!prisoners) continue;
        night->is.active &= ~bit((int)hand);
        night->is.failed |= bit((int)hand);
        TELL(game, EVENT_FINDS_NOBODY, M_NIGHT_3_PRISONER, mafia_who(game, (int)hand),
             mafia_who(game, bits_first(prisoners)));
    }
    if (!mafia_doing(night, DOES_SWAP)) return;
    compose_swaps(game, night, map);
    FOR_EACH_BIT (hand, night->is.active) {
        const MafiaAbility *ability = night->abilities[hand];
        if (!ability->fixed && !(ability->does & unmoved)) move_action(game, night, (int)hand, map);
    }
}

static bool resists_control(const MafiaGame *game, const MafiaNight *night, int victim) {
    if (mafia_immunities(&game->state, victim) & EFFECT(CONTROL)) return true;
    Hands hands = night->is.active & seats_hands(seat_bit(victim));
    FOR_EACH_BIT (hand, hands)
        if (night->abilities[hand]->fixed || night->abilities[hand]->does & EFFECT(CONTROL))
            return true;
    return false;
}

static Hands force(MafiaGame *game, MafiaNight *night, int hand, const MafiaAbility *ability) {
    int second = ability->does & EFFECT(HYPNOTISE) ? NOTICE_FIRST_FAKE : NOBODY;
    mafia_enlist(game, night, hand,
                 mafia_action(ability_number(game->cast, ability), hand_seat(hand), second));
    mafia_fire_use(game, ability);
    return bit(hand);
}

/* A team that sent nobody makes one attack, so of the carriers who could be forced, one is. */
static Hands force_carriers(MafiaGame *game, MafiaNight *night, Seats idle) {
    const MafiaState *state = &game->state;
    Hands forced = 0;
    FOR_EACH_BIT (side, game->cast->teams) {
        Seats carriers = idle & mafia_carriers(state, (int)side, 0);
        if (!carriers || night->is.enlisted & kills_of(game, (int)side) ||
            !mafia_kills_tonight(state, (int)side))
            continue;
        int carrier =
            mafia_draw(game, side == SIDE_VAMPIRES ? DRAW_BITER : DRAW_CARRIER, NOBODY, carriers);
        forced |= force(game, night, MAFIA_SEATS + carrier, mafia_kill_of(state, carrier));
    }
    return forced;
}

/* Under `witch_forces`, gives an action to each of the idle victims who could have chosen one. */
static Hands force_the_idle(MafiaGame *game, MafiaNight *night, Seats idle) {
    Hands forced = force_carriers(game, night, idle);
    FOR_EACH_BIT (victim, idle & ~hands_seats(night->is.enlisted)) {
        MafiaChoices choices;
        mafia_list_choices(&game->state, (int)victim, WHEN_CHOSEN, &choices);
        for (const MafiaChoice *choice = choices.items; choice < choices.items + choices.count;
             choice++) {
            const MafiaAbility *ability = &game->cast->abilities[choice->ability];
            if (!choice->targets || choice->seconds || ability->fixed) continue;
            forced |= force(game, night, (int)victim, ability);
            break;
        }
    }
    return forced;
}

static void steer(MafiaGame *game, MafiaNight *night, int hand, int controller, bool forced) {
    MafiaAction *action = &night->actions[hand];
    bool differs = forced || action->target != night->actions[controller].second;
    bool is_team_kill = hand >= MAFIA_SEATS && !(night->abilities[hand]->does & EFFECT(CONVERT));
    action->target = night->actions[controller].second;
    night->is.moved |= bit(hand);
    if (bits_has(night->is.standby, hand)) return;
    if (differs) mafia_mattered(game, seat_bit(controller));
    mafia_fire_if(game, M_MAFIA_1, is_team_kill);
    mafia_fire_if(game, M_MAFIA_1_CONTROLLED, is_team_kill);
    TELL(game, EVENT_CONTROLLED, forced ? M_WITCH_FORCES : M_NIGHT_4_REDIRECTS,
         mafia_who(game, hand_seat(hand)),
         mafia_pack_deed(action->ability, action->target, action->second));
}

/* M-NIGHT-4. Whoever comes to control the prisoner fails at step 6. */
static void control(MafiaGame *game, MafiaNight *night) {
    Hands controllers = mafia_doing(night, DOES_CONTROL);
    Seats controlled = 0;
    FOR_EACH_BIT (victim, mafia_targets(night, controllers) & ~night->is.jailed) {
        mafia_fire(game, M_NIGHT_4);
        if (resists_control(game, night, (int)victim))
            TELL(game, EVENT_RESISTS_CONTROL, M_NIGHT_4_IMMUNE, mafia_who(game, (int)victim));
        else
            controlled |= seat_bit((int)victim);
    }
    Seats idle = controlled & ~hands_seats(night->is.active);
    Hands forced = idle && game->options->witch_forces ? force_the_idle(game, night, idle) : 0;
    night->is.told[NOTICE_CONTROLLED] = controlled;
    mafia_fire_if(game, M_NIGHT_4_IDLE, idle & ~hands_seats(forced));
    FOR_EACH_BIT (victim, controlled & hands_seats(night->is.active)) {
        Seats rivals = hands_seats(mafia_aiming_at(night, controllers, seat_bit((int)victim)));
        int controller = mafia_draw(game, DRAW_WITCH, (int)victim, rivals);
        mafia_fire_if(game, M_NIGHT_4_RIVALS, mafia_several(rivals));
        FOR_EACH_BIT (hand, night->is.active & seats_hands(seat_bit((int)victim)))
            steer(game, night, (int)hand, controller, bits_has(forced, (int)hand));
    }
}

/* The hands of the blocked that go on: whole if they pierce, and else with their block alone. */
static Hands outlast_block(MafiaGame *game, MafiaNight *night, Hands blocked) {
    Hands piercing = 0, blocking = 0;
    FOR_EACH_BIT (hand, blocked & night->is.active) {
        const MafiaAbility *ability = night->abilities[hand];
        piercing |= (Hands)ability->pierces << hand;
        if (ability->pierces || !bits_has(night->doing[DOES_BLOCK], (int)hand)) continue;
        blocking |= bit((int)hand);
        FOR_EACH_BIT (effect, ability->does & ~EFFECT(BLOCK) & ~EFFECT(JAIL))
            night->doing[effect] &= ~bit((int)hand);
    }
    mafia_fire_if(game, M_DEF_PIERCES, piercing);
    mafia_fire_if(game, M_DEF_2, blocking);
    return piercing | blocking;
}

/* M-NIGHT-5 and M-DEF-2 */
static void block(MafiaGame *game, MafiaNight *night) {
    Hands blockers = mafia_doing(night, DOES_BLOCK);
    Seats targets = mafia_targets(night, blockers) & ~night->is.jailed;
    Seats immune = mafia_immune_to(&game->state, targets, DOES_BLOCK) |
                   hands_seats(mafia_doing(night, DOES_ALERT));
    Seats blocked = night->is.blocked = night->is.told[NOTICE_BLOCKED] = targets & ~immune;
    mafia_fire_if(game, M_NIGHT_5, targets);
    FOR_EACH_BIT (seat, targets & immune)
        TELL(game, EVENT_RESISTS_BLOCK, M_NIGHT_5_IMMUNE, mafia_who(game, (int)seat));
    Seats thwarted = stop(game, night, blocked,
                          seats_hands(blocked) & ~outlast_block(game, night, seats_hands(blocked)));
    mafia_mattered(game, hands_seats(mafia_aiming_at(night, blockers, thwarted)));
    FOR_EACH_BIT (seat, thwarted)
        TELL(game, EVENT_BLOCKED, M_NIGHT_5_CANCELS, mafia_who(game, (int)seat));
}

void mafia_redirect(MafiaGame *game, MafiaNight *night) {
    bool swaps = night->is.in_play & EFFECT(SWAP);
    bool swaps_first = game->options->transport_order == TRANSPORT_FIRST;
    if (game->options->godfather_backup) stand_by(game, night);
    if (night->is.in_play & EFFECT(JAIL)) jail(game, night);
    if (swaps && swaps_first) swap(game, night, 0);
    if (night->is.in_play & EFFECT(CONTROL)) control(game, night);
    if (night->is.in_play & EFFECT(BLOCK)) block(game, night);
    if (night->is.standby) stand_down(game, night);
    if (swaps && !swaps_first) swap(game, night, EFFECTS_LISTED_FIRST);
}

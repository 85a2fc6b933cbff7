/* Abilities that nobody chooses: they answer a visit, a night in jail or an attack, and fall on
 * whoever did it. No block stops one, and none provokes another that answers an attack. */
#include "games/mafia/rules/night.h"

/* Those at the seat's door who came with one of these effects; with none, all of them. */
static Seats callers(const MafiaNight *night, int seat, Effects effects) {
    Seats seats = 0;
    if (!effects) return night->visitors[seat];
    FOR_EACH_BIT (hand, night->is.visiting & seats_hands(night->visitors[seat])) {
        Effects does = night->abilities[hand]->does;
        bool is_here = mafia_target(night, hand) == seat || (does & (EFFECT(SWAP) | EFFECT(LINK)) &&
                                                             night->actions[hand].second == seat);
        if (is_here && does & effects) seats |= seat_bit(hand_seat(hand));
    }
    return seats;
}

/* Its jailers, unless one of them executes it. */
static Seats sparing_jailers(const MafiaNight *night, int seat) {
    Hands jailers = mafia_aiming_at(night, night->doing[DOES_JAIL], seat_bit(seat));
    return jailers & mafia_doing(night, DOES_ATTACK) ? 0 : hands_seats(jailers);
}

static void note_reply(MafiaGame *game, MafiaNight *night, int seat, const MafiaAbility *ability,
                       Seats others) {
    bool stabs_a_blocker = ability->when == WHEN_VISITED && ability->does & EFFECT(ATTACK) &&
                           others & callers(night, seat, EFFECT(BLOCK));
    if (ability->when == WHEN_JAILED)
        mafia_fire(game, M_JAILOR_STRUCK);
    else
        mafia_fire_use(game, ability);
    mafia_fire_any(game, ability->landed_rule);
    mafia_fire_if(game, M_KILLER_BLOCKED, stabs_a_blocker);
    if (!bits_has(night->is.replied, seat)) night->replies[seat] = (MafiaReplies){0};
    night->is.replied |= seat_bit(seat);
    night->replies[seat].used |= (uint8_t)(1U << ability->index);
}

static void reply(MafiaGame *game, MafiaNight *night, int seat, const MafiaAbility *ability,
                  Seats others) {
    const MafiaState *state = &game->state;
    const Effects examining = EFFECT(CHECK) | EFFECT(GROUP) | EFFECT(UNMASK);
    if (!others || !mafia_is_ready(state, seat, ability)) return;
    note_reply(game, night, seat, ability, others);
    if (!mafia_draw_luck(game, seat, ability)) return;
    if (ability->does & EFFECT(ATTACK)) mafia_add_attack(game, night, seat, ability, others);
    if (ability->does & EFFECT(BLACKMAIL))
        night->is.blackmailed |= others & ~mafia_immune_to(state, others, DOES_BLACKMAIL);
    if (ability->does & EFFECT(WATCH))
        mafia_find(night, seat,
                   (MafiaFinding){(uint8_t)ability_number(game->cast, ability), RESULT_VISITORS, 0,
                                  (int8_t)seat, others});
    if (ability->does & examining) {
        int subject = mafia_draw(game, DRAW_ANSWERED, seat, others);
        mafia_examine(game, night, seat, ability, ability->does & ~mafia_immunities(state, subject),
                      subject);
    }
    if (!(ability->does & EFFECT(MARK))) return;
    night->replies[seat].marked |= others;
    SINK_EMIT(game->sink, EVENT_DOUSES_BLOCKERS, ability->landed_rule, mafia_who(game, seat),
              others);
}

void mafia_answer_visits(MafiaGame *game, MafiaNight *night) {
    const MafiaState *state = &game->state;
    Seats at_home = night->is.blocked | ~hands_seats(night->is.enlisted);
    FOR_EACH_BIT (seat, mafia_living(state, TRAIT_REACTS)) {
        bool is_jailed = bits_has(night->is.jailed, (int)seat);
        if (!night->visitors[seat] && !is_jailed) continue;
        FOR_EACH_ABILITY (ability, game->cast, mafia_role_at(state, (int)seat)) {
            bool answers = ability->when == WHEN_VISITED ||
                           (ability->when == WHEN_VISITED_AT_HOME && bits_has(at_home, (int)seat));
            if (answers)
                reply(game, night, (int)seat, ability,
                      callers(night, (int)seat, ability->provoked_by));
            if (ability->when == WHEN_JAILED && is_jailed)
                reply(game, night, (int)seat, ability, sparing_jailers(night, (int)seat));
        }
    }
}

void mafia_answer_attacks(MafiaGame *game, MafiaNight *night) {
    const MafiaState *state = &game->state;
    int count = night->is.attack_count;
    FOR_EACH_BIT (seat, mafia_living(state, TRAIT_REACTS) & ~night->is.jailed)
        FOR_EACH_ABILITY (ability, game->cast, mafia_role_at(state, (int)seat)) {
            Seats attackers = 0;
            if (ability->when != WHEN_ATTACKED) continue;
            for (const MafiaAttack *attack = night->attacks; attack < night->attacks + count;
                 attack++)
                if (attack->attacker != NOBODY && bits_has(attack->victims, (int)seat))
                    attackers |= seat_bit(attack->attacker);
            reply(game, night, (int)seat, ability,
                  attackers & state->table.alive & ~seat_bit((int)seat));
        }
}

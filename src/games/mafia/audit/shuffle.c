/* The second resolution of a night. Actions are held by seat, so the only order there is to shuffle
 * is the seating: the night is played again with everyone in a new seat and chance falling on the
 * same players, and must come out the same. */
#include <string.h>

#include "games/mafia/audit/audit.h"

/* Each old seat's new one. */
typedef struct Seating {
    int8_t seats[MAFIA_SEATS];
} Seating;

static int8_t moved(const Seating *seating, int seat) {
    return (int8_t)(seat == NOBODY ? NOBODY : seating->seats[seat]);
}

static Seats all_moved(const Seating *seating, Seats seats) {
    Seats result = 0;
    FOR_EACH_BIT (seat, seats) result |= seat_bit(seating->seats[seat]);
    return result;
}

static Seating shuffled(Rng *rng, int count) {
    Seating seating = {{0}};
    for (int seat = 1; seat < count; seat++) {
        int other = rng_below(rng, seat + 1);
        seating.seats[seat] = seating.seats[other];
        seating.seats[other] = (int8_t)seat;
    }
    return seating;
}

static MafiaSelf moved_self(const Seating *seating, MafiaSelf self) {
    self.target = moved(seating, self.target);
    self.last = moved(seating, self.last);
    self.compared = moved(seating, self.compared);
    self.marked = all_moved(seating, self.marked);
    self.traps = all_moved(seating, self.traps);
    self.partners = all_moved(seating, self.partners);
    return self;
}

static MafiaHidden moved_hidden(const Seating *seating, MafiaHidden hidden) {
    hidden.marked = all_moved(seating, hidden.marked);
    return hidden;
}

static void reseat_state(const Seating *seating, const MafiaState *from, MafiaState *to) {
    uint8_t roles[MAFIA_SEATS] = {0};
    FOR_EACH_BIT (seat, from->table.everyone) roles[seating->seats[seat]] = from->selves[seat].role;
    mafia_state_start(to, from->table.setup, roles);
    FOR_EACH_BIT (seat, from->table.everyone) {
        to->selves[seating->seats[seat]] = moved_self(seating, from->selves[seat]);
        to->hidden[seating->seats[seat]] = moved_hidden(seating, from->hidden[seat]);
    }
    FOR_EACH_BIT (seat, from->table.everyone & ~from->table.alive) {
        to->table.bodies[seating->seats[seat]] = from->table.bodies[seat];
    }
    to->table.day = from->table.day;
    to->table.last_death = from->table.last_death;
    to->table.alive = all_moved(seating, from->table.alive);
    FOR_EACH_BIT (seat, from->table.revealed) mafia_show_role(to, seating->seats[seat]);
    to->table.guilty = all_moved(seating, from->table.guilty);
    to->linked = all_moved(seating, from->linked);
    to->compared_suspicious = all_moved(seating, from->compared_suspicious);
    to->remorseful = all_moved(seating, from->remorseful);
    to->will_hidden = all_moved(seating, from->will_hidden);
    to->will_forged = all_moved(seating, from->will_forged);
    to->haunter = from->haunter == NOBODY ? NOBODY : (uint8_t)seating->seats[from->haunter];
    to->sated = from->sated;
    to->revivals = from->revivals;
    for (; to->delayed_count < from->delayed_count; to->delayed_count++) {
        MafiaDelayed due = from->delayed[to->delayed_count];
        to->delayed[to->delayed_count] = (MafiaDelayed){all_moved(seating, due.victims), due.night,
                                                        due.ability, moved(seating, due.attacker)};
    }
}

static void reseat_moves(const Seating *seating, const MafiaCast *cast, const MafiaMoves *from,
                         MafiaMoves *to) {
    to->acting = 0;
    FOR_EACH_BIT (hand, from->acting) {
        MafiaAction action = from->actions[hand];
        action.target = moved(seating, action.target);
        if (!(cast->abilities[action.ability].does & EFFECT(HYPNOTISE)))
            action.second = moved(seating, action.second);
        mafia_submit(to, seating->seats[hand % MAFIA_SEATS] + (int)(hand & MAFIA_SEATS), action);
    }
}

static void reseat_draws(const Seating *seating, const MafiaDraws *from, MafiaDraws *to) {
    to->count = from->count;
    for (int i = 0; i < from->count; i++) {
        MafiaDraw draw = from->items[i];
        to->items[i] =
            (MafiaDraw){draw.kind, moved(seating, draw.owner), moved(seating, draw.pick)};
    }
}

static bool same_seat(const Seating *seating, const MafiaState *first, const MafiaState *second,
                      int seat) {
    int8_t other = seating->seats[seat];
    MafiaSelf self = moved_self(seating, first->selves[seat]);
    MafiaHidden hidden = moved_hidden(seating, first->hidden[seat]);
    return memcmp(&self, &second->selves[other], sizeof self) == 0 &&
           memcmp(&hidden, &second->hidden[other], sizeof hidden) == 0 &&
           audit_alive(first, seat) == audit_alive(second, other) &&
           (audit_alive(first, seat) ||
            memcmp(&first->table.bodies[seat], &second->table.bodies[other], sizeof(MafiaBody)) ==
                0);
}

static bool same_sets(const Seating *seating, const MafiaState *first, const MafiaState *second) {
    return first->outcome == second->outcome && first->sated == second->sated &&
           first->delayed_count == second->delayed_count &&
           all_moved(seating, first->blackmailed) == second->blackmailed &&
           all_moved(seating, first->remorseful) == second->remorseful &&
           all_moved(seating, first->will_hidden) == second->will_hidden &&
           all_moved(seating, first->will_forged) == second->will_forged;
}

static bool same_news(const Seating *seating, const MafiaNight *first, const MafiaNight *second) {
    for (int notice = 0; notice < NOTICE_COUNT; notice++)
        if (all_moved(seating, first->is.told[notice]) != second->is.told[notice]) return false;
    if (all_moved(seating, first->is.informed) != second->is.informed) return false;
    FOR_EACH_BIT (seat, first->is.informed) {
        if (first->finding_counts[seat] != second->finding_counts[seating->seats[seat]])
            return false;
        for (int i = 0; i < first->finding_counts[seat]; i++) {
            MafiaFinding was = first->findings[seat][i],
                         is = second->findings[seating->seats[seat]][i];
            if (was.result != is.result || was.value != is.value ||
                all_moved(seating, was.seats) != is.seats)
                return false;
        }
    }
    return true;
}

bool mafia_check_order(const MafiaStep *step, Rng *shuffle, Violation *violation) {
    const MafiaSetup *setup = step->before->table.setup;
    const RngKey unused = {{0}};
    Seating seating = shuffled(shuffle, setup->seat_count);
    MafiaGame game;
    MafiaMoves moves;
    MafiaDraws draws;
    MafiaNight night;
    mafia_game_open(&game, setup, &unused, NULL);
    reseat_state(&seating, step->before, &game.state);
    reseat_moves(&seating, &setup->cast, step->moves, &moves);
    reseat_draws(&seating, step->draws, &draws);
    game.stated = &draws;
    mafia_resolve_night(&game, &moves, &night);
    mafia_break_dawn(&game, &moves, &night);
    FOR_EACH_SEAT (seat, step) {
        if (!same_seat(&seating, step->after, &game.state, seat))
            return mafia_broken(violation, INVARIANT_ORDER, seat,
                                "fares differently in another seat");
    }
    return (same_sets(&seating, step->after, &game.state) &&
            same_news(&seating, step->night, &night)) ||
           mafia_broken(violation, INVARIANT_ORDER, NOBODY,
                        "the night's news or outcome hangs on the seating");
}

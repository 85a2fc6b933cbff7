/* Whether a convoyed army has a route: K-CONV-2 to K-CONV-4, and K-DIP-1. */
#include "games/machiavelli/rules/contest.h"

/* The fleets ordered to carry an army where it is going (K-ORD-8). */
static Provinces carriers(const Contest *contest, int army) {
    Provinces fleets = 0;
    FOR_EACH_PROVINCE (fleet, contest->convoying) {
        Order order = contest->orders[fleet];
        bool agrees =
            order.expected == NO_PROVINCE || order.expected == contest->orders[army].target;
        fleets |= province_bit_if(order.target == army && agrees, fleet);
    }
    return fleets;
}

static bool forms_route(const Contest *contest, int army, Provinces fleets) {
    return fleets && provinces_has(mach_ports_linked(contest->map, army, fleets),
                                   contest->orders[army].target);
}

/* K-CONV-3 */
static Provinces disturbed(const Contest *contest, Provinces fleets) {
    Provinces dropped = 0;
    FOR_EACH_PROVINCE (fleet, fleets & contest->attacked)
        FOR_EACH_ATTACKER (attacker, contest->result, fleet)
            dropped |= province_bit_if(contest_disturbs(contest, attacker, fleet), fleet);
    return dropped;
}

static void strand(Contest *contest, int army) {
    contest->result->stranded |= province_bit(army);
    contest->undecided_routes &= ~province_bit(army);
    contest->facts[army] = BY_SEA | STRANDED;
}

void mach_open_routes(Contest *contest) {
    bool breaks_on_attack = contest->options->convoy_break == CONVOY_BREAK_ATTACK;
    FOR_EACH_PROVINCE (army, contest->by_sea) {
        Provinces fleets = carriers(contest, army);
        Provinces dropped = breaks_on_attack ? disturbed(contest, fleets) : 0;
        contest->result->dropped |= dropped;
        contest->facts[army] = BY_SEA | UNDECIDED;
        if (!forms_route(contest, army, fleets & ~dropped)) {
            strand(contest, army);
        } else if (!breaks_on_attack && fleets & contest->attacked) {
            contest->undecided_routes |= province_bit(army);
            contest->facts[army] |= ROUTE_UNDECIDED;
        }
    }
}

/* The fleets that have an attacker of which one of these facts holds. */
static Provinces attacked_by(const Contest *contest, Provinces fleets, int facts) {
    Provinces found = 0;
    FOR_EACH_PROVINCE (fleet, fleets & contest->attacked)
        FOR_EACH_ATTACKER (attacker, contest->result, fleet)
            found |= province_bit_if(contest->facts[attacker] & facts, fleet);
    return found;
}

static Provinces not_dislodged(const Contest *contest, Provinces fleets) {
    return fleets & ~attacked_by(contest, fleets, MOVED);
}

bool mach_settle_routes(Contest *contest) {
    Provinces before = contest->undecided_routes;
    FOR_EACH_PROVINCE (army, before) {
        Provinces afloat = not_dislodged(contest, carriers(contest, army));
        if (!forms_route(contest, army, afloat)) {
            strand(contest, army);
        } else if (forms_route(contest, army, afloat & ~attacked_by(contest, afloat, UNDECIDED))) {
            contest->undecided_routes &= ~province_bit(army);
            contest->facts[army] &= ~ROUTE_UNDECIDED;
        }
    }
    return contest->undecided_routes != before;
}

/* The undecided routes whose armies would cut a support aimed at one of this army's fleets. */
static Provinces routes_depended_on(const Contest *contest, int army) {
    Provinces afloat = not_dislodged(contest, carriers(contest, army));
    Provinces fleets = attacked_by(contest, afloat, UNDECIDED), routes = 0;
    FOR_EACH_PROVINCE (supporter, contest->undecided_supports) {
        if (!provinces_has(fleets, contest->aim[contest->orders[supporter].target])) continue;
        FOR_EACH_ATTACKER (attacker, contest->result, supporter)
            routes |= province_bit_if(contest_would_cut(contest, attacker, supporter), attacker);
    }
    return routes & contest->undecided_routes;
}

static bool depends_on_itself(const Contest *contest, int army) {
    Provinces reached = routes_depended_on(contest, army), visited = 0;
    while (reached & ~visited) {
        int next = provinces_first(reached & ~visited);
        visited |= province_bit(next);
        reached |= routes_depended_on(contest, next);
    }
    return provinces_has(reached, army);
}

bool mach_break_paradoxes(Contest *contest) {
    Provinces circular = 0;
    FOR_EACH_PROVINCE (army, contest->undecided_routes)
        circular |= province_bit_if(depends_on_itself(contest, army), army);
    FOR_EACH_PROVINCE (army, circular) strand(contest, army);
    contest->result->paradox |= circular;
    return circular != 0;
}

#include "bots/mafia/clue.h"

#define CAUSES_BY_A_VISITOR                                                                        \
    (1U << CAUSE_MAFIA | 1U << CAUSE_SERIAL_KILLER | 1U << CAUSE_WEREWOLF |                        \
     1U << CAUSE_JUGGERNAUT | 1U << CAUSE_VAMPIRE | 1U << CAUSE_MEDUSA)

static int hit_weight(const Board *board) {
    return board->lore->results_can_err ? NATS(28) : NATS(40);
}

static int expected_among(const Board *board, RoleSet roles) {
    int expected = 0;
    FOR_EACH_BIT (role, roles & board->live_roles) expected += board->lore->expected[role];
    return expected;
}

/* How much likelier a liar is than an honest player to hold one of these roles. */
static int weight_of_roles(const Board *board, RoleSet roles) {
    int lying = expected_among(board, roles & ROLES_LYING);
    int honest = expected_among(board, roles & ROLES_HONEST);
    if (!lying && !honest) return 0;
    int prior = odds_of(board->liars, HEAD * bits_count(board->free_slots) - board->liars);
    return clamped(odds_of(lying, honest) - clamped(prior, -32, 32), -hit_weight(board),
                   hit_weight(board));
}

/* A clear counts for less, the more liars there are whom a Sheriff cannot see. */
static int weight_of_a_clear(const Board *board) {
    RoleSet unseen = board->lore->signs[SIGN_NOT_SUSPICIOUS] & ROLES_LYING & board->live_roles;
    return !unseen ? -hit_weight(board) : bits_count(unseen) == 1 ? NATS(-11) : NATS(-8);
}

/* The kinds of killer of a seat that died on this night, if it did. */
static uint32_t causes_on(const MafiaTable *table, int seat, int night) {
    if (seat == NOBODY || bits_has(table->alive, seat)) return 0;
    return table->bodies[seat].day == night ? table->bodies[seat].causes : 0;
}

bool mafia_saw_the_killer(const Board *board, const MafiaClaim *report) {
    return causes_on(board->table, report->target, report->night) & CAUSES_BY_A_VISITOR;
}

static Clue of_visitors(const Board *board, const MafiaClaim *report) {
    Seats visitors = report->seats & ~board->honest;
    if (!visitors || !mafia_saw_the_killer(board, report)) return (Clue){visitors, NATS(-3)};
    return (Clue){visitors, hit_weight(board) * 4 / (5 * bits_count(visitors) - 1)};
}

/* A quiet night points at whoever was held; a kill shows that he does not carry it. */
static int weight_of_holding(const Board *board, int night) {
    if (!(board->live_roles & ROLES_MAFIA)) return 0;
    return board_mafia_killed(board, night) ? NATS(-3) : NATS(11);
}

/* A will names a last target, and the body shows what met the visitor there. */
static int weight_of_last_visit(const Board *board, const MafiaClaim *report) {
    uint32_t causes = causes_on(board->table, report->speaker, report->night);
    int retaliates = board->table->setup->options.sk_retaliates;
    bool provoked = retaliates == RETALIATE_ALL ||
                    (retaliates == RETALIATE_BLOCKERS && report->verb == ACT_BLOCK);
    if (report->verb == ACT_JAIL || report->verb == ACT_SEANCE) return 0;
    if (bits_has(causes, CAUSE_VETERAN)) return NATS(-30);
    if (bits_has(causes, CAUSE_SERIAL_KILLER) && provoked) return NATS(18);
    if (bits_has(causes, CAUSE_GUARDING) || bits_has(causes, CAUSE_AMBUSHER)) return NATS(-12);
    return 0;
}

static int weight_of_action(const Board *board, const MafiaClaim *report) {
    bool held = report->verb == ACT_BLOCK || report->verb == ACT_JAIL;
    if (report->verb == ACT_HUNT) return NATS(-10);
    return weight_of_last_visit(board, report) +
           (held ? weight_of_holding(board, report->night) : 0);
}

static int weight_on_target(const Board *board, const MafiaClaim *report) {
    switch (report->result) {
    case RESULT_SUSPICIOUS: return hit_weight(board);
    case RESULT_NOT_SUSPICIOUS: return weight_of_a_clear(board);
    case RESULT_GROUP:
        return weight_of_roles(board, board->lore->signs[SIGN_GROUP + report->value]);
    case RESULT_ROLE:
        /* A Jailor or Medium passes on a claim, which proves nothing. */
        if (report->verb == ACT_JAIL) return weight_of_holding(board, report->night);
        return report->verb == ACT_SEANCE ? 0 : weight_of_roles(board, bit(report->value));
    case RESULT_PATIENT_ATTACKED: return NATS(-14);
    case RESULT_TARGET_SURVIVED: return NATS(20);
    case RESULT_NONE: return weight_of_action(board, report);
    default: return 0;
    }
}

Clue mafia_clue(const Board *board, const MafiaClaim *report) {
    Seats target = report->target == NOBODY ? 0 : seat_bit(report->target);
    if (report->result == RESULT_VISITORS) return of_visitors(board, report);
    if (report->result == RESULT_SPIED) return (Clue){report->seats | target, NATS(-12)};
    return (Clue){target, target ? weight_on_target(board, report) : 0};
}

Riddle mafia_riddle(const Board *board, const MafiaClaim *vision) {
    bool exact = board->table->setup->options.psychic == PSYCHIC_EXACT;
    int kind = bits_count(vision->seats) < 3 ? RIDDLE_SOME_TOWN
               : exact                       ? RIDDLE_ONE_OUTSIDER
                                             : RIDDLE_SOME_OUTSIDER;
    return (Riddle){vision->seats, vision->speaker, kind};
}

/* The chance of not being Town, which a Survivor shares with the liars. */
static int outsider_chance(const Board *board, const Row *suspicion, int seat) {
    if (role_in(ROLES_NEUTRAL_BENIGN, board->roles[seat])) return CHANCE_ONE - 1;
    return odds_chance(row_at(suspicion, seat));
}

/* What the vision says of one member, given the chances of the others. */
static int riddle_weight(int kind, int a, int b) {
    int neither = (CHANCE_ONE - a) * (CHANCE_ONE - b), whole = CHANCE_ONE * CHANCE_ONE;
    if (kind == RIDDLE_SOME_TOWN) return odds_of(CHANCE_ONE - larger(a, b), CHANCE_ONE);
    if (kind == RIDDLE_SOME_OUTSIDER) return odds_of(whole, whole - neither);
    return odds_of(neither, whole - neither - a * b);
}

void mafia_solve_riddle(const Board *board, Riddle riddle, const Row *suspicion, Row *evidence,
                        int share) {
    int seats[3], chances[3] = {0}, count = 0;
    FOR_EACH_BIT (seat, riddle.seats) {
        if (count == 3) break;
        seats[count] = (int)seat;
        chances[count++] = outsider_chance(board, suspicion, seat);
    }
    for (int i = 0; i < count; i++) {
        if (bits_has(board->placed, seats[i]) || chances[i] == CHANCE_ONE - 1) continue;
        int weight = riddle_weight(riddle.kind, chances[(i + 1) % 3], chances[(i + 2) % 3]);
        weight = clamped(weight, NATS(-25), NATS(25)) * share / ROW_WHOLE;
        row_set(evidence, seats[i], row_at(evidence, seats[i]) + weight);
    }
}

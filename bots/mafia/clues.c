/* What a report says about other players, if it is true. The board reads public reports this way,
 * and a seat reads its own results the same way. */
#include "bots/mafia/board.h"

typedef struct Reading {
    const Board *board;
    const Survey *survey;
    const MafiaClaim *report;
    Clue *clues;
    int count;
} Reading;

Seats mafia_alive_on(const MafiaTable *table, int night) {
    Seats alive = table->alive;
    FOR_EACH_BIT (seat, table->everyone & ~table->alive)
        alive |= (Seats)(table->bodies[seat].day > night || died_on(table, (int)seat, night))
                 << seat;
    return alive;
}

/* One clue for each of `targets`, hanging together as `kind` says. Returns the first, or null. */
static Clue *add(Reading *reading, Seats targets, Columns roles, ClueKind kind, int slip) {
    Clue *first = reading->clues + reading->count;
    int size = bits_count(targets);
    if (!size || reading->count + size > REPORT_CLUES || !(roles & reading->survey->all) ||
        !(~roles & reading->survey->all))
        return NULL;
    FOR_EACH_BIT (target, targets) {
        Clue *clue = &reading->clues[reading->count++];
        bool is_alone = kind == CLUE_ALONE;
        *clue = (Clue){roles & reading->survey->all,
                       reading->report->speaker,
                       (int8_t)target,
                       (uint8_t)kind,
                       (uint8_t)(is_alone ? 0 : clue - first),
                       (uint8_t)(is_alone ? 1 : size),
                       .slip = slip};
    }
    return first;
}

static void add_fact(Reading *reading, Seats targets, Columns roles) {
    add(reading, targets, roles, CLUE_ALONE, reading->survey->slip);
}

static void add_hint(Reading *reading, Seats targets, Columns roles, int weight) {
    add(reading, targets, roles, CLUE_ALONE, odds_exp(-weight));
}

/* Liars choose their checks' results, so these are the one kind whose lies lean one way. */
static void read_check(Reading *reading, Seats target, bool is_suspicious) {
    const Survey *survey = reading->survey;
    Clue *clue = add(reading, target, is_suspicious ? survey->suspicious : ~survey->suspicious,
                     CLUE_ALONE, survey->slip);
    int betrayal = odds_exp(survey->town->betrayal), false_hit = odds_exp(survey->town->false_hit);
    if (!clue || bits_has(reading->board->settled, clue->target)) return;
    clue->lie_inside = is_suspicious ? betrayal : SURE - false_hit;
    clue->lie_outside = is_suspicious ? false_hit : SURE - betrayal;
}

/* The roles that could have killed `victim` by coming to the door that night. */
static Columns murderers(const Reading *reading, int victim) {
    const MafiaTable *table = reading->board->table;
    Columns roles = 0;
    FOR_EACH_BIT (cause,
                  died_on(table, victim, reading->report->night) ? table->bodies[victim].causes : 0)
        roles |= reading->survey->sources[cause];
    return roles & reading->survey->visitors;
}

static void read_visitors(Reading *reading, int host, Seats visitors) {
    add_fact(reading, visitors, reading->survey->visitors | reading->survey->hostile);
    add(reading, visitors, murderers(reading, host), CLUE_AT_LEAST_ONE,
        2 * reading->survey->slip + SURE / 16);
}

static void read_trail(Reading *reading, Seats target, Seats hosts) {
    const Survey *survey = reading->survey;
    if (hosts)
        add_fact(reading, target, survey->visitors | survey->hostile);
    else
        add_hint(reading, target, ~survey->visitors, survey->town->stayed_home);
    FOR_EACH_BIT (host, hosts)
        add_hint(reading, target, murderers(reading, (int)host), survey->town->last_visit);
}

static void read_vision(Reading *reading, Seats seen) {
    const Survey *survey = reading->survey;
    bool is_loose = survey->setup->options.psychic == PSYCHIC_LOOSE,
         of_good = is_loose && reading->report->night % 2 == 0;
    add(reading, seen, of_good ? survey->townsfolk : ~survey->townsfolk,
        is_loose ? CLUE_AT_LEAST_ONE : CLUE_EXACTLY_ONE, odds_exp(survey->town->mistake));
}

static bool team_killed_on(const Reading *reading) {
    const MafiaTable *table = reading->board->table;
    FOR_EACH_BIT (seat, table->everyone & ~table->alive)
        if (died_on(table, (int)seat, reading->report->night) &&
            table->bodies[seat].causes & reading->survey->team_causes)
            return true;
    return false;
}

/* A deed with no result can still tell: by a night with no kill, or by the teller's own death. */
static void read_deed(Reading *reading, const MafiaAbility *ability, Seats target) {
    const Survey *survey = reading->survey;
    const MafiaTable *table = reading->board->table;
    const MafiaClaim *report = reading->report;
    bool holds = ability->does & (EFFECT(BLOCK) | EFFECT(JAIL)),
         has_passed = report->night < table->day;
    if (holds && has_passed && survey->team_causes && !team_killed_on(reading))
        add_hint(reading, target, survey->carriers,
                 ability->does & EFFECT(HEAL) ? survey->town->quiet_night / 2
                                              : survey->town->quiet_night);
    if (!ability->visits || !died_on(table, report->speaker, report->night)) return;
    FOR_EACH_BIT (cause, table->bodies[report->speaker].causes & survey->reply_causes)
        add_hint(reading, target, survey->sources[cause], survey->town->last_visit);
}

int mafia_read_report(const Board *board, const MafiaClaim *report, Clue *clues) {
    const Survey *survey = board->survey;
    Reading reading = {board, survey, report, clues};
    Seats others = ~seat_bit(report->speaker), seats = report->seats & others;
    Seats target = report->target == NOBODY ? 0 : seat_bit(report->target) & others;
    switch (report->result) {
    case RESULT_SUSPICIOUS:
    case RESULT_NOT_SUSPICIOUS:
        read_check(&reading, target, report->result == RESULT_SUSPICIOUS);
        break;
    case RESULT_GROUP:
        add_fact(&reading, target, mafia_columns(survey, cast_group(survey->cast, report->value)));
        break;
    case RESULT_ROLE: add_fact(&reading, target, mafia_columns(survey, bit(report->value))); break;
    case RESULT_VISITORS:
        read_visitors(&reading, report->target == NOBODY ? report->speaker : report->target, seats);
        break;
    case RESULT_VISITED: read_trail(&reading, target, report->seats); break;
    case RESULT_VISION: read_vision(&reading, seats); break;
    case RESULT_SAME:
    case RESULT_DIFFERENT:
        if (bits_count(target | seats) == 2)
            add(&reading, target | seats, survey->suspicious,
                report->result == RESULT_SAME ? CLUE_BOTH_OR_NEITHER : CLUE_EXACTLY_ONE,
                survey->slip);
        break;
    case RESULT_SPIED:
        add_fact(&reading, (seats | target) & board->table->alive,
                 ~mafia_columns(survey, survey->cast->sides[SIDE_MAFIA].roles));
        break;
    case RESULT_PATIENT_ATTACKED:
        add_hint(&reading, target, ~survey->carriers, survey->town->was_attacked);
        break;
    case RESULT_TARGET_SURVIVED:
        add_hint(&reading, target, survey->armoured, survey->town->last_visit);
        break;
    case RESULT_NONE: read_deed(&reading, &survey->cast->abilities[report->ability], target); break;
    default: break;
    }
    return reading.count;
}

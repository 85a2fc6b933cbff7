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
    int first = reading->count;
    add(reading, targets, roles, CLUE_ALONE, reading->board->slip);
    while (first < reading->count) reading->clues[first++].is_firm = true;
}

static void add_hint(Reading *reading, Seats targets, Columns roles, int weight) {
    add(reading, targets, roles, CLUE_ALONE, odds_exp(-weight));
}

/* Adds to the columns of these roles whoever else may have held one that night: once a team's
 * member has died, another may have been promoted to its place. */
static Columns holders_of(const Reading *reading, RoleSet roles, Columns holders) {
    const Board *board = reading->board;
    const MafiaTable *table = board->table;

    FOR_EACH_BIT (seat, board->settled & ~table->alive) {
        const MafiaBody *body = &table->bodies[seat];
        Columns heirs = reading->survey->origins[board->known[seat]];
        if (!heirs || !bits_has(roles, board->known[seat]) ||
            body->day + !body->by_day > reading->report->night)
            continue;
        Columns next_in_line = heirs & reading->survey->carriers & mafia_roles_left(board);
        holders |= next_in_line ? next_in_line : heirs;
    }
    return holders;
}

static void read_roles(Reading *reading, Seats target, RoleSet roles) {
    add_fact(reading, target, holders_of(reading, roles, mafia_columns(reading->survey, roles)));
}

/* Liars choose their checks' results, so these are the one kind whose lies lean one way. They
 * seldom name a partner. */
static void read_check(Reading *reading, Seats target, bool is_suspicious) {
    const Board *board = reading->board;
    const MafiaTemper *town = reading->survey->town;
    RoleSet suspects = reading->survey->suspects;
    Columns suspicious = reading->survey->suspicious;
    Clue *clue = add(reading, target,
                     holders_of(reading, is_suspicious ? suspects : ~suspects,
                                is_suspicious ? suspicious : ~suspicious),
                     CLUE_ALONE, board->slip);
    if (!clue) return;
    clue->is_firm = true;
    if (bits_has(board->settled, clue->target)) return;
    int false_hit = reading->report->night == board->table->day - 1 &&
                            bits_has(board->table->alive, clue->speaker)
                        ? mafia_expected_bluffs(board, clue->speaker)
                        : odds_exp(town->wild_hit);
    int true_hit =
        odds_times(false_hit, odds_mix(reading->survey->allied, odds_exp(town->betrayal), SURE)) +
        1;
    clue->lie_inside = is_suspicious ? true_hit : SURE - false_hit;
    clue->lie_outside = is_suspicious ? false_hit : SURE - true_hit;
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
        odds_clamp(reading->board->slip + odds_exp(reading->survey->town->unseen_killer), 1, SURE));
}

/* Null if that night is forgotten, or had no team to kill. */
static const Dusk *dusk_of(const Reading *reading) {
    const Dusk *dusk = board_dusk(reading->board, reading->report->night);
    return dusk && dusk->carriers ? dusk : NULL;
}

/* The chance that a carrier whom somebody chose to hold or follow is the one sent. A team that has
 * the choice sends the less suspected, and no prisoner. */
static int chance_of_carrying(const Reading *reading, const Dusk *dusk) {
    bool is_known = reading->survey->cast->abilities[reading->report->ability].does & EFFECT(JAIL);
    return odds_mix(dusk_has_choice(dusk),
                    is_known ? 0 : odds_share(dusk->carrying, reading->survey->town->sent),
                    dusk->carrying);
}

/* One who did not make a team's kill is the less likely to be among those who could have. */
static void read_alibi(Reading *reading, Seats target, Columns able) {
    const Dusk *dusk = dusk_of(reading);
    if (dusk && mafia_team_victim(reading->board, dusk->night) != NOBODY)
        add(reading, target, ~(dusk->carriers & able), CLUE_ALONE,
            odds_clamp(SURE - chance_of_carrying(reading, dusk), reading->board->slip, SURE));
}

static void read_trail(Reading *reading, Seats target, Seats hosts) {
    const Survey *survey = reading->survey;
    if (hosts)
        add_fact(reading, target, survey->visitors | survey->hostile);
    else
        add_hint(reading, target, ~survey->callers, survey->town->stayed_home);
    if (!hosts) read_alibi(reading, target, survey->visitors | survey->promotable);
    FOR_EACH_BIT (host, hosts)
        add_hint(reading, target, murderers(reading, (int)host), survey->town->at_the_door);
}

static void read_vision(Reading *reading, Seats seen) {
    const Survey *survey = reading->survey;
    bool is_loose = survey->setup->options.psychic == PSYCHIC_LOOSE,
         of_good = is_loose && reading->report->night % 2 == 0;
    add(reading, seen, of_good ? survey->townsfolk : ~survey->townsfolk,
        is_loose ? CLUE_AT_LEAST_ONE : CLUE_EXACTLY_ONE, odds_exp(survey->town->mistake));
}

/* An attack that touches only some roles is a test for them. */
static void read_survival(Reading *reading, Seats target) {
    const Survey *survey = reading->survey;
    RoleSet prey = survey->cast->abilities[reading->report->ability].only;
    if (prey == UINT64_MAX)
        add_hint(reading, target, survey->armoured, survey->town->survived);
    else
        add_fact(reading, target, ~mafia_columns(survey, prey) | survey->armoured);
}

static bool somebody_was_saved(const Board *board, int night) {
    const NightNotes *notes = board_notes(board, night);
    return notes &&
           notes->told[NOTICE_HEALED] | notes->told[NOTICE_GUARDED] | notes->told[NOTICE_SURVIVED];
}

/* A night with no team kill tells against a held player, the less as another may have carried it,
 * others could have stopped it, or a jail may have saved the victim. A healer would have been
 * told of that. */
static void read_hold(Reading *reading, const MafiaAbility *ability, Seats target) {
    const Survey *survey = reading->survey;
    const MafiaTemper *town = survey->town;
    const Dusk *dusk = dusk_of(reading);
    Columns held = ~mafia_columns_immune(survey, ability->does & EFFECT(BLOCK));
    if (!dusk || !target || mafia_team_victim(reading->board, dusk->night) != NOBODY) {
        read_alibi(reading, target, held);
        return;
    }
    int by_others =
        odds_share(odds_clamp(dusk->stoppers - SURE, 0, INT32_MAX), town->stopping) / dusk->living;
    int explained = somebody_was_saved(reading->board, dusk->night) ? survey->allied : 0;
    int anyway = odds_clamp(odds_exp(town->quiet_night) + by_others + explained, 1, SURE);
    int saved = (ability->does & (EFFECT(HEAL) | EFFECT(JAIL))) == EFFECT(JAIL)
                    ? odds_share(dusk->risk.at[reading->report->target], town->saving)
                    : 0;
    add(reading, target, dusk->carriers & held, CLUE_ALONE,
        odds_clamp(
            odds_part(anyway + saved, odds_mix(chance_of_carrying(reading, dusk), SURE, anyway)), 1,
            SURE));
}

/* The chance that the teller was a killer's chosen victim, and did not die of its own visit. A
 * killer chooses one a night, so it falls with each body of that cause. */
static int chance_of_being_chosen(const Reading *reading, int cause) {
    const MafiaTable *table = reading->board->table;
    if (!(reading->survey->sources[cause] & reading->survey->killers)) return 0;
    int bodies = 0;
    FOR_EACH_BIT (seat, table->everyone & ~table->alive)
        bodies += died_on(table, (int)seat, reading->report->night) &&
                  bits_has(table->bodies[seat].causes, cause);
    return odds_exp(-reading->survey->town->last_visit * bodies);
}

/* A deed with no result can still tell: by a night with no kill, or by the teller's own death. */
static void read_deed(Reading *reading, const MafiaAbility *ability, Seats target) {
    const Survey *survey = reading->survey;
    const MafiaTable *table = reading->board->table;
    const MafiaClaim *report = reading->report;
    bool has_passed = report->night < table->day;
    if (has_passed && ability->does & EFFECT(ATTACK) && ability->only != UINT64_MAX &&
        target & table->alive)
        read_survival(reading, target);
    if (has_passed && ability->does & (EFFECT(BLOCK) | EFFECT(JAIL)) && survey->team_causes)
        read_hold(reading, ability, target);
    if (!ability->visits || !died_on(table, report->speaker, report->night)) return;
    FOR_EACH_BIT (cause, table->bodies[report->speaker].causes & survey->reply_causes)
        add(reading, target, survey->sources[cause], CLUE_ALONE,
            reading->board->slip + chance_of_being_chosen(reading, (int)cause));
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
    case RESULT_GROUP: read_roles(&reading, target, cast_group(survey->cast, report->value)); break;
    case RESULT_ROLE: read_roles(&reading, target, bit(report->value)); break;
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
                board->slip);
        break;
    case RESULT_SPIED:
        add_fact(&reading, (seats | target) & board->table->alive, ~survey->mafia);
        break;
    case RESULT_PATIENT_ATTACKED:
        add_hint(&reading, target, ~survey->carriers, survey->town->was_attacked);
        break;
    case RESULT_TARGET_SURVIVED: read_survival(&reading, target); break;
    case RESULT_NONE: read_deed(&reading, &survey->cast->abilities[report->ability], target); break;
    default: break;
    }
    return reading.count;
}

/* Sorts a set-up's roles by what they do, and fills the exact table of Villagers against Goons. */
#include "bots/mafia/survey.h"

#define EFFECTS_THAT_HOLD (EFFECT(JAIL) | EFFECT(BLOCK) | EFFECT(SWAP))
#define EFFECTS_THAT_STRIKE (EFFECT(ATTACK) | EFFECT(GUARD) | EFFECT(CRUSADE) | EFFECT(TRAP))

Columns mafia_columns(const Survey *survey, RoleSet roles) {
    Columns columns = 0;
    FOR_EACH_BIT (role, roles & survey->cast->reachable)
        columns |=
            survey->columns[role] == NO_COLUMN ? survey->origins[role] : bit(survey->columns[role]);
    return columns;
}

/* What it can use at all: an ability with no uses does not count. */
static Effects effects_of(const MafiaCast *cast, int role) {
    Effects does = 0;
    FOR_EACH_ABILITY (ability, cast, role) does |= ability->uses ? ability->does : 0;
    return does;
}

int mafia_role_worth(const MafiaCast *cast, const MafiaTemper *temper, int role) {
    Effects does = effects_of(cast, role);
    bool leads = does & (EFFECT(REVIVE) | EFFECT(CONVERT)) || mafia_revealed_vote(cast, role) > 1;
    return (does & (EFFECTS_THAT_LEARN | EFFECT(SPY)) ? temper->worth_informer : 0) +
           (does & EFFECTS_THAT_PROTECT ? temper->worth_protector : 0) +
           (does & EFFECT(ATTACK) ? temper->worth_killer : 0) +
           (does & EFFECTS_THAT_HOLD && !(does & EFFECTS_THAT_PROTECT) ? temper->worth_holder : 0) +
           (leads ? temper->worth_other : 0);
}

static CoverKind cover_kind_of(const MafiaCast *cast, int role) {
    const MafiaRole *row = &cast->roles[role];
    if (role_has(row, TRAIT_LIES) || row->does & EFFECT(REVEAL)) return COVER_NONE;
    if (row->side == SIDE_NONE) return COVER_NEUTRAL;
    if (row->does & (EFFECTS_THAT_HOLD | EFFECT(REVIVE) | EFFECT(LINK)) || row->knows_roles)
        return COVER_PROVABLE;
    if (row->does & (EFFECTS_THAT_LEARN | EFFECT(SPY))) return COVER_INFORMER;
    return row->does & EFFECTS_THAT_PROTECT ? COVER_PROTECTOR
           : row->does & EFFECT(ATTACK)     ? COVER_KILLER
                                            : COVER_PLAIN;
}

static void sort_ability(Survey *survey, Columns column, const MafiaAbility *ability) {
    bool replies = ability->when == WHEN_VISITED || ability->when == WHEN_VISITED_AT_HOME;
    bool waits = ability->aim == AIM_SELF && ability->hits != HITS_TARGET;
    if (!ability->uses) return;
    survey->possible |= ability->does;
    if (ability->visits && ability->when == WHEN_CHOSEN) survey->visitors |= column;
    if (ability->does & EFFECT(TEAM_KILL)) survey->carriers |= column;
    if (ability->does & (EFFECT(ATTACK) | EFFECT(MARK) | EFFECT(CONVERT)))
        survey->killers |= column & survey->liars;
    if (ability->does & (EFFECT(HEAL) | EFFECT(GUARD) | EFFECT(CRUSADE) | EFFECT(WATCH)) &&
        ability->aim < AIM_SELF)
        survey->protectors |= column & ~survey->liars;
    if (ability->does & EFFECT(JAIL)) survey->holders |= column;
    if (ability->does & (EFFECT(CHECK) | EFFECT(COMPARE)))
        survey->checkers |= column & ~survey->liars;
    if (ability->does & EFFECT(DISGUISE)) survey->disguisers |= column;
    if (ability->does & EFFECT(CONVERT)) survey->converters |= column & survey->liars;
    if (ability->does & (EFFECT(VEST) | EFFECT(ALERT)) && !(survey->protectors & column))
        survey->armoured |= column;
    if (!(ability->does & EFFECTS_THAT_STRIKE)) return;
    survey->sources[ability->cause] |= column;
    if (ability->does & EFFECT(TEAM_KILL)) survey->team_causes |= bit(ability->cause);
    if (!(waits || (replies && !ability->provoked_by))) return;
    survey->thorny |= column;
    survey->reply_causes |= bit(ability->cause);
}

static void sort_role(Survey *survey, int column) {
    const MafiaCast *cast = survey->cast;
    int role = survey->roles[column];
    const MafiaRole *row = &cast->roles[role];
    Columns own = bit(column);
    survey->all |= own;
    survey->unique |= bits_has(cast->unique, role) ? own : 0;
    survey->liars |= role_has(row, TRAIT_LIES) ? own : 0;
    survey->townsfolk |= row->side == SIDE_TOWN ? own : 0;
    survey->hostile |= row->side != SIDE_TOWN && row->side != SIDE_NONE ? own : 0;
    survey->suspicious |= row->seems == SEEMS_SUSPICIOUS ? own : 0;
    survey->jesters |= row->goal == GOAL_LYNCHED ? own : 0;
    survey->armoured |= row->defence || row->lives > 1 ? own : 0;
    survey->worth[column] =
        (int16_t)(row->side == SIDE_TOWN ? mafia_role_worth(cast, survey->town, role) : 0);
    survey->cover_kind[column] = (int8_t)cover_kind_of(cast, role);
    FOR_EACH_ABILITY (ability, cast, role) sort_ability(survey, own, ability);
}

/* A member who may be promoted can deal whatever its team's heir deals. */
static void trace_origins(Survey *survey, int column) {
    const MafiaCast *cast = survey->cast;
    int role = survey->roles[column];
    for (int steps = 0; steps < 3; steps++) {
        const MafiaRole *row = &cast->roles[role];
        int next = row->change.when != CHANGE_NEVER ? row->change.role
                   : role_has(row, TRAIT_CARRIES)   ? NO_ROLE
                                                    : cast->sides[row->side].heir;
        if (next == NO_ROLE) return;
        role = next;
        survey->origins[role] |= bit(column);
        FOR_EACH_ABILITY (ability, cast, role) {
            if (ability->does & EFFECTS_THAT_STRIKE) survey->sources[ability->cause] |= bit(column);
            if (ability->does & EFFECT(TEAM_KILL)) survey->team_causes |= bit(ability->cause);
        }
    }
}

/* Each slot of a further list joins the slot that it is most like. What is lost is which roles come
 * together. */
static void overlay_list(Survey *survey, const RoleSet *slots) {
    Seats waiting = (Seats)bits_below(survey->setup->seat_count), open = waiting;
    for (int pass = 0; pass < 4; pass++)
        FOR_EACH_BIT (slot, waiting) {
            Columns roles = mafia_columns(survey, slots[slot]);
            FOR_EACH_BIT (place, open) {
                Columns there = survey->slots[place];
                bool is_alike[] = {there == roles, !(roles & ~there),
                                   !(there & survey->liars) == !(roles & survey->liars), true};
                if (!is_alike[pass]) continue;
                survey->slots[place] |= roles;
                open &= ~seat_bit((int)place);
                waiting &= ~seat_bit((int)slot);
                break;
            }
        }
}

static bool is_lost(const Survey *survey, int town, int hostiles) {
    return town <= 0 ||
           hostiles >= town + (survey->setup->options.mafia_win == MAFIA_WIN_MAJORITY) ||
           hostiles > MAFIA_SEATS / 2;
}

int mafia_stakes_by_day(const Survey *survey, int town, int hostiles) {
    return hostiles <= 0                     ? SURE
           : is_lost(survey, town, hostiles) ? 0
                                             : survey->stakes[town][hostiles];
}

int mafia_stakes_by_night(const Survey *survey, int town, int hostiles) {
    return hostiles <= 0                     ? SURE
           : is_lost(survey, town, hostiles) ? 0
                                             : mafia_stakes_by_day(survey, town - 1, hostiles);
}

static void fill_stakes(Survey *survey) {
    int edge = CERTAIN + odds_share(survey->town->edge, survey->town->reads);
    for (int town = 1; town <= survey->setup->seat_count; town++)
        for (int hostiles = 1;
             hostiles <= MAFIA_SEATS / 2 && town + hostiles <= survey->setup->seat_count + 1;
             hostiles++) {
            int64_t odds = (int64_t)hostiles * edge;
            int hit = (int)(odds * SURE / (odds + (int64_t)town * CERTAIN));
            int lynch = odds_mix(hit, mafia_stakes_by_night(survey, town, hostiles - 1),
                                 mafia_stakes_by_night(survey, town - 1, hostiles));
            int skip = survey->can_skip ? mafia_stakes_by_night(survey, town, hostiles) : 0;
            survey->stakes[town][hostiles] = lynch > skip ? lynch : skip;
        }
}

void mafia_survey(Survey *survey, const MafiaSetup *setup, const BotChoice *town) {
    const MafiaOptions *options = &setup->options;
    survey->setup = setup;
    survey->cast = &setup->cast;
    survey->town = town->parameters;
    survey->town_reasons = town->level >= LEVEL_NOVICE;
    survey->can_skip =
        (options->vote_mode == VOTE_TRIAL || options->no_lynch) && survey->town->skipping;
    for (int role = 0; role <= MAFIA_ROLES; role++) {
        survey->columns[role] =
            (uint8_t)(bits_has(setup->dealable, role) ? survey->width : NO_COLUMN);
        if (bits_has(setup->dealable, role)) survey->roles[survey->width++] = (uint8_t)role;
    }
    for (int column = 0; column < survey->width; column++) sort_role(survey, column);
    for (int column = 0; column < survey->width; column++) trace_origins(survey, column);
    for (int slot = 0; slot < setup->seat_count; slot++)
        survey->slots[slot] = mafia_columns(survey, setup->slots[0][slot]);
    for (int list = 1; list < setup->list_count; list++) overlay_list(survey, setup->slots[list]);
    survey->has_claims =
        bits_count(survey->all & ~survey->liars) > 1 || survey->possible & EFFECTS_THAT_LEARN;
    survey->slip = odds_exp(
        survey->possible & (EFFECT(FRAME) | EFFECT(SWAP) | EFFECT(CONTROL) | EFFECT(CONVERT))
            ? survey->town->tampering
            : survey->town->mistake);
    fill_stakes(survey);
}

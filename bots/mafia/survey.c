/* Sorts a set-up's roles by what they do. */
#include "bots/mafia/survey.h"

#include <string.h>

#define EFFECTS_THAT_HOLD (EFFECT(JAIL) | EFFECT(BLOCK) | EFFECT(SWAP))
#define EFFECTS_THAT_INFORM (EFFECTS_THAT_LEARN | EFFECT(SPY))

Columns mafia_columns(const Survey *survey, RoleSet roles) {
    Columns columns = 0;
    FOR_EACH_BIT (role, roles & survey->cast->reachable) columns |= mafia_column(survey, (int)role);
    return columns;
}

Columns mafia_columns_doing(const Survey *survey, Effects effects) {
    Columns columns = 0;
    for (int column = 0; column < survey->width; column++)
        columns |= (Columns)((survey->cast->roles[survey->roles[column]].does & effects) != 0)
                   << column;
    return columns;
}

Columns mafia_columns_immune(const Survey *survey, Effects effects) {
    Columns columns = 0;
    FOR_EACH_BIT (column, survey->immune)
        columns |= (Columns)((survey->cast->roles[survey->roles[column]].immune & effects) != 0)
                   << column;
    return columns;
}

int mafia_talent_worth(const MafiaTemper *temper, int talent) {
    const int worths[TALENTS] = {temper->worth_informer, temper->worth_protector,
                                 temper->worth_killer, temper->worth_holder, temper->worth_other};
    return worths[talent];
}

int mafia_column_worth(const Survey *survey, const MafiaTemper *temper, int column) {
    int worth = 0;
    for (int talent = 0; talent < TALENTS; talent++)
        if (bits_has(survey->talents[talent], column)) worth += mafia_talent_worth(temper, talent);
    return worth;
}

/* An ability with no uses is no talent. */
static void sort_talents(Survey *survey, Columns column, int role) {
    Effects does = 0;
    FOR_EACH_ABILITY (ability, survey->cast, role) does |= ability->uses ? ability->does : 0;
    const bool has[TALENTS] = {
        does & EFFECTS_THAT_INFORM, does & EFFECTS_THAT_PROTECT, does & EFFECT(ATTACK),
        does & EFFECTS_THAT_HOLD && !(does & EFFECTS_THAT_PROTECT),
        does & (EFFECT(REVIVE) | EFFECT(CONVERT)) || mafia_revealed_vote(survey->cast, role) > 1};
    for (int talent = 0; talent < TALENTS; talent++)
        survey->talents[talent] |= has[talent] ? column : 0;
}

static CoverKind cover_kind_of(const MafiaRole *role) {
    if (role->side == SIDE_NONE) return COVER_NEUTRAL;
    if (role->does & (EFFECT(JAIL) | EFFECT(SWAP) | EFFECT(REVIVE) | EFFECT(LINK)) ||
        role->knows_roles || role->knows_sides)
        return COVER_PROVABLE;
    if (role->does & EFFECT(BLOCK)) return COVER_BLOCKER;
    if (role->does & EFFECTS_THAT_INFORM) return COVER_INFORMER;
    return role->does & EFFECTS_THAT_PROTECT ? COVER_PROTECTOR
           : role->does & EFFECT(ATTACK)     ? COVER_KILLER
                                             : COVER_PLAIN;
}

static void sort_strike(Survey *survey, Columns column, const MafiaAbility *ability) {
    bool replies = ability->when == WHEN_VISITED || ability->when == WHEN_VISITED_AT_HOME;
    bool waits = ability->aim == AIM_SELF && ability->hits != HITS_TARGET;
    survey->sources[ability->cause] |= column;
    if (ability->does & EFFECT(TEAM_KILL)) survey->team_causes |= bit(ability->cause);
    if (ability->delay || ability->does & EFFECT(TRAP) || ability->when == WHEN_NIGHT_AFTER_LYNCH)
        survey->late_causes |= bit(ability->cause);
    if (!(waits || (replies && !ability->provoked_by))) return;
    survey->thorny |= column;
    survey->reply_causes |= bit(ability->cause);
}

static void sort_protection(Survey *survey, Columns column, const MafiaAbility *ability) {
    const Effects on_any_visitor = EFFECT(CRUSADE) | EFFECT(TRAP) | EFFECT(WATCH);
    Columns honest = column & ~survey->liars;
    Effects does = ability->does;
    if (does & (on_any_visitor | EFFECT(HEAL) | EFFECT(GUARD)) && ability->aim < AIM_SELF)
        survey->protectors |= honest;
    if (does & on_any_visitor) survey->sentries |= honest;
    if (does & (on_any_visitor | EFFECT(GUARD))) survey->guards |= honest;
}

/* Once it is known who protects others. */
static void sort_self_defence(Survey *survey, Columns column, const MafiaAbility *ability) {
    if (!(survey->protectors & column) && ability->does & (EFFECT(VEST) | EFFECT(ALERT)))
        survey->armoured |= column;
    if (ability->does & (EFFECT(HEAL) | EFFECT(VEST)) && ability->aim == AIM_SELF)
        survey->self_protectors |= column & survey->protectors;
}

static void sort_chosen_ability(Survey *survey, Columns column, const MafiaAbility *ability) {
    Columns honest = column & ~survey->liars;
    Effects does = ability->does;
    bool is_nightly = ability->every_night && ability->needs == NEEDS_NOTHING;
    survey->actors |= column;
    if (ability->visits) survey->visitors |= column;
    if (ability->visits && !(does & EFFECT(TEAM_KILL))) survey->callers |= column;
    if (does & EFFECTS_THAT_ACCUSE) survey->accusers |= honest;
    if (is_nightly && does & EFFECT(REVIVE)) survey->revivers |= honest;
    if (is_nightly && ability->uses == UNLIMITED && does & EFFECTS_THAT_HOLD &&
        !(does & EFFECT(ATTACK)))
        survey->workers |= honest;
}

static void sort_ability(Survey *survey, Columns column, const MafiaAbility *ability) {
    Columns honest = column & ~survey->liars, lying = column & survey->liars;
    Effects does = ability->does;
    survey->possible |= does;
    sort_protection(survey, column, ability);
    if (ability->when == WHEN_CHOSEN) sort_chosen_ability(survey, column, ability);
    if (ability->when == WHEN_ALWAYS) survey->actors |= column;
    if (ability->when == WHEN_NIGHT_AFTER_LYNCH) survey->haunters |= column;
    if (does & EFFECT(TEAM_KILL)) survey->carriers |= column;
    if (does & EFFECT(TEAM_KILL) && !(does & EFFECT(CONVERT)))
        survey->in_line[ability->carries] |= column;
    if (does & (EFFECT(ATTACK) | EFFECT(MARK) | EFFECT(CONVERT))) survey->killers |= lying;
    if (does & EFFECT(JAIL)) survey->jailers |= honest;
    if (does & (EFFECT(CHECK) | EFFECT(COMPARE))) survey->checkers |= honest;
    if (does & EFFECTS_THAT_INFORM && ability->uses == UNLIMITED && ability->every_night)
        survey->informers |= honest;
    if (does & (EFFECT(FRAME) | EFFECT(SWAP))) survey->tamperers |= column;
    if (does & EFFECT(BLACKMAIL)) survey->silencers |= column;
    if (does & EFFECT(DISGUISE)) survey->disguisers |= column;
    if (does & EFFECT(CONVERT)) survey->converters |= lying;
    if (does & EFFECTS_THAT_STRIKE) sort_strike(survey, column, ability);
}

/* Where the list is hidden, players expect what such games mostly hold: twice as many plain members
 * of a side as all its other roles together. */
static int weight_in_a_draw(const MafiaSetup *setup, int role) {
    const MafiaRole *row = &setup->cast.roles[role];
    int others = bits_count(setup->dealable & setup->cast.sides[row->side].roles) - 1;
    bool is_plain = row->ability_count == bits_count(row->kills) && row->side != SIDE_NONE &&
                    others && !row->defence && row->lives == 1 && !row->knows_roles &&
                    !bits_has(setup->cast.unique, role);
    return setup->weights[role] *
           (setup->options.role_list == LIST_HIDDEN && is_plain ? 2 * others : 1);
}

static void sort_role(Survey *survey, int column) {
    int role = survey->roles[column];
    const MafiaRole *row = &survey->cast->roles[role];
    Columns own = bit(column);
    survey->all |= own;
    survey->draws[column] = weight_in_a_draw(survey->setup, role);
    survey->priors[column] = (int16_t)odds_ratio((uint64_t)survey->draws[column], 1);
    survey->liars |= role_has(row, TRAIT_LIES) ? own : 0;
    survey->townsfolk |= row->side == SIDE_TOWN ? own : 0;
    survey->hostile |= row->side != SIDE_TOWN && row->side != SIDE_NONE ? own : 0;
    survey->neutrals |= row->side == SIDE_NONE ? own : 0;
    survey->mafia |= row->side == SIDE_MAFIA ? own : 0;
    survey->outnumbering |= survey->cast->sides[row->side].by_numbers ? own : 0;
    survey->suspicious |= row->seems == SEEMS_SUSPICIOUS ? own : 0;
    survey->jesters |= row->goal == GOAL_LYNCHED ? own : 0;
    survey->schemers |= row->goal == GOAL_LYNCHED || row->goal == GOAL_TARGET_LYNCHED ? own : 0;
    survey->enders |= row->goal == GOAL_LYNCHED && row->ends_game != NO_SIDE ? own : 0;
    survey->long_lived |= !row->defence && row->lives > 1 ? own : 0;
    survey->immune |= row->immune ? own : 0;
    survey->armoured |= row->defence || row->lives > 1 ? own : 0;
    if (row->side == SIDE_TOWN) sort_talents(survey, own, role);
    if (!role_has(row, TRAIT_LIES) && !(row->does & EFFECT(REVEAL)))
        survey->covers[cover_kind_of(row)] |= own;
    FOR_EACH_ABILITY (ability, survey->cast, role)
        if (ability->uses) sort_ability(survey, own, ability);
    FOR_EACH_ABILITY (ability, survey->cast, role)
        if (ability->uses) sort_self_defence(survey, own, ability);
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
            if (!(ability->does & EFFECT(TEAM_KILL))) continue;
            survey->team_causes |= bit(ability->cause);
            survey->promotable |= bit(column);
        }
    }
}

static void note_looks(Survey *survey, int role) {
    const MafiaRole *row = &survey->cast->roles[role];
    survey->suspects |= (RoleSet)(row->seems == SEEMS_SUSPICIOUS) << role;
    Effects trade = row->does & (EFFECTS_THAT_LEARN | EFFECTS_THAT_PROTECT | EFFECT(BLOCK));
    if (trade & (EFFECT(GROUP) | EFFECT(UNMASK))) trade |= EFFECT(GROUP) | EFFECT(UNMASK);
    if (trade)
        survey->colleagues[role] = mafia_columns_doing(survey, trade) &
                                   (role_has(row, TRAIT_LIES) ? ~survey->liars : survey->liars);
    if (survey->possible & EFFECT(GROUP))
        survey->groupmates[role] = mafia_columns(survey, cast_group(survey->cast, row->group));
}

static void fill_wobbles(Survey *survey) {
    const int count = COUNT_OF(survey->wobbles);
    for (int lot = 0; lot < count; lot++) {
        int wait = odds_fine_log(2 * (uint64_t)count) - odds_fine_log(2 * (uint64_t)lot + 1);
        survey->wobbles[lot] = (int16_t)-odds_ratio((uint64_t)wait + 1, UINT64_C(100) * 256);
    }
}

static const MafiaTemper *suited(const Survey *survey, const BotChoice *bot, bool lies,
                                 Arena *arena) {
    MafiaTemper *temper = ARENA_NEW(arena, MafiaTemper, 1);
    int features[FEATURES];
    memcpy(features, survey->features, sizeof features);
    features[IF_LIAR] = lies ? SURE : 0;
    *temper = mafia_suit_temper(bot->parameters, features);
    return temper;
}

/* Most roles have the parameters of the last role that was honest, or lied, as they do. The table
 * knows which are left idle. */
static void suit_tempers(Survey *survey, const BotChoice *by_role, const BotChoice *town,
                         Arena *arena) {
    const BotChoice *last[2] = {town};
    const MafiaTemper *tempers[2] = {survey->town = suited(survey, town, false, arena)};
    FOR_EACH_BIT (role, survey->cast->reachable) {
        bool lies = role_has(&survey->cast->roles[role], TRAIT_LIES);
        if (!last[lies] ||
            memcmp(by_role[role].parameters, last[lies]->parameters, sizeof(MafiaTemper)) != 0)
            tempers[lies] = suited(survey, last[lies] = &by_role[role], lies, arena);
        const MafiaTemper *temper = survey->tempers[role] = tempers[lies];
        if (!temper->idle && by_role[role].level >= LEVEL_NOVICE) continue;
        survey->workers &= ~mafia_column(survey, (int)role);
        survey->revivers &= ~mafia_column(survey, (int)role);
    }
}

void mafia_survey(Survey *survey, const MafiaSetup *setup, const BotChoice *by_role,
                  const BotChoice *town, Arena *arena) {
    const MafiaOptions *options = &setup->options;
    survey->setup = setup;
    survey->cast = &setup->cast;
    survey->town_reasons = town->level >= LEVEL_NOVICE;
    for (int role = 0; role <= MAFIA_ROLES; role++) {
        survey->columns[role] =
            (uint8_t)(bits_has(setup->dealable, role) ? survey->width : NO_COLUMN);
        if (bits_has(setup->dealable, role)) survey->roles[survey->width++] = (uint8_t)role;
    }
    for (int column = 0; column < survey->width; column++) sort_role(survey, column);
    for (int column = 0; column < survey->width; column++) trace_origins(survey, column);
    FOR_EACH_BIT (role, setup->cast.reachable) note_looks(survey, (int)role);
    for (int side = 0; side < MAFIA_SIDES; side++)
        survey->sides[side] = mafia_columns(survey, setup->cast.sides[side].roles);
    mafia_survey_lists(survey);
    suit_tempers(survey, by_role, town, arena);
    survey->can_skip =
        (options->vote_mode == VOTE_TRIAL || options->no_lynch) && survey->town->skipping;
    survey->has_claims =
        bits_count(survey->all & ~survey->liars) > 1 || survey->possible & EFFECTS_THAT_LEARN;
    fill_wobbles(survey);
    mafia_fill_stakes(survey);
}

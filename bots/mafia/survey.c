/* Sorts a set-up's roles by what they do, and its slots by what they hold. */
#include "bots/mafia/survey.h"

#define EFFECTS_THAT_HOLD (EFFECT(JAIL) | EFFECT(BLOCK) | EFFECT(SWAP))
#define EFFECTS_THAT_STRIKE (EFFECT(ATTACK) | EFFECT(GUARD) | EFFECT(CRUSADE) | EFFECT(TRAP))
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

/* Roles */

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
    if (role->does & (EFFECTS_THAT_HOLD | EFFECT(REVIVE) | EFFECT(LINK)) || role->knows_roles ||
        role->knows_sides)
        return COVER_PROVABLE;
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

static void sort_ability(Survey *survey, Columns column, const MafiaAbility *ability) {
    Columns honest = column & ~survey->liars, lying = column & survey->liars;
    Effects does = ability->does;
    bool is_chosen = ability->when == WHEN_CHOSEN;
    survey->possible |= does;
    if (ability->visits && is_chosen) survey->visitors |= column;
    if (is_chosen || ability->when == WHEN_ALWAYS) survey->actors |= column;
    if (does & EFFECT(TEAM_KILL)) survey->carriers |= column;
    if (does & (EFFECT(ATTACK) | EFFECT(MARK) | EFFECT(CONVERT))) survey->killers |= lying;
    if (does & (EFFECT(HEAL) | EFFECT(GUARD) | EFFECT(CRUSADE) | EFFECT(TRAP) | EFFECT(WATCH)) &&
        ability->aim < AIM_SELF)
        survey->protectors |= honest;
    if (does & EFFECT(JAIL)) survey->jailers |= honest;
    if (does & (EFFECT(CHECK) | EFFECT(COMPARE))) survey->checkers |= honest;
    if (does & EFFECTS_THAT_INFORM && ability->uses == UNLIMITED && ability->every_night)
        survey->informers |= honest;
    if (does & EFFECTS_THAT_ACCUSE && is_chosen) survey->accusers |= honest;
    if (does & (EFFECT(FRAME) | EFFECT(SWAP))) survey->tamperers |= column;
    if (does & EFFECT(DISGUISE)) survey->disguisers |= column;
    if (does & EFFECT(CONVERT)) survey->converters |= lying;
    if (does & (EFFECT(VEST) | EFFECT(ALERT)) && !(survey->protectors & column))
        survey->armoured |= column;
    if (does & EFFECTS_THAT_STRIKE) sort_strike(survey, column, ability);
}

static void sort_role(Survey *survey, int column) {
    int role = survey->roles[column];
    const MafiaRole *row = &survey->cast->roles[role];
    Columns own = bit(column);
    survey->all |= own;
    survey->priors[column] = (int16_t)odds_ratio(survey->setup->weights[role], 1);
    survey->liars |= role_has(row, TRAIT_LIES) ? own : 0;
    survey->townsfolk |= row->side == SIDE_TOWN ? own : 0;
    survey->hostile |= row->side != SIDE_TOWN && row->side != SIDE_NONE ? own : 0;
    survey->mafia |= row->side == SIDE_MAFIA ? own : 0;
    survey->outnumbering |= survey->cast->sides[row->side].by_numbers ? own : 0;
    survey->suspicious |= row->seems == SEEMS_SUSPICIOUS ? own : 0;
    survey->jesters |= row->goal == GOAL_LYNCHED ? own : 0;
    survey->schemers |= row->goal == GOAL_LYNCHED || row->goal == GOAL_TARGET_LYNCHED ? own : 0;
    survey->immune |= row->immune ? own : 0;
    survey->armoured |= row->defence || row->lives > 1 ? own : 0;
    if (row->side == SIDE_TOWN) sort_talents(survey, own, role);
    if (!role_has(row, TRAIT_LIES) && !(row->does & EFFECT(REVEAL)))
        survey->covers[cover_kind_of(row)] |= own;
    FOR_EACH_ABILITY (ability, survey->cast, role)
        if (ability->uses) sort_ability(survey, own, ability);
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

static void note_looks(Survey *survey, int role) {
    const MafiaRole *row = &survey->cast->roles[role];
    survey->suspects |= (RoleSet)(row->seems == SEEMS_SUSPICIOUS) << role;
    if (survey->possible & EFFECT(GROUP))
        survey->groupmates[role] = mafia_columns(survey, cast_group(survey->cast, row->group));
}

/* Slots */

/* A unique role that has a slot to itself is drawn by no other. */
static void read_list(const Survey *survey, int list, Columns *slots) {
    const MafiaSetup *setup = survey->setup;
    RoleSet fixed = 0;
    for (int slot = 0; slot < setup->seat_count; slot++)
        if (bits_count(setup->slots[list][slot]) == 1) fixed |= setup->slots[list][slot];
    for (int slot = 0; slot < setup->seat_count; slot++) {
        RoleSet roles = setup->slots[list][slot], rest = roles & ~(fixed & survey->cast->unique);
        slots[slot] = mafia_columns(survey, rest ? rest : roles);
    }
}

/* Adds, by column, the roles that the other slots can hold beside it. */
static void note_company(const Columns *slots, int count, Columns *company) {
    for (int slot = 0; slot < count; slot++) {
        Columns others = 0;
        for (int other = 0; other < count; other++) others |= other == slot ? 0 : slots[other];
        FOR_EACH_BIT (column, slots[slot]) company[column] |= others;
    }
}

/* Each slot of a further list joins the slot that it is most like. */
static void overlay_list(const Survey *survey, const Columns *slots, Columns *overlay) {
    Seats waiting = (Seats)bits_below(survey->setup->seat_count), open = waiting;
    for (int pass = 0; pass < 4; pass++)
        FOR_EACH_BIT (slot, waiting)
            FOR_EACH_BIT (place, open) {
                Columns roles = slots[slot], there = overlay[place];
                bool is_alike[] = {there == roles, !(roles & ~there),
                                   !(there & survey->liars) == !(roles & survey->liars), true};
                if (!is_alike[pass]) continue;
                overlay[place] |= roles;
                open &= ~seat_bit((int)place);
                waiting &= ~seat_bit((int)slot);
                break;
            }
}

static void add_slot(Survey *survey, Columns roles) {
    Slots *kind = survey->kinds;
    while (kind < survey->kinds + survey->kind_count && kind->roles != roles) kind++;
    survey->kind_count += !kind->count++;
    kind->roles = roles;
}

static void sort_slots(Survey *survey) {
    int seats = survey->setup->seat_count;
    Columns overlay[MAFIA_SEATS], slots[MAFIA_SEATS], company[MAFIA_ROLES] = {0};
    read_list(survey, 0, overlay);
    for (int list = 0; list < survey->setup->list_count; list++) {
        read_list(survey, list, slots);
        note_company(slots, seats, company);
        if (list) overlay_list(survey, slots, overlay);
    }
    note_company(overlay, seats, survey->clashes);
    for (int column = 0; column < survey->width; column++) {
        bool is_unique = bits_has(survey->cast->unique, survey->roles[column]);
        survey->excluded[column] = survey->all & (~company[column] | (is_unique ? bit(column) : 0));
        survey->clashes[column] &= survey->excluded[column];
    }
    for (int slot = 0; slot < seats; slot++) add_slot(survey, overlay[slot]);
}

/* How many seats are expected to hold these roles, in SURE. */
static int64_t expected_holders(const Survey *survey, Columns roles) {
    int holders = 0;
    for (const Slots *kind = survey->kinds; kind < survey->kinds + survey->kind_count; kind++)
        holders += SURE * kind->count * bits_count(kind->roles & roles) / bits_count(kind->roles);
    return holders;
}

static int chance_of_an_alliance(const Survey *survey) {
    int64_t liars = expected_holders(survey, survey->liars), pairs = 0;
    FOR_EACH_BIT (side, survey->cast->teams) {
        int64_t team =
            expected_holders(survey, mafia_columns(survey, survey->cast->sides[side].roles));
        pairs += team > SURE ? team * (team - SURE) : 0;
    }
    return liars > SURE ? odds_clamp((int)(pairs * SURE / (liars * (liars - SURE))), 0, SURE) : 0;
}

static int share_of_the_plain(const Survey *survey) {
    Columns plain = survey->townsfolk;
    for (int talent = 0; talent < TALENTS; talent++) plain &= ~survey->talents[talent];
    return odds_part((int)expected_holders(survey, plain & ~survey->actors),
                     (int)expected_holders(survey, survey->townsfolk));
}

static void fill_wobbles(Survey *survey) {
    const int count = COUNT_OF(survey->wobbles);
    for (int lot = 0; lot < count; lot++) {
        int wait = odds_fine_log(2 * (uint64_t)count) - odds_fine_log(2 * (uint64_t)lot + 1);
        survey->wobbles[lot] = (int16_t)-odds_ratio((uint64_t)wait + 1, UINT64_C(100) * 256);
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
    FOR_EACH_BIT (role, setup->cast.reachable) note_looks(survey, (int)role);
    sort_slots(survey);
    survey->plain = share_of_the_plain(survey);
    survey->allied = chance_of_an_alliance(survey);
    survey->has_claims =
        bits_count(survey->all & ~survey->liars) > 1 || survey->possible & EFFECTS_THAT_LEARN;
    fill_wobbles(survey);
    mafia_fill_stakes(survey);
}

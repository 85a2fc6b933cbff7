/* What a set-up's lists say: the slots, and the kind of game that they make. */
#include "bots/mafia/survey.h"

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
    for (int slot = 0; slot < seats; slot++) {
        add_slot(survey, overlay[slot]);
        FOR_EACH_BIT (column, overlay[slot])
            if (!survey->slotmates[column] ||
                bits_count(overlay[slot]) < bits_count(survey->slotmates[column]))
                survey->slotmates[column] = overlay[slot];
    }
}

static int64_t draws_of(const Survey *survey, Columns roles) {
    int64_t draws = 0;
    FOR_EACH_BIT (column, roles) draws += survey->draws[column];
    return draws;
}

/* How many seats are expected to hold these roles, in SURE. */
static int64_t expected_holders(const Survey *survey, Columns roles) {
    int64_t holders = 0;
    for (const Slots *kind = survey->kinds; kind < survey->kinds + survey->kind_count; kind++)
        if (draws_of(survey, kind->roles))
            holders += (int64_t)SURE * kind->count * draws_of(survey, kind->roles & roles) /
                       draws_of(survey, kind->roles);
    return holders;
}

static int chance_of_an_alliance(const Survey *survey) {
    int64_t liars = expected_holders(survey, survey->liars), pairs = 0;
    FOR_EACH_BIT (side, survey->cast->teams) {
        int64_t team = expected_holders(survey, survey->sides[side]);
        pairs += team > SURE ? team * (team - SURE) : 0;
    }
    return liars > SURE ? odds_clamp((int)(pairs * SURE / (liars * (liars - SURE))), 0, NEARLY_SURE)
                        : NEARLY_SURE;
}

static int share_of_town(const Survey *survey, Columns roles) {
    int64_t town = expected_holders(survey, survey->townsfolk);
    return town ? (int)(expected_holders(survey, roles) * SURE / town) : SURE;
}

static int share_of_the_plain(const Survey *survey) {
    Columns plain = survey->townsfolk;
    for (int talent = 0; talent < TALENTS; talent++) plain &= ~survey->talents[talent];
    return share_of_town(survey, plain & ~survey->actors);
}

/* The share of Town's other seats whose slot leaves their role in doubt. */
static int share_of_the_open(const Survey *survey) {
    int64_t open = 0,
            talented = expected_holders(survey, survey->townsfolk) * (SURE - survey->plain) / SURE;
    for (const Slots *kind = survey->kinds; kind < survey->kinds + survey->kind_count; kind++)
        if (bits_count(kind->roles & survey->townsfolk) > 1)
            open += (int64_t)SURE * kind->count *
                    draws_of(survey, kind->roles & survey->townsfolk) /
                    draws_of(survey, kind->roles);
    return talented ? odds_clamp((int)(open * SURE / talented), 0, SURE) : 0;
}

static void measure_features(Survey *survey) {
    const MafiaOptions *options = &survey->setup->options;
    int *features = survey->features;
    features[IF_PLAIN] = survey->plain;
    features[IF_OPEN] = share_of_the_open(survey);
    features[IF_GUARDED] = (int)expected_holders(survey, survey->protectors) / 2;
    features[IF_SPLIT] = 3 * (SURE - survey->allied) / 2;
    features[IF_WILLS] = options->wills ? SURE : 0;
    features[IF_TRIALS] = options->vote_mode == VOTE_TRIAL ? SURE : 0;
    for (int i = 0; i < FEATURES; i++) features[i] = odds_clamp(features[i], 0, SURE);
}

void mafia_survey_lists(Survey *survey) {
    sort_slots(survey);
    survey->plain = share_of_the_plain(survey);
    survey->allied = chance_of_an_alliance(survey);
    measure_features(survey);
}

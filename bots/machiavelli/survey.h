/* What anybody can read off the board, worked out once a turn for all the powers. */
#pragma once

#include "bots/machiavelli/geography.h"

typedef struct Survey {
    Row lot;                     /* breaks this turn's ties between provinces; no two are equal */
    Provinces reach[MAX_POWERS]; /* where its field units can step */
    Provinces reach_twice[MAX_POWERS]; /* where two of them can, so one with support */
    Provinces reached, disputed;       /* by any power; by two or more */
    Provinces near[MAX_POWERS];        /* within two steps of its units */
    Provinces unwatched[MAX_POWERS];   /* open cities with no other power's unit within two steps */
    Provinces backed;                  /* units that a friend could support where they stand */
    Provinces camps;         /* cities with a field unit in them that is not their owner's */
    Provinces camps_in_time; /* those that can fall before the game ends */
    Provinces falling;       /* those with a garrison, that fall if they are besieged this turn */
    Season season;
    int turns_left, springs_left; /* after this turn */
    int turns_to_spring;          /* with this one */
    bool is_reckoning;            /* cities are counted for victory at the end of this turn */
    bool control_passes;          /* at the end of this turn */
    bool is_harvest;              /* and then not again for a year */
    bool sieges_pay;              /* a unit that enters a walled city now has time to take it */
    int cities[MAX_POWERS + 1];
    int prospects[MAX_POWERS + 1]; /* those, and one for each bribe that the treasury would pay */
    Powers contenders;             /* the runner-up, and all within two prospects of the leader */
    int per_city;          /* one city over a fair share of the map's, times 2 * WHOLE * 256 */
    int neutral_each;      /* the open neutral cities for each living power, times WHOLE */
    int leader, runner_up; /* the nearest to winning; NO_POWER if there is none */
} Survey;

static inline int bribes_within(const Options *options, int ducats) {
    if (!has_money(options) || !options->bribes || ducats < options->bribe_price) return 0;
    return options->bribe_price ? smaller(MAX_ITEMS, ducats / options->bribe_price) : MAX_ITEMS;
}

/* Whether a power leads, and will win unless it is stopped. */
static inline bool is_menace(const Survey *survey, const View *view, const Weights *weights,
                             int power) {
    if (power != survey->leader || survey->runner_up == NO_POWER) return false;
    int cities = survey->prospects[power];
    if (cities * WHOLE >= view->options->cities_to_win[power] * weights->stance_menace) return true;
    return view->options->at_turn_limit == LIMIT_MOST_CITIES && survey->springs_left <= 1 &&
           cities >= survey->prospects[survey->runner_up] + weights->stance_lead;
}

/* How far a power stands out, as a share that is whole at half as many cities again as a fair
 * share. */
static inline int standing_of(const Survey *survey, int power) {
    return larger(0, smaller(WHOLE, (survey->cities[power] * survey->per_city >> 8) - 2 * WHOLE));
}

void machbot_survey(Survey *survey, const View *view, uint64_t draw);

/* A plan's own data, and the parts of playing it. */
#pragma once

#include "games/machiavelli/rules/rules.h"
#include "games/machiavelli/setup/atlas.h"

enum {
    BY_CITIES,
    BY_OWNER,
    BY_BATTLES,
    BY_CONQUESTS,
    BY_DUCATS,
    BY_UNITS,
    BY_FALLS,
    BY_ORDERS,
    BY_SPENDING,
    BY_INCOME,
    BY_UNCONTESTED,
    BY_NEIGHBOURS,
    TALLY_TOTAL
};

enum { MOST_SCRIPTED_TURNS = 12 };

typedef struct Campaign {
    const Atlas *atlas;
    Options options;
    Scenario scenario; /* with the set-up's overrides */
    Board start;
    const Turn *resumes;      /* the last turn of a case that games go on from; or null */
    Powers sworn[MAX_POWERS]; /* `setup.allies` */
    Script *openings;         /* `setup.openings`, by turn and then power; or null */
    int seat_count;
    uint8_t seat_of[MAX_POWERS + 1];  /* by power. NO_POWER has the seat past the last */
    uint8_t power_of[MAX_POWERS];     /* by seat */
    int turns_per_point, point_count; /* of the curve of cities */
    int years_per_point, year_count;  /* of the curve of income */
    size_t tally_start[TALLY_TOTAL];
    const Policy *policy; /* null in a case */
    const void *shared;
} Campaign;

/* A campaign for the powers that are alive on its `start`, with the plan's layout. */
void mach_lay_out(Plan *plan, Campaign *campaign, Arena *arena);

/* A game's figures so far. */
typedef struct Score {
    const Campaign *campaign;
    Record *record;
    uint64_t *tallies;
    int next_point;
    int32_t fell_on[MAX_POWERS];
    int next_year;
    Provinces uncontested; /* cities that began neutral, so far neither taken nor fought over */
    int32_t battles[MAX_POWERS][MAX_POWERS];
} Score;

void mach_open_score(Score *score, const Campaign *campaign, Record *record, uint64_t *tallies);
void mach_score_turn(Score *score, const Turn *turn);
void mach_close_score(Score *score, const Layout *layout, const Turn *last);

/* The bots of one game, as the rules' Players. */
typedef struct Table {
    Players players;
    const Policy *policy;
    const Script *openings;
    View view;
    History last_turn;
    Script script;
    int32_t indifferent_on[MAX_POWERS]; /* the last turn in which each named no unit to disband */
    _Alignas(64) unsigned char memory[BOT_MEMORY_BYTES];
} Table;

void mach_start_bots(Table *table, const Campaign *campaign, const RngKey *key, Sink *sink);

/* Writes what everybody saw of a finished turn. */
void mach_record_history(const Turn *turn, History *history);

extern const Name mach_order_kinds[ORDER_KINDS];

void mach_play_game(const Plan *plan, const RngKey *key, Record *record, uint64_t *tallies,
                    Sink *sink);

void mach_seat_bots(Plan *plan, const BotKit *kit, const BotChoice *choices, Arena *arena);

#include "bots/machiavelli/policy.h"

#include "bots/machiavelli/fallback.h"
#include "bots/machiavelli/planner.h"
#include "bots/machiavelli/random.h"

typedef struct Seat {
    Level level;
    Parameters parameters;
} Seat;

/* What every game of a plan shares. */
typedef struct Table {
    Chart chart;
    Survey opening; /* only its pulls */
    Seat seats[MAX_POWERS];
    Level highest;
} Table;

typedef struct Memory {
    Survey survey;
    Replies replies;
    uint64_t luck[MAX_POWERS]; /* this turn's, each shown only to its power */
} Memory;

_Static_assert(sizeof(Memory) <= BOT_MEMORY_BYTES, "the game sets aside too little memory");

static const void *prepare(const Map *map, const Options *options, const Board *start,
                           const BotChoice *bots, Arena *arena) {
    Table *table = ARENA_NEW(arena, Table, 1);
    FOR_EACH_BIT (power, start->alive) {
        table->seats[power] =
            (Seat){bots[power].level, *(const Parameters *)bots[power].parameters};
        table->highest = larger(table->highest, bots[power].level);
    }
    if (table->highest < LEVEL_NOVICE) return table;
    machbot_draw_chart(&table->chart, map, options, arena);
    machbot_survey_start(&table->opening, &table->chart, &(View){map, options, start});
    return table;
}

static void begin_game(const View *view, void *memory) {
    const Table *table = view->shared;
    if (table->highest < LEVEL_NOVICE) return;
    Survey *survey = &((Memory *)memory)->survey;
    survey->pulls = table->opening.pulls;
    survey->reputations = (Reputations){0};
}

static void begin_turn(const View *view, void *block) {
    const Table *table = view->shared;
    Memory *memory = block;
    if (table->highest < LEVEL_NOVICE) return;
    Rng rng = rng_for(view->key, PURPOSE_PLANS, view->board->turn, 0);
    machbot_survey(&memory->survey, &table->chart, view, rng_next(&rng));
    for (int power = 0; power < view->map->power_count; power++)
        memory->luck[power] = rng_next(&rng);
    if (table->highest == LEVEL_EXPERT)
        machbot_imagine_replies(&memory->replies, view, &table->chart, &memory->survey);
}

static const Seat *seat_of(const View *view, int power) {
    return &((const Table *)view->shared)->seats[power];
}

static bool turns_up(const View *view, int power, int reliability) {
    if (reliability == CERTAIN) return true;
    Rng rng = rng_for(view->key, PURPOSE_ATTENDANCE, view->board->turn, power);
    return rng_chance(&rng, reliability);
}

static void play_at_random(const View *view, int power, int slips, Submission *submission) {
    Rng rng = rng_for(view->key, PURPOSE_RANDOM_MOVES, view->board->turn, power);
    machbot_random_orders(view, power, slips, &rng, &submission->orders);
    machbot_random_spending(view, power, slips, &rng, &submission->spending);
}

static void play_to_win(const View *view, const Memory *memory, int power, Submission *submission) {
    const Table *table = view->shared;
    const Seat *seat = &table->seats[power];
    Council council;
    machbot_convene(&council, view, &table->chart, &memory->survey, &seat->parameters, power,
                    memory->luck[power], submission);
    if (seat->level == LEVEL_EXPERT) council.replies = &memory->replies;
    machbot_plan_turn(&council);
}

static bool give_orders(const View *view, void *memory, int power, Submission *submission) {
    const Seat *seat = seat_of(view, power);
    if (!turns_up(view, power, seat->parameters.reliability)) return false;
    if (seat->level >= LEVEL_NOVICE) play_to_win(view, memory, power, submission);
    if (seat->level == LEVEL_RANDOM)
        play_at_random(view, power, seat->parameters.slips, submission);
    return true;
}

static void list_retreats(const View *view, const void *memory, int power, int province,
                          RetreatList *list) {
    Level level = seat_of(view, power)->level;
    if (level == LEVEL_RANDOM) machbot_random_retreats(view, province, list);
    if (level >= LEVEL_NOVICE)
        machbot_list_retreats(view, &((const Memory *)memory)->survey, power, province, list);
}

static int choose_disband(const View *view, const void *memory, int power) {
    (void)memory;
    const Seat *seat = seat_of(view, power);
    if (seat->level == LEVEL_RANDOM) return machbot_random_disband(view, power);
    bool has_preference = seat->level >= LEVEL_NOVICE && seat->parameters.foresight;
    return has_preference ? machbot_choose_disband(view, power) : NO_POST;
}

const Policy machbot_policy = {
    .prepare = prepare,
    .begin_game = begin_game,
    .begin_turn = begin_turn,
    .give_orders = give_orders,
    .list_retreats = list_retreats,
    .choose_disband = choose_disband,
    .reasons = TABLE_OF(machbot_reasons),
};

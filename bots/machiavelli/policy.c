#include "bots/machiavelli/policy.h"

#include "bots/machiavelli/random.h"

typedef struct Seat {
    Level level;
    Parameters parameters;
} Seat;

static const void *prepare(const Map *map, const Options *options, const Board *start,
                           const BotChoice *bots, Arena *arena) {
    (void)map, (void)options;
    Seat *seats = ARENA_NEW(arena, Seat, MAX_POWERS);
    FOR_EACH_BIT(power, start->alive) {
        seats[power] = (Seat){bots[power].level, *(const Parameters *)bots[power].parameters};
    }
    return seats;
}

static void remember_nothing(const View *view, void *memory) {
    (void)view, (void)memory;
}

static const Seat *seat_of(const View *view, int power) {
    return (const Seat *)view->shared + power;
}

static bool give_orders(const View *view, void *memory, int power, Submission *submission) {
    (void)memory;
    const Seat *seat = seat_of(view, power);
    Rng rng = rng_for(view->key, PURPOSE_ORDERS, view->board->turn, power);
    if (!rng_chance(&rng, seat->parameters.reliability)) return false;
    if (seat->level == LEVEL_HOLD) return true;
    machbot_random_orders(view, power, seat->parameters.slips, &rng, &submission->orders);
    machbot_random_spending(view, power, seat->parameters.slips, &rng, &submission->spending);
    return true;
}

static void list_retreats(const View *view, const void *memory, int power, int province,
                          RetreatList *list) {
    (void)memory;
    if (seat_of(view, power)->level == LEVEL_RANDOM) machbot_random_retreats(view, province, list);
}

static int choose_disband(const View *view, const void *memory, int power) {
    (void)memory;
    return seat_of(view, power)->level == LEVEL_RANDOM ? machbot_random_disband(view, power)
                                                       : NO_POST;
}

const Policy machbot_policy = {
    .prepare = prepare,
    .begin_game = remember_nothing,
    .begin_turn = remember_nothing,
    .give_orders = give_orders,
    .list_retreats = list_retreats,
    .choose_disband = choose_disband,
};

/* An experiment's `train` key, read and checked: who replies, where, and what may move. */
#pragma once

#include "experiment/experiment.h"
#include "input/bots.h"

/* A figure, and what one unit of it is worth beside a win. */
typedef struct Reward {
    Measure measure;
    double weight;
} Reward;

/* One side in one of the experiment's variants: a place where parameters can be tried. */
typedef struct Seat {
    int variant, group;
    int team;              /* whose parameters it plays with */
    const Reward *rewards; /* the first is its win */
} Seat;

/* A team is the seats that share one set of parameters: those of a side, or with `shared`, all. */
typedef struct Training {
    const Experiment *experiment;
    const Bots *bots;  /* of each variant, as the experiment seats them */
    const Seat *seats; /* those of the base come first */
    int seat_count, base_seat_count, team_count, reward_count;
    const Option **parameters; /* those that may move */
    int parameter_count;
    bool shared;
    int rounds;
    int pace; /* how much of the way to its best reply a team goes, of CERTAIN */
    uint64_t budget;
    uint64_t turn_games;  /* for one team's reply in one round */
    uint64_t final_games; /* for the base and for each reply, to confirm them */
} Training;

/* Reports every mistake, and plays nothing. */
bool training_read(Training *training, const Experiment *experiment, Arena *arena, Errors *errors);

static inline const Plan *seat_plan(const Training *training, const Seat *seat) {
    return &training->experiment->variants[seat->variant].plan;
}

static inline const char *seat_side(const Training *training, const Seat *seat) {
    return seat_plan(training, seat)->groups[seat->group].name.id;
}

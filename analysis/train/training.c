/* Reads the key `train`. Every key of it is optional: by default each side of the base replies
 * once, with every parameter that has a step. */
#include "analysis/train/training.h"

#include <inttypes.h>
#include <string.h>

#include "experiment/targets.h"
#include "input/fold.h"
#include "input/names.h"
#include "input/scalar.h"

enum {
    DEFAULT_BUDGET = 2000000,
    MOST_ROUNDS = 100,
    MOST_REWARDS = 16,
    FEWEST_GAMES_FOR_EACH_TURN = 200,
};

#define SHARE_TO_CONFIRM 0.2

enum { SIDES, BUDGET, ROUNDS, ONLY, EXCEPT, VARIANTS, SHARED, REWARD, PACE, KEY_COUNT };
static const Name keys[KEY_COUNT] = {{"sides"},    {"budget"}, {"rounds"}, {"only"}, {"except"},
                                     {"variants"}, {"shared"}, {"reward"}, {"pace"}};

typedef struct Reading {
    Training *training;
    const Experiment *experiment;
    const Tree *found[KEY_COUNT];
    Place place;
    Arena *arena;
    Errors *errors;
} Reading;

/* Whether the text is the parameter's name, or the part of it before a dot. */
static bool names_parameter(const char *text, const char *name) {
    for (const char *dot = strchr(name, '.'); dot; dot = strchr(dot + 1, '.'))
        if (fold_same(text, name, dot)) return true;
    return name_same(text, name);
}

/* Sets `named` for each of the movable parameters that the list names. */
static void read_parameter_list(const Reading *reading, const Tree *list, Names movable,
                                bool *named) {
    for (int i = 0; i < listed_count(list); i++) {
        const Tree *node = listed_item(list, i);
        const char *text;
        if (!scalar_text(node, "a parameter", &text, reading->errors)) continue;
        bool known = false;
        for (int j = 0; j < movable.count; j++)
            if (names_parameter(text, movable.items[j].id)) known = named[j] = true;
        if (!known)
            names_report_unknown(movable, text, "parameter to train", node->place, reading->errors);
    }
}

static void read_parameters(const Reading *reading, bool across) {
    const OptionTable *table = &reading->experiment->game->bots->parameters;
    const Option **options = ARENA_NEW(reading->arena, const Option *, table->count);
    Name *names = ARENA_NEW(reading->arena, Name, table->count);
    Names movable = {names, 0};
    for (const Option *option = table->items; option < table->items + table->count; option++)
        if (option->step > 0 && option->type != OPTION_SET) {
            options[movable.count] = option;
            names[movable.count++].id = option->name;
        }
    bool *wanted = ARENA_NEW(reading->arena, bool, movable.count);
    bool *barred = ARENA_NEW(reading->arena, bool, movable.count);
    read_parameter_list(reading, reading->found[ONLY], movable, wanted);
    read_parameter_list(reading, reading->found[EXCEPT], movable, barred);
    reading->training->parameters = options;
    for (int i = 0; i < movable.count; i++) {
        bool is_usual = tree_is_null(reading->found[ONLY]) && (across || !options[i]->spans_setups);
        if ((wanted[i] || is_usual) && !barred[i])
            options[reading->training->parameter_count++] = options[i];
    }
}

static int role_of(const Plan *plan, int group) {
    return names_index(plan->layout.roles, plan->groups[group].name.id);
}

/* A side that plays, or a role that can be dealt. */
static bool can_reply(const Plan *plan, int group) {
    int role = role_of(plan, group);
    return plan->groups[group].is_side ||
           (role >= 0 && bits_has(plan->layout.possible_roles, role));
}

/* The groups of the base that `sides` names, in its order. */
static Names read_sides(const Reading *reading) {
    const Plan *base = &reading->experiment->variants[0].plan;
    const Tree *list = reading->found[SIDES];
    Names groups = bots_keys(base, reading->arena);
    groups.items++, groups.count--; /* `default` is no side */
    Name *names = ARENA_NEW(reading->arena, Name, listed_count(list));
    Names sides = {names, 0};
    for (int i = 0; i < listed_count(list); i++) {
        const Tree *node = listed_item(list, i);
        int group = names_read(groups, node, "side", reading->errors);
        if (group < 0 || names_index(sides, groups.items[group].id) >= 0) continue;
        if (can_reply(base, group))
            names[sides.count++] = groups.items[group];
        else
            errors_at(reading->errors, node->place, "%s has no win to play for in this set-up",
                      groups.items[group].id);
    }
    return sides;
}

/* In a key of `reward`, SIDE stands for the side's id. */
static const char *for_side(const char *key, const char *side, Arena *arena) {
    const char *at = strstr(key, "SIDE");
    return at ? arena_format(arena, "%.*s%s%s", (int)(at - key), key, side, at + strlen("SIDE"))
              : key;
}

static const Reward *read_rewards(const Reading *reading, const Plan *plan, int group) {
    const BotGroup *side = &plan->groups[group];
    Reward *rewards = ARENA_NEW(reading->arena, Reward, reading->training->reward_count);
    rewards[0] = (Reward){{MEASURE_ROLE, side->name.id}, 1};
    if (side->outcome >= 0)
        rewards[0].measure =
            (Measure){MEASURE_OUTCOME, plan->layout.outcomes.items[side->outcome].id};
    for (int i = 1; i < reading->training->reward_count && !reading->errors->count; i++) {
        const TreeEntry *entry = &reading->found[REWARD]->entries[i - 1];
        targets_read_measure(&plan->layout, for_side(entry->key, side->name.id, reading->arena),
                             entry->key_place, &rewards[i].measure, reading->errors);
        scalar_real(entry->value, "a reward", &rewards[i].weight, reading->errors);
    }
    return rewards;
}

/* Outside the base, a side that the base lacks has no team unless all share one. */
static int team_of(const Training *training, const Seat *seat) {
    if (training->shared) return 0;
    if (seat->variant == 0) return training->seat_count;
    for (int i = 0; i < training->base_seat_count; i++)
        if (strcmp(seat_side(training, &training->seats[i]), seat_side(training, seat)) == 0)
            return i;
    return -1;
}

static void add_seat(const Reading *reading, Seat *seats, Seat seat) {
    Training *training = reading->training;
    seat.team = team_of(training, &seat);
    if (seat.team < 0) return;
    seat.rewards = read_rewards(reading, seat_plan(training, &seat), seat.group);
    seats[training->seat_count++] = seat;
    training->base_seat_count += seat.variant == 0;
}

static void add_seats_of(const Reading *reading, Seat *seats, int variant, Names sides) {
    const Plan *plan = &reading->experiment->variants[variant].plan;
    for (int i = 0; i < (sides.count ? sides.count : 1); i++)
        for (int group = 0; group < plan->group_count; group++)
            if (sides.count ? strcmp(plan->groups[group].name.id, sides.items[i].id) == 0 &&
                                  can_reply(plan, group)
                            : plan->groups[group].is_side)
                add_seat(reading, seats, (Seat){variant, group});
}

static void read_seats(const Reading *reading, int variant_count) {
    Training *training = reading->training;
    const Variant *variants = reading->experiment->variants;
    Bots *bots = ARENA_NEW(reading->arena, Bots, variant_count);
    int most = 0;
    for (int i = 0; i < variant_count; i++) {
        bots[i] = bots_read(reading->experiment->game->bots, &variants[i].plan, variants[i].bots,
                            reading->arena, reading->errors);
        most += variants[i].plan.group_count;
    }
    Seat *seats = ARENA_NEW(reading->arena, Seat, most);
    training->bots = bots;
    training->seats = seats;
    Names sides = read_sides(reading);
    for (int i = 0; i < variant_count; i++) add_seats_of(reading, seats, i, sides);
    training->team_count = training->shared ? 1 : training->base_seat_count;
}

static void warn_of_unskilled_sides(const Reading *reading) {
    const Training *training = reading->training;
    const BotKit *kit = reading->experiment->game->bots;
    for (const Seat *seat = training->seats; seat < training->seats + training->base_seat_count;
         seat++) {
        int level = training->bots[0].choices[seat->group].level;
        if (level < kit->first_skilled_level)
            errors_warn(reading->errors, reading->place,
                        "%s plays at the level '%s', which no parameter changes; train keeps "
                        "levels as they are",
                        seat_side(training, seat), kit->parameters.presets.items[level].name.id);
    }
}

static void share_budget(const Reading *reading) {
    Training *training = reading->training;
    uint64_t turns = (uint64_t)training->rounds * (uint64_t)training->team_count;
    uint64_t confirmed = 1 + (uint64_t)training->base_seat_count;
    uint64_t least = FEWEST_GAMES_FOR_EACH_TURN * turns + 10 * confirmed;
    if (training->budget < least)
        errors_at(reading->errors, reading->place,
                  "the budget is too small: these replies need %" PRIu64 " games", least);
    uint64_t each = (uint64_t)((double)training->budget * SHARE_TO_CONFIRM) / confirmed;
    training->final_games = each < reading->experiment->games ? each : reading->experiment->games;
    training->turn_games = (training->budget - confirmed * training->final_games) / turns;
}

static bool read_flag(const Reading *reading, int key, const char *what) {
    bool flag = false;
    if (reading->found[key]) scalar_flag(reading->found[key], what, &flag, reading->errors);
    return flag;
}

static void read_numbers(const Reading *reading) {
    Training *training = reading->training;
    const Tree *const *found = reading->found;
    Errors *errors = reading->errors;
    int64_t budget = DEFAULT_BUDGET;
    if (found[BUDGET]) scalar_whole(found[BUDGET], "train.budget", 1, MAX_GAMES, &budget, errors);
    if (found[ROUNDS])
        scalar_int(found[ROUNDS], "train.rounds", 1, MOST_ROUNDS, &training->rounds, errors);
    training->budget = (uint64_t)budget;
    if (tree_is_null(found[REWARD]) ||
        !tree_expect(found[REWARD], TREE_MAP, "train.reward", errors))
        return;
    if (found[REWARD]->count > MOST_REWARDS)
        errors_at(errors, found[REWARD]->place, "too many rewards: the limit is %d", MOST_REWARDS);
    else
        training->reward_count += found[REWARD]->count;
}

bool training_read(Training *training, const Experiment *experiment, Arena *arena, Errors *errors) {
    int errors_before = errors->count;
    Place place = (experiment->train ? experiment->train : experiment->source)->place;
    Reading reading = {training, experiment, .place = place, .arena = arena, .errors = errors};
    *training = (Training){experiment, .reward_count = 1, .rounds = 1, .pace = CERTAIN};
    names_read_keys((Names)TABLE_OF(keys), experiment->train, "train", reading.found, errors);
    read_numbers(&reading);
    if (!tree_is_null(reading.found[PACE]))
        scalar_percent(reading.found[PACE], "train.pace", PERCENT, CERTAIN, &training->pace,
                       errors);
    training->shared = read_flag(&reading, SHARED, "train.shared");
    bool across = read_flag(&reading, VARIANTS, "train.variants");
    read_parameters(&reading, across);
    read_seats(&reading, across ? experiment->variant_count : 1);
    if (errors->count != errors_before) return false;
    if (!training->parameter_count)
        errors_at(errors, place, "there is nothing to train: no parameter of the bots may move");
    else if (!training->base_seat_count)
        errors_at(errors, place,
                  "there is nothing to train: no bot plays for a side in this set-up");
    else
        share_budget(&reading);
    warn_of_unskilled_sides(&reading);
    if (!across && experiment->variant_count > 1)
        errors_warn(
            errors, place,
            "train passes over `variants`, `sweep` and `study`, unless train.variants is yes");
    if (experiment->precision > 0) errors_warn(errors, place, "train passes over `precision`");
    return errors->count == errors_before;
}

/* Random set-ups for audits: levels, figures and bots, drawn so that things collide often. */
#include <string.h>

#include "games/fresa/audit/audit.h"
#include "input/options.h"

static int between(Rng *rng, int least, int most) {
    return least + rng_below(rng, most - least + 1);
}

/* Small values as often as large ones: short timers are what make two things share a tick. */
static int spread(Rng *rng, int least, int most) {
    int span = (most - least) >> rng_below(rng, 7);
    return between(rng, least, least + span);
}

static int32_t *field_of(FresaRules *rules, const Option *option) {
    return (int32_t *)((char *)rules + option->offset);
}

static int draw_value(Rng *rng, const Option *option) {
    if (option->type == OPTION_CHOICE) return rng_below(rng, option->choices.count);
    int usual = (int)option->fallback, roll = rng_below(rng, 8);
    if (roll < 4) return usual;
    if (roll < 6) return fresa_clamp(between(rng, usual / 2, 2 * usual), option->min, option->max);
    int value = spread(rng, option->min, option->type == OPTION_WHOLE ? 2 * usual : option->max);
    /* Whole pixels bring about exact ties and distances of zero. */
    return value >= FRESA_PX && option->type == OPTION_HUNDREDTHS && rng_below(rng, 2)
               ? value - value % FRESA_PX
               : value;
}

/* A loss and a clear share a tick only if the ball takes the last life in its last move
 * (F-RACE-11). So here a fast throw takes one of two lives, and the shield ends with the ball. */
static void stage_last_stand(Rng *rng, FresaRules *rules) {
    rules->peace = rules->cooldown = 0;
    rules->throw_chance = CERTAIN;
    rules->ball_speed = between(rng, 200 * FRESA_PX, 400 * FRESA_PX);
    rules->ball_life = between(rng, 50, 300);
    rules->shield = rules->ball_life - between(rng, 1, 2);
}

static Tree *draw_rules(Rng *rng, bool last_stand, Arena *arena) {
    FresaRules rules;
    for (int i = 0; i < FRESA_OPTION_COUNT; i++)
        *field_of(&rules, &fresa_options[i]) = draw_value(rng, &fresa_options[i]);
    rules.time_limit = between(rng, 1, 3000);
    if (last_stand) stage_last_stand(rng, &rules);
    while (fresa_pace(&rules, FRESA_MOST_THAWS) > FRESA_FASTEST_PACE) rules.anger /= 2;
    while (rules.shot_range > FRESA_MOST_SHOTS * rules.reload * rules.shot_speed) rules.reload++;
    const OptionTable table = {fresa_options, FRESA_OPTION_COUNT, sizeof rules};
    return options_write_changes(&table, &rules, arena);
}

static void draw_platforms(Rng *rng, char (*grid)[FRESA_COLUMNS + 1]) {
    for (int count = spread(rng, 0, 40) + rng_below(rng, 6); count > 0; count--) {
        int row = FRESA_ROWS - 1 - spread(rng, 0, FRESA_ROWS - 1),
            column = rng_below(rng, FRESA_COLUMNS);
        int length = between(rng, 1, FRESA_COLUMNS - column);
        if (rng_below(rng, 2)) row = rng_below(rng, FRESA_ROWS);
        memset(&grid[row][column], '=', (size_t)length);
    }
}

/* In some free cell that has a platform or the floor under it, if a few tries find one. */
static void draw_body(Rng *rng, char (*grid)[FRESA_COLUMNS + 1], char body) {
    for (int tries = 0; tries < 64; tries++) {
        int row = rng_below(rng, FRESA_ROWS), column = rng_below(rng, FRESA_COLUMNS);
        if (grid[row][column] != '.' || (row + 1 < FRESA_ROWS && grid[row + 1][column] != '='))
            continue;
        grid[row][column] = body;
        return;
    }
}

static Tree *draw_level(Rng *rng, Arena *arena) {
    const Entry *shipped;
    int shipped_count = fresa_entries(arena, &shipped);
    if (!rng_below(rng, 4)) return tree_text(arena, shipped[rng_below(rng, shipped_count)].name.id);
    FresaLevel level = {.name = "chaos"};
    for (int row = 0; row < FRESA_ROWS; row++) memset(level.grid[row], '.', FRESA_COLUMNS);
    draw_platforms(rng, level.grid);
    draw_body(rng, level.grid, 'P');
    for (int count = between(rng, 1, 6); count > 0; count--)
        draw_body(rng, level.grid, rng_below(rng, 4) ? 'F' : 'B');
    return fresa_write_level(&level, arena);
}

static Tree *draw_setup(Rng *rng, bool last_stand, Arena *arena) {
    Tree *setup = tree_map(arena);
    tree_put(arena, setup, "level", draw_level(rng, arena));
    if (last_stand) {
        tree_put(arena, setup, "fresas", tree_whole(arena, 1));
        tree_put(arena, setup, "lives", tree_whole(arena, 2));
        return setup;
    }
    if (rng_below(rng, 2))
        tree_put(arena, setup, "fresas", tree_whole(arena, between(rng, 1, FRESA_MOST)));
    tree_put(arena, setup, "lives",
             tree_whole(arena, rng_below(rng, 2) ? between(rng, 1, 3) : between(rng, 4, 30)));
    if (!rng_below(rng, 12)) tree_put(arena, setup, "player", tree_text(arena, "none"));
    return setup;
}

static Tree *draw_bots(Rng *rng, Arena *arena) {
    static const char *const levels[] = {"idle",     "random", "random", "novice",
                                         "standard", "expert", "perfect"};
    Tree *bots = tree_map(arena), *bot = tree_put(arena, bots, "default", tree_map(arena));
    tree_put(arena, bot, "level", tree_text(arena, levels[rng_below(rng, COUNT_OF(levels))]));
    if (rng_below(rng, 2))
        tree_put(arena, bot, "reaction", tree_whole(arena, spread(rng, 0, FRESA_SLOWEST_REACTION)));
    if (rng_below(rng, 2)) tree_put(arena, bot, "patience", tree_whole(arena, spread(rng, 0, 200)));
    return bots;
}

Tree *fresa_chaos(Rng *rng, Arena *arena) {
    Tree *experiment = tree_map(arena);
    bool last_stand = !rng_below(rng, 12);
    tree_put(arena, experiment, "setup", draw_setup(rng, last_stand, arena));
    tree_put(arena, experiment, "rules", draw_rules(rng, last_stand, arena));
    tree_put(arena, experiment, "bots", draw_bots(rng, arena));
    return experiment;
}

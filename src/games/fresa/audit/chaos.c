/* Random set-ups for audits: levels, figures and bots, drawn so that things collide often. */
#include "games/fresa/audit/audit.h"
#include "games/fresa/game.h"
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
    if (option->type == OPTION_FLAG) return rng_below(rng, 2);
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
    const OptionTable *table = &fresa_schema.options;
    FresaRules rules = {0};
    for (int i = 0; i < table->count; i++)
        *field_of(&rules, &table->items[i]) = draw_value(rng, &table->items[i]);
    rules.time_limit = between(rng, 1, 3000);
    if (last_stand) stage_last_stand(rng, &rules);
    while (fresa_pace(&rules, FRESA_MOST_THAWS) > FRESA_FASTEST_PACE) rules.anger /= 2;
    while (rules.shot_range > FRESA_MOST_SHOTS * rules.reload * rules.shot_speed) rules.reload++;
    return options_write_changes(table, &rules, arena);
}

/* Runs of one cell, across or down. The last row is kept from filling, so there is a floor. */
static void draw_runs(Rng *rng, FresaLevel *level, char cell, int count) {
    while (count--) {
        int row = rng_below(rng, 2) ? rng_below(rng, level->rows)
                                    : level->rows - 1 - spread(rng, 0, level->rows - 1);
        int column = rng_below(rng, level->columns);
        bool goes_down = cell == 'X' && rng_below(rng, 2);
        int length = spread(rng, 1, 2 * level->columns);
        for (; length-- && row < level->rows && column < level->columns;
             row += goes_down, column += !goes_down)
            level->grid[row][column] = cell;
    }
    level->grid[level->rows - 1][0] = '.';
}

/* In some free cell, if a few tries find one; seldom in the air. */
static void draw_body(Rng *rng, FresaLevel *level, char body) {
    bool may_fall = !rng_below(rng, 8);
    for (int tries = 0; tries < 64; tries++) {
        int row = rng_below(rng, level->rows), column = rng_below(rng, level->columns);
        bool stands = row + 1 == level->rows || strchr("=X", level->grid[row + 1][column]);
        if (level->grid[row][column] != '.' || !(stands || may_fall)) continue;
        level->grid[row][column] = body;
        return;
    }
}

static Tree *draw_level(Rng *rng, Arena *arena) {
    const Entry *shipped;
    int shipped_count = fresa_entries(arena, &shipped);
    if (!rng_below(rng, 4)) return tree_text(arena, shipped[rng_below(rng, shipped_count)].name.id);
    int most = rng_below(rng, 8) ? 25 : FRESA_MOST_CELLS;
    FresaLevel level = {.name = "chaos", .rows = between(rng, FRESA_FEWEST_CELLS, most)};
    level.columns = between(rng, FRESA_FEWEST_CELLS, most);
    for (int row = 0; row < level.rows; row++) memset(level.grid[row], '.', (size_t)level.columns);
    draw_runs(rng, &level, '=', between(rng, 0, level.rows));
    if (rng_below(rng, 4)) draw_runs(rng, &level, 'X', between(rng, 1, level.rows));
    draw_body(rng, &level, 'P');
    for (int count = between(rng, 1, 6); count > 0; count--)
        draw_body(rng, &level, rng_below(rng, 4) ? 'F' : 'B');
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

#include "tests/stats/toy.h"

enum { SEATS = 5, SOLDIER = 0, SPY = 1, DEAL = 0, LUCK = 1 };

static const Name outcomes[] = {
    {"red", "Red", "Rojo"}, {"blue", "Blue", "Azul"}, {"draw", "Draw", "Tablas"}};
static const Name roles[] = {{"soldier", "Soldier", "Soldado"}, {"spy", "Spy", "Espía"}};
static const Column columns[] = {{"outcome", TABLE_OF(outcomes)}, {"length", .min = 2, .max = 12}};
static const Column seat_columns[] = {{"role", TABLE_OF(roles)}, {"won", .max = 1}};
static const Metric metrics[] = {{{"length", "Length", "Duración"},
                                  COLUMN_LENGTH,
                                  PER_GAME,
                                  .bins = 13,
                                  .bin_width = 1,
                                  .unit = {"days", "días"}}};
static const Rule rules[] = {{"T-CROWD", {"Four soldiers lose"}}, {"T-NEVER", {"Cannot happen"}}};

const Layout toy_layout = {.outcomes = TABLE_OF(outcomes),
                           .roles = TABLE_OF(roles),
                           .possible_outcomes = 7,
                           .possible_roles = 3,
                           .teams = {outcomes, 2},
                           .seat_count = SEATS,
                           .columns = columns,
                           .seat_columns = seat_columns,
                           .column_count = COUNT_OF(columns),
                           .seat_column_count = COUNT_OF(seat_columns),
                           .metrics = metrics,
                           .metric_count = COUNT_OF(metrics),
                           .rules = TABLE_OF(rules)};

double toy_red_rate(Toy toy) {
    return 0.75 * toy.red_percent / 100;
}

/* Of the 1 + 2 + 3 + 4 soldiers that four games deal, the first six can win. */
double toy_soldier_rate(Toy toy) {
    return 0.6 * toy.red_percent / 100;
}

static void play(Toy toy, const RngKey *key, Record *record) {
    Rng deal = rng_for(key, DEAL, 0, 0), luck = rng_for(key, LUCK, toy.stream, 0);
    int soldiers = 1 + rng_below(&deal, 4);
    bool red_wins = rng_below(&luck, 100) < toy.red_percent && soldiers < 4;
    record->cells[COLUMN_OUTCOME] = red_wins ? TOY_RED : TOY_BLUE;
    record->cells[COLUMN_LENGTH] = 2 + rng_below(&luck, 6);
    record->cells[COLUMN_LENGTH] += rng_below(&deal, 6);
    for (int seat = 0; seat < SEATS; seat++) {
        record->cells[layout_seat_cells(&toy_layout, SEAT_ROLE) + seat] =
            seat < soldiers ? SOLDIER : SPY;
        record->cells[layout_seat_cells(&toy_layout, SEAT_WON) + seat] =
            (seat < soldiers) == red_wins;
    }
    record->fired = (RuleBits){{soldiers == 4}};
}

Totals **toy_play(const Toy *toys, int count, uint64_t seed, int games) {
    Totals **totals = memory_zeroed((size_t)count, sizeof *totals);
    RngKey seeded = rng_seed_key(seed);
    for (int i = 0; i < count; i++) totals[i] = totals_new(&toy_layout);
    for (int game = 0; game < games; game++) {
        RngKey key = rng_fold(&seeded, (uint64_t)game);
        Record base, record;
        for (int i = 0; i < count; i++) {
            play(toys[i], &key, i ? &record : &base);
            totals_add_record(totals[i], (uint64_t)game, i ? &record : &base);
            if (i) totals_pair_records(totals[i], &record, &toy_layout, base.cells, 1);
        }
    }
    return totals;
}

static int no_entries(Arena *arena, const Entry **entries) {
    (void)arena, (void)entries;
    return 0;
}

Results toy_results(Experiment *experiment, const Toy *toys, int count, uint64_t seed, int games) {
    static const Preset plain[] = {{{"plain"}, "{}"}};
    static const GameSchema schema = {.name = {"toy", "Toy", "Juguete"},
                                      .options = {.presets = TABLE_OF(plain)},
                                      .entries = no_entries};
    static const BotKit bots = {.parameters = {.presets = TABLE_OF(plain)}};
    static const GameHints hints = {0};
    static const GameView view = {.hints = &hints};
    static const Game game = {.schema = &schema, .view = &view, .bots = &bots};
    Variant *variants = ARENA_NEW(test_arena(), Variant, count);
    for (int i = 0; i < count; i++)
        variants[i] =
            (Variant){arena_format(test_arena(), "v%d", i), i ? ORIGIN_STUDY : ORIGIN_BASE,
                      .setup = test_tree("{}"), .rules = test_tree("{}"),
                      .bots = test_tree("{default: {level: plain}}")};
    experiment->game = &game;
    experiment->seed = seed;
    experiment->games = (uint64_t)games;
    experiment->variants = variants;
    experiment->variant_count = count;
    return (Results){
        .experiment = experiment, .totals = toy_play(toys, count, seed, games), .engine = "toy"};
}

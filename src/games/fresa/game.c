/* Every table by which the tool knows Fresa: its options, presets, rule ids and benchmarks,
 * and the functions that play, check and show it. */
#include "games/fresa/game.h"

#include "games/fresa/audit/audit.h"
#include "games/fresa/cases/case.h"
#include "games/fresa/play/play.h"
#include "games/fresa/rules/rule_ids.h"
#include "games/fresa/setup/plan.h"
#include "games/fresa/show/show.h"

static const Preset presets[] = {
    {{"document", "Document", "Documento"},
     "{}",
     {"The design document, with Hammerfest's figures where it gives none",
      "El documento de diseño, con las cifras de Hammerfest donde no da ninguna"}},
};

/* The design document gives no figures. These read its words another way. */
static const Preset readings[] = {
    {{"no_peace", "No peace", "Sin tregua"},
     "{peace: 0}",
     {"Throws may start at once: the document tells of no opening pause",
      "Se puede lanzar desde el inicio: el documento no menciona ninguna tregua"}},
    {{"throws_at_once", "Throws at once", "Lanza en cuanto puede"},
     "{throw_chance: 100%}",
     {"A holder throws as soon as it may: the document tells of no dice",
      "La poseedora lanza en cuanto puede: el documento no menciona el azar"}},
    {{"short_cooldown", "Short cooldown", "Cooldown corto"},
     "{cooldown: 16}",
     {"The document's small cooldown is half a second",
      "El pequeño cooldown del documento es de medio segundo"}},
    {{"short_wait", "Short wait", "Espera corta"},
     "{wait: 16}",
     {"The receiver's small wait is half a second, and may end before the ball comes",
      "La pequeña espera de la receptora es de medio segundo y puede acabar antes del pase"}},
    {{"no_anger", "No anger", "Sin enfado"},
     "{anger: 0%}",
     {"A thawed Fresa walks as it did before", "Una Fresa descongelada camina igual que antes"}},
};

static const Benchmark benchmarks[] = {
    {"classic-standard", "{game: fresa, games: 40000, log: totals, bots: standard}", "tick"},
    {"classic-expert", "{game: fresa, games: 40000, log: totals, bots: expert}", "tick"},
    {"drill", "{game: fresa, games: 12000, log: totals, setup: {player: none}}", "tick"},
};

const Rule fresa_rules[FRESA_RULE_COUNT] = {
#define RULE(name, id, en, es) {id, {en, es}, RULE_OF_PLAY},
#define SMELL(name, id, en, es) {id, {en, es}, RULE_SMELL},
#include "games/fresa/rules.def"
};

const GameSchema fresa_schema = {
    .name = {"fresa", "Fresa", "Fresa", "tagada"},
    .summary = {"A platform room of enemies that share one ball, against a scripted player",
                "Una sala de plataformas con enemigas que comparten una pelota, contra un jugador "
                "automático"},
    .options = {fresa_options, FRESA_OPTION_COUNT, sizeof(FresaRules), TABLE_OF(presets)},
    .readings = TABLE_OF(readings),
    .rules = TABLE_OF(fresa_rules),
    .starter_setup =
        "setup:\n"
        "  level: classic   # classic, corridor, tower, crossfire, or a file that you have drawn\n"
        "  fresas: 4        # dealt to the platforms; leave it out to keep those that a level "
        "draws\n"
        "  lives: 3\n"
        "  # player: none   # a passing drill\n"
        "targets:\n"
        "  clear: [60%, 80%]\n"
        "  timeout: {max: 1%}\n",
    .entries = fresa_entries,
    .benchmarks = benchmarks,
    .benchmark_count = COUNT_OF(benchmarks),
};

const GamePlay fresa_play = {fresa_prepare, fresa_seat_bots, fresa_play_game};

const GameCases fresa_cases = {TABLE_OF(fresa_case_keys), fresa_open_case, fresa_step_case,
                               fresa_case_state, fresa_canonical};

const GameAudit fresa_audit = {
    .invariants = TABLE_OF(fresa_invariants),
    .check = fresa_check_step,
    .chaos = fresa_chaos,
    .capture = fresa_capture,
    .cuts = {.kept = "ticks|at|velocity|chance", .plain = {"level.grid", .filler = '.'}},
};

const GameSearch fresa_search = {.substitutes = fresa_substitutes};

const GameView fresa_view = {
    .events = fresa_events,
    .event_count = COUNT_OF(fresa_events),
    .spell = fresa_spell,
    .draw = fresa_draw_frame,
    .table_headings = fresa_table_headings,
    .table_column_count = COUNT_OF(fresa_table_headings),
    .steps_per_second = FRESA_TICKS_PER_SECOND,
};

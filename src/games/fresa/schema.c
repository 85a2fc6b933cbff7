/* What holds for every Fresa set-up. */
#include "games/fresa/plan.h"
#include "games/fresa/rule_ids.h"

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

const GameSchema fresa_schema = {
    .name = {"fresa", "Fresa", "Fresa", "tagada"},
    .summary = {"A platform room of enemies that share one ball, against a scripted player",
                "Una sala de plataformas con enemigas que comparten una pelota, contra un jugador "
                "automático"},
    .options = {fresa_options, FRESA_OPTION_COUNT, sizeof(FresaRules), TABLE_OF(presets)},
    .readings = TABLE_OF(readings),
    .rules = TABLE_OF(fresa_rule_table),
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
    .entries = fresa_level_entries,
    .benchmarks = benchmarks,
    .benchmark_count = COUNT_OF(benchmarks),
};

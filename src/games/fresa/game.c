/* Every table by which the tool knows Fresa: its options, presets, rule ids and benchmarks,
 * and the functions that play, check and show it. */
#include "games/fresa/game.h"

#include "games/fresa/audit/audit.h"
#include "games/fresa/cases/case.h"
#include "games/fresa/play/play.h"
#include "games/fresa/rules/rule_ids.h"
#include "games/fresa/setup/plan.h"
#include "games/fresa/show/show.h"

static const Name lone_rules[] = {{"strict", "strict", "estricta"}, {"loose", "loose", "laxa"}};

static const Name pass_choices[] = {
    {"random", "random", "al azar", "aleatorio"},
    {"nearest", "nearest", "más cercana"},
    {"farthest", "farthest", "más lejana", "furthest"},
    {"across_player", "across the player", "a través del jugador"},
};

#define NUMBER(field, kind, usual, least, most, en, es)                                            \
    {                                                                                              \
#field, kind, offsetof(FresaRules, field), usual, least, most, .help = { en, es }          \
    }
#define TICKS(field, usual, least, en, es)                                                         \
    NUMBER(field, OPTION_WHOLE, usual, least, FRESA_MOST_TICKS, en, es)
#define PIXELS(field, usual, least, most, en, es)                                                  \
    NUMBER(field, OPTION_HUNDREDTHS, usual, least, most, en, es)

/* The player's step is at most a cell, so that it cannot step over a block. */
static const Option options[] = {
    PIXELS(walk, 200, 1, FRESA_FASTEST_PACE, "A Fresa's walking speed, in px a tick",
           "Velocidad de una Fresa al caminar, en px por tick"),
    NUMBER(anger, OPTION_PERCENT, 70 * PERCENT, 0, 500 * PERCENT,
           "Share of `walk` that each thaw adds, three times at most",
           "Parte de `walk` que suma cada descongelación, hasta tres veces"),
    TICKS(peace, 96, 0, "Ticks from the start before any throw",
          "Ticks desde el inicio sin ningún lanzamiento"),
    TICKS(cooldown, 48, 0, "Ticks from getting the ball until it may be thrown",
          "Ticks desde que se recibe la pelota hasta que se puede lanzar"),
    NUMBER(throw_chance, OPTION_PERCENT, 4 * PERCENT, 0, CERTAIN,
           "Chance each tick that a ready holder tries to throw",
           "Probabilidad por tick de que la poseedora lista intente lanzar"),
    {"pass_to", OPTION_CHOICE, offsetof(FresaRules, pass_to), FRESA_PASS_RANDOM,
     .choices = TABLE_OF(pass_choices),
     .help = {"Which ready Fresa gets the pass", "Qué Fresa lista recibe el pase"}},
    {"lone_rule", OPTION_CHOICE, offsetof(FresaRules, lone_rule), FRESA_LONE_STRICT,
     .choices = TABLE_OF(lone_rules),
     .help =
         {"Aim at the player only when alone (strict), or whenever no partner is ready (loose)",
          "Apuntar al jugador solo si queda una (strict) o si ninguna otra está lista (loose)"}},
    TICKS(windup, 8, 1, "Ticks that a Fresa stands before it releases",
          "Ticks que una Fresa se detiene antes de lanzar"),
    TICKS(recover, 10, 1, "Ticks that it stands after the release",
          "Ticks que sigue quieta tras lanzar"),
    TICKS(wait, 79, 1, "Ticks that a receiver waits for the ball",
          "Ticks que la receptora espera la pelota"),
    PIXELS(ball_speed, 850, 100, 40000, "The ball's speed, in px a tick",
           "Velocidad de la pelota, en px por tick"),
    TICKS(ball_life, 74, 1, "Moves after which an uncaught ball vanishes",
          "Movimientos tras los que desaparece una pelota no atrapada"),
    NUMBER(blocks_bounce, OPTION_FLAG, 0, 0, 1,
           "The ball bounces off blocks, instead of flying through them",
           "La pelota rebota en los bloques en vez de atravesarlos"),
    PIXELS(player_speed, 430, 10, 2000, "The player's walking speed, in px a tick",
           "Velocidad del jugador al caminar, en px por tick"),
    PIXELS(jump, 1300, 0, 4000, "Upward speed at the start of a jump, in px a tick",
           "Velocidad inicial del salto, en px por tick"),
    PIXELS(gravity, 100, 10, 1000, "Falling speed gained each tick, in px a tick",
           "Velocidad de caída que se gana en cada tick, en px por tick"),
    PIXELS(fall_max, 1200, 100, 4000, "The fastest fall, in px a tick",
           "Velocidad máxima de caída, en px por tick"),
    TICKS(shield, 160, 1, "Ticks of immunity after losing a life",
          "Ticks de inmunidad tras perder una vida"),
    TICKS(reload, 24, 1, "Ticks between the player's shots", "Ticks entre disparos del jugador"),
    PIXELS(shot_speed, 1000, 100, 40000, "A shot's speed, in px a tick",
           "Velocidad de un disparo, en px por tick"),
    PIXELS(shot_range, 12000, 100, 40000, "How far a shot flies, in px",
           "Alcance de un disparo, en px"),
    TICKS(freeze, 160, 1, "Ticks that a Fresa stays frozen", "Ticks que una Fresa sigue congelada"),
    PIXELS(kick_speed, 800, 200, 10000, "A kicked Fresa's first speed, in px a tick",
           "Velocidad inicial de una Fresa pateada, en px por tick"),
    TICKS(stun, 120, 1, "Ticks that a Fresa stays stunned", "Ticks que una Fresa sigue aturdida"),
    TICKS(time_limit, 3840, 1, "Ticks until a timeout; 32 make a second",
          "Ticks hasta agotar el tiempo; 32 son un segundo"),
};

static const Preset presets[] = {
    {{"document", "Document", "Documento"},
     "{}",
     {"The Fresa's design document, with Hammerfest's figures where it gives none",
      "El documento de diseño de la Fresa, con las cifras de Hammerfest donde no da ninguna"}},
};

/* The design document gives no figures. These read its words another way. */
static const Preset readings[] = {
    {{"no_peace", "No peace", "Sin tregua"},
     "{peace: 0}",
     {"Throws may start at once: the Fresa's design document tells of no opening pause",
      "Se puede lanzar desde el inicio: el documento de diseño de la Fresa no menciona ninguna "
      "tregua"}},
    {{"throws_at_once", "Throws at once", "Lanza en cuanto puede"},
     "{throw_chance: 100%}",
     {"A holder throws as soon as it may: the Fresa's design document tells of no dice",
      "La poseedora lanza en cuanto puede: el documento de diseño de la Fresa no menciona el "
      "azar"}},
    {{"short_cooldown", "Short cooldown", "Cooldown corto"},
     "{cooldown: 16}",
     {"The small cooldown of the Fresa's design document is half a second",
      "El pequeño cooldown del documento de diseño de la Fresa es de medio segundo"}},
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
    .options = {options, COUNT_OF(options), sizeof(FresaRules), TABLE_OF(presets)},
    .readings = TABLE_OF(readings),
    .rules = TABLE_OF(fresa_rules),
    .starter_setup =
        "setup:\n"
        "  level: classic   # or another that `describe fresa` lists, a text grid or a Tiled map\n"
        "  fresas: 4        # dealt to the platforms; leave it out to keep those that a level "
        "draws\n"
        "  lives: 3\n"
        "  # player: none   # a passing drill\n"
        "targets:\n"
        "  metrics.no_hit: [70%, 90%]   # games in which no life is lost\n"
        "  clear: {min: 95%}\n"
        "  timeout: {max: 1%}\n",
    .entries = fresa_entries,
    .benchmarks = benchmarks,
    .benchmark_count = COUNT_OF(benchmarks),
};

const GamePlay fresa_play = {fresa_prepare, fresa_seat_bots, fresa_play_game};

const GameCases fresa_cases = {TABLE_OF(fresa_case_keys), fresa_open_case, fresa_step_case,
                               fresa_case_state,          fresa_canonical, fresa_hand_over};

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
    .hints = &fresa_hints,
    .draw = fresa_draw_frame,
    .table_headings = fresa_table_headings,
    .table_column_count = COUNT_OF(fresa_table_headings),
    .steps_per_second = FRESA_TICKS_PER_SECOND,
    .key = fresa_key,
    .key_count = COUNT_OF(fresa_key),
};

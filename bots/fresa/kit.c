/* The levels of skill and their parameters. */
#include "bots/fresa/script.h"

enum { IDLE, RANDOM, NOVICE, STANDARD };

static const Option parameters[] = {
    {"reaction", OPTION_WHOLE, offsetof(FresaSkill, reaction), 9, 0, FRESA_SLOWEST_REACTION,
     .help = {"Ticks by which it sees everything but itself late",
              "Ticks de retraso con que ve todo salvo a sí mismo"},
     .step = 3},
    {"aim_error", OPTION_HUNDREDTHS, offsetof(FresaSkill, aim_error), 24 * FRESA_PX, 0,
     200 * FRESA_PX,
     .help = {"The most that a shot is off, up or down, in px",
              "Desvío máximo de un disparo, hacia arriba o abajo, en px"},
     .step = 6 * FRESA_PX},
    {"dodge", OPTION_PERCENT, offsetof(FresaSkill, dodge), 70 * PERCENT, 0, CERTAIN,
     .help = {"Its attention: the chance that it answers a sudden threat",
              "Su atención: la probabilidad de que responda a una amenaza repentina"},
     .step = 10 * PERCENT},
    {"patience", OPTION_WHOLE, offsetof(FresaSkill, patience), 0, 0, FRESA_MOST_TICKS,
     .help = {"Ticks that it will wait for a landing that stays safe for twice as long",
              "Ticks que espera a un sitio donde caer que siga a salvo el doble de tiempo"},
     .step = 24},
    {"margin", OPTION_HUNDREDTHS, offsetof(FresaSkill, margin), 8 * FRESA_PX, 0, 60 * FRESA_PX,
     .help = {"The room that it likes to keep from a Fresa, in px",
              "Distancia que prefiere guardar con una Fresa, en px"},
     .step = 4 * FRESA_PX},
    {"nerve", OPTION_WHOLE, offsetof(FresaSkill, nerve), 160, 0, FRESA_MOST_TICKS,
     .help =
         {"Ticks without progress after which it takes a leap that is safe only if its shot hits",
          "Ticks sin avanzar tras los que da un salto que solo es seguro si acierta el disparo"},
     .step = 48},
};

static const Preset levels[] = {
    [IDLE] = {{"idle", "Idle", "Quieto"}, "{}", {"Does nothing", "No hace nada"}},
    [RANDOM] = {{"random", "Random", "Aleatorio", "al azar"},
                "{}",
                {"Makes any legal move", "Hace cualquier movimiento permitido"}},
    [NOVICE] = {{"novice", "Novice", "Novato", "principiante"},
                "{reaction: 14, aim_error: 40, dodge: 40%}",
                {"Sees late, misses most shots and seldom dodges",
                 "Ve tarde, falla casi todos los disparos y esquiva poco"}},
    [STANDARD] = {{"standard", "Standard", "Estándar"},
                  "{reaction: 9, aim_error: 24, dodge: 70%}",
                  {"Hits more often than not, and dodges most threats",
                   "Acierta más de lo que falla y esquiva la mayoría de las amenazas"}},
    {{"expert", "Expert", "Experto"},
     "{reaction: 6, aim_error: 16, dodge: 90%}",
     {"Quick and accurate", "Rápido y certero"}},
    {{"perfect", "Perfect", "Perfecto"},
     "{reaction: 0, aim_error: 0, dodge: 100%}",
     {"The same script with no delay and no error", "El mismo guion, sin retraso ni error"}},
};

static int reaction(const BotChoice *bot) {
    return ((const FresaSkill *)bot->parameters)->reaction;
}

/* Each tick: any way to walk, any of jumping, dropping or neither, and any way to shoot. */
static void move_at_random(FresaInput *input, int step, Rng *rng) {
    int roll = rng_below(rng, 27);
    input->walk = (roll % 3 - 1) * step;
    input->shoot = roll / 3 % 3 - 1;
    input->jump = roll / 9 == 1;
    input->drop = roll / 9 == 2;
}

__attribute__((flatten, noinline)) static void
play_unskilled(bool idle, Rng *rng, FresaMatch *match, const FresaView *view) {
    do {
        if (!idle) move_at_random(view->input, view->rules->player_speed, rng);
    } while (fresa_act(match));
}

static void play(const BotChoice *bot, Rng *rng, FresaMatch *match, const FresaView *view) {
    if (bot->level >= NOVICE)
        fresa_play_script(bot->parameters, rng, match, view);
    else
        play_unskilled(bot->level == IDLE, rng, match, view);
}

static const FresaPolicy policy = {reaction, play};

const BotKit fresa_bots = {
    .parameters = {parameters, COUNT_OF(parameters), sizeof(FresaSkill), TABLE_OF(levels)},
    .default_level = STANDARD,
    .first_skilled_level = NOVICE,
    .policy = &policy,
};

/* The levels of skill and their parameters. */
#include "bots/fresa/script.h"

enum { IDLE, RANDOM, NOVICE, STANDARD };

static const Option parameters[] = {
    {"reaction", OPTION_WHOLE, offsetof(FresaSkill, reaction), 9, 0, FRESA_SLOWEST_REACTION,
     .help = {"Ticks by which it sees everything but itself late",
              "Ticks de retraso con que ve todo salvo a sí mismo"}},
    {"aim_error", OPTION_HUNDREDTHS, offsetof(FresaSkill, aim_error), 24 * FRESA_PX, 0,
     200 * FRESA_PX,
     .help = {"The most that a shot is off, up or down, in px",
              "Desvío máximo de un disparo, hacia arriba o abajo, en px"}},
    {"dodge", OPTION_PERCENT, offsetof(FresaSkill, dodge), 70 * PERCENT, 0, CERTAIN,
     .help = {"Chance that it answers an alarm", "Probabilidad de que responda a una alarma"}},
    {"patience", OPTION_WHOLE, offsetof(FresaSkill, patience), 0, 0, FRESA_MOST_TICKS,
     .help = {"Ticks that it will wait for a Fresa to leave the spot where it means to land",
              "Ticks que espera a que una Fresa deje libre el sitio donde quiere caer"}},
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
static void move_at_random(FresaInput *input, Rng *rng) {
    int roll = rng_below(rng, 27);
    input->walk = roll % 3 - 1;
    input->shoot = roll / 3 % 3 - 1;
    input->jump = roll / 9 == 1;
    input->drop = roll / 9 == 2;
}

__attribute__((flatten, noinline)) static void play_unskilled(bool idle, Rng rng, FresaGame *game) {
    FresaInput input = {0};
    do {
        if (!idle) move_at_random(&input, &rng);
    } while (fresa_act(game, &input));
}

static void play(const BotChoice *bot, Rng rng, FresaGame *game) {
    if (bot->level >= NOVICE)
        fresa_play_script(bot->parameters, rng, game);
    else
        play_unskilled(bot->level == IDLE, rng, game);
}

static const FresaPolicy policy = {reaction, play};

const BotKit fresa_bots = {
    .parameters = {parameters, COUNT_OF(parameters), sizeof(FresaSkill), TABLE_OF(levels)},
    .default_level = STANDARD,
    .first_skilled_level = NOVICE,
    .policy = &policy,
};

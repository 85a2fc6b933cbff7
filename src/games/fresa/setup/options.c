#include "games/fresa/setup/options.h"

#include "core/rng.h"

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

/* The player's step is at most a cell, so that it can stop over the narrowest platform. */
const Option fresa_options[FRESA_OPTION_COUNT] = {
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

int fresa_pace(const FresaRules *rules, int thaws) {
    return rules->walk + (int)((int64_t)rules->walk * rules->anger * thaws / CERTAIN);
}

bool fresa_check_options(const FresaRules *rules, Place place, Errors *errors) {
    int before = errors->count;
    int fastest = fresa_pace(rules, FRESA_MOST_THAWS);
    if (fastest > FRESA_FASTEST_PACE)
        errors_at(errors, place,
                  "after three thaws a Fresa would walk %d.%02d px a tick, and the limit is %d: "
                  "lower rules.walk or rules.anger",
                  fastest / 100, fastest % 100, FRESA_FASTEST_PACE / 100);
    int flight = (rules->shot_range + rules->shot_speed - 1) / rules->shot_speed;
    int shots = (flight + rules->reload - 1) / rules->reload;
    if (shots > FRESA_MOST_SHOTS)
        errors_at(errors, place,
                  "%d shots could fly at once, and the limit is %d: raise rules.reload or "
                  "rules.shot_speed, or lower rules.shot_range",
                  shots, FRESA_MOST_SHOTS);
    return errors->count == before;
}

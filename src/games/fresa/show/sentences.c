/* Each kind of event: its name and fields in JSON, and its sentence in both languages. */
#include "games/fresa/show/show.h"

#define NUMBER(name)                                                                               \
    { name, FIELD_NUMBER }
#define WHO(name)                                                                                  \
    { name, FRESA_FIELD_WHO }
#define FRESA WHO("fresa")
#define STATE                                                                                      \
    { "state", FRESA_FIELD_MODE }
#define WAY                                                                                        \
    { "way", FRESA_FIELD_WAY }
#define SPEED                                                                                      \
    { "speed", FRESA_FIELD_SPEED }
#define AT NUMBER("x"), NUMBER("y")
#define TOLD(style, name, en, es, ...)                                                             \
    { name, {"Tick {tick}: " en, "Tick {tick}: " es}, {NUMBER("tick"), __VA_ARGS__}, style }
#define PLAIN(...) TOLD(EVENT_PLAIN, __VA_ARGS__)
#define REASON(...) TOLD(EVENT_REASON, __VA_ARGS__)

const EventKind fresa_events[FRESA_EVENT_COUNT] = {
    [FRESA_EVENT_SPAWN] =
        PLAIN("spawn", "{fresa} appears at {x}, {y}.", "{fresa} aparece en {x}, {y}.", FRESA, AT),
    [FRESA_EVENT_TAKE_BALL] =
        PLAIN("take_ball", "{fresa} takes the ball.", "{fresa} toma la pelota.", FRESA),
    [FRESA_EVENT_GIVE_BALL] =
        PLAIN("give_ball", "nobody has the ball, so it goes to {fresa}, who is {state}.",
              "nadie tiene la pelota y se reasigna a {fresa}, que está {state}.", FRESA, STATE),
    [FRESA_EVENT_WINDUP] =
        PLAIN("windup", "{fresa} stops and takes aim at {target}.",
              "{fresa} se detiene y prepara un lanzamiento hacia {target}.", FRESA, WHO("target")),
    [FRESA_EVENT_NO_TARGET] = PLAIN("no_target", "{fresa} would throw, but has no target.",
                                    "{fresa} quiere lanzar, pero no tiene objetivo.", FRESA),
    [FRESA_EVENT_TARGET_LOST] = PLAIN(
        "target_lost", "{fresa} keeps the ball, because {target} is {state}.",
        "{fresa} conserva la pelota porque {target} está {state}.", FRESA, WHO("target"), STATE),
    [FRESA_EVENT_RELEASE] =
        PLAIN("release", "{fresa} throws the ball toward {target}, {distance} px away.",
              "{fresa} lanza la pelota hacia {target}, a {distance} px.", FRESA, WHO("target"),
              NUMBER("distance")),
    [FRESA_EVENT_BOUNCE] =
        PLAIN("bounce", "the ball bounces at {x}, {y}.", "la pelota rebota en {x}, {y}.", AT),
    [FRESA_EVENT_PASS_THROUGH] =
        PLAIN("pass_through", "the ball passes through {fresa}, who is {state}.",
              "la pelota atraviesa a {fresa}, que está {state}.", FRESA, STATE),
    [FRESA_EVENT_CATCH] =
        PLAIN("catch", "{fresa} catches the ball.", "{fresa} atrapa la pelota.", FRESA),
    [FRESA_EVENT_EXPIRE] = PLAIN("expire", "the ball vanishes.", "la pelota desaparece.", {0}),
    [FRESA_EVENT_GIVE_UP] = PLAIN("give_up", "{fresa} stops waiting and walks on.",
                                  "{fresa} deja de esperar y sigue caminando.", FRESA),
    [FRESA_EVENT_SHOT] =
        PLAIN("shot", "the player shoots to the {way}, {error} px off level.",
              "el jugador dispara a la {way}, con {error} px de desvío.", WAY, NUMBER("error")),
    [FRESA_EVENT_MISS] = PLAIN("miss", "the shot misses.", "el disparo falla.", {0}),
    [FRESA_EVENT_SHOT_BLOCKED] =
        PLAIN("shot_blocked", "the shot ends at a block.", "el disparo acaba en un bloque.", {0}),
    [FRESA_EVENT_FREEZE] = PLAIN("freeze", "{fresa} is frozen while {state}.",
                                 "{fresa} queda congelada cuando estaba {state}.", FRESA, STATE),
    [FRESA_EVENT_THAW] =
        PLAIN("thaw", "{fresa} thaws, and walks at {speed} px a tick.",
              "{fresa} se descongela y camina a {speed} px por tick.", FRESA, SPEED),
    [FRESA_EVENT_STUN] = PLAIN("stun", "{fresa} is stunned while {state}.",
                               "{fresa} queda aturdida cuando estaba {state}.", FRESA, STATE),
    [FRESA_EVENT_RECOVER] = PLAIN("recover", "{fresa} comes round and walks on.",
                                  "{fresa} se recupera y sigue caminando.", FRESA),
    [FRESA_EVENT_KICK] = PLAIN("kick", "the player kicks {fresa} to the {way}.",
                               "el jugador patea a {fresa} hacia la {way}.", FRESA, WAY),
    [FRESA_EVENT_STRIKE] =
        PLAIN("strike", "{fresa} slides into {target} at {speed} px a tick.",
              "{fresa} choca con {target} a {speed} px por tick.", FRESA, WHO("target"), SPEED),
    [FRESA_EVENT_DEATH] = PLAIN("death", "{fresa} dies. Fresas left: {left}.",
                                "{fresa} muere. Fresas restantes: {left}.", FRESA, NUMBER("left")),
    [FRESA_EVENT_LAND] =
        PLAIN("land", "the player lands at {x}, {y}.", "el jugador aterriza en {x}, {y}.", AT),
    [FRESA_EVENT_LIFE_LOST] =
        PLAIN("life_lost", "{cause} costs the player a life at {x}, {y}. Lives left: {lives}.",
              "{cause} le cuesta una vida al jugador en {x}, {y}. Vidas restantes: {lives}.",
              {"cause", FRESA_FIELD_CAUSE}, AT, NUMBER("lives")),
    [FRESA_EVENT_AVOIDABLE] =
        PLAIN("avoidable_hit", "played again, there was time to get out of that hit.",
              "al repetirlo, había tiempo de evitar ese golpe.", {0}),
    [FRESA_EVENT_TOO_FAST] =
        PLAIN("too_fast_hit", "played again, only a quicker player gets out of that hit.",
              "al repetirlo, solo un jugador más rápido evita ese golpe.", {0}),
    [FRESA_EVENT_UNAVOIDABLE] =
        PLAIN("unavoidable_hit", "played again, nobody gets out of that hit, however quick.",
              "al repetirlo, nadie evita ese golpe, por rápido que sea.", {0}),
    [FRESA_EVENT_STALL] = PLAIN("stall", "the ball has been stuck with {fresa} for five seconds.",
                                "la pelota lleva cinco segundos atascada con {fresa}.", FRESA),
    [FRESA_EVENT_END] = PLAIN("end", "the game ends. {outcome}.", "fin de la partida. {outcome}.",
                              {"outcome", FRESA_FIELD_OUTCOME}),
    [FRESA_EVENT_MISSED_DODGE] =
        REASON("missed_dodge", "the player sees {threat} coming, and fails to dodge.",
               "el jugador ve venir a {threat}, pero no acierta a esquivar.", WHO("threat")),
    [FRESA_EVENT_WHY_JUMP] = REASON("jump_clear", "the player jumps, to clear {threat}.",
                                    "el jugador salta para esquivar a {threat}.", WHO("threat")),
    [FRESA_EVENT_WHY_RUN] = REASON("run_clear", "the player runs out of the way of {threat}.",
                                   "el jugador se aparta del camino de {threat}.", WHO("threat")),
    [FRESA_EVENT_WHY_KICK] =
        REASON("go_to_kick", "the player sees {fresa} frozen, and goes to kick it.",
               "el jugador ve a {fresa} congelada y va a patearla.", FRESA),
    [FRESA_EVENT_WHY_SHOOT] =
        REASON("stand_to_shoot", "the player has {fresa} in range, and stands to shoot.",
               "el jugador tiene a {fresa} a tiro y se detiene a disparar.", FRESA),
    [FRESA_EVENT_WHY_CHASE] =
        REASON("chase", "the player heads for {fresa}.", "el jugador va hacia {fresa}.", FRESA),
    [FRESA_EVENT_WHY_WAIT] =
        REASON("wait_to_land", "the player sees no safe way to {fresa} yet, and waits.",
               "el jugador aún no ve cómo llegar a salvo hasta {fresa}, y espera.", FRESA),
    [FRESA_EVENT_WHY_NO_ROUTE] = REASON("no_route", "the player finds no way to any Fresa.",
                                        "el jugador no encuentra camino hacia ninguna Fresa.", {0}),
    [FRESA_EVENT_WHY_AIR_SHOT] =
        REASON("leap_to_shoot", "the player leaps, to shoot {fresa} from the air.",
               "el jugador salta para disparar a {fresa} desde el aire.", FRESA),
    [FRESA_EVENT_WHY_LINE_UP] =
        REASON("line_up", "the player hops over {fresa}, to kick it towards the others.",
               "el jugador salta sobre {fresa} para patearla hacia las demás.", FRESA),
    [FRESA_EVENT_WHY_RISK] = REASON(
        "take_risk", "the player has long found no safe way to {fresa}, and takes a risk.",
        "el jugador lleva rato sin ver cómo llegar a salvo hasta {fresa}, y se arriesga.", FRESA),
};

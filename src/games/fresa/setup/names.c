/* The names that cases, events and reports share. */
#include "games/fresa/setup/names.h"

const Name fresa_mode_names[FRESA_MODE_COUNT] = {
    {"walk", "walking", "caminando", "camina"},
    {"windup", "winding up", "preparando"},
    {"throw", "throwing", "lanzando"},
    {"wait", "waiting", "esperando"},
    {"stunned", "stunned", "aturdida", "aturdido"},
    {"frozen", "frozen", "congelada", "congelado"},
    {"sliding", "sliding", "deslizándose"},
    {"dead", "dead", "muerta", "muerto"},
};

const Name fresa_way_names[2] = {{"left", "left", "izquierda"}, {"right", "right", "derecha"}};

const Name fresa_outcome_names[FRESA_OUTCOME_COUNT] = {
    {"clear", "Clear", "Nivel superado", "superado|victoria"},
    {"loss", "Loss", "Derrota"},
    {"timeout", "Timeout", "Tiempo agotado"},
};

const Name fresa_cause_names[FRESA_CAUSE_COUNT] = {
    {"body", "a Fresa's body", "el cuerpo de una Fresa"},
    {"pass", "a pass", "un pase"},
    {"aimed_throw", "an aimed throw", "un lanzamiento dirigido"},
    {"bounced_ball", "a bounced ball", "una pelota rebotada"},
};

const Name fresa_team_names[FRESA_TEAM_COUNT] = {
    [FRESA_TEAM_PLAYER] = {"player", "Player", "Jugador"},
    [FRESA_TEAM_FRESAS] = {"fresas", "Fresas", "Fresas"},
    [FRESA_TEAM_ICE] = {"ice", "Ice", "Hielo"},
    [FRESA_TEAM_BALL] = {"ball", "Ball", "Pelota"},
};

const Name fresa_verdict_names[FRESA_VERDICT_COUNT] = {
    {"avoidable", "avoidable", "evitable"},
    {"too_fast", "too fast", "demasiado rápido"},
    {"unavoidable", "unavoidable", "inevitable"},
};

const char *fresa_id(int fresa) {
    static const char *const ids[FRESA_MOST] = {"f1",  "f2",  "f3",  "f4",  "f5",  "f6",
                                                "f7",  "f8",  "f9",  "f10", "f11", "f12",
                                                "f13", "f14", "f15", "f16"};
    return ids[fresa];
}

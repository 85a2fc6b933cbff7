#include "bots/mafia/worth.h"

/* A Veteran is low because nobody should visit him. */
const int8_t mafia_worth[ROLE_COUNT + 1] = {
    [ROLE_JAILOR] = 60,      [ROLE_MAYOR] = 44,          [ROLE_SHERIFF] = 44,
    [ROLE_PSYCHIC] = 40,     [ROLE_INVESTIGATOR] = 38,   [ROLE_RETRIBUTIONIST] = 36,
    [ROLE_VIGILANTE] = 36,   [ROLE_DOCTOR] = 34,         [ROLE_LOOKOUT] = 32,
    [ROLE_SPY] = 32,         [ROLE_BODYGUARD] = 28,      [ROLE_CRUSADER] = 26,
    [ROLE_ESCORT] = 26,      [ROLE_VAMPIRE_HUNTER] = 26, [ROLE_TRAPPER] = 24,
    [ROLE_TRANSPORTER] = 24, [ROLE_MEDIUM] = 18,         [NO_ROLE] = 16,
    [ROLE_VILLAGER] = 8,     [ROLE_AMNESIAC] = -8,       [ROLE_GUARDIAN_ANGEL] = -24,
    [ROLE_SURVIVOR] = -32,   [ROLE_VETERAN] = -48,
};

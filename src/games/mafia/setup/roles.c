#include "games/mafia/setup/roles.h"

/* Groups are written as the rulebook numbers them. */
#define ROW(side, group, aimed, unaimed, defence)                                                  \
    { SIDE_##side, (group)-1, ACT_##aimed, ACT_##unaimed, (defence) }

const MafiaRoleInfo mafia_roles[ROLE_COUNT] = {
    [ROLE_SHERIFF] = ROW(TOWN, 1, CHECK, PASS, 0),
    [ROLE_INVESTIGATOR] = ROW(TOWN, 4, INVESTIGATE, PASS, 0),
    [ROLE_LOOKOUT] = ROW(TOWN, 2, WATCH, PASS, 0),
    [ROLE_SPY] = ROW(TOWN, 10, BUG, PASS, 0),
    [ROLE_PSYCHIC] = ROW(TOWN, 11, PASS, PASS, 0),
    [ROLE_DOCTOR] = ROW(TOWN, 3, HEAL, HEAL_SELF, 0),
    [ROLE_BODYGUARD] = ROW(TOWN, 5, GUARD, VEST, 0),
    [ROLE_CRUSADER] = ROW(TOWN, 5, CRUSADE, PASS, 0),
    [ROLE_TRAPPER] = ROW(TOWN, 7, TRAP, PASS, 0),
    [ROLE_VIGILANTE] = ROW(TOWN, 8, SHOOT, PASS, 0),
    [ROLE_VETERAN] = ROW(TOWN, 8, PASS, ALERT, 0),
    [ROLE_VAMPIRE_HUNTER] = ROW(TOWN, 11, HUNT, PASS, 0),
    [ROLE_JAILOR] = ROW(TOWN, 10, JAIL, PASS, 0),
    [ROLE_ESCORT] = ROW(TOWN, 6, BLOCK, PASS, 0),
    [ROLE_MAYOR] = ROW(TOWN, 4, PASS, PASS, 0),
    [ROLE_MEDIUM] = ROW(TOWN, 7, SEANCE, PASS, 0),
    [ROLE_RETRIBUTIONIST] = ROW(TOWN, 7, REVIVE, PASS, 0),
    [ROLE_TRANSPORTER] = ROW(TOWN, 6, TRANSPORT, PASS, 0),
    [ROLE_VILLAGER] = ROW(TOWN, 12, PASS, PASS, 0),
    [ROLE_GODFATHER] = ROW(MAFIA, 5, KILL, PASS, 3),
    [ROLE_MAFIOSO] = ROW(MAFIA, 8, KILL, PASS, 0),
    [ROLE_AMBUSHER] = ROW(MAFIA, 8, AMBUSH, PASS, 0),
    [ROLE_DISGUISER] = ROW(MAFIA, 3, DISGUISE, PASS, 0),
    [ROLE_FORGER] = ROW(MAFIA, 2, FORGE, PASS, 0),
    [ROLE_FRAMER] = ROW(MAFIA, 9, FRAME, PASS, 0),
    [ROLE_HYPNOTIST] = ROW(MAFIA, 6, HYPNOTISE, PASS, 0),
    [ROLE_JANITOR] = ROW(MAFIA, 7, CLEAN, PASS, 0),
    [ROLE_BLACKMAILER] = ROW(MAFIA, 10, BLACKMAIL, PASS, 0),
    [ROLE_CONSIGLIERE] = ROW(MAFIA, 4, UNMASK, PASS, 0),
    [ROLE_CONSORT] = ROW(MAFIA, 6, BLOCK, PASS, 0),
    [ROLE_GOON] = ROW(MAFIA, 12, KILL, PASS, 0),
    [ROLE_JESTER] = ROW(NONE, 9, HAUNT, PASS, 0),
    [ROLE_EXECUTIONER] = ROW(NONE, 1, PASS, PASS, 1),
    [ROLE_WITCH] = ROW(NONE, 2, CONTROL, PASS, 1),
    [ROLE_SERIAL_KILLER] = ROW(SERIAL_KILLER, 3, STAB, PASS, 1),
    [ROLE_ARSONIST] = ROW(ARSONIST, 5, DOUSE, IGNITE, 0),
    [ROLE_WEREWOLF] = ROW(WEREWOLF, 1, MAUL, PASS, 0),
    [ROLE_JUGGERNAUT] = ROW(JUGGERNAUT, 8, CRUSH, PASS, 1),
    [ROLE_SURVIVOR] = ROW(NONE, 11, PASS, VEST, 0),
    [ROLE_AMNESIAC] = ROW(NONE, 11, REMEMBER, PASS, 0),
    [ROLE_GUARDIAN_ANGEL] = ROW(NONE, 10, PASS, PROTECT, 0),
    [ROLE_VAMPIRE] = ROW(VAMPIRES, 9, BITE, PASS, 0),
    [ROLE_MEDUSA] = ROW(MEDUSA, 11, PETRIFY, GAZE, 0),
};

RoleSet mafia_group_roles(int group) {
    RoleSet roles = 0;
    for (int role = 0; role < ROLE_COUNT; role++)
        if (mafia_roles[role].group == group) roles |= bit(role);
    return roles;
}

RoleSet mafia_side_roles(int side) {
    RoleSet roles = 0;
    for (int role = 0; role < ROLE_COUNT; role++)
        if (mafia_roles[role].side == side) roles |= bit(role);
    return roles;
}

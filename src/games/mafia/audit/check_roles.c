/* The released roles as the rulebook gives them, written out apart from data/roles.yaml. The other
 * checkers trust a role's compiled definition, and this one holds the data to the rulebook. */
#include <stddef.h>

#include "games/mafia/audit/audit.h"

#define USES(option) offsetof(MafiaOptions, option)
#define KILL (EFFECT(TEAM_KILL) | EFFECT(ATTACK))

enum { LONE = NO_SIDE };

static const struct {
    const char *id;
    int side, group, defence;
    Effects chosen; /* all that it can choose to do */
    int level;      /* of its strongest attack */
    size_t uses;    /* where its one counter stands among the options, or 0 */
} rulebook[] = {
    {"sheriff", SIDE_TOWN, 1, 0, EFFECT(CHECK)},
    {"investigator", SIDE_TOWN, 4, 0, EFFECT(GROUP)},
    {"lookout", SIDE_TOWN, 2, 0, EFFECT(WATCH)},
    {"spy", SIDE_TOWN, 10, 0, EFFECT(WATCH)},
    {"psychic", SIDE_TOWN, 11},
    {"doctor", SIDE_TOWN, 3, 0, EFFECT(HEAL), 0, USES(self_heals)},
    {"bodyguard", SIDE_TOWN, 5, 0, EFFECT(GUARD) | EFFECT(VEST), 2, USES(guard_vests)},
    {"crusader", SIDE_TOWN, 5, 0, EFFECT(CRUSADE), 1},
    {"trapper", SIDE_TOWN, 7, 0, EFFECT(TRAP), 2},
    {"vigilante", SIDE_TOWN, 8, 0, EFFECT(ATTACK), 1, USES(bullets)},
    {"veteran", SIDE_TOWN, 8, 0, EFFECT(ALERT) | EFFECT(ATTACK), 2, USES(alerts)},
    {"vampire_hunter", SIDE_TOWN, 11, 0, EFFECT(ATTACK), 1},
    {"jailor", SIDE_TOWN, 10, 0, EFFECT(JAIL) | EFFECT(ATTACK), 4, USES(executions)},
    {"escort", SIDE_TOWN, 6, 0, EFFECT(BLOCK)},
    {"mayor", SIDE_TOWN, 4},
    {"medium", SIDE_TOWN, 7, 0, EFFECT(SEANCE)},
    {"retributionist", SIDE_TOWN, 7, 0, EFFECT(REVIVE), 0, USES(revives)},
    {"transporter", SIDE_TOWN, 6, 0, EFFECT(SWAP)},
    {"villager", SIDE_TOWN, 12},
    {"godfather", SIDE_MAFIA, 5, 3, KILL, 1},
    {"mafioso", SIDE_MAFIA, 8, 0, KILL, 1},
    {"ambusher", SIDE_MAFIA, 8, 0, EFFECT(ATTACK), 1},
    {"disguiser", SIDE_MAFIA, 3, 0, EFFECT(DISGUISE)},
    {"forger", SIDE_MAFIA, 2, 0, EFFECT(FORGE), 0, USES(forges)},
    {"framer", SIDE_MAFIA, 9, 0, EFFECT(FRAME)},
    {"hypnotist", SIDE_MAFIA, 6, 0, EFFECT(HYPNOTISE)},
    {"janitor", SIDE_MAFIA, 7, 0, EFFECT(CLEAN), 0, USES(cleans)},
    {"blackmailer", SIDE_MAFIA, 10, 0, EFFECT(BLACKMAIL)},
    {"consigliere", SIDE_MAFIA, 4, 0, EFFECT(UNMASK)},
    {"consort", SIDE_MAFIA, 6, 0, EFFECT(BLOCK)},
    {"goon", SIDE_MAFIA, 12, 0, KILL, 1},
    {"jester", SIDE_NONE, 9, 0, 0, 3},
    {"executioner", SIDE_NONE, 1, 1},
    {"witch", SIDE_NONE, 2, 1, EFFECT(CONTROL)},
    {"serial_killer", LONE, 3, 1, EFFECT(ATTACK), 1},
    {"arsonist", LONE, 5, 0, EFFECT(MARK) | EFFECT(ATTACK), 3},
    {"werewolf", LONE, 1, 0, EFFECT(ATTACK), 2},
    {"juggernaut", LONE, 8, 1, EFFECT(ATTACK), 1},
    {"survivor", SIDE_NONE, 11, 0, EFFECT(VEST), 0, USES(survivor_vests)},
    {"amnesiac", SIDE_NONE, 11, 0, EFFECT(REMEMBER)},
    {"guardian_angel", SIDE_NONE, 10, 0, EFFECT(SHIELD), 0, USES(angel_protections)},
    {"vampire", SIDE_VAMPIRES, 9, 0, KILL | EFFECT(CONVERT), 1},
    {"medusa", LONE, 11, 0, EFFECT(ATTACK) | EFFECT(STONE), 2, USES(gazes)},
};

static bool is_as_written(const MafiaSetup *setup, int role) {
    const MafiaCast *cast = &setup->cast;
    const MafiaRole *row = &cast->roles[role];
    const char *id = rulebook[role].id;
    Effects chosen = 0;
    int level = 0;
    int32_t uses = UNLIMITED, due = UNLIMITED;
    FOR_EACH_ABILITY (ability, cast, role) {
        bool strikes =
            ability->does & (EFFECT(ATTACK) | EFFECT(GUARD) | EFFECT(CRUSADE) | EFFECT(TRAP));
        if (ability->implied) continue;
        if (ability->when == WHEN_CHOSEN) chosen |= ability->does;
        if (strikes && ability->level > level) level = ability->level;
        if (ability->uses != UNLIMITED) uses = ability->uses;
    }
    if (rulebook[role].uses)
        memcpy(&due, (const char *)&setup->options + rulebook[role].uses, sizeof due);
    bool is_hardened =
        setup->options.killer_defence && (!strcmp(id, "arsonist") || !strcmp(id, "werewolf"));
    bool shields = setup->options.crusader_shields && !strcmp(id, "crusader");
    bool is_on_its_side = rulebook[role].side == LONE ? !strcmp(cast->side_names[row->side].id, id)
                                                      : row->side == rulebook[role].side;
    return !strcmp(cast->role_names[role].id, id) && is_on_its_side &&
           row->group + 1 == rulebook[role].group &&
           row->defence == rulebook[role].defence + is_hardened && row->lives == 1 &&
           row->vote == 1 && chosen == (rulebook[role].chosen | (shields ? EFFECT(SHIELD) : 0)) &&
           level == rulebook[role].level && uses == due;
}

bool mafia_check_roles(const MafiaStep *step, Violation *violation) {
    const MafiaSetup *setup = step->before->table.setup;
    FOR_EACH_SEAT (seat, step) {
        int role = step->before->selves[seat].role;
        if (setup->cast.roles[role].released && !setup->cast.roles[role].changed &&
            !is_as_written(setup, role))
            return mafia_broken(violation, INVARIANT_ROLES, (int)seat,
                                "holds a role that is not as the rulebook gives it");
    }
    return true;
}

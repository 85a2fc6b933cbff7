/* The 43 roles: their sides, alignments, abilities and Investigator groups. All of it is public. */
#pragma once

#include "core/bits.h"
#include "core/phrase.h"

typedef uint32_t Seats;   /* a bit for each seat */
typedef uint64_t RoleSet; /* a bit for each role */

enum { MAFIA_SEATS = 32, NOBODY = -1 };

/* The roles of one alignment stand together, so that the sets below are ranges. */
typedef enum {
    ROLE_SHERIFF,
    ROLE_INVESTIGATOR,
    ROLE_LOOKOUT,
    ROLE_SPY,
    ROLE_PSYCHIC,
    ROLE_DOCTOR,
    ROLE_BODYGUARD,
    ROLE_CRUSADER,
    ROLE_TRAPPER,
    ROLE_VIGILANTE,
    ROLE_VETERAN,
    ROLE_VAMPIRE_HUNTER,
    ROLE_JAILOR,
    ROLE_ESCORT,
    ROLE_MAYOR,
    ROLE_MEDIUM,
    ROLE_RETRIBUTIONIST,
    ROLE_TRANSPORTER,
    ROLE_VILLAGER,
    ROLE_GODFATHER,
    ROLE_MAFIOSO,
    ROLE_AMBUSHER,
    ROLE_DISGUISER,
    ROLE_FORGER,
    ROLE_FRAMER,
    ROLE_HYPNOTIST,
    ROLE_JANITOR,
    ROLE_BLACKMAILER,
    ROLE_CONSIGLIERE,
    ROLE_CONSORT,
    ROLE_GOON,
    ROLE_JESTER,
    ROLE_EXECUTIONER,
    ROLE_WITCH,
    ROLE_SERIAL_KILLER,
    ROLE_ARSONIST,
    ROLE_WEREWOLF,
    ROLE_JUGGERNAUT,
    ROLE_SURVIVOR,
    ROLE_AMNESIAC,
    ROLE_GUARDIAN_ANGEL,
    ROLE_VAMPIRE,
    ROLE_MEDUSA,
    ROLE_COUNT,
    NO_ROLE = ROLE_COUNT,
} MafiaRole;

#define ROLE_BIT(name) (UINT64_C(1) << ROLE_##name)
#define ROLE_RANGE(first, last) ((UINT64_C(2) << ROLE_##last) - (UINT64_C(1) << ROLE_##first))

#define ROLES_TOWN_INVESTIGATIVE ROLE_RANGE(SHERIFF, PSYCHIC)
#define ROLES_TOWN_PROTECTIVE ROLE_RANGE(DOCTOR, TRAPPER)
#define ROLES_TOWN_KILLING ROLE_RANGE(VIGILANTE, JAILOR)
#define ROLES_TOWN_SUPPORT ROLE_RANGE(ESCORT, TRANSPORTER)
#define ROLES_MAFIA_KILLING ROLE_RANGE(GODFATHER, AMBUSHER)
#define ROLES_MAFIA_DECEPTION ROLE_RANGE(DISGUISER, JANITOR)
#define ROLES_MAFIA_SUPPORT ROLE_RANGE(BLACKMAILER, CONSORT)
#define ROLES_NEUTRAL_EVIL ROLE_RANGE(JESTER, WITCH)
#define ROLES_NEUTRAL_KILLING ROLE_RANGE(SERIAL_KILLER, JUGGERNAUT)
#define ROLES_NEUTRAL_BENIGN ROLE_RANGE(SURVIVOR, GUARDIAN_ANGEL)
#define ROLES_TOWN ROLE_RANGE(SHERIFF, VILLAGER)
#define ROLES_MAFIA ROLE_RANGE(GODFATHER, GOON)
#define ROLES_NEUTRAL ROLE_RANGE(JESTER, MEDUSA)
#define ROLES_ALL ROLE_RANGE(SHERIFF, MEDUSA)
#define ROLES_SIDELESS (ROLES_NEUTRAL_EVIL | ROLES_NEUTRAL_BENIGN)
/* Every side but Town. */
#define ROLES_HOSTILE (ROLES_ALL & ~ROLES_TOWN & ~ROLES_SIDELESS)

/* A side's number is also that of the outcome in which it wins. */
typedef enum {
    SIDE_TOWN,
    SIDE_MAFIA,
    SIDE_VAMPIRES,
    SIDE_MEDUSA,
    SIDE_SERIAL_KILLER,
    SIDE_ARSONIST,
    SIDE_WEREWOLF,
    SIDE_JUGGERNAUT,
    SIDE_NONE, /* the neutrals who win personally (M-WIN-6) */
    SIDE_COUNT,
} MafiaSide;

/* What a player does at night. */
typedef enum {
    ACT_PASS,
    /* These take a target. */
    ACT_CHECK,
    ACT_INVESTIGATE,
    ACT_WATCH,
    ACT_BUG,
    ACT_HEAL,
    ACT_GUARD,
    ACT_CRUSADE,
    ACT_TRAP,
    ACT_SHOOT,
    ACT_HUNT,
    ACT_JAIL,
    ACT_EXECUTE,
    ACT_BLOCK,
    ACT_SEANCE,
    ACT_REVIVE,
    ACT_TRANSPORT, /* `second` is the other player */
    ACT_KILL,      /* the Mafia's; `second` is the carrier, or NOBODY to draw one */
    ACT_AMBUSH,
    ACT_DISGUISE,
    ACT_FORGE,
    ACT_FRAME,
    ACT_HYPNOTISE, /* `second` is the false notice */
    ACT_CLEAN,
    ACT_BLACKMAIL,
    ACT_UNMASK,
    ACT_HAUNT,
    ACT_CONTROL, /* `second` is the victim's new target */
    ACT_STAB,
    ACT_DOUSE,
    ACT_MAUL,
    ACT_CRUSH,
    ACT_REMEMBER,
    ACT_BITE, /* `second` is the biter, or NOBODY to draw one */
    ACT_PETRIFY,
    /* These take none. */
    ACT_HEAL_SELF,
    ACT_VEST,
    ACT_ALERT,
    ACT_IGNITE,
    ACT_GAZE,
    ACT_PROTECT,
    ACT_VISION, /* the Psychic's, which is never chosen, but may be reported */
    ACT_COUNT,
} MafiaVerb;

enum { MAFIA_GROUPS = 12 };

typedef struct MafiaRoleInfo {
    uint8_t side;
    uint8_t group;   /* the Investigator's result, from 0: the rulebook's number less one */
    uint8_t aimed;   /* its action with a target, or ACT_PASS */
    uint8_t unaimed; /* its action without one, or ACT_PASS */
    uint8_t defence; /* before the options, vests and the moon */
} MafiaRoleInfo;

extern const MafiaRoleInfo mafia_roles[ROLE_COUNT];
extern const Name mafia_role_names[ROLE_COUNT];

/* The roles of an Investigator's group. */
RoleSet mafia_group_roles(int group);
RoleSet mafia_side_roles(int side);

static inline Seats seat_bit(int seat) {
    return (Seats)1 << seat;
}

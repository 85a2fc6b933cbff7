/* A set-up's roles, compiled from their definitions into tables. All of it is public, so bots read
 * it too. No code names a role: the rules and the bots ask what a role does.
 *
 * A set-up numbers its own roles, abilities, sides and causes of death. Those of the first release
 * keep their numbers (released.c), and whatever else the set-up can reach follows them. */
#pragma once

#include "core/bits.h"
#include "core/phrase.h"

typedef uint32_t Seats;   /* a bit for each seat */
typedef uint64_t RoleSet; /* a bit for each role */
typedef uint64_t Effects; /* a bit for each MafiaEffect */

enum {
    MAFIA_SEATS = 32,
    NOBODY = -1,
    MAFIA_ROLES = 63,
    NO_ROLE = MAFIA_ROLES,
    MAFIA_ROLE_ABILITIES = 8, /* of one role */
    MAFIA_ABILITIES = 256,    /* of a set-up */
    NO_ABILITY = 0,           /* as an action, a pass */
    MAFIA_CAUSES = 64,
    MAFIA_LISTS = 16,
    UNLIMITED = 255,
    TOP_LEVEL = 4, /* of attack and defence */
};

/* A side's number is also that of the outcome in which it wins. Lone killers and new teams fill the
 * numbers between and after these. */
enum {
    SIDE_TOWN,
    SIDE_MAFIA,
    SIDE_VAMPIRES,
    SIDE_NONE = 8, /* the neutrals who win personally (M-WIN-6); as an outcome, a draw */
    MAFIA_SIDES = 16,
    NO_SIDE = MAFIA_SIDES,
};

typedef enum {
    DOES_ATTACK,
    DOES_HEAL,
    DOES_GUARD,
    DOES_VEST,
    DOES_BLOCK,
    DOES_TRAP,
    DOES_CHECK,
    DOES_GROUP,
    DOES_UNMASK,
    DOES_WATCH,
    DOES_TRACK,
    DOES_COMPARE,
    DOES_TEAM_KILL, /* always comes with DOES_ATTACK */
    DOES_MARK,
    DOES_CONVERT,
    DOES_LINK,
    DOES_REVEAL,
    DOES_FRAME,
    DOES_CLEAN,
    DOES_FORGE,
    DOES_DISGUISE,
    DOES_BLACKMAIL,
    DOES_HYPNOTISE,
    DOES_JAIL,
    DOES_SWAP,
    DOES_CONTROL,
    DOES_SEANCE,
    DOES_REVIVE,
    DOES_REMEMBER,
    DOES_CRUSADE,
    DOES_SHIELD,
    DOES_ALERT,
    DOES_STONE,
    DOES_SPY,
    DOES_VISION,
    DOES_BORROW,
    EFFECT_COUNT,
} MafiaEffect;

#define EFFECT(name) (UINT64_C(1) << DOES_##name)
#define EFFECTS_ON_TWO (EFFECT(SWAP) | EFFECT(CONTROL) | EFFECT(LINK) | EFFECT(BORROW))
#define EFFECTS_WITH_A_SECOND (EFFECTS_ON_TWO | EFFECT(HYPNOTISE) | EFFECT(TEAM_KILL))
#define EFFECTS_ON_A_CROWD (EFFECT(ATTACK) | EFFECT(MARK) | EFFECT(BLACKMAIL) | EFFECT(FRAME))
#define EFFECTS_THAT_STRIKE (EFFECT(ATTACK) | EFFECT(GUARD) | EFFECT(CRUSADE) | EFFECT(TRAP))
#define EFFECTS_SENSING (EFFECT(SPY) | EFFECT(VISION))
#define EFFECTS_ON_THE_DEAD (EFFECT(SEANCE) | EFFECT(REVIVE) | EFFECT(REMEMBER) | EFFECT(BORROW))
#define EFFECTS_THAT_LEARN                                                                         \
    (EFFECT(CHECK) | EFFECT(GROUP) | EFFECT(UNMASK) | EFFECT(WATCH) | EFFECT(TRACK) |              \
     EFFECT(COMPARE) | EFFECT(VISION))
#define EFFECTS_THAT_PROTECT                                                                       \
    (EFFECT(HEAL) | EFFECT(GUARD) | EFFECT(CRUSADE) | EFFECT(TRAP) | EFFECT(SHIELD))

/* From AIM_SELF on, the player names nobody. */
typedef enum {
    AIM_OTHER,
    AIM_ANY,
    AIM_OUTSIDER,
    AIM_DEAD,
    AIM_VOTER,
    AIM_SELF,
    AIM_NONE,
    AIM_WARD,
} MafiaAim;

typedef enum { HITS_TARGET, HITS_VISITORS, HITS_BOTH, HITS_ONE_VISITOR, HITS_MARKED } MafiaHits;

typedef enum {
    WHEN_CHOSEN,
    WHEN_VISITED,
    WHEN_ATTACKED,
    WHEN_LYNCHED,
    WHEN_DIES,
    WHEN_DAY,
    WHEN_ALWAYS,
    WHEN_VISITED_AT_HOME,
    WHEN_JAILED,
    WHEN_NIGHT_AFTER_LYNCH,
    WHEN_COUNT,
} MafiaWhen;

/* Of those who could carry a team's kill, the highest do. */
typedef enum { CARRIES_LAST, CARRIES_NEWEST, CARRIES_LEADER, CARRIES_FIRST } MafiaCarries;
typedef enum { NEEDS_NOTHING, NEEDS_LAST, NEEDS_ALL_MARKED } MafiaNeeds;
typedef enum { REMORSE_NONE, REMORSE_DIES, REMORSE_DISARMS } MafiaRemorse;

typedef struct MafiaAbility {
    Effects does;
    uint8_t role, index; /* whose it is, and its place among that role's */
    uint8_t aim, hits, when, carries, needs, remorse;
    uint8_t level, protection; /* of the attack that it makes, and of the defence that it gives */
    uint8_t uses, delay, cause;
    uint8_t most; /* traps out at once, or members beyond whom it converts nobody */
    uint8_t into; /* the role that its converts take */
    uint8_t vote; /* the weight of a vote once revealed */
    bool repeats, visits, pierces, grows, spreads;
    bool remote;  /* no visit; it cannot be moved, and it reaches a prisoner */
    bool fixed;   /* no swap or control moves it */
    bool implied; /* the kill that `carrier: anyone` gives to every member */
    bool every_night;
    /* Like most, it falls for certain on one other player or on its user, on any night from its
     * first, and needs nothing but a use. The rules take a short way with it. */
    bool is_simple;
    uint16_t chance, first_night, period;
    int16_t rule, landed_rule; /* fired when it is used, and when it has its effect; or NO_RULE */
    uint64_t nights;           /* a list of them, or 0 for `first_night` and `period` */
    RoleSet only;              /* whom its attack can touch */
    Effects provoked_by;       /* the visits that it answers, or 0 for all */
    Effects immune;            /* once revealed */
    Name name;                 /* its id, and the words for the deed: "shoot {target}" */
} MafiaAbility;

typedef enum { SEEMS_NOT_SUSPICIOUS, SEEMS_SUSPICIOUS, SEEMS_NEVER_SUSPICIOUS } MafiaSeems;

typedef enum {
    GOAL_NONE,
    GOAL_LYNCHED,
    GOAL_ALIVE,
    GOAL_TARGET_LYNCHED,
    GOAL_TARGET_ALIVE,
    GOAL_TOWN_LOSES,
    GOAL_KILLS,
} MafiaGoal;

typedef enum {
    CHANGE_TARGET_DIES,
    CHANGE_LEADER_DIES,
    CHANGE_ALL_MARKED,
    CHANGE_ATTACKED,
    CHANGE_SPENT,
    CHANGE_GONE,
    CHANGE_NIGHT,
    CHANGE_NEVER,
} MafiaChangeWhen;

typedef struct MafiaChange {
    uint8_t when, role;
    uint8_t uses; /* of the new role's counter; UNLIMITED leaves it full */
    uint16_t night;
    int16_t rule;
    RoleSet gone;
} MafiaChange;

/* What follows from a role's definition. The state keeps a set of seats for each, so that a step
 * looks only at the seats that it concerns. */
typedef enum {
    TRAIT_ACTS,     /* chooses a night action of its own */
    TRAIT_JAILS,    /* and does so at dusk */
    TRAIT_CARRIES,  /* has a team kill */
    TRAIT_LEADS,    /* and chooses its victim */
    TRAIT_REACTS,   /* answers a visit, an attack or jail */
    TRAIT_SENSES,   /* learns something every night unasked */
    TRAIT_TRAPS,    /* may have traps out */
    TRAIT_MARKS,    /* may have players marked */
    TRAIT_RECALLS,  /* may not repeat a target */
    TRAIT_COUNTS,   /* its kills are counted */
    TRAIT_CHANGES,  /* has a `becomes` */
    TRAIT_RESISTS,  /* is immune to more than blocks and control */
    TRAIT_PARTS,    /* strikes as it dies */
    TRAIT_BY_DAY,   /* attacks by day */
    TRAIT_SLEEPS,   /* has no ability and no goal */
    TRAIT_SEEKS,    /* is given a target */
    TRAIT_STRANGER, /* is kept apart from its own team */
    TRAIT_LIES,     /* does not want Town to know what it is */
    TRAIT_COUNT,
} MafiaTrait;

typedef struct MafiaRole {
    Effects does; /* all its abilities together */
    uint32_t traits;
    uint8_t side, group, defence, lives, vote, seems;
    uint8_t first_ability, ability_count;
    /* A bit for each of its abilities, by index: the team's kills, and by moment all the others but
     * a reveal. */
    uint8_t kills, moments[WHEN_COUNT];
    uint8_t goal, kills_to_win;
    uint8_t ends_game; /* the outcome if its win is nobody else's, or NO_SIDE */
    uint8_t duel;      /* its rank in M-WIN-4 */
    bool hunted;       /* may be the target of a role that wants one lynched */
    bool released;     /* one of the first release's, under its own name */
    bool changed;      /* the user wrote some of it */
    int16_t rule, defended_rule, checked_rule;
    Effects immune;
    RoleSet knows_roles, knows_sides; /* told by role, and told by side alone */
    RoleSet drawn_after;
    MafiaChange change;
} MafiaRole;

typedef struct MafiaSide {
    RoleSet roles;
    bool is_team;    /* its members know each other */
    bool by_numbers; /* M-WIN-3 holds for it */
    uint8_t heir;    /* or NO_ROLE */
} MafiaSide;

/* The causes of death that the rules give of their own. Abilities name the rest. */
enum { CAUSE_LYNCH, CAUSE_GUARDING = 17, CAUSE_GUILT, FATE_SURVIVED };

typedef struct MafiaCast {
    int role_count, ability_count, side_count, cause_count;
    RoleSet reachable, unique;
    uint32_t teams;       /* a bit for each side that is a team with a reachable role */
    uint32_t moments;     /* a bit for each MafiaWhen that a reachable role has */
    bool has_sole_winner; /* a reachable role has `ends_game` */
    uint8_t lovers;       /* their outcome, or NO_SIDE */
    uint8_t heartbreak;   /* the cause of a lover's death */
    const MafiaAbility *abilities;
    MafiaRole roles[MAFIA_ROLES];
    MafiaSide sides[MAFIA_SIDES];
    Name role_names[MAFIA_ROLES], side_names[MAFIA_SIDES], cause_names[MAFIA_CAUSES];
} MafiaCast;

/* Runs its body with `ability` pointing to each of a role's. */
// NOLINTBEGIN(bugprone-macro-parentheses)
#define FOR_EACH_ABILITY(ability, cast, role)                                                      \
    for (const MafiaAbility *ability = (cast)->abilities + (cast)->roles[role].first_ability,      \
                            *ability##_end = ability + (cast)->roles[role].ability_count;          \
         ability < ability##_end; ability++)
// NOLINTEND(bugprone-macro-parentheses)

static inline Seats seat_bit(int seat) {
    return (Seats)1 << seat;
}

static inline bool role_has(const MafiaRole *role, MafiaTrait trait) {
    return role->traits >> trait & 1;
}

static inline int ability_number(const MafiaCast *cast, const MafiaAbility *ability) {
    return (int)(ability - cast->abilities);
}

static inline const MafiaAbility *role_abilities(const MafiaCast *cast, const MafiaRole *role) {
    return cast->abilities + role->first_ability;
}

/* A team's kill, and no bite that may convert. */
static inline bool ability_is_plain_kill(const MafiaAbility *ability) {
    return (ability->does & (EFFECT(TEAM_KILL) | EFFECT(CONVERT))) == EFFECT(TEAM_KILL);
}

static inline bool ability_is_due(const MafiaAbility *ability, int night) {
    if (ability->every_night) return true;
    if (ability->nights) return night < 64 && bits_has(ability->nights, night);
    return night >= ability->first_night && (night - ability->first_night) % ability->period == 0;
}

/* The first of a role's abilities with one of these effects, or null. */
static inline const MafiaAbility *role_ability(const MafiaCast *cast, int role, Effects effects) {
    FOR_EACH_ABILITY (ability, cast, role)
        if (ability->does & effects) return ability;
    return NULL;
}

/* What a `borrow` takes from a body of this role, or null: its first plain action on another. */
static inline const MafiaAbility *role_lends(const MafiaCast *cast, int role) {
    const Effects lent = EFFECT(ATTACK) | EFFECT(HEAL) | EFFECT(GUARD) | EFFECT(BLOCK) |
                         EFFECT(CHECK) | EFFECT(GROUP) | EFFECT(UNMASK) | EFFECT(WATCH) |
                         EFFECT(TRACK) | EFFECT(FRAME) | EFFECT(CLEAN) | EFFECT(BLACKMAIL) |
                         EFFECT(CRUSADE) | EFFECT(SHIELD) | EFFECT(STONE);
    FOR_EACH_ABILITY (ability, cast, role)
        if (ability->when == WHEN_CHOSEN && ability->aim <= AIM_OUTSIDER && !ability->fixed &&
            !(ability->does & ~lent))
            return ability;
    return NULL;
}

static inline RoleSet cast_group(const MafiaCast *cast, int group) {
    RoleSet roles = 0;
    for (int role = 0; role < cast->role_count; role++)
        roles |= (RoleSet)(cast->roles[role].group == group) << role;
    return roles;
}

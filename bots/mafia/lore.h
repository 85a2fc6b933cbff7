/* What the bots work out from the public role list, once for a set-up. */
#pragma once

#include "bots/mafia/levels.h"

/* Those with nothing to hide tell the truth. Suspicion is the odds of being one of the rest. */
#define ROLES_HONEST (ROLES_TOWN | ROLES_NEUTRAL_BENIGN)
#define ROLES_LYING (ROLES_ALL & ~ROLES_HONEST)

/* Roles whose holder could prove it, so that a liar would be asked to. */
#define ROLES_PROVABLE                                                                             \
    (ROLE_BIT(MAYOR) | ROLE_BIT(JAILOR) | ROLE_BIT(TRANSPORTER) | ROLE_BIT(RETRIBUTIONIST))

typedef uint32_t Slots; /* a bit for each slot, the narrowest first */

/* Expected numbers of players are kept in sixteenths. */
enum { HEAD = 16 };

/* Slots that can be dealt the same roles form a class, named by its first slot. */
enum { NO_CLASS = MAFIA_SEATS, CLASS_COUNT };

typedef struct SlotClass {
    RoleSet roles;
    RoleSet residents; /* the roles that fit no narrower slot */
    Slots slots;
    uint32_t overlaps; /* the other classes that share a role with it */
    Slots wider;       /* where its residents go once it is full */
} SlotClass;

/* What a report says of its target's role. Below SIGN_GROUP, a sign is the role itself. */
enum {
    SIGN_GROUP = ROLE_COUNT,
    SIGN_VISITS = SIGN_GROUP + MAFIA_GROUPS,
    SIGN_SUSPICIOUS,
    SIGN_NOT_SUSPICIOUS,
    SIGN_COUNT,
    NO_SIGN = SIGN_COUNT,
};

typedef struct Lore {
    SlotClass classes[CLASS_COUNT];
    uint32_t class_names;            /* a bit for each class */
    uint8_t sizes[CLASS_COUNT];      /* by class: its slots */
    uint8_t class_of[MAFIA_SEATS];   /* by slot */
    uint8_t liar_part[MAFIA_SEATS];  /* by slot: the chance of a liar, out of HEAD */
    Slots honest_slots, lying_slots; /* those that hold nothing else */
    Slots slots_of[ROLE_COUNT];
    uint8_t home[ROLE_COUNT + 1];  /* the narrowest class that holds the role */
    uint16_t expected[ROLE_COUNT]; /* copies in a deal, in 256ths */
    RoleSet origins[ROLE_COUNT];   /* the roles that a holder may have been dealt (M-ROLE-1) */
    RoleSet signs[SIGN_COUNT];
    RoleSet unique;
    RoleSet wide_roles; /* those whose home also takes the overflow of another class */
    int liars, lead;    /* at the deal: expected liars, and Town less hostiles */
    bool results_can_err;
    unsigned levels; /* a bit for each level in play. It only spares work that nobody would read */
} Lore;

void mafia_lore_prepare(Lore *lore, const MafiaSetup *setup);

static inline bool role_in(RoleSet roles, int role) {
    return bits_has(roles, role);
}

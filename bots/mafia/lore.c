#include "bots/mafia/lore.h"

#define ROLES_THAT_STAY_HOME                                                                       \
    (ROLE_BIT(PSYCHIC) | ROLE_BIT(VETERAN) | ROLE_BIT(JAILOR) | ROLE_BIT(MAYOR) |                  \
     ROLE_BIT(MEDIUM) | ROLE_BIT(RETRIBUTIONIST) | ROLE_BIT(VILLAGER) | ROLE_BIT(JESTER) |         \
     ROLE_BIT(EXECUTIONER) | ROLES_NEUTRAL_BENIGN)
#define ROLES_THAT_DISTORT                                                                         \
    (ROLE_BIT(TRANSPORTER) | ROLE_BIT(FRAMER) | ROLE_BIT(WITCH) | ROLE_BIT(DISGUISER))

static bool is_narrower(RoleSet a, RoleSet b) {
    return bits_count(a) != bits_count(b) ? bits_count(a) < bits_count(b) : a < b;
}

/* A unique role that has a slot of its own is never dealt to another (M-SET-3). */
static void sort_slots(RoleSet *sorted, const MafiaSetup *setup) {
    RoleSet spoken_for = 0;
    FOR_EACH_BIT (role, setup->options.unique) spoken_for |= setup->fixed[role] ? bit(role) : 0;
    for (int slot = 0; slot < setup->seat_count; slot++) {
        RoleSet roles = setup->slots[slot];
        if (roles & ~spoken_for) roles &= ~spoken_for;
        int place = slot;
        for (; place > 0 && is_narrower(roles, sorted[place - 1]); place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = roles;
    }
}

static int part_of(RoleSet roles, RoleSet wanted) {
    return (HEAD * bits_count(roles & wanted) + bits_count(roles) / 2) / bits_count(roles);
}

static void add_slot(Lore *lore, int slot, int class_name, RoleSet roles) {
    FOR_EACH_BIT (other, lore->class_names & ~bit(class_name)) {
        if (!(lore->classes[other].roles & roles)) continue;
        lore->classes[other].overlaps |= bit(class_name);
        lore->classes[class_name].overlaps |= bit(other);
    }
    lore->class_names |= bit(class_name);
    lore->sizes[class_name]++;
    lore->class_of[slot] = class_name;
    lore->classes[class_name].roles = roles;
    lore->classes[class_name].slots |= bit(slot);
    lore->liar_part[slot] = part_of(roles, ROLES_LYING);
    lore->liars += lore->liar_part[slot];
    lore->lead += part_of(roles, ROLES_TOWN) - part_of(roles, ROLES_HOSTILE);
    if (!(roles & ROLES_LYING)) lore->honest_slots |= bit(slot);
    if (!(roles & ROLES_HONEST)) lore->lying_slots |= bit(slot);
    FOR_EACH_BIT (role, roles) {
        lore->slots_of[role] |= bit(slot);
        lore->expected[role] += 256 / bits_count(roles);
    }
}

static void trace_origins(Lore *lore) {
    for (int role = 0; role < ROLE_COUNT; role++) lore->origins[role] = bit(role);
    lore->origins[ROLE_GODFATHER] = lore->origins[ROLE_MAFIOSO] = ROLES_MAFIA;
    lore->origins[ROLE_JESTER] |= ROLE_BIT(EXECUTIONER);
    lore->origins[ROLE_SURVIVOR] |= ROLE_BIT(GUARDIAN_ANGEL);
    lore->origins[ROLE_VIGILANTE] |= ROLE_BIT(VAMPIRE_HUNTER);
    lore->origins[ROLE_VAMPIRE] |= ROLES_TOWN | ROLES_SIDELESS;
    lore->slots_of[ROLE_SURVIVOR] |= lore->slots_of[ROLE_GUARDIAN_ANGEL];
    lore->slots_of[ROLE_VIGILANTE] |= lore->slots_of[ROLE_VAMPIRE_HUNTER];
}

static void find_homes(Lore *lore) {
    Slots shared = 0;
    lore->home[NO_ROLE] = NO_CLASS;
    for (int role = 0; role < ROLE_COUNT; role++) {
        Slots slots = role_in(ROLES_HONEST, role) ? lore->slots_of[role] : 0;
        lore->home[role] = slots ? lore->class_of[bits_first(slots)] : NO_CLASS;
        SlotClass *home = &lore->classes[lore->home[role]];
        home->residents |= bit(role);
        home->wider |= slots & ~home->slots;
        shared |= home->wider;
    }
    FOR_EACH_BIT (name, lore->class_names & shared)
        lore->wide_roles |= lore->classes[name].residents;
}

static void read_signs(Lore *lore, const MafiaOptions *options) {
    RoleSet suspicious = ROLES_MAFIA | ROLE_BIT(SERIAL_KILLER);
    if (!options->godfather_suspicious) suspicious &= ~ROLE_BIT(GODFATHER);
    for (int role = 0; role < ROLE_COUNT; role++) {
        lore->signs[role] = bit(role);
        lore->signs[SIGN_GROUP + mafia_roles[role].group] |= bit(role);
    }
    lore->signs[SIGN_VISITS] = ROLES_ALL & ~ROLES_THAT_STAY_HOME;
    lore->signs[SIGN_SUSPICIOUS] = suspicious;
    lore->signs[SIGN_NOT_SUSPICIOUS] = ROLES_ALL & ~suspicious;
}

void mafia_lore_prepare(Lore *lore, const MafiaSetup *setup) {
    RoleSet slots[MAFIA_SEATS];
    sort_slots(slots, setup);
    for (int slot = 0, class_name = 0; slot < setup->seat_count; slot++) {
        if (slots[slot] != slots[class_name]) class_name = slot;
        add_slot(lore, slot, class_name, slots[slot]);
    }
    trace_origins(lore);
    find_homes(lore);
    read_signs(lore, &setup->options);
    lore->unique = setup->options.unique;
    lore->results_can_err = setup->possible & ROLES_THAT_DISTORT;
}

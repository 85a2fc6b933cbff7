/* What the `roles` study swaps, and what `tune` may count. */
#include "games/mafia/setup/plan.h"

#include <string.h>

#include "input/tree.h"

enum { SHARE_TOWN, SHARE_MAFIA, SHARE_NEUTRAL };

/* M-SET-5 */
static const Share shares[] = {
    [SHARE_TOWN] = {{"town", "Town", "Pueblo"}, 40 * PERCENT, 60 * PERCENT},
    [SHARE_MAFIA] = {{"mafia", "Mafia", "Mafia"}, 25 * PERCENT, 35 * PERCENT},
    [SHARE_NEUTRAL] = {{"neutral", "Neutral", "Neutral"}, 10 * PERCENT, 25 * PERCENT},
};

static int share_of(RoleSet roles) {
    if (!(roles & ~ROLES_TOWN)) return SHARE_TOWN;
    if (!(roles & ~ROLES_MAFIA)) return SHARE_MAFIA;
    return roles & ~ROLES_NEUTRAL ? -1 : SHARE_NEUTRAL;
}

/* The plain role that a slot is held against: a Goon for the Mafia's, and else a Villager. */
static int plain_role_for(RoleSet roles) {
    return share_of(roles) == SHARE_MAFIA ? ROLE_GOON : ROLE_VILLAGER;
}

typedef struct Swaps {
    const MafiaPlan *plan;
    Substitute *items;
    int count;
    Arena *arena;
} Swaps;

static bool is_playable(const MafiaPlan *plan, Tree *roles, Arena *arena) {
    Errors ignored = {0};
    Plan trial = {0};
    Tree *setup = mafia_write_list(&plan->list, arena);
    tree_put(arena, setup, "roles", roles);
    bool playable = mafia_prepare(&trial, setup, &plan->setup.options, arena, &ignored);
    errors_free(&ignored);
    return playable;
}

/* A slot's worth is measured by the Mafia's wins if it is theirs, and else by Town's. */
static void add_swap(Swaps *swaps, int out, int in, bool added) {
    const MafiaList *list = &swaps->plan->list;
    Arena *arena = swaps->arena;
    int subject = added ? in : out;
    int *counts = ARENA_NEW(arena, int, list->kind_count);
    memcpy(counts, list->counts, sizeof *counts * (size_t)list->kind_count);
    counts[out]--;
    counts[in]++;
    Tree *roles = mafia_write_counts(list, counts, arena), *patch = tree_map(arena);
    if (!is_playable(swaps->plan, roles, arena)) return;
    tree_put(arena, tree_put(arena, patch, "setup", tree_map(arena)), "roles", roles);
    const char *id = list->names[subject].id;
    const char *name = arena_format(arena, "%s %s", added ? "with" : "without", id);
    if (added && out != ROLE_VILLAGER && out != ROLE_GOON)
        name = arena_format(arena, "%s for %s", name, list->names[out].id);
    bool for_mafia = share_of(mafia_slot_roles(list, subject)) == SHARE_MAFIA;
    swaps->items[swaps->count++] =
        (Substitute){name, id, added, for_mafia ? SIDE_MAFIA : SIDE_TOWN, patch};
}

/* The slot that gives way to a new role: the plain role if the list has one, or else the widest of
 * the slots on the plain role's side, or else the last role of that side. -1 if it has none. */
static int slot_to_replace(const MafiaList *list, int plain) {
    int chosen = -1, widest = 0;
    if (list->counts[plain]) return plain;
    for (int kind = 0; kind < list->kind_count; kind++) {
        RoleSet roles = mafia_slot_roles(list, kind);
        if (!list->counts[kind] || share_of(roles) != share_of(bit(plain))) continue;
        if (bits_count(roles) < widest) continue;
        widest = bits_count(roles);
        chosen = kind;
    }
    return chosen;
}

int mafia_substitutes(const Plan *plan, Arena *arena, const Substitute **items) {
    const MafiaPlan *mafia = plan->data;
    const MafiaList *list = &mafia->list;
    Swaps swaps = {mafia, ARENA_NEW(arena, Substitute, list->kind_count), 0, arena};
    for (int kind = 0; kind < list->kind_count; kind++) {
        int plain = plain_role_for(mafia_slot_roles(list, kind));
        if (list->counts[kind] && kind != plain) add_swap(&swaps, kind, plain, false);
    }
    FOR_EACH_BIT (role, list->pool & ~mafia->fixed) {
        int plain = plain_role_for(bit(role)), out = slot_to_replace(list, plain);
        if (out >= 0 && role != plain) add_swap(&swaps, out, role, true);
    }
    *items = swaps.items;
    return swaps.count;
}

static uint64_t sides_of(RoleSet roles) {
    uint64_t sides = 0;
    FOR_EACH_BIT (role, roles)
        if (mafia_roles[role].side != SIDE_NONE) sides |= bit(mafia_roles[role].side);
    return sides;
}

SlotSpace mafia_slots(const Plan *plan, Arena *arena) {
    const MafiaPlan *mafia = plan->data;
    const MafiaList *list = &mafia->list;
    Slot *all = ARENA_NEW(arena, Slot, list->kind_count);
    /* A Hunter with no Vampire to hunt is only a weaker Vigilante. */
    RoleSet searched =
        list->pool & ~(list->pool & ROLE_BIT(VAMPIRE) ? 0 : ROLE_BIT(VAMPIRE_HUNTER));
    for (int kind = 0; kind < list->kind_count; kind++) {
        RoleSet roles = mafia_slot_roles(list, kind);
        int most = roles & ~mafia->setup.options.unique ? MAFIA_SEATS : bits_count(roles);
        all[kind] = (Slot){list->names[kind], most, share_of(list->kinds[kind].roles),
                           kind < ROLE_COUNT && bits_has(searched, kind),
                           sides_of(list->kinds[kind].roles)};
    }
    return (SlotSpace){all,        list->kind_count, shares, COUNT_OF(shares), MAFIA_FEWEST_SEATS,
                       MAFIA_SEATS};
}

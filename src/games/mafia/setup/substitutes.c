/* What the `roles` study swaps, and what `tune` may count. */
#include "games/mafia/setup/plan.h"

enum { SHARE_TOWN, SHARE_MAFIA, SHARE_NEUTRAL };

/* M-SET-5 */
static const Share shares[] = {
    [SHARE_TOWN] = {{"town", "Town", "Pueblo"}, 40 * PERCENT, 60 * PERCENT},
    [SHARE_MAFIA] = {{"mafia", "Mafia", "Mafia"}, 25 * PERCENT, 35 * PERCENT},
    [SHARE_NEUTRAL] = {{"neutral", "Neutral", "Neutral"}, 10 * PERCENT, 25 * PERCENT},
};

/* The one share that all these roles count in, or -1. Other teams count with the Mafia. */
static int share_of(const MafiaBook *book, BookSet roles) {
    unsigned found = 0;
    for (int role = 0; role < book->role_count; role++) {
        const BookRole *filed = &book->roles[role];
        bool is_a_gang = filed->joins_team && filed->side != SIDE_VAMPIRES;
        if (book_has(&roles, role))
            found |= 1U << (filed->side == SIDE_TOWN ? SHARE_TOWN
                            : is_a_gang              ? SHARE_MAFIA
                                                     : SHARE_NEUTRAL);
    }
    return !found ? SHARE_TOWN : bits_count(found) == 1 ? bits_first(found) : -1;
}

static bool is_the_mafias(const MafiaList *list, int kind) {
    BookSet roles = mafia_kind_roles(list, kind);
    return book_count(roles) &&
           !book_count(book_without(roles, mafia_side_roles(list->book, SIDE_MAFIA)));
}

/* The role with no ability that a slot is held against: the Mafia's for theirs, and else Town's. */
static int plain_role_for(const MafiaList *list, int kind) {
    return is_the_mafias(list, kind) ? PLAIN_MAFIA : PLAIN_TOWN;
}

typedef struct Swaps {
    const MafiaPlan *plan;
    Substitute *items;
    int count;
    Arena *arena;
} Swaps;

static bool is_playable(const MafiaPlan *plan, Tree *roles) {
    Errors ignored = {0};
    Arena scratch = {0};
    Plan trial = {0};
    Tree *setup = mafia_write_list(&plan->list, &scratch);
    tree_put(&scratch, setup, "roles", roles);
    bool playable = mafia_prepare(&trial, setup, &plan->setup.options, &scratch, &ignored);
    errors_free(&ignored);
    arena_free(&scratch);
    return playable;
}

/* A slot's worth is measured by the Mafia's wins if it is theirs, and else by Town's. */
static void add_swap(Swaps *swaps, int out, int in, bool added) {
    const MafiaList *list = &swaps->plan->list;
    Arena *arena = swaps->arena;
    int subject = added ? in : out;
    MafiaCounts counts = list->lists[0];
    counts.of[out]--;
    counts.of[in]++;
    Tree *roles = mafia_write_counts(list, &counts, arena), *patch = tree_map(arena);
    if (!is_playable(swaps->plan, roles)) return;
    tree_put(arena, tree_put(arena, patch, "setup", tree_map(arena)), "roles", roles);
    const char *id = mafia_kind_name(list->book, subject)->id;
    const char *name = arena_format(arena, "%s %s", added ? "with" : "without", id);
    if (added && out != PLAIN_TOWN && out != PLAIN_MAFIA)
        name = arena_format(arena, "%s for %s", name, mafia_kind_name(list->book, out)->id);
    swaps->items[swaps->count++] =
        (Substitute){name, id, added, is_the_mafias(list, subject) ? SIDE_MAFIA : SIDE_TOWN, patch};
}

/* The slot that gives way to a new role: the plain role if the list has one, or else the widest of
 * the slots on the plain role's side, or else the last role of that side. -1 if it has none. */
static int slot_to_replace(const MafiaList *list, int plain) {
    BookSet side = mafia_side_roles(list->book, list->book->roles[plain].side);
    int chosen = -1, widest = 0;
    if (list->lists[0].of[plain]) return plain;
    FOR_EACH_KIND (kind, list->book) {
        BookSet roles = mafia_kind_roles(list, kind);
        if (!list->lists[0].of[kind] || book_count(book_without(roles, side)) ||
            book_count(roles) < widest)
            continue;
        widest = book_count(roles);
        chosen = kind;
    }
    return chosen;
}

/* The pool, and the roles that the user has defined, whether or not a slot draws them. */
static BookSet candidates(const MafiaList *list) {
    BookSet roles = list->pool;
    for (int role = list->book->built_in_count; role < list->book->role_count; role++)
        book_add(&roles, role);
    return book_without(roles, list->banned);
}

int mafia_substitutes(const Plan *plan, Arena *arena, const Substitute **items) {
    const MafiaPlan *mafia = plan->data;
    const MafiaList *list = &mafia->list;
    BookSet absent = candidates(list);
    Swaps swaps = {mafia, ARENA_NEW(arena, Substitute, MAFIA_KINDS), 0, arena};
    *items = swaps.items;
    if (list->is_secret_draw) return 0;
    FOR_EACH_KIND (kind, list->book)
        if (list->lists[0].of[kind] && kind != plain_role_for(list, kind))
            add_swap(&swaps, kind, plain_role_for(list, kind), false);
    for (int role = 0; role < list->book->role_count; role++) {
        if (!book_has(&absent, role) || list->lists[0].of[role]) continue;
        int plain = plain_role_for(list, role), out = slot_to_replace(list, plain);
        if (out >= 0 && role != plain) add_swap(&swaps, out, role, true);
    }
    return swaps.count;
}

static Slot slot_of(const MafiaPlan *plan, int kind, BookSet searched) {
    const MafiaList *list = &plan->list;
    const MafiaBook *book = list->book;
    BookSet drawn = mafia_kind_roles(list, kind),
            all = kind < BOOK_ROLES ? drawn : book->slots[kind - BOOK_ROLES].roles;
    RoleSet numbered = mafia_numbered(&plan->casting, drawn);
    bool has_copies =
        bits_count(numbered) < book_count(drawn) || numbered & ~plan->setup.cast.unique;
    Slot slot = {*mafia_kind_name(book, kind), has_copies ? MAFIA_SEATS : bits_count(numbered),
                 share_of(book, all), kind < BOOK_ROLES && book_has(&searched, kind)};
    FOR_EACH_BIT (role, mafia_numbered(&plan->casting, all)) {
        const MafiaRole *row = &plan->setup.cast.roles[role];
        if (row->side != SIDE_NONE) slot.outcomes |= bit(row->side);
    }
    /* A role that follows another is only a weaker one without it. */
    FOR_EACH_BIT (role, kind < BOOK_ROLES ? numbered & plan->followers : 0)
        slot.in_pool &= (plan->setup.cast.roles[role].drawn_after &
                         mafia_numbered(&plan->casting, searched)) != 0;
    return slot;
}

SlotSpace mafia_slots(const Plan *plan, Arena *arena) {
    const MafiaPlan *mafia = plan->data;
    const MafiaBook *book = mafia->list.book;
    Slot *all = ARENA_NEW(arena, Slot, book->role_count + book->slot_count);
    int count = 0;
    FOR_EACH_KIND (kind, book) all[count++] = slot_of(mafia, kind, candidates(&mafia->list));
    return (SlotSpace){all, count, shares, COUNT_OF(shares), MAFIA_FEWEST_SEATS, MAFIA_SEATS};
}

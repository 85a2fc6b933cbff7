/* A role list into a plan, or into the reason why it cannot be played. */
#include "games/mafia/setup/plan.h"

#include "input/names.h"
#include "input/tree.h"

enum { DEALS_TO_TRY = 1000 }; /* M-SET-5 */

enum { GROUP_TOWN, GROUP_MAFIA, GROUP_NEUTRAL, GROUP_VAMPIRES, GROUP_FIRST_ROLE };

/* Where the list names a kind of slot; failing that, where the list stands. */
static Place place_of(const Tree *setup, const MafiaList *list, int kind) {
    const Tree *roles = tree_get(setup, "roles");
    if (!roles) return setup ? setup->place : NOWHERE;
    for (int i = roles->count - 1; kind >= 0 && i >= 0; i--) {
        const TreeEntry *entry = &roles->entries[i];
        const char *text = entry->key ? entry->key : entry->value->text;
        if (text && names_match((Names){&list->names[kind], 1}, text) == 0)
            return entry->key ? entry->key_place : entry->value->place;
    }
    return roles->place;
}

static bool check_size(const MafiaList *list, Place place, Errors *errors) {
    int seats = 0;
    for (int kind = 0; kind < list->kind_count; kind++) seats += list->counts[kind];
    if (seats > MAFIA_SEATS)
        errors_at(errors, place, "the role list has %d seats; the limit is %d seats", seats,
                  MAFIA_SEATS);
    if (seats < MAFIA_FEWEST_SEATS)
        errors_at(errors, place, "the role list needs at least %d seats, and has %d",
                  MAFIA_FEWEST_SEATS, seats);
    return seats >= MAFIA_FEWEST_SEATS && seats <= MAFIA_SEATS;
}

static void place_fixed_roles(MafiaPlan *plan, const Tree *setup, Errors *errors) {
    for (int role = 0; role < ROLE_COUNT; role++) {
        int count = plan->list.counts[role];
        if (count > 1 && bits_has(plan->setup.options.unique, role))
            errors_at(errors, place_of(setup, &plan->list, role),
                      "%s is unique, but the list has %d; leave it out of rules.unique to allow "
                      "copies",
                      mafia_role_names[role].id, count);
        for (int copy = 0; copy < count; copy++) {
            plan->fixed |= bit(role);
            plan->fixed_roles[plan->fixed_count] = (uint8_t)role;
            plan->setup.slots[plan->fixed_count++] = bit(role);
        }
    }
    plan->setup.seat_count = plan->fixed_count;
}

/* The roles that no slot of this stage can draw, whatever the earlier draws (M-SET-3, M-SET-4). */
static RoleSet never_drawn(const MafiaPlan *plan, MafiaStage stage) {
    const MafiaList *list = &plan->list;
    RoleSet so_far = 0;
    for (int kind = 0; kind < list->kind_count; kind++)
        if (list->counts[kind] && list->kinds[kind].stage <= stage)
            so_far |= mafia_slot_roles(list, kind);
    RoleSet hunter = so_far & ROLE_BIT(VAMPIRE) ? 0 : ROLE_BIT(VAMPIRE_HUNTER);
    return hunter | (plan->fixed & plan->setup.options.unique);
}

static void refuse_slot(const MafiaList *list, int kind, Place place, Errors *errors) {
    RoleSet roles = mafia_slot_roles(list, kind);
    const char *cause = !roles ? "setup.pool holds none of its roles"
                        : roles & ROLE_BIT(VAMPIRE_HUNTER)
                            ? "a Vampire Hunter is drawn only after a Vampire, and no other role "
                              "is left for it"
                            : "its roles are unique and already in the list";
    errors_at(errors, place, "the slot %s cannot be filled: %s", list->names[kind].id, cause);
}

/* Within a stage, slots that may give a Vampire are filled first, so that a Hunter can follow; then
 * those with fewer roles. So the games do not depend on the order in which the list was written. */
static uint64_t turn_of(RoleSet roles) {
    int rank = bits_count(roles) + (roles & ROLE_BIT(VAMPIRE) ? 0 : ROLE_COUNT);
    return (uint64_t)rank << ROLE_COUNT | roles;
}

static void insert_slot(MafiaSetup *setup, int stage_start, RoleSet roles) {
    int at = setup->seat_count++;
    for (; at > stage_start && turn_of(setup->slots[at - 1]) > turn_of(roles); at--)
        setup->slots[at] = setup->slots[at - 1];
    setup->slots[at] = roles;
}

static void place_drawn_slots(MafiaPlan *plan, const Tree *setup, Errors *errors) {
    const MafiaList *list = &plan->list;

    for (MafiaStage stage = STAGE_ALIGNMENT; stage <= STAGE_ANY; stage++) {
        RoleSet drawable = ~never_drawn(plan, stage);
        int stage_start = plan->setup.seat_count;
        for (int kind = ROLE_COUNT; kind < list->kind_count; kind++) {
            if (list->kinds[kind].stage != stage || !list->counts[kind]) continue;
            RoleSet roles = mafia_slot_roles(list, kind) & drawable;
            if (!roles) refuse_slot(list, kind, place_of(setup, list, kind), errors);
            for (int copy = 0; copy < list->counts[kind]; copy++)
                insert_slot(&plan->setup, stage_start, roles);
        }
    }
}

static void survey_roles(MafiaSetup *setup) {
    for (int slot = 0; slot < setup->seat_count; slot++) {
        if (setup->slots[slot] & ~setup->dealable & ROLE_BIT(VAMPIRE))
            setup->slots[slot] &= ~ROLE_BIT(VAMPIRE_HUNTER);
        setup->dealable |= setup->slots[slot];
        if (bits_count(setup->slots[slot]) == 1) setup->fixed[bits_first(setup->slots[slot])]++;
    }
    RoleSet roles = setup->dealable;
    if (roles & ROLES_MAFIA & ~ROLE_BIT(GODFATHER) & ~ROLE_BIT(GOON)) roles |= ROLE_BIT(MAFIOSO);
    if (roles & ROLE_BIT(EXECUTIONER)) roles |= ROLE_BIT(JESTER);
    if (roles & ROLE_BIT(GUARDIAN_ANGEL)) roles |= ROLE_BIT(SURVIVOR);
    if (roles & ROLE_BIT(VAMPIRE_HUNTER)) roles |= ROLE_BIT(VIGILANTE);
    setup->possible = roles;
}

static bool check_deals(const MafiaPlan *plan, Place place, Errors *errors) {
    static const char *const causes[DEAL_FLAWS] = {
        [DEAL_UNFILLED] = "its slots run out of roles, as unique ones are dealt only once",
        [DEAL_NO_TARGET] = "an Executioner or Guardian Angel has no legal target",
        [DEAL_OVER] = "the game is over at the deal, as it needs two rival sides and no win yet",
    };
    MafiaGame game;
    uint8_t roles[MAFIA_SEATS];
    int flaws[DEAL_FLAWS] = {0}, commonest = DEAL_UNFILLED;
    int tries = plan->fixed_count == plan->setup.seat_count ? 1 : DEALS_TO_TRY;
    RngKey key = rng_seed_key(0);
    mafia_game_open(&game, &plan->setup, &key, NULL);
    for (int attempt = 0; attempt < tries; attempt++) {
        MafiaDealFlaw flaw = mafia_try_deal(plan, &game, attempt, roles);
        if (flaw == DEAL_PLAYABLE) return true;
        if (++flaws[flaw] > flaws[commonest]) commonest = flaw;
    }
    errors_at(errors, place, "this role list cannot be played (M-SET-5): %s", causes[commonest]);
    return false;
}

static BotGroup side_group(const MafiaSetup *setup, int side, int parent) {
    return (BotGroup){mafia_side_names[side], parent, setup->dealable & mafia_side_roles(side),
                      side};
}

static void list_bot_groups(Plan *plan, const MafiaSetup *setup, Arena *arena) {
    BotGroup *groups = ARENA_NEW(arena, BotGroup, GROUP_FIRST_ROLE + ROLE_COUNT);
    groups[GROUP_TOWN] = side_group(setup, SIDE_TOWN, NO_GROUP);
    groups[GROUP_MAFIA] = side_group(setup, SIDE_MAFIA, NO_GROUP);
    groups[GROUP_NEUTRAL] = (BotGroup){mafia_side_names[SIDE_NONE], NO_GROUP, false, -1};
    groups[GROUP_VAMPIRES] = side_group(setup, SIDE_VAMPIRES, GROUP_NEUTRAL);
    for (int role = 0; role < ROLE_COUNT; role++) {
        int side = mafia_roles[role].side;
        int parent = side == SIDE_TOWN       ? GROUP_TOWN
                     : side == SIDE_MAFIA    ? GROUP_MAFIA
                     : side == SIDE_VAMPIRES ? GROUP_VAMPIRES
                                             : GROUP_NEUTRAL;
        bool is_a_side = parent == GROUP_NEUTRAL && side != SIDE_NONE;
        groups[GROUP_FIRST_ROLE + role] =
            (BotGroup){mafia_role_names[role], parent, is_a_side && bits_has(setup->dealable, role),
                       side == SIDE_NONE ? -1 : side};
    }
    plan->groups = groups;
    plan->group_count = GROUP_FIRST_ROLE + ROLE_COUNT;
}

bool mafia_prepare(Plan *plan, const Tree *setup, const void *rules, Arena *arena, Errors *errors) {
    MafiaPlan *mafia = ARENA_NEW(arena, MafiaPlan, 1);
    int errors_before = errors->count;
    mafia_adopt_options(&mafia->setup, rules);
    if (!mafia_read_list(&mafia->list, setup, arena, errors)) return false;
    Place place = place_of(setup, &mafia->list, -1);
    if (!check_size(&mafia->list, place, errors)) return false;
    place_fixed_roles(mafia, setup, errors);
    place_drawn_slots(mafia, setup, errors);
    if (errors->count > errors_before) return false;
    survey_roles(&mafia->setup);
    if (!check_deals(mafia, place, errors)) return false;
    plan->data = mafia;
    plan->setup = mafia_write_list(&mafia->list, arena);
    list_bot_groups(plan, &mafia->setup, arena);
    mafia_lay_out(plan, mafia, arena);
    return true;
}

void mafia_seat_bots(Plan *plan, const BotKit *kit, const BotChoice *choices, Arena *arena) {
    MafiaPlan *mafia = plan->data;
    const MafiaBots *bots = kit->policy;
    for (int role = 0; role < ROLE_COUNT; role++)
        mafia->bots[role] = choices[GROUP_FIRST_ROLE + role];
    mafia->policy = bots->prepare(&mafia->setup, mafia->bots, arena);
}

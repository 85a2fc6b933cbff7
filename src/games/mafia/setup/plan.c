/* A `setup` into a plan, or into the reason why it cannot be played: the roles that its lists can
 * reach are compiled, the slots are put in the order of filling, and a deal is tried. */
#include "games/mafia/setup/plan.h"

#include <string.h>

#include "input/names.h"

enum { DEALS_TO_TRY = 1000 }; /* M-SET-5 */

enum { GROUP_TOWN, GROUP_MAFIA, GROUP_NEUTRAL, GROUP_VAMPIRES };

/* Where the list names a kind of slot; failing that, or with -1, where the list stands. */
static Place place_of(const MafiaPlan *plan, const MafiaCounts *counts, int kind, Place setup) {
    const Tree *roles = counts->written;
    if (!roles) return setup;
    for (int i = roles->count - 1; kind >= 0 && i >= 0; i--) {
        const TreeEntry *entry = &roles->entries[i];
        const char *text = entry->key ? entry->key : entry->value->text;
        if (text && names_match((Names){mafia_kind_name(plan->list.book, kind), 1}, text) == 0)
            return entry->key ? entry->key_place : entry->value->place;
    }
    return roles->place;
}

static void check_size(MafiaPlan *plan, const MafiaCounts *counts, Place place, Errors *errors) {
    int seats = 0;
    FOR_EACH_KIND (kind, plan->list.book) seats += counts->of[kind];
    if (seats > MAFIA_SEATS)
        errors_at(errors, place, "the role list has %d seats; the limit is %d seats", seats,
                  MAFIA_SEATS);
    else if (seats < MAFIA_FEWEST_SEATS)
        errors_at(errors, place, "the role list needs at least %d seats, and has %d",
                  MAFIA_FEWEST_SEATS, seats);
    else if (plan->setup.seat_count && seats != plan->setup.seat_count)
        errors_at(errors, place,
                  "the lists must be of one size, but this has %d seats and an earlier one %d",
                  seats, plan->setup.seat_count);
    else if (2 * plan->setup.options.lovers > seats)
        errors_at(errors, place, "rules.lovers asks for %d pairs, but there are only %d seats",
                  plan->setup.options.lovers, seats);
    plan->setup.seat_count = seats;
}

/* Under `role_list: hidden` the players must reckon with the whole pool. */
static BookSet roles_to_cast(const MafiaPlan *plan) {
    const MafiaList *list = &plan->list;
    BookSet roles = {0};
    if (plan->setup.options.role_list == LIST_HIDDEN)
        roles = book_without(list->pool, list->banned);
    for (int i = 0; i < list->list_count; i++)
        FOR_EACH_KIND (kind, list->book)
            if (list->lists[i].of[kind]) book_join(&roles, mafia_kind_roles(list, kind));
    return roles;
}

typedef struct Placing {
    MafiaPlan *plan;
    const MafiaCounts *counts;
    MafiaSlots *list;
    int count; /* of the slots so far */
    Place place;
    Errors *errors;
} Placing;

static void place_fixed_roles(Placing *placing) {
    const MafiaPlan *plan = placing->plan;
    MafiaSlots *list = placing->list;
    for (int entry = 0; entry < plan->list.book->role_count; entry++) {
        int count = placing->counts->of[entry], role = plan->casting.numbers[entry];
        const char *id = plan->list.book->role_names[entry].id,
                   *hint = count > 1 ? mafia_released_hint(entry) : "";
        if (count > 1 && bits_has(plan->setup.cast.unique, role))
            errors_at(placing->errors, place_of(plan, placing->counts, entry, placing->place),
                      "%s is unique, but the list has %d; %s to allow copies%s", id, count,
                      entry < RELEASED_ROLES ? "leave it out of rules.unique"
                                             : "define it with 'unique: no'",
                      hint);
        else if (*hint)
            errors_warn(placing->errors, place_of(plan, placing->counts, entry, placing->place),
                        "the list has %d of %s%s", count, id, hint);
        for (int copy = 0; copy < count; copy++) {
            list->fixed |= bit(role);
            list->fixed_roles[list->fixed_count] = (uint8_t)role;
            list->slots[list->fixed_count++] = bit(role);
        }
    }
    placing->count = list->fixed_count;
}

static RoleSet slot_roles(const MafiaPlan *plan, int kind) {
    return mafia_numbered(&plan->casting, mafia_kind_roles(&plan->list, kind));
}

/* The followers that cannot be drawn when only `earlier` roles can have been dealt (M-SET-4). */
static RoleSet unled(const MafiaPlan *plan, RoleSet earlier) {
    RoleSet roles = 0;
    FOR_EACH_BIT (role, plan->followers)
        roles |= (RoleSet) !(plan->setup.cast.roles[role].drawn_after & earlier) << role;
    return roles;
}

static void refuse_slot(const Placing *placing, int kind) {
    const MafiaPlan *plan = placing->plan;
    const MafiaCast *cast = &plan->setup.cast;
    RoleSet roles = slot_roles(plan, kind);
    const char *cause = !roles ? "setup.pool holds none of its roles, or all are banned"
                               : "its roles are unique and already in the list";
    if (roles & plan->followers) {
        int follower = bits_first(roles & plan->followers);
        cause = arena_format(plan->list.book->arena,
                             "a %s is drawn only after a %s, and no other role is left for it",
                             cast->role_names[follower].en,
                             cast->role_names[bits_first(cast->roles[follower].drawn_after)].en);
    }
    errors_at(placing->errors, place_of(plan, placing->counts, kind, placing->place),
              "the slot %s cannot be filled: %s", mafia_kind_name(plan->list.book, kind)->id,
              cause);
}

/* Within a stage, slots that may give a role that another follows are filled first, and then those
 * with fewer roles. So the games do not depend on the order in which the list was written. */
static bool comes_after(const MafiaPlan *plan, RoleSet a, RoleSet b) {
    RoleSet leaders = 0;
    FOR_EACH_BIT (role, plan->followers) leaders |= plan->setup.cast.roles[role].drawn_after;
    int rank_a = bits_count(a) + (a & leaders ? 0 : MAFIA_ROLES),
        rank_b = bits_count(b) + (b & leaders ? 0 : MAFIA_ROLES);
    return rank_a != rank_b ? rank_a > rank_b : a > b;
}

static void place_stage(Placing *placing, MafiaStage stage, RoleSet *so_far) {
    const MafiaPlan *plan = placing->plan;
    const MafiaBook *book = plan->list.book;
    RoleSet *slots = placing->list->slots;
    int start = placing->count;
    for (int slot = 0; slot < book->slot_count; slot++)
        if (book->slots[slot].stage == stage && placing->counts->of[BOOK_ROLES + slot])
            *so_far |= slot_roles(plan, BOOK_ROLES + slot);
    RoleSet drawable = ~unled(plan, *so_far) & ~(placing->list->fixed & plan->setup.cast.unique);
    for (int kind = BOOK_ROLES; kind < BOOK_ROLES + book->slot_count; kind++) {
        if (book->slots[kind - BOOK_ROLES].stage != stage || !placing->counts->of[kind]) continue;
        RoleSet roles = slot_roles(plan, kind) & drawable;
        if (!roles) refuse_slot(placing, kind);
        for (int copy = 0; copy < placing->counts->of[kind]; copy++) {
            int at = placing->count++;
            for (; at > start && comes_after(plan, slots[at - 1], roles); at--)
                slots[at] = slots[at - 1];
            slots[at] = roles;
        }
    }
}

static void place_slots(Placing *placing) {
    MafiaPlan *plan = placing->plan;
    RoleSet *slots = placing->list->slots, earlier = 0;
    place_fixed_roles(placing);
    RoleSet so_far = placing->list->fixed;
    for (MafiaStage stage = STAGE_ALIGNMENT; stage <= STAGE_ANY; stage++)
        place_stage(placing, stage, &so_far);
    for (int slot = 0; slot < placing->count; slot++) {
        if (slot >= placing->list->fixed_count && slots[slot] & ~unled(plan, earlier))
            slots[slot] &= ~unled(plan, earlier);
        earlier |= slots[slot];
    }
    plan->dealable |= earlier;
}

static void check_deals(const Placing *placing) {
    static const char *const causes[DEAL_FLAWS] = {
        [DEAL_UNFILLED] = "its slots run out of roles, as unique ones are dealt only once",
        [DEAL_NO_TARGET] = "a role that is given a target has no legal target",
        [DEAL_OVER] = "the game is over at the deal, as it needs two rival sides and no win yet",
    };
    const MafiaPlan *plan = placing->plan;
    MafiaGame game;
    uint8_t roles[MAFIA_SEATS];
    int flaws[DEAL_FLAWS] = {0}, commonest = DEAL_UNFILLED;
    int tries = placing->list->fixed_count == plan->setup.seat_count ? 1 : DEALS_TO_TRY;
    RngKey key = rng_seed_key(0);
    mafia_game_open(&game, &plan->setup, &key, NULL);
    for (int attempt = 0; attempt < tries; attempt++) {
        MafiaDealFlaw flaw = mafia_try_deal(plan, placing->list, &game, attempt, roles);
        if (flaw == DEAL_PLAYABLE) return;
        if (++flaws[flaw] > flaws[commonest]) commonest = flaw;
    }
    errors_at(placing->errors, placing->place, "this role list cannot be played (M-SET-5): %s",
              causes[commonest]);
}

/* A slot as the players know it when the list is hidden: any role of the same team, or any neutral.
 */
static RoleSet blurred(const MafiaCast *cast, RoleSet slot, RoleSet known) {
    RoleSet neutrals = known, roles = 0;
    FOR_EACH_BIT (side, cast->teams | 1U << SIDE_TOWN) {
        neutrals &= ~cast->sides[side].roles;
        if (slot & cast->sides[side].roles) roles |= known & cast->sides[side].roles;
    }
    return roles | (slot & neutrals ? neutrals : 0);
}

static void publish_lists(MafiaPlan *plan, BookSet cast_roles, Arena *arena) {
    MafiaSetup *setup = &plan->setup;
    RoleSet(*slots)[MAFIA_SEATS] = arena_alloc(arena, (size_t)plan->list.list_count, sizeof *slots);
    RoleSet known = (mafia_numbered(&plan->casting, cast_roles) & ~unled(plan, plan->dealable)) |
                    plan->dealable;
    for (int i = 0; i < plan->list.list_count; i++)
        for (int slot = 0; slot < setup->seat_count; slot++) {
            RoleSet roles = plan->lists[i].slots[slot];
            slots[i][slot] = setup->options.role_list == LIST_HIDDEN
                                 ? blurred(&setup->cast, roles, known)
                                 : roles;
            setup->dealable |= slots[i][slot];
        }
    setup->slots = (const RoleSet(*)[MAFIA_SEATS])slots;
    setup->list_count = plan->list.list_count;
}

static void survey_draw(MafiaPlan *plan) {
    const MafiaCast *cast = &plan->setup.cast;
    for (int role = 0; role < cast->role_count; role++) {
        plan->followers |= (RoleSet)(cast->roles[role].drawn_after != 0) << role;
        plan->setup.weights[role] = plan->list.weights[plan->casting.entries[role]];
        plan->is_weighted |= plan->setup.weights[role] != 1;
    }
}

static BotGroup side_group(const MafiaPlan *plan, int side, int parent) {
    int number = plan->casting.side_numbers[side];
    bool plays = number != NO_SIDE && plan->dealable & plan->setup.cast.sides[number].roles;
    return (BotGroup){plan->list.book->side_names[side], parent, plays,
                      plays || side <= SIDE_VAMPIRES ? number : -1};
}

/* Every role of the book is a group, so that `bots` may name one that only some variants deal. */
static void list_bot_groups(Plan *plan, MafiaPlan *mafia, Arena *arena) {
    const MafiaBook *book = mafia->list.book;
    BotGroup *groups = ARENA_NEW(arena, BotGroup, book->side_count + book->role_count);
    int16_t parents[BOOK_SIDES];
    int count = GROUP_VAMPIRES + 1;
    groups[GROUP_TOWN] = side_group(mafia, SIDE_TOWN, NO_GROUP);
    groups[GROUP_MAFIA] = side_group(mafia, SIDE_MAFIA, NO_GROUP);
    groups[GROUP_NEUTRAL] = (BotGroup){book->side_names[SIDE_NONE], NO_GROUP, false, -1};
    groups[GROUP_VAMPIRES] = side_group(mafia, SIDE_VAMPIRES, GROUP_NEUTRAL);
    for (int side = 0; side < book->side_count; side++)
        parents[side] = (int16_t)(side == SIDE_VAMPIRES ? GROUP_VAMPIRES
                                  : side <= SIDE_MAFIA  ? side
                                                        : GROUP_NEUTRAL);
    for (int role = 0; role < book->role_count; role++) {
        int side = book->roles[role].side;
        if (!book->roles[role].joins_team || parents[side] != GROUP_NEUTRAL ||
            names_index((Names){book->role_names, book->role_count}, book->side_names[side].id) >=
                0)
            continue;
        parents[side] = (int16_t)count;
        groups[count++] = side_group(mafia, side, NO_GROUP);
    }
    mafia->first_role_group = count;
    for (int entry = 0; entry < book->role_count; entry++) {
        int role = mafia->casting.numbers[entry], parent = parents[book->roles[entry].side];
        int side = role == NO_ROLE ? SIDE_NONE : mafia->setup.cast.roles[role].side;
        bool is_a_side =
            parent == GROUP_NEUTRAL && side != SIDE_NONE && bits_has(mafia->dealable, role);
        groups[count++] =
            (BotGroup){book->role_names[entry], parent, is_a_side, side == SIDE_NONE ? -1 : side};
    }
    plan->groups = groups;
    plan->group_count = count;
}

bool mafia_prepare(Plan *plan, const Tree *setup, const void *rules, Arena *arena, Errors *errors) {
    MafiaPlan *mafia = ARENA_NEW(arena, MafiaPlan, 1);
    const MafiaList *list = &mafia->list;
    Place place = setup ? setup->place : NOWHERE;
    int errors_before = errors->count;
    mafia->setup.options = *(const MafiaOptions *)rules;
    if (!mafia_read_list(&mafia->list, setup, &mafia->setup.options, arena, errors)) return false;
    for (int i = 0; i < list->list_count; i++)
        check_size(mafia, &list->lists[i], place_of(mafia, &list->lists[i], -1, place), errors);
    BookSet roles = roles_to_cast(mafia);
    if (errors->count > errors_before ||
        !mafia_cast(&mafia->casting, &mafia->setup.cast, list->book, roles,
                    mafia->setup.options.lovers > 0, place_of(mafia, list->lists, -1, place)))
        return false;
    mafia_ready_setup(&mafia->setup);
    survey_draw(mafia);
    mafia->lists = ARENA_NEW(arena, MafiaSlots, list->list_count);
    for (int i = 0; i < list->list_count; i++) {
        Placing placing = {mafia,
                           &list->lists[i],
                           &mafia->lists[i],
                           0,
                           place_of(mafia, &list->lists[i], -1, place),
                           errors};
        place_slots(&placing);
        if (errors->count == errors_before) check_deals(&placing);
    }
    if (errors->count > errors_before) return false;
    publish_lists(mafia, roles, arena);
    plan->data = mafia;
    plan->setup = mafia_write_list(list, arena);
    list_bot_groups(plan, mafia, arena);
    mafia_lay_out(plan, mafia, arena);
    return true;
}

void mafia_plan_from(Plan *plan, const MafiaPlan *staged, const MafiaState *state, Arena *arena) {
    MafiaPlan *mafia = memcpy(ARENA_NEW(arena, MafiaPlan, 1), staged, sizeof *staged);
    MafiaState *start = memcpy(ARENA_NEW(arena, MafiaState, 1), state, sizeof *state);
    MafiaSlots *list = mafia->lists = ARENA_NEW(arena, MafiaSlots, 1);
    start->table.setup = &mafia->setup;
    mafia->start = start;
    mafia->list.list_count = 1;
    for (; list->fixed_count < mafia->setup.seat_count; list->fixed_count++) {
        int role = list->fixed_roles[list->fixed_count] =
            (uint8_t)mafia_role_at(state, list->fixed_count);
        mafia->dealable |= list->fixed |= list->slots[list->fixed_count] = bit(role);
    }
    for (int role = 0; role < MAFIA_ROLES; role++) mafia->setup.weights[role] = 1;
    publish_lists(mafia, (BookSet){0}, arena);
    *plan = (Plan){mafia, .setup = tree_map(arena)};
    list_bot_groups(plan, mafia, arena);
    mafia_lay_out(plan, mafia, arena);
}

/* What the report should find if the bots play: each role that can choose uses an ability, and each
 * ability that has a rule id of its own is used. */
static void expect_abilities(Plan *plan, const MafiaPlan *mafia) {
    const MafiaCast *cast = &mafia->setup.cast;
    plan->expected = (RuleBits){0};
    FOR_EACH_BIT (role, mafia->dealable & mafia->policy->trying) {
        FOR_EACH_ABILITY (ability, cast, role) {
            bool may_act = ability->when == WHEN_CHOSEN && !(ability->does & EFFECT(TEAM_KILL));
            if (!may_act || !ability->uses || !ability->most) continue;
            rule_fire(&plan->expected, cast->roles[role].rule);
            if (!cast->roles[role].released && ability->rule != NO_RULE &&
                ability->needs == NEEDS_NOTHING)
                rule_fire(&plan->expected, ability->rule);
        }
    }
}

/* The most seats of a list that can go to a Town role with an ability. */
static int most_power_seats(const MafiaSetup *setup) {
    RoleSet powers = 0;
    FOR_EACH_BIT (role, setup->dealable)
        if (setup->cast.roles[role].side == SIDE_TOWN && setup->cast.roles[role].ability_count)
            powers |= bit((int)role);
    int most = 0;
    for (int list = 0; list < setup->list_count; list++) {
        int seats = 0;
        for (int slot = 0; slot < setup->seat_count; slot++)
            seats += (setup->slots[list][slot] & powers) != 0;
        if (seats > most) most = seats;
    }
    return most;
}

/* Where skilled bots are known to part from people; docs/mafia-people.md has the records. */
static void list_cautions(Plan *plan, const MafiaPlan *mafia, bool is_skilled, Arena *arena) {
    static const Phrase powers = {
        "Town's rate is probably too high for people: on recorded lists with several power roles, "
        "the standard bots give Town 20 to 40 points more than people win. Trust the differences "
        "between set-ups more.",
        "La cifra del Pueblo es probablemente demasiado alta para personas: en listas registradas "
        "con varios roles con poder, los bots estándar le dan de 20 a 40 puntos más. Confía más en "
        "las diferencias entre configuraciones."};
    int count = mafia->casting.caution_count;
    Phrase *cautions = ARENA_NEW(arena, Phrase, count + 1);
    memcpy(cautions, mafia->casting.cautions, (size_t)count * sizeof *cautions);
    if (is_skilled && most_power_seats(&mafia->setup) >= 2) cautions[count++] = powers;
    plan->cautions = cautions;
    plan->caution_count = count;
}

void mafia_seat_bots(Plan *plan, const BotKit *kit, const BotChoice *choices, Arena *arena) {
    static const Floor lynching = {
        "lynch_lift",
        95 * PERCENT,
        {"Town lynches worse than a blind pick would ({value}). The bots may be failing on this "
         "set-up, so Town's wins may be understated.",
         "El Pueblo lincha peor que eligiendo a ciegas ({value}). Los bots pueden estar fallando "
         "con esta configuración, y las victorias del Pueblo pueden quedarse cortas."}};
    MafiaPlan *mafia = plan->data;
    const MafiaBots *bots = kit->policy;
    for (int role = 0; role < mafia->setup.cast.role_count; role++)
        mafia->bots[role] = choices[mafia->first_role_group + mafia->casting.entries[role]];
    mafia->policy = bots->prepare(&mafia->setup, mafia->bots, &choices[GROUP_TOWN], arena);
    list_cautions(plan, mafia, choices[GROUP_TOWN].level >= kit->first_skilled_level, arena);
    plan->floors = &lynching;
    plan->floor_count = 1;
    expect_abilities(plan, mafia);
}

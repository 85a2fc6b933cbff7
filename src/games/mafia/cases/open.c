/* A case's opening position. It is taken as written: no role changes and nobody has yet won. */
#include "games/mafia/cases/case.h"

#include "input/names.h"
#include "input/scalar.h"

enum { MOST_NIGHTS = 30000 };

enum {
    CASE_PLAYERS,
    CASE_FIRST_NIGHT,
    CASE_LAST_DEATH,
    CASE_TRIALS_HELD,
    CASE_VAMPIRES_SATED,
    CASE_DEFINE,
    CASE_DELAYED
};

const Name mafia_case_keys[7] = {{"players"},     {"first_night"},    {"last_death"},
                                 {"trials_held"}, {"vampires_sated"}, {"define"},
                                 {"delayed"}};

enum {
    HAS_ROLE,
    HAS_ALIVE,
    HAS_CHARGES,
    HAS_KILLS,
    HAS_REVEALED,
    HAS_TARGET,
    HAS_DOUSED_BY,
    HAS_TRAPS,
    HAS_LAST_HEALED,
    HAS_DISGUISE,
    HAS_HIDDEN,
    HAS_GUILT,
    HAS_BLACKMAILED,
    HAS_WON,
    HAS_HAUNTS,
    HAS_SINCE,
    HAS_LIVES,
    HAS_LOVERS,
    HAS_COMPARED,
    HAS_COMPARED_SUSPICIOUS,
    PLAYER_KEYS,
};

static const Name player_keys[PLAYER_KEYS] = {
    {"role"},
    {"alive"},
    {"charges"},
    {"kills"},
    {"revealed"},
    {"target"},
    {"doused_by", .aliases = "marked_by"},
    {"traps"},
    {"last_healed", .aliases = "last_target"},
    {"disguise"},
    {"hidden"},
    {"guilt"},
    {"blackmailed"},
    {"won"},
    {"haunts"},
    {"since"},
    {"lives"},
    {"lovers", .aliases = "lover"},
    {"compared"},
    {"compared_suspicious"},
};

/* One player as written. */
typedef struct Written {
    MafiaCase *staged;
    int seat;
    int entry; /* its role, in the book */
    const Tree *values[PLAYER_KEYS];
    Errors *errors;
} Written;

int mafia_case_seat(const MafiaCase *staged, const Tree *node, Errors *errors) {
    return names_read(mafia_case_players(staged), node, "player", errors);
}

Seats mafia_case_seats(const MafiaCase *staged, const Tree *node, Errors *errors) {
    Seats seats = 0;
    for (int i = 0; i < listed_count(node); i++) {
        int seat = mafia_case_seat(staged, listed_item(node, i), errors);
        if (seat != NOBODY) seats |= seat_bit(seat);
    }
    return seats;
}

bool mafia_case_by_player(const MafiaCase *staged, const Tree *map, const char *what,
                          const Tree **by_seat, Errors *errors) {
    int errors_before = errors->count;
    for (int seat = 0; seat < MAFIA_SEATS; seat++) by_seat[seat] = NULL;
    if (tree_is_null(map)) return true;
    if (!tree_expect(map, TREE_MAP, what, errors)) return false;
    for (const TreeEntry *entry = map->entries; entry && entry < map->entries + map->count;
         entry++) {
        int seat =
            names_find(mafia_case_players(staged), entry->key, "player", entry->key_place, errors);
        if (seat == NOBODY) continue;
        if (by_seat[seat])
            errors_at(errors, entry->key_place, "%s names %s twice", what,
                      staged->player_names[seat]);
        by_seat[seat] = entry->value;
    }
    return errors->count == errors_before;
}

static MafiaState *state_of(const Written *player) {
    return &player->staged->game.state;
}

static MafiaSelf *self_of(const Written *player) {
    return &state_of(player)->selves[player->seat];
}

static const MafiaRole *role_of(const Written *player) {
    return mafia_role(state_of(player), player->seat);
}

int mafia_case_role(const MafiaCase *staged, const Tree *node, Errors *errors) {
    MafiaBook *book = staged->plan.list.book;
    book->errors = errors;
    int entry = mafia_read_role(book, node);
    if (entry < 0) return -1;
    if (staged->plan.casting.numbers[entry] != NO_ROLE) return staged->plan.casting.numbers[entry];
    errors_at(errors, node->place, "no player of this case is, or can become, the %s",
              book->role_names[entry].id);
    return -1;
}

/* Reports a key that says something of a player whose role it does not fit. */
static bool suits(const Written *player, int key, bool fits) {
    if (!fits)
        errors_at(
            player->errors, player->values[key]->place, "%s is the %s, to whom '%s' does not apply",
            player->staged->player_names[player->seat],
            player->staged->game.cast->role_names[self_of(player)->role].id, player_keys[key].id);
    return fits;
}

static bool is_given(const Written *player, int key, bool fits) {
    return !tree_is_null(player->values[key]) && suits(player, key, fits);
}

/* The seat's bit if the flag is set. */
static Seats read_flag(const Written *player, int key, bool fits) {
    bool flag = false;
    if (player->values[key])
        scalar_flag(player->values[key], player_keys[key].id, &flag, player->errors);
    return (Seats)(flag && suits(player, key, fits)) << player->seat;
}

static int read_number(const Written *player, int key, bool fits, int most, int fallback) {
    int number = fallback;
    if (tree_is_null(player->values[key])) return fallback;
    scalar_int(player->values[key], player_keys[key].id, 0, most, &number, player->errors);
    return number == 0 || suits(player, key, fits) ? number : fallback;
}

/* One number for each counter of the role, or a map by ability. With no counter, it is the kills.
 */
static void read_charges(const Written *player) {
    const MafiaCast *cast = player->staged->game.cast;
    const Tree *node = player->values[HAS_CHARGES], *found[MAFIA_ROLE_ABILITIES];
    MafiaSelf *self = self_of(player);
    Name names[MAFIA_ROLE_ABILITIES];
    uint8_t *counters[MAFIA_ROLE_ABILITIES];
    int count = 0;
    FOR_EACH_ABILITY (ability, cast, self->role) {
        names[count] = (Name){ability->name.id};
        counters[count] = &self->uses[ability->index];
        count += ability->uses != UNLIMITED;
    }
    if (!node || node->kind != TREE_MAP) {
        bool counts_kills = !count && role_has(role_of(player), TRAIT_COUNTS);
        int charges = read_number(player, HAS_CHARGES, count || counts_kills, UINT8_MAX, -1);
        for (int i = 0; i < count && charges >= 0; i++) *counters[i] = (uint8_t)charges;
        if (counts_kills && charges >= 0) self->kills = (uint8_t)charges;
        return;
    }
    names_read_keys((Names){names, count}, node, "charges", found, player->errors);
    for (int i = 0; i < count; i++)
        *counters[i] = (uint8_t)mafia_read_number(player->staged->plan.list.book, found[i],
                                                  "charges", 0, UINT8_MAX, *counters[i]);
}

static void read_counters(const Written *player) {
    MafiaSelf *self = self_of(player);
    MafiaState *state = state_of(player);
    const MafiaRole *role = role_of(player);
    read_charges(player);
    int kills = read_number(player, HAS_KILLS, role_has(role, TRAIT_COUNTS), UINT8_MAX, 0);
    int lives = read_number(player, HAS_LIVES, true, role->lives, role->lives);
    if (kills) self->kills = (uint8_t)kills;
    self->lives = (uint8_t)(lives ? lives : 1);
    state->hidden[player->seat].since = (uint16_t)read_number(
        player, HAS_SINCE, role_has(role, TRAIT_CARRIES), state->table.day, 0);
}

static void read_flags(const Written *player) {
    MafiaState *state = state_of(player);
    const MafiaRole *role = role_of(player);
    if (read_flag(player, HAS_REVEALED, role->does & EFFECT(REVEAL)))
        mafia_show_role(state, player->seat);
    state->blackmailed |= read_flag(player, HAS_BLACKMAILED, true);
    state->remorseful |= read_flag(player, HAS_GUILT, true);
    state->compared_suspicious |=
        read_flag(player, HAS_COMPARED_SUSPICIOUS, role->does & EFFECT(COMPARE));
    self_of(player)->has_won =
        read_flag(player, HAS_WON,
                  role->goal == GOAL_LYNCHED || role->goal == GOAL_TARGET_LYNCHED ||
                      role->goal == GOAL_KILLS);
    FOR_EACH_ABILITY (ability, mafia_cast_of(state), self_of(player)->role)
        if (ability->remorse == REMORSE_DIES && bits_has(state->remorseful, player->seat) &&
            !player->values[HAS_CHARGES])
            self_of(player)->uses[ability->index] = 0;
}

static void read_marks(const Written *player) {
    MafiaState *state = state_of(player);
    const Tree *node = player->values[HAS_DOUSED_BY];
    FOR_EACH_BIT (seat, mafia_case_seats(player->staged, node, player->errors)) {
        if (!bits_has(state->having[TRAIT_MARKS], (int)seat))
            errors_at(player->errors, node->place,
                      "%s has no ability that marks, and so has doused nobody",
                      player->staged->player_names[seat]);
        state->hidden[seat].marked |= seat_bit(player->seat);
        state->selves[seat].marked |= seat_bit(player->seat);
    }
}

static void read_links(const Written *player) {
    MafiaCase *staged = player->staged;
    const Tree *const *values = player->values;
    const MafiaRole *role = role_of(player);
    MafiaSelf *self = self_of(player);
    if (is_given(player, HAS_TARGET, role_has(role, TRAIT_SEEKS)))
        self->target = (int8_t)mafia_case_seat(staged, values[HAS_TARGET], player->errors);
    if (is_given(player, HAS_LAST_HEALED,
                 role_has(role, TRAIT_RECALLS) || role->does & EFFECT(HEAL)))
        self->last = (int8_t)mafia_case_seat(staged, values[HAS_LAST_HEALED], player->errors);
    if (is_given(player, HAS_COMPARED, role->does & EFFECT(COMPARE)))
        self->compared = (int8_t)mafia_case_seat(staged, values[HAS_COMPARED], player->errors);
    if (is_given(player, HAS_TRAPS, role_has(role, TRAIT_TRAPS)))
        self->traps = mafia_case_seats(staged, values[HAS_TRAPS], player->errors);
    if (is_given(player, HAS_DISGUISE, role->does & EFFECT(DISGUISE))) {
        int worn = mafia_case_role(staged, values[HAS_DISGUISE], player->errors);
        if (worn >= 0) state_of(player)->hidden[player->seat].disguise = (uint8_t)worn;
    }
    FOR_EACH_BIT (lover, mafia_case_seats(staged, values[HAS_LOVERS], player->errors) &
                             ~seat_bit(player->seat))
        mafia_link(&staged->game, player->seat, (int)lover);
    read_marks(player);
}

/* One who was lynched today has ended the day, and has won if that was its goal. */
static void read_haunt(const Written *player, bool alive) {
    MafiaState *state = state_of(player);
    const Tree *node = player->values[HAS_HAUNTS];
    if (alive || state->haunter != NOBODY)
        errors_at(player->errors, node->place,
                  "'haunts' is for the one player lynched today, who needs 'alive: false'");
    state->haunter = player->seat;
    state->table.guilty = mafia_case_seats(player->staged, node, player->errors);
    state->table.last_death = state->table.day;
    state->day_over = true;
    self_of(player)->has_won |= role_of(player)->goal == GOAL_LYNCHED;
}

static void read_life(const Written *player) {
    bool alive = true, hidden = read_flag(player, HAS_HIDDEN, true), can_haunt = false;
    if (player->values[HAS_ALIVE])
        scalar_flag(player->values[HAS_ALIVE], "alive", &alive, player->errors);
    if (alive && hidden)
        errors_at(player->errors, player->values[HAS_HIDDEN]->place,
                  "only a body can be hidden; add 'alive: false'");
    if (!alive) mafia_lay_body(state_of(player), player->seat, bit(CAUSE_LYNCH), hidden);
    FOR_EACH_ABILITY (ability, player->staged->game.cast, self_of(player)->role)
        can_haunt |= ability->when == WHEN_NIGHT_AFTER_LYNCH;
    if (is_given(player, HAS_HAUNTS, can_haunt)) read_haunt(player, alive);
}

/* M-DEATH-3 has already acted on the dead. */
static void clear_the_dead(MafiaState *state) {
    Seats alive = state->table.alive;
    state->remorseful &= alive;
    FOR_EACH_BIT (seat, state->table.everyone) {
        Seats kept = bits_has(alive, (int)seat) ? alive : 0;
        state->hidden[seat].marked &= alive;
        state->selves[seat].marked &= alive;
        state->selves[seat].traps &= kept;
        if (!(state->selves[seat].partners &= kept)) state->linked &= ~seat_bit((int)seat);
    }
}

/* Adds to `roles` those that the player's entry names. */
static void read_role(MafiaBook *book, Written *player, const TreeEntry *entry, BookSet *roles) {
    const Tree *role = entry->value;
    if (role->kind == TREE_MAP) {
        names_read_keys((Names)TABLE_OF(player_keys), role, "a player", player->values,
                        player->errors);
        role = player->values[HAS_ROLE];
    }
    if (!role) errors_at(player->errors, entry->key_place, "%s needs a role", entry->key);
    player->entry = role ? mafia_read_role(book, role) : -1;
    int disguise = tree_is_null(player->values[HAS_DISGUISE])
                       ? -1
                       : mafia_read_role(book, player->values[HAS_DISGUISE]);
    if (player->entry >= 0) book_add(roles, player->entry);
    if (disguise >= 0) book_add(roles, disguise);
}

/* {by, role, ability, on, night} */
static void read_delayed_attack(MafiaCase *staged, const Tree *node, Errors *errors) {
    static const Name keys[] = {{"by"}, {"role"}, {"ability"}, {"on"}, {"night"}};
    MafiaState *state = &staged->game.state;
    const Tree *found[COUNT_OF(keys)];
    if (!names_read_keys((Names)TABLE_OF(keys), node, "a delayed attack", found, errors)) return;
    int by = found[0] ? mafia_case_seat(staged, found[0], errors) : NOBODY;
    int role = found[1]       ? mafia_case_role(staged, found[1], errors)
               : by == NOBODY ? -1
                              : mafia_role_at(state, by);
    int night = mafia_read_number(staged->plan.list.book, found[4], "night", state->table.day,
                                  INT16_MAX, state->table.day);
    FOR_EACH_ABILITY (ability, staged->game.cast, role < 0 ? 0 : role) {
        if (by == NOBODY || role < 0 || !ability->delay ||
            state->delayed_count == MAFIA_MOST_DELAYED)
            continue;
        if (found[2] && (!found[2]->text || !name_same(found[2]->text, ability->name.id))) continue;
        state->delayed[state->delayed_count++] = (MafiaDelayed){
            mafia_case_seats(staged, found[3], errors) & state->table.alive, (uint16_t)night,
            (uint8_t)ability_number(staged->game.cast, ability), (int8_t)by};
        return;
    }
    errors_at(errors, node->place,
              "a delayed attack needs 'by': a player whose role has an ability with a delay");
}

static bool check_players(const Tree *whole_case, const Tree *players, Errors *errors) {
    if (tree_is_null(players) || (players->kind == TREE_MAP && !players->count)) {
        errors_at(errors, whole_case->place,
                  "a Mafia case needs 'players', as {ana: sheriff, ...}");
        return false;
    }
    if (!tree_expect(players, TREE_MAP, "players", errors)) return false;
    if (players->count > MAFIA_SEATS)
        errors_at(errors, players->place, "the case has %d players; the limit is %d seats",
                  players->count, MAFIA_SEATS);
    return players->count <= MAFIA_SEATS;
}

static int read_case_number(const Tree *whole_case, int key, int least, int most, int fallback,
                            Errors *errors) {
    const Tree *node = tree_get(whole_case, mafia_case_keys[key].id);
    if (node) scalar_int(node, mafia_case_keys[key].id, least, most, &fallback, errors);
    return fallback;
}

static void read_clock(MafiaState *state, const Tree *whole_case, Errors *errors) {
    MafiaTable *table = &state->table;
    const Tree *sated = tree_get(whole_case, mafia_case_keys[CASE_VAMPIRES_SATED].id);
    const MafiaCast *cast = mafia_cast_of(state);
    bool is_sated = false;
    table->day = read_case_number(whole_case, CASE_FIRST_NIGHT, 1, MOST_NIGHTS, 2, errors);
    table->last_death =
        read_case_number(whole_case, CASE_LAST_DEATH, 0, table->day, table->day - 1, errors);
    table->trials =
        read_case_number(whole_case, CASE_TRIALS_HELD, 0, mafia_options(state)->trials, 0, errors);
    if (sated && sated->kind != TREE_LIST) scalar_flag(sated, "vampires_sated", &is_sated, errors);
    state->sated = (uint32_t)is_sated << SIDE_VAMPIRES;
    for (int i = 0; sated && sated->kind == TREE_LIST && i < sated->count; i++) {
        int side = names_read((Names){cast->side_names, cast->side_count}, sated->entries[i].value,
                              "side", errors);
        if (side >= 0) state->sated |= 1U << side;
    }
}

static void read_players(MafiaCase *staged, Written *written) {
    MafiaState *state = &staged->game.state;
    Seats aimless = 0;
    FOR_EACH_BIT (seat, state->table.everyone) {
        read_counters(&written[seat]);
        read_flags(&written[seat]);
        read_links(&written[seat]);
        read_life(&written[seat]);
        aimless |= (Seats)!written[seat].values[HAS_TARGET] << seat;
    }
    clear_the_dead(state);
    mafia_draw_goals(&staged->game, aimless);
}

/* Compiles the roles of the players, and of any delayed attack whose maker has since changed. */
static bool cast_players(MafiaCase *staged, const Tree *whole_case, const Tree *players,
                         Written *written, Arena *arena, Errors *errors) {
    MafiaPlan *plan = &staged->plan;
    const Tree *delayed = tree_get(whole_case, mafia_case_keys[CASE_DELAYED].id);
    int errors_before = errors->count;
    BookSet roles = {0};
    bool has_lovers = false;
    MafiaBook *book = plan->list.book = mafia_open_book(
        tree_get(whole_case, mafia_case_keys[CASE_DEFINE].id), &plan->setup.options, arena, errors);
    if (!book) return false;
    for (int seat = 0; seat < players->count; seat++) {
        written[seat] = (Written){staged, seat, .errors = errors};
        staged->players[seat].id = staged->player_names[seat] = players->entries[seat].key;
        read_role(book, &written[seat], &players->entries[seat], &roles);
        has_lovers |= written[seat].values[HAS_LOVERS] != NULL;
    }
    for (int i = 0; delayed && i < delayed->count; i++) {
        const Tree *named = tree_get(delayed->entries[i].value, "role");
        int role = named ? mafia_read_role(book, named) : -1;
        if (role >= 0) book_add(&roles, role);
    }
    return errors->count == errors_before &&
           mafia_cast(&plan->casting, &plan->setup.cast, book, roles, has_lovers, players->place);
}

bool mafia_open_case(Position *position, const Tree *whole_case, const void *rules,
                     const RngKey *key, Arena *arena, Errors *errors) {
    const Tree *players = tree_get(whole_case, mafia_case_keys[CASE_PLAYERS].id);
    const Tree *delayed = tree_get(whole_case, mafia_case_keys[CASE_DELAYED].id);
    int errors_before = errors->count;
    if (!check_players(whole_case, players, errors)) return false;
    MafiaCase *staged = ARENA_NEW(arena, MafiaCase, 1);
    Written *written = ARENA_NEW(arena, Written, players->count);
    MafiaSetup *setup = &staged->plan.setup;
    uint8_t roles[MAFIA_SEATS];
    setup->options = *(const MafiaOptions *)rules;
    setup->seat_count = players->count;
    if (!cast_players(staged, whole_case, players, written, arena, errors)) return false;
    for (int seat = 0; seat < players->count; seat++)
        roles[seat] = staged->plan.casting.numbers[written[seat].entry];
    staged->key = *key;
    staged->accused = NOBODY;
    staged->plan.player_names = staged->player_names;
    mafia_ready_setup(setup);
    mafia_game_open(&staged->game, setup, &staged->key, NULL);
    mafia_state_start(&staged->game.state, setup, roles);
    read_clock(&staged->game.state, whole_case, errors);
    read_players(staged, written);
    for (int i = 0; !tree_is_null(delayed) && tree_expect(delayed, TREE_LIST, "delayed", errors) &&
                    i < delayed->count;
         i++)
        read_delayed_attack(staged, delayed->entries[i].value, errors);
    position->data = staged;
    position->plan.data = &staged->plan;
    mafia_lay_out(&position->plan, &staged->plan, arena);
    return errors->count == errors_before;
}

bool mafia_hand_over(const Position *position, Plan *plan, Arena *arena, Errors *errors) {
    const MafiaCase *staged = position->data;
    MafiaGame *game = memcpy(ARENA_NEW(arena, MafiaGame, 1), &staged->game, sizeof *game);
    (void)errors;
    /* A case is taken as written, so one that is already won has not yet been told so. */
    game->sink = NULL;
    if (game->state.outcome == UNDECIDED) mafia_check_win(game, false);
    mafia_plan_from(plan, &staged->plan, &game->state, arena);
    return true;
}

/* A case's opening position. It is taken as written: no role changes and nobody has yet won. */
#include "games/mafia/cases/case.h"

#include "input/names.h"
#include "input/scalar.h"

enum { MOST_NIGHTS = 30000 };

enum { CASE_PLAYERS, CASE_FIRST_NIGHT, CASE_LAST_DEATH, CASE_TRIALS_HELD, CASE_VAMPIRES_SATED };

const Name mafia_case_keys[5] = {
    {"players"}, {"first_night"}, {"last_death"}, {"trials_held"}, {"vampires_sated"}};

enum {
    KEY_ROLE,
    KEY_ALIVE,
    KEY_CHARGES,
    KEY_KILLS,
    KEY_REVEALED,
    KEY_TARGET,
    KEY_DOUSED_BY,
    KEY_TRAPS,
    KEY_LAST_HEALED,
    KEY_DISGUISE,
    KEY_HIDDEN,
    KEY_GUILT,
    KEY_BLACKMAILED,
    KEY_WON,
    KEY_HAUNTS,
    KEY_SINCE,
    KEY_COUNT,
};

static const Name player_keys[KEY_COUNT] = {
    {"role"},        {"alive"}, {"charges"},     {"kills"},    {"revealed"}, {"target"},
    {"doused_by"},   {"traps"}, {"last_healed"}, {"disguise"}, {"hidden"},   {"guilt"},
    {"blackmailed"}, {"won"},   {"haunts"},      {"since"},
};

/* One player as written. */
typedef struct Written {
    MafiaCase *staged;
    int seat;
    const Tree *values[KEY_COUNT];
    Errors *errors;
} Written;

int mafia_case_seat(const MafiaCase *staged, const Tree *node, Errors *errors) {
    return names_read(mafia_case_players(staged), node, "player", errors);
}

Seats mafia_case_seats(const MafiaCase *staged, const Tree *node, Errors *errors) {
    Seats seats = 0;
    if (tree_is_null(node)) return 0;
    bool is_list = node->kind == TREE_LIST;
    for (int i = 0; i < (is_list ? node->count : 1); i++) {
        int seat = mafia_case_seat(staged, is_list ? node->entries[i].value : node, errors);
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

/* Reports a key that says something of a player whose role is not among `roles`. */
static bool suits(const Written *player, int key, RoleSet roles) {
    if (bits_has(roles, self_of(player)->role)) return true;
    errors_at(player->errors, player->values[key]->place,
              "%s is the %s, to whom '%s' does not apply",
              player->staged->player_names[player->seat],
              mafia_role_names[self_of(player)->role].id, player_keys[key].id);
    return false;
}

static bool is_given(const Written *player, int key, RoleSet roles) {
    return !tree_is_null(player->values[key]) && suits(player, key, roles);
}

/* The seat's bit if the flag is set. */
static Seats read_flag(const Written *player, int key, RoleSet roles) {
    bool flag = false;
    if (player->values[key])
        scalar_flag(player->values[key], player_keys[key].id, &flag, player->errors);
    return (Seats)(flag && suits(player, key, roles)) << player->seat;
}

static int read_number(const Written *player, int key, RoleSet roles, int most, int fallback) {
    int number = fallback;
    if (tree_is_null(player->values[key])) return fallback;
    scalar_int(player->values[key], player_keys[key].id, 0, most, &number, player->errors);
    return number == 0 || suits(player, key, roles) ? number : fallback;
}

static void read_counters(const Written *player) {
    MafiaSelf *self = self_of(player);
    MafiaState *state = state_of(player);
    self->charges =
        (uint8_t)read_number(player, KEY_CHARGES, ROLES_WITH_A_COUNTER, UINT8_MAX, self->charges);
    int kills = read_number(player, KEY_KILLS, ROLE_BIT(JUGGERNAUT), UINT8_MAX, 0);
    if (kills) self->charges = (uint8_t)kills;
    state->hidden[player->seat].since =
        (uint16_t)read_number(player, KEY_SINCE, ROLE_BIT(VAMPIRE), state->table.day - 1, 0);
}

static void read_flags(const Written *player) {
    MafiaState *state = state_of(player);
    state->table.revealed |= read_flag(player, KEY_REVEALED, ROLE_BIT(MAYOR));
    state->blackmailed |= read_flag(player, KEY_BLACKMAILED, ROLES_ALL);
    state->remorseful |= read_flag(player, KEY_GUILT, ROLE_BIT(VIGILANTE) | ROLE_BIT(VAMPIRE));
    self_of(player)->has_won = read_flag(player, KEY_WON, ROLE_BIT(JESTER) | ROLE_BIT(EXECUTIONER));
    if (bits_has(state->remorseful, player->seat)) self_of(player)->charges = 0;
}

static void read_douses(const Written *player) {
    MafiaState *state = state_of(player);
    const Tree *node = player->values[KEY_DOUSED_BY];
    FOR_EACH_BIT (seat, mafia_case_seats(player->staged, node, player->errors)) {
        if (mafia_role_at(state, seat) != ROLE_ARSONIST)
            errors_at(player->errors, node->place, "%s is no Arsonist, and so has doused nobody",
                      player->staged->player_names[seat]);
        state->hidden[seat].doused |= seat_bit(player->seat);
        state->selves[seat].marked |= seat_bit(player->seat);
    }
}

static void read_links(const Written *player) {
    const MafiaCase *staged = player->staged;
    const Tree *const *values = player->values;
    MafiaSelf *self = self_of(player);
    if (is_given(player, KEY_TARGET, ROLE_BIT(EXECUTIONER) | ROLE_BIT(GUARDIAN_ANGEL)))
        self->target = (int8_t)mafia_case_seat(staged, values[KEY_TARGET], player->errors);
    if (is_given(player, KEY_LAST_HEALED, ROLE_BIT(DOCTOR)))
        self->target = (int8_t)mafia_case_seat(staged, values[KEY_LAST_HEALED], player->errors);
    if (is_given(player, KEY_TRAPS, ROLE_BIT(TRAPPER)))
        self->marked = mafia_case_seats(staged, values[KEY_TRAPS], player->errors);
    if (is_given(player, KEY_DISGUISE, ROLE_BIT(DISGUISER))) {
        int role =
            names_read((Names)MAFIA_ROLE_NAMES, values[KEY_DISGUISE], "role", player->errors);
        if (role >= 0) state_of(player)->hidden[player->seat].disguise = (uint8_t)role;
    }
    read_douses(player);
}

/* A Jester who was lynched today has won, and has ended the day. */
static void read_haunt(const Written *player, bool alive) {
    MafiaState *state = state_of(player);
    const Tree *node = player->values[KEY_HAUNTS];
    if (alive || state->haunter != NOBODY)
        errors_at(player->errors, node->place,
                  "'haunts' is for the one Jester lynched today, who needs 'alive: false'");
    state->haunter = player->seat;
    state->table.guilty = mafia_case_seats(player->staged, node, player->errors);
    state->table.last_death = state->table.day;
    state->day_over = self_of(player)->has_won = true;
}

static void read_life(const Written *player) {
    bool alive = true, hidden = read_flag(player, KEY_HIDDEN, ROLES_ALL);
    if (player->values[KEY_ALIVE])
        scalar_flag(player->values[KEY_ALIVE], "alive", &alive, player->errors);
    if (alive && hidden)
        errors_at(player->errors, player->values[KEY_HIDDEN]->place,
                  "only a body can be hidden; add 'alive: false'");
    if (!alive) mafia_lay_body(state_of(player), player->seat, bit(CAUSE_LYNCH), hidden);
    if (is_given(player, KEY_HAUNTS, ROLE_BIT(JESTER))) read_haunt(player, alive);
}

/* M-DEATH-3 has already acted on the dead. */
static void clear_the_dead(MafiaState *state) {
    Seats alive = state->table.alive;
    state->remorseful &= alive;
    FOR_EACH_BIT (seat, state->table.everyone) {
        bool dead_trapper = bits_has(state->holders[ROLE_TRAPPER] & ~alive, seat);
        state->hidden[seat].doused &= alive;
        state->selves[seat].marked &= dead_trapper ? 0 : alive;
    }
}

static uint8_t read_role(Written *player, const TreeEntry *entry) {
    const Tree *role = entry->value;
    if (role->kind == TREE_MAP) {
        names_read_keys((Names)TABLE_OF(player_keys), role, "a player", player->values,
                        player->errors);
        role = player->values[KEY_ROLE];
    }
    if (!role) errors_at(player->errors, entry->key_place, "%s needs a role", entry->key);
    int index = role ? names_read((Names)MAFIA_ROLE_NAMES, role, "role", player->errors) : -1;
    return (uint8_t)(index < 0 ? ROLE_VILLAGER : index);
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
    bool is_sated = false;
    table->day = read_case_number(whole_case, CASE_FIRST_NIGHT, 1, MOST_NIGHTS, 2, errors);
    table->last_death =
        read_case_number(whole_case, CASE_LAST_DEATH, 0, table->day, table->day - 1, errors);
    table->trials =
        read_case_number(whole_case, CASE_TRIALS_HELD, 0, mafia_options(state)->trials, 0, errors);
    if (sated) scalar_flag(sated, "vampires_sated", &is_sated, errors);
    state->sated_on = is_sated ? table->day : 0;
}

static void read_players(MafiaCase *staged, Written *written) {
    MafiaState *state = &staged->game.state;
    Seats aimless = 0;
    FOR_EACH_BIT (seat, state->table.everyone) {
        read_counters(&written[seat]);
        read_flags(&written[seat]);
        read_links(&written[seat]);
        read_life(&written[seat]);
        aimless |= (Seats)!written[seat].values[KEY_TARGET] << seat;
    }
    clear_the_dead(state);
    Seats seekers = state->holders[ROLE_EXECUTIONER] | state->holders[ROLE_GUARDIAN_ANGEL];
    mafia_draw_goals(&staged->game, aimless & seekers);
}

bool mafia_open_case(Position *position, const Tree *whole_case, const void *rules,
                     const RngKey *key, Arena *arena, Errors *errors) {
    const Tree *players = tree_get(whole_case, mafia_case_keys[CASE_PLAYERS].id);
    int errors_before = errors->count;
    if (!check_players(whole_case, players, errors)) return false;
    MafiaCase *staged = ARENA_NEW(arena, MafiaCase, 1);
    Written *written = ARENA_NEW(arena, Written, players->count);
    MafiaSetup *setup = &staged->plan.setup;
    uint8_t roles[MAFIA_SEATS];
    mafia_adopt_options(setup, rules);
    setup->seat_count = players->count;
    for (int seat = 0; seat < players->count; seat++) {
        written[seat] = (Written){staged, seat, .errors = errors};
        staged->players[seat].id = staged->player_names[seat] = players->entries[seat].key;
        roles[seat] = read_role(&written[seat], &players->entries[seat]);
    }
    if (errors->count > errors_before) return false;
    staged->key = *key;
    staged->accused = NOBODY;
    staged->plan.player_names = staged->player_names;
    mafia_game_open(&staged->game, setup, &staged->key, NULL);
    mafia_state_start(&staged->game.state, setup, roles);
    read_clock(&staged->game.state, whole_case, errors);
    read_players(staged, written);
    position->data = staged;
    position->plan.data = &staged->plan;
    mafia_lay_out(&position->plan, &staged->plan, arena);
    return errors->count == errors_before;
}

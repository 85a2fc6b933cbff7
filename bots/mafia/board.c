/* The board's book-keeping: its evidence, and the slots that are left. */
#include "bots/mafia/board.h"

/* A weight for most roles is the same as its opposite for the rest. */
void mafia_add_evidence(Board *board, int seat, Columns roles, int weight) {
    roles &= board->survey->all;
    if (are_most_roles(board, roles)) roles ^= board->survey->all, weight = -weight;
    FOR_EACH_BIT (column, roles) {
        int16_t *held = &board->evidence[column].at[seat];
        *held = (int16_t)odds_clamp(*held + weight, -MOST_EVIDENCE, MOST_EVIDENCE);
    }
    board->is_stale = true;
}

void mafia_add_lean(Board *board, int seat, int weight) {
    board->lean.at[seat] =
        (int16_t)odds_clamp(board->lean.at[seat] + weight, -MOST_EVIDENCE, MOST_EVIDENCE);
    board->is_stale = true;
}

Seats mafia_alive_on(const MafiaTable *table, int night) {
    Seats alive = table->alive;
    FOR_EACH_BIT (seat, table->everyone & ~table->alive)
        alive |= (Seats)(table->bodies[seat].day > night || died_on(table, (int)seat, night))
                 << seat;
    return alive;
}

int mafia_team_victim(const Board *board, int night) {
    const MafiaTable *table = board->table;
    FOR_EACH_BIT (seat, table->everyone & ~table->alive)
        if (died_on(table, (int)seat, night) &&
            table->bodies[seat].causes & board->survey->team_causes)
            return (int)seat;
    return NOBODY;
}

Seats mafia_beyond_help(const MafiaTable *table, const MafiaAbility *ability) {
    Seats seats = 0;
    FOR_EACH_BIT (seat, table->revealed) {
        const MafiaAbility *reveal =
            role_ability(&table->setup->cast, table->revealed_roles[seat], EFFECT(REVEAL));
        seats |= (Seats)(reveal && !(ability->does & ~reveal->immune)) << seat;
    }
    return seats;
}

bool mafia_team_is_close(const Board *board) {
    const Survey *survey = board->survey;
    return survey->outnumbering && survey->hostile & ~survey->outnumbering &&
           survey->setup->options.mafia_win != MAFIA_WIN_LAST &&
           mafia_headcount(board, survey->outnumbering) + SURE + EVEN > board->town * SURE;
}

/* Slots */

static void add_kind(Board *board, Columns roles, int count, int welcome) {
    Kind *kind = &board->kinds[board->kind_count++];
    kind->roles = roles;
    kind->count = count;
    FOR_EACH_PART (part, board) {
        kind->welcome.parts[part] = lanes_of(welcome);
        kind->holders.parts[part] = lanes_of(0);
    }
    board->is_stale = true;
}

static void add_room(Board *board, Columns roles, int count) {
    board->with_more_room |= count > 1 ? roles : count ? roles & board->with_room : 0;
    board->with_room |= count ? roles : 0;
}

void mafia_add_slots(Board *board, Columns roles, int count) {
    add_room(board, roles, count);
    add_kind(board, roles, count, odds_ratio((uint64_t)count, (uint64_t)bits_count(roles)));
}

static void take_slot(Board *board, Kind *kind) {
    if (!--kind->count) *kind = board->kinds[--board->kind_count];
    board->with_room = board->with_more_room = 0;
    for (kind = board->kinds; kind < board->kinds + board->kind_count; kind++)
        add_room(board, kind->roles, kind->count);
}

/* The narrowest slots left that hold one of these roles, or null. */
static Kind *narrowest_kind(Board *board, Columns roles) {
    Kind *best = NULL;
    for (Kind *kind = board->kinds; kind < board->kinds + board->kind_count; kind++)
        if (kind->count && kind->roles & roles &&
            (!best || bits_count(kind->roles) < bits_count(best->roles)))
            best = kind;
    return best;
}

Columns mafia_roles_left(const Board *board) {
    return board->with_room & ~board->taken;
}

int mafia_room_for(const Board *board, Columns roles) {
    int room = 0;
    for (int kind = 0; kind < board->kind_count; kind++)
        room += board->kinds[kind].roles & roles ? board->kinds[kind].count : 0;
    return room;
}

Columns mafia_rivals_of(const Board *board, int role) {
    int column = board->survey->columns[role];
    if (column == NO_COLUMN) return 0;
    return board->survey->excluded[column] | (bit(column) & ~board->with_more_room);
}

Columns mafia_roles_contested(const Board *board, Seats seats) {
    Columns roles = 0;
    FOR_EACH_BIT (seat, seats & board->claimed)
        roles |= mafia_rivals_of(board, board->claims[seat]);
    return roles & ~board->survey->liars;
}

/* The slot that a seat most likely came from. One that no slot fits was promoted, wore a disguise
 * or was converted. */
static Kind *slot_of(Board *board, int seat, int role, Columns dealt) {
    const Survey *survey = board->survey;
    bool is_hostile = dealt & survey->hostile, may_be_a_convert = is_hostile && survey->converters;
    Columns claimed =
        bits_has(board->claimed, seat) ? mafia_column(survey, board->claims[seat]) : 0;
    bool was_trusted = may_be_a_convert && board->converts > EVEN &&
                       mafia_chance(board, seat, survey->hostile) < board->suspicion.at[seat] / 2;
    const Columns guesses[] = {was_trusted ? 0 : dealt & ~board->taken,
                               survey->origins[role],
                               may_be_a_convert ? claimed : 0,
                               may_be_a_convert ? survey->townsfolk : survey->disguisers,
                               is_hostile ? survey->hostile : ~survey->hostile,
                               survey->all};
    Kind *kind = NULL;
    for (int guess = 0; !kind; guess++) kind = narrowest_kind(board, guesses[guess]);
    return kind;
}

void mafia_settle(Board *board, int seat, int role, Columns dealt) {
    const Survey *survey = board->survey;
    Columns held = mafia_column(survey, role);
    if (!bits_has(board->settled, seat)) {
        Kind *kind = slot_of(board, seat, role, dealt);
        if (dealt & survey->converters && !(kind->roles & survey->hostile))
            board->converts = odds_clamp(board->converts - SURE, 0, INT32_MAX);
        if (kind->roles & dealt && bits_count(dealt) == 1)
            board->taken |= survey->excluded[bits_first(dealt)];
        held = held & kind->roles ? held & kind->roles : held;
        take_slot(board, kind);
    }
    for (int column = 0; column < survey->width; column++) board->beliefs[column].at[seat] = 0;
    if (held) board->beliefs[bits_first(held)].at[seat] = NEARLY_SURE;
    board->whole.at[seat] = held ? NEARLY_SURE : 0;
    board->known[seat] = (uint8_t)role;
    board->settled |= seat_bit(seat);
    board->is_stale = true;
}

/* A kind of killer that has struck is in the game. If it was not expected, and only one kind of
 * slot can hold it, one does. */
void mafia_note_killer(Board *board, Columns sources, int night) {
    Kind *kind = narrowest_kind(board, sources);
    if (!kind || !(kind->roles & ~sources) || mafia_room_for(board, sources) > kind->count) return;
    int expected = 0;
    FOR_EACH_BIT (seat, mafia_alive_on(board->table, night))
        expected += mafia_chance(board, (int)seat, sources);
    if (expected >= SURE - SURE / 50) return;
    mafia_replace_slot(board, sources, kind->roles & sources);
}

/* A body may be a disguise, and then its role is still to be found among the others. */
void mafia_doubt_body(Board *board, Columns shown) {
    Kind *kind = board->kinds;
    while (kind < board->kinds + board->kind_count && kind->count) kind++;
    if (kind < board->kinds + board->kind_count)
        kind->roles |= shown;
    else
        add_kind(board, shown, 0, board->survey->town->disguise);
    board->taken &= ~shown;
}

void mafia_replace_slot(Board *board, Columns old_roles, Columns new_roles) {
    Kind *kind = narrowest_kind(board, old_roles);
    if (!kind || !new_roles) return;
    take_slot(board, kind);
    mafia_add_slots(board, new_roles, 1);
}

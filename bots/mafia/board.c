/* Keeps the roll: which slots the bodies account for, and who claims the rest. */
#include "bots/mafia/board.h"

#include <string.h>

#include "bots/mafia/worth.h"

#define CAUSES_BY_TOWN_CHOICE (1U << CAUSE_LYNCH | 1U << CAUSE_JAILOR | 1U << CAUSE_VIGILANTE)

static void shuffle_order(SeatOrder *order, int seat_count, const RngKey *key) {
    Rng rng = rng_for(key, STREAM_ORDER, 0, 0);
    uint64_t luck = 0;
    order->rank = row_all(0);
    for (int rank = 0; rank < seat_count; rank++) {
        if (rank % 8 == 0) luck = rng_next(&rng);
        Uint128 product = (Uint128)luck * (uint64_t)(rank + 1);
        int other = (int)(product >> 64);
        luck = (uint64_t)product;
        order->seat_of_rank[rank] = rank;
        order->seat_of_rank[rank] = order->seat_of_rank[other];
        order->seat_of_rank[other] = rank;
    }
    for (int rank = 0; rank < seat_count; rank++)
        row_set(&order->rank, order->seat_of_rank[rank], rank);
}

/* The roles of a spent class stay possible only where another class holds them too. */
static void close_class(Board *board, const SlotClass *spent) {
    const Lore *lore = board->lore;
    board->live_roles &= ~spent->roles;
    FOR_EACH_BIT (name, spent->overlaps)
        board->live_roles |= lore->classes[name].roles & -(RoleSet)(board->room[name] > 0);
}

static void take_slot(Board *board, Slots slots) {
    const Lore *lore = board->lore;
    if (!slots) return;
    int slot = bits_first(slots), name = lore->class_of[slot];
    board->liars -= lore->liar_part[slot];
    board->free_slots &= ~(Slots)bit(slot);
    if (!--board->room[name]) close_class(board, &lore->classes[name]);
    board->live_roles &= ~(board->placed_roles & lore->unique);
}

void mafia_board_start(Board *board, const MafiaTable *table, const Lore *lore, const RngKey *key) {
    int seat_count = table->setup->seat_count;
    size_t first = offsetof(Board, free_slots), last = offsetof(Board, dossiers);
    memset((char *)board + first, 0, last - first + seat_count * sizeof(Dossier));
    memset(board->roles, NO_ROLE, sizeof board->roles);
    board->table = table;
    board->lore = lore;
    board->facts = row_all(0);
    board->worth = row_all(mafia_worth[NO_ROLE]);
    board->free_slots = (Slots)bits_below(seat_count);
    board->live_roles = table->setup->dealable;
    memcpy(board->room, lore->sizes, sizeof board->room);
    board->liars = lore->liars;
    board->lead = lore->lead;
    board->leader = NOBODY;
    board->stale = true;
    shuffle_order(&board->order, seat_count, key);
    mafia_board_weigh(board);
}

/* Nobody sees a conversion, but one may come every other night while a Vampire may be alive. */
static void expect_conversion(Board *board) {
    int vampires = role_in(board->live_roles, ROLE_VAMPIRE)
                       ? board->lore->expected[ROLE_VAMPIRE] * HEAD / 256
                       : board->converts / 2;
    int more = smaller(smaller(vampires, HEAD), 3 * HEAD - board->converts);
    board->converts += more;
    board->lead -= more;
    board->stale |= more > 0;
}

void mafia_board_day(Board *board) {
    board->pressed = board->summoned = board->tried = 0;
    board->stirred = true;
    if (board->table->day % 2 == 0) expect_conversion(board);
}

static Slots free_slots_for(const Board *board, RoleSet roles) {
    Slots slots = 0;
    FOR_EACH_BIT (role, roles) slots |= board->lore->slots_of[role];
    return slots & board->free_slots;
}

/* A convert was dealt what it claims, or else any honest role: the widest slot commits to least. */
static Slots slots_for_convert(const Board *board, int seat) {
    int claim = board->roles[seat];
    Slots claimed = role_in(ROLES_HONEST, claim) ? free_slots_for(board, bit(claim)) : 0;
    Slots any = free_slots_for(board, ROLES_HONEST);
    return claimed || !any ? claimed : (Slots)1 << (31 - __builtin_clz(any));
}

/* A role with no slot left was reached by promotion, or is a disguise. */
static Slots slots_for_shown(const Board *board, int seat, int role) {
    Slots slots = board->lore->slots_of[role] & board->free_slots;
    if (!slots && role == ROLE_VAMPIRE) return slots_for_convert(board, seat);
    if (!slots) slots = free_slots_for(board, board->lore->origins[role]);
    return slots ? slots : free_slots_for(board, ROLE_BIT(DISGUISER));
}

static void withdraw_claim(Board *board, int seat) {
    int role = board->roles[seat];
    if (role == NO_ROLE) return;
    board->claimants[board->lore->home[role]] &= ~seat_bit(seat);
    board->claimants_of[role] &= ~seat_bit(seat);
    if (!board->claimants_of[role]) board->claimed_roles &= ~bit(role);
}

static void show_role(Board *board, int seat, int role) {
    board->roll++;
    board->roles[seat] = role;
    board->worth = row_with(board->worth, seat_bit(seat), mafia_worth[role]);
}

/* `role` is NO_ROLE when only the side is known. */
static void place(Board *board, int seat, int role, Slots slots, bool lying) {
    withdraw_claim(board, seat);
    board->placed |= seat_bit(seat);
    *(lying ? &board->lying : &board->honest) |= seat_bit(seat);
    if (role != NO_ROLE) {
        show_role(board, seat, role);
        board->placed_roles |= bit(role);
        board->doubled_roles |= bit(role) & board->lore->unique & board->claimed_roles;
    }
    take_slot(board, slots);
    board->roll++;
    mafia_board_test_proof(board, seat, role, lying);
    board->stale = true;
}

void mafia_board_prove(Board *board, int seat, int role) {
    board->claimed |= seat_bit(seat);
    if (bits_has(board->placed, seat)) return;
    place(board, seat, role, slots_for_shown(board, seat, role), role_in(ROLES_LYING, role));
}

/* Under `reveal: side`, a body keeps its claim if the side bears it out. A Town body that has not
 * claimed may yet do so in its will, so its slot stays open. */
static void place_by_side(Board *board, int seat, int side) {
    RoleSet roles = mafia_side_roles(side);
    int claim = board->roles[seat];
    if (role_in(roles, claim))
        mafia_board_prove(board, seat, claim);
    else if (side == SIDE_TOWN)
        row_note(&board->facts, seat_bit(seat), -2 * ODDS_SURE);
    else
        place(board, seat, NO_ROLE, free_slots_for(board, roles), true);
}

static int lead_change(const MafiaBody *body) {
    if (body->side == SIDE_COUNT) return body->causes & CAUSES_BY_TOWN_CHOICE ? 0 : -3 * HEAD / 4;
    return body->side == SIDE_TOWN ? -HEAD : body->side == SIDE_NONE ? 0 : HEAD;
}

/* The first Vampire's body shows that there were bites. Each later one is a convert the fewer. */
static void count_vampire(Board *board, int day) {
    if (role_in(board->placed_roles, ROLE_VAMPIRE))
        board->converts = larger(board->converts - HEAD, 0);
    else
        board->converts = larger(board->converts, smaller(day / 2, 3) * HEAD * 3 / 4);
}

void mafia_board_death(Board *board, int seat) {
    const MafiaBody *body = &board->table->bodies[seat];
    bool by_mafia = bits_has(body->causes, CAUSE_MAFIA);
    board->mafia_nights |= (uint64_t)by_mafia << body->day % 64;
    board->lead += lead_change(body);
    if (body->role == ROLE_VAMPIRE) count_vampire(board, body->day);
    board->stale = true;
    if (body->role != NO_ROLE)
        mafia_board_prove(board, seat, body->role);
    else if (body->side != SIDE_COUNT)
        place_by_side(board, seat, body->side);
    else if (!(body->causes & CAUSES_BY_TOWN_CHOICE))
        row_note(&board->facts, seat_bit(seat), by_mafia ? NATS(-20) : NATS(-5));
}

/* Only the truly Town are revived. */
void mafia_board_revival(Board *board, int seat) {
    board->lead += HEAD;
    board->stale = true;
    if (role_in(ROLES_TOWN, board->roles[seat]))
        mafia_board_prove(board, seat, board->roles[seat]);
    else
        row_note(&board->facts, seat_bit(seat), -2 * ODDS_SURE);
}

void mafia_board_remembered(Board *board, int seat, int role) {
    bool lying = role_in(ROLES_LYING, role);
    board->lead += role_in(ROLES_TOWN, role) ? HEAD : role_in(ROLES_HOSTILE, role) ? -HEAD : 0;
    board->stale = true;
    if (seat == NOBODY) {
        board->spare_slots += !lying;
        board->placed_roles &= ~bit(role);
        return;
    }
    board->claimed |= seat_bit(seat);
    if (!bits_has(board->placed, seat))
        place(board, seat, ROLE_AMNESIAC, slots_for_shown(board, seat, ROLE_AMNESIAC), false);
    show_role(board, seat, role);
    if (!lying) return;
    board->honest &= ~seat_bit(seat);
    board->lying |= seat_bit(seat);
}

static bool may_become(const Board *board, int former, int role) {
    return former == NO_ROLE || former == ROLE_AMNESIAC ||
           role_in(board->lore->origins[role] & ROLES_HONEST, former);
}

void mafia_board_claim(Board *board, int seat, int role) {
    const Lore *lore = board->lore;
    if (bits_has(board->placed, seat) || board->roles[seat] == role) return;
    if (!may_become(board, board->roles[seat], role))
        row_note(&board->facts, seat_bit(seat), NATS(20));
    withdraw_claim(board, seat);
    show_role(board, seat, role);
    int earlier = bits_count(board->claimants_of[role] & ~board->fresh);
    int copies = role_in(lore->unique, role) ? 1 : larger(lore->sizes[lore->home[role]], 1);
    board->latecomers |= (Seats)(earlier >= copies) << seat;
    board->doubled_roles |= bit(role) & lore->unique & (board->claimed_roles | board->placed_roles);
    board->claimed_roles |= bit(role);
    board->claimants_of[role] |= seat_bit(seat);
    board->claimants[lore->home[role]] |= seat_bit(seat);
    board->claimed_classes |= (uint32_t)bit(lore->home[role]);
    board->claimed |= seat_bit(seat);
    board->fresh |= seat_bit(seat);
    mafia_board_test_claim(board, seat);
}

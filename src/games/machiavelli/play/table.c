/* Asks the bots for their moves, and tells them what everybody saw. */
#include "games/machiavelli/play/play.h"

/* An order of preference has no gaps: once a power leaves a choice to the rules, it is not asked
 * again that Spring. */
static void choose_disband(Players *players, Turn *turn, int power) {
    Table *table = (Table *)players;
    if (!table->policy->choose_disband || table->indifferent_on[power] == turn->board.turn) return;
    table->view.board = &turn->board;
    int post = table->policy->choose_disband(&table->view, table->memory, power);
    if (post != NO_POST && board_has_unit(&turn->board, post) &&
        board_unit_power(&turn->board, post) == power)
        turn->moves.disbands[turn->moves.disband_count++] = (Post)post;
    else
        table->indifferent_on[power] = turn->board.turn;
}

typedef int32_t OrderRow __attribute__((vector_size(32)));
enum {
    ORDERS_IN_ROW = sizeof(OrderRow) / sizeof(Order),
    ORDER_ROWS = MAX_PROVINCES / ORDERS_IN_ROW
};

/* The powers of the field units, widened to line up with their orders. */
typedef union Roster {
    int32_t powers[MAX_PROVINCES];
    OrderRow rows[ORDER_ROWS];
} Roster;

/* A blend over every province beats a loop over the power's units, whose length is a guess. */
static void take_orders(Turn *turn, const Roster *roster, int power, const Order *given) {
    int rows = (turn->map->province_count + ORDERS_IN_ROW - 1) / ORDERS_IN_ROW;
    for (int row = 0; row < rows; row++) {
        Order *into = turn->moves.orders.field + row * ORDERS_IN_ROW;
        OrderRow kept, offered;
        memcpy(&kept, into, sizeof kept);
        memcpy(&offered, given + row * ORDERS_IN_ROW, sizeof offered);
        kept |= offered & (roster->rows[row] == power);
        memcpy(into, &kept, sizeof kept);
    }
}

/* Takes only what is the power's to say: not other powers' orders, nor how a die falls. */
static void accept(Turn *turn, const Roster *roster, int power, const Submission *submission) {
    Moves *moves = &turn->moves;
    take_orders(turn, roster, power, submission->orders.field);
    moves->orders.mustering |=
        submission->orders.mustering & board_garrisons_of(&turn->opened, power);
    for (int i = 0; i < submission->spending.count; i++) {
        Item item = submission->spending.items[i];
        if (item.kind == ASSASSINATION) item.type = DIE_UNROLLED;
        spending_add(&moves->spending[power], item);
    }
}

static void hand_in(Players *players, Turn *turn) {
    Table *table = (Table *)players;
    Submission submission;
    Roster roster;
    for (int i = 0; i < MAX_PROVINCES; i++) roster.powers[i] = turn->opened.field_power[i];
    table->view.board = &turn->opened;
    table->policy->begin_turn(&table->view, table->memory);
    FOR_EACH_BIT (power, turn->opened.alive) {
        fill_bytes(&submission.orders, 0, sizeof submission.orders);
        submission.spending.count = 0;
        if (table->policy->give_orders(&table->view, table->memory, power, &submission))
            accept(turn, &roster, power, &submission);
        else
            turn->moves.idle |= bit(power);
    }
}

static void list_retreats(Players *players, Turn *turn, int province) {
    Table *table = (Table *)players;
    int power = turn->opened.field_power[province];
    if (bits_has(turn->moves.idle, power)) return;
    turn->moves.with_retreats |= province_bit(province);
    turn->moves.retreats[province].count = 0;
    table->policy->list_retreats(&table->view, table->memory, power, province,
                                 &turn->moves.retreats[province]);
}

void mach_seat_table(Table *table, const Campaign *campaign, const RngKey *key, Sink *sink) {
    table->players = (Players){choose_disband, hand_in, list_retreats};
    table->policy = campaign->policy;
    table->last_turn = (History){0};
    memset(table->indifferent_on, 0, sizeof table->indifferent_on);
    table->view = (View){&campaign->atlas->map,
                         &campaign->options,
                         &campaign->start,
                         &table->last_turn,
                         key,
                         campaign->shared,
                         sink};
    table->policy->begin_game(&table->view, table->memory);
}

/* NO_POWER's bit falls outside the set. */
static Powers other_power(int power, int other) {
    return (Powers)(bit(other) & ~bit(power));
}

static void record_orders(const Turn *turn, History *history) {
    const uint8_t *commanders = turn->commanders, *owner = turn->opened.owner;
    FOR_EACH_BIT (power, turn->opened.alive)
        history->marched |=
            (Powers)(((turn->opened.field_of[power] & turn->ordered.of[ADVANCE]) != 0) << power);
    FOR_EACH_PROVINCE (unit, turn->ordered.of[SUPPORT] | turn->ordered.of[CONVOY]) {
        int power = commanders[unit];
        history->teamed |= bit(power);
        history->helped[power] |= other_power(power, commanders[turn->orders.field[unit].target]);
    }
    FOR_EACH_PROVINCE (city, turn->taken & turn->map->cities & ~turn->board.owned_by[NO_POWER])
        history->robbed[turn->board.owner[city]] |=
            other_power(turn->board.owner[city], owner[city]);
    history->standoffs = turn->movement.standoffs;
}

static void record_purchase(const Turn *turn, Purchase purchase, History *history) {
    if (purchase.kind == TRANSFER) history->paid[purchase.power] |= bit(purchase.target);
    if (purchase.kind == ASSASSINATION) history->plotted[purchase.power] |= bit(purchase.target);
    if (purchase.kind == BRIBE)
        history->bribed[purchase.power] |= bit(board_unit_power(&turn->opened, purchase.target));
}

void mach_record_history(const Turn *turn, History *history) {
    *history = (History){0};
    record_orders(turn, history);
    for (int i = 0; i < turn->purchase_count; i++)
        record_purchase(turn, turn->purchases[i], history);
}

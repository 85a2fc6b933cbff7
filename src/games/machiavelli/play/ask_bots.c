/* Stands between the rules and the bots. It asks each bot for its moves as the rules come to need
 * them, takes from an answer only what is that power's to say, and after each turn writes down what
 * everybody saw. */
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

/* A scripted order counts only if the power has a unit there that can follow it. */
static void open_script(Table *table, const Turn *turn) {
    const Board *board = &turn->opened;
    Script *script = &table->script;
    script->units = script->orders.mustering = 0;
    if (!table->openings || board->turn > MOST_SCRIPTED_TURNS) return;
    FOR_EACH_BIT (power, board->alive) {
        const Script *own = &table->openings[(board->turn - 1) * MAX_POWERS + power];
        Provinces units = own->units & board->field_of[power] &
                          ~mach_illegal_orders(turn->map, turn->options, board, &own->orders);
        FOR_EACH_PROVINCE (unit, units) script->orders.field[unit] = own->orders.field[unit];
        script->units |= units;
        script->orders.mustering |= own->orders.mustering & board_garrisons_of(board, (int)power);
    }
}

static void ask_for_orders(Table *table, Turn *turn, const Roster *roster, int power) {
    Submission submission;
    fill_bytes(&submission.orders, 0, sizeof submission.orders);
    submission.spending.count = 0;
    if (!table->policy->give_orders(&table->view, table->memory, power, &submission)) {
        turn->moves.idle |= bit(power);
        return;
    }
    FOR_EACH_PROVINCE (unit, table->script.units)
        submission.orders.field[unit] = table->script.orders.field[unit];
    submission.orders.mustering |= table->script.orders.mustering;
    accept(turn, roster, power, &submission);
}

static void hand_in(Players *players, Turn *turn) {
    Table *table = (Table *)players;
    Roster roster;
    for (int i = 0; i < MAX_PROVINCES; i++) roster.powers[i] = turn->opened.field_power[i];
    table->view.board = &turn->opened;
    open_script(table, turn);
    table->policy->begin_turn(&table->view, table->memory);
    Rng rng = rng_for(turn->key, PURPOSE_ASKING, turn->board.turn, 0);
    for (uint64_t waiting = turn->opened.alive; waiting;) {
        int power = rng_pick(&rng, waiting);
        waiting &= ~bit(power);
        ask_for_orders(table, turn, &roster, power);
    }
}

static void adjust(Players *players, Turn *turn) {
    Table *table = (Table *)players;
    table->view.board = &turn->board;
    FOR_EACH_BIT (power, turn->board.alive & ~turn->moves.idle) {
        if (!mach_spare_centres(turn->map, &turn->board, (int)power)) continue;
        Adjustments asked;
        asked.count = 0;
        table->policy->adjust(&table->view, table->memory, (int)power, &asked);
        for (int i = 0; i < asked.count; i++) {
            asked.items[i].power = (uint8_t)power;
            adjustments_add(&turn->moves.adjustments, asked.items[i]);
        }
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

void mach_start_bots(Table *table, const Campaign *campaign, const RngKey *key, Sink *sink) {
    table->players = (Players){choose_disband, hand_in, list_retreats, adjust};
    table->openings = campaign->openings;
    table->policy = campaign->policy;
    table->last_turn = (History){0};
    memset(table->indifferent_on, 0, sizeof table->indifferent_on);
    table->view = (View){&campaign->atlas->map,
                         &campaign->options,
                         &campaign->start,
                         &table->last_turn,
                         campaign->sworn,
                         &table->script,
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
    const Movement *movement = &turn->movement;
    FOR_EACH_PROVINCE (city, (movement->entered | movement->standoffs) & turn->map->cities &
                                 ~turn->opened.owned_by[NO_POWER])
        FOR_EACH_ATTACKER (unit, movement, city)
            history->attacked[commanders[unit]] |= other_power(commanders[unit], owner[city]);
    FOR_EACH_PROVINCE (unit, movement->dislodged)
        history->attacked[commanders[movement->entered_from[unit]]] |= bit(commanders[unit]);
    history->standoffs = movement->standoffs;
    history->bounced = movement->advancing & ~movement->moved & ~movement->dislodged;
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

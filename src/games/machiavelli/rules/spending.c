/* Step 2: transfers, assassinations, bribes, relief and recruitment, against the snapshot. The
 * snapshot is `opened`, less what step 1 set aside for conversions. */
#include "games/machiavelli/rules/rules.h"

typedef struct Ledger {
    Turn *turn;
    int32_t spent[MAX_POWERS];
    Powers payers, payees;
    Provinces bribed[MAX_POWERS][2]; /* by briber: field units, then garrisons */
    Provinces relieved[MAX_POWERS], relieved_by_anyone;
    Provinces new_garrisons;
} Ledger;

static bool is_living_rival(Turn *turn, int power, int rival) {
    bool is_alive = bits_has(turn->board.alive, rival);
    turn_fire_if(turn, !is_alive, K_ELIM_2_SPENDING);
    return is_alive && rival != power;
}

static bool may_transfer(Turn *turn, int power, Item item) {
    const int32_t *ducats = turn->board.ducats;
    return is_living_rival(turn, power, item.target) && item.amount > 0 &&
           (int64_t)ducats[item.target] + item.amount <= MAX_TREASURY &&
           (int64_t)ducats[power] - item.amount >= -MAX_TREASURY;
}

/* The faces of the die that a sum pays for, or 0 if the rules know no such sum (K-KILL-1). */
static int faces_bought(const Options *options, int amount) {
    for (int faces = MOST_FACES; faces > 0; faces--)
        if (amount == faces * options->assassination_price) return faces;
    return 0;
}

static bool may_assassinate(Turn *turn, int power, Item item) {
    if (!turn->options->assassination || !is_living_rival(turn, power, item.target)) return false;
    bool has_token = bits_has(turn->board.tokens[power], item.target);
    turn_fire_if(turn, !has_token, K_KILL_1_NO_TOKEN);
    return has_token && faces_bought(turn->options, item.amount);
}

/* No unit has changed hands yet, since bribes are simultaneous. */
static bool may_bribe(const Ledger *ledger, int power, int post) {
    Turn *turn = ledger->turn;
    if (!turn->options->bribes) return false;
    bool is_legal =
        post != NO_POST && board_has_unit(&turn->board, post) &&
        board_unit_power(&turn->board, post) != power &&
        !provinces_has(ledger->bribed[power][post_is_garrison(post)], post_province(post));
    turn_fire_if(turn, !is_legal, K_BRIBE_2_REFUSED);
    return is_legal;
}

/* K-FAM-3 */
static bool may_relieve(const Ledger *ledger, int power, int province) {
    const Turn *turn = ledger->turn;
    Season season = mach_season(turn->options, turn->board.turn);
    Provinces open = season == AUTUMN ? turn->map->ground : turn->opened.famine;
    return provinces_has(open & ~ledger->relieved[power], province);
}

static bool may_recruit(Turn *turn, int power, Item item) {
    const Board *board = &turn->board;
    if (provinces_has(mach_recruiting_places(turn->map, board, power, item.type), item.target))
        return map_new_coast(turn->map, item.type, item.target, item.coast) != COAST_OUT_OF_REACH;
    Provinces city = province_bit(item.target) & board->owned_by[power] & turn->map->cities;
    turn_fire_if(turn, (city & board->famine) != 0, K_FAM_2_RECRUIT);
    Provinces barracks = city & board->garrisons & (item.type == FLEET ? turn->map->ports : city);
    turn_fire_if(turn, item.type != GARRISON && barracks & board->field, K_REC_2_OCCUPIED);
    return false;
}

static bool is_legal(const Ledger *ledger, int power, Item item) {
    Turn *turn = ledger->turn;
    if (!bits_has(turn->board.alive, power)) {
        turn_fire(turn, K_ELIM_2_SPENDING);
        return false;
    }
    if (!has_money(turn->options)) {
        turn_fire(turn, K_CEN_1);
        return false;
    }
    switch (item.kind) {
    case TRANSFER: return may_transfer(turn, power, item);
    case ASSASSINATION: return may_assassinate(turn, power, item);
    case BRIBE: return may_bribe(ledger, power, item.target);
    case RELIEF: return may_relieve(ledger, power, item.target);
    default: return may_recruit(turn, power, item);
    }
}

/* K-PAY-1, K-PAY-2 */
static bool pay_for(Ledger *ledger, int power, Item item) {
    Turn *turn = ledger->turn;
    if (!is_legal(ledger, power, item)) {
        TELL(turn, EVENT_ILLEGAL_ITEM, K_PAY_2_ILLEGAL, power, item.kind);
        return false;
    }
    int price = mach_item_price(turn->options, item),
        snapshot = turn->opened.ducats[power] - turn->set_aside[power];
    int funds = snapshot - (turn->options->funds_check == FUNDS_EACH ? 0 : ledger->spent[power]);
    if (price > funds) {
        MachRule rule = price > snapshot ? K_PAY_2_FUNDS : K_PAY_2_CUMULATIVE;
        turn_fire_if(turn, price <= turn->board.ducats[power] && item.kind != TRANSFER, K_PAY_1);
        TELL(turn, EVENT_UNAFFORDABLE, rule, power, item.kind, price, funds);
        return false;
    }
    if (turn->options->funds_check == FUNDS_CUMULATIVE) ledger->spent[power] += price;
    turn->board.ducats[power] -= price;
    return true;
}

static void transfer(Ledger *ledger, int power, Item item) {
    Turn *turn = ledger->turn;
    turn->board.ducats[item.target] += item.amount;
    ledger->payers |= bit(power);
    ledger->payees |= bit(item.target);
    turn_fire_if(turn, ledger->payers & ledger->payees, K_XFER_1_CIRCULAR);
    turn_fire_if(turn, turn->board.strikes[item.target] >= STRIKES_TO_INACTIVE, K_XFER_1_INACTIVE);
    TELL(turn, EVENT_TRANSFER, K_XFER_1, power, item.target, item.amount);
}

/* K-KILL-2 */
static void slay(Turn *turn, int victim) {
    Board *board = &turn->board;
    turn_fire_if(turn, bits_has(turn->slain, victim), K_KILL_3_TWICE);
    turn->slain |= bit(victim);
    FOR_EACH_PROVINCE (unit, board->field_of[victim]) turn->orders.field[unit] = (Order){HOLD};
    turn->orders.mustering &= ~board->owned_by[victim];
    FOR_EACH_PROVINCE (city, board_garrisons_of(board, victim) & board->besieged) {
        TELL(turn, EVENT_SURRENDER, K_KILL_2_GARRISON, victim, city);
        mach_destroy(turn, GARRISON_POST + city);
    }
}

/* K-KILL-1. Each pair of powers has a die of its own, so no attempt disturbs another's. */
static void attempt_assassination(Turn *turn, int power, Item *item) {
    turn->board.tokens[power] &= (Powers)~bit(item->target);
    turn_fire(turn, K_KILL_1);
    if (item->type == DIE_UNROLLED) {
        Rng die = rng_for(turn->key, PURPOSE_ASSASSINATION, turn->board.turn,
                          power * MAX_POWERS + item->target);
        bool succeeds = rng_below(&die, DIE_FACES) < faces_bought(turn->options, item->amount);
        item->type = succeeds ? DIE_SUCCEEDS : DIE_FAILS;
    }
    if (item->type == DIE_FAILS) {
        TELL(turn, EVENT_FAILED_ASSASSINATION, K_KILL_1_FAILED, power, item->target, item->amount);
        return;
    }
    TELL(turn, EVENT_ASSASSINATION, K_KILL_2, power, item->target, item->amount);
    slay(turn, item->target);
}

/* K-BRIBE-1 */
static void turn_coat(Turn *turn, int power, int post) {
    Board *board = &turn->board;
    int province = post_province(post);
    TELL(turn, EVENT_BRIBE, K_BRIBE_1, power, UNIT_FIELDS(board, post));
    turn_fire_if(turn, post_is_garrison(post), K_BRIBE_1_GARRISON);
    turn_fire_if(turn, board->siege[province], K_SIEGE_4_BRIBED);
    board_set_siege(board, province, 0);
    Unit unit = board_lift(board, post);
    if (unit.type != GARRISON) turn_count_bargain(turn, unit.type, turn->options->bribe_price);
    unit.power = (uint8_t)power;
    board_put(board, province, unit);
    if (post_is_garrison(post))
        turn->orders.mustering &= ~province_bit(province);
    else
        turn->orders.field[province] = (Order){HOLD};
}

/* K-BRIBE-2, for field units or for garrisons. */
static void settle_bribes(const Ledger *ledger, bool of_garrisons) {
    Turn *turn = ledger->turn;
    Provinces once = 0, again = 0;
    for (int power = 0; power < MAX_POWERS; power++) {
        again |= once & ledger->bribed[power][of_garrisons];
        once |= ledger->bribed[power][of_garrisons];
    }
    for (int power = 0; once && power < MAX_POWERS; power++)
        FOR_EACH_PROVINCE (province, ledger->bribed[power][of_garrisons]) {
            int post = province + (of_garrisons ? GARRISON_POST : 0);
            if (provinces_has(again, province))
                TELL(turn, EVENT_FAILED_BRIBE, K_BRIBE_2_RIVALS, power,
                     UNIT_FIELDS(&turn->board, post));
            else
                turn_coat(turn, power, post);
        }
}

static void relieve(Ledger *ledger, int power, int province) {
    Turn *turn = ledger->turn;
    Provinces here = province_bit(province);
    bool is_spring = mach_season(turn->options, turn->board.turn) == SPRING;
    turn_fire_if(turn, (ledger->relieved_by_anyone & here) != 0, K_FAM_3_SEVERAL);
    ledger->relieved[power] |= here;
    ledger->relieved_by_anyone |= here;
    turn->board.famine &= ~here;
    if (!is_spring) turn->board.relieved |= here;
    TELL(turn, EVENT_RELIEF, is_spring ? K_FAM_3_LIFTED : K_FAM_3, power, province);
}

static int recruit(Ledger *ledger, int power, Item item) {
    static const MachRule rules[UNIT_TYPES] = {K_REC_1_ARMY, K_REC_1_FLEET, K_REC_1_GARRISON};
    Turn *turn = ledger->turn;
    turn_fire_if(turn, provinces_has(ledger->new_garrisons, item.target), K_REC_2_NEW_GARRISON);
    if (item.type == GARRISON) {
        ledger->new_garrisons |= province_bit(item.target);
    } else {
        turn->orders.field[item.target] = (Order){HOLD};
        turn->board.recruited[item.type]++;
    }
    int coast = map_new_coast(turn->map, item.type, item.target, item.coast);
    TELL(turn, EVENT_RECRUIT, rules[item.type], power, item.type, place_field(item.target, coast));
    return board_raise(&turn->board, item.target, power, item.type, coast);
}

/* Gives the item's receipt. */
static int run_item(Ledger *ledger, int power, Item *item) {
    if (!pay_for(ledger, power, *item)) return 0;
    ledger->turn->purchases[ledger->turn->purchase_count++] =
        (Purchase){(uint8_t)power, item->kind, item->target};
    switch (item->kind) {
    case TRANSFER: transfer(ledger, power, *item); break;
    case ASSASSINATION: attempt_assassination(ledger->turn, power, item); break;
    case BRIBE:
        ledger->bribed[power][post_is_garrison(item->target)] |=
            province_bit(post_province(item->target));
        break;
    case RELIEF: relieve(ledger, power, item->target); break;
    default: return recruit(ledger, power, *item);
    }
    return 1;
}

/* K-PAY-1 for transfers: one was refused that the turn's other transfers would have paid for. */
static void note_unspendable_receipts(Turn *turn, Powers powers) {
    FOR_EACH_BIT (power, powers) {
        const Spending *spending = &turn->moves.spending[power];
        for (int i = 0; i < spending->count; i++) {
            Item item = spending->items[i];
            turn_fire_if(turn,
                         item.kind == TRANSFER && !turn->receipts[power][i] &&
                             item.amount <= turn->board.ducats[power] && item.amount > 0 &&
                             item.target != power && bits_has(turn->board.alive, item.target),
                         K_PAY_1);
        }
    }
}

static void run_kind(Ledger *ledger, ItemKind kind, Powers powers) {
    Turn *turn = ledger->turn;
    FOR_EACH_BIT (power, powers) {
        Spending *spending = &turn->moves.spending[power];
        for (int i = 0; i < spending->count; i++)
            if (spending->items[i].kind == kind)
                turn->receipts[power][i] = run_item(ledger, power, &spending->items[i]);
    }
    if (kind == TRANSFER) note_unspendable_receipts(turn, powers & ledger->payees);
    if (kind != BRIBE) return;
    settle_bribes(ledger, false);
    settle_bribes(ledger, true);
}

void mach_spend(Turn *turn) {
    Powers spenders[ITEM_KINDS] = {0}, any = 0;
    for (int power = 0; power < MAX_POWERS; power++)
        for (int i = 0; i < turn->moves.spending[power].count; i++) {
            spenders[turn->moves.spending[power].items[i].kind] |= bit(power);
            any |= bit(power);
        }
    turn->purchase_count = 0;
    if (!any) return;
    Ledger ledger;
    fill_bytes(&ledger, 0, sizeof ledger);
    ledger.turn = turn;
    for (int kind = 0; kind < ITEM_KINDS; kind++)
        if (spenders[kind]) run_kind(&ledger, kind, spenders[kind]);
}

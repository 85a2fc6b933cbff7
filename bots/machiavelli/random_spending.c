/* Random spending and disbanding. */
#include "bots/machiavelli/random.h"

enum { MOST_ITEMS = 8, LARGEST_GIFT = 6 };

static int any_unit(Rng *rng, Provinces field, Provinces garrisons) {
    int in_field = provinces_count(field), count = in_field + provinces_count(garrisons);
    if (!count) return NO_POST;
    int rank = rng_below(rng, count);
    return rank < in_field ? provinces_select(field, rank)
                           : GARRISON_POST + provinces_select(garrisons, rank - in_field);
}

static bool aim_at_power(Rng *rng, Powers powers, int amount, Item *item) {
    if (!powers) return false;
    item->target = (uint8_t)rng_pick(rng, powers);
    item->amount = amount;
    return true;
}

static bool aim_at_province(Rng *rng, Provinces provinces, Item *item) {
    if (!provinces) return false;
    item->target = (uint8_t)pick_province(rng, provinces);
    return true;
}

static bool aim_at_unit(Rng *rng, const Board *board, int power, Item *item) {
    int post = any_unit(rng, board->field & ~board->field_of[power],
                        board_foreign_garrisons(board, power));
    item->target = (uint8_t)post;
    return post != NO_POST;
}

static Provinces relievable(const View *view) {
    Season season = mach_season(view->board->turn);
    return season == AUTUMN ? view->map->ground : season == SPRING ? view->board->famine : 0;
}

/* Fills in an item of its kind that the rules allow on this board. False if there is none. */
static bool aim(const View *view, int power, Rng *rng, Item *item) {
    const Board *board = view->board;
    Powers rivals = board->alive & ~bit(power);
    switch (item->kind) {
    case TRANSFER: return aim_at_power(rng, rivals, 1 + rng_below(rng, LARGEST_GIFT), item);
    case ASSASSINATION:
        return view->options->assassination &&
               aim_at_power(rng, rivals & board->tokens[power],
                            DUCATS_PER_PIP * (1 + rng_below(rng, MOST_PIPS)), item);
    case BRIBE: return view->options->bribes && aim_at_unit(rng, board, power, item);
    case RELIEF: return aim_at_province(rng, relievable(view), item);
    default:
        item->type = (uint8_t)rng_below(rng, UNIT_TYPES);
        return aim_at_province(rng, mach_recruiting_places(view->map, board, power, item->type),
                               item);
    }
}

static void aim_carelessly(const View *view, Rng *rng, Item *item) {
    bool at_power = item->kind == TRANSFER || item->kind == ASSASSINATION;
    item->target =
        (uint8_t)rng_below(rng, at_power ? view->map->power_count : view->map->province_count);
    if (item->kind == BRIBE && rng_below(rng, 2)) item->target += GARRISON_POST;
    if (item->kind == RECRUITMENT) item->type = (uint8_t)rng_below(rng, UNIT_TYPES);
    if (at_power) item->amount = 3 * rng_below(rng, 8);
}

static bool is_listed(const Spending *spending, Item item) {
    for (int i = 0; i < spending->count; i++)
        if (spending->items[i].kind == item.kind && spending->items[i].target == item.target)
            return true;
    return false;
}

void machbot_random_spending(const View *view, int power, int slips, Rng *rng, Spending *spending) {
    int funds = view->board->ducats[power];
    for (int tries = rng_below(rng, MOST_ITEMS + 1); tries > 0; tries--) {
        /* Most draws recruit, or the board would soon be empty. */
        int roll = rng_below(rng, 16 * RECRUITMENT);
        Item item = {.kind = (uint8_t)(roll < RECRUITMENT ? roll : RECRUITMENT)};
        if (slips && rng_chance(rng, slips)) {
            aim_carelessly(view, rng, &item);
            spending_add(spending, item);
        } else if (aim(view, power, rng, &item) && !is_listed(spending, item) &&
                   mach_item_price(view->options, item) <= funds) {
            spending_add(spending, item);
            if (view->options->funds_check == FUNDS_CUMULATIVE)
                funds -= mach_item_price(view->options, item);
        }
    }
}

/* Half the time it has no preference of its own (K-UPK-1). */
int machbot_random_disband(const View *view, int power) {
    const Board *board = view->board;
    Provinces field = board->field_of[power], garrisons = board_garrisons_of(board, power);
    RngKey key = rng_fold(view->key, (uint64_t)provinces_count(field) + provinces_count(garrisons));
    Rng rng = rng_for(&key, PURPOSE_DISBANDING, board->turn, power);
    return rng_below(&rng, 2) ? any_unit(&rng, field, garrisons) : NO_POST;
}

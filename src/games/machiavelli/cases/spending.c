/* A step's `spending`. An item that is well written is passed on even if the rules will refuse it,
 * since cases test refusals too. */
#include "games/machiavelli/cases/case.h"

const Name mach_item_keys[ITEM_KEYS] = {
    {"transfer"}, {"assassinate"}, {"bribe"},    {"relief"}, {"recruit"}, {"power"},
    {"to"},       {"pay"},         {"succeeds"}, {"at"},     {"name"},
};

/* By ItemKind, the keys beside its verb and `power`. */
static const unsigned needed_keys[ITEM_KINDS] = {1 << ITEM_TO, 1 << ITEM_PAY, 0, 0, 1 << ITEM_AT};
static const unsigned optional_keys[ITEM_KINDS] = {0, 1 << ITEM_SUCCEEDS, 0, 0, 1 << ITEM_NAME};

static int read_kind(const Tree *node, const Tree **found, Errors *errors) {
    int kind = 0, errors_before = errors->count;
    while (kind < ITEM_KINDS && !found[kind]) kind++;
    if (kind == ITEM_KINDS) {
        errors_at(errors, node->place,
                  "an item of spending needs transfer, assassinate, bribe, relief or recruit");
        return -1;
    }
    unsigned needed = needed_keys[kind] | 1U << kind | 1U << ITEM_POWER;
    for (int key = 0; key < ITEM_KEYS; key++) {
        if (bits_has(needed, key))
            mach_require(found[key], node, "this item of spending", mach_item_keys[key].id, errors);
        else if (found[key] && !bits_has(optional_keys[kind], key))
            errors_at(errors, found[key]->place, "'%s' does not go with '%s'",
                      mach_item_keys[key].id, mach_item_keys[kind].id);
    }
    return errors->count == errors_before ? kind : -1;
}

/* A sum that the rules refuse still reads well. */
static int32_t read_sum(const Tree *node, Errors *errors) {
    int sum = 0;
    scalar_int(node, "a sum of ducats", -MAX_TREASURY, MAX_TREASURY, &sum, errors);
    return sum;
}

static uint8_t read_die(const Tree *node, Errors *errors) {
    bool succeeds;
    if (tree_is_null(node) || !scalar_flag(node, "succeeds", &succeeds, errors))
        return DIE_UNROLLED;
    return succeeds ? DIE_SUCCEEDS : DIE_FAILS;
}

static Item read_details(const Stage *stage, int kind, const Tree **found, Errors *errors) {
    Item item = {.kind = (uint8_t)kind};
    const char *unit;
    if (kind == TRANSFER || kind == ASSASSINATION) {
        item.target =
            (int16_t)read_power(stage->map, found[kind == TRANSFER ? ITEM_TO : kind], errors);
        item.amount = read_sum(found[kind == TRANSFER ? kind : ITEM_PAY], errors);
        item.type = read_die(found[ITEM_SUCCEEDS], errors);
    } else if (kind == RELIEF) {
        item.target = (int16_t)read_province(stage->map, found[kind], errors);
    } else if (kind == RECRUITMENT) {
        item.type = (uint8_t)names_read((Names)TABLE_OF(mach_unit_types), found[kind],
                                        "type of unit", errors);
        Site site = mach_read_site(stage->map, found[ITEM_AT], errors);
        item.target = (int16_t)site.province;
        item.coast = (uint8_t)site.coast;
    } else if (scalar_text(found[kind], "the unit to bribe", &unit, errors)) {
        Notation notation = stage_notation(stage, errors);
        item.target = (int16_t)mach_find_unit(&notation, unit, found[kind]->place);
    }
    return item;
}

static int read_recruit_name(const Stage *stage, const Tree *node, Errors *errors) {
    const char *text;
    if (tree_is_null(node) || !scalar_text(node, "a recruit's name", &text, errors)) return -1;
    int name = names_index(stage->names, text);
    if (name >= 0 && mach_named_post(stage, name) != NO_POST)
        errors_at(errors, node->place, "a unit called '%s' is already on the board", text);
    return name;
}

void mach_read_spending(Stage *stage, const Tree *list, RecruitNames *recruits, Errors *errors) {
    for (int i = 0; i < listed_count(list); i++) {
        const Tree *node = listed_item(list, i), *found[ITEM_KEYS];
        if (!names_read_keys((Names)TABLE_OF(mach_item_keys), node, "an item of spending", found,
                             errors))
            continue;
        int kind = read_kind(node, found, errors);
        int power = kind < 0 ? -1 : read_power(stage->map, found[ITEM_POWER], errors);
        if (power < 0) continue;
        Spending *spending = &stage->turn.moves.spending[power];
        if (spending->count == MAX_ITEMS) {
            errors_at(errors, node->place,
                      "a power can list at most %d items of spending in a turn", MAX_ITEMS);
            return;
        }
        recruits->of[power][spending->count] =
            (int16_t)read_recruit_name(stage, found[ITEM_NAME], errors);
        spending_add(spending, read_details(stage, kind, found, errors));
    }
}

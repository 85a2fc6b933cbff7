/* Builds and removals: the board at the end of Autumn against the board after step 7. */
#include "games/machiavelli/audit/audit.h"

static int steps_from_centres(const Turn *turn, int power, int unit) {
    int least = UNREACHABLE;
    FOR_EACH_PROVINCE (centre, turn->unadjusted.owned_by[power] & turn->map->cities)
        if (turn->map->distance[centre][unit] < least) least = turn->map->distance[centre][unit];
    return least;
}

/* Whether K-CEN-2 removes one unit before another. */
static bool goes_before(const Turn *turn, int power, int unit, int other) {
    int farther = steps_from_centres(turn, power, unit) - steps_from_centres(turn, power, other);
    int wetter = provinces_has(turn->unadjusted.fleets, unit) -
                 provinces_has(turn->unadjusted.fleets, other);
    if (farther || wetter) return farther ? farther > 0 : wetter > 0;
    return turn->map->alphabetical[unit] < turn->map->alphabetical[other];
}

static bool is_asked_by(Adjustment asked, int power) {
    return asked.power == power || asked.power == NO_POWER;
}

static bool check_removals(const Check *check, int power, int excess) {
    const Turn *turn = check->turn;
    const Adjustments *asked = &turn->moves.adjustments;
    Provinces units = turn->unadjusted.field_of[power], kept = turn->board.field_of[power],
              named = 0;
    for (int i = 0; i < asked->count && provinces_count(named) < excess; i++)
        if (!asked->items[i].builds && is_asked_by(asked->items[i], power))
            named |= units & province_bit(asked->items[i].province);
    bool is_right = !(kept & (named | ~units)) && provinces_count(units & ~kept) == excess;
    FOR_EACH_PROVINCE (lost, units & ~kept & ~named)
        FOR_EACH_PROVINCE (unit, kept) is_right &= goes_before(turn, power, lost, unit);
    return is_right || mach_fault_of(check, INV_CENTRES, power, "it removed the wrong units");
}

/* Another power's unit may have been removed from a centre only if it had not taken that centre,
 * which cannot be in Autumn. So the centres that are free are those that step 7 left free. */
static bool check_builds(const Check *check, int power, int allowed) {
    const Turn *turn = check->turn;
    const Board *before = &turn->unadjusted;
    Provinces free = turn->options->home_centres[power] & before->owned_by[power] & ~before->field,
              built = 0;
    for (int i = 0; i < turn->moves.adjustments.count && provinces_count(built) < allowed; i++) {
        Adjustment asked = turn->moves.adjustments.items[i];
        int coasts = asked.type == FLEET ? turn->map->coasts[asked.province].count : 0;
        if (!asked.builds || !is_asked_by(asked, power) ||
            !provinces_has(free & ~built, asked.province) ||
            (asked.type == FLEET && !provinces_has(turn->map->ports, asked.province)) ||
            (coasts && !asked.coast))
            continue;
        built |= province_bit(asked.province);
        if (turn->board.way[asked.province] != asked.type + (coasts ? asked.coast : 0))
            return mach_fault_at(check, INV_CENTRES, asked.province,
                                 "the unit built is not the one asked for");
    }
    return turn->board.field_of[power] == (before->field_of[power] | built) ||
           mach_fault_of(check, INV_CENTRES, power, "it built the wrong units");
}

bool mach_check_adjustments(const Check *check) {
    const Turn *turn = check->turn;
    const Board *before = &turn->unadjusted, *after = &turn->board;
    if (before->alive != turn->opened.alive && bits_count(before->alive) < 2)
        return true; /* it ended first */
    FOR_EACH_PROVINCE (unit, before->field & after->field)
        if (before->unit_id[unit] != after->unit_id[unit] || before->way[unit] != after->way[unit])
            return mach_fault_at(check, INV_CENTRES, unit,
                                 "its unit changed while others were built");
    FOR_EACH_BIT (power, after->alive) {
        int spare = provinces_count(before->owned_by[power] & turn->map->cities) -
                    provinces_count(before->field_of[power]);
        if (before->owned_by[power] != after->owned_by[power])
            return mach_fault_of(check, INV_CENTRES, power,
                                 "its land changed while units were built");
        if (!(spare < 0 ? check_removals(check, power, -spare) : check_builds(check, power, spare)))
            return false;
    }
    return true;
}

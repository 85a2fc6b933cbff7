#include "analysis/tune/variety.h"

#include <math.h>

#define DIFFERENT_ENOUGH 0.2 /* space_distance() between two answers */
#define NEARLY_AS_GOOD 0.25  /* in fit, so that a different answer is worth its place */

/* Set-ups that agree in this many games differ in under 0.6% of all. */
enum { FEWEST_GAMES_TO_BE_TWINS = 500 };

static void move_forward(Field *field, int from, int to) {
    Contender *moved = field->items[from];
    for (int i = from; i > to; i--) field->items[i] = field->items[i - 1];
    field->items[to] = moved;
}

static bool is_twin_of_first(const Field *field, int index, int count) {
    const Totals *totals = field->items[index]->totals;
    for (int i = 0; totals->games >= FEWEST_GAMES_TO_BE_TWINS && i < count; i++)
        if (field->items[i]->totals->digest == totals->digest) return true;
    return false;
}

/* Twins come of varying an option that nothing in the set-up uses. Gives how many are left ahead.
 */
static int put_twins_last(Field *field) {
    int ahead = 0;
    for (int i = 0; i < field->count; i++)
        if (!is_twin_of_first(field, i, ahead)) move_forward(field, i, ahead++);
    return ahead;
}

static bool differs_from_first(const Field *field, const Space *space, int index, int count) {
    for (int i = 0; i < count; i++)
        if (space_distance(space, &field->items[i]->candidate, &field->items[index]->candidate) <
            DIFFERENT_ENOUGH)
            return false;
    return true;
}

void variety_first(Field *field, const Space *space, int most) {
    int count = put_twins_last(field);
    for (int i = 1, chosen = 1; i < count && chosen < most; i++) {
        double limit = fmax(FIT_AT_EDGE, field->items[0]->fit.value + NEARLY_AS_GOOD);
        if (field->items[i]->fit.value <= limit && differs_from_first(field, space, i, chosen))
            move_forward(field, i, chosen++);
    }
}

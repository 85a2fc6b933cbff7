/* Contenders are ranked by the fit to be expected of them, which counts doubt against them: one
 * that looks perfect after a hundred games ranks behind one that looks good after ten thousand. The
 * answers are the best that also differ from each other. Games then go where they can change
 * something: to an answer that is not yet confirmed, and to a rival that may yet take an answer's
 * place. */
#include "analysis/tune/standings.h"

#include <math.h>
#include <stdlib.h>

#define DIFFERENT_ENOUGH 0.2 /* space_distance() between two answers */
#define NEARLY_AS_GOOD 0.25  /* in fit, so that a different answer is worth its place */

/* The standard errors by which a fit must clear a mark to be sure of it. Many contenders are looked
 * at many times, so this is more than the usual two. */
#define SURE 2.5

/* A poor fit is measured no more finely than this share of itself. */
#define FINEST_SHARE 0.04

/* With `prefer: closest`, this parts the set-ups inside the targets from all the others. */
#define NOT_INSIDE 1e3
#define CONFIRMABLY_INSIDE 0.45
#define TWIN 1e12

static bool is_within(const Field *field, const Contender *contender, double fit) {
    return fit_at(field->tuning->aims, contender->seen, SURE) <= fit;
}

double standings_cost(const Field *field, const Contender *contender) {
    double cost = contender->fit;
    if (field->tuning->prefers_closest)
        cost = is_within(field, contender, FIT_AT_EDGE) ? contender->change + cost * 1e-6
                                                        : NOT_INSIDE + cost;
    return contender->is_twin ? TWIN + cost : cost;
}

typedef struct Keyed {
    double key;
    Contender *contender;
} Keyed;

static int by_key(const void *left, const void *right) {
    const Keyed *a = left, *b = right;
    if (a->key != b->key) return a->key < b->key ? -1 : 1;
    return a->contender->number - b->contender->number;
}

static Contenders sorted(Keyed *keyed, int count, Arena *arena) {
    Contenders contenders = {ARENA_NEW(arena, Contender *, count), count};
    qsort(keyed, (size_t)count, sizeof *keyed, by_key);
    for (int i = 0; i < count; i++) contenders.items[i] = keyed[i].contender;
    return contenders;
}

/* The first of the leading `count` that is too like the contender, or null. */
static const Contender *look_alike(const Field *field, Contenders ranked, int count,
                                   const Contender *contender) {
    for (int i = 0; i < count; i++)
        if (space_distance(field->space, &ranked.items[i]->candidate, &contender->candidate) <
            DIFFERENT_ENOUGH)
            return ranked.items[i];
    return NULL;
}

static void move_forward(Contenders ranked, int from, int to) {
    Contender *moved = ranked.items[from];
    for (int i = from; i > to; i--) ranked.items[i] = ranked.items[i - 1];
    ranked.items[to] = moved;
}

/* Moves good contenders that differ from all before them to the front, and counts them. */
static int put_different_first(const Field *field, Contenders ranked, int most) {
    double limit = fmax(FIT_AT_EDGE, ranked.items[0]->fit + NEARLY_AS_GOOD);
    int chosen = 1;
    for (int i = 1;
         i < ranked.count && chosen < most && standings_cost(field, ranked.items[i]) <= limit; i++)
        if (!look_alike(field, ranked, chosen, ranked.items[i])) move_forward(ranked, i, chosen++);
    return chosen;
}

Standings standings_of(const Field *field, Arena *arena) {
    Keyed *keyed = ARENA_NEW(arena, Keyed, field->all.count);
    int count = 0, top = field->tuning->top;
    for (int i = 0; i < field->all.count; i++)
        if (field->all.items[i]->totals)
            keyed[count++] =
                (Keyed){standings_cost(field, field->all.items[i]), field->all.items[i]};
    Standings standings = {sorted(keyed, count, arena), count < top ? count : top};
    if (!count || field->tuning->prefers_closest) return standings;
    Contenders ranked = standings.ranked;
    standings.answers_differ = put_different_first(field, ranked, top) == top;
    for (int i = 1; i < standings.answer_count; i++)
        for (int at = i; at > 0 && standings_cost(field, ranked.items[at]) <
                                       standings_cost(field, ranked.items[at - 1]);
             at--)
            move_forward(ranked, at, at - 1);
    return standings;
}

bool standings_is_answer(const Standings *standings, const Contender *contender) {
    for (int i = 0; i < standings->answer_count; i++)
        if (standings->ranked.items[i] == contender) return true;
    return false;
}

static bool is_confirmed(const Field *field, const Contender *contender, double fit) {
    return contender->depth >= GAMES_TO_TELL_TWINS && !contender->is_twin &&
           is_within(field, contender, fit);
}

bool standings_are_within(const Field *field, const Standings *standings, double fit) {
    for (int i = 0; i < standings->answer_count; i++)
        if (!is_confirmed(field, standings->ranked.items[i], fit)) return false;
    return standings->answer_count == field->tuning->top;
}

static bool is_measured_finely(const Field *field, const Contender *contender, double finest) {
    double fit = fit_at(field->tuning->aims, contender->seen, 0);
    double error = (fit_at(field->tuning->aims, contender->seen, SURE) - fit) / SURE;
    return contender->depth >= GAMES_TO_TELL_TWINS && error <= fmax(finest, FINEST_SHARE * fit);
}

/* The fit that a rival must beat to become an answer; minus infinity if none would do. */
static double bar_for(const Field *field, const Standings *standings, const Contender *rival) {
    const Contender *last = standings->ranked.items[standings->answer_count - 1];
    if (last->is_twin) return INFINITY;
    if (field->tuning->prefers_closest && standings_cost(field, last) < NOT_INSIDE)
        return rival->change < last->change ? CONFIRMABLY_INSIDE : -INFINITY;
    if (field->tuning->prefers_closest) return fmax(FIT_AT_EDGE, last->fit);
    const Contender *like = look_alike(
        field, standings->ranked, standings->answers_differ ? standings->answer_count : 0, rival);
    return (like ? like : last)->fit;
}

Contenders standings_unsettled(const Field *field, const Standings *standings, Patience patience,
                               Arena *arena) {
    Keyed *keyed = ARENA_NEW(arena, Keyed, standings->ranked.count);
    int count = 0;
    for (int i = 0; i < standings->ranked.count; i++) {
        Contender *contender = standings->ranked.items[i];
        if (contender->is_twin || is_confirmed(field, contender, patience.good_fit) ||
            is_measured_finely(field, contender, patience.finest_error))
            continue;
        Chance chance = {2, 1}; /* an answer goes before any rival */
        if (i >= standings->answer_count)
            chance = fit_chance(field->tuning->aims, contender->believed,
                                bar_for(field, standings, contender));
        if (chance.of_least_likely >= patience.least_chance)
            keyed[count++] = (Keyed){-chance.of_all, contender};
    }
    return sorted(keyed, count, arena);
}
